steadiness:
  why: "A yes is easiest to give to someone who has shown they can be relied on."
  do: "Ask in your ordinary manner, and stand by whatever you suggest."
warmth:
  why: "Being asked with real kindness makes a person want to say yes."
  do: "Begin by saying what you like about {{ person.its }} company."
clarity:
  why: "A clear, honest question has the best chance of a wholehearted yes."
  do: "Get what you want to ask into one short sentence."
support:
  why: "It is easier to ask when you know that people are behind you, whatever the answer."
  do: "Try your words out on a friend beforehand."
openness:
  why: "A light touch leaves room for a yes that is freely given."
  do: "Be ready to welcome a different suggestion from the one you made."
haste:
  why: "A question sprung too suddenly can get a no out of sheer surprise."
  do: "Choose a calm moment, and offer time to think."
delay:
  why: "It may take {{ person.obj }} longer to answer than it takes you to ask."
  do: "Ask only once, and keep busy while you wait."
doubt:
  why: "A question wrapped in maybes is a hard one to say yes to."
  do: "Take the apologies out of what you plan to say."
silence:
  why: "Nobody can say yes to something that has only been hinted at."
  do: "Check that your words would be understood as a real question."
others:
  why: "The answer depends on {{ person.its }} own wishes, however well you ask."
  do: "Ask in private, and make clear that either reply is all right."
strain:
  why: "Fear of hearing no can make the asking stiffer than you mean it to be."
  do: "Pick a day when you are rested, and speak slowly."
ideal:
  why: "With so much riding on a yes, the question can feel heavy to receive."
  do: "Plan something nice for afterwards that you will do either way."
means:
  why: "Bad timing can get a no that has little to do with you."
  do: "Find out what else is going on that week before you ask."
past:
  why: "An earlier rejection, on either side, can make this question feel riskier than it is."
  do: "Remind yourself of what is different about this person and this moment."
