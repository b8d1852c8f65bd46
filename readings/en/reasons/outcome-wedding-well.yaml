steadiness:
  why: "The care that goes into the planning is what will hold the wedding day together."
  do: "Confirm the main arrangements a week ahead, then put the list away."
warmth:
  why: "The guests will remember the affection at this wedding long after the details."
  do: "Set aside ten quiet minutes on the day for the people who matter most."
clarity:
  why: "A wedding goes well when everyone knows which parts really matter."
  do: "Choose three things that must be right, and be easy about the rest."
support:
  why: "There are people who would be delighted to help this wedding go well."
  do: "Give one reliable person the job of answering questions on the day."
openness:
  why: "The best moments of a wedding are often the ones that nobody planned."
  do: "Leave a spare half hour in the day for whatever happens."
haste:
  why: "What could unsettle the wedding is too much squeezed into too little time."
  do: "Add fifteen minutes to every journey and every stage of getting ready."
delay:
  why: "A wedding depends on many people replying and arriving when they should."
  do: "Chase the outstanding answers this week, with a date for each."
doubt:
  why: "Reopening decisions that were already made can take the pleasure out of a wedding."
  do: "Settle one open question today, and treat the others as closed."
silence:
  why: "Most wedding mishaps come from something that everyone thought somebody else was doing."
  do: "Send round a single page saying who does what, and when."
others:
  why: "Everyone has opinions about a wedding, and they cannot all be satisfied."
  do: "Let the couple's wishes settle any disagreement, and thank the rest politely."
strain:
  why: "The main risk to the wedding is arriving too tired to enjoy it."
  do: "Keep the evening before free, and eat a proper breakfast on the day."
ideal:
  why: "Wanting a perfect wedding makes every small hitch look like a disaster."
  do: "Expect three things to go wrong, and plan to laugh about them afterwards."
means:
  why: "Costs and small arrangements are where a wedding most easily comes unstuck."
  do: "Go through the bookings and the budget once, including a plan for rain."
past:
  why: "Weddings bring people together along with whatever history they have."
  do: "Look over the seating with someone who knows both families."
