steadiness:
  why: "Moving house is manageable when it is taken in stages."
  do: "Start by clearing one room and getting the costs on paper."
warmth:
  why: "A home that you would love living in is worth the upheaval."
  do: "Ask everyone who would live there what they most want."
clarity:
  why: "Knowing what this home lacks is a sound reason to move."
  do: "Check each possible place against that list."
support:
  why: "Moving house is easier for the help that you can call on."
  do: "Ask a recent mover whom they would use again."
openness:
  why: "A different home could change your days for the better."
  do: "View a few places, including one unlike your usual choice."
haste:
  why: "Moving house is an expensive answer to a passing frustration."
  do: "Watch the listings for a month before doing anything."
delay:
  why: "Moving house can take far longer than planned."
  do: "Ask a local agent how long moves are taking at present."
doubt:
  why: "You may not be sure yet that another home would be better."
  do: "View three within your budget, and compare them with yours."
silence:
  why: "People affected by a house move may want different things without saying so."
  do: "Have each of them name a hope and a worry."
others:
  why: "A house move depends on the market and on other people's decisions."
  do: "Find out what is really available before giving any notice."
strain:
  why: "Moving house is one of the most tiring things you could take on now."
  do: "Make one change that would ease life where you are."
ideal:
  why: "The next home will have faults of its own."
  do: "List what you would be sorry to lose from this one."
means:
  why: "The cost of moving house goes well beyond the new rent or price."
  do: "Total the fees, removals and first repairs."
past:
  why: "A home full of memories is hard to judge on its merits."
  do: "Walk through it, and note which rooms you really use now."
