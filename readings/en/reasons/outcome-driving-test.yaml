steadiness:
  why: "What carries a driving test is practice, repeated until the checks come by themselves."
  do: "Fit in a few short sessions on whatever does not yet feel automatic."
warmth:
  why: "Consideration for other road users is much of what a driving test looks for."
  do: "Practise spotting early who might need room or time."
clarity:
  why: "The driving test rewards good judgement more than polish."
  do: "On the next practice, say aloud each hazard and what to do about it."
support:
  why: "A good instructor's advice is the best help there is for the driving test."
  do: "Ask for a mock test, with honest marking."
openness:
  why: "Being able to adapt to whatever the road brings is what passes a driving test."
  do: "Practise on some unfamiliar roads and questions before the day."
haste:
  why: "What could cost the driving test is hurry, and deciding before looking properly."
  do: "In the next practice, take one more look before every decision."
delay:
  why: "Driving takes time to become second nature, and test dates do not always match that."
  do: "Keep up a little practice every week, however long the wait."
doubt:
  why: "Second-guessing a sound decision can cost as much in a driving test as a wrong one."
  do: "Go over the rules on right of way until they feel certain."
silence:
  why: "A point that was never quite understood tends to turn up in the driving test."
  do: "Ask the instructor to explain the most confusing thing once more."
others:
  why: "The driving test depends partly on what comes up on the day, which nobody chooses."
  do: "Practise the awkward situations, busy roundabouts included, as well as the easy ones."
strain:
  why: "Nerves are the likeliest thing to get between good driving and a pass."
  do: "Keep the evening before free, and allow time to arrive calmly."
ideal:
  why: "Trying for a faultless driving test makes one small slip feel like failure."
  do: "Practise carrying on calmly after a mistake, since a few are allowed."
means:
  why: "A driving test can come down to practical things, such as enough hours of practice."
  do: "Check the booking and documents, and fit in an extra session if possible."
past:
  why: "The memory of an earlier mistake can be a distraction in a driving test."
  do: "Repeat the troublesome part somewhere quiet until it feels dull."
