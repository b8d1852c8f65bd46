steadiness:
  why: "With an everyday complaint, patient and regular care is the part that you can manage."
  do: "Follow the advice you were given, and ask a pharmacist how long to allow."
warmth:
  why: "Feeling under the weather is easier when you are gentle with yourself."
  do: "Make today comfortable, and tell a doctor if anything gets worse."
clarity:
  why: "You know what is normal for you, which helps in describing this complaint."
  do: "Note when it began and what has changed, and show a doctor or pharmacist."
support:
  why: "Good help with this kind of complaint is usually close at hand."
  do: "Have a word with a pharmacist, who can say whether it needs a doctor."
openness:
  why: "There may be more ways of easing this complaint than you have heard of."
  do: "Ask a doctor or pharmacist what the options are before trying anything new."
haste:
  why: "Wanting to be rid of a complaint quickly makes any progress feel slow."
  do: "Check with a doctor or pharmacist before changing anything that you take or use."
delay:
  why: "The tiresome thing about a complaint like this is not knowing how long it will take."
  do: "Ask a doctor or pharmacist how long is usual, and when to come back."
doubt:
  why: "Guessing about a complaint tends to add worry without adding any knowledge."
  do: "Take your questions to a doctor or pharmacist instead of searching online."
silence:
  why: "A complaint is harder to help when parts of it go unmentioned."
  do: "Tell a doctor or pharmacist the whole of it, including what seems trivial."
others:
  why: "Everyone has a remedy to recommend, and what suited them may not suit you."
  do: "Run any well-meant tip past a pharmacist before you try it."
strain:
  why: "Any complaint is harder to bear when you are tired and worried as well."
  do: "Lighten this week where you can, and see a doctor if it persists or worsens."
ideal:
  why: "Hoping for an overnight cure can make an ordinary recovery disappointing."
  do: "Ask a doctor or pharmacist what a realistic improvement would look like."
means:
  why: "In a busy week, looking after a complaint easily slips down the list."
  do: "Set aside ten minutes today to ring the surgery or visit a pharmacy."
past:
  why: "Earlier bouts of illness can colour what you expect from this one."
  do: "Tell a doctor what happened before, and let them judge this time afresh."
