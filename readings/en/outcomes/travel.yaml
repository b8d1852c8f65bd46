# Whether the asker will get to travel or get away. No trip need be planned, and means and ties are not known.
"yes": "The cards see a journey ahead for you."
almost: "You should get away, if not quite as far or as long as you hoped."
not-yet: "Your chance to travel has not come round yet."
"no": "As things stand, no journey is showing for you."
dated: "You should get away {{ time }}."
early: "The first plans for a journey may take shape {{ time }}."
undated: "The cards can put no date on your travels yet."
out:
  openness:
    with: means
    why: "You get away because you are ready to take the chance that comes."
    for: "You are open to an odd date or an unexpected destination, and those are the journeys that turn out to be possible."
    against: "The difficulties of cost and arrangements are easing, so that a trip no longer needs everything to go right."
    close: "So make sure that nothing practical could stop you at short notice. Check that your travel documents are in date, and dig out your bag."
  support:
    with: others
    why: "Your journey is likely to begin with somebody else's suggestion."
    for: "You have people who would like your company or a visit, and who would help to make it possible."
    against: "The claims that others have on your time are loosening, and the calendars are beginning to agree."
    close: "Tell those people while there is a gap to be had. Mention to one of them that you are hoping to get away, and say which weeks look best."
  steadiness:
    with: delay
    why: "What gets you travelling is a wish that you have kept up."
    for: "You are persistent, and can bring a trip about through small preparations that hardly disturb an ordinary week."
    against: "The long run of reasons to wait is coming to an end, and a vague hope is turning into a particular month."
    close: "With a month in view, your small preparations have something to aim at. Make a list of five, and do the one that costs nothing."
failed:
  means:
    with: openness
    why: "What keeps you at home is mostly the price of leaving it."
    for: "You are flexible about where and when, and that is worth more to a traveller than any discount."
    against: "The obvious places in the obvious weeks cost the most. One look at those fares is enough to make you close the page and give up for another month."
    close: "So let the price choose the place, since you could enjoy so many. Decide what you could comfortably spare, and see how far it goes out of season."
  delay:
    with: steadiness
    why: "A journey that can be taken at any time tends never to be taken."
    for: "You are reliable about whatever is in your diary, and you get ready for things a little at a time."
    against: "Travel keeps being moved to when life is quieter. The months fill up with things that have dates, and the trip has none."
    close: "Give the trip the same standing as everything else that you are reliable about. Pencil in a few particular days, even before you know where."
  others:
    with: clarity
    why: "Your travels are waiting on other people's calendars."
    for: "You know where you would like to go, and a definite wish is much easier for others to fit around."
    against: "Somebody has to be free to come, or to spare you. While everyone waits for everyone else to say what suits, the season goes by."
    close: "So be the one who says something definite. Put one place and two possible dates to whoever it depends on, and ask which is better."
  strain:
    with: support
    why: "The load that makes you need a break is also what stops you from taking one."
    for: "You have people who could look after things for a few days, and who would be glad to see you go."
    against: "When you are worn out, choosing and booking feel like more work. It seems easier to carry on than to arrange to stop."
    close: "Let one of those people make stopping easier. Name the duty that is hardest to leave, and ask whether they could cover it for two nights."
  ideal:
    with: openness
    why: "The great journey that you dream of is crowding out the ones you could take."
    for: "You have a traveller's curiosity, and it works as well an hour from home as on the other side of the world."
    against: "If it has to be far away, for weeks, and done properly, the conditions are never all met. Meanwhile you go nowhere."
    close: "So keep your curiosity in practice while the great journey waits. Find the nearest town that you have never seen, and look up how to get there."
  doubt:
    with: clarity
    why: "With so many places to choose from, it is easy to end up in none."
    for: "You know your own tastes, and can tell whether it is rest, company or novelty that you are short of."
    against: "Each destination seems right until you read about the next. The comparing goes on for so long that the fares rise and you start again."
    close: "Start from what you are short of, and most of the map drops away. Write it in one word, and look at only two places that offer it."
