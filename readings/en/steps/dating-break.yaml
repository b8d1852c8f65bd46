# Whether to take a break from dating and attend to oneself. How much dating there has been is not known.
doing: "taking a break from dating"
"yes": "The cards are in favour of a break from dating."
almost: "A break from dating could do you good, if you plan it first."
not-yet: "Give it a few days before you declare a break from dating."
"no": "As things stand, the cards favour changing how you date over stopping altogether."
advice: "Think what you would do with the evenings, and for how long."
details:
  rebound:
    signs: ["rebound"]
    "yes": "The cards favour some time on your own over a rebound."
    almost: "Time on your own looks the better choice, though it need not be long."
    not-yet: "Give it a few days before you decide either way."
    "no": "The cards see no need to swear off company, so long as you are honest about it."
    note: "A rebound distracts very well and mends rather less, and the other person has feelings too."
  give-up:
    signs: ["give|giving up"]
    "yes": "The cards favour a rest from looking, which is not the same as giving up."
    almost: "A rest could do you good, without closing the door."
    not-yet: "Give it a few days, since this may be a bad week talking."
    "no": "The cards would not give up on love, only on the way of looking that has worn you out."
    note: "Nothing has to be decided for ever, and you are allowed simply to be tired of it."
  bad-date:
    signs: ["horror, awful|terrible|bad date~, ghosted, disaster"]
    note: "A bad experience earns you a rest, though it says nothing about the next person."
  break-up:
    signs: ["breakup, break up, broke up, dumped, divorce~, my ex"]
    note: "After an ending, some time unattached lets you find out which tastes were your own."
  never-single:
    signs: ["relationships since, never been single|alone, back to back"]
    note: "If you have hardly been on your own, it may feel odd before it feels good."
  apps:
    signs: ["app~, swiping, tinder, hinge, bumble, online dating"]
    "yes": "The cards are in favour of a rest from the apps."
    almost: "A rest from the apps could do you good, if you plan what replaces them."
    not-yet: "Give it a few days before you delete anything."
    "no": "The cards favour using the apps less over deleting them."
    note: "Being sick of swiping is not the same as being sick of people, and the apps will still be there."
  first-dates:
    signs: ["first dates, exhausted, tired, sick of"]
    note: "Introducing yourself over and over is real work, and it is no wonder that it palls."
  term:
    signs: ["a year, the summer, til|till|until, months"]
    note: "A set length makes it a holiday instead of a defeat, and you may always come back early."
  myself:
    signs: ["myself, just do me, focus on me, my life"]
    note: "Time for yourself goes best with one or two real things to spend it on."
  single:
    signs: ["single, on my own, alone"]
    note: "Being single on purpose feels quite different from being single while waiting."
out:
  steadiness:
    with: strain
    why: "You would get your evenings back, and you already know how to enjoy them."
    for: "You have steady habits that do you good, and they will easily fill the time that went on messages and getting ready."
    against: "The strain of always having to impress is easing at the mere thought of stopping, which tells you something."
    close: "So settle into your own routine and enjoy the rest. Choose a day a month from now to think again, and pause any apps until then."
  openness:
    with: ideal
    why: "Some time off would leave room for everything else that interests you."
    for: "You are curious about plenty besides romance, and it is a pleasure to walk into a room without checking who is single."
    against: "The idea that you ought to have found someone by now is losing its force. The timetable was never really yours."
    close: "With no deadline to meet, you can spend your evenings on whatever you are curious about. Pick one thing that you would enjoy without meeting anybody, and put it in the diary."
  support:
    with: others
    why: "You can stop looking for a while without going short of company."
    for: "There are people who are glad to see you just as you come, and with whom you never have to make a good first impression."
    against: "Other people's questions about your love life are bothering you less, and so is the sight of couples."
    close: "Spend the time with friends who do not mind whether you are single. Offer one of them the next evening that you would have kept free for a date."
failed:
  haste:
    with: steadiness
    why: "A decision made in a bad moment seldom outlasts the mood."
    for: "You are steady once you have really decided something, and can keep a promise to yourself without any drama."
    against: "In the heat of one disappointment, it is tempting to swear off love for a year. A few days later you are curious again, and cross with yourself for wavering."
    close: "Decide on a calm day, and you will stick to it. Turn off any notifications for now, and ask yourself again at the end of the week."
  doubt:
    with: clarity
    why: "It is hard to tell whether you need a rest or have only lost heart."
    for: "You are honest about your own motives, and you know that wanting peace feels different from expecting to be disappointed."
    against: "While you are undecided you get the worst of both. On a date you wish that you were at home, and at home you wonder whom you are missing."
    close: "One honest question will separate the two. Suppose that someone delightful asked you out tomorrow, and notice whether you would still prefer the sofa."
  ideal:
    with: openness
    why: "You may be expecting some time on your own to turn you into a new person."
    for: "You are open to all sorts of pleasures besides romance, and need no excuse for them."
    against: "It is tempting to think that you must become perfect before anyone can love you. That is harder work than dating, and it is never finished."
    close: "So plan to enjoy yourself, just as you are. List three things that you would do with the free evenings, and strike off any that is meant to improve you."
  others:
    with: support
    why: "Advice about your love life makes it hard to know what you want."
    for: "You have at least one friend who enjoys you as you are, and never asks whether you have met anyone."
    against: "Everyone has an opinion: love comes when you stop looking, or you must put yourself out there. Stop because they say so, and it will not feel like a rest."
    close: "So spend time with the friend who leaves the question to you. Have an evening together without mentioning romance, and see whether you miss the subject."
  strain:
    with: clarity
    why: "If you are tired, your love life may not be the only reason."
    for: "You think clearly about causes, and can tell which parts of a week leave you flat."
    against: "When everything is too much, dating is the easiest thing to cancel. You are free to cancel it, but the tiredness will stay if it came from somewhere else."
    close: "So work out what is tiring you before you give anything up. For a few days, note what drains you, and see whether it is the people, the phone or something else."
  past:
    with: warmth
    why: "Time alone would not, by itself, mend an old hurt."
    for: "You are tender with other people's disappointments, and know just what to say to an unhappy friend."
    against: "Your own old hurts are easier to put away than to look at. But if you stop dating only to avoid them, they will still be there when you start again."
    close: "So be as kind to yourself as you would be to that friend. Write a few lines about what hurt, and what you would tell them to do."
