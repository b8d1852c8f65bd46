steadiness:
  why: "A home is bought mostly by saving a little, month after month."
  do: "Set up a standing order to a deposit account for the day after payday."
warmth:
  why: "Wanting somewhere to make people welcome is what keeps the plan to buy alive."
  do: "Talk over the home you hope for with someone who would love to visit."
clarity:
  why: "Buying comes closer once it is clear what is needed and what it costs."
  do: "Choose one area and one size of home, and work out the deposit."
support:
  why: "Few people buy a home unaided, and good advice can shorten the road."
  do: "Ask someone who bought recently how they managed each stage."
openness:
  why: "The way to a home may lie through an area or a scheme not yet considered."
  do: "Look at prices a few stops beyond your first choice."
haste:
  why: "The risk in buying is stretching too far just to have a place sooner."
  do: "Try living on what would be left after the monthly payment."
delay:
  why: "What stands in the way of buying is simply how long a deposit takes to build."
  do: "Break the sum into quarters, and put a date on the first."
doubt:
  why: "It is hard to plan for a home while guessing what prices will do."
  do: "Base your sums on today's figures, and review them twice a year."
silence:
  why: "Buying stays vague until someone has been asked plainly what is affordable."
  do: "Book a free first conversation with an independent mortgage adviser."
others:
  why: "Much about buying is set by lenders and the market, however careful the buyer."
  do: "Check the credit report early, and have any mistakes corrected."
strain:
  why: "Paying for today while saving for a home is a heavy load to carry."
  do: "Leave a little in the budget for pleasure, so that the plan can last."
ideal:
  why: "The picture of a perfect home can hide a good one that is within reach."
  do: "Sort the wish list into three essentials and everything else."
means:
  why: "What stands between wanting a home and owning one is mostly arithmetic."
  do: "Add up the deposit, taxes and fees to find the real target."
past:
  why: "Old ideas of what a home should cost can make today's market discouraging."
  do: "Start a fresh calculation from this year's income and this year's prices."
