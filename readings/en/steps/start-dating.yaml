# Whether to start going out with a particular person. Who asked whom, and their ages, are not known.
doing: "starting to go out together"
"yes": "The cards look kindly on your going out with {{ person.obj }}."
almost: "Going out with {{ person.obj }} could suit you, once you know each other better."
not-yet: "Take more time before you and {{ person.obj }} become a couple."
"no": "As things stand, the cards lean against going out with {{ person.obj }}."
advice: "Begin with one short meeting, and see how you feel the next day."
out:
  warmth:
    with: doubt
    why: "The best reason to go out with {{ person.obj }} is how much you enjoy {{ they.its }} company."
    for: "Your affection is the everyday kind that wears well. You like hearing about {{ they.its }} day, even when nothing happened in it."
    against: "The question of whether you feel enough is troubling you less. You keep forgetting to ask it when you are together."
    close: "So go by the hours in which you forget to wonder. Suggest one more of them this week, and tell {{ they.obj }} that you are looking forward to it."
  steadiness:
    with: haste
    why: "Going out with {{ person.obj }} can begin at whatever pace suits you."
    for: "You have a steady life with its own friends and habits, and you can make room for someone without clearing everything else away."
    against: "The feeling that it must all be settled at once is passing. A beginning is starting to look like something to enjoy."
    close: "With no rush on, {{ they.nom }} can join your life a little at a time. Pick one day in the week to see each other, and keep your other plans as they are."
  openness:
    with: past
    why: "You are ready to find out what going out with {{ person.obj }} is really like."
    for: "You have an open mind about how it should go, which leaves the two of you free to invent your own way of doing things."
    against: "Whatever you had learnt to expect from romance is losing its authority. You are making fewer comparisons than you did."
    close: "So start somewhere that holds no memories for either of you. Suggest an outing that neither has tried, and see what sort of pair you make."
failed:
  haste:
    with: steadiness
    why: "You and {{ person.obj }} are in danger of becoming a couple in a hurry."
    for: "You form attachments steadily, and the people who matter most to you got there by turning up again and again."
    against: "The excitement wants a name for this at once. But once you are a couple, each awkward discovery about {{ they.obj }} becomes a problem that you have to solve."
    close: "So let {{ they.obj }} earn a place the way that the others did. Before you name anything, spend a dull afternoon on errands together and see how you like it."
  doubt:
    with: clarity
    why: "You are not yet sure whether you want {{ person.obj }} or simply want someone."
    for: "You are honest about your feelings, even when a small pretence would be more convenient for everyone."
    against: "You feel sure in {{ they.its }} company and uncertain on the way home, or the other way round. A relationship begun like that has you checking your own temperature every day."
    close: "An honest answer is easier to find at a little distance. Take two days without trying to decide, and notice whether you keep saving up things to tell {{ they.obj }}."
  ideal:
    with: clarity
    why: "Some of the person that you would be going out with is still your own invention."
    for: "You see people clearly, and have already noticed more about {{ they.obj }} than you have added up."
    against: "Where you do not know {{ they.obj }} yet, hope has filled in the gaps. You could find yourself committed to that portrait, and cross with the real person for not resembling it."
    close: "So go over the portrait with your clear eye. List what you like about {{ they.obj }}, and beside each thing put a time when you actually saw it."
  silence:
    with: warmth
    why: "You and {{ person.obj }} have yet to say what each of you means by going out."
    for: "You are fond enough of {{ they.obj }} to care whether this would be good for you both."
    against: "Nobody wants to spoil the mood by asking. So one person can be starting a romance while the other is seeing how it goes, and both believe that they agreed."
    close: "Asked fondly, the question need not spoil any mood. Find out what {{ they.nom }} would hope for from the next few months, and have your own answer ready."
  others:
    with: support
    why: "Other people's opinions of {{ person.obj }} are making it hard to hear your own."
    for: "You have someone who knows you well and only wants to see you treated properly."
    against: "Some will say that you make a lovely pair, and some will pull a face. It is possible to start a whole relationship to please the first lot, or to annoy the second."
    close: "So leave the opinions of {{ they.obj }} aside, and get one about you. Ask that trusted person whether you seem more like yourself or less when {{ they.its }} name comes up."
  past:
    with: openness
    why: "You are measuring {{ person.obj }} against what you have known before."
    for: "You are open to being cared for in an unfamiliar way, and willing to find that something different suits you."
    against: "Old experience makes whatever is familiar feel like chemistry, and whatever is new feel slightly wrong. You could say yes or no for reasons that have little to do with {{ they.obj }}."
    close: "Turn that open mind on the things that remind you of nobody. Note two ways in which {{ they.nom }} surprised you, and ask yourself whether you liked them."
