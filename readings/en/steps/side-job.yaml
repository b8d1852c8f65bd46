# Whether to take a second job or extra work. The main occupation, and how badly the money is needed, are not known.
doing: "taking on extra work"
"yes": "The cards are in favour of your taking on some extra work."
almost: "Extra work could suit you, provided that you set limits first."
not-yet: "Wait a little before you add a second job to your week."
"no": "As things stand, this extra work looks likely to cost more than it brings."
advice: "Work out the real hourly rate, and which evenings it would cost."
whole:
  out:
    - helps: [steadiness, openness]
      hinders: [strain, doubt]
      "yes": "Taking on some extra work looks a good idea, if you keep it to a few set hours."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the relief of having a second source of money. Even a modest one means that a single thin payslip no longer decides your whole month."
      against: "Against you was {{ card.nom }}, the fear of never having an evening again. It {{ deed }}, so the hours look manageable. Work of a different kind can be less tiring than more of the same."
      close: "A second job is worth having so long as it stays second. Check how it affects your tax or any benefits, try it for a month, and keep one day a week clear."
  failed:
    - helps: [steadiness, clarity]
      hinders: [strain, means]
      almost: "Take the extra work, once you have checked what you would really keep from it."
      not-yet: "Hold off on a second job until you have looked at easier ways to close the gap."
      "no": "As things stand, a second job looks likely to cost you more than it brings in."
      for: "{{ card.nom }}, which {{ deed }}, is on your side. You are ready to do something about money instead of just worrying, and that will help whichever way you go."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the hidden costs of extra work. There is the travel, the tax and the dinner bought because you are too tired to cook."
      close: "Make sure that a second job would leave you better off before you give it your free time. Work out the true hourly pay, and compare it with more hours where you are, a trimmed bill or any support you could claim."
details:
  mlm:
    signs: ["essential oils, mlm, herbalife, scentsy, network marketing, join her|him selling, downline"]
    warning: "The cards will not bless a scheme that has you buying stock or recruiting friends."
    note: "Most people in such schemes lose money, so ask for the typical earnings after costs, in writing, before you pay anything."
  adult:
    signs: ["onlyfans, only fans, camming, sugar daddy|baby"]
    warning: "This is not a choice to hand to the cards."
    note: "Pictures can outlast the need for the money, so if debt is the reason, let a free debt adviser show you every option first."
  selling:
    signs:
      - "sell|selling & weekend~|cash|side|money, side hustle"
      - "etsy, vinted, depop, reselling, flipping, side business, side gig, market stall, craft fairs, on commission, take commissions"
    "yes": "The cards are in favour of trying your sideline."
    almost: "A sideline could suit you, provided that you set limits first."
    not-yet: "Try your sideline in a very small way before you give it more time."
    "no": "As things stand, this sideline looks likely to cost more than it brings."
    note: "With a sideline of your own, the preparing and clearing up can take as long as the part that pays."
    counsel: "Run it for two weekends, write down every cost and every hour, and see what it really paid."
    avoid: [failed.haste, failed.others, out.support]
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [strain, means]
          "yes": "Try the side hustle, on a scale small enough to stop if it does not pay."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a bit of money that you made yourself, which always feels worth more than the same amount in wages."
          against: "Against you was {{ card.nom }}, the fear of never having a day off again. But it {{ deed }}, and the work looks containable. You are the boss, and can be a lenient one."
          close: "The sideline is worth a go if it has set hours and a set budget. Run one small trial with money that you can spare, and write down what came in, what went out and how tired you were."
      failed:
        - helps: [openness, clarity]
          hinders: [strain, means]
          almost: "Try the side hustle, once you have worked out what it would pay by the hour."
          not-yet: "Wait on the side hustle until you have some energy to spare for it."
          "no": "Do not give up your rest for a side hustle that may barely pay."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have an idea and the will to work, and both will keep."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the hours that nobody counts. Buying, preparing and clearing up can take longer than the part that pays, and Monday comes just the same."
          close: "Your free time is worth something, so make the sideline prove that it is worth more. Take the costs off your likely sales, divide by every hour involved, and see whether you would accept that wage from anyone else."
  weekend-job:
    signs: ["job at|on the? weekend~, weekend|saturday job"]
    note: "A weekend job takes the very days on which everyone else is free, so it costs more than its hours."
    counsel: "If you do look, offer one weekend day and keep the other, with a review after two months."
  studying:
    signs: ["uni, year 12|13, college, school, a levels, studying"]
    note: "While you are studying, the best job is one that will let you drop hours when the exams come."
    counsel: "Block out your classes and study hours first, and offer a job only what is left after one free day."
    avoid: [failed.silence]
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [strain, means]
          "yes": "A job alongside your studies looks manageable, if you keep the hours modest."
          for: "For working is {{ card.nom }}, which {{ deed }}. It brings money of your own, a reference and some hours in which nobody mentions coursework. Students with a shift to get to often waste less of the day."
          against: "Against it was {{ card.nom }}, the fear that your marks would suffer. But it {{ deed }}. The damage usually comes from late nights and extra shifts, and those are things you can refuse."
          close: "The right job is one that lets your studies come first. Start with a shift or two a week, and ask before accepting whether you can cut back around exams."
      failed:
        - helps: [steadiness, clarity]
          hinders: [strain, means]
          almost: "Take a job only once you have agreed a limit on hours and time off for exams."
          not-yet: "Wait to take on a job until you are through the heaviest stretch of your studies."
          "no": "A job with regular long hours looks like too much on top of your studies just now."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are willing to work, and sensible enough to ask what it might do to your marks."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns of tiredness. A manager rings when you are needed and an essay never does, so the job tends to win, and the studying moves to midnight."
          close: "Protect your study time first, and see what is really left for earning. Write out a deadline week, sleep included, and count the spare hours. If money is the worry, ask about bursaries or holiday work."
  driving:
    signs: ["uber*, doordash, deliveroo, lyft, delivery, deliveries"]
    note: "With driving and deliveries, fuel, wear and the right insurance take a bigger bite than the app lets on."
    counsel: "Ask a driver in your area what they really cleared last week, and check your insurance before a first trip."
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [means, strain]
          "yes": "Driving or delivering on the side looks worth a try, if you stick to the busy hours."
          for: "In favour is {{ card.nom }}, which {{ deed }}. It is the freedom of this kind of work. You choose the hours, and if it does not suit you there is nobody to resign to."
          against: "Against it was {{ card.nom }}, the worry that running costs would eat the earnings. But it {{ deed }}. They do most damage in the slow hours, when you are covering miles for nothing, and you can leave those out."
          close: "A short trial will show whether the driving pays, without tying you to anything. Check that your insurance covers the work, do three busy shifts when you are rested, and count only what is left after costs."
      failed:
        - helps: [steadiness, clarity]
          hinders: [means, strain]
          almost: "Try driving on the side only after you have priced the fuel, wear and proper insurance."
          not-yet: "Wait to start driving for extra money until you know what an hour would really earn you."
          "no": "Driving or delivering on the side may not pay enough to be worth your free time."
          for: "For you is {{ card.nom }}, which {{ deed }}. You are willing to put in extra hours to improve things, and that effort deserves a decent return."
          against: "Against it is {{ card.nom }}, which {{ deed }}: the costs that the app does not show. The earnings appear on your screen tonight, while the tyres, insurance and tax arrive months later. Nobody pays you for the waiting or the journey home."
          close: "Find out the real hourly rate before you give up your evenings or weekends. Ask a local driver what they keep after costs, and compare it with an extra shift somewhere that you can leave the engine off."
  debt:
    signs: ["debt~, klarna, card needs, pay off, bill"]
    note: "If it is for bills or debts, ring the people you owe as well, since easier terms can be worth several shifts."
    counsel: "Work out how many extra hours would clear what you owe, so that any second job comes with a finishing date."
    avoid: [out.openness]
  shifts:
    names:
      the night shifts: "night shift~, nights"
      the overtime: "overtime"
      the weekend shifts: "weekend shift~"
      the extra shifts: "extra shift~, bar shifts"
      the tutoring: "tutoring"
      the refereeing: "ref, referee*, umpir*"
      the babysitting: "babysit*"
      the dog walking: "dog walk*, walk dogs"
      the pet sitting: "pet|dog|cat sitting"
      the delivery work: "deliveroo, doordash, uber eats, instacart, amazon flex, delivering, delivery job|driving|shifts"
      the driving: "drive for? uber|lyft, uber|lyft driving"
      the bar work: "bar work|job|shifts, bartend*"
      the waiting job: "waitressing, wait|waiting tables"
      the cleaning job: "cleaning"
      the freelance work: "freelanc*"
      the consulting work: "consulting"
      the exam marking: "marking"
      the invigilating: "invigilat*"
      the Saturday job: "saturday job"
      the weekend job: "weekend job"
      the evening job: "evening job|shifts"
      the Christmas job: "christmas|seasonal job|temp|work"
      the summer job: "summer job"
      the bank shifts: "bank|agency|locum shifts"
      the lifeguarding: "lifeguard*"
      the coaching: "coaching"
      the translation work: "translat*"
      the lawn mowing: "mow* lawns, lawn mowing"
      the paper round: "paper round|route"
    "yes": "The cards are in favour of taking on {{ it }}."
    almost: "{{ it | capitalize }} could suit you, provided that you set limits first."
    not-yet: "Wait a little before you take on {{ it }}."
    "no": "As things stand, {{ it }} may cost you more than you gain."
    counsel: "If you take {{ it }}, agree to a few weeks only, and see what really reaches your payslip before you promise more."
    avoid: [out.openness, out.support, failed.others, failed.haste]
    failed:
      strain:
        with: steadiness
        why: "The hours for {{ it }} would have to come out of your rest."
        for: "You know how much sleep and time off you need in order to stay yourself."
        against: "Tiredness is the hidden cost. It arrives a day or two after the work, and takes the good out of the free time that is left."
        close: "So mark your rest in the diary first. Say yes only to what fits around it, and keep one whole day clear each week."
      means:
        with: clarity
        why: "What counts is how much of the pay for {{ it }} you would actually keep."
        for: "You can do that sum coolly, however welcome the money would be."
        against: "The money shrinks on its way to you. Tax, fares and meals bought because you are too tired to cook all take their share."
        close: "So work out what one stint would really leave in your pocket. Then ask whether you would sell that much free time to anyone else for the price."
      others:
        with: warmth
        why: "Saying yes to {{ it }} once can make you the first person asked next time."
        for: "You are obliging, and have earned enough goodwill to say no now and then."
        against: "Other people's needs will fill whatever hours you offer. There is always a gap to cover, and those who want your company have to wait."
        close: "So be helpful on your own terms. Decide how much extra you would do in a month, and say the figure when you are asked."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [strain, doubt]
          "yes": "Take on {{ it }}, for a set time and with a use in mind for the money."
          for: "In favour is {{ card.nom }}, which {{ deed }}. It stands for what the extra pay would do. Long hours are much easier when you can see a particular bill getting smaller."
          against: "Against it was {{ card.nom }}, the fear of having no life left. It {{ deed }}, so the tiredness looks manageable. The trouble usually starts when a favour turns into the rota without anybody asking."
          close: "The money should be worth the hours as long as you know when they end. Agree to {{ it }} for no more than a month to begin with, and keep one day a week that is not for sale."
      failed:
        - helps: [steadiness, clarity]
          hinders: [strain, means]
          almost: "Take on {{ it }} only once you have worked out what you would really keep."
          not-yet: "Wait to take on {{ it }} until you are better rested."
          "no": "As things stand, {{ it }} may cost you more in tiredness than you gain in pay."
          for: "{{ card.nom }}, which {{ deed }}, is your willingness to work. It is to your credit, and it is also why you are the sort of person who gets asked."
          against: "{{ card.nom }}, which {{ deed }}, warns that extra hours come out of your rest. Tired people also spend more, on taxis and on dinners that somebody else has cooked."
          close: "Being willing does not make {{ it }} worth your while, so do the sum first. Take tax and travel off the pay, and set what is left against the sleep and free time it would cost."
  own-skill:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, strain]
          "yes": "Take on the extra work, since it pays you for something you already know how to do."
          for: "For you is {{ card.nom }}, which {{ deed }}: a skill that is ready to use. There is little to learn or buy, so it can earn from the start. What seems obvious to you is just what other people will pay for."
          against: "Against you was {{ card.nom }}, the worry that a sideline will swallow all your free time. But it {{ deed }}, and this kind of work can be taken in small helpings."
          close: "Knowing the job means you can keep it to the hours you choose. Agree to a few sessions at a proper rate, with a date for deciding whether you want more."
      failed:
        - helps: [steadiness, clarity]
          hinders: [strain, means]
          almost: "The extra work is worth doing, once you have checked that the rate covers all your time."
          not-yet: "Hold off on the side work until your week has a real gap for it."
          "no": "Do not take the extra work if it has to come out of your only time off."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. You already have the skill, and it is good to know that it could earn you something on the side."
          against: "The catch is {{ card.nom }}, which {{ deed }}: the unpaid hours around each paid one. There is preparing, travelling and answering messages, all when your main job has had the best of you. A handsome hourly rate can halve that way."
          close: "Your skill is worth too much to sell cheaply when you are tired. Add up all the time a single booking would take, divide the fee by it, and see whether you would swap a free evening for that."
  give-up-day:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, strain]
          "yes": "Take the extra shift, as the money looks worth giving up the day this once."
          for: "For you is {{ card.nom }}, which {{ deed }}: a definite gain for a limited sacrifice. It is a single shift with an end to it, and you will be very glad of it on payday."
          against: "Against you was {{ card.nom }}, the pang of working while everyone else is off enjoying themselves. But it {{ deed }}, and that feeling is usually worst while you are getting dressed."
          close: "The shift will feel worth it if the day off is only postponed. Confirm the rate, decide what the money is for, and book your rest or your celebration for another date before you say yes."
      failed:
        - helps: [warmth, clarity]
          hinders: [others, strain]
          almost: "Take the extra shift only if the rate is good and you can have another day off in return."
          not-yet: "Don't agree to the extra shift until you have worked out what you would take home for it."
          "no": "Keep your day off if you can afford to, because this shift looks like a poor swap."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have something better to do with that day, even if it is only lying down, and you know it well enough to hesitate."
          against: "Against you is {{ card.nom }}, which {{ deed }}: how hard it is to refuse when work asks. A gap in the rota starts to feel like your problem, and overtime always sounds larger than it looks on the payslip."
          close: "Your free day has a value too, so compare it with the real figure. Work out the shift's pay after tax and travel. If you would gladly spend that to have the day, “I can't do this one” is explanation enough."
out:
  steadiness:
    with: strain
    why: "There is room in your week for a little more, if it comes at regular times."
    for: "You have steady habits, and a few fixed hours would soon become one of them. Small earnings add up when they are regular."
    against: "Any feeling of being stretched is easing, and the diary has a little more give in it."
    close: "So add only a little, and keep it regular enough not to tire you. Offer one fixed slot a week, and review it after a month."
  openness:
    with: doubt
    why: "A second job could bring you a change as well as an income."
    for: "You enjoy trying things, and work on the side lets you sample another trade and other company with little at stake."
    against: "Any doubt about whether you could manage both is shrinking. A fortnight's trial would probably settle it."
    close: "So treat it as an experiment, and see how you get on. Look for a short engagement, as unlike your usual day as possible."
  support:
    with: means
    why: "The right job is likely to come through people who already know you."
    for: "You have friends and contacts who trust you, and someone who trusts you is more willing to fit the hours around your life."
    against: "The practical problems of times and travel are getting easier. It looks as though a few hours could be found without upsetting everything else."
    close: "So offer those hours first to people who know you. Tell two of them exactly when you are free, and what you can do."
failed:
  strain:
    with: steadiness
    why: "The additional hours would have to come out of your rest."
    for: "You have steady routines that get you through the week, and you know which of them you cannot do without."
    against: "Tiredness builds up when the free evenings go. They look empty in the diary, but they are when you recover."
    close: "So put those routines in the diary first, with sleep among them. Add up the hours that are left before you promise any."
  means:
    with: clarity
    why: "A second income can be smaller than it looks."
    for: "You have a clear head for figures, even when the money would be very welcome."
    against: "Earning has its own expenses. There may be tax, fares, equipment and meals bought for lack of time to cook, and all of them come out of the advertised rate."
    close: "One clear sum will show what would really reach your pocket. Take the costs from a week's extra pay, and divide the rest by the hours, travel included."
  others:
    with: warmth
    why: "You would have two sets of people who each expect to come first."
    for: "You are kind and obliging, and you care about keeping your word to everybody who counts on you."
    against: "Other people will change their plans without consulting each other. Sooner or later both will want the same afternoon, and you will be the one apologising."
    close: "The kindest thing for all of them is to know in advance where they stand. Decide which commitment wins a clash, and check that your present one allows outside work."
  haste:
    with: openness
    why: "The first thing that turns up may be the worst paid."
    for: "You are versatile, and could earn in more ways than the obvious one."
    against: "In a hurry for the money, it is easy to agree to any rate and any rota. Then your spare hours are gone, and you have none left in which to find something better."
    close: "So look at all your options before you commit those hours. List three things that people would pay you for, and find the going rate for each."
  silence:
    with: support
    why: "It would be a lot to take on without talking to anyone first."
    for: "You have people on your side, who may know an easier answer or take a chore off you."
    against: "It can feel simpler to say nothing and fit the hours in. Then nobody knows why you are busy, and they ask as much of you as before."
    close: "So see how they could help before you give up your free time. Tell one of them what the extra work would be for, and what it would squeeze out."
  doubt:
    with: clarity
    why: "It helps to know exactly what you would be doing it for."
    for: "You are good at turning a vague wish into a clear aim, once you sit down to it."
    against: "If you are unsure how much is enough, you never know when to stop. Every free hour starts to look like lost earnings, and a temporary arrangement becomes your life."
    close: "So give yourself a clear target and an end date. Write down what you want from the extra work, and when you would stop."
