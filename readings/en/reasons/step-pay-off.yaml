steadiness:
  why: "Every regular payment makes the debt smaller and the next one easier."
  do: "Fix an extra monthly amount that you can keep up."
warmth:
  why: "Paying it off would be a kindness to your future self."
  do: "Plan a small, cheap celebration for the last payment."
clarity:
  why: "Knowing exactly what the debt costs is a good reason to clear it."
  do: "Ask for a settlement figure, and start with the highest interest."
support:
  why: "There is good, free help for anyone planning to clear a debt."
  do: "Check your plan with a free debt adviser."
openness:
  why: "Clearing the debt would free your money for other things."
  do: "See whether you can overpay a little without a fee."
haste:
  why: "Paying it all off at once could leave you with nothing for emergencies."
  do: "Keep up the usual payments while you set a cushion aside."
delay:
  why: "It may be cheaper to pay this off at a later date."
  do: "Find out when any early repayment charge ends."
doubt:
  why: "It is not yet clear that paying this off is the best use of the money."
  do: "Compare its interest rate with your other debts and savings."
silence:
  why: "The lender may have terms for paying early that you have not been told."
  do: "Ask for them in writing before sending anything extra."
others:
  why: "Other bills may have a stronger claim on the money than this debt."
  do: "Make sure that housing, tax and energy are paid first."
strain:
  why: "The wish to be rid of a debt can push you to pay more than is comfortable."
  do: "Go through the figures calmly with a free adviser."
ideal:
  why: "Being free of debt by one fixed date may ask too much of you."
  do: "Work out a slower schedule, and compare the cost."
means:
  why: "Paying it off has to leave you enough to live on."
  do: "List the next three months' expenses before choosing a sum."
past:
  why: "A debt can come back if whatever caused it has not changed."
  do: "Look at how the balance built up before planning extra payments."
