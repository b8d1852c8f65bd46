# Whether a flight or train will run to time, or a connection be made. The asker may already be travelling. Never hints at an accident.
quick: true
"yes": "Your journey looks set to run to time."
almost: "You should get there in time, though without much to spare."
not-yet: "There may be some waiting before you are on your way."
"no": "It is safer not to rely on the timetable, so have a second plan."
dated: "Your travel times should become certain {{ time }}."
undated: "The cards cannot tell the time as well as the departure board can."
whole:
  out:
    - helps: [steadiness]
      hinders: [delay, haste]
      "yes": "You should get there in time, even if it feels close along the way."
      lead: "Expect an anxious stretch of clock-watching, and an arrival in reasonable time."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a bit of slack. Journeys often have more of that than they seem to, and a few minutes should go your way where you need them."
      against: "Against you was {{ card.nom }}, the hold-up you are worried about. Every minute of waiting feels like five. But it {{ deed }}, so you may lose less time than you think."
      close: "You probably have just enough time, and rushing would add very little. Check the live times once, get ready whatever you will need when you arrive, and go at a sensible pace."
  failed:
    - helps: [clarity, support]
      hinders: [delay]
      almost: "You may just make it in time, but send a message in case you do not."
      not-yet: "You are likely to get there later than planned, so let someone know."
      "no": "You may well be late, so work out a second plan now."
      lead: "The timing looks tight, and a message sent ahead will do more good than hurrying."
      for: "On your side is {{ card.nom }}, which {{ deed }}. You have seen the problem coming, and that gives you options. Most people and bookings can wait a little if they are told early."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for delays that are out of your hands. One tends to lead to another, and staring at the clock has never shortened any of them."
      close: "You cannot speed up the journey, but you can make lateness matter less. Contact whoever is at the other end, give them an honest time, and look up the next alternative before you need it."
details:
  last-one:
    signs: ["last train|bus|tram|tube|metro, night bus"]
    note: "Late at night there may be no next one to fall back on, so it pays to be early for this one."
    counsel: "Keep enough battery and money for a taxi, and do your waiting somewhere well lit."
    avoid: [failed.ideal, failed.delay, out.support]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [delay, doubt]
          "yes": "You look likely to catch the last one home, as long as you do not dawdle."
          lead: "You should make the last service, with a few minutes to spare if you go straight there."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have your eye on the clock, and that is most of the battle. The people who miss the last one are usually those who were sure that they had ages."
          against: "Against you was {{ card.nom }}, the little hold-ups between here and the stop. But it {{ deed }}. Allow for the crowd at the exit and the walk that is always longer than the map says."
          close: "With nothing running after it, this is one to be early for. Check the live departures now, have your ticket ready, and aim to be standing there ten minutes before it is due."
      failed:
        - helps: [clarity, support]
          hinders: [delay, haste]
          almost: "You may just catch the last one home, but it looks tight."
          not-yet: "Do not be sure of the last service until you have checked tonight's live times."
          "no": "Do not count on catching the last one, and have another way home ready."
          lead: "Catching the last service depends on nothing else running late, so a backup is worth having."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have seen the risk while you can still do something about it, from somewhere warmer than an empty platform."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It is the lack of any margin. By day a five-minute delay costs you five minutes, but at this hour it can cost you the whole journey."
          close: "Sort out a second way home now, and you will not have to run for the first. Look up a licensed taxi or a friend's sofa, save some phone battery, and set off earlier if you can."
  cancelled:
    signs: ["^ will|is my|the|our flight|train going? to? get|be cancelled|canceled $"]
    "yes": "The cards do not see a cancellation."
    almost: "It should run, though perhaps not on the dot."
    not-yet: "It may be a while before you know for certain."
    "no": "The cards cannot rule out a cancellation, so have a second plan."
    counsel: "Turn on the operator's alerts, and know which later departure you would ask for if yours were cancelled."
    avoid: [failed.haste, failed.means, out.clarity]
  connection:
    signs:
      - "connection, connecting, layover, stopover, change planes|trains, transfer"
      - "change at|in, changing at|in, second leg, next flight|train & miss|make, onward flight|train, minutes between flights|trains"
    "yes": "You look set to make your connection."
    almost: "You should make your connection, at a brisk walk."
    not-yet: "Your connection looks tight, and could go either way."
    "no": "The cards would have a second plan ready for that connection."
    note: "If both legs are on one booking, a missed connection is usually the carrier's job to put right."
    counsel: "Look up the next departure after your connection, and tell the crew on the first leg that your time is short."
    failed:
      delay:
        with: openness
        why: "Everything depends on the first leg arriving when it should."
        for: "You can change plans in mid-journey without letting it ruin the trip."
        against: "A delay too small to be announced can still swallow a connection. The doors close before the time on the ticket."
        close: "Have your change of plan ready before you need it. Note the next two onward departures, so that you can ask for one by name."
      means:
        with: clarity
        why: "The connection will be won or lost on the walk between the two."
        for: "You can study the layout beforehand, and step off knowing which way to turn."
        against: "The practical steps add up: getting off, a long corridor, and perhaps security or passports again. None of them shows on the booking."
        close: "Do your finding out while you are still sitting down. Check where the next leg leaves from, and whether you must collect any bags."
      others:
        with: support
        why: "Whether you make it rests partly with the people in front of you."
        for: "Staff deal with tight connections all day, and can often move you forward or ring ahead."
        against: "Other passengers fill the aisle and the queues, with no idea that you are counting minutes."
        close: "Make sure that the staff do know. Tell them about your connection well before arrival, and ask for the quickest way through."
    whole:
      out:
        - helps: [clarity]
          hinders: [delay, haste]
          "yes": "The cards think you will make your connection, though perhaps without time for a coffee."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for knowing where you are going, which is worth several minutes. You should be walking the right way while others are still reading the signs."
          against: "Against you was {{ card.nom }}, the wait for the doors to open and the slow crowd ahead of you. But it {{ deed }}, so you should lose less time than you fear."
          close: "If you know the way, you can make the connection even behind a crowd. Look up where you arrive and where you leave from, and check again just before you get in. Have your bag ready and your ticket in your hand."
      failed:
        - helps: [support, clarity]
          hinders: [delay]
          almost: "You may just make the connection, but only if the first leg keeps good time."
          not-yet: "You may miss this connection and end up on the next, so find out when that leaves."
          "no": "You could well miss the connection, so have a second plan ready."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for the staff, who sort out tight connections all day long and can do more if they hear early."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns that you have very little margin. Ten minutes lost on the first leg would use up most of it, and you cannot make that back from your seat."
          close: "With some help, a missed connection need only mean arriving later. Note the next departure now, check whether your ticket would cover it, and tell the crew as soon as you are running behind."
  strike:
    signs: ["strike~, industrial action, walkout"]
    note: "Strike timetables usually come out a day or two ahead, and tickets often become flexible when they do."
    counsel: "Check the strike timetable the night before, and arrange a lift or another route that you can cancel if not needed."
    avoid: [failed.haste, failed.means, out.support, out.steadiness]
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [others, delay]
          "yes": "The strike looks unlikely to wreck your journey, and you should get there in reasonable time."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for fair warning. A strike is the rare kind of delay that is announced beforehand, so you can plan around it."
          against: "Against you was {{ card.nom }}, a thinner timetable with everybody trying to use it at once. But it {{ deed }}, so expect a crowd and perhaps a stretch of standing, more than a ruined trip."
          close: "Since you know about the strike, you can get ahead of the worst of it. Look up the revised times before you set out, and aim for the service before the one you need."
      failed:
        - helps: [clarity, openness]
          hinders: [others, delay]
          almost: "You will probably get there despite the strike, but later than the timetable says."
          not-yet: "It is too soon to know what the strike will leave running, so keep your plans loose."
          "no": "The strike may well upset your journey, so have another way of getting there."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are asking now, which is a much better time than on an empty platform."
          against: "In the way is {{ card.nom }}, which {{ deed }}. It is a dispute between other people, and neither side knows that you have somewhere to be. Even the services that run can be too full to board."
          close: "You cannot settle the strike, but you can stop depending on it. Find a second route and see whether your ticket can be changed or refunded. Warn anyone who is expecting you that you may be late."
  ferry:
    signs:
      - "ferry, sailing, crossing"
      - "catamaran, hovercraft, calmac, stena, boat to, boat leave|sail|run"
    "yes": "The ferry looks set to sail as planned."
    almost: "The ferry should sail, if a little behind time."
    not-yet: "There may be some waiting before the ferry sails."
    "no": "The cards would not rely on that sailing, so have a second plan."
    note: "Sailings are often decided only hours ahead, so the operator's own updates are the ones to watch."
    counsel: "Check the sailing before you set off for the port, and know where you would wait or stay if it were held."
    avoid: [failed.haste, failed.means, out.clarity, out.support]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [delay, doubt]
          "yes": "The ferry looks set to sail, and you should get across much as planned."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a crew who make this crossing in most weathers. They know the difference between a day that is unpleasant and one on which they should stay in."
          against: "Against you was {{ card.nom }}, the worry that grows each time you look out of the window. It {{ deed }}, so any delay should be short. The weather at your house is a poor guide to the harbour."
          close: "The captain will decide about the ferry, so you can stop studying the trees. Turn on the operator's alerts, check them before you set off, and take a warm layer."
      failed:
        - helps: [clarity, openness]
          hinders: [delay, others]
          almost: "The ferry will probably sail, but it may be late getting away."
          not-yet: "You may end up on a later ferry than the one you planned."
          "no": "Do not count on that ferry sailing, and have a second plan ready."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have thought of this in advance, while there may still be room on other sailings."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for wind and tide, which have never read the timetable. The decision is often left until the last few hours, and then everybody tries to rebook at once."
          close: "You cannot make the ferry sail, but you can be first to rearrange if it does not. Look up the next crossing and whether your ticket transfers, and warn anybody who is expecting you."
  weather:
    signs:
      - "fog, storm, snow, wind~, ice, hurricane, typhoon, weather"
      - "blizzard, thunderstorm~, cyclone, monsoon, flooding, floods, gale~, snowing, snowstorm, foggy, icy, heavy rain, de icing"
    note: "In bad weather operators often let you change for nothing, so it is worth asking before everyone else does."
    counsel: "Watch the operator's updates more than the forecast, and pack as though the weather might keep you a few hours."
    avoid: [failed.haste, failed.means, out.steadiness, out.support]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [delay, doubt]
          "yes": "Your journey looks likely to run in spite of the weather, and not far off time."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the people whose job this is. They deal with weather every week, and know far more about it than the view from your window does."
          against: "Against you was {{ card.nom }}, the forecast, which you have probably checked often enough to present it. But it {{ deed }}, so the worst may miss your part of the day."
          close: "You will probably get there, and can leave the decision to those who watch the sky for a living. Turn on the travel alerts, follow any official warning, and pack a charger and a snack."
      failed:
        - helps: [clarity, steadiness]
          hinders: [delay, others]
          almost: "You should get there, though the weather may make you late."
          not-yet: "The weather may hold your journey up until later than planned."
          "no": "Do not rely on the timetable in this weather, and have a second plan."
          for: "{{ card.nom }}, which {{ deed }}, is your foresight. You are thinking about this while most of your fellow travellers are still assuming that it will be fine."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the way one delay leads to another. The sky can be clear where you are, while whatever is meant to carry you is stuck somewhere else."
          close: "A delay is much easier to bear when you have already chosen what to do about it. See whether you can change your booking for free, warn whoever is expecting you, and do not try to race the weather."
  appointment:
    signs: ["interview, exam, wedding, funeral, meeting, appointment"]
    note: "With something that important at the other end, an early message turns any lateness into a small matter."
    counsel: "Have the number of whoever is expecting you to hand, and ring as soon as it looks close."
    avoid: [failed.ideal]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [delay, haste]
          "yes": "You should get there in time, even if with less to spare than you would like."
          lead: "Expect a journey spent watching the clock, and an arrival with a few minutes to collect yourself."
          for: "For you is {{ card.nom }}, which {{ deed }}. It suggests that the parts of the journey will join up. Timetables have a little slack hidden in them, and lost minutes often come back near the end."
          against: "Against you was {{ card.nom }}, the delay that every stop seems to threaten when something important is waiting. It {{ deed }}, so the hold-ups should stay small."
          close: "The journey should do its part, which leaves the last stretch to you. Look up the way from where you get off to the very door, and keep a number handy for somebody at the other end."
      failed:
        - helps: [clarity, support]
          hinders: [delay, others]
          almost: "You may just make it in time, but it looks very tight."
          not-yet: "You may arrive a little after things have started, so warn them early."
          "no": "Do not count on this journey getting you there on time without a second plan."
          lead: "The journey looks likely to eat up your spare time, and perhaps a little more."
          for: "{{ card.nom }}, which {{ deed }}, is the phone in your pocket. People are generally kind about transport, provided that they hear before you are due."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a timetable that has no idea what this day means to you. Once you are on board, no amount of leaning forward will help."
          close: "An early message will do more for you than a sprint at the end. Check the live times, and see whether another service or a taxi for the last part would help. If it still looks close, tell them now and ask what happens if you are late."
  traffic:
    signs: ["traffic, motorway, highway, freeway, roadworks, rush hour"]
    "yes": "The roads look likely to let you through in good time."
    almost: "The traffic may slow you, but not by much."
    not-yet: "You may have to sit in some traffic."
    "no": "The cards would allow a good deal of extra time for the traffic."
    note: "A live map knows more than the cards do, and no lost minutes are worth making up at the wheel."
    counsel: "Check the live map before you start the engine, and leave a quarter of an hour sooner than it suggests."
    avoid: [failed.others, failed.delay, out.support, out.clarity]
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [delay, others]
          "yes": "The traffic should be lighter than you fear, and let you get there in good time."
          lead: "Expect a slow patch or two, with the traffic moving reasonably well in between."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a road that keeps moving, and a dull, steady pace covers more miles than it seems to."
          against: "Against you there is only {{ card.nom }}, which {{ deed }}: a queue that clears. It will look endless from the back, as they all do, and probably turn out to have been about nothing."
          close: "A few minutes of brake lights need not spoil the whole drive. Check the live traffic while you are parked, since it knows the road better than the cards, and keep whatever spare time you have allowed."
      failed:
        - helps: [clarity, steadiness]
          hinders: [others, delay]
          almost: "You should get through the traffic in reasonable time, but with little to spare."
          not-yet: "The traffic is unlikely to ease as soon as you would like, so allow extra time."
          "no": "The traffic looks heavy, and the drive may well take longer than you planned."
          lead: "Expect slow, stop-start traffic for part of the way, and a later arrival than on a clear road."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are thinking about the traffic while there is still something to be done about your plans."
          against: "Against you is {{ card.nom }}, which {{ deed }}: everybody else who wants the same road at the same hour. Many of them have also thought of the short cut, and the next lane only looks faster."
          close: "You cannot move the queue, but you can make being late matter less. Check a live map while parked, and warn anyone expecting you. If you have not left, add a good margin, because lost minutes are never worth chasing at the wheel."
  flight:
    signs:
      - "flight, plane, ryanair, easyjet, wizz, jetstar, jet, airline, indigo, qantas, delta"
      - "take off, at terminal, at the gate, british airways, lufthansa, emirates, klm, southwest, jetblue, air canada, aer lingus, jet2, westjet, red eye, flying to|home|out"
    "yes": "Your flight looks set to keep to time."
    almost: "Your flight should be on time, or not far off it."
    not-yet: "There may be some waiting at the gate."
    "no": "The cards would allow for a delay to your flight."
    note: "The airline's app often hears of a change before the boards do."
    counsel: "Get to the airport at the usual time unless told otherwise, with a charger and a snack in your hand luggage."
    avoid: [failed.haste, failed.means]
    whole:
      out:
        - helps: [steadiness]
          hinders: [delay, doubt]
          "yes": "Your flight should be on time, or near enough not to matter."
          for: "For you is {{ card.nom }}, which {{ deed }}. It promises routine, the best thing that can happen at an airport. The plane comes in, the bags go on, and everybody queues too early as usual."
          against: "Against you was {{ card.nom }}, the word “delayed”, which you can already picture on the board. But the card {{ deed }}, so any hold-up should be the kind that gets made up in the air."
          close: "If the flight is on time, the only thing left to go wrong is your own timing. Check in ahead, set two alarms, and be at the gate when they say."
      failed:
        - helps: [clarity, steadiness]
          hinders: [delay, others]
          almost: "Your flight may be a little late, so leave some slack at the other end."
          not-yet: "You may be sitting at the gate for longer than the ticket says."
          "no": "Your flight may well be delayed, so pack for a wait."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It says you are thinking ahead, and that makes all the difference between a wait and an ordeal."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for somebody else's delay, handed on to you. Your plane probably has somewhere else to be first."
          close: "You cannot hurry the flight, but you can be comfortable until it goes. Arrive at the proper time regardless, turn on the airline's alerts, and keep a charger and something to eat in your hand luggage."
  usual-service:
    signs:
      - "again, for once, always late, as usual"
      - "late every day|morning, never on time, always delayed|cancelled, like always, like yesterday, for a change, late all week"
    note: "A service that has let you down before is a good reason to know when the one ahead of it leaves."
    counsel: "Take the earlier one on days that matter, and claim for the delay whenever this one lets you down."
    avoid: [failed.haste, failed.means]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [past, delay]
          "yes": "Your usual service looks set to turn up on time, for once."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for an uneventful day, with a driver, a vehicle and a clear route all available at once. It does happen."
          against: "Against you was {{ card.nom }}, this service's past form. But it {{ deed }}, so today need not follow it. The late days are the ones that stick, since nobody goes home and tells the story of arriving punctually."
          close: "The service should keep to the timetable, so be sure that you do. Get there a couple of minutes early, because the day you allow for it being late is always the day it is not."
      failed:
        - helps: [clarity, steadiness]
          hinders: [delay, past]
          almost: "Your usual service should run, but probably a few minutes late again."
          not-yet: "Today may not be the day your usual service finally runs to time."
          "no": "Do not count on your usual service being on time."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It is your experience. You know this route better than the people who wrote the timetable."
          against: "Against you is {{ card.nom }}, which {{ deed }}: whatever made it late last time, which is unlikely to have been fixed overnight. They will be sorry for any inconvenience caused."
          close: "You cannot make it punctual, but you can stop it making you late. Check the live times before you set out, and take the one before if it matters. Keep a note of long delays, in case you can claim."
  service:
    names:
      train: "train, amtrak, eurostar"
      bus: "bus"
      tram: "tram"
      coach: "coach"
      Tube: "the tube, northern|central|jubilee|piccadilly|victoria|district line"
      subway: "subway"
      metro: "metro"
      taxi: "taxi, cab"
      Uber: "uber"
      shuttle: "shuttle"
      school bus: "school bus"
      night bus: "night bus"
      Eurostar: "eurostar"
      Amtrak: "amtrak"
      Greyhound: "greyhound"
      Megabus: "megabus"
      FlixBus: "flixbus"
      lift: "my lift"
      ride: "my ride"
      streetcar: "streetcar"
    "yes": "Your {{ it }} looks set to run to time."
    almost: "Your {{ it }} should be on time, or only a few minutes out."
    not-yet: "You may have a bit of a wait for your {{ it }}."
    "no": "The cards would not rely on that {{ it }}, so have a second plan."
    counsel: "Check the live times for your {{ it }} now, and decide how long you will wait before going another way."
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [doubt, delay]
          "yes": "Your {{ it }} looks set to turn up and get you there on time."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It stands for an ordinary day on the route. Most journeys go to plan, and it is only the others that get talked about."
          against: "Against you was {{ card.nom }}, the small hold-up that feels enormous while you are staring into the distance. It {{ deed }}, so any lost minutes should be made up along the way."
          close: "The {{ it }} should do its part, as long as you are there to meet it. Be waiting a few minutes early with your fare ready, and save any coffee for the other end."
      failed:
        - helps: [clarity, openness]
          hinders: [delay, others]
          almost: "Your {{ it }} should come, but probably a few minutes late."
          not-yet: "You may be waiting for your {{ it }} a while longer than you expected."
          "no": "Do not rely on your {{ it }} to get you there on time."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have thought to wonder in advance, so you still have a chance to do something about it."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a hold-up somewhere further back along the route. One slow stop leads to another, and the display goes on saying “3 min” for as long as it likes."
          close: "You cannot hurry the {{ it }}, but you can make its lateness matter less. Check the live times, look up another way of getting there, and warn anyone who is expecting you."
  oversleep:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [strain, doubt]
          "yes": "You should be up and out on time, even if you are not at your most sparkling."
          lead: "Expect to hear the alarm, resent it, and get out of the door on time."
          for: "For you is {{ card.nom }}, which {{ deed }}. You are thinking about it beforehand, and people who do that often wake two minutes ahead of the alarm."
          against: "Against you was {{ card.nom }}, the snooze button, and the very persuasive person you become when half asleep. It {{ deed }}, so you should win that argument this time."
          close: "Do the morning's thinking tonight, and all you will have to do is stand up. Lay out your clothes, put your bag by the door, and leave the alarm on the far side of the room."
      failed:
        - helps: [clarity, support]
          hinders: [strain, delay]
          almost: "You will probably get up in time, but with very few minutes to spare."
          not-yet: "You are not sure of waking on time until you have set a second alarm."
          "no": "Do not trust one alarm to get you up and out on time."
          lead: "Expect a hard start, with the danger lying in the ten minutes after the alarm."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know your weakness while there is still time to do something about it."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a warm bed and too little sleep. You will hear the alarm well enough. Then you will work out that you could skip breakfast, and close your eyes to celebrate."
          close: "Make getting up the only way to stop the noise. Set two alarms out of reach, check that they say a.m., and ask an early riser to ring you. Then put the phone down and go to bed."
out:
  clarity:
    with: doubt
    why: "What saves you precious minutes is knowing your route."
    for: "You are clear about where you need to be and when, so no minutes are lost standing under a signboard."
    against: "The uncertainty over the times is clearing, and what the board says is likely to be what happens."
    close: "So one last look should be all that your plan needs. Check the live departures shortly before you go, and keep your ticket ready to hand."
  steadiness:
    with: delay
    why: "A few spare minutes are what will keep you from being late."
    for: "You are steady, and like to be ready a little early. That is enough to cover most small hitches."
    against: "Any delay looks like the kind that gets made up along the way, since timetables have some slack built in."
    close: "So allow your usual margin, even though the signs are good. Get to where you need to be first, and buy the coffee afterwards."
  support:
    with: others
    why: "A good many people are working to keep things on schedule."
    for: "You have the crew and the staff on your side, since they want to finish punctually quite as much as you do."
    against: "The crowds and the knock-on delays from other services are thinning, which leaves your way fairly clear."
    close: "Let the staff help you through whatever crowd remains. If your timing is tight, tell one of them early and ask for the quickest way."
failed:
  delay:
    with: openness
    why: "A small hold-up early on is the likeliest thing to make you late."
    for: "You are adaptable, and can change to another route without feeling that the day is ruined."
    against: "Delays tend to be announced ten minutes at a time. Each seems too small to act on, until your other options have gone."
    close: "So decide in advance how long you would wait before changing your route. Look up the next two departures after yours, and check whether your ticket allows them."
  haste:
    with: steadiness
    why: "Rushing is more likely to make you late than to save you time."
    for: "You can keep a steady pace when people around you are running, and you usually arrive just as soon."
    against: "In a hurry it is easy to misread a board or leave a bag behind. Going back costs more than the running saved."
    close: "So stay calm, even when everyone else is hurrying. Take ten seconds to check that you are heading the right way."
  others:
    with: support
    why: "Your timing is largely in the hands of people you will never see."
    for: "You have help along the way. Staff can often rebook or redirect a passenger who asks early and pleasantly."
    against: "Other people's hold-ups can become yours without any explanation. When that happens, everyone wants the same desk at the same moment."
    close: "So be ready to reach that help ahead of the crowd. Save the operator's number and your booking reference where you can find them at once."
  means:
    with: clarity
    why: "The small practical stages of a journey are where the minutes go."
    for: "You are realistic about how long things take, and can add up a journey from door to seat."
    against: "Queues, bags and finding the right spot can each take a little longer than planned, and together they use up a margin."
    close: "So work out how long the tightest part will really take. Add ten minutes to it, and plan from there."
  ideal:
    with: openness
    why: "The risk lies in expecting every stage of the trip to run perfectly."
    for: "You can take things lightly and rearrange as you go, which is the most useful thing that a traveller can carry."
    against: "It is tempting to count on a perfect run and plan something important for the moment you arrive. An ordinary twenty minutes' delay then becomes a crisis."
    close: "So do a little of that rearranging now, while it is easy. See what comes first after you arrive, and ask whether it could start later."
  strain:
    with: steadiness
    why: "Worrying about the clock could spoil the journey more than any delay."
    for: "You are able to sit and wait patiently, once you know that you have done your part."
    against: "Anxiety makes it tempting to check the times every few minutes. That gets you there no sooner, and it drains both you and your phone."
    close: "So check once, and then let yourself sit back. Turn on the operator's alerts, charge the phone and find something to read."
