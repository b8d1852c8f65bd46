# Whether a car, boiler or gadget will be mended or hold out. Never encourages using something unsafe.
"yes": "The trouble looks like the kind that can be put right."
almost: "It can probably be kept going, with some proper attention."
not-yet: "The trouble with it is not sorted out just yet."
"no": "The cards would not rely on it in its present state."
dated: "It should be in working order {{ time }}."
early: "You may learn more about the fault {{ time }}."
undated: "No date shows yet for having it in working order."
details:
  danger:
    signs: ["smell* of? gas|burning, gas leak|smell, carbon monoxide, sparks, sparking, brakes, smoking, swollen battery"]
    warning: "A fault like that is not one to leave to the cards."
    note: "Stop using it until someone qualified has checked it. If you suspect gas or fumes, go outside and ring the emergency line."
  files:
    signs: ["recover*, corrupt*, only copy, hard drive, backup, backed up, deleted"]
    "yes": "Your files look to have a good chance of being saved."
    almost: "Much of what you fear is lost can probably be saved."
    not-yet: "It may take more than one attempt to get your files back."
    "no": "The cards would not count on getting everything back."
    note: "Files often outlive the fault, so save nothing new there, and look for copies in old emails and cloud folders."
  wet:
    signs: ["rice, water damage*, dropped ... bath|toilet|loo|sink|pool|sea|water, phone & bath|toilet|wet, spilt, spilled"]
    "yes": "It looks to have a good chance of surviving its soaking."
    almost: "It may well come back to life, with a quirk or two."
    not-yet: "It needs longer to dry before you will know."
    "no": "The cards would not count on it recovering without a repairer."
    note: "Leave it switched off and unplugged for a day or two, because moving air does more than rice."
  landlord:
    signs: ["landlord, landlady, letting agent|agency, agency, property manager, council, housing association"]
    "yes": "The repair looks likely to get done."
    almost: "The repair should get done, after some chasing."
    not-yet: "The repair may keep you waiting a while longer."
    "no": "The cards would not expect the repair without firm chasing."
    note: "Report it in writing, with dates and photographs, since a landlord's duty to repair usually starts from being told."
  test:
    names:
      its MOT: "mot"
      its inspection: "inspection, roadworthy, wof, nct, rego, smog, emissions"
    "yes": "It looks set to pass {{ it }}."
    almost: "It should get through {{ it }}, with a small job or two."
    not-yet: "It may need some work before it passes {{ it }}."
    "no": "The cards would not count on it passing {{ it }} first time."
    note: "Many failures come down to bulbs, wipers and tyres, which take ten minutes to check beforehand."
  damp:
    signs: ["damp, mould, mold, mildew"]
    "yes": "The damp looks as though it can be beaten."
    almost: "The damp can be kept at bay, with proper attention."
    not-yet: "The damp does not look dealt with just yet."
    "no": "The damp looks likely to linger until its cause is found."
    dated: "The damp should be dealt with {{ time }}."
    note: "It comes back for as long as the water has a way in, so the source matters more than the stain."
  outage:
    names:
      wifi: "wifi, wi fi"
      internet: "internet, broadband, router"
      power: "the power, power cut|outage, electricity, blackout"
    "yes": "The {{ it }} looks set to come back before long."
    almost: "The {{ it }} should come back, perhaps after a false start."
    not-yet: "The {{ it }} may be off a while longer."
    "no": "The cards would plan on managing without the {{ it }} for now."
    dated: "The {{ it }} should be back {{ time }}."
    note: "Find out whether the neighbours have lost theirs too, because that tells you whose fault it is to mend."
  warning:
    signs: ["noise, rattl*, knocking, squeal*, grinding, engine|warning light"]
    note: "A new noise or a warning light is usually cheapest to deal with early, so have it checked before any long run."
  long-drive:
    signs: ["make it to, road trip, long drive|journey"]
    unless: ["make it to payday|christmas|spring|summer|winter|graduation|the|next"]
    "yes": "The cards like its chances of making the trip."
    almost: "It should make the trip, if it is checked over first."
    not-yet: "It does not look ready for the trip just yet."
    "no": "The cards would not rely on it for the trip in its present state."
    note: "Oil, coolant, tyres and breakdown cover are worth more on the road than any good omen."
  start:
    signs: ["car|truck|van|ute|it going? to? start"]
    "yes": "The cards expect it to start."
    almost: "It should start, if not on the first try."
    not-yet: "It may take some coaxing to start."
    "no": "The cards would have another way of getting there ready."
    note: "A reluctant start is most often the battery, which is among the easier things to test."
  hold-out:
    names:
      boiler: "boiler & last|survive|limp|hold|die"
      furnace: "furnace & last|survive|limp|hold|die"
      laptop: "laptop & last|survive|limp|hold"
      car: "car & last|survive|limp|hold|another"
      truck: "truck & last|survive|limp|hold|another"
      van: "van & last|survive|limp|hold|another"
      fridge: "fridge & last|survive|limp|hold"
      washing machine: "washing machine & last|survive|limp|hold"
      dishwasher: "dishwasher & last|survive|limp|hold"
      cooker: "cooker|oven & last|survive|limp|hold"
      roof: "roof & last|survive|hold"
      phone: "phone & last|survive|limp|hold"
    unless: ["_ ... last night|week|month"]
    "yes": "The {{ it }} looks to have some life in it yet."
    almost: "The {{ it }} should hold out, with some proper attention."
    not-yet: "The {{ it }} may need some work if it is to last."
    "no": "The cards would not rely on the {{ it }} lasting as it is."
    note: "It is worth pricing a replacement now, so that you never have to choose one in a hurry."
  heirloom:
    signs: ["watch, watchmaker, clock, heirloom, antique, piano"]
    note: "Old things of that kind were made to be mended, so it is worth waiting for the right pair of hands."
  heating:
    names:
      boiler: "boiler"
      furnace: "furnace"
      heating: "heating, heater"
      hot water: "hot water"
      air conditioning: "ac, aircon, air con*"
    "yes": "The {{ it }} looks set to be working again."
    almost: "The {{ it }} should be fixed, though it may take a second visit."
    not-yet: "The {{ it }} may keep you waiting a while longer."
    "no": "The cards do not show a quick fix for the {{ it }}."
    note: "Say so when you ring if anyone at home is very young, old or unwell, as it can move you up the list."
  thing:
    names:
      washing machine: "washing machine, washer"
      dishwasher: "dishwasher"
      fridge: "fridge"
      printer: "printer"
      laptop: "laptop"
      computer: "computer, pc"
      phone: "phone, iphone"
      car: "car"
      van: "van"
      truck: "truck"
      bike: "bike"
      television: "tv, telly"
      oven: "oven, cooker"
    "yes": "The {{ it }} looks as though it can be put right."
    almost: "The {{ it }} should work, with some proper attention."
    not-yet: "The trouble with the {{ it }} is not sorted out just yet."
    "no": "The cards would not rely on the {{ it }} in its present state."
    dated: "The {{ it }} should be in working order {{ time }}."
out:
  support:
    with: doubt
    why: "Your best hope is someone who deals with this sort of thing every day."
    for: "You have skilled help available, and what is a mystery to you is probably an ordinary morning's work to them."
    against: "The uncertainty about what is wrong is clearing, and a fault is usually less alarming once you know what it is."
    close: "So help them to find the answer quickly. Note what you have noticed and when it began, and have that ready when you ring."
  steadiness:
    with: past
    why: "A little regular attention is what keeps such things in order."
    for: "You are steady about small chores, and whatever is looked after lasts a good deal longer."
    against: "Past troubles count for less than you might fear, since most of them can be mended."
    close: "So stay ahead of them in the same steady way. Have anything unusual looked at while it is still small."
  clarity:
    with: means
    why: "Asking the right questions is what gets you a repair at a fair price."
    for: "You are clear about what you need from it, and can tell a necessary repair from an optional one."
    against: "The worry about cost is easing, as the job begins to look smaller than the worst that you imagined."
    close: "One more clear question could make the bill smaller still. Before you pay, find out whether a warranty or anyone else's cover applies."
failed:
  means:
    with: clarity
    why: "Much depends on what it would cost to put right, and who pays."
    for: "You can weigh things up sensibly, and tell money well spent from money thrown away."
    against: "Parts and labour add up quickly, and a run of cheap patches can cost more than one proper job."
    close: "So get the figures before any work is agreed. Ask for a written quote, and check whether the bill is yours to pay at all."
  doubt:
    with: clarity
    why: "The hard part of any repair is finding out exactly what is wrong."
    for: "You are observant, and you know better than any repairer how things were before the trouble began."
    against: "It is hard to be sure of a fault that comes and goes, especially when it behaves perfectly for the expert. That leaves them guessing, and you paying for the guesses."
    close: "Your observations can replace a good deal of that guessing. Write down what happens and when, with any error message, and hand it to the repairer."
  delay:
    with: steadiness
    why: "The main difficulty with a repair is the wait for an appointment or a part."
    for: "You are good at following things up, and can keep a dull errand moving until it is done."
    against: "Repairs often mean a waiting list, and it is easy to put off joining it. Meanwhile a small fault can get worse."
    close: "So start following up while the fault is still small. Ask for the earliest appointment, and whether it is safe to use in the meantime."
  haste:
    with: support
    why: "A hurried repair could easily make the fault worse."
    for: "You have help within reach, from the maker's support line to people who mend these every day."
    against: "When you need the thing now, it is tempting to force it, restart it again or open it up with a video playing. That can turn a small job into a large one."
    close: "Ring someone who knows before you reach for a screwdriver. Leave anything involving gas, mains wiring or brakes to a qualified person."
  others:
    with: support
    why: "You are relying on somebody else's word about what needs doing."
    for: "You know people who have had such things mended, and they will remember who did it well."
    against: "Other people's opinions are hard to judge without knowing the trade. Repairers differ in skill and in price, and they all sound sure."
    close: "So let your friends' experience help you to choose a repairer. Ask for a name, and get a second opinion before agreeing to anything large."
  strain:
    with: openness
    why: "It is wearing to depend on something that you cannot quite trust."
    for: "You are resourceful, and could get by for a few days in some other way if you had to."
    against: "The worry keeps you checking, and working around the problem takes a little out of every day."
    close: "So put that resourcefulness into a stand-by plan. Work out what you could borrow or do instead until it has been seen to."
