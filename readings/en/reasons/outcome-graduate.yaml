steadiness:
  why: "Graduating is a matter of finishing one piece of work after another."
  do: "List what remains, and give each item a week on the calendar."
warmth:
  why: "Caring about the subject and the people is what keeps a student going to graduation."
  do: "Plan a small celebration for the next piece handed in."
clarity:
  why: "Knowing what the qualification is for makes it much easier to finish."
  do: "Confirm exactly which credits are still needed, and aim at those."
support:
  why: "Few people graduate without help, and there is help to be had."
  do: "Arrange a regular study session or a check-in with a tutor."
openness:
  why: "There is more than one route to graduation, and flexibility keeps them open."
  do: "Ask which options or summer modules would make finishing easier."
haste:
  why: "Trying to finish everything at once is what puts graduation at risk."
  do: "Put the remaining work in order, and take one piece at a time."
delay:
  why: "The road to graduation can be lengthened by timetables and slow marking."
  do: "Check when each required course or assessment is next offered."
doubt:
  why: "Wondering whether the course is worth finishing drains the energy needed to finish it."
  do: "Talk any misgivings through with an adviser, and plan just this term."
silence:
  why: "Graduation can be held up by a requirement that nobody thought to mention."
  do: "Ask the department for a written statement of what is outstanding."
others:
  why: "Graduating depends on examiners and regulations as well as on effort."
  do: "Read the rules on resits and extensions before they are needed."
strain:
  why: "The long run up to graduation is tiring, and tiredness makes it look longer."
  do: "Build one proper day off into every week."
ideal:
  why: "Wanting to graduate with perfect results can make each assignment harder to hand in."
  do: "Decide what good enough looks like for the next piece."
means:
  why: "Fees, paid work and forms can get in the way of graduating as much as exams."
  do: "Ask student services about any practical help that is available."
past:
  why: "An earlier setback can make graduation seem further away than it is."
  do: "Count up what has already been passed before looking at the rest."
