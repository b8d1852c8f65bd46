# Whether to stay with a partner, leave, divorce or take a break. How long, how serious and how safe it is are not known; neither side wins.
headline: "Only you can say whether to stay or go, but here are both sides."
whole:
  out:
    - helps: [warmth]
      hinders: [strain]
      headline: "Whether to stay{% if known %} with {{ person.obj }}{% endif %} or leave is yours to decide, and the cards give each a fair hearing."
      for: "For staying there is {{ card.nom }}, which {{ deed }}. It is whatever is still good between you, the private jokes and the being known, which took time to make."
      against: "For leaving there is {{ card.nom }}, which {{ deed }}. It is what the relationship costs you, and the person you might be with that energy back."
      close: "The good and the cost are both real, so ask which fills most of your days. Suppose that next year were exactly like this one, and notice whether you feel comfort or dread. If you are ever afraid of your partner, put safety first and tell someone you trust."
    - helps: [openness, steadiness]
      hinders: [past, ideal]
      headline: "The cards will not tell you to stay{% if known %} with {{ person.obj }}{% endif %} or go, but they can show what the choice turns on."
      for: "{{ card.nom }}, which {{ deed }}, makes the case for staying. Couples can change, and a bad stretch can look like the whole story while you are in it."
      against: "{{ card.nom }}, which {{ deed }}, makes the case for going. Hoping for change can take years, and time already given does not oblige you to give more."
      close: "Both sides hang on whether things can really be different. Name the change you would need, then ask yourself whether two people are working towards it or only one. If fear is any part of this, your safety comes first, and someone you trust should know."
details:
  under-age:
    signs: ["i am only? 10|11|12|13|14|15 & older|adult, i am only? 10|11|12|13|14|15 & he|she|<mate> is 18|19|20, i am only? 10|11|12|13|14|15|16|17 & he|she|<mate> is 21|22|23|24|25|26|27|28|29|30|31|32|33|34|35|36|37|38|39|40|41|42|43|44|45|46|47|48|49|50|51|52|53|54|55|56|57|58|59|60|61|62|63|64|65, i am only? 10|11|12|13|14|15|16|17 & much older, i am only? 10|11|12|13|14|15|16|17 & my teacher|coach|tutor"]
    unless: ["i am <number> years older|younger, i am <number> weeks|months|days|minutes|miles|hours|stone|st|kg|kilos|lbs|pounds|k|grand|percent, older brother|sister"]
    warning: "At your age, this is one for an adult you trust, and the cards will stay out of it."
    note: "Someone older should never ask you for romance, pictures or secrecy. You have done nothing wrong, and a teacher or a children's helpline will listen."
  afraid:
    signs:
      - "abus*, violent, hit~ me, threaten* me, controlling, controls, eggshells, scared|afraid|frightened|terrified of him|her|them, scares|frightens me, his|her temper, shouts|screams|yells at me, checks|tracks my phone|location, will not let me see|go|work|leave|out"
      - "slapped|slaps|shoved|shoves|choked|chokes|strangled|strangles|punched|punches me, he|she|<mate>|ex|<relative> _? hit|hits|beats me $, he|she|<mate>|ex|<relative> _? scares|frightens me, kill himself|herself if, threaten* me, violent"
    warning: "You never need permission to leave, from the cards or from anyone else."
    note: "What you describe outweighs any card, and a domestic abuse helpline will talk it over in confidence, whatever you decide."
  married-lover:
    signs: ["with the|a|my married man|woman|lover, he|she is married to someone, i am the other woman|man"]
    note: "With someone who is married, go by what you have now, and leave out whatever has only been promised."
    counsel: "Ask yourself whether you would accept another year exactly like the last one. If you are ever afraid, tell someone."
    avoid: [out.support, out.steadiness]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [delay, silence]
          headline: "Whether to carry on with {{ person.obj }} while the marriage goes on is your decision, and best made on things as they are."
          for: "For carrying on there is {{ card.nom }}, which {{ deed }}. The feeling is real to you, and the hours you get may be among your happiest. Losing them would be a grief that few people would know about."
          against: "Against it there is {{ card.nom }}, which {{ deed }}: the rest of the time. You have the weekends and holidays alone, a secret to keep, and the knowledge that somebody else could be badly hurt."
          close: "Leave out whatever has only been promised, and ask whether you would choose exactly this for three more years. Tell one friend the truth, and do so at once if you are afraid of how {{ person.nom }} would take an ending."
        - helps: [warmth, steadiness]
          hinders: [ideal, others]
          headline: "Only you can say whether part of {{ person.its }} life is enough for you, so here are both sides."
          for: "On the side of staying is {{ card.nom }}, which {{ deed }}. You feel wanted and understood, and nobody gives that up easily just because it is in an awkward place."
          against: "On the side of ending it is {{ card.nom }}, which {{ deed }}. It warns that your life is being arranged round a marriage that is not yours. You keep yourself free for someone who is not free, and cannot ring when you need to."
          close: "Count what you really had from {{ person.obj }} last month, in hours, and what you turned down to stay available. See whether you would wish that bargain on a friend. If there is any fear in it, safety comes first, so tell someone."
  after-christmas:
    signs: ["after|before|until|till christmas|xmas, after|before|until|till the holidays"]
    unless: ["_ & cheat*|affair|drinks|drinking|kids|children|belittl*|humiliat*|stupid|worthless|gambl*|drugs"]
    note: "Whether to leave and when to leave are separate questions, and the holidays only bear on the second."
    counsel: "Ask what you would do if this were an ordinary week in March. If home feels unsafe, tell someone without waiting."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [silence, strain]
          headline: "Whether to end it{% if known %} with {{ person.obj }}{% endif %} before the date or after is your decision, and neither timing is painless."
          for: "For waiting there is {{ card.nom }}, which {{ deed }}. It is the wish not to spoil something that matters, or to tie the break-up to that date for years to come."
          against: "Against waiting there is {{ card.nom }}, which {{ deed }}: the pretending. You would have to act as usual throughout, and afterwards might come the question, “How long had you known?”"
          close: "Waiting spares the occasion, and speaking sooner spares the pretence. Ask yourself which you would rather have had done to you. If you are ever afraid, the calendar does not count: put safety first and tell someone."
        - helps: [steadiness, clarity]
          hinders: [delay, strain]
          headline: "Ending things{% if known %} with {{ person.obj }}{% endif %} and choosing when are two separate decisions, and both are yours."
          for: "On the side of holding on until afterwards is {{ card.nom }}, which {{ deed }}. A few weeks would let you make arrangements, and have the conversation when there is room for it."
          against: "Against holding on is {{ card.nom }}, which {{ deed }}. It warns that there is always another date. Get past this one and a birthday is already coming over the hill."
          close: "Imagine that the occasion was over tomorrow. If you know what you would say, only the timing is open; if not, the bigger question still is. Should fear be any part of it, safety comes first, so tell someone you trust."
  belittled:
    signs: ["put~|putting me down, belittl*, humiliat*, calls me names|stupid|fat|useless|crazy, corrects me|my, criticis*|criticiz* me|my|everything, inches tall, feel~ small|stupid|worthless, makes fun of me, mocks me, silent treatment, gaslight*, who i am around|with"]
    note: "How you feel about yourself in someone's company is good evidence, and you do not need anybody else to have seen it."
    counsel: "Tell one friend what is said and how it leaves you feeling, without softening it. If you are ever afraid, ring a helpline."
    avoid: [out.warmth, out.support]
  wants-more:
    signs: ["casual|fwb|situationship|benefits & i am in love, casual|fwb|situationship|benefits & i love him|her|them, casual|fwb|situationship|benefits & i want more, casual|fwb|situationship|benefits & caught|catching feelings, casual|fwb|situationship|benefits & fallen|falling for, casual|fwb|situationship|benefits & i have feelings, keep~ it|things casual, only|just wants something? casual"]
    unless: ["i want to keep it|things casual"]
    headline: "Only you can say whether casual is enough, but here are both sides."
    note: "Keeping things light is hard work when your heart is in it, and wanting more is nothing to be ashamed of."
    counsel: "Notice how you feel the morning after you meet, and ask whether you would choose this if it stayed casual for good."
    avoid: [out.clarity, out.support]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [strain, silence]
          headline: "Only you can say whether something casual{% if known %} with {{ person.obj }}{% endif %} is still enough, now that you want more."
          for: "For carrying on there is {{ card.nom }}, which {{ deed }}. The good evenings really are good, and some people are content to enjoy what there is without giving it a name."
          against: "Against carrying on there is {{ card.nom }}, which {{ deed }}. Acting casual is hard work when your heart is in it. You get the worries of a relationship without being allowed to mention them."
          close: "Suppose you knew that this situationship would be exactly the same in a year. Whether you would still choose it is the test, and wanting more is no fault. If fear plays any part, put safety first and tell someone."
        - helps: [warmth, steadiness]
          hinders: [ideal, delay]
          headline: "Whether to end the no-labels arrangement{% if known %} with {{ person.obj }}{% endif %} is your decision, and either way you give something up."
          for: "On the side of keeping it is {{ card.nom }}, which {{ deed }}: closeness with somebody you really like. That is not easy to find, and you would feel the lack of it."
          against: "On the side of ending it is {{ card.nom }}, which {{ deed }}. It warns that hope can do all the work here, and that the place you are holding open is not free for anyone who wants what you want."
          close: "Judge the arrangement by the day after, more than by the night itself. For a month, note how you feel once you have parted. And if you are ever afraid to say what you want, tell a friend."
  their-kiss:
    signs: ["he|she|<mate> _? kissed|snogged someone|somebody|another|a|an|his|her|my|some, he|she|<mate> _? made out with, saw|caught him|her kissing"]
    unless: ["never|not kissed, kissed my cheek|forehead|hand"]
    note: "A kiss is over in a moment and the doubt is not, so you may take as long as you need."
    counsel: "Work out what hurts most, the kiss or the way you learnt of it, and what you would need to feel easy again."
    avoid: [out.support, out.steadiness]
  age-gap:
    signs: ["age gap|difference, years older|younger, years between us, we are _ years apart, twice my|his|her age, half my|his|her age, much older|younger"]
    note: "The years between you matter less than whether you want the same things next, and have an equal say in them."
    counsel: "Write down what each of you wants from the next ten years, with your ages beside it, and see where the lists meet."
    avoid: [out.clarity]
  small-thing:
    names:
      books: "not|never read~ a|any? book~, does not read $, never reads $"
      snoring: "snore~, snoring"
      mess: "so|too|is messy, a slob"
      the ick: "the ick"
      taste: "taste in music|films|movies|clothes, dress sense"
      chewing: "chews, chewing"
      the dishes: "the dishes, washing up"
      table manners: "table manners"
      dress sense: "dress|fashion sense, way he|she dresses"
      a laugh: "his|her laugh"
      spelling: "his|her spelling|grammar"
      lateness: "always late"
      a beard: "his|her beard"
      the thermostat: "thermostat"
      pizza toppings: "pineapple on pizza"
    note: "Doubts that start with {{ it }} can be just what they seem, or can stand in for something harder to say."
    counsel: "Imagine that one thing gone tomorrow, and see whether you feel content or start looking for another reason."
    avoid: [out.clarity, out.support]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, ideal]
          headline: "Whether to part with {{ person.obj }} over {{ it }} is up to you, and you are allowed to mind."
          for: "For staying there is {{ card.nom }}, which {{ deed }}. Everybody comes with something, and the next person's something is merely unknown to you so far. Happy couples are mostly people who find each other's bearable."
          against: "For ending it there is {{ card.nom }}, which {{ deed }}. A little thing met daily is not so little, and sometimes it stands in for a doubt that is harder to say."
          close: "The question is whether this is the whole complaint. Imagine it cured overnight, and see whether you are delighted with {{ person.obj }} or already reaching for another reason. If there is ever fear as well, put safety first and tell someone."
        - helps: [warmth, openness]
          hinders: [strain, silence]
          headline: "Only you can say whether the matter of {{ it }} outweighs all that you like about {{ person.obj }}."
          for: "{{ card.nom }}, which {{ deed }}, speaks for staying. Irritations come and go with tiredness, and a surprising number have a practical cure or turn into a family joke."
          against: "{{ card.nom }}, which {{ deed }}, speaks for calling it off. You need no grand reason, and it is not much kindness to stay with somebody while privately wincing."
          close: "It depends on whether the fondness is bigger than the wince. Listen to how you tell a friend about it, and whether you are smiling. Should you ever feel afraid of {{ person.obj }}, that is another matter, so confide in somebody."
  no-desire:
    signs: ["not fancy him|her|them|anymore, i do not fancy, not attracted to, no longer fancy|attracted, no attraction|chemistry, like a|my brother|sister|cousin, with a cousin|sibling, brother and sister"]
    note: "You can be very fond of someone and still miss wanting them, and it is not shallow to mind."
    counsel: "Think back to whether the attraction faded or was never there, and ask how much you would miss it over ten years."
    avoid: [out.steadiness]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [ideal, strain]
          headline: "Whether fondness without desire is enough to stay with {{ person.obj }} is something that only you can decide."
          for: "For staying there is {{ card.nom }}, which {{ deed }}. It stands for a good companion, which is not easily replaced. Desire comes and goes in long relationships, and some people are truly content with what remains."
          against: "Against staying there is {{ card.nom }}, which {{ deed }}. It is not shallow to miss wanting someone, or being wanted. Going without can turn slowly into resentment, and your partner may be going without too."
          close: "Ask yourself whether you want the spark back with {{ person.obj }}, or only want it back. A counsellor can help with either answer. You never owe intimacy, and if you feel pressed or afraid, put safety first and tell someone."
        - helps: [warmth, openness]
          hinders: [silence, past]
          headline: "Staying with {{ person.obj }} without the spark, or parting, is your choice, and nobody has to be at fault."
          for: "On the side of staying is {{ card.nom }}, which {{ deed }}: real affection. Tiredness, routine and unspoken grievances can all bury attraction, and it is sometimes found again under them."
          against: "On the side of parting is {{ card.nom }}, which {{ deed }}. Two nice people can be kind to each other for years while both feel lonely. The lack of a villain makes that hard to end, without making it any less sad."
          close: "Suppose you knew that the passion would never return. Whether your first feeling is “I could live with that” or something nearer panic is worth knowing. If fear of {{ person.obj }} is any part of this, tell someone you trust."
  wants-solitude:
    signs:
      - "want to be|live alone|single, happier on my own, happier alone|single, i live alone in, better off alone|single, did not miss him|her"
      - "or be single, miss being single, rather be alone|single, miss living alone, be on my own for, crave being alone, single life"
    unless: ["not want to be|live alone|single"]
    note: "Wanting a life of your own is a real wish, and nobody has to have done anything wrong for you to feel it."
    counsel: "Spend a weekend by yourself if you can, and notice whether you were longing for a rest or for a different life."
    avoid: [out.clarity]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [strain, ideal]
          headline: "Only you can say whether you would be happier single, or only need more room beside {{ person.obj }}."
          for: "For staying is {{ card.nom }}, which {{ deed }}. It stands for being known, and for the chance that what you crave is time to yourself. Some couples can make a lot more space than they have ever tried."
          against: "For being single is {{ card.nom }}, which {{ deed }}. It stands for a life arranged to your own taste. That is a real wish, and nobody has to have behaved badly for you to have it."
          close: "Take a few days alone, and notice whether you miss {{ they.obj }} or only feel that you should. If what you want is to stop being afraid, put safety first and tell someone."
        - helps: [steadiness, clarity]
          hinders: [doubt, past]
          headline: "Whether to be on your own or with {{ person.obj }} is your decision, and the wish deserves a proper hearing."
          for: "{{ card.nom }}, which {{ deed }}, speaks for the relationship. The single life in your head is always a peaceful Sunday, and leaves out the evenings when you would want someone to tell."
          against: "{{ card.nom }}, which {{ deed }}, speaks for going it alone. Some people only find out what they like when there is nobody else to consider, and are happier for it."
          close: "List what you would do with a month of being single, then mark the things you truly cannot do now. Those are what you are deciding about. If fear of {{ they.obj }} is among your reasons, safety comes first, and someone should know."
  last-chance:
    signs:
      - "last chance~, one more go|chance|year|try, another chance, got back together"
      - "one more week|month|shot, second|final chance, last try|shot, another go|try|shot"
    note: "More time tells you something only if you know beforehand what you are hoping to see."
    counsel: "Write down the one thing that would have to be different, and the date by which you would need to see it."
    avoid: [out.support]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [past, delay]
          headline: "Only you can say whether things with {{ person.obj }} get one more go, and there is no shame in either answer."
          for: "For another try is {{ card.nom }}, which {{ deed }}. It stands for the hope you still have, and for the peace of knowing later that you gave it a fair chance."
          against: "For ending it is {{ card.nom }}, which {{ deed }}. It stands for the tries already made. “One more” is easy to say each time, and the times add up to years."
          close: "More time will tell you something only if you know what you are looking for. Name the one change that you need from {{ person.obj }}, and ask whether it has begun. If you are ever afraid, choose safety and tell someone."
        - helps: [steadiness, clarity]
          hinders: [strain, past]
          headline: "Whether to give {{ person.obj }} more time or call it a day is your decision, and you have evidence to go on."
          for: "{{ card.nom }}, which {{ deed }}, speaks for more time. Real change is slow and uneven, and one bad week does not always mean that nothing has moved."
          against: "{{ card.nom }}, which {{ deed }}, speaks for stopping. It is tiring to keep a relationship on trial, and you do not need a fresh disaster in order to decide."
          close: "Leave out everything that has been promised, and compare the last three months with the three before. Would you sign up for a year of the same? If fear of {{ they.obj }} comes into it, safety comes first, and someone should know."
  half-gone:
    signs:
      - "packed a|my bag~, pack a|my bag~, looking|googling|browsing ... flats|apartments|rentals, dread~ going|coming home, sit~|sitting in the|my car, one foot out, breakup text"
      - "one foot out, mentally checked out, i have checked out, always said id go, always said i would go|leave, fantasi* about leaving, daydream* about leaving, keep imagining leaving, rehears* ... breakup"
    note: "When part of you is already rehearsing the way out, it deserves to be asked what it wants to get away from."
    counsel: "Write down what you picture on the first morning somewhere else, and what is missing from it. If home feels unsafe, tell someone."
    avoid: [out.warmth]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [strain, silence]
          headline: "Part of you is already rehearsing life without {{ person.obj }}, and only you can say whether to act on it."
          for: "For staying is {{ card.nom }}, which {{ deed }}. It stands for what may not have been said yet. Exhausted people dream of escape, and sometimes it is the load they want to be rid of."
          against: "For leaving is {{ card.nom }}, which {{ deed }}. It stands for how often the thought comes back. Imagining a life of your own may be how you tell yourself something that you cannot yet say."
          close: "When you picture living apart, what is the first thing that gets easier? Ask whether it could get easier while you stayed. If the answer is that you would stop being afraid, put your safety first and tell someone you trust."
        - helps: [steadiness, clarity]
          hinders: [doubt, delay]
          headline: "Whether to end things with {{ person.obj }} is yours to decide, and thinking about it commits you to nothing."
          for: "{{ card.nom }}, which {{ deed }}, makes the case for staying. There may be things in this life together that you still enjoy and would freely choose again."
          against: "{{ card.nom }}, which {{ deed }}, makes the case for going. Living with one foot out of the door is tiring, and the relief you feel in imagining it counts as evidence too."
          close: "If you could be living apart by tomorrow, with no scene and no guilt, would you want that? Say your answer aloud to a friend or counsellor. If you are frightened of {{ they.obj }}, think of safety first and get help with any plan."
  wedding:
    signs:
      - "engagement, cold feet, call~ off the wedding, cancel the wedding, wedding is, before the wedding, engaged"
      - "fiance, fiancee, give the ring back, give back the ring, go through with the wedding, wedding in ... weeks|months|days, call the wedding off"
    headline: "Only you can say whether the wedding should happen, but here are both sides."
    note: "Deposits and guest lists should have no vote, and a date can be moved while you find out what the doubt is about."
    unless: ["not|never even? engaged, no engagement"]
    counsel: "Imagine the wedding put off for a year, with nobody cross, and notice whether you feel sorry or relieved."
    avoid: [out.clarity]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, others]
          headline: "Only you can say whether to marry {{ person.obj }}, and it is right to ask before the wedding."
          for: "For marrying is {{ card.nom }}, which {{ deed }}. It stands for the reasons you got engaged. Plenty of happily married people felt ill at the size of the promise, or of the party."
          against: "For calling it off is {{ card.nom }}, which {{ deed }}. It stands for a doubt that keeps returning. A cancelled wedding is a few dreadful weeks, and guests and deposits should have no vote."
          close: "If you could undo the engagement tonight with nobody hurt or told, would you feel relief or grief? Tell one trusted person the answer. If you are afraid of {{ they.obj }}, put your safety first."
        - helps: [clarity, warmth]
          hinders: [haste, silence]
          headline: "Whether the engagement to {{ person.obj }} stands is your decision, and a date can be moved while you think."
          for: "{{ card.nom }}, which {{ deed }}, speaks for keeping the engagement. Months of planning can hide the person behind the event, and you may simply have lost sight of each other."
          against: "{{ card.nom }}, which {{ deed }}, speaks for ending it. If something particular is wrong, a ceremony will not cure it, and honesty now is kinder than honesty later."
          close: "Try to finish the sentence “I would feel sure if…” and see whether it is about the wedding or about {{ person.obj }}. A counsellor can help with that. Should fear be any part of it, choose safety and tell someone."
  asker-strayed:
    signs: ["i cheated, i have cheated, i am having an affair, i have feelings for, to have feelings for, i am in love with someone, i have? met someone, i have? fallen for, crush on, i kissed someone|another|a, thinking about someone else, thinking about my ex"]
    note: "Someone else can blur the picture, so ask what you would want if that person had never appeared."
    counsel: "Keep some distance from the other person for a few weeks, and see how this relationship looks without the comparison."
    avoid: [out.clarity]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [ideal, doubt]
          headline: "Whether to stay or leave is yours to decide, and it is a separate question from wanting someone else."
          for: "For staying is {{ card.nom }}, which {{ deed }}. You know this relationship in all weathers, and someone new has so far been spared the washing-up. Feelings elsewhere need not cancel what you have."
          against: "For leaving is {{ card.nom }}, which {{ deed }}. Being drawn to another person can show you something missing, or something true about yourself, that will not go when they do."
          close: "Ask what you would want if the other person moved abroad tomorrow and never wrote. Talk that answer through with someone who knows neither of them. If you fear anyone's reaction, put your safety first and tell someone you trust."
        - helps: [warmth, clarity]
          hinders: [strain, silence]
          headline: "Someone else has unsettled things, but only you can say whether your relationship should go on or end."
          for: "{{ card.nom }}, which {{ deed }}, speaks for staying. There may be a good deal between you and your partner that has been neglected and could still be lived in happily."
          against: "{{ card.nom }}, which {{ deed }}, speaks for parting. It is wearing to be in one place with your thoughts in another, and your partner has a life to plan as well."
          close: "The test is whether you would still think of leaving if it meant being single. Write down how things stood before the other person came along. If fear is part of this, let safety decide, and confide in someone."
  betrayed:
    signs: ["cheat*, affair~, unfaithful, slept with, other woman|women|man|girls, sexting, found ... messages|texts, on tinder|hinge|bumble|grindr"]
    unless: ["never|not cheat*, no cheating|affair~, not unfaithful, like i _? been unfaithful, been|am|being the other woman|man"]
    note: "After a betrayal, or the suspicion of one, you owe nobody a quick answer, and the mending is not your job."
    counsel: "Write down what you would need in order to trust again, and see how much of it is offered without your asking."
    avoid: [out.support, out.steadiness]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [past, doubt]
          headline: "Only you can say whether there is a future with {{ person.obj }} after this, and you owe nobody a quick answer."
          for: "For staying is {{ card.nom }}, which {{ deed }}. It stands for the life that you built, which was real. Some couples do rebuild, when the one who broke the trust does the work."
          against: "For leaving is {{ card.nom }}, which {{ deed }}. It stands for your peace of mind. Wondering every time a phone lights up is a hard way to live, and being sorry does not oblige you."
          close: "Set aside what {{ person.nom }} says, and ask what is being done to earn your trust. Talk that over with a friend or counsellor. If you are ever afraid, put your safety first and tell someone."
        - helps: [clarity, support]
          hinders: [strain, others]
          headline: "What to do about {{ person.obj }} is your decision alone, and there is no shame in either answer."
          for: "{{ card.nom }}, which {{ deed }}, speaks for trying to repair it. You may still love this person, and finding out whether trust can return would not make you a fool."
          against: "{{ card.nom }}, which {{ deed }}, speaks for ending it. For some people this changes things for good, and you do not need more proof or anyone's permission."
          close: "If money, home and other people's opinions were all taken care of, what would you want? Get some advice on the practical side, so that you are choosing freely. Should you feel afraid of {{ they.obj }}, choose safety and confide in someone."
  want-children:
    signs: ["not|never want~ any? more? kids|children|babies, not|never want~ a|another baby|family|child, want~ kids|children, want~ a baby|family, childfree"]
    note: "There is no halfway answer about children, so go by what each of you has said, without counting on a change of heart."
    counsel: "Picture yourself at sixty, once with children and once without, and notice which life you would be sorrier to have missed."
    avoid: [out.clarity, out.steadiness]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [ideal, delay]
          headline: "Whether to stay with {{ person.obj }} when you differ about children is a choice that only you can make, and neither of you is wrong."
          for: "For staying there is {{ card.nom }}, which {{ deed }}. This is a real person whom you love, set against a future that you can only imagine, and good lives come in more than one shape."
          against: "Against staying there is {{ card.nom }}, which {{ deed }}. There is no halfway answer about children. Whoever gives way may grieve for it, and waiting for a change of heart can spend years that matter."
          close: "Take what {{ person.nom }} has said as final, and picture yourself at sixty having lived by it. Notice whether you feel sad or resentful, since they wear very differently. If you feel pressured or afraid, put safety first and tell someone."
        - helps: [warmth, openness]
          hinders: [past, silence]
          headline: "Only you can weigh your love for {{ person.obj }} against what you want about children, and both are heavy."
          for: "On the side of staying is {{ card.nom }}, which {{ deed }}. What you have is not easily found again, and an answer about children sometimes has a particular fear behind it that has never been talked through."
          against: "On the side of parting is {{ card.nom }}, which {{ deed }}. It stands for the life you would choose if nobody else's feelings counted. Giving that up for someone is a debt that they can never repay."
          close: "The test is whether you could choose {{ person.its }} answer as your own, and not hold it against anyone later. A counsellor could help you both to find out. Any fear of saying what you want should be told to someone you trust."
  children-object:
    signs: ["kids|children|son|daughter do|does|can not like|stand, kids|children|son|daughter hate~|dislike~"]
    note: "Children can resent anyone new, and they can also notice things, so ask them exactly what it is that they mind."
    counsel: "Hear each child alone, without defending anyone, before you decide. If one of them seems afraid, believe it and get help."
    avoid: [out.support, out.warmth]
  children:
    signs:
      - "for the|our|my kids|children|baby|boys|girls, kids|children leave|are|grow, our kids|children|son|daughter|baby, have|got _? kids|children, toddler~, break up a|the|our|my family"
      - "we have ... kids|children, for the twins, for my son|daughter, sake of the kids|children, we are good parents, until the kids|children, break up the|our family"
    unless: ["not|never have|got _? kids|children, no kids|children, to have kids|children"]
    note: "Children do best with parents who are at peace, under one roof or two, so your own happiness belongs in the reckoning."
    counsel: "Sketch an ordinary school week both ways, in one home and in two, and look at how you and the children fare in each."
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [strain, silence]
          headline: "Only you can decide whether to stay with {{ person.obj }} for the children, and your own happiness counts too."
          for: "For staying there is {{ card.nom }}, which {{ deed }}. It stands for one home, familiar routines and both parents at bedtime. Those are real goods, especially where the adults can be kind."
          against: "For leaving there is {{ card.nom }}, which {{ deed }}. It is the strain of keeping up appearances. Children can tell a great deal from how a door is closed."
          close: "Children need calm, and that can be had under one roof or two. Ask what yours see on an ordinary evening, and whether that could change. If anyone at home is afraid, put safety first and tell someone."
        - helps: [warmth, steadiness]
          hinders: [delay, strain]
          headline: "Staying with {{ person.obj }} for the children or leaving is your choice, and neither makes you a bad parent."
          for: "{{ card.nom }}, which {{ deed }}, speaks for staying. You would keep the everyday life with your children, without handovers or bags packed on Fridays."
          against: "{{ card.nom }}, which {{ deed }}, speaks for going. It counts the years until they are grown, which is a long time to be unhappy in front of people who love you."
          close: "Either way costs something, so it is worth looking closely at both. Write out a normal week for the children in one home and in two, and show a family counsellor. Should you fear for them or yourself, safety decides it, so tell someone."
  habit:
    signs: ["drinks, drinking, alcoholic, gambl*, drugs, addict*, weed, coke, relapse~"]
    unless: ["for drinks"]
    note: "You cannot give up a habit on someone else's behalf, so weigh what is being done about it above what is promised."
    counsel: "Talk to a group for the families of people with this habit, whichever way you lean. If home ever feels unsafe, tell someone."
    avoid: [out.support]
  guilt:
    signs: ["guilt*, feel like a rat|monster, break his|her heart, destroy|crush|devastate him|her, have to stay, feel bad|sorry, he|she is depressed, hard year, needs me"]
    note: "You can care very much what becomes of someone and still ask what is becoming of you."
    counsel: "Ask yourself once what you want, leaving the guilt out, and then think who else could be there for each of you."
    avoid: [out.clarity]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [strain, others]
          headline: "Whether you stay with {{ person.obj }} is yours to decide, and your own happiness counts as much as the hurt you dread causing."
          for: "{{ card.nom }}, which {{ deed }}, speaks for staying. You plainly care what becomes of your partner, and there may still be love under all that worry, too tired at present to show."
          against: "{{ card.nom }}, which {{ deed }}, speaks for leaving. Nobody can be another person's whole support for ever, and being stayed with out of pity is lonely too."
          close: "Set the guilt aside for a minute and see what is left. If you knew that {{ person.nom }} would be all right in a year, what would you want? If you fear for anyone's safety, that comes first, so tell someone who can help."
        - helps: [support, warmth]
          hinders: [strain, silence]
          headline: "Feeling guilty about hurting {{ person.obj }} does not oblige you to stay, and only you can say whether you want to."
          for: "For staying there is {{ card.nom }}, which {{ deed }}. It may be the responsibility that has worn you down, and with others sharing it you might enjoy each other again."
          against: "For leaving there is {{ card.nom }}, which {{ deed }}. Sparing someone pain can take years, a month at a time, and affection may turn to resentment along the way. Wanting a life of your own is not cruel."
          close: "Try listing your reasons for being with {{ person.obj }}, then crossing out those that are only guilt. Talk over the rest with a friend. If you are frightened for either of you, put safety first and get help."
  uncommitted:
    signs:
      - "not commit, commitment, not|never propose~, no ring|proposal, not engaged, situationship, fwb, called me his|her girlfriend|boyfriend, no label~, him|her to decide, make it official, what we are"
      - "will not marry me, not want to get married, will not make it official, will not put a label, no label~, waiting for a ring|proposal, dragging his|her feet, still not official"
    note: "There is nothing foolish about wanting commitment, and a long run of “not yet” is a kind of answer."
    counsel: "Decide what commitment would look like to you, and how long you could happily go without it, before you ask again."
    avoid: [out.steadiness, out.support]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [delay, silence]
          headline: "Whether to keep waiting for {{ person.obj }} to commit is up to you, and wanting an answer is not foolish."
          for: "For staying is {{ card.nom }}, which {{ deed }}. It stands for the good days, which are real even without a promise. Some people are slow to say what they are already doing."
          against: "For leaving is {{ card.nom }}, which {{ deed }}. It stands for your time. Waiting costs little to the person making up their mind, and a good deal to the one who already has."
          close: "Suppose that in a year nothing had changed, with the same affection and still no commitment. Would you be glad you had stayed? If you are ever frightened of {{ they.obj }}, safety comes first, so tell someone."
        - helps: [openness, warmth]
          hinders: [doubt, delay]
          headline: "Only you can decide whether what {{ person.nom }} offers is enough without a commitment."
          for: "{{ card.nom }}, which {{ deed }}, makes the case for carrying on. You may like what you have, and there may be a plain conversation about the future still to be had."
          against: "{{ card.nom }}, which {{ deed }}, makes the case for ending it. Never knowing where you stand is tiring, and you would be free to meet somebody who is sure."
          close: "Write down the commitment you want, and beside it what {{ person.nom }} has actually said, leaving out the hints. Could you live happily with the gap? If you would be afraid to raise it, put your safety first and talk to someone."
  nothing-wrong:
    signs:
      - "feel ... nothing, nothing is wrong, on paper, good man|woman|guy|provider, spark, not in love, out of love, outgrown, bored"
      - "done nothing wrong, no butterflies|chemistry|passion, not love him|her anymore, lost feelings, feelings have faded|gone, like a brother|sister to me, perfectly nice, not attracted to him|her anymore"
    note: "Nobody has to be at fault for this to be a fair question, and it helps to ask when the feeling changed."
    counsel: "Spend a few days apart if you can, and notice what you miss, and how you feel on the way back."
    avoid: [out.steadiness, out.clarity]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [silence, strain]
          headline: "Only you can say whether to stay with {{ person.obj }} when nothing is wrong and the feeling is missing."
          for: "For staying there is {{ card.nom }}, which {{ deed }}. A decent partner is a lot to have, and feelings can go flat from routine or tiredness and later return."
          against: "For leaving there is {{ card.nom }}, which {{ deed }}. It is the loneliness of sitting beside somebody nice and feeling nothing. Nobody has to be at fault for that to count."
          close: "It helps to know whether everything has gone flat, or only this relationship. For a fortnight, note what you look forward to and who is in it. If you are ever afraid, put safety first and tell someone."
        - helps: [warmth, openness]
          hinders: [doubt, delay]
          headline: "Whether a good partner is enough without the spark is your decision, and {{ person.nom }} need not be at fault."
          for: "{{ card.nom }}, which {{ deed }}, makes the case for staying. Calm can be mistaken for emptiness, and some couples find each other interesting again."
          against: "{{ card.nom }}, which {{ deed }}, makes the case for going. You may be waiting for a reason good enough to tell other people, while you both go without being really wanted."
          close: "Leave aside for a moment how you would explain it to anyone. Picture next year together, then next year apart, and notice where you feel relief and where grief. If fear comes into it, safety comes first, and someone should be told."
  lonely:
    signs:
      - "lonel*, lodger, roommates, flatmates, housemates, nothing to say, separate rooms|beds|lives, sexless, no sex|intimacy|affection, like strangers, dead bedroom, not touched|kissed, not had sex, so cold|distant"
      - "feel alone, feel invisible, he|she is never home, like strangers, ships in the night, dead bedroom, we barely|never|hardly talk|speak, grown|drifted apart"
    note: "Loneliness beside another person is a hard kind to explain, and it is no small complaint."
    counsel: "Think of the last time you felt close, and ask whether you both miss it or only you do."
    avoid: [out.support]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, strain]
          headline: "Feeling lonely beside {{ person.obj }} is no small thing, and only you can say whether it means the end."
          for: "For staying is {{ card.nom }}, which {{ deed }}. It stands for the closeness you once had. Two people can drift into politeness, each believing that the other prefers it, and you may not be the only lonely one."
          against: "For leaving is {{ card.nom }}, which {{ deed }}. It stands for your need to be wanted. A relationship can run smoothly for years with nobody shouting and nobody happy."
          close: "If {{ person.nom }} reached for your hand tomorrow, would you be glad, or has that passed? Your answer says a lot about what is left. If you are ever afraid at home, safety comes first, so tell someone."
        - helps: [steadiness, clarity]
          hinders: [delay, silence]
          headline: "Whether to end things with {{ person.obj }} or try to close the distance is your decision, and both are hard."
          for: "{{ card.nom }}, which {{ deed }}, speaks for trying. There is a shared life here, and the words “I am lonely” may never yet have been said in it."
          against: "{{ card.nom }}, which {{ deed }}, speaks for parting. Being alone can be easier than feeling alone in company, and you cannot supply the warmth for two."
          close: "Ask yourself whether {{ person.nom }} knows how far away you feel, and what changed if you have said so. Not knowing and not responding are different problems. If it would frighten you to speak, put your safety first and confide in someone."
  one-sided:
    signs: ["all the effort|work|housework, no effort, one sided, i do everything, i do the cooking|cleaning|housework, holding everything, for granted, never helps, lifts a finger"]
    note: "It takes two to keep a relationship going, and one person's extra effort cannot stand in for the other's."
    counsel: "List what each of you did for the other last week, and decide what a fair share would look like to you."
    avoid: [out.support]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [strain, silence]
          headline: "Whether to stay with {{ person.obj }} when you make all the effort is your decision, and your tiredness counts in it."
          for: "For staying there is {{ card.nom }}, which {{ deed }}. You would not have carried so much for someone who meant nothing, and some people do not see the load until it is put in front of them."
          against: "Against staying there is {{ card.nom }}, which {{ deed }}. One person's effort cannot stand in for two, and it is a particular kind of lonely to feel uncared for by the one you look after."
          close: "The question is whether {{ person.nom }} does not know, or knows and carries on. Think what happened the last time you asked for more, and how long it lasted. If you are afraid to ask, safety comes first, so tell someone."
        - helps: [steadiness, warmth]
          hinders: [strain, ideal]
          headline: "Only you can say whether a relationship this one-sided with {{ person.obj }} still gives you enough."
          for: "On the side of staying is {{ card.nom }}, which {{ deed }}. It stands for whatever you do get, which may be comfort, history or a kind of care that never makes it on to a list."
          against: "On the side of leaving is {{ card.nom }}, which {{ deed }}. It warns that you may be living on who this person could be with a bit of effort, and supplying the effort yourself."
          close: "Try doing only your own half for a few weeks, and see whether {{ person.nom }} reaches for the other. Notice too whether you feel anxious or just rested. Any fear of the reaction settles it, so put safety first and tell someone."
  distrust:
    signs: ["not trust, no trust, lies, lied, lying, liar"]
    note: "Trust is rebuilt by the person who strained it, so look at whether you are being given reasons or only reassurance."
    counsel: "Put what you know in one column and what you suspect in another, and decide what it would take to stop wondering."
    avoid: [out.support]
  rows:
    signs: ["argu*, we ... fight~, rows, rowing, bicker*, fights"]
    note: "The number of rows tells you less than how they end, and whether anything is different afterwards."
    counsel: "Look back at the last three rows, and see whether they were really the same one. If they ever frighten you, tell someone."
    avoid: [out.support, out.openness]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [strain, past]
          headline: "Whether to stay with {{ person.obj }} is your decision, and how the rows end matters more than how many there are."
          for: "For staying there is {{ card.nom }}, which {{ deed }}. You both still mind enough to argue, and a great many rows can turn out to be a single problem that has never been discussed calmly."
          against: "For leaving there is {{ card.nom }}, which {{ deed }}: sheer tiredness. When you know both parts by heart, even the good days are spent waiting for the next round."
          close: "An argument is only worth having if something is different afterwards. Think back over your last three rows with {{ person.obj }}, and ask what changed. If they ever frighten you, put your safety first and tell someone you trust."
        - helps: [warmth, steadiness]
          hinders: [strain, silence]
          headline: "Only you can say whether the good days with {{ person.obj }} are still worth all the arguing."
          for: "{{ card.nom }}, which {{ deed }}, speaks for staying. The hours after a row are a poor time to judge a whole relationship, and there may be more fondness between the fights than you can remember just now."
          against: "{{ card.nom }}, which {{ deed }}, speaks for parting. Constant arguing costs sleep and spoils weekends, and wanting some peace is a serious reason, even when nobody is to blame."
          close: "Look at the days when {{ person.pair }} are not fighting. For a fortnight, notice whether they feel like closeness or just a break between rows. If you are ever afraid, safety comes first, and someone should know."
  distance:
    signs:
      - "long distance, ldr, different colleges|unis|universities|cities|countries|states, before uni|college|university, moving abroad|away|overseas, before i go|move"
      - "he|she is moving abroad|overseas|away, i am moving abroad|overseas|away, time zones, miles apart, hours apart, lives in another country|city|state"
    note: "Distance is easiest to bear when it has an end date, so see whether the two of you can name one."
    counsel: "Take a calendar and work out the visits, the fares and the day the distance would end, then see how that year looks."
    avoid: [out.steadiness, out.clarity]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [strain, delay]
          headline: "Whether to try long distance with {{ person.obj }} or end it is your choice, and there is a case for each."
          for: "For staying together is {{ card.nom }}, which {{ deed }}. It stands for what you have now. Trying would let you find out how the miles feel, where at present you can only guess."
          against: "For ending it is {{ card.nom }}, which {{ deed }}. It stands for the fares, the tired calls and the goodbye at the end of every visit. Parting on good terms can be a kindness too."
          close: "Distance is easiest when both of you can see the end of it. Ask each other when you would next live in the same place. If you are ever afraid of {{ they.obj }}, put safety first and tell someone."
        - helps: [openness, warmth]
          hinders: [doubt, strain]
          headline: "Only you can say whether being with {{ person.obj }} is worth living apart for."
          for: "{{ card.nom }}, which {{ deed }}, speaks for trying. Some couples talk better from two places than they did on one sofa, and breaking up early does not always hurt less."
          against: "{{ card.nom }}, which {{ deed }}, speaks for a clean break. It is hard to live fully in one place while watching the clock in another, and knowing that about yourself is no failure of love."
          close: "Picture an ordinary evening six months into living apart, with a call due. Are you looking forward to it, or fitting it in? If fear of {{ they.obj }} comes into this at all, choose safety and tell someone you trust."
  different-lives:
    signs: ["want~ different, different things|futures|goals, i want to & he|she wants, he|she|<mate> wants to live|move|travel|settle|emigrate"]
    note: "Two people can be fond of each other and want different lives, so sort the wishes that can bend from those that cannot."
    counsel: "Each describe an ordinary day five years from now, separately, and see whether there is room for the other in it."
    avoid: [out.steadiness, out.clarity]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [ideal, strain]
          headline: "Whether to stay with {{ person.obj }} when you want different lives is a choice that only you can make."
          for: "For staying there is {{ card.nom }}, which {{ deed }}. A good companion is harder to find than a good plan, and couples do invent lives that neither had thought of alone."
          against: "For parting there is {{ card.nom }}, which {{ deed }}. Whoever gives up a whole way of life tends to remember it, and it comes out years later in an argument about something else."
          close: "Neither of you is wrong, so the question is which wishes can bend. Picture an ordinary Wednesday five years on, in the life that {{ person.nom }} wants and then in yours alone. Notice what you miss in each. If fear is part of it, put safety first and tell someone."
        - helps: [steadiness, warmth]
          hinders: [delay, ideal]
          headline: "{{ person.pair | capital }} want different things, and whether that means staying or parting is yours to decide."
          for: "{{ card.nom }}, which {{ deed }}, speaks for staying. You have built something real, and what people want has been known to change, sometimes in the same direction."
          against: "{{ card.nom }}, which {{ deed }}, speaks for going separate ways. A relationship can be kind and still be headed somewhere that you do not want to go, and putting it off uses up time for both of you."
          close: "It comes down to whether there is a life that you would both pick freely. Ask yourself whether you would stay if you knew that {{ person.its }} wishes would never change. Should you ever feel afraid, safety comes first, and somebody should know."
  first-love:
    signs: ["since we were, since 14|15|16|17|18|school, since high school, first love|boyfriend|girlfriend|relationship, all i know, only person i have"]
    note: "Anyone who settled young wonders about other lives, so the thing to notice is whether the wondering comes and goes or never lifts."
    counsel: "List what you feel you have missed, and mark which of those things could only be had alone."
    avoid: [out.clarity]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt, ideal]
          headline: "Whether to stay with your first love or see what else there is can only be your decision."
          for: "For staying is {{ card.nom }}, which {{ deed }}. You found early what many people are still out looking for, and it is no less real for having come without a search."
          against: "For leaving is {{ card.nom }}, which {{ deed }}. You chose before you had anything to compare, and you may want to learn who you are when you are not half of this pair."
          close: "Anyone who settled with their first love wonders, so the test is whether it comes and goes or never lifts. For a month, notice if it is there even on your best days together. Should fear be keeping you, put safety first and tell someone."
        - helps: [warmth, openness]
          hinders: [past, doubt]
          headline: "Being curious about other lives does not settle whether to leave your first love, and the cards leave that to you."
          for: "{{ card.nom }}, which {{ deed }}, speaks for staying. You have grown up around each other, and much of what is out there is two strangers asking about each other's jobs."
          against: "{{ card.nom }}, which {{ deed }}, speaks for going. Having always been together is a history, and you are allowed to want a present-day reason as well."
          close: "Ask whether you would choose this person if you met for the first time today. Then try doing something new by yourself, and see if it is other people you crave or just more room. If you ever feel afraid, safety comes first, so tell someone."
  practical:
    signs:
      - "mortgage, afford, lease, business, for the dog|cat|house|money|visa, nowhere to go, financially"
      - "joint account|loan, own a house|flat|home together, bought a house|flat together, split|share the rent, depend* on his|her income|money|insurance, health insurance, lose the house|flat|farm"
    note: "Shared ties make parting harder to arrange, but they can be arranged, so ask first what you would want without them."
    counsel: "Find out what parting would really involve, in plain figures and arrangements, so that staying or going can be a choice."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [means, strain]
          headline: "Whether to stay with {{ person.obj }} is your decision, and the practical ties are only part of it."
          for: "For staying there is {{ card.nom }}, which {{ deed }}. What you share is real and would be hard to divide, and there is no shame in counting that or in wanting time."
          against: "For parting there is {{ card.nom }}, which {{ deed }}. Arrangements can be unpicked, often more easily than it seems from inside, and it is lonely to be together mainly for convenience."
          close: "Ask yourself what you would do about {{ person.obj }} if the practical side were solved tomorrow. Then find out from an independent adviser what your options really are. If you are afraid, safety comes first, so tell someone you trust."
        - helps: [clarity, support]
          hinders: [means, doubt]
          headline: "Only you can say whether you would be staying for {{ person.obj }} or for everything that is tied up together."
          for: "{{ card.nom }}, which {{ deed }}, speaks for staying for now. A shared responsibility can carry a couple through a flat patch, and it gives you room to decide without a crisis."
          against: "{{ card.nom }}, which {{ deed }}, speaks for going. There is seldom a convenient month for it, and one practical reason has a way of being followed by another."
          close: "Make two lists, what you would miss about {{ person.obj }} and what would merely be hard to sort out. Get advice on the second, and decide by the first. If you feel trapped or frightened, put your safety first and talk to someone."
  a-break:
    signs: ["a break, living|live apart, trial separation, time apart"]
    unless: ["a break up"]
    headline: "Time apart is yours to choose or refuse, so here are both sides."
    note: "A break tells you most when it has an end date, agreed rules and a question to answer."
    counsel: "Write down the one thing that time apart should tell you, and the day on which you would talk again."
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [doubt, silence]
          headline: "Whether to take a break from {{ person.obj }} is your decision, and it helps to know what the break would be for."
          for: "For working on it together is {{ card.nom }}, which {{ deed }}. It stands for the talk that a break can be a way of avoiding. Problems tend to wait where they were left."
          against: "For time apart is {{ card.nom }}, which {{ deed }}. It stands for quiet in which to hear yourself. It is hard to know whether you would miss someone who is always there."
          close: "Ask yourself what you would need to find out, and whether you are secretly hoping that the break will not end. If asking {{ person.obj }} for space frightens you, put safety first and tell someone."
        - helps: [steadiness, warmth]
          hinders: [strain, delay]
          headline: "Only you can say whether time apart from {{ person.obj }} would clear your head or just postpone things."
          for: "{{ card.nom }}, which {{ deed }}, speaks for staying close while you think. A break is hard to ask for without hurt, and some room can be had without one."
          against: "{{ card.nom }}, which {{ deed }}, speaks for a spell apart. When every day is the same strain, a rest from it can show you both what is left underneath."
          close: "Try writing the terms of a break, with its length, its rules and the question that it should answer. See whether that page brings relief or dread. If you are ever afraid of {{ they.obj }}, safety comes first, so confide in someone."
  long-years:
    signs: ["<number>|five|six|seven|eight|nine|ten|eleven|twelve|fourteen|fifteen|twenty|thirty|forty years, decade~, best years, at my age, at fifty|sixty|seventy, too old|late"]
    unless: ["years older|younger|old, 1|2 years"]
    note: "The years behind you are yours whichever way you choose, and it is the ones ahead that you are deciding about."
    counsel: "Set aside the years already spent for one evening, and describe the next five as you would like them to be."
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [past, strain]
          headline: "Whether to stay with {{ person.obj }} after all these years is your decision, and the years are not wasted either way."
          for: "For staying there is {{ card.nom }}, which {{ deed }}. Somebody who has known you this long cannot be replaced, and long relationships do sometimes have a second life."
          against: "For starting afresh there is {{ card.nom }}, which {{ deed }}. Time already spent is no reason to spend the rest, and people begin again at every age."
          close: "It is the years ahead that you are deciding about. Picture five more just like the last, then a first winter on your own, and notice which makes you sadder. If you are afraid at home, put your safety first and tell someone."
        - helps: [warmth, clarity]
          hinders: [doubt, past]
          headline: "After so long with {{ person.obj }}, only you can choose between staying and a life of your own."
          for: "{{ card.nom }}, which {{ deed }}, speaks for staying. Some of what you long for may be a different life more than a different person, and might be had without leaving."
          against: "{{ card.nom }}, which {{ deed }}, speaks for going. A thought that has kept coming back is more than a mood, and habit can be mistaken for a decision."
          close: "You can find out more before you choose. Write down what you would do in your first free month, and ask yourself what stops you doing it now. If the answer is fear of {{ person.obj }}, safety comes first, so talk to somebody you trust."
  marriage:
    signs:
      - "divorc*, marriage, my husband|wife, we are married"
      - "we ... got married, file the papers, my hubby|spouse, years married, been married, stay married"
    headline: "Only you can decide about your marriage, but the cards can show both sides."
    note: "Finding out where you would stand, with money and a home, commits you to nothing and makes thinking easier."
    counsel: "Talk the marriage over with a counsellor or one steady friend, by yourself first. And if you are ever afraid, say so."
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [strain]
          headline: "Only you can decide whether to stay married{% if known %} to {{ person.obj }}{% endif %}, but the cards can set out both sides."
          for: "The case for staying is {{ card.nom }}, which {{ deed }}. It stands for the life you have built together, and whatever affection you might still find in it if you both looked."
          against: "The case for leaving is {{ card.nom }}, which {{ deed }}. It stands for how tiring it is to be unhappy at home, and the relief you might feel apart."
          close: "Much depends on whether what hurts in this marriage can change. Write down what would have to be different by next year, and mark the parts that you are both willing to work on. If you are ever frightened at home, put your safety first and tell someone you trust."
        - helps: [warmth, openness]
          hinders: [past, strain]
          headline: "Whether to divorce{% if known %} {{ person.obj }}{% endif %} or stay is your decision, and there is something to be said for each."
          for: "For staying married there is {{ card.nom }}, which {{ deed }}. It says that two people can be tired of how they live without being finished with each other."
          against: "For divorce there is {{ card.nom }}, which {{ deed }}. It says that the years you have given do not oblige you to give the rest. A marriage can have mattered and still be over."
          close: "Try to separate the life you want from the upheaval of getting there. Imagine an ordinary Sunday three years from now, first still married and then divorced, and notice what you miss in each. If fear is any part of this, put your safety first and tell somebody."
  still-love:
    signs: ["i still? love him|her|them"]
    note: "Loving someone and being happy with them are separate questions, and it is fair to ask the second."
    counsel: "Finish the sentence “I love you, and I need” just for yourself, and read it tomorrow. If you are ever afraid, tell someone."
    avoid: [out.warmth]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [strain, ideal]
          headline: "You can love {{ person.obj }} and still be unhappy, so love alone cannot decide for you whether to stay."
          for: "For staying there is {{ card.nom }}, which {{ deed }}. The love has survived a good deal of unhappiness, and if the trouble has a cause you can both name, that is a strong reason to work on it."
          against: "For leaving there is {{ card.nom }}, which {{ deed }}. Loving someone does not make them good for you, and people can part with the feeling still intact."
          close: "The useful question is whether the unhappy part can change. Write down what would have to be different, and ask yourself whether {{ person.nom }} would want that too. If fear is any part of it, put your safety first and tell someone."
        - helps: [warmth, openness]
          hinders: [strain, doubt]
          headline: "Loving {{ person.obj }} is a real reason to stay and being unhappy is a real reason to go, and the choice is yours."
          for: "{{ card.nom }}, which {{ deed }}, speaks for staying. You can still say “I love you” and mean it, and couples have come through miserable stretches with less than that."
          against: "On the side of ending it is {{ card.nom }}, which {{ deed }}. You may be waiting for the love to run out so that you have permission, and it might never oblige."
          close: "You would miss {{ person.obj }} in any case, so that is a poor test. Ask instead whether you like who you are when you are together, and whether you could welcome another year of it. If you ever feel afraid, safety comes first, so tell someone."
  open-relationship:
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [doubt, strain]
          headline: "Whether to open the relationship is as much your decision as {{ person.its }}, and no is a complete answer."
          for: "For agreeing there is {{ card.nom }}, which {{ deed }}. You were asked openly, and some couples are happy this way when both want it and the rules are clear."
          against: "For declining there is {{ card.nom }}, which {{ deed }}. A yes given to keep somebody has to be given again every evening that they are out. Wanting just one person is nothing to apologise for."
          close: "An open relationship works only if there is something in it that you want too. Imagine that {{ person.nom }} dropped the idea tomorrow, and notice whether you feel relief or a little disappointment. If you are afraid to refuse, put your safety first and tell someone."
        - helps: [openness, warmth]
          hinders: [others, doubt]
          headline: "{{ person.nom | capital }} has asked for an open relationship, but only you can say whether you want one."
          for: "{{ card.nom }}, which {{ deed }}, speaks for exploring it. Talking commits you to nothing, and you may find that you are curious on your own account."
          against: "{{ card.nom }}, which {{ deed }}, speaks for keeping it to the two of you. It is easy to be broad-minded about an idea, and different when the idea has a name and a regular Thursday."
          close: "You can take the request seriously without granting it. Ask {{ person.obj }} what would happen if you said no, or wanted to stop, and see whether you could trust the answer. If fear comes into it, safety comes first, so confide in somebody."
  give-ultimatum:
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [delay, strain]
          headline: "Whether to give {{ person.obj }} an ultimatum is your decision, and it turns on whether you would mean it."
          for: "For holding off there is {{ card.nom }}, which {{ deed }}. It stands for being chosen freely. A yes obtained against the clock can leave you wondering whether it would ever have come by itself."
          against: "For setting a deadline there is {{ card.nom }}, which {{ deed }}. Your time matters too, and “one day” is a comfortable answer only for the person giving it."
          close: "An ultimatum is worth giving only if you could live with either reply. Picture the date passing with nothing changed, and ask what you would really do next morning. If you fear the reaction, put safety first and tell someone."
        - helps: [openness, steadiness]
          hinders: [silence, delay]
          headline: "Only you can decide on an ultimatum for {{ person.obj }}, but wanting a clear answer is reasonable."
          for: "{{ card.nom }}, which {{ deed }}, speaks for talking without a deadline. You might learn what the hesitation is about, which people seldom explain well with their backs to the wall."
          against: "{{ card.nom }}, which {{ deed }}, speaks for naming your limit. If the subject keeps sliding away, then the waiting is being decided for you, a month at a time."
          close: "Ask yourself whether the ultimatum is meant to change an answer or to find it out. Write down privately how long you are willing to wait, and see how that date looks in a week. If speaking up frightens you, safety comes first, so confide in someone."
  ready-for-sex:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, haste]
          headline: "Nobody else can decide that you are ready to spend the night with {{ person.obj }}, and there is no hurry."
          for: "For spending the night there is {{ card.nom }}, which {{ deed }}. It stands for two adults who feel at ease together and both want to be closer. That wish will keep for as long as you like."
          against: "For waiting there is {{ card.nom }}, which {{ deed }}. It stands for your own pace and your own values. “Not yet” needs no excuse, and somebody who cares for you can hear it."
          close: "Ask whether you would want the night if you knew that nobody would be disappointed either way. You can change your mind at any point. If saying no feels frightening, choose safety and tell someone you trust."
        - helps: [warmth, clarity]
          hinders: [others, doubt]
          headline: "Only you can say whether you are ready for a night with {{ person.obj }}, and waiting is always allowed."
          for: "{{ card.nom }}, which {{ deed }}, speaks for staying over, if you are both adults. You may simply be tired of a lovely evening ending with a hunt for your coat. It need include only what you both want."
          against: "{{ card.nom }}, which {{ deed }}, speaks for giving it longer. Other people's ideas of what is due by now have no bearing on you, and looking forward to something has its own pleasure."
          close: "A good test of being ready is whether you could talk easily about limits and protection first. Keep your own way home open. If you feel pressed or afraid, safety comes first, and tell a friend."
  break-up:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [strain, doubt]
          headline: "Whether to break up{% if known %} with {{ person.obj }}{% endif %} is your decision, and it turns on how long you have been thinking about it."
          for: "For staying there is {{ card.nom }}, which {{ deed }}: the fondness that may have stopped you so far. A bad fortnight can make anyone want out."
          against: "For ending it there is {{ card.nom }}, which {{ deed }}. It is the tiredness of having the same thought month after month, and acting as usual over dinner."
          close: "A rough patch usually has a cause you can name, and a good day brings some relief. Notice whether you still think of breaking up after your next good day together. If you are ever afraid, put safety first and tell someone you trust."
        - helps: [warmth, clarity]
          hinders: [doubt, delay]
          headline: "Only you can say if it is time to end things{% if known %} with {{ person.obj }}{% endif %}, so ask what is keeping you there."
          for: "{{ card.nom }}, which {{ deed }}, speaks for staying. There may be plenty you still love, and it is easy to overlook while you are collecting reasons to go."
          against: "On the side of breaking up is {{ card.nom }}, which {{ deed }}. People can stay a year longer than they meant to, just because no evening seems right for saying so."
          close: "Wanting to stay is different from dreading the break-up. Imagine waking tomorrow with it already over, kindly, and see whether you want it undone. If you fear the reaction, safety comes first, so talk to someone you trust."
  broke-partner:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [means, strain]
          headline: "Whether to stay with {{ person.obj }} is your decision, and it is not shallow to care about work and money."
          for: "For staying there is {{ card.nom }}, which {{ deed }}. Affection and good company are hard to find, and no salary guarantees them. People can also find their direction late."
          against: "For leaving there is {{ card.nom }}, which {{ deed }}. When only one of you thinks about money and the future, that one can end up feeling like a parent, and it is hard on love."
          close: "Much depends on whether {{ person.nom }} is short of luck or content as things are. Look back over three months and count the efforts made without your prompting. If you ever feel afraid, put safety first and tell someone."
        - helps: [warmth, support]
          hinders: [means, delay]
          headline: "Only you can say whether life with {{ person.obj }} is enough if the money and ambition never come."
          for: "{{ card.nom }}, which {{ deed }}, makes the case for staying. There is real fondness here, or you would not be torn, and a partner can bring a great deal that never shows on a payslip."
          against: "{{ card.nom }}, which {{ deed }}, makes the case for leaving. You may want things that take two people's effort, and it is lonely to be the only one saving or planning for them."
          close: "Decide about the partner you have today, since the one with prospects is still a guess. Picture {{ person.pair }} in three years on the same money, and notice whether you feel content or tired. If fear comes into it, choose safety and tell someone."
  divorce:
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [strain, delay]
          headline: "Whether to divorce{% if known %} {{ person.obj }}{% endif %} is a decision for you alone, and a card game should not make it."
          for: "For staying married there is {{ card.nom }}, which {{ deed }}. It is the life you have built, and whatever in it you would still choose today."
          against: "For divorce there is {{ card.nom }}, which {{ deed }}. People seldom reach this question after one bad week. Your unhappiness counts as a reason, even if there is no single event to point to."
          close: "Ask yourself what would have to change for you to want this marriage, and whether you believe it can. A confidential hour with a family solicitor would give you facts and commit you to nothing. If you are ever afraid at home, safety comes first, so tell someone you trust."
        - helps: [warmth, clarity]
          hinders: [strain, doubt]
          headline: "Only you can decide whether it is time to divorce{% if known %} {{ person.obj }}{% endif %}, and you are allowed to be unsure."
          for: "{{ card.nom }}, which {{ deed }}, speaks for the marriage. Some part of you may still want it mended, and that part deserves a hearing before any papers are signed."
          against: "{{ card.nom }}, which {{ deed }}, speaks for ending it. Living with this question is exhausting, and years already spent do not oblige you to spend more."
          close: "It helps to separate dreading a divorce from wanting to be married. Imagine an ordinary morning two years on, with all the paperwork over, and notice whether grief or relief is stronger. If fear of your spouse is part of this, put your safety first and confide in someone."
  up-and-down:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [strain, past]
          headline: "Only you can say whether the highs with {{ person.obj }} are worth the lows, so count both honestly."
          for: "For staying there is {{ card.nom }}, which {{ deed }}. The good days are real, and they show what the two of you can be like."
          against: "For leaving there is {{ card.nom }}, which {{ deed }}. The bad days are just as real, and part of what makes the highs so high may be relief that a low is over."
          close: "You would be staying for the whole cycle, so ask whether the bad spells are getting any shorter. Think back over the last three, and what changed after each. If the lows ever frighten you, safety comes first, so tell someone you trust."
        - helps: [warmth, clarity]
          hinders: [strain, doubt]
          headline: "Whether to stay through the ups and downs with {{ person.obj }} is your choice, best made on a middling day."
          for: "{{ card.nom }}, which {{ deed }}, speaks for staying. There may be a lot here that you love, and some couples do grow calmer when each answers for their own temper."
          against: "{{ card.nom }}, which {{ deed }}, speaks for ending it. Never knowing what sort of week it will be is tiring, and you may be bracing yourself even through the lovely ones."
          close: "On a good day you forget the bad, and on a bad day the good, so do not rely on memory. Ask a friend who has heard about both what they have noticed in you. If you are ever afraid, tell them that too, and put safety first."
  separate-beds:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [strain, silence]
          headline: "Whether to sleep or live apart is for {{ person.pair }} to decide, and it need not mean loving each other less."
          for: "For sharing there is {{ card.nom }}, which {{ deed }}. A lot of closeness happens by accident, in the last drowsy talk of the day, and apart you would have to arrange it."
          against: "For separate space there is {{ card.nom }}, which {{ deed }}. People are much nicer when they are rested and have a door to shut. Some couples find that they look forward to each other again."
          close: "The question is whether you want more rest or less of each other. Talk with {{ person.obj }} about a month's trial, and see if you seek each other out more. If you want the space because you are afraid, put safety first and tell someone."
        - helps: [warmth, openness]
          hinders: [strain, doubt]
          headline: "Separate beds or homes suit some couples and not others, and only {{ person.pair }} can find out which you are."
          for: "{{ card.nom }}, which {{ deed }}, speaks for staying under one duvet. It is hard to keep up a sulk at that range, and a partner can hear a wish for space as being sent away."
          against: "{{ card.nom }}, which {{ deed }}, speaks for more room. If the friction is mostly noise, hours and habits, a wall may settle what years of goodwill could not."
          close: "Space helps with irritations and tends to preserve real quarrels, so work out which you have. Tell {{ person.obj }} what you would want to keep, such as morning tea together, before what you would change. If fear is any part of it, confide in someone and choose safety."
out:
  steadiness:
    with: strain
    for: "Most of a relationship is ordinary days. If there is still ease and kindness in yours, that is worth a good deal."
    against: "If being together leaves you unhappy more often than glad, that is reason enough. Nothing dramatic has to happen first."
    close: "So ask yourself how most of your days together leave you feeling. Think back over the last ten, and count the good ones. And if you are ever afraid, tell someone."
  warmth:
    with: ideal
    for: "Perhaps you still make each other laugh, and still want to tell each other things first. Fondness like that is hard to come by."
    against: "You may be holding on to how it was, or how it might be one day. A hope is thin company."
    close: "So could you be happy with things just as they are? Picture next year with nothing changed. If you ever feel unsafe, tell someone."
  clarity:
    with: past
    for: "If you can both see what is wrong, and both want it different, you have somewhere to start. Plenty of couples start there."
    against: "If you keep ending up in the same place, believe what you have seen. A pattern says more than a promise."
    close: "So is this a bad patch, or how things usually are? Try to date your last happy month together. Should anything frighten you, tell a friend."
  support:
    with: others
    for: "It is a fine thing to have someone on your side when life goes wrong. If you have that here, you would miss it."
    against: "You need not stay to spare anyone's feelings, or because of what people would say. You are the one who has to live this life."
    close: "So what would you choose if nobody could be hurt? Say it aloud to one good friend. And if you are ever afraid, say that too."
  openness:
    with: silence
    for: "If you can still talk honestly about the hard things, the two of you may find an answer that neither has thought of alone."
    against: "If what you need has no place in this relationship, doing without it is likely to get harder with time."
    close: "So the question is whether there is room here for what you need. Put it in one sentence, and imagine the reply. If that scares you, tell someone you trust."
