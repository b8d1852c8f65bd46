steadiness:
  why: "Honesty shows over time, in words and actions that keep on matching."
  do: "Notice whether the small things you are told turn out as promised."
warmth:
  why: "People find it easiest to be truthful with someone who listens kindly."
  do: "Ask your question gently, and hear the whole answer before replying."
clarity:
  why: "Your own good sense is a sound guide to whether you are hearing the truth."
  do: "Ask one plain question, and notice whether the reply is as plain."
support:
  why: "A level-headed outsider can help you see how much reason there is for trust."
  do: "Give a sensible friend the bare facts, and ask what they make of them."
openness:
  why: "Things that look odd often turn out to have an ordinary explanation."
  do: "Ask with real curiosity about whatever has been puzzling you."
haste:
  why: "A quick verdict on someone's honesty is easily wrong in either direction."
  do: "Take a day before you either accuse anyone or agree to anything."
delay:
  why: "It takes time to learn whether someone's word is good, and waiting feeds the worry."
  do: "Commit yourself to very little until you have seen a few promises kept."
doubt:
  why: "Once you wonder whether something is true, every detail can be read two ways."
  do: "Write down what you know for certain, and leave out the guesses."
silence:
  why: "Gaps in what you have been told can feel like lies, even when they are only gaps."
  do: "Choose the one thing you most need explained, and ask calmly."
others:
  why: "Second-hand accounts make it harder to judge who is being straight with you."
  do: "Go by what you have seen and heard for yourself."
strain:
  why: "Worry makes it hard to believe anything, including what is true."
  do: "Rest first, and think the matter over when you feel calmer."
ideal:
  why: "Nobody's honesty can be proved completely, so the wish for certainty keeps the worry going."
  do: "Decide what would be enough for you to feel reasonably sure."
means:
  why: "Muddled details and hurried messages can make an honest account sound doubtful."
  do: "Pick the one detail that puzzles you, and ask about it at a quiet moment."
past:
  why: "If you have ever been misled, it is natural to listen for it again."
  do: "Ask yourself which part of the worry comes from this situation alone."
