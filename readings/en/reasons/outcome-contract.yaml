steadiness:
  why: "Dependable work is what makes renewing a contract the easy decision."
  do: "Put together a short record of what has been delivered."
warmth:
  why: "People like to renew a contract with someone they get on with."
  do: "Say that the work has been enjoyable, and that more would be welcome."
clarity:
  why: "A renewal is likeliest when it is plain what the contract gives both sides."
  do: "Decide which terms matter most before the conversation comes."
support:
  why: "Someone who relies on the work can make the best case for renewal."
  do: "Ask that person to put in a word before decisions are made."
openness:
  why: "Flexibility about the terms gives the contract more ways to continue."
  do: "Suggest one useful thing that the next period could include."
haste:
  why: "Pressing for an instant answer on the contract may bring a more cautious one."
  do: "Ask for a date to discuss renewal, and read any offer overnight."
delay:
  why: "Contract renewals are often left until the very last moment."
  do: "Raise the end date early, and agree when to expect an answer."
doubt:
  why: "Hints about renewal are too vague to plan a life around."
  do: "Treat the matter as open until there is something in writing."
silence:
  why: "A contract can run out simply because nobody raised the matter of renewing it."
  do: "Send a short note asking what is planned after the end date."
others:
  why: "The renewal rests on plans being made elsewhere, whatever the quality of the work."
  do: "Find out who signs, and sound out one alternative meanwhile."
strain:
  why: "Not knowing whether the contract will continue is wearing in itself."
  do: "Give contingency plans one hour a week, and leave them there."
ideal:
  why: "Counting on exactly the same contract again may hide other acceptable offers."
  do: "Work out which changes would be tolerable and which would not."
means:
  why: "Renewal is likely to come down to budgets and paperwork."
  do: "Check the notice terms, and ask when the funding is decided."
past:
  why: "The way things went last time may not be how this renewal goes."
  do: "Ask what has changed since the contract was first agreed."
