steadiness:
  why: "Keeping your own life steady is your best strength while someone else makes this choice."
  do: "Keep your own plans, and go by what is done more than what is promised."
warmth:
  why: "Real affection counts in a choice like this, as does care for everyone it touches."
  do: "Treat your own needs as kindly as you treat everybody else's."
clarity:
  why: "Knowing what you will accept is what brings a choice like this into the open."
  do: "Put into one sentence what you need, and by when."
support:
  why: "People who are on your side make it easier to wait for someone's choice."
  do: "Confide in one friend who will be honest without judging you."
openness:
  why: "You have more than one possible future, whichever way {{ person.nom }} chooses."
  do: "Say yes to a plan that does not hang on this decision."
haste:
  why: "A choice between two people that is made under pressure seldom stays made."
  do: "Sleep on any ultimatum, and ask yourself whether you really mean it."
delay:
  why: "A decision like this is easily put off, since waiting costs you the most."
  do: "Settle privately how long you are willing to wait."
doubt:
  why: "While the choice stays open, every hopeful sign has another that cancels it."
  do: "List what has actually changed in the past three months."
silence:
  why: "It is hard to know whether you will be chosen without a plain plan and a date."
  do: "Work out the one question to which you need a straight answer."
others:
  why: "This choice involves other people's lives, and it is not yours to make."
  do: "Turn to the decision that is yours, and consider what you will accept."
strain:
  why: "Waiting to be chosen takes a great deal out of a person."
  do: "Take a weekend for yourself, with the subject firmly off the agenda."
ideal:
  why: "The life you picture after being chosen leaves out how hard the change would be."
  do: "Ask yourself whether things as they are today give you enough."
means:
  why: "Homes, money and routines can hold a person in place, whatever they feel."
  do: "Keep your own housing and money independent of any promise."
past:
  why: "Old ties and long habit weigh heavily in a choice like this."
  do: "Look at how earlier promises turned out before relying on a new one."
