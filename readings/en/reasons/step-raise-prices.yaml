steadiness:
  why: "Reliable work earns a higher price, and customers know it."
  do: "Make a modest increase, and put a yearly review in the diary."
warmth:
  why: "Customers who like dealing with you will usually accept a fair rise."
  do: "Tell your regulars personally, with thanks and a month's notice."
clarity:
  why: "Knowing what your work is worth is the best reason to charge it."
  do: "Announce the new rate in two sentences, without apologising."
support:
  why: "Loyal customers and good advice make a price rise safer."
  do: "Run the new figure past someone in the same trade."
openness:
  why: "A new price is something you can test and adjust."
  do: "Quote the higher rate to the next three new enquiries."
haste:
  why: "A sudden jump in prices upsets customers more than the amount does."
  do: "Plan the increase in two stages, each with proper notice."
delay:
  why: "A price rise may land better at a natural break than it would now."
  do: "Look for the next renewal date or new season."
doubt:
  why: "A price you are unsure of is hard to hold when someone queries it."
  do: "Work out what an hour of your work really costs."
silence:
  why: "Customers may not realise how much your price already includes."
  do: "Spell out what they get before changing what they pay."
others:
  why: "Your customers will compare any new price with what others charge."
  do: "Look up the rates of three competitors first."
strain:
  why: "Prices set while you are exhausted may be answering the wrong problem."
  do: "Take a day off, then see whether rates or workload need changing."
ideal:
  why: "The price you would love may be a long way from what customers expect."
  do: "Sound out a middle figure with one trusted client."
means:
  why: "A price rise needs sums behind it, in case some customers leave."
  do: "Calculate how many you could lose and still come out ahead."
past:
  why: "Long-standing customers are used to the old price, and may need easing into a new one."
  do: "Check what you have promised them before changing anything."
