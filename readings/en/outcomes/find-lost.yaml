"yes": "The cards expect {{ thing.nom if thing else 'it' }} to turn up."
almost: "You should find {{ thing.nom if thing else 'it' }}, after a proper search."
not-yet: "It may be a while before you see {{ thing.nom if thing else 'it' }} again."
"no": "The cards cannot promise that you will get {{ thing.nom if thing else 'it' }} back."
advice: "Go back to where you last had it, and look under things as well as in them."
details:
  luggage:
    signs: ["airline lost, lost luggage|baggage, airline|airport & suitcase|luggage|baggage|bag"]
    note: "Most bags that miss a flight are only late, and follow on within a few days."
    advice: "Get a reference number from the airline, describe something distinctive inside, and keep receipts for whatever you have to buy."
  lent:
    signs: ["borrowed my, i lent, lent it|my|her|him, gave it back"]
    note: "Borrowed things slip into the wrong wardrobe or cupboard so easily that two people can both be sure they have not got them."
    advice: "Look once more among your own things, then send the borrower a picture and offer to search together."
  clothes:
    names:
      hoodie: "my hoodie"
      jacket: "my jacket"
      coat: "find|lost|left my coat"
      scarf: "my scarf"
      jumper: "my jumper|sweater"
      hat: "my hat"
    unless: ["my _ ... school|bus|train|tram|taxi|pub|bar|club|gym|stolen|number, my _ pocket~, in my hoodie|jacket|coat"]
    note: "Clothes get left wherever you last felt too warm, or go home with somebody who felt cold."
    advice: "Find the last photograph of you in the {{ it }}, and ask whoever you were with that day."
    "yes": "The cards expect your {{ it }} to turn up."
    almost: "You should get your {{ it }} back, with a little asking around."
    not-yet: "It may be a while before you see your {{ it }} again."
    "no": "The cards cannot promise that your {{ it }} will turn up, but it is worth asking."
  stolen:
    signs: ["stole*, nicked, theft, thief, pickpocket*, robbed, mugged"]
    note: "Having something taken feels quite different from losing it, and the fault is not yours."
    advice: "Report it with a photograph and any serial number, and leave any sighting to the police."
  passport:
    signs: ["passport~, visa, residence permit"]
    note: "A passport is more often put somewhere too safe than really lost."
    advice: "Try the last bag and coat that you travelled with, ask wherever you last showed it, and report it if it stays missing."
  keepsake:
    signs: ["late husband|wife|mother|father|mum|dad, nan|nans|gran|grans|grandma*|granny*|grandmother*|grandad*|nana & ring|earring~|necklace|locket|watch|bracelet|brooch|chain, mums|moms|dads ring|locket|necklace|watch|bracelet, medals, heirloom, sentimental, locket"]
    note: "It hurts because of whose it was, and mislaying a thing takes nothing from what that person is to you."
    advice: "Go slowly over each place with someone calm beside you, and leave a description anywhere that you have been with it."
  transport:
    names:
      bus: "bus, coach"
      train: "train, tube, subway, metro"
      tram: "tram"
      taxi: "taxi, cab, uber, lyft"
      plane: "plane, flight"
    note: "Things left on a journey often take a few days to reach lost property, so a first “no” is not final."
    advice: "Give the {{ it }} company the time, the route and a description, and ask again later in the week."
  night-out:
    signs: ["pub, bar, club, restaurant, cafe, night out, party, hotel, hostel, gym, cinema, festival, shop, supermarket"]
    note: "Staff find things when they clear up, and most places keep a box of them behind the counter."
    advice: "Ring each place that you were in, starting with the last, and freeze any bank cards that are missing too."
  toy:
    signs: ["teddy, bunny, comforter, blankie, cuddly, soft toy, doll"]
    note: "A loved toy is no small loss, and strangers tend to know it and prop one up where it will be seen."
    advice: "Retrace the day at a child's height, and put a photograph on a local page if it went missing outdoors."
  children:
    signs: ["toddler, grandchildren, grandkids, kids, the baby, puppy, the dog|cat"]
    note: "Small members of a household have their own ideas about where things belong."
    advice: "Search at knee height, in shoes, toy boxes and under cushions, and check the bin before it goes out."
  safe-place:
    signs: ["somewhere safe, safe place"]
    note: "The trouble with a safe place is that it was chosen for being where nobody would look."
    advice: "Imagine that you had to put it away safely today, and go to the first place that you think of."
  school:
    signs: ["school, lost property, class, pe"]
    note: "Things often reach lost property days after they went missing, so ask more than once."
    advice: "Ask at the office and in the last room where you had it, then ask again on Friday."
  earbuds:
    signs: ["airpod~, earbud~, earphone~, headphone~, ear bud~, hearing aid~"]
    note: "Anything made to fit in an ear will also fit in every fold and crevice that you own."
    advice: "Try the finder app if there is one, then the bedclothes and your pockets, before anything goes in the wash."
  jewellery:
    signs: ["ring, earring~, necklace, bracelet, chain, brooch, watch"]
    note: "Jewellery tends to come off where hands are washed or clothes are changed."
    advice: "Shine a torch low along the floor, feel inside gloves and sleeves, and do not empty the vacuum cleaner unchecked."
  keys:
    signs: ["key~, fob"]
    note: "Keys usually get put down at the moment when your hands were needed for something else."
    advice: "Try the lock itself and the pockets of what you last wore, then walk in again and see where your hand goes."
  glasses:
    signs: ["glasses, specs, spectacles, sunglasses"]
    note: "It is unfair that glasses are the one thing that you need in order to look for them."
    advice: "Try wherever you last read or washed, feel down the side of the chair, and look before you sit."
  wallet:
    signs: ["wallet, purse, bank|debit|credit card, handbag"]
    note: "More wallets are handed in than people expect."
    advice: "Freeze your cards, then look up your last payment, which tells you where to start."
  remote:
    signs: ["remote, clicker"]
    note: "A remote seldom goes far, unless it leaves in somebody's hand on the way to the kitchen."
    advice: "Go right down the sides of the seats, shake out any blankets, and then try beside the kettle."
  device:
    signs: ["phone, iphone, ipad, tablet, laptop, kindle"]
    note: "A gadget has the advantage that it may be able to tell you where it is."
    advice: "Use its finder from another device while the battery lasts, and listen near beds and sofas."
  charger:
    signs: ["charger, cable"]
    note: "Chargers are more often borrowed than lost."
    advice: "Check each socket that you have sat near, and then ask whoever has the same kind of plug."
  papers:
    signs: ["certificate~, deeds, folder, document~, papers, paperwork, homework, letter, book, ticket~, receipt"]
    note: "Paper hides best among other paper, usually whatever you were dealing with at the same time."
    advice: "Think what you last needed it for, and go through that pile or bag one item at a time."
  pass:
    signs: ["badge, lanyard, student|my|work id, pass, licence, license, card"]
    note: "Anything with your name on it has a good start, because a finder knows whose it is."
    advice: "Try the pockets of what you last wore, then ask at the desk where you last showed it."
  retainer:
    signs: ["retainer~, aligner~, invisalign, denture~, mouthguard"]
    note: "Those have a way of being wrapped in a napkin at mealtimes."
    advice: "Look wherever you last ate, and tell the dentist soon if it stays missing."
