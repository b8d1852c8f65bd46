# Whether to stay with a partner, leave, divorce or take a break. How long, how serious and how safe it is are not known; neither side wins.
headline: "Whether to stay or to end it is for you to decide, so the cards set out both sides."
details:
  afraid:
    signs: ["abus*, violent, hit~ me, threaten* me, controlling, controls, eggshells, scared|afraid|frightened|terrified of him|her|them, scares|frightens me, his|her temper, shouts|screams|yells at me, checks|tracks my phone|location, will not let me see|go|work|leave|out"]
    warning: "You never need permission to leave, from the cards or from anyone else."
    note: "What you describe outweighs any card, and a domestic abuse helpline will talk it over in confidence, whatever you decide."
  half-gone:
    signs: ["packed a|my bag~, pack a|my bag~, looking|googling|browsing ... flats|apartments|rentals, dread~ going|coming home, sit~|sitting in the|my car, one foot out, breakup text"]
    note: "When part of you is already rehearsing the way out, it deserves to be asked what it wants to get away from."
  wedding:
    signs: ["engagement, cold feet, call~ off the wedding, cancel the wedding, wedding is, before the wedding, engaged"]
    headline: "Only you can say whether the wedding should happen, but the cards can show you both sides."
    note: "Deposits and guest lists should have no vote, and a date can be moved while you find out what the doubt is about."
    unless: ["not|never even? engaged, no engagement"]
  asker-strayed:
    signs: ["i cheated, i have cheated, i am having an affair, i have feelings for, i am in love with someone, i have? met someone, i have? fallen for, crush on"]
    note: "Someone else can blur the picture, so ask what you would want if that person had never appeared."
  betrayed:
    signs: ["cheat*, affair~, unfaithful, slept with, other woman|women|man|girls, sexting, found ... messages|texts, on tinder|hinge|bumble|grindr"]
    unless: ["never|not cheat*, no cheating|affair~, not unfaithful"]
    note: "After a betrayal, or the suspicion of one, you owe nobody a quick answer, and the mending is not your job."
  want-children:
    signs: ["not|never want~ any? more? kids|children|babies, not|never want~ a|another baby|family|child, want~ kids|children, want~ a baby|family, childfree"]
    note: "Children are one of the few questions with no halfway answer, so go by what has been said, however much you wish it different."
  children-object:
    signs: ["kids|children|son|daughter do|does|can not like|stand, kids|children|son|daughter hate~|dislike~"]
    note: "Children can resent anyone new, and they can also notice things, so ask them exactly what it is that they mind."
  children:
    signs: ["for the|our|my kids|children|baby|boys|girls, kids|children leave|are|grow, our kids|children|son|daughter|baby, have|got _? kids|children, toddler~, break up a|the|our|my family"]
    unless: ["not|never have|got _? kids|children, no kids|children, to have kids|children"]
    note: "Children do best with parents who are at peace, under one roof or two, so your own happiness belongs in the reckoning."
  habit:
    signs: ["drinks, drinking, alcoholic, gambl*, drugs, addict*, weed, coke, relapse~"]
    unless: ["for drinks"]
    note: "You cannot give up a habit on someone else's behalf, so weigh what is being done about it above what is promised."
  guilt:
    signs: ["guilt*, feel like a rat|monster, break his|her heart, destroy|crush|devastate him|her, have to stay, feel bad|sorry, he|she is depressed, hard year, needs me"]
    note: "You can care very much what becomes of someone and still ask what is becoming of you."
  uncommitted:
    signs: ["not commit, commitment, not|never propose~, no ring|proposal, not engaged, situationship, fwb, called me his|her girlfriend|boyfriend, no label~, him|her to decide, make it official, what we are"]
    note: "Wanting to know where you stand is reasonable, and a long run of “not yet” is information too."
  nothing-wrong:
    signs: ["feel ... nothing, nothing is wrong, on paper, good man|woman|guy|provider, spark, not in love, out of love, outgrown, bored"]
    note: "Nobody has to be at fault for this to be a fair question, and it helps to ask when the feeling changed."
  lonely:
    signs: ["lonel*, lodger, roommates, flatmates, housemates, nothing to say, separate rooms|beds|lives, sexless, no sex|intimacy|affection, like strangers, dead bedroom, not touched|kissed, not had sex, so cold|distant"]
    note: "Loneliness beside another person is a hard kind to explain, and it is no small complaint."
  one-sided:
    signs: ["all the effort|work|housework, no effort, one sided, i do everything, i do the cooking|cleaning|housework, holding everything, for granted, never helps, lifts a finger"]
    note: "It takes two to keep a relationship going, and one person's extra effort cannot stand in for the other's."
  distrust:
    signs: ["not trust, no trust, lies, lied, lying, liar"]
    note: "Trust is rebuilt by the person who strained it, so look at whether you are being given reasons or only reassurance."
  rows:
    signs: ["argu*, we ... fight~, rows, rowing, bicker*, fights"]
    note: "The number of rows tells you less than how they end, and whether anything is different afterwards."
  distance:
    signs: ["long distance, ldr, different colleges|unis|universities|cities|countries|states, before uni|college|university, moving abroad|away|overseas, before i go|move"]
    note: "Distance is easiest to bear when it has an end date, so see whether the two of you can name one."
  different-lives:
    signs: ["want~ different, different things|futures|goals, i want to & he|she wants, he|she|<mate> wants to live|move|travel|settle|emigrate"]
    note: "Two people can be fond of each other and want different lives, so sort the wishes that can bend from those that cannot."
  first-love:
    signs: ["since we were, since 14|15|16|17|18|school, since high school, first love|boyfriend|girlfriend|relationship, all i know, only person i have"]
    note: "Anyone who settled young wonders about other lives, so the thing to notice is whether the wondering comes and goes or never lifts."
  practical:
    signs: ["mortgage, afford, lease, business, for the dog|cat|house|money|visa, nowhere to go, financially"]
    note: "Shared ties make parting harder to arrange, but they can be arranged, so ask first what you would want without them."
  a-break:
    signs: ["a break, living|live apart, trial separation, time apart"]
    unless: ["a break up"]
    headline: "Whether to have some time apart is your decision, and the cards show both sides of it."
    note: "A break tells you most when it has an end date, agreed rules and a question to answer."
  long-years:
    signs: ["<number>|five|six|seven|eight|nine|ten|eleven|twelve|fourteen|fifteen|twenty|thirty|forty years, decade~, best years, at my age, at fifty|sixty|seventy, too old|late"]
    unless: ["years older|younger|old, 1|2 years"]
    note: "The years behind you are yours whichever way you choose, and it is the ones ahead that you are deciding about."
  marriage:
    signs: ["divorc*, marriage, my husband|wife, we are married"]
    headline: "Only you can decide the future of your marriage, but the cards can show you both sides."
    note: "Finding out where you would stand, with money and a home, commits you to nothing and makes thinking easier."
  still-love:
    signs: ["i still? love him|her|them"]
    note: "Loving someone and being happy with them are separate questions, and it is fair to ask the second."
out:
  steadiness:
    with: strain
    for: "If you can rely on each other, and an ordinary day together is mostly a good one, that counts. It is easy to overlook, because it makes no noise."
    against: "If the relationship takes more out of you than it gives back, that counts too. Being worn down is a reason, even with no single event to point to."
    close: "So does time together mostly restore you, or mostly drain you? Think back over the last ten days that you shared, and count each kind. If fear is any part of this, your safety comes first."
  warmth:
    with: ideal
    for: "If there is still real affection, and it runs both ways, that matters. Look for it in small things, such as whom you want to tell when something funny happens."
    against: "If what holds you is how things once were, or how they might be one day, that matters as much. A hope is thin company from week to week."
    close: "So are you fond of the relationship you have, or the one you hope for? Picture next year with nothing changed, and notice whether your heart lifts or sinks. If you ever feel afraid, put safety first."
  clarity:
    with: past
    for: "If you can name what is wrong, and you both see it and want it different, that is worth something. A trouble with a name can sometimes be mended."
    against: "If you have been here before, and every fresh start has ended in the same place, that is evidence too. A pattern tells you more than a promise."
    close: "So is this a bad patch, or is it how things usually are? Write down when you were last happy together for a whole month, and what has changed since. Where there is fear, safety comes before all this."
  support:
    with: others
    for: "If your partner is on your side when life goes wrong, and glad when it goes right, give that its due. Such backing is not found everywhere."
    against: "If you are there mainly to spare someone's feelings, or because of what people would say, take that seriously. Nobody else has to live your days."
    close: "So if nobody would be hurt or surprised either way, which would you choose? Say your answer aloud to one friend who can listen without steering. And if you are frightened of anyone, being safe matters most."
  openness:
    with: silence
    for: "If you can be wholly yourself in this relationship, and there is room in it for you both to change, that is a real reason. It need not always be as it is now."
    against: "If you have stopped saying what you think, because it goes nowhere or costs too much, that is a reason as well. Keeping quiet can pass for peace for years."
    close: "So could you say what is troubling you, and expect to be heard? Put it in one sentence, just for yourself, and imagine the reply. If the thought frightens you, look to your safety first."
