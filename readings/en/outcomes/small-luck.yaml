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
    signs: ["parking, to park, car park, space outside"]
    "yes": "The cards see a parking space waiting for you."
    almost: "You should find somewhere to park, if not quite where you wanted."
    not-yet: "You may go round more than once before a space comes free."
    "no": "The cards would not count on an easy parking space."
    advice: "Allow ten minutes extra, and take the first decent space that you see."
  upgrade:
    names:
      an upgrade: "upgrade~, nicer than we|i booked"
      a room with a view: "sea view, room with a view"
      an early check-in: "room early, early check in"
    "yes": "The cards like your chances of {{ it }}."
    almost: "There is a fair chance of {{ it }}, if you ask."
    not-yet: "The chance of {{ it }} will not be decided until you reach the desk."
    "no": "The cards would not count on {{ it }} this time."
    advice: "Ask pleasantly and only once, as though either answer would do."
  neighbour-seat:
    signs: ["seat next to me, middle seat, crying baby, quiet carriage"]
    "yes": "The cards see a peaceful journey, with room for your elbows."
    almost: "You should get a tolerable amount of peace on the way."
    not-yet: "You will not know your luck until the doors close."
    "no": "The cards would not count on peace and space this trip."
    advice: "Pack headphones, which work whoever sits down."
  class-seat:
    signs: ["seating plan, move my seat, same group, secret santa"]
    "yes": "The cards see the names falling your way."
    almost: "You should do fairly well out of it, if not perfectly."
    not-yet: "The names do not look sorted yet."
    "no": "The cards would not count on the names falling your way."
    advice: "Give whatever you get a week before you decide that it is bad luck."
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
    signs: ["table~, booth & pub|restaurant|diner, squeeze us in"]
    "yes": "The cards see a table for you."
    almost: "You should get a table, if not the best one."
    not-yet: "There may be a wait before a table comes free."
    "no": "The cards would not count on a table without booking."
    advice: "Ring ahead if you can, and know where you would go instead."
  fit-in:
    signs: ["walk in, fit me in, waitlist, waiting list, a cancellation"]
    "yes": "The cards see you being fitted in."
    almost: "You may be fitted in at the last minute."
    not-yet: "You may have to wait for somebody to drop out."
    "no": "The cards would not count on a gap today."
    advice: "Let them know that you can come at short notice."
  called-off:
    signs: ["cancel*, called off, free period, sub|supply|substitute teacher, let out early, gets dropped"]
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
  traffic:
    signs: ["traffic, green lights, motorway, m25, level crossing, roads"]
    "yes": "The cards see a clear run for you."
    almost: "The road looks mostly clear, with one slow patch."
    not-yet: "The traffic may need a while to thin out."
    "no": "The cards would not count on a clear run."
    advice: "Check a live map before you leave, and never try to make up time on the road."
  ride:
    names:
      a cab: "cab"
      a taxi: "taxi"
      a ride: "uber, lyft"
      a bike: "a bike"
    "yes": "The cards see you getting {{ it }} without trouble."
    almost: "You should get {{ it }} after a short wait."
    not-yet: "It may be a while before {{ it }} turns up."
    "no": "The cards would not count on getting {{ it }} easily."
    advice: "Know your other way of getting there, and keep some charge in your phone."
  queue:
    signs: ["queue~, the line, on hold, security"]
    "yes": "The cards see you through with hardly a wait."
    almost: "There may be a short wait, but it should keep moving."
    not-yet: "You may have to wait a while for your turn."
    "no": "The cards would allow for a long wait."
    advice: "Pick an unpopular hour if you can, and have something to read."
  crowd:
    signs: ["busy, packed, rammed, crowded, a zoo, heaving, be empty|quiet"]
    "yes": "The cards see it quieter than you fear."
    almost: "It may be lively, but there should be room for you."
    not-yet: "It may take a while for the crowd to thin."
    "no": "The cards expect you to have plenty of company."
    advice: "The first hour and the last are nearly always the quietest."
  open:
    signs: ["still be? open, before it shuts|closes"]
    "yes": "The cards see the door still open when you get there."
    almost: "You may just make it before they close."
    not-yet: "This may turn out to be an errand for tomorrow."
    "no": "The cards would not count on finding it open."
    advice: "Look up the hours before you put your shoes on."
  bargain:
    signs: ["bargain, yellow sticker, charity shop, thrift*, voucher, discount, free coffee|delivery, tenner"]
    "yes": "The cards see a small win for your purse."
    almost: "You may come out slightly ahead."
    not-yet: "Your purse may have to wait for another day."
    "no": "The cards would not count on something for nothing today."
    advice: "Keep your eyes open, and spend only what you meant to."
  free:
    signs: ["be free|taken, charger free, free dryer|machine|court"]
    "yes": "The cards see it free when you want it."
    almost: "It should come free just as you need it."
    not-yet: "You may have to wait for somebody to finish."
    "no": "The cards suspect that somebody will get there first."
    advice: "Try ten minutes before the hour, when everyone else is still on the way."
  working:
    signs: ["working, out of order, wifi, cash machine"]
    "yes": "The cards expect to find it working."
    almost: "It should work, with a little coaxing."
    not-yet: "It may take more than one try."
    "no": "The cards would not rely on it working today."
    advice: "Know what you will do without it, and you will hardly mind either way."
  bins:
    signs: ["bin~"]
    "yes": "The cards see your bin emptied."
    almost: "Your bin should be emptied, if later than usual."
    not-yet: "Your bin may have to wait a day or two."
    "no": "The cards would not count on an empty bin today."
    advice: "A glance at the neighbours' bins will tell you more than the cards can."
  stock:
    signs: ["in stock, restock*, sold out, my size, any|have ... left, they ... have it, shop|aldi|lidl|tesco|bakery|market|machine ... have, still be there, on the shelf"]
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
