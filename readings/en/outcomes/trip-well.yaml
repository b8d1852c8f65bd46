# Whether a trip or holiday will go well. Its purpose and company are not known. Never hints at an accident.
"yes": "Your trip looks set to go well."
almost: "It should be a good trip, with one small hitch to tell people about."
not-yet: "The trip may take a little while to become enjoyable."
"no": "The cards doubt that this trip will go quite as planned."
dated: "The best of the trip should come {{ time }}."
early: "The trip may start to fall into place {{ time }}."
undated: "The cards will not say which day of the trip will be best."
open:
  what-ahead:
    out: "The trip has a good deal going for it."
    failed: "The trip may not all go to plan, and can be a good one anyway."
whole:
  out:
    - helps: [openness]
      hinders: [doubt, ideal]
      "yes": "The trip should go well and be good fun, and you will come home with a story or two."
      lead: "Expect a few nerves beforehand, and then a trip that you are glad you took."
      for: "For you is {{ card.nom }}, which {{ deed }}. It says you are ready to enjoy what you find. The best hour of a trip is often one that nobody planned, such as a long lunch or a chance conversation."
      against: "Against you was {{ card.nom }}, the fretting beforehand, when you can picture every hitch and none of the pleasures. It {{ deed }}, so most of the worry should stay at home."
      close: "Once you are there, you will be too interested to worry. Choose the one thing you would be sorry to miss, make sure of it, and leave some room in the trip for surprises."
  failed:
    - helps: [openness]
      hinders: [ideal]
      almost: "The trip should be a good one, though not quite the one you are picturing."
      not-yet: "It may take you a while to get into this trip, so do not judge it by the start."
      "no": "The trip may not live up to the picture in your head, but it can still be worth going."
      lead: "Expect a mixed trip, with some letdowns and some pleasures that you had not counted on."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for your knack of making the best of things, the most useful item you will pack."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It warns against expecting too much. The real trip has to compete with the one in your head, which has no queues, no bad weather and nobody in a mood."
      close: "You will have more fun if you do not need the trip to be perfect. Decide now on a few modest things that would make it worthwhile, one good meal among them, and treat anything more as a bonus."
    - helps: [steadiness, clarity]
      hinders: [strain, haste]
      almost: "You should enjoy the trip, provided you do not try to cram too much in."
      not-yet: "The trip may be tiring at first, and more fun once you have had a rest."
      "no": "The trip may be more tiring than you expect, and is unlikely to run exactly to plan."
      lead: "The trip looks fun in parts and tiring in others, and will be better at a gentle pace."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your habit of thinking ahead. Ten minutes of that at home saves a good deal of standing about with bags."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of tiredness, which spoils more trips than rain does. With early starts and meals at odd hours, it is easy to stop enjoying things you would normally love."
      close: "Since you are thinking ahead, plan some rest into the trip. Keep the first few hours light, carry something to eat, and decide now what you will skip if the day gets long."
details:
  night-coach:
    signs: ["overnight|night coach|bus, megabus, flixbus"]
    "yes": "The cards do not see you regretting the coach."
    almost: "The coach should be bearable, though you will arrive tired."
    not-yet: "You may not feel that the coach was worth it until you have slept."
    "no": "The cards expect a long, uncomfortable ride, so go prepared."
    note: "What you save on the fare you tend to pay for in sleep."
    counsel: "Take earplugs and a warm layer for the coach, and plan nothing demanding for when you arrive."
    avoid: [failed.others, failed.ideal, failed.haste]
  drama:
    signs: ["drama, fall out, falling out, at each others throats"]
    "yes": "The cards see everyone getting along on this trip."
    almost: "There may be one tense moment, but it should blow over."
    not-yet: "It may take everyone a day to settle into each other's company."
    "no": "The cards cannot promise a trip with no cross words."
    note: "Most holiday quarrels start with tiredness, hunger or the bill."
    counsel: "Agree beforehand how costs will be split, and that anyone may skip an outing without giving offence."
    avoid: [failed.delay, out.clarity]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [strain, others]
          "yes": "The trip looks set to pass without real drama, and you should all come home still speaking."
          lead: "Expect one tetchy hour on the trip, cured by food, and a good time either side of it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for everyone's wish to enjoy what they have paid for. People will overlook a good deal in a nice place, with nothing to get up for."
          against: "Against you was {{ card.nom }}, the friction of being together from breakfast until bed. But it {{ deed }}, and any snapping should be forgotten by the next outing."
          close: "Good humour should last the trip if it is given the odd rest. Agree before you go that nobody has to do everything, settle how bills are split, and carry snacks."
      failed:
        - helps: [steadiness, warmth]
          hinders: [strain, means]
          almost: "The trip should be mostly peaceful, with one flare-up that blows over."
          not-yet: "It may take a cross word or two before everyone settles into the trip."
          "no": "Do not count on a trip with no rows, though one need not ruin it."
          lead: "Any drama on the trip is likeliest to start with tiredness, hunger or the bill."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You can see where the sparks might come from, and you would rather have a nice time than be proved right."
          against: "Against you is {{ card.nom }}, which {{ deed }}: different holidays packed in the same suitcase. One person has come to rest and another to do things, on different budgets, and it all comes out in the street while choosing a restaurant."
          close: "You cannot manage everyone's temper, but you can remove the usual excuses. Ask beforehand what each person most wants from the trip, and book the first dinner. If a row is not yours, go for a walk."
  couple:
    signs:
      - "first holiday|trip|vacation together, make or break us, are we going to fight, will we argue|fight"
      - "first weekend|getaway|time away together, romantic break|getaway|weekend|trip, honeymoon, anniversary trip, minimoon, couples trip|holiday|getaway, holiday|trip|vacation|away with my boyfriend|girlfriend|bf|gf|partner|husband|wife"
    note: "Any two people together all day will snap at some point, and it usually means lunch is late and nothing more."
    counsel: "Before you go, each name the one thing that you most want from the holiday, and agree that an hour apart is no insult."
    avoid: [failed.delay, failed.means, out.clarity]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [strain, ideal]
          "yes": "The holiday looks set to bring you closer, and you should come home very much a couple."
          lead: "Expect a happy trip together, with one silly argument that you will laugh about later."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for all that unhurried time. You get to see each other at breakfast, lost and doing nothing, and that is where people grow fond."
          against: "Against you was {{ card.nom }}, the wear of being together from morning to night. But it {{ deed }}, and a disagreement over the map should be forgotten by lunch."
          close: "All that time together is sweeter with a little room in it. Carry snacks, and agree that either of you may take an hour alone without it being a statement."
      failed:
        - helps: [warmth, clarity]
          hinders: [strain, silence]
          almost: "The holiday should be good for {{ person.pair }}, with a row or two along the way."
          not-yet: "It may take you a few days to find your rhythm together on this holiday."
          "no": "You may well bicker on this holiday, but the cards do not see that breaking you."
          lead: "Expect lovely moments and some friction, mostly over pace, money and directions."
          for: "{{ card.nom }}, which {{ deed }}, is your wish to be good company for each other. It will help most in the half-hour after a cross word."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for saying “I don't mind” when you do. Two polite people can spend days doing things that neither wanted, and then fall out over a sandwich."
          close: "You will argue less on the trip if you are a little more frank before it. Tell each other your idea of a perfect day and what you can spend, and take turns choosing."
  odd-one:
    signs: ["only single one, couples trip|holiday, third wheel*"]
    note: "Couples on holiday are often glad of someone else to talk to, and you are the only one free to please yourself."
    counsel: "Plan one outing of your own for when the couples pair off, and settle beforehand that bills are split by head."
    avoid: [failed.delay, failed.means, failed.haste, out.clarity]
  relative:
    names:
      your sister: "my sister and i, with my sister"
      your brother: "my brother and i, with my brother"
      your dad: "with my dad|father, my dad and i"
      your mum: "with my mum|mother, my mum and i"
      your mom: "with my mom, my mom and i"
      your teenager: "my teenager|teen"
      your grandmother: "with my gran|grandma|nan|granny|grandmother"
      your grandfather: "with my grandad|grandpa|grandfather"
      your daughter: "with my daughter"
      your son: "with my son"
      your cousin: "with my cousin"
      your aunt: "with my aunt|auntie"
      your uncle: "with my uncle"
      your niece: "with my niece"
      your nephew: "with my nephew"
      your mother-in-law: "with my mother in law, with my mil"
      your stepdaughter: "with my stepdaughter"
      your stepson: "with my stepson"
    note: "Family can slip into old roles within an hour of setting off, but a new place gives you something else to talk about."
    counsel: "Let {{ it }} choose one whole day of the trip, choose another yourself, and leave old arguments at home."
    avoid: [failed.delay, failed.means, out.clarity]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [past, strain]
          "yes": "Your trip with {{ it }} looks set to go well, and to bring you closer."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for having something new to look at together. Families talk best side by side, when the subject is not the family."
          against: "Against you was {{ card.nom }}, the old roles that you slip into within an hour of setting off. But it {{ deed }}, so any bickering should be brief and mostly about lunch."
          close: "You will enjoy each other most if you both get some of your own way. Let {{ it }} choose one whole day, choose another yourself, and keep snacks within reach."
      failed:
        - helps: [warmth, steadiness]
          hinders: [past, strain]
          almost: "The trip with {{ it }} should be good on the whole, with a sulk or a squabble along the way."
          not-yet: "You and {{ it }} need to agree on a few things before you can count on a peaceful trip."
          "no": "The trip with {{ it }} may get tense if you are together every minute."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You want this time together, and you will both remember that you had it."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: knowing exactly how to annoy each other. At home there are doors, and on a trip there is one map and a shared bathroom."
          close: "A little time apart will keep the trip friendly. Agree with {{ it }} before you go on money, mornings and an hour alone each day, which nobody is to take personally."
  long-walk:
    signs: ["camino, trek, trekking, hiking|walking holiday|trip"]
    note: "A long walk is decided by the first three days, when it is tempting to go further than your feet are ready for."
    counsel: "Wear your boots in well beforehand, keep the first stages short, and stop at the first hint of a blister."
    avoid: [failed.delay, failed.others, failed.means]
    "yes": "The cards see you going the distance."
    almost: "You should manage the walk, with a sore day or two."
    not-yet: "It may take you a few days to find your walking legs."
    "no": "The cards expect some hard days on this walk, so plan for rests."
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [strain, haste]
          "yes": "You look likely to go the distance on your walk, and to enjoy it more as the days pass."
          lead: "The walk is likely to start hard and then settle into a rhythm that you will miss afterwards."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the ability to keep a steady pace, which matters more than speed. After a few days life shrinks to the path, the weather and lunch, and that is a great rest for the mind."
          against: "Against you was {{ card.nom }}, the complaints from your feet and shoulders in the early stages. But it {{ deed }}. Most walkers wonder why they came on about the third day."
          close: "Go gently at the start, and the later miles should be the best of the walk. Keep your first stages short, and before you leave, do a full day in the same boots with the same pack."
      failed:
        - helps: [steadiness, clarity]
          hinders: [haste, strain]
          almost: "You should manage the walk and be glad you went, provided you allow for rest days."
          not-yet: "You may need a few more practice miles before you can really enjoy this walk."
          "no": "Expect some hard days on this walk, and be ready to shorten a stage or two."
          lead: "How the walk goes will depend mostly on your pace in the first few days."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want this enough to give it days of effort, and you are thinking ahead about what it will ask of you."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns of an ambitious timetable. Distances look very reasonable at the kitchen table, where it is not raining and you are not carrying anything."
          close: "You will get more from the walk by giving it more time. Add a spare day to the plan, take three things out of the pack, and note where a bus could save you a stage."
  in-laws:
    signs: ["in laws, inlaws, his|her family|parents, mother in law"]
    note: "Somebody else's family is easiest to enjoy when you are not together for every single meal."
    counsel: "Agree with your partner on one outing without the in-laws, and announce it before anybody has unpacked."
    avoid: [failed.delay, failed.means, out.clarity]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [others, strain]
          "yes": "The trip with your partner's family looks like going better than you fear, and parts of it will be lovely."
          lead: "Expect a polite start with the in-laws, one tetchy afternoon, and more fondness by the end."
          for: "For you is {{ card.nom }}, which {{ deed }}. You all love the same person, and you will hear stories about them that you can use for years. People are also easier to like over a long breakfast than at a formal lunch."
          against: "Against you was {{ card.nom }}, another family's way of doing things. They will have firm views on mealtimes and when to set off, which they believe to be simply normal. But it {{ deed }}, and you should find it more funny than maddening."
          close: "You will like the in-laws best with a little time off from them. Agree with your partner on a daily escape, and volunteer for any errand that involves a walk."
      failed:
        - helps: [warmth, support]
          hinders: [strain, others]
          almost: "The trip with the in-laws should be all right, as long as you get some time apart."
          not-yet: "It may take the first few days for you and the in-laws to stop being careful with each other."
          "no": "Do not expect time away with the in-laws to be restful, though it need not be a disaster."
          lead: "The trip with the in-laws looks friendly but tiring, with patience running lowest in the middle."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are going with goodwill, and you have an ally there who speaks the language."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for being on your best behaviour from breakfast to bedtime. Meanwhile your partner may turn fifteen again in that company, and fail to notice that you need rescuing."
          close: "Your goodwill will last the trip only if it gets some rest. Tell your partner now what you will need, agree who says no to their family, and claim one outing for just the two of you."
  honeymoon:
    signs: ["honeymoon"]
    "yes": "Your honeymoon looks set to be a happy one."
    almost: "It should be a lovely honeymoon, with one small hitch to tell people about."
    not-yet: "The honeymoon may take a day or two to feel like one."
    "no": "The honeymoon may not go quite as planned, and can be happy all the same."
    note: "It is only the first of your married holidays, so it need not be the best of your lives."
    counsel: "Leave the first two days of the honeymoon empty, since you will both have a wedding to sleep off."
    avoid: [failed.others]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [strain, ideal]
          "yes": "Your honeymoon looks set to be a very happy one, and worth the wait."
          lead: "Expect to sleep through the start of the honeymoon and to love the rest."
          for: "For you is {{ card.nom }}, which {{ deed }}: having each other to yourselves. After all the business of a wedding, it is a great luxury to have nothing to decide but lunch."
          against: "Against you was {{ card.nom }}, the tiredness that you may bring with you. But it {{ deed }}, and a couple of long nights' sleep should see it off. Many a marriage has begun with two people unconscious by nine in front of a beautiful view."
          close: "Once you are rested, being together will do most of the honeymoon's work. Leave the first two days empty, and save the big outing for the second half."
      failed:
        - helps: [warmth, steadiness]
          hinders: [ideal, strain]
          almost: "Your honeymoon should be lovely, give or take one day that refuses to cooperate."
          not-yet: "It may take a few days before the honeymoon starts to feel like one."
          "no": "The honeymoon may not match the brochure, and it can be very happy all the same."
          lead: "The honeymoon will go best if it is allowed to be a holiday, with dull bits like any other."
          for: "On your side is {{ card.nom }}, which {{ deed }}: the company. You are going with the person you picked out of everybody, and that holds in any weather."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It is the pressure to have the trip of a lifetime. On any other holiday a rainy morning or a squabble about directions is nothing, but on a honeymoon you may feel that you should be getting a refund."
          close: "You have years of holidays together ahead, so the honeymoon need not be the best of them. Each choose one thing that you would hate to miss, and let the other days go as they like."
  solo:
    signs:
      - "solo, alone, on my own, by myself"
      - "just me, first time travelling|traveling without, nobody to go with, no one to go with, going it alone, unaccompanied"
    note: "Travelling alone means pleasing yourself all day, and a regular message home will keep everyone else happy too."
    counsel: "Book one small group outing for your first full day, so that you start the trip with a few faces you know."
    avoid: [failed.others, failed.delay]
    failed:
      doubt:
        with: openness
        why: "The hardest part of going alone is usually the first evening."
        for: "You were curious enough to plan this by yourself, and people talk far more readily to someone on their own."
        against: "Nerves peak just before you go and just after you arrive. It is easy to mistake them for a sign that you should not have come."
        close: "So decide the first evening in advance. Know where you will eat, book a walking tour for the morning, and judge nothing until day three."
      silence:
        with: warmth
        why: "A trip alone goes best with a little company in it."
        for: "You are approachable, and one friendly remark is all that most travellers are waiting for."
        against: "Silence can creep up on you. A whole day may pass on “please” and “thank you”, and the finest view feels flat with nobody to nudge."
        close: "So give yourself one conversation a day. Sit at the counter or the shared table, and ask somebody what they have liked best so far."
      means:
        with: clarity
        why: "On your own, the practical side is all yours to carry."
        for: "You can think ahead, and you have nobody else's muddles to allow for."
        against: "Small practical snags loom larger with no one to mind the bags. A flat phone or a late arrival can take the shine off a day."
        close: "So make the arrivals easy. Reach each new place by daylight, keep a spare card apart from your wallet, and leave your plans with someone at home."
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [doubt, silence]
          "yes": "Your solo trip looks set to go well, and you should enjoy your own company more than you expect."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for pleasing yourself. You can eat when you are hungry, stop when you are tired and walk straight past the famous museum."
          against: "Against you was {{ card.nom }}, the wobble that comes between booking and arriving. But it {{ deed }}. It usually ends at about the moment you find your bed for the night and realise that you did that by yourself."
          close: "The nerves belong to the start of this trip, and the pleasure should last the rest of it. Plan the first day down to the ride from the terminal, and leave the details with someone at home."
      failed:
        - helps: [openness, steadiness]
          hinders: [strain, silence]
          almost: "You should enjoy travelling alone, apart from the odd flat hour with nobody to talk to."
          not-yet: "It may take you a little while to find your feet on this solo trip."
          "no": "Your solo trip may be more tiring than you planned, so keep the schedule light."
          for: "{{ card.nom }}, which {{ deed }}, is your independence. Many people wait years for a companion to be free, and never go anywhere."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for having to do everything yourself. You read every sign and make every decision, and there is nobody to watch the bag. By evening, plain tiredness can feel like loneliness."
          close: "You will like travelling alone better if you ask less of each day. Allow extra time for the journey, ask for help freely, and arrange a call with someone cheerful for the first night."
  kids:
    signs:
      - "kids, children, toddler~, baby"
      - "little ones, the twins, newborn, grandkids, grandchildren, with a|my|our two|three|four|five|six year old, family holiday|vacation"
    note: "Children judge a journey by the snacks and the stops, so allow plenty of both."
    counsel: "Keep one small surprise back for the hardest hour, and stop before anyone is worn out."
    avoid: [failed.others, out.warmth, out.openness]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [strain, doubt]
          "yes": "The trip should go well, and the children look set to cope better than you fear."
          lead: "Expect a good trip with the children, with one or two loud patches that are soon forgotten."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for how easily children are pleased by something new. They may well ignore what you paid for and talk for a year about a lift."
          against: "Against you was {{ card.nom }}, the meltdown you have been dreading, with strangers looking on. It {{ deed }}, so any tears should be brief. Most onlookers are only remembering their own."
          close: "The children do not need a perfect trip in order to have a happy one. Pack more snacks than seems reasonable, and keep one surprise hidden for the moment when everybody flags."
      failed:
        - helps: [steadiness, openness]
          hinders: [strain, ideal]
          almost: "The trip should be mostly fine, but expect one rough hour with the children."
          not-yet: "The children may take a while to settle into the trip, so do not judge it by the start."
          "no": "With children along, the trip is unlikely to go to plan, though it can still have good bits."
          lead: "The trip looks like hard work in places, mostly when the children are tired or hungry."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know the warning signs, and can usually tell ten minutes ahead when somebody small is about to come apart."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for routine going out of the window. Meals come late, sleep goes astray, and excitement turns to tears with no notice at all."
          close: "You cannot make children enjoy themselves to a timetable, but you can keep them fed and rested. Take one thing out of the plan, put a break in its place, and keep spare clothes where you can reach them."
  return:
    signs: ["going back to, back home, homeland, after <number> years|yrs"]
    note: "A place that you once knew will have changed, and so will you, so allow a few days to be reintroduced."
  group:
    signs:
      - "girls|lads|boys trip|holiday, <number> of us, <number> people, fall out, kill each other, with friends|mates, hen, stag"
      - "with my friends|mates|besties, with the girls|lads|boys, friend group, group trip|holiday|chat, hen do|weekend, stag do|weekend, bachelor|bachelorette, schoolies, spring break, five|six|seven|eight|ten of us"
    note: "Groups mostly fall out over money and hunger, so agree on the first and do not put off lunch."
    counsel: "Set up a shared kitty before you leave, and agree that anyone may sit out an outing without explaining."
    avoid: [failed.delay]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [strain, others]
          "yes": "The trip looks like great fun, and you should all come home still speaking."
          lead: "Expect a cramped, noisy, happy trip, with squabbles that are over by the next meal."
          for: "{{ card.nom }}, which {{ deed }}, stands for good company. A wrong turning is miserable alone, but with these people it could be a story that you tell for years."
          against: "Against you was {{ card.nom }}, the close quarters. By the third day you will know exactly how everybody chews. But it {{ deed }}, so tempers should cool as fast as they rise."
          close: "You like each other enough to survive a few bad moods. Agree on how to split the costs before you leave, and when anyone turns snappy, try lunch before discussion."
      failed:
        - helps: [warmth, clarity]
          hinders: [others, strain]
          almost: "The trip should be fun on the whole, with one proper squabble along the way."
          not-yet: "The trip needs a few things agreed before you can count on everybody getting along."
          "no": "You may well get on each other's nerves on this trip unless you plan some time apart."
          lead: "Expect good days and some frayed tempers, mostly over money and who wants to do what."
          for: "For you is {{ card.nom }}, which {{ deed }}. It says that you are fond enough of each other to have thought this a good idea."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. Each of you is packing for a slightly different holiday. One means to be up at seven, another means to lie down, and both assume that it is understood."
          close: "You will enjoy being together more if you are not together every minute. Before the trip, have everyone name a budget and the thing they most want to do, and make wandering off alone perfectly acceptable."
  road:
    signs:
      - "road trip*, roadtrip*, driving, drive, campervan"
      - "sat nav, satnav, is navigating, motorhome, rv, route 66, nc500, nc 500, van trip, by car, hire|rental car, towing"
    note: "On a long drive the stops make the memories, so plan more of them than you think you need."
    counsel: "Mark a stop for every two hours of the drive, and have the tyres and oil checked before you set off."
    avoid: [failed.delay, failed.means]
    failed:
      haste:
        with: openness
        why: "A road trip goes wrong when it turns into a race to the next bed."
        for: "You are willing to follow an interesting sign, which is the whole point of going by road."
        against: "It is tempting to pack in the miles. Every leg takes longer than the map says, and the detours are the first thing to be cut."
        close: "So leave your curiosity some room. Take an hour's driving off each day of the plan, and spend it wherever looks good."
      strain:
        with: steadiness
        why: "How the drive goes depends on how fresh you keep."
        for: "You can set a sensible pace and hold to it, even when the road is empty."
        against: "Tiredness builds quietly behind a wheel. By late afternoon a missed turning or the choice of music can feel like a serious matter."
        close: "So stop before you need to. Take a break every two hours, share the driving if you can, and finish each day in daylight."
      means:
        with: clarity
        why: "On this trip, the car is one of the party."
        for: "You can sort out the dull things in a single afternoon before you go."
        against: "The practical side mounts up on the road. Fuel, tolls, parking and a stretch with no signal can each take a bite out of the day."
        close: "So give it that afternoon. Check the tyres and the breakdown cover, and save the maps where they will open offline."
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [delay, strain]
          "yes": "Your road trip looks set to go well, wrong turnings included."
          lead: "Expect a good road trip, with the best part at a stop you never planned."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the freedom of having your own wheels. You can pull in wherever you like the look of, and no timetable will leave without you."
          against: "Against you was {{ card.nom }}, the long, dull stretch when the snacks have run out. But it {{ deed }}, so any grumpiness should end at the next meal."
          close: "The more room you leave for stopping, the better the drive will be. Download the maps and the music, give the car its usual once-over, and keep one afternoon with nowhere to be."
      failed:
        - helps: [openness, steadiness]
          hinders: [haste, strain]
          almost: "The road trip should be a good one, though everything will take longer than the map says."
          not-yet: "The road trip needs a bit more planning before you can count on it going smoothly."
          "no": "The road trip is unlikely to go to plan, but it can still be fun."
          lead: "Expect a road trip with fine moments and some long, scratchy afternoons."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have the appetite for an adventure, and that makes a detour much easier to enjoy."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: too many miles in a day. Four hours on the map is six with fuel, lunch and parking, and nobody is charming in the sixth."
          close: "You will enjoy more of the trip by trying to cover less of it. Cut the longest day's drive by a third, plan a break every two hours, and know where you are sleeping before you set off."
  camping:
    signs: ["camping, tent, caravan, festival, glamping"]
    note: "Life outdoors is mostly a matter of dry socks and something hot to drink, and both can be arranged."
    counsel: "Put the tent up once before you go, and keep one set of dry clothes in a bag that nobody opens."
    avoid: [failed.delay, failed.means, failed.haste]
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [strain, doubt]
          "yes": "The camping trip should be good fun, and you will come home smelling of outdoors and pleased about it."
          lead: "Expect one poor night's sleep on the camping trip, and mornings that make up for it."
          for: "For you is {{ card.nom }}, which {{ deed }}: how little it takes to be happy in a field. A sausage eaten outside is better than most restaurant meals, and getting the kettle to boil counts as a morning's work."
          against: "Against you was {{ card.nom }}, the prospect of being cold and damp. But it {{ deed }}, and any discomfort should be brief. Rain on canvas is a lovely sound to anyone who is dry."
          close: "Stay warm at night and the rest of the camping will look after itself. Check your kit before you leave, and pack an extra blanket and a pair of socks that never go outside."
      failed:
        - helps: [steadiness, openness]
          hinders: [strain, means]
          almost: "The camping trip should be fun on the whole, with one damp or sleepless stretch."
          not-yet: "It may take you a night or two to start enjoying the camping."
          "no": "Do not count on a comfortable camping trip, though it could make a very good story."
          lead: "How the camping goes will depend mostly on how well you sleep, and that depends on what you pack."
          for: "On your side is {{ card.nom }}, which {{ deed }}: most of camping's miseries can be prevented from home, with a list."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It is colder at four in the morning than anyone believes while packing, and the toilet is further away. After a bad night, even a beautiful view can seem to be doing it on purpose."
          close: "Pack for the nights, and the days will have a fair chance. Take more to lie on than you think you need, put the torch where you can find it, and look up somewhere nearby with a roof and hot food."
  hotel:
    signs: ["hotel, airbnb, resort, villa"]
    note: "Every room is a little smaller than its photograph, and the guests' own pictures are a better guide."
    counsel: "Read the five newest reviews of the place, and if anything is wrong when you arrive, photograph it and say so at once."
    avoid: [failed.haste, failed.strain, failed.delay, failed.others]
    "yes": "The place looks likely to live up to your hopes."
    almost: "The place should be fine, if not quite what the pictures promised."
    not-yet: "The place may take a day or two to grow on you."
    "no": "The cards would not expect the place to be quite as advertised."
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [ideal, doubt]
          "yes": "The place you have booked should be near enough to its pictures, and you will be glad of it."
          lead: "Expect a room a little smaller than the photographs, and something nice that the listing never mentioned."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the things that matter once you are there, a decent bed, hot water and a door to shut. Most places manage those, and by the second night it is “home”."
          against: "Against you was {{ card.nom }}, the suspicion that sets in as soon as you have paid. You know what a wide lens can do. But it {{ deed }}, and opening the door should be a relief."
          close: "The place only has to be a good base, and it looks like being that. Message ahead with your arrival time and ask for anything that matters to you, since a friendly guest often does better."
      failed:
        - helps: [openness, clarity]
          hinders: [ideal, means]
          almost: "The place should be fine to stay in, with one thing that the photographs left out."
          not-yet: "The place may disappoint you on arrival, and take a day or two to grow on you."
          "no": "Do not expect the place to be quite as advertised, though it need not spoil the trip."
          lead: "The place is likely to be plainer than the listing, and you will be out for most of the day."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are going with your eyes open, and a traveller who half expects a dump is quite easily pleased."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the photographer. Those pictures were taken on the best day the room ever had, from inside the wardrobe, facing away from the road."
          close: "A little checking now will take the sting out of arriving. Look at the street on a map and at any guests' own pictures, and if something is really wrong when you get there, photograph it and ask straight away."
  worth:
    signs: ["worth the|what|it, expensive, cost"]
    note: "A trip is enjoyed most by those who stop working out what each hour of it cost."
    counsel: "Choose the one treat that would make the trip worth its price, pay for it beforehand, and keep the rest simple."
    avoid: [failed.others, failed.delay]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [means, ideal]
          "yes": "The holiday looks like being worth the money, and you will remember it long after the price."
          lead: "The trip should repay you in moments that were not on the bill at all."
          for: "For you is {{ card.nom }}, which {{ deed }}. You really want this trip, and you get it three times over: looking forward, being there and going on about it afterwards."
          against: "Against you was {{ card.nom }}, the meter running in your head. It works out what each hour has cost and asks whether you are enjoying yourself that much. But it {{ deed }}, and you should be able to switch it off."
          close: "You will get most for your money once you stop checking that you are. Settle on a daily amount for extras that you can really spare, and leave one day with nothing booked."
      failed:
        - helps: [openness, clarity]
          hinders: [ideal, means]
          almost: "The holiday should be worth it on the whole, though not every expensive part will earn its price."
          not-yet: "You may not feel that the holiday was worth the money until you are home and looking back."
          "no": "The holiday may not feel worth the money if every day has to justify it."
          lead: "Whether the trip feels worth the cost depends on how much you ask of it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know what drew you to this trip, and that one thing is very likely to be as good as you hope."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the duty to have a marvellous time. After paying so much, rain feels like fraud and a nap like waste, and people march round sights long after their feet have resigned."
          close: "You can enjoy the holiday without getting value out of every minute. Choose the two things that you most want from it, let the rest be optional, and set a limit on extras before you go."
  organised:
    signs: ["coach, cruise, tour, school trip"]
    note: "With somebody else doing the organising, much of the pleasure comes down to whom you sit beside."
    counsel: "Try a different seat or table on each of the first few days, and feel free to skip one excursion."
    avoid: [failed.means, out.clarity]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [others, doubt]
          "yes": "You look set to enjoy the trip, and being looked after for once."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for having nothing to organise. Somebody else worries about the route and the lunch, and you have only to look out of the window."
          against: "Against you was {{ card.nom }}, the thought of being shut in with strangers. But it {{ deed }}, and they should prove better company than they looked in the queue."
          close: "With the arrangements made for you, the pleasure will come from the views and the people. Say hello to your neighbours early on, and pack a layer for the air conditioning."
      failed:
        - helps: [openness, steadiness]
          hinders: [others, haste]
          almost: "You should enjoy most of the trip, though the timetable may chafe."
          not-yet: "The trip may take a little while to become enjoyable, until you find your own pace."
          "no": "The trip may not be quite like the brochure, though it should have its good moments."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are ready for a change of scene, and you will certainly be given one."
          against: "The catch is {{ card.nom }}, which {{ deed }}: going at everybody else's speed. There is never long enough in the lovely place, ages at the gift shop, and one couple who are always last back."
          close: "You will enjoy the tour more if you do not try to do all of it. Choose the one stop that you care about most, and feel free to sit another out with a book."
  backpack:
    signs: ["backpack*, interrail*, hostel~, gap year"]
    note: "On a long wander everybody has a flat day now and then, and it seldom means more than needing a rest."
  school-trip:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, others]
          "yes": "You should have a really good time on this trip, better than you expect."
          lead: "The trip should start a bit awkwardly and turn out fun, especially the parts nobody planned."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the good part that is never on the timetable: the journey, the snacks, and some joke that will make no sense to anyone at home."
          against: "Against you was {{ card.nom }}, the nerves about who you will be with and whether you will fit in. It {{ deed }}, so they should wear off early. Most of the group is wondering the same thing."
          close: "Once you have laughed with somebody, the rest of the trip gets easy. Pack something to share, like sweets or a card game, and offer it to whoever ends up next to you."
      failed:
        - helps: [openness, support]
          hinders: [others, strain]
          almost: "The trip should be mostly fun, once you are past a slow or wobbly start."
          not-yet: "It may take you a while to settle in and start enjoying the trip."
          "no": "The trip may not be as much fun as you hope, though it should have its good bits."
          lead: "Expect a mixed trip, with some waiting around and a few moments you will be glad you had."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You only need one person to talk to for a trip to be all right, and it can be someone you hardly know yet."
          against: "The hard part is {{ card.nom }}, which {{ deed }}. Other people choose the groups, the food and when you get up, and you are counted a great deal. Anyone can feel fed up or miss home after enough of that."
          close: "Good company makes even the boring parts go faster. Say hello early to somebody who is standing alone. If you do feel low, tell a teacher or leader, who will have helped plenty of others through it."
  odd-one-out:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [others, doubt]
          "yes": "You are likely to fit in and enjoy the trip, even if you start as the odd one out."
          lead: "You may feel like the extra one on the first evening, and part of the group soon after."
          for: "For you is {{ card.nom }}, which {{ deed }}. You bring a change of company, and by the second day people who know each other very well are extremely glad of that."
          against: "Against you was {{ card.nom }}, the bonds and private jokes that do not include you. But it {{ deed }}. A trip makes new jokes quickly, and you will have been there when everyone got on the wrong train."
          close: "The quickest way to stop feeling like a spare part is to have a part in things. Offer to choose a place to eat or help with breakfast, and get talking to the others one at a time."
      failed:
        - helps: [openness, steadiness]
          hinders: [others, strain]
          almost: "You should enjoy most of the trip, with a few moments of feeling like the odd one out."
          not-yet: "It may take a good part of the trip before you stop feeling like the odd one out."
          "no": "You may feel left out at times on this trip, so have some plans of your own."
          lead: "The trip is likely to be best in twos and threes, and hardest when the others close ranks without noticing."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are willing to join in, and you are also freer than the rest to please yourself for an afternoon."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. It is the way people who are close fall into their usual pairs and stories. They mean nothing by it, but it is tiring to keep smiling at anecdotes about someone called Dave."
          close: "You will mind being the outsider less with an ally and something of your own to do. Tell the person you know best that you are a bit nervous, and pick an outing that anyone may join."
  the-driving:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, strain]
          "yes": "You should manage the drive well, given a night's sleep and plenty of stops."
          lead: "Expect the drive to feel strange for the first half hour, and then much like any other."
          for: "For you is {{ card.nom }}, which {{ deed }}. You are taking it seriously, so you will prepare and go at a sensible pace. The skills are the ones you already have."
          against: "Against you was {{ card.nom }}, the nerves that come of imagining the whole route at once. You will only ever be asked to do the next mile. It {{ deed }}, so confidence should come as you go."
          close: "Treat it as several short drives with tea in between. Look over the route the night before, choose a stop at least every two hours, and take an extra one whenever you feel tired."
      failed:
        - helps: [clarity, support]
          hinders: [strain, haste]
          almost: "You can manage the drive, but allow a good deal longer than the map says."
          not-yet: "You will feel readier for this drive after a practice run or two."
          "no": "The drive looks too tiring to enjoy in one go, so break it up."
          lead: "Expect the drive to be more tiring than difficult, and plan your rests first."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know your limits, and you are thinking about them while the plan can still be changed."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the timetable. Long or unfamiliar driving takes more concentration than your usual roads, and the arrival time on the screen assumes a person who never needs lunch."
          close: "The trip will start better if nobody expects you at a particular hour. Add half as much time again, mark your stops in advance, and look into a night halfway or a practice on quiet roads."
  off-season:
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [ideal, doubt]
          "yes": "The time of year should not spoil your trip, and it may even give you the best memories of it."
          lead: "At that time of year the place will be different from the postcards, and enjoyable if you follow the locals."
          for: "For you is {{ card.nom }}, which {{ deed }}: a willingness to take the place as you find it. People live there all year round, and they worked out long ago when to go out and where to linger."
          against: "Against you was {{ card.nom }}, the voice saying that nobody sensible goes in that month. But it {{ deed }}, and the warnings are likely to prove worse than the visit."
          close: "You will have a good trip if you let the season set the timetable. Find out which hours are pleasantest, put your main outing there, and leave the worst of the day for a very long lunch."
      failed:
        - helps: [openness, warmth]
          hinders: [ideal, strain]
          almost: "You should enjoy the trip, though the time of year may cost you a day or two of your plans."
          not-yet: "The season may take some getting used to, so don't judge the trip by its first day."
          "no": "The time of year is likely to get in the way, unless you plan a gentler trip around it."
          lead: "Expect the season to set the pace of your trip, with good hours and some to be sat out."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You already suspect that it is not the ideal month, and travellers who expect a few drawbacks are much harder to disappoint."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the holiday in the photographs, all taken in the best week of the year. Try to have that one in your month, and you could spend it worn out by the weather and arguing with opening hours."
          close: "Plan for the season you are getting and there will be plenty to enjoy. Check what is open on your dates, choose a single outing a day, and keep somewhere comfortable indoors in reserve."
  getting-lost:
    whole:
      out:
        - helps: [clarity, support]
          hinders: [doubt, haste]
          "yes": "You should find your way without getting properly lost, with a wrong turn or two at worst."
          lead: "Finding your way should be easier than you fear, once you have looked over the route beforehand."
          for: "For you is {{ card.nom }}, which {{ deed }}: a route that makes sense when you get there. You only ever have to manage the next turning, and strangers generally love being asked for directions."
          against: "Against you was {{ card.nom }}, the picture of yourself going round in circles with no idea where you are. It {{ deed }}, so that worry should shrink as the first landmarks turn up where they ought to."
          close: "A few minutes with the map will do more for you than a good sense of direction. Download it before you leave, write the address on paper, and study the last stretch, where most wrong turns happen."
      failed:
        - helps: [steadiness, support]
          hinders: [haste, doubt]
          almost: "You will find your way, though probably with a detour you had not planned."
          not-yet: "Expect to get a little lost at first, until you have your bearings."
          "no": "Don't count on finding the way first time, and allow for a wrong turn or two."
          lead: "Finding your way will depend on having enough time to stop and check."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. You are thinking about the route in advance, while you still have a signal, a chair and your temper."
          against: "Against you is {{ card.nom }}, which {{ deed }}: hurry. When time is short, people guess at a turning and then press on, hoping that the next corner will prove them right. That is how a two-minute mistake becomes a tour of the district."
          close: "With time in hand, getting lost is only a nuisance. Add half an hour to the journey, save a map that works offline, and stop to check as soon as things look wrong."
out:
  openness:
    with: ideal
    why: "The best part of your time away is likely to be something that you did not plan."
    for: "You are ready to try the unfamiliar dish or the side street, and that is where the good stories come from."
    against: "Any wish for it all to be perfect should wear off quickly, which leaves you free to like what is actually there."
    close: "So leave some time free for whatever turns up. Ask somebody who lives there what they would do with a spare hour."
  warmth:
    with: strain
    why: "Your own good mood is what will make the time away enjoyable."
    for: "You are good-humoured and easily pleased, and that rubs off on whoever is around you."
    against: "Getting ready is always a strain, but most of that should be gone once you are on your way."
    close: "So keep that good humour, and do not try to fit too much in. Leave the first evening free for a slow meal."
  clarity:
    with: means
    why: "A little forethought is what lets you relax while you are away."
    for: "You are clear about what needs arranging and what can be left, so the important things get done without fuss."
    against: "The practical side is sorting itself out, and should give you little trouble once you are there."
    close: "So make your last checks, and then stop thinking about it. Put the bookings in one place, where you can find them easily."
failed:
  ideal:
    with: openness
    why: "The main risk with any trip is expecting it to be perfect."
    for: "You are curious and adaptable, and can enjoy a day that does not go to plan."
    against: "It is easy to expect too much, of the trip or of yourself. Then one hard day can feel like a failure."
    close: "So take each day as it comes, and allow for a bad one. Leave one afternoon with nothing planned."
  haste:
    with: clarity
    why: "The easiest way to spoil time away is to try to fit everything in."
    for: "You know what you are really going for, and could name it if somebody asked."
    against: "It is tempting to rush from one thing to the next, so as not to miss anything. You end up looking at your watch in a series of interesting places."
    close: "So put your real reason for going first. Choose one thing for each day, and treat anything more as a bonus."
  strain:
    with: steadiness
    why: "You risk arriving too tired to enjoy yourself."
    for: "You know how to pace yourself, and your ordinary habits of sleeping and eating work just as well away from home."
    against: "It is tiring to get everything finished before you leave, and then there is the journey. It all catches up with you just when you want to be at your best."
    close: "So set a gentle pace from the start, and let the tiredness pass. Keep your first evening for a simple meal and an early night."
  means:
    with: clarity
    why: "Small practical snags are the likeliest trouble while you are away."
    for: "You think ahead clearly, and can see a snag coming while it is still easy to deal with."
    against: "A luggage rule, a late check-in or an unexpected charge is minor at home. In a strange place it can take half a day and some of your spending money."
    close: "A little clear thinking now could save you that half day. Reread your bookings, and work out exactly how you will get to where you are staying."
  others:
    with: warmth
    why: "A good deal depends on the people you meet or travel with."
    for: "You are good-natured, and that gets a kinder response from companions and hotel desks alike."
    against: "Other people have their own ideas about when to start, where to eat and how long things take. Fitting in all day can leave you quietly cross."
    close: "You will stay good-humoured more easily with some time to yourself. Pick one hour or outing that is just for you, and mention it cheerfully in advance."
  delay:
    with: openness
    why: "The most trying part of travelling is likely to be all the waiting about."
    for: "You are curious, and can find interest almost anywhere, including a station café or the people in a queue."
    against: "Every trip has its waits and hold-ups, and they can fray tempers and sour a whole day."
    close: "So allow for the waits, and treat them as part of the trip. Keep a snack and something to read within reach."
