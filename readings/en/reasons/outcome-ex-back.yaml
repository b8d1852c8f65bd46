steadiness:
  why: "A calm, settled life is easier to come back to than an anxious one."
  do: "Keep up your own plans, and cancel nothing just in case."
warmth:
  why: "If anything draws {{ person.obj }} back, it will be the memory of being cared for."
  do: "Give some of your affection to the people who are here now."
clarity:
  why: "Getting back together has its best chance when you are clear about what you need."
  do: "Decide now what you would need to hear before saying yes."
support:
  why: "Having people around you puts you in a stronger position, whatever happens next."
  do: "Invite someone over on the evening you find the longest."
openness:
  why: "Getting back together is likeliest when there is room for things to be different."
  do: "Start something of your own that you would keep up either way."
haste:
  why: "Any pressure to come back tends to make a person keep their distance."
  do: "When the urge to plead comes, take a walk without your phone."
delay:
  why: "People are slow to reconsider leaving, and waiting does not speed them up."
  do: "Pick a date to think about this again, and fill the weeks between."
doubt:
  why: "While you are hoping that someone will come back, almost anything can look like a sign."
  do: "Count only what is said to you plainly, and leave the hints alone."
silence:
  why: "With things still unsaid about the break-up, it is hard to know what getting back together would take."
  do: "Write down your unanswered questions, and talk them over with a friend."
others:
  why: "Coming back is {{ person.its }} decision, and it rests on things you cannot arrange."
  do: "Make one choice this week that is entirely yours."
strain:
  why: "Waiting for someone to come back wears you down more than you may notice."
  do: "Switch your phone off at night, and let yourself sleep."
ideal:
  why: "So much hope rests on getting back together that little else gets a chance to cheer you."
  do: "Plan one pleasure for next month that depends on nobody else."
means:
  why: "Once two lives run separately, plain practicalities make coming back harder."
  do: "Arrange your week and your budget to work well for you alone."
past:
  why: "The reasons for the break-up would have to be faced before a second try could last."
  do: "Note what hurt you most, so that longing does not make you overlook it."
