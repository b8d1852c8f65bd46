# Whether to go on a trip. It may be for pleasure, work or family, near or far, booked or not. Never hints at an accident.
doing: "going on the trip"
"yes": "The cards are in favour of your going on the trip."
almost: "The trip looks worth making, once the loose ends are tied up."
not-yet: "This trip might suit you better at a later date."
"no": "The cards lean against the trip as it is now arranged."
advice: "Price the whole of it, and check the travel advice."
out:
  openness:
    with: doubt
    why: "You would come back from this trip with something that staying at home cannot give you."
    for: "You are a curious traveller, and get something even from the view on the way and the talk at the next table."
    against: "The wavering about whether to go is dying down. You have started to think about what you would take."
    close: "So give your curiosity something definite to look forward to. Find one thing at the other end that you would like to see or taste, and check when it is open."
  support:
    with: strain
    why: "Things at home can manage without you for the length of this trip."
    for: "You have people who would hold a key or answer a message, and they are more capable than your worries allow."
    against: "The strain of feeling needed everywhere is easing. You can imagine a whole day passing without checking on anything."
    close: "One good deputy would make that day possible. Ask someone whether they are free on those dates, and write them a short note of what matters."
  steadiness:
    with: means
    why: "You are organised enough to make the journey the easy part of this trip."
    for: "You have steady travelling habits, such as leaving early and keeping the tickets in one place, and they take most of the fuss out of going."
    against: "The practical difficulties are thinning out. What seemed a mass of times and costs is down to a few details."
    close: "Those details are an evening's work for someone like you. Check the route and any official travel advice, and start a packing list."
failed:
  strain:
    with: clarity
    why: "The trip would take more energy than you may have just now."
    for: "You know yourself well enough to tell the tiredness that a change cures from the kind that needs a quiet week."
    against: "Packing, early starts and strange beds all take something out of you. Go when you are worn out, and you could spend the whole time wanting to lie down."
    close: "So ask yourself which kind of tired you are. Get one long night's sleep, then read through the plan and see whether your spirits rise."
  means:
    with: steadiness
    why: "Whether this trip is worth making depends on some rather dull arrangements."
    for: "You are methodical when you sit down to it, and a journey is only one connection after another."
    against: "Fares, documents and the last few miles are easy to leave vague. Each vague part gets solved on the day, at the highest price and with luggage in your hand."
    close: "Method is much cheaper at home than on the way. Write out the journey from door to door, with a time and a cost for every stage."
  others:
    with: clarity
    why: "Some of the reasons for this trip belong to other people."
    for: "You know your own mind, and can say which part of it you would choose if nobody were expecting anything."
    against: "It is hard to disappoint those who think that you should go, or those who think that you should not. Decide for their sake, and every small inconvenience will feel like their fault."
    close: "So find your own answer before you give them one. Imagine that the trip has been called off, and notice whether you are sorry or relieved."
  doubt:
    with: support
    why: "You know too little about this trip to feel sure of it."
    for: "Help is easy to find here. Somebody has made this journey or knows the other end, and would be pleased to be consulted."
    against: "Where facts are missing, you imagine, and you imagine something different each time. The bag gets packed and unpacked in your head several times a day."
    close: "Ten minutes with that person could fill most of the gaps. Write down the three things that you are least sure of, and ask about those."
  ideal:
    with: openness
    why: "You have a very exact picture of how this trip ought to go."
    for: "You can be adaptable away from home, and have a way of enjoying what turns up instead."
    against: "In the picture, the weather holds and everyone is in a good mood. If the trip is only worth making on those terms, one grey day could spoil it."
    close: "So try your adaptable side on the grey version. Plan what you would do if the main attraction fell through, and see whether you would still want to be there."
  delay:
    with: support
    why: "There are things at home that you meant to finish before going anywhere."
    for: "You have people who would cover for you, and most would be glad of a favour to call in later."
    against: "Jobs that have been put off all fall due the night before a journey. The ones that you leave come along in your head, and you are only half away."
    close: "With someone covering, fewer of them need be done by you. List what really cannot wait for your return, and see how much could be handed over."
