steadiness:
  why: "Living together works through small daily reliabilities, more than through grand gestures."
  do: "Agree who would do which chores, down to the bins."
warmth:
  why: "Everyday kindness is what would make one address feel like home to you both."
  do: "Ask what small thing makes your partner feel at home."
clarity:
  why: "Sharing a home goes best when you both know why you want to."
  do: "Tell each other what moving in would mean for the future."
support:
  why: "You have people and experience to draw on in setting up a home together."
  do: "Ask a couple you trust what they wish they had agreed first."
openness:
  why: "A willingness to adjust is what lets two people's habits fit under one roof."
  do: "Try a fortnight in one home, and compare notes afterwards."
haste:
  why: "Moving in together in a rush leaves the awkward questions for later."
  do: "Spend a full ordinary week under one roof before fixing anything."
delay:
  why: "Leases, jobs and readiness seldom line up at once for living together."
  do: "Put the dates that matter on one calendar, and look for an overlap."
doubt:
  why: "It is hard to plan a shared home while either of you is in two minds."
  do: "Each name one hope and one worry about living together."
silence:
  why: "Unspoken expectations are the usual trouble with sharing a home."
  do: "Talk through bills, guests and time alone over one long meal."
others:
  why: "Families, flatmates or landlords may all have a say in your living together."
  do: "Agree between yourselves what you want before consulting anyone else."
strain:
  why: "Combining two homes takes energy, and tired people find each other harder to live with."
  do: "Look for a calm stretch of the year, and plan some space for each."
ideal:
  why: "Living together has more washing-up in it than the daydream does."
  do: "Describe an ordinary weekday evening to each other, and compare the two."
means:
  why: "Rent, space and the journey to work are the real hurdles to a shared home."
  do: "Draw up a joint monthly budget with actual figures."
past:
  why: "Habits from earlier homes come along when two people move in together."
  do: "Tell each other what you found hardest about living with other people."
