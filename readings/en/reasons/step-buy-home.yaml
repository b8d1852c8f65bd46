steadiness:
  why: "Buying suits someone who is ready to stay and look after a place."
  do: "Check that the payments would be comfortable for five years."
warmth:
  why: "Feeling at home in a place is a real reason to buy it."
  do: "Go back for a second viewing, and meet a neighbour."
clarity:
  why: "Knowing what you need and can afford puts you in a good position to buy."
  do: "Fix your top price, and get a full survey."
support:
  why: "Buying a home is safer with good advisers around you."
  do: "Have an independent solicitor and surveyor look before you commit."
openness:
  why: "Buying would give you a place to shape as you like."
  do: "Check what alterations would be allowed, and what they would cost."
haste:
  why: "The fear of missing out is a poor reason to buy a home."
  do: "View again at a different hour before offering."
delay:
  why: "Buying is a slow process, and waiting may strengthen your hand."
  do: "Work out what six more months of saving would change."
doubt:
  why: "A home is too big a purchase to make with doubts unanswered."
  do: "Write down each worry, and put them to a surveyor."
silence:
  why: "There may be things about the property that nobody has volunteered."
  do: "Ask in writing about repairs, charges and disputes."
others:
  why: "Agents, sellers and relatives all have their own reasons for urging you to buy."
  do: "Get a view from someone who gains nothing either way."
strain:
  why: "House-hunting fatigue can make buying anything seem like a relief."
  do: "Take a weekend off from property before deciding."
ideal:
  why: "Falling for a home makes its faults hard to see."
  do: "Take your most sceptical friend to look at it."
means:
  why: "The price is only the beginning of what buying a home costs."
  do: "Test the budget against higher interest and one big repair."
past:
  why: "An old belief that you ought to own may be driving this purchase."
  do: "Compare buying with renting, using today's figures."
