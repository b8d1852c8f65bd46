# Whether to start going out with a particular person. Who asked whom, and their ages, are not known.
doing: "starting to go out together"
"yes": "The cards look kindly on your going out with {{ person.obj }}."
almost: "Going out with {{ person.obj }} could suit you, once you know each other better."
not-yet: "Take more time before the two of you become a couple."
"no": "As things stand, the cards lean against going out with {{ person.obj }}."
advice: "Begin with one short meeting, and see how you feel the next day."
details:
  unsafe:
    signs: ["he|she scares me, violent, is abusive|controlling, pressur* me, my teacher, i am 12|13|14|15|16|17 & older|man|adult|20|21|22|23|24|25|30"]
    unless: ["<number> years older|younger"]
    warning: "The cards will not encourage this one."
    note: "What you describe is a real warning sign, whatever else you feel. Talk it over with someone you trust first."
  attached:
    signs: ["he|she is married, has a wife|husband|girlfriend|boyfriend"]
    warning: "The cards would not begin anything while {{ person.nom }} is with someone else."
    note: "Starting that way usually leaves you with the waiting and the secrecy."
  bereaved:
    signs: ["funeral, i am|was a? widow*, my husband|wife died|passed, my late husband|wife"]
    note: "There is nothing wrong in wanting this, and a new fondness takes nothing from the old one."
  red-flag:
    signs: ["red flag~, bad boy|news, a player, toxic"]
    note: "You have spotted the warning yourself, and attraction will not make it any less true."
  friends-ex:
    signs: ["mate~|friend~|sister~|brother~ is? ex"]
    note: "There is a friendship at stake too, and it will fare best if any news comes early and from you."
  friends-sibling:
    signs: ["mate~|friend~ is? brother|sister"]
    note: "Your friend does not get a veto, but will appreciate hearing it first."
  boss:
    signs: ["my boss|manager|supervisor"]
    note: "When one of you has power over the other's job, check the rules, and think how it would be if it ended."
  work:
    signs: ["coworker, co worker, colleague, from|at work"]
    note: "Plenty of couples meet at work, and the wise ones agree early how they would behave if it ended."
  flatmate:
    signs: ["flatmate, roommate, housemate"]
    note: "You would be living together from the first date, so think where either of you could go."
  children:
    signs: ["kid~, children, single dad|mum|mom"]
    note: "Children come as part of the life and will often come first, so be honest about whether you want that."
  age-gap:
    signs: ["older, younger, age gap"]
    note: "The number matters less than whether you want the same next few years, and have an equal say in them."
  distance:
    signs: ["long distance, move|moving abroad|away, is leaving, hours away"]
    note: "Distance is bearable with an end in view, so talk early about what that might be."
  stars:
    signs: ["gemini, scorpio, aries, taurus, virgo, libra, sagittarius, capricorn, aquarius, pisces, star sign"]
    note: "A birthday is a poor character reference, for good or ill."
  hurt:
    signs: ["divorce~, been hurt, heart broken, scared, the risk, safe to"]
    note: "It is sensible to be careful with your heart, and you need go only as fast as the trust does."
  nice:
    signs: ["nice guy|one|boring, is nice, solvent, well enough, on paper"]
    note: "Kindness is a fine thing to start from, so long as you also look forward to seeing them."
  friend:
    signs: ["my best? friend|mate, a friend"]
    note: "You already know that you like each other, and the price is that there is more to lose."
  official:
    signs: ["official, exclusive, be his|her|my girlfriend|boyfriend, being his|her girlfriend|boyfriend, a couple, a relationship, go steady"]
    unless: ["a couple of"]
    "yes": "The cards look kindly on making it official with {{ person.obj }}."
    almost: "Making it official could suit you, once you have agreed what it means."
    not-yet: "Take a little more time before you make it official."
    "no": "As things stand, the cards would not make it official just yet."
    note: "It is a promise to find out properly, and nobody is asking for a lifetime."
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
    close: "With no rush on, {{ they.nom }} can join your life a little at a time. Make one plan together, and keep your others as they are."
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
    why: "It is worth knowing whether you want {{ person.obj }} or simply want someone."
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
    why: "Other people's opinions of {{ person.obj }} can make it hard to hear your own."
    for: "You have someone who knows you well and only wants to see you treated properly."
    against: "Other people will have views: some will say that you make a lovely pair, and some will pull a face. It is easy to decide just to please them, or to prove them wrong."
    close: "So listen only to the person who knows you best. Ask them whether you seem happy and like yourself when you talk about {{ they.obj }}."
  past:
    with: openness
    why: "You may be measuring {{ person.obj }} against what you have known before."
    for: "You are open to being cared for in an unfamiliar way, and willing to find that something different suits you."
    against: "Past experience can make whatever is familiar feel right, and whatever is new feel slightly wrong. You could say yes or no for reasons that have little to do with {{ they.obj }}."
    close: "Keep an open mind, and judge {{ they.obj }} without the comparisons. Note two ways in which {{ they.nom }} surprised you, and ask yourself whether you liked them."
