# Whether the asker will see or run into a particular person again. It may be a stranger met once or someone long known.
"yes": "You look set to cross paths with {{ person.obj }} again."
almost: "You may well see {{ person.obj }} again, though perhaps not by luck alone."
not-yet: "The cards do not see you meeting {{ person.obj }} again just yet."
"no": "As things stand, the cards see no meeting with {{ person.obj }} ahead."
dated: "You may see {{ person.obj }} again {{ time }}."
early: "Something may bring {{ person.obj }} a little nearer {{ time }}."
undated: "The cards can put no date on seeing {{ person.obj }} again."
whole:
  out:
    - helps: [openness]
      hinders: [delay, doubt]
      "yes": "You are likely to see {{ person.obj }} again, quite possibly when you are not looking."
      lead: "Your next meeting with {{ person.obj }} should be brief, ordinary and easier than you imagine."
      dated: "You should see {{ person.obj }} again {{ time }}, without having to arrange it."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the places where your lives overlap. Whatever brought you to the same spot before can do it again."
      against: "Against you was {{ card.nom }}, the bad timing that has one of you leaving as the other arrives. It {{ deed }}, so there should be fewer near misses."
      close: "With better timing, you could run into {{ person.obj }} just by going about your usual life. Keep to the plans you would have made anyway, and have a simple hello ready, since these moments give very little notice."
  failed:
    - helps: [openness, warmth]
      hinders: [delay, others]
      almost: "You may well see {{ person.obj }} again, though perhaps only in passing."
      not-yet: "You may not see {{ person.obj }} as soon as you hope, but there could be a later chance."
      "no": "You are unlikely to run into {{ person.obj }} just now, so do not plan your day around it."
      lead: "Seeing {{ person.obj }} again seems to depend on chance, so do not count on it too much."
      dated: "You could see {{ person.obj }} {{ time }}, but do not put anything off for it."
      undated: "There is no date for seeing {{ person.obj }} while it depends on luck alone."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It says you notice people and are glad of them, which makes you good company wherever you go."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for somebody else's timetable. A meeting takes two people in the same spot at the same minute, and you only get a say in where one of them is."
      close: "You cannot arrange a coincidence, but you can enjoy whoever does turn up. Next time you go out, choose the place for your own sake, and ask along a friend who makes you forget to look round."
    - helps: [clarity]
      hinders: [silence, past]
      almost: "You could see {{ person.obj }} again, but it may not be the meeting you have pictured."
      not-yet: "It may be some time before you see {{ person.obj }} again."
      "no": "You are unlikely to see {{ person.obj }} for now, which does not mean never."
      lead: "You may have more to say to {{ person.obj }}, and no sure chance yet of saying it."
      dated: "{{ person.pair | capital }} may cross paths {{ time }}, by which point it could feel quite different."
      undated: "There is no date for seeing {{ person.obj }}, since nothing seems to be bringing you together just now."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It says there is a good reason why this person stays in your mind, and you could name it if you tried."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the meeting you keep imagining. You go on improving your lines, while real life makes no arrangements at all."
      close: "You cannot choose when you will meet, but you can work out why it matters. Write down what you would like to say to {{ person.obj }}, just for yourself. If the day comes you will be ready, and meanwhile you can stop rehearsing."
details:
  avoid:
    signs: ["scared|afraid|frightened of, stalk*, abus*, restraining"]
    warning: "The cards cannot tell you where someone will be."
    note: "If a meeting could be unsafe for anyone, plan to avoid it, and tell somebody you trust."
  regular-day:
    signs: ["be there this|on|next, be at church|class|practice, asked if i come"]
    "yes": "{{ person.nom | capitalize }} looks likely to be there."
    almost: "{{ person.nom | capitalize }} may well be there, if not at just the same moment as you."
    not-yet: "It may take more than one visit to find {{ person.obj }} there."
    "no": "The cards would not count on {{ person.obj }} being there this time."
    note: "A regular day and place is the best kind of chance, because it comes round again."
    counsel: "Go at the usual time, stay a little longer than you need, and if you miss each other, try the week after."
    avoid: [failed.means, failed.past, failed.silence, out.openness]
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [doubt, silence]
          "yes": "It looks as though {{ person.nom }} will be there, at the usual time and place."
          lead: "You are likely to spot {{ person.obj }} just after you have decided that it is not going to happen."
          for: "For you is {{ card.nom }}, which {{ deed }}: habit. People are wonderfully regular, and whatever brought this one there before still needs doing. It is even possible that you have become part of the reason."
          against: "Against you was {{ card.nom }}, the door-watching, and the trouble of looking as though you were there for something else. But it {{ deed }}, so you should not be kept in suspense for long."
          close: "Routine should bring {{ person.obj }} within reach, and the rest is a matter of saying hello. Have one easy remark ready, since “I hoped I'd see you” is hard to improve on and harder to think of at the time."
      failed:
        - helps: [steadiness, openness]
          hinders: [others, ideal]
          almost: "You may well see {{ person.obj }} there, though perhaps only briefly or on the way out."
          not-yet: "You may miss {{ person.obj }} this time, and have better luck the next."
          "no": "Do not count on {{ person.obj }} being there this time, or read anything into an absence."
          lead: "Whether {{ person.nom }} is there will depend on a week that you know nothing about."
          for: "On your side is {{ card.nom }}, which {{ deed }}. A regular day and place is the best kind of chance, because it comes round again."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the rest of another person's life. A cold or a late meeting is all it takes. To you it has become an appointment, but nobody has told them that."
          close: "You have more than one chance, so this one need not carry everything. Go only if you would enjoy it anyway, and when you do see {{ person.obj }}, offer your number so that it is not left to luck."
  in-town:
    signs: ["bump|run into him|her in town, bump|run into him|her around"]
    note: "People who share a town do meet, generally on the day when they have stopped dressing for it."
    counsel: "Go about town as you normally would, with one easy sentence ready in case you turn a corner and need it."
    avoid: [failed.past]
  event:
    names:
      the party: "party & be|coming"
      the graduation: "graduation"
      the pub: "pub & be"
      the wedding: "at the wedding"
      the christening: "christening"
      the fireworks: "at the fireworks"
      Friendsgiving: "friendsgiving"
      Thanksgiving: "at thanksgiving"
      the leaving drinks: "leaving drinks|do"
      the reunion: "reunion"
      the function: "at the function"
      the ice rink: "ice rink"
      the barbecue: "barbecue, bbq"
      the game: "at the game"
      the match: "at the match"
      the dance: "at the dance"
      prom: "at the? prom"
      the conference: "at the conference"
      the quiz: "at the pub? quiz"
      church: "at church"
      Eid prayers: "eid prayers"
      practice: "at practice"
      rehearsal: "at rehearsal"
      the fair: "at the fair"
      the beach: "be at the beach"
      camp: "be at camp"
      the dinner: "at the dinner"
    unless: ["met at a|the party|pub, from the party|pub"]
    "yes": "{{ person.nom | capitalize }} looks likely to be at {{ it }}."
    almost: "{{ person.nom | capitalize }} may well be at {{ it }}, if only for a while."
    not-yet: "{{ person.nom | capitalize }} may not have decided about {{ it }} yet."
    "no": "The cards would not count on seeing {{ person.obj }} at {{ it }}."
    note: "Plan to enjoy it either way, or you will spend the whole time watching the door."
    counsel: "Go to {{ it }} with someone whose company is enough, and have one easy sentence ready in case you need it."
    avoid: [failed.means, failed.delay, failed.past, out.openness, out.steadiness]
    failed:
      others:
        with: support
        why: "Whether {{ person.nom }} comes to {{ it }} depends on plans that you cannot see."
        for: "You will have people there who are certain to come, and glad that you have."
        against: "Other people's evenings get decided late, by lifts, moods and whoever else is going. An absence might have nothing to do with you."
        close: "So build your time round those you can count on. Arrange to arrive at {{ it }} with one of them, and sit where you can talk."
      doubt:
        with: clarity
        why: "You may not know until the day whether {{ person.nom }} will be at {{ it }}."
        for: "You can settle beforehand what you want from it, whether that is a talk, a nod or a wide berth."
        against: "Uncertainty has you preparing for two different occasions. You rehearse a meeting all week, and feel flat or flustered whichever you get."
        close: "So make one plan that serves for both. Choose your first sentence, and if you would rather know in advance, ask someone who is going."
      ideal:
        with: openness
        why: "A good deal is being asked of one occasion."
        for: "You can enjoy whatever turns up, and {{ it }} will have more in it than one person."
        against: "The imagined version is hard to compete with. In that one your eyes meet at once, while in life it may be a wave across a noisy room, or nothing."
        close: "So leave room for a different sort of good time. Pick one other thing to look forward to at {{ it }}, and see to that first."
    whole:
      out:
        - helps: [openness, support]
          hinders: [doubt, delay]
          "yes": "{{ person.nom | capital }} is likely to be there at {{ it }}, so do not be caught by surprise."
          for: "{{ card.nom }}, which {{ deed }}, points to a meeting. It stands for the pull of familiar faces. People turn up where they know others will be, even after saying they might not."
          against: "Against it was {{ card.nom }}, the last-minute dithering over whether to go out at all. But it {{ deed }}, which suggests a late arrival at worst."
          close: "You may well see {{ person.obj }}, so settle beforehand what would suit you, whether that is a hello or the other side of the room. Arrange to arrive at {{ it }} with someone you like, and make your plans around them."
      failed:
        - helps: [support, openness]
          hinders: [others, delay]
          almost: "{{ person.nom | capital }} may well turn up at {{ it }}, but late or not for long."
          not-yet: "You are more likely to see {{ person.obj }} another time than at {{ it }}."
          "no": "{{ person.nom | capital }} probably will not be there at {{ it }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the other people who will be there, and your own reasons for going."
          against: "Against a meeting is {{ card.nom }}, which {{ deed }}: somebody else's plans. A day that you have thought about all week may be only a “maybe” in their diary, and a lift falling through is enough to settle it."
          close: "You can have a good time at {{ it }} whether or not {{ person.nom }} comes. Arrange to be with someone you like, and take the seat that faces them instead of the door."
  class:
    signs:
      - "in my class*"
      - "same class|classes|homeroom|form|set as, any classes with, classes together, in my homeroom|seminar|tutorial|form"
    "yes": "The cards like your chances of sharing a class."
    almost: "You may well share a class, or at least a corridor."
    not-yet: "The timetable does not look settled yet."
    "no": "The cards would not count on sharing a class."
    note: "Timetables are a lottery, but lunchtimes and clubs are not."
    counsel: "Whatever the timetable says, find one club or lunch table where your days could overlap."
    avoid: [failed.past, failed.silence, failed.delay, out.openness]
    whole:
      out:
        - helps: [support, openness]
          hinders: [others, doubt]
          "yes": "You have a good chance of sharing a class with your crush."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the luck of the timetable. There are only so many groups to go round, and you need to overlap in just one."
          against: "Against you was {{ card.nom }}, the worry that the lists will split you up. But it {{ deed }}, and the shuffle looks kind. Whoever makes them has no idea how much is at stake."
          close: "The timetable may put you in the same room, but saying hello will be up to you. When the lists come out, ask your crush, “What have you got?” It is the easiest opening of the year."
      failed:
        - helps: [openness, warmth]
          hinders: [others, silence]
          almost: "You may share a class with your crush, though perhaps only one, and not sitting together."
          not-yet: "You may have to wait for a later timetable to share a class with your crush."
          "no": "Do not count on being in the same class as your crush."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You will be around the same building, with breaks, lunchtimes and clubs that no list controls."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a timetable made by somebody thinking only about rooms. It might comfort you that sharing a class is mostly looking at the back of a head."
          close: "You do not need the same class in order to get to know your crush. Pick your subjects for your own sake, and find one reason to talk that does not depend on a seating plan."
  moving:
    signs: ["moving schools|away, is leaving, is moving"]
    note: "Before someone leaves is the easiest time to ask to keep in touch, since everybody does."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [silence, delay]
          "yes": "You are likely to see {{ person.obj }} again, even without the same place to bring you together."
          lead: "Your next meeting with {{ person.obj }} is likelier to come through a message or a mutual friend than by chance."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the threads that a move does not cut. People come back to visit, get invited to things and stay findable, and they are usually touched to be remembered."
          against: "Against you was {{ card.nom }}, all that you did not say while there seemed to be plenty of time. But it {{ deed }}. A move is the one occasion when anybody may ask to keep in touch."
          close: "The move takes away the daily chance, but it hands you a good excuse. Send {{ person.obj }} one friendly line of good luck in the new place, and let the answer set the pace."
      failed:
        - helps: [warmth, openness]
          hinders: [delay, silence]
          almost: "You may well see {{ person.obj }} again, but it will have to be arranged."
          not-yet: "It may be a good while before you see {{ person.obj }} again, with a new life to settle into."
          "no": "Do not count on running into {{ person.obj }} by chance after the move."
          lead: "Whether you see {{ person.obj }} again depends on there being some way to stay in touch."
          for: "On your side is {{ card.nom }}, which {{ deed }}. This person made an ordinary place better by being in it, and you know that now, even if it took a departure to show you."
          against: "Against you is {{ card.nom }}, which {{ deed }}: distance. Being in the same place did all the work, so neither of you ever had to ask. Now there are new streets and new names taking up the other person's attention."
          close: "Luck is unlikely to bring you together, but a few words might. If you are on friendly terms, tell {{ person.obj }} once that you would like to hear how it goes, and leave the rest to the reply."
  commute:
    signs: ["same ... train|bus, the <number> train|bus, on the <number>, commute, every morning, bus boy|girl"]
    note: "Regular travellers are creatures of habit, and one missed morning means very little."
    counsel: "Keep to your usual time and seat, and if that face turns up again, say good morning before your stop comes."
    avoid: [failed.means, failed.past, out.openness]
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [doubt, delay]
          "yes": "You look likely to see your fellow passenger again, on much the same journey."
          lead: "Your paths are likely to cross again in the usual way, with the timetable doing the work."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for habit. Regular travellers take the same service, stand in the same spot and are put out if someone has their seat, so they are among the easiest people to meet twice."
          against: "Against you was {{ card.nom }}, the sinking feeling when you look along the seats and they are not there. But it {{ deed }}. People oversleep, take holidays and come back."
          close: "Routine is on your side, so there is no need to change yours. Travel as usual, and when you do see your fellow passenger, try a nod. It is the recognised first step on public transport."
      failed:
        - helps: [steadiness, openness]
          hinders: [delay, others]
          almost: "You will probably see your fellow passenger again, though perhaps not on the next journey."
          not-yet: "It may be a while before you and your fellow passenger are on the same journey again."
          "no": "Do not count on seeing your fellow passenger on any particular journey."
          lead: "Whether you share another journey depends on a timetable of theirs that you cannot see."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. Somebody has made you look forward to a commute, which the transport company has never managed."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the rest of a stranger's life. A changed shift, a day at home or a slow piece of toast is enough to put them on another service, and you never get told."
          close: "You cannot arrange the meeting, but you can be ready if chance does. Keep to your own usual journey, take something good to read, and decide now that next time you will smile."
  abroad:
    signs:
      - "hostel, on holiday, flew back, vacation, perfect day|night, amazing night, airport, gate"
      - "he|she moved to, moved abroad|overseas, another country, other side of the world, on the cruise, backpacking, while travelling|traveling, perfect weekend|week, holiday romance, emigrated, went back to his|her country"
    note: "Some meetings are so good partly because they were brief, and they count even if they stay that way."
    counsel: "Write down that meeting while the details are fresh, and if you have a way to send one hello, send it."
    avoid: [out.steadiness, failed.others]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [means, doubt]
          "yes": "You have a real chance of seeing {{ person.obj }} again, far apart as you may be."
          for: "{{ card.nom }}, which {{ deed }}, says that the meeting stayed with both of you. When two strangers get on that quickly, it is seldom only one who thinks about it on the way home."
          against: "Against you was {{ card.nom }}, the distance, and how little you have to go on. It {{ deed }}, so that may matter less than it seems. People who travel once tend to travel again."
          close: "A meeting that you both remember can outlast the journey home. If you were given a way to reach {{ person.obj }}, send one line about that day. If not, leave it to chance, and keep talking to people when you travel."
      failed:
        - helps: [warmth, openness]
          hinders: [means, ideal]
          almost: "You could see {{ person.obj }} again, but it would take a plan rather than fate."
          not-yet: "Another meeting with {{ person.obj }} looks a long way off for now."
          "no": "You may not see {{ person.obj }} again, and the time you had still counts."
          for: "For you is {{ card.nom }}, which {{ deed }}. You met a stranger far from your usual life, and something sparked. You were half the reason for that."
          against: "Against you is {{ card.nom }}, which {{ deed }}: two lives that only crossed in transit. It was also too short for anything to go wrong, which makes it a hard memory for anyone else to compete with."
          close: "You may not get {{ person.obj }} back from that trip, but you can keep the ease you had on it. Write the meeting down while you remember the details, and try being that open to a conversation nearer home."
  mutual:
    signs: ["wedding, conference, friend is party, friends party"]
    note: "At such an occasion somebody always knows somebody, so there is a host to ask."
    counsel: "Ask whoever organised the occasion to pass on your name, which leaves {{ they.obj }} free to get in touch."
    avoid: [out.steadiness, failed.means, failed.delay]
  no-name:
    signs:
      - "never got|asked, first name, not get his|her, phone was dead, lost him|her"
      - "forgot his|her name, do not know his|her name, not catch his|her name, not ask his|her name, not ask for his|her number, no way to contact|reach|find, lost his|her number, not swap|exchange numbers, mystery man|woman|girl|guy"
    note: "It is maddening to part with no way of getting in touch, and you may not be the only one regretting it."
    counsel: "Put one friendly notice where people look for missed connections, and leave it to {{ they.obj }} to recognise the story."
    avoid: [failed.others]
    failed:
      means:
        with: openness
        why: "You have a good conversation to go on, and no way of getting in touch."
        for: "You talk to strangers, which is how this happened and how such things happen again."
        against: "The practical gap is a wide one. A face and a few details will not find a person, and detective work might not be welcome if it did."
        close: "So give luck one fair chance. Post a short missed-connection notice, with a detail that only {{ they.nom }} would know, and carry on talking to people."
      silence:
        with: warmth
        why: "It all turned on one question that was not asked in time."
        for: "You made a stranger want to keep talking, and that gift did not leave when {{ they.nom }} did."
        against: "What went unsaid is easy to keep replaying. But people miss that moment precisely because they are enjoying themselves too much to plan."
        close: "So be kind about it, and have the question ready. Next time, with {{ they.obj }} or anyone, offer your number before the goodbye."
      ideal:
        with: clarity
        why: "A stranger met once stays perfect, having had no chance to be anything else."
        for: "You know what you liked in that meeting, and that is useful news about yourself."
        against: "Imagination fills in all that you never learnt. Before long you are missing a whole person, made from one conversation."
        close: "So hold on to the part that was real. Write down what made the talk so easy, and you will know it again in whoever brings it."
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [silence, doubt]
          "yes": "The cards see a fair chance of your crossing paths with {{ person.obj }} again, even with so little to go on."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for whatever put you in the same place. People repeat their journeys and their pleasures, so the world is smaller than it looks."
          against: "Against you was {{ card.nom }}, the number you did not get. It is maddening, and it happened because you were too busy enjoying the conversation. But the card {{ deed }}, and you may not be the only one regretting it."
          close: "You cannot arrange a second meeting, but you can be ready for it. Keep going to the places you like, and if that face turns up, swap numbers before you say anything else."
      failed:
        - helps: [openness, warmth]
          hinders: [silence, ideal]
          almost: "You might meet {{ person.obj }} again, though it would take a real stroke of luck."
          not-yet: "If you do run into {{ person.obj }} again, it is unlikely to be soon."
          "no": "With so little to go on, the cards would not count on your finding {{ person.obj }} again."
          for: "{{ card.nom }}, which {{ deed }}, stands for what you brought to that meeting. You got on that well with a total stranger, and half of it was your doing."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is having no way to get in touch. That also keeps {{ person.obj }} perfect, since there has been no chance to be late or dull."
          close: "It was a lovely meeting even if it stays the only one. Leave the rest to chance, and next time you find yourself talking like that, ask for a number before the goodbye."
  journey:
    signs:
      - "train, bus, coach, ferry, plane, flight, ski lift"
      - "on the tram|subway|tube|metro, my commute, on the platform, at the station"
    note: "People talk freely on a journey because it ends, which is also what makes them hard to find."
    counsel: "If you make that journey again, take the same one at the same hour, and this time ask for a name."
    avoid: [failed.others]
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [delay, doubt]
          "yes": "You have a good chance of running into {{ person.obj }} again on the same route."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for habit. People travel the same way at the same hour, and most will even stand in the same spot to wait."
          against: "Against you was {{ card.nom }}, plain bad timing, the two minutes that can keep strangers apart for weeks. It {{ deed }}, so your journeys look like lining up again."
          close: "If you both keep travelling as usual, chance does not have much to arrange. Look up from your phone now and then, and if you see {{ person.obj }}, start with “Hello again” while there is still some journey left."
      failed:
        - helps: [openness, warmth]
          hinders: [delay, others]
          almost: "You may see {{ person.obj }} again, though probably on a day when you have stopped looking."
          not-yet: "You are unlikely to see {{ person.obj }} on your next journey, but a later one is possible."
          "no": "You may not run into {{ person.obj }} again, with only a shared journey to go on."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You noticed somebody in a place where most people notice nothing, and it brightened the trip."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a timetable you know nothing about. What looked like a regular journey may have been a single errand, and five minutes either way is enough to miss someone."
          close: "You cannot arrange to meet {{ person.obj }}, but you can be ready if luck does it for you. Travel when it suits you, and settle on one friendly sentence to say before it is time to get off."
  night-out:
    signs:
      - "gig, disco, club, night out, festival, danced, concert"
      - "at the bar|rave, from the bar|rave|pub, dance floor, dancefloor, mosh pit, karaoke"
    note: "People who liked the same night out tend to turn up at the next one like it."
    counsel: "Go to the next night of the same kind with friends, and enjoy it whether or not that face is in the crowd."
    avoid: [failed.others, out.steadiness]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [others, doubt]
          "yes": "There is a good chance that you will spot {{ person.obj }} in the crowd."
          for: "For it is {{ card.nom }}, which {{ deed }}. It stands for shared taste. People who like the same music keep turning up in the same places, and usually stand in the same part of the room."
          against: "Against it was {{ card.nom }}, the sheer number of other people, most of them in the dark. But it {{ deed }}. Everybody ends up in the same queue sooner or later."
          close: "If {{ person.nom }} is there, you are likely to meet without having to look. Decide beforehand what you would like to say, if anything, and then face the front and enjoy the music."
      failed:
        - helps: [steadiness, warmth]
          hinders: [others, ideal]
          almost: "You may catch sight of {{ person.obj }} in the crowd, though perhaps no more than that."
          not-yet: "You are more likely to run into {{ person.obj }} at a later event than at the next one."
          "no": "The cards do not expect you to run into {{ person.obj }} in that crowd."
          for: "{{ card.nom }}, which {{ deed }}, stands for your own reasons for going. The music will be just as good whoever else has a ticket."
          against: "Against it is {{ card.nom }}, which {{ deed }}. It is the crowd itself. When you have one person in mind, every third stranger has the same hair, and you can lose a whole night to double takes."
          close: "You will have a better time if you are not watching for {{ person.obj }}. Go with a friend, get somewhere near the front, and let any meeting take care of itself."
  app:
    signs: ["match again, unmatched, tinder, hinge, bumble"]
    note: "Apps do bring the same faces round again, though in their own time."
    counsel: "Keep the same first photograph on your profile, and if {{ they.nom }} should come round again, write something straight away."
    avoid: [failed.means, out.openness, out.steadiness]
  home:
    signs: ["back in town, at home over, home for"]
    note: "A home town has only so many streets, especially when everyone is back in it."
    counsel: "While you are home, say yes to the usual gatherings, since those are where everybody turns up sooner or later."
    avoid: [failed.means]
  local:
    signs:
      - "gym, shop, bookshop, cafe, supermarket, park, library, same time"
      - "laundromat, launderette, bakery, grocery store, bookstore, farmers market, starbucks, at the pool|allotment, walking his|her|my|the dog, dog walk"
    note: "Anyone met on an everyday errand probably lives nearby, which shortens the odds."
    counsel: "Go back when you have an errand of your own, at about the same hour, and be ready to speak first."
    avoid: [failed.past, out.openness]
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [delay, doubt]
          "yes": "You look likely to run into {{ person.obj }} again, quite possibly in the same place."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for habit. People use the same few places at much the same hours, so paths that crossed once tend to cross again."
          against: "Against you was {{ card.nom }}, the matter of timing, since ten minutes either way is enough to miss somebody. It {{ deed }}, so your luck looks better. It will probably be the day you have not done your hair."
          close: "Your usual routine should be enough to bring you across {{ person.obj }}, with no special trips. Have one easy remark ready, so that you get further than a nod."
      failed:
        - helps: [openness, warmth]
          hinders: [delay, ideal]
          almost: "You may well see {{ person.obj }} again, though not on the day you are hoping for."
          not-yet: "It may be a while before {{ person.pair }} are in the same place at the same time."
          "no": "Do not count on running into {{ person.obj }} there this time."
          for: "{{ card.nom }}, which {{ deed }}, is the lift that somebody has given to a very ordinary place. That is a nice thing to have happened."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a timetable that you know nothing about. People change their days and their errands, and meanwhile you look up every time the door opens."
          close: "You can hope to bump into {{ person.obj }} without arranging your week around it. Go only when you would have gone anyway, and promise yourself that if chance does oblige, you will say hello."
  said:
    signs:
      - "see you around|soon|later"
      - "until next time, till next time, catch you later, see ya, see you next, hope to see you"
    note: "Those words leave a door open without saying who should walk through it."
    counsel: "If you have a way to reach {{ they.obj }}, turn “around” into a day and a place, and see what comes back."
    avoid: [failed.past]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "You probably will see {{ person.obj }} around, just as the goodbye suggested."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. It stands for parting on easy terms. “See you around” promises nothing, but it leaves room for a hello when your paths next cross."
          against: "Against you was {{ card.nom }}, the vagueness that has had you playing three words over and over. It {{ deed }}, so you should soon have more to go on."
          close: "A friendly goodbye makes the next hello easy. If you happen to run into {{ person.obj }}, say “So this is around,” and let the answer tell you whether to stop and talk."
      failed:
        - helps: [warmth, openness]
          hinders: [silence, delay]
          almost: "You may well see {{ person.obj }} around, but it could be only in passing."
          not-yet: "It may be a while before you see {{ person.obj }} around."
          "no": "Do not count on seeing {{ person.obj }} again on the strength of “see you around”."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You parted on friendly terms, so there would be nothing odd about saying hello."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the lack of a time or place. People use those same words for “I hope so” and for plain “goodbye”, and no amount of replaying the tone will tell you which you got."
          close: "It was a pleasant goodbye, but it was not a plan. If you can easily reach {{ person.obj }}, send one light message suggesting a day. Otherwise make your own arrangements, and let a meeting be a nice surprise."
  ex-there:
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [doubt, past]
          "yes": "Your ex may well be there, and if so you look like handling it better than you expect."
          lead: "If your ex is there, expect a short, civil moment that is much less dramatic than the rehearsals."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have your own reasons for being there and your own people to talk to, so nobody else gets to be the main event."
          against: "Against you was {{ card.nom }}, the suspense. You can spend a whole occasion watching the entrance, and have your ex with you throughout without their even coming. But it {{ deed }}, and your mind should be on better things."
          close: "Whether or not your ex turns up, the occasion is still yours to enjoy. Have one polite sentence ready, and tell a friend beforehand how much rescuing you would like."
      failed:
        - helps: [clarity, support]
          hinders: [doubt, others]
          almost: "There is a fair chance that your ex will be there, if only at a distance."
          not-yet: "It is too soon to know whether your ex will be there, and it may be undecided."
          "no": "Do not plan the occasion around your ex being there, or around their staying away."
          lead: "Whether your ex comes is out of your hands, but how long you talk is not."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have thought of this in advance, so you cannot be wholly ambushed with your mouth full."
          against: "Against you is {{ card.nom }}, which {{ deed }}: not knowing. It has you getting ready for two different occasions at once, and either hoping or dreading on behalf of somebody whose plans you no longer hear."
          close: "You cannot tell whether your ex will turn up, but you can make it matter less. Arrange to arrive with someone who knows the story, and have your own way home whenever you want it."
  when-next:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [delay, doubt]
          "yes": "You look set to see {{ person.obj }} again before long."
          lead: "Your next meeting with {{ person.obj }} looks nearer than it feels, and likely to be simply arranged."
          dated: "You look likely to see {{ person.obj }} again {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. You are looking forward to this person so much that you will not let a chance go by, and chances between people who know each other are fairly common."
          against: "Against you was {{ card.nom }}, the gap in between. Days with no date at the end of them are the longest kind, and you keep saving up things to tell. But it {{ deed }}, and the wait is running out."
          close: "Wanting to see {{ person.obj }} is most of what it takes, and the rest is a day and a place. If you are in touch, suggest both. A wait with a date on it is almost enjoyable."
      failed:
        - helps: [warmth, steadiness]
          hinders: [delay, others]
          almost: "You should see {{ person.obj }} again, though not quite as soon as you would like."
          not-yet: "Your next sight of {{ person.obj }} is still a little way off."
          "no": "Do not count on seeing {{ person.obj }} soon if it is left to chance."
          lead: "How soon you see {{ person.obj }} depends on somebody making a plan."
          dated: "Your next meeting with {{ person.obj }} looks likeliest {{ time }}."
          undated: "There is no date for seeing {{ person.obj }} yet, because one of you has to suggest it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know whose face you want to see, and the feeling is of a kind that keeps."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for two separate weeks, each full of its own business. “Soon” is said with perfect sincerity, and then another Sunday comes round."
          close: "Missing somebody does not bring the day closer, but an invitation might. If it would be welcome, offer {{ person.obj }} one easy occasion, and fill the days between with things that will be worth telling."
  today:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, delay]
          "yes": "There is a good chance you will see {{ person.obj }} before the day is out."
          lead: "You are likeliest to see {{ person.obj }} in passing, on your way to something else."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It suggests that your day and {{ they.its }} day overlap somewhere, probably at the one moment when you have stopped watching the door."
          against: "Against you was {{ card.nom }}, the bad timing that has two people pass the same spot five minutes apart. But it {{ deed }}, so the clock looks kinder this time."
          close: "Go about your usual day, since that is where you are most likely to cross paths. You may only get a moment with {{ person.obj }}, so look up from your phone and have a hello ready."
      failed:
        - helps: [warmth, openness]
          hinders: [delay, others]
          almost: "You may see {{ person.obj }} before the day is out, though perhaps only for a moment."
          not-yet: "You are more likely to see {{ person.obj }} in a few days than today or tomorrow."
          "no": "Do not count on seeing {{ person.obj }} today or tomorrow."
          lead: "{{ person.pair | capital }} look likely to just miss each other this time."
          for: "You have {{ card.nom }}, which {{ deed }}. It is the lift of having someone to look out for, which improves even a dull morning."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a timetable you know only part of. {{ they.nom | capital }} could be running late or be wanted somewhere else, with no idea that you are glancing up at everyone who goes by."
          close: "If the day passes without {{ person.obj }}, it is only bad timing and says nothing about your chances. Arrange something nice for the evening, so you have that to look forward to either way."
  ever:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [delay, doubt]
          "yes": "You are likely to see {{ person.obj }} again, though perhaps not when or where you expect."
          lead: "If you see {{ person.obj }} again, it is likely to be by chance, on a thoroughly ordinary day."
          for: "For you is {{ card.nom }}, which {{ deed }}. Whatever put you in the same place once, a town, an interest or a friend, can do it again. The world is smaller than it looks."
          against: "{{ card.nom }} is the word “never”, which creeps in when there is no next time arranged. It {{ deed }}, so the last time you met need not be the last."
          close: "A life is long enough for paths to cross twice, and you need not search every crowd. Decide what you would like to say to {{ person.obj }} after hello, then put it away and accept your usual invitations."
      failed:
        - helps: [warmth, steadiness]
          hinders: [delay, others]
          almost: "You may see {{ person.obj }} again, but it could be a long time from now."
          not-yet: "No meeting with {{ person.obj }} shows for the present, though “ever” is a long time."
          "no": "Chance alone is unlikely to bring {{ person.obj }} your way again, as your lives run now."
          lead: "Your path and {{ person.its }} seem to run apart for now, with the later years still open."
          for: "You have {{ card.nom }}, which {{ deed }}. This person mattered enough for you to be asking, and what you had of them stays yours."
          against: "Against you is {{ card.nom }}, which {{ deed }}: two lives with little to bring them to the same place. We are seldom told that a last time is the last, so it is usually spent talking about nothing, and feels unfinished afterwards."
          close: "Some of that ache may be about things you did not get to say. Write them to {{ person.obj }} in a letter that you keep, and see how much lighter the question feels."
out:
  openness:
    with: means
    why: "The more you get out and about, the better your chance of meeting."
    for: "You are open to detours and last-minute plans, and those are where people run into each other."
    against: "Different routes and hours can keep two people apart, but yours look less separate than they were."
    close: "So it is a good time to say yes to things. Accept the next invitation that you might normally turn down, and look around when you arrive."
  warmth:
    with: doubt
    why: "You have given {{ person.obj }} reason to be glad of another meeting."
    for: "Your warmth made an impression, the kind that makes a person cross the street to say hello."
    against: "Any doubt about whether {{ they.nom }} would be pleased to see you can be set aside, along with the fear of not knowing what to say."
    close: "If you do meet, your warmth will get you both through the first few seconds. Prepare nothing more than a smile and the words “It is good to see you”."
  steadiness:
    with: delay
    why: "You are most likely to meet {{ person.obj }} somewhere that you often go."
    for: "You are steady in your habits, and that makes you an easy person to run into."
    against: "The wait is coming to an end, and the time apart is beginning to look like only a pause."
    close: "So there is no need to change anything while you wait. Keep to your usual routine this week, and leave ten minutes spare in case you want to stop and talk."
failed:
  means:
    with: openness
    why: "Your everyday life and {{ person.its }} do not seem to overlap much just now."
    for: "You are open to new places and new plans, and that makes any chance meeting more likely."
    against: "Practical things, such as different routes and hours, can keep two people apart. Planning your days around where {{ they.nom }} might be would only make you miss out on other things."
    close: "So go where you would enjoy being anyway, and give chance its opening. Pick one outing this week that would be worth it even if you met nobody."
  delay:
    with: steadiness
    why: "A chance meeting cannot be hurried, however much you would like one."
    for: "You are patient, and you can think fondly of someone without letting it run your life."
    against: "Waiting is hardest when you look for {{ they.obj }} everywhere. Each face that turns out to be a stranger's makes an ordinary outing a little disappointing."
    close: "You can wait patiently without watching for {{ they.obj }} all the time. On your next walk, look for three things that you have never noticed before."
  silence:
    with: clarity
    why: "Unless something has been arranged, a meeting is left to luck."
    for: "You have had time to think what you would like to say, and that is worth having."
    against: "Things left unsaid are hard to stop thinking about. It is tempting to keep replaying the last time you met, although that cannot change how it ended."
    close: "Since you know what you would say, keep it ready for another time. Get it down to a few words that you could manage if taken by surprise."
  ideal:
    with: clarity
    why: "The more a meeting is imagined, the more it has to live up to."
    for: "You are honest with yourself, and can tell what you know of {{ they.obj }} from what you have imagined."
    against: "In a daydream, the meeting always goes perfectly. It is easy to pin so much on it that an ordinary day feels like a letdown."
    close: "So enjoy the hope, but do not let your week depend on it. Make one plan that you would look forward to whoever turned up."
  past:
    with: warmth
    why: "Part of what you miss may be the moment, as much as {{ person.obj }}."
    for: "You have a warm heart, which holds on to people and is grateful for what they brought."
    against: "It is easy to live in a memory, and expect another meeting to feel just the same. It would be a different day, for both of you."
    close: "So be glad of the memory, which is yours whether or not you meet again. Write down the part that you would least like to forget."
  others:
    with: support
    why: "A meeting depends on {{ person.its }} plans, and you have little say in those."
    for: "You have people who do not leave seeing you to chance, and who would come if you named a day."
    against: "Other people decide where they go and when, without asking you. Waiting for their plans to cross yours can leave you feeling helpless."
    close: "So make a plan with someone you can be sure of seeing. Choose a friend you have not met for too long, and suggest a day."
