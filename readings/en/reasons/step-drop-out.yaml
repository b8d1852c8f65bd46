steadiness:
  why: "Leaving a course can be a sound step when there is a plan for afterwards."
  do: "Map out the next six months, and check which credits you would keep."
warmth:
  why: "It is fair to put your own wellbeing first in deciding about this course."
  do: "Talk it over with someone who cares more about you than your marks."
clarity:
  why: "Recognising that a course is wrong for you is useful knowledge."
  do: "Write down your reasons, and go through them with an adviser."
support:
  why: "Leaving the course is more manageable with people to help you onward."
  do: "Ask student services what leaving would mean, and how you could return."
openness:
  why: "There are good routes in life that do not run through this course."
  do: "Look into two of them properly before you withdraw."
haste:
  why: "Leaving a course is quick to do and slow to reverse."
  do: "Find the last date for withdrawing, and sign nothing before you must."
delay:
  why: "Staying to the end of term might leave you with more to show."
  do: "Ask what qualification you could take away at each stage."
doubt:
  why: "It may not be clear yet whether the trouble is the course or the circumstances."
  do: "Note for two weeks which parts are hardest to face."
silence:
  why: "Your tutors may have options to offer, if they hear that you are thinking of leaving."
  do: "Tell one of them how things really are."
others:
  why: "Other people's views on leaving the course can make your own hard to hear."
  do: "See an adviser who has no stake in your answer."
strain:
  why: "Exhaustion can make leaving look like the only way to get a rest."
  do: "Ask about a pause or an extension, and speak to the wellbeing service."
ideal:
  why: "Falling short of your own standards does not mean that the course is beyond you."
  do: "Find out what a simple pass would require."
means:
  why: "Leaving a course can affect fees, loans and housing."
  do: "Ask exactly what you would owe before deciding."
past:
  why: "One bad stretch may be colouring your view of the whole course."
  do: "Look at what next term actually contains."
