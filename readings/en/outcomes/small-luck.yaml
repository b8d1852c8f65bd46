# A small piece of everyday luck: a parking space, a seat, a table, an item in stock, a cancelled lesson. A short reading; yes is whatever the asker hopes for.
quick: true
"yes": "The cards think that this bit of luck is yours."
almost: "You may just be lucky, by a whisker."
not-yet: "Luck may keep you waiting a little on this one."
"no": "The cards would not count on luck with this one."
advice: "Small luck favours people with a few minutes in hand and a second choice in mind."
whole:
  out:
    - helps: [openness, warmth]
      "yes": "The cards think that this bit of luck is yours."
      short: "{{ card.nom }}, which {{ deed }}, looks after life's small mercies, and seems to have you on today's list. It costs nothing to expect the best, so long as you could laugh if it let you down."
  failed:
    - hinders: [others, delay, haste]
      almost: "You may just get away with this one, by a whisker."
      not-yet: "Luck looks to be running late on this one."
      "no": "The cards would not count on luck with this one."
      short: "{{ card.nom }}, which {{ deed }}, suggests that today's luck has been promised to somebody else. Think of your second-best option now, and you will hardly mind."
details:
  parking:
    signs:
      - "parking, to park, car park, space outside"
      - "parked & find|get, park near|outside|close, car space, driveway space"
    "yes": "The cards see a parking space waiting for you."
    almost: "You should find somewhere to park, if not quite where you wanted."
    not-yet: "You may go round more than once before a space comes free."
    "no": "The cards would not count on an easy parking space."
    advice: "Allow ten minutes extra, and take the first decent space that you see."
    whole:
      out:
        - helps: [openness, steadiness]
          "yes": "You should find a parking space without much circling."
          short: "{{ card.nom }}, which {{ deed }}, stands for an opening, in this case one about the length of your car. Somebody may be pulling out just as you arrive. Allow five spare minutes anyway, and take the first space you see."
      failed:
        - hinders: [others, delay, haste]
          almost: "You should get a parking space, though farther away than you would like."
          not-yet: "You may have to go round a few times before a parking space comes free."
          "no": "You probably will not find a parking space where you want one."
          short: "{{ card.nom }}, which {{ deed }}, stands for the car just ahead of you, whose driver wants exactly what you want. Think of a second place to park before you set off, and leave time for the walk."
  upgrade:
    names:
      an upgrade: "upgrade~, nicer than we|i booked, upgraded, bumped up, bumped to business|first"
      a room with a view: "sea view, room with a view"
      an early check-in: "room early, early check in"
      a late checkout: "late checkout, late check out"
      a sea view: "sea|ocean view"
      a balcony: "room with a balcony, get a balcony"
      extra legroom: "legroom, leg room, exit row"
      a quiet room: "quiet room"
      a row to yourself: "row to myself|ourselves, empty row"
    "yes": "The cards like your chances of {{ it }}."
    almost: "There is a fair chance of {{ it }}, if you ask."
    not-yet: "The chance of {{ it }} will not be decided until you reach the desk."
    "no": "The cards would not count on {{ it }} this time."
    advice: "Ask pleasantly and only once, as though either answer would do."
    whole:
      out:
        - helps: [warmth, support]
          "yes": "You have a good chance of getting {{ it }} this time."
          short: "On your side is {{ card.nom }}, which {{ deed }}. It stands for somebody at the desk with a favour to spare and a long shift of complaints behind them. Be the pleasant one, and ask about {{ it }} with a smile."
      failed:
        - hinders: [others, means, ideal]
          almost: "You may get {{ it }}, though there could be a wait or a charge."
          not-yet: "You look more likely to get {{ it }} on another trip."
          "no": "You probably will not get {{ it }} this time."
          short: "In the way is {{ card.nom }}, which {{ deed }}. It suggests a busy day for bookings, with the best of everything promised to people who paid extra. If {{ it }} would make the trip, ring ahead and ask the price."
  neighbour-seat:
    signs: ["seat next to me, middle seat, crying baby, quiet carriage"]
    "yes": "The cards see a peaceful journey, with room for your elbows."
    almost: "You should get a tolerable amount of peace on the way."
    not-yet: "You will not know your luck until the doors close."
    "no": "The cards would not count on peace and space this trip."
    advice: "Pack headphones, which work whoever sits down."
    whole:
      out:
        - helps: [openness, steadiness]
          "yes": "You look like getting a peaceful journey, with nobody troubling you from the seats around."
          short: "{{ card.nom }}, which {{ deed }}, is a roomy card, and hints at that lovely moment when the doors close and you realise you have been spared. Wait until you are moving to spread out, and pack earplugs regardless."
      failed:
        - hinders: [others, strain, means]
          almost: "You should get peace and elbow room for part of the journey, if not all of it."
          not-yet: "The peaceful seat with room to spread out may have to wait for your next trip."
          "no": "You may have closer company on this journey than you would choose."
          short: "The intruder is {{ card.nom }}, which {{ deed }}. It stands for your fellow passengers, each of whom was also hoping for the place to themselves. Bring headphones, and once everyone is aboard, see whether a better seat is going spare."
  class-seat:
    signs:
      - "seating plan, move my seat, same group, secret santa"
      - "seating chart, lab partner, group project & put|get|with, paired with, partnered with, same class|team|form|dorm|cabin as, put next to"
    "yes": "The cards see the names falling your way."
    almost: "You should do fairly well out of it, if not perfectly."
    not-yet: "The names do not look sorted yet."
    "no": "The cards would not count on the names falling your way."
    advice: "Give whatever you get a week before you decide that it is bad luck."
    whole:
      out:
        - helps: [warmth, support]
          "yes": "When the names are sorted out, you should be happy with who you end up with."
          short: "{{ card.nom }}, which {{ deed }}, stands for good company. It hints that your name will land beside one you are glad to see. When you find out, try not to look too delighted in front of whoever arranged it."
      failed:
        - hinders: [others, doubt, ideal]
          almost: "You may not end up with your first choice of person, but you should do nicely."
          not-yet: "You may have better luck the next time the names are shuffled."
          "no": "You may not end up with the person you were hoping for."
          short: "The snag is {{ card.nom }}, which {{ deed }}. It stands for whoever is sorting out the names, without a glance at your wish list. Say a friendly hello to the person you get, who had no say in it either."
  place:
    names:
      a window seat: "window seat"
      an aisle seat: "aisle seat"
      the front seat: "front seat"
      the top bunk: "top bunk"
      the bottom bunk: "bottom bunk"
      a sunbed: "sunbed~, sun lounger~"
      a good locker: "locker"
      a desk: "a desk"
      a good pitch: "pitch"
      a place near the front: "near the front"
      a seat: "seat"
      the window desk: "window desk"
      the corner desk: "corner desk"
      your old room: "my old room"
      the big bedroom: "big|bigger|biggest room|bedroom"
      a front-row seat: "front row"
      a seat at the back: "seat at the back, back row"
      a sun lounger: "lounger~"
      a spot by the pool: "spot by the pool"
      a spot on the beach: "spot on|at the beach"
      a spot in the library: "spot|space in|at the library"
      a place at the barrier: "barrier, barricade"
      the corner office: "corner office"
      a good campsite: "good campsite, camping spot"
      a cabana: "cabana"
      a deckchair: "deckchair, deck chair"
      a bench: "get a|the bench"
      the back seat: "get the back seat"
    "yes": "The cards see you getting {{ it }}."
    almost: "You may just get {{ it }}, if you are quick."
    not-yet: "You may have to wait your turn for {{ it }}."
    "no": "The cards would not count on {{ it }} this time."
    advice: "Being five minutes early does more for this kind of luck than any card."
    whole:
      out:
        - helps: [openness, steadiness]
          "yes": "The cards see you getting {{ it }}."
          short: "{{ card.nom }}, which {{ deed }}, looks after people who turn up a little before everybody else. Give your luck ten minutes' start, and try not to look smug once you are settled."
      failed:
        - hinders: [others, delay, haste]
          almost: "You may just get {{ it }}, if you are quick."
          not-yet: "Your turn for {{ it }} looks like being next time."
          "no": "The cards would not count on {{ it }} this time."
          short: "{{ card.nom }}, which {{ deed }}, stands for somebody with the same idea and an earlier alarm. Be in good time, and ask if there is anyone to ask, since a polite question beats luck surprisingly often."
  table:
    signs:
      - "table~, booth & pub|restaurant|diner, squeeze us in"
      - "reservation & get, walk in & restaurant|brunch|dinner, fit us in & restaurant|dinner|lunch|brunch, get seated"
    "yes": "The cards see a table for you."
    almost: "You should get a table, if not the best one."
    not-yet: "There may be a wait before a table comes free."
    "no": "The cards would not count on a table without booking."
    advice: "Ring ahead if you can, and know where you would go instead."
    whole:
      out:
        - helps: [support, openness]
          "yes": "You should get your table, and without much of a wait."
          short: "{{ card.nom }}, which {{ deed }}, stands for room being found. It hints at another party reaching for their coats just as you come through the door. Arrive a little ahead of the rush, and ask cheerfully."
      failed:
        - hinders: [others, delay, ideal]
          almost: "You should get a table, though perhaps not the one you would have picked."
          not-yet: "You may have to wait a while for a table."
          "no": "You probably will not get the table you want just by turning up."
          short: "In your seat is {{ card.nom }}, which {{ deed }}. It stands for the people who finished twenty minutes ago and are still talking. Ring ahead to ask whether a table can be held, and have somewhere nearby in reserve."
  fit-in:
    signs: ["walk in, fit me in, waitlist, waiting list, a cancellation"]
    "yes": "The cards see you being fitted in."
    almost: "You may be fitted in at the last minute."
    not-yet: "You may have to wait for somebody to drop out."
    "no": "The cards would not count on a gap today."
    advice: "Let them know that you can come at short notice."
    whole:
      out:
        - helps: [openness, support]
          "yes": "There is a good chance that a gap will open up and they will fit you in."
          short: "{{ card.nom }}, which {{ deed }}, hints at somebody else's plans falling through at just the right moment. Cancellations go to whoever answers first. Tell them how quickly you can get there, and keep your phone off silent."
      failed:
        - hinders: [others, delay, means]
          almost: "They may squeeze you in, though at short notice and an awkward time."
          not-yet: "They are more likely to fit you in on another day."
          "no": "They may simply be full, with nobody dropping out."
          short: "In the way is {{ card.nom }}, which {{ deed }}: all the organised people who booked ahead and fully intend to turn up. Leave your number in case one does not, and take the next free slot as a fallback."
  called-off:
    signs:
      - "cancel*, called off, free period, sub|supply|substitute teacher, let out early, gets dropped"
      - "snow day, class|lesson|lecture|meeting|practice|training be off, get scrapped, rained off"
    "yes": "The cards think that you may be let off this time."
    almost: "You may be let off part of it, at least."
    not-yet: "There is no sign of a reprieve yet."
    "no": "The cards expect the timetable to stand."
    advice: "Prepare as though it were on, and any reprieve will be pure profit."
    whole:
      out:
        - helps: [openness, warmth]
          "yes": "The cards think that it may well be cancelled, and you let off."
          short: "{{ card.nom }}, which {{ deed }}, hints at an hour falling unexpectedly into your lap. Nobody in charge has seen the cards, so wait for the message, and be ready in case it never comes."
      failed:
        - hinders: [others, delay, ideal]
          almost: "It could be cancelled, but not until you have got ready for it."
          not-yet: "The cards think that it will be cancelled some other day, and not this one."
          "no": "The cards do not see it being cancelled."
          short: "{{ card.nom }}, which {{ deed }}, stands for somebody in charge with a regrettable sense of duty. Give it ten minutes' preparation, which will do more for your nerves than hoping."
  rare:
    signs: ["shiny, legendary, rare drop, pokemon, gacha, banner, blind|loot box, claw machine, charizard"]
    "yes": "The cards have a good feeling about this go."
    almost: "You may get something good, if not the one that you are after."
    not-yet: "The one you want may be a good many tries away."
    "no": "The cards would not count on getting it this time."
    advice: "The odds are the same whatever the cards say, so spend nothing extra on their account."
    whole:
      out:
        - helps: [openness, steadiness]
          "yes": "The rare one you are after could turn up, though it is no likelier this time than last."
          short: "{{ card.nom }}, which {{ deed }}, is a card of pleasant surprises, and hints at something special after all those duplicates. The game's odds are still the odds, so stop at the tries you had already planned."
      failed:
        - hinders: [delay, ideal, means]
          almost: "You may get something good this time, if not quite the rare one you want."
          not-yet: "The rare one looks like keeping you waiting a while longer."
          "no": "This looks more like another duplicate than the rare one you are after."
          short: "The catch is {{ card.nom }}, which {{ deed }}: the feeling that after so many ordinary ones you must be due. Rare things are rare because most tries miss. Enjoy what you get, and spend nothing extra chasing it."
  traffic:
    signs: ["traffic, green lights, motorway, m25, level crossing, roads"]
    "yes": "The cards see a clear run for you."
    almost: "The road looks mostly clear, with one slow patch."
    not-yet: "The traffic may need a while to thin out."
    "no": "The cards would not count on a clear run."
    advice: "Check a live map before you leave, and never try to make up time on the road."
    whole:
      out:
        - helps: [openness, steadiness]
          "yes": "The traffic looks like being kind, and you should get a fairly clear run."
          short: "{{ card.nom }}, which {{ deed }}, is a free-flowing card, and hints at the sort of journey you mention on arrival. Look at the live traffic before you set off, and let the road set the pace."
      failed:
        - hinders: [delay, others, haste]
          almost: "The traffic should mostly keep moving, with one slow stretch to sit through."
          not-yet: "The roads may be clearer a little later than you plan to travel."
          "no": "You may well hit traffic, so allow longer than the journey deserves."
          short: "The hold-up is {{ card.nom }}, which {{ deed }}. It stands for everybody else who thought this would be a clever time to travel. Check a live map first, and warn anyone waiting, so that you need not hurry."
  ride:
    names:
      a cab: "cab"
      a taxi: "taxi"
      a ride: "uber, lyft"
      a bike: "a bike"
      an Uber: "uber"
      a Lyft: "lyft"
      a lift: "get a lift"
      a scooter: "find|get a scooter"
      a rickshaw: "rickshaw"
      a tuk-tuk: "tuk tuk, tuktuk"
      a minicab: "minicab"
    "yes": "The cards see you getting {{ it }} without trouble."
    almost: "You should get {{ it }} after a short wait."
    not-yet: "It may be a while before {{ it }} turns up."
    "no": "The cards would not count on getting {{ it }} easily."
    advice: "Know your other way of getting there, and keep some charge in your phone."
    whole:
      out:
        - helps: [support, openness]
          "yes": "You should get {{ it }} without much of a wait."
          short: "{{ card.nom }}, which {{ deed }}, is a card of good timing, and suggests somebody finishing their trip just where yours begins. Start looking for {{ it }} a few minutes early, and keep some charge in your phone."
      failed:
        - hinders: [others, delay, means]
          almost: "You should get {{ it }} in the end, after a wait or a short walk."
          not-yet: "You may have to let the rush pass before you can get {{ it }}."
          "no": "Getting {{ it }} may be hard, so have another way to travel in mind."
          short: "The competition is {{ card.nom }}, which {{ deed }}: everyone else who wants {{ it }} at the same moment. Reserve ahead if you can, and look up the bus or train times while they are still of some use."
  queue:
    signs:
      - "queue~, the line, on hold, security"
      - "long line~|wait, big line, lines be, a line at, passport control, tsa, wait long, wait be long, queuing"
    "yes": "The cards see you through with hardly a wait."
    almost: "There may be a short wait, but it should keep moving."
    not-yet: "You may have to wait a while for your turn."
    "no": "The cards would allow for a long wait."
    advice: "Pick an unpopular hour if you can, and have something to read."
    whole:
      out:
        - helps: [openness, steadiness]
          "yes": "The queue should be short, and you should be through sooner than you expect."
          short: "{{ card.nom }}, which {{ deed }}, stands for things moving along. It hints at that rare queue in which everybody ahead of you knows what they came for. Be ready when your turn comes, and keep a few minutes in hand regardless."
      failed:
        - hinders: [delay, others, strain]
          almost: "There will probably be a queue, but it should keep moving."
          not-yet: "The queue looks long for now, and shorter if you can try later."
          "no": "You are probably in for a long wait in the queue."
          short: "The hold-up is {{ card.nom }}, which {{ deed }}. It stands for the person ahead of you with just one quick question. Allow twice as long as seems reasonable, and join the queue with your phone charged."
  crowd:
    signs:
      - "busy, packed, rammed, crowded, a zoo, heaving, be empty|quiet"
      - "mobbed, swamped, crowds, too many people, full of tourists|kids, chocka, jammed with, to myself & pool|gym|beach|sauna"
    "yes": "The cards see it quieter than you fear."
    almost: "It may be lively, but there should be room for you."
    not-yet: "It may take a while for the crowd to thin."
    "no": "The cards expect you to have plenty of company."
    advice: "The first hour and the last are nearly always the quietest."
    whole:
      out:
        - helps: [openness, steadiness]
          "yes": "The place should be quieter than you fear, with room to spare."
          short: "{{ card.nom }}, which {{ deed }}, stands for elbow room. It hints that a lot of people will think, as you did, that it might be packed, and will stay at home. Go a little early to be on the safe side."
      failed:
        - hinders: [others, delay, strain]
          almost: "The place may be fairly busy, but there should be room for you."
          not-yet: "The place looks busy when you plan to go, and quieter later."
          "no": "The place is likely to be packed."
          short: "{{ card.nom }}, which {{ deed }}, stands for everybody who has had the same good idea as you. Each of them will be wondering where all these people came from. If you can choose, try the last hour of the day."
  open:
    signs: ["still be? open, before it shuts|closes"]
    "yes": "The cards see the door still open when you get there."
    almost: "You may just make it before they close."
    not-yet: "This may turn out to be an errand for tomorrow."
    "no": "The cards would not count on finding it open."
    advice: "Look up the hours before you put your shoes on."
    whole:
      out:
        - helps: [openness, support]
          "yes": "You should find the place open, with the lights on and somebody serving."
          short: "{{ card.nom }}, which {{ deed }}, is a welcoming card, and suggests a door that gives when you push it. The pack has not seen the opening hours, though, so look them up or ring before you make the trip."
      failed:
        - hinders: [delay, haste, doubt]
          almost: "You may just find the place open, though with little time to spare."
          not-yet: "You may have to wait for another day to find the place open."
          "no": "You may well find the place shut, so have a second one in mind."
          short: "The snag is {{ card.nom }}, which {{ deed }}, and hints at a handwritten notice on the door that the internet knows nothing about. A phone call beats both the website and the pack, so ring before you set out."
  bargain:
    signs:
      - "bargain, yellow sticker, charity shop, thrift*, voucher, discount, free coffee|delivery, tenner"
      - "good deal, on clearance, coupon~, promo code, car boot, boot sale, yard|garage|jumble sale, flea market, half price, marked down, reduced section|aisle"
    "yes": "The cards see a small win for your purse."
    almost: "You may come out slightly ahead."
    not-yet: "Your purse may have to wait for another day."
    "no": "The cards would not count on something for nothing today."
    advice: "Keep your eyes open, and spend only what you meant to."
    whole:
      out:
        - helps: [openness, clarity]
          "yes": "You look like getting a bargain, and paying less than you expected."
          short: "{{ card.nom }}, which {{ deed }}, is on the side of your purse. It hints at a modest saving that you will mention to several people afterwards. Keep your eyes open, and ask nicely if there is anyone to ask."
      failed:
        - hinders: [means, others, ideal]
          almost: "You may get your bargain, though a smaller one than you had in mind."
          not-yet: "Your luck with bargains looks better another day."
          "no": "You will probably be paying full price today."
          short: "The catch is {{ card.nom }}, which {{ deed }}. It is a reminder that shops can do sums too, and seldom give much away by accident. Decide what you are happy to spend, and count anything off as a present."
  free:
    signs:
      - "be free|taken, charger free, free dryer|machine|court"
      - "be available & machine|dryer|washer|court|treadmill|charger|rack|lane|room, free treadmill|charger|washer|lane|rack|computer, washer|dryer|treadmill|rack|court|machine free, be occupied"
    "yes": "The cards see it free when you want it."
    almost: "It should come free just as you need it."
    not-yet: "You may have to wait for somebody to finish."
    "no": "The cards suspect that somebody will get there first."
    advice: "Try ten minutes before the hour, when everyone else is still on the way."
    whole:
      out:
        - helps: [openness, clarity]
          "yes": "You should find it free, with nobody there ahead of you."
          short: "{{ card.nom }}, which {{ deed }}, stands for good timing. It suggests that you will turn up in the gap between one person finishing and the next one thinking of it. Have your things ready, and go straight there."
      failed:
        - hinders: [others, delay, haste]
          almost: "It should come free after a few minutes of polite hovering."
          not-yet: "It will probably be taken when you get there, and free later on."
          "no": "Somebody will probably get there before you, and be in no hurry."
          short: "Ahead of you is {{ card.nom }}, which {{ deed }}. It stands for a stranger whose routine is remarkably like yours. Try going a quarter of an hour earlier, and if it is still taken, ask how long they will be."
  working:
    signs:
      - "working, out of order, wifi, cash machine"
      - "atm, printer work, lift|elevator|escalator be fixed|running, ice cream machine, back online, card machine|reader, wi fi, still down & site|server|app|internet"
    "yes": "The cards expect to find it working."
    almost: "It should work, with a little coaxing."
    not-yet: "It may take more than one try."
    "no": "The cards would not rely on it working today."
    advice: "Know what you will do without it, and you will hardly mind either way."
    whole:
      out:
        - helps: [steadiness, support]
          "yes": "You should find it up and running when you need it."
          short: "{{ card.nom }}, which {{ deed }}, is a dependable card, and hints that somebody has been round to switch things off and on again. Technology does have its good days. If it hesitates, give it a moment before pressing anything twice."
      failed:
        - hinders: [means, delay, strain]
          almost: "It will probably work, though perhaps only at the second attempt."
          not-yet: "It may not be working when you first try, so give it until later."
          "no": "Do not count on it working for you today."
          short: "The fault lies with {{ card.nom }}, which {{ deed }}. It suggests the kind of problem that everybody assumes somebody else has reported. Work out beforehand how you would manage without, and tell whoever is in charge if it lets you down."
  bins:
    signs: ["bin~"]
    "yes": "The cards see your bin emptied."
    almost: "Your bin should be emptied, if later than usual."
    not-yet: "Your bin may have to wait a day or two."
    "no": "The cards would not count on an empty bin today."
    advice: "A glance at the neighbours' bins will tell you more than the cards can."
    whole:
      out:
        - helps: [support, steadiness]
          "yes": "Your rubbish should be collected, leaving you an empty bin to bring in."
          short: "{{ card.nom }}, which {{ deed }}, stands for an obliging crew, and hints at that welcome rumble at the end of the street. Make it easy for them, with everything at the kerb and the lid as shut as it will go."
      failed:
        - hinders: [delay, others, haste]
          almost: "Your bin should be emptied, though perhaps late, and with any extras left behind."
          not-yet: "Your rubbish may have to wait for the next collection."
          "no": "You may well find your bin just as full as you left it."
          short: "The snag is {{ card.nom }}, which {{ deed }}: the collection has its own timetable and its own rules, and bends neither. See whether the neighbours' bins are still full, then check online for a changed day or to report a miss."
  stock:
    signs:
      - "in stock, restock*, sold out, my size, any|have ... left, they ... have it, shop|aldi|lidl|tesco|bakery|market|machine ... have, still be there, on the shelf"
      - "back in & get|have|shade|size, my shade, have the part, screwfix|argos|asda|sainsburys|morrisons|waitrose|costco|walmart|target|ikea|smyths|greggs|boots ... have, on the shelf|shelves, run out of, sell out, still have & store|supermarket|shop"
    "yes": "The cards see it there when you arrive."
    almost: "You may get the very last of it."
    not-yet: "You may have to wait for the next lot."
    "no": "The cards suspect that you may need your second choice."
    advice: "Go early, and if it is far, ring first and ask them to put some by."
    whole:
      out:
        - helps: [openness, steadiness]
          "yes": "The cards see it there waiting for you."
          short: "{{ card.nom }}, which {{ deed }}, suggests that there is one left, probably at the back. Go sooner rather than later, and if you cannot see it, ask before you give up."
      failed:
        - hinders: [others, delay, means]
          almost: "You may just get the last one."
          not-yet: "You may have to wait for the next lot."
          "no": "The cards suspect that somebody has got there before you."
          short: "{{ card.nom }}, which {{ deed }}, stands for other people with your excellent taste. Ring or check before you make a special trip, and have a second choice in mind."
  game-luck:
    whole:
      out:
        - helps: [openness, clarity]
          "yes": "The game looks like going your way for once, with just the lucky break you want."
          short: "{{ card.nom }}, which {{ deed }}, hints at one of those goes where everything falls right and it looks like skill. Play for the fun of it, and have somebody nearby to tell."
      failed:
        - hinders: [haste, ideal, delay]
          almost: "You may come maddeningly close in this game, with the lucky break only a whisker away."
          not-yet: "Your lucky break looks like coming in a later game than this one."
          "no": "The luck of the game may not be with you this time."
          short: "The spoiler is {{ card.nom }}, which {{ deed }}. It stands for that feeling that the next go must be the one, which games are built to give you. Decide beforehand when you will stop, while it is still fun."
  treat-today:
    whole:
      out:
        - helps: [warmth, support]
          "yes": "The treat you are hoping for looks like turning up, so leave room."
          short: "{{ card.nom }}, which {{ deed }}, is a generous card, and suggests that whoever is in charge of the food has had the same idea as you. Be there in good time, because you will not be the only one hoping."
      failed:
        - hinders: [others, delay, means]
          almost: "Your treat may well turn up, though there may not be much of it to go round."
          not-yet: "The treat you are hoping for looks more likely another day."
          "no": "You may have to make do with something duller than the treat you had in mind."
          short: "The snag is {{ card.nom }}, which {{ deed }}. It stands for whoever decides these things, and who has not consulted your stomach. Put in a word for your favourite, and have a second choice ready."
  let-off:
    whole:
      out:
        - helps: [warmth, support]
          "yes": "There is a good chance that they will go easy on you this once."
          short: "{{ card.nom }}, which {{ deed }}, suggests somebody in a good mood, with a little leeway and no wish for a fuss. They hear excuses all day, so be the pleasant exception and ask honestly."
      failed:
        - hinders: [others, means, doubt]
          almost: "They may make an exception for you, after a sigh and a question or two."
          not-yet: "They may want you to come back and do it by the book."
          "no": "They are likely to stick to the rules this time."
          short: "In the way is {{ card.nom }}, which {{ deed }}. It stands for a rule that the person in front of you did not make and may not be free to bend. Ask politely what they can do, and have a fallback ready."
  peace-and-quiet:
    whole:
      out:
        - helps: [steadiness, warmth]
          "yes": "You should get your stretch of peace at home, with nobody needing you for a while."
          short: "{{ card.nom }}, which {{ deed }}, is a drowsy card, and hints at a home so still that you can hear the fridge. When the moment comes, silence your phone and do not waste it on housework."
      failed:
        - hinders: [others, strain, delay]
          almost: "You should get some peace at home, though it may end sooner than you would like."
          not-yet: "Your bit of peace and rest may have to wait for another day."
          "no": "The household may have other plans for your peace and quiet."
          short: "The interruption is {{ card.nom }}, which {{ deed }}: somebody under your roof who keeps a different timetable from yours. It is fair to want a break. Take ten minutes wherever they appear, and let the chores wait."
  will-it-fit:
    whole:
      out:
        - helps: [clarity, support]
          "yes": "It should fit, with a finger's width to spare and a bit of careful steering."
          short: "{{ card.nom }}, which {{ deed }}, has a good eye for an angle, and suggests that the gap is more generous than it looks. A tape measure outranks the whole pack, so check the tightest point before anybody lifts."
      failed:
        - hinders: [means, haste, ideal]
          almost: "It may just fit, once something has been unscrewed, shifted or taken off its hinges."
          not-yet: "Do not count on it fitting until you have measured both the thing and the gap."
          "no": "It may not fit the way you are planning, so have another arrangement in mind."
          short: "The sticking point is {{ card.nom }}, which {{ deed }}: the last inch, which no amount of optimism has ever shifted. Measure the height, width and depth, allow for corners and handles, and get a second pair of hands."
  get-a-seat:
    whole:
      out:
        - helps: [openness, clarity]
          "yes": "You should get a seat, and may even have a choice of two."
          short: "{{ card.nom }}, which {{ deed }}, points to a space that everyone else has walked past. Crowds have a way of stopping just inside the door. Be there a few minutes early, and head for the far end."
      failed:
        - hinders: [others, delay, haste]
          almost: "You should get a seat, though perhaps only after a stop or two on your feet."
          not-yet: "You may have better luck with a seat on a later service."
          "no": "You may well be standing for this journey, so wear the comfortable shoes."
          short: "Against you is {{ card.nom }}, which {{ deed }}: all the people who got on before you. Move down inside, and stand near somebody who is putting their book away. If you need to sit, do ask."
  treasure-hunt:
    whole:
      out:
        - helps: [clarity, openness]
          "yes": "You should turn up a find worth showing people, even if it makes nobody rich."
          short: "{{ card.nom }}, which {{ deed }}, is a sharp-eyed card, and hints at something that looks like nothing until you turn it over. The good finds tend to come just before home time. Go slowly, and give the dull bits a second look."
      failed:
        - hinders: [haste, ideal, delay]
          almost: "You should turn up something interesting, if not quite the treasure you had in mind."
          not-yet: "Your real find may be waiting for another day's hunting."
          "no": "This hunt may give you more of a story than a treasure."
          short: "The catch is {{ card.nom }}, which {{ deed }}: looking so hard for the perfect specimen that you pass over the odd, grubby one. Ask somebody who knows what the real thing looks like, and take a little at a time."
  luggage:
    whole:
      out:
        - helps: [support, openness]
          "yes": "Your bag should get past the airline's check with no extra charge."
          short: "{{ card.nom }}, which {{ deed }}, suggests a member of staff more interested in the queue than in your luggage. Scales are harder to charm, so check the bag against your allowance beforehand, and wear your heaviest things."
      failed:
        - hinders: [means, others, ideal]
          almost: "Your bag may just get through, after some repacking on the airport floor."
          not-yet: "Your bag may need to lose a few things before the airline will pass it."
          "no": "The airline may well stop your bag and want a fee for it."
          short: "The weight is in {{ card.nom }}, which {{ deed }}: everything that went in just in case. Airlines notice, since it pays them to. Weigh and measure before you leave, because extra allowance is usually cheaper online than at the desk."
  battery:
    whole:
      out:
        - helps: [steadiness, clarity]
          "yes": "What you have left should just last, provided you go gently with it."
          short: "{{ card.nom }}, which {{ deed }}, is a thrifty card, and hints that the last sliver will stretch further than it looks. The gauge knows better than the pack, though. Switch off what you can, and top up at the first chance."
      failed:
        - hinders: [strain, means, haste]
          almost: "You may just make it, with next to nothing left on the gauge."
          not-yet: "You will probably need a top-up before you can count on lasting the distance."
          "no": "You may well run out before you are done, so top up as soon as you can."
          short: "The drain is {{ card.nom }}, which {{ deed }}, and warns that the last bit always goes fastest. Hope has never added anything to a gauge. Find the nearest place to charge or fill up, and warn anyone who is expecting you."
  jury-duty:
    whole:
      out:
        - helps: [openness, steadiness]
          "yes": "Jury service looks like letting you off lightly, with little or no time in the box."
          short: "{{ card.nom }}, which {{ deed }}, hints at a list being read out without your name on it. Courts summon far more people than they use. If you are called, attend as instructed, and take a good book."
      failed:
        - hinders: [delay, others, doubt]
          almost: "You may escape a long trial, though jury service could still cost you some days of waiting."
          not-yet: "You may not know until the last minute whether the jury needs you."
          "no": "You may well be picked for the jury, so keep your diary loose."
          short: "The hitch is {{ card.nom }}, which {{ deed }}. It stands for the court's timetable, which takes no interest in yours. If a summons falls on really bad dates, ask the jury office early about moving it."
  auction-bid:
    whole:
      out:
        - helps: [steadiness, clarity]
          "yes": "Your bid looks like being the one that wins it."
          short: "{{ card.nom }}, which {{ deed }}, is a cool-headed card, and suggests that nobody else wants this quite as much as you do. Settle on your true maximum now, with fees and delivery counted in, and hold to it."
      failed:
        - hinders: [others, haste, means]
          almost: "You may just win it, though nearer the top of your budget than you hoped."
          not-yet: "This one may slip past your bid, with another like it listed before long."
          "no": "Your bid may not be enough to win this one."
          short: "Against you is {{ card.nom }}, which {{ deed }}: some stranger watching the same listing and saying nothing. It is easy to pay extra just to beat them. Write down your limit, and let them be the one to overpay."
  out-early:
    whole:
      out:
        - helps: [openness, support]
          "yes": "There is a good chance that you will be let out early."
          short: "{{ card.nom }}, which {{ deed }}, suggests that whoever is in charge has been looking at the clock too. Get your bit finished where they can see it, and when they ask if there is anything else, let there not be."
      failed:
        - hinders: [delay, others, strain]
          almost: "You may get out early, but only by a few minutes."
          not-yet: "The early finish looks more likely on another day."
          "no": "It looks as though you will be kept right to the end."
          short: "The hold-up is {{ card.nom }}, which {{ deed }}. It stands for the person who remembers one more thing just as everyone is reaching for their bag. Promise nobody an early arrival, and put the clock where you cannot see it."
  fish-bite:
    whole:
      out:
        - helps: [steadiness, clarity]
          "yes": "The fish look like biting, and you should land one worth a photograph."
          short: "{{ card.nom }}, which {{ deed }}, is a patient card, and hints at a take just as you have picked up your sandwich. The fish have not been consulted, of course. Be there for first or last light, with the net in reach."
      failed:
        - hinders: [delay, silence, haste]
          almost: "You should catch something, though perhaps not the fish you went for."
          not-yet: "The fish may keep you waiting until the last cast, or the next trip."
          "no": "The fish may not be biting this time, so go for the peace and the flask."
          short: "The snag is {{ card.nom }}, which {{ deed }}, and suggests fish that have seen your bait and thought better of it. Ask a regular what has been working, and after a dead hour, change your depth or your spot."
  looks-hold:
    whole:
      out:
        - helps: [steadiness, warmth]
          "yes": "Your look should behave itself and last for as long as you need it to."
          short: "{{ card.nom }}, which {{ deed }}, is a card with staying power, and hints at passing a mirror much later and being pleasantly surprised. Most of the damage is done by checking. Once it is right, keep your hands off it."
      failed:
        - hinders: [strain, ideal, haste]
          almost: "Your look should mostly last, with one touch-up along the way."
          not-yet: "Your look may need a little more help before you can trust it to last."
          "no": "Your look may not stay quite as perfect as it starts out."
          short: "Against you is {{ card.nom }}, which {{ deed }}: heat, damp and ordinary living, which undo everybody's best work. Nobody else will be comparing it with how it began. Keep a little repair kit handy, and take the photo early."
  will-i-find:
    whole:
      out:
        - helps: [clarity, openness]
          "yes": "You should find just the thing on this shopping trip, and know it when you see it."
          short: "{{ card.nom }}, which {{ deed }}, has an eye for the right thing, and hints that it will be one you nearly walked past. Take any sizes or colours you need with you, and give one unlikely choice a proper look."
      failed:
        - hinders: [ideal, strain, means]
          almost: "You should find something very near what you want, with a compromise on colour or price."
          not-yet: "Finding the right one may take a second shopping trip."
          "no": "You may come home from the shops empty-handed, which beats buying the wrong thing."
          short: "The catch is {{ card.nom }}, which {{ deed }}: a picture in your head that no shop has been told about. Decide on the two things that really matter, photograph the near misses, and have a sit-down before you choose."
  lift:
    whole:
      out:
        - helps: [support, warmth]
          "yes": "It looks as though you will get your lift{% if known %} from {{ person.obj }}{% endif %}."
          short: "{{ card.nom }}, which {{ deed }}, suggests a spare seat going your way. Drivers are better at saying yes than at guessing, so ask before the car keys come out."
      failed:
        - hinders: [others, silence, delay]
          almost: "You will probably get a lift{% if known %} from {{ person.obj }}{% endif %}, but you may have to ask and then wait."
          not-yet: "Your lift{% if known %} from {{ person.obj }}{% endif %} is not settled yet, so keep your coat handy."
          "no": "A lift{% if known %} from {{ person.obj }}{% endif %} looks unlikely this time, so plan on getting there yourself."
          short: "The snag is {{ card.nom }}, which {{ deed }}: whoever has the car also has plans, and may think you are sorted. Send a message now, and look up the bus while you wait for the answer."
  good-task:
    whole:
      out:
        - helps: [openness, support]
          "yes": "You should get one of the good ones when the tasks are handed out."
          short: "{{ card.nom }}, which {{ deed }}, suggests that the dreary job has another name on it this time. If you get any say, speak up early, while everyone else is still studying the floor."
      failed:
        - hinders: [others, doubt, strain]
          almost: "You should dodge the worst task, though you may not get the pick of them."
          not-yet: "Your turn for the good task looks more likely next time round."
          "no": "You may well be handed the dull task this time."
          short: "{{ card.nom }}, which {{ deed }}, points to the competition: everybody has an eye on the same one as you. If you draw the short straw, ask about a swap, or for first pick next time."
  good-view:
    whole:
      out:
        - helps: [openness, steadiness]
          "yes": "You should get a good spot, with a proper view of what you came for."
          short: "{{ card.nom }}, which {{ deed }}, hints at a gap in the crowd just where you need it. Most people stop in the middle, so arrive in good time and try down the side."
      failed:
        - hinders: [others, delay, strain]
          almost: "You should get a decent view, though from further back than you hoped."
          not-yet: "A good spot may take an earlier start than you have planned."
          "no": "The front looks out of reach, and your view may include a few heads."
          short: "{{ card.nom }}, which {{ deed }}, warns of a crowd that had the same idea, some of it very tall. A step or slope further back often beats the fifth row, so look for one as you arrive."
  clothes-fit:
    whole:
      out:
        - helps: [clarity, steadiness]
          "yes": "It looks as though you ordered the right size, and the fit will be good."
          short: "{{ card.nom }}, which {{ deed }}, hints at that rare thing, a size label that tells the truth. Try your order on as soon as it comes, and walk about a bit before you cut off any tags."
      failed:
        - hinders: [doubt, ideal, haste]
          almost: "What you ordered should just about fit, though it may be snug in one place."
          not-yet: "Getting the right fit may take an alteration or a second order."
          "no": "The size you ordered may well turn out a little off."
          short: "The doubt comes from {{ card.nom }}, which {{ deed }}: no two makers agree on what a size means. Try your order on indoors and keep the packaging, in case it needs exchanging or selling on."
