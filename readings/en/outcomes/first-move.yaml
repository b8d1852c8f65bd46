# Whether a particular person will make the first move: confess a feeling, or kiss the asker.
"yes": "The first move looks likely to come from {{ person.obj }}."
almost: "{{ person.nom | capitalize }} seems close to making a move, but needs a little encouragement."
not-yet: "{{ person.nom | capitalize }} is not ready to make the first move yet."
"no": "The cards would not count on {{ person.obj }} to move first."
dated: "{{ person.nom | capitalize }} may make a move {{ time }}."
early: "{{ person.nom | capitalize }} may edge a little closer {{ time }}."
undated: "The cards cannot say when {{ person.nom }} might make a move."
whole:
  out:
    - helps: [warmth, openness]
      hinders: [doubt]
      "yes": "{{ person.nom | capital }} looks likely to make the first move, though it may be a shy one."
      lead: "{{ person.nom | capital }} seems to be working up to a move, and waiting to feel sure of a welcome."
      who: "Between {{ person.pair }}, the first move should come from {{ kind }}."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the encouragement you can give if you choose to. A shy person finds it much easier to speak to somebody who seems glad to see them."
      against: "In the way was {{ card.nom }}, the fear of being turned down. It {{ deed }}, so {{ person.nom }} may be finding some nerve."
      close: "A little encouragement from you would take most of the risk out of it. Next time you meet, look pleased and do not hurry away. Listen carefully too, since a nervous first move can sound a lot like small talk."
  failed:
    - helps: [warmth]
      hinders: [doubt, silence]
      almost: "{{ person.nom | capital }} may make a move, but probably not without a clearer sign from you."
      not-yet: "{{ person.nom | capital }} does not look ready to make a move just yet."
      "no": "{{ person.nom | capital }} is unlikely to make the first move as things stand."
      lead: "{{ person.nom | capital }} may be holding back, unsure whether a move would be welcome."
      who: "Between {{ person.pair }}, any first move is likely to come from {{ kind }}."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for your warmth. Anyone who took a chance on you would be kindly treated."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns that your signals may be fainter than you think. What feels like glaring interest from the inside often looks like plain politeness from across the room."
      close: "{{ person.nom | capital }} cannot know that a move would be welcome unless you let it show. If you are both free, offer one friendly opening, such as a question that needs more than a word in reply. Then leave it, and take the response as your answer."
    - helps: [steadiness, clarity]
      hinders: [delay, others]
      almost: "{{ person.nom | capital }} may make a move, but the right moment could be slow to come."
      not-yet: "{{ person.nom | capital }} is unlikely to make a move until the timing is better."
      "no": "{{ person.nom | capital }} is unlikely to make a move for now, so do not put your life on hold for it."
      lead: "{{ person.nom | capital }} looks likely to hold back for now, for reasons that need not be about you."
      who: "Whether or not it is {{ person.nom }}, the one to make a move will be {{ kind }}."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your patience. You can let things happen in their own time, which is harder than it looks."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for all that has to line up first. A person needs the wish, the freedom and a moment without an audience. You cannot tell from outside which of those is missing."
      close: "You can give {{ person.obj }} time to make a move without spending your own time waiting. Enjoy the next meeting for what it is, and have somewhere to be afterwards."
details:
  leaving:
    signs: ["before i leave|move|go, before he|she leaves|moves|goes, before the lease ends, before graduation|term ends"]
    note: "A last day can loosen a tongue, but it can also persuade someone that there is no point in starting."
    counsel: "Make sure that {{ they.nom }} can be in no doubt of the date, and say that you would like to meet before then."
    avoid: [failed.haste, failed.past, out.steadiness]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [delay, doubt]
          "yes": "{{ person.nom | capital }} may well make a move before time runs out, probably at very nearly the last moment."
          lead: "If {{ person.nom }} speaks, it is likely to be near the end, when you two are briefly on your own."
          for: "For you is {{ card.nom }}, which {{ deed }}: the deadline itself. A shy person can put off speaking for as long as there is a next week, and there is about to stop being one."
          against: "Against you was {{ card.nom }}, all that waiting for the perfect moment. But it {{ deed }}, and an imperfect one may have to do. A great many such things have been said beside a pile of luggage, with somebody's lift waiting."
          close: "Give {{ person.obj }} a chance that is hard to miss. Find ten minutes away from the others before the last day, and say, “I'm really going to miss you.” Then let there be a pause."
      failed:
        - helps: [warmth, openness]
          hinders: [delay, doubt]
          almost: "{{ person.nom | capital }} may say something before the parting, but it could be only half of what you hope to hear."
          not-yet: "{{ person.nom | capital }} may not find the nerve in the time that is left, though the last day need not be the last chance."
          "no": "Do not count on {{ person.obj }} making a move before time runs out."
          lead: "With a parting so near, {{ person.nom }} may feel that there is no point in starting something."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know what you feel while there is still time, and you are as free to speak as anyone."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: an ending can be a reason to keep quiet. What looks to you like now or never may look to {{ person.obj }} like unfair timing. Last days are also crowded, and tend to finish with a group photograph and a wave."
          close: "Keep a way of talking open, and less will hang on the last day. Tell {{ person.obj }} that you would really like to stay in touch, and make sure that you have each other's number."
  never-spoken:
    signs: ["never spoken|talked, ever speak, ever come up to me, always smiles"]
    "yes": "{{ person.nom | capitalize }} looks likely to find the nerve to speak."
    almost: "{{ person.nom | capitalize }} seems close to speaking, but needs an opening."
    not-yet: "{{ person.nom | capitalize }} is not ready to come over and speak yet."
    "no": "The cards would not count on {{ person.obj }} to speak first."
    note: "The first words face to face are the hardest, and they can be as dull as you like."
    counsel: "Next time you see {{ they.obj }}, say a plain hello, which is small enough to cost nothing and hard to misread."
    avoid: [failed.past, failed.haste, failed.others, out.openness]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "There is a good chance that {{ person.nom }} will come and speak to you at last."
          lead: "When {{ person.nom }} does speak to you, expect something very ordinary that took days to prepare."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being a familiar face. You keep turning up in each other's day, and after a while it gets odder not to say hello than to say it."
          against: "Against you was {{ card.nom }}, the difficulty of the first sentence. Anybody can be charming in their head, and then the moment comes and they look at their phone. But it {{ deed }}, and the nerve is building."
          close: "You are nearly acquainted already, so it needs only an excuse to talk. Next time you see {{ person.obj }}, have your eyes up and your ears free, and smile first."
      failed:
        - helps: [openness, warmth]
          hinders: [silence, doubt]
          almost: "{{ person.nom | capital }} may well talk to you, but will probably need a hello to answer."
          not-yet: "{{ person.nom | capital }} does not look ready to come over and speak just yet."
          "no": "Do not count on {{ person.obj }} speaking first, even if you have been noticed."
          lead: "{{ person.nom | capital }} may have no idea that you would like to be spoken to."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You would be glad of a conversation, and you cross paths often enough that no single day has to be the day."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a silence that has become the custom. From outside, somebody hoping to be approached looks just like somebody who wants to be left in peace, and polite people assume the second."
          close: "Your being willing to talk is no help until it shows. Give {{ person.obj }} a nod and a “hi” in passing, and carry on with your day. If more is wanted, that makes it easy."
  both-wary:
    signs: ["both too? proud|shy|terrified|scared|nervous|widowed|awkward"]
    note: "When the same thing holds you both back, neither silence means what the other fears it does."
    counsel: "Admit to {{ they.obj }} that you are no good at going first, which is very nearly the same as doing it."
    avoid: [failed.haste, failed.others]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "One of you looks likely to make a move at last, and it may well be {{ person.nom }}."
          lead: "The first move between {{ person.pair }} is likely to be so small that neither of you could say who made it."
          who: "The first move should come from whichever of you is more like this: {{ kind }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for understanding each other. The same thing holds you both back, so neither is likely to be unkind about a clumsy attempt."
          against: "Against you was {{ card.nom }}, the wait for the other to go first. But it {{ deed }}. Two people can stand at a door saying “after you” only for so long."
          close: "Neither of you has to take the whole risk if you each take a little. Stay five minutes longer than you need to, or say that you were hoping to see {{ person.obj }}, and let that be matched."
      failed:
        - helps: [warmth, steadiness]
          hinders: [silence, doubt]
          almost: "A move may come from {{ person.obj }}, but only after a very clear sign from you."
          not-yet: "Neither you nor {{ person.nom }} looks ready to go first just yet."
          "no": "If you both keep waiting, {{ person.nom }} is unlikely to be the one who moves."
          lead: "{{ person.nom | capital }} may be waiting for exactly the certainty that you are waiting for."
          who: "If either of you goes first, it will be the one who can be {{ kind }}."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know from the inside how someone can care a great deal and show nothing, so you need not take the silence as a no."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a perfect stalemate. Each of you hides it well, each looks for a sign, and each goes home having seen a person who did not seem interested."
          close: "You understand the hesitation, which makes you well placed to ease it. Suggest something that would not have to be called a date, such as a short walk, and see whether {{ person.nom }} offers the next."
  told-friend:
    signs: ["told my friend|mate|sister|brother"]
    note: "Telling your friend is often a way of testing the water."
    counsel: "If you are pleased, let the same friend carry that news back, and leave {{ they.obj }} an easy chance to talk."
    avoid: [failed.past, failed.haste]
    open:
      any:
        out: "{{ person.nom | capitalize }} is probably working up the nerve."
        failed: "{{ person.nom | capitalize }} may be waiting to learn whether the interest is welcome."
  midnight:
    signs: ["new year~ kiss, kiss ... midnight, kiss & nye"]
    "yes": "A kiss at midnight looks likely."
    almost: "A midnight kiss is within reach, with a little encouragement."
    not-yet: "Midnight may come a little too soon for {{ person.obj }}."
    "no": "The cards would not count on {{ person.obj }} for a midnight kiss."
    note: "The countdown supplies the excuse, so a good deal depends on who is standing where at five to twelve."
    counsel: "Find {{ they.obj }} well before the countdown, and if you would like the kiss, ask for it with a smile."
    avoid: [failed.others, failed.past, out.steadiness]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, others]
          "yes": "A festive kiss{% if known %} from {{ person.obj }}{% endif %} looks likely, if you are nearby when the moment comes."
          lead: "The occasion looks likely to give {% if known %}{{ person.obj }}{% else %}someone{% endif %} just the excuse that a kiss needs."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the one time of year when custom does the asking. Anyone who has been short of an excuse is about to be handed one."
          against: "Against you was {{ card.nom }}, the chance of being stuck across the room. But it {{ deed }}. More kisses are lost to a queue for drinks than to any lack of feeling."
          close: "The occasion will supply the nerve, so you need only supply the company. Be talking to {% if known %}{{ person.obj }}{% else %}the one you like{% endif %} well before the moment, and if you both hesitate, “Shall we?” does very nicely."
      failed:
        - helps: [warmth, openness]
          hinders: [ideal, others]
          almost: "You may get your kiss{% if known %} from {{ person.obj }}{% endif %}, though perhaps not right on cue."
          not-yet: "A kiss{% if known %} from {{ person.obj }}{% endif %} looks likelier at some quieter time than in the middle of the festivities."
          "no": "Do not count on a festive kiss{% if known %} from {{ person.obj }}{% endif %}, or let the night depend on it."
          lead: "A kiss{% if known %} from {{ person.obj }}{% endif %} may need a less public moment than the one you have in mind."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have a celebration ahead and something to hope for, which is a good way to arrive at a party."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the film version. The real moment lasts about ten seconds, everybody is watching, and somebody's friend is always hugging the wrong person. A shy admirer may well duck it."
          close: "You have a whole evening to enjoy, and the kiss would be only a moment of it. Look for a proper conversation{% if known %} with {{ person.obj }}{% endif %} early on, and have friends beside you when the cheering starts."
  near-miss:
    signs: ["nearly|almost kissed, chickened out, bottled it, looking at my mouth|lips"]
    hopeful: "A moment that comes so close is usually a rehearsal, and the other person has probably replayed it too."
    doubtful: "Coming that close and stopping usually means nerves, and the last few inches are the hardest."
    counsel: "Next time it comes that close, stay where you are and say, if you want to, that a kiss would be welcome."
    avoid: [failed.others, failed.haste, out.openness]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, delay]
          "yes": "There should be another moment with {{ person.obj }}, and this time it looks like ending in a kiss."
          lead: "The kiss with {{ person.obj }} is likeliest to come at the end of an evening when neither of you is hurrying."
          dated: "That unfinished kiss with {{ person.obj }} looks likely to happen {{ time }}."
          who: "It looks as though {{ person.nom }} will go first, and in that moment be {{ kind }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. People do not get that close by accident. You have both seen what nearly happened, and you are probably not the only one replaying it."
          against: "Against you was {{ card.nom }}: the last few inches, where nerves and bad timing do all their work. But it {{ deed }}, and a second try has much less to be unsure about."
          close: "A near miss has done most of the asking for you both. Find some time with {{ person.obj }} where nothing can interrupt, and if the moment comes round, “Where were we?” will do nicely."
      failed:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          almost: "That kiss may well happen, but {{ person.nom }} will probably need a sign from you first."
          not-yet: "It may take {{ person.obj }} a while to get that close to a kiss again."
          "no": "Do not count on {{ person.obj }} trying for that kiss again while neither of you mentions it."
          lead: "The near kiss has left {{ person.pair }} each waiting to see what the other makes of it."
          dated: "The moment may be slow to come round, but look for that kiss with {{ person.obj }} {{ time }}."
          undated: "There is no date for the kiss until you or {{ person.nom }} admits that it nearly happened."
          for: "On your side is {{ card.nom }}, which {{ deed }}. There was a moment, and you know that you would have liked it to go on."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the acting normal afterwards. If you both do it well, each goes home thinking that the other was relieved. And a pause can also mean that someone is not sure."
          close: "You know what you wanted, but {{ person.nom }} may not know it. Say, when you are alone, that you have been thinking about that almost-kiss, and let the reply decide what happens next."
  several-dates:
    signs:
      - "date three|four|five|six|<number>, third|fourth|fifth|sixth date, three|four|five|<number> dates"
      - "3rd|4th|5th|6th date, several dates, few dates, dates in, six|seven|eight dates, dating for weeks & kiss*"
    note: "Someone who keeps coming back for another date is interested, and may simply be taking care not to presume."
    counsel: "At the end of the next date, say that you have been wondering about a kiss, and let {{ they.obj }} answer."
    avoid: [failed.others, out.openness]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, delay]
          "yes": "{{ person.nom | capital }} looks likely to kiss you soon, and has probably been thinking about it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the fact that there is another date. People do not keep giving up their evenings to somebody they feel nothing for."
          against: "Against you was {{ card.nom }}, the fear of presuming. But it {{ deed }}, so the hesitation is nearly over. Doorsteps are terrible for it, with both of you talking brightly about buses."
          close: "The interest is there, and the kiss only needs a clear chance. At the end of your next date with {{ person.obj }}, stay close, let the conversation stop, and do not be the one to fill the silence."
      failed:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          almost: "{{ person.nom | capital }} probably does want to kiss you, but may need a very clear sign."
          not-yet: "The kiss from {{ person.obj }} may be another date or two away."
          "no": "Do not count on {{ person.obj }} to kiss you first."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You both keep turning up, so there is something here to work with."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: politeness. Each date that ends without a kiss sets the pattern for the next, and your signals may be much subtler than they feel from inside."
          close: "If you want the kiss, you are allowed to say so. At a quiet moment, tell {{ person.obj }}, “I'd like to kiss you, if you would.” You will get either a kiss or a useful answer about pace."
  kiss:
    signs:
      - "kiss*, lean in, snog"
      - "smooch*, make out, mistletoe, peck, lock lips"
    "yes": "{{ person.nom | capitalize }} looks likely to kiss you."
    almost: "{{ person.nom | capitalize }} seems close to kissing you, but needs a little encouragement."
    not-yet: "{{ person.nom | capitalize }} is not quite ready for that kiss."
    "no": "The cards would not count on {{ person.obj }} to start the kiss."
    note: "A first kiss mostly needs a pause that neither person hurries to fill."
    unless: ["we kissed, kissed me"]
    counsel: "When you next say goodnight, linger a moment, and remember that “may I kiss you?” works from either side."
    avoid: [failed.past, out.openness]
    failed:
      doubt:
        with: warmth
        why: "Nobody likes to lean in without being sure of a welcome."
        for: "You want this, and a look or a touch on the arm can say so very well."
        against: "Doubt strikes in the last second. If nerves make you glance away or start talking, {{ they.nom }} may take it for a polite no."
        close: "So let your liking show when it counts. At the goodbye, stand a little closer than usual, and hold {{ they.its }} eye for one breath longer."
      ideal:
        with: openness
        why: "{{ person.nom | capitalize }} may be saving the kiss for a better moment than ever comes."
        for: "You would happily take a bumped nose at a bus stop over another near thing."
        against: "The idea of a perfect first kiss rules out every real one. There is always a bright light, a passer-by or a train to catch."
        close: "So make an ordinary moment good enough. When you are both laughing, say that now would be a fine time, and see what {{ they.nom }} will do."
      silence:
        with: clarity
        why: "You may each be leaving the kiss to the other, out of good manners."
        for: "You know that you would like it, which is the very fact that {{ they.nom }} may be missing."
        against: "While nothing is said, waiting to be kissed looks just like not wanting to be. A considerate person will hold back every time."
        close: "So supply the missing fact. A quiet “I would like to kiss you” spoils nothing, and leaves {{ they.obj }} free to answer."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, haste]
          "yes": "{{ person.nom | capital }} looks likely to kiss you, given half a chance."
          dated: "That kiss with {{ person.obj }} looks set to happen {{ time }}."
          who: "The one to lean in looks to be {{ kind }}, and that may well be {{ person.nom }}."
          for: "{{ card.nom }}, which {{ deed }}, is for you. It stands for a pull that goes both ways. It shows in goodbyes that take much longer than goodbyes need to."
          against: "In the way was {{ card.nom }}, the fear of having misread things. It {{ deed }}, so the nerve should come. Nervous people tend to talk straight through the very pause they were hoping for."
          close: "If you both want the kiss, it will outlast the nerves, and there is no need to arrange anything. Next time you are enjoying each other's company, say so, and go no faster than suits you."
      failed:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          almost: "{{ person.nom | capital }} may kiss you, but will probably need a clear sign that it is welcome."
          not-yet: "{{ person.nom | capital }} does not look ready to go for the kiss just yet."
          "no": "The cards would not count on {{ person.obj }} to be the one who starts the kiss."
          dated: "A kiss with {{ person.obj }} may come {{ time }}, once you are both sure of it."
          undated: "There is no date for the kiss yet; {{ person.nom }} needs to feel sure first."
          who: "The first to lean in may be {{ kind }}, so do not assume it will be {{ person.nom }}."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know that you would like to be kissed, so half the uncertainty is already dealt with."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for caution. What feels to you like an enormous hint may look from outside like a person standing normally, and a considerate sort will not act on a guess."
          close: "A few words can get you nearer to a kiss than any amount of hinting. If the moment feels right, say that you would like one, and take any hesitation as “not now”."
  love-you:
    signs:
      - "ily, i love you, say it first, l word, he|she loves me"
      - "three little? words, 3 little? words, say it back, say|said love you, drop the l, l bomb"
    "yes": "{{ person.nom | capitalize }} looks likely to say it first."
    almost: "{{ person.nom | capitalize }} seems close to saying it, but needs a little encouragement."
    not-yet: "{{ person.nom | capitalize }} is not ready to say those words yet."
    "no": "The cards would not count on {{ person.obj }} to say it first."
    note: "People often feel it long before they dare to say it, and who goes first is soon forgotten."
    counsel: "Notice the ways in which {{ they.nom }} may be showing it already, and say it yourself only when you feel ready."
    avoid: [failed.others, failed.doubt, out.steadiness]
    failed:
      past:
        with: steadiness
        why: "Those three words come harder to some people than the feeling does."
        for: "You are constant, and that is what makes such a thing safe to say."
        against: "Habit may be in the way. Someone who has seldom said it or heard it can love you thoroughly and still find that the sentence sticks."
        close: "So keep steady, and listen for the substitutes. “Text me when you get home” is often a first draft."
      silence:
        with: warmth
        why: "Each of you may be waiting to hear it before daring to say it."
        for: "You care a great deal, and there are smaller ways of saying so that you could try first."
        against: "The longer it goes unsaid, the bigger it gets. A plain fact starts to seem like an announcement that needs an occasion."
        close: "So take a smaller step yourself. Tell {{ they.obj }} how happy you are when you are together, and leave a little quiet afterwards."
      haste:
        with: clarity
        why: "“I love you” is worth most when it comes unprompted."
        for: "You can judge how you are treated, and that tells you more than the timing of one sentence."
        against: "Impatience turns each tender moment into a cue. When the words do not come, a lovely evening can end as a disappointment."
        close: "So go by the treatment for now. If you need to know where you stand, ask that, and let {{ they.obj }} choose the words."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} looks likely to say “I love you”, and may well get there first."
          dated: "You could hear “I love you” from {{ person.obj }} {{ time }}."
          for: "{{ card.nom }}, which {{ deed }}, stands for love that shows before it is spoken. It tends to come out first as “let me know when you get home”."
          against: "In the way was {{ card.nom }}, the dread of saying it and hearing “thank you”. That keeps many people quiet long after they are sure. But it {{ deed }}, so the words are getting easier."
          close: "{{ person.nom | capital }} seems to need only a little more confidence that you feel the same. Next time you are happy together, say that you are, and leave the rest to arrive by itself."
      failed:
        - helps: [warmth, steadiness]
          hinders: [silence, delay]
          almost: "{{ person.nom | capital }} will probably say “I love you”, though you may have to go first."
          not-yet: "{{ person.nom | capital }} does not seem ready to say “I love you” just yet."
          "no": "The cards would not count on {{ person.obj }} being the first to say “I love you”."
          dated: "{{ person.nom | capital }} is likeliest to say “I love you” {{ time }}."
          undated: "There is no date for “I love you” until {{ person.nom }} is easier talking about feelings."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is your own feeling, which you seem fairly sure of. Wanting to hear the words is not asking too much."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a slower clock. Some people say those three words as soon as they feel them, and others treat them like signing for a mortgage."
          close: "You cannot hurry “I love you”, and you would not enjoy it if you had. For a week, notice how {{ person.nom }} treats you, and see whether you feel loved without being told."
  hand:
    signs: ["hold my hand, hold hands, arm around|round"]
    "yes": "{{ person.nom | capitalize }} looks likely to reach for you first."
    almost: "{{ person.nom | capitalize }} seems close to reaching for you, but needs a little encouragement."
    not-yet: "{{ person.nom | capitalize }} is not ready to reach for you yet."
    "no": "The cards would not count on {{ person.obj }} to reach for you first."
    note: "It is a matter of a few inches, and can take a shy person the length of a whole film."
  glances:
    signs: ["eye contact, stare~, staring, glanc*, on the train|bus, come over|talk"]
    note: "Looks are easy to trade because they can be denied, and the first spoken word is a much bigger step."
    counsel: "Next time your eyes meet, add a smile and one ordinary sentence, so that there is something to answer."
    avoid: [failed.haste, failed.past, out.openness]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "After all that looking, {{ person.nom }} does seem to be working up to making a move."
          lead: "{{ person.nom | capital }} seems to be looking on purpose, and waiting for an excuse to speak."
          for: "{{ card.nom }}, which {{ deed }}, says that you are not imagining it. Eyes meet once by accident. When it keeps happening, two people are going to some trouble."
          against: "Against you was {{ card.nom }}, the fear of the first sentence. A look can always be denied, and a hello cannot. It {{ deed }}, so the nerve seems to be coming."
          close: "A little encouragement could turn the eye contact into a conversation. Next time you catch {{ person.obj }} looking, smile, take out any earphones, and be in no hurry to leave."
      failed:
        - helps: [warmth, openness]
          hinders: [silence, delay]
          almost: "{{ person.nom | capital }} may well come over, but will need more from you than eye contact."
          not-yet: "{{ person.nom | capital }} looks likely to stick to glances for a while yet."
          "no": "{{ person.nom | capital }} may go on looking without ever making a move, if it is left to looks."
          lead: "{{ person.nom | capital }} seems to enjoy the glances, and to have no plan for what comes after them."
          for: "You have {{ card.nom }}, which {{ deed }}. After so much eye contact you are hardly strangers, and a greeting would surprise nobody."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: how comfortable looking is. It gives you both a lift at no risk, and there is always next time. You may even be looking away so fast that it passes for a no."
          close: "One spoken word would tell you more than another month of glances. When your eyes next meet, nod and say hi, and let {{ person.obj }} decide whether to add anything."
  research:
    signs: ["asked my friend|sister|mate, asking about me, favourite|favorite flower~"]
    note: "People do not usually make enquiries about somebody who leaves them indifferent."
    counsel: "Let your friend answer all enquiries generously, and add that you would be pleased to be asked in person."
    avoid: [failed.past, failed.haste]
  coded:
    signs: ["playlist~, spotify, memes, reels, songs, lyrics"]
    note: "Speaking in code is delightful and perfectly safe, which is just why it is so hard to stop."
    counsel: "Send one more in the usual code, a shade plainer than the last, and then ask whether {{ they.nom }} understood it."
    avoid: [failed.others, failed.haste]
  on-duty:
    signs: ["pharmacist, barista, bartender, waiter, waitress, trainer, instructor, cashier, postman"]
    note: "Somebody who meets you through their job has good reason to be careful, whatever they may feel."
    counsel: "If you want to, leave your number once with a friendly word, and carry on as usual whatever comes of it."
    avoid: [failed.past, failed.ideal, failed.haste]
  everyone-knows:
    signs: ["everyone|everybody knows|says|thinks|can"]
    note: "When everybody else claims to know already, owning up feels more like a public announcement."
  long-talks:
    signs: ["hours & talk*, walk~ me home|to"]
    note: "Nobody spins out a goodbye or a conversation like that with a person whose company they could take or leave."
  confess:
    signs:
      - "confess*, admit*, how he|she feels, he|she likes me, his|her feelings"
      - "knows i like her|him, working up to, say anything, say something, declare, come clean, tell me he|she fancies|likes, say he|she likes|fancies, spit it out, own up"
    "yes": "{{ person.nom | capitalize }} looks likely to put a feeling into words."
    almost: "{{ person.nom | capitalize }} seems close to saying something, but needs a little encouragement."
    not-yet: "{{ person.nom | capitalize }} is not ready to talk about feelings yet."
    "no": "The cards would not count on a confession from {{ person.obj }}."
    note: "Such things are seldom said in a speech, and more often slip out sideways at the end of an evening."
    counsel: "Give {{ they.obj }} an opening by admitting something small yourself, such as how much you look forward to your talks."
    avoid: [failed.haste]
    failed:
      doubt:
        with: warmth
        why: "A confession cannot be taken back, so people wait until they are nearly sure of the answer."
        for: "You would hear it kindly, and {{ they.nom }} may need only to be certain of that."
        against: "Doubt makes the present arrangement look safer. If there are feelings, {{ they.nom }} may prefer keeping your company to risking it."
        close: "So make the answer easier to guess. Tell {{ they.obj }} that you are always glad when it turns out to be just the two of you."
      silence:
        with: clarity
        why: "Until something is said, you cannot know whether there is anything to confess."
        for: "You know what you hope to hear, and you could put the question in a dozen words."
        against: "Silence can go on very comfortably. Each week without a word makes it more the custom between you, and harder to break."
        close: "So decide how long you are content to wait. When that day comes, ask lightly whether {{ they.nom }} ever thought of you as more than a friend."
      ideal:
        with: openness
        why: "If it comes, it may not sound much like a confession."
        for: "You are quick to catch a meaning, even when it is clumsily put."
        against: "The hope of a proper declaration can make you miss the real thing. “I like hanging out with you” may have taken a week's courage."
        close: "So listen for the small version. When you hear something like it, ask {{ they.obj }} to say a little more."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} looks likely to confess, though probably not in a polished speech."
          dated: "{{ person.nom | capital }} could find the nerve to confess {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a feeling that is getting hard to keep in. The cards think that {{ person.nom }} may have come close to saying it already."
          against: "What held it back was {{ card.nom }}, the fear of being wrong about you. What you think of as obvious hints may look like ordinary niceness from there. But it {{ deed }}, so the nerve is coming."
          close: "People confess when they are fairly sure of a kind answer. Next time you and {{ person.nom }} are chatting, say that you enjoy these talks, and do not rush to fill the pause."
      failed:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          almost: "{{ person.nom | capital }} may well confess, but is likely to need a clear sign from you first."
          not-yet: "{{ person.nom | capital }} does not look ready to talk about feelings yet."
          "no": "The cards would not count on a confession from {{ person.obj }}."
          dated: "If {{ person.nom }} does confess, it is likeliest {{ time }}."
          undated: "There is no date for a confession while {{ person.pair }} are both keeping quiet."
          for: "{{ card.nom }}, which {{ deed }}, is your readiness to hear it. You know what you hope for, and that is one half of the conversation settled."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a silence that could be shyness, or could mean that there is less to tell. Waiting will not show you which, and meanwhile every “can I ask you something?” takes a year off you."
          close: "You need not leave it all to {{ person.obj }}. Pay one compliment that could not be mistaken for manners, and see whether anything comes back."
  tired:
    signs: ["do i have to, tired|sick of waiting, do everything"]
    note: "Wanting to be the one who is approached is a fair wish, and it need not be a rule."
    counsel: "Leave the next plan entirely to {{ they.obj }}, and say cheerfully that you are doing so."
    avoid: [failed.haste, out.steadiness]
  kissed-once:
    signs: ["we kissed, kissed me"]
    note: "After one kiss, each person tends to wait for the other to show that it was meant."
  small-step:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, others]
          "yes": "There is a good chance that {{ person.nom }} will come over and give you the moment you are hoping for."
          lead: "Expect {{ person.obj }} to find a way to be near you, and to make it look like an accident."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a ready-made excuse. An occasion like this lets somebody pick you out without having to explain why, and shy people depend on those."
          against: "Against you was {{ card.nom }}: the audience. It is hard to cross a few feet of floor with everybody's friends watching. But it {{ deed }}, and there should be a minute when nobody is looking."
          close: "The chance will be there, and you can make it easier to take. Step a little away from your group, and when {{ person.nom }} looks your way, smile before you remember to act casual."
      failed:
        - helps: [warmth, openness]
          hinders: [others, ideal]
          almost: "You may get your moment with {{ person.obj }}, though it could be briefer than you have imagined."
          not-yet: "It may take {{ person.obj }} more than this one occasion to work up to singling you out."
          "no": "Do not count on {{ person.obj }} singling you out this time, and do not read much into it."
          lead: "What {{ person.nom }} does on the day will depend a lot on nerves and on who else is around."
          for: "On your side is {{ card.nom }}, which {{ deed }}. What you hope for is small and sweet, the kind of thing that gets more than one chance to happen."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that only you have seen the script. You know what that little choice would mean, while the other person may just be swept along by friends, with no idea that it was a test."
          close: "Your hope stands a better chance if {{ person.nom }} gets a clue about it. Say hello first, add something as easy as “come and find me”, and then enjoy yourself with your friends."
  ask-number:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, delay]
          "yes": "{{ person.nom | capital }} is likely to ask for your number or your socials, and to try to look casual about it."
          lead: "Expect {{ person.obj }} to ask how to reach you at the last possible moment, with one foot out of the door."
          for: "For you is {{ card.nom }}, which {{ deed }}. It suggests that you have made an impression, and that leaving the next conversation to luck is starting to seem a poor plan."
          against: "Against you was {{ card.nom }}, the fear of asking and watching your face change. Many a person has had the sentence ready and said “well, see you” instead. But it {{ deed }}, and the words should come out this time."
          close: "The wish to reach you should beat the nerves if there is an easy moment. Next time that you talk to {{ person.obj }}, be a little slow about leaving, and step away from your friends."
      failed:
        - helps: [openness, warmth]
          hinders: [doubt, silence]
          almost: "{{ person.nom | capital }} may well ask for your details, but probably not at the very next chance."
          not-yet: "{{ person.nom | capital }} needs another conversation or two before asking for your number."
          "no": "Do not count on {{ person.obj }} asking for your number or messaging first."
          lead: "{{ person.nom | capital }} may be waiting for a sign that you would like to be contacted."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want to keep talking to this person, and that is a nice thing for anybody to find out."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for playing it cool. You may be doing it so well that it is believed, and people who have been told not to bother others in public tend to err on the safe side."
          close: "Your interest can only help if a little of it shows. Tell {{ person.obj }} that you always enjoy your chats, and see what is done with that. Offering your own details once is also allowed."
  tonight:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, delay]
          "yes": "Tonight could well be the night that {{ person.nom }} makes a move."
          lead: "Tonight looks like a slow start and a warm finish, with {{ person.obj }} working up to something."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. {{ they.nom | capital }} chose to spend the evening with just you, and has probably given it as much thought as you have."
          against: "Against you was {{ card.nom }}, the nerves that keep two people chatting brightly about nothing. It {{ deed }}, so they should wear off, though possibly not until someone is looking for a coat."
          close: "If you would like something to happen tonight, leave a little room for it. Sit near {{ person.obj }}, and when the talk runs out, let it. You can take it as slowly as you both like."
      failed:
        - helps: [warmth, steadiness]
          hinders: [doubt, ideal]
          almost: "{{ person.nom | capital }} may come close to making a move tonight, but could need a clear sign from you."
          not-yet: "You may get closer tonight, but {{ person.nom }} is more likely to make a move another time."
          "no": "Do not count on {{ person.obj }} making a move tonight, however well the evening goes."
          lead: "Tonight looks warm and a little nervous, with {{ person.obj }} unsure what you would welcome."
          for: "You have {{ card.nom }}, which {{ deed }}. It is an evening to yourselves, which is worth having whatever comes of it."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the fear of misjudging the moment. Someone can spend three hours about to make a move. If you are both waiting for it, even passing a glass starts to feel significant."
          close: "You will have a better night if nothing has to happen by the end of it. At some point this evening, tell {{ person.obj }} that you like it being just the two of you."
  who-first:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, delay]
          "yes": "{{ person.nom | capital }} looks likely to make the first move, with you only just behind."
          lead: "Of the two of you, {{ person.nom }} seems likelier to give in first, after some encouragement from you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It suggests that the feeling is growing on both sides, and that {{ person.nom }} is finding it slightly harder to hide."
          against: "In the way was {{ card.nom }}, the contest to be the one who cares less. But it {{ deed }}. That game is fun for a while, until both players notice that the prize for winning is that nothing happens."
          close: "It will be easier for {{ person.obj }} to go first if you stop hiding it so well. Next time you are alone together, let a compliment stand without a joke after it. You can argue later about who started it."
      failed:
        - helps: [clarity, warmth]
          hinders: [doubt, delay]
          almost: "{{ person.nom | capital }} may make the first move eventually, but you look likelier to crack first."
          not-yet: "Neither you nor {{ person.nom }} looks ready to go first just yet."
          "no": "If anyone makes the first move, it will probably be you and not {{ person.obj }}."
          lead: "Between you and {{ person.obj }}, you seem the likelier to fall first and to say so."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are already thinking about who will go first, which suggests that you are a little ahead. Knowing your own feelings is no defeat."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It is the wish to be certain before risking anything. If you are each waiting for proof while taking care to give none, you can keep this up for years."
          close: "Going first need not mean a full confession. Take one step that is a little clearer than usual, such as asking {{ person.obj }} to do something alone with you, and see whether it is matched."
out:
  warmth:
    with: doubt
    why: "{{ person.nom | capitalize }} is taking courage from the way you respond."
    for: "Your warmth makes you easy to approach, and each friendly answer from you makes the next step smaller."
    against: "The doubt about how you would react is fading, and {{ they.nom }} will be less and less afraid of a refusal."
    close: "So return each small sign of interest, and the bigger step will be easier. When you next meet, let it show that you are pleased."
  steadiness:
    with: delay
    why: "{{ person.nom | capitalize }} has needed time to get up the nerve, and you have allowed it."
    for: "You have stayed patient without turning cool, which is harder than it sounds and has kept the way open."
    against: "The waiting looks to be nearly over. Any chance that went by has left {{ they.obj }} a little readier for the next."
    close: "So stay as calm as you have been, and give {{ they.obj }} a little time. When you next part, do not hurry away."
  openness:
    with: silence
    why: "A little playfulness could give {{ person.obj }} a way to say something real."
    for: "You keep things light, so {{ they.nom }} can risk a bold remark without fear of embarrassment."
    against: "What has gone unsaid is getting easier to say, and a joke may now be half meant."
    close: "So the first move may well come as a joke. If you hear one that you would like to be true, ask with a smile whether {{ they.nom }} meant it."
failed:
  silence:
    with: clarity
    why: "Each of you seems to be waiting for the other to go first."
    for: "You know your own mind, and you are clear about what you would welcome."
    against: "While neither of you says anything, {{ they.nom }} cannot know that. Two polite people can keep each other waiting for a very long time."
    close: "Since you know what you want, you could give {{ they.obj }} a small sign of it. Choose one that feels natural, such as taking the nearer seat."
  doubt:
    with: warmth
    why: "What may hold {{ person.obj }} back is the fear of having misread you."
    for: "You have a gentle way of making people feel welcome, and nobody would be made to feel foolish by you."
    against: "A little doubt is enough to stop a confession or a kiss. If nerves make you look serious at that moment, {{ they.nom }} may take it for a no."
    close: "So let {{ they.obj }} see your gentle side, and there will be less to doubt. If a silence falls between you and you like it, smile instead of rushing to fill it."
  ideal:
    with: openness
    why: "{{ person.nom | capitalize }} may be waiting for a perfect moment, and those seldom come."
    for: "You are light-hearted, and would not mind at all if the moment were a little clumsy."
    against: "Wanting the perfect setting and the perfect words makes every real chance look wrong. So {{ they.nom }} could keep saving it for a better day."
    close: "So show {{ they.obj }} that things do not have to be perfect with you. The next time something goes awkwardly between you, be the first to laugh."
  past:
    with: steadiness
    why: "{{ person.nom | capitalize }} may be in the habit of keeping feelings safely out of sight."
    for: "You are even-tempered and constant, so being near you does not feel like a gamble."
    against: "An old habit like that is slow to change. It can make a person retreat just when things get close, and leave you feeling turned down."
    close: "Staying calm is the best way to help {{ they.obj }} feel safe. If {{ they.nom }} should shy away from a personal subject, do not press, and let {{ they.obj }} come back to it."
  haste:
    with: steadiness
    why: "Waiting is hard, but a first move cannot be hurried."
    for: "You are more patient than you feel, and can enjoy company that leads nowhere in particular."
    against: "Impatience can turn every meeting into a test. If you are watching for a move, {{ person.nom }} may sense it and hold back."
    close: "So be patient, and take the pressure off you both. Decide before you next meet that nothing needs to happen, and do something that you would enjoy anyway."
  others:
    with: openness
    why: "{{ person.nom | capitalize }} may get few moments with you that nobody could interrupt."
    for: "You are good at spotting a chance, and could easily arrange a quiet moment together."
    against: "Few people will say something tender where they might be overheard. With others about, it is easier to stick to small talk."
    close: "So make sure that you get some time on your own together. Suggest a walk, or leave at the same time."
