# Whether to put money by. Income and purpose are not known; never argues against saving as such, and never urges investing.
doing: "putting money by"
"yes": "The cards are in favour of putting some money by."
almost: "Saving is a good idea, once you find an amount that you can manage."
not-yet: "See to this month's essentials first, and let the saving follow."
"no": "The cards suggest rethinking how much you try to save, and when."
advice: "Pick a sum small enough that you would not raid it."
whole:
  out:
    - helps: [steadiness, clarity]
      hinders: [means, doubt]
      "yes": "Start putting some money by, in whatever way you will find easiest to keep up."
      for: "{{ card.nom }}, which {{ deed }}, stands for habit. Money set aside on the day it arrives is hardly missed, while money left until the end of the month is seldom there."
      against: "Against you was {{ card.nom }}, the feeling that what you can spare is too little to bother with. But it {{ deed }}. Even a thin cushion turns a broken kettle back into a mere nuisance."
      close: "Saving regularly matters more than saving a lot. Pick an amount that leaves the bills covered, and put it somewhere separate the next time you are paid."
  failed:
    - helps: [clarity, steadiness]
      hinders: [ideal, means]
      almost: "Do start saving, but find out what you really spend before you set the amount."
      not-yet: "Get this month's bills covered first, and start saving with what is left."
      "no": "Do not try to save on a budget so strict that you will have to break it."
      for: "For you is {{ card.nom }}, which {{ deed }}. It is your wish to know where the money goes and keep hold of some, which is a sound one."
      against: "Against you is {{ card.nom }}, which {{ deed }}: a budget written for a perfect month. In that month nobody has a birthday and nothing wears out. When a real one comes along, the savings get raided."
      close: "You will save more with a target that you can meet in an ordinary month. Go through your last statement, allow for a few treats, and put by half of whatever is spare."
details:
  locked:
    signs: ["super, 529, lisa, isa, pension, 401 k"]
    note: "Accounts of that kind come with rules about getting the money out, so read those first, and keep some where you can reach it."
    counsel: "Look up when the money could come out and at what cost, and start with a sum that you will not need before then."
    avoid: [failed.others, failed.doubt, out.clarity]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, delay]
          "yes": "Putting money by for the long term looks sensible, as long as some stays within reach."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for time, which does much of the work in saving. Money that is awkward to get at also has a way of still being there."
          against: "Against you was {{ card.nom }}, the feeling that this is the wrong moment to begin. But it {{ deed }}. People think that it is too early right up to the day when they start wishing that they had begun."
          close: "You can look after the future without leaving the present short. Keep an emergency fund where you can reach it, read the rules on fees and withdrawals, and begin with an amount that you will not miss."
      failed:
        - helps: [steadiness, clarity]
          hinders: [means, haste]
          almost: "Save for the long term, but build a cushion that you can reach before you lock any away."
          not-yet: "Keep saving, and wait to lock the money up until you know that you will not need it."
          "no": "Do not lock away money that you might need, however good the account sounds."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are thinking years ahead, and the habit of putting something by matters more than the name on the account."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the bill that comes before the term is up. Boilers and cars know nothing of withdrawal penalties, and it is maddening to have to borrow while your own money sits behind glass."
          close: "Your long-term saving will be safer with something in front of it. Work out three months' essential costs, see how near you are to that, and get impartial guidance on the account's rules before you commit."
  lump:
    names:
      the bonus: "bonus"
      the refund: "refund, rebate, rebate"
      the legacy: "left me, inherit*, inheritance"
      the pay rise: "pay rise, my raise"
      the back pay: "back pay, backpay"
      the winnings: "winnings"
      the windfall: "windfall"
      the birthday money: "birthday money"
      the Christmas money: "christmas money"
      the wedding money: "wedding money"
      the redundancy money: "redundancy, severance"
      the overtime money: "overtime"
      the tips: "my tips"
      the commission: "commission"
      the compensation: "compensation"
    "yes": "The cards are in favour of putting {{ it }} by."
    almost: "Saving {{ it }} is a good idea, with a little kept back to enjoy."
    not-yet: "See to the essentials first, and save what is left of {{ it }}."
    "no": "The cards suggest rethinking how much of {{ it }} you put by."
    note: "Money that was never in the monthly budget is the easiest kind to keep, if it is moved quickly."
  pointless:
    signs: ["pointless, no point"]
    note: "Even a small cushion turns some emergencies into mere nuisances, which is a long way from pointless."
    counsel: "Keep the small pleasure that you like best, save the price of one that you do not, and check the total in three months."
  broke:
    signs: ["broke, skint, nothing left"]
    note: "When the money runs out before the month does, that is usually arithmetic and no fault of character."
  goal:
    names:
      a rainy day: "rainy day, emergenc*, emergency fund"
      a car: "for a car"
      a home: "for a house|flat|home|deposit, deposit, down payment"
      the children: "for the|my|our kids|children"
      a holiday: "for a holiday|trip"
      the wedding: "for the|a|our|my wedding"
      retirement: "for my? retirement"
      university: "for uni|university|college"
      Christmas: "for christmas|xmas"
      the baby: "for the|a baby"
      a laptop: "for a new? laptop"
      a phone: "for a new? phone"
      a motorbike: "for a motorbike|motorcycle"
      a campervan: "for a camper|campervan|van"
      a new kitchen: "for a|the new? kitchen"
      driving lessons: "for driving lessons"
      your travels: "for travel|travelling|traveling, to travel"
      moving out: "to move out"
    "yes": "The cards are in favour of saving for {{ it }}."
    almost: "Saving for {{ it }} is a good idea, once you find an amount that you can manage."
    not-yet: "See to this month's essentials first, and then save for {{ it }}."
    "no": "The cards suggest rethinking how you go about saving for {{ it }}."
    counsel: "Open a separate pot for {{ it }}, and choose a monthly amount small enough to survive a bad month."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, means]
          "yes": "Start putting money by for {{ it }}, even if the first amount looks too small to bother with."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for money with a name on it. A pot that is plainly for something is much harder to raid than a vague intention to spend less."
          against: "Against you was {{ card.nom }}, the thought that there is never anything left at the end of the month. There seldom is, for anyone. But the card {{ deed }}, and what goes out first is soon not missed."
          close: "Saving for {{ it }} will work best if you only have to decide once. Open a separate pot, and set up a transfer for the day after payday, of a sum you can comfortably spare."
      failed:
        - helps: [clarity, steadiness]
          hinders: [ideal, means]
          almost: "Save for {{ it }}, once you have worked out what you can really spare."
          not-yet: "Get this month's essentials covered first, and then start saving for {{ it }}."
          "no": "Do not try to save for {{ it }} so hard that you have to keep taking it out again."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are thinking further ahead than payday, and the goal is a sensible one."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of the heroic figure, chosen on a good day for a month in which nothing breaks and nobody has a birthday. By the third week you are borrowing it back and feeling that you cannot save."
          close: "A small sum that stays put will do more for {{ it }} than a big one that does not. Look at what was really left over in the last two months, allow for any costly debt, and begin with half."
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
    why: "Savings are a kindness to yourself on some future difficult day."
    for: "You are good at looking after people, and having something in reserve is one more way of doing it."
    against: "The worry about money is easing. You can look at the balance without bracing yourself first."
    close: "Now that you feel calmer, start looking after your future self. Open a separate pot with whatever is comfortable, and name it after what it is for."
failed:
  means:
    with: clarity
    why: "Everything depends on what is really left at the end of a month."
    for: "You are willing to look at the true figures, and that is rarer than being good at sums."
    against: "Some costs come only once or twice a year, and get left out of the plan. When they arrive the savings have to be raided, and it feels like failure."
    close: "So look at the true figures for a whole year. List the occasional bills, divide by twelve, and see what could be spared after that."
  ideal:
    with: steadiness
    why: "The amount that you think you ought to save may be too strict to last."
    for: "You are good at keeping up a small habit, and in saving the habit counts for more than the sum."
    against: "The perfect plan allows for no birthdays, no treats and no bad days. It holds for about three weeks, and then one lapse seems to cancel the whole effort."
    close: "So keep the amount small enough to become a habit. Halve the figure that you had in mind, and try it against last month's spending."
  doubt:
    with: clarity
    why: "It is hard to leave savings alone when you are unsure what they are for."
    for: "You know what matters to you, and can go without things quite cheerfully for a reason that you believe in."
    against: "Without a clear purpose, you hesitate at every shop window. You feel mean when you keep the money and guilty when you spend it."
    close: "So decide what you are saving for. Name the first thing that the money should pay for or protect you from, and put a figure on that."
  others:
    with: openness
    why: "A good deal of anyone's spending is decided by what other people are doing."
    for: "You are inventive, and can think of a cheaper way to have much the same good time."
    against: "Other people always have a birthday, an outing or a request, and refusing seems unfriendly. Whatever you meant to save goes on plans that somebody else made."
    close: "Suggest something cheaper, and you will not have to refuse. Look at the next thing that you are expected to pay for, and think of an alternative."
  delay:
    with: steadiness
    why: "It is always tempting to start in some more convenient month."
    for: "You are reliable about regular payments. Once something goes out on a fixed day, you arrange your life around it."
    against: "Saving gets put off because every month turns out to be an exception. You mean to keep whatever is left over, and nothing ever is."
    close: "Treat it as one more regular payment, and a very small one. Work out what you would not have missed last month, and pick a day to transfer it."
  strain:
    with: support
    why: "It is hard to plan calmly when you are worried about making ends meet."
    for: "There is help on your side, from a level-headed friend or a free money adviser, and neither will be shocked by anything."
    against: "Worry makes you count every penny one week and give up the next. That is tiring, and leaves the balance where it was."
    close: "So let someone calm help you to find a sensible amount. Take them one month's statement, and ask what should be paid first."
