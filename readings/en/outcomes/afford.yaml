# Whether there will be enough money for something, or the money will last. It may be a treat or a necessity.
"yes": "It looks as though you will have enough."
almost: "The money should just about stretch, with little to spare."
not-yet: "The money does not quite cover it yet."
"no": "As the sums stand, do not count on the money stretching that far."
dated: "You should have enough {{ time }}."
early: "The sums may begin to look better {{ time }}."
undated: "The cards cannot yet say when there will be enough."
out:
  steadiness:
    with: strain
    why: "The money goes far enough because of the way that you pace it."
    for: "You can hold to a limit day after day, including the days when it is tedious, and that is what leaves enough for the thing that matters."
    against: "The fear of coming up short is easing, and you will not need to redo the sum every time you buy something."
    close: "So trust the limit, and give the worry some days off. Choose one day a week to check the balance, and leave it alone in between."
  clarity:
    with: means
    why: "What brings the cost within reach is knowing exactly what it is."
    for: "You look squarely at figures and count things before they fall due, so very little gets the chance to take you by surprise."
    against: "The extras that threatened to tip the balance are proving smaller than they looked, and the total is settling at something manageable."
    close: "Your careful counting can keep those extras small. Go through the total once more before any money leaves, and add a line for the unexpected."
  openness:
    with: ideal
    why: "You have enough as long as there is more than one way to do it."
    for: "You are resourceful, and will happily take another date, another brand or another route if it gets you to the same place."
    against: "The feeling that everything must be done the proper, expensive way is passing. That was the only version that would not fit."
    close: "Freed from that version, you can use your ingenuity where it saves most. Pick the part that you care about least, and price a plainer alternative."
failed:
  means:
    with: clarity
    why: "Whether the money stretches depends on the costs around the edges."
    for: "You are clear about what matters most, so you can put your expenses in order when they will not all fit."
    against: "The main figure is the one that you remember. The fees, the fares and the bill that comes only once a year are what turn enough into not quite enough."
    close: "So give the small costs their place in that order. List everything that must be paid, most important first, and mark where the money runs out."
  doubt:
    with: clarity
    why: "You are trying to judge by feel something that only a sum can settle."
    for: "You would rather know the truth than be soothed, and an exact figure is something that you can plan around."
    against: "One day it seems that you will manage and the next that you cannot, though the balance has hardly moved. The guessing makes you anxious and careless by turns."
    close: "Ten honest minutes would end the guessing. Take what you need from what you have, and if there is a gap, write down its exact size."
  haste:
    with: steadiness
    why: "The money is most at risk early on, while there still seems to be plenty."
    for: "You are good at keeping to a pace once it is set, and the same amount goes noticeably further when it goes evenly."
    against: "A quick yes at the till never feels like the one that matters. A few of those, and you are short."
    close: "Set the pace before the till sets it for you. Put aside what is already promised, and divide the rest by the days that it must cover."
  silence:
    with: support
    why: "Having enough may depend on a question that you dislike asking."
    for: "There is more help about than is advertised. Reduced rates, allowances and free advice exist for people doing just this sum."
    against: "It is embarrassing to say that a cost is too much, so you keep quiet. The full amount then stands, because nobody knows that it is a difficulty."
    close: "So speak up, and give that help a chance to reach you. Take the largest cost, and ask whoever charges it whether there is a lower rate."
  delay:
    with: openness
    why: "Your difficulty is as much about dates as about amounts."
    for: "You are flexible, and can change the order in which you do things without feeling that the whole plan is spoiled."
    against: "Money tends to arrive later than expected, while anything that you have to pay is punctual. You can have enough on paper and still be short on the day."
    close: "If the money will not come sooner, your flexibility can make something else come later. Mark your payments on a calendar, and look for one that could move."
  strain:
    with: support
    why: "Making the money stretch is wearing you out, and that has a cost of its own."
    for: "You have people on your side, and they have practical things to offer: a lift, a meal, a second look at the figures."
    against: "Counting every coin is tiring. By evening you have no energy to hunt for the cheaper way, and the convenient one costs more."
    close: "Let somebody who is less tired do a little of the hunting. Tell them which expense worries you most, and ask how they would bring it down."
