# Whether a relative's or friend's stay will go well, or when the guests will leave. Yes means that the asker gets their peace. The stay may not have begun.
"yes": "The stay should pass off well, and you will get your peace."
almost: "The stay should go well enough, with a trying moment or two."
not-yet: "It will be a while before your home feels like your own."
"no": "This stay is unlikely to be restful unless something is agreed."
dated: "You should have your home to yourself {{ time }}."
early: "You may get a first breathing space from hosting {{ time }}."
undated: "The cards show no date yet for having your home to yourself."
open:
  what-ahead:
    out: "The stay has every chance of being a pleasant one."
    failed: "The stay may have its trying moments, and a little planning will soften them."
  how:
    out: "This can be managed without anybody taking offence."
    failed: "This calls for a little tact, and some care for your own comfort."
whole:
  out:
    - helps: [warmth, openness]
      hinders: [strain, ideal]
      "yes": "The visit looks set to go well, and you should still get some peace."
      lead: "Expect a pleasant stay, with the best parts coming when nothing special is planned."
      for: "For you is {{ card.nom }}, which {{ deed }}: the easy hours that come with having someone under your roof. A slow breakfast often does more good than a big day out."
      against: "Against you was {{ card.nom }}, the feeling that a host must be on duty all the time. It {{ deed }}, so you should be able to relax. Guests like a rest from being entertained, too."
      close: "You will enjoy each other more if you are not together every minute. Show them where the tea is, and keep an hour a day for yourself. Make sure that you both know which day they go home."
  failed:
    - helps: [clarity, warmth]
      hinders: [silence, strain]
      almost: "The visit should be all right, though you may be glad when you have your home back."
      not-yet: "You may have to wait a while for your peace, so pace yourself as host."
      "no": "Having guests is unlikely to be restful unless you agree on a few things."
      lead: "Expect a tiring visit, which will go better if you say early what you need."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It is your home, and you can be welcoming and still say how things work there."
      against: "The trouble is {{ card.nom }}, which {{ deed }}: hosts are too polite to speak and guests do not notice hints. Little annoyances pile up, and then come out over something silly."
      close: "It is kinder to say what you need than to smile and seethe. Settle the leaving date in a friendly way, and mention the one house rule that matters most to you. Let the other things go by."
details:
  overstaying:
    signs:
      - "overstay*, ever go|leave, go home, take the hint, actually leave, is she|he leaving, get her|him|them to leave, off my sofa|couch, on my|our sofa|couch, crashing, house back, spare room, will ... leave, till she|he goes"
      - "get the hint, been here ... weeks|months, still on my|our sofa|couch, outstay*, no sign of leaving, my|our house|flat|sofa|space back, ever move out, was meant to be ... days|week|nights, still here"
    "yes": "You look set to get your home back without a falling-out."
    almost: "You should get your home back, though a little later than you would like."
    not-yet: "It may be a while yet before the bags are packed."
    "no": "This stay is unlikely to end by itself, without a date being agreed."
    note: "Wanting your own front room back does not make you a bad host, and hints are seldom heard by the comfortable."
    counsel: "Decide on the leaving date that would suit you, and say it aloud, kindly, as a day of the week."
    avoid: [out.warmth, out.openness, failed.ideal, failed.past]
    failed:
      silence:
        with: clarity
        why: "A visit with no end date tends to go on until somebody names one."
        for: "You know roughly how much longer you can be gracious, and that is all the information needed."
        against: "Politeness keeps the subject closed. While you go on saying that it is no trouble, a guest has every reason to believe you."
        close: "One clear sentence will do more than a month of sighs. Choose a date, and ask what help would be useful in leaving by then."
      delay:
        with: steadiness
        why: "Leaving takes effort, and staying another week takes none."
        for: "You can repeat a thing pleasantly without changing it, which works better than losing your temper once."
        against: "The departure is easily put off. There is always a reason to wait until after the weekend, and each extension makes the next seem natural."
        close: "So be friendly and immovable. Get a leaving day on to the calendar, and speak of it as settled."
      others:
        with: support
        why: "The length of this stay may not be yours alone to decide."
        for: "Anyone who shares your home, or knows your guest well, may be more on your side than you think."
        against: "Other people's loyalties come into it. Nobody wants to be the one who turned a visitor out, so each waits for someone else to speak."
        close: "An ally would make it much easier. Agree a date between you in private, and let whoever is closest to your guest raise it."
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [silence, doubt]
          "yes": "You should get your home back, and without a falling-out."
          lead: "The way to get your home back is to name a leaving date, kindly and out loud."
          dated: "You should have your home to yourself again {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the goodwill you have earned by putting somebody up. After that much hospitality, you can say almost anything nicely."
          against: "Against you was {{ card.nom }}, the guilt of wanting your own front room back. It {{ deed }}, so the subject should be easier to raise. Your guest may be just as unsure how to bring it up."
          close: "You can be a good host and still want the stay to end. Ask, “What day are you thinking of heading off?”, and have a date of your own ready in case the answer is vague."
      failed:
        - helps: [clarity, support]
          hinders: [silence, others]
          almost: "Your guest will leave, but probably later than promised and after a nudge."
          not-yet: "Your guest looks comfortable, and in no hurry to leave."
          "no": "Your guest is unlikely to leave without being given a date."
          lead: "Hints will not get your home back, so your guest needs to hear an actual date."
          dated: "Left alone, the stay may end {{ time }}, so name a date if you want it sooner."
          undated: "There is no leaving date in sight, and there will not be until somebody says one."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It is your home, and wanting some peace in it needs no better reason than that."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for your own good manners. Every “no trouble at all” gets believed, and a comfortable person can sit through any amount of yawning and talk of early starts."
          close: "A clear date is kinder to your guest than weeks of silent resentment. Agree it with anybody else you live with, say it once in a friendly voice, and offer to help with the bags."
  in-laws:
    signs:
      - "in law~, inlaw~, mil"
      - "his|her mum|mom|mother|parents ... staying|visiting|coming, fil, husbands|wifes mum|mom|mother|parents"
    "yes": "You should come through the in-law visit on good terms."
    almost: "The in-law visit should go well enough, with a trying moment or two."
    not-yet: "It may take a while for you all to settle under one roof."
    "no": "The in-law visit is unlikely to be restful unless something is agreed."
    note: "With in-laws, anything delicate is best said by whichever of you grew up with them."
    counsel: "Agree with your partner on one evening a week that is yours, and on who will say so to the in-laws."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [others, strain]
          "yes": "You will survive the in-law visit, and should still be on good terms at the end."
          lead: "The in-law visit should go better than you fear, once everybody stops being on best behaviour."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for what you have in common, which is loving the same person. Most in-laws want to feel useful and welcome, and are unsure how to be either."
          against: "Against you was {{ card.nom }}, the feeling of being inspected in your own kitchen. It {{ deed }}, so the remarks should slide off more easily as the days go by."
          close: "A long visit is easier when your in-laws are treated as family and not entertained all day. Hand over one job to be done their way, and keep a daily half hour that is yours alone."
      failed:
        - helps: [support, steadiness]
          hinders: [strain, others]
          almost: "You will get through the in-law visit, though the last few days may try your patience."
          not-yet: "It may be a while before you have your home to yourself, so pace yourself with the in-laws."
          "no": "The in-law visit is unlikely to be restful unless you agree a few things first."
          lead: "The in-law visit looks likely to start well and grow wearing, unless you get some breaks."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It stands for your partner, who has a lifetime's practice with these guests and can say things that you cannot."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the effort of being polite from breakfast onwards. Anybody can manage a weekend, and after that even the way somebody stirs their tea begins to tell."
          close: "You should not have to host the in-laws single-handed. Agree with your partner on the leaving date and who raises anything delicate, and book yourself an evening out each week."
  parent:
    names:
      your mum: "mum~"
      your mom: "mom~"
      your mother: "mother~"
      your dad: "dad~"
      your father: "father~"
      your parents: "parents"
      your sister: "sister"
      your brother: "brother"
      your aunt: "aunt, auntie, aunty"
      your uncle: "uncle"
      your cousin: "cousin"
      your nephew: "nephew"
      your niece: "niece"
      your grandchildren: "grandchildren, grandkids"
      your grandson: "grandson"
      your granddaughter: "granddaughter"
      your stepchildren: "stepkids, stepchildren"
      your son: "son"
      your daughter: "daughter"
      your grandmother: "grandmother, gran, grandma, nan, granny"
      your grandfather: "grandfather, grandad, grandpa"
      your friend: "my friend~"
      the exchange student: "exchange student"
      your family: "my family, relatives"
    "yes": "Having {{ it }} to stay should pass off peacefully."
    almost: "Having {{ it }} to stay should go well enough, with a trying moment or two."
    not-yet: "It may take a while to find a peaceful rhythm with {{ it }} in the house."
    "no": "Having {{ it }} to stay is unlikely to be restful unless something is agreed."
    note: "A parent can make anyone feel fifteen again, even in a home with their own name on the bills."
    counsel: "Plan one outing that {{ it }} would enjoy, and keep an hour of each day for yourself."
    avoid: [failed.means]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [past, strain]
          "yes": "Having {{ it }} to stay should go more peacefully than you are bracing for."
          lead: "The stay with {{ it }} should go well enough, provided everyone gets some time apart each day."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the affection under the fuss. Remarks about how you keep your cupboards are often a parent's way of saying that they would still like to be useful."
          against: "Against you was {{ card.nom }}, the knack a parent has of making you feel fifteen. But it {{ deed }}. This time it is your home, and you are allowed to go to bed when you like."
          close: "You will enjoy each other more for not being together every minute. Give {{ it }} a job that you really want done, and give yourself a daily errand that takes an hour."
      failed:
        - helps: [warmth, clarity]
          hinders: [strain, past]
          almost: "The stay with {{ it }} should mostly go well, with a prickly moment somewhere in the middle."
          not-yet: "It may take a few days of having {{ it }} to stay before everyone settles down."
          "no": "Having {{ it }} to stay is unlikely to be restful unless you agree a few things first."
          lead: "The stay with {{ it }} will go best with a clear leaving date and some hours to yourself."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You want this visit to go well, and you know from long study exactly where it is apt to go wrong."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for too much togetherness. Everybody can be gracious for a couple of days, and then someone reloads the dishwasher and it is about your whole childhood."
          close: "Since you know when tempers wear thin, put the breaks in before they do. Tell {{ it }} early on which times you will be busy, and plan an outing for the day when you usually start to snap."
  long-stay:
    signs: ["weeks, fortnight, month~"]
    note: "A stay of that length is less a visit than a house-share, and it goes better when treated as one."
    counsel: "Early in the stay, share out the cooking and agree on some days when you each do your own thing."
  will-overstay:
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [silence, doubt]
          "yes": "{% if known %}{{ person.nom | capital }}{% else %}Your visitors{% endif %} should leave when agreed, especially if the day has been said out loud."
          lead: "The stay looks like ending on time, as long as everybody has the same date in mind."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have thought about the end before it has become a problem, and at this stage a leaving day is just information, with no offence in it."
          against: "Against you was {{ card.nom }}, your own good manners. “Stay as long as you like” slips out so easily, and some people take it as a booking. But it {{ deed }}, and you should get your sofa back."
          close: "You can be a generous host and still be definite about the last day. Plan a farewell meal for the evening before, and ask {% if known %}{{ person.obj }}{% else %}them{% endif %} what time suits for setting off."
      failed:
        - helps: [warmth, clarity]
          hinders: [silence, delay]
          almost: "{% if known %}{{ person.nom | capital }}{% else %}Your visitors{% endif %} will go, but perhaps a few days after the date you were given."
          not-yet: "Do not expect {% if known %}{{ person.obj }}{% else %}your visitors{% endif %} to be packing on the promised day without a reminder."
          "no": "{% if known %}{{ person.nom | capital }}{% else %}Your visitors{% endif %} may well stay longer than promised unless you name the day."
          lead: "The stay could stretch a day at a time, with no one moment at which to object."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are hospitable, and you know roughly how long that lasts, which is useful knowledge."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a date that nobody has quite confirmed. A comfortable guest hears no hints, and the better you hide your feelings, the less reason there is to look up trains."
          close: "You will stay welcoming more easily if the end is fixed. Tell {% if known %}{{ person.obj }}{% else %}them{% endif %} cheerfully which day you need the place back, and ask how the onward plans are coming along."
  sibling:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [past, strain]
          "yes": "You and {% if known %}{{ person.nom }}{% else %}your guest{% endif %} should get through the visit with no more than a squabble."
          lead: "The visit{% if known %} from {{ person.obj }}{% endif %} should be mostly laughing, with a moment when you are both twelve again."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the ease of somebody who has known you for ever. You need not be entertaining, and half your jokes take only a look."
          against: "Against you was {{ card.nom }}, the old parts that you each know by heart. One remark about how you stack the dishwasher, and the years fall away. It {{ deed }}, so any flare-up should be brief."
          close: "You should enjoy each other as long as you are not together every minute. Plan a few hours apart most days, and say so at the start, before it can be taken personally."
      failed:
        - helps: [warmth, clarity]
          hinders: [past, strain]
          almost: "You and {% if known %}{{ person.nom }}{% else %}your guest{% endif %} will probably have one row, and get over it before the goodbye."
          not-yet: "It may take a few prickly days for you and {% if known %}{{ person.nom }}{% else %}your guest{% endif %} to settle down together."
          "no": "Do not count on getting through the visit{% if known %} from {{ person.obj }}{% endif %} without the old squabbles."
          lead: "Expect the visit{% if known %} from {{ person.obj }}{% endif %} to start well, and to get scratchy once the best behaviour wears off."
          for: "{{ card.nom }}, which {{ deed }}, is how well you know each other. You could name now the very remark that will set you off, and that gives you a head start."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the family pecking order. It arrives with the luggage, and takes no notice of whose house this is. Tiredness and a shared bathroom do the rest."
          close: "Since you can see the quarrel coming, plan your way round it. Decide which comment you will let pass, and keep an errand in reserve for when you need air. Put the best outing late in the stay."
out:
  warmth:
    with: past
    why: "There is enough fondness here to survive sharing a kitchen."
    for: "You make people feel at home, and a guest who feels welcome has less need to fuss or to find fault."
    against: "The old irritations are losing their power. Habits that once set your teeth on edge are starting to seem merely typical."
    close: "With less to irritate you, you can enjoy the company that you are so fond of. Set aside one evening for old stories, and take a photograph."
  clarity:
    with: silence
    why: "Things will go smoothly once everybody knows the plan, and you can see to that."
    for: "You can be clear without being cold, and visitors are usually relieved to be told how things work."
    against: "The awkwardness about mentioning dates and house rules is passing. It turns out that the other side has been wondering too."
    close: "Since you are both ready, a few clear words will do it. Confirm the day of departure, and plan something pleasant for the night before."
  openness:
    with: strain
    why: "It will help to let your visitors look after themselves a little."
    for: "You are easy-going enough to let someone else find the mugs, and to put them back in the wrong place."
    against: "The strain of hosting is lifting as everybody stops being on their best behaviour, and silence in the same room becomes comfortable."
    close: "So stay relaxed, and do not feel that you must entertain all day. Suggest an outing that does not need you, and enjoy a few hours to yourself."
failed:
  silence:
    with: clarity
    why: "The hard part of having guests is everything that a host is too polite to mention."
    for: "You know your own limits, including how many days of company you can enjoy."
    against: "It is tempting to keep quiet, or to say “Stay as long as you like”. No guest can read your mind, and so the resentment builds behind a smile."
    close: "So say what your limits are, in a friendly way. Ask about travel plans over a cup of tea, and mention which day would suit you."
  strain:
    with: support
    why: "The hard part of hosting is never being off duty."
    for: "You have help available, starting with your visitors. Most guests feel more comfortable with a job to do."
    against: "Meals, towels and conversation from breakfast onwards would wear anybody down. Once you are exhausted, even a person you love can get on your nerves."
    close: "Take the help, and go off duty for a while. Hand over one whole meal, shopping and washing-up included, and spend that time behind a closed door."
  ideal:
    with: warmth
    why: "Trying to be the perfect host is what would spoil the visit for you."
    for: "You are warm-hearted, and your company is the reason for coming. Nobody makes a journey to admire a clean bathroom."
    against: "It is tempting to try to make every meal special and fill every hour. A guest who sees that effort feels obliged to be delighted, and then nobody can relax."
    close: "So offer more of your company and less of your labour. Make one supper something on toast, and sit down for the whole of it."
  past:
    with: openness
    why: "Under one roof, you and your visitors are apt to slip into old roles."
    for: "You can take things lightly, and see the funny side when somebody says what they always say."
    against: "Old irritations come back quickly at close quarters. One comment on how you run your home can remind you of every earlier one, and you snap."
    close: "So try to be amused before you have time to be annoyed. Privately predict three things that will be said, and award yourself a treat for each."
  others:
    with: steadiness
    why: "A guest brings a different timetable, and yours tends to give way to it."
    for: "You have routines that keep you steady, and they work just as well with somebody else in the house."
    against: "When another person decides the mealtimes and the volume of the television, you begin to feel like the lodger. Then you can only count the days."
    close: "So hold on to one routine, and the place will still feel like yours. Announce your usual walk or bedtime cheerfully, and keep it every day."
  means:
    with: clarity
    why: "Space and expense are likelier to cause trouble than anybody's feelings."
    for: "You are practical and clear-sighted, and can see in advance where the difficulties will be."
    against: "Extra people mean extra shopping and a wait for the bathroom. Each thing is too petty to raise, and together they sour your temper."
    close: "So deal with them as practical matters, and nobody need be offended. Pick the one that bothers you most, and suggest a simple arrangement."
