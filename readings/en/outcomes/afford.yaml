# Whether there will be enough money for something, or the money will last. It may be a treat or a necessity.
"yes": "It looks as though you will have enough."
almost: "The money should just about stretch, with little to spare."
not-yet: "The money does not quite cover it yet."
"no": "As the sums stand, do not count on the money stretching that far."
dated: "You should have enough {{ time }}."
early: "The sums may begin to look better {{ time }}."
undated: "The cards cannot yet say when there will be enough."
details:
  lost-income:
    signs: ["hours got|were|been cut, cut my hours, redundan*, laid off, lost my job, severance, pay cut"]
    note: "When income drops, the people you owe are usually more flexible if they hear before the payment is due."
  essentials:
    signs: ["heating, electric, electricity, gas|energy bill~, food, groceries, tank is empty, feed"]
    note: "The basics come before every other bill, and asking for help with them is what that help is for."
  mortgage:
    signs: ["mortgage, fixed rate, remortgag*, interest rate~"]
    note: "Lenders have more ways to ease a payment than they advertise, and it costs nothing to ask early."
  alone:
    signs: ["live|living alone, live|living on my own, my own place|flat|apartment, move|moving out"]
    note: "A place of your own means that nobody halves the bills, so price those as carefully as the rent."
  rent:
    names:
      the rent: "rent"
      "the vet's bill": "vet~"
      the fees: "tuition, school fees, private school"
      the childcare: "daycare, childcare, nursery"
      the tax bill: "tax, taxes"
    "yes": "It looks as though you will be able to cover {{ it }}."
    almost: "You should just about cover {{ it }}, with little to spare."
    not-yet: "The money does not quite cover {{ it }} yet."
    "no": "As the sums stand, do not count on covering {{ it }} without some help."
    note: "With a bill of that kind, an early word about paying in parts goes down far better than a late one."
  payday:
    signs: ["payday, pay day, next paycheck|paycheque, end of the? month, til|till|until the <number>, til|till|until monday|tuesday|wednesday|thursday|friday|saturday|sunday"]
    "yes": "It looks as though the money will last until then."
    almost: "The money should just about last, with very little left over."
    not-yet: "The money does not quite reach that far yet."
    "no": "As the sums stand, do not count on the money lasting that long."
    note: "A lean stretch with an end date can be planned day by day, with food and getting about paid for first."
  retire:
    signs: ["retir*, pension~, stop work*, superannuation"]
    note: "For the years after work, a proper pension forecast is worth having beside any reading."
  one-wage:
    signs: ["one|single income|wage|salary|paycheck, part time, maternity, paternity, stay at home"]
    note: "The fairest test of a smaller income is to live on it for a month and see where it pinches."
  student:
    signs: ["student, end of the? term|semester, bursary, maintenance loan"]
    note: "Student money comes in lumps and leaves in trickles, and most colleges keep a hardship fund for that reason."
  christmas:
    signs: ["christmas, presents, gifts"]
    unless: ["til|till|until|by christmas"]
    note: "By February few people can remember what a present cost, so there is no need to be still paying then."
  wedding:
    signs: ["wedding, honeymoon"]
    note: "A wedding costs whatever it is allowed to, and the guest list is where most of that is decided."
  holiday:
    signs: ["holiday, vacation, disney*, trip, cruise, flights, travel*"]
    note: "The price of going away is only half known when you book, and the rest is mostly lunches."
  home:
    signs: ["bigger place|house|flat, new kitchen|bathroom|roof|house, extension, renovat*, deposit, buy a house|flat|home"]
    note: "Anything to do with a home runs over its estimate, so leave about a tenth unspent."
  car:
    signs: ["car, van, motorbike"]
    note: "With anything on wheels, the running costs deserve as hard a look as the price."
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
    close: "So set your limit now, and keep to it. Put aside what is already promised, and see what that leaves for each week."
  silence:
    with: support
    why: "You may be paying more than you need to, simply because it is awkward to ask."
    for: "There is more help about than is advertised. Reduced rates, allowances and free advice exist for people who are trying to make ends meet."
    against: "It is easier to keep quiet than to say that a cost is too much, and those who keep quiet pay in full."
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
