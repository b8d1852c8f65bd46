steadiness:
  why: "A reliable car, well looked after, would earn its keep for years."
  do: "Check the service history from beginning to end."
warmth:
  why: "A car would bring the people and places you like within easier reach."
  do: "Take a regular passenger along on the test drive."
clarity:
  why: "Knowing what you need a car for makes it easier to buy the right one."
  do: "Set your total budget before talking to any seller."
support:
  why: "Buying a car is safer with someone knowledgeable beside you."
  do: "Have an independent mechanic look it over."
openness:
  why: "A car would give you freedom to go where you please."
  do: "Test drive two different models before choosing."
haste:
  why: "Cars are sold on urgency, and there is always another one."
  do: "Leave without signing, and think for two days."
delay:
  why: "A better deal on a car may come with a little waiting."
  do: "Watch the prices for that model for a month."
doubt:
  why: "You may not be sure yet that this is the car you need."
  do: "Hire a similar one for a weekend."
silence:
  why: "There may be things about the car that the advert leaves out."
  do: "Run a history check, and ask what the warranty excludes."
others:
  why: "The seller's interests in this car are not the same as yours."
  do: "Get an independent valuation before discussing the price."
strain:
  why: "Being fed up with looking makes any car seem good enough."
  do: "Take a week off from the adverts."
ideal:
  why: "The car you fancy may be more than your journeys need."
  do: "Compare it with the plainest model that would do."
means:
  why: "A car goes on costing money long after it is bought."
  do: "Add a year of insurance, fuel, tax and repairs to the price."
past:
  why: "Your last car may be having too much say in the choice of this one."
  do: "List the journeys you actually make now."
