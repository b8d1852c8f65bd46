steadiness:
  why: "Couples last by being there for each other in small ways, day after day."
  do: "Protect one shared habit, however busy the week becomes."
warmth:
  why: "Everyday kindness is what keeps two people together through the duller stretches."
  do: "Thank your partner for something that usually goes unmentioned."
clarity:
  why: "A relationship lasts when both people can be honest in it."
  do: "Tell each other one thing that works and one you would like to change."
support:
  why: "Having good people around you takes some of the load off the relationship."
  do: "Arrange to see friends who bring out the best in you both."
openness:
  why: "The couples who last are those who let each other change."
  do: "Ask your partner about something they have lately become interested in."
haste:
  why: "In a heated moment, one bad day can look like the end of a relationship."
  do: "Keep talk of the future out of any argument, and return to it calmly."
delay:
  why: "Things that a couple keeps putting off can slowly weigh on the relationship."
  do: "Pick one postponed conversation or plan, and suggest a day for it."
doubt:
  why: "Wondering whether you will last can make ordinary ups and downs look like warnings."
  do: "Keep a note of good days as well as bad for a month."
silence:
  why: "Whether a couple lasts depends a good deal on the things they find hard to talk about."
  do: "If it feels safe, mention one small worry while it is still small."
others:
  why: "Staying together takes two people's choice, and you can only make your own."
  do: "Think about what you need from the relationship, apart from anyone's opinion."
strain:
  why: "Stress and tiredness can make a sound relationship feel shaky."
  do: "Keep one evening free this week, and spend it doing something restful together."
ideal:
  why: "Expecting a lasting relationship to feel happy all the time makes each dip frightening."
  do: "Ask a long-established couple how they got on in their harder years."
means:
  why: "Money, chores and lack of time put more pressure on couples than they realise."
  do: "Sit down together over one practical problem, and share out the work."
past:
  why: "Any old hurt that never quite healed can go on troubling a relationship."
  do: "If something from the past still bothers you, find a calm moment to talk it through."
