steadiness:
  why: "A present chosen with care shows that you have been paying attention."
  do: "Wrap it properly, and have it ready a day early."
warmth:
  why: "The affection behind the present is reason enough to give it."
  do: "Add a handwritten line saying why you thought of them."
clarity:
  why: "You probably know well enough what sort of present would please."
  do: "Choose the simple thing that they would really use."
support:
  why: "A present is easier to get right with a little inside help."
  do: "Check your idea with someone who knows their taste."
openness:
  why: "A small, unexpected present can brighten an ordinary day."
  do: "Pick something light-hearted, and hand it over without ceremony."
haste:
  why: "A present bought on impulse often suits the giver best."
  do: "Leave the idea for two days, and see if it still fits."
delay:
  why: "The present may mean more at a better moment."
  do: "Note the idea down, and watch for a natural occasion."
doubt:
  why: "It is hard to choose a present while unsure how it would be received."
  do: "Listen for hints over the next week or so."
silence:
  why: "A present can be misread when it stands in for something unsaid."
  do: "Work out what you want to say, and whether words would do."
others:
  why: "Not everyone enjoys presents or surprises, especially with people watching."
  do: "Think how they have reacted to being made a fuss of."
strain:
  why: "Fretting over a present can take all the pleasure out of giving it."
  do: "Consider a simple card for now, and shop when you are rested."
ideal:
  why: "A present with big hopes attached can be heavy to receive."
  do: "Think of something small enough to need nothing in return."
means:
  why: "A costly present can be awkward for both of you."
  do: "Set a comfortable limit before you look at anything."
past:
  why: "What would once have been the perfect present may not be now."
  do: "Find out what they have been enjoying lately."
