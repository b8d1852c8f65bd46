# Whether to put money by. Income and purpose are not known; never argues against saving as such, and never urges investing.
doing: "putting money by"
"yes": "The cards are in favour of putting some money by."
almost: "Saving is a good idea, once you find an amount that you can manage."
not-yet: "See to this month's essentials first, and let the saving follow."
"no": "The cards favour saving by a different plan from the present one."
advice: "Pick a sum small enough that you would not raid it."
out:
  steadiness:
    with: delay
    why: "Small sums put by regularly would add up, and regularity is your strength."
    for: "You keep to a routine once it has begun, without needing to feel inspired about it each time."
    against: "The habit of leaving it until next month is wearing out. You have noticed that next month looks very much like this one."
    close: "So this month will do as well as any for starting the routine. Set up a small transfer for the day that money comes in, to an account that you can reach."
  clarity:
    with: haste
    why: "You know what you would be saving for, and that makes going without much easier."
    for: "You can see clearly which spending gives you pleasure and which is forgotten by the next day."
    against: "The impulse to spend money as soon as it appears is quietening. There is a pause now between wanting something and paying for it."
    close: "Use that pause to ask which kind of spending it is. The next time that it is the forgettable kind, move the price into savings instead."
  warmth:
    with: strain
    why: "Money put by is a kindness to yourself on some future difficult day."
    for: "You are good at looking after people, and this is the same care, spent in advance on you and yours."
    against: "The tight feeling that comes with thinking about money is easing. You can look at the balance without bracing yourself first."
    close: "Now that you can look, give yourself something pleasant to see. Start a separate pot with whatever is comfortable, and name it after what it is for."
failed:
  means:
    with: clarity
    why: "What you can save depends on what is really left at the end of a month."
    for: "You are willing to look at the true figures, and that is rarer than being good at sums."
    against: "Some costs come only once or twice a year, and get left out of the plan. When they arrive the savings have to be raided, and it feels like failure."
    close: "So look at the true figures for a whole year. List the occasional bills, divide by twelve, and see what could be spared after that."
  ideal:
    with: steadiness
    why: "The amount that you think you ought to save is too strict to last."
    for: "You are good at keeping up a small habit, and in saving the habit counts for more than the sum."
    against: "The perfect plan allows for no birthdays, no treats and no bad days. It holds for about three weeks, and then one lapse seems to cancel the whole effort."
    close: "A small habit can survive a bad day. Halve the figure that you had in mind, and try it against last month's spending."
  doubt:
    with: clarity
    why: "It is hard to keep money aside when you are unsure what it is for."
    for: "You know what matters to you, and can go without things quite cheerfully for a reason that you believe in."
    against: "Savings with no purpose have to win the argument afresh at every shop window. You feel mean when you keep them and guilty when you spend them."
    close: "So give the money one of your own reasons. Name the first thing that it should pay for or protect you from, and put a figure on that."
  others:
    with: openness
    why: "A good deal of your spending is decided by what other people are doing."
    for: "You are inventive, and can think of a cheaper way to have much the same good time."
    against: "There is always a present, an outing or a request, and refusing seems unfriendly. Whatever you meant to save goes on plans that somebody else made."
    close: "Your inventiveness lets you offer something in place of a refusal. Look at the next thing that you are expected to pay for, and think of a cheaper suggestion."
  delay:
    with: steadiness
    why: "Saving is forever about to begin in some more convenient month."
    for: "You are reliable about regular payments. Once something goes out on a fixed day, you arrange your life around it."
    against: "Each month turns out to be an exception, and the plan moves to the next. You mean to save whatever is left over, and nothing ever is."
    close: "So think of it as one more regular payment, and a very small one. Work out what you would not have missed even last month, and which day it could go."
  strain:
    with: support
    why: "Worry about money is making it hard to plan what to do with any."
    for: "There is help on your side, from a level-headed friend or a free money adviser, and neither will be shocked by anything."
    against: "Anxiety says to save every penny and then, exhausted, says not to bother. Going between the two is tiring, and leaves the balance where it was."
    close: "A calm second person can find the amount between everything and nothing. Take them one month's statement, and ask what should be paid first."
