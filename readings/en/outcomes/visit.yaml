# Whether somebody will come to visit, or everyone will get together. It may be one person or several, family or friends.
"yes": "The visit that you are hoping for looks likely to happen."
almost: "The visit should happen, though the plans may change first."
not-yet: "The visit looks further off than you would like."
"no": "As plans stand, the cards do not see this visit coming off."
dated: "You may be together {{ time }}."
early: "There may be talk of a visit {{ time }}."
undated: "No date for the visit shows yet."
out:
  warmth:
    with: delay
    why: "The thought of your welcome is what will get this journey made."
    for: "You make people feel wanted, and they remember that long after they have forgotten what there was to eat."
    against: "The putting off is coming to an end. It has begun to feel like too long on the other side as well."
    close: "So give that feeling a little of your warmth to work on. Mention one thing that you are looking forward to doing together."
  openness:
    with: means
    why: "The visit is within reach because you are easy about the arrangements."
    for: "You are adaptable, and will not mind a different day or a shorter stay. That makes you a simple person to come and see."
    against: "The difficulties of travel and timing are sorting themselves out, and what looked impossible is down to a detail or two."
    close: "Stay adaptable over those last details, and they should give way. Ask what would make the journey easiest, and fit in with it where you can."
  support:
    with: others
    why: "You are not the only one who wants this get-together to happen."
    for: "You have an ally in this, somebody who also thinks that it has been long enough and is willing to say so."
    against: "The competing claims on everybody's time are thinning out, and a gap is opening in the diaries."
    close: "So work with your ally while the gap is there. Agree on one date between you, and let them help to make it stick."
failed:
  means:
    with: openness
    why: "What holds up this visit is the practical business of getting everyone to one place."
    for: "You are flexible about the how and the where, since it is the company that you are after."
    against: "The journey, the cost and the free days all have to come right together. People are shy of admitting which is the problem, and just say “not this month”."
    close: "So let your flexibility take one difficulty away. Offer an easier version, shorter or halfway, and ask whether that would help."
  delay:
    with: clarity
    why: "This visit keeps being agreed in principle and never put in a diary."
    for: "You are clear and practical, and you know which days would really suit you."
    against: "“Some time soon” is pleasant to say and commits nobody. Meanwhile the weekends get taken, one by one, by things that came with a date attached."
    close: "Your clear head can give the visit a date of its own to compete with. Offer two definite days, and ask which is the better."
  silence:
    with: warmth
    why: "It may not be obvious to anyone else how much you want this visit."
    for: "You are warm and welcoming, and people feel it as soon as they are through your door."
    against: "Not wanting to press, you say “Only if it is no trouble”. From a distance that can sound as though you do not much mind, and so other plans win."
    close: "So let the welcome be heard before anyone reaches the door. Say once, simply, “I would love to see you”, and add nothing to soften it."
  others:
    with: support
    why: "The visit depends on other people's diaries, and on the people behind those diaries."
    for: "You have company closer to hand, and somebody who would gladly share a day with you whichever way this goes."
    against: "One person's yes waits on another's, and you hear last. Keeping every date free in case leaves you with a lot of empty days."
    close: "Let the company that you can count on have some of those days. Make one firm plan nearby, and hold only a single date open for the visit."
  strain:
    with: warmth
    why: "Tiredness is more likely than unwillingness to keep this visit from happening."
    for: "You are good at making people comfortable, and time with you can be a real rest."
    against: "To someone who is worn out, even a happy visit means travelling and being on form. It gets put off until a less tiring month, which is slow to come."
    close: "So offer the comfort that you are good at, with no programme attached. Let it be known that coming to sit and do nothing would suit you perfectly."
  ideal:
    with: openness
    why: "Waiting for the perfect occasion is what keeps you from getting together at all."
    for: "You can enjoy things as they come, and some of your best times with people were thrown together at short notice."
    against: "The visit that you picture has nobody missing and plenty of time. Such a day is so hard to arrange that the possible ones get turned down."
    close: "Trust your gift for the thrown-together occasion. Suggest a single meal, with whoever can come, and let that count as a visit."
