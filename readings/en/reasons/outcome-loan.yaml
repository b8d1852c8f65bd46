steadiness:
  why: "A history of paying on time is the best argument for this loan."
  do: "Keep every current bill up to date while the lender decides."
warmth:
  why: "A good standing with the lender can only help the loan along."
  do: "Speak to a person there, and ask courteously what they need."
clarity:
  why: "Knowing exactly how much is needed, and why, makes a loan easier to approve."
  do: "Check the total repayable against a realistic monthly budget."
support:
  why: "Sound advice improves the chance of a loan on fair terms."
  do: "Talk to a free, independent money adviser before signing anything."
openness:
  why: "Lenders differ, so there is more than one way to get this loan."
  do: "Compare options with eligibility checks that leave no mark on the credit file."
haste:
  why: "Several hurried applications can make a loan harder to get."
  do: "Read the full terms of one before trying any other."
delay:
  why: "A loan can take longer to approve and pay out than the advertising suggests."
  do: "Ask for the real timetable, and promise the money to nobody yet."
doubt:
  why: "It is hard to know the chances of a loan without seeing what the lender sees."
  do: "Get a free copy of the credit report, and read it through."
silence:
  why: "Lenders seldom volunteer what is holding a loan back."
  do: "Ask what they require, and the reason for any refusal."
others:
  why: "The loan is decided by the lender's rules, which are no judgement of a person."
  do: "Check the eligibility criteria, and steer clear of anyone promising guaranteed approval."
strain:
  why: "Needing a loan is stressful, and stress makes poor terms look acceptable."
  do: "Go through any offer with someone calm before agreeing."
ideal:
  why: "Resting the whole plan on this loan leaves no room for a smaller offer."
  do: "Work out what could be done with less, or without borrowing."
means:
  why: "The loan depends on how much is left each month after the bills."
  do: "Set out income and outgoings honestly on a single page."
past:
  why: "Any old missed payment can still count with a lender."
  do: "Look for mistakes or outdated entries on the credit file."
