steadiness:
  why: "You have the patience to wait for this answer, and waiting costs little."
  do: "Mark a day to review things, and carry on as usual until then."
warmth:
  why: "Giving people time to answer is a courtesy that tends to be remembered."
  do: "Have a friendly reply ready for whenever the news comes."
clarity:
  why: "You know what this answer is worth to you, so you can wait with a purpose."
  do: "Decide now on the last date that would still be useful."
support:
  why: "Waiting for news is easier with people to keep you company."
  do: "Arrange something sociable for the day when you expect to hear."
openness:
  why: "You can wait for this news and still keep other possibilities open."
  do: "Use the time to look into one alternative."
haste:
  why: "Waiting will do little good if impatience ends it at the worst moment."
  do: "Choose calmly how long you will allow, and what you will do then."
delay:
  why: "The news could take longer than you can afford to stand still."
  do: "Get on with whatever does not depend on the answer."
doubt:
  why: "Waiting with no end in view leaves too much room for guessing."
  do: "Check whether a date was ever given, and set your own if not."
silence:
  why: "You could be waiting for news that nobody knows you expect."
  do: "Look back at what was agreed about who would be in touch."
others:
  why: "Waiting leaves your plans in the hands of people with other priorities."
  do: "Line up a second option that is yours to decide."
strain:
  why: "Waiting for this news may be taking more out of you than it is worth."
  do: "Look for messages twice a day at most, and rest in between."
ideal:
  why: "Holding out for one perfect answer can cost you some good ones."
  do: "Give your next best choice a fair look this week."
means:
  why: "Waiting has a price, in time and perhaps in money."
  do: "Work out what another fortnight without an answer would cost you."
past:
  why: "How things went last time is a poor guide to whether this wait is worthwhile."
  do: "Judge by what you have been told on this occasion."
