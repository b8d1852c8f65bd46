steadiness:
  why: "What makes the day go well is taking things one at a time."
  do: "Start with one small job, and enjoy ticking it off."
warmth:
  why: "The best of the day is likely to come from being with people."
  do: "Send a kind message to someone before lunch."
clarity:
  why: "The day goes well when you know what you want from it."
  do: "Pick one thing that matters, and give it your best hour."
support:
  why: "A familiar face or a helping hand is what lifts the day."
  do: "Arrange a cup of tea or a call with someone you like."
openness:
  why: "The day has room in it for a pleasant surprise."
  do: "Take a different route somewhere, and look about you."
haste:
  why: "What could spoil the day is rushing from one thing to the next."
  do: "Leave ten minutes early for whatever comes first."
delay:
  why: "The day may involve more waiting than you would like."
  do: "Carry something you enjoy reading or listening to."
doubt:
  why: "Too many small decisions can take the shine off a day."
  do: "Settle what to wear and what to eat ahead of time."
silence:
  why: "A small misunderstanding is the likeliest thing to cloud the day."
  do: "Confirm any arrangement with a quick message."
others:
  why: "Other people's plans could take up more of the day than you meant to give."
  do: "Keep half an hour that is yours alone."
strain:
  why: "Tiredness could make the day feel harder than it is."
  do: "Eat a proper lunch, and get outside for ten minutes."
ideal:
  why: "Expecting a great deal of a day can make a decent one disappointing."
  do: "Choose one small pleasure that would be enough."
means:
  why: "Errands and small details could nibble away at the day."
  do: "Gather the little jobs into a single half hour."
past:
  why: "A mood left over from earlier could follow you into the day."
  do: "Begin with something refreshing, such as a shower or a short walk."
