steadiness:
  why: "An animal thrives on routine, and that is something you can offer."
  do: "Map out a week of feeding and care, and check that it fits."
warmth:
  why: "Having affection to give is the best reason to take on an animal."
  do: "Spend time with a few at a shelter, and notice which temperament suits you."
clarity:
  why: "Knowing how you really live makes it possible to choose the right animal."
  do: "Describe your ordinary day to a rescue, and ask what would suit."
support:
  why: "A pet is a happier prospect with people around who can help."
  do: "Confirm who would step in for holidays and emergencies."
openness:
  why: "An animal would bring some play and surprise into your days."
  do: "Ask about fostering for a few weeks as a first step."
haste:
  why: "It takes a minute to fall for an animal, and years to look after one."
  do: "Visit twice, a week apart, before promising anything."
delay:
  why: "A pet may fit better once the next few months are settled."
  do: "Look ahead for a quiet stretch when you would be at home."
doubt:
  why: "An animal needs a wholehearted yes, and you may not be there yet."
  do: "Look after a friend's pet for a week and see."
silence:
  why: "Taking on a pet goes badly when nobody has said who will do the work."
  do: "Talk through feeding, mess and bills with everyone it would involve."
others:
  why: "Other people may have a say in whether an animal can live with you."
  do: "Check the housing rules, and ask about allergies first."
strain:
  why: "A new animal is tiring at first, however much comfort it brings later."
  do: "Try helping at a shelter for an hour a week instead."
ideal:
  why: "The pet you imagine may be much easier than the one you get."
  do: "Ask an owner to describe their worst week."
means:
  why: "An animal costs more in money and time than it first appears."
  do: "Add up a year of food, insurance, care and vet's bills."
past:
  why: "A new animal will not be the same as any you have known before."
  do: "Meet a few different ones, with no plan to bring any home."
