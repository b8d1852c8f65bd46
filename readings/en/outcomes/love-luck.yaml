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
    why: "Things are looking up because the hard times have not made you any less kind."
    for: "You are still affectionate, when it would have been easy to turn sour, and people feel that within minutes of being with you."
    against: "The tiredness that made it all seem like hard work is lifting, and you are starting to want company again."
    close: "As your energy comes back, spend it on people who are warm to you in return. Think whose company leaves you happiest, and arrange to have more of it this week."
  clarity:
    with: past
    why: "Your luck is turning because you know better what is good for you."
    for: "You know now what being well treated feels like, and you notice sooner when it is missing."
    against: "An old pattern is losing its pull. What once felt like fate is starting to look like a habit, and one that you can do without."
    close: "So let your good judgement guide you in place of the old habit. Name one thing that you no longer want to settle for, and what you will ask for instead."
  openness:
    with: doubt
    why: "Love comes more easily as you worry less about getting it right."
    for: "You have a playful side, and you are at your most lovable when you forget to wonder how you are doing."
    against: "The doubt that anything good can last is fading, and you can accept a compliment with less of a struggle."
    close: "With less to worry about, you can let yourself be playful. Plan one outing purely because it would be fun, and invite someone who makes you laugh."
failed:
  past:
    with: clarity
    why: "Old disappointments can make you feel unluckier than you are."
    for: "You can look back honestly, and see that each unhappy time had causes of its own, many of them nothing to do with you."
    against: "Past hurts can start to look like a pattern that will never change. Then it is easy to expect little, and to settle for it."
    close: "So look back honestly, and use what you have learnt. Write down one thing that each disappointment taught you to want, and expect no less in future."
  others:
    with: support
    why: "It is hard to feel lucky in love while you compare yourself with other people."
    for: "You have friends who will tell you the truth about their own hearts, and who think that anyone would be lucky to have you."
    against: "Other people show you their anniversaries and holidays, and keep their quarrels private. It can seem that everyone else finds happiness easy."
    close: "An honest friend can tell you what the photographs leave out. Ask someone whose love life you envy what the difficult part has been."
  haste:
    with: steadiness
    why: "Wanting everything to come right quickly makes it harder to enjoy what is good."
    for: "You have staying power, and the good things in your life so far have mostly been built gradually."
    against: "Impatience can make you expect one nice evening to change everything. When it does not, it is easy to give up on something that might have grown."
    close: "So give love time, as you have given other good things. After the next happy moment, enjoy it for a whole day before asking where it leads."
  silence:
    with: clarity
    why: "You are more likely to get what you want in love if you say what it is."
    for: "You know what would make you happy, in some detail, and none of it is unreasonable."
    against: "It can seem safer to keep quiet, or to say that you do not mind. Then even someone who longed to please you would have to guess."
    close: "Since you know what you want, try saying it. The next time you are about to answer “I do not mind”, say what you would prefer."
  strain:
    with: warmth
    why: "It is hard to be happy in love when you are tired from trying."
    for: "You are generous with your care, and you know just how to comfort a person who is discouraged."
    against: "Hoping and making an effort are tiring. When you are worn out, love starts to feel like work, and even kindness is hard to enjoy."
    close: "So be as kind to yourself as you are to others. Take a week off from improving your love life, and give one evening to whatever comforts you most."
  ideal:
    with: openness
    why: "Happiness may come in a form that you are not expecting."
    for: "You have an open mind about most of life, and have often enjoyed what you did not expect to."
    against: "With one perfect outcome in mind, it is easy to feel that nothing else counts. A good talk or a kind gesture goes unnoticed, and the weeks seem emptier than they are."
    close: "So keep an open mind in love too, and notice the smaller joys. Each night this week, note one moment when you felt close to somebody."
