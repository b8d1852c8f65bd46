# Whether a couple will live together, or settle into it. They may be only hoping, about to move or already sharing a home.
slow: true
"yes": "You and {{ person.nom }} look set to make a good home together."
almost: "Living together should work, once you have settled one sticking point."
not-yet: "It will be a while before you two are settled under one roof."
"no": "As things stand, the cards see more to sort out before one home suits you both."
dated: "You two may be comfortably under one roof {{ time }}."
early: "A small step towards a settled home together may come {{ time }}."
undated: "The cards show no date yet for a settled home together."
open:
  what-ahead:
    out: "Life under one roof looks likely to suit you both."
    failed: "Life under one roof will take some adjusting to, as it does for most couples."
whole:
  out:
    - helps: [warmth, steadiness]
      hinders: [past, doubt]
      "yes": "{{ person.pair | capital }} look set to live together, and to be good at it."
      lead: "Living together should suit {{ person.pair }}, once you have each made room for the other's habits."
      dated: "{{ person.pair | capital }} could be settled under one roof {{ time }}."
      for: "For you is {{ card.nom }}, which {{ deed }}. It says you enjoy each other's company. A shared home is mostly evenings when nothing happens, and liking those matters more than agreeing about cupboards."
      against: "Against you was {{ card.nom }}, the reluctance to give up your own ways, which naturally seem the only sensible ones. It {{ deed }}, so there should be more give on both sides."
      close: "Two people who like being together can usually find room for each other's habits. Ask {{ person.obj }} to name one thing that your home must have and one that could happily go, and then give your own two answers."
  failed:
    - helps: [warmth]
      hinders: [silence, doubt]
      almost: "{{ person.pair | capital }} can live together happily, once you have talked about what worries you."
      not-yet: "{{ person.pair | capital }} need a little longer before living together feels right to you both."
      "no": "Living together may not suit {{ person.pair }} until you have talked about the space you each need."
      lead: "You or {{ person.nom }} may be worried about losing space or freedom, and finding it hard to say."
      dated: "{{ person.pair | capital }} could be settled under one roof {{ time }}, once the worries are aired."
      undated: "There is no date for living together until {{ person.pair }} have both said what makes you nervous."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It says you want the everyday version of each other, laundry and all, and that is a real compliment."
      against: "In the way is {{ card.nom }}, which {{ deed }}. It stands for a worry that is hard to admit. A person can be in love and still dread having no door to shut. Left unsaid, that comes out as stalling, or as crossness over trifles."
      close: "You can want to live together and still need some space of your own. Say what you would miss most about living separately, and ask {{ person.obj }} the same. One home may have room for more of it than you think."
    - helps: [clarity, steadiness]
      hinders: [means]
      almost: "{{ person.pair | capital }} can make living together work, provided you agree on money and chores."
      not-yet: "{{ person.pair | capital }} have some practical things to sort out before you can settle in one home."
      "no": "Living together is unlikely to work for {{ person.pair }} until the practical side is sorted out."
      lead: "For {{ person.pair }}, living together comes down to money, space and who does what."
      dated: "{{ person.pair | capital }} could be settled under one roof {{ time }}, once the practical side is agreed."
      undated: "There is no date for living together until {{ person.pair }} have agreed the practical side."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a practical head. Much of what makes sharing a home hard can be solved with a pen and paper."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the unromantic details. Who pays what, whose things go where and how clean is clean all seem too petty to raise, until they are all you talk about."
      close: "Half an hour of planning could spare you months of bickering. You and {{ person.nom }} could each write down how you would divide the bills, the space and the housework. Then compare pages, starting with the easiest difference."
details:
  same-city:
    signs: ["same city|town|country, live in the same place, close the distance|gap"]
    "yes": "The cards see you and {{ person.obj }} living in the same place."
    almost: "You two look likely to close the distance, once you settle who moves."
    not-yet: "The travelling looks set to go on for a while yet."
    "no": "As things stand, the cards do not see the distance closing without a firm plan."
    note: "The journeys are much easier to bear when you both know roughly when they will end."
    counsel: "On your next visit, talk through what moving would cost each of you, and choose a month to decide by."
    avoid: [failed.past, failed.ideal, failed.silence, out.openness, out.warmth]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [means, delay]
          "yes": "{{ person.pair | capital }} should end up living in the same place, with the journeys behind you."
          lead: "The distance from {{ person.obj }} should close once one practical piece, such as a job or a lease, falls into place."
          dated: "{{ person.pair | capital }} look likely to be living in the same place {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}: you have both kept making the journey. People who will give up that many weekends to travelling are serious about each other."
          against: "Against you was {{ card.nom }}, the commitments that hold you in two places. But it {{ deed }}, and one of them should loosen. Leases, courses and contracts all have last days, however permanent they feel during a goodbye."
          close: "Put some of the effort that goes into visits towards the move, and it will come sooner. Ask {{ person.obj }} for the first date on which either of you would be free to go, and plan backwards from it."
      failed:
        - helps: [warmth, steadiness]
          hinders: [means, silence]
          almost: "{{ person.pair | capital }} should close the distance, though it will take longer than you would like."
          not-yet: "{{ person.pair | capital }} have some more travelling to do before you live in the same place."
          "no": "The distance between you and {{ person.obj }} is unlikely to close without a firm plan."
          lead: "Closing the distance with {{ person.obj }} depends on deciding which of you moves, and what would make that fair."
          dated: "Living in the same place as {{ person.obj }} looks likeliest {{ time }}, once you have agreed who moves."
          undated: "There is no date yet for living near {{ person.obj }}. First you have to settle who would move."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have kept this going across all those miles, and what you long for is only an ordinary weeknight together."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: one of you has to give up a whole settled life. Visits are too short and precious to spoil with that conversation, so it keeps being left for the next one."
          close: "The goodbyes will be easier to bear once you know roughly how many are left. Set aside a call with {{ person.obj }} just for this, and each say what you would need in order to move."
  just-moved:
    signs: ["just moved in, since we moved in, since moving in, miss living alone|on my own, miss my own space|place"]
    "yes": "Living together looks set to get easier."
    almost: "It should get easier, once you each have some room of your own."
    not-yet: "It may be a while yet before the shared home feels like yours."
    "no": "The cards see something to rearrange before this home suits you both."
    note: "Missing your own space is very common at first, and it is not the same as regretting the person."
    counsel: "Ask for one evening a week with the place to yourself, and offer {{ they.obj }} the same."
    avoid: [failed.means, failed.doubt, out.clarity]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [strain, ideal]
          "yes": "{{ person.pair | capital }} will get used to living together, and it should soon feel easier."
          lead: "These early bumps look like two sets of habits meeting, and the two of you should find your own way."
          for: "For you is {{ card.nom }}, which {{ deed }}. You chose to share a home because you like each other, and that is still true underneath the boxes."
          against: "Against you was {{ card.nom }}, the shock of never being off duty. Each of you has just learnt that there is a second way to hang a towel, and that somebody believes in it. But it {{ deed }}, and you will soon stop noticing half of this."
          close: "You can love somebody and still need a few months to get used to them in the kitchen. Agree with {{ person.obj }} on one evening a week when you each do as you please, with no offence taken."
      failed:
        - helps: [warmth, openness]
          hinders: [silence, strain]
          almost: "{{ person.pair | capital }} should settle into living together, after a few frank talks about space and chores."
          not-yet: "It is early days, and the two of you need longer to get used to sharing a home."
          "no": "Living with {{ person.obj }} is unlikely to get easier just by putting up with the niggles."
          lead: "{{ person.pair | capital }} are still running two households under one roof, each with its own rules."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want this home to work, and missing your own space does not mean that you regret the person."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: all the things that seem too petty to mention. They get saved up, and then come out together over one unwashed pan, to the astonishment of whoever left it."
          close: "Being fond of each other will not sort out the housekeeping, but a conversation might. Each name one habit that grates and one corner that you would like for yourself, and begin with those."
  retiring:
    signs: ["retir*"]
    "yes": "You two look set to enjoy having more time at home together."
    almost: "More time at home together should suit you, once you each have your own corner."
    not-yet: "It will take a while to get used to so much time at home together."
    "no": "Being at home together all day may chafe until you find a new routine."
    note: "Retirement goes best when each of you has somewhere to go and something to report at supper."
  in-laws:
    signs: ["with his|her|my|their parents|family|mum|mother|mom, in laws, joint family"]
    note: "In a family house, a couple needs a door that shuts and a little time that is nobody else's."
  children:
    signs: ["kids, children, my son|daughter, his|her son|daughter, teenagers, two families, blended"]
    note: "With children involved it is a whole household that changes, so taking it slowly is a sign of seriousness."
    counsel: "Try a few whole weekends with the children under one roof, and ask each of them afterwards what would make it easier."
    avoid: [failed.ideal, out.warmth]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [others, haste]
          "yes": "{{ person.pair | capital }} can make a home together, children included, if everyone is given time to settle."
          lead: "Living with {{ person.obj }} should be bumpy at first, then easier as the children find their place in it."
          for: "For you is {{ card.nom }}, which {{ deed }}: the ordinary kindness that a family runs on. Children are seldom won by a big day out. They notice who remembers how they like their toast."
          against: "Against you was {{ card.nom }}, the worry over who must make room for whom, and who is allowed to tell anybody off. But it {{ deed }}, so those questions should find their answers."
          close: "Nobody has to love the new household straight away for it to work. Agree with {{ person.obj }} on a few house rules and who enforces them, and make sure each child keeps some time alone with their own parent."
      failed:
        - helps: [warmth, openness]
          hinders: [others, haste]
          almost: "{{ person.pair | capital }} can live together, but with children involved it will take longer to feel like home."
          not-yet: "{{ person.pair | capital }} may need more time before living together works for the children too."
          "no": "Living with {{ person.obj }} is unlikely to go smoothly until you have agreed how it works with children."
          lead: "Sharing a home with {{ person.obj }} will have to go at the children's pace, which may be slower than yours."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are thinking about everyone who would be at the breakfast table, and that is the right place to start."
          against: "The hard part is {{ card.nom }}, which {{ deed }}. Two adults have chosen each other, but a child has chosen none of it. And whoever is not the parent has to live with the noise and the rules without knowing how much say they have."
          close: "The best way to look after everybody is to settle the dull details early. Talk {{ person.obj }} through an ordinary weekday with children in it, from the bathroom queue to bedtime, and see where you disagree."
  distance:
    signs: ["long distance, ldr, move here, relocat*, another city|country"]
    note: "Whoever moves gives up a whole familiar life, so a date and a plan for work matter more than promises."
    counsel: "As you go from visits to every day, agree that either of you may want an evening alone without its meaning anything."
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [means, strain]
          "yes": "{{ person.pair | capital }} look likely to close the distance and make a good home together."
          lead: "Living with {{ person.obj }} after the distance should go well, once the one who moves has a life there too."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have kept this going across all those miles, mostly by talking. Couples who live round the corner often get far less practice at that."
          against: "Against you was {{ card.nom }}, the sheer size of the move. But it {{ deed }}. One of you gives up work, friends and knowing where everything is, and some hesitation or homesickness is no sign of loving less."
          close: "The move will go best if you plan for ordinary life as carefully as you planned your visits. Talk with {{ person.obj }} about dates, work and what the newcomer will do on a weekday afternoon."
      failed:
        - helps: [warmth, steadiness]
          hinders: [means, ideal]
          almost: "{{ person.pair | capital }} can go from long distance to living together, though it may take longer than you hope."
          not-yet: "It may be a while before {{ person.pair }} are properly settled in the same place."
          "no": "Do not count on love alone to make the move work for {{ person.pair }}, without a practical plan."
          lead: "Living with {{ person.obj }} after the distance depends on what the move asks of whoever makes it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have both done a great deal of waiting, and people do not do that for something they feel lukewarm about."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. It is the uneven cost of moving. One of you gains a partner at home, while the other also has to find work, friends and a dentist. Visits, being holidays, show none of this."
          close: "Sharing that cost fairly is the way to end up happy under one roof. Ask {{ person.obj }} what is most daunting about the move, give your own answer, and put a date on the next practical step."
  small:
    signs: ["tiny, studio, one room, small flat|apartment|room|place, box room"]
    note: "In a small space, headphones and a regular evening out apiece can do the work of a second room."
    counsel: "Clear some real space for each other's things, and give each of you one evening a week with the place to yourself."
    avoid: [failed.means, failed.doubt]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [means, strain]
          "yes": "The cards think that {{ person.pair }} can share a tiny space and still like each other."
          lead: "Life in so little space should be cosy more often than cramped, once you have learnt the steps."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for actually enjoying each other's company. Couples in one room get very good at it, and learn to pass at the kettle like dancers."
          against: "Against you was {{ card.nom }}, the lack of anywhere to go and be by yourself. But it {{ deed }}. Being alone together is a knack, and headphones can do much of the work of a door."
          close: "There is room enough if you let each other be off duty in it. Agree on a signal for “pretend I'm not here”, and each take a regular evening out so that the other gets the place alone."
      failed:
        - helps: [warmth, clarity]
          hinders: [means, strain]
          almost: "You can manage in a tiny space with {{ person.obj }}, but expect a few rows that are really about storage."
          not-yet: "It may take a while for {{ person.pair }} to find a way of living in so little space."
          "no": "So little space may wear on you and {{ person.obj }} unless you plan for time apart."
          lead: "How you do in close quarters with {{ person.obj }} depends on having a way to get away."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are willing to be this close to someone, and sensible enough to wonder about it."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the missing second room. One person's alarm is everybody's alarm, one coat is a mess, and it is hard to sulk with dignity four feet away."
          close: "When you get on each other's nerves, blame the floor plan before the relationship. Halve what you keep there, agree about lights and bedtimes, and each find somewhere nearby to go for an hour."
  tidy:
    signs: ["slob, messy, untidy, neat|clean freak, never cleans"]
    note: "Tidiness seldom changes with an address, so agree on a standard for the shared rooms and leave each other one corner."
    counsel: "As for the mess, pick the two jobs that matter most to you, and agree who does them and by when."
    avoid: [failed.means, failed.doubt, failed.ideal]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [strain, ideal]
          "yes": "{{ person.pair | capital }} can live together happily, even with very different ideas of tidy."
          lead: "Sharing a home with {{ person.obj }} should settle into a standard somewhere between spotless and lived in."
          for: "For you is {{ card.nom }}, which {{ deed }}: you already know about the mess. A difference that you can joke about in advance is much easier than one discovered behind the sofa."
          against: "Against you was {{ card.nom }}, the prospect of one of you always nagging and the other always in trouble. But it {{ deed }}, and you should be spared that. Most chore rows come from two people meaning different things by “in a minute”."
          close: "A few clear agreements will do more than either of you trying to change. Divide up whole jobs with {{ person.obj }}, let whoever does each one do it their own way, and allow one chair to be a heap."
      failed:
        - helps: [warmth, clarity]
          hinders: [strain, silence]
          almost: "Living with {{ person.obj }} can work, but expect some rows about tidiness before it does."
          not-yet: "{{ person.pair | capital }} need an agreement about housework before sharing a home will feel easy."
          "no": "Do not count on living together to change {{ person.its }} idea of tidy, or yours."
          lead: "How living with {{ person.obj }} goes will depend on who ends up doing the cleaning."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want to share a home, and you have spotted the likely trouble while it is still only about dishes."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: whoever minds the mess first ends up dealing with it. One of you then feels like the staff, the other feels inspected, and a sock on the floor comes to mean “you don't respect me”."
          close: "Settle the housework while you can both still laugh about it. Agree with {{ person.obj }} what clean enough means for the kitchen and bathroom, and who does what by which day."
  later-life:
    signs: ["late in life, later life, on our own, lived alone, set in ... ways, at our age, widow*, single for <number> years"]
    note: "People who have run their own homes know what they like, so each of you will need some territory."
    counsel: "Before giving up a home of your own, try a full month together, with a room or a corner that is only yours."
    avoid: [failed.means]
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [past, doubt]
          "yes": "It looks as though {{ person.pair }} can share a home happily, however settled your ways."
          lead: "Sharing a home should suit {{ person.pair }}, once each of you has a corner of your own."
          for: "For you is {{ card.nom }}, which {{ deed }}. By now you know what you like and can say so, which saves years of sulking. You would be living together because you want the company."
          against: "{{ card.nom }} stands for long habit: the chair, the radio, the only correct way to load a dishwasher. It {{ deed }}, so more of that will bend than you expect."
          close: "You can keep a good deal of your independence under the same roof. Swap lists with {{ person.obj }} of three habits you each mean to keep, and agree where each of you can go to be alone."
      failed:
        - helps: [warmth, clarity]
          hinders: [past, haste]
          almost: "With some space each, {{ person.pair }} can get used to sharing a home, though slowly."
          not-yet: "It may take {{ person.pair }} longer than you expect to get used to one home."
          "no": "Sharing everything at once could be hard on {{ person.pair }}, after so long pleasing yourselves."
          lead: "For {{ person.pair }}, the hard part of sharing a home will be giving up habits and time alone."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are fond enough of each other to consider rearranging lives that already work."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. Years of running your own home turn preferences into rules, and nobody knows they have them until another person moves the mugs. It is possible to love someone and long for them to go out."
          close: "Needing time to yourselves is no mark against you as a couple. Try an ordinary fortnight under one roof with {{ person.obj }} before anything is given up, then compare notes on what you each missed."
  ruin:
    signs: ["ruin*, spoil, break us, kill each other, too soon"]
    "yes": "Living together looks likelier to strengthen what you have than to spoil it."
    almost: "What you have should stand up well to living together, after a few adjustments."
    not-yet: "Living together may test you both before it feels easy."
    "no": "Living together could be a strain unless some things are agreed first."
    note: "Seeing each other daily is different from choosing to, so keep making the occasional proper date."
    counsel: "Each name the thing that you would be sorriest to lose by moving in, and plan how you will keep it."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, ideal]
          "yes": "Living with {{ person.obj }} looks likelier to deepen what you have than to ruin it."
          lead: "Moving in with {{ person.obj }} should trade a little of the excitement for a great deal of comfort."
          for: "For you is {{ card.nom }}, which {{ deed }}: you like each other in between the occasions. Sharing a home gives you much more of that, such as the talk while the pasta boils."
          against: "Against you was {{ card.nom }}, the fear that seeing each other daily will take off the shine. But it {{ deed }}, and the fear should fade with the unpacking. Being loved with a streaming cold turns out to be better than being admired."
          close: "The spark should survive a shared address if you go on asking each other out. Agree with {{ person.obj }} on a regular evening when you both leave the house."
      failed:
        - helps: [warmth, clarity]
          hinders: [strain, silence]
          almost: "Living with {{ person.obj }} should not ruin things, though the first few months may be bumpy."
          not-yet: "{{ person.pair | capital }} have a few things to agree before living together will be good for you."
          "no": "Do not count on things with {{ person.obj }} staying just the same under one roof, though change need not be ruin."
          lead: "Living with {{ person.obj }} will go as well as you two can talk about money, chores and time alone."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You value what you have enough to be careful with it, and couples who ask this question are seldom the careless ones."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the daily wear of running a home. At present, seeing each other is a choice. Once it is automatic, you can spend a whole week together and discuss nothing but bins."
          close: "Get the dull things agreed in advance, and they will take up less of the relationship. Sit down with {{ person.obj }} over bills and housework, and name one habit from your dating days that you will keep."
  soon:
    signs: ["the keys, moving ... saturday|sunday|tomorrow|weekend|week|month, signed the|a lease"]
    note: "The first weeks are mostly boxes and tiredness, so do not judge anything until the pictures are up."
    counsel: "On moving day, make the bed first and order supper in, and leave every disagreement about shelves until morning."
    avoid: [failed.doubt]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [strain, ideal]
          "yes": "{{ person.pair | capital }} look set to be happy living together, once the boxes are out of the way."
          lead: "Living with {{ person.obj }} should go well, after an untidy few weeks of finding where everything goes."
          for: "{{ card.nom }}, which {{ deed }}, stands for the pleasure of not having to go home. The best of living together is very ordinary, like hearing the key in the door and knowing who it is."
          against: "Against you was {{ card.nom }}, the squeeze of fitting two people's belongings and habits into one place. Each of you knows the right way to load a cupboard. But it {{ deed }}, so those disputes should be short."
          close: "Being glad of each other will get you through a lot of unpacking. Agree with {{ person.obj }} on a corner each that the other may not improve, and on moving day keep the kettle where you can find it."
      failed:
        - helps: [warmth, openness]
          hinders: [ideal, silence]
          almost: "Living with {{ person.obj }} should be good, though it will take more getting used to than you expect."
          not-yet: "{{ person.pair | capital }} may need a few months before sharing a home feels natural."
          "no": "Living with {{ person.obj }} may not be as easy as you picture until you have talked through the dull parts."
          lead: "Living with {{ person.obj }} looks like a mixture of real pleasure and surprises about each other's habits."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want the everyday version of {{ person.obj }}, weekday mornings included, and that is the right reason to share a home."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for what each of you assumes. You both have a picture of home, with its own bedtime and its own idea of clean, and it may not have occurred to either that there are two."
          close: "You will enjoy living together more if you compare notes before you are cross. Over a takeaway, go through bills, chores and time alone, and agree to look at it again in a month."
  stalled:
    signs: ["toothbrush, weekends, shuttling, two houses|homes|flats, after <number>|two|three|four|five years"]
    "yes": "The cards do see you two ending up at one address."
    almost: "One address looks likely, once somebody raises the subject."
    not-yet: "Two addresses look like lasting a while longer."
    "no": "As things stand, the cards do not show the present arrangement changing by itself."
    note: "A comfortable arrangement can run for years simply because nobody has said that they want more."
    counsel: "Tell {{ person.obj }} that you would like one address some day, and ask what would have to happen first."
    avoid: [failed.past, failed.ideal, failed.haste, out.openness]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [delay, silence]
          "yes": "{{ person.pair | capital }} look likely to end up living together, slow as it has been."
          lead: "{{ person.nom | capital }} seems more comfortable with two homes than set against sharing one."
          dated: "Moving in with {{ person.obj }} looks like becoming a real plan {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. You want the ordinary parts too, the breakfasts and the evenings when nobody has to go home, and that is an offer worth hearing."
          against: "Against you was {{ card.nom }}, an arrangement that works just well enough. It is easy to leave things for another month, particularly for whoever minds less. But it {{ deed }}, and the subject is ready to move."
          close: "Wanting a home together can beat the habit of two, once it has a date on it. Tell {{ person.obj }} what you would love about living together, and ask which month would be realistic."
      failed:
        - helps: [clarity, warmth]
          hinders: [delay, silence]
          almost: "{{ person.nom | capital }} may well want to live together, but on a slower timetable than yours."
          not-yet: "{{ person.nom | capital }} does not seem ready to move in together just yet."
          "no": "{{ person.pair | capital }} are unlikely to drift into living together while two homes suit one of you."
          lead: "Something is making {{ person.obj }} slow to live together, and you may not have heard what it is."
          dated: "The question of living with {{ person.obj }} looks like being settled {{ time }}."
          undated: "There is no moving-in date yet, and there will not be until {{ person.nom }} says what the hold-up is."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. You know that you want one front door, and it is a fair thing to want from somebody you love."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for “one day”, an answer that can be sincerely meant for years. Behind it could be money, habit or a liking for space, and you are left to take it personally."
          close: "You can be sure of what you want and still need a real answer about living together. Ask {{ person.obj }} what would have to be true first. Anything specific gives you something to plan around, or to think over."
  hint:
    signs: ["ikea, gave me a key|drawer, furniture, rightmove, zillow"]
    hopeful: "Small domestic gestures are often how people try the idea on for size."
    doubtful: "A domestic gesture is a pleasant sign, though it is not the same as being asked."
    counsel: "Next time the talk turns domestic, ask lightly whether {{ they.nom }} ever pictured a home with you in it."
    avoid: [failed.past, failed.ideal, failed.means]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "That does look like a hint, and {{ person.nom }} seems to be thinking about living with you."
          lead: "{{ person.nom | capital }} seems to be trying out the idea of living together, and watching how you take it."
          for: "For you is {{ card.nom }}, which {{ deed }}: you are turning up in {{ person.its }} domestic plans. People seldom get practical about homes and furniture with someone they cannot picture there at breakfast."
          against: "Against you was {{ card.nom }}, the fear of reading too much into it. But it {{ deed }}, and the meaning should get plainer. A hint is designed so that it can be denied, which is why even a good one leaves you unsure."
          close: "If you like the idea, {{ person.nom }} probably needs only a little encouragement to say it outright. Next time it happens, smile and ask, “Is that a hint?”"
      failed:
        - helps: [warmth, clarity]
          hinders: [ideal, silence]
          almost: "{{ person.nom | capital }} may be toying with the idea of living together, but is some way short of asking."
          not-yet: "It is too soon to take {{ person.its }} hint as a plan to live together."
          "no": "Do not count on {{ person.obj }} meaning that as an invitation to live together."
          lead: "{{ person.nom | capital }} is clearly comfortable with you, and may not have thought as far as living together."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Your lives are overlapping in everyday ways, and that is a good sign whatever was meant."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: how far one gesture can carry you. Some people are dropping hints, and some just like a convenient arrangement or a look at other people's kitchens. You could have chosen the curtains before finding out which."
          close: "An easy question will save you from building on a guess. Ask {{ person.obj }} whether living together is something {{ they.nom }} would want one day, and change nothing about your own home until you have both said it plainly."
  asking:
    signs:
      - "ask|asks me to move, if i ask, want to live|move, yes to moving in, will not move in, lease is up, going to ask"
      - "maybe to moving in, keeps saying soon, keep~ stalling, holding her|him back, hinting, flat|house|apartment listings, asked him|her to move in, ready to move in, wants to live with me, agree to move|live, offered him|her a key, suggest~ moving in"
    "yes": "{{ person.nom | capitalize }} looks open to the idea of living together."
    almost: "{{ person.nom | capitalize }} seems to be warming to the idea of living together."
    not-yet: "{{ person.nom | capitalize }} may not be ready to talk about moving in just yet."
    "no": "As things stand, the cards do not show {{ person.obj }} ready to share a home."
    note: "It need not be a grand question, and can begin as a talk about what you each want next year."
    counsel: "Tell {{ they.obj }} that you have been thinking about living together, and ask how the idea sounds, with no date attached."
    avoid: [failed.past, failed.ideal, out.openness]
    failed:
      silence:
        with: clarity
        why: "{{ person.nom | capitalize }} may not know how much you would like to share a home."
        for: "You know what you want, and it can be said in one calm sentence."
        against: "Silence is the obstacle. Each of you can wait for the other to bring it up, and take the waiting for a lack of interest."
        close: "So say your sentence instead of listening for hints. Tell {{ they.obj }} that you would like to live together, and ask what {{ they.nom }} would need first."
      doubt:
        with: warmth
        why: "A person can be sure of you and still be unsure about giving up their own front door."
        for: "You can ask about that kindly, as someone who wants {{ they.obj }} to feel at home."
        against: "Doubt is what slows this down. Worries about space, money or time alone are hard to admit when they might sound like doubts about love."
        close: "So make it safe to name them. Ask {{ they.obj }} what would be hardest about moving in together, and give your own answer too."
      delay:
        with: openness
        why: "While two homes work well enough, nothing forces the question."
        for: "You can think of more than one way to begin, from a drawer to a trial month."
        against: "Delay comes easily here. There is always a lease or a busy spell to get past, and another year can go by without anyone deciding."
        close: "So offer a step that is small enough to take now. Suggest a few weeks under one roof, and a day for talking it over."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} looks open to living together, and may have been thinking about it too."
          lead: "{{ person.nom | capital }} may like the idea of living together and simply not know how to bring it up."
          for: "{{ card.nom }}, which {{ deed }}, stands for how well you do ordinary time together. Couples often move in by instalments, a toothbrush and a jumper at a time, before anybody mentions it."
          against: "In the way was {{ card.nom }}, the fear of being the one who wants it more. It {{ deed }}, so the subject should get easier. Two people can each wait politely for a year."
          close: "If you are already at home with each other, moving in need not be a grand question. Ask {{ person.obj }} where you both see yourselves living next year, and say what you would like."
      failed:
        - helps: [warmth, clarity]
          hinders: [doubt, silence]
          almost: "{{ person.nom | capital }} may well want to live together, once a few practical worries have been aired."
          not-yet: "{{ person.nom | capital }} does not seem ready to move in together just yet."
          "no": "As things stand, {{ person.nom }} seems happier keeping separate homes than moving in together."
          lead: "{{ person.nom | capital }} may be more attached to having a separate place than doubtful about you."
          for: "For you is {{ card.nom }}, which {{ deed }}. You like this person enough to want the dull parts too, the shopping and the weekday mornings."
          against: "Against you is {{ card.nom }}, which {{ deed }}: what moving in would mean giving up. Someone can love your company and still treasure a door of their own, and find that very hard to say."
          close: "Wanting to live together is fair, but hints will not show you what is holding it up. Ask {{ person.obj }} what would be hardest about sharing a home, and give no notice on anything until you have both agreed."
  first-time:
    signs: ["first time, never lived"]
    note: "Nobody knows their own odd habits until someone moves in and points them out."
  own-place:
    signs: ["own place, a place together, afford, saving"]
    note: "A monthly figure and a rough date will turn the wish into a plan."
    counsel: "Look at three real listings together, and work out what you would each need to put by to take one."
    avoid: [failed.past, failed.ideal, failed.doubt, out.openness]
  get-on:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [ideal, doubt]
          "yes": "{{ person.pair | capital }} look well suited to living together, as housemates and as a couple."
          lead: "Life under one roof with {{ person.obj }} should be more ordinary than you imagine, and nicer for it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being good at doing nothing together. Most of home life is supper and pottering, and it goes well when you simply like having the other one about."
          against: "Against you was {{ card.nom }}, the worry about being seen off duty. There is no tidying up before a visit when nobody is visiting. But it {{ deed }}, and you should find each other easy to take unedited."
          close: "You do not need matching habits to share a home happily, only some good humour about the difference. Ask {{ person.obj }} to describe a perfect evening in, and compare it with yours."
      failed:
        - helps: [warmth, clarity]
          hinders: [silence, means]
          almost: "{{ person.pair | capital }} should live well together, once the chores and the bills have owners."
          not-yet: "It will take {{ person.pair }} some months under one roof to find a routine that suits."
          "no": "Living together is unlikely to run smoothly for {{ person.pair }} on affection alone."
          lead: "Daily life with {{ person.obj }} will depend on dull things such as dishes, money and time alone."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are fond enough to want a home together, and sensible enough to wonder what it is like on a Monday."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the house rules that each of you thinks are obvious. “Clean” and “in a minute” mean different things in different families, and whoever minds more ends up doing more."
          close: "Being a good couple is a start, but being good housemates has to be arranged. Go through an ordinary week with {{ person.obj }}, saying who would cook, who would pay and when you would each get some peace."
  when:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [means, delay]
          "yes": "{{ person.pair | capital }} look set to be under one roof before very long."
          lead: "Living with {{ person.obj }} looks like coming together quickly once there is a date to aim at."
          dated: "{{ person.pair | capital }} look like sharing a home {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. You are already asking when and not whether, and all those goodnights followed by a journey are making the case for you."
          against: "Against you was {{ card.nom }}, the practical side. Notice periods, deposits and two lots of furniture can hold up the most devoted couple. But it {{ deed }}, and the pieces are starting to line up."
          close: "The wish to live together is there, so the rest is mostly diary work. Sit down with {{ person.obj }}, find the first month when you could both move, and count backwards from it."
      failed:
        - helps: [warmth, clarity]
          hinders: [means, delay]
          almost: "{{ person.pair | capital }} should get to live together, though a little later than you have in mind."
          not-yet: "Moving in with {{ person.obj }} is still some way off, for practical reasons."
          "no": "Do not count on sharing a home with {{ person.obj }} by the time you had hoped."
          lead: "Living with {{ person.obj }} is waiting on arrangements more than on feelings."
          dated: "A shared home for {{ person.pair }} looks likeliest {{ time }}."
          undated: "There is no moving day for {{ person.pair }} yet, because the money and the timing have to be agreed first."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You can picture the home that you would have together, down to the dull evenings, and you want it."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for everything that has to be ready at once: the savings, the place and both your plans. With no date chosen, each of those can go on waiting for the others."
          close: "Wanting to live together will not set the day, but one evening with the figures might. Ask {{ person.obj }} what the biggest obstacle looks like from their side, and work on that first."
  be-asked:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} looks likely to ask you to move in, and may be working up to it already."
          lead: "The invitation to move in will probably come from {{ person.obj }} casually, in the middle of something practical."
          dated: "{{ person.nom | capital }} looks likely to ask you to move in {{ time }}, or sooner with a hint."
          for: "For you is {{ card.nom }}, which {{ deed }}: how natural it feels to be in the same place. Moving in often starts with a toothbrush, and with goodbyes that seem more and more of a nuisance."
          against: "Against you was {{ card.nom }}, the care you have both taken not to presume. But it {{ deed }}, and the subject is getting easier. Asking means risking a no, and your tactful silence may have looked like contentment with your own address."
          close: "{{ person.nom | capital }} will find it much easier to ask after hearing that you would like to be asked. After a good day together, say, “I could get used to living like this.”"
      failed:
        - helps: [warmth, clarity]
          hinders: [silence, delay]
          almost: "{{ person.nom | capital }} may well ask you to move in, but probably only after you have raised the subject."
          not-yet: "{{ person.nom | capital }} does not look ready to ask you to move in just yet."
          "no": "Do not count on {{ person.obj }} asking you to move in out of the blue."
          lead: "Living with {{ person.obj }} is more likely to start with a conversation than with a surprise invitation."
          dated: "An invitation to move in with {{ person.obj }} is likeliest {{ time }}, once the subject has been aired."
          undated: "There is no date yet for being asked to move in. {{ person.nom | capital }} first needs to know that you want to."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know that you would like to share a home, and wanting to be asked is only wanting to be sure of your welcome."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the waiting is invisible. To you, each week without the question feels like an answer. To {{ person.obj }}, it may have been another pleasant week in which nobody mentioned housing."
          close: "Bringing it up yourself would not make a yes worth any less. Ask {{ person.obj }}, “Do you ever think about us living together?” and keep your own housing arrangements in place until you have agreed."
  body-clocks:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [strain, doubt]
          "yes": "It looks as though {{ person.pair }} can live together happily, however differently you sleep."
          lead: "Sharing a home should work for {{ person.pair }}, with a few house rules about sleep."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is ordinary consideration, like clothes put out the night before and a door closed softly. Couples on different clocks also get the place to themselves, which others rather envy."
          against: "Against you was {{ card.nom }}, the dread of being woken night after night. It {{ deed }}, so that looks like a problem with a practical answer."
          close: "You need not sleep alike, as long as you both sleep and there is an hour when you meet. Agree the quiet times with {{ person.obj }}, and pick one meal to share, even if it is breakfast for only one of you."
      failed:
        - helps: [warmth, clarity]
          hinders: [strain, silence]
          almost: "Living together can work for {{ person.pair }}, but only with a proper plan for sleep."
          not-yet: "It may take {{ person.pair }} some time to find a routine that lets you both sleep."
          "no": "Sharing a home could wear {{ person.pair }} out if nothing changes about the nights."
          lead: "For {{ person.pair }}, the hard part of living together will be getting enough sleep."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You want to share a home, and you have spotted the real difficulty, which is a practical one."
          against: "Against you is {{ card.nom }}, which {{ deed }}: broken sleep. It is funny for about a week. After that, the one who keeps being woken starts to take it personally, while the other honestly believes they are being quiet."
          close: "Treat sleep as something you both have to get, like the rent. Talk it over with {{ person.obj }} when neither of you is tired, and try a week with earplugs or a second place to lie down."
  holding-back:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, past]
          "yes": "{{ person.nom | capital }} looks likely to come round to living together, and the hesitation does not seem to be about you."
          lead: "{{ person.nom | capital }} seems to be holding back from moving in for fear of losing some space, more than any doubt of you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It shows someone who values what you have, and may be nervous of changing a thing that works."
          against: "{{ card.nom }} is the thought of having no door of one's own to shut. It is hard to say that to someone you love, so it comes out as “not yet”. It {{ deed }}, so the worry looks answerable."
          close: "Moving in will look easier once you both know what could be kept. Ask {{ person.obj }} what would be hardest to give up, and talk about how a shared home could leave room for it."
      failed:
        - helps: [clarity, warmth]
          hinders: [silence, doubt]
          almost: "{{ person.nom | capital }} may agree to live together in time, once the real worry has been said aloud."
          not-yet: "{{ person.nom | capital }} does not seem ready to live together, and may not fully know why."
          "no": "{{ person.nom | capital }} may prefer separate homes for now, which need not mean loving you less."
          lead: "{{ person.nom | capital }} seems to find moving in a bigger and more final step than you do."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know what you want, and it is fair to want a reason along with the answer."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: what is not being said. It might be money, privacy or what comes after moving in. Staying vague is probably meant to spare your feelings, but it leaves you to assume that the reason is you."
          close: "You will learn more by asking about the hesitation than by making the case again. Tell {{ person.obj }} that you do not need a yes today, only to know whether it is “not yet” or “not for me”."
  nearly-there:
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [silence, doubt]
          "yes": "{{ person.pair | capital }} look set to make living together official, having done most of it already."
          lead: "{{ person.pair | capital }} are moving in by instalments, and what remains is mostly to say so."
          for: "For you is {{ card.nom }}, which {{ deed }}: all those nights under the same roof. You have seen each other tired and hunting for socks, and you both keep coming back for more."
          against: "Against you was {{ card.nom }}, the shyness about naming something that has gone so well unnamed. But it {{ deed }}, and the question may be met with “I thought we already were.”"
          close: "With so much settled in practice, making it official should be a short conversation. Over breakfast, ask {{ person.obj }} whether you still need two addresses, and pick a day to talk about keys and bills."
      failed:
        - helps: [warmth, steadiness]
          hinders: [silence, delay]
          almost: "{{ person.pair | capital }} will probably move in together properly, but one of you will have to raise it."
          not-yet: "{{ person.nom | capital }} may like practically living together without being ready to make it official yet."
          "no": "Staying over, however often, is unlikely to turn into officially living with {{ person.obj }} all by itself."
          lead: "{{ person.pair | capital }} are comfortable half living together, which is why it could stay that way for some time."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You choose each other's company night after night when there is somewhere else to sleep, and that is a real compliment."
          against: "The obstacle is {{ card.nom }}, which {{ deed }}: how well the halfway arrangement works. It offers the company of living together with a door still open, and the inconvenience falls mostly on whoever carries the overnight bag."
          close: "Being this close earns you the right to ask where it is going. Tell {{ person.obj }} what making it official would mean to you, and keep both homes until you have agreed a date and the rent."
out:
  warmth:
    with: strain
    why: "Yours has the makings of a kind and comfortable home."
    for: "You are considerate in the ways that count indoors, such as keeping quiet for a sleeper and making two cups without asking."
    against: "Any effort to be always on your best behaviour is wearing off, and it is becoming restful to be in the same room."
    close: "So stay considerate, and allow yourselves to relax. Spend an evening side by side, each doing something different, and see how it feels."
  clarity:
    with: means
    why: "What helps most is that you are willing to discuss the dull parts of living together."
    for: "You are straightforward about money and chores, and would rather have one awkward talk than a year of sighing."
    against: "The practical questions of space and cost look smaller than they first seem."
    close: "A little more plain speaking should settle the rest. Write out the regular bills and jobs of a household, and take turns choosing from the list."
  openness:
    with: past
    why: "You two are well placed to find a way of living that suits you both."
    for: "You are flexible about how things are done, and can be more amused than annoyed by {{ they.its }} way of stacking plates."
    against: "Old habits are loosening on both sides, and neither of you is so attached to the way things used to be done."
    close: "This is a good time to start some habits of your own as a couple. Choose one small thing for the home together, something that neither would have picked alone."
failed:
  means:
    with: clarity
    why: "Much depends on agreeing about money and the practical side."
    for: "You are clear-headed about what things cost and what is fair, and you can discuss both without thinking it unloving."
    against: "Money and practical details are easy to leave vague. Until they are worked out, sharing a home stays an idea."
    close: "So work out the real figures together. Agree who would pay for what, and write it down."
  silence:
    with: warmth
    why: "Each of you has ideas about home life that the other may never have heard."
    for: "You are good-natured, and can ask for something without making it sound like an order."
    against: "A lot can go unsaid, because everyone thinks that their own idea of tidy or quiet is simply normal. Then even a pan left to soak can be taken personally."
    close: "So explain what you need, in your friendly way, before it causes a quarrel. Tell each other three things that help you to feel at home."
  past:
    with: openness
    why: "The hard part is fitting two people's habits into one home."
    for: "You are adaptable, and can try somebody else's way of doing things without feeling that you have lost."
    against: "Old habits run deep, from where the mugs go to how a Sunday is spent. If you each defend them all, there will be something to argue about every day."
    close: "So adapt where you can, and save your firmness for what you would really miss. Choose one custom each to keep, and invent a third together."
  ideal:
    with: steadiness
    why: "Life under one roof is bound to be more ordinary than people imagine."
    for: "You have the patience to let a home grow comfortable gradually, through many uneventful evenings."
    against: "It is easy to picture long breakfasts and never wanting to be apart. When one of you longs for an hour alone, it can feel as though something has gone wrong."
    close: "Give it time, and an hour apart will come to feel quite natural. Talk about where and when each of you could be alone without giving offence."
  doubt:
    with: clarity
    why: "One of you may be less sure than the other about sharing a home."
    for: "You can think a worry through to its cause, and tell nerves about space from misgivings about a person."
    against: "A doubt about furniture or routines can easily sound like a doubt about love. That makes it hard for either of you to admit a sensible concern."
    close: "So talk about the practical worries openly. Each name one thing that makes you hesitate, and look for a way round it."
  haste:
    with: steadiness
    why: "Making a home together can take longer than you would like."
    for: "You are patient, and good at taking a big change in small stages."
    against: "In the hurry to have everything decided, you could both agree to things that do not suit you. Those are the arrangements that cause trouble later."
    close: "So take it step by step, and expect to change things as you go. Suggest trying any arrangement for a month, with a day fixed for talking it over."
