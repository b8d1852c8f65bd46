steadiness:
  why: "The best ground for trusting a partner is how they behave over many ordinary days."
  do: "Notice the small promises that are kept this week."
warmth:
  why: "Everyday affection is a better guide to loyalty than any anxious thought."
  do: "Suggest an evening together with both phones put away."
clarity:
  why: "A fear about faithfulness is different from a fact, and you know the difference."
  do: "Say calmly what loyalty means to you, and ask what your partner thinks."
support:
  why: "Worries about faithfulness shrink when you have level-headed people to turn to."
  do: "Talk things over with one discreet friend who does not enjoy drama."
openness:
  why: "Trust grows where two people can be curious about each other's lives without suspicion."
  do: "Ask about your partner's day, simply because you are interested."
haste:
  why: "Fear of being cheated on jumps to conclusions long before there are any facts."
  do: "Wait until you have slept before saying anything that sounds like an accusation."
delay:
  why: "Time apart and slow replies leave gaps that a worry about faithfulness easily fills."
  do: "Suggest a regular time to catch up that suits you both."
doubt:
  why: "Once you start wondering about faithfulness, innocent things begin to look like clues."
  do: "Write what you have seen in one column and what you fear in another."
silence:
  why: "A worry about faithfulness grows larger for as long as it goes unspoken."
  do: "If talking feels safe, say that you have been feeling unsure, without accusing."
others:
  why: "Other people's stories and remarks can feed a fear of cheating without proving anything."
  do: "Set aside whatever you have not seen or heard for yourself."
strain:
  why: "Tiredness and worry make it hard to feel secure with anyone, however loyal."
  do: "Get a proper night's sleep, and see how the question looks by day."
ideal:
  why: "No partner can offer perfect proof of loyalty, so looking for it brings no peace."
  do: "Think of one reasonable thing that would reassure you, and ask for that."
means:
  why: "Busy weeks can leave a couple feeling distant, and distance is easily mistaken for something worse."
  do: "Find one free evening in both diaries, and keep it for each other."
past:
  why: "Any earlier hurt can make the fear of betrayal feel like knowledge."
  do: "Ask yourself when you first felt this way, and whether today is really the same."
