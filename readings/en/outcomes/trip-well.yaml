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
details:
  in-laws:
    signs: ["in laws, inlaws, his|her family|parents, mother in law"]
    note: "Somebody else's family is easiest to enjoy when you are not together for every single meal."
  honeymoon:
    signs: ["honeymoon"]
    "yes": "Your honeymoon looks set to be a happy one."
    almost: "It should be a lovely honeymoon, with one small hitch to tell people about."
    not-yet: "The honeymoon may take a day or two to feel like one."
    "no": "The honeymoon may not go quite as planned, and can be happy all the same."
    note: "It is only the first of your married holidays, so it need not be the best of your lives."
  solo:
    signs: ["solo, alone, on my own, by myself"]
    note: "Travelling alone means pleasing yourself all day, and a regular message home will keep everyone else happy too."
  kids:
    signs: ["kids, children, toddler~, baby"]
    note: "Children judge a trip by the snacks and the stops, which makes them easier to please than adults."
  return:
    signs: ["going back to, back home, homeland, after <number> years|yrs"]
    note: "A place that you once knew will have changed, and so will you, so allow a few days to be reintroduced."
  group:
    signs: ["girls|lads|boys trip|holiday, <number> of us, <number> people, fall out, kill each other, with friends|mates, hen, stag"]
    note: "Groups mostly fall out over money and hunger, so agree on the first and do not put off lunch."
  road:
    signs: ["road trip*, roadtrip*, driving, drive, campervan"]
    note: "On a long drive the stops make the memories, so plan more of them than you think you need."
  camping:
    signs: ["camping, tent, caravan, festival, glamping"]
    note: "Life outdoors is mostly a matter of dry socks and something hot to drink, and both can be arranged."
  hotel:
    signs: ["hotel, airbnb, resort, villa"]
    note: "Every room is a little smaller than its photograph, and the recent reviews will tell you the rest."
  worth:
    signs: ["worth the|what|it, expensive, cost"]
    note: "A trip is enjoyed most by those who stop working out what each hour of it cost."
  organised:
    signs: ["coach, cruise, tour, school trip"]
    note: "With somebody else doing the organising, much of the pleasure comes down to whom you sit beside."
  backpack:
    signs: ["backpack*, interrail*, hostel~, gap year"]
    note: "On a long wander everybody has a flat day now and then, and it seldom means more than needing a rest."
out:
  openness:
    with: ideal
    why: "The best part of your time away is likely to be something that you did not plan."
    for: "You are ready to try the unfamiliar dish or the side street, and that is where the good stories come from."
    against: "The need for it all to be perfect is wearing off, which leaves you free to like what is actually there."
    close: "So leave some time free for whatever turns up. Ask somebody who lives there what they would do with a spare hour."
  warmth:
    with: strain
    why: "Your own good mood is what will make the time away enjoyable."
    for: "You are friendly and easily pleased by small things, and people away from home are treated much as they treat others."
    against: "The strain of getting everything ready is easing, and most of it should be gone by your first proper meal."
    close: "So take your time over that meal, and let yourself relax. Sit down for it somewhere pleasant, with your phone put away."
  clarity:
    with: means
    why: "A little forethought is what lets you relax while you are away."
    for: "You are clear about what needs arranging and what can be left, so the important things get done without fuss."
    against: "The questions of tickets, money and getting about are sorting themselves out, and should take up very little of your time there."
    close: "Finish the arranging in one go, and then you can stop thinking about it. Save your bookings and the address where they will open without a signal."
failed:
  ideal:
    with: openness
    why: "The main risk is expecting your time away to be perfect."
    for: "You are curious, and can enjoy a place that you reached only because the other one was shut."
    against: "When hopes are high, a grey sky or a small room can feel like being cheated. It is easy to waste a good day wishing that it were better."
    close: "So give your curiosity some time with no expectations attached. Leave a few hours unplanned, and decide what to do when you get there."
  haste:
    with: clarity
    why: "The thing most likely to spoil your time away is trying to fit everything in."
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
    against: "There is the wait to leave, the wait for the bags and the wait for the room. Counted as lost time, they can sour a whole day."
    close: "So count the waits as part of the trip, and bring your curiosity to them. Keep a snack and something to read about the place within reach."
