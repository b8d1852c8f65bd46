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
    why: "A little ordinary friendliness will do more here than any argument."
    for: "You have goodwill left, and would rather be on nodding terms than be proved right. That can be felt from next door."
    against: "The old bad feeling is fading. Keeping it up takes effort every time that you pass, and both sides are tiring of it."
    close: "So show a little of that goodwill, and make it easy for them to drop the quarrel. Say good morning the next time that you meet, and keep walking."
  clarity:
    with: silence
    why: "A simple agreement should be enough to put things right."
    for: "You are clear about what you need and fair about what they need, so your proposal is likely to sound reasonable."
    against: "The stiff silence between the households is easing, and a short, practical conversation is becoming possible."
    close: "So when you do talk, be as clear and fair as you can. Have one thing to ask and one thing to offer, and begin with the offer."
  steadiness:
    with: strain
    why: "Your refusal to make things worse is what lets this dispute die down."
    for: "You have stayed civil and kept to your own ways, and it is hard to carry on a feud with someone like that."
    against: "The tension is easing, and it is getting easier to come and go without feeling on edge."
    close: "So stay civil, and let yourself relax at home again. Spend an hour this week doing something there that you enjoy."
failed:
  haste:
    with: steadiness
    why: "Anything said in the heat of the moment would only keep the dispute going."
    for: "You can keep your head, which matters a great deal with people who will still be next door tomorrow."
    against: "The urge to knock or to write a note is strongest when you are angriest. Whatever you said then would become the new grievance, and hide the real one."
    close: "So keep your head, and do nothing until the next morning. Write what you want to say, sleep on it, and then take out the angry words."
  silence:
    with: clarity
    why: "Each household may have a different idea of what the problem is."
    for: "You can say clearly what is wrong and when it happens, without attacking anybody's character."
    against: "Neighbours often say nothing, and expect a look to be understood. Then neither side knows what would satisfy the other."
    close: "One clear request would do more than any number of looks. Work out the single change that would help most, and how to put it politely."
  others:
    with: support
    why: "Much depends on what the other household decides to do, and you cannot control that."
    for: "You have more backing than it feels like. Landlords, councils and mediators deal with such things daily, and friends can help you approach them."
    against: "Other people may refuse to change, however reasonable you are. Facing that alone, at your own front door, soon makes a person feel helpless."
    close: "So find out what backing there is before you need it. Keep a plain, dated note of what happens, and ask one adviser about your options."
  strain:
    with: support
    why: "The dispute is so wearing because it is at home, where you ought to be able to rest."
    for: "You have people who would welcome you in, and with whom you could relax for a while."
    against: "You are on edge even when all is quiet, waiting for the next thing. In that state a small sound or a glance feels like a declaration of war."
    close: "A few hours in friendly company would let you rest and think more calmly. Arrange them this week, and decide your next step afterwards."
  past:
    with: openness
    why: "Each new incident gets added to all the old ones."
    for: "You have an open mind, and can allow that something annoying might have been done without a thought of you."
    against: "Old grievances pile up on both sides, and each household remembers them differently. Nothing can be settled while every conversation goes back to the beginning."
    close: "So use that open mind to treat the next matter as though it were the first. If you speak, talk only about what would work from now on."
  ideal:
    with: clarity
    why: "Holding out for an admission that you are right could keep the quarrel going."
    for: "You know what you really need, which is to be comfortable in your own home."
    against: "In a perfect ending you would get an apology as well. But people will often change a habit quietly when they would never admit to it, and insisting makes them dig in."
    close: "So aim for a comfortable home, even if it comes without an apology. Write down the smallest change that you could happily live with, and ask only for that."
