steadiness:
  why: "Something that you will use for years is worth buying."
  do: "Choose the well-made version, and keep the receipt."
warmth:
  why: "Real pleasure is a fair reason to buy something you can afford."
  do: "Get the one you love, and use it straight away."
clarity:
  why: "You seem to know what you want, which makes this a sound purchase."
  do: "Set your limit, and turn down the extras."
support:
  why: "This is an easier purchase with other people's experience to go on."
  do: "Ask someone who owns one where to get it."
openness:
  why: "This purchase could bring something fresh into your days."
  do: "Order from somewhere with free returns, and try it properly."
haste:
  why: "The urge to buy is strongest just before it fades."
  do: "Leave it in the basket for three days."
delay:
  why: "The same thing may cost less if you wait a little."
  do: "Set a price alert, and look again next month."
doubt:
  why: "If you are unsure before buying, you may be unsure afterwards too."
  do: "Borrow one or try it in a shop first."
silence:
  why: "The description may not tell you everything about this purchase."
  do: "Ask about returns and the guarantee before paying."
others:
  why: "The wish to buy this may have come from adverts or other people."
  do: "Ask yourself whether you would want it if nobody saw it."
strain:
  why: "Buying something is a tempting cure for a hard week."
  do: "Do something restful, and see whether you still want it."
ideal:
  why: "This purchase may not change as much as you imagine."
  do: "Count how often you would really use it in a month."
means:
  why: "The money for this may be needed for something else."
  do: "Check what is left after the bills, and look at second-hand prices."
past:
  why: "You may have bought something much like this before."
  do: "Look at what you already own, and how much it gets used."
