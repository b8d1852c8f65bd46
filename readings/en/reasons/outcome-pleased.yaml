steadiness:
  why: "What is most likely to please is the care that has gone into it."
  do: "Give the finishing touches ten unhurried minutes, well before the moment comes."
warmth:
  why: "The affection behind it is what will please most, and that is hard to miss."
  do: "Add a line or two of your own about why you thought of them."
clarity:
  why: "Your own sense of what they like is a good guide to how this will be received."
  do: "Keep to the simple version, and mention the detail that made you think of it."
support:
  why: "It stands a better chance of pleasing with a little help from someone who knows their taste."
  do: "Run the idea past one person who is close to them."
openness:
  why: "A touch of the unexpected is what gives this its best chance of pleasing."
  do: "Include one playful detail, and be ready to laugh if things go differently."
haste:
  why: "Even a lovely thing can fall flat when it comes at a rushed moment."
  do: "Pick a time when nobody has to be anywhere else for half an hour."
delay:
  why: "Some people take a while to show pleasure, so a first reaction may tell you little."
  do: "Allow a few days before asking what they thought of it."
doubt:
  why: "Another person's taste is always partly a guess, and guessing makes any choice look wrong."
  do: "Think back to something they have praised lately, and use that as your check."
silence:
  why: "It is hard to be sure of pleasing someone, since people seldom say what they would like."
  do: "Bring up something similar in conversation, and listen to what they say."
others:
  why: "How it goes down may depend on who else is there and what it gets compared with."
  do: "Find a quiet moment when they can react without an audience."
strain:
  why: "A tiring day can dull anyone's response, however well you have chosen for them."
  do: "Save it for a time when everyone has eaten and had a chance to sit down."
ideal:
  why: "If you have pictured sheer delight, even real pleasure can look a little disappointing."
  do: "Decide beforehand that a smile and a thank-you will count as success."
means:
  why: "Whether it pleases may come down to something practical, such as how well it suits their everyday life."
  do: "Check the one detail that would be awkward to change, and leave room for a swap."
past:
  why: "What pleased someone once is an uncertain guide, because tastes move on."
  do: "Take your cue from what they have been talking about this month."
