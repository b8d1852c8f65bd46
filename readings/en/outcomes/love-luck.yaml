# Whether the asker's love life will improve and bring happiness. They may be single or in a couple, and of any age.
"yes": "Happier times in love are on their way to you."
almost: "Your love life looks likely to improve, a little at a time."
not-yet: "Better days in love are still a little way off."
"no": "Your love life is unlikely to brighten until something in it changes."
dated: "You may be feeling happier in love {{ time }}."
early: "A first small lift in your love life may come {{ time }}."
undated: "The cards cannot yet say when your luck in love will turn."
out:
  warmth:
    with: strain
    why: "Your love life is improving because you have kept your heart soft through the lean times."
    for: "You are still affectionate, when it would have been easy to turn sour, and people feel that within minutes of being with you."
    against: "The discouragement that made it all seem like hard work is lifting, and you are getting your appetite for company back."
    close: "So spend the returning energy where your warmth is returned. Think whose company leaves you happiest, and arrange to have more of it this week."
  clarity:
    with: past
    why: "Your luck in love is turning because you have become a better judge of what is good for you."
    for: "You know now what being well treated feels like, and you notice sooner when it is missing."
    against: "An old pattern is losing its pull. What once felt like fate is starting to look like a habit, and one that you can do without."
    close: "With that habit weakening, your judgement gets the deciding say. Name one thing that you used to settle for, and what you will ask for in its place."
  openness:
    with: doubt
    why: "Happiness in love comes more easily as you stop treating it as an examination."
    for: "You have a playful side, and you are at your most lovable when you forget to wonder how you are doing."
    against: "The suspicion that anything good must have a catch is fading, and you can take a compliment with less of a struggle."
    close: "So give your playful side the room that the suspicion is leaving. Plan one outing purely because it would be fun, and invite someone who makes you laugh."
failed:
  past:
    with: clarity
    why: "Old disappointments have half persuaded you that you are unlucky in love."
    for: "You can look back honestly, and see that each unhappy time had causes of its own, many of them nothing to do with you."
    against: "Strung together, those times look like a rule. You begin to expect little, and so you accept little, and that seems to prove the rule again."
    close: "So use that honest memory to question the rule. Write down one thing that each disappointment taught you to want, and expect no less in future."
  others:
    with: support
    why: "Your love life looks worse than it is beside what other people display of theirs."
    for: "You have friends who will tell you the truth about their own hearts, and who think that anyone would be lucky to have you."
    against: "You see the anniversaries and the holiday photographs, and never the silent drive home. It leaves you feeling that everyone else finds happiness easy."
    close: "One truthful friend can correct a great many photographs. Ask someone whose love life you envy what the difficult part has been."
  haste:
    with: steadiness
    why: "Wanting love to come right quickly makes it harder to enjoy."
    for: "You have staying power, and the good things in your life so far have mostly been built gradually."
    against: "After a lean time, each promising evening is asked to make up for everything. It cannot, and so something that was pleasant and might have grown gets written off."
    close: "So give love the same gradual treatment that has worked for you elsewhere. After the next good moment, enjoy it for a whole day before asking where it leads."
  silence:
    with: clarity
    why: "You would be happier in love if more of your wishes were spoken."
    for: "You know what would make you happy, in some detail, and none of it is unreasonable."
    against: "It seems safer to be easy to please, so you say that you do not mind when you do. Even someone who longed to get it right would be working in the dark."
    close: "Since you know your wishes so well, all that remains is to voice them. The next time “I do not mind” rises to your lips, state a preference."
  strain:
    with: warmth
    why: "Trying so hard to be happy in love has worn you out."
    for: "You are generous with your care, and you know just how to comfort a person who is discouraged."
    against: "Hoping, making the effort and recovering afterwards all take strength. When it runs low, love starts to feel like work, and even kindness is hard to take in."
    close: "So be the one who receives your care for a while. Take a week off from improving your love life, and give one evening to whatever comforts you most."
  ideal:
    with: openness
    why: "Your hopes in love all rest on one particular thing happening."
    for: "You have an open mind about most of life, and have often enjoyed what you did not expect to."
    against: "Until that thing happens, nothing else is allowed to count. A good talk or an affectionate gesture is marked down as not the real thing, and the weeks seem emptier than they were."
    close: "Bring the same open mind to love, and more of it will count. Each night this week, note one moment when you felt close to somebody."
