steadiness:
  why: "Being able to rely on each other is the best reason to share a home."
  do: "Try a few ordinary weeks under one roof before giving any notice."
warmth:
  why: "Enjoying each other's everyday company speaks well for moving in together."
  do: "Ask each other what you would need in order to feel at home."
clarity:
  why: "Moving in makes sense when you both know what it is a step towards."
  do: "Agree in writing how rent, bills and the deposit would be shared."
support:
  why: "You have help to draw on, which makes moving in less of a gamble."
  do: "Check that you would each have somewhere to go if plans changed."
openness:
  why: "Being willing to adapt is what makes moving in together enjoyable."
  do: "Plan a trial month, with a date for comparing notes."
haste:
  why: "Moving in together is much quicker to do than to undo."
  do: "Spend a fortnight in one home while keeping both sets of keys."
delay:
  why: "Living together may go better for waiting until the timing suits you both."
  do: "Check when any leases end, and agree a month to talk again."
doubt:
  why: "Any doubts about moving in will still be there once the boxes are unpacked."
  do: "Name your biggest hesitation, and think what would answer it."
silence:
  why: "Moving in on unspoken assumptions is how small resentments begin."
  do: "Talk about chores, money and time alone before looking at dates."
others:
  why: "Moving in should be your own wish, whoever else is keen or affected."
  do: "Ask yourself what you would choose with no pressure from anyone."
strain:
  why: "A move is tiring, and sharing a home would not by itself relieve any stress."
  do: "Get through the present busy stretch before deciding where to live."
ideal:
  why: "Moving in together cannot be counted on to make a relationship into something new."
  do: "Picture your most ordinary day together, and imagine that every week."
means:
  why: "The money side of moving in needs to work for each of you separately."
  do: "Work out the full costs, and whose name would be on what."
past:
  why: "Old habits and sore points would move in along with you."
  do: "Discuss the thing you most often disagree about before going further."
