steadiness:
  why: "With a little care and patience, this should be worth selling."
  do: "Clean it well, and photograph it in daylight."
warmth:
  why: "Selling would pass it to someone who will enjoy it."
  do: "Say in the advert what you have liked about it."
clarity:
  why: "If you know that you no longer need it, selling makes sense."
  do: "Set a fair price and a lowest price before listing."
support:
  why: "Selling is easier with help from someone who knows the market."
  do: "Ask them what it is worth and where to offer it."
openness:
  why: "Selling would free some space and money for something new."
  do: "List it for a fortnight, and see what offers come."
haste:
  why: "Something sold in a hurry is often sold cheaply and missed later."
  do: "Get two valuations before accepting anything."
delay:
  why: "It may fetch more at another time of year."
  do: "Follow the prices of similar ones for a few weeks."
doubt:
  why: "You may not be sure yet that you want to part with it."
  do: "Go without it for a month, and see if you miss it."
silence:
  why: "Someone close to you might mind this being sold, or want it."
  do: "Mention the idea before you advertise."
others:
  why: "The idea of selling may suit somebody else more than it suits you."
  do: "Decide what you would do if nobody had a view."
strain:
  why: "Under pressure, selling things can seem more necessary than it is."
  do: "Look at your other options on a calmer day."
ideal:
  why: "It may sell for less than you are counting on."
  do: "Check completed sales, and decide whether that sum is worth it."
means:
  why: "Fees and the cost of a replacement could swallow what you make by selling."
  do: "Work out what would really be left."
past:
  why: "The memories attached to it may be worth more to you than the price."
  do: "Think how you would feel seeing it carried out of the door."
