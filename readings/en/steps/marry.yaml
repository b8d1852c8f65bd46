# Whether to get married. Whether there is an engagement, a date or an earlier marriage is not known.
doing: "getting married"
"yes": "The cards look kindly on marriage, though the decision belongs to you both."
almost: "Marriage could suit you, once a few large things have been talked through."
not-yet: "The cards lean towards taking more time over the decision to marry."
"no": "As things stand, the cards lean against marrying, but the choice is yours."
advice: "Talk about money, children and where to live, and listen for the pauses."
whole:
  out:
    - helps: [warmth, steadiness]
      hinders: [doubt, ideal]
      "yes": "Marrying {{ person.obj }} looks like a good idea, if it is what you both want."
      for: "For the marriage there is {{ card.nom }}, which {{ deed }}. It stands for everyday kindness. Most of married life is meals, bills and bad colds, and it matters a great deal who is good to you then."
      against: "Against it was {{ card.nom }}, the idea that you should feel no doubt at all. It {{ deed }}, and most people have some nerves over a promise this big. A particular worry, though, always deserves a hearing."
      close: "How you treat each other day to day is a better guide to marriage than feeling certain. Think back to your last bad week, and whether {{ person.nom }} made it easier. Then talk about money and home before you book anything."
  failed:
    - helps: [clarity, warmth]
      hinders: [doubt, silence]
      almost: "Marrying {{ person.obj }} could be right, once you have talked through what is making you hesitate."
      not-yet: "Wait a while before you decide to marry {{ person.obj }}."
      "no": "Do not marry {{ person.obj }} while you still have a real doubt unanswered."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It says you take the promise seriously enough to question it. That is fair to both of you."
      against: "Against the wedding is {{ card.nom }}, which {{ deed }}. It stands for whatever made you ask. It may be large or small, but getting married will not settle it for you."
      close: "You can care for {{ person.obj }} and still take your doubt seriously. Finish this sentence in private: “I would be sure, if only…” Then talk it over with somebody you trust who has no stake in the wedding."
    - helps: [steadiness, clarity]
      hinders: [others, haste]
      almost: "Marry {{ person.obj }} if you want to, but first make sure that the wish is your own."
      not-yet: "Take more time before you marry {{ person.obj }}, whoever else is in a hurry."
      "no": "Do not marry {{ person.obj }} just because it seems the sensible next step."
      for: "Your help is {{ card.nom }}, which {{ deed }}. It stands for your own judgement. Nobody else knows what it is like to be in this relationship."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns of being carried along. Family, age and good practical reasons can all point to a wedding before you have asked yourself whether you want one."
      close: "You are the one who would live in this marriage, so your answer comes first. Imagine marrying {{ person.obj }} with no party and nobody to please. Notice whether you feel happy, and pay no new deposits while you think."
details:
  deadline:
    signs: ["leaving for basic, before he|she deploys|leaves|ships, before the baby, before deployment"]
    note: "A date on the calendar can tell you when to marry, but it cannot tell you whether."
    counsel: "Ask each other whether you would be marrying if nothing were about to change, and find out what waiting would really cost."
    avoid: [failed.ideal, out.openness]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [haste, ideal]
          "yes": "Marrying {{ person.obj }} sooner looks sound, provided that you would both want to without the deadline."
          for: "For you is {{ card.nom }}, which {{ deed }}: the wish to marry seems to have been there first. If so, the calendar is only settling when."
          against: "Against you was {{ card.nom }}, the worry that a quick wedding is a lesser one. But it {{ deed }}, and that should not trouble you for long. Arrangements expand to fill the time allowed, and nobody is more married for having spent a year on napkins."
          close: "If you are sure of each other, the wedding can be as quick as it needs to be. Check the legal notice required, and talk through money and plans with {{ person.obj }} before you book."
      failed:
        - helps: [warmth, clarity]
          hinders: [haste, others]
          almost: "Marry {{ person.obj }} before the deadline only once you have each said that you would want to anyway."
          not-yet: "Wait before fixing a quick wedding to {{ person.obj }}, and see what the deadline really requires."
          "no": "Do not marry {{ person.obj }} just to beat a date on the calendar."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are thinking of the two of you as a pair with a future, and that will still be true after the date has passed."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: a deadline turns “Do we want to?” into “Can we manage it in time?” The second question is so busy and exciting that the first may never get asked, and any doubt feels like letting people down."
          close: "Separate the marriage from the rush, and you can judge each properly. Ask {{ person.obj }} when you two would marry if nothing were pressing, and find out whether the practical problem has another answer."
  young:
    signs: ["at 18|19|20|21|22, too young, only 18|19|20|21|22"]
    note: "Age decides less than people say, but you will both change a good deal, and an engagement can be as long as you like."
    counsel: "Tell each other what you hope to have done by thirty, and see whether the two lists fit into one life."
  enough:
    signs: ["peace or boredom, enough to marry, right reasons, do not think about him|her when"]
    note: "Quiet love and mere habit can look alike, and the difference is whether you are glad when they walk in."
    counsel: "Imagine being told that you could not marry this person, and notice whether grief or relief comes first."
    avoid: [failed.means, failed.haste, failed.ideal, out.openness, out.warmth]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [ideal, doubt]
          "yes": "A calm love can be quite enough to marry on, if you are glad when {{ person.nom }} walks in."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for ease and kindness. A marriage is mostly made of ordinary evenings, and you seem to have found someone with whom those go well."
          against: "Against you was {{ card.nom }}, the idea that real love ought to be more of a commotion. But it {{ deed }}. A good deal of what passes for fireworks is just not knowing where you stand."
          close: "Peace is a good reason to marry, provided that it is peace you feel, and only you can say. Next time you have been apart for a few days, notice what your face does on seeing {{ person.obj }}."
      failed:
        - helps: [warmth, clarity]
          hinders: [doubt, ideal]
          almost: "This may be enough to marry on, but first be sure that you want {{ person.obj }} and not just the comfort."
          not-yet: "Wait to marry {{ person.obj }} until you can tell whether what you feel is peace or settling."
          "no": "Do not marry {{ person.obj }} only because there is no good reason not to."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have someone good, and you think enough of them to ask this honestly before any vows."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the doubt that is left after you have listed all the virtues. Quiet love and mere habit look alike from outside, and nobody can be argued into wanting a life."
          close: "You can value {{ person.obj }} highly and still take time over marrying. Imagine being told that the wedding was next month, and then that it was off for good. Notice which brings relief, and talk that over with someone discreet."
  misgiving:
    signs: ["stomach drop, dread*, cold feet, doubt~, go through with, nervous, feel sick, is it nerves"]
    note: "That feeling deserves a hearing, and postponing a wedding is far easier than it looks from inside the plans."
    counsel: "Imagine being already married with no wedding to face, and notice whether the uneasy feeling goes or stays."
    avoid: [failed.means, failed.ideal, out.steadiness, out.warmth]
    whole:
      out:
        - helps: [clarity, support]
          hinders: [doubt, strain]
          "yes": "Your doubts may be more about the wedding than the marriage, but hear them out before you decide."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your honesty in admitting to this. A promise so large deserves a second thought, and the choice is still entirely yours."
          against: "Against you was {{ card.nom }}, the fog in which all fears look alike. But it {{ deed }}, so they may be easier to tell apart now. Dreading a big day is one thing, and dreading the years after it is another."
          close: "You will know better about marrying once the doubt has a name. Picture an ordinary evening together five years on, with the wedding long over, and tell someone you trust what you feel. If it is fear of your partner, put safety first."
      failed:
        - helps: [clarity, support]
          hinders: [others, doubt]
          almost: "Marry only once this doubt has had a proper hearing and you are at peace with the answer."
          not-yet: "It is all right to pause the wedding plans while you find out what this feeling is."
          "no": "Do not marry just because the plans are under way and stopping would be awkward."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. Something in you is asking to be listened to, and that does not make you cruel or foolish."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the momentum of a wedding. With people expecting it, carrying on can seem the only polite thing, though postponing is far easier than it looks."
          close: "Your doubt matters more than anybody's arrangements. Say it aloud this week to a counsellor or someone with no stake in the day. If you are afraid of your partner, begin with that."
  fond-enough:
    signs: ["i am tired, fond enough, just marry, settle"]
    note: "Kindness is a great deal, but being tired of wondering is a different thing from wanting this person."
    counsel: "Ask yourself on a rested, happy day whether you would still choose this person, and trust that day's answer."
    avoid: [failed.means, failed.haste]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [ideal, doubt]
          "yes": "Marrying{% if known %} {{ person.obj }}{% endif %} for steadiness and companionship can be a sound choice, if it is what you both want."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for ease and dependability. Most of a marriage takes place on ordinary weekdays, when those count for a great deal."
          against: "Against you was {{ card.nom }}, which {{ deed }}: the idea that only a grand passion is a proper reason. It is losing its hold. Some people are very happy with less drama, provided neither is secretly waiting for more."
          close: "A calm marriage is no second best if you would both choose it freely. Before making promises, spend a day together with nothing planned, and notice whether you are content or merely relieved to stop looking."
      failed:
        - helps: [clarity, steadiness]
          hinders: [strain, doubt]
          almost: "A marriage of companionship{% if known %} with {{ person.obj }}{% endif %} could work, once you have been honest about what you each feel."
          not-yet: "Wait before marrying{% if known %} {{ person.obj }}{% endif %} for security, until you know that you want the person as well."
          "no": "Wanting to feel settled is not enough reason by itself to marry{% if known %} {{ person.obj }}{% endif %}."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know the worth of a steady life, and you are honest enough not to call your feelings more than they are."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the wish to have the question over with. It can make “nothing is wrong” sound very like “yes”. A wedding would end the deciding, but you might go on wondering."
          close: "Comfort is a good thing to want, but you would be marrying a whole person. Give yourself a month with no decision due. Ask yourself whose company you would choose if you already felt secure and had all the time in the world."
  practical:
    signs: ["insurance, tax, paperwork, visa, pension, legal"]
    note: "Plenty of good marriages began with a form to fill in, and the test is whether you would want it without the benefit."
    counsel: "Find out what marriage would change on paper, the duties as well as the benefits, and then ask each other properly."
    avoid: [failed.ideal, failed.others, failed.doubt]
  again:
    signs:
      - "again, second|third time, at our age, time of life, both 50|60|70"
      - "at my age, too old to marry|get, in our fifties|sixties|seventies|eighties, in my fifties|sixties|seventies|eighties, late in life, pensioners, both retired"
    "yes": "The cards look kindly on marrying at this stage, though the decision belongs to you both."
    almost: "Marriage could suit you now, once a few large things have been talked through."
    not-yet: "The cards lean towards taking more time, since you have nothing to prove."
    "no": "As things stand, the cards lean against marrying, but the choice is yours."
    note: "With some life behind you, you know what you are promising, and there are also wills and homes to think about."
    counsel: "See a solicitor together about homes and wills, so that only the question of the heart is left to decide."
    avoid: [failed.ideal]
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [others, past]
          "yes": "There is nothing foolish about marrying at your time of life, if you both want to."
          for: "For marrying there is {{ card.nom }}, which {{ deed }}. It stands for knowing what you would be promising. The young have to guess what a shared life is like, and you have seen a good deal of how it goes."
          against: "Against it was {{ card.nom }}, the thought that people will raise their eyebrows. It {{ deed }}, so that need not weigh much. Most of them will be pleased, and a few will be envious."
          close: "Your experience is a better guide to marriage than anybody's opinion of your age. Before any date is set, see a solicitor each about homes, pensions and wills, since marrying can alter all three."
      failed:
        - helps: [warmth, clarity]
          hinders: [means, past]
          almost: "Marrying at this stage could suit you well, once the homes, money and wills are talked through."
          not-yet: "Wait before marrying, until you are sure what a wedding would add to your life."
          "no": "It is not foolish to think of marrying, but you need not do it as things stand."
          for: "{{ card.nom }}, which {{ deed }}, is your wish for lasting company. That is every bit as serious now as it is at twenty-five."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: how much there is to join up. By now each person comes with furniture, family and settled ways, and a marriage has a say in all of it."
          close: "You can be devoted to someone without hurrying to make it legal. Write down what you would want to keep exactly as it is, and ask a solicitor which of those things marrying would change."
  elope:
    signs:
      - "elope*, eloping"
      - "run off and get married, run away and marry|get, gretna, just us and two witnesses, marry in secret, secret wedding, vegas wedding"
    "yes": "The cards look kindly on eloping, if you both want it."
    almost: "Eloping could suit you, once you have thought who would mind."
    not-yet: "The cards lean towards taking more time before you slip away."
    "no": "As things stand, the cards lean against eloping, but the choice is yours."
    note: "You would be just as married, and the only real question is whose face you would miss."
    counsel: "Each name the one person who would be most hurt by an elopement, and think how you would tell or include them."
    avoid: [failed.ideal, failed.means, failed.doubt, failed.silence]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [others, doubt]
          "yes": "Elope, if you both want to. You will be every bit as married."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a day that belongs to the two of you. Plenty of couples with big weddings say that they hardly saw each other."
          against: "Against you was {{ card.nom }}, the thought of everybody's faces when they hear. But it {{ deed }}. Most relatives recover by the second photograph, and some are privately glad not to buy an outfit."
          close: "You can skip the big wedding without shutting anybody out of the marriage. Look up the notice and witnesses that you would need, and plan a meal afterwards for the people who will mind."
      failed:
        - helps: [warmth, openness]
          hinders: [others, haste]
          almost: "Elope, but first tell the one or two people who would be most hurt to hear afterwards."
          not-yet: "Wait to elope until you are sure that you both want it equally."
          "no": "Do not elope just to get away from the wedding planning and the opinions."
          for: "{{ card.nom }}, which {{ deed }}, stands for the part you are sure of, which is each other. It is a good sign to want the marriage more than the party."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that family drama can be postponed more easily than skipped. There may also be one face that you would look round for."
          close: "There is a lot of room between a circus and two strangers as witnesses. Each write down, separately, who you would be sorry not to have there, and see whether they would fit round one table."
  long-together:
    signs: ["together <number> years, <number> years together, engaged <number> years"]
    note: "After so many years a wedding would prove nothing, though it can change a good deal in law."
    counsel: "Ask each other what has kept you from marrying so far, and whether that reason is still true."
    avoid: [failed.haste, failed.ideal]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt, means]
          "yes": "Getting married after all this time looks worth doing, if you would both like to."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the years already behind you. Most couples have to make their vows on a guess, and you would be making yours on the evidence."
          against: "Against you was {{ card.nom }}, the feeling that it is a lot of fuss for something that you already have. But it {{ deed }}. The fuss is optional, and the part that counts takes about twenty minutes and two witnesses."
          close: "You have nothing to prove by a wedding, so you can have one just because you want it. Each describe the smallest one that you would enjoy, and look up what being married would change for you in law."
      failed:
        - helps: [steadiness, clarity]
          hinders: [others, silence]
          almost: "Marrying could be worth it, once you have each said what it would mean to you now."
          not-yet: "After so long, the wedding can wait until you know why you both want it."
          "no": "Do not marry just because it has been so many years and people keep asking."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have built a life together without a certificate, and it is no less real for that."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the word “finally”, which makes marriage sound like an overdue chore. After years of “we should, some time”, each of you may be only guessing whether the other minds."
          close: "Your years together will stand either way, so find out what marrying would add. Ask each other whether you would be sorry never to have done it. Check too where you stand on the home and pensions, since time alone may give no rights."
  family-choice:
    signs: ["parents chose|want, arranged"]
    note: "Your family may make the introduction, but the consent has to be yours, and freely given."
    counsel: "Ask for as many meetings as you need, and tell someone outside the family if a no would not be accepted."
    avoid: [failed.ideal, out.steadiness, out.warmth]
  pressed:
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [others, haste]
          "yes": "Marry{% if known %} {{ person.obj }}{% endif %} if you would still want to with nobody pushing, and at a date that suits you."
          for: "For you is {{ card.nom }}, which {{ deed }}. You take marriage seriously enough to want your yes to be your own. There may be a real wish in you, waiting for a chance to be heard."
          against: "{{ card.nom }} is the pressure, which can make you dig in against even a thing you would have chosen. It {{ deed }}, so you should get some room to think."
          close: "You will know your own mind about marrying once the asking stops. Request three months without wedding talk, and notice whether you feel only relief or start thinking about it yourself."
      failed:
        - helps: [clarity, steadiness]
          hinders: [others, haste]
          almost: "Agree to a wedding{% if known %} with {{ person.obj }}{% endif %} only when you can give a reason that is your own."
          not-yet: "Wait to marry{% if known %} {{ person.obj }}{% endif %} until you feel ready, however ready everyone else is."
          "no": "Do not marry{% if known %} {{ person.obj }}{% endif %} just to please people or to make the pressure stop."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are being honest about your doubts, and not being ready is quite different from not loving someone."
          against: "Against you is {{ card.nom }}, which {{ deed }}: other people's timetable. Giving in would buy peace until about the honeymoon, when the questions would move on to something else. You would be the one living the marriage."
          close: "Disappointing people for a while is kinder than making vows you are unsure of. Write down what would help you feel ready, and share it with your partner if you can. If saying no feels impossible, talk to someone you trust outside the family."
out:
  steadiness:
    with: doubt
    why: "The best sign is how well you already get on, day after day."
    for: "You are steady, and know how to keep caring for someone through the stretches when it is not exciting."
    against: "Any doubts are easing. You can trust what you have been through together, without needing a guarantee."
    close: "When the nerves return, remember how steady you have been. Think of the hardest week that you have had together, and ask each other what got you through."
  warmth:
    with: strain
    why: "The best reason to marry is simply liking the person very much."
    for: "Your love has friendship in it, and you would pick the same companion for a long wait at a station."
    against: "The worry of deciding is lifting a little. It is becoming possible to talk about the future without growing tense."
    close: "As the worry eases, enjoy each other's company. Spend an evening doing what you did when you first met, and see how the question looks afterwards."
  openness:
    with: ideal
    why: "You are free to do this in your own way."
    for: "You are open to change, and do not expect either of you to stay the same person for life."
    against: "The fixed picture of a proper wedding and a proper spouse is fading, and you can think about what suits the two of you."
    close: "So be open to a marriage that is unlike other people's. Each name one custom that you would keep and one that you would gladly drop."
failed:
  haste:
    with: steadiness
    why: "Wedding plans can gather speed faster than you can think them over."
    for: "You are steady in your commitments, and keep a promise long after the excitement of making it."
    against: "Once a wedding is mentioned, each arrangement hurries on the next. You can be asked about dates and guests all day, and never again about whether you want to."
    close: "Since you keep your promises, take your time over making this one. Set aside one day with no wedding talk, and think only about the years after it."
  silence:
    with: clarity
    why: "Marriage rests on a few large subjects, and they are easy to leave undiscussed."
    for: "You know your own mind on the things that matter most, and can state it without a quarrel."
    against: "Awkward things go unsaid when everything else is going well. It is easy to assume that you agree about money, family and home."
    close: "Say clearly what you want, and find out whether your partner agrees. Write separately how you see life in five years, then swap pages."
  ideal:
    with: warmth
    why: "It is easy to expect a wedding to change more than it can."
    for: "You love generously, and are quick to see the best that a person could become."
    against: "It is tempting to marry an ideal, and hope that your partner grows into it. But the morning after the wedding, you would both be exactly who you were."
    close: "So make sure that you love the person as they are today. Suppose that nothing about your partner ever changed, and ask whether you would still choose this."
  others:
    with: support
    why: "It is hard to tell your own wishes from what everybody else wants for you."
    for: "You have an ally who cares more about your next twenty years than about the wedding."
    against: "Family and friends have views on whom you should marry and by when. Pleasing them would last an afternoon, and they would all go home afterwards."
    close: "So think it over with that ally, and leave the others out. Ask what they honestly see, and promise not to hold it against them."
  means:
    with: clarity
    why: "You would be joining your finances as well as your lives, and that needs thought."
    for: "You have a practical mind, and can look at a bank statement without taking it personally."
    against: "Debts, property and papers feel like an insult to love, so nobody brings them out. They would be part of the marriage all the same, and are worse as surprises."
    close: "So be practical, and go through the figures before you promise anything. Show each other what you own and owe, and get proper advice on anything unclear."
  doubt:
    with: steadiness
    why: "Your feelings about so large a promise can change from one day to the next."
    for: "You have the patience to watch something over time before you pronounce on it."
    against: "Doubt comes and goes: a good evening settles the matter, and a bad morning reopens it. It is hard to tell a real misgiving from ordinary nerves."
    close: "So watch patiently for what stays the same. Write one line each night for a fortnight, and take seriously any worry that appears more than twice."
