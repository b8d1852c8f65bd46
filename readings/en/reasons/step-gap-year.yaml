steadiness:
  why: "A year out can be well spent if it has some structure."
  do: "Divide it into three parts, with an aim for each."
warmth:
  why: "A year out would give you time for people and things you care about."
  do: "Build the plan around the one you would most regret missing."
clarity:
  why: "Knowing what the year out is for makes it worth taking."
  do: "Write down what you want to have done by its end."
support:
  why: "A year out works best with a base to come back to."
  do: "Get any place or post held for you in writing."
openness:
  why: "A year out could show you possibilities that you have not met yet."
  do: "Arrange the first three months, and leave the rest open."
haste:
  why: "A year out decided in a rush can drift by with little in it."
  do: "Draft a month-by-month plan before telling anyone."
delay:
  why: "A year out puts everything after it back by a year too."
  do: "Consider whether the same break would fit better later."
doubt:
  why: "A year out may only postpone a decision that you are unsure about."
  do: "Name the question you hope it would answer, and how."
silence:
  why: "It is risky to assume that your place will wait while you take a year out."
  do: "Ask about the rules for deferring and returning."
others:
  why: "Other people's plans and opinions may be shaping this year out."
  do: "Describe the year you would choose if nobody else were watching."
strain:
  why: "You may need a rest more than a whole year away."
  do: "Try a few weeks of real holiday before deciding."
ideal:
  why: "A year out has dull months as well as the ones in the photographs."
  do: "Ask someone who took one how the time really went."
means:
  why: "A year out has to be paid for, all twelve months of it."
  do: "Set the likely costs against what you could earn."
past:
  why: "Wanting to get away from a hard year is only half a plan for the next."
  do: "List what you would be going towards."
