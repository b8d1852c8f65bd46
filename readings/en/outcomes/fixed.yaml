# Whether a car, boiler or gadget will be mended or hold out. Never encourages using something unsafe.
"yes": "The trouble looks like the kind that can be put right."
almost: "It can probably be kept going, with some proper attention."
not-yet: "The trouble with it is not sorted out just yet."
"no": "The cards would not rely on it in its present state."
dated: "It should be in working order {{ time }}."
early: "You may learn more about the fault {{ time }}."
undated: "No date shows yet for having it in working order."
whole:
  out:
    - helps: [clarity]
      hinders: [doubt, means]
      "yes": "There should be life in it yet, and any fault looks like one that can be fixed."
      lead: "The problem is probably a single ordinary fault, and one that can be fixed."
      for: "For you is {{ card.nom }}, which {{ deed }}. It points to a simple cause. Things mostly go wrong in the same few ways, and somebody has seen your problem a hundred times."
      against: "Against you was {{ card.nom }}, the fear that it is beyond repair. It {{ deed }}, so do not write anything off yet. A minor fault and a total loss can put on much the same performance."
      close: "Once you know the cause, the fix should be less trouble than you fear. Note exactly what goes wrong and when, and show that to somebody who knows about these things. If it seems unsafe, leave it switched off until then."
  failed:
    - helps: [clarity]
      hinders: [means, strain]
      almost: "It can probably be fixed or kept going, though with more cost or bother than you hoped."
      not-yet: "It is unlikely to work reliably until somebody has had a proper look."
      "no": "Do not count on it working as it is, or on a cheap fix lasting."
      lead: "The problem looks like something that has built up over time, and a quick fix may not cure it."
      for: "Your advantage is {{ card.nom }}, which {{ deed }}. It says you are asking the right question, and have time to compare your options before you pay for anything."
      against: "The bad news is {{ card.nom }}, which {{ deed }}. It is the cost of doing the job properly, in money or in hours. That makes a patch tempting, and patches have a way of needing patches."
      close: "You still have a choice, so find out the real cost before you settle for a patch. Ask what a lasting repair would take, and compare that with a replacement. Meanwhile, use nothing that seems unsafe."
    - helps: [support]
      hinders: [haste, doubt]
      almost: "It can probably be fixed, though not at the first attempt."
      not-yet: "It is unlikely to work properly until somebody finds the real cause."
      "no": "This is unlikely to fix itself, or to be fixed by guesswork."
      lead: "The fault is probably not the obvious one, so ask someone who knows before you try to fix it."
      for: "Your help is {{ card.nom }}, which {{ deed }}. It stands for other people's experience. A repairer, the maker or another owner has almost certainly met this very problem."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It is the urge to try once more and see. While the cause is unknown, each hopeful go tells you little and can make matters worse."
      close: "Asking someone who has fixed this before will come cheaper than trial and error. Note the make or version, what goes wrong and when it began, and get advice before anything is reset or taken apart."
details:
  danger:
    signs: ["smell* of? gas|burning, gas leak|smell, carbon monoxide, sparks, sparking, brakes, smoking, swollen battery"]
    warning: "A fault like that is not one to leave to the cards."
    note: "Stop using it until someone qualified has checked it. If you suspect gas or fumes, go outside and ring the emergency line."
  one-more-year:
    names:
      car: "car & one more year|winter|month, corolla|civic|fiesta|corsa|golf|volvo|honda|toyota|subaru|prius|micra|yaris & one more year|winter|month"
      van: "van & one more year|winter|month"
      boiler: "boiler & one more year|winter|month"
      laptop: "laptop & one more year|term|month"
      truck: "truck & one more year|winter|month"
      roof: "roof & one more year|winter"
      furnace: "furnace & one more year|winter"
      phone: "phone & one more year|month"
    "yes": "The {{ it }} looks to have some life in it yet."
    almost: "The {{ it }} should hold out that long, with some proper attention."
    not-yet: "The {{ it }} may need some work if it is to last that long."
    "no": "The cards would not rely on the {{ it }} lasting that long."
    counsel: "Have the {{ it }} checked over, and ask which jobs are needed for safety and which can wait."
    avoid: [failed.haste, failed.others]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [past, means]
          "yes": "The {{ it }} looks to have enough life in it to see you through."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for knowing its ways. An old {{ it }} that gets regular attention can go on for a surprising time, complaining throughout."
          against: "Against you was {{ card.nom }}, its age, which has you listening to every new noise. But it {{ deed }}, so the end does not look close. Often it is one cheap part that gives out."
          close: "A little care now gives the {{ it }} its best chance of lasting. Have it checked by someone qualified before it has to work hardest, and fix anything that they call unsafe."
      failed:
        - helps: [clarity, support]
          hinders: [past, means]
          almost: "The {{ it }} may just see you through, though probably not without a repair."
          not-yet: "Do not count on the {{ it }} lasting until someone has had a proper look at it."
          "no": "The {{ it }} may not last that long, so have a plan for replacing it."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have had fair warning, and can choose your moment instead of having it chosen for you."
          against: "Against you is {{ card.nom }}, which {{ deed }}: plain wear. Old machines have a sense of occasion, and like to stop on the coldest morning of the year."
          close: "It is cheaper to replace the {{ it }} calmly than in an emergency. Get an honest opinion on whether it is safe and worth mending, and start putting a little aside towards the next one."
  lift:
    signs: ["the|our lift|elevator"]
    "yes": "The lift looks likely to be running again before long."
    almost: "The lift should be mended, after some chasing."
    not-yet: "The lift may be out for a while yet."
    "no": "The cards would plan on the stairs for now."
    note: "Lifts mostly wait on parts, and on how many residents have complained."
    counsel: "Ask the building's manager for a repair date in writing, and mention anyone who cannot manage the stairs."
    avoid: [failed.means, failed.doubt, failed.haste, failed.others, out.clarity, out.steadiness]
  at-garage:
    signs: ["garage|mechanic find|figure, garage|mechanic work out"]
    "yes": "The garage looks likely to get to the bottom of it."
    almost: "The garage should find it, though perhaps not at the first look."
    not-yet: "The garage may need longer to track it down."
    "no": "The cards would be ready to try a second garage."
    note: "A mechanic's best clue is when it happens: cold or warm, fast or slow, turning or braking."
    counsel: "Ask the garage to ring you with what they find, and with a price, before they replace anything."
    avoid: [failed.haste, out.steadiness]
    whole:
      out:
        - helps: [clarity, support]
          hinders: [doubt, means]
          "yes": "The garage looks likely to find the fault and get you back on the road."
          lead: "Expect the garage to ring with something ordinary, which they have fixed many times before."
          for: "For you is {{ card.nom }}, which {{ deed }}: experience. What is a crisis to you is Tuesday to a mechanic, and most models go wrong in the same few well-known ways."
          against: "Against you was {{ card.nom }}, the wait for the phone, during which the bill doubles every hour in your head. But it {{ deed }}, and a real figure should be easier to live with than an imagined one."
          close: "The problem is in the right hands, and you can still help it along. Tell the garage exactly when the trouble happens, hot or cold, fast or slow, and ask for a price before they start."
      failed:
        - helps: [clarity, steadiness]
          hinders: [delay, means]
          almost: "The garage should fix it, though it may take longer or cost more than you hoped."
          not-yet: "The garage may need more time, so do not count on having your wheels back just yet."
          "no": "This garage may not get to the bottom of it, so be ready for a second opinion."
          lead: "Expect the garage to find the fault by ruling things out, which is seldom quick."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know how it behaved before it went in, and you have the last word on what gets spent."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of the fault that hides from mechanics, and the part that has to be ordered. Each guess costs a day or two, and you may be paying for the guesses."
          close: "You cannot hurry the garage, but you can keep hold of the bill. Ask what they have ruled out, set a sum above which they must ring you, and line up a lift meanwhile."
  files:
    signs: ["laptop|computer|phone|pc|drive & essay|dissertation|thesis|photos|files|data|coursework & back|recover*|saved|rescue*"]
    "yes": "The cards see a good chance of getting your files back."
    almost: "Your files can probably be rescued, with the right help."
    not-yet: "It is too soon to say whether your files can be rescued."
    "no": "The cards cannot promise that your files can be rescued, but it is well worth asking."
    note: "A machine that will not start often has everything still safe inside it."
    counsel: "Say that the files matter most and nothing must be wiped, and check your email and cloud storage for copies."
    avoid: [failed.strain, failed.delay, out.steadiness]
    whole:
      out:
        - helps: [support, steadiness]
          hinders: [haste, doubt]
          "yes": "There is a good chance of getting your files back, so do not give them up for lost."
          lead: "Your files may well be sitting there intact, with only the way in to them broken."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for somebody who has seen this before. A thing that will not open has often lost nothing, and what is a catastrophe to you is a Tuesday to a repairer."
          against: "Against you was {{ card.nom }}, the panic that makes people try every fix on the internet at once. That can do more harm than the fault did. But it {{ deed }}, and a calm attempt should count."
          close: "Your files stand the best chance if you stop experimenting and get help. Save nothing new in that place, agree to no reset, and tell whoever looks at it that the data matters most."
      failed:
        - helps: [support, clarity]
          hinders: [haste, strain]
          almost: "You may well get most of your files back, though perhaps not the very latest version."
          not-yet: "It is too soon to know whether your files can be recovered, and finding out may take days."
          "no": "Do not count on recovering all your files, but it is well worth having somebody try."
          lead: "Getting your files back may depend as much on a forgotten copy as on a repair."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for the copies that people make without meaning to: an attachment, an automatic backup, something sent to a friend."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns against trying again and again. With all those hours locked inside, it is agony to leave it alone, but each attempt may write over what you want."
          close: "Even if the original is damaged, you may not be starting from nothing. Stop using it, search your email and any cloud account, and ask a repairer for a quote. If a deadline is involved, tell them today."
  wet:
    signs:
      - "rice, water damage*, dropped ... bath|toilet|loo|sink|pool|sea|water, phone & bath|toilet|wet, spilt, spilled"
      - "went through the wash & phone|iphone, iphone & bath|toilet|wet|pool|water, phone & soaked|puddle|drowned|lake|river"
    "yes": "It looks to have a good chance of surviving its soaking."
    almost: "It may well come back to life, with a quirk or two."
    not-yet: "It needs longer to dry before you will know."
    "no": "The cards would not count on it recovering without a repairer."
    note: "Leave it switched off and unplugged for a day or two, because moving air does more than rice."
    counsel: "Keep it off the charger until it is thoroughly dry, and if it does wake, copy your photos off it first."
    avoid: [failed.doubt, failed.delay, out.steadiness]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [haste, doubt]
          "yes": "Your phone has a good chance of turning back on once it has dried right through."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for time and dry air. Phones are better sealed than they used to be, and a black screen is not always the end."
          against: "Against you was {{ card.nom }}, the itch to press the button just to see. It {{ deed }}, so you should manage to resist. Power in a wet phone often does more harm than the soaking."
          close: "The best thing you can do for your phone is to leave it alone. Stand it somewhere airy, which works better than rice, and keep it off the charger for two days. If it wakes, back up your photos first."
      failed:
        - helps: [support, steadiness]
          hinders: [delay, haste]
          almost: "Your phone may well turn back on, though the speaker or the charging could play up."
          not-yet: "Your phone needs longer to dry before you can know whether it has survived."
          "no": "Your phone may not come back from its soaking without a repair shop."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It stands for the repairer, who sees wet phones every day and has heard sillier stories than yours."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the water you cannot see. The outside dries in an hour, while the inside stays damp for days, and rice does very little to reach it."
          close: "Someone who can open the phone has a better chance than a bowl of rice. Keep it switched off, away from chargers and radiators, and get a quote. Meanwhile, check from another device what was backed up."
  landlord:
    signs:
      - "landlord, landlady, letting agent|agency, agency, property manager, council, housing association"
      - "building manager, the super, management company, freeholder, maintenance request, strata"
    "yes": "The repair looks likely to get done."
    almost: "The repair should get done, after some chasing."
    not-yet: "The repair may keep you waiting a while longer."
    "no": "The cards would not expect the repair without firm chasing."
    note: "Report it in writing, with dates and photographs, since a landlord's duty to repair usually starts from being told."
    counsel: "Write today asking for a repair date, keep a copy, and find out who takes complaints if that date passes."
    avoid: [failed.means, failed.doubt, failed.haste, failed.others, out.clarity, out.steadiness]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [delay, others]
          "yes": "The repair looks likely to get done, and your landlord may need only one more nudge."
          dated: "The repair should be done {{ time }}, and a written reminder may bring that forward."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It is the plain strength of your case. Looking after the building is their job, and putting it off only makes it dearer for them."
          against: "Against you was {{ card.nom }}, the stage when somebody is always about to get back to you. It {{ deed }}, so things should start to move. Jobs go faster once there is a date on paper."
          close: "Asking for a repair does not make you a nuisance. Send a short email with a photo and the day you first reported it, and ask when someone is coming. If anything is unsafe, ring as well."
      failed:
        - helps: [clarity, support]
          hinders: [others, delay]
          almost: "The repair will probably get done, but only after you have chased it in writing."
          not-yet: "The repair looks likely to drag on a while longer."
          "no": "Do not expect your landlord to get this fixed without firm chasing."
          dated: "At this pace the repair may be done {{ time }}, so press for sooner."
          undated: "There is no date for the repair yet; somebody has to be pinned down to one in writing."
          for: "{{ card.nom }}, which {{ deed }}, is for you. It stands for the facts, and for your right to a home in decent repair. Dates and photographs are hard to argue with."
          against: "Against you is {{ card.nom }}, which {{ deed }}. The person who has to arrange the work does not have to live with the problem. For you it is there every morning, and for them it is an email."
          close: "You need to make the repair harder to ignore than to do. Write with photos and a deadline, and keep a copy. If that passes, ask a free housing advice service what comes next. Report anything dangerous as an emergency today."
  test:
    names:
      its MOT: "mot"
      its inspection: "inspection, roadworthy, wof, nct, rego, smog, emissions"
      its roadworthy: "roadworthy"
      its warrant of fitness: "wof, warrant of fitness"
      its NCT: "nct"
      its emissions test: "emissions"
      its smog check: "smog"
    "yes": "It looks set to pass {{ it }}."
    almost: "It should get through {{ it }}, with a small job or two."
    not-yet: "It may need some work before it passes {{ it }}."
    "no": "The cards would not count on it passing {{ it }} first time."
    note: "Many failures come down to bulbs, wipers and tyres, which take ten minutes to check beforehand."
    counsel: "Before {{ it }}, walk round with the lights on, look at the tyres and top up the screenwash."
    avoid: [failed.doubt, failed.haste, failed.strain, out.support]
    failed:
      past:
        with: steadiness
        why: "Ordinary wear is what decides {{ it }}."
        for: "You can do a good deal beforehand with a little method and a friend to watch the brake lights."
        against: "Old wear catches up on the day. Whatever was only a remark on the last report has had all this time to get worse."
        close: "So start from that report, if you have it. Have those items seen to first, then go round the lights and tyres yourself."
      means:
        with: clarity
        why: "The real question is what it would cost to get it through {{ it }}."
        for: "You can tell work that is needed for a pass from work that is merely suggested."
        against: "The bill is the worry, since a few small failures add up. It is hard to think about value while standing at the counter."
        close: "So settle your limit beforehand. If it fails, ask for the list with a price against each item, and whether the retest is free."
      delay:
        with: support
        why: "A first failure matters little if there is time to put it right."
        for: "You have help to hand, since garages mend the usual faults every day of the week."
        against: "Waiting is the risk. A part may take days to come, and you could be off the road until it does."
        close: "So ask the garage how soon they could do any work. Line up a lift for the day or two after {{ it }}, just in case."
    whole:
      out:
        - helps: [steadiness]
          hinders: [doubt, means]
          "yes": "The cards think your car will pass {{ it }}, perhaps with a note or two for next time."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the tester's checklist, which only asks for a minimum standard. Age, looks and dignity are not on it."
          against: "Against you was {{ card.nom }}, which stands for every rattle you have started hearing since the test came due. But it {{ deed }}, and many such noises turn out to be of no official interest."
          close: "The tester is likely to be kinder to your car than your ears have been. Spend ten minutes checking the lights, tyres and wipers, and get any dashboard warning looked at, since those are the annoying ways to fail."
      failed:
        - helps: [clarity]
          hinders: [strain, means]
          almost: "Your car should pass {{ it }} in the end, though it may need a minor repair first."
          not-yet: "Your car is likelier to pass {{ it }} on a retest than at the first go."
          "no": "Your car may well fail {{ it }} unless it has some work done."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know this car. If something is going to be picked up, you could probably guess what."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for the wear you have got used to. A driver adjusts to a fault a little each day, and the tester meets it all at once."
          close: "If you suspect something, deal with it before it fails the car. Mention it to the garage when you hand over the keys, ask them to ring before doing any work, and find out what a retest costs."
  damp:
    signs: ["damp, mould, mold, mildew"]
    "yes": "The damp looks as though it can be beaten."
    almost: "The damp can be kept at bay, with proper attention."
    not-yet: "The damp does not look dealt with just yet."
    "no": "The damp looks likely to linger until its cause is found."
    dated: "The damp should be dealt with {{ time }}."
    note: "It comes back for as long as the water has a way in, so the source matters more than the stain."
    counsel: "Photograph the damp each week with the date showing, and ask whoever comes to find the cause before painting over anything."
    avoid: [failed.haste, failed.strain, out.steadiness]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [past, doubt]
          "yes": "The damp can be beaten, and should stay away once its cause is dealt with."
          lead: "Expect the damp to retreat slowly, since a wall takes weeks to dry after the trouble has stopped."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a cause that can be found. Damp seems mysterious, but it is only ever water getting in or moist air not getting out."
          against: "Against you was {{ card.nom }}, the patch that returns as if it paid rent, until you can hardly enter the room without looking at it. But the card {{ deed }}, and that cycle looks ready to break."
          close: "Stop the moisture and you will not have to keep fighting the marks. Air the room daily, pull furniture off the cold wall, and take a dated photograph so that you can see the improvement."
      failed:
        - helps: [steadiness, clarity]
          hinders: [silence, haste]
          almost: "The damp should improve, but it may take more than one remedy to finish it off."
          not-yet: "It is too soon to say that the damp has gone until it has been through a wet, cold spell."
          "no": "The damp is likely to keep coming back until its source is found."
          lead: "What happens to the damp depends on finding out where the water comes from."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are taking it seriously and keeping watch, and what you have seen is half of a diagnosis."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the cause you cannot see. Wiping, painting and drying all deal with the end of the story, while a gutter, a pipe or a cold corner goes on supplying the beginning."
          close: "Your watching will pay if you use it to trace the damp. Note whether it is worse after rain or after cold nights, and show that to an independent surveyor or your landlord before more money is spent."
  outage:
    names:
      wifi: "wifi, wi fi"
      internet: "internet, broadband, router"
      power: "the power, power cut|outage, electricity, blackout"
      water supply: "water ... back on, water is off, water supply"
      phone signal: "phone|mobile signal"
      server: "server & down|back"
    "yes": "The {{ it }} looks set to come back before long."
    almost: "The {{ it }} should come back, perhaps after a false start."
    not-yet: "The {{ it }} may be off a while longer."
    "no": "The cards would plan on managing without the {{ it }} for now."
    dated: "The {{ it }} should be back {{ time }}."
    note: "Find out whether the neighbours have lost theirs too, because that tells you whose fault it is to mend."
    counsel: "Check the provider's status page for the {{ it }}, and settle now where you could go if you need it urgently."
    avoid: [failed.means, failed.others, failed.doubt, out.clarity, out.steadiness]
    whole:
      out:
        - helps: [support, steadiness]
          hinders: [delay, doubt]
          "yes": "The trouble with the {{ it }} looks short-lived, and it should be working when you need it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the people whose whole job is keeping you connected. Most faults are routine to them, and many are put right without anybody coming to the door."
          against: "Against you was {{ card.nom }}, the helpless business of watching for a little light to come on or stay on. It {{ deed }}, so you should soon be able to think about something else."
          close: "The {{ it }} is likely to behave without your standing over it. Look once at the supplier's service page, keep your phone charged in case, and then get on with your day."
      failed:
        - helps: [clarity, support]
          hinders: [others, delay]
          almost: "The {{ it }} should be all right in the end, but may drop out again before it settles."
          not-yet: "The {{ it }} may take longer to sort out than you would like."
          "no": "Do not count on the {{ it }} for anything important just now."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It stands for thinking ahead. You know what you need the {{ it }} for, and most of that can be done another way at a pinch."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. The cause may lie somewhere down the line, in the hands of people who tell you that your call is important to them."
          close: "You cannot make the {{ it }} reliable, but you can be ready to manage without it. Report any fault, charge your phone when you can, and ask a friend whether you could go round if need be."
  warning:
    signs:
      - "noise, rattl*, knocking, squeal*, grinding, engine|warning light"
      - "clunk*, squeak*, screech*, whining, clicking, ticking, buzzing, humming, banging, check engine, dashboard light, funny|weird|strange sound, pump|engine|belt|fan screaming"
    note: "A new noise or a warning light is usually cheapest to deal with early, so have it checked before any long run."
    counsel: "Record the noise or photograph the light, and ask a repairer today whether it is safe to keep using."
    avoid: [failed.strain]
    whole:
      out:
        - helps: [clarity, support]
          hinders: [doubt, means]
          "yes": "That noise or warning looks like something fixable, and probably cheaper than you fear."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. It stands for catching things early. Something that complains while it still works is giving you notice, and the cause is often just a loose or worn part."
          against: "Against you was {{ card.nom }}, the enormous bill you have been imagining. It {{ deed }}, so the real one should be less frightening. How bad a thing sounds is a poor guide to what it costs."
          close: "Getting it checked now is the best way to keep the bill down. Record it on your phone, since it is sure to behave for the repairer, and ask whether it is safe to use meanwhile."
      failed:
        - helps: [clarity, support]
          hinders: [delay, means]
          almost: "The noise or warning can probably be fixed, but the bill will grow if you leave it."
          not-yet: "You will not know how bad that noise or warning is until somebody has had a look."
          "no": "The cards would not count on that noise or warning going away by itself."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have noticed that something has changed, and you are the best judge of what is normal for it."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the temptation to wait for a better month. People get used to almost any rattle, and meanwhile one worn part can start on the next."
          close: "Finding out what is wrong does not commit you to paying for the repair. Record it, play it to somebody qualified, and ask whether it is safe and what it would cost. If brakes, gas or burning might be involved, stop using it until then."
  long-drive:
    signs: ["make it to, road trip, long drive|journey"]
    unless: ["make it to payday|christmas|spring|summer|winter|graduation|the|next"]
    "yes": "The cards like its chances of making the trip."
    almost: "It should make the trip, if it is checked over first."
    not-yet: "It does not look ready for the trip just yet."
    "no": "The cards would not rely on it for the trip in its present state."
    note: "Oil, coolant, tyres and breakdown cover are worth more on the road than any good omen."
    counsel: "Have it looked over a few days before you set off, and tell the mechanic how far you mean to drive."
    avoid: [failed.doubt, failed.haste, out.clarity]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [doubt, strain]
          "yes": "It looks good for making the whole journey, given a proper check before you set off."
          lead: "Expect a long, uneventful drive, with you listening to the engine more than you need to."
          for: "For you is {{ card.nom }}, which {{ deed }}. It suggests a plodder that keeps going. A warm engine at a steady speed often has an easier day than it does running to the shops."
          against: "{{ card.nom }} is the thought of all those miles, which turns every old rattle into a new one. It {{ deed }}, and the worry should shrink once you have had a look under the bonnet."
          close: "A sound vehicle should manage the distance, and half an hour's checking will tell you more than any card. Do the oil, coolant and tyres, confirm your breakdown cover, and take any warning light to a garage first."
      failed:
        - helps: [clarity, support]
          hinders: [strain, means]
          almost: "It will probably make the trip, but may need some attention before you leave."
          not-yet: "Hold off on the long drive until a mechanic has looked it over."
          "no": "Do not rely on it for a journey that long without having it checked."
          lead: "How the drive goes depends on what gets checked and put right before you set off."
          for: "{{ card.nom }}, which {{ deed }}, is your good timing. You are wondering about this at home, which is a much cheaper place for it than the side of a motorway."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the sheer distance. Hours on the road with a full load can find a weak hose or a tired tyre that short runs never trouble."
          close: "Take your doubts to a garage while there is still time to act on them. Tell the mechanic how far you are going, make sure your breakdown cover reaches that far, and price a hire or a train as a fallback."
  start:
    signs:
      - "car|truck|van|ute|it going? to? start"
      - "lawnmower|mower|snowblower|generator|motorbike|tractor|chainsaw|strimmer|scooter|engine|outboard|boat going? to? start, start in the morning, turn over"
    "yes": "The cards expect it to start."
    almost: "It should start, if not on the first try."
    not-yet: "It may take some coaxing to start."
    "no": "The cards would have another way of getting there ready."
    note: "A reluctant start is most often the battery, which is among the easier things to test."
    counsel: "Try starting it well before you need to leave, and find out who nearby has jump leads."
    avoid: [failed.means, failed.others, failed.delay, out.clarity]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [doubt, strain]
          "yes": "The cards expect the engine to start, perhaps after a moment's thought."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for all the mornings when it has started and got no thanks. Engines are creatures of habit."
          against: "Against you was {{ card.nom }}, that slow, reluctant noise that you are dreading. But it {{ deed }}, so there should be just enough in the battery."
          close: "It should start, and you can improve its chances. Switch off the lights and heater before you try, allow ten spare minutes, and have the battery tested before you need to ask again."
      failed:
        - helps: [clarity, support]
          hinders: [strain, delay]
          almost: "The engine will probably start, though it may take a second try or a jump."
          not-yet: "The engine may not start reliably until the battery has had some attention."
          "no": "Do not count on the engine starting, and have another way of getting there ready."
          for: "{{ card.nom }}, which {{ deed }}, stands for having had a warning. You can make arrangements now, indoors, without your coat on."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It points to a tired battery, the commonest culprit. Those tend to hold out until the morning when you are already late, and they do not respond to pleading."
          close: "A dead engine is only a nuisance if you have a second plan. Find out who has jump leads, look up the bus or a lift, and try the key well before you need to leave."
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
      roof: "roof & last|survive|hold, roof & get|make through"
      phone: "phone & last|survive|limp|hold"
      tumble dryer: "dryer & last|survive|limp|hold"
      freezer: "freezer & last|survive|limp|hold"
      clutch: "clutch & last|survive|hold"
      gearbox: "gearbox & last|survive|hold"
      head gasket: "head gasket & last|survive|hold"
      battery: "battery & last|survive|hold"
      lawnmower: "lawnmower|mower & last|survive"
      strimmer: "strimmer & last|survive"
      computer: "computer|pc & last|survive|limp|hold"
      fence: "fence & last|survive|hold"
      air conditioning: "ac|aircon & last|survive|hold"
      swamp cooler: "swamp cooler & last|survive|through"
    unless: ["_ ... last night|week|month"]
    "yes": "The {{ it }} looks to have some life in it yet."
    almost: "The {{ it }} should hold out, with some proper attention."
    not-yet: "The {{ it }} may need some work if it is to last."
    "no": "The cards would not rely on the {{ it }} lasting as it is."
    note: "It is worth having a fallback ready, so that a breakdown does not catch you out."
    counsel: "Have the {{ it }} looked over soon, and work out how you would manage for a week without it."
    avoid: [failed.doubt, failed.haste, failed.others]
    failed:
      means:
        with: clarity
        why: "It comes down to whether nursing the {{ it }} along is really the cheaper way."
        for: "You are thinking ahead, which gives you time to compare prices calmly."
        against: "Money is the difficulty, since a big bill never comes in a convenient month. But an emergency costs more than the same job planned."
        close: "So get two figures now, one for keeping the {{ it }} going and one for replacing it. Decide at what point you will stop paying for patches."
      past:
        with: steadiness
        why: "The {{ it }} has done a good deal of work already, and much depends on how it is treated now."
        for: "You have kept it going this far, and a little care can stretch that further."
        against: "Wear does not keep to your calendar. A tired part tends to give way on the very day that most is asked of it."
        close: "So go gently with it, and have any new symptom checked at once. If there is ever a doubt about safety, that settles the matter."
      strain:
        with: support
        why: "You will rest easier once less depends on the {{ it }}."
        for: "You have people who would lend a hand, or know a good repairer, if it came to that."
        against: "The strain is in never being sure. You keep half an eye on it all the time, waiting for the day when it gives up."
        close: "So arrange the help before you need it. Work out who you would ring and how you would manage for a week, and keep the number handy."
    whole:
      out:
        - helps: [steadiness]
          hinders: [doubt, strain]
          "yes": "The {{ it }} should last long enough to see you through."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the old thing's staying power. Whatever has kept going this long tends to fade slowly, with plenty of complaining on the way."
          against: "Against you was {{ card.nom }}, the fear that each new fault will be the last. It {{ deed }}, so expect more grumbling than collapse. You are only asking for a while longer, after all."
          close: "Treat the {{ it }} gently and it should give you the time you need. Do whichever bit of routine upkeep is most overdue, and have anything that smells, leaks or seems unsafe checked straight away."
      failed:
        - helps: [clarity]
          hinders: [strain, means]
          almost: "The {{ it }} may just about last, but have a fallback ready."
          not-yet: "Do not count on the {{ it }} lasting until somebody has looked it over."
          "no": "The {{ it }} may not last as long as you need, so have a fallback ready."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It says you have seen this coming. A breakdown you expect is about half the nuisance of one you do not."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for plain wear and tear, which takes no interest in your calendar. Things tend to give out when they are worked hardest, and that is just when you need them."
          close: "You cannot make the {{ it }} any younger, but you can be ready. Work out today how you would manage for three days if it failed, and save the number of whoever you would ring."
        - helps: [support]
          hinders: [means, delay]
          almost: "The {{ it }} could hold out, if it gets a little attention soon."
          not-yet: "The {{ it }} may not last unless its weak spot is seen to first."
          "no": "Left as it is, the {{ it }} is unlikely to last as long as you need."
          for: "Your help is {{ card.nom }}, which {{ deed }}. It stands for a modest repair. Between doing nothing and buying new there is often a stopgap, and people in the trade know what it is."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the dread of the bill. That keeps people from asking at all, and so a cheap fault turns into an expensive one."
          close: "Asking what a repair would cost does not commit you to paying it. Describe the symptoms to a repairer, say how long you need the {{ it }} to last, and ask for the cheapest safe way to get there."
  heirloom:
    signs: ["watch, watchmaker, clock, heirloom, antique, piano"]
    note: "Old things of that kind were made to be mended, so it is worth waiting for the right pair of hands."
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [means, delay]
          "yes": "Your old treasure looks likely to be mended and working again, in the right hands."
          lead: "The old piece should respond well to someone who knows its kind, and may need less than you fear."
          for: "For you is {{ card.nom }}, which {{ deed }}. Things of that age were made to be opened and repaired. Often the trouble is only dust, dried oil or one tired part."
          against: "Against you was {{ card.nom }}, the worry that nobody does such work any more. But it {{ deed }}. For almost every old mechanism there is someone with a shed full of spares who will be thrilled to see it."
          close: "Something that has lasted this long is worth waiting for the right repairer. Photograph it and any maker's mark, ask a specialist for an opinion, and do not force or run it in the meantime."
      failed:
        - helps: [warmth, steadiness]
          hinders: [means, delay]
          almost: "Your old treasure can probably be mended, though the parts may take some finding."
          not-yet: "It may be a while before you find someone who can get the old piece working again."
          "no": "An ordinary repair may not get your old treasure going, but a specialist could see it differently."
          lead: "Mending the old piece depends on finding the parts, and a repairer with patience."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It is what the thing means to you. That has kept it safe all these years, and does not depend on its working."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. Parts may have to be hunted down or made by hand. A shop may tell you that it is not worth repairing, by which they only mean what a stranger would pay for it."
          close: "You are the one who decides what mending it is worth. Ask a collectors' society to suggest a restorer, get an estimate first, and say which marks of age you want left as they are."
  heating:
    names:
      boiler: "boiler, combi"
      furnace: "furnace"
      heating: "heating, heater"
      hot water: "hot water"
      air conditioning: "ac, aircon, air con*"
      heat pump: "heat pump"
      radiator: "radiator~ & cold|bedroom|bleed"
      thermostat: "thermostat"
      swamp cooler: "swamp cooler"
      immersion heater: "immersion"
      Aga: "aga"
    "yes": "The {{ it }} looks set to be working again."
    almost: "The {{ it }} should be fixed, though it may take a second visit."
    not-yet: "The {{ it }} may keep you waiting a while longer."
    "no": "The cards do not show a quick fix for the {{ it }}."
    note: "Say so when you ring if anyone at home is very young, old or unwell, as it can move you up the list."
    counsel: "Ring about the {{ it }} first thing, ask to be given any cancellation, and leave the inside of it to a qualified engineer."
    avoid: [failed.others, out.steadiness]
    whole:
      out:
        - helps: [support, steadiness]
          hinders: [delay, doubt]
          "yes": "The {{ it }} looks fixable, and should see you through with some proper attention."
          dated: "The {{ it }} should be in good order {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for someone who knows the trade. What sounds like the end to you is often a valve or a switch that they have in the van."
          against: "Against you was {{ card.nom }}, the wait for that person to come, some time between eight and six. But it {{ deed }}, so you should be moving up the list."
          close: "Once a qualified engineer has seen to the {{ it }}, you can stop worrying. Ring with the make and any fault code, and do not use it meanwhile if it smells or seems unsafe."
      failed:
        - helps: [clarity, support]
          hinders: [delay, means]
          almost: "The {{ it }} can probably be put right, though it may take a part and a second visit."
          not-yet: "Getting the {{ it }} sorted out may take longer than you would like."
          "no": "Do not count on a quick or lasting fix for the {{ it }}, so have a backup ready."
          dated: "The question of the {{ it }} should be settled {{ time }}."
          undated: "There is no date for the {{ it }} until an engineer has had a proper look."
          for: "{{ card.nom }}, which {{ deed }}, is your persistence. In the world of repairs, the person who rings again politely is the one who gets seen."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for parts and diaries. These things play up in the very week that everybody else's does, and the piece you need is always in another town."
          close: "Plan for a wait, and keep pressing for a firm date. Ask for the cost of a repair beside the cost of a replacement, and say if anyone at home is very young, old or unwell."
  thing:
    names:
      washing machine: "washing machine, washer"
      dishwasher: "dishwasher"
      fridge: "fridge, refrigerator"
      printer: "printer"
      laptop: "laptop, macbook, chromebook"
      computer: "computer, pc"
      phone: "phone, iphone"
      car: "car, corolla, civic, fiesta, corsa, volvo, toyota, subaru, prius, micra, yaris, skoda, vauxhall, nissan, mazda, audi, bmw, jeep"
      van: "van"
      truck: "truck"
      bike: "bike, bicycle, ebike"
      television: "tv, telly, television"
      oven: "oven, cooker"
      microwave: "microwave"
      tumble dryer: "dryer, drier"
      freezer: "freezer"
      kettle: "kettle"
      toaster: "toaster"
      coffee machine: "coffee|espresso machine|maker"
      air fryer: "air fryer"
      blender: "blender, nutribullet"
      mixer: "mixer, kenwood, kitchenaid"
      vacuum cleaner: "vacuum, hoover, dyson, roomba"
      sewing machine: "sewing machine"
      lawnmower: "lawnmower, mower"
      strimmer: "strimmer"
      snowblower: "snowblower"
      generator: "generator"
      garbage disposal: "garbage disposal"
      extractor fan: "extractor fan"
      garage door: "garage door"
      sump pump: "sump pump"
      shower: "shower"
      toilet: "cistern, toilet"
      tap: "tap, faucet"
      hob: "hob, stove"
      tablet: "tablet, ipad"
      console: "console, xbox, playstation, ps5, nintendo"
      camera: "camera"
      watch: "my|the watch"
      clock: "clock"
      record player: "record player, turntable"
      radio: "radio"
      amp: "amp"
      speaker: "speaker"
      piano: "piano"
      guitar: "guitar"
      monitor: "monitor"
      keyboard: "keyboard"
      hard drive: "hard drive"
      Kindle: "kindle"
      drone: "drone"
      motorbike: "motorbike, motorcycle"
      scooter: "scooter, moped"
      tractor: "tractor"
      boat: "boat"
      campervan: "campervan, camper, motorhome"
      clutch: "clutch"
      gearbox: "gearbox"
      hot tub: "hot tub"
      treadmill: "treadmill"
      doorbell: "doorbell"
      steriliser: "steriliser, sterilizer"
    "yes": "The {{ it }} looks as though it can be put right."
    almost: "The {{ it }} should work, with some proper attention."
    not-yet: "The trouble with the {{ it }} is not sorted out just yet."
    "no": "The cards would not rely on the {{ it }} in its present state."
    dated: "The {{ it }} should be in working order {{ time }}."
    counsel: "Ask for a quote before any work starts on the {{ it }}, and compare it with the cost of replacing it."
    whole:
      out:
        - helps: [support, clarity]
          hinders: [doubt, means]
          "yes": "The {{ it }} looks to have life in it yet, and any trouble should be fixable."
          lead: "The trouble with the {{ it }} looks like one ordinary fault, which a repairer will have seen before."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for know-how. Machines go wrong in the same few ways, and what is a mystery to you is somebody else's third one today."
          against: "Against you was {{ card.nom }}, the dread of having to replace the whole thing. It {{ deed }}, so do not start shopping yet. The culprit is often a part you could lose in a pocket."
          close: "The {{ it }} is worth a proper look before you give up on it. Note the model and exactly what it does, and have both ready for whoever checks it over."
      failed:
        - helps: [clarity, support]
          hinders: [means, delay]
          almost: "The {{ it }} can probably be put right, but it may take more time or money than you hoped."
          not-yet: "The {{ it }} may not be sorted as soon as you need, so have a backup plan."
          "no": "The cards would not rely on the {{ it }} in its present state."
          lead: "The {{ it }} may have a fault that will keep coming back until it is properly looked at."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know how the thing behaves when it is well, and a good description saves a repairer half the hunt."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for parts and labour. The bit that is needed is never the bit in stock, and a repair can creep up towards the price of a replacement."
          close: "Find out what the {{ it }} needs before you spend anything on it. Ask for a price and a date, check for a warranty, and see what you could borrow meanwhile. If it seems unsafe, stop using it."
  dying:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, strain]
          "yes": "The old thing may well have more life left than you fear, and is worth having looked at."
          lead: "What seems like an appliance on its last legs may be no more than one worn part."
          dated: "You should know whether the old thing is worth keeping {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. You are paying attention, and a machine that gives warning often has one particular thing wrong that a repairer can name."
          against: "Against you was {{ card.nom }}, the dread that every odd noise is the last. You end up listening from the next room and pricing replacements in your head. But it {{ deed }}, and the bill may be smaller than that."
          close: "An appliance can be playing up without being about to pack in. Note the model and exactly what it does, and ring a repairer. If there is any smell, sparking or leak, leave it off until it is checked."
      failed:
        - helps: [clarity, steadiness]
          hinders: [strain, means]
          almost: "The old thing may have a while left in it, but probably not without a repair."
          not-yet: "It is too soon to declare the old thing dead before somebody qualified has had a look."
          "no": "Your appliance may well be on its last legs, so do not count on it much longer."
          lead: "Your appliance may simply be wearing out, and the question is whether a repair would pay."
          dated: "Expect to be choosing between mending and replacing the old thing {{ time }}."
          undated: "There is no telling how long the old thing has left until somebody qualified takes a look."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have seen the trouble coming, so you can compare prices before you are desperate."
          against: "Against you is {{ card.nom }}, which {{ deed }}: plain wear and tear. Tired machines seldom get better for being coaxed, and they have a gift for stopping on the Friday before a holiday."
          close: "You cannot make an appliance young again, but you need not be caught out when it packs in. Get a price for a repair and another for a replacement. Stop using it meanwhile if it smells, sparks or leaks."
  is-it-enough:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, ideal]
          "yes": "It looks as if that device will be enough for the space, provided that it is set up well."
          lead: "How well the device copes will depend on its placing and settings as much as its power."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for giving the thing a fair chance. The right spot, the right setting and a thought about the doors can do as much as buying the next size up."
          against: "Against you was {{ card.nom }}, the suspicion that you need the bigger model. Shops are very happy for you to feel that way. But it {{ deed }}, and you may well be able to keep your money."
          close: "A modest device used well should cover what you need. Check its stated range or room size against your own space, and try it for a few days before you add anything."
      failed:
        - helps: [clarity, openness]
          hinders: [ideal, means]
          almost: "That device should just about be enough, except at the far end or on the worst days."
          not-yet: "It is too soon to say whether the device is enough, until it has had a really demanding day."
          "no": "Do not count on that device being enough for the whole space by itself."
          lead: "The device is likely to do well close up and to struggle further off."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are asking something that can be measured, so you need not rely on hope or on the reviews."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the figure on the box, which was achieved in a perfect room where nobody lives. Your home has walls, corners and weather, and each takes a share."
          close: "You can find out whether it is enough before it matters. Measure the space, compare that with the rating, and allow a good margin. Keep any receipt until you have tested it in the most awkward spot."
  roof:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [strain, doubt]
          "yes": "It should stand the weather a while longer, provided the weak spot gets some attention."
          lead: "Expect some creaks and drips, with the big repair able to wait a little."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the stubbornness of old work. The outside of a house can look tired for years and still do its job, with a fixing here and a patch there."
          against: "Against you was {{ card.nom }}, the wind and rain, which always sound worse from bed. But it {{ deed }}, and the next rough night may do less than you fear."
          close: "A small repair in good time is what keeps the weather out and the big bill away. Look it over from the ground on a calm day, and have someone qualified see to anything loose."
      failed:
        - helps: [clarity, steadiness]
          hinders: [delay, means]
          almost: "It may hold through the bad weather, but only with a patch beforehand."
          not-yet: "It is too soon to trust it to the weather before someone has had a proper look."
          "no": "Do not count on it standing much more wind and rain without a repair."
          lead: "The weather will keep working at the weak spot until it is mended."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know where the weakness is, and that gives you the chance to choose the day for dealing with it."
          against: "Against you is {{ card.nom }}, which {{ deed }}: putting it off. This is the sort of job that is forgotten on every dry day and impossible on every wet one, and a little looseness seldom stays little."
          close: "Knowing the weak spot, you can mend it before the weather makes the decision. Ask a tradesperson for two prices, a stopgap and the full job. Stay off ladders in the wind, and keep clear of anything that could fall."
  leak:
    whole:
      out:
        - helps: [clarity, support]
          hinders: [delay, doubt]
          "yes": "The leak looks set to be found and stopped, with less upheaval than you fear."
          lead: "The leak probably comes down to one worn seal, valve or joint, and should be simple to stop once found."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a small cause. Water makes a great show, but the culprit is very often a part that would fit in your pocket and cost less than lunch."
          against: "Against you was {{ card.nom }}, the waiting, while you listen to it and imagine floors coming up. But it {{ deed }}, and you should soon be able to put the towels away."
          close: "One proper look from someone who knows plumbing should end this. Clear the way to the spot, take a short video of the leak in action, and make sure you know where the stopcock is."
      failed:
        - helps: [clarity, steadiness]
          hinders: [silence, delay]
          almost: "The leak should be stopped, though it may take a second go to get it right."
          not-yet: "The leak looks like carrying on a little longer before it is properly fixed."
          "no": "Do not count on a quick fix for this leak, and it will not stop by itself."
          lead: "The leak may begin somewhere other than where you see the water."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know that it is there, and a leak that has been noticed does far less harm than a secret one."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the way water travels. It creeps along pipes and round seals, so the obvious part gets tightened while the real fault carries on."
          close: "What you have noticed can lead a plumber to the source of the leak. Dry everything, lay down kitchen paper and see where it gets wet first. If water is near anything electrical, shut it off and call someone now."
  how-much:
    whole:
      out:
        - helps: [support, clarity]
          hinders: [doubt, means]
          "yes": "The repair looks likely to cost less than the figure you are dreading."
          lead: "The repair bill is likely to be annoying but manageable, and lower than your worst guess."
          for: "For you is {{ card.nom }}, which {{ deed }}. It points to an ordinary fault, the kind that a repairer sees every week. Alarming symptoms often come down to one worn part."
          against: "Against you was {{ card.nom }}, the sum you have been imagining. But it {{ deed }}. Until somebody has had a look, the mind prices everything as a complete replacement, and the internet is always happy to agree."
          close: "A real quote should be a relief after the guessing. Have it looked at promptly, ask for the price of parts and labour, and say that you want a call before any extra work is done."
      failed:
        - helps: [clarity, steadiness]
          hinders: [means, haste]
          almost: "The repair should be affordable, though the labour may push the bill higher than you hoped."
          not-yet: "It is too soon to know what the repair will cost until the fault has been properly found."
          "no": "The repair may not be a cheap one, so get the price before you agree to it."
          lead: "The size of the repair bill depends on how hard the fault is to find and to reach."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are thinking about the cost beforehand, while you can still ask questions and say no."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns of a bill that grows. The part itself may cost very little, but it is always behind four other parts, and you pay for the time spent getting there."
          close: "The best way to keep the cost down is to agree it first. Ask for a written quote showing what is essential and what can safely wait, and if it is steep, compare it with a second quote and the price of replacing."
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
    against: "Wear and tear counts for less than you might fear, since most of it can be mended."
    close: "So stay ahead of it in the same steady way. Have anything unusual looked at while it is still small."
  clarity:
    with: means
    why: "Asking the right questions is what gets you a repair at a fair price."
    for: "You are clear about what you need from it, and can tell a necessary repair from an optional one."
    against: "Cost is always a worry with repairs, but this job may well be smaller than the worst case."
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
    against: "A fault can be hard to pin down, since one symptom may have several causes. That leaves the repairer guessing, and you paying for the guesses."
    close: "So tell the repairer exactly what you noticed. Note when the trouble began and what happened just before."
  delay:
    with: steadiness
    why: "The main difficulty with a repair is the wait for an appointment or a part."
    for: "You are good at seeing a dull job through, once you have put it on your list."
    against: "It is easy to put off dealing with a fault while things still work after a fashion. Meanwhile it can get worse."
    close: "So put it at the top of that list. Book the repair today, and chase it if you hear nothing."
  haste:
    with: support
    why: "A hurried repair could easily make the fault worse."
    for: "You have help within reach, from the maker's support line to people who mend these every day."
    against: "When you need the thing now, it is tempting to force it or to try a fix of your own. That can turn a small job into a large one."
    close: "So ask someone who knows before you try anything drastic. Describe the fault to them, and ask what is safe to do meanwhile."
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
