# Whether somebody will come to visit, or everyone will get together. It may be one person or several, family or friends.
"yes": "The visit that you are hoping for looks likely to happen."
almost: "The visit should happen, though the plans may change first."
not-yet: "The visit looks further off than you would like."
"no": "As plans stand, the cards do not see this visit coming off."
dated: "You may be together {{ time }}."
early: "There may be talk of a visit {{ time }}."
undated: "No date for the visit shows yet."
details:
  estranged:
    signs: ["estranged, not spoken|speaking, fell out, second wedding"]
    note: "Where feelings are tender, an invitation with no conditions attached is the easiest kind to accept."
  gig:
    signs: ["my gig|show|play|concert|match|game|exhibition|recital"]
    "yes": "You look likely to see familiar faces there."
    almost: "Some of them should come, if not everyone who said so."
    not-yet: "People look slow to commit to coming."
    "no": "The turnout may be thinner than you hope."
    note: "People come when they are asked one by one, and drift when they are asked as a group."
  gang:
    signs: ["old gang|crowd|friends, reunion, meet up every, school|uni friends"]
    "yes": "The old crowd looks likely to get together."
    almost: "You should get most of the old crowd together."
    not-yet: "The reunion looks further off than you would like."
    "no": "The cards do not see everyone gathering unless somebody takes charge."
    note: "Old friends mostly stay away through busyness, and are grateful to whoever keeps asking."
  two-families:
    signs: ["his|her people, in laws, other side|grandparents|family, or go to"]
    note: "Couples have two families to please, and whichever way it falls is no measure of who is loved more."
  promised:
    signs: ["promis*, keeps saying, said she|he|they would, like he|she said, said shed|hed, actually"]
    note: "The intention is probably real, but it is a booked ticket that turns it into a visit."
  grandchildren:
    signs: ["grandchild*, grandkid~, grandson~, granddaughter~"]
    "yes": "A visit from the young ones looks likely."
    almost: "The young ones should come, though the plans may change first."
    not-yet: "A visit from the young ones looks further off than you would like."
    "no": "As plans stand, the cards do not see the young ones coming this time."
    note: "Young families' diaries fill early, so a gap is seldom any lack of fondness."
  far:
    signs: ["australia, abroad, overseas, canada, america, new zealand, flight, long distance, lives in"]
    note: "Over such a distance, fares and leave decide far more than affection does."
  milestone:
    signs: ["<number> th|st, eightieth, seventieth, ninetieth, sixtieth, birthday, wedding, christening, graduation"]
    note: "People will go to a good deal of trouble for a day like that, if they are told plainly that it matters."
  feast:
    names:
      Christmas: "christmas"
      Easter: "easter"
      Eid: "eid"
      Diwali: "diwali"
      Thanksgiving: "thanksgiving"
      New Year: "new year"
      Passover: "passover"
      Hanukkah: "hanukkah"
    "yes": "You look likely to be together for {{ it }}."
    almost: "You should be together for {{ it }}, or at least for part of it."
    not-yet: "The plans for {{ it }} do not look settled yet."
    "no": "As plans stand, the cards do not show a visit at {{ it }}."
    note: "If the day itself proves difficult, one close to it can be made just as much of."
  anyone:
    signs: ["anyone|anybody call|come|visit|pop|drop"]
    note: "People often hold back for fear of intruding, and would come gladly if they knew that the kettle was on."
  children:
    signs: ["son, daughter, kids, children"]
    note: "Grown children tend to assume that you will always be there, and do not notice how long it has been."
  sweetheart:
    signs: ["boyfriend, girlfriend, partner"]
    note: "It is fair to want the travelling shared, and to say how much you are looking forward to it."
out:
  warmth:
    with: delay
    why: "The thought of your welcome is what will bring this about."
    for: "You make people feel wanted, and they remember that long after they have forgotten what there was to eat."
    against: "The putting off is coming to an end. It has begun to feel like too long on the other side as well."
    close: "A warm word from you now may be all that it takes to fix a day. Mention one thing that you are looking forward to doing together."
  openness:
    with: means
    why: "It helps a great deal that you are easy about the arrangements."
    for: "You are adaptable, and will not mind a different day or a shorter stay. That makes you a simple person to come and see."
    against: "The difficulties of travel and timing are sorting themselves out, and what looked impossible is down to a detail or two."
    close: "Stay adaptable over those last details, and they should give way. Ask what would make the journey easiest, and fit in with it where you can."
  support:
    with: others
    why: "You are not the only one who wants this get-together to happen."
    for: "You have an ally in this, somebody who also thinks that it has been long enough and is willing to say so."
    against: "Other people's demands are easing off, and it is getting easier to find a day that suits everybody."
    close: "So work with your ally while people are free. Agree on one date between you, and let them help to arrange it."
failed:
  means:
    with: openness
    why: "The main difficulty is the practical one of getting everyone to the same place."
    for: "You are flexible about the how and the where, since it is the company that you are after."
    against: "The journey, the cost and the free days all have to come right together. People are shy of admitting which is the problem, and just say “not this month”."
    close: "So be flexible, and make the practical side easier. Offer a simpler plan, such as a shorter stay or meeting halfway, and ask whether that would help."
  delay:
    with: clarity
    why: "Without a firm date, getting together is too easy to put off."
    for: "You are clear and practical, and you know which days would really suit you."
    against: "“Some time soon” is pleasant to say and commits nobody. Meanwhile the weeks go by, and the free days fill up with other things."
    close: "So be clear about when, and there will be something to say yes to. Offer two definite days, and ask which is the better."
  silence:
    with: warmth
    why: "It may not be obvious to anyone else how much you want to get together."
    for: "You are warm and welcoming, and people feel it as soon as they are with you."
    against: "It is tempting to say little, so as not to press. From a distance that can sound as though you do not much mind, and so other plans win."
    close: "So say how warm a welcome is waiting, instead of hoping that it is understood. A simple “I would love to see you” is enough."
  others:
    with: support
    why: "Getting together depends on other people's plans, which you cannot control."
    for: "You have company closer to hand, and somebody who would gladly share a day with you whichever way this goes."
    against: "The decision is in other hands, and you may be the last to hear. Keeping every date free just in case leaves you with a lot of empty days."
    close: "So spend some of those days with the people nearby. Make one firm plan with them, and hold only a single date open for the visit."
  strain:
    with: warmth
    why: "The obstacle looks more like tiredness than unwillingness."
    for: "You are good at making people comfortable, and time with you can be a real rest."
    against: "To someone who is worn out, even a happy visit means travelling and being on form. It gets put off until a less tiring month, which is slow to come."
    close: "So offer a rest, which is what you are good at giving. Let it be known that coming to sit and do nothing would suit you perfectly."
  ideal:
    with: openness
    why: "Waiting for everything to suit everyone can stop a get-together from happening at all."
    for: "You are easy-going, and can enjoy a get-together that was arranged at short notice."
    against: "The visit that you picture has nobody missing and plenty of time. Such a day is so hard to arrange that the possible ones get turned down."
    close: "So take the day that you can get, even if it is not perfect. Suggest a single meal, with whoever can come, and count that as a visit."
