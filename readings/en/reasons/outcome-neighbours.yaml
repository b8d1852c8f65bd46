steadiness:
  why: "Peace with neighbours is built on being consistent and reasonable over time."
  do: "Keep a calm note of dates and facts, in case you ever need it."
warmth:
  why: "Neighbours are more considerate towards someone they know and like."
  do: "Say hello and chat for a minute when there is nothing to complain about."
clarity:
  why: "Matters with neighbours are easiest to settle when the request is clear and fair."
  do: "Choose the one change that would help most, and ask only for that."
support:
  why: "You need not sort things out with the neighbours all by yourself."
  do: "Find out what a landlord, residents' group or mediator could do."
openness:
  why: "A simple compromise may do more with the neighbours than you expect."
  do: "Think of an arrangement that would give each household something."
haste:
  why: "Anything said to a neighbour in annoyance has to be lived beside afterwards."
  do: "Wait until the next day before knocking or writing a note."
delay:
  why: "Things change slowly with neighbours, whose plans and habits are their own."
  do: "Make one room as restful as you can in the meantime."
doubt:
  why: "It is easy to see intent in what neighbours do without thinking."
  do: "Start from the assumption that they have no idea how it affects you."
silence:
  why: "The neighbours may not know how things seem from your side of the wall."
  do: "If it feels safe, mention it politely at a quiet time of day."
others:
  why: "What the neighbours do is largely their decision, within whatever rules apply."
  do: "Look up what the lease or local rules actually say."
strain:
  why: "Trouble with neighbours is wearing because it follows you home."
  do: "Spend a few hours somewhere peaceful before deciding what to do."
ideal:
  why: "Living close to other people is seldom as peaceful as anyone would like."
  do: "Separate what is really unreasonable from what is only irritating."
means:
  why: "Much friction between neighbours comes down to thin walls, tight space and different hours."
  do: "Look for one practical fix that needs nobody's agreement."
past:
  why: "Earlier annoyances can make each new one from next door feel worse."
  do: "Raise only the latest matter, and leave the history out."
