steadiness:
  why: "The time you have put in makes it fair to ask where you stand."
  do: "Raise the subject on an ordinary, calm day, and allow time to think."
warmth:
  why: "Asking where you stand can be a way of saying how much you like this."
  do: "Begin with what you enjoy about being together."
clarity:
  why: "You know what you want, and you are entitled to know whether it is shared."
  do: "Give your own answer first, then ask for an honest one."
support:
  why: "You have enough behind you to hear any answer about where you stand."
  do: "Plan to see a good friend the day after you talk."
openness:
  why: "Asking where this is going can be a friendly question, with several good answers."
  do: "Bring the subject up on a walk, and be curious about the reply."
haste:
  why: "Asked in an anxious moment, a question about where you stand can sound like an ultimatum."
  do: "Wait for a day when you feel settled and things are easy."
delay:
  why: "It may be early for either of you to know what this is."
  do: "Give things a few more weeks, and notice which way they move."
doubt:
  why: "It is hard to ask where you stand before you know where you would like to."
  do: "Decide what your own answer would be if you were asked."
silence:
  why: "Words like serious and exclusive may mean different things to each of you."
  do: "Spell out for yourself exactly what you would be asking for."
others:
  why: "The push to put a name on this may be coming from other people."
  do: "Consider whether you are content when nobody is asking about you two."
strain:
  why: "Worry could turn a simple question about the relationship into a hard conversation."
  do: "Talk your nerves through with a friend before raising anything."
ideal:
  why: "If only one answer will do, asking where you stand becomes a test."
  do: "Think what you would do with a reply of not sure yet."
means:
  why: "A talk about where you stand needs more than a spare five minutes."
  do: "Look for a private, unhurried evening, and keep the subject out of texts."
past:
  why: "Having been left guessing before can make this question feel more urgent than it is."
  do: "Look at how you are being treated now, taken on its own."
