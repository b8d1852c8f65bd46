# Whether to sell a possession, anything from a coat to a car or an heirloom. The thing and the reason are not known.
doing: "selling it"
"yes": "The cards favour selling, provided that you get a fair price."
almost: "Selling looks sensible, once you know what the thing is really worth."
not-yet: "Keep it a little longer before you look for a buyer."
"no": "The cards advise against selling on the present terms."
advice: "See what similar ones fetched, and whether you would miss it."
whole:
  out:
    - helps: [clarity, openness]
      hinders: [past, doubt]
      "yes": "Sell it, as long as you get a fair price. You are unlikely to miss it much."
      for: "For selling there is {{ card.nom }}, which {{ deed }}. It stands for the money and the space you would gain. Both could be useful now, and somebody else would be pleased with their find."
      against: "Against it was {{ card.nom }}, the thought that you might want the thing again one day. It {{ deed }}, so parting should be easier than you expect."
      close: "You are likely to enjoy the money more than you miss the thing. Look up what similar ones have really sold for, and set your lowest price before anybody makes an offer. Take a photograph to keep."
  failed:
    - helps: [clarity, steadiness]
      hinders: [haste, past]
      almost: "Sell, but only after you have found out what it is really worth."
      not-yet: "Hold off selling for a few weeks, if you can afford to."
      "no": "Do not sell in a hurry, or to the first person who asks."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It says you are still the owner. Until you agree to a sale, you can ask questions, name a price or change your mind."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns that a sale is hard to undo. People who sell quickly often get too little, and some only find out afterwards how attached they were."
      close: "You can always sell later, but you may not be able to buy it back. Get two opinions on the price. Meanwhile put it out of sight, and see whether you miss it."
details:
  tickets:
    signs: ["ticket~"]
    "yes": "The cards favour selling the tickets, provided that you get a fair price."
    almost: "Selling the tickets looks sensible, once you are sure that you will not go."
    not-yet: "Keep the tickets a little longer before you look for a buyer."
    "no": "The cards advise against selling the tickets on the present terms."
    note: "Tickets are worth nothing the morning after, so this is a decision with its own deadline."
    counsel: "Check whether the tickets may be resold, and use the official exchange if there is one."
    avoid: [out.clarity, out.steadiness, out.openness, failed.past, failed.doubt]
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [doubt, delay]
          "yes": "Selling looks like the right call, if you can get a fair price for your tickets."
          for: "For selling is {{ card.nom }}, which {{ deed }}. You are able to imagine not going, and that tells you something. Somebody else is checking the resale page every hour and would be overjoyed."
          against: "Against it was {{ card.nom }}, the fear of seeing the videos afterwards and wishing you had been there. But it {{ deed }}. That pang tends to last one evening, and is milder when the money has gone on something you like."
          close: "If you are selling, do it while buyers still have time to make plans. Check the event's resale rules, list through the official exchange, and decide now what the money is for."
      failed:
        - helps: [warmth, openness]
          hinders: [haste, doubt]
          almost: "Sell your tickets only once you are sure that you would not enjoy going after all."
          not-yet: "Keep your tickets a little longer, and find out the last day for reselling them."
          "no": "Do not sell your tickets on a passing mood, as you may be sorry on the day."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It is the enthusiasm that made you buy in the first place, and it may well come back once you are in the crowd."
          against: "Against selling is {{ card.nom }}, which {{ deed }}. It warns of a quick decision that cannot be undone. A good price or a lack of company can loom large beforehand, but once things start, everyone is facing the same way and nobody is counting."
          close: "Find out how much you still want to go before you give up your place. Imagine the tickets already sold, and if your heart sinks, keep them and ask around for company."
  trade-in:
    signs: ["trade it in, trade it, part exchange, trade in"]
    "yes": "The cards favour trading it in, provided that you get a fair price."
    almost: "Trading it in looks sensible, once you know what it is really worth."
    not-yet: "Keep it a little longer before you trade it in."
    "no": "The cards advise against trading it in on the present terms."
    note: "A trade-in saves trouble, and the dealer charges for that somewhere in the deal."
    counsel: "Get a cash price for it elsewhere first, and compare a year's repairs with a year's payments on the replacement."
    avoid: [out.clarity, out.steadiness, failed.others]
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [past, means]
          "yes": "Trading it in looks like a good move, provided you are offered a fair price."
          for: "For the trade-in is {{ card.nom }}, which {{ deed }}. It is the ease of doing everything at once, while the old one is still worth something. You are spared the adverts and the people who say they will come at six."
          against: "Against it was {{ card.nom }}, your loyalty to something that has served you well. But it {{ deed }}. You have had good value from it, and it is unlikely to fetch more next year."
          close: "The convenience is worth a little money, as long as you know how much. Get two valuations elsewhere before you go, and agree the price of the new one before you mention a trade-in."
      failed:
        - helps: [steadiness, clarity]
          hinders: [means, haste]
          almost: "Trade it in only once you know what it would fetch elsewhere."
          not-yet: "Hold off trading it in while it still does the job you need."
          "no": "This trade-in looks likely to suit the dealer better than it suits you."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You own something with value left in it, and you know its faults. That lets you turn down a poor offer."
          against: "Against the deal is {{ card.nom }}, which {{ deed }}. It is the cost hidden in the convenience. A handsome allowance for the old one has a way of reappearing in the price of the new, and the dealer does these sums all day."
          close: "The only figure that matters is the total you would pay to change. Ask for that in writing, and set it beside a private sale and the cost of keeping yours for another year."
  heirloom:
    signs: ["left me, grandpas, grandads, grandmas, nanas, grans, my fathers|mothers, my father|mother is, inherited, heirloom, died"]
    note: "It was left to you to do you good, not to be a duty, but ask the family first, since it cannot be bought back."
    counsel: "Have it valued, tell the family what you are thinking, and keep a photograph and its story whatever you decide."
    avoid: [failed.others, failed.means, failed.ideal]
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [past, doubt]
          "yes": "You can sell what was handed down to you without being disloyal to anybody."
          for: "For you is {{ card.nom }}, which {{ deed }}. It knows the difference between a person and their belongings. What you remember stays with you, and the thing itself could go to somebody who would use and love it."
          against: "Against you was {{ card.nom }}, the guilt. It can feel as though you were selling a piece of the family, although few people pass things on in the hope of being a burden. But it {{ deed }}, and that weight is lifting."
          close: "You can keep the memory and part with the heirloom. Give the family first refusal, get a proper valuation, and take a good photograph to keep with the story of whose it was."
      failed:
        - helps: [warmth, clarity]
          hinders: [past, haste]
          almost: "Sell the heirloom only after asking the family and having it properly valued."
          not-yet: "Hold on to the heirloom for now, until you can think of selling without a pang."
          "no": "Do not sell this piece of the family while you are still in two minds."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are being practical about what you can use and keep, and there is nothing heartless in that."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the person whose hands were on it. Money turns into groceries surprisingly fast, and you could buy another of these one day, but never the one that was theirs."
          close: "You can always sell later, but you cannot buy this back. See whether a relative would give it a home for six months, and notice whether you feel the gap or just enjoy the space."
  engagement-ring:
    signs: ["engagement|wedding ring"]
    "yes": "The cards favour selling the ring, provided that you get a fair price."
    almost: "Selling the ring looks sensible, once you have had it valued."
    not-yet: "Keep the ring a little longer before you look for a buyer."
    "no": "The cards advise against selling the ring on the present terms."
    note: "Rings fetch much less than they cost, so be ready for that, and do not take it as a verdict on anything."
    counsel: "Take the ring to two jewellers for an offer, and do not accept either on the same day."
    avoid: [failed.means, out.openness]
  need:
    signs: ["make rent, pay the rent|bills, need the money|cash"]
    note: "Selling covers one month, so if the gap is likely to come again, a free money adviser is worth a call too."
    counsel: "Check that the price would really cover what is due, and ask first whether you could have longer to pay."
    avoid: [out.steadiness, out.openness, failed.past]
  unused:
    signs: ["never use|play|ride, do not come, will not come, gathering dust"]
    note: "A thing that is not used goes on costing something, if only a small pang whenever you pass it."
    counsel: "Give yourself one month in which to use it, and take the result as your answer."
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [past, ideal]
          "yes": "Sell it, and pass it on to somebody who will actually use it."
          for: "For selling is {{ card.nom }}, which {{ deed }}. It stands for honesty about how you live now. You would get the money and the room, and be rid of the small pang you feel whenever you think of it."
          against: "Against it was {{ card.nom }}, the idea that you might get back into it. Selling can feel like giving up on a version of yourself. But the card {{ deed }}, and the good you had from it stays yours."
          close: "It is worth more as cash than as a reproach. Take some photographs in daylight and look up what similar ones have fetched. If the urge ever returns, somebody else will be selling theirs."
      failed:
        - helps: [openness, clarity]
          hinders: [doubt, means]
          almost: "Sell it, after giving it one last fair chance to be used."
          not-yet: "Wait a little before selling, until you know why it has stopped being used."
          "no": "Do not sell it cheaply just to stop feeling guilty about not using it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have admitted that it sits idle, and you are willing to do something about that."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that you may not have gone off it at all. Things also fall out of use because life got busy, and it is galling to sell for half and buy again at full price."
          close: "You can find out whether you are finished with it before you part with it. Put a date in the diary for using it. If the day comes and you would rather do anything else, write the advert."
  what:
    names:
      the caravan: "caravan"
      the boat: "boat"
      the motorbike: "motorbike, motorcycle"
      the scooter: "scooter"
      the car: "car, volvo"
      the bike: "bike"
      the piano: "piano"
      the guitar: "guitar"
      the camera: "camera"
      the console: "ps 5, xbox, switch, xbox, playstation, ps5"
      the phone: "phone"
      your collection: "collection, pokemon, lego"
      the clothes: "clothes"
      the van: "van"
      the truck: "truck"
      the campervan: "campervan, camper, motorhome"
      the trailer: "trailer"
      the tractor: "tractor"
      the kayak: "kayak, canoe"
      the jet ski: "jet ski"
      the surfboard: "surfboard"
      the skis: "skis"
      the golf clubs: "golf clubs"
      the rowing machine: "rowing erg|machine, rower"
      the Peloton: "peloton"
      the treadmill: "treadmill"
      the weights: "weights"
      the records: "records, vinyl, lps"
      the comics: "comics"
      the comic: "comic"
      the books: "books"
      the Lego: "lego"
      the Warhammer army: "warhammer"
      the cards: "pokemon|trading|baseball cards"
      the stamps: "stamps"
      the coins: "coins"
      the gaming PC: "pc, computer"
      the laptop: "laptop"
      the iPad: "ipad, tablet"
      the television: "tv, telly"
      the drone: "drone"
      the jewellery: "jewellery, jewelry"
      the ring: "ring"
      the watch: "my|the|his watch, rolex"
      the necklace: "necklace"
      the handbag: "handbag~"
      the trainers: "trainers, sneakers"
      the wedding dress: "wedding dress"
      the painting: "painting"
      the furniture: "furniture"
      the sofa: "sofa, couch"
      the china: "china"
      the drum kit: "drum~"
      the violin: "violin"
      the saxophone: "saxophone"
      the sewing machine: "sewing machine"
      the tools: "tools"
      the pram: "pram, stroller"
      the train set: "train set, model railway"
    "yes": "The cards favour selling {{ it }}, provided that you get a fair price."
    almost: "Selling {{ it }} looks sensible, once you know the going price."
    not-yet: "Keep {{ it }} a little longer before you look for a buyer."
    "no": "The cards advise against selling {{ it }} on the present terms."
    counsel: "Find out what {{ it }} would really fetch, and ask yourself which you would miss more, the thing or the money."
    failed:
      past:
        with: clarity
        why: "Selling {{ it }} may mean parting with more than the thing itself."
        for: "You can be honest about whether you still get good from {{ it }} or only like to remember when you did."
        against: "The past adds a value that no buyer will pay for. That is how people come to take a fair price and still feel robbed."
        close: "So rehearse the loss before you make it real. Do without {{ it }} for a month, and see whether you feel a gap or a relief."
      means:
        with: steadiness
        why: "The money from {{ it }} may not go as far as you expect."
        for: "You can take the time to do the whole sum, while nothing has yet been given up."
        against: "Costs hide on both sides of a sale. There may be fees or repairs first, and afterwards the price of doing without or buying again."
        close: "So work it out over a full year. Set what keeping {{ it }} costs beside what selling would really leave you."
      haste:
        with: support
        why: "A hurried sale of {{ it }} would mostly please the buyer."
        for: "Somebody you know, or a forum of enthusiasts, can tell you what a fair price is."
        against: "Haste makes the first offer look like the only one. Dealers count on that, and pay accordingly."
        close: "So get an opinion before you get an offer. Ask what {{ it }} should fetch, and fix the lowest figure that you would not regret."
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [past, ideal]
          "yes": "Sell {{ it }}, provided that you are offered a fair price."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for what you need now. Your life has moved on a little, and the money may be more use to you than {{ it }}."
          against: "Against you was {{ card.nom }}, the memory of good times and the idea that you might get back to them. But it {{ deed }}, so you should be able to sell without much regret."
          close: "You will keep the good times whoever owns {{ it }}. Check a few recent sale prices, and decide what the money is for. Hand nothing over until the payment has really arrived."
      failed:
        - helps: [steadiness, clarity]
          hinders: [haste, means]
          almost: "Sell {{ it }} once you have checked the price and are sure you will not be sorry."
          not-yet: "Keep {{ it }} a little longer, until you are sure that you want to sell."
          "no": "Do not sell {{ it }} just for some quick money, if you have any choice."
          for: "For you is {{ card.nom }}, which {{ deed }}: you have something that other people want. That lets you take your time and turn down a poor offer."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns that you sell cheap and buy back dear. The cash soon goes on other things, and a change of heart could cost much more than you got."
          close: "It is worth making sure that you will not want {{ it }} back. Look up what a replacement would cost. Then live for a month as though the sale had happened, and see how often you mind."
  collection:
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [past, doubt]
          "yes": "Sell the collection, but hold back the few pieces that you would really miss."
          for: "For selling is {{ card.nom }}, which {{ deed }}. It reminds you that the fun was largely in the hunting, and you have had that. Somewhere there is a person who has been looking for years for what sits on your shelf."
          against: "Against it was {{ card.nom }}, the feeling that you would be selling the years along with the things. But it {{ deed }}. A handful of favourites will hold those memories as well as the whole lot."
          close: "You can part with most of the collection and lose very little that matters. Choose your keepers first, photograph everything, and try selling a few duplicates or lesser items to see how it feels."
      failed:
        - helps: [warmth, clarity]
          hinders: [haste, means]
          almost: "Sell the collection only after you have found out what the best pieces are worth."
          not-yet: "Wait before selling the collection, and see first whether you miss it."
          "no": "Do not sell the whole collection in one go, since you could hardly build it again."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know this collection better than any buyer, down to where the pieces came from and which were hard to find."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of the quick clear-out. Years of gathering can leave in an afternoon, and a price for the lot generally means that your three best things went for nothing."
          close: "Use what you know about the collection before anybody makes you an offer. Look up sold prices for the top ten pieces, then box the rest for a month and see whether you go looking."
  give-or-sell:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [others, doubt]
          "yes": "Selling looks the better course, and you can still be generous to {% if known %}{{ person.obj }}{% else %}your family{% endif %} in other ways."
          for: "{{ card.nom }}, which {{ deed }}, favours the sale. The money may be of real use to you, and a buyer will never ring at Christmas to mention that it has started making a noise."
          against: "Against you was {{ card.nom }}, the guilt of taking cash for something that a relative could have had. It {{ deed }}, so there should be less hard feeling than you fear."
          close: "It is yours, and selling it does not make you mean. Find out what it would fetch, and before you advertise, tell {% if known %}{{ person.obj }}{% else %}the family{% endif %} and offer first refusal at a friendly price."
      failed:
        - helps: [warmth, support]
          hinders: [means, haste]
          almost: "Sell it only after checking whether {% if known %}{{ person.nom }}{% else %}someone in the family{% endif %} would really use it."
          not-yet: "Hold off selling until you have talked to {% if known %}{{ person.obj }}{% else %}your family{% endif %} about passing it on."
          "no": "If you can spare the money, give it to {% if known %}{{ person.obj }}{% else %}your family{% endif %} instead of selling."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have something useful to pass on and someone in mind, which is a pleasant position to be in."
          against: "Against selling is {{ card.nom }}, which {{ deed }}. After the haggling, you may get less than you expect, and a good deal less than your relative would have to pay for the same thing. The money would be spent and forgotten in a season."
          close: "It may do more good in the family than its price would do in your account. Get a valuation so that you know what you would be giving, then ask {% if known %}{{ person.obj }}{% else %}them{% endif %} whether it is really wanted, upkeep and all."
  go-car-free:
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [doubt, past]
          "yes": "Selling the car looks like a good move, and you are likely to miss it less than you think."
          for: "For selling is {{ card.nom }}, which {{ deed }}. You already have another way of getting about in mind. A car spends most of its life parked, and goes on charging you for insurance while it rests."
          against: "Against it was {{ card.nom }}, the thought of the odd journey when you would really need it. But it {{ deed }}. Those days are few, and a year's running costs would pay for a good many taxis."
          close: "You can try life without the car before you part with it. Put the keys in a drawer for a month, and if they mostly stay there, write the advert."
      failed:
        - helps: [clarity, openness]
          hinders: [ideal, strain]
          almost: "Sell the car only after a month of managing without it, bad weather included."
          not-yet: "Keep the car until you know how you would make your most awkward journeys without it."
          "no": "Giving up the car altogether may make daily life harder than the savings are worth."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have noticed what the car costs, and many of your journeys probably could be made another way."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns that you may be picturing a fine morning with nothing to carry. The real test is a wet night, a heavy shop, or someone across town who needs you now."
          close: "Your hardest journeys should decide whether the car goes. Note every trip you make for a fortnight, circle those that would be a struggle without it, and price them by taxi or hire car."
out:
  clarity:
    with: past
    why: "You can see that the money would now be more use to you than the thing."
    for: "You are clear about how much you really use it, and can describe it honestly, which buyers notice and trust."
    against: "Any old attachment is loosening. You can be glad to have owned it without needing to go on owning it."
    close: "So write the honest description, scratches and all. Keep it as a draft overnight, and post it only if it still reads comfortably in the morning."
  steadiness:
    with: haste
    why: "You can wait for the right buyer, which is the surest way to a fair price."
    for: "You are patient and careful, the kind of seller who finds the spare parts and answers each question properly."
    against: "Any urge to be rid of it at any price is passing, and a silly offer need only amuse you."
    close: "Since there is no rush, take the trouble to show it at its best. Clean it, photograph it in daylight, and see what interest there is."
  openness:
    with: doubt
    why: "You would have more room, and a little money, for whatever interests you next."
    for: "You are ready for something new, and like the thought of this being used by someone who has been searching for one."
    against: "Any worry that you might regret it is fading. It is getting easier to picture the space that it would leave."
    close: "A plan for that space and money would settle the last of the worry. Write down what you would do with them, and then ask for a valuation."
failed:
  haste:
    with: steadiness
    why: "A quick sale is usually a bargain for the buyer."
    for: "You have the patience to let an offer sit for a day, and that is most of what there is to haggling."
    against: "Buyers can tell when you are in a hurry. The first person to reply names a low figure and offers to come at once."
    close: "So be patient, and know your price before anybody replies. Look up what three like it have fetched, and write down the least that you would take."
  past:
    with: clarity
    why: "It may be worth more to you in memories than anyone would pay."
    for: "You are honest with yourself, and can tell missing a thing from missing the time when you got it."
    against: "Memories can make every offer seem a little insulting. You might refuse a fair one, or accept it and be sorry afterwards."
    close: "So find out honestly whether you would miss it. Put it out of sight or out of use for a fortnight, and notice whether you go looking for it."
  doubt:
    with: support
    why: "It is hard to decide while you are unsure of its value."
    for: "You can easily get expert help. For almost any object there are dealers and enthusiasts who enjoy giving an opinion."
    against: "Doubt grows when one listing suggests a small fortune and the next almost nothing. Any price that you accepted would leave you wondering whether you had been foolish."
    close: "So let somebody who knows put an end to the wondering. Send clear photographs to two such people, at least one of whom has no wish to buy."
  ideal:
    with: openness
    why: "You may be expecting a better price than buyers will pay."
    for: "You are open to other outcomes, and could be content to swap it, lend it or start using it again."
    against: "You know how good it is, and expect a buyer to see the same. Buyers see one of several, and an advertisement at your figure could stand for months."
    close: "Since you have other options, you can afford to face the real price. Look at completed sales only, and ask whether you would rather have that sum or the thing."
  means:
    with: clarity
    why: "Fees and other expenses come out of whatever you are paid."
    for: "You can do a sum honestly, and you know that your time is worth something."
    against: "The costs can include commission, delivery and an evening lost to someone who never arrives. If you later need another, you could even end up out of pocket."
    close: "So do the sum right down to the last line. Subtract every expense from a likely price, and set the answer beside the cost of a replacement."
  others:
    with: steadiness
    why: "A sale means dealing with buyers, and each will want it done in their own way."
    for: "You can be quietly firm, and give the same polite answer as many times as it is needed."
    against: "Other people can be demanding: one wants it held until Friday, and another wants it sent before paying. Oblige them all, and you carry all the risk."
    close: "Firmness is easier when the terms are settled in advance. Before advertising, decide where you would meet and how you would confirm that the money had arrived."
