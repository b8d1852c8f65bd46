steadiness:
  why: "A course gives you the regular practice that makes things stick."
  do: "Block out the lesson and homework times before it starts."
warmth:
  why: "Enjoying the subject, and the company, is reason enough to take the course."
  do: "Choose the teacher whose manner you like best."
clarity:
  why: "The course is worth taking when you know what you want from it."
  do: "Tell the tutor your goal at the first session."
support:
  why: "A teacher and classmates will take you further than you would get alone."
  do: "Find someone in the group to compare notes with."
openness:
  why: "A course is an easy way to find out where an interest leads."
  do: "Book the introductory session, and see how you like it."
haste:
  why: "Courses are easy to buy on impulse and hard to finish."
  do: "Ignore any countdown offer, and decide next week."
delay:
  why: "The course might fit your life better next time it runs."
  do: "Ask for the later start dates."
doubt:
  why: "It is not clear yet that this course is at the right level for you."
  do: "Try a sample lesson before paying."
silence:
  why: "The course description may leave out things you need to know."
  do: "Ask about homework, feedback and refunds first."
others:
  why: "A course that suited someone else may not suit you."
  do: "Look for independent reviews from people with your aims."
strain:
  why: "It is hard to learn much on a course when you arrive tired."
  do: "Look for a shorter or self-paced version."
ideal:
  why: "One course is unlikely to deliver everything its advert suggests."
  do: "Ask a former student what they could do by the end."
means:
  why: "The course will cost hours as well as fees."
  do: "Count both, and see what the library offers free."
past:
  why: "An earlier experience of lessons may be colouring your view of this course."
  do: "Note what helped you learn before, and check that this offers it."
