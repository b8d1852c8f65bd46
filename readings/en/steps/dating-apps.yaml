# Whether to try dating, or the apps, perhaps again. The asker's age and history are not known.
doing: "giving dating a try"
"yes": "The cards are in favour of giving dating a try."
almost: "Dating is worth a try, once you have set your own terms."
not-yet: "Give yourself a little longer before you start looking for dates."
"no": "As things stand, the cards would leave dating and the apps alone."
advice: "Decide what you are looking for, and how many evenings it may have."
whole:
  out:
    - helps: [openness]
      hinders: [doubt, past]
      "yes": "This looks like a good time to start dating, and you are readier than you feel."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for curiosity. You have started wondering who is out there, and few people ever feel more ready than that."
      against: "Against you was {{ card.nom }}, the fear of being out of practice, or of having to explain yourself to a stranger. But it {{ deed }}, and the person across the table will be just as nervous."
      close: "You can be nervous and still enjoy a date. Aim for one coffee, somewhere public, with somebody who seems pleasant. You can decide afterwards whether you fancy a second."
  failed:
    - helps: [steadiness]
      hinders: [others, haste]
      almost: "Give dating a try, once you are sure it is your own idea."
      not-yet: "Leave dating a little longer, until you find yourself looking forward to it."
      "no": "Do not start dating just because you feel you ought to."
      for: "On your side is {{ card.nom }}, which {{ deed }}. You can manage on your own, which lets you choose your moment and be choosy about the company too."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It is the feeling that it is high time. Friends and birthdays both encourage it, but dating out of duty is tiring, and can put you off the whole idea."
      close: "You are doing well enough to wait until you really want to date. Imagine that you had somebody to meet this Thursday. If you feel mostly dread, spend the evening with a friend, and ask yourself again in a month."
    - helps: [warmth]
      hinders: [past, strain]
      almost: "Try dating, but ease into it by meeting some new people first."
      not-yet: "It looks a little soon for dating, and nothing will be lost by waiting."
      "no": "Do not throw yourself into dating just now, when a gentler start would suit you better."
      for: "In your favour is {{ card.nom }}, which {{ deed }}. You would like some closeness in your life, and that wish will keep until you have the energy for it."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for old hurts. Dating brings plenty of small disappointments, and even an unanswered message stings when it lands on a bruise."
      close: "You can have company without the ups and downs of dating. Go to a class, a walk or a friend's gathering where nobody is sizing anybody up. If talking to strangers leaves you livelier, you are nearly ready."
details:
  long-gap:
    signs: ["not been on a date in|for|since, single for <number> years, single by choice"]
    note: "Dating has changed less than it looks, and still comes down to two people talking over a drink."
    counsel: "Whenever you do end the long gap, make it a daytime coffee, with something else to go on to afterwards."
    avoid: [failed.haste, failed.strain]
  toe:
    signs: ["dip a|my toe, back on the horse, back in the dating pool|game"]
    note: "Going back need not be a campaign, and one coffee commits you to nothing but the coffee."
    counsel: "Decide how small a first try could be, such as one conversation, and allow yourself to stop there."
    avoid: [failed.haste]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, past]
          "yes": "It looks a good time to ease back into dating, one coffee at a time."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for curiosity coming back. There was a time when you would not even have asked, and the question is usually the first sign of being ready."
          against: "Against you was {{ card.nom }}, the memory of what an effort it can all be. But it {{ deed }}. You are picturing a whole campaign, when all that is proposed is an hour with a stranger."
          close: "You can be curious about dating without signing up for the lot. Aim for one short daytime date somewhere public, and count it a success if you come home with a story."
      failed:
        - helps: [openness, steadiness]
          hinders: [strain, ideal]
          almost: "Ease back into dating, but decide first how much of your week it may have."
          not-yet: "Wait to get back into dating until the idea sounds at least a little like fun."
          "no": "Do not go back to dating just because you feel that you ought to be out there."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have not shut the door on meeting someone, and you are free to open it only as far as you like."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for dating as a duty. Done in that spirit it is like a second job with unusually personal interviews, and one flat evening is enough to put you off for months."
          close: "You will enjoy dating more if you come to it with some appetite. Start with an outing among new people where nothing is expected, and see whether you catch yourself hoping to talk to someone."
  widowed:
    signs: ["widow*, husband|wife|partner died|passed, late husband|wife, lost my husband|wife|partner, two cups"]
    "yes": "The cards see room for new company, whenever you would like it."
    almost: "You may be ready for a little company, at your own pace."
    not-yet: "The cards see no need to hurry, whatever anyone says."
    "no": "The cards would leave dating for now, and there is nothing wrong in that."
    note: "Missing someone and meeting someone can go together, and only you can say when."
    counsel: "Begin, when you wish to, with company that need not be called a date, and feel free to speak of the one you lost."
    avoid: [out.openness, failed.haste, failed.ideal]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [past, doubt]
          "yes": "You can try dating whenever you would like some company, and it takes nothing from the one you lost."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know how to share a life with someone, and wanting that again is a compliment to the marriage you had."
          against: "{{ card.nom }} is the feeling that it would be disloyal. It may visit you on the way to a first coffee, and that need not mean you are wrong to go. It {{ deed }}, so it seems to be growing gentler."
          close: "You do not have to stop missing one person before you can enjoy meeting another. Begin with something as slight as a daytime cup of tea, with someone who does not mind hearing the name you still say."
      failed:
        - helps: [warmth, support]
          hinders: [past, others]
          almost: "Try dating once the wish is your own, and start with simple companionship after such a loss."
          not-yet: "Dating can wait, as there is no date by which a widowed person ought to be ready."
          "no": "You need not start dating now, however long it has been since your loss."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It is the love that you had and still have. Being able even to wonder about someone new has taken some courage."
          against: "Against hurrying is {{ card.nom }}, which {{ deed }}. Grief keeps its own calendar, and lives on in little habits long after people suppose that you are better. An evening with a stranger can be lonely if you spend it noticing who they are not."
          close: "Wanting company and being ready for romance can come at different times. Find one regular outing among friendly people, with nothing expected of you, and let the question of dating come round again when it likes."
  same-sex:
    signs: ["try dating women|men|girls|guys, bi, curious, came out"]
    "yes": "The cards are in favour of finding out."
    almost: "It looks worth exploring, at a pace that suits you."
    not-yet: "Give yourself a little longer with the idea, since there is no deadline."
    "no": "The cards would leave the dates for now, though not the question."
    note: "You need no label to go for a coffee, only to be honest that this is new to you."
    counsel: "Spend an evening somewhere LGBTQ-friendly with no date in view, and notice how it feels to be there."
    avoid: [failed.past, failed.strain, failed.haste, out.openness]
  pushed:
    signs: ["daughter|son|friend~|sister|kids ... made|put|signed|set, everyone tells|says, therapist thinks|says"]
    note: "Other people's encouragement is kindly meant, but the pace is yours, and looking commits you to nothing."
    counsel: "Thank whoever is urging you on, and say that you will choose the day yourself, and keep any password too."
    avoid: [failed.haste]
    whole:
      out:
        - helps: [support, openness]
          hinders: [doubt, others]
          "yes": "Give dating a try if you are even a little curious, and at your own pace, whoever is urging you."
          for: "For you is {{ card.nom }}, which {{ deed }}. People who know you well think that someone would be lucky to meet you, and they may be better judges of that than you are."
          against: "Against you was {{ card.nom }}, the embarrassment of being somebody's project. It is enough to put anyone off a thing they might have liked. But it {{ deed }}, so you can consider the idea on its merits."
          close: "It may have been their suggestion, but you are in charge from here. Have a look on your own for half an hour. Looking commits you to nothing, and anything said about you should be in your own words."
      failed:
        - helps: [support, clarity]
          hinders: [others, haste]
          almost: "Try dating only once you have agreed that you set the pace and do the choosing."
          not-yet: "Let dating wait until you feel some curiosity of your own, however kindly you are being nudged."
          "no": "Do not start dating just because other people think it is time."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have people who want to see you happy, and that is a good thing to have with or without a partner."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: their enthusiasm, which has got ahead of yours. It is easy to be keen on dating when you are not the one who has to make conversation with a stranger."
          close: "You can be grateful for the thought and still say “not now”. Tell them that you will bring it up yourself when you want to, and notice afterwards whether you feel relieved or slightly disappointed."
  paying:
    signs:
      - "pay, paying, premium, subscription, matchmaker"
      - "tinder gold|plus|platinum, hinge plus|x, hingex, bumble boost, paid version|app|site|membership, dating agency|coach, super likes, subscribe"
    "yes": "Paying looks worth a short trial."
    almost: "Paying may be worth it, with a limit set beforehand."
    not-yet: "See what you can do for nothing before you pay."
    "no": "As things stand, the cards would keep your money."
    note: "Money buys more introductions but no more chemistry, so avoid anything that ties you in for long."
    counsel: "Before any money changes hands, have a friend look over how you describe yourself, and find out how to cancel."
    avoid: [failed.past, failed.strain, failed.haste, out.openness]
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [doubt, means]
          "yes": "Paying for help with dating looks worth a short trial, if you can spare the money."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for knowing what you are looking for. Filters and introductions are most use to somebody who does, because they save you evenings of the wrong people."
          against: "Against you was {{ card.nom }}, the feeling that paying is an admission of defeat. It {{ deed }}, so do not give that a thought. People pay for help with far less important things."
          close: "Paying can save you time, though you will still have to supply the spark. Choose the shortest term on offer, make sure that it will not renew by itself, and count the actual dates at the end."
      failed:
        - helps: [clarity, openness]
          hinders: [ideal, means]
          almost: "Pay for a short spell, but only after you have got the best out of the free ways."
          not-yet: "Hold off paying until you know what the money would actually change."
          "no": "The cards would keep your money, since paying is unlikely to transform your dating."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are serious enough about meeting somebody to put something into it, and there are cheaper things than money to put in."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the promise that the good ones are all just behind the paywall. They are largely the same people, and the offer tends to appear on the very evening when you feel lowest."
          close: "Paying buys more introductions and no more chemistry. First ask an honest friend to choose your photos and go over how you describe yourself, and give that a month."
  in-person:
    names:
      speed dating: "speed dating"
      the singles event: "singles"
      the singles night: "singles night|mixer|party"
      the singles holiday: "singles holiday|cruise|trip"
      the supper club: "supper club"
      the run club: "run|running club"
      the singles group: "singles group|club"
    "yes": "The cards are in favour of giving {{ it }} a try."
    almost: "It looks worth trying {{ it }}, if you go mainly for the outing."
    not-yet: "Give yourself a little longer before you try {{ it }}."
    "no": "As things stand, the cards would give {{ it }} a miss."
    note: "Everyone there will be as nervous as you, and five minutes in person tells you more than a week of messages."
    counsel: "Ask a friend whether they would come to {{ it }} with you, now or another time, so that the evening is fun regardless."
    avoid: [failed.haste, failed.others, failed.doubt, out.clarity, out.support]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, others]
          "yes": "Give {{ it }} a go, since you are likely to come away glad that you did."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for everything about you that does not fit in a profile, like your voice and your laugh. Five minutes face to face tells people more than a week of messages."
          against: "Against you was {{ card.nom }}, the horror of walking in. It {{ deed }}, so expect the nerves to go after the first hello. Everybody else there also nearly stayed at home."
          close: "At worst {{ it }} will give you a good story, and at best somebody to tell it to. Take one question better than “What do you do?”, and count a single enjoyable conversation as a success."
      failed:
        - helps: [openness, support]
          hinders: [strain, ideal]
          almost: "Try {{ it }}, but check first that it draws your sort of crowd."
          not-yet: "Leave {{ it }} for a week when you have the energy for strangers."
          "no": "The cards would skip {{ it }} if you are counting on it to produce somebody."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are willing to meet people face to face, and that will serve you at this event or any other."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the pressure of being charming to order, over and over. With a small crowd and high hopes, an ordinary lack of spark can feel like a judgement on the way home."
          close: "It is only worth going to {{ it }} if you could enjoy it without a match. Ask the organiser about ages and numbers, and see whether a friend would come to this one or the next."
  children:
    signs: ["kids, children, single mum|mom|dad|parent"]
    note: "A parent's free evenings are precious, which is a good reason to be choosy and no reason to go without."
    counsel: "See whether you can get one child-free evening a fortnight, and spend the first on yourself before offering any to a stranger."
    avoid: [failed.haste, failed.past]
  small-town:
    signs: ["small town, village, rural"]
    note: "In a small place you will see faces that you know, and they will be there for the same reason."
    counsel: "Whenever you do try, set the distance to take in the next town, and write nothing that you would mind a neighbour reading."
    avoid: [failed.past, failed.haste]
  divorce:
    signs:
      - "divorce~, separat*, break up, breakup, broke up, my ex"
      - "since we split, after the split, got dumped, was dumped, newly single, marriage ended, relationship ended, since he|she left"
    note: "After a relationship ends, a first date is mostly practice, and need not be anything more."
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [past, others]
          "yes": "Start dating again if you feel curious, because there is no set time to wait."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your interest in meeting someone new. A relationship often ends long before the official date, and you may have done more of your grieving than people know."
          against: "Against you was {{ card.nom }}, the worry that it looks too soon. But it {{ deed }}, and you can go by your own clock. Whoever thinks it early will be asking next year why you are still on your own."
          close: "You are ready enough for a coffee, and a coffee is all it has to be. Work out one calm sentence about the break-up, and spend the rest of the date on other subjects."
      failed:
        - helps: [openness, support]
          hinders: [past, haste]
          almost: "Start dating again once you can talk about the break-up without it taking over the evening."
          not-yet: "Give yourself a little longer after the break-up before you start dating."
          "no": "Do not start dating just to prove that you are over the break-up."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You can imagine enjoying somebody's company again, and that is a good sign of mending."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: how recent it all still feels. A stranger who fails to reply is a small thing, until it lands on the same bruise."
          close: "Dating will be more fun when a bad date can be just a bad date. For now, say yes to one sociable evening a week with no romance in it, and ask yourself again in a couple of months."
  later:
    signs: ["over 50|60|70, at|am 44|45|46|47|48|49|50|51|52|53|54|55|56|57|58|59|60|61|62|63|64|65|66|67|68|69|70, my age, too old, not dated since|in|for"]
    note: "Plenty of people are starting again at the same stage, and feel every bit as out of practice."
    counsel: "Ask someone of your own age who has tried it what surprised them, and which places they would bother with."
    avoid: [failed.haste]
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [doubt, past]
          "yes": "Give dating a go, since there are plenty of people your age hoping to meet somebody like you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for experience. You know what good company feels like, and you no longer need to sit through three bad dates to be polite."
          against: "Against you was {{ card.nom }}, the feeling that dating is meant for younger people. But it {{ deed }}. The others on there are just as unsure, which explains a good many of the photographs."
          close: "The apps can be learnt in an evening, and you already have the judgement, which takes years. Get a friend to take a picture of you laughing, and keep any first meeting to a daytime coffee somewhere busy."
      failed:
        - helps: [clarity, support]
          hinders: [strain, doubt]
          almost: "Dating at your age is well worth a try, once you have decided how much time to give the apps."
          not-yet: "Leave the dating apps until you feel more curious than weary. Your age is no reason to rush."
          "no": "Do not make yourself use dating apps just because they seem the only way at your age."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. By now you know who you are, and that comes across well over a table."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the grind of swiping. An app reduces a whole life to an age and four photographs, and a dull evening on one can leave you feeling ten years older."
          close: "You are better company than a profile can show, so do not let an app be the judge. Write down how much of your week you could cheerfully spare for one, and look up something local where you would meet people in person."
  burnt:
    signs: ["ghost*, last time, hassle, sabotage, burnt|burned out"]
    note: "If it wore you down before, go back only on different terms, such as fewer chats and earlier meetings."
    counsel: "Name what wore you down last time, and make one rule against it before you open any app."
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [past, strain]
          "yes": "Give the dating apps another go, but on easier terms than last time."
          for: "{{ card.nom }}, which {{ deed }}, is your advantage. Last time taught you what a chat that is going nowhere looks like, and you can now spot one in a day instead of a month."
          against: "Against you was {{ card.nom }}, the weariness of telling one stranger after another how your weekend was. It {{ deed }}, so you may have more appetite for this than when you left."
          close: "The apps will be much the same, so what matters is how little of your life you give them. Try one for a month with notifications off, two chats at a time, and suggest a daytime coffee when one is going well."
      failed:
        - helps: [clarity, warmth]
          hinders: [strain, past]
          almost: "Go back on the apps only once you have decided what you will do differently."
          not-yet: "Leave the dating apps a little longer, until you feel curious instead of resigned."
          "no": "Do not go back to the same swiping that wore you out last time."
          for: "You have {{ card.nom }}, which {{ deed }}. You would still like to meet someone, and you had the sense to stop when it was doing you no good."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the tiredness left from the last round. Chats that fizzle out are nothing personal, but enough of them feel that way. Return too soon and you will be sighing by the third profile."
          close: "Resting from the apps does not mean giving up on love. Before you download anything, write down what made you delete it, and spend one of those evenings out with people you already like."
  first:
    signs: ["never used|tried|been"]
    note: "The rules for a beginner are few: meet in public, tell a friend, and never send money."
  app:
    names:
      Hinge: "hinge"
      Tinder: "tinder"
      Bumble: "bumble"
      Feeld: "feeld"
      Grindr: "grindr"
      the apps: "app~"
      online dating: "online dating, dating site~|website~"
      Plenty of Fish: "plenty of fish, pof"
      OkCupid: "okcupid, ok cupid"
      Match: "match com, try|join match"
      eHarmony: "eharmony"
      Muzz: "muzz, muzmatch"
      Raya: "raya"
      Badoo: "badoo"
      Happn: "happn"
      Coffee Meets Bagel: "coffee meets bagel"
      Facebook Dating: "facebook dating"
      OurTime: "ourtime"
      SilverSingles: "silversingles, silver singles"
      JDate: "jdate"
      Christian Mingle: "christian mingle"
      Dil Mil: "dil mil"
      Shaadi: "shaadi"
      Elite Singles: "elite singles"
      Zoosk: "zoosk"
      Salams: "salams"
      Taimi: "taimi"
      Scruff: "scruff"
    "yes": "The cards are in favour of giving {{ it }} a go."
    almost: "It looks worth giving {{ it }} a go, on your own terms."
    not-yet: "Give yourself a little longer before you turn to {{ it }}."
    "no": "As things stand, the cards would leave {{ it }} alone."
    note: "Swiping takes as much time as it is given, so it goes best with a limit."
    counsel: "Before you open {{ it }}, decide how many minutes a day and how many weeks you would be willing to give."
    failed:
      strain:
        with: steadiness
        why: "The question is whether you have the energy for {{ it }} just now."
        for: "You have a life that runs well enough without it, so you can afford to pick your moment."
        against: "Swiping is more tiring than it looks. A dozen half conversations soon feel like a second inbox, and none of them is an evening out."
        close: "So wait for a week with some room in it. When one comes, keep to three conversations at a time, and stop if it feels like work."
      haste:
        with: clarity
        why: "It matters what mood you are in when you reach for {{ it }}."
        for: "You can tell wanting to meet someone from wanting something to happen tonight."
        against: "Impulse does most of the downloading. A dull evening sends you in, and you are tired of it before anyone has suggested a drink."
        close: "So ask yourself again on a good morning. If you would gladly meet a stranger for coffee that same week, you have your answer."
      others:
        with: support
        why: "You would need a fairly thick skin for {{ it }} at present."
        for: "You have people who like you on much better evidence than six photographs."
        against: "Strangers can be careless through a screen. They match and say nothing, or vanish in mid-sentence, and it is hard not to take it as a review."
        close: "So get your friends round you first. Have one help with the profile when the time comes, and agree that they may tell you when to take a break."
    whole:
      out:
        - helps: [openness]
          hinders: [strain, past]
          "yes": "Do give {{ it }} a go, because you may well meet somebody worth the swiping."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for all the people you would never otherwise run into. That is what online dating does well, and you only need to like one of them."
          against: "Against you was {{ card.nom }}, the dread of endless swiping and chats that die after “hey”. But it {{ deed }}, so you should be able to take all that lightly."
          close: "One good match is worth a few dull chats, as long as you ration them. Try {{ it }} for a month, a quarter of an hour a day, without paying for extras. When somebody seems nice, suggest a quick coffee somewhere public."
      failed:
        - helps: [clarity]
          hinders: [strain, ideal]
          almost: "Give {{ it }} a go, but decide first what you want from it and how much time it gets."
          not-yet: "Leave {{ it }} for a few weeks, until you are in the mood to enjoy it."
          "no": "Give {{ it }} a miss for now, because you are unlikely to enjoy the swiping."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for your self-knowledge. You have stopped to ask before downloading anything, and you probably know what would make it worthwhile."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns against swiping in a low mood. The apps are most tempting on a lonely evening, just when a stranger's silence hurts most."
          close: "Decide about {{ it }} on a day when you already feel good about yourself. Write down what you would be hoping to find, and read it again one cheerful morning. For tonight, ring somebody who already likes you."
  ready:
    signs: ["ready"]
    "yes": "You look ready to date."
    almost: "You look nearly ready, and could start gently."
    not-yet: "You do not look quite ready yet, and there is no hurry."
    "no": "The cards would give you more time to yourself first."
    note: "Readiness seldom feels like certainty, and is more often just curiosity coming back."
    counsel: "Picture an hour's coffee with a pleasant stranger next week, and notice whether you feel more curious or more tired."
    avoid: [failed.haste, failed.others]
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [doubt, past]
          "yes": "You look ready to date, even if you do not feel completely sure."
          dated: "You should feel ready to date {{ time }}, and the first sign will be simple curiosity."
          for: "For you is {{ card.nom }}, which {{ deed }}: you have started wondering. People who are nowhere near ready do not ask, and your time alone has taught you that you can manage perfectly well if a date comes to nothing."
          against: "Against you was {{ card.nom }}, the idea that you must be entirely sorted out first. But it {{ deed }}, and you can lower that bar. If only the fully recovered went on dates, the restaurants would be empty."
          close: "Being curious is enough for a coffee, and a coffee is all you would be agreeing to. Tell a friend that you are open to meeting someone, and notice how it feels to say so."
      failed:
        - helps: [clarity, steadiness]
          hinders: [past, strain]
          almost: "You are nearly ready to date. First get clear about what you would want from it."
          not-yet: "You do not seem quite ready to date, and there is no deadline to meet."
          "no": "Do not start dating just because you feel that you ought to be ready by now."
          dated: "You are likely to feel ready for dating {{ time }}, and there is no need to hurry it."
          undated: "There is no date yet for feeling ready. Wait until meeting someone sounds more interesting than tiring."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are checking with yourself before involving anybody else, and you know how to be on your own."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: some of your attention may still be on what came before. Dating takes spare energy, and without it a perfectly nice stranger telling you about their job can feel like a long shift."
          close: "A bit more time to yourself will not cost you your chance of love. Once a month, imagine that you have a date on Friday, and wait for the time when you would be sorry to have it cancelled."
  too-soon:
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [others, past]
          "yes": "It is not too soon to date if you feel curious, so long as you keep it light and honest."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a returning interest in other people. It can do you good to be reminded that the world has more in it than one person."
          against: "Against you was {{ card.nom }}, the idea that there is a decent interval to be observed. But it {{ deed }}. Nobody has ever been able to say how long it is, and you are single now."
          close: "Your own state is a better guide than the number of weeks since the break-up. Try one easy conversation, say that you are newly single, and stop for a while if you come away sadder than you went."
      failed:
        - helps: [warmth, support]
          hinders: [haste, past]
          almost: "You can date again soon, once you could get through a drink without mentioning your ex."
          not-yet: "Give it a few more weeks before dating, while the break-up is still this fresh."
          "no": "Do not use dating to dull the break-up, because it is likely to sting more just now."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You would like to feel wanted and to have something to look forward to, and there is nothing wrong with either."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for how near the break-up still is. Every new face gets compared with the old one, and a stranger's failure to reply can land on exactly the same bruise."
          close: "What you need now is company, and friends supply it more reliably than the apps. Fill the next few weekends with them, then ask yourself whether you want to meet someone new or just to stop missing someone."
  matchmaker:
    whole:
      out:
        - helps: [support, clarity]
          hinders: [means, doubt]
          "yes": "A matchmaker looks worth trying, provided that the fee is money you can spare."
          for: "For you is {{ card.nom }}, which {{ deed }}: having a person do the sifting. You would meet people who have sat through an interview and said out loud that they want a partner, which is more than any profile proves."
          against: "Against you was {{ card.nom }}, the awkwardness of paying for an introduction. But it {{ deed }}, and that should soon seem a small thing. People have always been introduced, only it used to be done by aunts."
          close: "A good matchmaker could save you a great many wasted evenings, so take care over choosing one. Talk to two agencies, ask how many suitable people they have near you, and start with the shortest package."
      failed:
        - helps: [openness, clarity]
          hinders: [means, ideal]
          almost: "Try a matchmaker, but first find out how many suitable people are really on the books."
          not-yet: "Wait before signing with a matchmaker, until you have compared a few and spoken to a past client."
          "no": "Do not pay a matchmaker a large fee in advance on the strength of a sales talk."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are serious about meeting someone and willing to try another way, and there is nothing foolish in that."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the fee is certain and the introductions are not. An agency can only offer you whoever else has walked in, and the most charming person you meet there may be the one selling the membership."
          close: "Put your questions before you put down any money. Ask the matchmaker in writing how many introductions are guaranteed, what counts as one, and what you get back if they do not come."
out:
  openness:
    with: past
    why: "New people have begun to interest you, and that is the right time to look."
    for: "You are open to someone who is not your usual type, and to an hour that turns out to be merely pleasant."
    against: "Any old disappointment is losing its say. You can think of meeting someone without at once imagining how it would end."
    close: "So follow your curiosity, now that the past troubles you less. Try one app or one sociable event, and talk to a person you would once have overlooked."
  clarity:
    with: doubt
    why: "Knowing what you are looking for will save you most of the trouble."
    for: "You are clear about what matters to you, and able to say no thank you early and politely."
    against: "It is natural to wonder who would choose you, but that is giving way to the better question of whom you would choose."
    close: "So be clear about what you want, and do not worry about pleasing everyone. Draft a few lines about yourself that say it, even if they put some readers off."
  support:
    with: strain
    why: "The search is much more enjoyable with a friend to tell about it."
    for: "You have people who will cheer you on, choose the better photograph and turn a bad date into a good story."
    against: "The very idea can be tiring, but it is starting to sound as though parts of it could be fun."
    close: "Let a friend share the work, and it is more likely to stay fun. Ask for help with your profile, and tell them where you are whenever you meet anyone."
failed:
  strain:
    with: steadiness
    why: "Meeting new people takes a lot of energy, and you may have little to spare."
    for: "You have steady routines that keep you in good spirits, and they deserve protecting."
    against: "Tiredness makes profiles, small talk and arranging to meet feel like a chore. Every stranger who asks about your weekend becomes one more demand."
    close: "So check that there is room in your routine before you add to it. Keep two hours free this week as if for a date, and see whether you could spare them."
  past:
    with: clarity
    why: "The past could have too much say in whom you choose just now."
    for: "You understand your own history, and know what has made you happy and what has not."
    against: "If an old loss still hurts, it is easy to look for the same person again, or for the exact opposite. Either way, nobody new gets a fair chance."
    close: "So use what you have learnt to decide what you want now. Describe the person you would like to meet, without referring to anyone you have known."
  ideal:
    with: openness
    why: "It is natural to hope for the right person quickly, but at first you would mostly find acquaintances."
    for: "You are curious about how other people live, and can get something out of a conversation that leads nowhere."
    against: "If you expect the love of your life, you can dismiss a hundred decent people in ten minutes. It is easy to conclude that there is nobody."
    close: "Practise being curious about people, without expecting anything of them. Chat to somebody new, with no romance in view, and notice whether you enjoy it."
  others:
    with: support
    why: "Dating means being judged quickly by people who hardly know you."
    for: "You have people who know you properly and like what they know. Their opinion rests on rather more than a photograph."
    against: "Other people can ignore you, vanish in mid-conversation or change their minds for reasons of their own. It is hard not to take that personally."
    close: "Hear from someone who knows you before you hear from strangers. Ask a friend what they like about you, and write down what they say."
  haste:
    with: steadiness
    why: "The search goes worst when it is begun in a hurry, on one lonely evening."
    for: "You have the patience to let trust grow by stages, and in dating that is your best protection."
    against: "In a hurry it is easy to join three apps by midnight and tell your life story to the first person who answers. Nobody can judge a stranger at that speed."
    close: "So be patient, and give the idea a few days. See whether it still appeals on a cheerful morning, and decide then what to keep private."
  doubt:
    with: clarity
    why: "You may not have quite decided what you are looking for, or whether you want to look."
    for: "You can be frank with yourself, and company, fun and lasting love are all respectable wishes."
    against: "When you are in two minds, it is easy to make a profile and then ignore the messages. You get all of the bother and none of the fun."
    close: "A frank answer now would spare you weeks of half trying. Write down what you hope would change, and see whether it takes a date to get there."
