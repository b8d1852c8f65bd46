# Whether somebody will come to visit, or everyone will get together. It may be one person or several, family or friends.
"yes": "The visit that you are hoping for looks likely to happen."
almost: "The visit should happen, though the plans may change first."
not-yet: "The visit looks further off than you would like."
"no": "As plans stand, the cards do not see this visit coming off."
dated: "You may be together {{ time }}."
early: "There may be talk of a visit {{ time }}."
undated: "No date for the visit shows yet."
whole:
  out:
    - helps: [warmth, openness]
      hinders: [delay, means]
      "yes": "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} should come to visit, so you can start looking forward to it."
      lead: "A visit{% if known %} from {{ person.obj }}{% endif %} will take some arranging, and should feel easy from the first hello."
      for: "For you is {{ card.nom }}, which {{ deed }}. It says that you are missed, and that you are well worth the journey."
      against: "Against you there was only {{ card.nom }}, which stands for full diaries and the bother of getting there. It {{ deed }}, so a free day should turn up."
      close: "When people want to see each other, all they usually lack is a date. Offer two that suit you, and say that you would love the company. Make it clear that a short visit would be just as welcome as a long one."
  failed:
    - helps: [warmth, openness]
      hinders: [means, delay]
      almost: "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} may well come to visit, but later or for less time than you hoped."
      not-yet: "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} may put off visiting for a while, mostly from being busy."
      "no": "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} may not manage a visit as plans stand, though you are not forgotten."
      lead: "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} would probably like to visit, but there is no firm plan yet."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for the welcome you give. People know that they would be glad they came."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns that time and energy are short. A visit can be truly meant and still get pushed back, week after week, by things that matter less."
      close: "You cannot clear {% if known %}{{ person.its }}{% else %}anyone else's{% endif %} diary, but you can make a visit easier. Ask what would help, whether that is another day or meeting halfway. In the meantime, fix a proper phone call so that you have something to look forward to."
details:
  old-friend:
    signs: ["oldest|best friend come|visit, oldest|best friend going to come|visit"]
    note: "Close friends put off visiting precisely because they are sure that the friendship will keep."
    counsel: "Give your friend a reason as well as a date, such as something on near you that you would both enjoy."
    avoid: [failed.ideal]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [delay, means]
          "yes": "{{ person.nom | capital }} looks likely to come and see you, once there is a date to aim at."
          lead: "{{ person.nom | capital }} probably does want to visit, and needs only a particular weekend to want it on."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for real curiosity about your life. A good friend wants to see the kitchen that you ring from and the places that you keep mentioning."
          against: "Against you was {{ card.nom }}, the vagueness of “you must come some time”. But it {{ deed }}. Close friends put off visiting precisely because they are so sure that the friendship will keep."
          close: "The wish to visit is there, and a proper invitation should turn it into a ticket. Offer {{ person.obj }} two weekends, say where there is to sleep, and name one thing that you are saving to do together."
      failed:
        - helps: [warmth, steadiness]
          hinders: [means, delay]
          almost: "{{ person.nom | capital }} will probably visit, though later and more briefly than you would like."
          not-yet: "A visit from {{ person.obj }} may have to wait until time and money allow."
          "no": "Do not count on {{ person.obj }} making the trip soon, and do not take it as a lack of love."
          lead: "What keeps {{ person.obj }} from visiting is more likely the fare and the diary than the friendship."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have a friendship that you want more of than a screen can give, and that is worth saying aloud."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the cost of a journey in money and days off. People are shy of admitting to either, so they say “definitely, soon” and feel bad about it."
          close: "Seeing each other matters more than who does the travelling. Tell {{ person.obj }} how much a visit would mean, ask what makes it hard, and offer to meet halfway if that would help."
  visit-another:
    signs: ["visit|see mum|mom|dad|nan|gran|grandma|grandad"]
    unless: ["i|we ... visit|see mum|mom|dad|nan|gran|grandma|grandad"]
    note: "It is hard to watch someone you love wait for a visit, when it is not in your power to pay it for another person."
    counsel: "Tell your relative plainly how much the visit would mean, suggest one particular day, and leave the rest to them."
    avoid: [failed.strain, failed.ideal, failed.others, out.warmth, out.openness]
  estranged:
    signs: ["estranged, not spoken|speaking, fell out, second wedding"]
    note: "Where feelings are tender, an invitation with no conditions attached is the easiest kind to accept."
    counsel: "Send one invitation that says they would be welcome and asks nothing else, and plan a day that you can enjoy either way."
    avoid: [failed.means, failed.strain, failed.delay, out.openness]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [past, silence]
          "yes": "There is a real chance of a visit{% if known %} from {{ person.obj }}{% endif %}, in spite of the rift in the family."
          lead: "A visit{% if known %} from {{ person.obj }}{% endif %} is likeliest if coming does not have to mean settling the whole quarrel."
          for: "For you is {{ card.nom }}, which {{ deed }}: a family tie that has outlasted the falling-out. You still want to be in the same room, and that wish is often felt on both sides long before anyone admits it."
          against: "Against you was {{ card.nom }}, the old hurt, and the dread of having it all out again on the doorstep. But it {{ deed }}, so feelings may be softening."
          close: "An invitation with no conditions is the easiest kind to accept. If a message would be welcome, tell {% if known %}{{ person.obj }}{% else %}them{% endif %} once that even an hour would be lovely. Then leave plenty of time for the answer."
      failed:
        - helps: [warmth, steadiness]
          hinders: [past, silence]
          almost: "A visit{% if known %} from {{ person.obj }}{% endif %} may well happen despite the rift, though it could be short and rather careful."
          not-yet: "The rift may need more time to heal before {% if known %}{{ person.nom }} is{% else %}anyone is{% endif %} ready for a visit."
          "no": "Don't count on a visit{% if known %} from {{ person.obj }}{% endif %} this time, though that need not be the last word on the rift."
          lead: "A visit{% if known %} from {{ person.obj }}{% endif %} depends on the old hurt easing, and something smaller may have to come first."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. After everything that has happened, you would still lay a place at the table, and that takes a good deal of love."
          against: "In the way is {{ card.nom }}, which {{ deed }}: what was never mended. After a rift, a visit is a very big first step, with everyone watching how it goes. It is possible to miss family badly and still not feel able to come."
          close: "Your welcome will keep, even if it is not taken up now. Unless you have been asked not to write, send{% if known %} {{ person.obj }}{% endif %} a warm line that needs no reply, and arrange some good company for yourself meanwhile."
  gig:
    signs: ["my gig|show|play|concert|match|game|exhibition|recital"]
    "yes": "You look likely to see familiar faces there."
    almost: "Some of them should come, if not everyone who said so."
    not-yet: "People look slow to commit to coming."
    "no": "The turnout may be thinner than you hope."
    note: "People come when they are asked one by one, and drift when they are asked as a group."
    counsel: "Message the five people you most want there, one at a time, with the date and the hour that you are on."
    avoid: [failed.ideal, failed.strain, failed.delay, out.warmth]
  gang:
    signs: ["old gang|crowd|friends, reunion, meet up every, school|uni friends"]
    "yes": "The old crowd looks likely to get together."
    almost: "You should get most of the old crowd together."
    not-yet: "The reunion looks further off than you would like."
    "no": "The cards do not see everyone gathering unless somebody takes charge."
    note: "Old friends mostly stay away through busyness, and are grateful to whoever keeps asking."
    counsel: "Get a yes from the two keenest of the old crowd, book the table, and then tell the rest."
    avoid: [failed.strain]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [delay, others]
          "yes": "The gang looks likely to get together, and to pick up just where you left off."
          lead: "The get-together should happen as soon as somebody stops asking when and names a day."
          for: "For you is {{ card.nom }}, which {{ deed }}. Everybody who says “we must do this” really means it. The old jokes are all still in working order, and need only a table."
          against: "Against you was {{ card.nom }}, the search for a date that suits everyone. There has never been such a date. But it {{ deed }}, and people look readier to make the effort."
          close: "They want to see each other enough to come if it is made simple. Announce a day and a place as settled, and get two of them to say yes in front of the rest."
      failed:
        - helps: [warmth, steadiness]
          hinders: [others, delay]
          almost: "Most of the gang should turn up, though probably not the full set."
          not-yet: "The get-together looks like slipping again before it finally happens."
          "no": "The whole gang is unlikely to meet up unless somebody takes charge."
          lead: "What keeps the gang apart is full diaries, more than any loss of fondness."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are the one who still asks, and every group that has survived has one of those."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for everybody waiting to see who else is going. The idea gets six hearts in the chat, the question about dates gets none, and it is hard not to feel that you care most."
          close: "You cannot deliver all of them, but three would make a good evening. Ask the likeliest ones separately, fix a date with them, and tell the others that it is happening regardless."
  two-families:
    signs: ["his|her people, in laws, other side|grandparents|family, or go to"]
    note: "Couples have two families to please, and whichever way it falls is no measure of who is loved more."
    counsel: "Say that you would love to have them and will not be hurt by taking turns, and offer a second date."
    avoid: [failed.strain, failed.delay]
  promised:
    signs:
      - "promis*, keeps saying, said she|he|they would, like he|she said, said shed|hed, actually"
      - "always says, keeps putting it off, keeps cancelling|postponing|rescheduling, been saying, swore, meant to be coming, supposed to come|visit, talks about visiting|coming, says she|he|they will"
    note: "The intention is probably real, but it is a booked ticket that turns it into a visit."
    counsel: "Say that you are looking forward to the promised visit, and ask which dates you should keep free."
    avoid: [failed.ideal]
    failed:
      delay:
        with: clarity
        why: "A promise to visit stays a promise until it has a date."
        for: "You know which weeks would suit you, and can turn a fond idea into a simple choice."
        against: "Delay is the obstacle. “I must come and see you” can be meant every time that it is said, and still be said for a year."
        close: "So give the promise something to land on. Offer two definite weekends, and ask for an answer by a day that you name."
      means:
        with: openness
        why: "The wish to come may be there without the fare or the free days."
        for: "It is the company that you want, so you can be easy about how long it lasts and where."
        against: "Cost and time off are the likeliest snags. They are embarrassing to admit after a promise, so all that you hear is “soon”."
        close: "So make the real reason easy to give. Ask whether anything is making the trip difficult, and whether a shorter stay or meeting halfway would help."
      silence:
        with: warmth
        why: "What was said in passing may matter more to you than the other person knows."
        for: "You can say how much you would like the visit without making it a reproach."
        against: "Keeping quiet so as not to nag is the risk. From far away, it can sound as though you have not been counting on it."
        close: "So say it warmly, once. Try “I have been looking forward to your coming. Shall we pick a date?” and leave the booking to them."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [delay, means]
          "yes": "{{ person.nom | capital }} looks likely to come, and the plan should turn into a real date at last."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. It stands for the welcome you are offering. To somebody who means to come, that is reason enough for the journey."
          against: "Against you was {{ card.nom }}, the fiddle of diaries that makes it so easy to sort out tomorrow. But it {{ deed }}, and a gap should be opening up."
          close: "Your welcome is ready, and all the visit needs from you now is a date. Send {{ person.obj }} two that suit you and ask which is better, then leave the tickets to the one who is travelling."
      failed:
        - helps: [warmth, openness]
          hinders: [delay, means]
          almost: "{{ person.nom | capital }} will probably come, but later than you were told."
          not-yet: "{{ person.nom | capital }} is unlikely to come until there is a firm date in the diary."
          "no": "Do not count on {{ person.obj }} coming while it is still only a promise."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are offering a real welcome, and you have kept your half of the arrangement."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the word “soon”. Saying it costs nothing and feels almost like having been, whereas coming takes a free day and some organising."
          close: "You can keep the invitation open without keeping every weekend free. Ask {{ person.obj }} for a date by the end of the month, and leave the planning and the fare to the one who promised. Meanwhile, accept other invitations."
  grandchildren:
    signs:
      - "grandchild*, grandkid~, grandson~, granddaughter~"
      - "grandbaby, grandbabies, great grandchild*, grandbairn~"
    "yes": "A visit from the young ones looks likely."
    almost: "The young ones should come, though the plans may change first."
    not-yet: "A visit from the young ones looks further off than you would like."
    "no": "As plans stand, the cards do not see the young ones coming this time."
    note: "Young families' diaries fill early, so a gap is seldom any lack of fondness."
    counsel: "Ask the parents which dates would suit the grandchildren, and fix a regular video call for the time between."
    whole:
      out:
        - helps: [warmth, support]
          hinders: [means, delay]
          "yes": "You look likely to see {{ person.obj }}, so it is worth getting the favourite biscuits in."
          for: "{{ card.nom }}, which {{ deed }}, stands for what a grandparent has to offer. You have time to listen and nobody's homework to chase, and the young do not get much of that."
          against: "Against you was {{ card.nom }}, the family calendar, with all its clubs, terms and journeys. It {{ deed }}, so a gap looks to be opening. A visit can be much wanted and still take weeks to arrange."
          close: "The fondness is there, and the visit mainly needs fitting in. Suggest a particular day to whoever keeps the diary, and mention one thing that you would love to do with {{ person.obj }}."
      failed:
        - helps: [warmth, steadiness]
          hinders: [others, means]
          almost: "You should see {{ person.obj }}, though perhaps more briefly than you had hoped."
          not-yet: "You may have to wait for a later holiday to see {{ person.obj }}."
          "no": "As plans stand, do not count on a visit from {{ person.obj }} this time."
          for: "For you is {{ card.nom }}, which {{ deed }}. A grandparent's love keeps well, and is often remembered long after the missed visits are forgotten."
          against: "Against you is {{ card.nom }}, which {{ deed }}: plans that other people make. The young are carried along by school, friends and everyone else's arrangements, and the gap never feels as long at their end."
          close: "You cannot clear the family's diary, but you can stay part of their lives between visits. Post something to {{ person.obj }}, with a line that will raise a smile, and ask when the next free stretch falls."
  far:
    signs: ["australia, abroad, overseas, canada, america, new zealand, flight, long distance, lives in"]
    note: "Over such a distance, fares and leave decide far more than affection does."
    counsel: "Ask which month would make the long journey easiest, and keep that one clear."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [means, delay]
          "yes": "In spite of the distance, it looks as though you will see {% if known %}{{ person.obj }}{% else %}your faraway family{% endif %} in person."
          lead: "The visit from {% if known %}{{ person.obj }}{% else %}so far away{% endif %} is likely to come together round a particular date, after a lot of talk."
          dated: "The long journey should be made, and you could be seeing {% if known %}{{ person.obj }}{% else %}them{% endif %} {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being missed at the other end too. A screen is a wonderful thing, but nobody has ever been hugged by one, and they know it as well as you."
          against: "Against you was {{ card.nom }}: fares, leave and all those hours in the air, which make it so easy to say “next year”. But it {{ deed }}, and the practical side should begin to fall into place."
          close: "The wish is there on both sides, and it needs a month attached. On your next call, suggest two possible times, and say how much you would love it."
      failed:
        - helps: [warmth, openness]
          hinders: [means, delay]
          almost: "You should see {% if known %}{{ person.obj }}{% else %}your faraway family{% endif %}, though the visit may be later or shorter than you hope."
          not-yet: "The visit from {% if known %}{{ person.obj }}{% else %}so far away{% endif %} looks like being put off a while longer."
          "no": "Do not count on {% if known %}{{ person.obj }}{% else %}them{% endif %} making that long journey just now, or take it as a lack of love."
          lead: "Whether {% if known %}{{ person.nom }}{% else %}anyone{% endif %} makes the trip will be decided by money and time much more than by affection."
          dated: "It is a long way to come, but you may see {% if known %}{{ person.obj }}{% else %}them{% endif %} {{ time }}."
          undated: "There is no date for the visit until the fare and the time away can be found."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have kept the bond alive across all those miles, and that takes more love than living round the corner."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the size of the journey. It cannot be done in a weekend, so it waits for a clear month and a spare sum. They may feel too guilty to tell you how hard that is."
          close: "You will get nearer to a visit by asking what stands in its way than by hoping quietly. Ask {% if known %}{{ person.obj }}{% else %}them{% endif %} just that, and whether meeting halfway or a different season would help."
  milestone:
    signs: ["<number> th|st, eightieth, seventieth, ninetieth, sixtieth, birthday, wedding, christening, graduation"]
    note: "People will go to a good deal of trouble for a day like that, if they are told plainly that it matters."
    counsel: "Ring about the big day instead of writing, and say plainly how much it would mean to have them there."
    avoid: [failed.delay, failed.ideal]
    whole:
      out:
        - helps: [warmth, support]
          hinders: [means, others]
          "yes": "It looks as though {% if known %}{{ person.nom }}{% else %}the people you are hoping for{% endif %} will be there for the big day."
          lead: "Expect some muddle over arrangements, and then the sight of {% if known %}{{ person.obj }}{% else %}them{% endif %} coming through the door."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a day that will not come round again. People who are bad at ordinary visits will go to surprising trouble so as not to be missing from that photograph."
          against: "Against you was {{ card.nom }}: diaries, journeys and the other practical things that make family say “we'll do our best”. But it {{ deed }}, and their best should be enough."
          close: "The occasion is big enough to outweigh the bother, especially once you have said so. Ring {% if known %}{{ person.obj }}{% else %}whoever is least certain{% endif %}, say how much it would mean, and offer help with a bed or a lift."
      failed:
        - helps: [warmth, openness]
          hinders: [means, silence]
          almost: "You may well have {% if known %}{{ person.obj }}{% else %}your family{% endif %} there for the big day, though perhaps not for all of it."
          not-yet: "It is too soon to count on {% if known %}{{ person.obj }}{% else %}everyone{% endif %} for the big day, as plans are not settled."
          "no": "Do not count on {% if known %}{{ person.obj }}{% else %}everyone{% endif %} making it to the big day unless you ask outright."
          lead: "Whether {% if known %}{{ person.nom }}{% else %}everybody{% endif %} comes may depend on knowing how much the day matters to you."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want your own people round you for this, more than any present, and that is a good thing to be told."
          against: "Against you is {{ card.nom }}, which {{ deed }}: “only if you can manage it”. It is said to be kind, and gets taken at face value by someone weighing up fares, work and perhaps an awkward relative."
          close: "Your wish has a better chance against the difficulties if you say it plainly. Tell {% if known %}{{ person.obj }}{% else %}each of them{% endif %}, “I really want you there,” and ask what would make it possible. Keep a video call in reserve."
  feast:
    names:
      Christmas: "christmas"
      Easter: "easter"
      Eid: "eid"
      Diwali: "diwali"
      Thanksgiving: "thanksgiving"
      New Year: "new year"
      Passover: "passover"
      Hanukkah: "hanukkah"
      Lunar New Year: "lunar|chinese new year"
      Ramadan: "ramadan"
      Rosh Hashanah: "rosh hashanah"
      Holi: "holi"
      Nowruz: "nowruz"
      Hogmanay: "hogmanay"
      your birthday: "my birthday"
      "Mother’s Day": "mothers day, mothering sunday"
      "Father’s Day": "fathers day"
      the holidays: "the holidays"
      half term: "half term"
      spring break: "spring break"
      the summer: "for|this the? summer"
      the Fourth of July: "fourth|4th of july"
      the bank holiday: "bank holiday"
      Sunday lunch: "sunday lunch|dinner|roast"
      your anniversary: "our anniversary"
    "yes": "You look likely to be together for {{ it }}."
    almost: "You should be together for {{ it }}, or at least for part of it."
    not-yet: "The plans for {{ it }} do not look settled yet."
    "no": "As plans stand, the cards do not show a visit at {{ it }}."
    note: "If the day itself proves difficult, one close to it can be made just as much of."
    counsel: "Ask about {{ it }} now, before other plans are made, and name a second date that would please you nearly as much."
    avoid: [failed.delay]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [delay, silence]
          "yes": "You look likely to have {{ person.obj }} with you for {{ it }}."
          for: "{{ card.nom }}, which {{ deed }}, is the pull of the occasion itself. People who are too busy all year still want the same food at the same table for {{ it }}."
          against: "The hold-up was {{ card.nom }}, the travel and time off still to be sorted out. It {{ deed }}, so plans should firm up. Family are often the last to confirm, because they assume that you know."
          close: "The wish to be together for {{ it }} should win out over the arrangements. Ask {{ person.obj }} which dish must not be left out. It is a friendlier question than “Are you coming?” and gets the same answer."
      failed:
        - helps: [warmth, openness]
          hinders: [others, means]
          almost: "You may well see {{ person.obj }} for {{ it }}, though perhaps for less time than you hoped."
          not-yet: "A visit from {{ person.obj }} may have to wait until after {{ it }}."
          "no": "As plans stand, do not count on seeing {{ person.obj }} for {{ it }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. There is a place ready at your table, and that is felt even from a distance."
          against: "Against you is {{ card.nom }}, which {{ deed }}: everybody is wanted everywhere on the same day. Fares are at their worst, and someone who dreads disappointing you may put off saying anything."
          close: "Being together matters more than doing it on the date. Ask {{ person.obj }} for an honest answer about {{ it }}, and offer another weekend in the same breath. Meanwhile, plan some other company."
  anyone:
    signs: ["anyone|anybody call|come|visit|pop|drop"]
    note: "People often hold back for fear of intruding, and would come gladly if they knew that the kettle was on."
    counsel: "Ring one person today and ask them round for a cup of tea on a particular afternoon."
  children:
    signs:
      - "son, daughter, kids, children"
      - "my boy|boys|girls|eldest|youngest|lad, sons, daughters"
    note: "Grown children tend to assume that you will always be there, and do not notice how long it has been."
    counsel: "Tell your children that you would love a visit, in so many words, and ask which weekend is free."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [delay, means]
          "yes": "You look likely to get that visit from {{ person.obj }}."
          dated: "You should have a visit from {{ person.obj }} {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your home as the younger ones think of it, a place where they are fed and do not have to impress anybody."
          against: "Against you was {{ card.nom }}, the word “soon”. It {{ deed }}, so a real date may be coming. The young mean it sincerely, and have no idea how long ago they last said it."
          close: "The family would like to come, and mostly need a date to come on. When a visit is next in question, offer {{ person.obj }} a choice of two weekends. That is much easier to act on than “any time”."
      failed:
        - helps: [warmth, steadiness]
          hinders: [means, delay]
          almost: "You should get a visit from {{ person.obj }}, though a shorter one than you would like."
          not-yet: "It may be a while before you have a visit from {{ person.obj }}."
          "no": "Do not count on visits from {{ person.obj }} unless they are properly arranged."
          dated: "A visit from {{ person.obj }} may come {{ time }}."
          undated: "There is no date for a visit from {{ person.obj }} until somebody gets out a calendar."
          for: "{{ card.nom }}, which {{ deed }}, is the welcome that is always waiting. The younger generation know that they have it, and that is a great thing to have given them."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: full lives and few free days. Because you are always there, yours is the trip that can safely be put off."
          close: "An open door will bring fewer visits than a definite invitation. Tell {{ person.obj }} that you would love some time together, and ask what would make the journey easier, including meeting halfway."
  sweetheart:
    signs: ["boyfriend, girlfriend, partner"]
    note: "It is fair to want the travelling shared, and to say how much you are looking forward to it."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [delay, means]
          "yes": "{{ person.nom | capital }} looks likely to make the journey and come to see you."
          lead: "{{ person.its | capital }} visit should happen once there is a particular date to book."
          dated: "{{ person.nom | capital }} looks likely to come and see you {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}: you are missed. A screen does very well for news, and is no use at all for sitting next to someone."
          against: "Against you was {{ card.nom }}, the putting off of the arrangements. But it {{ deed }}, and plans should firm up. Some people can long to see you and still be unable to face a timetable, which is maddening for anyone who would have booked in the first five minutes."
          close: "The wish to come is there, so give it a day to aim at. Tell {{ person.obj }} which dates suit you, and leave the booking and the fare to the one who is travelling."
      failed:
        - helps: [warmth, clarity]
          hinders: [means, delay]
          almost: "{{ person.nom | capital }} will probably come to see you, but later or for less time than you hoped."
          not-yet: "{{ person.nom | capital }} does not look ready to make the journey just yet."
          "no": "Do not count on {{ person.its }} visit until the travel is actually arranged."
          lead: "{{ person.its | capital }} visit is still only talk, and the hold-up is not yours to solve."
          dated: "{{ person.its | capital }} visit looks likeliest {{ time }}, if talk turns into a ticket."
          undated: "There is no date for {{ person.its }} visit yet. Whatever is holding up the journey has to be named first."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want to be in the same room, and it is fair to hope that the travelling will come your way."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: a journey that keeps being put off. “I'll try” is easy to say, and meanwhile you keep the time free and tidy up for a maybe."
          close: "A definite later date would be kinder to you than a vague near one. Leave the ticket and its cost to {{ person.obj }}, and agree on a day by which you will know."
  after-my-move:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [delay, means]
          "yes": "{% if known %}{{ person.nom | capital }}{% else %}Your friends{% endif %} should make the trip to see you in your new place."
          lead: "A visit{% if known %} from {{ person.obj }}{% endif %} after the move is likeliest once there is a particular weekend to come for."
          for: "For you is {{ card.nom }}, which {{ deed }}. It shows friendship that was about more than living nearby. You will be missed, and people are also very curious about other people's new homes."
          against: "Against you was {{ card.nom }}, the journey that turns dropping in into something that needs planning. But it {{ deed }}. The first trip is the hard one, and after that they know the way and which mug is theirs."
          close: "People who miss you will travel, provided they are told when. Instead of “come any time”, offer two dates and the easiest route to your new door."
      failed:
        - helps: [warmth, openness]
          hinders: [delay, means]
          almost: "{% if known %}{{ person.nom | capital }}{% else %}Your friends{% endif %} will probably visit after the move, though less often than everyone intends."
          not-yet: "It may be a while before you get a visit{% if known %} from {{ person.obj }}{% endif %} in your new place."
          "no": "Do not count on visits{% if known %} from {{ person.obj }}{% endif %} after the move unless someone fixes a date."
          lead: "Visits{% if known %} from {{ person.obj }}{% endif %} after the move will depend more on diaries and travel than on affection."
          for: "On your side is {{ card.nom }}, which {{ deed }}. There is real fondness in the place you are moving from, and a warm welcome waiting at your end."
          against: "The obstacle is {{ card.nom }}, which {{ deed }}: the distance, and the free day it takes. People who say “we must come and see you” nearly always mean it. They just mean it about a month that is less busy than this one."
          close: "If the visits are slow to start, do not take it as being forgotten. Invite the person likeliest to come, name a weekend, and offer to meet halfway if the whole journey is too much."
  keep-coming:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [others, doubt]
          "yes": "{% if known %}{{ person.nom | capital }}{% else %}Your family{% endif %} should keep coming to see you, even as life changes."
          lead: "The visits{% if known %} from {{ person.obj }}{% endif %} should carry on, changing their shape as everybody gets older."
          for: "For you is {{ card.nom }}, which {{ deed }}. It says that you are the reason for the visits. A place where somebody is always pleased to see you is not a thing that people grow out of."
          against: "Against you was {{ card.nom }}, the worry that busier lives will leave no room. It {{ deed }}. There may be some missed weeks, but a missed week is only that."
          close: "Your welcome should outlast the old routine, especially if it moves with the times. Ask {% if known %}{{ person.obj }}{% else %}them{% endif %} what would be fun to do or eat next time, and keep one little tradition exactly as it is."
      failed:
        - helps: [warmth, openness]
          hinders: [others, delay]
          almost: "{% if known %}{{ person.nom | capital }}{% else %}Your family{% endif %} should still come, though perhaps less often and at shorter notice."
          not-yet: "The visits{% if known %} from {{ person.obj }}{% endif %} may be patchy for a while before they find a new rhythm."
          "no": "The visits{% if known %} from {{ person.obj }}{% endif %} may thin out for a time, with no less love behind them."
          lead: "The visits{% if known %} from {{ person.obj }}{% endif %} are likely to need more arranging than they used to."
          for: "{{ card.nom }}, which {{ deed }}, is all the visits you have had so far. They have made you somebody to come back to, and that lasts through the busy years."
          against: "Against you is {{ card.nom }}, which {{ deed }}: other claims on their weekends. Nobody decides to come less. One thing clashes, then another, and those who are rushing about do not notice the gap as you do."
          close: "Make seeing you easy, and the closeness should keep even if the visits change. Offer {% if known %}{{ person.obj }}{% else %}them{% endif %} something short and regular, such as a monthly lunch, or go to them. Between times, send a message that needs no answer."
  parents-visit:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [past, delay]
          "yes": "{% if known %}{{ person.nom | capital }}{% else %}Your parents{% endif %} should come to you for once, given a proper invitation."
          lead: "{% if known %}{{ person.nom | capital }}{% else %}Your parents{% endif %} may simply be used to your doing the travelling, and could be glad to be asked."
          dated: "With a firm invitation, {% if known %}{{ person.nom }}{% else %}your parents{% endif %} should visit you {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. You want to be seen in the life that you have made, and there is probably more curiosity about it than you hear."
          against: "{{ card.nom }} is the old idea that home is where the parents are, and children come back to it. It {{ deed }}, so that habit looks ready to bend."
          close: "“Come any time” is easy to put off, and a date is much harder. Offer {% if known %}{{ person.obj }}{% else %}your parents{% endif %} a choice of two, explain the journey, and say what you will be cooking."
      failed:
        - helps: [warmth, clarity]
          hinders: [past, means]
          almost: "{% if known %}{{ person.nom | capital }}{% else %}Your parents{% endif %} will probably visit, but only after some coaxing, and not for long."
          not-yet: "It may be a while yet before {% if known %}{{ person.nom }} makes{% else %}your parents make{% endif %} the journey to you."
          "no": "{% if known %}{{ person.nom | capital }}{% else %}Your parents{% endif %} may go on expecting you to do the visiting, and it is fair to mind."
          lead: "It seems to be habit and home comforts that keep {% if known %}{{ person.obj }}{% else %}your parents{% endif %} from visiting, more than lack of love."
          dated: "{% if known %}{{ person.nom | capital }}{% else %}Your parents{% endif %} may be slow to make the trip, so expect a visit {{ time }}."
          undated: "There is no date for a visit until {% if known %}{{ person.nom }} knows{% else %}your parents know{% endif %} how much it matters to you."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have a home that you would like to show, and wanting a parent to see it is natural at any age."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the pull of their own chair and routine. Being a guest of one's own child feels strange. And as long as you keep coming to them, nothing seems to be missing from their side."
          close: "Say that it matters, since an ordinary invitation may not have shown that. Tell {% if known %}{{ person.obj }}{% else %}your parents{% endif %}, “It would mean a lot to have you here”, and ask what would make the trip easier."
out:
  warmth:
    with: delay
    why: "The thought of your welcome is what will bring this about."
    for: "You make people feel wanted, and they remember that long after they have forgotten what there was to eat."
    against: "Any putting off is coming to an end. It has begun to feel like too long on the other side as well."
    close: "A warm word from you now may be all that it takes to fix a day. Mention one thing that you are looking forward to doing together."
  openness:
    with: means
    why: "It helps a great deal that you are easy about the arrangements."
    for: "You are adaptable, and will not mind a different day or a shorter stay. That makes you a simple person to come and see."
    against: "The difficulties of travel and timing are sorting themselves out, and what looked impossible is down to a detail or two."
    close: "Stay adaptable over those last details, and they should give way. Ask what would make the journey easiest, and fit in with it where you can."
  support:
    with: others
    why: "You are not the only one who wants this get-together to happen."
    for: "You have an ally in this, somebody who also thinks that it has been long enough and is willing to say so."
    against: "Other people's demands are easing off, and it is getting easier to find a day that suits everybody."
    close: "So work with your ally while people are free. Agree on one date between you, and let them help to arrange it."
failed:
  means:
    with: openness
    why: "The main difficulty is the practical one of getting everyone to the same place."
    for: "You are flexible about the how and the where, since it is the company that you are after."
    against: "The journey, the cost and the free days all have to come right together. People are shy of admitting which is the problem, and just say “not this month”."
    close: "So be flexible, and make the practical side easier. Offer a simpler plan, such as a shorter stay or meeting halfway, and ask whether that would help."
  delay:
    with: clarity
    why: "Without a firm date, getting together is too easy to put off."
    for: "You are clear and practical, and you know which days would really suit you."
    against: "“Some time soon” is pleasant to say and commits nobody. Meanwhile the weeks go by, and the free days fill up with other things."
    close: "So be clear about when, and there will be something to say yes to. Offer two definite days, and ask which is the better."
  silence:
    with: warmth
    why: "It may not be obvious to anyone else how much you want to get together."
    for: "You are warm and welcoming, and people feel it as soon as they are with you."
    against: "It is tempting to say little, so as not to press. From a distance that can sound as though you do not much mind, and so other plans win."
    close: "So say how warm a welcome is waiting, instead of hoping that it is understood. A simple “I would love to see you” is enough."
  others:
    with: support
    why: "Getting together depends on other people's plans, which you cannot control."
    for: "You have company closer to hand, and somebody who would gladly share a day with you whichever way this goes."
    against: "The decision is in other hands, and you may be the last to hear. Keeping every date free just in case leaves you with a lot of empty days."
    close: "So spend some of those days with the people nearby. Make one firm plan with them, and hold only a single date open for the visit."
  strain:
    with: warmth
    why: "Any obstacle may be tiredness more than unwillingness."
    for: "You are good at making people comfortable, and time with you can be a real rest."
    against: "To someone who is worn out, even a happy visit means travelling and being on form. It gets put off until a less tiring month, which is slow to come."
    close: "So offer a rest, which is what you are good at giving. Let it be known that coming to sit and do nothing would suit you perfectly."
  ideal:
    with: openness
    why: "Waiting for everything to suit everyone can stop a get-together from happening at all."
    for: "You are easy-going, and can enjoy a get-together that was arranged at short notice."
    against: "The perfect visit has nobody missing and plenty of time. Such a day is so hard to arrange that the possible ones get turned down."
    close: "So take the day that you can get, even if it is not perfect. Suggest a single meal, with whoever can come, and count that as a visit."
