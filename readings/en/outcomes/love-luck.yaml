# Whether the asker's love life will improve and bring happiness. They may be single or in a couple, and of any age.
"yes": "Happier times in love are on their way to you."
almost: "Your love life looks likely to improve, a little at a time."
not-yet: "Better days in love are still a little way off."
"no": "The cards see no sudden change in your love life, and no reason to give up on it."
dated: "You may be feeling happier in love {{ time }}."
early: "A first small lift in your love life may come {{ time }}."
undated: "The cards cannot yet say when your luck in love will turn."
open:
  what-ahead:
    out: "Your love life looks to be heading for a kinder stretch."
    failed: "Your love life looks quiet for a while, with room to change."
  why:
    out: "It has been more chance than any fault in you, and chance changes."
    failed: "There is nothing wrong with you, and no rule that it must stay this way."
details:
  curse:
    signs: ["curse~, jinx*, hex*, doomed"]
    note: "The cards see no curse on you, only a run of chance that has gone on long enough to feel personal."
  first-choice:
    signs: ["first|second choice, second best, backup, pick me, be chosen"]
    note: "Wanting to be chosen outright is not asking too much, and having been passed over is no measure of you."
  apps:
    signs: ["hinge, tinder, bumble, apps, swiping, online dating"]
    note: "The apps deliver strangers faster than anyone can care about them, so weariness is no failing of yours."
  bad-dates:
    signs: ["awful|bad|terrible|horrible|disastrous dates, every date"]
    note: "A string of bad dates shows only that most people are wrong for each other, and you need just one exception."
  next:
    signs: ["next relationship|boyfriend|girlfriend|partner|one"]
    "yes": "Your next relationship looks like a happier one."
    almost: "The next one looks better, though it may start slowly."
    not-yet: "The relationship that you are hoping for is still a little way off."
    "no": "The cards cannot vouch for the next one yet, but nothing says that the past must repeat."
    note: "You will go into it knowing things about yourself that you did not know last time."
  after-loss:
    signs: ["divorce*, break up, breakup, dumped, heartbr*, cheated, widow*"]
    note: "After a loss like that, the heart comes back in its own time, and asking this is often the first sign."
  dry:
    signs: ["dry spell, drought, dead, morgue, non existent, nonexistent, single for"]
    note: "A long quiet spell feels permanent from inside, and gives no warning at all before it ends."
  age:
    signs: ["my <number> s, thirties, forties, fifties, sixties, at my age, too old"]
    note: "Love often gets easier with age, because people waste less time pretending to be someone else."
  season:
    signs: ["cuffing season, this summer|winter|autumn|fall, valentine*"]
    note: "Love pays little attention to the season, so there is no deadline hidden in this one."
  cards:
    signs: ["lucky at cards"]
    note: "The old saying is wrong, by the way: luck at cards is not paid for in love."
  mess:
    signs: ["dumpster fire, joke, gutter, disaster, mess, car crash, train wreck, shambles"]
    note: "If you can still describe it like that, your sense of humour has survived, and that is good company in love."
  ending:
    signs: ["happy ending, happily ever after, my turn"]
    note: "It is hard to keep waiting for your turn, but love keeps no queue and you have lost no place in it."
  bad-run:
    signs: ["bad run|luck, unlucky, ever go right, tide turn"]
    note: "A bad run has no memory, and the next good thing will know nothing about the ones before."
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
    against: "It is easy to hope that one nice evening will change everything, and to lose heart when it does not."
    close: "So give love time, as you have given other good things. After the next happy moment, enjoy it for a whole day before asking where it leads."
  silence:
    with: clarity
    why: "You are more likely to get what you want in love if you say what it is."
    for: "You know what would make you happy, in some detail, and none of it is unreasonable."
    against: "It can seem safer to keep quiet, or to say that you do not mind. Then even someone who longed to please you would have to guess."
    close: "Since you know what you want, try saying it. The next time you are about to answer “I do not mind”, say what you would prefer."
  strain:
    with: warmth
    why: "It is hard to feel hopeful about love when you are tired from trying."
    for: "You are generous with your care, and you know just how to comfort a person who is discouraged."
    against: "Hoping and making an effort are tiring. When you are worn out, love starts to feel like work, and even kindness is hard to enjoy."
    close: "So be as kind to yourself as you are to others. Take a week off from improving your love life, and give one evening to whatever comforts you most."
  ideal:
    with: openness
    why: "Happiness may come in a form that you are not expecting."
    for: "You have an open mind about most of life, and have often enjoyed what you did not expect to."
    against: "With one perfect outcome in mind, it is easy to feel that nothing else counts. A good talk or a kind gesture goes unnoticed, and the weeks seem emptier than they are."
    close: "So keep an open mind in love too, and notice the smaller joys. Each night this week, note one moment when you felt close to somebody."
