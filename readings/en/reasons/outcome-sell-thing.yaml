steadiness:
  why: "A buyer is usually found by keeping the advert fresh and giving it time."
  do: "Renew the listing every week, with a better photograph each time."
warmth:
  why: "People buy more readily from a seller who is pleasant to deal with."
  do: "Answer each enquiry with a friendly line and a little extra detail."
clarity:
  why: "A fair price and a truthful description are what make this sale."
  do: "Give the age, size and any faults in the first lines of the advert."
support:
  why: "The buyer may well come through someone you already know."
  do: "Ask a few friends to pass the details around."
openness:
  why: "The sale is helped by a willingness to try more than one place."
  do: "Post the details on one site or noticeboard you have not used."
haste:
  why: "Wanting a quick sale makes a poor offer look better than it is."
  do: "Hand nothing over until the payment is really in your account."
delay:
  why: "What holds up the sale is waiting for the one person who needs this."
  do: "Give the advert a fortnight, then review the wording and the price."
doubt:
  why: "It is hard to sell something without being sure what it is worth."
  do: "Look up what similar ones actually went for."
silence:
  why: "Buyers tend to pass by when an advert leaves their questions unanswered."
  do: "State the price, the condition and how collection would work."
others:
  why: "The difficulty is that buyers have other sellers to choose from."
  do: "Read three competing adverts, and make yours better in one respect."
strain:
  why: "Selling can be wearing, with so many enquiries that come to nothing."
  do: "Write one standard reply, and answer messages once a day."
ideal:
  why: "The price you hope for may be more than a stranger would pay."
  do: "Decide privately on the lowest figure you would be content with."
means:
  why: "Small practical things, like delivery and payment, are what most often lose a sale."
  do: "Work out the fees and the handover before anyone asks."
past:
  why: "What something once cost can be a poor guide to what it will sell for."
  do: "Set your price from this month's sales of similar things."
