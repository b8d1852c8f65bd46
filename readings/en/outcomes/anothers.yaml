# Whether something will go well for somebody close to the asker. What it is, is not known, and it may be serious, so nothing is urged.
"yes": "Things look set to go well for {{ person.obj }}."
almost: "Things should come right for {{ person.obj }}, though not without a wobble."
not-yet: "{{ person.nom | capitalize }} may have to wait a while for things to come right."
"no": "The cards see no easy run for {{ person.obj }} just now, so your company matters."
dated: "Things may look brighter for {{ person.obj }} {{ time }}."
early: "A first good sign for {{ person.obj }} may come {{ time }}."
undated: "The cards can put no date on how things go for {{ person.obj }}."
whole:
  out:
    - helps: [steadiness, support]
      hinders: [doubt, strain]
      "yes": "Things should go well for {{ person.obj }}, and better than you have been fearing."
      lead: "{{ person.nom | capital }} looks likely to manage better than you fear."
      for: "On {{ person.its }} side is {{ card.nom }}, which {{ deed }}. It stands for strengths that you do not always get to see. People often have more to draw on than they know themselves."
      against: "In the way was {{ card.nom }}, the unsettled patch that comes with anything new. It {{ deed }}, so that should pass. Such times go quicker with somebody to tell about them."
      close: "{{ person.nom | capital }} can manage a wobbly start, and has you to turn to besides. Next time you talk, ask what has been going well, and leave room for what has not. It helps to be believed in."
  failed:
    - helps: [support, warmth]
      hinders: [strain, delay]
      almost: "Things should work out for {{ person.obj }}, after a bumpy start."
      not-yet: "It may be a while before things come right for {{ person.obj }}."
      "no": "{{ person.nom | capital }} may not have an easy time of it just now, and will be glad of you."
      lead: "{{ person.nom | capital }} may have an uphill stretch ahead, and it will be easier with you near."
      for: "On {{ person.its }} side is {{ card.nom }}, which {{ deed }}. It stands for you. Having somebody who cares enough to ask makes a real difference to a hard week."
      against: "The difficulty is {{ card.nom }}, which {{ deed }}. It warns that this may take more time and energy than anybody expected. Slow going does not mean that it is going wrong."
      close: "You cannot do this for {{ person.obj }}, but you can make it less tiring. Offer one particular thing, such as a meal or an afternoon together. That is easier to accept than a general offer of help."
    - helps: [warmth, steadiness]
      hinders: [others, doubt]
      almost: "{{ person.nom | capital }} will probably be all right, though perhaps not in the way you would choose."
      not-yet: "It is too soon to tell how things will turn out for {{ person.obj }}."
      "no": "Things may not go smoothly for {{ person.obj }} at first, so be ready to listen."
      lead: "{{ person.nom | capital }} seems to be finding {{ they.its }} own way, with a few wrong turns likely."
      for: "On {{ person.its }} side is {{ card.nom }}, which {{ deed }}. It stands for your affection. Whatever happens, there will be you to tell about it, and not everybody has that."
      against: "The hard part is {{ card.nom }}, which {{ deed }}. It says that much of this is out of your hands. You can see what might go wrong, and you can only watch."
      close: "You cannot steer this for {{ person.obj }}, but you can be easy to talk to. Ask how it is going, and listen to the end before offering any advice. Then you are likely to be told if help is needed."
details:
  bullied:
    signs: ["bullied, bullying, picked on"]
    warning: "Bullying is not something to leave to the cards, and you are right to want to help."
    note: "Ask what has been happening and what help would be welcome, write it down with dates, and take it to someone in charge."
  withdrawn:
    signs: ["seems off|down|low, gone very? quiet, keeps cancelling, not herself|himself"]
    warning: "The cards cannot see how {{ person.nom }} really is, but you were right to notice."
    note: "Ask directly and kindly, and ask a second time if the answer is “fine”."
  dropping-out:
    signs: ["dropping|drop|dropped out, quit|quitting|leave|leaving uni|university|college"]
    note: "Plenty of good lives have a swerve in them, and a young person comes back most easily to whoever did not say “I told you so”."
    counsel: "Ask about the new plan with real interest, and then ask once whether the place on the course could be held for a year."
    avoid: [failed.strain, failed.delay, failed.silence, out.steadiness, out.support]
  new-home:
    names:
      the retirement flat: "retirement flat|village|home|apartment"
      the bungalow: "bungalow"
      the home help: "home help"
      the hearing aids: "hearing aids"
      the lunch club: "lunch club"
      "the Men’s Shed": "mens shed"
      the retirement village: "retirement village|community"
      the granny flat: "granny flat|annexe"
      the stairlift: "stairlift, stair lift"
      the mobility scooter: "mobility scooter"
      meals on wheels: "meals on wheels"
      the new school: "new school"
      the new house: "his|her|their new house|home"
      the new flat: "his|her|their new flat|apartment"
      the new job: "his|her new job"
      nursery: "start*|like|enjoy nursery"
      daycare: "start*|like|enjoy daycare"
      preschool: "start*|like|enjoy preschool"
      kindergarten: "start*|like|enjoy kindergarten"
      university: "start*|like|enjoy uni|university"
      college: "start*|like|enjoy college"
      summer camp: "summer camp"
      retirement: "is retiring, like|enjoy retirement"
      taekwondo: "taekwondo"
      karate: "karate"
      judo: "judo"
      ballet: "ballet"
      gymnastics: "gymnastics"
      swimming lessons: "swimming lessons"
      piano lessons: "piano lessons"
      Scouts: "scouts"
      Brownies: "start*|join* brownies"
      the choir: "the choir"
    "yes": "{{ person.nom | capitalize }} looks likely to take to {{ it }}."
    almost: "{{ person.nom | capitalize }} should take to {{ it }}, after some grumbling."
    not-yet: "{{ person.nom | capitalize }} may need a good while to get used to {{ it }}."
    "no": "{{ person.nom | capitalize }} may not take to {{ it }} at first, so your company matters."
    note: "A change that comes with age is easier to accept for someone who still gets to decide the details."
    counsel: "After the first fortnight with {{ it }}, ask what is most annoying, and put that one thing right together."
    avoid: [failed.others, failed.delay, out.clarity]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [past, doubt]
          "yes": "It looks as though {{ person.nom }} will take to {{ it }}, after a grumble or two."
          lead: "Expect {{ person.obj }} to be doubtful about {{ it }} at first, and later to recommend it to others."
          for: "In favour is {{ card.nom }}, which {{ deed }}. It stands for days getting a bit easier. That persuades people in a way that no relative can, and it does it without anybody having to admit anything."
          against: "Against was {{ card.nom }}, the feeling that agreeing to such a change means agreeing to be old. But it {{ deed }}, and pride should find a way round."
          close: "The good of {{ it }} should speak for itself, so you need not. Let {{ person.obj }} decide the details, and when it turns out well, resist saying that you knew it would."
      failed:
        - helps: [warmth, support]
          hinders: [past, delay]
          almost: "In the end {{ person.nom }} should get used to {{ it }}, though not without missing the old way."
          not-yet: "It will take {{ person.obj }} longer to get used to {{ it }} than you are hoping."
          "no": "At first {{ person.nom }} may not take to {{ it }}, so your company will matter."
          lead: "How {{ person.nom }} takes to {{ it }} depends on having a real say in the matter."
          for: "What helps is {{ card.nom }}, which {{ deed }}: you. You want life to be pleasanter for someone you love, and that is felt even on days when it is not acknowledged."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. It stands for a lifetime of doing things one's own way. What looks to you like an improvement may feel like something taken away, and being told how nice it is does not help."
          close: "You will help more by listening than by praising {{ it }}. Ask {{ person.obj }} what the most annoying thing about it is, take the answer seriously, and see whether that much can be put right."
  alone:
    signs: ["manage|cope on his|her own, manage|cope alone, living alone"]
    note: "Managing alone usually rests on a few small things, such as warmth, shopping and somebody who would notice."
    counsel: "Agree on a regular time to ring, and ask whether a neighbour might hold a key and your number."
    avoid: [failed.others, failed.delay, failed.ideal]
  our-split:
    signs: ["we are|were splitting, we tell them, our divorce, we divorce|separate"]
    "yes": "The cards see the children coming through this."
    almost: "The children should come through, though not without some hard days."
    not-yet: "The children may need a good while to get used to it."
    "no": "It will not be easy for the children at first, so your steadiness matters."
    note: "What they most need to hear, more than once, is that it is not their fault and that they are still loved."
    counsel: "Tell the children together if you can, and be ready to say where they will sleep and what will stay the same."
    avoid: [failed.others, failed.ideal, failed.delay, out.clarity, out.support]
  care:
    names:
      the care home: "care|nursing home"
      assisted living: "assisted living"
      the new carer: "carer"
      the day centre: "day centre|center"
      the nursing home: "nursing home"
      the residential home: "residential home|care"
      the rest home: "rest home"
      sheltered housing: "sheltered housing|accommodation"
      respite care: "respite"
      the new caregiver: "caregiver"
      the home aide: "home aide, home health aide"
      the senior centre: "senior centre|center"
      aged care: "aged care"
    "yes": "{{ person.nom | capitalize }} looks likely to take to {{ it }}."
    almost: "{{ person.nom | capitalize }} should take to {{ it }}, after an unsettled start."
    not-yet: "{{ person.nom | capitalize }} may need a while to get used to {{ it }}."
    "no": "{{ person.nom | capitalize }} may find {{ it }} hard at first, so your company matters."
    note: "The first weeks are a poor guide, and arranging help for someone is a way of looking after them."
    counsel: "While {{ it }} is still new, pass on three small things that {{ they.nom }} would like known, such as how the tea should be."
    avoid: [failed.others, failed.ideal, out.clarity]
    failed:
      past:
        with: warmth
        why: "It is hard to accept help after a lifetime of managing."
        for: "You know the small things that make {{ they.obj }} feel at home, and you can pass them on."
        against: "Old routines will be missed. Complaints about {{ it }} may really be about that loss, and you may hear most of them because you are safe to tell."
        close: "So carry something familiar into the new arrangement. Write a page on {{ they.its }} habits, likes and history, and give it to whoever is helping."
      delay:
        with: steadiness
        why: "Getting used to {{ it }} is likely to take weeks, and not days."
        for: "You can keep turning up, calmly and at the times you said, and that is very reassuring."
        against: "The wait is hard on you as well. Each flat day can feel like proof that it was a mistake, when it is only early."
        close: "So give it about six weeks, unless something worries you. Keep your visits or calls regular, and listen for the first new name to be mentioned fondly."
      silence:
        with: clarity
        why: "You may not be told straight out how {{ it }} is going."
        for: "You know {{ they.obj }} well enough to read appetite, sleep and mood."
        against: "Silence can hide things either way. Some people say “fine” so as not to be a trouble, and others would never admit to having enjoyed themselves."
        close: "So go by what you see as well. Call in at different times, ask about one particular part of the day, and raise any concern promptly."
    whole:
      out:
        - helps: [warmth, support]
          hinders: [past, doubt]
          "yes": "{{ person.nom | capital }} looks likely to take to {{ it }}, once the newness wears off."
          lead: "Expect some wariness from {{ person.obj }} about {{ it }}, and then a routine that is rather enjoyed."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. It stands for everyday kindness. Settling usually begins with one friendly person who remembers how the tea should be."
          against: "In the way was {{ card.nom }}, the dislike of change and of needing help. But it {{ deed }}, and that should soften. It softens soonest when complaints are listened to and something is done about them."
          close: "Good care goes down best when it feels personal, and you can help with that. Write a page about {{ person.its }} habits, history and favourite subjects, and hand it over so that nobody starts as a stranger."
      failed:
        - helps: [warmth, support]
          hinders: [past, delay]
          almost: "{{ person.nom | capital }} should get used to {{ it }}, though there may be some grumbling first."
          not-yet: "{{ person.nom | capital }} may need several weeks to feel comfortable with {{ it }}."
          "no": "{{ person.nom | capital }} may not like {{ it }} at first, which does not mean that you chose badly."
          lead: "Expect {{ person.obj }} to find the change hard at the start, and to lean on you for a while."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You mind whether the person you love is happy as well as safe, and arranging help is part of that love."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: the loss of doing things one's own way. That is a real grief, and it often comes out as a complaint about the soup."
          close: "You cannot make {{ person.obj }} like {{ it }}, but you can make sure that complaints are heard. Ask what one thing would make it better, and take any real worry to whoever is in charge."
  breakup:
    signs: ["breakup, break up, dumped, divorce, heartbreak"]
    "yes": "{{ person.nom | capitalize }} looks set to come through the break-up."
    almost: "{{ person.nom | capitalize }} should come through the break-up, though not without a wobble."
    not-yet: "{{ person.nom | capitalize }} may need a good while to get over the break-up."
    "no": "The break-up may be hard on {{ person.obj }} for now, so your company matters."
    note: "You need not have wise things to say, only the patience to hear the same story several times."
    counsel: "Offer food and company with no need to talk about the break-up, and offer again in a month, when others have stopped."
    avoid: [failed.others, failed.ideal, out.support, out.clarity]
    whole:
      out:
        - helps: [support, warmth]
          hinders: [past, delay]
          "yes": "{{ person.nom | capital }} is going to come through this break-up, hard as that is to see at present."
          lead: "{{ person.nom | capital }} looks like mending unevenly, with good days arriving before anybody trusts them."
          for: "In their favour is {{ card.nom }}, which {{ deed }}. It stands for the people who are still there, and you are one. Somebody who has lost a love needs daily proof that they have not lost all of it."
          against: "Against them was {{ card.nom }}, the going over and over it. You may hear the same story many times, and that is how it gets worn smooth. But the card {{ deed }}, and other subjects should start to creep in."
          close: "Your company will do {{ person.obj }} more good than any wise words. Offer something undemanding, such as food or a lift or bad television, and offer it again next week."
      failed:
        - helps: [warmth, steadiness]
          hinders: [past, delay]
          almost: "{{ person.nom | capital }} should get over the break-up, though more slowly than you can easily bear to watch."
          not-yet: "{{ person.nom | capital }} is not through the worst of the break-up yet, and that is natural."
          "no": "{{ person.nom | capital }} is unlikely to bounce straight back from this break-up, so your company matters."
          lead: "{{ person.nom | capital }} is grieving a whole expected future, and that takes longer than missing a person."
          for: "On their side is {{ card.nom }}, which {{ deed }}. You care enough to ask, and you will still be around when other people assume that it is all over."
          against: "Against them is {{ card.nom }}, which {{ deed }}. It stands for a hurt that cannot be argued with. You would love to fix it, but “you're better off” is no help to somebody who would give anything to be worse off again."
          close: "You cannot shorten the heartbreak, but you can see that {{ person.nom }} is not alone in it. Set up something regular and easy. If eating, sleeping or hope seem to be going, help them get to a doctor."
  lonely:
    signs: ["lonely, make any? friends"]
    note: "Company comes most easily from something regular, where the same faces turn up each week."
    counsel: "Find one weekly gathering near {{ they.obj }}, and offer to go along the first time."
    avoid: [failed.others, out.clarity]
  i-leave:
    signs: ["when i move|leave|go"]
    note: "They will miss you, which is a different thing from being unable to manage without you."
    counsel: "Before you go, fix a regular time to ring and the date of your first visit back."
    avoid: [failed.others, failed.delay, failed.ideal, out.support]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt, past]
          "yes": "{% if known %}{{ person.nom | capital }}{% else %}Your family{% endif %} should be all right when you go, after missing you badly for a bit."
          lead: "Expect {% if known %}{{ person.obj }}{% else %}your family{% endif %} to find it quiet at first without you, and then to settle into new routines."
          for: "For you is {{ card.nom }}, which {{ deed }}. It shows more resilience at home than you get to see. People often find out what they can do only when the helpful one has left."
          against: "{{ card.nom }} is your guilt, which keeps showing you a sad face at the window. Missing you is a different thing from being unable to manage. It {{ deed }}, so the worry should ease on both sides."
          close: "You can go and still be a regular part of the week. Agree a time to ring {% if known %}{{ person.obj }}{% else %}home{% endif %} that you can really keep, and fix the first visit before you finish packing."
      failed:
        - helps: [warmth, support]
          hinders: [past, strain]
          almost: "{% if known %}{{ person.nom | capital }}{% else %}Your family{% endif %} should cope when you go, though the first months may be hard."
          not-yet: "It may take {% if known %}{{ person.obj }}{% else %}your family{% endif %} a good while to get used to your being gone."
          "no": "Your leaving may be hard on {% if known %}{{ person.obj }}{% else %}your family{% endif %}, which does not make it wrong to go."
          lead: "{% if known %}{{ person.nom | capital }}{% else %}Your family{% endif %} will feel the gap you leave, and may need other people to help fill it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are close enough to be thinking of this in the middle of your own plans, and that closeness will travel."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: all the little things that you are part of. The goodbye itself is usually managed well. It is an ordinary teatime some weeks later that hurts, with nobody coming in."
          close: "It will help you both if you are not the only one to lean on. Before you leave, list what you do for {% if known %}{{ person.obj }}{% else %}them{% endif %}, and ask a relative, friend or neighbour to take on one thing each."
  seems-off:
    whole:
      out:
        - helps: [warmth, support]
          hinders: [silence, doubt]
          "yes": "The cards are hopeful for {{ person.obj }}, but a change like this is still worth a gentle question."
          lead: "{{ person.nom | capital }} may have something on {{ they.its }} mind that would be lighter for being shared."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for having noticed. Whatever is or is not the matter, {{ person.nom }} has somebody who can tell “fine” from fine."
          against: "Against you was {{ card.nom }}, the quietness that leaves you guessing. But it {{ deed }}, so talk may come more easily soon. People often open up side by side, in a car or over a job, when nobody is looking at them."
          close: "You do not need to know what is wrong in order to be a help. Find something to do together, and ask how things really are. If the answer worries you, bring in a doctor or someone else you trust."
      failed:
        - helps: [warmth, steadiness]
          hinders: [silence, strain]
          almost: "{{ person.nom | capital }} may well be all right, but could use some company and a real chance to talk."
          not-yet: "{{ person.nom | capital }} may not be ready to say what is going on, so stay within easy reach."
          "no": "The cards cannot tell you that {{ person.nom }} is all right, so trust your concern and ask."
          lead: "Only {{ person.nom }} can say what is behind the quietness, and it may take more than one asking."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know {{ person.obj }} well enough to feel a difference, and that is worth more than any guess of mine."
          against: "In the way is {{ card.nom }}, which {{ deed }}. It stands for keeping things in. People go quiet because they are tired, or private, or do not want to be a bother, and “How are you?” is very easily answered with nothing."
          close: "You cannot make {{ person.obj }} talk, but you can show that you really want to know. Say what you have noticed, kindly, and ask again in a few days. If you fear for {{ they.its }} safety, get help straight away."
  their-leap:
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [doubt, past]
          "yes": "{% if known %}{{ person.nom | capital }} looks{% else %}They look{% endif %} like being glad of this big change, hard days included."
          lead: "The change should be messier than {% if known %}{{ person.nom }} expects{% else %}they expect{% endif %}, and happier than you fear."
          for: "In their favour is {{ card.nom }}, which {{ deed }}. They chose this, and people will cheerfully bear all sorts of discomfort in a life that they picked for themselves."
          against: "Against it was {{ card.nom }}, the thought of all that is being given up. From where you stand the losses are easy to list, while the gains exist so far only in somebody else's head. But it {{ deed }}, and regret looks unlikely to last."
          close: "Wanting it this much should carry {% if known %}{{ person.obj }}{% else %}them{% endif %} over the rough patches. Ask what they are most looking forward to, and let that be a whole conversation with no “have you thought about” in it."
      failed:
        - helps: [support, warmth]
          hinders: [ideal, means]
          almost: "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} should be glad of the change in the end, after a spell of wondering why they did it."
          not-yet: "It is too soon to tell whether {% if known %}{{ person.nom }}{% else %}they{% endif %} will be glad of such a big change."
          "no": "The change may not turn out as {% if known %}{{ person.nom }} pictures{% else %}they picture{% endif %} it, which need not mean regretting it."
          lead: "The big change is likely to test {% if known %}{{ person.obj }}{% else %}them{% endif %} once the excitement has worn off."
          for: "On their side is {{ card.nom }}, which {{ deed }}. It stands for you, and for having somebody from the old life who still wants to hear how it is going."
          against: "Against it is {{ card.nom }}, which {{ deed }}. It stands for the gap between a dream and its running costs. After announcing a great change to everybody, it is very hard to admit to a bad month."
          close: "You cannot make the leap come off, but you can be the person who is told the truth about it. Let {% if known %}{{ person.obj }}{% else %}them{% endif %} know that you would like the grumbles as well as the good news."
  are-they-ok:
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [silence, doubt]
          "yes": "{{ person.nom | capital }} seems to be doing all right, and may be more content than you get to hear."
          lead: "{{ person.nom | capital }} seems to be getting on with life, with the usual mix of good days and dull ones."
          for: "On {{ person.its }} side is {{ card.nom }}, which {{ deed }}. It suggests a life with some steady, good things in it, and having you to care is one of them."
          against: "Against that was only {{ card.nom }}, the gaps in what you are told. But it {{ deed }}. Contentment makes very little news, and “fine” is often the whole story, however much more you would like."
          close: "The best reassurance will come from hearing it yourself. Ring or write to {{ person.obj }} for no particular reason, and ask what the best bit of the week has been."
      failed:
        - helps: [warmth, support]
          hinders: [silence, doubt]
          almost: "{{ person.nom | capital }} is probably all right on the whole, with a few ordinary worries left unmentioned."
          not-yet: "It will take a proper talk to know how {{ person.nom }} really is at the moment."
          "no": "A card game cannot promise that {{ person.nom }} is happy, but it is no sign that anything is wrong."
          lead: "How {{ person.nom }} is really doing is something you are likelier to hear in an unhurried chat."
          for: "In {{ person.its }} favour is {{ card.nom }}, which {{ deed }}. It is your affection. Having someone who wonders how you are is a comfort, even to people who never say so."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: how little anyone can see from outside. Families give each other the short version, often out of love, and “How are you?” gets the same answer in a good month as in a bad one."
          close: "Your company is likely to draw out more than your questions would. Suggest a walk or a long call with {{ person.obj }}, share some news of your own first, and leave room for the reply."
  long-view:
    whole:
      out:
        - helps: [warmth, support]
          hinders: [doubt, ideal]
          "yes": "A good and happy life looks to lie ahead{% if known %} for {{ person.obj }}{% else %} for the young ones in your family{% endif %}, with people to love."
          lead: "The years ahead look full and kind{% if known %} for {{ person.obj }}{% else %} for the young ones in your family{% endif %}, though not quite as you picture them."
          for: "The best sign is {{ card.nom }}, which {{ deed }}. It is the start that you are helping to give. A child who has been delighted in carries that into every room for the rest of their life."
          against: "{{ card.nom }} is the worry that comes with loving someone whose whole future you cannot supervise. It {{ deed }}, so there is more here to look forward to than to fear."
          close: "A happy life is largely made of days like the ones you can give now. Spend an unhurried hour{% if known %} with {{ person.obj }}{% endif %} on whatever is the great interest of the moment, and let it show that you enjoy the company."
      failed:
        - helps: [warmth, support]
          hinders: [ideal, doubt]
          almost: "There is plenty of happiness ahead{% if known %} for {{ person.obj }}{% else %} for the young ones in your family{% endif %}, with the usual bumps along the way."
          not-yet: "A whole life is too long to see yet, but {% if known %}{{ person.nom }} has{% else %}the young ones have{% endif %} a loving start."
          "no": "No life is happy all the way through, but {% if known %}{{ person.nom }}{% else %}a child so loved{% endif %} will have you to turn to."
          lead: "Life looks like an ordinary good mixture{% if known %} for {{ person.obj }}{% else %} for the young ones in your family{% endif %}, with some detours you would not have chosen."
          for: "On the good side is {{ card.nom }}, which {{ deed }}. That is you, already caring about days that are decades off. Being loved like that is a lasting advantage."
          against: "The hard part is {{ card.nom }}, which {{ deed }}: the wish to spare a child everything. There will be wrong turnings and friends you do not care for, as there were for you, and some will turn out to be the making of them."
          close: "What helps most over a lifetime is having somebody to bring the bad days to. Show {% if known %}{{ person.obj }}{% else %}them{% endif %} now that you are that person, by hearing out the next little trouble before you try to mend it."
out:
  steadiness:
    with: strain
    why: "You can take heart from how well {{ person.nom }} copes."
    for: "{{ they.nom | capitalize }} can take difficult things a day at a time, and all the better with you close by."
    against: "Whatever strain there is should ease, leaving a little more room for ordinary conversation and sleep."
    close: "So stay close for the hard part, and enjoy the easier hours together. Suggest something familiar that you both like, and let {{ they.obj }} choose the day."
  support:
    with: others
    why: "What helps {{ person.obj }} most is having the right people close at hand."
    for: "{{ they.nom | capitalize }} can rely on you, and on others who know things that you do not. Together you cover more than any one could."
    against: "Other people have a say in this too, and they look easier to deal with than you might expect."
    close: "With fewer obstacles, a little practical help will go a long way. Suggest one particular thing, such as a meal or a lift, which is easier to accept than a general offer."
  clarity:
    with: doubt
    why: "It is a good start that {{ person.nom }} understands the situation so well."
    for: "{{ they.nom | capitalize }} can think clearly about what matters here, and can see it from closer than anyone looking on."
    against: "The uncertainty is thinning, and questions that worried you both are beginning to get answers."
    close: "So hear {{ they.its }} view as things become clearer. Ask how {{ they.nom }} would sum things up, and mention anything that still worries you."
failed:
  others:
    with: warmth
    why: "What happens next for {{ person.obj }} is largely out of your hands."
    for: "You care enough to ask on someone else's behalf. {{ they.nom | capitalize }} can feel that, even when it changes nothing practical."
    against: "Other people will do the deciding, while you look on. It is tempting to hunt for something to fix, just to feel less helpless."
    close: "So simply let {{ they.obj }} know that you care. Send a few words to say that you are thinking of {{ they.obj }}, and that no reply is needed."
  strain:
    with: support
    why: "This may be a lot for {{ person.obj }} to carry, and you may be feeling the weight too."
    for: "{{ they.nom | capitalize }} can call on other people besides you, and some of them are only waiting to be asked."
    against: "Worry tires you both without lightening anything. If you wear yourself out on {{ they.its }} behalf, {{ they.nom }} will start sparing you the truth."
    close: "A few more helpers would let you both rest. Ask one other person to take on something small, and have that evening to yourself."
  silence:
    with: warmth
    why: "There may be more on {{ person.its }} mind than you have been told."
    for: "You have a kind way of listening, and {{ they.nom }} can be quiet in your company without awkwardness."
    against: "{{ they.nom | capitalize }} may be keeping quiet so as not to worry you, while you say nothing so as not to pry. Each of you ends up alone with the same concern."
    close: "So be the first to speak, and do it gently. Ask whether {{ they.nom }} would like to talk or be distracted, and accept either answer."
  delay:
    with: steadiness
    why: "Progress is likely to be slow for {{ person.obj }}, and you cannot hurry it."
    for: "You are constant, the sort who is still there when other people's interest has moved on."
    against: "A long wait can be lonely. People gradually stop asking, and {{ they.nom }} may grow tired of having nothing new to tell."
    close: "So be the one who stays in touch. Pick a regular day to talk to {{ they.obj }}, and bring some news of your own."
  doubt:
    with: clarity
    why: "It is hard to judge how {{ person.nom }} is doing when you know only part of the story."
    for: "You are level-headed, and can tell what {{ they.nom }} actually said from what you feared it meant."
    against: "Uncertainty leaves you guessing from a short reply or a tired voice. That is wearing, and it tells you little about what would help."
    close: "So go by what you really know, and ask about the rest. Choose the one question that would settle your mind most, and put it gently."
  ideal:
    with: openness
    why: "What you hope for may be different from what {{ person.nom }} wants."
    for: "You are open-minded, and {{ they.nom }} can be resourceful in ways that you would never have thought of."
    against: "When you have a picture of how it ought to go, any other way looks like trouble. {{ they.nom | capitalize }} may then have your disappointment to manage on top of everything else."
    close: "Use that open mind to find out what you should be hoping for. Ask {{ they.obj }} what going well would look like, and listen to the end."
