steadiness:
  why: "Calm, regular reminders are what usually get money paid back."
  do: "Keep a note of the sum, and follow up on each agreed date."
warmth:
  why: "Staying on good terms makes it easier for someone to pay you back."
  do: "Ask in a friendly way, assuming that they mean to settle up."
clarity:
  why: "Money comes back soonest when the sum and the date are both clear."
  do: "Send a short message stating what is owed and when you need it."
support:
  why: "You need not work out alone how to get this money back."
  do: "Gather any messages about the loan, and ask someone sensible for advice."
openness:
  why: "Being flexible about how you are repaid makes repayment more likely."
  do: "Offer to take the sum in a few regular instalments."
haste:
  why: "An angry demand can make the money slower to come back."
  do: "Write your reminder today, and soften it tomorrow before sending."
delay:
  why: "Repayment is easily put off when nothing makes it urgent."
  do: "Suggest a definite date, even for just a first part."
doubt:
  why: "Vague assurances leave you guessing whether the money is coming back."
  do: "Leave the sum out of your budget until it arrives."
silence:
  why: "Awkwardness about mentioning money can leave a debt unpaid for a long time."
  do: "Bring the matter up plainly, naming the amount."
others:
  why: "Getting your money back depends on someone else's priorities, and you may not be first."
  do: "Ask for a written plan, and lend nothing further meanwhile."
strain:
  why: "Being owed money is wearing, and the worry can cost more than the sum."
  do: "Give the matter one set time a week, and rest from it otherwise."
ideal:
  why: "Holding out for the whole sum at once may mean waiting longer for any."
  do: "Decide what first payment you would accept as a start."
means:
  why: "The money may simply not be there to repay you all at once."
  do: "Ask what could really be managed each month, and note the answer."
past:
  why: "The history between you can make a simple debt hard to discuss."
  do: "Keep the conversation to this one sum and its date."
