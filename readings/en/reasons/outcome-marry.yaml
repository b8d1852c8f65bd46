steadiness:
  why: "Marriage tends to come from a bond that is given time to prove itself."
  do: "Give regular time to the relationships that already feel dependable."
warmth:
  why: "A gift for making someone feel loved is the best start towards a marriage."
  do: "Show affection in one small, definite way this week."
clarity:
  why: "Knowing what kind of marriage you want makes the right person easier to recognise."
  do: "Write down the three qualities that matter most in a lifelong partner."
support:
  why: "Many marriages begin, and are helped along, within a circle of family and friends."
  do: "Accept the next invitation to a gathering of people you like."
openness:
  why: "Marriage often arrives by a route that nobody would have predicted."
  do: "Make room this month for one new place or new set of people."
haste:
  why: "Being in a hurry for a wedding makes it harder to choose well."
  do: "Set aside any deadline based on age, and think about what makes a good match."
delay:
  why: "Marriage keeps its own timetable, and the wait can feel longer than it is."
  do: "Start one plan now that you had been saving for after a wedding."
doubt:
  why: "Wondering whether marriage will ever happen makes every quiet spell look like an answer."
  do: "Think only as far as the next three months, and plan something good."
silence:
  why: "A wish to marry is easily missed when it is never said aloud."
  do: "Talk honestly about marriage with one person whom you trust."
others:
  why: "Other people's weddings and questions can make marriage feel like a race."
  do: "Prepare a friendly way to change the subject at family gatherings."
strain:
  why: "Worrying about marriage takes the enjoyment out of the love that leads to it."
  do: "Give the question a month's rest, and do something just for fun."
ideal:
  why: "A very exact picture of a husband or wife can hide a good real one."
  do: "Cross one requirement off the list, keeping those about character."
means:
  why: "Work, money and housing can push marriage down the list for years."
  do: "Pick one practical thing that would make settling down easier, and look into it."
past:
  why: "Old disappointments can make marriage seem further off than it is."
  do: "Think of one happy couple who found each other after a setback."
