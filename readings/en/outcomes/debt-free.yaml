# Whether debts or a mortgage will be cleared. The size and cause are not known, and the asker may be in real difficulty.
slow: true
"yes": "The cards see you paying off what you owe."
almost: "You look likely to clear the debt, though the last stretch is slow."
not-yet: "The debt has some way to run yet."
"no": "Clearing this debt looks likely to need a different plan from the present one."
dated: "The end of the debt should come into sight {{ time }}."
early: "The debt may begin to feel more manageable {{ time }}."
undated: "The cards can put no date on your last payment yet."
out:
  steadiness:
    with: delay
    why: "This debt ends by being paid down, one ordinary month after another."
    for: "You have the persistence for it, and each payment that lowers the balance makes the next one count for slightly more."
    against: "The stage when the figure barely moved is passing. A debt shrinks slowest at the start, and you will begin to see more for your money."
    close: "So keep to your pace, and let yourself notice the difference. Write the balance down after each payment, all on the same page, where you can watch it fall."
  clarity:
    with: strain
    why: "What gets you out of debt is being willing to look at it."
    for: "You are honest with yourself about money, and an exact amount owed can be divided into months in a way that a vague dread cannot."
    against: "The weight of it is beginning to lift. The debt is turning into a chore, and no longer has to be your first thought of the day."
    close: "A calmer head and honest figures are enough to make a timetable. Work out the month of your last payment, and pencil it in."
  support:
    with: means
    why: "Your way out of debt is shorter with some help along it."
    for: "You have backing to draw on, from people who want to see you clear of this to advisers who will check your terms for nothing."
    against: "The squeeze between the repayments and everything else is starting to ease, which gives you a little choice about what to pay first."
    close: "Good advice will make the most of that bit of room. Before you pay anything extra, ask someone impartial where it would save the most interest."
failed:
  means:
    with: clarity
    why: "What keeps the debt alive is the cost of having it."
    for: "You can face a figure and think clearly about it, which lets you see where each payment would do most good."
    against: "Interest and charges take their share before anything comes off the balance. You can pay faithfully and still owe nearly the same, through no lack of effort."
    close: "So look past the balance to what the debt is charging you. Write down the rate on everything that you owe, and ask a free debt adviser what could be reduced."
  silence:
    with: support
    why: "A debt is harder to shift while you are the only one who thinks about it."
    for: "There is real help on your side. Free debt advisers see figures like yours every day, and know of arrangements that lenders seldom advertise."
    against: "Owing money is an awkward thing to mention, so it goes unmentioned. The terms stay as they are, and the worry stays private."
    close: "One conversation would put all that experience to work on your terms. Look up a debt charity, and have your latest statement beside you when you ring."
  haste:
    with: steadiness
    why: "The wish to be rid of the debt at a stroke could make it last longer."
    for: "You have staying power, and can make the same unexciting payment again and again. That is how nearly every debt ends."
    against: "In a fit of impatience it is tempting to pay more than you can spare. Then an ordinary bill arrives, and you owe as much as before."
    close: "Your staying power needs a payment that you can repeat. Work out what you could manage in an expensive month, after food and housing."
  strain:
    with: warmth
    why: "The debt is taking more of your strength than the payments alone require."
    for: "You are kind about other people's troubles, and would never think less of a friend for owing money."
    against: "The balance follows you to bed and sits in on every small pleasure. None of that worry comes off the total, and it leaves you too tired to plan."
    close: "So show yourself the same kindness, and allow some time off. Give the debt half an hour a week, in daylight, and save every worry for then."
  delay:
    with: steadiness
    why: "The hardest part of this debt is the long middle, when nothing seems to change."
    for: "You keep going without much encouragement, and every payment that you make counts whether or not it feels like progress."
    against: "The end is too far off to be cheering. With no finish in view, it is easy to lose heart and stop opening the statements."
    close: "Give your perseverance a nearer finish to aim at. Pick the next round number below your balance, and work out how many payments away it is."
  past:
    with: openness
    why: "You are paying for an earlier time with money that you need now."
    for: "You are open to doing things a new way, and a repayment plan can be changed more often than people think."
    against: "Going over how the debt came about, and what you might have done instead, keeps your attention on the one part that cannot be altered."
    close: "The beginning is fixed, but you are free to rethink the rest. Check whether the size and date of your payments still suit your life today."
