"yes": "The cards expect {{ thing.nom if thing else 'it' }} to turn up."
almost: "You should find {{ thing.nom if thing else 'it' }}, after a proper search."
not-yet: "It may be a while before you see {{ thing.nom if thing else 'it' }} again."
"no": "The cards cannot promise that you will get {{ thing.nom if thing else 'it' }} back."
advice: "Go back to where you last had it, and look under things as well as in them."
whole:
  out:
    - helps: [clarity, steadiness]
      "yes": "The cards expect it to turn up, and not far from where you last had it."
      lead: "It looks to be close to where you last used it."
      short: "{{ card.nom }}, which {{ deed }}, favours a good memory over a frantic search. Go back in your mind to the last time it was in your hand, and to what you did next. Look there, or ask whoever was there."
  failed:
    - hinders: [haste, strain, doubt]
      almost: "It should turn up, though not in the first place you look."
      not-yet: "It does not look ready to be found just yet."
      "no": "The cards cannot promise that you will get it back, but it is worth one proper search."
      lead: "It may well be somewhere that you have already looked."
      short: "{{ card.nom }}, which {{ deed }}, warns that a worried search skims. Try the likeliest place again, slowly and with a torch, and ask anyone who might have moved it or had it handed in."
    - hinders: [others, silence, delay]
      almost: "You should get it back, though it may take some asking."
      not-yet: "It may be a while finding its way back to you."
      "no": "The cards would not count on it turning up by itself."
      lead: "Somebody may have moved it, meaning to be helpful."
      short: "{{ card.nom }}, which {{ deed }}, points to another pair of hands, the sort that put things somewhere safe and tell nobody. Ask around where you last had it, and ask again in a few days."
details:
  luggage:
    signs: ["airline lost, lost luggage|baggage, airline|airport & suitcase|luggage|baggage|bag"]
    note: "Most bags that miss a flight are only late, and follow on within a few days."
    advice: "Get a reference number from the airline, describe something distinctive inside, and keep receipts for whatever you have to buy."
    whole:
      out:
        - helps: [support, steadiness]
          "yes": "The airline should find your bag and send it on to you."
          lead: "Your bag is probably at an airport on your route, waiting for a later flight."
          short: "{{ card.nom }}, which {{ deed }}, stands for a handler somewhere scanning the right tag. Most lost luggage is only late. Make sure the airline has your report and delivery address, and keep receipts for anything you have to buy."
      failed:
        - hinders: [delay, silence, others]
          almost: "Your bag should reach you in the end, after some chasing of the airline."
          not-yet: "Your bag may be travelling without you for some days yet."
          "no": "The airline may not trace your bag, so start a claim while they look."
          lead: "Your bag may be in an airport storeroom, parted from its tag."
          short: "The hold-up is {{ card.nom }}, which {{ deed }}: one bag among hundreds that look just like it. Send the airline a photo and a list of the most distinctive things inside, and ask about the deadline for claims."
  lent:
    signs: ["borrowed my, i lent, lent it|my|her|him, gave it back"]
    note: "Borrowed things slip into the wrong wardrobe or cupboard so easily that two people can both be sure they have not got them."
    advice: "Look once more among your own things, then send the borrower a picture and offer to search together."
    whole:
      out:
        - helps: [warmth, clarity]
          "yes": "You should get back what you lent{% if known %} to {{ person.obj }}{% endif %}, with one friendly reminder at most."
          lead: "What you lent is probably still with the borrower, tidied away among their own things."
          short: "{{ card.nom }}, which {{ deed }}, suggests plain forgetfulness. Borrowed things sit in a cupboard until they look as if they live there. Send a cheerful message with a picture, to your likeliest borrowers if you are unsure who has it."
      failed:
        - hinders: [silence, delay, others]
          almost: "You should get back what you lent{% if known %} to {{ person.obj }}{% endif %}, but you may have to fetch it yourself."
          not-yet: "What you lent{% if known %} to {{ person.obj }}{% endif %} looks like staying away until you bring the subject up."
          "no": "What you lent{% if known %} to {{ person.obj }}{% endif %} is unlikely to come home of its own accord."
          lead: "What you lent may be in a borrower's bag, car or hallway, forever about to be returned."
          short: "The hold-up is {{ card.nom }}, which {{ deed }}: you feel awkward asking, and the borrower may have clean forgotten. Ask whoever is likeliest to have a proper look, and name a day when you could collect."
  clothes:
    names:
      hoodie: "my hoodie"
      jacket: "my jacket"
      coat: "find|lost|left my coat"
      scarf: "my scarf"
      jumper: "my jumper|sweater"
      hat: "my hat"
      sweater: "sweater"
      cardigan: "cardigan"
      sweatshirt: "sweatshirt"
      fleece: "fleece"
      blazer: "blazer"
      dress: "dress"
      shirt: "shirt"
      skirt: "skirt"
      jeans: "jeans"
      trousers: "trousers"
      leggings: "leggings"
      gloves: "glove~"
      mittens: "mitten~"
      beanie: "beanie"
      cap: "my baseball? cap"
      shawl: "shawl"
      raincoat: "raincoat"
      boots: "my boots"
      trainers: "trainers"
      sneakers: "sneakers"
      shoes: "shoe~"
      jersey: "jersey"
      swimsuit: "swimsuit"
      bikini: "bikini"
      belt: "belt"
    unless: ["my _ ... school|bus|train|tram|taxi|pub|bar|club|gym|stolen|number, my _ pocket~, in my hoodie|jacket|coat"]
    note: "Clothes get left wherever you last felt too warm, or go home with somebody who felt cold."
    advice: "Find the last photograph of you in the {{ it }}, and ask whoever you were with that day."
    "yes": "The cards expect your {{ it }} to turn up."
    almost: "You should get your {{ it }} back, with a little asking around."
    not-yet: "It may be a while before you see your {{ it }} again."
    "no": "The cards cannot promise that your {{ it }} will turn up, but it is worth asking."
    whole:
      out:
        - helps: [clarity, support]
          "yes": "Your {{ it }} should turn up, not far from your last outing together."
          lead: "Look for your {{ it }} wherever you last stopped, sat down or got changed."
          short: "{{ card.nom }}, which {{ deed }}, suggests a helpful somebody and a hook, a railing or the back of a chair. Work out when you last wore your {{ it }}, using your photos if need be, and ask there first."
      failed:
        - hinders: [others, haste, delay]
          almost: "You should see your {{ it }} again, though it may take some asking around."
          not-yet: "Your {{ it }} may not turn up until you are hunting for something else."
          "no": "You may not get your {{ it }} back, but one more round of asking is worth it."
          lead: "Your {{ it }} may have been scooped up with other things, at home or by somebody else."
          short: "The muddle comes from {{ card.nom }}, which {{ deed }}: one heap of clothes looks much like another. Check the car and the washing, then send a description of your {{ it }} to anyone you were with, and to lost property."
  stolen:
    signs: ["stole*, nicked, theft, thief, pickpocket*, robbed, mugged"]
    note: "Having something taken feels quite different from losing it, and the fault is not yours."
    advice: "Report it with a photograph and any serial number, and leave any sighting to the police."
    whole:
      out:
        - helps: [support, clarity]
          "yes": "There is a fair hope that you will get back what was taken."
          lead: "What was taken may have been left not far from where you last had it."
          short: "{{ card.nom }}, which {{ deed }}, points to somebody noticing what is out of place. It cannot say who took anything. Ask nearby and, if it was theft, give the police a photo and any serial number, leaving the recovery to them."
      failed:
        - hinders: [others, silence, delay]
          almost: "You may get back what was taken, though probably after a wait and some paperwork."
          not-yet: "News of what was taken looks slow in coming, but things do surface months later."
          "no": "What was taken may not come back, which is rotten luck and no fault of yours."
          lead: "What was taken may have moved on, and could surface in lost property or a second-hand listing."
          short: "The difficulty is {{ card.nom }}, which {{ deed }}: a trail gone quiet, with no name at the end of it. If it was theft, report it and check your insurance. Pass any sighting to the police instead of going yourself."
  passport:
    signs: ["passport~, visa, residence permit"]
    note: "A passport is more often put somewhere too safe than really lost."
    advice: "Try the last bag and coat that you travelled with, ask wherever you last showed it, and report it if it stays missing."
    whole:
      out:
        - helps: [steadiness, clarity]
          "yes": "The cards expect the passport hunt to end well."
          lead: "Try the bag or jacket that you last travelled with."
          short: "{{ card.nom }}, which {{ deed }}, is a careful card, and a passport is more often put somewhere too safe than lost. Think when it was last asked for, and look wherever the other papers from that day went."
      failed:
        - hinders: [haste, strain, doubt]
          almost: "The passport should turn up, though you may have the house out first."
          not-yet: "The passport may take more than one search to find."
          "no": "The cards would look up how to replace a passport, just in case."
          lead: "The passport is probably in a safe place that seemed obvious at the time."
          short: "{{ card.nom }}, which {{ deed }}, warns that panic looks everywhere and sees nothing. Try the suitcase pockets, the folder of documents and the lid of the scanner. If a trip is near, ask today about an urgent replacement."
  keepsake:
    signs:
      - "late husband|wife|mother|father|mum|dad, nan|nans|gran|grans|grandma*|granny*|grandmother*|grandad*|nana & ring|earring~|necklace|locket|watch|bracelet|brooch|chain, mums|moms|dads ring|locket|necklace|watch|bracelet, medals, heirloom, sentimental, locket"
      - "heirloom, sentimental, comfort rabbit|blanket|toy|bear, childhood teddy|bear|toy|blanket, teddy, blankie, cuddly toy, wedding video|album|photos, old photos, grandpas, dads old, mums old"
    note: "It hurts because of whose it was, and mislaying a thing takes nothing from what that person is to you."
    advice: "Go slowly over each place with someone calm beside you, and leave a description anywhere that you have been with it."
    whole:
      out:
        - helps: [warmth, steadiness]
          "yes": "The cards expect something so well loved to turn up."
          lead: "It looks to be somewhere that you put it to keep it safe."
          short: "{{ card.nom }}, which {{ deed }}, speaks of care, and precious things are more often put away too well than dropped. Try the boxes, dishes and inside pockets that you would choose today, and let someone search with you."
      failed:
        - hinders: [strain, past, delay]
          almost: "It should come to light, though perhaps not on the first search."
          not-yet: "It may take time to come to light, as small treasures often do."
          "no": "The cards cannot promise that it will be found, and they know that it cannot be replaced."
          lead: "It is most likely close to where it was last worn or handled."
          short: "{{ card.nom }}, which {{ deed }}, shows how hard it is to look properly when you are upset. Ask a calmer pair of eyes to go over the same ground. Mislaying it takes nothing from the person it came from."
  transport:
    names:
      bus: "bus, coach, on the number"
      train: "train, tube, subway, metro"
      tram: "tram"
      taxi: "taxi, cab, uber, lyft, in a|the cab"
      plane: "plane, flight, on the|my|a flight"
      coach: "on the|a coach"
      ferry: "on the|a ferry"
      Tube: "on the tube|underground"
      subway: "on the subway"
      metro: "on the metro"
      Uber: "in an|the|my uber"
      Lyft: "in a|the lyft"
    note: "Things left on a journey often take a few days to reach lost property, so a first “no” is not final."
    advice: "Give the {{ it }} company the time, the route and a description, and ask again later in the week."
    whole:
      out:
        - helps: [support, warmth]
          "yes": "The cards expect it to be handed in, and to find its way back to you."
          lead: "The {{ it }} looks the likeliest place, and somebody has probably handed it in."
          short: "{{ card.nom }}, which {{ deed }}, suggests an honest stranger, and there is one on most journeys. Tell the company when you travelled and where you sat, with one detail that only the owner would know."
      failed:
        - hinders: [delay, others, silence]
          almost: "You should get it back, though lost property will take its time."
          not-yet: "It may be riding around for a few days before anyone can tell you."
          "no": "The cards cannot promise that it will be handed in, but do report it."
          lead: "It may well have gone on with the {{ it }} after you got off."
          short: "{{ card.nom }}, which {{ deed }}, warns of a slow journey home, by way of a depot and a form. Report it to the company today, and ask again in a week, since their first no is seldom final."
  night-out:
    signs:
      - "pub, bar, club, restaurant, cafe, night out, party, hotel, hostel, gym, cinema, festival, shop, supermarket"
      - "at|in the library|museum|salon|hairdressers|theatre|theater|pool|store|mall|airbnb|church|gig|concert|venue, at the services, service station, changing|fitting|locker room, starbucks, mcdonalds, tesco, walmart, leisure centre"
    note: "Staff find things when they clear up, and most places keep a box of them behind the counter."
    advice: "Ring each place that you were in, starting with the last, and freeze any bank cards that are missing too."
    whole:
      out:
        - helps: [support, warmth]
          "yes": "The cards expect that somebody has put it by for you."
          lead: "It is probably still there, in a box behind the counter."
          short: "{{ card.nom }}, which {{ deed }}, suggests a helpful stranger, most likely whoever cleared up. Ring at a quiet hour, say where you were sitting or standing, and describe it well."
      failed:
        - hinders: [delay, others, doubt]
          almost: "You should get it back, though you may have to ask twice."
          not-yet: "It may not have been found yet, so do not stop at one call."
          "no": "The cards cannot promise that it was handed in, but it is worth asking."
          lead: "Start with the place itself, and then try what you wore home."
          short: "{{ card.nom }}, which {{ deed }}, hints at a message that does not get passed on. Whoever answers the phone is seldom the one who swept up, so leave your number and try again on another shift."
  toy:
    signs: ["teddy, bunny, comforter, blankie, cuddly, soft toy, doll"]
    note: "A loved toy is no small loss, and strangers tend to know it and prop one up where it will be seen."
    advice: "Retrace the day at a child's height, and put a photograph on a local page if it went missing outdoors."
    whole:
      out:
        - helps: [support, warmth]
          "yes": "There is a good chance that the lost toy will be back in the right arms soon."
          lead: "The toy is probably close to where it was last cuddled, perhaps propped up by a kind finder."
          short: "{{ card.nom }}, which {{ deed }}, stands for a helping hand. Anyone can tell a loved toy when they see one. Check the bedding, car and bags, then retrace your last outing, looking along walls and asking at lost property."
      failed:
        - hinders: [delay, others, haste]
          almost: "The toy may well come home, though perhaps after a hard bedtime or two."
          not-yet: "The toy may be away a little longer, so a stand-in might help at bedtime."
          "no": "The toy may not find its way home, but a photo shared locally is well worth trying."
          lead: "The toy may be in a lost property box, or wedged beside a seat or bed."
          short: "The difficulty is {{ card.nom }}, which {{ deed }}: whoever picks it up cannot know who is missing it. Send a picture to the places you last visited and to local parents' groups, and allow for extra cuddles tonight."
  children:
    signs: ["toddler, grandchildren, grandkids, kids, the baby, puppy, the dog|cat"]
    note: "Small members of a household have their own ideas about where things belong."
    advice: "Search at knee height, in shoes, toy boxes and under cushions, and check the bin before it goes out."
    whole:
      out:
        - helps: [openness, clarity]
          "yes": "What has gone missing should turn up, wherever young hands last found a use for it."
          lead: "Look among the children's things, low down, wherever they were last playing."
          short: "{{ card.nom }}, which {{ deed }}, suggests that nothing is lost, only given a part in a game. Try the toy box, the bedding and inside shoes. Then ask to be shown the game, which works better than asking who did it."
      failed:
        - hinders: [silence, others, haste]
          almost: "What the children moved should turn up, though only after you have tried every sensible place."
          not-yet: "What the children moved may stay hidden until the next big tidy."
          "no": "Searching may not find what the children moved, which is likelier to turn up by accident."
          lead: "Look in the gaps a child can reach: down the sofa, behind the radiator, under the beds."
          short: "The snag is {{ card.nom }}, which {{ deed }}: your best witness may have forgotten all about it. Get down to child height with a torch and try every slot and gap. Check the bins before they go out."
  safe-place:
    signs: ["somewhere safe, safe place"]
    note: "The trouble with a safe place is that it was chosen for being where nobody would look."
    advice: "Imagine that you had to put it away safely today, and go to the first place that you think of."
    whole:
      out:
        - helps: [clarity, steadiness]
          "yes": "What you put away is still perfectly safe, and you should find your hiding place again."
          lead: "Your safe place is probably inside something else, in a drawer you keep for important things."
          short: "{{ card.nom }}, which {{ deed }}, says that you still think like the person who hid it. Pick up something of the same size, pretend you must keep it safe, and look wherever your feet take you, opening every envelope and tin."
      failed:
        - hinders: [past, haste, doubt]
          almost: "You should find your safe place, though only after turning out several others."
          not-yet: "Your safe place may keep its secret until you next go to hide something."
          "no": "Hunting may not uncover your safe place, which you are likelier to come upon by accident."
          lead: "Your safe place is probably high up or at the back, behind things you seldom use."
          short: "Against you is {{ card.nom }}, which {{ deed }}: your own cleverness on the day. Try the top of the wardrobe, empty suitcases and the pockets of out-of-season coats. Until you have found the spot, throw nothing out unopened."
  school:
    signs: ["school, lost property, class, pe"]
    note: "Things often reach lost property days after they went missing, so ask more than once."
    advice: "Ask at the office and in the last room where you had it, then ask again on Friday."
    whole:
      out:
        - helps: [support, steadiness]
          "yes": "What went missing at school should turn up, most likely without ever having left the building."
          lead: "It is probably still at school, on a peg, under a desk or in lost property."
          short: "{{ card.nom }}, which {{ deed }}, stands for the caretakers and teachers who spend their lives picking things up. Try the room where it was last used, then go through the lost property box in person, right to the bottom."
      failed:
        - hinders: [others, delay, haste]
          almost: "What went missing at school should come back, though it may take more than one asking."
          not-yet: "What went missing at school may not surface until the end-of-term clear-out."
          "no": "What went missing at school may have to be replaced, but ask around the class first."
          lead: "It may have gone home from school in somebody else's bag by mistake."
          short: "The muddle is {{ card.nom }}, which {{ deed }}: hundreds of nearly identical belongings, all grabbed at the same bell. Ask the class to check their bags, and try lost property again on Friday, since things arrive there late."
  earbuds:
    signs:
      - "airpod~, earbud~, earphone~, headphone~, ear bud~, hearing aid~"
      - "air pod~, galaxy|pixel buds, earpiece, ear pod~, earpod~, ear phone~"
    note: "Anything made to fit in an ear will also fit in every fold and crevice that you own."
    advice: "Try the finder app if there is one, then the bedclothes and your pockets, before anything goes in the wash."
    whole:
      out:
        - helps: [steadiness, clarity]
          "yes": "The cards expect it to turn up, small as it is."
          lead: "Look in the folds of wherever you last sat or lay."
          short: "{{ card.nom }}, which {{ deed }}, rewards a slow search. Anything made to fit an ear will fit every crease you own, so shake out bedding, hoods and pockets, and do it before the next wash."
      failed:
        - hinders: [haste, doubt, delay]
          almost: "It should turn up, though probably in some ridiculous place."
          not-yet: "It may stay hidden for a few days yet."
          "no": "The cards cannot promise that something so small will turn up."
          lead: "It has probably dropped, bounced and gone further than seems possible."
          short: "{{ card.nom }}, which {{ deed }}, hints at a fall that nobody heard. If there is an app that finds it, try that first. Then lay a torch on the floor and look along the beam."
  jewellery:
    signs:
      - "ring, earring~, necklace, bracelet, chain, brooch, watch"
      - "rings, locket, pendant, anklet, bangle~, cufflink~, wedding band, nose stud, pearls, jewellery, jewelry"
    note: "Jewellery tends to come off where hands are washed or clothes are changed."
    advice: "Shine a torch low along the floor, feel inside gloves and sleeves, and do not empty the vacuum cleaner unchecked."
    whole:
      out:
        - helps: [steadiness, clarity]
          "yes": "The cards expect to see you wearing it again."
          lead: "Look wherever you last washed your hands or changed your clothes."
          short: "{{ card.nom }}, which {{ deed }}, favours a patient search, and jewellery has the advantage of shining. Take a torch, hold it low, and go over the ground where you last remember having it on."
      failed:
        - hinders: [haste, doubt, delay]
          almost: "It should turn up, though it will take some time on your knees."
          not-yet: "It may lie low for a while, as jewellery does, and turn up later."
          "no": "The cards cannot promise that you will find it, but it deserves a slow search."
          lead: "It probably came off with a sleeve, a glove or a towel."
          short: "{{ card.nom }}, which {{ deed }}, points to a moment when your hands were busy. Shake out what you were wearing, then go over the spot with a low torch before anything is swept, mown or thrown out."
  keys:
    signs:
      - "key~, fob"
      - "keyring, keychain, keyfob"
    note: "Keys usually get put down at the moment when your hands were needed for something else."
    advice: "Try the lock itself and the pockets of what you last wore, then walk in again and see where your hand goes."
    whole:
      out:
        - helps: [clarity, steadiness]
          "yes": "The cards expect this to end with a jingle, and soon."
          lead: "Try wherever you last needed both hands."
          short: "{{ card.nom }}, which {{ deed }}, trusts habit, and a key is nearly always put down to make room for something else. Come in through the door again as you did last time, and check each surface and pocket on the way."
      failed:
        - hinders: [haste, strain, doubt]
          almost: "A key seldom goes far, and the cards expect to see yours again after a hunt."
          not-yet: "The key hunt may take longer than you would like."
          "no": "The cards would find out about a replacement key while you go on looking."
          lead: "Try the pockets of whatever you were wearing last time."
          short: "{{ card.nom }}, which {{ deed }}, points to a moment when you were thinking about something else. Go through coats and bags by hand, linings included, and then look in the lock itself."
  glasses:
    signs:
      - "glasses, specs, spectacles, sunglasses"
      - "sunnies, ray bans, raybans, bifocals, varifocals, eyeglasses"
    note: "It is unfair that glasses are the one thing that you need in order to look for them."
    advice: "Try wherever you last read or washed, feel down the side of the chair, and look before you sit."
    whole:
      out:
        - helps: [clarity, steadiness]
          "yes": "The cards expect your glasses to turn up close at hand."
          lead: "Your glasses look to be wherever you last stopped reading."
          short: "{{ card.nom }}, which {{ deed }}, suggests something in plain view, which is little help to a person without their glasses. Pat the top of your head, then feel along the chair where you last sat."
      failed:
        - hinders: [haste, doubt, strain]
          almost: "Your glasses should turn up, most likely once you have stopped looking."
          not-yet: "Your glasses look like keeping you waiting a little."
          "no": "The cards would dig out the spare glasses for now."
          lead: "Your glasses are probably under something that you put down afterwards."
          short: "{{ card.nom }}, which {{ deed }}, points to an interruption, since glasses come off when the door goes or the kettle boils. Lift the papers and cushions, and mind where you sit until you have them."
  wallet:
    signs:
      - "wallet, purse, bank|debit|credit card, handbag"
      - "card holder, cardholder, billfold, oyster card, bus pass, atm card, driving|drivers licence|license, student|my id"
    note: "More wallets are handed in than people expect."
    advice: "Freeze your cards, then look up your last payment, which tells you where to start."
    whole:
      out:
        - helps: [support, warmth]
          "yes": "The cards expect it to come back to you."
          lead: "Start with the last place where you paid for something."
          short: "{{ card.nom }}, which {{ deed }}, speaks well of other people, who hand in far more than they get credit for. Your last payment will tell you where to ring. Freeze any bank card meanwhile, since that is easily undone."
      failed:
        - hinders: [delay, others, doubt]
          almost: "It should turn up, but freeze any bank card while you look."
          not-yet: "It may take a few days to come back, so freeze any bank card now."
          "no": "The cards would not count on getting it back, so call the bank first."
          lead: "Try yesterday's coat, and then the last till that you stood at."
          short: "{{ card.nom }}, which {{ deed }}, suggests a wait, the kind spent in a drawer behind somebody's counter. Look up your last payment, ring that place, and try them again in two days."
  remote:
    signs: ["remote, clicker"]
    note: "A remote seldom goes far, unless it leaves in somebody's hand on the way to the kitchen."
    advice: "Go right down the sides of the seats, shake out any blankets, and then try beside the kettle."
    whole:
      out:
        - helps: [clarity, steadiness]
          "yes": "The remote should turn up within arm's reach of where you usually sit."
          lead: "The remote is most likely in the sofa, further down than you have looked so far."
          short: "{{ card.nom }}, which {{ deed }}, is a stay-at-home card, and suggests that the remote never left the room. Ask everyone to stand up, shake out any blankets, and run a hand right along the back of the seat."
      failed:
        - hinders: [haste, others, delay]
          almost: "The remote should turn up, just after you have got used to managing without it."
          not-yet: "The remote may stay missing until somebody tidies up for another reason."
          "no": "The remote is unlikely to be found by searching the sofa yet again."
          lead: "The remote has probably left the room in somebody's hand and been put down on the way."
          short: "The culprit is {{ card.nom }}, which {{ deed }}: an absent-minded trip to put the kettle on. Try the kitchen worktop, the bathroom and the bed. Meanwhile, see whether an app on your phone can work the television."
  device:
    signs:
      - "phone, iphone, ipad, tablet, laptop, kindle"
      - "my mobile, cellphone, macbook, chromebook, my camera, my drone, nintendo, my switch, steam deck, fitbit, gopro, e reader, samsung, ipod"
    note: "A gadget has the advantage that it may be able to tell you where it is."
    advice: "Use its finder from another device while the battery lasts, and listen near beds and sofas."
    whole:
      out:
        - helps: [support, clarity]
          "yes": "The cards expect you and your gadget to be reunited."
          lead: "It looks to be lying quietly just where you last used it."
          short: "{{ card.nom }}, which {{ deed }}, suggests help, and unlike most lost things this one may be able to tell you where it is. Try its finding service from another screen before the battery goes."
      failed:
        - hinders: [delay, others, doubt]
          almost: "You should get it back, though it may take a few calls."
          not-yet: "It may be some days before it turns up."
          "no": "The cards cannot promise that it will come back, so make it safe first."
          lead: "It may have slipped down beside wherever you last sat."
          short: "{{ card.nom }}, which {{ deed }}, warns that time matters while the battery lasts. Use its finding service now, lock it if it is away from home, and leave a number where you last had it."
  charger:
    signs:
      - "charger, cable"
      - "charging lead|cord|brick|plug, power lead|cord|adapter, phone lead"
    note: "Chargers are more often borrowed than lost."
    advice: "Check each socket that you have sat near, and then ask whoever has the same kind of plug."
    whole:
      out:
        - helps: [support, warmth]
          "yes": "The cards expect your charger to come home."
          lead: "Your charger is probably still in a socket, working for somebody else."
          short: "{{ card.nom }}, which {{ deed }}, is a sharing sort of card, and chargers are borrowed far more often than lost. Tour the sockets, starting beside beds and sofas, and then ask nicely."
      failed:
        - hinders: [others, haste, delay]
          almost: "Your charger should turn up, about when the battery gives out."
          not-yet: "Your charger may be away for a while yet."
          "no": "The cards would borrow a charger, and not wait for yours."
          lead: "Your charger looks to be still plugged in wherever you last left in a hurry."
          short: "{{ card.nom }}, which {{ deed }}, points to a socket behind the furniture, where a cable is easily left and never noticed. Think where you last charged away from your usual spot, and look or ask there."
  papers:
    signs:
      - "certificate~, deeds, folder, document~, papers, paperwork, homework, letter, book, ticket~, receipt"
      - "notebook, my notes, logbook, log book, v5, p45, p60, w2, payslip~, contract, insurance policy, envelope, cheque, prescription slip, permission slip, warranty, diploma, recipe, drawing, essay, the form, voucher"
    note: "Paper hides best among other paper, usually whatever you were dealing with at the same time."
    advice: "Think what you last needed it for, and go through that pile or bag one item at a time."
    whole:
      out:
        - helps: [clarity, steadiness]
          "yes": "The cards expect it to turn up among the other papers."
          lead: "It is probably filed with whatever you were dealing with at the time."
          short: "{{ card.nom }}, which {{ deed }}, likes things in order, and suggests that you put it somewhere sensible. Think what you last needed it for, and look with everything else from that week."
      failed:
        - hinders: [haste, delay, doubt]
          almost: "It should turn up, near the bottom of a pile that you have already tried."
          not-yet: "It may not surface until you are looking for something else."
          "no": "The cards would ask about a replacement while you keep looking."
          lead: "It has most likely slipped inside or behind something of the same shape."
          short: "{{ card.nom }}, which {{ deed }}, warns against flicking through, since paper hides best among paper. Take one pile at a time and lift every item, then look down the back of the drawer."
  pass:
    signs: ["badge, lanyard, student|my|work id, pass, licence, license, card"]
    note: "Anything with your name on it has a good start, because a finder knows whose it is."
    advice: "Try the pockets of what you last wore, then ask at the desk where you last showed it."
    whole:
      out:
        - helps: [support, clarity]
          "yes": "Your pass should turn up, quite possibly handed in by somebody who spotted it."
          lead: "Your pass is probably waiting behind a desk, close to where you last showed it."
          short: "{{ card.nom }}, which {{ deed }}, stands for a helpful stranger. Your pass is little use to most finders, and easy to hand in. Ask at reception or lost property wherever you last had it out, and ask them to check the drawer."
      failed:
        - hinders: [haste, delay, means]
          almost: "Your pass should turn up, though perhaps just after you have had to manage without it."
          not-yet: "Your pass may stay missing a few more days, so ask about a temporary one."
          "no": "Replacing your pass may be quicker than finding it."
          lead: "Your pass may be in another pocket or bag, or beside the seat you last used."
          short: "The culprit is {{ card.nom }}, which {{ deed }}: that second after showing a pass when your hand puts it anywhere. Try coat pockets, bag linings and beside your seat. If it is not there, report it so nobody else can use it."
  retainer:
    signs: ["retainer~, aligner~, invisalign, denture~, mouthguard"]
    note: "Those have a way of being wrapped in a napkin at mealtimes."
    advice: "Look wherever you last ate, and tell the dentist soon if it stays missing."
    whole:
      out:
        - helps: [clarity, support]
          "yes": "Your retainer should turn up, most likely near where you last took it out."
          lead: "Your retainer is probably close to where you last ate, wrapped up or tucked in a pocket."
          short: "{{ card.nom }}, which {{ deed }}, points back to your last meal or toothbrushing. A retainer is made to be hard to see, and does it well. Unfold any napkins, empty your bag, and ask whoever cleared up before the bins go out."
      failed:
        - hinders: [haste, silence, delay]
          almost: "Your retainer may well turn up, but only after a search you will not enjoy."
          not-yet: "Your retainer may stay missing for a few days, so let your orthodontist know."
          "no": "Your retainer may need replacing, which orthodontists hear about every day."
          lead: "Your retainer may have been cleared away in a napkin, or slipped down beside the bed."
          short: "The culprit is {{ card.nom }}, which {{ deed }}: a moment's hurry with the case out of reach. Try the bedding, lost property and, with gloves, the top of the bin. Then tell someone today, since teeth drift while you wait."
  who-took-it:
    whole:
      out:
        - helps: [clarity, openness]
          "yes": "The cards name no culprit, but your things should stop vanishing once it is clear whose they are."
          lead: "The cards give no name, but suspect somebody nearby who thinks your things are for sharing."
          short: "{{ card.nom }}, which {{ deed }}, suggests a person who tells themselves that nobody will mind. That is much harder to believe with a name staring back. Label what is yours, and mention it cheerfully to everyone at once."
      failed:
        - hinders: [silence, others, doubt]
          almost: "You may learn who has been helping themselves, though more by accident than by detective work."
          not-yet: "Whoever has been helping themselves to your things is not ready to own up."
          "no": "You may never learn who took what was yours, but you can make it harder next time."
          lead: "The cards cannot name the culprit, who may be more than one person, each helping themselves just this once."
          short: "The snag is {{ card.nom }}, which {{ deed }}: in a shared place everybody looks equally innocent. A wrong guess would cost more than what went missing. Accuse nobody, and keep yours in a closed, named bag or box."
  wedding-ring:
    whole:
      out:
        - helps: [steadiness, clarity]
          "yes": "There is good hope of finding the ring and seeing it back on the right finger."
          lead: "The ring is probably close to where hands were last wet, cold or busy."
          short: "{{ card.nom }}, which {{ deed }}, stands for things that last, like the promise behind the ring. Rings slip off unfelt and tend to stay where they land. Try gloves, pockets and sinks, and borrow a metal detector for anywhere outdoors."
      failed:
        - hinders: [haste, delay, strain]
          almost: "The ring may well turn up, though probably after the first anxious search is over."
          not-yet: "The ring may stay hidden for a while, but rings are found even years later."
          "no": "The ring may not come back, but losing it takes nothing from the promise it stood for."
          lead: "The ring may have slipped inside something else, such as a glove, a bag or a pocket."
          short: "The trouble is {{ card.nom }}, which {{ deed }}: it is hard to search slowly for something that means so much. A lost ring is no omen. Retrace that day with a helper and a torch, and throw nothing out unchecked."
  schoolwork:
    whole:
      out:
        - helps: [clarity, steadiness]
          "yes": "The missing book or schoolwork should turn up, with luck before anyone asks for it again."
          lead: "The missing book or schoolwork is probably near where it was last used, underneath something else."
          short: "{{ card.nom }}, which {{ deed }}, favours a methodical search. Things for reading and study hide best among their own kind. Empty the bag completely, go through the desk pile one item at a time, then look down beside the bed."
      failed:
        - hinders: [haste, delay, strain]
          almost: "The missing book or schoolwork should turn up, though it may be handed in late."
          not-yet: "The missing book or schoolwork may not surface before it is due, so ask for more time."
          "no": "The missing book or schoolwork may be quicker to replace than to find."
          lead: "The missing book or schoolwork may be at the school or library, on the wrong shelf or desk."
          short: "The trouble is {{ card.nom }}, which {{ deed }}: with a due date looming, you search the same three places over and over. Tell the teacher or librarian, who has heard it all before, and ask them to check their end."
  left-out:
    whole:
      out:
        - helps: [support, warmth]
          "yes": "What you left behind has probably been handed in, and is well worth asking for."
          lead: "What you left is most likely behind the counter or front desk, waiting to be claimed."
          short: "{{ card.nom }}, which {{ deed }}, stands for an honest finder. Nearly every place has a box of things that people never came back for. Ring today, and say exactly what yours looks like and where you left it."
      failed:
        - hinders: [delay, others, silence]
          almost: "You may well get back what you left, though you might have to ask twice."
          not-yet: "What you left may not have reached lost property yet."
          "no": "What you left may not have been handed in, though it costs nothing to ask."
          lead: "What you left may have been put away by a cleaner, in an office or back room."
          short: "The snag is {{ card.nom }}, which {{ deed }}: whoever answers the phone is seldom the person who cleared up. Leave a description and your number, then try again in a couple of days, when a different shift is on."
  hearing-aid:
    whole:
      out:
        - helps: [clarity, support]
          "yes": "The hearing aid should turn up, very near where it was last worn or taken out."
          lead: "The hearing aid is probably caught in something soft, such as bedding, a collar or a towel."
          short: "{{ card.nom }}, which {{ deed }}, favours a slow search with a helper. An aid that is still on may whistle, so borrow some sharp ears. Shake fabrics gently over the bed, and hold off washing or vacuuming."
      failed:
        - hinders: [haste, delay, silence]
          almost: "The hearing aid should turn up, though it may take a second, slower search."
          not-yet: "The hearing aid may stay hidden for some days, so ask the clinic about a spare."
          "no": "The hearing aid may need replacing, so ask the clinic what is covered while you keep looking."
          lead: "The hearing aid may be on the ground, where glasses or a jumper last brushed it off."
          short: "The difficulty is {{ card.nom }}, which {{ deed }}: something made to go unnoticed is doing just that. Shine a torch low across the ground, beside the bed and chair first, and tread carefully. If it has an app, try the finder."
  digital:
    whole:
      out:
        - helps: [support, clarity]
          "yes": "There is a fair chance of getting your files back, most likely from a forgotten copy."
          lead: "A copy may be sitting in a cloud account or backup that you never knew was on."
          short: "{{ card.nom }}, which {{ deed }}, suggests that something was saving your things without being asked. Sign in from another device and look through backups, deleted items and anything you sent to people. Meanwhile, save nothing new on the original."
      failed:
        - hinders: [haste, means, delay]
          almost: "You may get much of what you lost back, though perhaps not the latest version of everything."
          not-yet: "Your files may take time and expert help to recover."
          "no": "Some of your files may be past recovering, but look for copies before you decide so."
          lead: "Your best hope of a copy may be an old device, or somebody you once shared it with."
          short: "The danger is {{ card.nom }}, which {{ deed }}: trying every fix at once, which can overwrite what is still there. Stop using the device, check backups and sent messages from another, and ask a reputable repairer before any reset."
  house-move:
    whole:
      out:
        - helps: [clarity, steadiness]
          "yes": "What went missing in the move has probably come with you, and should turn up."
          lead: "What you are missing is probably in a box labelled for a different room."
          short: "{{ card.nom }}, which {{ deed }}, suggests that it was packed with care, just not with logic. By the last hour of a move, things go wherever there is a gap. Open the boxes packed last, and look inside suitcases and drawers."
      failed:
        - hinders: [haste, past, delay]
          almost: "What went missing in the move should surface, probably just after you have replaced it."
          not-yet: "What went missing in the move may stay hidden until the very last box is flattened."
          "no": "What you are missing may never have reached the new place, so ask after it soon."
          lead: "What you are missing may still be on the van, or in a cupboard at the old address."
          short: "The culprit is {{ card.nom }}, which {{ deed }}: the rush of moving day, when everyone thinks somebody else has it. Send a description to whoever moved you and whoever has the old keys, and check the packing paper before it goes."
  outdoors:
    whole:
      out:
        - helps: [clarity, steadiness]
          "yes": "You have a fair chance of finding what you lost, big as the place seems."
          lead: "What you lost is probably near a spot where you stopped, or just beyond where you last saw it."
          short: "{{ card.nom }}, which {{ deed }}, is a sharp-eyed card, and says that only a narrow strip of all that ground matters. Use any photos to fix your route, and walk it slowly by daylight with a helper, wherever it is safe."
      failed:
        - hinders: [means, delay, haste]
          almost: "What you lost may turn up, though more likely through a passer-by than your own search."
          not-yet: "What you lost may stay hidden until the weather or the season uncovers it."
          "no": "What you lost may be out there for good, though one careful search is worth making."
          lead: "What you lost may be under cover just off your route, or left on a post by a finder."
          short: "Against you is {{ card.nom }}, which {{ deed }}: a great deal of outdoors, all of it looking alike. Search once in good light, keeping out of water and off steep ground, then post a description and a map pin locally."
  small-pet:
    whole:
      out:
        - helps: [warmth, steadiness]
          "yes": "There is a good chance of finding {{ pet.nom }}, tucked away not far from the escape."
          lead: "{{ pet.nom | capital }} is probably close by, low down, somewhere dark and snug."
          short: "{{ card.nom }}, which {{ deed }}, points to warmth and shelter. Small runaways tend to follow an edge and stop at the first good hiding place. Keep other animals away, put out water and favourite food, and look under things with a torch."
      failed:
        - hinders: [silence, delay, haste]
          almost: "You should find {{ pet.nom }}, though probably by waiting and listening more than by hunting."
          not-yet: "{{ pet.nom | capital }} may stay hidden until hunger wins, so keep food and water out."
          "no": "{{ pet.nom | capital }} may not come out unaided, so widen the search and tell the neighbours."
          lead: "{{ pet.nom | capital }} may be behind or inside something, in a gap that looks too small."
          short: "The difficulty is {{ card.nom }}, which {{ deed }}: the noisier the search, the stiller a small animal keeps. Sprinkle flour around some food to show tracks, and listen at dusk. Check before you move anything heavy or start any machine."
  given-away:
    whole:
      out:
        - helps: [clarity, support]
          "yes": "There is a fair chance that it has not gone for good, especially if you ask quickly."
          lead: "It may never have left, and be lying near where things were sorted to go."
          short: "{{ card.nom }}, which {{ deed }}, suggests that somebody paused and set it aside. Things often survive a clear-out that way. Check the car and any bags still at home, then ring wherever the rest went, with the day and a description."
      failed:
        - hinders: [haste, past, delay]
          almost: "You may yet get it back, if you can catch it before it is moved on."
          not-yet: "It is too soon to say it went out by mistake, or that it is coming back."
          "no": "It may have gone out with the rest, which is an easy mistake for anyone to make."
          lead: "It may be inside something else that was cleared out, and still waiting to be sorted."
          short: "The culprit is {{ card.nom }}, which {{ deed }}: the speed of a clear-out, when every bag looks like the next. Let nothing else leave the house unopened, and ring today to ask whether that load has been sorted yet."
  tool:
    whole:
      out:
        - helps: [clarity, steadiness]
          "yes": "What you are hunting for is still in the house, and should turn up shortly."
          lead: "What you are hunting for is probably still at the scene of its last job."
          short: "{{ card.nom }}, which {{ deed }}, is a practical card, and knows that useful things get put down the moment they have been useful. Think what was last fixed, cut or opened, and try the nearest shelf or windowsill."
      failed:
        - hinders: [haste, others, delay]
          almost: "What you need should turn up, about ten minutes after you have managed without it."
          not-yet: "What you need may stay missing until you are looking for something else."
          "no": "It may be quicker to borrow another than to find yours today."
          lead: "What you need has probably been tidied into the wrong drawer, and worked its way to the back."
          short: "The culprit is {{ card.nom }}, which {{ deed }}: a quick tidy, in which everything went into the nearest drawer. Rummaging only buries it deeper. Empty the one full of odds and ends right out, and feel behind it too."
  still-there:
    whole:
      out:
        - helps: [steadiness, support]
          "yes": "What you left should still be there when you get back."
          lead: "Look exactly where you left it, since it has probably not moved an inch."
          short: "{{ card.nom }}, which {{ deed }}, suggests that the world has walked straight past. Most people are too busy with their own belongings to notice yours. Go back as soon as you can, all the same."
      failed:
        - hinders: [others, delay, doubt]
          almost: "You should get back what you left, though it may have been moved a little."
          not-yet: "What you left may take some asking after before you see it again."
          "no": "Do not count on finding what you left in the very same spot."
          lead: "Try the nearest desk or doorway, where things left out tend to get taken in."
          short: "{{ card.nom }}, which {{ deed }}, hints at other hands, and those are often just tidy ones. Go back soon, and if the spot is empty, ask whoever works or lives closest. Take a photo along if you have one."
  cash:
    whole:
      out:
        - helps: [clarity, steadiness]
          "yes": "Your money should turn up, and all of it together."
          lead: "Your cash is probably in a pocket or bag that you have not used since."
          short: "{{ card.nom }}, which {{ deed }}, suggests the money is folded up and going nowhere. Remember what you were wearing when you last had it, and try every pocket before anything goes in the wash."
      failed:
        - hinders: [haste, doubt, delay]
          almost: "You will probably find the cash, though only on a second search."
          not-yet: "The money may stay missing until you are looking for something else."
          "no": "Do not count on the missing cash turning up in time to spend it."
          lead: "Your cash may have slipped in among papers, or to the back of a drawer."
          short: "{{ card.nom }}, which {{ deed }}, hints at money put down in a hurry. Notes are thin, and pass easily for paperwork. Shake out envelopes and receipts, look behind the drawer, and hold back the recycling until you have."
