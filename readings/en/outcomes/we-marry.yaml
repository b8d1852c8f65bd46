# Whether the asker and one particular person will marry. They may be newly together, long settled or already engaged.
slow: true
"yes": "You and {{ person.nom }} look to be heading for marriage."
almost: "You two may well marry, once one thing is settled between you."
not-yet: "A wedding is still some way off for you and {{ person.obj }}."
"no": "As things stand, the cards do not see the two of you marrying."
dated: "The two of you may be ready to marry {{ time }}."
early: "Talk of marriage may take a step forward {{ time }}."
undated: "The cards show no wedding date for the two of you yet."
details:
  proposing:
    signs: ["my proposal, i propose, i am proposing, say yes when|if, bought a|the ring"]
    "yes": "The cards lean towards a yes from {{ person.obj }}."
    almost: "A yes looks likely, once one thing is settled between you."
    not-yet: "{{ person.nom | capitalize }} may need more time before saying yes."
    "no": "As things stand, the cards would talk about marriage before proposing it."
    note: "In the happiest proposals the moment is a surprise and the answer is not."
  pact:
    signs: ["pact, both single, we swore"]
    note: "A pact like that is usually half a joke, and it is the other half that is worth asking about."
  long-engaged:
    signs: ["engaged in|since|for|forever, engaged <number>|two|three|four|five years, stay engaged, set a date, no date set, postpon*, keeps putting"]
    note: "A long engagement can become a comfortable place to live, and there will never be a year with nothing in the way."
  faiths:
    signs: ["muslim|hindu|sikh|jewish|christian|catholic & i am, different religion~|faith~|caste~|culture~, interfaith, intercaste, convert"]
    note: "Couples do marry across such differences, most happily when they agree between themselves before facing the families."
  nikah:
    signs: ["nikah, nikkah"]
    "yes": "The cards see a nikah ahead for the two of you."
    almost: "Your nikah may well come, once one thing is settled."
    not-yet: "Your nikah still looks some way off."
    "no": "As things stand, the cards do not see the nikah taking shape."
    note: "The ceremony itself asks very little, and it is usually everything around it that takes the time."
  before:
    signs: ["married again|before, first one|marriage|wife|husband, divorc*, widow*"]
    note: "Someone who has been married before may be wary of the institution while being quite sure of the person."
  settled:
    signs: ["mortgage, kids, children, make it legal|official, live|living together"]
    unless: ["want~ kids|children"]
    note: "When a life is already shared, a wedding is easy to put off, and wanting one anyway is perfectly reasonable."
  sweethearts:
    signs: ["sweethearts, since school|college|uni, high school, first love"]
    note: "Couples who start young have to choose each other again as they change, and many do."
  families:
    signs: ["parents, family, families, his|her|my mother|mum|father|dad"]
    note: "Families can slow a marriage or smooth it, but the promise is made by only two people."
  talk:
    signs: ["we talk about it|marriage|getting"]
    note: "Talking about it easily is a good sign, and it becomes a plan on the day that somebody mentions a month."
  reluctant:
    signs: ["not believe in marriage, piece of paper, not want to get? marr*, commitment"]
    note: "A view about marriage is worth taking at its word, and your own wish deserves the same respect."
  years:
    signs: ["<number>|two|three|four|five|six|seven|ten years"]
    note: "After years together it is natural to want to know, and asking is not the same as pressing."
  early:
    signs: ["just met|started, <number>|two|three|few weeks|months|dates"]
    note: "It is early to know, though being able to picture it is a pleasant sign."
  distance:
    signs: ["long distance, visa, abroad"]
    note: "With miles between you, deciding to marry also means deciding where, and that is often the slower question."
out:
  steadiness:
    with: delay
    why: "The two of you already have much of what a good marriage runs on."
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
    why: "One of you may be ready for marriage a little sooner than the other."
    for: "You have staying power, and a marriage will need far more of that than it needs speed."
    against: "Impatience makes it tempting to treat each happy day as a step towards the ceremony. But a person who feels hurried tends to slow down."
    close: "So be patient, and make the most of the stage that you are at. Plan one thing to enjoy together this year that has nothing to do with weddings."
  doubt:
    with: clarity
    why: "You can love each other and still not be sure about marriage."
    for: "You are honest enough to look straight at a hesitation, your own included, and a promise this large deserves that."
    against: "Doubt can make marrying seem obvious one day and unwise the next. As long as the worry stays vague, neither of you can do anything about it."
    close: "Once you say honestly what is uncertain, you can discuss it. Finish the sentence “I would be sure if”, and invite {{ they.obj }} to do the same."
