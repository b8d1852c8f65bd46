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
    why: "You can manage because you know how to pace your spending."
    for: "You can hold to a limit day after day, including the days when it is tedious, and that is what leaves enough for the thing that matters."
    against: "The fear of coming up short is easing, and you will not need to redo the sum every time you buy something."
    close: "So trust the limit, and give the worry some days off. Choose one day a week to check the balance, and leave it alone in between."
  clarity:
    with: means
    why: "What brings the cost within reach is knowing exactly what it is."
    for: "You look squarely at figures and count things before they fall due, so very little gets the chance to take you by surprise."
    against: "The extra costs that might have left you short look smaller than you feared, and the total is settling at something manageable."
    close: "Your careful counting can keep those extras small. Go through the total once more before any money leaves, and add a line for the unexpected."
  openness:
    with: ideal
    why: "You can make the money go further because you are willing to do things a cheaper way."
    for: "You are flexible, and will happily take another date, another brand or another route if it gets you to the same place."
    against: "The feeling that everything must be perfect is passing. The perfect version was the only one that you could not afford."
    close: "Since it need not be perfect, you are free to look for savings. Pick the part that you care about least, and price a plainer alternative."
failed:
  means:
    with: clarity
    why: "Small costs that are easy to forget are what could leave you short."
    for: "You are clear about what matters most, so you can put your expenses in order when they will not all fit."
    against: "The main cost is easy to remember. It is the fees, the fares and the once-a-year bill that catch people out."
    close: "So count the small costs too, and decide which really matter. List everything that must be paid, most important first, and mark where the money runs out."
  doubt:
    with: clarity
    why: "It is hard to know whether you have enough until the figures are written down."
    for: "You are honest with yourself, and would rather know the truth than be soothed. An exact figure is something that you can plan around."
    against: "Uncertainty leaves you hopeful one day and anxious the next, though the balance has hardly moved. Guessing makes it easy to overspend."
    close: "Ten honest minutes would end the guessing. Take what you need from what you have, and if there is a gap, write down its exact size."
  haste:
    with: steadiness
    why: "The main risk is spending too quickly at first, while there still seems to be plenty."
    for: "You are steady, and good at keeping to a limit once it is set. The same amount goes noticeably further when it is spent evenly."
    against: "Something bought on impulse never feels big enough to matter. A few such purchases, though, can leave you short."
    close: "So set your limit now, before anything tempts you. Put aside what is already promised, and divide the rest by the days that it must cover."
  silence:
    with: support
    why: "You may be paying more than you need to, simply because it is awkward to ask."
    for: "There is more help about than is advertised. Reduced rates, allowances and free advice exist for people who are trying to make ends meet."
    against: "It is easier to keep quiet than to say that a cost is too much. You are then charged in full."
    close: "So speak up, and give that help a chance to reach you. Take the largest cost, and ask whoever charges it whether there is a lower rate."
  delay:
    with: openness
    why: "The difficulty is timing, because the money may come in after you need it."
    for: "You are flexible, and can do things in a different order without feeling that the plan is spoiled."
    against: "Money tends to arrive later than expected, while anything that you have to pay is punctual. You can have enough on paper and still be short on the day."
    close: "If the money cannot come sooner, be flexible about when you spend it. Mark your payments on a calendar, and see whether one could be moved by agreement."
  strain:
    with: support
    why: "Watching every penny is tiring, and it is harder to economise when you are tired."
    for: "You have people on your side, and they have practical things to offer: a lift, a meal, a second look at the figures."
    against: "Worry about money uses up your energy. By evening there is little left to hunt for the cheaper way, and the convenient one costs more."
    close: "Let somebody who is less tired do a little of the hunting. Tell them which expense worries you most, and ask how they would bring it down."
