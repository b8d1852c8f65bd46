# Whether shares, crypto or another investment will rise. The asker may hold it or only be thinking of it. Never encourages putting money in.
"yes": "The cards look kindly on your investment, though they cannot move a price."
almost: "Your investment may gain a little, with some uncomfortable dips along the way."
not-yet: "The rise that you are hoping for is not in sight yet."
"no": "The cards would not count on this investment rising."
dated: "The outlook for your investment may brighten {{ time }}."
early: "You may get a first sense of how the investment is doing {{ time }}."
undated: "No date can be put on a rise in this investment."
out:
  steadiness:
    with: haste
    why: "What serves you best in this investment is a level head."
    for: "You can hear good news without getting carried away, and that is when people most often make their expensive mistakes."
    against: "The urge to act on every movement is dying down, and a day's rise or fall is starting to look like just another day."
    close: "So keep that level head if the news is good, and do not take a rise as a reason to add more. Choose one day a month for looking at the price."
  clarity:
    with: ideal
    why: "You are best placed with this investment when you know what would be enough."
    for: "You are clear that a gain on a screen can vanish again, so you are unlikely to spend it in advance."
    against: "The dream of a sum that changes everything is fading, and a modest result is beginning to look like a good one."
    close: "Put that clearer view on record before any excitement returns. Write down the gain that would satisfy you and the loss that you could bear."
  support:
    with: strain
    why: "Your advantage is having more in your life than this one investment."
    for: "You have people and resources that do not rise and fall with the market, and they let you think about it calmly."
    against: "The nervous feeling before you check the price is easing, and the figure has less say in what sort of day you have."
    close: "Spend the attention that you get back on the people who keep you calm. Turn off the price alerts for an evening, and give it to one of them."
failed:
  haste:
    with: steadiness
    why: "The greatest danger to your investment is a decision made in five minutes."
    for: "You are capable of sitting still while a number moves, which is harder than it sounds and saves a good deal in fees."
    against: "A jump in the price makes you want more, and a drop makes you want out. Both feel urgent, and both are poor moments for thinking."
    close: "So make sitting still your first response to either. Set yourself a rule that any decision about this money waits for two nights."
  others:
    with: clarity
    why: "The price is set by strangers, and the loudest of them have something to sell."
    for: "You can think for yourself, and you know the difference between a reason and a confident tone of voice."
    against: "Tips and forecasts come from people who will not share your losses. Listen to enough of them, and their excitement starts to feel like evidence."
    close: "Test your own reasons with those voices turned off. Explain on paper how this investment makes money, and notice any part that you are taking on trust."
  ideal:
    with: clarity
    why: "You risk counting on a gain that exists only in your head."
    for: "You are honest with yourself, and can look at an unwelcome possibility for long enough to plan for it."
    against: "It is pleasant to work out what you would have if the price doubled. Soon that figure feels like yours, and any ordinary result feels like a loss."
    close: "Give the unwelcome sum the same honest attention as the pleasant one. Work out how you would manage if the value halved."
  doubt:
    with: support
    why: "Watching the price tells you very little about where it is going."
    for: "You can get a second opinion, and someone impartial will see your money more calmly than you can."
    against: "The chart says one thing in the morning and the opposite by evening. Reading a meaning into each wiggle leaves you less sure every time you look."
    close: "One calm conversation will do more than a hundred looks at the chart. Ask a regulated adviser, or a free guidance service, whether this much risk suits you."
  means:
    with: steadiness
    why: "An investment takes no notice of when you need the money."
    for: "You are steady about everyday things, and the bills that you keep paid protect you better than any forecast."
    against: "Prices can be down in the very week that a large expense arrives, and fees come off regardless. Money with a job to do cannot wait for a recovery."
    close: "So keep that steady everyday life independent of the price. List the coming year's big expenses, and check that none of them relies on this investment."
  past:
    with: openness
    why: "You are judging this investment by a price that belongs to the past."
    for: "You are able to change your mind and look at a thing afresh, which is rare where money is concerned."
    against: "The figure that you first saw, or the highest that it reached, sticks in the memory as the proper one. The market has no obligation to return there."
    close: "Fresh eyes are the cure for that old figure. Cover it up, and write down what you would think of this investment if you met it today."
