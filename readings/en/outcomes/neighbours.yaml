# Whether things will settle with the neighbours. The trouble may be noise, boundaries or anything else, and who complained is not known.
"yes": "Things look set to settle down with the neighbours."
almost: "Peace with the neighbours is likely, with some give on both sides."
not-yet: "The trouble with the neighbours will take a while longer to settle."
"no": "As things stand, the trouble with the neighbours will not settle by itself."
dated: "Things should be calmer with the neighbours {{ time }}."
early: "There may be a first civil word with the neighbours {{ time }}."
undated: "The cards put no date on peace with the neighbours."
out:
  warmth:
    with: past
    why: "A little ordinary neighbourliness will do more here than any argument."
    for: "You have goodwill left, and would rather be on nodding terms than be proved right. That can be felt from next door."
    against: "The bad feeling is going stale. Keeping it up takes effort every time that you pass, and both sides are tiring of it."
    close: "So give them an easy way to drop it. Say good morning the next time that you meet, and keep walking."
  clarity:
    with: silence
    why: "The trouble with the neighbours is of a kind that a simple agreement can fix."
    for: "You are clear about what you need and fair about what they need, so your proposal is likely to sound reasonable."
    against: "The stiff silence between the households is easing, and a short, practical conversation is becoming possible."
    close: "When that conversation comes, your fairness should lead it. Have one thing to ask and one thing to offer, and begin with the offer."
  steadiness:
    with: strain
    why: "Your refusal to make things worse is what lets this dispute die down."
    for: "You have stayed civil and kept to your own ways, and it is hard to carry on a feud with someone like that."
    against: "The tension is draining out of it. You are starting to come and go without first checking who is outside."
    close: "So stay civil, and take your home back as the tension leaves. Spend an hour in whichever part of it you had stopped enjoying."
failed:
  haste:
    with: steadiness
    why: "What keeps a dispute with neighbours alive is answering it in the heat of the moment."
    for: "You can keep your head, and with people who will still be there tomorrow, that is worth more than winning today."
    against: "The urge to knock or to write a note is strongest when you are angriest. Whatever you said then would become the new grievance, and hide the real one."
    close: "So keep your head until the morning after. Write what you want to say, sleep on it, and take out every adjective."
  silence:
    with: clarity
    why: "You and the neighbours may each have a different idea of what the problem is."
    for: "You can state a thing clearly, with the what and the when, and without a verdict on anybody's character."
    against: "Between households, a great deal is conveyed by looks and firmly shut doors. Each side feels that it has made itself plain, and neither knows what would satisfy the other."
    close: "One clear request would do more than all those doors. Work out the single change that would help most, and how to put it politely."
  others:
    with: support
    why: "Half of the peace depends on the neighbours, and you cannot run their household."
    for: "You have more backing than it feels like. Landlords, councils and mediators deal with such things daily, and friends can help you approach them."
    against: "You can be entirely reasonable and still get nowhere. Facing that alone, at your own front door, soon makes a person feel helpless."
    close: "So find out what backing there is before you need it. Keep a plain, dated note of what happens, and ask one adviser about your options."
  strain:
    with: support
    why: "Trouble with neighbours is so wearing because it follows you into the place where you rest."
    for: "You have people whose doors are open to you, and in whose homes you would not be listening for anything."
    against: "You are on edge even when all is quiet, waiting for the next thing. In that state a small sound or a glance feels like a declaration of war."
    close: "A few hours under a friendly roof would restore your sense of scale. Arrange them this week, and decide your next step afterwards."
  past:
    with: openness
    why: "Each new incident with the neighbours gets added to all the old ones."
    for: "You have an open mind, and can allow that something annoying might have been done without a thought of you."
    against: "Both households are keeping a list, and the lists do not match. Nothing can be settled while every conversation has to start from the very beginning."
    close: "So use that open mind to treat the next matter as though it were the first. If you speak, talk only about what would work from now on."
  ideal:
    with: clarity
    why: "Holding out for the neighbours to admit that you are right could cost you the peace."
    for: "You know what you really need, which is to be comfortable in your own home."
    against: "It would be satisfying to get an apology as well. But people will often change a habit quietly when they would never confess to it, and insisting makes them dig in."
    close: "Keep your eye on the comfort, and do without the confession. Write down the least that you could happily live with, and make that your aim."
