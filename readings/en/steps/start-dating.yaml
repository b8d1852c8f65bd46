# Whether to start going out with a particular person. Who asked whom, and their ages, are not known.
doing: "starting to go out together"
"yes": "The cards look kindly on your going out with {{ person.obj }}."
almost: "Going out with {{ person.obj }} could suit you, once you know each other better."
not-yet: "Take more time before the two of you become a couple."
"no": "As things stand, the cards lean against going out with {{ person.obj }}."
advice: "Begin with one short meeting, and see how you feel the next day."
out:
  warmth:
    with: doubt
    why: "The best reason to say yes is how much you enjoy {{ person.its }} company."
    for: "Your affection is the everyday kind that wears well. You like hearing about {{ they.its }} day, even when nothing happened in it."
    against: "Your doubts about whether you feel enough are troubling you less. You tend to forget them when you are together."
    close: "So trust the way you feel when you are with {{ they.obj }}. Suggest meeting this week, and say that you are looking forward to it."
  steadiness:
    with: haste
    why: "The two of you can take things at whatever pace suits you."
    for: "You have a steady life with its own friends and habits, and you can make room for someone without clearing everything else away."
    against: "The feeling that it must all be settled at once is passing. A beginning is starting to look like something to enjoy."
    close: "With no rush on, {{ they.nom }} can join your life a little at a time. Pick one day in the week to see each other, and keep your other plans as they are."
  openness:
    with: past
    why: "You are ready to find out what the two of you are like as a pair."
    for: "You have an open mind about how it should go, which leaves the two of you free to invent your own way of doing things."
    against: "Past experience is troubling you less, and you are making fewer comparisons than you did."
    close: "So begin with something that is new to you both. Suggest an outing that neither of you has tried, and see how you get on."
failed:
  haste:
    with: steadiness
    why: "The danger is that you commit yourself before you really know {{ person.obj }}."
    for: "You form attachments steadily, and you have come to trust the people closest to you a little at a time."
    against: "Excitement makes you want to settle everything at once. But it is much harder to step back from someone after you have told everyone that you are together."
    close: "So take as long to trust {{ they.obj }} as you would anyone else. Before you decide, spend an ordinary afternoon on errands together and see how you like it."
  doubt:
    with: clarity
    why: "You are not yet sure whether you want {{ person.obj }} or simply want someone."
    for: "You are honest about your feelings, even when a small pretence would be more convenient for everyone."
    against: "Doubt can leave you sure in {{ they.its }} company and uncertain on the way home. If you began like that, you would be questioning your feelings every day."
    close: "An honest answer is easier to find at a little distance. Take two days without trying to decide, and notice whether you keep saving up things to tell {{ they.obj }}."
  ideal:
    with: clarity
    why: "You may be seeing {{ person.obj }} partly as you hope {{ they.nom }} will be."
    for: "You see people clearly, and have already noticed more about {{ they.obj }} than you have added up."
    against: "Hope fills in whatever you do not know about {{ they.obj }} yet. You could commit yourself to someone half imagined, and then be disappointed in the real person."
    close: "So separate what you have seen from what you hope. List what you like about {{ they.obj }}, and beside each thing put a time when you actually saw it."
  silence:
    with: warmth
    why: "The two of you may want different things from this, and only talking will tell."
    for: "You are fond enough of {{ they.obj }} to care whether this would be good for you both."
    against: "It is tempting to say nothing, for fear of spoiling the mood. Then one of you thinks that it is serious, while the other is just seeing how it goes."
    close: "If you ask kindly, the question need not spoil anything. Find out what {{ they.nom }} would hope for from the next few months, and have your own answer ready."
  others:
    with: support
    why: "Other people's opinions of {{ person.obj }} are making it hard to hear your own."
    for: "You have someone who knows you well and only wants to see you treated properly."
    against: "Other people will have views: some will say that you make a lovely pair, and some will pull a face. It is easy to decide just to please them, or to prove them wrong."
    close: "So listen only to the person who knows you best. Ask them whether you seem happy and like yourself when you talk about {{ they.obj }}."
  past:
    with: openness
    why: "You are measuring {{ person.obj }} against what you have known before."
    for: "You are open to being cared for in an unfamiliar way, and willing to find that something different suits you."
    against: "Past experience can make whatever is familiar feel right, and whatever is new feel slightly wrong. You could say yes or no for reasons that have little to do with {{ they.obj }}."
    close: "Keep an open mind, and judge {{ they.obj }} without the comparisons. Note two ways in which {{ they.nom }} surprised you, and ask yourself whether you liked them."
