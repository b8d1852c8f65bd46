# Whether to take a break from dating and attend to oneself. How much dating there has been is not known.
doing: "taking a break from dating"
"yes": "The cards are in favour of a break from dating."
almost: "A break from dating could do you good, if you plan it first."
not-yet: "Give it a few days before you declare a break from dating."
"no": "As things stand, the cards favour changing how you date over stopping altogether."
advice: "Think what you would do with the evenings, and for how long."
whole:
  out:
    - helps: [openness, steadiness]
      hinders: [doubt, strain]
      "yes": "Take a break from dating, and enjoy having your evenings back."
      for: "For the break there is {{ card.nom }}, which {{ deed }}. It stands for all the attention that dating uses up. It is surprising how much room there is in a head that is not waiting for a reply."
      against: "Against it was {{ card.nom }}, the fear that the right person will go by while you are not looking. It {{ deed }}, so you can ignore that. There will still be single people in the spring and the autumn."
      close: "A rest from dating is likely to give you more than it makes you miss. Choose a month, and give the first free evening to a friend you have been neglecting."
  failed:
    - helps: [clarity, warmth]
      hinders: [haste, strain]
      almost: "Take a break from dating, once you know what you want to do with it."
      not-yet: "Give it a week before you swear off dating, in case it is only a bad patch."
      "no": "You may not need to give up dating altogether, only to do less of it."
      for: "{{ card.nom }}, which {{ deed }}, is on your side. You have noticed that this is not much fun at present, and it is supposed to be."
      against: "{{ card.nom }}, which {{ deed }}, warns against a grand vow. Swearing off everybody tends to last until the first nice message, and then you feel that you have failed at that as well."
      close: "You can rest from the part of dating that tires you without banning the rest. Name what you are most sick of, and drop just that for a fortnight. If you still want a full break, have one."
details:
  rebound:
    signs: ["rebound"]
    "yes": "The cards favour some time on your own over a rebound."
    almost: "Time on your own looks the better choice, though it need not be long."
    not-yet: "Give it a few days before you decide either way."
    "no": "The cards see no need to swear off company, so long as you are honest about it."
    note: "A rebound distracts very well and mends rather less, and the other person has feelings too."
    counsel: "If you do see someone, tell them at the start that you are not long out of something."
    avoid: [out.steadiness, failed.strain, failed.haste]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [past, haste]
          "yes": "Take some time on your own before dating again, as it should do you more good than a rebound."
          for: "For you is {{ card.nom }}, which {{ deed }}: the chance to get your own life back. After a relationship, it takes a while to remember what you like to eat, watch and do with a Sunday."
          against: "Against you was {{ card.nom }}, the urge to fill the gap your ex left with whoever is nearest. But it {{ deed }}, so the empty evenings should get easier without anyone being drafted in."
          close: "Someone new will be more fun when you are no longer comparing. Give yourself a month off, put friends in the evenings you dread most, and tell anyone who is interested that the timing is the only trouble."
      failed:
        - helps: [openness, warmth]
          hinders: [past, ideal]
          almost: "A break from dating could help more than a rebound, but line up some other company first."
          not-yet: "Don't swear off dating just yet, and don't rush into a rebound either, while the break-up is so fresh."
          "no": "You need not stay strictly single to get over your ex, so long as you are honest with anyone new."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. Part of you is already curious about other people, and enjoying a little attention is no disloyalty to anyone."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the break-up, which will take its time whatever you do. A rebound can distract you from it, and solitude can turn into brooding over it. Neither is the short cut you might hope for."
          close: "Let company be a pleasure without expecting it to cure you. Plan something with friends first. If a date does come up, say that you are newly single and going slowly, then notice how you feel the morning after."
  give-up:
    signs:
      - "give|giving up"
      - "quit dating, done with dating|men|women|love, swear off, sworn off, stop looking, stop dating, throw in the towel, stop trying, retire from dating"
    "yes": "The cards favour a rest from looking, which is not the same as giving up."
    almost: "A rest could do you good, without closing the door."
    not-yet: "Give it a few days, since this may be a bad week talking."
    "no": "The cards would not give up on love, only on the way of looking that has worn you out."
    note: "Nothing has to be decided for ever, and you are allowed simply to be tired of it."
    counsel: "Instead of giving up for good, stop looking for one season, and see what you want at the end of it."
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [strain, doubt]
          "yes": "Give up dating for a while if you are tired of it. You need not give up on love."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the good sense to stop doing something that has ceased to be any fun. You can only tell strangers about your job so many times."
          against: "Against you was {{ card.nom }}, the fear that stopping means admitting defeat. It {{ deed }}, so you can rest with a clear conscience. Nobody is keeping a register."
          close: "A proper rest will do you more good than another date that you are dreading. Take three months off from looking, and spend the first free evening with someone who already loves you."
      failed:
        - helps: [warmth, openness]
          hinders: [strain, past]
          almost: "Take a rest from dating, but set a date to think again before you call it giving up."
          not-yet: "Do not decide to give up on love while you are feeling this fed up."
          "no": "Do not give up on love altogether, only on the way of looking that has worn you out."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It says that you still have a lot of warmth to give. People who truly no longer care do not ask the question."
          against: "Against you is {{ card.nom }}, which {{ deed }}: disappointment. After enough of it, a handful of people start to seem like a fair sample of the human race."
          close: "You can be sick of dating and still want to be loved. Drop the part of it you hate most for a month, and put the time into something you would enjoy even if you met nobody there."
  bad-date:
    signs: ["horror, awful|terrible|bad date~, ghosted, disaster"]
    note: "A bad experience earns you a rest, though it says nothing about the next person."
    counsel: "Tell the story of that date to a friend, and arrange no more until it has become funny or dull."
  break-up:
    signs: ["breakup, break up, broke up, dumped, divorce~, my ex"]
    note: "After an ending, some time unattached lets you find out which tastes were your own."
    counsel: "Ask yourself whether you want somebody new or only want the gap filled, and be honest with anyone who is waiting."
  never-single:
    signs: ["relationships since, never been single|alone, back to back"]
    note: "If you have hardly been on your own, it may feel odd before it feels good."
    counsel: "Do one thing alone this week that you have only ever done as half of a couple."
  apps:
    signs:
      - "app~, swiping, tinder, hinge, bumble, online dating"
      - "grindr, okcupid, eharmony, plenty of fish, pof, dating site~, dating profile~, feeld, badoo, muzz"
    "yes": "The cards are in favour of a rest from the apps."
    almost: "A rest from the apps could do you good, if you plan what replaces them."
    not-yet: "Give it a few days before you delete anything."
    "no": "The cards favour using the apps less over deleting them."
    note: "Being sick of swiping is not the same as being sick of people, and the apps will still be there."
    counsel: "Take the apps off your phone for a fortnight, leaving the accounts as they are, and see what you miss."
    avoid: [failed.ideal, failed.past]
    failed:
      haste:
        with: steadiness
        why: "Apps deleted in disgust tend to be back by Sunday."
        for: "You can keep to a modest rule, and that would change more than a grand gesture."
        against: "Haste wipes everything after one dreary evening of swiping. Then a quiet night comes, and you are writing a profile all over again."
        close: "So try a limit before a farewell. Turn off the notifications, look twice a week, and see whether you still want to leave in a month."
      strain:
        with: clarity
        why: "It may be the swiping that has worn you out, more than the dating."
        for: "You can tell which part you dread: the scrolling, the small talk or the meeting."
        against: "Strain comes from judging and being judged in every spare minute. After enough of it, even a promising face looks like more work."
        close: "So cut the part that tires you. Talk to one person at a time, and stop swiping altogether while you do."
      means:
        with: openness
        why: "Leaving the apps works best when something else takes their place."
        for: "You are open to meeting people in other ways, and to evenings that are not about meeting anyone."
        against: "A shortage of other chances is what draws people back. If your week holds no new faces, the phone soon looks like the only door."
        close: "So open another one first. Join one thing that meets regularly, and let the apps dwindle as it takes up your time."
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [doubt, strain]
          "yes": "Delete the dating apps for a while, and have a proper rest from swiping."
          for: "For deleting them there is {{ card.nom }}, which {{ deed }}. It stands for getting your curiosity back. After enough profiles, everybody seems to be the same person, who likes travel and a roast."
          against: "Against it was {{ card.nom }}, the thought that the very next swipe might be the one. It {{ deed }}, so the pull should fade. The apps are built to leave you with exactly that thought."
          close: "You will like people better after a rest from sorting through them. Cancel any subscription, take the apps off your phone for a month, and put something you enjoy in their spot on the screen."
      failed:
        - helps: [clarity, warmth]
          hinders: [haste, strain]
          almost: "Take a break from the apps, once you have thought how else you would like to meet people."
          not-yet: "Pause your profile for a week before you delete the apps."
          "no": "Cutting down on the apps may suit you better than deleting them in disgust."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You can tell that the swiping is wearing you out, which is different from being tired of people."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the cycle. The apps get deleted on a bad Thursday and downloaded on a lonely Sunday, and then there is the whole profile to write again."
          close: "You may get more rest from limiting the apps than from a dramatic exit. Turn off the notifications, keep just one, and open it twice a week. If even that feels like a chore, you will have your answer."
  first-dates:
    signs: ["first dates, exhausted, tired, sick of"]
    note: "Introducing yourself over and over is real work, and it is no wonder that it palls."
    counsel: "Accept no first dates for three weeks, and spend those evenings with people who already know your story."
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [doubt, strain]
          "yes": "Take a break from first dates until you feel curious about a stranger again."
          for: "On your side is {{ card.nom }}, which {{ deed }}: you can tell when you have had enough. Explaining your job and your siblings to one stranger after another is work, and by now you could do both halves of the conversation."
          against: "{{ card.nom }} is the fear that the very next date would have been the good one. It {{ deed }}, and that worry should fade too. Even the right person is hard to spot when you are this tired."
          close: "You will miss very little by resting. Keep a month free of first dates, and spend the first of those evenings with a friend who needs nothing explained."
      failed:
        - helps: [clarity, openness]
          hinders: [strain, haste]
          almost: "A rest from first dates would do you good, once you have decided how long it is for."
          not-yet: "Before you stop dating altogether, try having far fewer first dates."
          "no": "Do not give up dating on the strength of a run of flat first dates; slow down instead."
          for: "{{ card.nom }}, which {{ deed }}, gives you credit for turning up. You have kept an open mind through a lot of small talk, and learnt what leaves you cold."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the pace. Put first dates close enough together and everybody blurs into the same person asking what you do. Stop dead, and you may return later to exactly the same routine."
          close: "You may still like meeting people when it feels less like interviewing them. Leave the next fortnight empty. After that, agree only to a short, cheap first date doing something you would have enjoyed alone."
  term:
    signs:
      - "a year, the summer, til|till|until, months"
      - "a month, until christmas, this summer|semester|term|winter, rest of the year, the semester, the winter, for lent, 90|30|100 days, _ weeks"
    note: "A set length makes it a holiday instead of a defeat, and you may always come back early."
    counsel: "Start with one month of the time that you have in mind, and renew it only if you are enjoying yourself."
    failed:
      haste:
        with: steadiness
        why: "A long vow is easy to make on the day when you are most fed up."
        for: "You like to keep your word, which is a reason to give it only for as long as you are sure."
        against: "Haste picks a round figure because it sounds decisive. But you may be rested in six weeks, and then feel a failure for wanting company."
        close: "So promise yourself less, and keep it. Take one month off, and decide at the end of it whether you would like another."
      ideal:
        with: openness
        why: "A stretch without dating will give you time, but it will not decide what the time is for."
        for: "You have other things that you would like to try, and some of them need not wait for any vow."
        against: "The ideal is to emerge on the last day calm, wise and proof against bad choices. That turns a rest into one more thing to get right."
        close: "So plan the pleasures before the ban. Start one of them this week, and see how much room it leaves for dating."
      doubt:
        with: clarity
        why: "Before you fix the length of a break, it helps to know what it is meant to cure."
        for: "You can say what has been going wrong, if you think back over the last few people."
        against: "Doubt will come with the first interesting person, whatever the calendar says. A rule with no reason behind it will not tell you what to do then."
        close: "So write the reason down first. Name what you want no more of, and see whether you could give up just that."
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [doubt, others]
          "yes": "Take the time off from dating, and enjoy having an end date on it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for all the attention you will get back. It is surprising how much of a week can go on wondering what somebody meant."
          against: "Against you was {{ card.nom }}, the fear that the right person will turn up in the middle of it. But it {{ deed }}, and you need not worry. You made the rule, so you can grant exceptions."
          close: "A break with a finishing date is a holiday, so plan it like one. Choose one thing that you want to have done by the end, and put the first session where a date would have gone."
      failed:
        - helps: [clarity, steadiness]
          hinders: [ideal, haste]
          almost: "Take the break from dating, once you know what you want the time for."
          not-yet: "Try one month off dating before you promise yourself any longer."
          "no": "Do not swear off dating for so long, when a shorter rest may do the job."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know that you need a change, and you are willing to put yourself first."
          against: "The catch is {{ card.nom }}, which {{ deed }}: the grand vow. Anything forbidden gets more interesting, and you could spend the whole time thinking about the very people you are not dating."
          close: "You will get more from a rest that you can renew than from a rule that you might break. Take thirty days, fill them with things you like, and then ask yourself whether you want another thirty."
  myself:
    signs: ["myself, just do me, focus on me, my life"]
    note: "Time for yourself goes best with one or two real things to spend it on."
    counsel: "Choose one thing that you want for yourself, and give it the evening that a date would have had."
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [others, doubt]
          "yes": "This is a good time to focus on yourself and give dating a rest."
          for: "For you is {{ card.nom }}, which {{ deed }}. It shows something of your own that has been waiting for attention. Looking for love takes a surprising number of evenings, and you would get them all back."
          against: "{{ card.nom }} is the fear that the right person will go by while you are not looking. It {{ deed }}, and no wonder, as people are quite often met by those who are busy with something else."
          close: "Time for yourself goes best with something real to spend it on. Choose two things that you would enjoy even if they never made you more attractive, and give them three months."
      failed:
        - helps: [openness, warmth]
          hinders: [ideal, doubt]
          almost: "Take time for yourself once you know what you want to do with it."
          not-yet: "Before you give up dating to work on yourself, try simply doing less of it."
          "no": "You need not shut love out in order to focus on yourself."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You want a life that is good with or without a partner, and that is worth wanting."
          against: "The catch is {{ card.nom }}, which {{ deed }}: the idea that you must be finished first. Working on yourself is a job with no last day, and it can become a respectable place to hide. Everyone who was ever loved was still a work in progress."
          close: "There is room in a week for your own plans and the odd invitation. Give your best evening to something that is just for you, stop any searching that feels like a chore, and decide about people as they turn up."
  single:
    signs:
      - "single, on my own, alone"
      - "by myself, focus on myself|me, work on myself, date myself, boy sober, boysober, fly solo"
    note: "Being single on purpose feels quite different from being single while waiting."
    counsel: "Try calling yourself single by choice for a month, and notice whether it feels like freedom or like waiting."
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [others, doubt]
          "yes": "Stay single for a while, and do it on purpose."
          for: "{{ card.nom }}, which {{ deed }}, favours time on your own. It stands for finding out what you like when there is nobody to consult, from what you eat to which side of the bed is yours."
          against: "Against you was {{ card.nom }}, the feeling that you ought to be looking, in case all the good ones get taken. But it {{ deed }}, and the hurry is going. People will still be single in six months."
          close: "Being single feels quite different once you have chosen it. Pick a date until which you are not available, and book something that you have been waiting for company to do."
      failed:
        - helps: [clarity, warmth]
          hinders: [haste, silence]
          almost: "Stay single for a bit, once you have planned what to do with the free evenings."
          not-yet: "Wait until you are in a better mood before deciding to stay single."
          "no": "Do not make a strict rule of staying single, when going more slowly might be enough."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. You can tell that you want more of your own time and attention, and that is worth listening to."
          against: "The catch is {{ card.nom }}, which {{ deed }}: the quiet evening that nobody plans for. A vow made when you are fed up tends to last until the first wet Sunday, and then almost anyone looks interesting."
          close: "You can have more time for yourself without swearing off everybody. Give two evenings a week to friends or something you love, and go on a date only if you would be sorry to miss it."
out:
  steadiness:
    with: strain
    why: "You would get your evenings back, and you already know how to enjoy them."
    for: "You have steady habits that do you good, and they will easily fill the time that went on messages and getting ready."
    against: "Any strain of having to impress would ease as soon as you stopped, and even the thought of that may be a relief."
    close: "So settle into your own routine and enjoy the rest. Choose a day a month from now to think again, and pause any apps until then."
  openness:
    with: ideal
    why: "Some time off would leave room for everything else that interests you."
    for: "You are curious about plenty besides romance, and it is a pleasure to walk into a room without checking who is single."
    against: "Any idea that you ought to be with someone by now is losing its force. That timetable was never really yours."
    close: "With no deadline to meet, you can spend your evenings on whatever you are curious about. Pick one thing that you would enjoy without meeting anybody, and put it in the diary."
  support:
    with: others
    why: "You can stop looking for a while without going short of company."
    for: "There are people who are glad to see you just as you come, and with whom you never have to make a good first impression."
    against: "Other people's questions about your love life need not trouble you, and a cheerful “not at the moment” answers most of them."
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
    why: "Advice about your love life can make it hard to know what you want."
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
