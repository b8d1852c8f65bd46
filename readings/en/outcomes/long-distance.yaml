# Whether a couple will survive living far apart. The separation may be ahead or under way, short or open-ended.
slow: true
"yes": "You and {{ person.nom }} look strong enough to outlast the distance."
almost: "You two can probably manage the distance, with a little more planning."
not-yet: "It is too soon to be sure, and you two are still learning how to be apart."
"no": "The distance looks hard on you both, and would need careful planning."
dated: "The distance may start to feel easier {{ time }}."
early: "Something may make the miles feel shorter {{ time }}."
undated: "The cards cannot yet say when the distance will get easier."
whole:
  out:
    - helps: [steadiness, warmth]
      hinders: [delay, doubt]
      "yes": "The cards think {{ person.pair }} will last, in spite of the distance."
      lead: "The distance will be hard at times, but {{ person.pair }} should manage once you have a routine."
      for: "For you is {{ card.nom }}, which {{ deed }}. It says that you are good at talking to each other. When you are apart, talk is most of what you have, and plenty of couples under one roof do less of it."
      against: "Against you was {{ card.nom }}, the long gap between visits, when one flat phone call can feel like the end. But it {{ deed }}, so those weeks should get easier."
      close: "The distance is bearable as long as you keep talking. Tell {{ person.obj }} the boring news too, and try never to end one visit without a rough date for the next."
  failed:
    - helps: [warmth]
      hinders: [delay, means]
      almost: "The cards think {{ person.pair }} can manage the distance, as long as you have a plan."
      not-yet: "It is too soon to say whether {{ person.pair }} will last long distance, with so much still unplanned."
      "no": "The distance is likely to wear on you and {{ person.obj }} unless you plan real time together."
      lead: "The cards think {{ person.pair }} will find the distance harder the longer it goes without a plan."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for how much you care. Nobody takes on a long-distance relationship for the convenience."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns of waiting with nothing to count down to. A month apart feels much longer when you do not know what comes at the end of it."
      close: "Missing someone is easier when you know when you will see them. Go through both calendars with {{ person.obj }}, and work out what time together is really possible in the next six months. Then pencil in the first date."
    - helps: [steadiness]
      hinders: [strain, silence]
      almost: "The cards think {{ person.pair }} can make long distance work, if keeping in touch does not become a chore."
      not-yet: "It will take time for you and {{ person.obj }} to find a way of being apart that suits you both."
      "no": "Good intentions alone are unlikely to get you and {{ person.obj }} through the time apart."
      lead: "How well {{ person.pair }} cope with the distance depends on agreeing how much contact you each need."
      for: "In your favour is {{ card.nom }}, which {{ deed }}. You are prepared to put in the effort, and that is the first thing a couple living apart needs."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for what goes unsaid. One person usually wants more calls than the other, and soon one feels forgotten and the other is always apologising."
      close: "The distance will take less effort once you both know what to expect. Ask {{ person.obj }} how much contact is realistic in a busy week, and say what you would like. Settle on something that you could both keep up."
details:
  will-wait:
    signs:
      - "he|she|they|<name> wait for me, he|she|they|<name> wait til|till|until"
      - "willing to wait, wait for me to come|get back|home, still be there when i, wait while i"
    "yes": "{{ person.nom | capitalize }} looks willing to wait for you."
    almost: "{{ person.nom | capitalize }} will probably wait, especially with a reunion to look forward to."
    not-yet: "It is too soon to tell how {{ person.nom }} will take the time apart."
    "no": "The cards cannot promise that {{ person.nom }} will wait, so it is worth talking about now."
    note: "Time apart is much easier to bear when you both know the day that it ends."
    counsel: "Agree on what you each expect while you are apart, and fix one weekly call that you can both count on."
    avoid: [failed.means]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt, delay]
          "yes": "{{ person.nom | capital }} looks willing to wait for you, and to think you worth it."
          for: "{{ card.nom }}, which {{ deed }}, is for you. It stands for loyalty of the everyday sort. Waiting is mostly a matter of getting on with life and saving up things to tell one particular person."
          against: "Against you was {{ card.nom }}, the fear that creeps in with every missed call. It {{ deed }}, so the time apart should be calmer than you imagine. A missed call is nearly always a flat battery or a nap."
          close: "It is easier for {{ person.obj }} to wait when there is a day to wait for. Put your next time together in both calendars, even in pencil, and plan the first meal."
      failed:
        - helps: [openness, warmth]
          hinders: [delay, silence]
          almost: "{{ person.nom | capital }} will probably wait for you, so long as there is an end in sight."
          not-yet: "It is too soon to know whether {{ person.nom }} will wait, until you have talked it through."
          "no": "The cards would not take it for granted that {{ person.nom }} will wait."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want this to last through the time apart, and that is something {{ they.nom }} may need to hear in so many words."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the length of the wait, which never feels the same at both ends. One of you has new days to fill, and the other has the old ones with a hole in them."
          close: "Waiting is something to agree on together, and it should not be left to hope. Ask {{ person.obj }} what would be the hardest part, and settle what you are each promising, and until when."
  shorter-calls:
    signs: ["calls ... getting shorter, calls ... shorter|fewer, nothing to talk about, running out of things"]
    note: "Calls often shrink because news runs out faster than affection does, and talk is all that distance leaves you."
    counsel: "Give the next call something to do, such as a film or a meal together, and see whether it runs on by itself."
    avoid: [failed.means, failed.strain, out.clarity]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [silence, doubt]
          "yes": "{{ person.pair | capital }} look set to last the distance, even though you are talking less than you did."
          lead: "The shorter calls with {{ person.obj }} look like a shortage of news, with the affection still there."
          for: "For you is {{ card.nom }}, which {{ deed }}: a bond that was never made of talk alone. Couples in the same town spend hours saying very little, and nobody times them."
          against: "Against you was {{ card.nom }}, the pause on the line after “So, what else?” From far away it sounds like drifting apart. But it {{ deed }}, and conversation should come more easily once it stops being a daily exam."
          close: "There is plenty still between you, so give the calls something to be about. Ask {{ person.obj }} to watch a film or cook the same supper with you, and let the quiet bits be quiet."
      failed:
        - helps: [warmth, openness]
          hinders: [silence, strain]
          almost: "{{ person.pair | capital }} can survive the distance, but the calls need more than the day's news to keep them going."
          not-yet: "It is too soon to tell whether the shorter calls mean that {{ person.pair }} are drifting."
          "no": "{{ person.pair | capital }} could drift apart if the calls keep shrinking and neither of you mentions it."
          lead: "The calls with {{ person.obj }} may be shrinking because your days have less in common than they did."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You miss the long conversations, so the wish to be close has survived the miles."
          against: "Against you is {{ card.nom }}, which {{ deed }}: two separate daily lives. Every story now needs its cast explained, and at the end of a tiring day it is easier to say “not much”. Enough of those, and you both feel further away than you are."
          close: "Missing the way you used to talk is itself something to talk about. Tell {{ person.obj }} so, without counting up the minutes, and suggest a proper call when you are both fresh. Start with when you might next see each other."
  holiday:
    signs: ["met on holiday|vacation, holiday romance|fling, met while|whilst travelling|traveling"]
    note: "A holiday shows two people at their freest, so what remains to learn is how you get on in an ordinary week."
    counsel: "Plan one visit to where either of you really lives, with some shopping and washing-up left in it."
    avoid: [failed.silence, failed.strain, out.steadiness]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [means, ideal]
          "yes": "Your holiday romance with {{ person.obj }} has a real chance of lasting, despite the miles."
          lead: "Things with {{ person.obj }} can outlast the holiday if you get to know each other's ordinary lives."
          for: "For you is {{ card.nom }}, which {{ deed }}. It says that there was more to this than the setting. You met when you were both relaxed and had time to talk, and some couples take months to get that far."
          against: "Against you was {{ card.nom }}, the distance that appeared when the holiday ended. But it {{ deed }}. Miles are much easier to bear once there is a next meeting to count towards."
          close: "The romance will last best if you let it become a bit everyday. Have a video call with {{ person.obj }} on a tired weeknight, and if that is fun too, talk about a short visit, each paying your own way."
      failed:
        - helps: [warmth, openness]
          hinders: [ideal, means]
          almost: "Things with {{ person.obj }} could survive the end of the holiday, if you both do the travelling."
          not-yet: "It is too soon to know whether your holiday romance with {{ person.obj }} will work from a distance."
          "no": "Your holiday romance with {{ person.obj }} may not travel well, which would not make it any less real."
          lead: "What happens with {{ person.obj }} depends on how much of the feeling belonged to the holiday."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You found someone you were truly happy with, and you want to give it a fair try."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns that you have each met only the holiday version of the other. Nobody had an alarm set or a bill to pay, and distance can keep that picture perfect for a long time."
          close: "Get to know {{ person.its }} everyday self before you rearrange anything. Give it a month of ordinary calls, spend nothing that you would miss, and notice whether the effort comes from both ends."
  ahead:
    signs:
      - "is moving to, am moving to, goes back to, is going back to, got into ... away, about to move|leave"
      - "when he|she goes|moves|leaves to|for, about to do|go|start long distance, going to be long distance, moving away, is leaving for, i leave for, is off to, leaves in|next, moves away"
    note: "The weeks before a move can be harder than the distance, since there is everything to dread and no routine yet."
    counsel: "Before the move, book the first visit, so that you part with a date already in the diary."
    avoid: [failed.silence, failed.strain, out.steadiness, out.clarity]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, delay]
          "yes": "{{ person.pair | capital }} look strong enough to survive the move and the distance."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for how well you talk. Living apart is mostly conversation, and couples who enjoy that have the main thing they need."
          against: "Against you was {{ card.nom }}, the countdown. The weeks before a move can be worse than the distance, with everything to dread and no routine yet. But it {{ deed }}, so the dread should ease."
          close: "The goodbye will be easier if you both know when the next hello is. Fix the first visit with {{ person.obj }} before the move, and spend the remaining time on ordinary, happy things."
      failed:
        - helps: [warmth, openness]
          hinders: [silence, strain]
          almost: "{{ person.pair | capital }} can survive the distance, though the first months after the move will test you."
          not-yet: "It is too soon to know how {{ person.pair }} will manage once the move has happened."
          "no": "The cards would not count on things with {{ person.obj }} surviving the move without a proper plan."
          for: "{{ card.nom }}, which {{ deed }}, stands for how much you mind. You are thinking about the distance before it comes, while there is still time to say what you need."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the comfort of saying “we'll make it work” and leaving it there. One of you will have a whole new life to be busy with, and the other will have the old one with a gap in it."
          close: "Talk about the distance while you can still do it in the same room. Ask {{ person.obj }} how often you will speak, who will travel, and how this is meant to end."
  close-gap:
    signs: ["close the gap|distance, ever ... same city|country|place|town|time, ever live together, will relocate"]
    "yes": "The cards see the two of you in one place in the end."
    almost: "You two can probably close the distance, with a little more planning."
    not-yet: "Living in the same place still looks some way off."
    "no": "As things are arranged now, the cards do not see the distance closing."
    note: "A gap seldom closes by itself, and it starts to once you have talked about who could move and when."
    counsel: "Ask what would have to be true for one of you to move, and choose a month in which to review it."
    avoid: [failed.doubt, failed.ideal]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [means, delay]
          "yes": "It looks as though {{ person.pair }} will close the gap and end up in the same place."
          lead: "The distance is likely to end through a series of dull practical steps, and then a one-way ticket."
          dated: "{{ person.pair | capital }} could be living in the same place {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for all the effort you have both already made. People who can keep a relationship going on calls and countdowns are well able to organise a move."
          against: "Against you was {{ card.nom }}: jobs, ties and the awkward question of whose life gets uprooted. But it {{ deed }}, and one of those knots looks ready to come loose."
          close: "You want the same ending, and now it needs a name and a month. Ask {{ person.obj }} to spend one call listing what has to happen before either of you could move, and take the first item each."
      failed:
        - helps: [warmth, openness]
          hinders: [means, silence]
          almost: "{{ person.pair | capital }} should close the gap, though later than planned and at some cost to one of you."
          not-yet: "The distance between you and {{ person.obj }} looks set to last a while longer."
          "no": "As things are arranged now, the gap between you and {{ person.obj }} will not close by itself."
          lead: "Ending the distance depends on a question that {{ person.pair }} may both have been too kind to press."
          dated: "It will take some doing, but {{ person.pair }} might be in one place {{ time }}."
          undated: "There is no date for closing the gap until {{ person.pair }} have settled who would move."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want the ordinary days and not just the visits, and that is the right thing to want."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the fact that somebody has to give up a life. Each of you may be quietly hoping that it will be the other, and “one day” lets you both go on hoping."
          close: "Your wish to be together deserves a frank talk about the price. Ask {{ person.obj }} what would be hardest to leave behind, give your own answer, and see whether a trial month is possible."
  forces:
    signs: ["navy, army, military, deploy*, marines, air force, raf, submarine, basic training"]
    note: "In the forces, silences are usually nobody's choice, and it helps to agree on that beforehand."
    counsel: "Talk through how you will keep in touch on deployment, and ask other service families how they manage."
    avoid: [failed.means, failed.doubt, out.steadiness]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [silence, doubt]
          "yes": "{{ person.pair | capital }} look able to hold on through the time that the forces keep you apart."
          lead: "The separation should be hardest at the start, and then become something {{ person.pair }} know how to do."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for loyalty with a routine to it. Forces couples get very good at making a short call last, and at saving things up to tell."
          against: "Against you was {{ card.nom }}, the silences. In any other couple a week without a word would mean something, but here it is usually somebody else's order. The card {{ deed }}, and you should learn not to read them."
          close: "You can get through the quiet stretches if you both know that they are nobody's choice. Agree that with {{ person.obj }} in so many words, and start a letter full of perfectly ordinary news."
      failed:
        - helps: [warmth, support]
          hinders: [silence, strain]
          almost: "{{ person.pair | capital }} can get through a forces separation, though the middle stretch will be hard."
          not-yet: "It is too soon to know how {{ person.pair }} will take to forces life."
          "no": "Love alone may not carry you and {{ person.obj }} through the time apart, so you will need a plan and some company."
          lead: "How {{ person.pair }} fare apart will depend on what you expect of the little contact you get."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You care enough to face a kind of waiting that most couples are never asked to try."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the service decides when you speak. A rare call has to be wonderful, so you both say that you are fine, and gradually know less about each other's days."
          close: "You cannot change the forces' timetable, but you need not be cheerful all through it. Tell {{ person.obj }} that dull or gloomy messages are welcome too, and find another forces partner to talk to."
  rotation:
    signs:
      - "rig~, offshore, fifo, ship, at sea, weeks out of, rota, trucker"
      - "submariner, trawlerman, fisherman, merchant navy, lorry|truck driver, long haul, touring, on tour, weeks on|away, away ... weeks in, the mines, cabin crew, sailor, seafarer, works away"
    note: "With work that comes in stretches, the first days home can take as much adjusting to as the days away."
    counsel: "Keep the first day of each spell at home free of plans, and put the next one on the calendar before it ends."
    avoid: [failed.means]
    failed:
      strain:
        with: support
        why: "Work like this gives one of you all the absence and the other all the home to run."
        for: "There are other couples living by the same rota, and friends who could be told which weeks are hard."
        against: "The strain is in starting over each time. You have hardly got used to being together when the bag comes out again."
        close: "So get some help with the stretches apart. Fix one regular thing with other people for those weeks, and tell each other which day is worst."
      ideal:
        with: openness
        why: "The time at home is asked to make up for all the time away."
        for: "You can adapt, and can enjoy a plain day together as much as a special one."
        against: "High hopes meet two tired people at the door. One wants to rest and the other has saved up weeks of things, so a quarrel comes easily."
        close: "So plan the homecoming loosely. Each name one thing that you need from the next leave, and let the remainder be ordinary."
      delay:
        with: clarity
        why: "A rota is easier to bear when you both know what it is for."
        for: "You can look squarely at what this work brings in, and at what it costs the two of you."
        against: "The waiting is hardest when there is no end in sight, and one more trip is always easy to agree to."
        close: "So give the waiting an end. On the next leave, talk about how long this will go on, and plan something for each homecoming."
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [strain, delay]
          "yes": "{{ person.pair | capital }} look able to make a good life around the weeks away."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a pattern that can be learned. Work like this always has a coming-home date, and gives you reunions that other couples never get."
          against: "Against you was {{ card.nom }}, the changeover. You have just got used to managing alone when somebody comes home and puts things in the wrong cupboard. But it {{ deed }}, so those days should get smoother."
          close: "You can cope with the rota if you allow for the bumps at each end. Agree with {{ person.obj }} to plan nothing for the first day home, and keep something of your own to enjoy during the stretch away."
      failed:
        - helps: [steadiness, support]
          hinders: [strain, silence]
          almost: "{{ person.pair | capital }} can keep this up, if the load during the weeks away is made fairer."
          not-yet: "It may take several more stretches away before {{ person.pair }} know whether this life suits you."
          "no": "The cards would not count on {{ person.pair }} living happily by this rota for ever without some changes."
          for: "{{ card.nom }}, which {{ deed }}, is your ability to manage. It is considerable, and it is easily mistaken for not minding."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for two tired people who each think that they have the harder half. The time at home feels too precious to spoil, so nobody mentions it."
          close: "It is worth giving up one evening at home to talk honestly about the time away. Tell {{ person.obj }} which part wears on you most, and agree on a date when you will look at the job again."
  time-zones:
    signs: ["time difference|zone~, timezone~, hours ahead|behind"]
    note: "With different clocks, one person's goodnight can be the other's good morning, and voice notes do not mind waiting."
    counsel: "Find the one hour when you are both properly awake, and take turns at any call that costs someone sleep."
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [strain, delay]
          "yes": "{{ person.pair | capital }} can survive the time difference."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the knack of leaving things for each other. One person's goodnight becomes the other's good morning, and there is always something to wake up to."
          against: "Against you was {{ card.nom }}, the calls on which one of you is bright and the other is half asleep. But it {{ deed }}, and you should find your hour. A yawn is only about the clock."
          close: "You can stay close without being awake at the same time very often. Fix one long call with {{ person.obj }} at the weekend, and let voice notes carry the rest."
      failed:
        - helps: [warmth, steadiness]
          hinders: [strain, means]
          almost: "{{ person.pair | capital }} can manage the time difference, though it will cost you both some sleep."
          not-yet: "{{ person.pair | capital }} have not yet found a routine that works across the time difference."
          "no": "The time difference could wear {{ person.pair }} down unless you plan around it."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You want to share your days, even when they hardly overlap."
          against: "Against you is {{ card.nom }}, which {{ deed }}: never being in the same mood. One has the whole day's news and the other has a bus to catch, and tiredness sounds very like losing interest."
          close: "A few good calls will do more for you than many sleepy ones. Lay your two weeks side by side with {{ person.obj }}, find the hours when you are both human, and take turns with the awkward one."
  fares:
    signs: ["train, fare~, quid, expensive, afford, flights cost|are"]
    note: "When every visit has a price, it helps to treat the fares as a shared bill, whoever does the travelling."
    counsel: "Book the next two journeys well ahead, and look at whether meeting halfway would cost less."
    avoid: [failed.doubt, failed.silence]
  study:
    signs:
      - "uni~, university, universities, college~, masters, phd, study* abroad, erasmus, semester"
      - "year abroad, exchange year, grad|med|law school, different schools|campuses, his|her|my degree, gone to study, freshers"
    note: "Study at least comes in terms, with holidays between them and a last day already on the calendar."
    counsel: "Put one visit in the middle of each term, and learn the names of each other's new friends."
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [others, doubt]
          "yes": "It looks as though {{ person.pair }} can last through the university years."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the shape of the student year. Terms are only weeks long and the holidays are enormous, so you are never far from the next reunion."
          against: "Against you was {{ card.nom }}, the worry about all the new people. It {{ deed }}, so that should settle once they have names and annoying habits. The first few weeks are the noisiest."
          close: "You can both have new lives this term and still keep each other. Fix one visit with {{ person.obj }} and one regular call, and leave the other evenings free, so that nobody has to choose between you and making friends."
      failed:
        - helps: [warmth, openness]
          hinders: [others, strain]
          almost: "You can last through university with {{ person.obj }}, but the first term apart will test you."
          not-yet: "It is too soon to tell whether {{ person.pair }} will last, until you have had a term apart."
          "no": "University looks hard on {{ person.pair }}, unless you plan for it together."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know each other properly, and that is a comfort nobody met in the first week of term can offer."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for how quickly a student's life fills up. Soon every story needs five new people explained, and calls get squeezed between a deadline and somebody knocking at the door."
          close: "Staying together through term time will take arranging as well as love. Ask {{ person.obj }} how much contact would feel good in a busy week, and agree to talk honestly in the first holiday about how it is going."
  online:
    signs: ["met online, never met"]
    note: "Having begun at a distance, you already have the habit of talking that other couples must learn."
    counsel: "Talk about when you might meet in person, and plan it for somewhere public, with your own place to stay."
    avoid: [failed.ideal]
  doubters:
    signs: ["everyone|everybody|people|friends say~, the exception"]
    note: "The people who say that it never works are describing other couples, and know nothing about yours."
    counsel: "Pay less attention to the doubters, and tell each other what is working and what is hard."
  fading:
    signs:
      - "love me less, out of sight, forget about? me, drift*, wait for me, lose interest|feelings"
      - "get|getting bored, get|getting tired of, wear us down, grow apart, growing apart, fizzle, fall out of love, stop loving|missing, feelings fade, move on without"
    note: "Feeling is harder to show from far away, so it can look fainter without being so."
    counsel: "Tell {{ they.obj }} that you are afraid of fading from view, and ask what would help each of you feel remembered."
    avoid: [failed.means]
    failed:
      doubt:
        with: warmth
        why: "Nobody can prove in advance that they will feel the same."
        for: "You can make {{ they.obj }} glad to hear from you, which holds a person better than any promise."
        against: "Doubt wants to keep checking that you still matter. The comfort lasts an hour, and the asking can crowd out everything else that you had to say."
        close: "So send affection in place of the question. Tell {{ they.obj }} one thing that brought {{ they.obj }} to mind today, and ask for nothing back."
      silence:
        with: clarity
        why: "Staying true across a distance means different things to different people."
        for: "You know what you are hoping for, and can put it into plain words."
        against: "Silence leaves each of you to assume. One may think that everything has been promised, and the other that you are seeing how it goes."
        close: "So say what you have in mind, and ask the same of {{ they.obj }}. Agree what you are to each other while apart, and how often you will speak."
      delay:
        with: steadiness
        why: "A long stretch apart is easier to promise than to live through."
        for: "You are constant, and can keep a small habit going when the novelty has gone."
        against: "The wait is hardest in the middle, when parting and reunion are both far off. Contact often thins then, and it is easy to take that for the end."
        close: "So plan for the middle now. Put a visit or a long call there, and keep one weekly habit that {{ they.nom }} can count on."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} is not going to forget you, and the feeling looks strong enough for the distance."
          for: "{{ card.nom }}, which {{ deed }}, is for you. It stands for being the person somebody wants to tell. New places are full of things to report, and each one brings you to mind."
          against: "Against you was {{ card.nom }}, the way affection looks fainter on a screen. It {{ deed }}, so a flat call should frighten you less. In the same room it would only have been a quiet evening."
          close: "Distance makes it harder to show a feeling than to keep one. Send {{ person.obj }} some scrap of your ordinary day, a photo or half a minute of your voice, with no reply required."
      failed:
        - helps: [warmth, openness]
          hinders: [silence, delay]
          almost: "{{ person.nom | capital }} should keep you close at heart, but the distance will bring some thin patches."
          not-yet: "It is too soon to tell what the distance will do to {{ person.its }} feelings."
          "no": "{{ person.nom | capital }} will not simply forget you, but you could drift if the distance is left to itself."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You care enough to worry about drifting, and people who notice it early can do something about it."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the loss of small talk. Far apart, only the big news seems worth sending, and before long you are two people politely asking how the other's week was."
          close: "Closeness lasts over a distance when you have things to do together. Suggest something to share with {{ person.obj }}, like a series watched at the same hour, and see whether the effort comes from both ends."
  posting:
    signs:
      - "posted, posting, a post in, contract, transfer~, secondment, job in, for work"
      - "deployed, deployment, stationed, seconded, assignment in, relocated for, working abroad|overseas, placement in, tour of duty"
    note: "When work is what parts you, it helps to remember that neither of you chose it over the other."
    counsel: "Find out what leave and travel the job allows, and put the first two visits on a shared calendar."
    failed:
      delay:
        with: steadiness
        why: "A posting is easier to live with in stages than as one long wait."
        for: "You can keep to a plan, and work at least supplies dates to build one on."
        against: "The wait can stretch, because contracts get extended and transfers slip. If everything is pinned to the last day, each change is a blow."
        close: "So count from one visit to the next. Fix the coming one, and agree that any extension will be decided by you both."
      strain:
        with: warmth
        why: "One of you gets a new life to manage, and the other a gap in the old one."
        for: "You can be interested in {{ they.its }} day even when it is nothing like yours."
        against: "The strain is different at each end, so each can think that the other has it easier. Calls then get whatever energy the job has left."
        close: "So be generous about the side that you cannot see. Ask what is hardest there, and move one call a week to a day off."
      silence:
        with: clarity
        why: "The work has a plan, and the two of you need one as well."
        for: "You can ask a practical question without making it a reproach."
        against: "Silence comes easily, because nobody wants to seem to grudge a career. So what happens after this job never quite gets discussed."
        close: "So ask it kindly and plainly. Find out where {{ they.nom }} would like to be living when this ends, and say where you would."
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [delay, strain]
          "yes": "{{ person.pair | capital }} look strong enough to outlast this posting."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for knowing why you are apart. Work did this, and neither of you wanted less of the other, which is worth remembering on a bad line."
          against: "Against you was {{ card.nom }}, the sheer length of it on the calendar. But it {{ deed }}, and the time should pass more steadily than you fear. You never have to manage the whole stretch, only as far as the next visit."
          close: "You two can get through the posting by always having a date to count down to. Fix the next visit with {{ person.obj }}, and keep telling each other the boring things."
      failed:
        - helps: [warmth, steadiness]
          hinders: [strain, delay]
          almost: "{{ person.pair | capital }} can get through the posting, though the middle stretch will be hard."
          not-yet: "It is too soon to tell how {{ person.pair }} will manage the posting, until you have a routine."
          "no": "The posting could strain {{ person.pair }} badly if you leave keeping close to chance."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You want to come out of this still together, and you are thinking about how."
          against: "Against you is {{ card.nom }}, which {{ deed }}: two very different days. One of you has a new job and new people, and the other has the old life with a hole in it. Each can think the other has it easier."
          close: "Love will go further over this distance with a timetable behind it. Agree with {{ person.obj }} on one weekly call that work may not move, and talk about what happens when the posting ends."
  term:
    signs:
      - "<number>|two|three|six|a|another|whole more? year~|months, till|til|until"
      - "eighteen|twelve|nine|eight|four|five|ten more? months|years, for the summer, all summer, rest of the year, one more year"
    note: "A separation that can be counted is easier than one that cannot, since every week apart is one fewer."
    counsel: "Break the time that remains into stretches between visits, and count only to the next one."
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [delay, doubt]
          "yes": "{{ person.pair | capital }} look strong enough to last until the time apart is over."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for having an end in sight. A separation that can be counted gets shorter every day, even on the days when the call is dull."
          against: "Against you was {{ card.nom }}, the look of the whole stretch at once. But it {{ deed }}. Nobody has to live it all at once, only as far as the next time you talk."
          close: "You can get through this time apart if you take it in short lengths. Agree on a regular call with {{ person.obj }}, and always have the next thing to look forward to written down."
      failed:
        - helps: [warmth, steadiness]
          hinders: [delay, strain]
          almost: "{{ person.pair | capital }} can probably hold on, though the middle of the time apart will be hard."
          not-yet: "It is too soon to know whether {{ person.pair }} will last the whole time apart."
          "no": "The cards would not count on love alone to get {{ person.pair }} through so long apart."
          for: "{{ card.nom }}, which {{ deed }}, stands for how much you want this to last. You think {{ person.obj }} worth a long wait, and that matters."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the long middle, when the goodbye is old and the reunion is still far off. Your days fill with people the other has never met, and “how was today?” gets harder to answer."
          close: "You will need a plan for staying close as well as a date for being together. Talk about how often you will speak, and what each of you expects to happen when the time is up."
  calls:
    signs: ["facetime, video call~, zoom, skype"]
    note: "A screen carries news well and quiet company badly, so it is no wonder if calls sometimes feel thin."
    counsel: "Leave one video call running while you both get on with other things, as you would in the same room."
  married:
    signs: ["wife, husband, marriage"]
    note: "A marriage brings years of shared habit to a separation, and those do not wear out quickly."
    counsel: "Choose one small habit from your married life that can travel, and keep it at the same hour in both places."
  gone-travelling:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} is likely to come home from travelling still wanting to be with you."
          lead: "{{ person.pair | capital }} should get through the travelling well, if you both have news to share."
          for: "For you is {{ card.nom }}, which {{ deed }}. It shows a bond that can stand some distance. Wanting to see the world is no sign of wanting someone else, and travellers spend a surprising amount of time wishing one person could see the view."
          against: "Against you was {{ card.nom }}, the fear that home will seem dull by comparison. But it {{ deed }}. The photographs leave out the night buses, and being properly known gets more attractive with every hostel."
          close: "The months apart will go better if you have something of your own to look forward to. Agree a regular call with {{ person.obj }}, and start a plan at home that you will enjoy reporting on."
      failed:
        - helps: [warmth, openness]
          hinders: [silence, strain]
          almost: "{{ person.pair | capital }} can last through the travelling, provided you agree how to stay in touch."
          not-yet: "It is too soon to know how travelling will change things between {{ person.pair }}."
          "no": "Do not assume that things with {{ person.obj }} will simply pick up unchanged after the travelling."
          lead: "The hard part of {{ person.its }} travels may be how differently the time passes for each of you."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You care enough to face months of missing someone, and it is all right to be glad about the trip and hurt by it too."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. It warns of patchy contact. Three days without a message go by in a flash for someone catching ferries, and very slowly for the one at home."
          close: "A few clear promises will help more than hoping it works out. Talk with {{ person.obj }} about how often you will speak and what being together means during the trip, and say what you need as well."
  they-are-reluctant:
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt, delay]
          "yes": "{{ person.nom | capital }} may well agree to try long distance, once it has a shape and an end."
          lead: "{{ person.nom | capital }} seems more daunted by the distance than doubtful about you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It shows real attachment. People often dread long distance precisely because they know how much they would miss someone."
          against: "{{ card.nom }} is long distance as it looks beforehand, one endless evening alone with a phone. It {{ deed }}, so that fear may shrink when there are real dates to look at."
          close: "A few months is a much smaller thing to agree to than “indefinitely”. Tell {{ person.obj }} once how you see it working, with a first visit and a time to review it, and then accept whichever answer you get."
      failed:
        - helps: [warmth, openness]
          hinders: [doubt, means]
          almost: "{{ person.nom | capital }} may agree to try long distance, but with doubts that will need listening to."
          not-yet: "{{ person.nom | capital }} does not seem ready to say yes to long distance yet."
          "no": "{{ person.nom | capital }} may not want to try long distance, and that is no measure of your worth."
          lead: "{{ person.nom | capital }} seems to care for you and still doubt being able to do it from far away."
          for: "You have {{ card.nom }}, which {{ deed }}. You are willing to do the travelling and the waiting, and that is a generous thing to offer."
          against: "Against you is {{ card.nom }}, which {{ deed }}. Some people need a partner in the room, and know it about themselves. A yes won by arguing would have to be won again on every lonely weekend."
          close: "Long distance needs two volunteers, so it is better to understand than to persuade. Ask {{ person.obj }} which part seems hardest. If it is something practical, talk about it, and if the answer is no, take it as meant."
  just-starting:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [means, doubt]
          "yes": "It looks worth giving things with {{ person.obj }} a chance, even from so far apart."
          lead: "Something real could grow between {{ person.pair }}, with the miles making you good at talking."
          for: "For you is {{ card.nom }}, which {{ deed }}. Nobody takes an interest in someone so inconvenient without a reason. With only conversation to go on, you may get to know each other faster than neighbours would."
          against: "{{ card.nom }} is the map, and your sensible side pointing at it. It {{ deed }}, so the journey looks more manageable than it sounds."
          close: "You need only decide whether you want to know {{ person.obj }} better, and who lives where can wait. Suggest a proper video call, and if you are both sorry to hang up, look at what meeting halfway would cost."
      failed:
        - helps: [warmth, clarity]
          hinders: [means, ideal]
          almost: "Something could come of this with {{ person.obj }}, but only if you can meet in person before long."
          not-yet: "It is too soon to know whether things with {{ person.obj }} are worth the distance."
          "no": "With so many miles between you, things with {{ person.obj }} may not get beyond messages."
          lead: "There is a spark between {{ person.pair }}, but the distance could keep it at the talking stage."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have found someone you really like, and that does not happen so often that you can ignore it."
          against: "The catch is {{ card.nom }}, which {{ deed }}. You would be starting without the cheap, ordinary evenings on which people find out if they suit. Every meeting needs a ticket, and in between it is easy to fall for a version you have partly made up."
          close: "Enjoy the talking, and find out early whether the miles could ever shrink. Ask {{ person.obj }} lightly about the next couple of years, and work out how often you could honestly afford to visit."
  who-moves:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [means, silence]
          "yes": "It looks as though {{ person.pair }} will end up in one place, with whoever has less to uproot making the move."
          lead: "Of {{ person.pair }}, the one whose work travels more easily looks likely to move, and to do it willingly."
          for: "For you is {{ card.nom }}, which {{ deed }}. You both seem to want the same front door, and only the address is in question."
          against: "{{ card.nom }} is the feeling that whoever moves has lost. It keeps couples politely waiting for each other to offer. It {{ deed }}, so this can become a practical decision."
          close: "It matters less who moves than that the other one makes it worth it. Swap lists with {{ person.obj }} of what you would each be giving up, and ask what the one who stays could do in return."
      failed:
        - helps: [warmth, clarity]
          hinders: [silence, means]
          almost: "One of {{ person.pair }} will probably move, but only after a harder talk than you have had so far."
          not-yet: "Neither you nor {{ person.nom }} looks ready to be the one who moves yet."
          "no": "As things stand, {{ person.nom }} is no more likely to move than you are."
          lead: "Who moves is still undecided, and the two of you may each be hoping that the other will offer."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You each have a life worth keeping, and you still want to share one."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the subject you may both be stepping round. Visits are too short to spoil with it. Meanwhile, each new job or lease digs one of you in a little deeper."
          close: "Nobody should end up moving just because they cracked first. Agree a date with {{ person.obj }} for deciding, and before then each look seriously at work and rents in the other's town, and in a third."
  meet-someone-there:
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt, others]
          "yes": "{{ person.nom | capital }} looks likely to meet plenty of new people and still want you."
          lead: "{{ person.nom | capital }} seems to be keeping your place, however many new faces there are over there."
          for: "For you is {{ card.nom }}, which {{ deed }}. You were not chosen for being the nearest person. You are the one who gets told about the day, and that is hard for a newcomer to compete with."
          against: "{{ card.nom }} is the life that you cannot see, where every unfamiliar name sounds attractive. Most will turn out to be someone who borrowed a charger. It {{ deed }}, so the fear should ease."
          close: "New friends are much less alarming once they have faces. Ask {{ person.obj }} about them with real interest, meet them when you visit, and have some news of your own to bring to each call."
      failed:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          almost: "{{ person.nom | capital }} will probably stay true to you, though the distance may leave you needing reassurance."
          not-yet: "It is too soon to know how life far away will change {{ person.obj }}, and no reason to assume someone else."
          "no": "Nobody can promise that {{ person.nom }} will never meet anyone, but your fear is no sign that it will happen."
          lead: "The strain for {{ person.pair }} looks likelier to come from the worrying than from anyone new."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have a real bond, and for now any rival is someone you have had to imagine."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: all the hours that you know nothing about. A late reply grows a whole story by midnight. If the calls turn into questions about who was there, you both start to dread them."
          close: "It will bring you closer to admit the fear than to act on it. Tell {{ person.obj }}, “I get scared of being replaced”, and agree that either of you would say so honestly if feelings changed."
out:
  steadiness:
    with: doubt
    why: "Keeping in touch regularly is what will see you through."
    for: "You are reliable, and from far away that is the most romantic thing a person can be. When you say that you will ring, you ring."
    against: "The doubts that distance can breed are dying down, and a quiet spell need not worry you."
    close: "A routine that you can both rely on will leave even less to worry about. Settle on one time in the week that always belongs to the two of you."
  warmth:
    with: strain
    why: "Your affection for each other comes through however far apart you are."
    for: "You show that you care in small ways, such as remembering a difficult day and asking how it went. That makes you feel close from anywhere."
    against: "The thought of being apart is getting easier to bear, and takes less out of you than it did."
    close: "As it gets easier, you will have more energy for those small kindnesses. Post {{ they.obj }} something to keep, even just a page in your handwriting."
  clarity:
    with: means
    why: "You can bear being apart because you know why you are doing it."
    for: "You are realistic about what being apart involves, and clear that this person is worth the trouble. That saves deciding afresh on every lonely evening."
    against: "The practical side, from fares to calling times, is getting simpler as you learn what works."
    close: "With that under control, you can think clearly about what comes next. Ask how {{ they.nom }} would like the distance to end, and share your own idea."
failed:
  delay:
    with: steadiness
    why: "The hardest part of being far from {{ person.obj }} is how long the waiting feels."
    for: "You have stamina, and can keep going well when you know what you are working towards."
    against: "A long wait with no date to aim for wears anyone down. Without something to look forward to soon, life can feel as if it is on hold."
    close: "You can keep going if the next goal is close enough. Agree on your next visit or long call, and put a date on it."
  doubt:
    with: warmth
    why: "From far away, it is easy for you and {{ person.obj }} to misread each other."
    for: "Your warmth comes across in your voice, and a minute of it can do what an hour of typing cannot."
    against: "Messages leave room for doubt: a brief reply might mean tired, busy or hurt. You can lose a whole day to a line that was written at a bus stop."
    close: "So when a message worries you, let {{ they.obj }} hear your voice. Agree that if either of you is unsure what the other meant, you will ring."
  means:
    with: openness
    why: "Much depends on the cost and trouble of seeing each other."
    for: "You are inventive, and willing to count an unusual arrangement as proper time together."
    against: "Every visit takes money and free days, and even calls have to be arranged. If one of you keeps giving up more, resentment can build."
    close: "So use your ingenuity to share the effort fairly. Go through the journeys and the awkward hours together, and look for one that you could swap or split."
  silence:
    with: clarity
    why: "When you are apart, it is tempting to tell each other only the good news."
    for: "You are honest about your feelings and can put them into words, which is the very skill that distance demands."
    against: "Loneliness can go unmentioned, because nobody wants to spoil a call. If you both say that you are fine, you slowly know less about each other."
    close: "So be honest about the lonely days as well as the good ones. On your next call, say one thing that you have been finding hard."
  strain:
    with: support
    why: "Missing someone is tiring, and you will need company nearer home as well."
    for: "You have people within reach who would be glad to see more of you, and who can actually sit beside you."
    against: "It is draining to stay in for calls and stay up for messages. You can end up worn out, with little to say except that you miss {{ they.obj }}."
    close: "So let the people nearby keep you going between calls. Spend one evening a week with them, and bring {{ they.obj }} the stories afterwards."
  ideal:
    with: openness
    why: "Being apart puts a lot of pressure on the time that you do get together."
    for: "You have a light touch, and can find the fun in a plan that has gone slightly wrong."
    against: "It is easy to expect every visit or call to be wonderful. An ordinary yawn or a squabble then feels like proof that the whole thing is failing."
    close: "So keep things light, and allow yourselves some ordinary time together. Ring {{ they.obj }} while you are both cooking or tidying, with no need to be interesting."
