# Whether to go and visit someone. Who, how far away and why are not known; the person may be old or unwell.
doing: "making the visit"
"yes": "The cards are in favour of making the visit."
almost: "Make the visit, once you have agreed when and for how long."
not-yet: "Unless you are needed now, ring first and visit a little later."
"no": "Unless you are needed there, the cards advise against the visit for now."
advice: "Settle beforehand how long a visit would be pleasant."
whole:
  out:
    - helps: [warmth, openness]
      hinders: [doubt, means]
      "yes": "The cards are in favour of going, as long as they know you are coming."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for turning up in person. Many things are simpler face to face than they seem from a distance."
      against: "Against you was {{ card.nom }}, the effort of getting there and not knowing quite how it will feel. It {{ deed }}, so the going should be easier than the deciding."
      close: "You will probably be glad that you made the effort. Ask first, and agree on a time. Keep the visit fairly short, have your own way home, and tell someone where you will be."
  failed:
    - helps: [warmth, clarity]
      hinders: [haste, silence]
      almost: "Go and see them, once you have checked that the time suits and you are expected."
      not-yet: "Unless you are needed there, wait until the visit has been properly arranged."
      "no": "Unless you are needed there, the cards would not make the visit as things stand."
      for: "{{ card.nom }}, which {{ deed }}, stands for your willingness to make the effort. Plenty of people would not even think of going."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that you may not know enough about how things are at the other end. It is a long way home from a visit that came at the wrong moment."
      close: "Find out whether a visit would be welcome before you spend anything on it. Ask plainly, and go by the answer. Ask yourself, too, whether you would feel comfortable there, and how you would leave if you did not."
details:
  grave:
    signs: ["grave, cemetery"]
    warning: "Go if it would comfort you, and do not if it would not."
    note: "Remembering someone is not measured in visits, and there is no lateness to apologise for."
  after-quarrel:
    signs: ["since the|our argument|row|fight & go round|over, not heard from him|her & go round|over"]
    "yes": "The cards favour talking face to face, if you have asked first."
    almost: "Go round, but only once you know that you are expected."
    not-yet: "Send a message first, and let the visit wait for an answer."
    "no": "The cards advise against turning up at the door just now."
    note: "When things are strained, an unexpected knock can feel like the next round, however kindly it is meant."
    counsel: "Write that you would like to talk and ask when would suit, and stay away if the answer is not yet."
    avoid: [failed.means, failed.strain, out.openness, out.steadiness]
  for-children:
    signs: ["take the kids|children to see & not speak|speaking|talk|talking"]
    note: "Children can have a bond of their own with a relative, provided that they are safe and are kept out of the quarrel."
    counsel: "If you take the children, keep it to an hour on neutral ground, with someone there who gets on with you both."
    avoid: [failed.means, failed.ideal, failed.haste, out.warmth, out.openness]
  late-night:
    signs: ["1|2|3 am, door unlocked, middle of the night, u|you up"]
    note: "An invitation that is worth accepting will still be there in daylight, and if you do go, tell a friend where you are."
    counsel: "Ask yourself how you will feel about it at breakfast, and go nowhere tonight without your own safe way home."
    avoid: [failed.means, failed.haste, failed.silence, out.warmth, out.steadiness]
  memory:
    signs: ["not know me, dementia, alzheimer*, not recognis*|recogniz*"]
    "yes": "The cards are in favour of going, even for a short while."
    almost: "Go, and choose the time of day that is usually best."
    not-yet: "Ring whoever is caring for them, and ask when would be best."
    "no": "If you cannot face it this time, that is no failure of love."
    note: "Someone who has lost your name can still feel the comfort of your company, and it matters for you as well."
    counsel: "When you do go, take a favourite song or photograph, say who you are, and plan something gentle for yourself afterwards."
    avoid: [failed.silence, failed.past, failed.haste, out.openness]
  guilt:
    signs: ["guilt*"]
    note: "A visit made because you want to is worth several made because you were told that you should."
    counsel: "Work out how often you could visit gladly, and offer that, instead of answering each reproach as it comes."
    avoid: [failed.haste, failed.ideal, out.warmth]
  cost:
    signs: ["euro~, fortune, expensive, afford, <number> hour~"]
    note: "When the journey costs so much, one longer stay is often better value than two hurried ones."
    counsel: "Compare the journey on a few different dates, and ask whether the travelling or the fare could be shared."
    avoid: [failed.haste, failed.past]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [means, strain]
          "yes": "Go and see {% if known %}{{ person.obj }}{% else %}your family{% endif %}, provided that you can cover the journey without borrowing."
          for: "For you is {{ card.nom }}, which {{ deed }}: what only happens in person. On the phone you get the news, but the real conversation tends to come on the second evening, over the washing-up."
          against: "Against you was {{ card.nom }}, the cost of getting there. It {{ deed }}, and there may be a way to bring it down. The same journey can be far cheaper on a Tuesday, or at an hour nobody would choose."
          close: "Time with {% if known %}{{ person.obj }}{% else %}your family{% endif %} should be worth the journey, especially if you stay long enough to unpack. Set what you can spare, try a few different dates, and if anyone offers to chip in, let them."
      failed:
        - helps: [warmth, openness]
          hinders: [means, strain]
          almost: "Visit {% if known %}{{ person.obj }}{% else %}your family{% endif %}, but find a cheaper way or a cheaper date first."
          not-yet: "Put off the visit to {% if known %}{{ person.obj }}{% else %}your family{% endif %} until the journey is easier to afford, unless something urgent calls you."
          "no": "Do not go into debt or wear yourself out to visit {% if known %}{{ person.obj }}{% else %}your family{% endif %} just now, if it can wait."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You would be there tomorrow if it were round the corner, and love is not measured in miles travelled."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: how much the journey takes out of you. Guilt is a poor travel agent. It books the dearest dates and the shortest stay, and you arrive already worrying about next month."
          close: "One visit that you can afford will be happier than one you cannot. Tell {% if known %}{{ person.obj }}{% else %}your family{% endif %} honestly what the journey costs you, look for a better date together, and have a long call in the meantime."
  home:
    signs: ["go|fly|going home"]
    "yes": "The cards are in favour of going home."
    almost: "Go home, once you have agreed when and for how long."
    not-yet: "Unless you are needed now, ring first and go home a little later."
    "no": "Unless you are needed there, the cards would leave the trip home for now."
    counsel: "Ring home first, and notice afterwards whether the call has settled the wish to go or sharpened it."
    avoid: [failed.haste, failed.silence]
    whole:
      out:
        - helps: [warmth, support]
          hinders: [means, doubt]
          "yes": "Go home for a visit if you would like to, because it looks likely to do you good."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being somewhere that you need no introduction. A call can carry the news, but it cannot sit about in the kitchen with nothing particular to say."
          against: "Against you was {{ card.nom }}, the bother of the journey and all that you ought to be doing instead. But it {{ deed }}. There is never a week with nothing in it, and those things will wait."
          close: "You will remember the time at home long after you have forgotten the journey. Look up the fare, pick a length of stay that you will enjoy to the end, and tell them what you would like to eat."
      failed:
        - helps: [warmth, clarity]
          hinders: [strain, means]
          almost: "Go home, but settle first how long you are staying and what you can afford."
          not-yet: "Unless you are needed there, save the trip home for a time when you can enjoy it."
          "no": "Do not make the trip home out of guilt alone, unless someone there really needs you."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. Home is on your mind, and that tie will hold whether or not you get there this time."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for what the trip takes out of you. By the time you have travelled, seen everyone and answered the same questions at each stop, you can come back needing a rest."
          close: "A visit home is worth most when you have something left to bring to it. Have a long, unhurried call first and ask how everybody really is. You will know better afterwards when to go."
  who:
    names:
      your gran: "gran, granny"
      your nan: "nan, nana"
      your grandma: "grandma, grandmother"
      your grandad: "my grandad|grandpa|grandfather"
      your aunt: "aunt"
      your mum: "see|visit my? mum"
      your mom: "see|visit my? mom"
      your dad: "see|visit my? dad"
      your parents: "my parents"
      your boyfriend: "my boyfriend"
      your girlfriend: "my girlfriend"
      your sister: "visit|see my? sister"
      your brother: "visit|see my? brother"
      your son: "visit|see my son"
      your daughter: "visit|see my daughter"
      your uncle: "visit|see my? uncle"
      your cousin: "visit|see my cousin"
      your grandparents: "grandparents"
      your grandchildren: "grandchildren, grandkids"
      your grandson: "visit|see my grandson"
      your granddaughter: "visit|see my granddaughter"
      your niece: "visit|see my niece"
      your nephew: "visit|see my nephew"
      your grandpa: "grandpa, grandfather"
      your nana: "nana"
      your granny: "granny"
      your godmother: "godmother"
      your best friend: "visit|see my best friend|mate"
      your old friend: "visit|see my|an old friend"
      your friend: "visit|see my|a friend"
      your in-laws: "in laws"
      your family: "visit|see my|the family"
      your neighbour: "visit|see my old? neighbour|neighbor"
      your old teacher: "old teacher"
    "yes": "The cards are in favour of going to see {{ it }}."
    almost: "Go and see {{ it }}, once you have agreed when and for how long."
    not-yet: "Unless you are needed now, ring {{ it }} first and visit a little later."
    "no": "Unless you are needed there, the cards would ring {{ it }} this time instead."
    counsel: "Ring {{ it }} today, and let how the call goes tell you how soon to be there."
    avoid: [failed.haste]
    failed:
      means:
        with: warmth
        why: "The wish to see {{ it }} is simple, and only the arranging is hard."
        for: "You are fond enough to be asking, and that can be shown this week even from where you are."
        against: "The cost in time or fares is real, and there are other claims on both. Squeezed in badly, a visit becomes mostly journey."
        close: "So give {{ it }} a call now and a date to look forward to. Choose the first day that you could manage properly, and go sooner if health is a worry."
      strain:
        with: steadiness
        why: "It would be a pity to bring {{ it }} only what is left of you."
        for: "Your care is of the regular kind, and does not stand or fall by one weekend."
        against: "Tiredness can turn a pleasure into a duty. You would be there, but with half your mind on all that you had left undone."
        close: "So choose the size of visit that you could enjoy. Offer {{ it }} a short one or a long call, and name the day for the next."
      delay:
        with: clarity
        why: "The risk in not going now is that no other day gets chosen."
        for: "You can tell a real reason for waiting from a merely busy week."
        against: "Delay is easy with family, because they will understand. A month becomes a season, without anybody having meant it."
        close: "So if it is not to be this time, make it a postponement with a date. Open your diary while you have {{ it }} on the phone."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [means, delay]
          "yes": "Go and see {{ it }}, since you are likely to be very glad that you did."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the good of simply being in the room. A visit gets enjoyed three times over, beforehand, on the day, and in telling everybody afterwards."
          against: "Against you was {{ card.nom }}, the journey and all the other things you could be doing. It {{ deed }}, so those should sort themselves out. A convenient time was never going to come."
          close: "The visit does not have to be long to be worth the effort. Let {{ it }} know that you are thinking of coming, and plan only as much as your time and money will comfortably allow."
      failed:
        - helps: [warmth, openness]
          hinders: [strain, means]
          almost: "Go and see {{ it }}, but keep the visit short enough to enjoy."
          not-yet: "Unless you are needed now, visit {{ it }} a little later, and fix the date today."
          "no": "Unless you are needed there, the cards would ring {{ it }} this time instead of visiting."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You care about {{ it }}, and that can be made clear from wherever you are."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for being stretched too thin. A visit made out of guilt tends to be spent glancing at the clock, and people who love you can always tell."
          close: "A visit is worth more when you have the time and energy for it. Have a proper, unhurried phone call first, and settle on a day together. If anything you hear worries you, go sooner."
  sweetheart:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [means, strain]
          "yes": "Make the journey to see {{ person.obj }}, as long as you are expected and can spare the cost."
          for: "For going is {{ card.nom }}, which {{ deed }}. It stands for everything that will not fit down a phone, such as walking to the shop together or saying nothing on the same sofa. One visit can feed weeks of calls."
          against: "Against it was {{ card.nom }}: the miles, the money and the thought of the trip home. But it {{ deed }}. You will have forgotten the journey about four seconds after you see that face."
          close: "The travelling is a few dull hours, and the time together is what you will remember. Check the dates with {{ person.obj }}, sort out your way back, and leave most of the visit unplanned."
      failed:
        - helps: [warmth, clarity]
          hinders: [means, haste]
          almost: "Go and see {{ person.obj }}, once you have agreed on dates that really suit you both."
          not-yet: "Save the trip to {{ person.obj }} for a time when it would not be such a squeeze."
          "no": "Do not make this journey to {{ person.obj }} if it would leave you short or worn out."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You miss somebody enough to think of crossing all that distance, and that will be just as true in a few weeks."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that a visit which costs too much has to be wonderful. You arrive tired, with one eye on the clock, and an ordinary quiet evening feels like a waste of the fare."
          close: "Wanting to be together is a reason to plan the visit well. Tell {{ person.obj }} what the trip takes out of you, and talk about sharing the cost, taking turns or meeting halfway."
  or-work:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [strain, means]
          "yes": "Go and see {% if known %}{{ person.obj }}{% else %}your family{% endif %}. The work looks easier to move than it feels."
          for: "For you is {{ card.nom }}, which {{ deed }}: time with your own people. A year from now the working days will have blurred together, and you will remember the visit."
          against: "Against you was {{ card.nom }}, the guilt about the work you could be doing. But it {{ deed }}, and you should be able to catch up. Work always sounds more urgent, because family says, “Don't worry, come when you can.”"
          close: "Give the work its own hours, and you can enjoy the visit with a clear conscience. Check that nothing essential depends on those days, then tell {% if known %}{{ person.obj }}{% else %}your family{% endif %} when to expect you."
      failed:
        - helps: [warmth, clarity]
          hinders: [strain, means]
          almost: "Visit {% if known %}{{ person.obj }}{% else %}your family{% endif %}, but get the work that cannot wait out of the way first."
          not-yet: "Do the work this time and see {% if known %}{{ person.obj }}{% else %}your family{% endif %} a little later, unless you are needed now."
          "no": "Do not try to squeeze in both the work and a visit to {% if known %}{{ person.obj }}{% else %}your family{% endif %} on the same days."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are torn because you take both seriously, and people who love you can understand a busy spell."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the work would come with you. Whether it is a deadline or lost pay, you would sit at the table doing sums in your head, and be asked twice if you are all right."
          close: "A visit with your whole attention is worth a short wait. Ring {% if known %}{{ person.obj }}{% else %}your family{% endif %}, explain what you are up against, and fix a real date before you hang up."
  barely-know:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, means]
          "yes": "If you are both adults, seeing {{ person.obj }} could be worth the journey, with your own room and way home."
          for: "For going is {{ card.nom }}, which {{ deed }}. There is enough between you to make you curious, and a couple of days in person will tell you what months of messages cannot."
          against: "Against it was {{ card.nom }}, the distance, which is a long way to go for someone you hardly know. It {{ deed }}. A few video calls first will show you whom you are travelling to see."
          close: "You will enjoy seeing {{ person.obj }} more if you depend on nobody. Keep the visit short and affordable, book your own room, meet somewhere public, and give a friend the details and a time when you will ring."
      failed:
        - helps: [warmth, clarity]
          hinders: [ideal, haste]
          almost: "Travel to see {{ person.obj }} only after some video calls, and with your own room and return arranged."
          not-yet: "Get to know {{ person.obj }} better before you travel all that way."
          "no": "Do not travel so far to stay with {{ person.obj }} while you know so little of each other."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have felt a real spark, and kept enough sense to wonder whether it justifies the journey."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It is how much of this person you have had to imagine. If the first hour went badly, you would be far from home, on their ground, and feeling that you ought to make the most of it."
          close: "Someone worth the journey will be happy to take it in stages. Suggest a few long video calls to {{ person.obj }}, then a meeting halfway in a public place, and notice how that is received."
out:
  warmth:
    with: delay
    why: "Being there in person would say more than any message can."
    for: "You are affectionate, and it shows best when you are in the same room."
    against: "It is easy to go on meaning to visit sometime, but that is giving way to thinking about actual days."
    close: "So turn that fond “sometime” into a date. Ask whether it would suit, and think of some small thing to take that they like."
  openness:
    with: ideal
    why: "You need no plan beyond seeing how the other person is."
    for: "You are adaptable, and fit easily into someone else's day without wanting to be entertained."
    against: "The feeling that a visit has to be an event is fading. An hour at the kitchen table has begun to sound about right."
    close: "With no event to put on, you can simply join in. Suggest a time, and ask them to do whatever they would have been doing anyway."
  steadiness:
    with: means
    why: "A short stay that you could repeat is well within your reach."
    for: "You are the steady sort who comes when you say, and that gives a person something to look forward to."
    against: "The difficulties of getting there are shrinking as you look at them. They are mostly a matter of choosing the day."
    close: "Find the easiest day, and be reliable about that one. Look up the journey, check that you would be welcome, and keep the arrangements changeable."
failed:
  means:
    with: clarity
    why: "Getting there and back needs more thought than you might expect."
    for: "You plan clearly, and know how much travelling and expense you can take in good humour."
    against: "The time and cost of the journey are easy to overlook. Then you arrive late, out of pocket and already worrying about getting home."
    close: "Plan the journey properly, and you can relax when you arrive. Work out the trip from door to door, both ways, before you name a day."
  silence:
    with: warmth
    why: "A visit goes best when both sides know what to expect."
    for: "You want to go out of affection, and would like your coming to be a pleasure to them."
    against: "Politeness leaves a lot unsaid. Hosts say “any time” and guests say “whatever suits”, and nobody learns that one meant an hour and the other much longer."
    close: "Since you want it to be a pleasure for them, ask outright. Find out which day really suits and how long would be nice, and offer two choices."
  strain:
    with: steadiness
    why: "A visit takes energy, and it is worth asking whether you have it to spare."
    for: "You are steady in your care for people, and it has never depended on a single appearance."
    against: "Tiredness is hard to hide when you are a guest. If you go exhausted, you will be watching the clock, and they will notice."
    close: "So show that you care in a way that tires you less. Ring for a proper talk, and judge from it whether a short visit would be enough."
  past:
    with: clarity
    why: "It is easy to fall back into old ways with someone who knows you well."
    for: "You know clearly how time with this person tends to go, and at what point it is at its best."
    against: "Old habits can return within an hour of arriving. The same subject comes up, and you are still thinking about it all the way home."
    close: "So plan around what you already know. Decide how long you would stay and what you would say to change the subject, and keep your own means of leaving."
  ideal:
    with: openness
    why: "It is easy to expect a great deal of one visit."
    for: "You can enjoy whatever a day brings, even if that is only tea and somebody else's television."
    against: "It is tempting to imagine a long, close talk, with everything said. Beside that, a pleasant ordinary afternoon would feel wasted."
    close: "So ask whether an ordinary cup of tea together would be enough. Imagine going, with nothing important said at all, and see whether you would still be glad."
  haste:
    with: warmth
    why: "The impulse to turn up at once leaves the other person no say."
    for: "Your wish to see them is warm and generous, and would be just as good with a little notice."
    against: "If you go on impulse, you cannot know what sort of day you are interrupting. A person caught unprepared can seem cold when they are only flustered."
    close: "So be kind, and give them some warning. Say that you would love to see them, and set off only when you have agreed a time."
