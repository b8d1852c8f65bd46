steadiness:
  why: "What passes an exam is ordinary practice, done often enough to hold under pressure."
  do: "Keep any remaining revision short, regular and based on real questions."
warmth:
  why: "Encouragement does more for an exam result than criticism ever does."
  do: "Plan a treat for afterwards, to reward the effort whatever the mark."
clarity:
  why: "Knowing which topics matter most is half of passing the exam."
  do: "Sort the syllabus into secure and shaky, and start with the shaky."
support:
  why: "A teacher or a study partner can make the difference to this exam."
  do: "Arrange half an hour of being quizzed by somebody patient."
openness:
  why: "Being ready to tackle an unexpected question is what earns a pass."
  do: "Try a few problems of an unfamiliar kind, just for practice."
haste:
  why: "What could cost the exam is rushing, and answering a question that was not asked."
  do: "Practise reading each question twice before starting the answer."
delay:
  why: "With an exam, both the learning and the result take longer than anyone wants."
  do: "Put the dates on a calendar, with one small task for each day."
doubt:
  why: "Self-doubt can make an exam feel much harder than it really is."
  do: "Use one marked practice paper as the guide, in place of guesswork."
silence:
  why: "The danger in an exam is the topic that was never understood or asked about."
  do: "Take the most confusing point to someone who can explain it."
others:
  why: "Other people set the questions and do the marking, so not everything is in a student's hands."
  do: "Look at what they have asked before, and ignore classmates' predictions."
strain:
  why: "Nerves and tiredness can hide what is known perfectly well outside the exam room."
  do: "Put a full night's sleep ahead of another hour of worry or revision."
ideal:
  why: "With so much riding on the exam, every small gap in knowledge looks serious."
  do: "Check the actual pass mark, and what the options are for resitting."
means:
  why: "Passing may come down to finding enough undisturbed time for the exam."
  do: "Confirm the arrangements, and set aside a daily hour with no phone."
past:
  why: "The memory of an earlier bad result can follow a student into the exam."
  do: "Look at one thing that was hard before and is easy now."
