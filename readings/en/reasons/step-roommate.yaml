steadiness:
  why: "Sharing a home works well for people with steady habits."
  do: "Agree a simple rota and a day for bills before anyone moves in."
warmth:
  why: "A housemate could make home a friendlier place to come back to."
  do: "Have a meal together first, and see whether talk comes easily."
clarity:
  why: "You know how you like to live, which makes choosing a housemate easier."
  do: "Put your three firmest house rules in the first conversation."
support:
  why: "Sharing would give you someone to split the bills and the chores with."
  do: "Ask people you trust whether they can recommend anyone."
openness:
  why: "You are adaptable enough to enjoy having someone else about the place."
  do: "Suggest a three-month trial, with an easy way out for both."
haste:
  why: "A housemate chosen in a hurry has to be lived with every day."
  do: "Meet twice and take up a reference before agreeing to anything."
delay:
  why: "The right person to share with may take a while to turn up."
  do: "Work out how many months you could manage as you are."
doubt:
  why: "You may not be sure yet that you want to share your space."
  do: "Have a friend to stay for a week, and see how you like it."
silence:
  why: "House shares go wrong over things that nobody discussed at the start."
  do: "Talk through guests, noise and cleaning before you decide."
others:
  why: "Sharing a home brings in other people's habits, visitors and rules."
  do: "Check what your lease or lender allows before you promise anything."
strain:
  why: "A housemate would leave you less quiet at a time when you may need it."
  do: "Think where in the home you could still be alone."
ideal:
  why: "No housemate will be as tidy or as quiet as the one you imagine."
  do: "Sort the habits you could live with from those you could not."
means:
  why: "Sharing may save less than it seems, once every bill is counted."
  do: "Add up the real monthly saving, and put the split in writing."
past:
  why: "Any earlier house share may be colouring your view of this one."
  do: "Recall what worked and what grated, and turn those into questions to ask."
