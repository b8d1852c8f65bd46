# A choice between two times for an ordinary, named step. The step may be glad or sad, large or small.
details:
  bonus:
    signs: ["bonus, vest*, commission & notice|quit*|resign*|leave"]
    note: "Whichever you pick, read your contract first, since some payments are lost as soon as notice is given."
  break-up:
    signs: ["break up, breakup, dump, end it|things, finish with"]
    note: "No date makes this painless, so what matters most is privacy, and time for the other person to take it in."
  notice:
    signs: ["notice, resign*, quit*, retire"]
    note: "Count the notice period and the pay days from each date, because a week either way can make a real difference."
  propose:
    signs: ["propos*, pop the question"]
    note: "The day will become special by itself, so it need only be one when you are both unhurried."
  wedding:
    signs: ["get married, marry, wedding in|this|next, spring|summer|autumn|fall|winter|june wedding"]
    note: "A wedding date mostly comes down to the savings and the few people whom you could not do without."
  ask-boss:
    signs: ["ask~ for a pay? raise|rise|promotion|payrise, boss, manager"]
    note: "At work, a request does best when the listener has ten free minutes and the decision is still open."
  news:
    signs: ["tell, announce, break the news, talk to, bring it up"]
    note: "News goes down best when there is time left afterwards for questions."
  message:
    signs: ["text, message, call, ring, reply, email, dm"]
    note: "The hour of a message matters far less to the person who gets it than to the one who sends it."
  move:
    signs: ["move, moving, sell the|my|our house|flat, on the market"]
    note: "A move nearly always takes longer than planned, so look at what comes just after each date."
  test:
    signs: ["take|sit|book|do the|my _? test|exam|theory|ielts|gre|sat, resit"]
    note: "Extra time before a test helps only if you would really spend it practising."
  travel:
    signs: ["holiday, vacation, trip, fly, flight~, drive, set off, travel"]
    unless: ["before|after the|my|our _? holiday|vacation|trip"]
    note: "With travel, the crowds and the prices can change a great deal for a small shift in timing."
  buy:
    signs: ["buy, sale~, black friday, upgrade, order"]
    note: "A saving is only worth waiting for if you can comfortably do without the thing until then."
  routine:
    signs: ["gym, run, workout, swim, study, revise, homework, clean, laundry, diet"]
    note: "For something like this, the best time is the one that you are least likely to talk yourself out of."
out:
  steadiness:
    with: haste
    for: "At that time you could go about it calmly, and give it your whole attention."
    against: "You might feel rushed then, and more anxious to have it over than to do it well."
    close: "So the case for {{ chosen }} is that you would be less flustered. Work out what has to be ready first, and check that it fits."
  warmth:
    with: ideal
    for: "You are likely to be in a better frame of mind then, and kinder to everyone concerned, yourself included."
    against: "You may be counting on that to be the perfect moment, and it will have its own inconveniences like any other."
    close: "The right mood will help more than the perfect moment, which favours {{ chosen }}. Take it as settled for an hour, and notice whether you feel relieved."
  clarity:
    with: doubt
    for: "You should know your own mind at that point, and have the facts that you need."
    against: "That timing could leave you second-guessing, and wondering halfway through whether you had picked wrongly."
    close: "So the cards lean to {{ chosen }}, when you could act and be done with it. Name the one fact that would change your mind, and check it first."
  support:
    with: others
    for: "Help should be easier to come by then, whether you need a hand or just someone to tell afterwards."
    against: "That timing may suit other people better than it suits you, and leave you fitting around their plans."
    close: "It is better to have people behind you than to be working around them, and that points to {{ chosen }}. Tell one person your plan, so that it becomes real."
  openness:
    with: strain
    for: "That timing leaves you some room, so a change of plan would be no disaster."
    against: "You could have enough on your plate then, and come to this with little energy to spare."
    close: "So the cards prefer {{ chosen }}, for the breathing space. Look at what falls on either side of it, and keep a little of that time clear."
