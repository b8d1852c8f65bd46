steadiness:
  why: "Debt is cleared by ordinary payments, made month after month."
  do: "Set up an affordable automatic payment for just after payday."
warmth:
  why: "A debt is easier to keep paying off without self-reproach."
  do: "Mark each milestone with a small treat that costs nothing."
clarity:
  why: "Knowing exactly what is owed is the beginning of being free of debt."
  do: "List every balance with its interest rate and minimum payment."
support:
  why: "There is good, free help for getting out of debt."
  do: "Book a conversation with a non-profit debt adviser."
openness:
  why: "There may be more ways to shrink this debt than have been tried."
  do: "Ask each lender whether a lower rate or different plan is available."
haste:
  why: "Trying to clear debt too fast can leave nothing for emergencies, and lead to more."
  do: "Choose a monthly amount that would survive a bad month."
delay:
  why: "Debt shrinks slowly at first, while interest takes so much of each payment."
  do: "Record the balance once a month, so that progress shows."
doubt:
  why: "Not knowing which debt to tackle first can stall the whole effort."
  do: "Ask a free adviser to help put the payments in order."
silence:
  why: "Debt gets heavier when it is kept quiet, and lenders cannot help unless told."
  do: "Tell one trusted person or adviser the real figure."
others:
  why: "Lenders' terms and other people's needs both affect how fast the debt can fall."
  do: "Check what rights and protections apply before agreeing to any new plan."
strain:
  why: "Living with debt is tiring, and worry makes the figures harder to face."
  do: "Open just one statement today, with someone there if that helps."
ideal:
  why: "A repayment plan with no room for slips is hard to keep to."
  do: "Allow a little in the budget for pleasures and surprises."
means:
  why: "Clearing the debt depends on the gap between what comes in and what must go out."
  do: "Go through last month's spending, and check for any unclaimed help."
past:
  why: "Regret over how the debt arose uses energy that paying it off needs."
  do: "Start from today's balance, and plan only the next payment."
