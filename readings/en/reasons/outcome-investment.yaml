steadiness:
  why: "With an investment, patience is one of the few things in anyone's own hands."
  do: "Set a date to review things, and ignore the daily prices."
warmth:
  why: "An investment is easiest to judge by what it is meant to do for those you love."
  do: "Talk over the purpose of the money with anyone who shares it."
clarity:
  why: "Understanding what an investment is, and what it could lose, is the best protection."
  do: "Explain the risks aloud in plain words, and look up any gaps."
support:
  why: "Qualified advice is worth more to an investment than any prediction."
  do: "Take your questions to a regulated, independent adviser."
openness:
  why: "An open mind helps with an investment, since no single outcome is certain."
  do: "Read one serious argument against your present view."
haste:
  why: "The danger with any investment is acting on a sudden fear or excitement."
  do: "Wait two days before any decision, especially if someone is hurrying you."
delay:
  why: "An investment may need longer than the money can be spared."
  do: "Work out when the cash will really be needed."
doubt:
  why: "Nobody knows where an investment is heading, however closely they watch it."
  do: "Write down how large a loss could be borne without hardship."
silence:
  why: "What matters most about an investment is often what the sales talk leaves out."
  do: "Ask about fees, risks and how the money can be withdrawn."
others:
  why: "An investment moves with other people's decisions, and their tips are no guide."
  do: "Check who gains from any recommendation, and whether they are regulated."
strain:
  why: "An investment that costs sleep is costing more than the figures show."
  do: "Turn off the price alerts, and talk the worry over with someone."
ideal:
  why: "Picturing the best return makes an investment's risks easy to overlook."
  do: "Work through what a fall by half would mean for everyday life."
means:
  why: "Fees, tax and the need for ready cash all eat into an investment."
  do: "Add up the charges, and check that essential bills are covered separately."
past:
  why: "Earlier gains or losses say little about what an investment will do next."
  do: "Look at today's facts, leaving aside any wish to win something back."
