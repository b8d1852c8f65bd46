steadiness:
  why: "What brings a move about is a series of small preparations, steadily made."
  do: "Do one thing towards the new address every week."
warmth:
  why: "Real affection for a place is what turns the idea of moving into a plan."
  do: "Spend a weekend there, and talk to people who love living there."
clarity:
  why: "The move comes closer once it is clear where to, and why."
  do: "Name the place and the year, and work backwards from them."
support:
  why: "A move is much more likely with someone to help at the other end."
  do: "Find one person who lives there, and ask how they began."
openness:
  why: "The chance to move may come by an unexpected route, such as work or study."
  do: "Set up alerts for openings in two places that appeal."
haste:
  why: "Wanting to move at once can mean skipping the groundwork that makes it possible."
  do: "Try a short stay there before giving notice on anything."
delay:
  why: "What holds up a move is that several things have to fall into place first."
  do: "Find out which arrangement takes longest, and look into that first."
doubt:
  why: "A move stays an idea for as long as staying and going look equally good."
  do: "Compare an ordinary week in each place, on paper."
silence:
  why: "A move is hard to arrange until it has been talked about out loud."
  do: "Discuss the idea with whoever it would affect most."
others:
  why: "Moving depends partly on other people's plans and permissions."
  do: "Work out whose agreement is needed, and what they would want to know."
strain:
  why: "Planning a move takes energy that daily life may not be leaving spare."
  do: "Give the plan one quiet hour a week, and no more for now."
ideal:
  why: "Holding out for the perfect place can keep a move permanently in the future."
  do: "Add two good-enough places to the shortlist."
means:
  why: "What stands in the way of moving is mostly money, work and paperwork."
  do: "Price the journey and the first three months of living there."
past:
  why: "Old ties to a place can make moving harder than it looks on paper."
  do: "List what would be missed most, and how to keep in touch with it."
