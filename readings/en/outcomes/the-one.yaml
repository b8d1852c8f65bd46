# Whether a particular person is the one, or compatible with the asker. They may be a crush, a new partner or a spouse.
slow: true
"yes": "You and {{ person.nom }} look very well matched."
almost: "{{ person.nom | capitalize }} could well be right for you, though there is more to find out."
not-yet: "The cards are not ready to call this a perfect match."
"no": "The cards are not sure of this match, though you know {{ person.obj }} better than they do."
dated: "You may know your own mind about {{ person.obj }} {{ time }}."
early: "A telling clue to how well you two fit may come {{ time }}."
undated: "No date shows yet for being certain about {{ person.obj }}."
open:
  any:
    out: "You and {{ person.nom }} look very well matched."
    failed: "You and {{ person.nom }} have something to build on, and something still to find out."
whole:
  out:
    - helps: [warmth, openness]
      hinders: [ideal, doubt]
      "yes": "{{ person.pair | capital }} look well matched, in the ways that turn out to matter."
      lead: "The cards read you and {{ person.obj }} as a better fit in practice than you might be on paper."
      for: "The match rests on {{ card.nom }}, which {{ deed }}. It stands for ease, the kind that lets you say a half-formed thought aloud without tidying it first."
      against: "In the way was {{ card.nom }}, the list of what the right person was supposed to be like. Nobody gets full marks on one of those. It {{ deed }}, so the trimmings should matter less, though kindness and respect stay on the list."
      close: "How you feel in someone's company is better evidence than how they score. After your next few hours with {{ person.obj }}, notice whether you come away feeling more like yourself or less."
  failed:
    - helps: [warmth]
      hinders: [doubt, silence]
      almost: "{{ person.pair | capital }} could suit each other well, provided you can disagree kindly."
      not-yet: "It is too soon to say whether {{ person.nom }} is right for you; some differences still need testing."
      "no": "The cards are not convinced that {{ person.pair }} fit as things are, though you know more than they do."
      lead: "The cards see a real pull towards {{ person.obj }}, and an open question about how you handle your differences."
      for: "{{ card.nom }}, which {{ deed }}, shows that something in {{ person.obj }} draws you. You would hardly be weighing this up otherwise."
      against: "What gives pause is {{ card.nom }}, which {{ deed }}. It is the question of what happens when you want different things. Plenty of opposites are happy, but rarely where the same person always has to give way."
      close: "Attraction cannot settle that for you, though it makes it worth finding out. Think of a time your wishes differed, even over where to eat, and ask yourself whether there was room for yours."
    - helps: [clarity]
      hinders: [ideal, doubt]
      almost: "{{ person.nom | capital }} may well be a good match, with one reservation that deserves a proper look."
      not-yet: "You may not be able to judge this match until you know what your hesitation is about."
      "no": "The cards cannot call {{ person.obj }} right for you while something in you is still holding back."
      lead: "Whether {{ person.nom }} suits you comes down to which of your doubts are quibbles and which are needs."
      for: "To your credit, {{ card.nom }} {{ deed }}. It is the honesty to ask whether somebody suits you, when it is so much more usual to worry about whether you suit them."
      against: "{{ card.nom }}, which {{ deed }}, muddles the answer. It heaps all misgivings together, so that an irritating habit seems to weigh as much as a difference over how to live."
      close: "Put that honesty to work on sorting the heap. Write down three things you cannot do without in a partner, leaving names out of it, and only then think about {{ person.obj }}."
details:
  afraid:
    signs: ["abus*, violent, hit~|hitting me, slapped|slaps|shoved|shoves|choked|chokes|strangled|strangles|punched|punches|kicked|kicks me, he|she|<mate>|ex|<relative> _? beats|grabbed|grabs me, threaten* me, threaten* to hurt|kill|hit, scared|afraid|frightened|terrified of him|her|them, scared|afraid|frightened|terrified of my <mate>|ex|dad|father|stepdad|mum|mom|mother|parents, he|she|<mate>|ex|<relative> _? scares|frightens|frightened me, eggshells, is|was|gets so|very|really|too? controlling, controlling <mate>|ex, controls me|my|everything, throws|threw things|plates, punched|punches the|a wall|door, kill himself|herself if, not feel safe, feel~ unsafe, he|she|<mate>|ex|<relative> checks|tracks my phone|location|messages, he|she|<mate>|ex|<relative> goes|went through my phone, will|does not let me see|go|work|leave|out|wear, calls me names|stupid|fat|useless|ugly|pathetic|worthless"]
    unless: ["it|that|this|news|grief|breakup really|just|finally|has? hit~ me, hit~|hitting me up|hard|that|like, kicked|kicks me out|off, beats me at|to, substance|alcohol|drug abuse, scared|afraid|frightened|terrified of him|her|them leaving|cheating|meeting|moving|going|saying|getting|losing|rejecting|dying|forgetting, scared|afraid|frightened|terrified of my _ leaving|cheating|meeting|moving|going|saying|getting|losing|rejecting|dying|forgetting"]
    warning: "The cards will not call someone a match who treats you like this."
    note: "Nobody has the right to frighten, hurt or control you. Someone you trust, or a domestic abuse helpline, can talk it through in confidence."
  under-age:
    signs: ["i am only? 10|11|12|13|14|15 & older|adult, i am only? 10|11|12|13|14|15 & he|she|<mate> is 18|19|20, i am only? 10|11|12|13|14|15|16|17 & he|she|<mate> is 21|22|23|24|25|26|27|28|29|30|31|32|33|34|35|36|37|38|39|40|41|42|43|44|45|46|47|48|49|50|51|52|53|54|55|56|57|58|59|60|61|62|63|64|65, i am only? 10|11|12|13|14|15|16|17 & much older, i am only? 10|11|12|13|14|15|16|17 & my teacher|coach|tutor"]
    unless: ["i am <number> years older|younger, i am <number> weeks|months|days|minutes|miles|hours|stone|st|kg|kilos|lbs|pounds|k|grand|percent, older brother|sister"]
    warning: "At your age, this is one for an adult you trust, and the cards will stay out of it."
    note: "Someone older should never ask you for romance, pictures or secrecy. You have done nothing wrong, and a teacher or a children's helpline will listen."
  scam:
    signs: ["ask~ me? for money|cash|crypto & online, ask~ me? for money|cash|crypto & never|not met, ask~ me to send money|cash|<currency> & online, ask~ me to send money|cash|<currency> & never|not met, send|sent|sending him|her money|<currency> & online, send|sent|sending him|her money|<currency> & never|not met, needs|wants money & online, needs|wants money & never|not met, oil rig, customs fee~, send|sent|wants|buy gift card~, ask~ me? for gift card~"]
    unless: ["_ & abus*|violent|threaten*, _ & hit|hits|slapped|shoved|choked|strangled|punched me, _ & scared|afraid|frightened|terrified of him|her"]
    warning: "The cards cannot vouch for someone you know from a distance who wants your money."
    note: "That is the commonest sign of a scam, however real it feels. Send nothing, and show the messages to a friend or your bank."
  forced:
    signs: ["forc* me to marry, forced marriage, forced to marry, making me marry, pressur* me to marry"]
    warning: "Whom you marry is your choice, and no card or relative can make it for you."
    note: "You may say no. If that feels unsafe, a forced marriage helpline will advise you in confidence, best before any travel."
  big-stake:
    signs: ["sell my house|flat|home, give up my job|house|flat|home, my savings, buy with him|her"]
    note: "Get independent advice before anything is sold, signed or given up. The right person will be glad to see you do it."
    warning: "With so much of your own at stake, the cards will not vouch for anyone."
  got-away:
    signs:
      - "one that|who got away, should have been with, should have married, married the wrong"
      - "let ... get|slip away, was he|she the one, missed my chance with, should have chosen|picked"
    "yes": "There may have been a real match there, though the cards cannot show a life that you did not live."
    almost: "It might have worked, though perhaps not as well as it does in your imagination."
    not-yet: "The cards cannot say that the other choice would have made you happier."
    "no": "The cards do not think that you missed your one chance of happiness."
    note: "The person you did not choose never has to get through an ordinary week with you, which is an unfair advantage."
    counsel: "Name exactly what you imagine that other life would have given you, and ask whether you could have it in this one."
    avoid: [failed.haste, failed.silence, failed.doubt, out.openness, out.warmth]
    unless: ["_ & jealous|temper|controlling|flag|flags"]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [past, ideal]
          "yes": "{{ person.nom | capital }} may really have been a match for you, though not your only chance of happiness."
          for: "{{ card.nom }}, which {{ deed }}, says that you did not make the feeling up. You saw something in {{ person.obj }} that suited you, and it has taught you what you value."
          against: "Against you was {{ card.nom }}, the ache of “if only”. But it {{ deed }}, and the regret should soften. You acted on what you knew then, and the rest you only learnt by living it."
          close: "You can be glad the feeling was real without deciding that your life went wrong. Write down what you were like in {{ person.its }} company, and think of one way to be more like that now."
      failed:
        - helps: [warmth, clarity]
          hinders: [ideal, past]
          almost: "{{ person.nom | capital }} might have suited you, though probably less perfectly than it seems from here."
          not-yet: "It is too soon to call {{ person.obj }} the one that got away, while the regret is this strong."
          "no": "The cards do not think you lost your one great love in {{ person.obj }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It shows how deeply you can care about someone, and you still have all of that."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the life you imagine you would have had. Nobody in it is ever tired or late with the rent. No real day can compete with that."
          close: "What you long for may be something you can still have, even without {{ person.obj }}. Name the thing you miss most, whether it is being understood or being made to laugh, and look for where your present life has room for it."
  poly:
    signs: ["poly, polyam*, open relationship, non monogam*, enm"]
    "yes": "This could work, provided that the arrangement suits you as well."
    almost: "This might work, but only on terms that you would choose for yourself."
    not-yet: "It is too soon to know whether an open relationship would suit you."
    "no": "The cards are not sure that you two want the same kind of relationship."
    note: "Wanting one partner is as reasonable as wanting several, and neither of you has to be converted."
    counsel: "Write down what you could happily agree to and what you could not, and compare lists before promising anything."
    avoid: [failed.past, out.warmth]
    unless: ["_ & jealous|temper|controlling|flag|flags"]
  right-to-marry:
    signs: ["right one|man|woman|person to marry"]
    "yes": "{{ person.nom | capitalize }} looks like a good person for you to marry, though only you can be sure."
    almost: "{{ person.nom | capitalize }} may well be right for you, but any doubt deserves a hearing before a wedding."
    not-yet: "The cards would take more time over this before any vows."
    "no": "The cards cannot settle this for you, and you are allowed to take longer over it."
    note: "It helps to ask whether any nerves are about the person or about the size of the promise."
    counsel: "Imagine the wedding put off for a year at no cost, and notice whether you feel sorry or relieved."
    avoid: [out.openness, failed.past]
    unless: ["_ & jealous|temper|controlling|flag|flags|uneasy|arranged|rishta"]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt, ideal]
          "yes": "{{ person.nom | capital }} looks like a good person for you to marry, though the last word is yours."
          lead: "{{ person.pair | capital }} seem well matched in the everyday things that a marriage is mostly made of."
          for: "For you is {{ card.nom }}, which {{ deed }}: how you are together when life is dull or difficult. A marriage has one wedding and several thousand breakfasts, and it is the breakfasts that look promising."
          against: "Against you was {{ card.nom }}, the idea that with the right person you would never wonder. But it {{ deed }}, and the question should come to feel lighter. A promise of that size deserves a second thought, and plenty of happy spouses had one."
          close: "Trust what you know of ordinary life with {{ person.obj }} more than any flash of certainty. Think back to your last bad week, and ask yourself whether it was better for having {{ they.obj }} in it."
      failed:
        - helps: [clarity, warmth]
          hinders: [doubt, haste]
          almost: "{{ person.nom | capital }} may well be the right one to marry, but there is something to talk through first."
          not-yet: "It is too soon to be sure about marrying {{ person.obj }}, and you are allowed to take longer."
          "no": "The cards cannot promise that {{ person.nom }} is the one to marry, and any doubt of yours deserves a hearing."
          lead: "How well marriage to {{ person.obj }} would suit you turns on things that you may not have discussed yet."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You take marriage seriously enough to ask, and asking is no disloyalty to {{ person.obj }}."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: an uncertainty that has not been given a name. Nerves about a lifelong promise and worries about a particular person feel much the same at night, and they call for very different conversations."
          close: "You will think more clearly about marrying once you know which kind yours is. Finish the sentence “I would be sure if” on paper, and see whether it ends with something that you could raise with {{ person.obj }}."
  worth-it:
    signs: ["waste of makeup|time, waste of my time, worth my time, worth the effort|bother"]
    unless: ["_ & jealous|temper|controlling|flag|flags"]
    "yes": "{{ person.nom | capitalize }} looks well worth the effort."
    almost: "{{ person.nom | capitalize }} may be worth the effort, if you get some back."
    not-yet: "It is too soon to tell whether {{ person.nom }} is worth the effort."
    "no": "The cards are not convinced that {{ person.nom }} is worth the effort."
    counsel: "Make a little less effort next time, and see how much {{ they.nom }} will make."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [strain, doubt]
          "yes": "{{ person.nom | capital }} looks worth the effort, so long as some of it keeps coming back your way."
          lead: "The cards see you getting more from time with {{ person.obj }} than the trouble takes out of you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for how you feel when you are actually together. Something there keeps making you bother, and you do not do that for everybody."
          against: "Against you was {{ card.nom }}, the sheer trouble of it all. But it {{ deed }}. Anyone seems a doubtful bargain while you are still getting ready, so that is a poor moment to judge."
          close: "Effort is well spent on someone who leaves you happier and makes some in return. Let {{ person.obj }} do the arranging next time, and ask yourself on the way home whether you are glad you went."
      failed:
        - helps: [clarity, warmth]
          hinders: [strain, ideal]
          almost: "{{ person.nom | capital }} could be worth the effort, if it were shared a little more evenly."
          not-yet: "{{ person.nom | capital }} has not yet shown you enough to be worth quite so much effort."
          "no": "The cards are not convinced that {{ person.nom }} is worth all the trouble you are taking."
          lead: "Whether {{ person.nom }} is worth it depends on how much trouble is being taken for you in return."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are willing to put yourself out for someone, and you also know that your time has a value."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of effort running mostly one way. The more you have put in, the more you need it to be worthwhile, and the easier it is to count a good evening twice."
          close: "You have shown what you will do, and it is fair to see what {{ person.nom }} will. For a fortnight, do only what you can do without resenting it, and notice whether you are met halfway."
  timing:
    signs: ["wrong time, bad timing, wrong timing"]
    note: "Timing is part of a match, since being right for each other includes being able to turn up."
    counsel: "Name what would have to change for the time to be right, and ask whether either of you is changing it."
    avoid: [out.warmth, out.openness, failed.ideal, failed.others, failed.past]
  would-we:
    signs:
      - "cute together, would ... be good together, would we work|suit, would make a good couple"
      - "would we be compatible|happy, would ... make a cute|nice|great couple, could we work, would we be a good match|couple|fit, would ... be a good match"
    "yes": "You and {{ person.nom }} look as if you would suit each other."
    almost: "You and {{ person.nom }} could be good together, with a difference or two to work out."
    not-yet: "It is too soon to tell how you and {{ person.nom }} would get on as a couple."
    "no": "The cards are not sure that you would suit, though only trying would show it."
    note: "Looking like a good pair is one thing, and finding plenty to say when you are alone is another."
    counsel: "Find an excuse for an hour with just the two of you, and see whether it feels short."
    avoid: [out.warmth, failed.doubt, failed.ideal, failed.haste]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, ideal]
          "yes": "{{ person.pair | capital }} look as if you would be good together."
          for: "{{ card.nom }}, which {{ deed }}, stands for being easy in each other's company. The couples who work are mostly the ones who can enjoy a queue together, and you may be that sort."
          against: "Against you was {{ card.nom }}, the worry that it is nicer as an idea than it would be in life. It {{ deed }}, so there seems little to fear from finding out."
          close: "If you both enjoy an hour with nothing much going on, you would probably make a good couple. Should the interest run both ways, suggest a coffee with {{ person.obj }}, and see whether you both linger."
      failed:
        - helps: [warmth, openness]
          hinders: [ideal, others]
          almost: "{{ person.pair | capital }} could be good together, though perhaps not in the way you picture."
          not-yet: "It is too soon to say whether {{ person.pair }} would make a good couple."
          "no": "For now, {{ person.pair }} may look better as a couple than you would feel."
          for: "For you is {{ card.nom }}, which {{ deed }}. There is enough liking here to make you wonder, and most couples start with no more."
          against: "{{ card.nom }}, which {{ deed }}, warns that so far you are judging a picture. Being cute together is something seen from across a room. It says little about who gives way when you are both tired and hungry."
          close: "You will only know whether you suit from ordinary time that you both want to spend. When you are next in company with {{ person.obj }}, notice afterwards whether you felt like yourself."
  harm:
    signs: ["hit~ me, abus*, threaten*, scared|afraid of him|her, controlling, temper, jealous, eggshells, red flag~"]
    note: "The right person is someone you feel safe with, and anything that makes you uneasy deserves more weight than any card."
    unless: ["red flag or just"]
    counsel: "Tell someone you trust exactly what has made you uneasy, and notice how it sounds when you say it aloud."
    avoid: [out.warmth, out.openness, failed.ideal, failed.doubt, failed.past, failed.silence]
  arranged:
    signs:
      - "arranged, rishta, matchmak*, parents are showing, parents|auntie|aunty|family found|chose|picked|like, biodata, matched by"
      - "nani|dadi|mum|mom|mother|amma|ammi|grandma|aunt|auntie|aunty|aunties found|chose|picked|suggested, nani|dadi likes, aunties found, auntie has found, set up by our|my mothers|parents|families|mum|mom|aunt, family introduc*, shidduch, shaadi, matrimon*"
    note: "An introduction is only a beginning, and you are entitled to as many conversations as it takes to know your own mind."
    counsel: "Ask for another conversation without the families listening, and use it to find out what an ordinary week together would be like."
    avoid: [out.warmth, failed.past, failed.doubt]
    whole:
      out:
        - helps: [support, openness]
          hinders: [doubt, others]
          "yes": "{{ person.nom | capital }} could be a very good match for you, family introduction and all."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for starting with the serious things in the open. You both know why you are talking, so any laughter on top of that is a real find."
          against: "Against you was {{ card.nom }}, the awkwardness of meeting with both families looking on. But it {{ deed }}, and the stiffness may wear off. Then you can tell what you really think."
          close: "The families made the introduction, and the yes or no is yours alone. Ask for more time to talk with {{ person.obj }}, and spend some of it on things that no relative would think to ask."
      failed:
        - helps: [clarity, support]
          hinders: [others, haste]
          almost: "{{ person.nom | capital }} may be a good match, but you need more conversations before you agree."
          not-yet: "It is too soon to know whether {{ person.nom }} is the right match for you."
          "no": "Do not take {{ person.obj }} for the right match just because the family is pleased."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It is your own judgement. You are the one who would live in this marriage, and the answer is yours to give."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: other people's eagerness. You say that a conversation was “fine”, and somebody starts pricing halls."
          close: "You can be grateful for the introduction and still take your time. Ask {{ person.obj }} about work, money and where you would live, and notice how it goes when you disagree."
  signs:
    signs:
      - "aries, taurus, gemini, a leo, virgo, libra, scorpio, sagittarius, capricorn, aquarius, pisces, a cancer, chart~, star sign~, zodiac, kundli, synastry, horoscope~"
      - "star|zodiac|sun|moon sign~, zodiac, horoscope~, astrolog*, synastry, kundli, kundali, fire|water|earth|air sign"
    note: "The cards leave star signs to the astrologers, and happy couples turn up in every combination of them."
    counsel: "Leave the horoscopes for a week, and notice instead how the two of you settle one small disagreement."
    avoid: [failed.past, failed.doubt]
    failed:
      ideal:
        with: clarity
        why: "No pairing of signs can hand you a perfect match, or deny you a good one."
        for: "You have seen how {{ person.nom }} behaves on a real day, which is more than any birth date tells."
        against: "The idea of a perfect pairing makes every quarrel look written in advance. It is easy to blame the stars for something that a talk would mend."
        close: "So draw up a chart of your own. List three ways in which you two fit and one in which you rub, all from life."
      others:
        with: steadiness
        why: "What is said about your signs was written by people who have met neither of you."
        for: "You can take your time and find out at first hand, as every couple has to in the end."
        against: "Other people's verdicts stick in the mind. Once you have read what a sign is supposed to be like, you start to see it whether it is there or not."
        close: "So give your own evidence time to build up. For a month, notice everything about {{ they.obj }} that no horoscope predicted."
      silence:
        with: openness
        why: "The things that decide a match are ones that your birthdays do not reveal."
        for: "You are curious about what makes people tick, and that curiosity works even better on the person than on the sign."
        against: "The big subjects can go unspoken while you compare charts. Money, home and how much time you each need alone matter more than the month you were born in."
        close: "So make the stars your way in. Read {{ they.obj }} the description of {{ they.its }} sign, and ask which parts are wrong."
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [others, doubt]
          "yes": "Whatever the star signs say, the cards think {{ person.pair }} are a good match."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for how the two of you actually get on. Differences that look alarming in a horoscope are often what keeps a conversation going."
          against: "Against you was {{ card.nom }}, the reputation that comes with a star sign. Once you have read what somebody is supposed to be like, you start watching for it. But the card {{ deed }}, so that worry should fade."
          close: "You know {{ person.obj }} better than any horoscope does. Read out your signs' worst traits together, and each say which are fair. Laughing at the same ones is a very good omen."
      failed:
        - helps: [clarity]
          hinders: [ideal, doubt]
          almost: "The cards think {{ person.pair }} could be a good match, though your star signs will not be what decides it."
          not-yet: "It is too early to say whether {{ person.pair }} are compatible, and your star signs cannot tell you any sooner."
          "no": "The cards are not sure that {{ person.pair }} are a match, but they do not blame your star signs."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. You are asking a sensible question, which is whether two different temperaments can be comfortable together."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns against going by the label. A star sign can excuse a real fault or suggest an imaginary one, and either way you stop looking at the person."
          close: "You will learn more from time together than from two birthdays. Take the trait that most worries you in that sign, and ask yourself whether you have ever seen it in {{ person.obj }}. If you have not, cross it off."
  no-spark:
    signs:
      - "no butterflies|spark~|fireworks|chemistry, just comfortable, used to each other, settling, i just like, thought i would|id know, too nice|safe"
      - "just scared|afraid of being alone, safe choice|option, good on paper, no passion, spark is missing|gone, not feel a|the spark, more like friends|roommates|siblings, nice but boring|dull, am i just settling"
    note: "Calm can be what the right person feels like, and the thing to ask is whether you are glad when they walk in."
    counsel: "Picture five more years just like this one, and notice whether what you feel is mostly peace or mostly dread."
    avoid: [out.openness, failed.haste, failed.others]
    failed:
      ideal:
        with: clarity
        why: "What matters is whether you are content or only resigned, and from outside they look alike."
        for: "You are honest enough to ask, and you know which things you could not do without."
        against: "The ideal of a love that leaves no doubt makes anything quieter seem second best. It can also hide a real lack, by making every wish look unrealistic."
        close: "So be exact about what, if anything, is missing. Write it down, and ask yourself whether it is a thrill or a need."
      doubt:
        with: warmth
        why: "Comfort alone neither proves that {{ person.nom }} is right for you nor rules it out."
        for: "There is real liking here, or the question would be easy. Plenty of long loves are made mostly of that."
        against: "Doubt keeps taking the temperature, and a feeling that is being measured always reads a little low. Then the low reading worries you more."
        close: "So give the liking a chance to speak for itself. Next time you spend a few days apart, notice what you miss, and how much."
      silence:
        with: openness
        why: "You cannot know how much more there could be with {{ person.obj }} until you have asked for it."
        for: "You are open to wanting more from life, and that need not mean wanting somebody else."
        against: "Keeping quiet seems kind when nothing is exactly wrong. But wishes that are never mentioned cannot be met, and in time that feels like settling."
        close: "So bring one wish into the open. Tell {{ they.obj }} something that you would love the two of you to do, and see what comes of it."
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [ideal, doubt]
          "yes": "The cards do not think you are settling for {{ person.obj }}. This looks like the calm kind of love."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for ease. Being able to be dull and happy beside someone is rarer than it sounds, and it wears very well."
          against: "Against you was {{ card.nom }}, the idea that you would just know, preferably with music. But it {{ deed }}. A good deal of what people call butterflies is only not being sure that the other person will ring."
          close: "Comfortable is a fine thing to be, so long as you are also glad. Notice what you feel in the first second when {{ person.nom }} walks in, before you have time to assess it."
      failed:
        - helps: [steadiness, clarity]
          hinders: [doubt, ideal]
          almost: "{{ person.nom | capital }} may well be right for you, though comfort could do with some excitement beside it."
          not-yet: "It is too soon to tell whether you are content with {{ person.obj }} or only comfortable."
          "no": "The cards are not sure that comfort with {{ person.obj }} is enough for you, and only you can say."
          for: "{{ card.nom }}, which {{ deed }}, stands for the real good in this. You would not be finding the question so hard if there were nothing to value."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the doubt that keeps returning, however many nice qualities you list. Peace and boredom are both quiet, and in a routine it is hard to tell which you have."
          close: "You need to know whether the flatness comes from the match or from the routine. Spend a day with {{ person.obj }} doing something that is new to you both, and see whether you want more of it."
  wedding:
    signs: ["marrying, wedding, engaged, fiance*, cold feet"]
    note: "Nearly everyone asks this before a wedding, and it helps to notice whether the doubt is about the person or the size of the promise."
    counsel: "Spend a day together with all talk of the wedding banned, and notice how you feel by the evening."
    avoid: [failed.haste, failed.past]
  children:
    signs: ["want~ kids|children, a family with, father|mother of my, have kids|children"]
    note: "Where children come into it, watch how {{ person.nom }} is when tired and put out, and be sure that you want the same."
    counsel: "Ask how {{ they.nom }} would picture an ordinary week with a small child in it, and listen for who does what."
    avoid: [failed.past, failed.others, failed.ideal]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt, ideal]
          "yes": "{{ person.nom | capital }} looks promising as someone to share family life and children with."
          lead: "What {{ person.nom }} would bring to life with children looks like patience and a habit of turning up."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for everyday dependability. Children need less dazzling than adults do, and set great store by someone who is the same on Wednesday as on Saturday."
          against: "Against you was {{ card.nom }}, the weight of choosing for more than just yourself. But it {{ deed }}. That worry is a sign of how carefully you are going about it."
          close: "The signs are good, and where children are concerned you can take all the time you like to confirm them. Ask {{ person.obj }} what was best and worst about growing up, and listen for what would be passed on."
      failed:
        - helps: [clarity, warmth]
          hinders: [ideal, haste]
          almost: "{{ person.nom | capital }} could be right for family life, once you know that you want the same for any children."
          not-yet: "It is too soon to say how {{ person.nom }} would be with children day in, day out."
          "no": "Do not settle on {{ person.obj }} as a parent on the strength of the good days alone."
          lead: "You will learn most about {{ person.obj }} as a parent from the tired and inconvenient days."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are asking what would be good for children as well as for you, and that is the right way to ask it."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: the happy family picture. Nearly anyone can be lovely with a child for an afternoon. Family life is more often a lost shoe when everybody is already late."
          close: "With children to think of, you are entitled to go slowly. Notice how {{ person.nom }} behaves when tired, interrupted or told no, and talk about rules and who does what before taking any bigger step."
  background:
    signs: ["religio*, faith, muslim, hindu, christian, jewish, catholic, atheist, culture~, caste, politic*"]
    note: "Different backgrounds can share a home very well, when the practical questions are talked over before they arise."
    counsel: "Pick one practical matter, such as holidays or how children would be raised, and find out what each of you assumes."
    avoid: [failed.doubt, failed.ideal]
  age-gap:
    signs:
      - "older, younger, age gap, too old|young for, the gap"
      - "age difference, half|twice my|his|her age, years apart, years between us, years my|his|her senior|junior"
    note: "A gap in years matters less than whether you want the same things from the next ten."
    counsel: "Leave your ages aside for an evening, and compare what each of you hopes to be doing in five years."
    avoid: [failed.doubt, failed.ideal]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [others, doubt]
          "yes": "The age gap need not come between {{ person.pair }}, so long as you meet as adults and equals."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for how you get on when nobody is counting. If the talk is easy and both opinions carry weight, the years have little to do."
          against: "Against you was {{ card.nom }}, the thought of how it looks to other people. It {{ deed }}, so it should get easier to talk about. Strangers matter little, but those who love you are worth hearing."
          close: "How you treat each other matters more than who was born first. Ask {{ person.obj }} what a good life would look like in five years, and give your own answer as well."
      failed:
        - helps: [warmth, clarity]
          hinders: [haste, delay]
          almost: "{{ person.pair | capital }} could work despite the age gap, if you are adults who want the same things next."
          not-yet: "It is too soon to know how much the age gap will matter for {{ person.pair }}."
          "no": "The age gap could be a real difficulty for {{ person.pair }} if your plans do not match."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You feel the attraction and can still ask a sensible question about it."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: timing. One of you may be ready for things the other has already done, or does not want for years. That hardly shows over dinner, but it does when you make plans."
          close: "Liking each other is only enough if neither has to live at the other's pace. Write down what you want from the next five years, and talk it over with an adult you trust who knows both your ages."
  opposites:
    signs:
      - "different, opposite~, night owl, planner, neat freak, slob, introvert*, extrovert*, messy, early bird, nothing in common"
      - "morning person, chalk and cheese, night and day, homebody & party*, spender & saver, vegan & meat|butcher|steak|hunter, cat person & dog person, city & country boy|girl, tidy & untidy, nothing alike"
    "yes": "Different as you are, you two look well matched."
    almost: "You two could suit each other well, with some give and take."
    not-yet: "It is too soon to tell how your differences will wear."
    "no": "The cards think that your differences would take real work."
    note: "Differences of habit can be arranged around, as long as neither of you is hoping to cure the other."
    unless: ["different countries|cities|towns"]
    counsel: "Choose the difference that rubs most, and agree on one arrangement that lets you both keep your own way."
    avoid: [failed.silence, failed.doubt, failed.others]
    failed:
      ideal:
        with: openness
        why: "You two need not be alike, but you do need to like the ways in which you are not."
        for: "You were drawn to someone unlike yourself, so part of you already enjoys another way of living."
        against: "The ideal of a couple who do everything in step makes each difference look like a fault. Then one of you is always the one who is doing it wrong."
        close: "So treat {{ they.its }} way as a place to visit. Try it for one day, and invite {{ they.obj }} to try yours for another."
      strain:
        with: warmth
        why: "Being so different is fun on a good day, and it is the tired days that decide."
        for: "You can be fond of a habit that you would never take up, and that saves a great many quarrels."
        against: "Strain builds when two people run at different speeds. If the same one always adjusts, what began as charming starts to wear."
        close: "So take turns at adjusting. Each of you could name one thing that you need done your way, and give ground on something else."
      silence:
        with: clarity
        why: "Much depends on whether you differ only in habits or also in what you want from life."
        for: "You can see the differences plainly and still be interested, which is a better start than pretending to be alike."
        against: "Silence can hide behind the jokes about being opposites. The small contrasts get all the attention, and the large questions are never asked."
        close: "So look underneath the habits. Compare what you each want from home, money and the next few years, and count where you agree."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, ideal]
          "yes": "{{ person.pair | capital }} can work very well together, different as you are."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the pleasure you take in someone you cannot predict. Each of you gets shown things you would never have tried alone."
          against: "Against you was {{ card.nom }}, the notion that a couple ought to match like a pair of socks. It {{ deed }}, and that worry is on its way out. Plenty of happy people have never agreed on when to leave for the station."
          close: "Enjoying each other counts for more than having the same habits. Take turns planning a day out, each in your own style, with no improvements from the other."
      failed:
        - helps: [warmth, openness]
          hinders: [ideal, strain]
          almost: "{{ person.pair | capital }} can be a good match, as long as neither tries to change the other."
          not-yet: "It is too soon to tell whether {{ person.pair }} can live happily with your differences."
          "no": "{{ person.pair | capital }} may find your differences hard going unless you both make room for them."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. You are drawn to someone unlike you, and you can see the appeal of another way of living."
          against: "The catch is {{ card.nom }}, which {{ deed }}: the private hope that the other one will come round. People seldom do, and what is charming on a Saturday can be tiring by Wednesday."
          close: "The attraction will wear better if you are both allowed to stay as you are. Pick the difference that grates most, assume it is permanent, and work out an arrangement with {{ person.obj }} that you could both live with."
  alike:
    signs:
      - "the same, so much in common, so alike|similar"
      - "everything in common, lots|loads in common, same birthday, share a birthday, finish each others sentences, two peas, we both love"
    note: "Having things in common makes for an easy start, and the first real disagreement will tell you more."
    counsel: "With so much in common, go looking for one thing that you disagree about, and see whether you enjoy that too."
    avoid: [out.openness, out.clarity, failed.past, failed.ideal]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, ideal]
          "yes": "{{ person.pair | capital }} look like a real match, and the coincidences are a lovely start."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It stands for the jolt of saying “You too?” A coincidence gives two people a reason to pay attention to each other, and a lot can grow from that."
          against: "Against you was {{ card.nom }}, the fear that you are reading too much into it. But it {{ deed }}, and you can relax. You would hardly have noticed the same coincidence with someone who bored you."
          close: "You need not prove it is fate to enjoy where it leads. Next time you talk to {{ person.obj }}, ask about something you have never compared, and see whether you like the differences too."
      failed:
        - helps: [openness, warmth]
          hinders: [ideal, haste]
          almost: "{{ person.pair | capital }} may well be a match, though it will take more than coincidences to show it."
          not-yet: "It is too soon to call {{ person.obj }} your destiny, however striking the coincidences are."
          "no": "The coincidences alone do not make {{ person.obj }} the one for you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is your delight at finding a bit of your own life in somebody else's, and that is a good reason to be curious."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a story that is too good to question. Once it feels like fate, you count everything that matches and skip whatever does not."
          close: "Enjoy the coincidences, and get to know the person as if there were none. The first time you and {{ person.obj }} disagree, notice whether you feel listened to. That will tell you more than the next thing you turn out to share."
  new:
    signs:
      - "too fast, only known|been, just met, first date, a month, few|two|three weeks|dates"
      - "only met, met last week|month|night, met yesterday, second|third date, early days, too soon to, too early to, known him|her ... days|weeks, one date"
    note: "Early days show you someone at their best, and anything that is right will still be right in six months."
    counsel: "Enjoy these early days, and leave any big promise until you have seen each other through one bad week."
    avoid: [out.warmth, failed.others, failed.doubt]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, past]
          "yes": "{{ person.nom | capital }} could well be the one, even though it is early days."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for that rare feeling of ease with somebody new. Many long stories began with a person going home and thinking, “Oh.”"
          against: "Against you was {{ card.nom }}, the fear that anything so hopeful must be a mistake. But it {{ deed }}, and you can enjoy yourself. Earlier disappointments know nothing about this person."
          close: "You are right to be excited, and you have plenty of time to be sure. Do something thoroughly unromantic with {{ person.obj }}, such as a supermarket shop, and see whether it is still fun."
      failed:
        - helps: [warmth, openness]
          hinders: [haste, ideal]
          almost: "{{ person.nom | capital }} might be the one, but you have only seen the best side so far."
          not-yet: "It is too soon to know whether {{ person.nom }} is the one."
          "no": "Do not decide that {{ person.nom }} is the one on the strength of a beginning."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are hopeful about somebody, and that is a pleasure whatever comes of it."
          against: "The catch is {{ card.nom }}, which {{ deed }}: racing ahead. At the start everyone is freshly washed and telling their best stories, and it is easy to plan a life with a person you have never seen annoyed."
          close: "If this is right, it will still be right in six months. Ask only whether you want to see {{ person.obj }} next week, and keep up your other plans while you find out."
  after-divorce:
    signs: ["divorce~, after my ex, rebound, widow*"]
    note: "After one ending it is natural to distrust your own choice, but coming next does not make a person a stopgap."
    counsel: "Write down what you learnt last time that you need, and check {{ they.obj }} against that list rather than against anybody else."
    avoid: [failed.others, failed.ideal]
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [past, doubt]
          "yes": "This time it looks real, and {{ person.nom }} seems a much better fit for who you are now."
          lead: "You seem to be choosing {{ person.obj }} with more knowledge than you had the first time."
          for: "For you is {{ card.nom }}, which {{ deed }}: experience. You know what a marriage is like on a bad Wednesday, so you are looking at things that never crossed your mind before, such as how someone takes being disagreed with."
          against: "Against you was {{ card.nom }}, your distrust of your own taste, since you were sure last time too. But it {{ deed }}. Having been wrong once is how judgement is made."
          close: "The last ending has made you better at choosing, and need not make you afraid to. Think of the first warning that you overlooked back then, and notice what {{ person.nom }} does in the same spot."
      failed:
        - helps: [warmth, clarity]
          hinders: [past, haste]
          almost: "There is a good chance that {{ person.nom }} is right for you, though the old marriage still colours the view."
          not-yet: "It is too soon to say that {{ person.nom }} is the one this time, and you are entitled to go slowly."
          "no": "Do not decide that {{ person.nom }} is right only because this feels so different from before."
          lead: "You will see {{ person.obj }} more clearly once you are no longer comparing with the past."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have come through an ending and can still care for somebody. Coming next does not make a person a stopgap."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the former spouse as a measuring stick. Whoever lacks those particular faults looks wonderful, and whoever shows a flicker of them is alarming. Neither tells you much about the new person."
          close: "You have time, this time, to find out who you are with. Describe {{ person.obj }} to a friend without once mentioning your ex, and let a full round of seasons pass before you promise anything large."
  someone-better:
    signs:
      - "someone|somebody|anyone better, do better, should have been with, one that|who got away"
      - "better match|option~ out there, grass is greener, keep looking, hold out for, better out there"
    note: "An imagined partner has no faults, which gives them an unfair advantage over anyone real."
    counsel: "Name exactly what you imagine that other life would give you, and ask whether it could be had in this one."
    avoid: [failed.haste, failed.silence, failed.others]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [ideal, others]
          "yes": "{{ person.nom | capital }} could be a good match for you, and how you feel on ordinary days will tell you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for what is good between you on an ordinary day. That is easy to overlook, because it never makes an entrance."
          against: "Against you was {{ card.nom }}, the better person who might be out there. That person has never been tired, told the same story twice or had a mother. But the card {{ deed }}, and the comparison is fading."
          close: "It is fairer to ask whether you are happy with {{ person.obj }} than whether anyone could be better. For a week, notice the moments when you are glad of {{ they.its }} company, and see what they add up to."
      failed:
        - helps: [clarity, openness]
          hinders: [doubt, ideal]
          almost: "{{ person.nom | capital }} could be right for you, but something seems to be missing that needs a name."
          not-yet: "It is too soon to say whether you would be happier with someone other than {{ person.obj }}."
          "no": "The cards are not sure that {{ person.nom }} is your match, but they cannot promise someone better."
          for: "{{ card.nom }}, which {{ deed }}, is your own judgement. You know this relationship from inside, which no onlooker and no pack of cards does."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the word “better”, which is too vague to act on. It might mean kinder, or funnier, or only new, and those are very different complaints."
          close: "Work out what you are missing before you wonder who else could supply it. Finish the sentence “With {{ person.obj }}, I wish I felt more…” and see whether it is something you could ask for."
  disapproval:
    signs: ["parents|family|friends|mum|mom|dad ... hate~|disapprove~, parents|family|friends|mum|mom|dad do|does not like|approve"]
    note: "When people who love you have doubts, ask what exactly they have seen, and then judge it for yourself."
    counsel: "Choose the doubter whose judgement you trust most, hear them out without defending anyone, and then sleep on it."
    avoid: [out.warmth, failed.ideal, failed.doubt, failed.past]
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [others, doubt]
          "yes": "There may be more that is right about {{ person.obj }} than the doubters have had a chance to see."
          lead: "The people who doubt {{ person.obj }} see one part of the picture and you see another, and both are worth having."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for what you know at first hand, which is how you are treated when there is no audience. You have also been open-minded enough to ask."
          against: "Against you was {{ card.nom }}: the disapproval, and the strain of always being counsel for the defence. It is hard to think clearly in that job. But the card {{ deed }}, and talking should get easier."
          close: "You can hear them out and still be the judge. Ask the wisest of them what exactly they have seen in {{ person.obj }}. A matter of taste you can set aside, and anything about how you are treated deserves a long think."
      failed:
        - helps: [support, clarity]
          hinders: [others, silence]
          almost: "It may be that {{ person.nom }} is right for you, and that the doubters have a point about something too."
          not-yet: "It is too soon to say who is right about {{ person.obj }}, you or the people who worry."
          "no": "Do not wave away what people say about {{ person.obj }}, though the choice stays yours."
          lead: "The doubts about {{ person.obj }} are worth understanding before you either accept or dismiss them."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have people who care enough to risk annoying you, and a mind of your own to weigh it with."
          against: "Against you is {{ card.nom }}, which {{ deed }}: having to defend your choice. It leaves you no room for doubts of your own, and you start leaving things out of your stories so as not to hand anyone a point."
          close: "You will see {{ person.obj }} best when you are not arguing the case. Notice what you have stopped telling people, and tell it to someone neutral. Keep the worriers close, whoever turns out to be right."
  fate:
    names:
      twin flames: "twin flame~"
      soulmates: "soulmate~, soul mate~"
      fate: "in the stars, meant to be, destin*, fate~, fated, written in the stars"
      destiny: "destiny, destined"
      kismet: "kismet"
      kindred spirits: "kindred spirit~"
      past lives: "past life|lives"
      a karmic bond: "karmic, my karma"
      a soul tie: "soul tie~"
    note: "Whatever you believe about fate, the best evidence is how you treat each other on an ordinary day."
    counsel: "Leave the question of {{ it }} for a week, and notice simply whether you feel calmer or more anxious after time together."
    avoid: [failed.others, failed.past]
    failed:
      ideal:
        with: clarity
        why: "A bond can feel fated and still have to be tried in daily life."
        for: "You can tell how a person leaves you feeling, and that needs no sign to confirm it."
        against: "The ideal of one destined partner asks too much. It can make an ordinary quarrel look like the end, or make real unhappiness look like a test that you must pass."
        close: "So go by how it feels, and leave destiny out of it. Ask yourself whether you would choose {{ they.obj }} freely, just as things are."
      doubt:
        with: warmth
        why: "No sign will ever be quite enough to prove that you were meant for each other."
        for: "Your feeling for {{ they.obj }} is real, whatever name it goes by, and it does not need the stars' permission."
        against: "Doubt sends you looking for one more coincidence, and each reassures you for about a day. Meanwhile the person can go almost unnoticed."
        close: "So give that feeling something nearer to rest on. Think of the kindest thing that {{ they.nom }} ever did for you, and how long ago it was."
      haste:
        with: steadiness
        why: "People mostly find out that they were meant to be by looking back."
        for: "You can stay interested without having the ending told to you, and that gives a bond time to show its worth."
        against: "Haste would like to call it destiny now. Once a word that large has been used, it is hard to admit to anything that does not fit."
        close: "So keep the word in reserve, and let {{ they.obj }} earn it. For the next three months, notice whether small promises are kept."
    whole:
      out:
        - helps: [warmth]
          hinders: [ideal, doubt]
          "yes": "If you both feel it, {{ person.pair }} may have something rare, whether or not you talk of {{ it }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the feeling of knowing someone already, as though you had skipped the introductions. That does not come along often."
          against: "Against you was {{ card.nom }}, the need for proof, which can turn every coincidence into homework. But it {{ deed }}, so you may find that you need fewer signs."
          close: "If you belong together, it will show in your both choosing it freely and treating each other kindly. Leave the question of {{ it }} aside for an evening, and go by what {{ person.nom }} has actually said and done."
      failed:
        - helps: [warmth, openness]
          hinders: [ideal]
          almost: "The cards think {{ person.pair }} could have something special, though it will take more than talk of {{ it }}."
          not-yet: "It is too early to speak of {{ it }}. See first what {{ person.pair }} are like on ordinary days."
          "no": "The cards see no sure sign that {{ person.pair }} are meant to be, however strong the pull."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for the pull you feel. That is real, and it takes a generous heart to be so struck by another person."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It is the belief that you are meant for each other, which can explain away anything. Good days prove it, and bad days get called tests."
          close: "Your feelings do not need to be destined in order to matter. Describe {{ person.obj }} to a friend with no mention of {{ it }}, using only things that were said and done. See whether you still like what you hear."
  material:
    signs:
      - "husband|wife|wifey|marriage material, keeper, grow old, long term, forever"
      - "good husband|wife, endgame, boyfriend|girlfriend|hubby|bf|gf material, life partner, rest of my life, for keeps, long haul"
    "yes": "{{ person.nom | capitalize }} looks like someone you could build a life with."
    almost: "{{ person.nom | capitalize }} could well be one to keep, though you have a difference to work out."
    not-yet: "It is too soon to say whether {{ person.nom }} is one to keep."
    "no": "The cards are not sure about the long run, though you know {{ person.obj }} better than they do."
    note: "The long run is mostly errands, tiredness and small decisions, so good company in those is what to look for."
    counsel: "With the long run in mind, watch how {{ person.nom }} behaves the next time a plan goes wrong."
    avoid: [failed.past, failed.others]
    failed:
      haste:
        with: steadiness
        why: "Whether {{ person.nom }} is someone to keep will show over seasons more than evenings."
        for: "You are thinking about what lasts, so you are likely to value reliability when you see it."
        against: "Haste wants a whole lifetime settled today. It is easy to promote someone on the strength of their best days, before you have met the others."
        close: "So let the evidence come in at its own pace. Notice what {{ person.nom }} does the next time you need help and it is inconvenient."
      silence:
        with: openness
        why: "A future with {{ person.obj }} depends on whether you are both picturing the same one."
        for: "You can talk about the years ahead out of curiosity, without turning it into a proposal."
        against: "Silence about the future keeps things pleasant, but it leaves you guessing. Two people can get on beautifully and want quite different lives."
        close: "So wonder aloud, and invite {{ they.obj }} to join in. Ask where {{ they.nom }} would like to be living in ten years, and what a good Sunday there would be."
      ideal:
        with: clarity
        why: "Anyone you spend your life with will have faults, so it matters which ones."
        for: "You know the difference between a habit that annoys you and one that would make you unhappy."
        against: "The ideal partner for life has no bad habits and never lets you down. Measured against that, every real person falls short."
        close: "So use your own measure instead. Name the thing about {{ they.obj }} that you like least, and ask whether you could live happily beside it if it never changed."
    whole:
      out:
        - helps: [steadiness]
          hinders: [doubt, ideal]
          "yes": "{{ person.nom | capital }} looks like a keeper, the sort you could still be glad of in thirty years."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for dependability, which is seldom what people fall for and very often what they are grateful for later."
          against: "Against you was {{ card.nom }}, the worry that you cannot judge a whole lifetime from here. It {{ deed }}, and you know more than you think. A lifetime is mostly the same few weekdays coming round again."
          close: "Someone who is good company on a dull Tuesday will probably be good to grow old with. Do something tedious with {{ person.obj }}, a long queue or a big shop, and see whether you are still on the same side at the end."
      failed:
        - helps: [clarity, warmth]
          hinders: [silence, means]
          almost: "{{ person.nom | capital }} could be someone to grow old with, if you turn out to want the same sort of life."
          not-yet: "It is too soon to say that {{ person.nom }} is a keeper, with the practical questions still open."
          "no": "{{ person.nom | capital }} may not be right for the long run, though there is a lot you have yet to find out."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It says you are asking the right question. You are looking past charm to what someone would be like year in, year out."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the unromantic subjects, such as money, home and who does what when you are both tired. Delightful people can have entirely incompatible ideas about those."
          close: "You are thinking long term, so find out whether you want the same everyday life. Ask {{ person.obj }}, lightly, what a good ordinary week would look like ten years from now, and see whether you would enjoy living in it."
  the-one:
    signs:
      - "the one, my person, love of my life"
      - "the right one, the real deal|thing, mr|mrs|ms|miss right, true love, the girl|guy|man|woman|boy for me, loml, my other half, right girl|guy|man|woman|person for me"
    "yes": "{{ person.nom | capitalize }} could very well be the one."
    almost: "{{ person.nom | capitalize }} may well be the one, though there is more to find out."
    not-yet: "It is too soon to call {{ person.obj }} the one."
    "no": "The cards are not sure that {{ person.nom }} is the one, though you are the better judge."
    note: "Few people simply know, and most become sure a little at a time."
    counsel: "Instead of asking whether this is the one, ask after your next day together whether you would like another just like it."
    avoid: [failed.others, failed.past]
    failed:
      doubt:
        with: clarity
        why: "Having to ask does not mean that {{ person.nom }} is the wrong one."
        for: "You know what you are like in {{ they.its }} company, and that is the best evidence there is."
        against: "Doubt waits for a moment of perfect certainty, and treats its absence as a warning. Many happy couples never had such a moment."
        close: "So ask something that you can answer. After your next day together, notice whether you felt more like yourself or less."
      ideal:
        with: warmth
        why: "“The one” is a great deal to ask of anybody, {{ person.nom }} included."
        for: "You care for a particular person, with a particular laugh and particular faults, and that is how it starts."
        against: "The idea of one perfect match makes every small letdown look like a warning. You can end up assessing {{ they.obj }} when you could be enjoying the company."
        close: "So let your affection do some of the judging. Think of three things about {{ they.obj }} that you would never have thought to ask for, and would now miss."
      haste:
        with: steadiness
        why: "{{ person.nom | capitalize }} may yet turn out to be the one, but only more life together can show it."
        for: "You take the question seriously, and you can afford to take it slowly."
        against: "It is tempting to want the answer now, before you have been through anything hard together."
        close: "So leave the question open for a while. The next time you have a really bad day, notice whether {{ they.nom }} can make it lighter."
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [ideal, doubt]
          "yes": "{{ person.nom | capital }} could very well be the love of your life, and you should grow surer with time."
          lead: "You will know little by little whether {{ person.nom }} is the one, and the signs so far are good."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a love that wears well. With the right person, learning more about them keeps turning out to be good news."
          against: "Against you was only {{ card.nom }}, the notion that with the right person you would never need to ask. It {{ deed }}, and you can let that worry go. Plenty of happy couples asked."
          close: "You do not have to know in a flash for someone to be the one. Think of the last three things you learned about {{ person.obj }}, and ask whether each made you a little surer."
      failed:
        - helps: [warmth]
          hinders: [ideal]
          almost: "{{ person.nom | capital }} may be the love of your life, though it will feel more like a choice than a thunderbolt."
          not-yet: "It is too early to say that {{ person.nom }} is the love of your life, and there is no hurry to know."
          "no": "{{ person.nom | capital }} may not be the one as things stand, though nothing rules it out."
          lead: "You will learn more about {{ person.obj }} by asking whether you are happy than by asking whether this is the one."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for real feeling. Nobody asks this about a person who leaves them cold."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It is the idea that there is only one right person in the world. Under that pressure, each lovely day becomes proof and each flat one a warning, when they are only days."
          close: "You can love {{ person.obj }} without deciding about a whole lifetime. Try a question you can actually answer. Would you like to spend the coming year together, and what would you want that year to be like?"
        - helps: [openness, warmth]
          hinders: [delay, doubt]
          almost: "{{ person.nom | capital }} could be the love of your life, depending on how you get through hard times together."
          not-yet: "Only time can show whether {{ person.nom }} is the love of your life."
          "no": "There is not enough to go on yet to call {{ person.obj }} the love of your life."
          lead: "You will know whether {{ person.nom }} is the one when you have been through some bad days together."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. It says you are willing to let somebody matter that much. No great love gets started any other way."
          against: "In the way is {{ card.nom }}, which {{ deed }}. It stands for everything that has not happened yet. You learn most about a person when plans collapse or one of you changes, and that cannot be hurried."
          close: "You can love wholeheartedly and still take your time deciding who is the one. The next time you have a thoroughly bad day, notice whether you want to tell {{ person.obj }} first, and how you feel once you have."
  good-sign:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, ideal]
          "yes": "That is a very good sign, and {{ person.nom }} could well be the one."
          lead: "What you have noticed about {{ person.obj }} is just the sort of thing that lasting love is made of."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being good to have around on an ordinary day. Anybody can manage flowers, but what you have noticed is much harder to put on."
          against: "Against you was {{ card.nom }}, the worry that something so little cannot settle something so big. Happy people often go looking for a second opinion. But it {{ deed }}, and you can believe your own eyes."
          close: "A life together is mostly little things, so you are right to take this one seriously. Tell {{ person.obj }} what it was that made you wonder. It may come as a complete surprise."
      failed:
        - helps: [warmth, clarity]
          hinders: [haste, ideal]
          almost: "{{ person.nom | capital }} may well be the one, though it will take more than one lovely sign to know."
          not-yet: "It is a good sign, but it is too soon to be sure that {{ person.nom }} is the one."
          "no": "One sweet sign cannot prove that {{ person.nom }} is the one, and it does not need to."
          lead: "What you have noticed says something good about {{ person.obj }}, and leaves plenty still to find out."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are happy, and you are charmed by the right kind of thing, the kind that would still be nice in twenty years."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the wish to have it settled now. A good omen cannot tell you how the two of you handle a missed train, a large bill or a proper disagreement."
          close: "You can enjoy this sign without making it answer for a lifetime. Write it down somewhere, and add to the list as things happen. Pay special attention to how {{ person.nom }} treats you on a bad day."
  how-to-know:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [ideal, doubt]
          "yes": "You will know, though it is likelier to dawn on you than to strike you."
          lead: "You can tell the right person by how much like yourself you feel, especially on bad days."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for evidence that piles up. You are ill and get looked after, you disagree and it gets mended, and one day you notice that you have stopped asking."
          against: "Against you was {{ card.nom }}, the saying that when you know, you know. Plenty of people knew and were wrong, and they are not the ones giving the speeches. The card {{ deed }}, so you can stop waiting for a thunderbolt."
          close: "Being sure of someone comes from ordinary days, and you can start collecting those now. After time together{% if known %} with {{ person.obj }}{% endif %}, notice whether you feel rested or as though you have been sitting an exam."
      failed:
        - helps: [clarity, warmth]
          hinders: [ideal, doubt]
          almost: "You can be sure enough that someone is the one, though never quite beyond all doubt."
          not-yet: "Knowing that someone is the one takes time, and you may not have seen enough yet."
          "no": "There may never be a moment when you just know, and that does not make anyone the wrong person."
          lead: "No feeling can prove that someone is the one, so go by how you are treated over time."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You take the choice seriously, and want something better to go on than being swept away."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the idea that there is a special sensation and you might miss it. Checking your feelings every day is like opening the oven, and doubts come to happy couples too."
          close: "Your care will be better spent on questions that have answers. Ask whether you can be honest{% if known %} with {{ person.obj }}{% endif %}, whether rows get repaired and whether you want the same life, and look again in six months."
  bad-for-me:
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [strain, haste]
          "yes": "{{ person.pair | capital }} could be good for each other, but only if the storms stop and the calm lasts."
          lead: "There seems to be real feeling between {{ person.pair }}, and it does not need the storms to prove it."
          for: "For you is {{ card.nom }}, which {{ deed }}. You are asking whether this is good for you, which is a better question than whether it is love. It shows that you have kept hold of yourself."
          against: "Against you was {{ card.nom }}, the wear of the ups and downs. Making up feels so wonderful that it is easy to mistake the relief for the relationship. But it {{ deed }}, and a quieter way looks possible."
          close: "The hard days with {{ person.obj }} count as evidence just as much as the lovely ones. Look back over the last month and see how many there were. If any of them was frightening, tell someone."
      failed:
        - helps: [clarity, steadiness]
          hinders: [strain, ideal]
          almost: "{{ person.pair | capital }} may suit each other in many ways, but the way things are is costing you."
          not-yet: "It is too soon to call {{ person.obj }} good for you, until you have seen a long calm stretch."
          "no": "As it stands, this relationship with {{ person.obj }} may be taking more out of you than it gives."
          lead: "What you have with {{ person.obj }} may be strong without being restful, and you need both."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have noticed what this does to you, and you need prove nothing against anybody for that to count."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the belief that anything this hard must be deep. Storms are very absorbing, and leave little time to notice how you are sleeping or whom you have stopped seeing."
          close: "You can love {{ person.obj }} and still count the cost honestly. Ask a friend who knew you before whether you seem more yourself or less. If you are ever afraid, your safety comes first."
  only-when:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, ideal]
          "yes": "What {{ person.pair }} have at your best looks real, and could carry over into everyday life."
          lead: "It looks as though {{ person.pair }} are a real match who have had little practice at being ordinary together."
          for: "For you is {{ card.nom }}, which {{ deed }}. The right setting helps, but it cannot make a spark out of nothing. You could be in the same place with most people and be looking at the time."
          against: "{{ card.nom }} is the suspicion that it only works when conditions are perfect. It {{ deed }}, so the flat stretches in between may be mostly shyness and habit."
          close: "You know that you are good at the exciting part, so give the plain part a chance. Ask {{ person.obj }} along for a morning of errands, and see whether you still make each other laugh in a queue."
      failed:
        - helps: [warmth, clarity]
          hinders: [ideal, silence]
          almost: "There is something real between {{ person.pair }}, but everyday life together would take some learning."
          not-yet: "It is too soon to call {{ person.obj }} right for you when it only works some of the time."
          "no": "For now, {{ person.pair }} seem better matched for the highlights than for everyday life."
          lead: "The chemistry with {{ person.obj }} is real enough, but so far it depends on the setting."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. The good times are really good, and you are honest enough to notice where they stop."
          against: "The catch is {{ card.nom }}, which {{ deed }}. You may be judging the whole thing by its best few hours. Most of a life together is spent sober, dressed and slightly tired, and that is the part you have doubts about."
          close: "An uneventful day will tell you more than another wonderful one. Spend an afternoon with {{ person.obj }} with nothing laid on, and notice afterwards whether you felt at home or were waiting for the good bit."
  one-niggle:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [ideal, doubt]
          "yes": "That one niggle does not look like a dealbreaker, and {{ person.nom }} could well be right for you."
          lead: "{{ person.nom | capital }} seems a good match for you, with one flaw you could learn to live alongside."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is everything that comes before the “but”. You have looked this person over carefully, and your list of complaints has one item on it."
          against: "{{ card.nom }} is the idea that the right person would never make you wince. Every contented couple could name something, usually at once. It {{ deed }}, so this one should loom less."
          close: "A niggle is easier to live with once it is no longer a secret. If it can be helped, mention it kindly to {{ person.obj }}, and be ready to hear what yours is."
      failed:
        - helps: [warmth, clarity]
          hinders: [doubt, silence]
          almost: "{{ person.nom | capital }} could be right for you, if you can talk about the one thing that bothers you."
          not-yet: "It is too soon to know whether that one thing about {{ person.obj }} is a quirk or a dealbreaker."
          "no": "That one thing about {{ person.obj }} may bother you more with time, if nothing about it changes."
          lead: "You like nearly everything about {{ person.obj }}, but the exception seems to matter more than you want it to."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. There is a lot to like here, and you are trying to be fair to it."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the niggle that keeps coming back. Like a stone in a shoe, it matters less how big it is than how far you mean to walk. It may also hint at a larger difference."
          close: "You are not being petty, so work out what it is you really mind. Suppose {{ person.nom }} were exactly the same in ten years, and notice whether that makes you laugh or makes your heart sink."
  good-person:
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt, past]
          "yes": "{{ person.nom | capital }} does seem to be a good person, with the ordinary number of faults."
          lead: "{{ person.nom | capital }} comes across as decent at heart, and likely to show it most in everyday things."
          for: "For you is {{ card.nom }}, which {{ deed }}: kindness that is not for show. It turns up in how a person speaks to a waiter, or about someone who has left the room."
          against: "Against you was {{ card.nom }}, the suspicion that there must be a catch. But it {{ deed }}, and you should feel less need to hunt for one. When a flaw does appear, it may be nothing worse than being unbearable at board games."
          close: "You can think well of {{ person.obj }} and keep your eyes open too. Notice what happens the next time you say no or a plan goes wrong, and trust that above any reading."
      failed:
        - helps: [clarity, steadiness]
          hinders: [ideal, doubt]
          almost: "{{ person.nom | capital }} is probably decent enough, though there are sides that you have not seen yet."
          not-yet: "It is too soon to know what sort of person {{ person.nom }} is underneath."
          "no": "The cards cannot vouch for {{ person.its }} character, so go by how you and others are treated."
          lead: "You may have seen more of {{ person.its }} manner than of {{ they.its }} character so far."
          for: "On your side is {{ card.nom }}, which {{ deed }}: your own judgement. You are asking whether {{ person.nom }} is good as well as appealing, which many people leave until much later."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. Liking someone makes us fill in the blanks generously, and nearly everybody is nice while getting their own way. Character shows when they are tired, in the wrong or told no."
          close: "Give your judgement some harder days to work on before you make up your mind. Notice whether {{ person.nom }} can say sorry, and if something in particular made you ask, tell a friend about it."
  we-argue:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [strain, past]
          "yes": "{{ person.pair | capital }} can be right for each other despite the arguing, if the rows stay fair."
          lead: "The clashes with {{ person.obj }} look more like one unsettled question than a bad match."
          for: "For you is {{ card.nom }}, which {{ deed }}: you both still care enough to say what you think. Well-matched couples argue too, and what sets them apart is that each feels respected afterwards."
          against: "Against you was {{ card.nom }}, the weariness of going round again. But it {{ deed }}, and the pattern can change. Most couples have only one or two arguments, which they hold in a variety of settings."
          close: "Find out what the recurring row is about, and you can judge the match more fairly. On a peaceful day, think back to how the last few began. If arguments with {{ person.obj }} ever frighten you, that is different, and worth telling someone."
      failed:
        - helps: [warmth, clarity]
          hinders: [strain, past]
          almost: "{{ person.nom | capital }} could be right for you, but the way you two argue would have to change."
          not-yet: "It is too soon to call {{ person.obj }} the one while the same rows keep coming back."
          "no": "As things stand, the arguing with {{ person.obj }} is too wearing to be waved away as passion."
          lead: "Whether {{ person.pair }} suit each other shows in what your arguments settle, more than in how many there are."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have real feeling for {{ person.obj }}, and the honesty to ask whether it should be this hard."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: rows that stop without being resolved. Making up is such a relief that it can pass for progress, and the cause is still there the following week."
          close: "Judge the match by whether anything is different after you make up. Think over your last three arguments and what each one changed, perhaps with a counsellor. If you ever feel afraid in them, put your safety first."
  better-as-friends:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [ideal, doubt]
          "yes": "{{ person.pair | capital }} look well suited, and there may be more than friendship in it."
          lead: "What you have with {{ person.obj }} looks like real affection with a friendship at the heart of it."
          for: "For you is {{ card.nom }}, which {{ deed }}: you really like each other. Plenty of great romances never manage that, and it is the part that people are gladdest of later on."
          against: "Against you was {{ card.nom }}, the idea that anything so comfortable cannot be love. But it {{ deed }}, and the question should trouble you less. Some of what gets called chemistry is only not knowing whether they will ring."
          close: "Being good friends does not rule out the rest, so go by what you want. Picture {{ person.obj }} happily in love with someone else, and notice whether you feel a pang or only pleasure."
      failed:
        - helps: [warmth, clarity]
          hinders: [doubt, ideal]
          almost: "There may be romance between you and {{ person.obj }}, but the friendship looks the stronger part."
          not-yet: "It is too soon to say whether {{ person.pair }} are better as friends or as a couple."
          "no": "As things stand, {{ person.pair }} may be better as friends, and that is no small thing."
          lead: "Your bond with {{ person.obj }} is real, though it may be closer to friendship than to romance."
          for: "On your side is {{ card.nom }}, which {{ deed }}. The fondness is not in question, and it would be worth having under either name."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: feeling that you ought to feel more. When someone is this good to be with, it seems wasteful not to be in love, and you can end up checking for it like a pulse."
          close: "You will see what this is more clearly if you stop requiring it to be romance. Over the next few weeks, notice whether you want to be closer to {{ person.obj }} or are perfectly content across the table."
  different-futures:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} could be right for you, if there is a future that you can both honestly want."
          lead: "{{ person.pair | capital }} seem well matched as people, and your plans may overlap more than they appear to."
          for: "For you is {{ card.nom }}, which {{ deed }}. You suit each other well enough for this difference to hurt, and you have not tried to hide it."
          against: "{{ card.nom }} is the two futures, which sound furthest apart when each is put in a single sentence. Underneath, people often want something simpler, like security or freedom. It {{ deed }}, so there may be more room than you think."
          close: "It can work provided that neither of you is secretly counting on the other to give in. Swap lists with {{ person.obj }} of what you could bend on and what you never could, and believe the second one."
      failed:
        - helps: [warmth, clarity]
          hinders: [ideal, delay]
          almost: "{{ person.nom | capital }} suits you in many ways, but the different futures you want need a real answer."
          not-yet: "It is too soon to call {{ person.obj }} the one while you want such different things."
          "no": "{{ person.nom | capital }} may be right for you as a person and still want a life that is not."
          lead: "The feeling between {{ person.pair }} looks real, and so does the difference in what you want from life."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You care for each other, and neither of you is wrong to want what you want."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the hope that one of you will come round. It lets a couple put the question off very happily for years. But some wishes have no halfway point, and whoever gives way may go on minding."
          close: "Take {{ person.obj }} at face value, and take your own wishes just as seriously. Write down an ordinary day ten years on in each of the two futures, and notice which you could not bear to lose."
  married-wrong:
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [ideal, doubt]
          "yes": "It does not look as though marrying {{ person.obj }} was a mistake, and wondering does not make it one."
          lead: "Your doubt about marrying {{ person.obj }} may be pointing to something missing now, more than to a wrong choice then."
          for: "For you is {{ card.nom }}, which {{ deed }}: the reasons that you had at the time. You were not a fool on your wedding day, and what you saw in {{ person.obj }} may well still be there."
          against: "Against you was {{ card.nom }}, the life that you might have had instead. But it {{ deed }}, and its pull should weaken. That other marriage has never had a damp wall or a bad night's sleep, so naturally it has worn well."
          close: "Compare your marriage with what it could be, and the question becomes one that you can do something about. Write down what you have been missing lately, and see whether any of it could be said to {{ person.obj }}."
      failed:
        - helps: [clarity, support]
          hinders: [doubt, silence]
          almost: "Marrying {{ person.obj }} was probably no mistake, but something in the marriage does need attention."
          not-yet: "It is too soon to conclude that you married the wrong person in {{ person.obj }}."
          "no": "The cards cannot tell you that {{ person.nom }} was the right choice, and your doubt deserves a proper hearing."
          lead: "Whether {{ person.nom }} was the right one to marry matters less now than how the marriage feels to live in."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have let yourself ask a frightening question, and asking it harms nobody and commits you to nothing."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: you may be carrying it alone. It is not a thing that one says over dinner. Kept in, it becomes a trial of the past, with every flat evening called as a witness."
          close: "You will get further by asking what hurts now than by retrying the wedding. Note when the doubt about {{ person.obj }} comes and when it lifts, and take that to a counsellor or a discreet friend."
out:
  warmth:
    with: ideal
    why: "You suit each other in the small, everyday ways that matter most."
    for: "You are fond of the actual person, odd habits included, and that sort of fondness wears much better than admiration."
    against: "Any picture of a perfect partner matters less as time goes on, since it cannot compete with someone who is really there."
    close: "That leaves you free to enjoy the real person. Do something quite ordinary with {{ they.obj }}, such as an errand, and notice how it feels."
  clarity:
    with: doubt
    why: "Whatever your differences, the two of you care about the same things."
    for: "You know your own values, and can see past a difference in tastes to how someone treats people and keeps promises."
    against: "Any doubt about whether you feel sure enough is easing. It is possible to have questions and still be happy with someone."
    close: "So take any questions that remain calmly, one at a time. Ask for {{ they.its }} idea of a life well spent, and compare it with yours."
  openness:
    with: past
    why: "The ways in which you differ look likely to do you both good."
    for: "You are open to other ways of doing things, so you can enjoy someone who is not just like you."
    against: "Old ideas about who would suit you could get in the way, but they count for little beside what you see for yourself."
    close: "So be curious about the differences, and see what you gain from them. Invite {{ they.obj }} to choose something for you both to do, and notice how you like it."
failed:
  ideal:
    with: clarity
    why: "Even the right person will not be right in every way."
    for: "You know what you really need from a partner, and it is quite a short list."
    against: "It is easy to expect a perfect match who always understands you. Then an annoying habit can worry you as much as a serious difference."
    close: "So judge by what you really need, and let the small things be small. Write down the three things that you could not live without, and consider only those."
  doubt:
    with: clarity
    why: "Feelings are hard to be sure of while they are being checked."
    for: "You notice things accurately, including what you yourself are like in different company."
    against: "Doubt can keep you checking your feelings when you could be having them. The more you check, the less sure you feel."
    close: "So do your judging afterwards, when you are alone. The next time you have been with {{ they.obj }}, ask only whether you felt more like yourself or less."
  haste:
    with: steadiness
    why: "Only time together can show how well you suit each other."
    for: "You have the patience to know a person thoroughly, in poor moods as well as fine ones."
    against: "It is tempting to decide quickly, and then explain away whatever does not fit. Yet those are the very things that you most need to know."
    close: "So be patient, and leave the question open a while longer. The next time you two disagree, say what you want, and notice how it is received."
  silence:
    with: openness
    why: "You cannot know how well you are matched until you have talked about your differences."
    for: "You are truly interested in how other people see life, and can enjoy an answer that differs from yours."
    against: "It is tempting to keep quiet about your odder opinions and bigger hopes, because agreeing is so pleasant. But then you never learn how {{ they.nom }} would take them."
    close: "You would welcome a different view, so give {{ they.obj }} the same chance. Share one opinion that {{ they.nom }} might disagree with, and ask for an honest reply."
  others:
    with: clarity
    why: "Whether someone suits you is a thing that nobody else can judge for you."
    for: "You have a mind of your own, and only you know how it feels to be with {{ they.obj }}."
    against: "Other people all have their views, and other couples invite comparison. You could end up with an answer that suits everybody except you."
    close: "Your own experience counts for more than all their opinions. Describe {{ they.obj }} on paper as if nobody would ever read it, and see whether you sound happy."
  past:
    with: openness
    why: "Your idea of the right person was formed before {{ person.nom }} came along."
    for: "You are open to being happy in a way that you had not planned, as plenty of well-matched people were."
    against: "The past, from earlier loves to the couples you grew up with, shapes what you expect. Whatever is familiar can then feel right, whether or not it suits you."
    close: "So keep an open mind about the ways in which this feels different. Name one way in which {{ they.nom }} surprised you, and decide whether it did you good."
  means:
    with: clarity
    why: "A good match has to work in daily life as well as in feeling."
    for: "You know what you need from a relationship, and you can trust that judgement."
    against: "The test is a practical one. Two people can be very fond of each other and still want to live in different ways."
    close: "So find out whether your lives fit as well as you do. Ask {{ they.obj }} to describe a happy, ordinary week, and see whether you would want to share it."
