# Whether the asker will get to travel or get away. No trip need be planned, and means and ties are not known.
"yes": "The cards see a journey ahead for you."
almost: "You should get away, though perhaps on a smaller trip than you hoped."
not-yet: "Your chance to travel has not come round yet."
"no": "As things stand, no journey is showing for you."
dated: "You should get away {{ time }}."
early: "The first plans for a journey may take shape {{ time }}."
undated: "The cards can put no date on your travels yet."
out:
  openness:
    with: means
    why: "What makes a trip possible is your readiness to take whatever chance comes."
    for: "You are open to an odd date or an unexpected destination, and those are the journeys that turn out to be possible."
    against: "The difficulties of cost and arrangements are easing, so that a trip no longer needs everything to go right."
    close: "So make sure that nothing practical could stop you at short notice. Check that your travel documents are in date, and dig out your bag."
  support:
    with: others
    why: "Your chance to travel is likely to come through somebody else's suggestion."
    for: "You have people who would like your company or a visit, and who would help to make it possible."
    against: "Other people are making fewer demands on your time, and it is getting easier to find dates that suit everyone."
    close: "So let your friends know while you have some time free. Mention to one of them that you are hoping to get away, and say which weeks look best."
  steadiness:
    with: delay
    why: "You get to travel because you do not give up on the idea."
    for: "You are persistent, and can bring a trip about through small preparations that hardly disturb an ordinary week."
    against: "The long wait for a good moment is coming to an end, and it is becoming possible to think of a particular month."
    close: "With a month in view, you can start getting ready bit by bit. List five small preparations, and do one that costs nothing."
failed:
  means:
    with: openness
    why: "What keeps you at home is mostly the cost of going away."
    for: "You are flexible about where and when, and that is worth more to a traveller than any discount."
    against: "The obvious places in the obvious weeks cost the most. One look at those fares is enough to make you close the page and give up for another month."
    close: "Since you could enjoy so many places, look for the ones that cost least. Decide what you could comfortably spare, and see how far it goes out of season."
  delay:
    with: steadiness
    why: "Getting away is easy to keep putting off while no date is fixed."
    for: "You are reliable about whatever is in your diary, and you get ready for things a little at a time."
    against: "It is tempting to wait until life is quieter. The months fill up with things that have dates, and the trip has none."
    close: "So put the trip in your diary, where you will take it seriously. Pencil in a few particular days, even before you know where you are going."
  others:
    with: clarity
    why: "Getting away depends on fitting in with other people's plans."
    for: "You know where you would like to go, and a definite wish is much easier for others to fit around."
    against: "Somebody else may have to be free to come, or to spare you. While everyone waits for everyone else to say what suits, the season goes by."
    close: "So be the one who says something definite. Put one place and two possible dates to whoever it depends on, and ask which is better."
  strain:
    with: support
    why: "You could do with a break, but arranging one takes energy that is hard to find."
    for: "You have people who could look after things for a few days, and who would be glad to see you go."
    against: "When you are worn out, choosing and booking feel like more work. It seems easier to carry on than to arrange to stop."
    close: "So let one of those people take some of the load. Name the job that is hardest to leave, and ask whether they could cover it for two nights."
  ideal:
    with: openness
    why: "Waiting for the perfect trip can stop you from taking a smaller one."
    for: "You have a traveller's curiosity, and it works as well an hour from home as on the other side of the world."
    against: "A dream trip has to be far away, weeks long and done properly, and the time for that seldom comes. Meanwhile it is easy to go nowhere."
    close: "So be curious about somewhere closer while the big trip waits. Find the nearest town that you have never seen, and look up how to get there."
  doubt:
    with: clarity
    why: "Not being sure where to go is what keeps you at home."
    for: "You know your own mind, and can tell whether you most want a rest, some company or a change."
    against: "It is hard to decide when each destination seems right until you read about the next. The comparing can go on for so long that the fares rise."
    close: "Knowing what you want from the trip will rule out most places. Write it in one word, and look at only two that offer it."
