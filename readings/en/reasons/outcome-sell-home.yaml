steadiness:
  why: "What sells a home is steady care, so that it looks its best at every viewing."
  do: "Fix one small thing each week, starting at the front door."
warmth:
  why: "The sale is helped most by a home that feels welcoming from the doorstep."
  do: "Open the curtains and put the lamps on before anyone comes to look."
clarity:
  why: "An honest price and an honest description are what bring a serious buyer."
  do: "Look up what three similar homes nearby actually sold for."
support:
  why: "The sale goes best with good advice and a few people spreading the word."
  do: "Ask a friend to walk round and tell you what a stranger would notice."
openness:
  why: "A little flexibility opens the sale to buyers you might not have expected."
  do: "Work out how far you could bend on the moving date."
haste:
  why: "The risk to the sale is hurry, which tends to be paid for in the price."
  do: "Settle on your lowest figure now, and sleep on any offer."
delay:
  why: "What holds up a sale is the slow pace of buyers, lenders and solicitors."
  do: "Use the wait to gather every document a buyer will ask for."
doubt:
  why: "The hard part of selling is not knowing what the place is really worth."
  do: "Get a fresh valuation, and ask which recent sales it rests on."
silence:
  why: "What makes a sale hard to judge is that buyers seldom say what puts them off."
  do: "Ask for frank comments after every viewing, and note any that come up twice."
others:
  why: "The sale depends on buyers who have other homes to compare with this one."
  do: "Look through the nearby listings and see what would make yours stand out."
strain:
  why: "Selling is tiring, and keeping a home ready for strangers wears anyone down."
  do: "Group viewings into two days a week, and keep the rest free."
ideal:
  why: "What can stall a sale is a hoped-for price that the market does not share."
  do: "Work out what a slightly lower figure would really change for you."
means:
  why: "The sale is most likely to snag on practical things like repairs, certificates and a buyer's mortgage."
  do: "List what a surveyor would pick up, and deal with the cheapest item first."
past:
  why: "A home's history means a great deal to its owner, but buyers see only rooms."
  do: "Pack away some personal things, so that visitors can picture living there."
