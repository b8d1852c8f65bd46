steadiness:
  why: "Moving abroad is a long string of small tasks, and patience gets them done."
  do: "List the visa steps in order, with a date for each."
warmth:
  why: "Real affection for a country is a strong reason to make a life there."
  do: "Spend time with people who live there, and practise the language."
clarity:
  why: "Knowing what you want from life abroad makes the move a sound idea."
  do: "Check your three main reasons against the facts on the ground."
support:
  why: "Moving abroad is realistic with people to help at both ends."
  do: "Talk to someone who has made the same move."
openness:
  why: "Living abroad would widen your world, and curiosity is the right equipment."
  do: "Arrange a month there, living as a resident would."
haste:
  why: "A move abroad is too big to make on a wave of feeling."
  do: "Try a long stay before giving up a home or a job."
delay:
  why: "Moving abroad involves permissions that can take many months."
  do: "Find out the real waiting times before setting a date."
doubt:
  why: "You may not know the country well enough yet to choose it."
  do: "Visit in its worst season, and see how you feel."
silence:
  why: "A move abroad touches people who may not have said what they think."
  do: "Have an honest talk with those closest to you."
others:
  why: "Whether you can live abroad depends on another country's rules."
  do: "Check on the official site which visa you would qualify for."
strain:
  why: "Starting again abroad is exhausting, and tiredness travels with you."
  do: "Take a proper break at home before deciding."
ideal:
  why: "A country is very different to live in than to dream about."
  do: "Ask someone who came back what they found hardest."
means:
  why: "Moving abroad turns on work, housing and health cover."
  do: "Cost the first six months, including a ticket home."
past:
  why: "Some of what you would like to leave behind may move abroad with you."
  do: "Sort your reasons into those a new country would fix and those it would not."
