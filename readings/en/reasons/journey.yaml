steadiness:
  why: "These travel plans are best served by careful, unhurried preparation."
warmth:
  why: "Friendliness is what smooths the way on this journey."
clarity:
  why: "Knowing what the journey is for makes the other choices simple."
support:
  why: "The journey is easier with help from someone who has made it before."
openness:
  why: "Travel plans like these do best with some room to change."
haste:
  why: "The risk with these travel plans is settling them in a hurry."
delay:
  why: "Travel involves a good deal of waiting, and this journey may have its share."
doubt:
  why: "The journey is hard to plan while so much about it is uncertain."
silence:
  why: "Travel plans come unstuck over the questions that nobody asked."
others:
  why: "The journey depends partly on other people's rules and timetables."
strain:
  why: "Travelling is tiring, and so is worrying about it beforehand."
ideal:
  why: "A fixed picture of the journey leaves little room for how travel really goes."
means:
  why: "The journey is most likely to turn on costs, tickets and documents."
past:
  why: "An earlier journey may be shaping what you expect of this one."
