# Whether a parcel will arrive. It may be late or merely awaited, and the asker may be the sender. Never accuses anyone.
quick: true
"yes": "The parcel looks set to arrive safely."
almost: "The parcel should arrive, a little later than promised."
not-yet: "The parcel still has some way to travel."
"no": "The cards doubt that the parcel will turn up unless somebody chases it."
dated: "The parcel should arrive {{ time }}."
undated: "No delivery date shows for the parcel yet."
whole:
  out:
    - helps: [steadiness]
      hinders: [delay, silence]
      "yes": "Your delivery should turn up safely, probably the moment you stop watching for it."
      lead: "Your delivery seems to be on its way as usual, only more slowly than you would like."
      dated: "Your delivery should arrive {{ time }}, none the worse for the journey."
      who: "The cards accuse nobody, but help with the delivery may come from {{ kind }}."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the dull reliability of vans and sorting offices. Nearly everything that is sent gets there, even by an eccentric route."
      against: "Against you was {{ card.nom }}, the stretch with no news, when you begin to picture the thing in a ditch. It {{ deed }}, so word should be coming."
      close: "A delivery keeps moving whether or not anyone updates you. Check once that the address was right, make sure there is somebody or somewhere to receive it, and then give the tracking a rest until tomorrow."
  failed:
    - helps: [clarity, support]
      hinders: [delay, others]
      almost: "Your delivery should get there in the end, though it may need a nudge."
      not-yet: "Your delivery may be later than promised, so do not wait in on hope alone."
      "no": "Your delivery may not turn up unless somebody chases it."
      lead: "Your delivery is probably stuck somewhere dull, waiting for somebody to ask about it."
      dated: "Your delivery could arrive {{ time }}, and sooner if it is chased."
      undated: "There is no date for the delivery until somebody finds out where it has got to."
      who: "This may be a muddle with no culprit, and the person to ask for help is {{ kind }}."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for the trail left by anything ordered or posted. A date and a reference will get you a long way."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a shelf where things can sit for days. A delivery passes through many hands, and nobody along the way is waiting for it as you are."
      close: "With the details to hand, you can get somebody to go and look. Contact the firm, ask where your delivery was last seen, and find out what they will do if it has not arrived by a given day."
    - helps: [openness, steadiness]
      hinders: [silence, doubt]
      almost: "Your delivery should turn up, though perhaps not quite where or when you expect."
      not-yet: "There may be no news of the delivery for a bit longer, which does not mean it is lost."
      "no": "Your delivery may not arrive as promised, so start asking about it now."
      lead: "There may be a mix-up over your delivery, such as a wrong detail or a missed message."
      dated: "You should have the delivery, or an explanation, {{ time }}."
      undated: "There is no date for the delivery until you can get a proper answer from a person."
      who: "The cards blame no one, but it may be worth asking {{ kind }}."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your patience. Most delivery mysteries have a boring solution, and you are the sort to find it."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for poor information. Estimates and automatic updates often have little to do with where a thing really is, and that leaves plenty of room to assume the worst."
      close: "A few patient checks will tell you more than the tracking does. Look at the address that was given, search for a missed message, and ask the neighbours. If the delivery is still missing, contact the company and ask for a human being."
details:
  carrier:
    names:
      Evri: "evri"
      DPD: "dpd"
      Royal Mail: "royal mail"
      Yodel: "yodel"
      FedEx: "fedex"
      DHL: "dhl"
      USPS: "usps"
      UPS: "ups"
      Hermes: "hermes"
      Parcelforce: "parcelforce, parcel force"
      Canada Post: "canada post"
      Australia Post: "australia post, auspost"
      An Post: "an post"
      Purolator: "purolator"
      InPost: "inpost"
      Aramex: "aramex"
      GLS: "gls"
      NZ Post: "nz post"
      India Post: "india post"
      Delhivery: "delhivery"
      Blue Dart: "blue dart, bluedart"
      OnTrac: "ontrac"
    "yes": "{{ it }} looks set to deliver your parcel safely."
    almost: "{{ it }} should deliver it, a little later than promised."
    not-yet: "Your parcel looks likely to be with {{ it }} a while longer."
    "no": "The cards doubt that {{ it }} will produce the parcel unless somebody chases it."
    note: "The carrier answers to whoever sent it, so the sender can often get further than you can."
    counsel: "If it is overdue, give the sender the {{ it }} tracking number, and ask for a trace or a replacement."
  marked-delivered:
    signs: ["says|said|marked|shows as? delivered"]
    note: "“Delivered” means only that it was left somewhere, and there is often a photograph to show where."
    counsel: "Ask for the delivery photograph, look in any likely hiding places, and tell the seller today that you do not have it."
    avoid: [failed.delay, failed.haste, failed.doubt, out.steadiness, out.support]
    whole:
      out:
        - helps: [support, clarity]
          hinders: [haste, doubt]
          "yes": "Your parcel is more likely misplaced than stolen, and there is a good chance it will turn up."
          lead: "Your parcel has probably been left somewhere nearby, or marked as delivered a little early."
          who: "The cards accuse nobody of taking your parcel, but help in tracing it may come from {{ kind }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the helpful neighbour, the sort who takes a parcel in and fully means to bring it round after tea."
          against: "Against you was {{ card.nom }}, which {{ deed }}: a hurried delivery. That kind of muddle usually gets sorted out. A driver's idea of your address can stretch to the next door along, or behind the bins."
          close: "A missing parcel is often only a few yards away. Look at any delivery photo, try the doors on either side, and tell the seller if it has not appeared by tomorrow."
      failed:
        - helps: [clarity, support]
          hinders: [silence, others]
          almost: "Your parcel may well turn up, but you will probably have to chase it."
          not-yet: "Your parcel is unlikely to appear today, whatever the tracking says."
          "no": "This parcel may not turn up, so ask the seller about a replacement or refund."
          lead: "Your parcel seems to have gone astray at the very last step, and the courier's records are the place to start."
          who: "The cards cannot say who has your parcel, but the person to ask for help is {{ kind }}."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have an order number and a tracking record, which give somebody a definite thing to look into."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a system that thinks its job is done. Once a screen says “delivered”, nobody goes looking, and your empty doorstep does not show up on it."
          close: "Nobody will search for the parcel until you say that you do not have it. Ask next door, then save the tracking page and report it to the seller in writing, asking exactly where it was left."
  stuck:
    signs:
      - "tracking, in transit, out for delivery since"
      - "vanished, gone missing, lost in the post|mail, stuck in|at, in customs, at the depot, not moved, no update~, says delivered, marked as? delivered, label created, sorting office|centre|center|facility, delayed, disappeared"
    note: "Tracking often stands still while the parcel is moving, because it changes only when somebody scans the label."
    counsel: "Take a screenshot of the tracking as it stands, and send it to the seller if the promised date goes by."
    avoid: [failed.others]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [delay, silence]
          "yes": "Your parcel looks set to turn up, whatever the tracking says."
          dated: "Your parcel should turn up {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the dull reliability of the post. A box with an address on it nearly always gets there, even after a tour of the depots."
          against: "Against you was {{ card.nom }}, the tracking page that has said the same thing every time you looked. But it {{ deed }}. That page changes only when somebody scans the label, so the parcel may be well ahead of it."
          close: "The parcel is probably closer than the tracking makes it look. Turn on the delivery alerts, leave a note of a safe place, and give the refresh button a rest."
      failed:
        - helps: [clarity, support]
          hinders: [delay, silence]
          almost: "Your parcel will probably turn up, but later than the tracking led you to expect."
          not-yet: "Your parcel looks likely to be stuck for a little longer."
          "no": "Your parcel may not turn up until somebody chases it."
          dated: "With some chasing, your parcel could turn up {{ time }}."
          undated: "There is no date for your parcel until the courier has found out where it is."
          for: "{{ card.nom }}, which {{ deed }}, stands for the tracking number. It has been poor company, but it proves that the parcel exists and who had it last."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It points to a box waiting on a shelf or at the back of a van. The tracking will go on sounding confident, because nobody has told it otherwise."
          close: "A message to a human being will do more for this parcel than another look at the tracking. Send the number to the seller or courier, and ask how long you have to claim if it does not come."
  customs:
    signs: ["customs"]
    "yes": "The parcel looks set to clear customs."
    almost: "The parcel should clear customs, after a wait or a small charge."
    not-yet: "The parcel may sit in customs a while longer."
    "no": "The cards doubt that the parcel will clear customs unless somebody chases it."
    counsel: "Ask the carrier whether customs is waiting for a form or a fee, and pay only through its own site."
    avoid: [failed.others, out.support]
  item:
    names:
      your dress: "dress"
      your iPad: "ipad"
      your laptop: "laptop"
      your phone: "phone, iphone"
      the sofa: "sofa"
      the present: "present, gift, gift~"
      the bouncy castle: "bouncy castle"
      the fridge: "fridge, refrigerator"
      the freezer: "freezer"
      the washing machine: "washing machine"
      the dishwasher: "dishwasher"
      the oven: "oven, cooker"
      the mattress: "mattress"
      the bed: "the|my|our|new bed"
      the wardrobe: "wardrobe"
      the table: "table"
      the desk: "desk"
      the couch: "couch"
      the rug: "rug"
      the TV: "tv, television"
      your shoes: "shoes"
      your boots: "boots"
      your trainers: "trainers, sneakers"
      your suit: "suit"
      your costume: "costume"
      your jacket: "jacket"
      your coat: "coat"
      your glasses: "glasses, varifocals"
      your book: "my|the book~"
      your headphones: "headphones, airpods"
      your console: "console, ps5, xbox"
      your camera: "camera"
      your bike: "bike"
      your watch: "my|the|new watch"
      the ring: "engagement|wedding ring~"
      the necklace: "necklace"
      the flowers: "flowers"
      the cake: "cake"
      the invitations: "invitations, invites"
      the tickets: "tickets"
      the pram: "pram, stroller"
      the cot: "cot, crib"
      the part: "the|spare|replacement part"
      the screws: "screws"
      the album: "album, vinyl"
      your textbook: "textbook~"
    "yes": "{{ it | capitalize }} looks set to arrive in good time."
    almost: "{{ it | capitalize }} should arrive, though it may cut things fine."
    not-yet: "{{ it | capitalize }} still has some way to travel."
    "no": "The cards doubt that {{ it }} will arrive in time unless somebody chases it."
    dated: "{{ it | capitalize }} should arrive {{ time }}."
    undated: "No delivery date shows for {{ it }} yet."
    counsel: "Ask the seller for a firm date for {{ it }}, and think what you could borrow or use if it were late."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [silence, delay]
          "yes": "{{ it | capital }} should arrive in time, whatever the tracking says."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the dull reliability of vans and depots. Nearly everything that is sent turns up, including things that seem to have spent four days in a field."
          against: "Against you was {{ card.nom }}, the long gap between updates. It {{ deed }}, so expect some news soon. Deliveries go on moving even when nobody scans them."
          close: "The delivery is probably nearer than it looks, so the main thing is not to miss the knock. Check the address on the order, turn on delivery alerts, and arrange for somebody to take it in."
      failed:
        - helps: [clarity, support]
          hinders: [delay, others]
          almost: "{{ it | capital }} should arrive, but with uncomfortably little time to spare."
          not-yet: "{{ it | capital }} may well come later than you were told."
          "no": "Do not count on {{ it }} arriving in time unless you chase the order."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have an order number and a date, which is enough to make somebody go and look."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for all the hands between the seller and your door. An estimated delivery date assumes that every one of them has a good day."
          close: "You cannot hurry the van, but you can find out what has become of {{ it }}. Ask the seller whether the order has actually been sent, and think how you would manage if it comes late."
  deadline:
    signs:
      - "in time, before, by her|his|christmas"
      - "by friday|saturday|sunday|monday|tuesday|wednesday|thursday, on time, by the weekend|wedding|party, for christmas|xmas"
    "yes": "The parcel looks set to arrive in time."
    almost: "The parcel should make it, with little to spare."
    not-yet: "The parcel may need longer than you have."
    "no": "The cards would not count on the parcel arriving in time."
    counsel: "Choose the last day on which you could still arrange a stand-in, and give the parcel until then to arrive."
    avoid: [failed.others]
    failed:
      delay:
        with: openness
        why: "The parcel does not know that it has a date to keep."
        for: "You can improvise, and most occasions will survive a thing arriving a little after them."
        against: "One ordinary delay, such as a weekend or a missed van, could use up the margin. It would still come, only not when it mattered most."
        close: "So have something ready for the day itself. A stand-in, or a card saying what is on its way, would take the worry out of waiting."
      doubt:
        with: clarity
        why: "A delivery estimate is a guess, and your date is not."
        for: "You know exactly when it is needed, and can count back in working days."
        against: "Uncertainty keeps you from making another plan, in case the parcel comes after all. Meanwhile the time for making one runs down."
        close: "So fix a cut-off of your own. If it has not reached the local depot two days before, go to your second plan."
      silence:
        with: warmth
        why: "Nobody handling the parcel knows that the date matters."
        for: "You can explain pleasantly why it does, and people try harder for a reason than for a complaint."
        against: "Silence leaves it as one among thousands. A hitch could sit unnoticed until the day had gone by."
        close: "So tell the seller or the carrier now. Give the date and the reason, and ask whether it is on course or could be collected."
    whole:
      out:
        - helps: [steadiness]
          hinders: [delay, doubt]
          "yes": "The cards think your delivery will arrive in time, though perhaps with little to spare."
          for: "For you is {{ card.nom }}, which {{ deed }}. It says that things are moving as they should. A parcel can go from no news to the doorbell in a morning."
          against: "Against you was {{ card.nom }}, the worry that comes with a deadline, when every pause in the tracking looks like a disaster. But it {{ deed }}, so you probably have more time in hand than it feels."
          close: "Your parcel looks to be on course, so the main risk is missing the knock. Turn on the delivery alerts, and make sure that someone can take it in."
      failed:
        - helps: [openness]
          hinders: [delay]
          almost: "Your delivery should just arrive in time, but have a backup ready."
          not-yet: "Your delivery may come a little after you need it."
          "no": "Do not count on your delivery arriving in time, and make a second plan."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are good at making do, and you have seen the problem early enough to manage it."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns that a delivery date is only an estimate. The driver knows nothing about your deadline, and one missed van would be enough to spoil it."
          close: "A late parcel will matter much less if you have a fallback. Ask the firm for their honest best guess. Then decide what you could borrow or rearrange until it comes."
  day:
    names:
      today: "today"
      tomorrow: "tomorrow, tmrw, tmr"
      this week: "this week"
      this morning: "morning slot"
      this afternoon: "this afternoon"
      this weekend: "this weekend"
      next week: "next week"
      on Monday: "on monday"
      on Tuesday: "on tuesday"
      on Wednesday: "on wednesday"
      on Thursday: "on thursday"
      on Friday: "on friday"
      on Saturday: "on saturday"
    "yes": "The parcel looks set to arrive {{ it }}."
    almost: "The parcel may just make it {{ it }}, later than you would like."
    not-yet: "The parcel may not get to you {{ it }}."
    "no": "The cards would not count on the parcel {{ it }}."
    counsel: "Leave word of a safe place or a neighbour, so that you need not wait in {{ it }} on the chance."
    avoid: [failed.silence]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [delay, doubt]
          "yes": "Your delivery looks set to arrive {{ it }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a van with your address on its list. Most parcels get where they are going with no adventures at all."
          against: "Against you was {{ card.nom }}, the tracking page that says the same thing every time you look. But it {{ deed }}, so things are moving. A parcel often travels a long way between updates."
          close: "The parcel should come {{ it }}, so the main thing is not to miss it. Name a safe place or a neighbour and keep your phone on loud, since couriers have a gift for arriving during a shower."
      failed:
        - helps: [clarity, support]
          hinders: [delay, others]
          almost: "Your delivery could come {{ it }}, but probably at the very end of the slot."
          not-yet: "Your delivery looks to be running a little late, so it may not come {{ it }}."
          "no": "Do not count on your delivery arriving {{ it }}."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It stands for the order details, which mean that the parcel can be traced and someone has to answer for it."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a driver with more stops than hours. The last few go back to the depot, and “out for delivery” turns out to have been an ambition."
          close: "You cannot hurry the van, but you need not sit by the door for it. Arrange a safe place or a collection point, and contact the sender if nothing has come {{ it }}."
  shop:
    names:
      Shein: "shein"
      Temu: "temu"
      Amazon: "amazon"
      Vinted: "vinted"
      eBay: "ebay"
      Etsy: "etsy"
      Wayfair: "wayfair"
      ASOS: "asos"
      AliExpress: "aliexpress"
      IKEA: "ikea"
      Depop: "depop"
      Zara: "zara"
      Argos: "argos"
      Currys: "currys"
      John Lewis: "john lewis"
      Walmart: "walmart"
      Target: "target order, from target"
      Sephora: "sephora"
      Nike: "nike"
      Apple: "apple order, from apple"
      Best Buy: "best buy"
      TikTok Shop: "tiktok shop"
      Flipkart: "flipkart"
      Jumia: "jumia"
      Shopee: "shopee"
      Poshmark: "poshmark"
      Mercari: "mercari"
      StockX: "stockx"
      Boohoo: "boohoo"
      Uniqlo: "uniqlo"
      Costco: "costco"
      Specsavers: "specsavers"
      Myntra: "myntra"
      Chewy: "chewy"
      Zalando: "zalando"
    "yes": "Your {{ it }} order looks set to arrive safely."
    almost: "Your {{ it }} order should arrive, a little later than promised."
    not-yet: "Your {{ it }} order still has some way to travel."
    "no": "The cards doubt that your {{ it }} order will turn up unless you chase it."
    counsel: "Look up the latest delivery date on your {{ it }} order, and how long after it you can still claim."
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [delay, silence]
          "yes": "Your {{ it }} order looks set to turn up safely, even if the tracking is not saying much."
          lead: "Your {{ it }} order is most likely on its way, and nearer than the tracking suggests."
          dated: "Your {{ it }} order should reach you {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a long chain of people who do this all day. Your parcel is one of thousands to them, and nearly all of those get where they are going."
          against: "Against you was {{ card.nom }}, the stretch when nothing seems to move. But it {{ deed }}. Tracking only changes when somebody scans the label, so a parcel can cross a whole country while apparently lying still."
          close: "Your {{ it }} order will come just as fast unwatched, so simply be ready for it. Check the address on the confirmation, choose a safe place for delivery, and switch on the notifications."
      failed:
        - helps: [clarity, support]
          hinders: [delay, silence]
          almost: "Your {{ it }} order will probably arrive, but at the far end of the delivery estimate."
          not-yet: "Your {{ it }} order may take a while longer to reach you."
          "no": "Your {{ it }} order may need chasing before it turns up."
          lead: "Your {{ it }} order may be held up somewhere between the seller and the courier."
          dated: "It looks slow, but your {{ it }} order could arrive {{ time }}."
          undated: "There is no date for your {{ it }} order yet, as it needs to clear its present stop first."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have an order number and a record of paying, and those usually get you either the goods or your money."
          against: "The hold-up is {{ card.nom }}, which {{ deed }}. It points to a parcel waiting for someone to pick it up and pass it on. The seller thinks it has gone, the courier thinks it is coming, and only you are missing it."
          close: "If the last estimated day passes, ask about your {{ it }} order straight away. Write through the site so that there is a record, and note the deadline for claiming a refund."
  waiting-in:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [delay, doubt]
          "yes": "Your delivery should turn up when they said, and find you at home."
          lead: "Expect the delivery to come as promised, just when you have started doing something else."
          for: "For you is {{ card.nom }}, which {{ deed }}. It suggests a van on its round with your address on the list. The driver wants to be rid of your order as much as you want to have it."
          against: "{{ card.nom }} is the waiting in, when you dare not run a tap and every engine in the street sounds like the one. It {{ deed }}, so your time at the window should not be wasted."
          close: "The van should do its part, and all you need do is hear the door. Turn your phone up, answer unknown numbers, and check the tracking before you risk nipping out."
      failed:
        - helps: [clarity, support]
          hinders: [delay, others]
          almost: "Your delivery will probably come, but at the very end of the slot or just after."
          not-yet: "The delivery looks like running late, so expect a longer wait than you were told."
          "no": "Do not count on the delivery arriving while you are there to take it."
          lead: "The delivery is likely to keep to the driver's timetable more than yours."
          for: "{{ card.nom }}, which {{ deed }}, is the warning you have had. You know roughly when it is due, so there is time to arrange a second pair of hands."
          against: "Against you is {{ card.nom }}, which {{ deed }}: every stop before yours. A few flights of stairs and a missing house number can lose a driver an hour. Vans also have a gift for arriving in the ten minutes you are out."
          close: "A fallback will save you from giving up the whole day. Ask a neighbour to listen for the door, put your number in the delivery notes, and find out how to rebook in case you need to."
  not-sent-yet:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [delay, silence]
          "yes": "Your order should be sent soon, and come quickly once it is on its way."
          lead: "Your order is probably waiting its turn to be packed, and should then move all at once."
          for: "For you is {{ card.nom }}, which {{ deed }}. It suggests a seller who is behind but means to send it. Your order is on a list, and they would like it off that list too."
          against: "Against you was {{ card.nom }}, the stretch before dispatch, when there is not even a tracking number to stare at. It {{ deed }}, so the parcel should soon be in a courier's hands."
          close: "A polite reminder should be enough to bring yours to the top of the pile. Send the seller your order details, mention any day that you need it by, and ask when it will go out."
      failed:
        - helps: [clarity, support]
          hinders: [delay, silence]
          almost: "Your order will probably be sent, but late, and only after you chase it."
          not-yet: "Your order does not look ready to ship yet."
          "no": "Do not count on the seller sending your order in the time you were given."
          lead: "The hold-up seems to be at the seller's end, where your order may be waiting on stock or attention."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have a record of what was promised, and something that has not been posted cannot be lost in the post."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. A seller who is out of stock or out of time seldom hurries to say so. “Soon” can cover anything from a box by the door to a thing not yet made."
          close: "Use that record to get a definite answer. Ask in writing for a dispatch date, and say that you would like to cancel if they cannot give one. Check how long you have to claim, and see who else stocks it."
  i-sent-it:
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [delay, silence]
          "yes": "What you posted looks set to reach {% if known %}{{ person.obj }}{% else %}the other end{% endif %} safely."
          lead: "What you sent seems to be making its way{% if known %} to {{ person.obj }}{% endif %}, more steadily than you can see."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the plain reliability of the post, which delivers nearly everything, including some very doubtful handwriting."
          against: "Against you was {{ card.nom }}, the sender's lot of hearing nothing. You hand the thing over and the story stops. It {{ deed }}, so news should come soon. Things often arrive days before anyone thinks to say so."
          close: "You did your part when you posted it. Keep any receipt, let {% if known %}{{ person.obj }}{% else %}them{% endif %} know that something is on its way, and ask for a word when it lands."
      failed:
        - helps: [warmth, clarity]
          hinders: [delay, others]
          almost: "What you posted should reach {% if known %}{{ person.obj }}{% else %}the other end{% endif %}, but perhaps later than you meant it to."
          not-yet: "What you sent{% if known %} to {{ person.obj }}{% endif %} seems to be still on its way, so allow some more days."
          "no": "Do not count on your post reaching {% if known %}{{ person.obj }}{% else %}them{% endif %} on time, though late is much likelier than lost."
          lead: "What you sent{% if known %} to {{ person.obj }}{% endif %} may be waiting at a depot, or for someone to collect it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You took the trouble to send it, and that will be just as clear if it is late."
          against: "Against you is {{ card.nom }}, which {{ deed }}: all the hands that it has to pass through. A missed van or a full sorting office adds days. Often the last mile is slowest, with a delivery card lying unnoticed under the other post."
          close: "A quick message will cover you until it arrives. Tell {% if known %}{{ person.obj }}{% else %}them{% endif %} when you posted it, check that you had the address right, and keep your proof of posting in case it needs tracing."
out:
  steadiness:
    with: delay
    why: "The delivery is simply taking its usual course."
    for: "You are patient enough to leave it to its route, without the changes of plan that send parcels back to the depot."
    against: "Any hold-up is clearing, and the last part of a delivery is generally the quickest."
    close: "So be patient a little longer, and listen out for the driver. Keep your phone where you will hear it on the day of delivery."
  support:
    with: others
    why: "It helps that several people want the delivery to go smoothly."
    for: "You have people on your side, from a sender who wants it delivered to a neighbour who would take it in."
    against: "The crush of other people's parcels is easing, and yours is coming to the front of the van."
    close: "So make it easy for somebody to take it in for you. Add a note to the delivery saying who can accept it if nobody answers."
  clarity:
    with: doubt
    why: "What keeps the delivery on course is having the details right."
    for: "You are clear about what was sent and where to, and a correct label does most of the work."
    against: "Any vagueness in the updates is giving way to something definite, and there will soon be no need to guess."
    close: "When it does arrive, be just as careful about what is inside. See that the contents are checked that day, before the packaging is thrown out."
failed:
  delay:
    with: steadiness
    why: "An ordinary hold-up along the way is the likeliest trouble with the delivery."
    for: "You have the patience to let a few days pass, and that is enough to solve most delivery mysteries."
    against: "There is a wait at every stage, for a van or for sorting. One missed collection adds a day, and a weekend adds two more."
    close: "So be patient until it is actually overdue. Find the last promised delivery date, and plan to enquire the morning after."
  doubt:
    with: clarity
    why: "It is hard to tell much from the tracking updates."
    for: "You can tell a fact from a guess, and the only fact here is where the parcel was last scanned."
    against: "The updates are vague: “on its way” could mean almost anywhere. Trying to interpret them only raises and dashes your hopes."
    close: "So go by the last scan, and ignore the rest. Note its place and date, and quote them to the carrier if nothing changes."
  means:
    with: clarity
    why: "A small mistake on the label could be enough to hold up delivery."
    for: "You have an eye for detail, and will spot a wrong digit that a machine would simply obey."
    against: "A practical snag, such as a missing door number or an unpaid charge, can leave a parcel on a shelf. It stays there until somebody notices."
    close: "So be the one who notices. Read the address on the confirmation, and check for charges on the carrier's own site, never through a link in a text."
  others:
    with: support
    why: "Delivery is up to a driver with a hundred other doors to reach."
    for: "You have helpers close by, since neighbours and local shops take in parcels all the time."
    against: "Somebody else decides where to leave the parcel, often in a hurry. There is not always a note to say where."
    close: "If it goes astray, the people nearby are the likeliest to know. When it is marked as delivered and you cannot find it, try next door and the nearest collection point."
  silence:
    with: steadiness
    why: "A late delivery can go unnoticed until somebody asks about it."
    for: "You are persistent enough to get past an automatic reply, which is where most enquiries end."
    against: "As long as nothing is said, the sender assumes that it has arrived. The carrier has no reason to go looking for it either."
    close: "So keep asking until you reach a real person. Once it is overdue, send the tracking number to whoever took the payment and ask for a trace."
  haste:
    with: openness
    why: "Trying to hurry a delivery can end up slowing it down."
    for: "You are good at improvising, and can usually manage for a few days with something borrowed or a promise of what is coming."
    against: "Impatience makes it tempting to cancel, redirect or order again. Any of those can delay the first parcel, or leave you paying for two."
    close: "If you can improvise for a few days, there is no need to change anything. Think what would do in its place until the end of the week."
