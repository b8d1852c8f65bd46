steadiness:
  why: "Results delivered steadily through the year are what earn a bonus."
  do: "Keep a short record of targets met, ready for the review."
warmth:
  why: "Being good to work with counts when bonuses are shared out."
  do: "Give colleagues credit for their part in any success."
clarity:
  why: "A bonus is safest when it is clear what was promised and what was achieved."
  do: "Set the results beside the terms of the scheme."
support:
  why: "A manager who knows the work well is the best friend a bonus has."
  do: "Send a brief summary of the year to whoever makes the case."
openness:
  why: "Work taken on beyond the usual job can tip a bonus the right way."
  do: "Mention one extra contribution that might otherwise be overlooked."
haste:
  why: "The risk with a bonus is counting on it before it is confirmed."
  do: "Hold off any spending until the amount is on a payslip."
delay:
  why: "Bonuses are often approved and paid later than anyone expects."
  do: "Ask payroll for the date, and budget as if it were a month later."
doubt:
  why: "Rumours and guesses about the bonus say little about what will be paid."
  do: "Read the written terms, and plan on basic pay alone."
silence:
  why: "The bonus is hard to count on while the rules for it are vague."
  do: "Ask how the amount is worked out, and who decides."
others:
  why: "The bonus depends on company results and on decisions made higher up."
  do: "Find out which part, if any, rests on individual performance."
strain:
  why: "Chasing a bonus can cost more in worry and long hours than it pays."
  do: "Set a sensible time to finish work this week."
ideal:
  why: "A bonus already pictured at its largest can only disappoint."
  do: "Make plans around the smallest likely sum, after tax."
means:
  why: "The bonus comes down to what is in the pot and what the small print says."
  do: "Check the qualifying dates and conditions in the contract."
past:
  why: "What happened in earlier years is an unreliable guide to this bonus."
  do: "Find out whether the scheme or its targets have changed."
