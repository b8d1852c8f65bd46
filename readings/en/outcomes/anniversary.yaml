# Whether an anniversary, romantic evening or weekend together will go well, for an existing couple. Who is planning it, and on what scale, is not known.
quick: true
"yes": "Your time together looks like being one to remember fondly."
almost: "Your time together should be lovely, even if it does not all go to plan."
not-yet: "The romance may take a while to warm up on the day."
"no": "The cards expect a more ordinary occasion than you are hoping for."
dated: "A really happy occasion for the two of you may come {{ time }}."
undated: "The cards cannot say which of your days together will be the special one."
open:
  what-ahead:
    out: "The occasion has the makings of a happy memory for you both."
    failed: "The occasion may be quieter than you picture, and can still be a good one."
whole:
  out:
    - helps: [warmth, openness]
      hinders: [ideal, strain]
      "yes": "Your time together looks set to go well, and to be remembered fondly."
      lead: "Expect a warm, easy time together, with the best part being something you did not plan."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the pleasure of having each other's full attention. Couples can go weeks on arrangements and updates, and forget that they are good at talking."
      against: "Against you was {{ card.nom }}, the pressure for everything to be romantic on cue. It {{ deed }}, so a late table or a bit of rain should only give you something to laugh at."
      close: "The occasion needs the two of you more than it needs to be perfect. Put the phones away, and bring one memory from your early days to get things started."
  failed:
    - helps: [warmth, steadiness]
      hinders: [ideal, silence]
      almost: "Your time together should be lovely in the end, after a slightly flat start."
      not-yet: "You may both need a while to unwind before it feels like an occasion."
      "no": "The occasion may be more ordinary than you are hoping, which need not make it a bad one."
      lead: "Your time together looks pleasant and low-key, unless you say that you are hoping for more."
      for: "{{ card.nom }}, which {{ deed }}, is on your side. You still want to make something of being a couple, and that wish is the romantic part."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It is the private picture of how it ought to go. Your partner has not seen that picture, and may be happily looking forward to something quite different, such as an early night."
      close: "You are likelier to get the occasion you want if you give a hint of what it is. Each name one thing that would make it special, and count anything else as a bonus."
details:
  rough-patch:
    signs: ["rough|bad|rocky|hard ... months|patch|year|time, fix|fixes it|things|us, save us, save our|the marriage|relationship, barely|not|hardly speaking|talking, finish us, make or break, last chance|try|go, reconnect*, spark back, still an us, why we bothered"]
    "yes": "This time together looks likely to bring you a little closer."
    almost: "This time together should help, even with an awkward moment in it."
    not-yet: "It may take more than one occasion for you two to feel close again."
    "no": "The cards would not expect this one occasion to put things right."
    note: "It does not have to settle everything, and one easy hour in each other's company would be a real start."
    counsel: "Agree to leave the big subject alone for the first day, and notice which moments feel like the two of you again."
    avoid: [out.steadiness, out.openness, failed.means, failed.others]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [strain, ideal]
          "yes": "This time together should help, and remind you both of what you like about each other."
          lead: "Expect a stiff start, and then an hour or two when you feel like yourselves again."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the fact that you are both turning up. After a hard stretch, that says more than either of you may manage aloud."
          against: "Against you was {{ card.nom }}, the pressure to mend everything in one go. Nobody can enjoy a meal while it is being used as a test. But it {{ deed }}, so you should be able to breathe."
          close: "One easy conversation would be a real start, and that is within reach. Agree to leave the big subject alone at first, and take a walk where there is something else to look at."
      failed:
        - helps: [warmth, steadiness]
          hinders: [ideal, silence]
          almost: "This time together may bring you a little closer, though the hard subjects will still be waiting."
          not-yet: "It will probably take more than this one occasion before things feel right between you."
          "no": "The cards would not expect this one occasion to fix things, nor to finish them."
          lead: "Expect some good moments and some long pauses, and do not take either as the verdict."
          for: "{{ card.nom }}, which {{ deed }}, is your wish for things to be better. You have set time aside for the two of you, and that is worth doing."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for how much is riding on it. Troubles come along wherever you go, and a silence can feel worse in a nice place than it does at home."
          close: "Ask less of the occasion, and it has a better chance of being pleasant. Aim for one good hour together, and pick an ordinary day afterwards to talk about what has been hard."
  remember:
    signs: ["he|she|husband|wife|boyfriend|girlfriend|partner ... remember|forget|forgotten"]
    "yes": "The date looks likely to be remembered."
    almost: "The date should be remembered, though perhaps at the last minute."
    not-yet: "The date may not have crossed your partner's mind yet."
    "no": "The cards would not count on the date being remembered without a hint."
    note: "A head for dates is a poor measure of love, and mentioning the day takes nothing away from it."
  no-children:
    signs: ["without the? kids|children|baby, away from the|our kids|children|baby, babysitter, sitter, kid|child free, since the baby, about the kids"]
    note: "Parents off duty usually talk about the children first and yawn second, and the good part tends to come after that."
    counsel: "Allow ten minutes for talking about the children and one check on the sitter, and count a long sleep as a success."
    avoid: [failed.past, failed.silence]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [strain, ideal]
          "yes": "Your time off from parenting should be lovely, even if some of it is spent yawning."
          lead: "You will probably talk about home first, and then remember how much you like each other."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the couple who were there before you were parents. They have not gone anywhere, and have merely been unable to finish a sentence."
          against: "Against you was {{ card.nom }}, the tiredness and the ear that stays cocked for a cry. But it {{ deed }}. It takes about an hour to believe that nobody needs anything, and the good part comes after that."
          close: "Give yourselves time to come off duty, and the rest should follow. Agree on one check with whoever is babysitting, then put the phones face down and eat something while it is still hot."
      failed:
        - helps: [warmth, support]
          hinders: [strain, ideal]
          almost: "You should enjoy your time off from parenting, though it may be sleepier than you planned."
          not-yet: "It may take more than one break from parenting before you can both really relax."
          "no": "Your child-free time may not be the grand romance you picture, and can still do you good."
          lead: "Your time off from parenting may be more restful than romantic, and none the worse for that."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have gone to some trouble to be alone together, and wanting to is a good sign in itself."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for expecting one break to make up for all the others that you have missed. Tired parents who are finally allowed to stop tend to do exactly that, sometimes before pudding."
          close: "You will enjoy each other more if the time does not have to be wonderful. Plan half as much, count a long sleep as a success, and ask the babysitter about another date before this one is over."
  first-trip:
    signs: ["first holiday|vacation|trip|getaway, first weekend|time|night away, away with him|her for the first time"]
    "yes": "Your first trip together looks like being a happy one."
    almost: "Your first trip together should go well, with the odd scratchy moment."
    not-yet: "Your first trip together may take a little while to find its rhythm."
    "no": "Your first trip together may be more practical than romantic."
    note: "You will meet each other tired, hungry and lost, and wanting an hour apart is no bad sign."
    counsel: "Before this first trip, compare notes on mornings, money and how much time alone you each like."
    avoid: [failed.past, failed.others, out.steadiness]
    unless: ["first night|weekend|time away from|without"]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [ideal, doubt]
          "yes": "Your first trip together looks a happy one, and you should like each other more by the end."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for whole days with nobody having to go home. The best parts will probably be unplanned, like a bad breakfast that makes you both laugh."
          against: "Against you was {{ card.nom }}, the worry about being seen round the clock. Nobody can be charming for that long. But it {{ deed }}, and it will be a relief to you both to stop trying."
          close: "Finding out how ordinary you both are is half the romance of a first trip. Plan one nice thing for each day, and leave the rest empty."
      failed:
        - helps: [warmth, clarity]
          hinders: [strain, ideal]
          almost: "Your first trip together should be mostly lovely, with a scratchy hour or two."
          not-yet: "It may take a day or two of your first trip before you both relax."
          "no": "Your first trip together may be less romantic than you picture, but that would not be the end."
          for: "{{ card.nom }}, which {{ deed }}, is your curiosity about each other. You will come home knowing far more than a month of dinners could tell you."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for close quarters. You are about to meet each other tired, hungry and lost, with nowhere to go and be in a mood."
          close: "Judge this trip by how you get over the bad moments. Agree before you leave that wanting an hour alone is allowed, and pack a book each."
  surprise:
    signs: ["mystery, surprise, told me to pack, will not tell me where, secret"]
    note: "A surprise takes some trouble to arrange, and that trouble is a compliment however the details turn out."
    counsel: "Ask only what shoes to wear, guess at nothing else, and let your partner see you enjoying the surprise."
    avoid: [failed.means, failed.silence, failed.past, out.openness, out.steadiness]
  long-married:
    signs: ["ruby|silver|golden|pearl|diamond anniversary|wedding, 20|25|30|35|40|45|50|60 th|years, twentieth, thirtieth, fortieth, fiftieth, second honeymoon"]
    note: "You have a great deal to look back on together, and the place only has to give you somewhere to do it."
    counsel: "Take along one photograph from your early days, and each tell what you remember of the day it was taken."
    avoid: [failed.others, failed.means]
  row:
    signs: ["argument, argue, row, fight, bicker*, fall out"]
    note: "If there is a subject that always starts a quarrel, agree beforehand to give it the night off."
    counsel: "Agree on a word that either of you can say if a quarrel starts, meaning that it will keep until you are home."
    avoid: [failed.means, failed.others, out.steadiness]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [past, doubt]
          "yes": "Your time together looks set to bring you closer, with no row to spoil it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your wish to have a nice time, with a good meal, some easy talk and nothing that has to be settled."
          against: "Against you was {{ card.nom }}, the memory of other rows, which has you listening for the first wrong note. That is a tiring way to spend a treat. But it {{ deed }}, and keeping the peace was never your job alone."
          close: "A nice time is little enough to ask, and it takes two to make one. Agree with {{ person.obj }} to give the usual sore subject a night off, and have something to eat before you get hungry."
      failed:
        - helps: [warmth, steadiness]
          hinders: [ideal, strain]
          almost: "You may have a prickly moment with {{ person.obj }}, but it need not spoil the occasion."
          not-yet: "{{ person.pair | capital }} may need to clear the air before you can relax and enjoy the occasion."
          "no": "The occasion may turn tense for {{ person.pair }} if you need it to be perfect."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You still care about making time for the two of you, and that matters more than one outing."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the pressure to be happy on schedule. When something is meant to be special, a small disappointment feels like a sign, and you are soon arguing about having spoilt it."
          close: "You will get on better if the occasion is allowed to be merely pleasant. If something is rankling, agree with {{ person.obj }} on another day to discuss it, and keep the plans simple."
  their-taste:
    signs: ["darts, football, rugby, golf, fishing, cricket, wrestling"]
    note: "It may not be everybody's idea of romance, so it is only fair that you each choose a part of the day."
    counsel: "Give the match your goodwill for a few hours, and claim the meal afterwards as your half of the day."
    avoid: [failed.means, failed.strain, failed.others, failed.past, out.steadiness]
  activity:
    signs: ["pottery, class, theatre, theater, concert, gig, cinema, bowling, escape room, tasting, skating"]
    note: "Having something to do together takes the pressure off, and gives you plenty to talk about afterwards."
    counsel: "Leave an hour free after what you have booked, somewhere that you can sit and laugh about it."
    avoid: [failed.past, failed.others]
  outdoors:
    signs: ["cabin, tent, camping, glamping, caravan, cottage, lodge, yurt, no wifi"]
    "yes": "Your stay away from it all looks like being a happy one."
    almost: "Your stay away from it all should be lovely, give or take the weather."
    not-yet: "It may take you both a while to unwind once you get there."
    "no": "Your stay may be more homely than romantic."
    note: "With so little to distract you, warm socks and something good to eat will do most of the work."
    counsel: "Pack an extra blanket, an easy first supper and a pack of cards, and the weather can do as it likes."
    avoid: [failed.others, failed.past]
  budget:
    signs: ["premier inn, travelodge, motel, cheap, budget, skint, takeaway, at home, can not afford"]
    note: "Couples seldom remember how smart the room was, only whether they laughed in it."
    counsel: "Bring one small luxury of your own, such as a good bottle or a favourite cake, and let the room be just a room."
    avoid: [failed.past, failed.others]
  first-one:
    signs: ["first valentine*|christmas|anniversary, one|1 year anniversary, 1 st anniversary"]
    note: "A first one has no tradition to live up to, and whatever you enjoy may well become the tradition."
  valentines:
    signs: ["valentine*"]
    "yes": "Valentine's Day looks like being a happy one for you two."
    almost: "Valentine's Day should be lovely, even if it does not all go to plan."
    not-yet: "The romance may be slow to warm up this Valentine's Day."
    "no": "Valentine's Day may be more ordinary than you are hoping."
    note: "It is the one night when everybody is told to be romantic, so anything that is really your own will stand out."
    counsel: "Put one thing into Valentine's Day that would make sense to no other couple."
  long-gap:
    signs: ["first in a|<number>|two|ages|months|years, in ages|months, for once"]
    note: "When such evenings are rare, it is easy to ask too much of one, so put the next in the diary too."
    counsel: "Keep this first evening simple, and choose the date of the next before you go home."
    avoid: [out.steadiness]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [ideal, strain]
          "yes": "Your time alone together looks like being lovely, once you have both remembered how it goes."
          lead: "Expect a slightly shy first half-hour, and then the pleasure of finishing a sentence."
          for: "For you is {{ card.nom }}, which {{ deed }}. The two people who used to do this are still there under all the arrangements. They mainly need to sit down somewhere that they cannot see any jobs."
          against: "Against you was {{ card.nom }}, the pressure of its being so rare. After such a wait it feels as though it has to be marvellous and prove something. But it {{ deed }}, so an ordinary nice time will do."
          close: "You do not have to make up for the whole gap in one go. Allow ten minutes for household business and then close the subject, and put the next date in the diary before you come home."
      failed:
        - helps: [warmth, steadiness]
          hinders: [strain, ideal]
          almost: "Your time together should be nice, though it may take most of it to unwind."
          not-yet: "It may take more than one outing before being a couple feels like old times."
          "no": "Do not expect one date to make up for so long without, though it is a good start."
          lead: "Your time alone may be more sleepy and companionable than romantic, and that still counts."
          for: "On your side is {{ card.nom }}, which {{ deed }}. With everything else that there is to do, you still want time with each other."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the tiredness that will be coming with you. People who finally stop tend to yawn and talk about home, and then worry that this is all that is left."
          close: "The wish to be together is there, and you are only out of practice. Keep the plan easy, laugh about it if you run dry, and arrange something shorter for next month, so that less hangs on this one."
  occasion:
    names:
      anniversary dinner: "anniversary dinner|meal"
      anniversary: "anniversary"
      date night: "date night"
      spa break: "spa"
      holiday: "holiday, vacation"
      weekend together: "weekend"
      night away: "hotel, night away"
    "yes": "Your {{ it }} looks like being one to remember fondly."
    almost: "Your {{ it }} should be lovely, even if it does not all go to plan."
    not-yet: "Your {{ it }} may take a little while to warm up."
    "no": "Your {{ it }} may be more ordinary than you are hoping."
    counsel: "Ask your partner for one thing that would make the {{ it }} special, name one yourself, and plan only those."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [strain, ideal]
          "yes": "Your {{ it }} looks set to go well, and to leave you feeling closer."
          lead: "Your {{ it }} looks warm and easy, once you have both had time to unwind."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the two people you are when nobody needs anything from you. They have not gone anywhere, and they still make each other laugh."
          against: "Against you was {{ card.nom }}, the everyday business that follows couples out of the door. It {{ deed }}, so after twenty minutes on errands and arrangements you should run out and start really talking."
          close: "Your {{ it }} will do you good if you keep the household out of it. Agree to leave chores and money alone, and ask something that you do not already know the answer to."
      failed:
        - helps: [warmth, steadiness]
          hinders: [ideal, strain]
          almost: "Your {{ it }} should go well, so long as you do not need every minute to be special."
          not-yet: "Your {{ it }} may be slow to warm up, so do not judge it by the first hour."
          "no": "Your {{ it }} may be more ordinary than you hope, and that would be no verdict on {{ person.pair }}."
          lead: "Your {{ it }} looks pleasant, though you may both be more tired than romantic."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You care enough to set time aside for each other, and plenty of couples only mean to."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is how much is riding on it. When one occasion has to make up for months of being busy, even a yawn can feel like bad news."
          close: "Let your {{ it }} be a nice time together, with nothing to prove. Leave room in it for doing very little, and before it ends, put another, smaller date in the diary."
out:
  warmth:
    with: ideal
    why: "What will make the occasion is how glad you are of each other."
    for: "Your affection shows in details, such as knowing what your partner would order and what will make them laugh."
    against: "Nothing needs to be perfect for that. A late start or a disappointing pudding will only give you something to tell afterwards."
    close: "With perfection out of the way, those fond details are what will be remembered. Write two lines about why you are glad of your partner, and hand them over when it feels right."
  openness:
    with: strain
    why: "The two of you are ready for some fun, and that matters more than the plan."
    for: "You are playful together, and willing to follow a whim if it looks better than what you had arranged."
    against: "The everyday worries are loosening their grip, and you should both be able to leave them alone for a few hours."
    close: "So use that freedom for something a little out of character. Each pick one thing that you have never tried together, even just a dish, and toss a coin."
  steadiness:
    with: haste
    why: "You will enjoy this because you know how to be at ease together."
    for: "You have your own ways as a couple, and neither of you needs to impress the other or fill every pause."
    against: "Any urge to cram everything in should pass, leaving less clock-watching and more chance of a conversation that runs on."
    close: "Your usual easy pace is the right one for a special day too. Leave a stretch with nothing planned, and ask what your partner remembers about the first time you met."
failed:
  ideal:
    with: openness
    why: "What could spoil your plans is needing every minute to be romantic."
    for: "You have a light touch, and you can laugh with your partner when a plan goes sideways."
    against: "It is easy to picture the setting, the look and the words. Your partner has not seen that picture, and could get it all slightly wrong while having a wonderful time."
    close: "So let your sense of humour deal with whatever differs from the picture. Choose the one moment that you care about most, and leave the rest unplanned."
  strain:
    with: warmth
    why: "Tiredness is the likeliest thing to come between you on the day."
    for: "There is real tenderness between you, and it works just as well on a sofa as at a smart table."
    against: "A special occasion often comes at the end of a long week. One of you yawns at the wrong moment, and the other tries not to take it personally."
    close: "Tenderness needs very little energy, so plan for two people who may be sleepy. Keep the hour beforehand free, and drop whichever part feels like an effort."
  silence:
    with: clarity
    why: "You and your partner may each be expecting a different sort of occasion."
    for: "You know what would make it special for you, and you could probably say it in a sentence."
    against: "Asking feels unromantic, so it is tempting to keep quiet and hope. Then one of you turns up with a present and a speech, and the other thought that it was just dinner."
    close: "Your one plain sentence could spare you both that moment. Say beforehand what you are most looking forward to, and ask your partner the same."
  means:
    with: openness
    why: "The arrangements could get more of your attention than your partner does."
    for: "You are adaptable, and you could be happy with chips on a bench if the company was right."
    against: "Timings, bookings and the cost all need watching. It is hard to gaze at someone while you are adding up the bill or working out how to get home."
    close: "Since you can be happy with something simple, you need only arrange a little. Agree on what to spend, and have one easy alternative in case the plan falls through."
  past:
    with: warmth
    why: "Time set aside for romance invites comparison with other occasions."
    for: "You are fond of your partner as they are today, with everything that you have learned since you met."
    against: "Looking back can go wrong in two ways. The best times make this one seem pale, and the worst can start an old argument halfway through the meal."
    close: "So keep your affection on the person in front of you, and save old business for another day. Have one thing ready to thank them for, taken from the past month."
  others:
    with: steadiness
    why: "Your time as a couple needs protecting from interruptions."
    for: "You are reliable, and when you promise somebody your attention, you keep your word."
    against: "Other people will not know that you are busy. One message gets a quick reply, then another, and the thing that your partner was about to say never gets said."
    close: "So treat the occasion as a promise, and let the messages wait. Tell anyone who might need you when you will be free, and suggest that both phones go out of sight."
