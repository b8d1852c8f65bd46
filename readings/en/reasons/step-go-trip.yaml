steadiness:
  why: "With sensible preparation, this trip is well within your reach."
  do: "Sort out the documents, insurance and first night's bed."
warmth:
  why: "The trip promises good company and things to remember fondly."
  do: "Plan it around the person or place you most want to see."
clarity:
  why: "Knowing why you want to go makes the trip worth taking."
  do: "Choose your main aim, and check the official travel advice."
support:
  why: "The trip is easier with people to advise you and keep in touch."
  do: "Leave a copy of your plans with someone at home."
openness:
  why: "The trip would show you something new, which is reason enough to go."
  do: "Fix the first few days, and leave room to wander."
haste:
  why: "A trip decided overnight tends to leave something important out."
  do: "Take a week to check entry rules and prices."
delay:
  why: "The same trip might be better in another season."
  do: "Compare the weather and the fares for a later month."
doubt:
  why: "You may not be sure yet that this is the trip you want."
  do: "Try a weekend version closer to home."
silence:
  why: "A trip can go wrong over expectations that were never discussed."
  do: "Talk through the budget and pace with anyone involved."
others:
  why: "This trip may be more someone else's idea than yours."
  do: "Write down where you would go if you alone were choosing."
strain:
  why: "Travel can be more tiring than restful when you set off worn out."
  do: "Consider a slower plan with fewer stops."
ideal:
  why: "No trip can be everything that you have imagined."
  do: "Read an honest account from someone who went recently."
means:
  why: "The trip has to be paid for, and so does the month after it."
  do: "Price the whole thing, with something over for emergencies."
past:
  why: "A trip made to escape or relive something may not do what you hope."
  do: "Name one thing you would be going for in its own right."
