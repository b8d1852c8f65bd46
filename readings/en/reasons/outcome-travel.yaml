steadiness:
  why: "What gets this journey off the ground is steady planning, a piece at a time."
  do: "Put a small sum into a travel fund each week."
warmth:
  why: "The journey is most likely to come about through people who enjoy each other's company."
  do: "Mention the idea to someone who would love to be part of it."
clarity:
  why: "A trip becomes real once it has a place and a date."
  do: "Pencil one particular week into the calendar."
support:
  why: "A little help from others is what makes the journey possible."
  do: "Ask who could look after things at home for a few days."
openness:
  why: "Being flexible about when and how gives this journey its best chance."
  do: "Compare fares across a whole month, and from a second starting point."
haste:
  why: "The risk to the trip is booking before the other pieces are in place."
  do: "Confirm the free days and documents before paying for anything."
delay:
  why: "What holds the journey back is waiting for the right time to come round."
  do: "Look six months ahead for the first clear week."
doubt:
  why: "The trip is hard to arrange while it remains a maybe."
  do: "Set a day for deciding, and gather the prices before then."
silence:
  why: "A trip can fail to happen simply because nobody has named a date."
  do: "Suggest two possible dates to whoever needs to know."
others:
  why: "The journey depends on other people's diaries and say-so."
  do: "Ask early for whatever agreement or time off is needed."
strain:
  why: "Arranging a journey can feel like one job too many."
  do: "Look at the simplest version, with one booking and no changes."
ideal:
  why: "Holding out for the dream trip can mean not travelling at all."
  do: "Sketch a shorter version that keeps the best part."
means:
  why: "What stands in the way of the trip is mostly cost and free time."
  do: "Add up the fare, the beds and the meals to get a real figure."
past:
  why: "Plans that fell through before can make a new trip hard to believe in."
  do: "Start afresh with a booking that can be cancelled for nothing."
