steadiness:
  why: "Careful follow-through is what gets a deal from interest to signature."
  do: "Confirm each agreed point in writing on the same day."
warmth:
  why: "Deals get done between people who like dealing with each other."
  do: "Make one friendly call that asks for nothing."
clarity:
  why: "Clear terms that suit both sides are what will carry this deal."
  do: "Sum up the offer on one page, and know your limit."
support:
  why: "Good advice and a good reputation both count towards this deal."
  do: "Have someone experienced read the terms before anything is signed."
openness:
  why: "A little flexibility could be what closes the deal."
  do: "Find one concession that is cheap to give and valuable to receive."
haste:
  why: "Pushing to close the deal quickly can make the other side wary."
  do: "Allow a night between receiving any terms and answering them."
delay:
  why: "Deals drift when they are waiting on approvals and nobody sets a date."
  do: "Agree the next step, and the day by which it will happen."
doubt:
  why: "Any lingering uncertainty, on either side, can keep the deal unsigned."
  do: "Ask what the biggest remaining concern is, and address only that."
silence:
  why: "The deal may be held up by an objection that nobody has voiced."
  do: "Ask plainly what would need to change for them to sign."
others:
  why: "The deal depends on people who may not be in the room, and on their alternatives."
  do: "Find out who has the final say, and what matters to them."
strain:
  why: "Long negotiations are wearing, and tired people make poor deals."
  do: "Take a proper break before the next round of talks."
ideal:
  why: "Needing this one deal too much weakens your hand in it."
  do: "Write down what you would do if there were no agreement."
means:
  why: "The deal is likely to turn on price and small print."
  do: "Go through the figures, dates and payment terms once more."
past:
  why: "A bad experience with an earlier deal can make either side cautious."
  do: "Offer a small trial or a reference to build confidence."
