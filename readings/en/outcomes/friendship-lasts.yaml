# Whether a friendship will last. It may be old or new, near or distant, and there may be no trouble at all.
"yes": "This friendship looks built to last."
almost: "Your friendship should last, though it will change shape along the way."
not-yet: "It is too soon to tell how lasting this friendship will be."
"no": "Left to itself, this friendship could grow more distant."
dated: "The friendship should feel secure {{ time }}."
early: "A reassuring sign from your friend may come {{ time }}."
undated: "The cards show no date for any change in this friendship."
details:
  moving:
    signs: ["moving, moved, emigrat*, abroad, long distance, overseas"]
    unless: ["moving in, moved in"]
    "yes": "This friendship looks well able to survive the distance."
    almost: "Your friendship should survive the move, though it will change shape."
    not-yet: "It is too soon to tell how the friendship will take to the distance."
    "no": "Left to chance, the miles could loosen this friendship."
    note: "Friends who live apart often speak less and say more, so a slow reply is a poor measure."
  leaving-school:
    signs: ["graduat*, school ends, after school|uni|college, different schools|unis|colleges|universities, leave|leaving school"]
    note: "Once no timetable puts you in the same room, you will be seeing each other on purpose, which is a compliment."
  together:
    names:
      going into business: "business"
      living together: "living|live|moving|move in? together"
    "yes": "Your friendship looks strong enough for {{ it }}."
    almost: "Your friendship should survive {{ it }}, with a few frank talks."
    not-yet: "It is too soon to tell what {{ it }} will do to the friendship."
    "no": "Without some ground rules, {{ it }} could strain this friendship."
    note: "Agree about money and chores while you are still feeling generous, and put it in writing."
  new-person:
    signs: ["got|has a new? boyfriend|girlfriend, new girl|boy|friend~, steal*, replac*"]
    note: "Somebody new always gets more than their share of attention at first, but they cannot have the history that you do."
  drifting:
    signs: ["drift*, outgrow*, grow*|grown apart, used to, losing my, proper conversation"]
    "yes": "You two look likely to find your way back into step."
    almost: "The friendship should last, though perhaps in a quieter form."
    not-yet: "It is too soon to tell whether this is a lull or a real change."
    "no": "Left to itself, this friendship could go on drifting."
    note: "Most long friendships have a thin year or two somewhere in them, and it need not be anybody's fault."
  forever:
    signs: ["forever, for ever, for life, in <number> years"]
    note: "Nobody can promise a lifetime, but the friends who manage it mostly just keep arranging the next time."
out:
  steadiness:
    with: means
    why: "You keep in touch in small ways, and that is what holds you two together."
    for: "You are faithful about the little things, the birthday remembered and the message answered. They add up to something very hard to break."
    against: "The practical nuisances of time and distance are getting easier to manage. You are learning what works for you both."
    close: "So keep up the little things, which you can do however busy or far apart you are. Put your friend's next important day in your diary, and send a word that morning."
  warmth:
    with: doubt
    why: "You two are simply happier for knowing each other, and that wears well."
    for: "Your affection does not depend on your friend being successful or on form, and they know it. People keep hold of a friend like that."
    against: "The fear that you care more than they do is fading. They may only have a different way of showing it."
    close: "With that fear out of the way, you can show your affection freely. Tell your friend about one time when you were especially glad of them."
  openness:
    with: past
    why: "You two have a future because you keep finding new things to talk about."
    for: "You are open to new interests, and you let your friend change without taking it personally."
    against: "Old habits between you are loosening, and you depend less on how things used to be."
    close: "So make some new memories to go with the old ones. Suggest a thing that neither of you has tried, and be beginners at it together."
failed:
  delay:
    with: steadiness
    why: "The chief danger is that you both keep putting off meeting."
    for: "You are good at keeping a habit once it exists, and friendships last on habits more than on strong feelings."
    against: "It is easy to say “We must meet soon” and then wait for a clear week. Months can pass that way, without either of you meaning them to."
    close: "So make seeing each other a habit, and you will not have to keep arranging it. Suggest a fixed time, such as the first Sunday of the month."
  means:
    with: openness
    why: "Busy timetables and distance will test you two more than any quarrel."
    for: "You are flexible and inventive, and you do not mind what you do together as long as you keep in touch."
    against: "Free hours, fares and spare money seldom match on both sides. If only a proper outing counts, you will see each other less and less."
    close: "So find a way of keeping up that takes little time or money. Think of something that you both do anyway, such as cooking, and talk while you do it."
  others:
    with: warmth
    why: "You will both have to make room for other people as your lives fill up."
    for: "You are generous in your affection, and can be glad of whatever makes your friend happy."
    against: "Other people can take the hours that used to be yours. It is tempting to step back, and your friend would feel that as coldness."
    close: "So be generous about the new people, and do not withdraw. Ask about whoever else is in your friend's life, and suggest a time for just you two as well."
  silence:
    with: clarity
    why: "Much depends on whether you can tell each other when something hurts."
    for: "You are honest, and you can tell a passing irritation from something that you will still mind next month."
    against: "It is easier to say nothing than to complain to a friend. But people who keep quiet tend to drift away, without ever explaining why."
    close: "A little honesty now can keep you from drifting apart. If there is something that you still mind, say it gently, and ask whether anything bothers them."
  ideal:
    with: openness
    why: "Wanting everything to stay exactly as it is makes any change feel like a loss."
    for: "You are open to change, and interested in who your friend is turning into as well as who they were."
    against: "It is easy to expect things always to be as they were at their best. Every quieter spell then looks like the beginning of the end."
    close: "So take an interest in who your friend is now, and the changes will worry you less. Ask what has been on their mind lately."
  strain:
    with: support
    why: "It is hard on two friends when they lean on each other for everything."
    for: "You have other people to lean on too, and turning to them takes nothing away from this friend."
    against: "In hard times every conversation can become a report on troubles. You both come away heavier, and begin to put off ringing without knowing why."
    close: "Share the troubles among more people, and there will be room here for fun again. Plan one meeting around something silly that you both enjoy."
