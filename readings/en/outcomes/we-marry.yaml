# Whether the asker and one particular person will marry. They may be newly together, long settled or already engaged.
slow: true
"yes": "You and {{ person.nom }} look to be heading for marriage."
almost: "You two may well marry, once one thing is settled between you."
not-yet: "A wedding is still some way off for you and {{ person.obj }}."
"no": "As things stand, the cards do not see the two of you marrying."
dated: "The two of you may be ready to marry {{ time }}."
early: "Talk of marriage may take a step forward {{ time }}."
undated: "The cards show no wedding date for the two of you yet."
out:
  steadiness:
    with: delay
    why: "In many ways, the two of you already behave like a good married couple."
    for: "You are loyal and you keep your word. Vows are easy to believe from someone who behaves like that without them."
    against: "The habit of leaving it for some later, easier time is fading, and it is starting to look like something that you could really arrange."
    close: "With so much already steady between you, it is natural to talk about when. Ask {{ they.obj }}, lightly, which season {{ they.nom }} would choose for a wedding."
  warmth:
    with: others
    why: "The best reason to expect a wedding is how much you two like each other."
    for: "Your affection has friendship in it. You want to tell {{ they.obj }} things first, and that wish lasts well into a marriage."
    against: "Other people's ideas about whom and when you should marry are counting for less with you both."
    close: "So make your plans as the good friends that you are, without outside advice. Talk with {{ they.obj }} about the life you would like before either of you mentions guests."
  clarity:
    with: means
    why: "What counts in your favour is that you have thought beyond the wedding day."
    for: "You are clear about what you want from being married, and clear-sighted about the person you would be marrying, faults included."
    against: "The practical obstacles are shrinking. Questions of money and where to live are turning from reasons to wait into jobs that can be done."
    close: "Knowing what you want will tell you which of those jobs comes first. Write down the three that matter most, and see whether {{ they.its }} list matches yours."
failed:
  silence:
    with: openness
    why: "Each of you may expect something different from married life without knowing it."
    for: "You are curious about {{ they.its }} views, and can hear an unexpected answer without taking it as a refusal."
    against: "Money, family and where to live are easy subjects to leave undiscussed. Until you have talked about them, neither of you knows what you would be promising."
    close: "So be curious, and find out what {{ they.nom }} would want. Ask {{ they.obj }} to describe an ordinary week in a happy marriage, then describe yours."
  means:
    with: clarity
    why: "The main difficulty is the practical side of getting married."
    for: "You can see clearly which part is the marriage and which part is the party, and only one of them is expensive."
    against: "The cost, the paperwork and the question of where to live all come at once. Together they look so daunting that the subject keeps being dropped."
    close: "So think it through clearly, one thing at a time. Find out what the simplest legal ceremony would take, and treat everything beyond it as optional."
  others:
    with: steadiness
    why: "It is hard to decide about marriage when so many people have an opinion."
    for: "You hold steady once you know what you want, and can listen politely to advice without being moved an inch."
    against: "Other people have views on whom you should marry, and when. If you try to satisfy them all, you may hardly get to hear each other."
    close: "So stand firm, and keep the decision between the two of you. Have one friendly answer ready for anyone who asks, such as “We will let you know”."
  past:
    with: warmth
    why: "What either of you has seen of marriage may be a reason for caution."
    for: "You are gentle with the people you love, and can listen to a fear without arguing with it."
    against: "The memory of a marriage going wrong, even somebody else's, makes a person wary. That can feel like doubt about you, although it is much older."
    close: "If you ask gently, you may learn what the worry is. Begin with whose marriage {{ they.nom }} would most like to copy, and why."
  haste:
    with: steadiness
    why: "You may be ready for marriage a little sooner than {{ person.nom }} is."
    for: "You have staying power, and a marriage will need far more of that than it needs speed."
    against: "Impatience makes it tempting to treat each happy day as a step towards the ceremony. But a person who feels hurried tends to slow down."
    close: "So be patient, and make the most of the stage that you are at. Suggest one modest project to share, and see how you do as a team."
  doubt:
    with: clarity
    why: "You can love each other and still not be sure about marriage."
    for: "You are honest enough to look straight at a hesitation, your own included, and a promise this large deserves that."
    against: "Doubt can make marrying seem obvious one day and unwise the next. As long as the worry stays vague, neither of you can do anything about it."
    close: "Once you say honestly what is uncertain, you can discuss it. Finish the sentence “I would be sure if”, and invite {{ they.obj }} to do the same."
