steadiness:
  why: "A qualification is earned by regular hours, and you can give it those."
  do: "Draft a weekly timetable, and try it for a fortnight."
warmth:
  why: "Love of the subject is the best reason to study it."
  do: "Read something from the first-year list, and see if you want more."
clarity:
  why: "Studying makes sense when you know what you want it to lead to."
  do: "Check where recent graduates of the course have ended up."
support:
  why: "Studying is more within reach with people and funding behind you."
  do: "Ask the admissions office about grants and student support."
openness:
  why: "Studying could open doors that you cannot see from here."
  do: "Go to an open day, and sit in on a lecture."
haste:
  why: "Years of study are too much to sign up for in a hurry."
  do: "Compare three courses before applying to any."
delay:
  why: "Study takes years to pay back, and a later intake might suit you better."
  do: "Look at what starting next year would change."
doubt:
  why: "You may not be sure yet that this is the subject for you."
  do: "Take one short module before committing to the whole."
silence:
  why: "A prospectus does not tell you everything about a course."
  do: "Ask two current students what they wish they had known."
others:
  why: "The wish for this qualification may be partly other people's."
  do: "Write down why you would want it if nobody were impressed."
strain:
  why: "Study is demanding, and would come on top of all you carry now."
  do: "Look at part-time routes before deciding."
ideal:
  why: "A qualification may not change as much as you are hoping."
  do: "Ask people in the work you want whether they needed it."
means:
  why: "The real price of studying includes the earnings you would give up."
  do: "Add up the fees and living costs for the whole course."
past:
  why: "Old feelings about school or missed chances may be steering this decision."
  do: "List what the course would do for your life as it is now."
