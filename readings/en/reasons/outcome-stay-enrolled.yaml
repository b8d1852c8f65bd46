steadiness:
  why: "Turning up and handing work in is the best protection for a student's place."
  do: "Aim for full attendance over the next fortnight, and keep a record."
warmth:
  why: "Most teachers would much rather keep a student than lose one."
  do: "Approach the friendliest member of staff, and show a wish to do well."
clarity:
  why: "An honest account and a realistic plan do most to keep a place safe."
  do: "Set out on one page how things stand and what comes next."
support:
  why: "There are people whose job is to help students keep their places."
  do: "Book a talk with a tutor or student adviser this week."
openness:
  why: "There are usually more ways of staying on a course than anyone first realises."
  do: "Ask about resits, extensions or a lighter load."
haste:
  why: "Fear of being expelled can prompt hasty words that help nobody."
  do: "Draft any reply to the school, and reread it the next day."
delay:
  why: "Decisions about a student's place move slowly, and the wait feeds the worry."
  do: "Ask when an answer is due, and keep the coursework going."
doubt:
  why: "Without the facts, it is easy to imagine that the place is already lost."
  do: "Read what the rules really say about warnings and appeals."
silence:
  why: "A school cannot allow for difficulties that it has not been told about."
  do: "Let a tutor know in writing about anything that has affected the studies."
others:
  why: "The place depends on rules and on people who have to apply them."
  do: "Find out who decides, and whether an adviser can attend any meeting."
strain:
  why: "Worry about losing the place makes it harder to do the work that keeps it."
  do: "Pick one manageable task for today, and tell someone about the pressure."
ideal:
  why: "Feeling that everything hangs on this place makes it hard to think straight."
  do: "Ask an adviser to lay out all the options, including the fallback ones."
means:
  why: "A student's place can hang on plain things such as fees, forms and attendance."
  do: "Get a list of anything outstanding from the office."
past:
  why: "Any earlier trouble can loom larger in the mind than it does on the record."
  do: "Ask what is actually on file, and gather evidence of progress."
