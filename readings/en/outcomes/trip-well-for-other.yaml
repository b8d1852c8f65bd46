# Whether a relative's journey or move will go well. They may have left already. Never hint at an accident.
"yes": "{{ person.its | capitalize }} journey looks set to go well."
almost: "{{ person.its | capitalize }} journey should go well, give or take a small hitch."
not-yet: "It may take a little while for {{ person.obj }} to start enjoying the journey."
"no": "The cards see some ordinary bother with {{ person.its }} travel plans, and nothing worse."
dated: "You may hear that {{ person.nom }} is nicely settled {{ time }}."
early: "A first cheerful word from {{ person.obj }} may come {{ time }}."
undated: "The cards name no day for {{ person.obj }} to feel settled."
whole:
  out:
    - helps: [openness, steadiness]
      hinders: [doubt, silence]
      "yes": "Going away looks set to suit {{ person.obj }} very well."
      lead: "{{ person.nom | capital }} should settle in quickly, and come to enjoy the change of scene."
      for: "For {{ person.obj }} there is {{ card.nom }}, which {{ deed }}. It stands for rising to a new place. People are often more sensible and more adventurous away from home than their families would believe."
      against: "Against that was {{ card.nom }}, your own worry, which has to work from imagination because you cannot see for yourself. But it {{ deed }}. Short messages usually mean that someone is busy having a nice time."
      close: "{{ they.nom | capital }} will probably manage better than you manage the wondering. Agree on when you will hear from each other, and ask for a photo of the view."
  failed:
    - helps: [support, warmth]
      hinders: [ideal, strain]
      almost: "{{ person.nom | capital }} should enjoy being away, after a day or two of grumbles."
      not-yet: "{{ person.nom | capital }} may take a while to feel at home in a new place."
      "no": "The place may not be quite what {{ person.nom }} expects, though the cards see nothing worse than that."
      lead: "Expect {{ person.obj }} to have a mixed start away from home, with some ordinary bother to sort out."
      for: "{{ card.nom }}, which {{ deed }}, stands for having you in the background. It is much easier to try somewhere new when there is someone to tell about it."
      against: "Against that is {{ card.nom }}, which {{ deed }}. It is the gap between the pictures and the place. Everywhere has its disappointing room and its wet afternoon, and those are what the first call home is about."
      close: "You cannot make the place live up to {{ they.its }} hopes, but you can be a welcome voice on the phone. Ask what the best thing has been, and then the worst, and listen properly to both."
details:
  alone:
    signs: ["alone, on her|his own, by herself|himself, solo"]
    note: "People who travel alone are offered more help than anyone, and usually arrive rather pleased with themselves."
    counsel: "Make sure that {{ they.nom }} will have the address and a phone number on paper, and agree on one message on arrival."
  child:
    signs: ["camp, school trip"]
    "yes": "{{ person.nom | capitalize }} looks set to have a fine time away."
    almost: "{{ person.nom | capitalize }} should have a good time, give or take a homesick evening."
    not-yet: "It may take {{ person.obj }} a day or two to start enjoying it."
    "no": "The cards see a grumble or two from {{ person.obj }}, and nothing worse."
    note: "Children on trips are usually far too busy to miss home as much as home misses them."
  backpacking:
    signs: ["backpack*, gap year, travels, travelling round"]
    note: "The backpackers' routes are well trodden, and full of people who look out for each other."
    counsel: "Agree on one message a week, on a set day, and follow the route on a map at home."
    avoid: [failed.haste, failed.delay]
    whole:
      out:
        - helps: [openness, support]
          hinders: [doubt, silence]
          "yes": "{{ person.its | capital }} travels look set to go well, with new friends and more stories than you will ever be told."
          lead: "Expect {{ person.obj }} to have a happy, scruffy time travelling, and to come home more capable."
          for: "For you both is {{ card.nom }}, which {{ deed }}: good company on the road. Backpackers' routes are well trodden, and every hostel kitchen has somebody who knows which bus to take."
          against: "Against you was {{ card.nom }}, the worry that fills the gaps between messages. But it {{ deed }}, and you should get used to the pattern. Travellers write least when they are enjoying themselves most."
          close: "The trip will be easier on you if you know when to expect news. Agree a regular day for a message from {{ person.obj }}, however short, and keep a map handy for following the route."
      failed:
        - helps: [openness, support]
          hinders: [means, strain]
          almost: "{{ person.nom | capital }} should enjoy the travelling, after a few tired days and a change of plan or two."
          not-yet: "{{ person.nom | capital }} may take a week or two to settle into travelling and really start enjoying it."
          "no": "{{ person.its | capital }} travels are unlikely to run to plan, but missed buses and damp hostels need not spoil them."
          lead: "Expect {{ person.its }} travels to have wonderful days and some weary, homesick ones in between."
          for: "{{ card.nom }}, which {{ deed }}, is on your traveller's side. It takes curiosity and some backbone to set off with a rucksack, and it helps to have someone like you at home."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: the grind of travelling cheaply. Sleep is short and money goes faster than planned. You may get the gloomy call, and then nobody will think to tell you that everything was fine by breakfast."
          close: "On a low day, your calm voice will be the most useful thing from home. Tell {{ person.obj }} that it is always fine to ring or change the route, and keep copies of the passport and insurance."
  trip:
    names:
      move: "move, emigrat*, moving to, emigrating, relocating"
      pilgrimage: "pilgrimage, umrah, hajj, hajj, umrah, camino"
      cruise: "cruise"
      flight: "flight, flying, flying"
      drive: "drive~, driving"
      work trip: "business|work trip, business trip"
      holiday: "holiday, vacation, week in, vacation, magaluf, ibiza"
      school trip: "school trip"
      road trip: "road trip"
      ski trip: "ski trip"
      camping trip: "camping trip"
      gap year: "gap year"
      year abroad: "year abroad"
      semester abroad: "semester abroad"
      exchange: "exchange"
      honeymoon: "honeymoon"
      safari: "safari"
      trek: "trek"
      hike: "hike"
      train journey: "train journey"
      coach trip: "coach trip"
      crossing: "ferry, crossing"
      backpacking trip: "backpack*"
      interrail trip: "interrail*"
      solo trip: "solo trip"
      stag do: "stag do"
      hen do: "hen do"
      weekend away: "weekend away"
      tour: "tour"
      expedition: "expedition"
      field trip: "field trip"
      camp: "summer|scout|scouts camp"
      visit: "visit"
    "yes": "{{ person.its | capitalize }} {{ it }} looks set to go well."
    almost: "{{ person.its | capitalize }} {{ it }} should go well, give or take a small hitch."
    not-yet: "{{ person.its | capitalize }} {{ it }} may be tiring before it is enjoyable."
    "no": "The cards see some ordinary bother over {{ person.its }} {{ it }}, and nothing worse."
    counsel: "Ask whether there is one job that you could take on for the {{ it }}, and agree when you will next hear."
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [doubt, strain]
          "yes": "The {{ it }} looks set to go well for {{ person.obj }}."
          lead: "For {{ person.obj }}, the {{ it }} should be tiring in places and well worth it."
          for: "In {{ they.its }} favour is {{ card.nom }}, which {{ deed }}. It stands for good sense and helpful strangers. Anyone who is willing to ask the way is seldom stuck for long."
          against: "Against that was {{ card.nom }}, the long list of things you have thought of that could go wrong. But it {{ deed }}. The one who is not travelling often has the harder journey, with nothing to do but watch the clock."
          close: "You can trust {{ person.obj }} with more of this than your nerves would like. Get a copy of the arrangements for the {{ it }}, ask for a message on arrival, and then find yourself something to do."
      failed:
        - helps: [support, steadiness]
          hinders: [delay, strain]
          almost: "The {{ it }} should go well for {{ person.obj }}, apart from some waiting about and tiredness."
          not-yet: "The {{ it }} may need a little more planning to be comfortable for {{ person.obj }}."
          "no": "The {{ it }} may be more tiring for {{ person.obj }} than expected, but the cards see only ordinary bother."
          lead: "Expect a few delays and muddles for {{ person.obj }} over the {{ it }}, and nothing worse."
          for: "{{ card.nom }}, which {{ deed }}, is your care. A practical relative with a phone can untangle a good deal from a kitchen table."
          against: "Against that is {{ card.nom }}, which {{ deed }}. It stands for the wearing parts of going anywhere, such as queues, luggage and the document that is in the other bag. A tight timetable makes each of them worse."
          close: "The most useful thing you can give {{ person.obj }} is an easier schedule. Offer to put the times and phone numbers for the {{ it }} on one sheet, and suggest keeping the first day afterwards empty."
  new-life:
    whole:
      out:
        - helps: [openness, support]
          hinders: [past, doubt]
          "yes": "{{ person.nom | capital }} looks set to settle in the new place and be happy there."
          lead: "Expect a muddled first few months for {{ person.obj }}, and then messages full of names that you do not know."
          for: "In their favour is {{ card.nom }}, which {{ deed }}. Somebody who is willing to start again in a strange place is generally willing to say yes to things, and that is how newcomers get a life."
          against: "Against them was {{ card.nom }}, the lonely beginning. There will be a low Sunday or two, and those are the days on which people ring home. But it {{ deed }}, and that stage should be short."
          close: "The nerve that it takes to move should see {{ person.obj }} through settling in. Agree on a regular call, and when it starts getting postponed, take that as the good news that it is."
      failed:
        - helps: [support, steadiness]
          hinders: [delay, past]
          almost: "{{ person.nom | capital }} should be happy in the new place, after a harder start than expected."
          not-yet: "It may be the best part of a year before {{ person.nom }} feels settled there."
          "no": "The move may not be easy for {{ person.obj }} at first, which does not make it a mistake."
          lead: "{{ person.nom | capital }} is likely to sort out the practical side of the move well before finding real friends."
          for: "On their side is {{ card.nom }}, which {{ deed }}. It stands for you, and for being known and missed somewhere while still a stranger everywhere else."
          against: "Against them is {{ card.nom }}, which {{ deed }}. It stands for how long friendship takes. A room and a route to the shops can be had in a month, but somebody to do nothing with takes much longer."
          close: "You cannot do the settling for {{ person.obj }}, but you can make the wait less lonely. Post something from home around the third month, and if you hear about a bad week, listen without suggesting coming back."
out:
  openness:
    with: doubt
    why: "Curiosity will help {{ person.obj }} to make the most of being away."
    for: "{{ they.nom | capitalize }} can take an interest in a strange place, and be cheerful about a wrong turning. That makes for good days almost anywhere."
    against: "Your doubts about how {{ they.nom }} will manage are fading, and you are starting to feel interested instead."
    close: "So join in the curiosity from where you are. Ask {{ they.obj }} for a photograph of something ordinary there, such as breakfast or the view from the window."
  support:
    with: means
    why: "There will be plenty of people to help {{ person.obj }} along the way."
    for: "{{ they.nom | capitalize }} can count on you at this end, and on the many people whose job is getting travellers where they are going."
    against: "The practical tangles are coming undone, and tickets, luggage and timings are falling into place."
    close: "With the arrangements in hand, it is enough for you to be available. Tell {{ they.obj }} that you are a phone call away, then do something that you enjoy."
  warmth:
    with: strain
    why: "Being away is easier for {{ person.obj }} with someone fond to come home to, or ring."
    for: "Your affection goes along with {{ they.obj }}, and makes an unfamiliar room feel less far away."
    against: "The strain that surrounds any departure is easing, and you can both begin to think of this as something good."
    close: "So keep your next message affectionate and free of worry. Send one small piece of home news that will make {{ they.obj }} smile, with no question at the end."
failed:
  strain:
    with: support
    why: "While {{ person.nom }} is travelling, the worry is likely to be mostly yours."
    for: "You have people to keep you company, just as {{ they.nom }} will find people to ask along the way."
    against: "Waiting at home can be more tiring than travelling. {{ they.nom | capitalize }} will have things to do, while you go through every stage in your head and watch the clock."
    close: "So trust {{ they.obj }} to find help on the way, and get some company yourself. Arrange to see a friend during the hours when you would fret most."
  silence:
    with: clarity
    why: "The hardest part for you will be the gaps between {{ person.its }} messages."
    for: "You are sensible, and know that a quiet phone usually means a flat battery or an interesting day."
    against: "Silence is hard to sit through, and {{ they.nom }} may not think to write when there is nothing wrong. Unless you say so, {{ they.nom }} cannot know that you would like to hear."
    close: "So agree clearly on when you will be in touch. Ask for one short message at a time that suits {{ they.obj }}, and expect no others."
  means:
    with: clarity
    why: "Any bother that {{ person.nom }} meets is likely to be over bookings and paperwork."
    for: "You have an orderly mind, and the advantage of sitting still while {{ they.nom }} will be juggling bags."
    against: "Tickets and reference numbers are always in the wrong pocket when they are wanted. Such things get sorted out, but they can use up an hour and a good mood."
    close: "So be the one who can find things calmly. Offer to keep a copy of {{ they.its }} bookings and addresses, and leave it until asked for."
  delay:
    with: openness
    why: "Getting there may take {{ person.obj }} longer than planned."
    for: "{{ they.nom | capitalize }} can improvise, and you can be flexible too. A changed plan often makes the best story afterwards."
    against: "Delays and queues are part of going anywhere. If you expect to hear at an exact hour, every ordinary wait will worry you."
    close: "So be as flexible about the timing as {{ they.nom }} will have to be. Add a few hours to whenever you expect news, and plan your own day around the later time."
  ideal:
    with: warmth
    why: "You want it all to be wonderful for {{ person.obj }}, but some of any journey is just tiring."
    for: "You care about {{ they.its }} real feelings, and are a comforting person to grumble to."
    against: "High hopes are hard to live up to on the first evening. If everyone at home is waiting to hear that it is marvellous, {{ they.nom }} must pretend as well as unpack."
    close: "So let {{ they.obj }} know that it is fine to grumble to you. Ask for the best and worst of the day, and enjoy both."
  haste:
    with: steadiness
    why: "The main thing for {{ person.obj }} to avoid is setting off in a rush."
    for: "You have a steady, calming way with you, and {{ they.nom }} can feel it even over the phone."
    against: "In a rush, chargers get left behind and tempers get short. A volley of last reminders from you, however useful, adds to the flurry."
    close: "Your calm is more use to {{ they.obj }} than your checklist. Choose the one reminder that matters, give it once, and say that there is no hurry to reply."
