# Whether an anniversary, romantic evening or weekend together will go well, for an existing couple. Who is planning it, and on what scale, is not known.
quick: true
"yes": "Your time together looks like being one to remember fondly."
almost: "Your time together should be lovely, apart from one small hitch."
not-yet: "The romance may take a while to warm up on the day."
"no": "The cards expect a more ordinary occasion than you are hoping for."
dated: "A really happy occasion for the two of you may come {{ time }}."
undated: "The cards cannot say which of your days together will be the special one."
out:
  warmth:
    with: ideal
    why: "What will make the occasion is how glad you are of each other."
    for: "Your affection shows in details, such as knowing what your partner would order and what will make them laugh."
    against: "The need for everything to be perfect is wearing off. A late start or a disappointing pudding will only give you something to tell afterwards."
    close: "With perfection out of the way, those fond details are what will be remembered. Write two lines about why you are glad of your partner, and hand them over when it feels right."
  openness:
    with: strain
    why: "The two of you are ready for some fun, and that matters more than the plan."
    for: "You are playful together, and willing to follow a whim if it looks better than what you had arranged."
    against: "The everyday worries are loosening their grip, and you should both be able to leave them alone for a few hours."
    close: "So use those carefree hours for something a little out of character. Each pick one thing that you have never tried together, even just a dish, and toss a coin."
  steadiness:
    with: haste
    why: "You will enjoy this because you know how to be at ease together."
    for: "You have settled ways as a couple, and neither of you needs to impress the other or fill every pause."
    against: "The urge to cram everything in is passing. There is less clock-watching, and more chance of a conversation that runs on."
    close: "Your usual easy pace is the right one for a special day too. Leave a stretch with nothing planned, and ask what your partner remembers about the first time you met."
failed:
  ideal:
    with: openness
    why: "What could spoil your plans is needing every minute to be romantic."
    for: "You have a light touch, and you can laugh with your partner when a plan goes sideways."
    against: "You may already have pictured the meal, the look and the words. Your partner has not seen that picture, and could get it all slightly wrong while having a wonderful time."
    close: "So let your sense of humour deal with whatever differs from the picture. Choose the one moment that you care about most, and leave the rest unplanned."
  strain:
    with: warmth
    why: "Tiredness is the likeliest thing to come between you on the day."
    for: "There is real tenderness between you, and it works just as well on a sofa as at a smart table."
    against: "A special occasion often comes at the end of a long week. One of you yawns at the wrong moment, and the other tries not to take it personally."
    close: "Tenderness needs very little energy, so plan for two people who may be sleepy. Keep the hour beforehand free, and drop whichever part feels like an effort."
  silence:
    with: clarity
    why: "You and your partner may each be expecting a different sort of occasion."
    for: "You know what would make it special for you, and you could probably say it in a sentence."
    against: "Asking feels unromantic, so it is tempting to keep quiet and hope. Then one of you turns up with a present and a speech, and the other thought that it was just dinner."
    close: "Your one plain sentence could spare you both that moment. Say beforehand what you are most looking forward to, and ask your partner the same."
  means:
    with: openness
    why: "The arrangements could get more of your attention than your partner does."
    for: "You are adaptable, and you could be happy with chips on a bench if the company was right."
    against: "Timings, bookings and the cost all need watching. It is hard to gaze at someone while you are adding up the bill or working out how to get home."
    close: "Since you can be happy with something simple, you need only arrange a little. Agree on what to spend, and have one easy alternative in case the plan falls through."
  past:
    with: warmth
    why: "A day set aside for romance invites comparison with earlier ones."
    for: "You are fond of your partner as they are today, with everything that you have learned since you met."
    against: "Looking back can go wrong in two ways. The best times make this one seem pale, and the worst can start an old argument halfway through the meal."
    close: "So keep your affection on the person in front of you, and save old business for another day. Have one thing ready to thank them for, taken from the past month."
  others:
    with: steadiness
    why: "These few hours as a couple need protecting from interruptions."
    for: "You are reliable, and when you promise somebody your attention, you keep your word."
    against: "Other people will not know that you are busy. One message gets a quick reply, then another, and the thing that your partner was about to say never gets said."
    close: "So treat the occasion as a promise, and let the messages wait. Tell anyone who might need you when you will be free, and suggest that both phones go out of sight."
