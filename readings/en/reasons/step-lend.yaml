steadiness:
  why: "Lending can work when repayment is regular and agreed in advance."
  do: "Settle on dates and amounts before any money moves."
warmth:
  why: "Wanting to help is a good reason to lend what you can spare."
  do: "Offer only a sum that you could lose without bitterness."
clarity:
  why: "Lending is safest when both of you know exactly where you stand."
  do: "Put the amount and the repayment date in writing."
support:
  why: "You can lend more comfortably if your own footing is secure."
  do: "Check that your emergency savings would stay untouched."
openness:
  why: "A loan could help, and there is more than one way to arrange it."
  do: "Consider a smaller amount, or paying one bill directly."
haste:
  why: "An urgent request is the hardest kind of loan to judge."
  do: "Take a day, and confirm the request in person or by phone."
delay:
  why: "Money that is lent often comes back later than promised."
  do: "Work out how you would manage a year without it."
doubt:
  why: "Any unease about lending is worth hearing before the money goes."
  do: "Ask what it is for, and how it would be repaid."
silence:
  why: "Loans go wrong when both people are too polite to discuss repayment."
  do: "Talk about dates before you give an answer."
others:
  why: "Feeling obliged is a poor reason to lend."
  do: "Talk to someone uninvolved, and anyone who shares your finances."
strain:
  why: "Lending could add a worry that you do not need."
  do: "Think of a way to help that involves no money."
ideal:
  why: "A loan may not solve as much as you both hope."
  do: "Ask yourself how things would stand if it never came back."
means:
  why: "You may need that money yourself before it is returned."
  do: "Look at your own bills for the next six months."
past:
  why: "Old favours and loyalties can make a loan hard to judge."
  do: "Consider how any earlier borrowing between you turned out."
