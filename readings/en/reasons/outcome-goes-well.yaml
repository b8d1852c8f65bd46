steadiness:
  why: "What helps it go well is ordinary preparation, done calmly and in good time."
  do: "Get whatever is needed ready the evening before, and check it once."
warmth:
  why: "A friendly atmosphere will do more to make it go well than any perfect plan."
  do: "Begin with a kind word to whoever else is involved."
clarity:
  why: "It is most likely to go well when everyone knows what matters most on the day."
  do: "Say in one sentence what a good result would be, and plan around that."
support:
  why: "It has a better chance of going smoothly with someone on hand to help."
  do: "Ask one dependable person to be within reach on the day."
openness:
  why: "A readiness to adapt is what keeps small surprises from spoiling the day."
  do: "Settle the essentials, and leave the rest of the plan loose."
haste:
  why: "The likeliest thing to keep it from going smoothly is a rush at the last minute."
  do: "Allow half an hour more than seems necessary, especially at the start."
delay:
  why: "How smoothly it goes depends partly on things that may run later than planned."
  do: "Keep the hours afterwards free, so that a hold-up costs nothing."
doubt:
  why: "Much about how it will go cannot be known beforehand, and guessing tends to fill the gaps badly."
  do: "Pick the question that bothers you most, and ask someone who would know."
silence:
  why: "What could cause a hitch is something that everyone assumes and nobody has confirmed."
  do: "Check with whoever is involved that you all expect the same thing."
others:
  why: "How it goes is partly in other people's hands, and they have plans of their own."
  do: "Work out which part is up to you, and give your attention to that."
strain:
  why: "Nerves and tiredness can make it feel as if it is going worse than it is."
  do: "Keep the evening before quiet, with a proper meal and an early night."
ideal:
  why: "If it has to go perfectly, the smallest hitch will feel like a failure."
  do: "Decide beforehand what would count as good enough on the day."
means:
  why: "Any snag is likely to be a practical one, such as a time, an address or something forgotten."
  do: "Run through the arrangements from start to finish, and note what is missing."
past:
  why: "The memory of something that once went badly can colour what you expect this time."
  do: "Name one thing that is different now, and one that you know to prepare for."
