steadiness:
  why: "A resit rewards regular practice, and you would not be starting from nothing."
  do: "Plan short daily sessions from now to the date."
warmth:
  why: "Giving yourself another chance at the exam is a fair and kind thing to do."
  do: "Start with a topic you like, to get your confidence back."
clarity:
  why: "Having sat it once, you know what the exam really asks."
  do: "Work first on the two areas that cost the most marks."
support:
  why: "A second attempt goes better with someone to coach you."
  do: "Ask a teacher to go through the first attempt with you."
openness:
  why: "A resit is a chance to prepare in a different way."
  do: "Try one method you did not use before, such as timed mocks."
haste:
  why: "Resitting straight away risks getting the same result."
  do: "Pass a practice test before booking the date."
delay:
  why: "The next sitting may be some way off, and other plans would have to wait."
  do: "Look up the dates, and see what they would hold up."
doubt:
  why: "It is not yet clear how much a resit would improve the result."
  do: "Try a mock under real conditions, and compare."
silence:
  why: "A resit is hard to prepare for without knowing where the marks went."
  do: "Ask for detailed feedback before deciding."
others:
  why: "Whether a resit helps depends on rules that others set."
  do: "Check whether the mark is capped, and which result would count."
strain:
  why: "You may still be too tired from the first attempt to face another."
  do: "Take a full week away from the subject first."
ideal:
  why: "The result you have may already be enough for what you want."
  do: "Find out what the next step really requires."
means:
  why: "A resit takes fees and hours that other things may need."
  do: "Check the cost, and where the practice would fit."
past:
  why: "The sting of the last result can make a resit hard to judge."
  do: "List what went right that day before looking at the rest."
