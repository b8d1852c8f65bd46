steadiness:
  why: "A calm, settled life is easier to come back to than an anxious one."
  do: "Keep up your own plans, and cancel nothing just in case."
warmth:
  why: "If anything draws {{ person.obj }} back, it will be the memory of being cared for."
  do: "Give some of your affection to the people who are here now."
clarity:
  why: "Knowing your own terms is what would make a return worth having."
  do: "Decide now what you would need to hear before saying yes."
support:
  why: "With people around you, you need not wait for this return alone."
  do: "Invite someone over on the evening you find the longest."
openness:
  why: "A return is likeliest when there is room for things to be different."
  do: "Start something of your own that you would keep up either way."
haste:
  why: "Any pressure to come back tends to make a person keep their distance."
  do: "When the urge to plead comes, take a walk without your phone."
delay:
  why: "People are slow to reconsider leaving, and waiting does not speed them up."
  do: "Pick a date to think about this again, and fill the weeks between."
doubt:
  why: "While you hope for a return, almost anything can look like a sign."
  do: "Count only what is said to you plainly, and leave the hints alone."
silence:
  why: "Without a plain account of the parting, it is hard to know what a return would take."
  do: "Write down your unanswered questions, and talk them over with a friend."
others:
  why: "Coming back is {{ person.its }} decision, and it rests on things you cannot arrange."
  do: "Make one choice this week that is entirely yours."
strain:
  why: "Listening out for someone's return wears you down more than you may notice."
  do: "Switch your phone off at night, and let yourself sleep."
ideal:
  why: "So much hope rests on this return that little else gets a chance to cheer you."
  do: "Plan one pleasure for next month that depends on nobody else."
means:
  why: "Once two lives run separately, plain practicalities make coming back harder."
  do: "Arrange your week and your budget to work well for you alone."
past:
  why: "The reasons for the parting would have to be faced before any return could last."
  do: "Note what hurt you most, so that longing does not make you overlook it."
