# Whether a trip or holiday will go well. Its purpose and company are not known. Never hints at an accident.
"yes": "Your trip looks set to go well."
almost: "It should be a good trip, with one small hitch to tell people about."
not-yet: "The trip may take a little while to get into its stride."
"no": "The cards doubt that this trip will go quite as planned."
dated: "The best of the trip should come {{ time }}."
early: "The trip may start to fall into place {{ time }}."
undated: "The cards will not say which day of the trip will be best."
out:
  openness:
    with: ideal
    why: "The best of this trip is likely to be something that you did not plan."
    for: "You are ready to try the unfamiliar dish or the side street, and that is where the good stories come from."
    against: "The need for it all to be perfect is wearing off, which leaves you free to like what is actually there."
    close: "So leave a gap for the unexpected to fill. Ask somebody who lives there what they would do with a spare hour."
  warmth:
    with: strain
    why: "What makes this trip a good one is the mood that you bring."
    for: "You are friendly and easily pleased by small things, and people away from home are treated much as they treat others."
    against: "The tension of getting everything ready is draining away, and little of it will survive the first proper meal."
    close: "Make the most of that meal, as the moment when your good humour takes over. Sit down for it somewhere pleasant, with your phone put away."
  clarity:
    with: means
    why: "A little forethought is what lets you relax on this trip."
    for: "You are clear about what needs arranging and what can be left, so the important things get done without fuss."
    against: "The questions of tickets, money and getting about are sorting themselves out, and should take up very little of your time there."
    close: "Finish the arranging in one go, and then you can stop thinking about it. Save your bookings and the address where they will open without a signal."
failed:
  ideal:
    with: openness
    why: "The trip in your head is a hard one for any real trip to match."
    for: "You are curious, and can enjoy a place that you reached only because the other one was shut."
    against: "After so much looking forward, a grey sky or a small room feels like being cheated. You can lose a good day to the one that you expected."
    close: "So give your curiosity some time with no expectations attached. Leave a few hours unplanned, and decide what to do when you get there."
  haste:
    with: clarity
    why: "Trying to fit everything in is what would spoil this trip."
    for: "You know what you are really going for, and could name it if somebody asked."
    against: "It seems a waste to go so far and miss anything, so the days fill up. You end by looking at the time in a series of interesting places."
    close: "Let your real reason for going have first claim on the time. Choose one thing for each day, and treat anything more as a bonus."
  strain:
    with: steadiness
    why: "You risk arriving too tired to get the good of the trip."
    for: "You know how to pace yourself, and your ordinary habits of sleeping and eating work just as well away from home."
    against: "Getting away means finishing everything first, and then there is the journey. The tiredness catches up just when you are supposed to be at your best."
    close: "So set a gentle pace from the start, and let the tiredness pass. Keep your first evening for a simple meal and an early night."
  means:
    with: clarity
    why: "Small practical matters will set the mood of this trip."
    for: "You think ahead clearly, and can see a snag coming while it is still easy to deal with."
    against: "A luggage rule, a late check-in or an unexpected charge is minor at home. In a strange place it can take half a day and some of your spending money."
    close: "A little clear thinking now will buy back that half day. Reread your bookings, and work out exactly how you get from arrival to your bed."
  others:
    with: warmth
    why: "How the trip goes depends a good deal on the people you meet or travel with."
    for: "You are good-natured, and that gets a kinder response from companions and hotel desks alike."
    against: "Other people have their own ideas about when to start, where to eat and how long things take. Fitting in all day can leave you quietly cross."
    close: "Your good nature will last longer if some of the trip is yours. Pick one hour or outing for yourself, and mention it cheerfully in advance."
  delay:
    with: openness
    why: "A fair part of this trip will be spent waiting for the next part."
    for: "You can find interest almost anywhere, including a station café or the people in a queue."
    against: "There is the wait to leave, the wait for the bags and the wait for the room. Counted as lost time, they can sour a whole day."
    close: "So count the waits as part of the trip, and bring your curiosity to them. Keep a snack and something to read about the place within reach."
