# Whether a friendship will last. It may be old or new, near or distant, and there may be no trouble at all.
"yes": "This friendship looks built to last."
almost: "Your friendship should last, though it will change shape along the way."
not-yet: "It is too soon to tell how lasting this friendship will be."
"no": "Left to itself, this friendship could grow more distant."
dated: "The friendship should feel secure {{ time }}."
early: "A reassuring sign from your friend may come {{ time }}."
undated: "The cards show no date for any change in this friendship."
whole:
  out:
    - helps: [warmth, steadiness]
      hinders: [doubt]
      "yes": "{% if known %}Your friendship with {{ person.obj }}{% else %}This friendship{% endif %} should last, and can stand more than you think."
      lead: "{% if known %}Your friendship with {{ person.obj }}{% else %}Your friendships{% endif %} can last, so long as there is room for things to change."
      who: "The friend you will keep longest is {{ kind }}."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being able to pick up where you left off. Friends who can do that get through busy years and odd moods without much damage."
      against: "Against you was {{ card.nom }}, the worry that any change must be the beginning of the end. It {{ deed }}, so one strange week need not alarm you."
      close: "Good friends can stay close without everything staying the same. Remind {% if known %}{{ person.obj }}{% else %}a friend{% endif %} of something that made you both laugh, and suggest when you might next catch up."
  failed:
    - helps: [warmth]
      hinders: [delay, silence]
      almost: "{% if known %}{{ person.pair | capital }}{% else %}You{% endif %} can stay friends, as long as somebody keeps making actual plans."
      not-yet: "It is too soon to say whether {% if known %}your friendship with {{ person.obj }}{% else %}this friendship{% endif %} will last, and you still have a say."
      "no": "{% if known %}Your friendship with {{ person.obj }}{% else %}This friendship{% endif %} could drift if it is left to itself, though the affection is still there."
      lead: "{% if known %}Your friendship with {{ person.obj }} is{% else %}Your friendships are{% endif %} at more risk from busy lives than from anything you have done."
      who: "You are likeliest to stay close to {{ kind }}."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for real fondness. Nobody asks the cards about a friendship they could do without."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of “we must do something soon”. Few friendships end in a quarrel. Far more end with that sentence, warmly meant, until getting in touch feels like an occasion."
      close: "However fond you are, a friendship lasts better with a date in the diary. Suggest something easy{% if known %} to {{ person.obj }}{% endif %} that you could repeat, such as a monthly call or a regular walk, and offer a day for the first one."
    - helps: [openness, clarity]
      hinders: [past, ideal]
      almost: "You look likely to stay friends{% if known %} with {{ person.obj }}{% endif %}, though not in quite the same way as before."
      not-yet: "{% if known %}Your friendship with {{ person.obj }}{% else %}This friendship{% endif %} may go through an in-between patch before you know what it is becoming."
      "no": "{% if known %}Your friendship with {{ person.obj }}{% else %}This friendship{% endif %} may not stay as it is, but changing need not mean ending."
      lead: "{% if known %}Your friendship with {{ person.obj }} may{% else %}Friendships{% endif %} grow and shrink as lives change, and nobody is to blame for that."
      who: "You are likeliest to stay friends with {{ kind }}."
      for: "For you is {{ card.nom }}, which {{ deed }}. It says you take a real interest in your friends, including the parts of their lives that you are not in."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It warns against measuring a friendship by its best days. If being close has to mean as much time and as many secrets as ever, any ordinary month will look like a loss."
      close: "You will stay closer by keeping up with a friend than by looking back. Next time you talk{% if known %} to {{ person.obj }}{% endif %}, ask what is new before you start on old times, and bring some news of your own."
details:
  coming-home:
    signs: ["friends & when i am back|home, friends & when i get|come|move|go back|home"]
    "yes": "The cards see your friends glad to have you back."
    almost: "Your friends should be glad to see you, though it may take a meeting or two to feel the same."
    not-yet: "It may take a little while to find your place among them again."
    "no": "Your friends may have new routines, so the first move will probably have to be yours."
    note: "Old friends usually pick up again more easily than you expect."
    counsel: "Send them your dates now, and suggest one evening in a place that you all know."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, past]
          "yes": "You should pick up again easily{% if known %} with {{ person.obj }}{% else %} with old friends{% endif %}, even after all the time apart."
          lead: "Meeting {% if known %}{{ person.obj }}{% else %}old friends{% endif %} again should be shy for ten minutes and then very familiar."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the history you share. Old friends know the names in your stories, and some of the jokes need only their first word."
          against: "Against you was {{ card.nom }}, the worry that too much has changed in the meantime. It is probably being felt at both ends. But it {{ deed }}, and the gap will give you plenty to talk about."
          close: "The old friendship seems to be about where you left it. Send a message with one memory in it and a date to meet, and do not bother apologising for how long it has been."
      failed:
        - helps: [warmth, openness]
          hinders: [others, past]
          almost: "You can be close again{% if known %} with {{ person.obj }}{% else %} with old friends{% endif %}, though not quite in the old way."
          not-yet: "It will take more than one reunion{% if known %} with {{ person.obj }}{% endif %} to feel like old times."
          "no": "Things{% if known %} with {{ person.obj }}{% else %} with old friends{% endif %} are unlikely to go back to just how they were, but something new can grow."
          lead: "Expect a warm welcome{% if known %} from {{ person.obj }}{% endif %}, and then some work to fit into each other's lives again."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have years of good memories, and every right to get in touch on the strength of them."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the life that went on while you were apart. The evenings you used to share have been given to other things. People can be truly glad to see you and have nothing free for three weeks."
          close: "Old friends have to get to know each other a second time. Make the first move, ask as much about now as you reminisce about then, and fix the next meeting before you part."
  babies:
    signs: ["having a baby, having babies|kids, had a baby, is pregnant, into ... babies"]
    note: "A baby takes nearly all of someone's time for a while, but very little of their need for a friend."
    counsel: "Offer to visit at whatever hour suits the baby, and keep bringing your own news as you always did."
    avoid: [failed.strain, failed.silence]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [means, others]
          "yes": "{% if known %}Your friendship with {{ person.obj }}{% else %}Your friendship{% endif %} looks likely to last through the baby years, in a different shape."
          lead: "A baby will change when you see {% if known %}{{ person.obj }}{% else %}each other{% endif %} much more than how you feel about each other."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is everything you shared before children came into it. New parents badly need someone who remembers them as a person, and can talk about something other than sleep."
          against: "Against you was {{ card.nom }}, the way a baby swallows whole days. But it {{ deed }}. The unanswered messages and cancelled evenings belong to a stage, and are no measure of affection."
          close: "You can stay close on much less time than you are used to. Swap the long evenings for a walk with the pram or tea among the laundry, and suggest a day for the first one."
      failed:
        - helps: [warmth, steadiness]
          hinders: [means, silence]
          almost: "{% if known %}Your friendship with {{ person.obj }}{% else %}Your friendship{% endif %} should survive the baby years, though you will see less of each other."
          not-yet: "It may be a good while before the baby leaves room for {% if known %}your friendship with {{ person.obj }}{% else %}the friendship{% endif %} as it was."
          "no": "Do not expect {% if known %}your friendship with {{ person.obj }}{% else %}the friendship{% endif %} to carry on unchanged with a baby in the picture."
          lead: "With a baby involved, the risk to {% if known %}your friendship with {{ person.obj }}{% else %}the friendship{% endif %} is each waiting for the other to ring."
          for: "On your side is {{ card.nom }}, which {{ deed }}. The friendship matters enough for you to worry about it, and it is not selfish to miss how things were."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. It stands for lives on different timetables. The friend with the baby fears being boring, the friend without fears intruding, and both feel a little dropped."
          close: "Saying that you still want the friendship will do a lot to keep it. Send a message that needs no reply, and offer half an hour together at whatever time suits the baby."
  one-sided:
    signs: ["stop making the effort, one sided, always the one who, not asked me a question, only talks about, forgot my birthday|<number>"]
    note: "It hurts to feel forgotten, though a friend can be fond of you and still be careless."
    counsel: "Say once that it hurt, and see what your friend does about it."
    avoid: [failed.others, failed.ideal, failed.strain, failed.means, out.steadiness]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, strain]
          "yes": "{% if known %}Your friendship with {{ person.obj }}{% else %}This friendship{% endif %} can last, and without you making all the effort for ever."
          lead: "{% if known %}Your friendship with {{ person.obj }}{% else %}This friendship{% endif %} has grown lopsided, more from habit than from any lack of fondness."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for real fondness on the other side. Careless friends often think that all is well, because you have always seen to it that it is."
          against: "Against you was {{ card.nom }}, the private tally of who asked, who rang and who remembered. But it {{ deed }}, and you may soon have less to count."
          close: "A friend who is fond of you can learn to make an effort, but may need telling. Say that you would love to be the one who gets asked for a change, and leave the next plan in their hands."
      failed:
        - helps: [warmth, steadiness]
          hinders: [strain, silence]
          almost: "{% if known %}Your friendship with {{ person.obj }}{% else %}This friendship{% endif %} will probably last, though you may always put in the larger share."
          not-yet: "It is too soon to call {% if known %}your friendship with {{ person.obj }}{% else %}this friendship{% endif %} over, but the effort is still mostly yours."
          "no": "{% if known %}Your friendship with {{ person.obj }}{% else %}This friendship{% endif %} is likely to thin out if all the effort stays with you."
          lead: "{% if known %}Your friendship with {{ person.obj }}{% else %}This friendship{% endif %} is running on your effort, and you are getting tired."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are the kind of friend who remembers things and asks how they went, and that is worth a lot."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the weariness of always going first. Each lapse is too slight to complain about, so you may have said nothing and felt every one."
          close: "You can be a good friend without doing both halves of the friendship. Mention once that you miss being thought of, and give your next free evening to someone who asks how you are."
  changed:
    signs: ["got really? into, conspirac*, has become someone, outgrow*|outgrown, little digs"]
    "yes": "This friendship looks able to outlast the change."
    almost: "The friendship should survive, though perhaps in a smaller form."
    not-yet: "It is too soon to tell whether this is a phase or a parting of ways."
    "no": "As things stand, this friendship could grow more distant."
    note: "You can be loyal to a long friendship and still dislike how a friend is behaving now."
    counsel: "Meet over something that you both always enjoyed, speak up once if a remark jars, and notice how you feel going home."
    avoid: [failed.ideal, failed.means, failed.delay, failed.strain, out.warmth]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [past, doubt]
          "yes": "{% if known %}Your friendship with {{ person.obj }}{% else %}This friendship{% endif %} looks set to last, even though you are no longer as alike as you were."
          for: "{{ card.nom }}, which {{ deed }}, stands for the years behind you. You knew each other before the present opinions and interests came along, and you probably still laugh at the same things."
          against: "Against you was {{ card.nom }}, the fear that the friend you knew has gone. But it {{ deed }}. People tend to be loudest about a change while it is new, and easier company once it has settled."
          close: "An old friendship can stand a few subjects on which you will never agree. Suggest an afternoon doing something you both always enjoyed, and if a remark grates, you can say so and talk about something else."
      failed:
        - helps: [warmth, clarity]
          hinders: [past, strain]
          almost: "{% if known %}Your friendship with {{ person.obj }}{% else %}This friendship{% endif %} can last, though perhaps with a little more room between you."
          not-yet: "It is too soon to say whether {% if known %}{{ person.pair }}{% else %}you and your friend{% endif %} have outgrown each other."
          "no": "{% if known %}{{ person.pair | capital }}{% else %}You and your friend{% endif %} may well grow further apart if things go on as they are."
          for: "For you is {{ card.nom }}, which {{ deed }}. You are still fond of your friend, or the change would not bother you so much."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the gap between the friend you remember and the one who turns up. You can set out looking forward to the first and come home tired by the second."
          close: "You can value the years you have had without forcing the friendship to be what it was. Keep the next meeting short, just the two of you, and notice on the way home whether you would like another."
  sides:
    signs: ["split the friends, pick him|her|sides, which side, take|taking sides, group is splitting|falling, group falling apart"]
    "yes": "The friends who matter look set to stay."
    almost: "You should keep your friends, though the group will change shape."
    not-yet: "It is too soon to tell how the group will settle."
    "no": "The group may not hold as it was, though single friendships can."
    note: "When a group comes under strain, it is the friendships that also exist in twos that come through."
    counsel: "See the two or three you care about most on their own, and ask none of them to choose a side."
    avoid: [failed.strain, failed.means, failed.others, out.openness]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [others, doubt]
          "yes": "The friends who matter look set to stay yours, whichever way the group divides."
          lead: "The group should rearrange itself, and you will end up with the people you are really close to."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the friendships that also exist in twos. Anyone who has ever rung you just to talk is not going to be lost in a reshuffle."
          against: "Against you was {{ card.nom }}, the awkward spell when nobody knows whom to invite. People go quiet for fear of doing the wrong thing, and it looks like choosing. But the card {{ deed }}, and they should find their manners."
          close: "You will keep your friends most easily by not making them pick a side. See them one at a time, say that they are free to like everybody, and talk about something other than the split."
      failed:
        - helps: [warmth, steadiness]
          hinders: [others, strain]
          almost: "You should keep most of these friends, though one or two may drift to the other side."
          not-yet: "It is too soon to see how the friends will divide while feelings are running high."
          "no": "The group may not hold together as it was, but single friendships can come through."
          lead: "Expect the group to go in different directions for a while, more from awkwardness than from any verdict on you."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You value these people for themselves, and some of them feel just the same about you."
          against: "Against you is {{ card.nom }}, which {{ deed }}: divided loyalty. After a split every outing becomes a seating plan. People tend to go with whoever they knew first or whoever asks them, and seldom with whoever was right."
          close: "You cannot hold the whole group together, but you can hold on to your own. Choose the two you would miss most, make a plan with each, and ask neither for news of the other camp."
  feelings:
    signs: ["got|has feelings for me, in love with me, confessed to me, asked me out"]
    note: "A friendship can survive one person wanting more, given a clear answer and some time for the awkwardness to pass."
    counsel: "Be kind and definite about your own feelings, and let your friend choose how much of you to see for a while."
    avoid: [failed.means, failed.delay, failed.others, failed.strain, out.warmth]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [silence, doubt]
          "yes": "{% if known %}Your friendship with {{ person.obj }}{% else %}This friendship{% endif %} should survive romance coming into it, after an awkward week or two."
          lead: "Expect some shyness{% if known %} with {{ person.obj }}{% endif %} now that attraction has come into it, and then a return to ease."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is everything you liked about each other before this came up. The jokes still work, and you still know things nobody else does."
          against: "{{ card.nom }} is the self-consciousness that has you wondering where to sit and how long a hug should be. It {{ deed }}, so that stage looks short."
          close: "Good friends can get past one of them wanting more, or both of them wondering. Suggest something you have always done together, in daylight and perhaps with others, so that the latest memory is an ordinary one."
      failed:
        - helps: [warmth, steadiness]
          hinders: [silence, haste]
          almost: "{% if known %}Your friendship with {{ person.obj }}{% else %}The friendship{% endif %} can survive these feelings, provided you both know where you stand."
          not-yet: "With romance in the picture, {% if known %}your friendship with {{ person.obj }}{% else %}the friendship{% endif %} will need time to feel easy again."
          "no": "{% if known %}Your friendship with {{ person.obj }}{% else %}The friendship{% endif %} may not go back to just how it was, though it need not end."
          lead: "Attraction has unsettled {% if known %}your friendship with {{ person.obj }}{% else %}the friendship{% endif %}, and it may be a careful one for a while."
          for: "On your side is {{ card.nom }}, which {{ deed }}. With all this going on, your first worry is losing a friend, and that shows what the friendship is worth."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: acting as if nothing were different. When one friend may be hoping for more, every kind word gets examined. Soon you are both being terribly polite."
          close: "The friendship has its best chance with a little honesty and a little room. Be sure in your own mind what you want, say it kindly if the subject comes up, and do not take a quieter month for the end."
  afford:
    signs: ["can not afford, too expensive for me"]
    note: "Good friends can hear “not at that price”, and there is often somebody else who is relieved that it was said."
    counsel: "Say early and simply that it is beyond your budget, and suggest something cheap to do together instead."
    avoid: [failed.others, failed.strain, failed.delay, failed.ideal]
  moving:
    signs:
      - "moving, moved, emigrat*, abroad, long distance, overseas"
      - "move|moves away, move|moves to another|a city|country|state|new, relocat*, leaving the country|town, leaving town, other side of the world|country, different cities|countries|states, miles apart|away, time zones"
    unless: ["moving in, moved in"]
    "yes": "This friendship looks well able to survive the distance."
    almost: "Your friendship should survive the move, though it will change shape."
    not-yet: "It is too soon to tell how the friendship will take to the distance."
    "no": "Left to chance, the miles could loosen this friendship."
    note: "Friends who live apart often speak less and say more, so a slow reply is a poor measure."
    counsel: "Fix a regular call that suits both places, and send the small, silly news as well as the big."
    avoid: [failed.strain, failed.silence]
    failed:
      delay:
        with: steadiness
        why: "After a move, nothing brings you together unless one of you arranges it."
        for: "You can keep up a small habit, and across a distance that counts for more than a grand visit."
        against: "Delay sets in while you both wait for time to catch up properly. The more news piles up, the longer the call would need to be."
        close: "So make it little and often. Send a two-minute voice note on the same day each week, and mind less about when it is answered."
      others:
        with: warmth
        why: "A new place brings new people, and at first they take a lot of attention."
        for: "You can want your friend to be happy there, even while you miss them."
        against: "Other names will start to fill the stories. It is easy to feel replaced and go quiet, just when an old friend is most needed."
        close: "So be generous about the new life. Learn who is who, and ask after them by name."
      means:
        with: openness
        why: "What used to happen by itself will now cost time, and sometimes fares."
        for: "You can find new things to share that do not need the same room."
        against: "The practical gap is real. The old way of being friends depended on being near, and simply trying harder at it will not work."
        close: "So invent the next way together. Pick a series, a book or a game to keep up from both ends, and talk about a first visit."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, means]
          "yes": "The cards think {{ person.pair }} will stay close through the move, and pick up where you left off whenever you meet."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for knowing each other well enough to skip the explanations, and that works from any address."
          against: "Against you was {{ card.nom }}, the fear that a move must change everything, so that each slow reply looks like the start of drifting. But it {{ deed }}, and you should find a new rhythm."
          close: "Friends who know each other this well can talk less often and lose very little. Keep sending the trivial things, the overheard remark or the picture of your lunch, and agree that nobody has to apologise for answering late."
      failed:
        - helps: [warmth]
          hinders: [means, delay]
          almost: "The cards think {{ person.pair }} can stay close after the move, but it will take some planning."
          not-yet: "It may take you and {% if known %}{{ person.obj }}{% else %}your friend{% endif %} a while after the move to feel as close as before."
          "no": "You and {% if known %}{{ person.nom }}{% else %}your friend{% endif %} could well drift after the move, if you leave it to chance."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for real affection. This is a friendship that is well worth some trouble."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. It stands for the distance. Without easy meetings, news piles up until you seem to need two free hours, and so nobody rings."
          close: "You can still be close from far away, but you will have to do it on purpose. Suggest a regular call to {% if known %}{{ person.obj }}{% else %}your friend{% endif %}, just ten minutes while one of you cooks or walks. Keep it even when there is nothing to report."
  leaving-school:
    signs: ["graduat*, school ends, after school|uni|college, different schools|unis|colleges|universities, leave|leaving school"]
    note: "Once no timetable puts you in the same room, you will be seeing each other on purpose, which is a compliment."
    counsel: "Before you all scatter, put one date in the diary for the first holiday, and be the one who reminds everybody."
    avoid: [failed.strain, failed.silence]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, others]
          "yes": "{% if known %}{{ person.pair | capital }}{% else %}You{% endif %} should stay friends long after you stop sharing a timetable."
          lead: "{% if known %}Your friendship with {{ person.obj }}{% else %}The friendship{% endif %} should change its routine when you leave, and keep what matters."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for everything you never have to explain to each other. New people will be nice, but they were not there, and they will not get the jokes."
          against: "Against you was {{ card.nom }}, the fear of being replaced once everybody has new names to mention. But it {{ deed }}. Making another friend does not use up an old one."
          close: "You have enough between you to do without the same classroom. From now on you will meet because you want to, so pick a day in the first holiday and put it in your phones."
      failed:
        - helps: [warmth, openness]
          hinders: [delay, silence]
          almost: "{% if known %}{{ person.pair | capital }}{% else %}You{% endif %} should stay friends after leaving, though there may be a quiet patch at first."
          not-yet: "It is too soon to tell how close you will stay{% if known %} to {{ person.obj }}{% endif %} once your days are different."
          "no": "{% if known %}Your friendship with {{ person.obj }}{% else %}The friendship{% endif %} will not stay this close by itself once you have left."
          lead: "After you leave, {% if known %}your friendship with {{ person.obj }}{% else %}the friendship{% endif %} will depend on somebody making the plans."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You already mind the thought of drifting apart, and that makes you just the sort of friend who stops it happening."
          against: "Against you is {{ card.nom }}, which {{ deed }}: “we must meet up soon”. Until now the timetable has done all the arranging. Without it, people who really like each other can lose a whole term waiting to be asked."
          close: "Caring this much will keep you friends if it turns into actual dates. Start a regular call or meet-up now, and do not count who messages first."
  together:
    names:
      going into business: "business, start* a business|company together, business partners"
      living together: "living|live|moving|move in? together, moving in with me, moving in together, move in together, sharing a flat|house|apartment|dorm, rooming together"
      working together: "working together|for|with, work together, my workplace, offered me a job"
      travelling together: "travel* together, backpack* together, interrail*"
      a holiday together: "holiday|vacation together, girls|lads trip|holiday"
      the ski trip: "ski trip"
      the road trip: "road trip, roadtrip"
    "yes": "Your friendship looks strong enough for {{ it }}."
    almost: "Your friendship should survive {{ it }}, with a few frank talks."
    not-yet: "It is too soon to tell what {{ it }} will do to the friendship."
    "no": "Without some ground rules, {{ it }} could strain this friendship."
    note: "Agree about money and chores while you are still feeling generous, and put it in writing."
    counsel: "Keep one regular hour for being just friends, in which money and arrangements may not be mentioned."
    avoid: [failed.delay, failed.means, failed.others, out.steadiness]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [silence, means]
          "yes": "Your friendship with {{ person.obj }} looks strong enough to survive {{ it }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for knowing each other's faults already and being friends anyway. Strangers have to find all that out with money at stake."
          against: "Against you was {{ card.nom }}, the reluctance to be businesslike with a friend. But it {{ deed }}, and the awkward subjects should come more easily. Friends fall out over what they assumed far more than over what they agreed."
          close: "The friendship will be safest if the practical side is spelt out. Write down with {{ person.obj }} who pays for what and who does what, then keep one regular outing where none of it may be mentioned."
      failed:
        - helps: [warmth, openness]
          hinders: [silence, means]
          almost: "Your friendship with {{ person.obj }} can survive {{ it }}, if you can disagree out loud."
          not-yet: "{{ person.pair | capital }} have things to settle before you can be sure of the friendship surviving {{ it }}."
          "no": "Without clear rules, {{ it }} could put a real strain on your friendship with {{ person.obj }}."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You value the friendship enough to worry about it, and that is a good reason to speak up early."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: being too nice to mention things. Friends let the first ten annoyances go, and then the eleventh is about a receipt and lasts all night."
          close: "A few frank talks will cost the friendship less than silence would. Ask {{ person.obj }} for half an hour to go over money, fair shares, and how either of you could bow out and stay friends."
  new-person:
    signs:
      - "got|has a new? boyfriend|girlfriend, new girl|boy|friend~, steal*, replac*"
      - "new bf|gf|bestie, new best friend, got a bf|gf|man|partner, her|his new man|partner|group|crowd, always with her|his boyfriend|girlfriend|bf|gf, ditch* me for, third wheel*"
    note: "Somebody new always gets more than their share of attention at first, but they cannot have the history that you do."
    counsel: "Tell your friend that you miss them, with no word against the newcomer, and suggest a day for just you two."
    avoid: [failed.strain, failed.means]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [others, doubt]
          "yes": "You are not losing {{ person.obj }}, and your friendship should outlast the excitement over someone new."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your history together, all the jokes that would take too long to explain. A newcomer cannot be given those."
          against: "Against you was {{ card.nom }}, the novelty that has been getting the attention. But it {{ deed }}, and the first rush is settling. People neglect an old friend partly because they feel so sure of them."
          close: "There is room for someone new without your place being taken. Invite {{ person.obj }} to something that has always belonged to the two of you, name a day, and leave out “if you can spare the time”."
      failed:
        - helps: [warmth, steadiness]
          hinders: [others, silence]
          almost: "You should keep {{ person.obj }} as a friend, though you may have to share more than you did."
          not-yet: "{{ person.nom | capital }} may be wrapped up in the new person for a while yet."
          "no": "Your friendship with {{ person.obj }} may not go back to just how it was, but it need not end."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are a loyal friend, and it hurts because the friendship is a good one."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: somebody new getting the hours that used to be yours. Your friend may hardly have noticed, since the one who is busy never feels the gap."
          close: "You will get further by saying that you miss {{ person.obj }} than by competing. Say it once, without a word against the newcomer, and suggest a time. Then make a plan with another friend as well."
  drifting:
    signs:
      - "drift*, outgrow*, grow*|grown apart, used to, losing my, proper conversation"
      - "barely|hardly|rarely talk|speak|text|see, not talk|speak|text anymore, not talk|speak|text as much, not as close, growing distant, been distant, pulling away, losing touch, lost touch, fading, fizzling, gone quiet"
    "yes": "You two look likely to find your way back into step."
    almost: "The friendship should last, though perhaps in a quieter form."
    not-yet: "It is too soon to tell whether this is a lull or a real change."
    "no": "Left to itself, this friendship could go on drifting."
    note: "Most long friendships have a thin year or two somewhere in them, and it need not be anybody's fault."
    counsel: "Send your friend a message that says “I miss talking properly”, with two dates on which you could."
    avoid: [failed.strain, out.steadiness]
    failed:
      silence:
        with: warmth
        why: "Two drifting friends often each believe that the other has lost interest."
        for: "You mind about it, which means that on your side the friendship is very much alive."
        against: "Silence makes the gap look chosen. Neither wants to seem needy, so you trade small friendly signals and never mention what has gone."
        close: "So be the one who says it, without blame. Tell your friend that you miss them, and ask for an hour with just the two of you."
      others:
        with: steadiness
        why: "A new stage of life may be taking the hours that used to be yours."
        for: "You have the history, and can afford to be patient in a way that newer friends cannot."
        against: "Other people and other demands are simply nearer to hand. Being crowded out feels just like being dropped, though nobody decided it."
        close: "So keep the door open without standing in it. Offer one definite plan a month, and give the rest of your time to people who are free."
      past:
        with: openness
        why: "The friendship may not go back to how it was, and could still be good."
        for: "You can take an interest in who your friend is now, as you would in someone new."
        against: "The past sets a hard standard. Beside the days when you shared everything, each ordinary exchange looks like proof of decline."
        close: "So find out what would fit your lives today. Ask to be shown one part of your friend's present week, and offer one of yours."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [silence, others]
          "yes": "{% if known %}Your friendship with {{ person.obj }}{% else %}This friendship{% endif %} looks set to last, and this is only a thin patch."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for all that you know about each other. Friends like that can be out of touch for months and back to normal in ten minutes."
          against: "Against you was {{ card.nom }}, the way a busy life pushes out whatever is not urgent. But it {{ deed }}. The longer the gap, the more it seems to need a proper catch-up, and so nobody rings."
          close: "You do not have to talk as often as you did in order to stay close. Tell {% if known %}{{ person.obj }}{% else %}your friend{% endif %} that you miss them, without any reproach, and offer two dates."
      failed:
        - helps: [warmth, openness]
          hinders: [others, silence]
          almost: "{% if known %}Your friendship with {{ person.obj }}{% else %}This friendship{% endif %} should last, though in a looser form than before."
          not-yet: "It may be a while before you and {% if known %}{{ person.obj }}{% else %}your friend{% endif %} are back in step."
          "no": "Left to itself, {% if known %}your friendship with {{ person.obj }}{% else %}this friendship{% endif %} could go on drifting."
          for: "{{ card.nom }}, which {{ deed }}, is how much you value it. You have noticed the gap, and somebody has to if it is to close."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for lives that have stopped overlapping. Nobody has done anything wrong, which almost makes it harder, as there is nothing to make up."
          close: "The friendship needs a new habit now that the old ones have gone. Suggest something easy and regular to {% if known %}{{ person.obj }}{% else %}your friend{% endif %}, such as a monthly call, and see whether you are met halfway."
  forever:
    signs: ["forever, for ever, for life, in <number> years"]
    note: "Nobody can promise a lifetime, but the friends who manage it mostly just keep arranging the next time."
    counsel: "Start one small yearly tradition together, simple enough that you could still keep it at eighty."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, delay]
          "yes": "{% if known %}Your friendship with {{ person.obj }}{% else %}This friendship{% endif %} has the makings of one that lasts a lifetime."
          lead: "{% if known %}Your friendship with {{ person.obj }}{% else %}This friendship{% endif %} looks likely to change shape over the years and keep its heart."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for all that you never have to explain. Every year adds to the stock of old jokes, until it would take a new friend decades to catch up."
          against: "Against you was {{ card.nom }}, the fear of drifting apart. But it {{ deed }}. There will be busy years, and a good friendship can be left for months and picked up in the middle of a sentence."
          close: "Friends for life are mostly friends who keep arranging the next time. Start some little yearly tradition now, the sillier the better, and you will have something to keep up when you are old."
      failed:
        - helps: [warmth, openness]
          hinders: [others, delay]
          almost: "{% if known %}Your friendship with {{ person.obj }}{% else %}This friendship{% endif %} can last for life, with some quieter years along the way."
          not-yet: "It is too soon to say “for ever”, but {% if known %}your friendship with {{ person.obj }}{% else %}this friendship{% endif %} is worth looking after."
          "no": "{% if known %}Your friendship with {{ person.obj }}{% else %}This friendship{% endif %} will not last a lifetime all by itself, so do not leave it to luck."
          lead: "How long {% if known %}your friendship with {{ person.obj }}{% else %}this friendship{% endif %} lasts will depend on what you do when meeting gets less easy."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You like this friendship so much that you want to book it for life, and that is a fine thing to have today."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for life getting full. Few friendships end in a quarrel. Far more end in “we must catch up soon”, said sincerely on both sides."
          close: "Nobody can promise for ever, but you can see to next month. Say how much the friendship means to you, and never part without a rough idea of when you will next meet."
  lost-the-link:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [delay, means]
          "yes": "{% if known %}Your friendship with {{ person.obj }}{% else %}This friendship{% endif %} looks able to outlast the place that brought you together."
          lead: "{% if known %}Your friendship with {{ person.obj }}{% else %}The friendship{% endif %} should carry on, with fewer meetings and longer talks."
          for: "For you is {{ card.nom }}, which {{ deed }}: you chose each other. Circumstances put you among a good many people, and you are not asking about the rest."
          against: "Against you was {{ card.nom }}, the loss of seeing each other without trying. But it {{ deed }}, and a new habit should take its place. The first meeting will be all gossip about the old place, and by the third you will find that you have other subjects."
          close: "Replace the old routine with one of your own, and the friendship should hardly miss it. Fix an actual date with {% if known %}{{ person.obj }}{% else %}them{% endif %} now, and always choose the next before you part."
      failed:
        - helps: [warmth, openness]
          hinders: [delay, means]
          almost: "{% if known %}Your friendship with {{ person.obj }}{% else %}The friendship{% endif %} should survive the change, though in a more occasional form."
          not-yet: "It will take some months apart to see whether {% if known %}your friendship with {{ person.obj }}{% else %}this friendship{% endif %} can stand on its own."
          "no": "Do not count on {% if known %}your friendship with {{ person.obj }}{% else %}the friendship{% endif %} carrying on by itself once you no longer meet anyway."
          lead: "{% if known %}Your friendship with {{ person.obj }}{% else %}The friendship{% endif %} will last as far as somebody is willing to do the arranging."
          for: "On your side is {{ card.nom }}, which {{ deed }}. The fondness is real, and you have seen the risk while it is still easy to do something about it."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: you have never had to make plans. Being in the same place did it for you. Now it all rests on “we must meet up”, which both people can sincerely mean for years."
          close: "Be the one who names a day, and do not keep score at first. Suggest something easy to {% if known %}{{ person.obj }}{% else %}whoever you would miss most{% endif %} within the month, while you still know each other's news."
out:
  steadiness:
    with: means
    why: "You keep in touch in small ways, and that is what holds you two together."
    for: "You are faithful about the little things, the birthday remembered and the message answered. They add up to something very hard to break."
    against: "The practical nuisances of time and distance are getting easier to manage. You are learning what works for you both."
    close: "So keep up the little things, which you can do however busy or far apart you are. Put your friend's next important day in your diary, and send a word that morning."
  warmth:
    with: doubt
    why: "You two are simply happier for knowing each other, and that wears well."
    for: "Your affection does not depend on your friend being successful or on form, and they know it. People keep hold of a friend like that."
    against: "Any fear that you care more than they do is fading. They may only have a different way of showing it."
    close: "With that fear out of the way, you can show your affection freely. Tell your friend about one time when you were especially glad of them."
  openness:
    with: past
    why: "You two have a future because you keep finding new things to talk about."
    for: "You are open-minded, and you can allow a friend to have faults and phases."
    against: "The friendship is coming to depend less on how things used to be, which gives it room to recover from a change."
    close: "So give it a chance to work as you both are now. Suggest something that you have never done together."
failed:
  delay:
    with: steadiness
    why: "Friendships are lost more often to putting things off than to falling out."
    for: "You are good at keeping a habit once it exists, and friendships last on habits more than on strong feelings."
    against: "It is easy to say “We must meet soon” and then wait for a clear week. Months can pass that way, without either of you meaning them to."
    close: "So make seeing each other a habit, and you will not have to keep arranging it. Suggest a fixed time, such as the first Sunday of the month."
  means:
    with: openness
    why: "Busy timetables can test two friends more than any quarrel."
    for: "You are flexible and inventive, and you do not mind what you do together as long as you keep in touch."
    against: "Free hours, fares and spare money seldom match on both sides. If only a proper outing counts, you will see each other less and less."
    close: "So find a way of keeping up that takes little time or money. Think of something that you both do anyway, such as cooking, and talk while you do it."
  others:
    with: warmth
    why: "You will both have to make room for other people as your lives fill up."
    for: "You are generous in your affection, and can be glad of whatever makes your friend happy."
    against: "Other people can take the hours that used to be yours. It is tempting to step back, and your friend would feel that as coldness."
    close: "So be generous about the new people, and do not withdraw. Ask about whoever else is in your friend's life, and suggest a time for just you two as well."
  silence:
    with: clarity
    why: "Much depends on whether you can tell each other when something hurts."
    for: "You are honest, and you can tell a passing irritation from something that you will still mind next month."
    against: "It is easier to say nothing than to complain to a friend. But people who keep quiet tend to drift away, without ever explaining why."
    close: "A little honesty now can keep you from drifting apart. If there is something that you still mind, say it gently, and ask whether anything bothers them."
  ideal:
    with: openness
    why: "Wanting everything to stay exactly as it is makes any change feel like a loss."
    for: "You are open to change, and interested in who your friend is turning into as well as who they were."
    against: "It is easy to expect things always to be as they were at their best. Every quieter spell then looks like the beginning of the end."
    close: "So take an interest in who your friend is now, and the changes will worry you less. Ask what has been on their mind lately."
  strain:
    with: support
    why: "Hard times can test two friends, especially if they lean on each other for everything."
    for: "You have other people to lean on too, and turning to them takes nothing away from this friend."
    against: "In hard times every conversation can become a report on troubles. You both come away heavier, and begin to put off ringing without knowing why."
    close: "Share the troubles among more people, and there will be room here for fun again. Plan one meeting around something silly that you both enjoy."
