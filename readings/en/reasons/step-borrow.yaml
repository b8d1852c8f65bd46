steadiness:
  why: "Borrowing can be sound when the repayments fit easily into every month."
  do: "Set the payment aside for two months as a test."
warmth:
  why: "Borrowing is easier to justify for something that really improves life at home."
  do: "Go over the repayments with anyone who would share them."
clarity:
  why: "Knowing exactly how much you need is the safest basis for borrowing."
  do: "Compare the total repayable from three regulated lenders."
support:
  why: "Borrowing is safer with independent advice behind you."
  do: "Show the terms to a free money adviser before signing."
openness:
  why: "There may be more than one affordable way to borrow this."
  do: "Ask a credit union, and check whether a smaller sum would do."
haste:
  why: "Money that is quick to borrow is usually the dearest to repay."
  do: "Sign nothing today, and read the total cost tomorrow."
delay:
  why: "Waiting a while could mean borrowing less, and on better terms."
  do: "Work out how much you could save in three months."
doubt:
  why: "A loan is a fixed promise, and your future income may be less certain."
  do: "Try the repayment against your worst recent month."
silence:
  why: "The costly parts of a loan are the ones least talked about."
  do: "Ask about fees, rate changes and missed payments first."
others:
  why: "Whoever offers you a loan has interests of their own."
  do: "Get advice from someone who earns nothing from your answer."
strain:
  why: "Money worry can make borrowing feel like the only way to breathe."
  do: "Speak to a free debt advice service before applying."
ideal:
  why: "The plan for repaying may depend on everything going right."
  do: "Check how you would manage three months on less income."
means:
  why: "The repayments may leave too little for everyday life."
  do: "Write out a full monthly budget with the loan included."
past:
  why: "New borrowing sits on top of whatever commitments came before."
  do: "List anything you already owe, and check your credit report."
