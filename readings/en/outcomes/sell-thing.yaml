# Whether a car or some other possession will sell. It may or may not be advertised yet.
"yes": "It looks as though you will find your buyer."
almost: "You should make the sale, after a little haggling."
not-yet: "Your buyer has not come along yet."
"no": "The cards do not see a sale on the present terms."
dated: "You should have a buyer {{ time }}."
early: "There may be a first enquiry from a buyer {{ time }}."
undated: "No date shows yet for the sale."
whole:
  out:
    - helps: [clarity, openness]
      hinders: [delay, doubt]
      "yes": "The cards think you will find a buyer, and get a fair price."
      lead: "The cards see a few people just looking, and then one who really wants to buy."
      for: "For you is {{ card.nom }}, which {{ deed }}. It says that somebody is looking for just what you have. It only takes one, and they will not need much persuading."
      against: "Against you was {{ card.nom }}, the wait while people look, ask questions and wander off. But it {{ deed }}, so a serious buyer may be close."
      close: "The right buyer will make up for all the time-wasters. Help them by being clear and honest about what you are selling. Settle on your lowest price beforehand, and hand nothing over until you have been paid."
  failed:
    - helps: [openness, clarity]
      hinders: [ideal, means]
      almost: "You should get a sale, but probably for less than you were hoping."
      not-yet: "A buyer may be slow to turn up, so do not spend the money yet."
      "no": "The cards do not see you getting the price you have in mind just now."
      lead: "The cards see some interest in what you are selling, and some haggling over the price."
      for: "{{ card.nom }}, which {{ deed }}, is on your side. It says that you have choices. You can change the price, or try somewhere that the right people look."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns that things are worth more to their owners. You know the cost and the history, while a buyer only knows what else the money would get."
      close: "You will sell sooner at the price a stranger would think fair. Find out what others have actually been paid for the same kind of thing. Then decide whether you would rather have that much in your hand, or wait."
details:
  trade-in:
    signs: ["trade in, part exchange, dealer"]
    "yes": "The cards see a fair offer from the dealer."
    almost: "The dealer should come near your figure, after some haggling."
    not-yet: "The dealer's first offer may not be the one to take."
    "no": "The cards would not count on a generous offer from the dealer."
    note: "A dealer pays less than a private buyer would, and what you get in return is having it done in an afternoon."
    counsel: "Get two other valuations before you go, and settle the price of yours separately from anything that you are buying."
    avoid: [failed.others, failed.doubt, failed.delay, out.clarity]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [others, haste]
          "yes": "The dealer looks likely to make you a fair offer, if a little below a private sale."
          lead: "Expect a reasonable trade price, with some room to improve on the first figure."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have something they can sell on, and they need stock as much as you want the money."
          against: "Against you was {{ card.nom }}, the long inspection and the sorrowful look at every scratch. That is part of the job. It {{ deed }}, so not much should come off the price."
          close: "A slightly lower price is a fair swap for having it all done in an afternoon. Give it a clean, gather whatever came with it, and take along a quote from another dealer."
      failed:
        - helps: [clarity, openness]
          hinders: [means, others]
          almost: "You can probably get a fair price from the dealer, but not with the first offer."
          not-yet: "A decent trade price may take another quote or two."
          "no": "The dealer's offer is likely to be lower than you are hoping."
          lead: "Expect a low opening offer from the dealer, and a better one if you shop around."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Until you agree, it is still yours, and you can take it home again."
          against: "The catch is {{ card.nom }}, which {{ deed }}: the dealer's margin. You remember what you paid, while they are thinking what it will fetch, less their profit. They also do this all day, and know that you would like it over with."
          close: "You will bargain better if you have settled your lowest figure before you go in. Get two other quotes, check what a private buyer would pay, and be ready to say, “Thanks, I'll think about it.”"
  keepsake:
    signs: ["my late, inherited, belonged to"]
    note: "It is not easy to put a price on something that was theirs, and you may be as choosy about the buyer as you like."
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [past, doubt]
          "yes": "What belonged to {% if known %}{{ person.obj }}{% else %}your loved one{% endif %} looks likely to find a buyer who values it, at a fair price."
          lead: "The right buyer for what belonged to {% if known %}{{ person.obj }}{% else %}your loved one{% endif %} is likely to be someone with the same enthusiasm."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the care that went into choosing and keeping what you are selling. Somebody who loves the same things will see that straight away."
          against: "Against you was {{ card.nom }}, the pang of putting a price on something so bound up with a person. But it {{ deed }}. It can be a real comfort to think of it being used and enjoyed again."
          close: "You can ask a fair price and still be choosy about the home it goes to. Get a valuation from someone who is not buying, put a line of its story in the advert, and take a photograph to keep."
      failed:
        - helps: [warmth, steadiness]
          hinders: [past, means]
          almost: "What belonged to {% if known %}{{ person.obj }}{% else %}your loved one{% endif %} should sell, though perhaps for less than it means to you."
          not-yet: "It may take a while to find the right buyer for what belonged to {% if known %}{{ person.obj }}{% else %}your loved one{% endif %}."
          "no": "The first offers may not do justice to what belonged to {% if known %}{{ person.obj }}{% else %}your loved one{% endif %}, and you need not accept them."
          lead: "Selling what belonged to {% if known %}{{ person.obj }}{% else %}your loved one{% endif %} will go best among people who know what they are looking at."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want to do right by something that mattered in your family, and that will keep you from selling carelessly."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. It is all the history that a buyer cannot see. You remember whose hands it was in, while a stranger sees only age and condition, so even an honest offer can hurt."
          close: "No price will be a measure of the person, so take your time over the buyer. Ask a specialist or an enthusiasts' club what is fair, and whether they know anyone who would treasure it."
  viewing:
    signs: ["coming to see|look|view, viewing, test drive"]
    "yes": "The person coming to look may well be your buyer."
    almost: "The viewing should end in a sale, after a little haggling."
    not-yet: "The person coming to look may want time to think."
    "no": "The cards do not see this viewing ending in a sale."
    note: "Somebody who makes the journey is already half persuaded, and finding fault is usually just the start of bargaining."
  auction:
    signs: ["auction"]
    "yes": "The cards see keen bidding at the auction."
    almost: "It should sell at the auction, if not for the top estimate."
    not-yet: "The right bidders may not be at this auction."
    "no": "The cards would not count on the auction bringing your price."
    note: "An auction needs only two people who want the same thing, but remember to allow for the commission."
  vehicle:
    names:
      the camper: "camper*, motorhome"
      the caravan: "caravan"
      the van: "van"
      the boat: "boat"
      the motorbike: "motorbike, motorcycle, motorcycle, harley"
      the car: "car, corolla, corsa, civic, fiesta, autotrader"
      the Jeep: "jeep"
      the truck: "truck, pickup"
      the motorhome: "motorhome"
      the RV: "rv"
      the scooter: "scooter, vespa"
      the moped: "moped"
      the tractor: "tractor"
      the trailer: "trailer"
      the horsebox: "horsebox"
      the quad bike: "quad, atv"
      the jet ski: "jet ski, jetski"
      the narrowboat: "narrowboat"
      the Land Rover: "land rover"
      the Tesla: "tesla"
      the BMW: "bmw"
      the Audi: "audi"
      the Volvo: "volvo"
      the Fiesta: "my|the fiesta"
      the Corsa: "corsa"
      the Civic: "my|the civic"
      the Corolla: "corolla"
      the Mustang: "mustang"
    unless: ["car boot"]
    "yes": "It looks as though you will find a buyer for {{ it }}."
    almost: "You should sell {{ it }}, after a little haggling."
    not-yet: "The buyer for {{ it }} has not come along yet."
    "no": "The cards do not see {{ it }} selling on the present terms."
    dated: "You should have a buyer for {{ it }} {{ time }}."
    undated: "No date shows yet for selling {{ it }}."
    note: "A folder of service records reassures a buyer more than any amount of polish."
    counsel: "Give {{ it }} a thorough clean, lay out its papers, and part with the keys only when the money has cleared."
    failed:
      ideal:
        with: clarity
        why: "Buyers go by age and condition, and can compare prices in a minute."
        for: "You know its history and its faults, and an honest account of both is worth money."
        against: "The price that you hope for may be a little high. It is natural to count what you have spent on it, but a stranger will not."
        close: "So price {{ it }} as a buyer would. Find three of the same age and condition, and set yours just below the middle one."
      others:
        with: openness
        why: "Anyone looking at yours is looking at a dozen like it."
        for: "You can change the advertisement tonight, at no cost, and try again tomorrow."
        against: "Other sellers crowd the page. A sound machine with a dark photograph loses to a worse one that has been washed."
        close: "So give people a reason to stop at yours. Photograph {{ it }} clean and in daylight, inside and out, and put its best fact first."
      haste:
        with: steadiness
        why: "A quick sale and a good price seldom come from the same buyer."
        for: "You can turn down a poor offer politely, and such offers often come back improved."
        against: "Hurry is expensive. Anyone who senses that you want it gone will walk round it once, sigh, and knock off a fifth."
        close: "So decide your lowest price before anyone comes to see {{ it }}. Keep the keys and papers until that sum is in your account."
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [others, delay]
          "yes": "You look set to find a buyer for {{ it }}, and at a fair price."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for an honest description. Second-hand buyers expect faults, and are so relieved to be told about one that they believe the rest."
          against: "Against you was {{ card.nom }}, the people who ask whether it is still available and are never heard from again. It {{ deed }}, so a serious one may be next."
          close: "A straightforward advert should bring the one real buyer that {{ it }} needs. Have the service papers in a folder, settle your lowest price beforehand, and keep the keys until the money shows in your own account."
      failed:
        - helps: [clarity, steadiness]
          hinders: [means, others]
          almost: "You should be able to sell {{ it }}, though expect to be haggled down."
          not-yet: "It may take a few more weeks to find a buyer for {{ it }}."
          "no": "You may struggle to sell {{ it }} at the price you have in mind."
          for: "{{ card.nom }}, which {{ deed }}, is the history that comes with it. You can say what has been done and when, which is what a nervous buyer most wants to hear."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: all the others for sale. You remember the good trips and the money spent on repairs, while a buyer sees a year and a price in a long list."
          close: "A good history will only sell {{ it }} if the price gets people to read that far. Compare five like it, then retake the photographs in daylight, after a wash."
  thing:
    names:
      the sofa: "sofa, couch, couch"
      the piano: "piano"
      the bike: "bike"
      the iPad: "ipad"
      the phone: "iphone, phone"
      the laptop: "laptop"
      the camera: "camera"
      the console: "ps 4|5, xbox, playstation"
      the pram: "pram, stroller, stroller, pushchair, buggy"
      the treadmill: "treadmill"
      the ticket: "ticket~"
      the guitar: "guitar"
      the dress: "dress"
      the painting: "painting"
      the table: "table"
      the fax machine: "fax machine"
      the stamp collection: "stamps, stamp collection"
      the coin collection: "coin collection, old coins"
      the record collection: "records, vinyl, record collection"
      the card collection: "pokemon|baseball|trading cards"
      the comic collection: "comics, comic collection"
      the set of textbooks: "textbook~"
      the set of tools: "tools"
      the set of golf clubs: "golf clubs"
      the pair of sneakers: "sneakers"
      the pair of trainers: "trainers"
      the Switch: "my|the switch"
      the minidisc player: "minidisc"
      the drum kit: "drum kit|set, drums"
      the keyboard: "keyboard"
      the violin: "violin"
      the cello: "cello"
      the saxophone: "saxophone"
      the amp: "amp, amplifier"
      the cot: "cot, crib"
      the wardrobe: "wardrobe"
      the dresser: "dresser"
      the sideboard: "sideboard"
      the bed: "my|the|old bed"
      the desk: "desk"
      the armchair: "armchair"
      the bookcase: "bookcase"
      the rug: "rug"
      the mirror: "mirror"
      the clock: "clock"
      the fridge: "fridge"
      the freezer: "freezer"
      the washing machine: "washing machine"
      the cooker: "cooker"
      the television: "tv, telly, television"
      the PC: "pc, computer"
      the graphics card: "gpu, graphics card"
      the monitor: "monitor"
      the drone: "drone"
      the lens: "lens"
      the watch: "my|the|dads watch, rolex"
      the ring: "my|the|engagement ring"
      the necklace: "necklace"
      the handbag: "handbag"
      the coat: "coat"
      the jacket: "jacket"
      the Lego: "lego"
      "the doll’s house": "dolls house, dollhouse"
      the train set: "train set"
      the sewing machine: "sewing machine"
      the lawnmower: "lawnmower, mower"
      the kayak: "kayak"
      the surfboard: "surfboard"
      the tent: "tent"
      the trampoline: "trampoline"
      the hot tub: "hot tub"
      the exercise bike: "exercise bike, peloton"
      the rowing machine: "rowing machine"
      the saddle: "saddle"
      the pool table: "pool table"
      the fish tank: "fish tank, aquarium"
      the typewriter: "typewriter"
      the china: "the|mums|nans|grandmas china, tea set, dinner set|service"
      the furniture: "furniture"
      the ram: "our|my|the ram"
    "yes": "It looks as though you will find a buyer for {{ it }}."
    almost: "You should sell {{ it }}, after a little haggling."
    not-yet: "The buyer for {{ it }} has not come along yet."
    "no": "The cards do not see {{ it }} selling on the present terms."
    dated: "You should have a buyer for {{ it }} {{ time }}."
    undated: "No date shows yet for selling {{ it }}."
    counsel: "Photograph {{ it }} in daylight, say how it can be collected, and hand it over only once you are paid."
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [delay, others]
          "yes": "The cards think somebody will buy {{ it }}, and be pleased to have it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the person who sees {{ it }} and knows at once that it is what they were after."
          against: "Against you was {{ card.nom }}, all the people who ask whether something is still available and are never heard from again. But it {{ deed }}, so the next enquiry could be a real one."
          close: "You only need one real buyer, so do not take the others to heart. Have a good daylight photograph and the details ready, and answer quickly. Make sure the money has reached you before {{ it }} goes anywhere."
      failed:
        - helps: [openness, clarity]
          hinders: [others, means]
          almost: "You can probably sell {{ it }}, but you may have to come down on the price."
          not-yet: "It may take a few more weeks to find a buyer for {{ it }}."
          "no": "The cards do not see {{ it }} selling unless you change how it is offered."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It says that somebody would be glad of {{ it }}, and simply has not come across it yet."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for everything else that is for sale. Buyers have a lot to choose from, and they pass over anything that looks dear or awkward to get home."
          close: "You can beat the competition by making {{ it }} easy to buy. Take a fresh photograph in good light, give the size and condition, and check your price against others that have sold."
  clear-out:
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [ideal, delay]
          "yes": "You should sell a good part of your stuff, and be glad of the space as well as the money."
          lead: "Your stuff is likely to go in bursts, with the oddest things selling first."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for other people's taste. Somebody is always looking for the very thing that you cannot believe you ever bought, and they love a bargain."
          against: "Against you was {{ card.nom }}, the memory of what it all cost new. But it {{ deed }}. Buyers do not know that figure, and once you forget it, every sale is money from nowhere."
          close: "Price your things to go, and most of them should. Show the best pieces first and in good light, bundle the little ones together, and say yes to any offer that is nearly right."
      failed:
        - helps: [clarity, openness]
          hinders: [ideal, others]
          almost: "You should sell some of your stuff, though for less than you were hoping."
          not-yet: "Your stuff may be slow to shift, and need a second try or lower prices."
          "no": "Do not count on selling the lot, so have a plan for what is left."
          lead: "The best of your stuff should find buyers, while the rest may hang about."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have already decided that you can live without these things, and that is the hard part of any clear-out."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for everyone else's clutter, which is on sale too. Bargain hunters have plenty to choose from, and will offer you half of a price that you thought was a joke already."
          close: "You will feel better about the takings if you count the empty space as profit. Hold out on your three best things, let the others go cheap, and fix a day when the remainder goes to charity."
  worth-anything:
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [doubt, means]
          "yes": "What you have looks to be worth something, and enough to make selling worth the bother."
          lead: "It should fetch a decent sum from the right buyer, though only real sale prices can give you the figure."
          for: "{{ card.nom }}, which {{ deed }}, points to a buyer. Old things get scarcer each time somebody clears a cupboard, and there are people looking for just what others threw out."
          against: "Against you was {{ card.nom }}, the feeling that anything so old and familiar cannot be worth much. That is how bargains end up at car boot sales. It {{ deed }}, in good time."
          close: "Find out what yours is worth before anyone makes you an offer. Note any name, date or number on it, and look up what the same thing has actually sold for. Leave any polishing until you know."
      failed:
        - helps: [clarity, steadiness]
          hinders: [ideal, others]
          almost: "What you have is probably worth something, though less than the prices you see online."
          not-yet: "Do not count on it being worth much until someone who knows has had a look."
          "no": "What you have is unlikely to be worth a lot of money, though it may fetch a little."
          lead: "Expect a modest price, with the exact figure depending mostly on condition."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. You are asking before you sell, and it costs nothing to find out."
          against: "The catch is {{ card.nom }}, which {{ deed }}. It is the story everyone has heard, of the old thing that went for thousands. That was the rare version in perfect condition, and it made the news because most do not."
          close: "Get a realistic figure, and then see whether you would rather have the money or the thing. Look at three completed sales, ignoring the asking prices, or show a dealer some clear photographs."
  own-art:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, means]
          "yes": "Your work looks likely to sell, to someone who is really taken with it."
          lead: "Your work should find its buyer in someone who looks, wanders off and comes back."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. You have made something that cannot be had anywhere else, and it needs just one person to picture it at home."
          against: "Against you was {{ card.nom }}, the maker's eye, which goes straight to the bit that went wrong. Buyers never saw what you intended, only what is there. It {{ deed }}, so trust their view."
          close: "Let people like your work without talking them out of it. Show the price clearly, add a line about how you made it, and if anyone admires it, say thank you and leave the flaws unmentioned."
      failed:
        - helps: [warmth, steadiness]
          hinders: [others, means]
          almost: "Your work may well sell, though perhaps late, or to someone who gets in touch afterwards."
          not-yet: "Your work may need another showing before it meets its buyer."
          "no": "Your work may not sell this time, and that is no verdict on how good it is."
          lead: "Expect more admirers than buyers for your work this time."
          for: "You have {{ card.nom }}, which {{ deed }}. You made something and put it where strangers can see it, which most people never dare to."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the luck of who comes by. A buyer has to love it, have the money and have somewhere to put it, all on the same day. Plenty will manage two out of three."
          close: "Someone who cannot buy your work today may remember it at a birthday. Put your name and a way to reach you beside it, and resist cutting the price out of embarrassment."
out:
  clarity:
    with: doubt
    why: "What sells a thing is a description that people can believe."
    for: "You are honest about the condition, and a seller who mentions a small fault is trusted about everything else."
    against: "The wariness that people bring to buying second-hand is wearing off, and vague interest is turning into practical questions."
    close: "So answer those questions before they are asked, in the same honest way. Add the age, the exact details and a close photograph of any wear."
  warmth:
    with: others
    why: "The care that you have taken is what will attract an offer."
    for: "You look after things, and it shows. People can tell within a moment whether something has been treated kindly."
    against: "The other sellers matter less than they did, as cheaper offers turn out to be cheap for a reason."
    close: "Make that care easy to see beside the competition. Give it a thorough clean before anybody looks, and gather whatever came with it when it was new."
  openness:
    with: ideal
    why: "A little flexibility on your side is what closes the deal."
    for: "You are easy-going about the details, and a buyer who wins a small concession goes away pleased and pays promptly."
    against: "The perfect figure that you had in mind is losing its grip, and a fair one is starting to look attractive."
    close: "Now that you are less set on that figure, you have room to bargain. Decide on one thing that you would happily throw in or knock off, and save it for last."
failed:
  ideal:
    with: clarity
    why: "The price that you hope for may be more than a stranger will pay."
    for: "You can be honest about what you are selling, marks and all, and see it as somebody else would."
    against: "It is easy to hope for too much when you remember what it cost and how useful it was. A buyer cares only what it is worth today."
    close: "So price it as honestly as if it were somebody else's. Find three like it that actually sold, and note what they fetched."
  others:
    with: openness
    why: "The difficulty is getting noticed among all the other sellers."
    for: "You are willing to try a different approach, and an advertisement can be changed as often as you like."
    against: "There is plenty of competition, and people give each advertisement about a second. Yours can be the best there and still be passed over for a brighter picture."
    close: "So try something new to catch their eye. Take a fresh photograph in daylight, against a plain background, and put it first."
  haste:
    with: steadiness
    why: "Being in a hurry to sell makes it harder to get a fair price."
    for: "You have the patience to let a poor offer pass, and a seller who can wait is treated with more respect."
    against: "When you are impatient, even a bad offer sounds tempting: half the price, today, with some unusual way of paying."
    close: "So be patient, and let that sort of offer go by. Fix your lowest price in advance, and hand nothing over until the money is really in your account."
  doubt:
    with: clarity
    why: "The hard part of selling is telling who is serious and who is only looking."
    for: "You are direct, and you know what terms you want, which serious people appreciate and the others find discouraging."
    against: "People give mixed signals: they ask whether it is still available, sound keen, and vanish. Holding it for each of them can lose you the one who would have paid."
    close: "So when somebody sounds interested, be direct. Ask which day they can come, and keep it on sale until it is paid for."
  delay:
    with: steadiness
    why: "Only a few people want exactly what you are selling, and they take time to turn up."
    for: "You can keep up a small effort without getting discouraged, and selling mostly consists of still being there."
    against: "While you wait, an advertisement sinks a little further down the list each day. By the time your buyer starts searching, it can be hard to find."
    close: "A little regular effort will keep it in sight until they do. Choose one evening a week to renew it and answer every message."
  means:
    with: support
    why: "The bother of collecting and paying is what may put a buyer off."
    for: "You have people who would help, whether with a lift, a second pair of hands or simply being there when somebody calls."
    against: "Collection, payment and any papers all have to be arranged. Each unanswered detail gives a willing buyer a reason to choose something easier."
    close: "With someone to help, you can make the arrangements simple. Agree a time when your helper is free, and offer that time to anyone who enquires."
