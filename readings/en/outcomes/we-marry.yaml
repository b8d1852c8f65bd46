# Whether the asker and one particular person will marry. They may be newly together, long settled or already engaged.
slow: true
"yes": "Marriage looks to be where you and {{ person.nom }} are heading."
almost: "You two may well marry, once one thing is settled between you."
not-yet: "A wedding is still some way off for you and {{ person.obj }}."
"no": "As things stand, the cards do not see the two of you marrying."
dated: "The two of you may be ready to marry {{ time }}."
early: "Talk of marriage may take a step forward {{ time }}."
undated: "The cards show no wedding date for the two of you yet."
out:
  steadiness:
    with: delay
    why: "You and {{ person.nom }} are already practising much of what a marriage is made of."
    for: "You keep your word and come back after a disagreement. Vows are easy to believe from someone who behaves like that without them."
    against: "The sense that marriage belongs to some distant, tidier time is fading, and it is starting to look like something that real people could arrange."
    close: "So let the plans catch up with the way that you already behave. Ask {{ they.obj }}, lightly, which season {{ they.nom }} would choose for a wedding."
  warmth:
    with: others
    why: "The strongest reason to expect a wedding is how much you and {{ person.nom }} like each other."
    for: "Your affection has friendship in it. You want to tell {{ they.obj }} things first, and that wish lasts well into a marriage."
    against: "Other people's notions of whom and when you should marry are counting for less, and their voices are getting easier to leave outside."
    close: "As the onlookers go quiet, that friendship can set the pace. Take a walk with {{ they.obj }}, and talk about the life you would like before either of you mentions guests."
  clarity:
    with: means
    why: "Marriage is within reach because you can picture the life as well as the day."
    for: "You are clear about what you want from being married, and clear-sighted about the person you would be marrying, faults included."
    against: "The practical obstacles are shrinking. Questions of money and where to live are turning from reasons to wait into jobs that can be done."
    close: "Knowing what you want will tell you which of those jobs comes first. Write down the three that matter most, and see whether {{ they.its }} list matches yours."
failed:
  silence:
    with: openness
    why: "You and {{ person.nom }} may each mean something different by marriage without knowing it."
    for: "You are curious about {{ they.its }} views, and can hear an unexpected answer without taking it as a refusal."
    against: "Where to live, whose money is whose and what is owed to family are easy subjects to save for later. Until they are discussed, neither of you knows what you would be promising."
    close: "So turn your curiosity on one of those saved subjects. Ask {{ they.obj }} to describe an ordinary week in a happy marriage, then describe yours."
  means:
    with: clarity
    why: "What stands between you two and a wedding is the practical side."
    for: "You can see clearly which part is the marriage and which part is the party, and only one of them is expensive."
    against: "The cost, the forms and the question of where to live arrive in a single lump. It looks so large that the subject keeps being put away."
    close: "A clear head can break that lump into manageable pieces. Find out what the simplest legal ceremony would take, and treat everything beyond it as optional."
  others:
    with: steadiness
    why: "Too many people could claim a say in whether you and {{ person.nom }} marry."
    for: "You hold steady once you know what you want, and can listen politely to advice without being moved an inch."
    against: "Relatives and friends have views on whom, when and how. Try to satisfy them all and you will find that you are debating their wishes before you have heard each other's."
    close: "So use that steadiness to keep the decision between two people. Have one friendly, unrevealing sentence ready for anyone who asks about a wedding."
  past:
    with: warmth
    why: "What each of you has seen of marriage makes the word heavier than it looks."
    for: "You are tender with the sore places in people you love, and can hear a fear without arguing with it."
    against: "Everyone has watched a marriage go wrong, from inside or from close by. The caution that it leaves can feel like a judgement on you, although it was there before you were."
    close: "That tenderness is the way to find out what the caution is about. Ask {{ they.obj }} whose marriage {{ they.nom }} would most like to copy."
  haste:
    with: steadiness
    why: "Your thoughts have reached the wedding a little ahead of the relationship."
    for: "You have staying power, and a marriage will need far more of that than it needs speed."
    against: "Wanting it settled, you are tempted to treat each happy day as a step towards the ceremony. The one who is a pace behind then feels pulled along, and slows down."
    close: "So spend your staying power on the stage that you have actually reached. Suggest one modest project to share, and see how you do as a team."
  doubt:
    with: clarity
    why: "Being sure about marriage is proving harder than being fond of each other."
    for: "You are honest enough to look straight at a hesitation, your own included, and a promise this large deserves that."
    against: "One day marrying seems obvious, and the next a small disagreement puts it in question. A vague misgiving can last indefinitely, because nobody can answer it."
    close: "Once your honesty has given the misgiving a name, it can be discussed. Finish the sentence “I would be sure if”, and invite {{ they.obj }} to do the same."
