# Whether to buy a thing, such as a phone, a coat or a guitar. The thing and its price are not known.
doing: "making the purchase"
"yes": "The cards favour the purchase, if the money is there for it."
almost: "It looks a good buy, once you have checked the price and the details."
not-yet: "Leave the purchase for a few days, and look at it again."
"no": "The cards advise against the purchase as things stand."
advice: "Leave it for three days, and see whether you still think of it."
whole:
  out:
    - helps: [clarity]
      hinders: [doubt]
      "yes": "It looks well worth buying, so get it if you have the money to spare."
      for: "In favour of buying is {{ card.nom }}, which {{ deed }}. It says you would really use this. If you can already think of the first three occasions, that is a better sign than any number of stars in a review."
      against: "Against it was only {{ card.nom }}, the fear of wasting money, which can keep a person reading reviews for weeks. It {{ deed }}, so you have probably done enough thinking."
      close: "Money is seldom wasted on something you use. Settle on the most you are happy to pay, keep the receipt, and try your purchase out in the first week, while you can still change your mind."
  failed:
    - helps: [clarity]
      hinders: [ideal]
      almost: "It could be a good buy, but try one out before you pay."
      not-yet: "Hold off buying for a few weeks, and see whether you still want it."
      "no": "Do not buy it for now, as you may use it less than you imagine."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It is the good sense that made you stop before paying, and wonder whether this would earn its keep."
      against: "Against the purchase is {{ card.nom }}, which {{ deed }}. It warns how easy it is to fall for the life that seems to come in the box. In the advertisement there is always time to use the thing, and nobody has to find it a shelf."
      close: "You are right to hesitate until you know how it would fit into an ordinary week. Borrow one if you can, or count the times between now and next weekend when you would really have used it."
    - helps: [steadiness]
      hinders: [means, haste]
      almost: "Buy it once you have checked the full cost and know that it fits your budget."
      not-yet: "Wait before you buy, either for a better price or for an easier month."
      "no": "Do not buy it for now, because the money may do more for you elsewhere."
      for: "For you is {{ card.nom }}, which {{ deed }}. It says you are in no real hurry, and a customer who can walk away gets the best prices."
      against: "The sticking point is {{ card.nom }}, which {{ deed }}. It stands for the cost. The figure on the label is often only the start, and whatever you spend here cannot go on the next thing you want."
      close: "You can afford to wait, so find out what it really costs before you buy. Add in any extras, look for the same thing cheaper, and decide what you would give up to pay for it."
details:
  alarm:
    signs: ["fall alarm, smoke|monoxide alarm, helmet, car seat"]
    warning: "Something that keeps a person safe should not hang on a card game."
    note: "If it is needed, it is worth having. Choose one that will really be used, and ask whether any help with the cost is on offer."
  keep-return:
    signs: ["keep or return, return or keep, send it|them back, should i return"]
    "yes": "The cards say keep, if the money can be spared."
    almost: "The cards lean to keeping, after one more try at home."
    not-yet: "Leave the tags on for a few days more."
    "no": "The cards lean towards the refund."
    note: "Things that are right seldom need this much thought once they are home."
    counsel: "Check the last day for returns, and ask yourself whether you would pay that price again this morning."
    avoid: [failed.haste, failed.doubt, failed.past, out.clarity, out.steadiness]
  warranty:
    signs: ["warranty, applecare"]
    note: "Check what the maker's guarantee and your own insurance cover already, since you may be paying twice."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [means, doubt]
          "yes": "The extra cover looks worth buying if a sudden repair bill would really hurt."
          for: "In favour is {{ card.nom }}, which {{ deed }}. It is the comfort of a known cost. For something you use every day and could not easily replace, being able to stop thinking about it has a value."
          against: "Against it was {{ card.nom }}, the suspicion that you are being sold something you will never use. But it {{ deed }}. Never using it is the good outcome, so the only real waste is paying twice for the same protection."
          close: "Take the warranty if it covers something that nothing else does. Check the maker's guarantee and any home insurance first, then read the excess and the exclusions before you pay."
      failed:
        - helps: [clarity, steadiness]
          hinders: [means, haste]
          almost: "Buy the extra cover only after checking what your guarantee and insurance already include."
          not-yet: "Do not decide on the warranty at the checkout, as cover can often be added later."
          "no": "The extended cover does not look worth its price, as it is being offered."
          for: "For you is {{ card.nom }}, which {{ deed }}. You want to look after your purchase, and you are wary enough to wonder why the seller is so keen."
          against: "Against it is {{ card.nom }}, which {{ deed }}: the arithmetic. These plans are priced to make a profit, and the thing that was wonderfully reliable five minutes ago is suddenly described as very fragile. The likeliest mishap may not even be included."
          close: "You may protect yourself just as well by keeping the money. Take the terms away to read, compare the total cost with a typical repair, and consider putting that sum aside instead."
  subscription:
    signs: ["tinder gold, premium, subscription, membership"]
    note: "Take the shortest term, and set a reminder for the day before it renews."
    counsel: "Decide what one paid month would have to bring you to be worth it, and find the cancel button before you pay."
    avoid: [failed.ideal, failed.past, out.clarity, out.steadiness, out.warmth]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [means, doubt]
          "yes": "The subscription looks worth paying for, as you are likely to get plenty of use from it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It points to something you would use in an ordinary week without having to remind yourself. Spread over that many occasions, the fee may come to very little."
          against: "Against you was {{ card.nom }}, the dread of another payment that goes on for ever. But it {{ deed }}, and this need not be the sort you discover on a statement two years later."
          close: "A subscription is good value for exactly as long as you use it. Take the shortest term on offer, and set a reminder for the day before it renews, so that next time is your decision too."
      failed:
        - helps: [clarity, steadiness]
          hinders: [means, ideal]
          almost: "Pay for the subscription only after checking how often you would really use what it offers."
          not-yet: "Leave the subscription for a month, and see whether you miss what it offers."
          "no": "The subscription does not look worth the fee for the use you would get from it."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have stopped to ask whether it is worth the money, which is the very moment that automatic renewal was invented to prevent."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a fee that looks too little to matter. It is charged just the same in the weeks when you are busy or bored, and you can end up using the thing mainly to justify paying."
          close: "Judge the subscription by what it costs over a whole year. Write down that figure, go without for a few weeks, and count the times you really wish you had it. They will always be delighted to sign you up later."
  halves:
    signs: ["halves, go in on, split the cost"]
    note: "Sharing a purchase means sharing its repairs, so agree now how either of you could get out."
    counsel: "Before anyone pays a half, write down where it would live, who gets it when, and who pays if it breaks."
    avoid: [failed.doubt, failed.past]
    whole:
      out:
        - helps: [support, openness]
          hinders: [means, silence]
          "yes": "Share the purchase{% if known %} with {{ person.obj }}{% endif %}, once you have agreed the boring details."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for good sense between people who get on. Most things sit idle most of the time, so you would have nearly all the use for a share of the price."
          against: "Against you was {{ card.nom }}, the worry that money will spoil the friendship. But it {{ deed }}. What does the damage is different assumptions, and those can be found in ten minutes."
          close: "Going shares works well between people who can talk about it frankly. Put in a message where it lives, who has it when, who pays if it breaks and how one of you buys the other out."
      failed:
        - helps: [warmth, clarity]
          hinders: [silence, means]
          almost: "Buy it jointly{% if known %} with {{ person.obj }}{% endif %} only after agreeing how either of you could get out."
          not-yet: "Wait before going shares{% if known %} with {{ person.obj }}{% endif %}, and try borrowing or hiring one together first."
          "no": "Do not go shares{% if known %} with {{ person.obj }}{% endif %} on nothing more than “we'll sort it out”."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You like each other enough to think of owning something together, and that is worth more than the thing is."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that only the price divides neatly. One of you will use it more, one will look after it more, and they will not be the same person."
          close: "You will protect the friendship best by being businesslike for an evening. Ask what happens when it needs a costly repair or somebody moves away. If that is too awkward to discuss, you have learnt something cheaply."
  season:
    signs: ["season ticket|pass"]
    note: "Divide the price by the times that you would honestly go."
    counsel: "Go through the dates with your own diary open, and count only those that you could really make."
    avoid: [failed.past, failed.doubt, out.clarity, out.steadiness, out.warmth]
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [means, doubt]
          "yes": "Get the pass, if the money is there. You look likely to use it enough."
          for: "For you is {{ card.nom }}, which {{ deed }}: the freedom of having already paid. With a pass you go on a whim, and never have to ask whether today is worth a ticket."
          against: "Against you was {{ card.nom }}, the shock of seeing a whole season's cost in one figure. But it {{ deed }}, and the price should look better with every use. Paying each time can come to more, and is just too polite to show you the total."
          close: "If going is already a habit, the pass should pay for itself. Divide its price by that of a single ticket, and check that you can find that many days in your calendar."
      failed:
        - helps: [clarity, openness]
          hinders: [ideal, means]
          almost: "Buy the pass once you have counted how often you would really use it."
          not-yet: "Hold off on the pass, and pay as you go for a month first."
          "no": "Do not buy the pass in the hope that owning it will make you go."
          for: "On your side is {{ card.nom }}, which {{ deed }}: simple arithmetic. A pass is one of the few purchases whose worth can be worked out exactly, on the back of an envelope."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns of buying for an imaginary self who is never tired, busy or away. Passes are priced by people who know precisely how often the rest of us turn up."
          close: "Do the sum with the times you actually went, and leave out the times you meant to. Keep your tickets for a few weeks, and if they add up to more than the pass would have, you have your answer."
  sentiment:
    signs: ["late dad|mum|mom|father|mother|husband|wife, reminds me"]
    note: "Some things are bought for what they bring back, and that is a perfectly good use for them."
  disagree:
    signs: ["wife|husband|partner says|thinks ... not|no|waste"]
    note: "A thing bought over someone's objection goes on costing at home, so settle that part first."
  used:
    signs: ["secondhand, second hand, a used, refurbished, marketplace"]
    note: "With anything second-hand, see it working before you pay, and allow something for putting it right."
    counsel: "Take along somebody who knows such things, and look up what three like it actually sold for."
    avoid: [failed.others, out.clarity]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, means]
          "yes": "Buy it second-hand, so long as it looks as good in person as it sounds."
          for: "For you is {{ card.nom }}, which {{ deed }}: an eye for a find. Somebody else has paid for the newness and put in the first scratch, and you get all the years that are left."
          against: "Against you was {{ card.nom }}, the nagging question of why anyone would part with it. But it {{ deed }}. The reason is usually no darker than a house move or a full spare room."
          close: "A used thing can be a real bargain, and ten minutes of looking will settle most of your doubts. Fix your top price beforehand, then check the back, the underneath and anything that moves."
      failed:
        - helps: [openness, clarity]
          hinders: [haste, means]
          almost: "It could be a good second-hand buy, once you have looked it over properly."
          not-yet: "Hold off buying until you know what state it is in and what others fetch second-hand."
          "no": "Do not buy this second-hand find just because it might be gone tomorrow."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You can see the worth in something that has had another owner, and that saves a person a lot of money over the years."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of the hurry that comes over people when there is only one. The price leaves out getting it home and putting it right, and there may be no taking it back."
          close: "If you can spot one bargain you can spot another, so there is no need to grab. Look up what three like it actually sold for, and add transport and repairs to this one before you compare."
  sale:
    signs:
      - "the|on sale, black friday, discount*, on offer"
      - "cyber monday, prime day, half price, clearance, marked down, percent off, boxing day, january sales, coupon, voucher code, special offer"
    note: "A reduction only saves you money on something that you would have bought anyway."
    counsel: "Look up what it cost three months ago, and judge the sale price against that."
    avoid: [failed.others]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, delay]
          "yes": "Buy it while you can get a good price, as long as you have the money spare."
          for: "{{ card.nom }}, which {{ deed }}, favours buying. It says you would want this even without a red sticker on it, and that is what makes a reduction a real saving."
          against: "Against you was {{ card.nom }}, the thought that it might be cheaper still if you waited. But it {{ deed }}, and you can stop watching the price. A year from now you will not remember the last few pounds."
          close: "A fair price for something you will use is good enough, even if it is not the lowest ever. Decide the most you will pay, check that sale items can be returned, and keep the receipt."
      failed:
        - helps: [clarity, steadiness]
          hinders: [haste, means]
          almost: "Buy it, once you have checked that the sale price really is a bargain."
          not-yet: "Wait a little before you buy, and do not let the sale set your deadline."
          "no": "Do not buy it just because there is a sale on."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have stopped to ask, which is exactly what a sale is designed to prevent."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the fear of missing out. Countdowns and “only one left” keep your eye on what you would save, although the other figure is the one that leaves your account."
          close: "You will judge the price better away from the shop's hurry. Look up what the thing cost two months ago and what others charge, then sleep on it. There has never yet been a last sale."
  worn-out:
    signs: ["limp on, cracked, dies, broken, very old"]
    note: "Ask what a repair would cost, and how much the old one really hinders you each day."
    counsel: "Back up the old one today, and get a price for mending it to set beside the price of a new one."
    avoid: [failed.ideal, failed.others, out.warmth]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, delay]
          "yes": "Replace it if the money is there, because the old one has done its time."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for having a thing that simply works. With something you use this often, you would feel the benefit nearly every day."
          against: "Against you was {{ card.nom }}, the feeling that you ought to squeeze a bit more out of the old one. But it {{ deed }}. You may have got so good at making allowances that you no longer count them."
          close: "Replacing something worn out is hardly an extravagance, provided you buy only what you need. Set a price you can spare, pick a plain model within it, and check that it can be returned."
      failed:
        - helps: [steadiness, clarity]
          hinders: [means, haste]
          almost: "Buy a replacement, but first check whether a repair or a cheaper fix would do."
          not-yet: "Make the old one last a little longer while you put something by for its replacement."
          "no": "Do not buy a new one in a fit of annoyance with the old."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. You have had your money's worth from the old one, and its faults have taught you exactly what you need."
          against: "The snag is {{ card.nom }}, which {{ deed }}. It warns against shopping on the day the thing has driven you mad. Any price looks fair then, and so does the model two steps up."
          close: "You know what is wrong with the old one, so find out the cheapest way to put that right. Price a fix and a basic replacement, then note for a week how often it really bothers you."
  running:
    names:
      the caravan: "caravan"
      the campervan: "campervan"
      the boat: "boat"
      the hot tub: "hot tub"
      the motorbike: "motorbike, motorcycle, motorcycle, harley"
      the car: "car"
      the motorhome: "motorhome, motor home"
      the RV: "rv"
      the van: "a|the|this|that van"
      the scooter: "scooter, vespa"
      the moped: "moped"
      the jet ski: "jet ski, jetski"
      the truck: "truck"
      the sauna: "sauna"
      the narrowboat: "narrowboat, canal boat"
      the yacht: "yacht"
      the quad bike: "quad bike, atv"
      the tractor: "tractor"
      the convertible: "convertible"
      the Tesla: "tesla"
      the Jeep: "jeep"
      the air conditioner: "air conditioner, aircon, air con"
      the golf cart: "golf cart"
      the snowmobile: "snowmobile"
      the patio heater: "patio heater"
    "yes": "The cards favour buying {{ it }}, if the money is there."
    almost: "The cards like {{ it }}, once you have checked all the costs."
    not-yet: "Leave {{ it }} for a few weeks, and look again."
    "no": "The cards advise against buying {{ it }} as things stand."
    note: "The price is only the beginning, so add a year of running and keeping it."
    counsel: "Hire or borrow one for a weekend before you settle on {{ it }}, and ask an owner what last year really cost."
    avoid: [failed.doubt]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [means, doubt]
          "yes": "Buy {{ it }}, provided that you can comfortably afford to run it as well."
          for: "In favour is {{ card.nom }}, which {{ deed }}. It stands for the use you would get. You can probably picture the very days, and that is a better sign than admiring the thing itself."
          against: "Against it was {{ card.nom }}, the bills that follow the price tag. It {{ deed }}, so they look manageable if you count them first. Upkeep only hurts when it comes as a surprise."
          close: "If you would use {{ it }} often, the running costs could be money well spent. Hire or borrow one first, and ask an owner what last year really cost. Show the figure to anyone who shares your budget."
      failed:
        - helps: [warmth, openness]
          hinders: [means, ideal]
          almost: "Buy {{ it }} only once you have added up a full year of running costs."
          not-yet: "Wait before buying {{ it }}, until you know how often you would really use it."
          "no": "Do not buy {{ it }} as things stand, because the price is only the first bill."
          for: "{{ card.nom }}, which {{ deed }}, is the pleasure you are after. There is nothing daft about wanting more of that in your life."
          against: "{{ card.nom }}, which {{ deed }}, warns of the upkeep. You picture {{ it }} on a perfect day, but it has to be paid for on all the other days too, even when it is sitting idle."
          close: "You may be able to have the fun without owning {{ it }}. Divide a year's costs by the days you would honestly use it, and compare that with the price of hiring one."
  wear:
    names:
      the boots: "boots, docs"
      the shoes: "shoes, trainers, sneakers"
      the coat: "coat"
      the jacket: "jacket"
      the dress: "dress"
      the bag: "bag, handbag"
      the trainers: "trainers"
      the sneakers: "sneakers"
      the heels: "heels"
      the sandals: "sandals"
      the loafers: "loafers"
      the jeans: "jeans"
      the suit: "suit"
      the hoodie: "hoodie"
      the jumper: "jumper"
      the sweater: "sweater"
      the cardigan: "cardigan"
      the skirt: "skirt"
      the blazer: "blazer"
      the hat: "hat"
      the scarf: "scarf"
      the handbag: "handbag"
      the purse: "purse"
      the backpack: "backpack, rucksack"
      the necklace: "necklace"
      the earrings: "earrings"
      the bracelet: "bracelet"
      the sunglasses: "sunglasses"
      the shirt: "shirt"
      the swimsuit: "swimsuit"
      the bikini: "bikini"
      the leggings: "leggings"
      the saree: "saree, sari"
      the lehenga: "lehenga"
      the Jordans: "jordans"
      the Crocs: "crocs"
      the Uggs: "uggs"
      the Doc Martens: "doc|dr martens"
      the wetsuit: "wetsuit"
      the jumpsuit: "jumpsuit"
      the wig: "wig"
      the outfit: "outfit"
      the kilt: "kilt"
      the slippers: "slippers"
    "yes": "The cards favour buying {{ it }}, if the money is there."
    almost: "The cards like {{ it }}, once you are sure of the price."
    not-yet: "Leave {{ it }} for a few days, and look again."
    "no": "The cards would leave {{ it }} in the shop for now."
    note: "Divide the price by the number of outings, and you have the real cost."
    counsel: "Think of three things you already own that would go with {{ it }}, and check the terms for returns before you pay."
    avoid: [failed.doubt, out.clarity]
    failed:
      ideal:
        with: clarity
        why: "It depends on whether you would wear {{ it }} in the life that you really lead."
        for: "You know what you reach for on an ordinary morning, and why."
        against: "It is easy to dress an imaginary self. That person has more evenings out than you do, and never walks anywhere in the rain."
        close: "So hold {{ it }} up against last week. If there were three days that would have suited, think again, and if not, keep your money."
      haste:
        with: steadiness
        why: "Clothes look their most necessary on the day that you first see them."
        for: "You stopped to ask, so you can certainly hold out a little longer."
        against: "The fear that your size will go makes you hurry. That is how a wardrobe fills with things that were nearly right."
        close: "So leave {{ it }} for a week. Notice whether you miss having {{ it }} when you get dressed, or forget altogether."
      means:
        with: openness
        why: "Liking {{ it }} is the easy part, and the price is the question."
        for: "You are resourceful, and the shop is not the only way to get a thing."
        against: "The money would be missed somewhere else. It is hard to enjoy wearing something while you are still making up for it."
        close: "So look for a cheaper road to {{ it }}. Try second-hand in your size, or put a little by each week until the sales."
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [doubt, means]
          "yes": "Buy {{ it }}, as long as the money is there without borrowing."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for knowing your own taste. When something stays in your head after you have left the shop, it usually gets worn."
          against: "Against you was {{ card.nom }}, the wince at the price. But it {{ deed }}. Divide that figure by a few years of outings, and it may beat the bargain that you never put on."
          close: "If you can afford {{ it }}, you are likely to enjoy the purchase for longer than you feel the cost. Check the fit properly at home, indoors, and keep the receipt until you are sure."
      failed:
        - helps: [clarity, steadiness]
          hinders: [ideal, haste]
          almost: "Buy {{ it }}, but first think of three things you own that would go with your purchase."
          not-yet: "Wait a fortnight before buying {{ it }}, and see whether you still care."
          "no": "The cards would leave {{ it }} in the shop for now."
          for: "{{ card.nom }}, which {{ deed }}, is your eye for a good thing. It will still be working when the sales come round."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the person you picture wearing {{ it }}, who has a slightly different life from yours and never has to run for a bus."
          close: "Spend your money on what you will wear in the week you really have. Take a photo of {{ it }}, set the price aside, and see in two weeks whether you would rather have the cash."
  thing:
    names:
      the phone: "phone, iphone, pixel"
      the laptop: "laptop, macbook"
      the console: "ps 5, playstation, xbox, console"
      the air fryer: "air fryer"
      the dishwasher: "dishwasher"
      the television: "tv, television, telly"
      the mattress: "mattress"
      the guitar: "guitar"
      the piano: "piano"
      the bike: "bike"
      the camera: "camera"
      the sofa: "sofa, couch"
      the sewing machine: "sewing machine"
      the watch: "watch"
      the mandoline: "mandoline"
      the weighted blanket: "weighted blanket"
      the electric blanket: "electric blanket"
      the vacuum sealer: "vacuum sealer"
      the bandsaw: "bandsaw, band saw"
      the table saw: "table saw"
      the lathe: "lathe"
      the drill: "drill"
      the chainsaw: "chainsaw"
      the dresser: "dresser"
      the spiralizer: "spiralizer, spiraliser"
      the 3D printer: "3d printer"
      the printer: "printer"
      the boiling water tap: "boiling water tap, quooker"
      the laser cutter: "laser cutter"
      the router table: "router table"
      the router: "router"
      the theremin: "theremin"
      the graphics card: "graphics card, gpu, rtx"
      the paddleboard: "paddleboard, paddle board"
      the kayak: "kayak"
      the surfboard: "surfboard"
      the skateboard: "skateboard"
      the snowboard: "snowboard"
      the skis: "skis"
      the skates: "skates"
      the milk frother: "frother"
      the bidet: "bidet"
      the toaster oven: "toaster oven"
      the walking pad: "walking pad"
      the treadmill: "treadmill"
      the rowing machine: "rowing machine, rower"
      the Peloton: "peloton"
      the chest of drawers: "chest of drawers"
      the polytunnel: "polytunnel"
      the greenhouse: "greenhouse"
      the shed: "shed"
      the painting: "a|the|that|this painting"
      the chair: "chair"
      the standing desk: "standing desk"
      the desk: "desk"
      the window vac: "window vac"
      the GPS collar: "gps collar"
      the ring light: "ring light"
      the harmonium: "harmonium"
      the ukulele: "ukulele"
      the violin: "violin"
      the cello: "cello"
      the banjo: "banjo"
      the saxophone: "saxophone"
      the drum kit: "drum kit|set, drums"
      the keyboard: "keyboard"
      the synth: "synth, synthesizer, synthesiser"
      the record player: "record player, turntable"
      the headphones: "headphones"
      the earbuds: "earbuds, airpods"
      the speaker: "speaker~"
      the soundbar: "soundbar"
      the projector: "projector"
      the monitor: "monitor"
      the iPad: "ipad"
      the tablet: "a|the tablet"
      the Kindle: "kindle"
      the e-reader: "e reader, ereader"
      the PC: "pc"
      the computer: "computer"
      the Steam Deck: "steam deck"
      the VR headset: "vr, meta quest"
      the drone: "drone"
      the lens: "lens"
      the telescope: "telescope"
      the binoculars: "binoculars"
      the coffee machine: "coffee|espresso machine|maker, nespresso"
      the stand mixer: "stand mixer, kitchenaid"
      the blender: "blender, vitamix, nutribullet"
      the food processor: "food processor"
      the slow cooker: "slow cooker, crockpot, crock pot"
      the pressure cooker: "pressure cooker, instant pot"
      the rice cooker: "rice cooker"
      the bread maker: "bread maker|machine, breadmaker"
      the ice cream maker: "ice cream maker"
      the juicer: "juicer"
      the pizza oven: "pizza oven"
      the barbecue: "barbecue, bbq"
      the grill: "grill"
      the microwave: "microwave"
      the fridge: "fridge"
      the freezer: "freezer"
      the washing machine: "washing machine"
      the tumble dryer: "tumble dryer|drier"
      the hair dryer: "hair dryer, hairdryer"
      the Airwrap: "airwrap"
      the robot vacuum: "robot vacuum|hoover, roomba"
      the vacuum cleaner: "vacuum cleaner, hoover, cordless|new vacuum"
      the dehumidifier: "dehumidifier"
      the air purifier: "air purifier"
      the pressure washer: "pressure|power|jet washer"
      the lawnmower: "lawnmower, mower"
      the tent: "tent"
      the trampoline: "trampoline"
      the hammock: "hammock"
      the rug: "rug"
      the lamp: "lamp"
      the wardrobe: "wardrobe"
      the bookcase: "bookcase, bookshelf"
      the Lego set: "lego"
      the board game: "board game"
      the Cricut: "cricut"
      the pottery wheel: "pottery wheel"
      the kiln: "kiln"
      the loom: "loom"
      the metal detector: "metal detector"
      the golf clubs: "golf clubs"
      the dash cam: "dash cam, dashcam"
      the suitcase: "suitcase"
      the pram: "pram, stroller, pushchair"
      the typewriter: "typewriter"
      the electric toothbrush: "electric toothbrush"
      the Fitbit: "fitbit"
      the Dutch oven: "dutch oven, le creuset"
    "yes": "The cards favour getting {{ it }}, if the money is there."
    almost: "The cards like {{ it }}, once you have checked the price and the details."
    not-yet: "Leave {{ it }} for a few days, and look again."
    "no": "The cards advise against getting {{ it }} as things stand."
    counsel: "Write down what {{ it }} would let you do that you cannot do now, and set that beside the full price."
    failed:
      past:
        with: clarity
        why: "It turns on how much {{ it }} would add to what you already have."
        for: "You can tell a real daily annoyance from simply being tired of the old way."
        against: "Upgrading easily becomes a habit. The new one is a delight for a fortnight, and then it is just the thing that you use."
        close: "So gather some evidence first. For one week, note each time that you really feel the lack of {{ it }}, and let the list decide."
      means:
        with: steadiness
        why: "The price of {{ it }} is more than the figure on the label."
        for: "You can save towards something, and would enjoy it more for having done so."
        against: "The cost spreads. There are extras, cover or things to use with it, and monthly payments make the total easy to miss."
        close: "So add it all up, and try paying yourself first. Put one instalment aside for {{ it }} this month, and see whether you miss the money."
      haste:
        with: openness
        why: "You lose very little by waiting for {{ it }}."
        for: "You are willing to look at other ways, such as last year's model or a refurbished one."
        against: "The itch to have it now is what costs the most. Such things get cheaper by the month, and there is always another offer."
        close: "So choose the price at which {{ it }} would be an easy yes. Set an alert for that, and borrow or try a friend's meanwhile."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt]
          "yes": "Get {{ it }}, as long as you can pay without going short."
          for: "For buying there is {{ card.nom }}, which {{ deed }}. It stands for everyday use. Money spent on something you use most days is usually the money you regret least."
          against: "Against it was {{ card.nom }}, the worry that a better model or a lower price will appear the moment you have paid. It {{ deed }}, and rightly, since there is always a better one coming."
          close: "Months of enjoying {{ it }} will matter more to you than having got the perfect deal. Fix your limit before you look again, choose the plainest version that does what you need, and check the terms for returns."
      failed:
        - helps: [clarity]
          hinders: [ideal, haste]
          almost: "Get {{ it }} once you can say exactly what you would gain."
          not-yet: "Give it a month before you buy {{ it }}, and see if you are still as keen."
          "no": "Do not buy {{ it }} for now, as your days may not change as much as you hope."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It says you know your own habits. No reviewer has any idea how you really spend your days."
          against: "Against buying is {{ card.nom }}, which {{ deed }}. It stands for the thrill of something new, which lasts roughly a fortnight. After that a purchase is simply a thing you own, and only worth the money if it solved a problem."
          close: "Your own habits will tell you whether you would still want {{ it }} once the novelty wore off. For a week, make a note each time you really feel the lack. A full page is a reason to buy, and an empty one is money saved."
        - helps: [steadiness]
          hinders: [means]
          almost: "Buy {{ it }} after you have compared prices and have the money put by."
          not-yet: "Wait a while before buying {{ it }}, as you may well find a better price."
          "no": "Do not buy {{ it }} at a price that would leave you stretched."
          for: "For you is {{ card.nom }}, which {{ deed }}. It says you can afford to wait. Things like this come round in every sale, and turn up second-hand in very good order."
          against: "Against buying is {{ card.nom }}, which {{ deed }}. It stands for the full price. Easy monthly payments have a way of making a large sum look like a small one, and it is the large one that you pay."
          close: "A little patience is the easiest way to bring that price down. Write out the whole cost of {{ it }}, set a figure you would be comfortable with, and put something aside towards it while you watch for an offer."
  new-hobby:
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [doubt, ideal]
          "yes": "Buy it if you can spare the money, because this hobby looks like one that you will keep up."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for real curiosity. This is one of the few purchases that give you something to do, and you cannot get any good at it without one to hand."
          against: "Against you was {{ card.nom }}, the vision of it gathering dust and looking at you. That usually comes of expecting to be good straight away. But it {{ deed }}, and being a beginner looks like half the fun."
          close: "You only have to enjoy the hobby for the kit to earn its place. Look for a decent second-hand one, and settle on a day and a first project before it arrives."
      failed:
        - helps: [openness, clarity]
          hinders: [ideal, means]
          almost: "Buy your own once you have borrowed one and found that you keep picking it up."
          not-yet: "Wait a month before buying, and see whether the hobby still calls to you."
          "no": "Do not buy it on the strength of a hobby that you have only imagined so far."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want to learn something new, and that is a good urge, worth more than any equipment."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the picture of yourself already good at this. The shop sells the kit but not the spare hours, which is why so many are advertised as “used twice”."
          close: "You can try the hobby without owning anything yet. Borrow or hire one, or book a lesson, and count how often you go back to it once the novelty has worn off."
  small-gadget:
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [doubt, ideal]
          "yes": "Get the gadget, if it does a job that annoys you at least once a week."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the modest joy of the right tool. A fiddly chore made easy can give more pleasure, for the money, than almost anything else in the house."
          against: "Against you was {{ card.nom }}, the suspicion that it is a gimmick. But it {{ deed }}. If you turn out to be wrong, it is one of the cheaper mistakes available."
          close: "A gadget that gets used is worth its bit of cupboard. Choose the one that is easiest to clean, and keep it in sight for the first fortnight so that it gets a fair trial."
      failed:
        - helps: [clarity, steadiness]
          hinders: [ideal, means]
          almost: "Get the gadget, but only once you have found a place for it to live."
          not-yet: "Hold off on the gadget until you have caught yourself needing it three times."
          "no": "Skip the gadget for now, since it looks bound for the back of a drawer."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. You have stopped to ask whether you need the thing, and you have been getting by so far."
          against: "Against the gadget is {{ card.nom }}, which {{ deed }}. It stands for the demonstration, in which nobody ever has to get it out, wash it or put it away. Two minutes saved can easily cost three at the sink."
          close: "The price hardly matters, so make the gadget earn its space. Open your fullest drawer and choose what you would throw out to make room. If nothing can go, you can do without it."
  getting-about:
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [means, doubt]
          "yes": "Get yourself the two wheels, if you can spare the money, because you look like really riding them."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for leaving when you are ready. A journey that you have to make anyway could become the best twenty minutes of the day, with no waiting and no parking."
          against: "Against you was {{ card.nom }}, the price. It looks large in one lump, and much smaller divided by every trip. But it {{ deed }}, and regular use should justify it."
          close: "Something that you ride most days earns its keep. Take a test ride along your real route, check that it is legal there, and leave room in the budget for a helmet, lights and a serious lock."
      failed:
        - helps: [openness, clarity]
          hinders: [ideal, means]
          almost: "Buy your two wheels once you have tried the route and know where you would keep them."
          not-yet: "Wait to buy until you have ridden the journey on something borrowed or hired."
          "no": "Do not buy it for the daily journey on the strength of a sunny day."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You would like a better way of getting about, and you have spotted one that might even be fun."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for what the daydream leaves out: rain, that one junction and getting the thing through your front door. Any of those can turn it into an expensive coat stand."
          close: "The idea is good, but the route has to agree with it. Hire or borrow one for a week of real journeys, in whatever weather comes, and count the mornings when you choose it."
  repair:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, means]
          "yes": "It looks worth repairing, so get a price for the job."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know this one and it suited you, and a single fault does not mean that the rest is finished. A replacement would have to be chosen, paid for and got used to."
          against: "Against you was {{ card.nom }}, the suspicion that you would be throwing good money after bad. People say “it's cheaper to buy new” without ever having asked. But it {{ deed }}, and the bill may surprise you pleasantly."
          close: "Something that has served you well deserves a quote before the tip. Check for a warranty, ask for a fixed price, and if it is under half the cost of a new one, have it mended."
      failed:
        - helps: [clarity, steadiness]
          hinders: [means, past]
          almost: "Repair it only if a firm quote comes in well under the price of a replacement."
          not-yet: "Hold off paying for a repair until you know exactly what is wrong."
          "no": "A repair looks like poor value, unless the thing means more to you than its price."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You dislike waste, and you are doing the sum before spending, which is the right order."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the age of all the other parts. You can pay handsomely for one new piece and still own an old thing, and after the first repair it is hard to refuse the second."
          close: "Being thrifty does not always mean mending. Ask the repairer what is likely to go next and whether they would fix their own, then compare the quote with a good second-hand one."
  for-someone:
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt, past]
          "yes": "It looks a good thing to buy, and should get used once it has stopped being new."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for knowing the one it is for. You have watched their daily habits and seen where life could be a bit nicer, which is how the best purchases start."
          against: "Against you was {{ card.nom }}, the fear that it will be looked at once and ignored. There may well be a suspicious first week. But the card {{ deed }}, and curiosity should win."
          close: "It will be taken up soonest if it fits what they already do. Put it where they like to be anyway, let them come to it in their own time, and keep the receipt for a month."
      failed:
        - helps: [warmth, openness]
          hinders: [ideal, past]
          almost: "Buy it, but only from somewhere that will take it back if it is ignored."
          not-yet: "Wait to buy it until you have some sign that it would really be used."
          "no": "Do not buy it just because you love the idea of their using it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want to make life better for somebody at home or close to it, and are ready to spend on that."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the preferences of the one it is for, who has not read the reviews. Those we love are creatures of habit, and have been known to prefer the old arrangement, or the box."
          close: "Your kindness will go further if you test it first. Borrow one or try a cheap version, and watch what happens when you are not standing there being encouraging."
  buy-or-wait:
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [delay, doubt]
          "yes": "Buy it now, if the money is there and you would be using it straight away."
          for: "For buying now is {{ card.nom }}, which {{ deed }}. It stands for the weeks of having the thing. People count what they might save by waiting and forget to count what they go without."
          against: "Against it was {{ card.nom }}, the dread of seeing it cheaper or newer a month later. That will happen whenever you buy, since there is always another sale and another model. The card {{ deed }}, and it should not spoil your pleasure."
          close: "The use you get from it looks worth more than the saving you might make. Check that today's price is a normal one, ask whether they refund the difference if it drops, and then stop looking."
      failed:
        - helps: [steadiness, clarity]
          hinders: [haste, means]
          almost: "Buy it now only if a look at the price history shows that this is a fair moment."
          not-yet: "Wait a little before buying, since you look likely to get a better deal."
          "no": "Do not buy it today just to be done with wanting it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know what you want and you are managing without it, which is the strongest position that a shopper can be in."
          against: "Against you is {{ card.nom }}, which {{ deed }}: impatience, which shops are happy to help with. There are somehow always just two left. Paying extra to have it sooner feels fine until the week that it is reduced."
          close: "Since you can wait, make the waiting definite. Set a price alert and a last date, and buy when either arrives, so that you are not deciding all over again each evening."
  still-works:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, means]
          "yes": "Get the upgrade if you can pay for it comfortably, even though the old one still works."
          for: "{{ card.nom }}, which {{ deed }}, favours the new one. With something you use most days, a modest improvement is one you enjoy hundreds of times. You can also shop calmly, which nobody does after a breakdown."
          against: "Against you was {{ card.nom }}, the guilt of replacing a thing that has done nothing wrong. It {{ deed }}, and no wonder, since a working model is easy to find a home for."
          close: "The old one need not go to waste for you to enjoy an upgrade. Get a trade-in quote or think who would be glad of it, then check that the price fits your spare money."
      failed:
        - helps: [steadiness, clarity]
          hinders: [ideal, haste]
          almost: "Upgrade only once you can name something you need that the old one will not do."
          not-yet: "Hold off upgrading, as the one you have still has some good months in it."
          "no": "Keep the one you have, since an upgrade would change less than the price suggests."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Yours works and you know all its ways, so nobody can hurry you into a shop."
          against: "{{ card.nom }}, which {{ deed }}, warns of the shine on a new model. Your own started looking tired on the day you saw the advert. About a fortnight after upgrading, you would be doing exactly the same things on the new one."
          close: "Waiting costs you very little, and the new one is only likely to get cheaper. For a month, note each time yours really lets you down, and see if the list is worth the money."
  energy-upgrade:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [means, doubt]
          "yes": "The energy upgrade looks worth doing, if an independent survey agrees and you plan to stay put."
          for: "For you is {{ card.nom }}, which {{ deed }}. It favours taking the long view. Work like this goes on trimming the bills year after year, without your having to remember anything or put on a jumper."
          against: "Against you was {{ card.nom }}, the price, which comes all at once while the savings trickle in. It {{ deed }}, so that may be less of a barrier than it looks."
          close: "The upgrade makes sense if it pays for itself while you are still living there. Get three quotes, check for grants, and divide the cost by a cautious guess at what it would save each year."
      failed:
        - helps: [clarity, steadiness]
          hinders: [ideal, means]
          almost: "Order the energy upgrade only after someone who is not selling it has checked the figures."
          not-yet: "Hold off on the big energy upgrade until you have tried the cheap fixes."
          "no": "Do not buy this upgrade on the promise of lower bills alone."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. Wanting lower bills is sound, and you have a drawer full of old ones to test any claim against."
          against: "{{ card.nom }}, which {{ deed }}, warns about the savings in the brochure. They are worked out for an ideal house, which nobody lives in. In yours the same work could take twice as long to pay for itself."
          close: "Find out where your home really wastes energy before you spend thousands on it. Book an independent assessment, and ask for the jobs in order of payback. The winner is often something as dull as draughts."
  pay-for-itself:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [means, doubt]
          "yes": "Buy it if you can spare the price, because with regular use it should pay for itself."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have a proper job in mind for this purchase, and a little saved or earned each time adds up surprisingly fast when it happens every week."
          against: "Against you was {{ card.nom }}, the price, which goes out in a lump and comes back in coins. But it {{ deed }}, so the cost should trouble you less with each month of use."
          close: "Getting your money back is mostly a matter of keeping up the habit. Divide the price by what each use would save or earn, after running costs. If you can picture using it that many times, go and clear a space for it."
      failed:
        - helps: [clarity, openness]
          hinders: [ideal, means]
          almost: "It could pay for itself, but add up the running costs before you buy."
          not-yet: "Wait to buy until you know that you would use it enough to get your money back."
          "no": "Don't buy it just to save or make money, because it may never cover its price."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. You are thinking about what a thing will give back, and you are ready to put in some effort yourself."
          against: "{{ card.nom }}, which {{ deed }}, warns of hopeful arithmetic. The sums are always done for the first keen fortnight, with nothing allowed for supplies, power or your own time. The second-hand listings are full of things that were going to pay for themselves."
          close: "Your sums are worth doing again for a lazy month. Halve the use you expect, add the extras, and see how long the price takes to come back. If you can borrow one to try, better still."
out:
  clarity:
    with: doubt
    why: "You know what you want it for, which is the best sign."
    for: "Your judgement is practical. You can say where it would be kept and when it would be used, without having to invent anything."
    against: "There is little left to second-guess, and more comparing would probably bring you back to the same place."
    close: "Since you are sure of the thing, all that remains is where to buy it. Compare the price in two other places, and prefer the one that takes returns without a fuss."
  steadiness:
    with: haste
    why: "This looks like a wish that will last, which sets it apart from a whim."
    for: "You are constant in your likings, and tend to use a thing for years, so you get your money's worth."
    against: "There is no sign of a mere itch to spend. You could wait a week, and would want it just as much."
    close: "So take your time, and choose one that will last. Look at how it is made and guaranteed, and keep any receipt."
  warmth:
    with: ideal
    why: "This would give you real pleasure, and pleasure is a proper reason to buy something."
    for: "You grow fond of your things and take care of them, so it would be going to a good home."
    against: "The notion that every purchase must be strictly necessary, and the best possible bargain, is relaxing its hold."
    close: "If you would love it, the only question is whether you can afford it. Check that the month's bills are covered, and keep the receipt until you are sure."
failed:
  haste:
    with: steadiness
    why: "It is hard to judge a thing while the wish for it is fresh."
    for: "You had the patience to stop and ask, and the things that you have waited for tend to be the ones that you keep."
    against: "Shops like to hurry you, and make today feel like the last chance. Buy in that mood, and the excitement may be over before the packaging is in the bin."
    close: "So be patient until the excitement has worn off. Note the price, stay away for three days, and see whether you still think of it."
  means:
    with: clarity
    why: "The money would have to come out of something else."
    for: "You know your own figures, or could in five minutes, and you do not fool yourself once you have seen them."
    against: "A price looks harmless on its own, particularly when it is split into instalments. It is felt later, when an ordinary bill arrives and finds the money gone."
    close: "Take those five minutes, and see what you can really spare. Subtract the bills due before your next money comes, and name what you would go without."
  ideal:
    with: clarity
    why: "It is easy to expect a purchase to change more than it will."
    for: "You are honest about your habits, and know what you really reach for in an ordinary week."
    against: "It is easy to picture a better life with it, full of occasions to use it. In real life it may sit in a cupboard and make you feel guilty."
    close: "So ask honestly how it would fit your real week. Go through the last seven days, and count the times that you would have used it."
  doubt:
    with: support
    why: "Reading and comparing can take a decision only so far."
    for: "You can get better help than the reviews, from someone who owns such a thing and has no reason to sell you one."
    against: "Doubt grows with every review, since for each glowing one there is a furious one. You know more each evening and feel less sure."
    close: "Swap the next hour of reading for five minutes with that owner. Ask whether they would buy it again, and whether you may try theirs."
  others:
    with: clarity
    why: "Somebody else's enthusiasm may have put this on your list."
    for: "You know your own taste, and can tell what pleases you from what you have merely seen a great deal of."
    against: "Other people, from advertisers to happy owners, make it seem the obvious thing to have. But you are the one who would pay for it and live with it."
    close: "So go by your own taste. Ask whether you would want it if nobody ever saw it, and write down what you would want it for."
  past:
    with: openness
    why: "There may be a way of managing nearly as well without it."
    for: "You are resourceful, and enjoy finding that something can be mended, altered or used in a new way."
    against: "Buying is the habitual answer, and it is easy to reach for before you have tried any other."
    close: "So be resourceful before you spend. Make do or borrow for a week, and note exactly where that falls short."
