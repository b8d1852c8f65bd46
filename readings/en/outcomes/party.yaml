# Whether a party, birthday or holiday gathering will go well. The asker may be the host, the guest of honour or a guest.
"yes": "The celebration looks set to be a happy one."
almost: "The celebration should go well, give or take a small hitch."
not-yet: "The celebration may be slow to warm up."
"no": "The celebration may not go to plan, though it can have good moments."
dated: "There should be something to celebrate together {{ time }}."
early: "The plans for the celebration may start to take shape {{ time }}."
undated: "The cards leave the date of the celebration to you."
open:
  what-ahead:
    out: "The occasion has the makings of a happy one."
    failed: "The occasion may be a little uneven, with good moments in it."
whole:
  out:
    - helps: [warmth]
      hinders: [ideal, strain]
      "yes": "The celebration should go well, and you should get to enjoy it yourself."
      lead: "Expect a warm, slightly chaotic celebration, whose best moment is one that nobody planned."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the goodwill people bring with them. They have made the effort to come, and they arrive wanting a good time."
      against: "Against you was {{ card.nom }}, the worry about everything being just so. It {{ deed }}, and that sort of fretting rarely lasts beyond the first few hellos."
      close: "When people are glad to be together, nobody minds what is late, burnt or forgotten. Be ready a little early, declare the preparations over, and start the celebration with the person you most want to talk to."
  failed:
    - helps: [warmth, openness]
      hinders: [ideal]
      almost: "The celebration should go well in the end, after a hitch or two."
      not-yet: "The celebration may be slow to warm up, so do not judge it by the first hour."
      "no": "The celebration may not go to plan, but there should still be plenty to enjoy."
      lead: "Expect a celebration that strays from the plan, with its good moments in unexpected places."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It shows how much the occasion means to you. That kind of enthusiasm is catching."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It is the picture of how such a day ought to look, with everyone on time and in the right mood. Every real gathering has a hitch and a lull, and it is easy to take them for failures."
      close: "The day need not be perfect to mean a lot. Choose the part of the celebration you care about most, make sure you are there for it, and take the rest as it comes."
    - helps: [support]
      hinders: [others, strain]
      almost: "You should enjoy the celebration, so long as you take a breather partway through."
      not-yet: "The best of the occasion may come late, once the crowd and the bustle have thinned."
      "no": "The celebration may be tiring, with more moods in it than anyone could keep happy."
      lead: "Expect a busy, rather noisy celebration, best enjoyed with a friend at your elbow."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the easiest person at any gathering, the one whose eye you can catch across the room."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for everybody else, each with an idea of how the day should go. If you start keeping track of who is enjoying it, you will be on duty until the end."
      close: "You cannot keep everyone happy, but one good companion can make the celebration for you. Find yours early, and slip off together for ten minutes and something to eat when it all gets loud."
details:
  without:
    signs: ["without mum|mom|dad|mother|father|nan|gran|grandad|grandma|him|her|my, since ... died|passed"]
    warning: "It will be a different day, and it can still have warmth in it."
    note: "The dread beforehand is often worse than the day. Say their name early, keep one thing that they loved, and let anyone step out who needs to."
  open-day:
    names:
      open day: "open day"
      fete: "fete"
      coffee morning: "coffee morning"
      bake sale: "bake|cake sale"
      jumble sale: "jumble sale"
      school fair: "school|summer fair|fayre"
      craft fair: "craft fair"
      fundraiser: "fundraiser"
      tombola: "tombola"
      raffle: "raffle"
      open evening: "open evening"
      open studio: "open studio~"
      village show: "village show"
      fun day: "fun day"
      apple day: "apple day"
      charity auction: "charity auction"
      car wash: "car wash"
      book fair: "book fair"
    "yes": "The {{ it }} looks set to go well."
    almost: "The {{ it }} should go well, give or take a small hitch."
    not-yet: "The {{ it }} may be slow to get going."
    "no": "The {{ it }} may be quieter than you hope, and can still be a pleasure."
    counsel: "Ask a friend to look after the practical jobs at the {{ it }}, so that you are free to talk to people."
    whole:
      out:
        - helps: [support, warmth]
          hinders: [doubt, strain]
          "yes": "The {{ it }} looks set to go well, with a better turnout than you fear."
          lead: "The {{ it }} should start slowly, fill up, and leave you tired and rather proud."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for local goodwill. People like having somewhere to go where they will see a face they know, and they come ready to be pleased."
          against: "Against you was {{ card.nom }}, the vision of everything laid out and nobody there. But it {{ deed }}. Every organiser has that for the first twenty minutes, because nobody wants to arrive first."
          close: "People are willing enough to come, and mostly just need reminding. Send word round the day before the {{ it }}, and put your friendliest helper where new arrivals will meet them first."
      failed:
        - helps: [support, warmth]
          hinders: [others, means]
          almost: "The {{ it }} should go well enough, with a hitch or two that only you will notice."
          not-yet: "The {{ it }} may need more spreading of the word before you can count on a crowd."
          "no": "The {{ it }} may be quieter than you hope, and can still be a pleasure."
          lead: "How the {{ it }} goes will depend mostly on who has been asked in person."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It stands for the care going into the day, which everyone who comes will feel, however many that is."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for everything else that people have on. They see the notice, think how nice it sounds, and on the day find themselves at the supermarket."
          close: "A good {{ it }} needs only a decent handful, and those you can go and get. Ask ten people by name, give a few of them a job, and have each bring someone."
  short-of-room:
    signs: ["own|have only? <number>|two|three|four|five|six chairs, enough chairs|room|space|plates, tiny|small flat|kitchen|house, hosting <number>"]
    note: "A squeeze makes a party feel well attended, and nobody has ever gone home early over a mismatched chair."
    counsel: "Ask each guest who lives nearby to bring a chair or a dish, and serve something that can be eaten standing up."
    avoid: [failed.past, failed.haste]
  all-on-me:
    signs: ["doing everything, do all the cooking|work, left to me"]
    "yes": "The work looks likely to be better shared this time."
    almost: "You should get some help this time, provided that you ask for it by name."
    not-yet: "The others do not look ready to offer, so they will need asking."
    "no": "Left to itself, most of the work may well land on you."
    note: "People who have always been looked after tend to think that it happens by itself."
    counsel: "Send round a list this week with a name beside every job, and put your own beside no more than three."
    avoid: [failed.past, failed.haste, failed.others, failed.ideal, out.openness]
  sleepover:
    signs:
      - "sleepover, slumber party"
      - "sleep over, pyjama|pajama party, girls|boys|friends to stay over"
    "yes": "The sleepover looks set to be a happy one, if not a restful one."
    almost: "The sleepover should go well, give or take a squabble."
    not-yet: "The sleepover may take a while to settle."
    "no": "The sleepover may not go to plan, though it can have good moments."
    note: "Most fallings-out at a sleepover come from hunger or the hour, and are forgotten by breakfast."
    counsel: "Keep a film and some toast in reserve, and let each child know that it is all right to ring home."
    avoid: [failed.past, failed.strain, out.warmth]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [strain, others]
          "yes": "The sleepover looks set to be a happy one, with no real drama and not much sleep."
          lead: "Expect the sleepover to be loud, silly and a success."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the good mood that comes with pyjamas and being up late. After eleven o'clock, nearly everything is funny."
          against: "Against you was {{ card.nom }}, the squabble over who sleeps where or what to watch. But it {{ deed }}, so any sulk should be over by the next snack."
          close: "The fun should outlast any grumbles, as long as everybody feels included. Settle the sleeping places early by drawing names, and keep some food back for the hour when people get touchy."
      failed:
        - helps: [warmth, support]
          hinders: [strain, others]
          almost: "The sleepover should be mostly fun, with one wobble late in the night."
          not-yet: "The sleepover needs a bit of a plan before you can count on everybody getting on."
          "no": "There may be some drama at the sleepover, though probably nothing that outlasts breakfast."
          lead: "Expect the sleepover to start well and get a little touchy as people tire."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. Everybody is coming in order to have a good time, and that will carry most of the evening."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: tiredness. Around midnight a joke lands badly, two people start whispering, and a third wants to go home."
          close: "The sleepover will stay friendly for longer if it winds down before the tempers do. Have a film ready for the late stretch, skip any games about secrets, and make it all right to go to sleep first."
  night-out:
    signs: ["night out"]
    "yes": "The cards see a good night out for you."
    almost: "The night out should be a good one, give or take a small hitch."
    not-yet: "A really good night out may take a little more arranging."
    "no": "The night out may not go to plan, though it can have good moments."
    counsel: "Fix the night with the one friend who always turns up, and sort out your way home before you go."
    avoid: [failed.past, failed.strain]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [ideal, strain]
          "yes": "It looks like a good night out, the kind that you will still be quoting next week."
          lead: "Expect the night to start slowly and turn properly fun once everybody stops organising it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for good company in the mood to be amused. With that, even the queue and the chips afterwards count as part of the entertainment."
          against: "Against you was {{ card.nom }}, the feeling that there must be a better place round the corner. Whole evenings have been spent on the pavement that way. But it {{ deed }}, so you should know a good time when you are having it."
          close: "The people will make this night more than the venue will. Sort out your way home before you leave, and when you find yourselves laughing somewhere, stay put."
      failed:
        - helps: [warmth, openness]
          hinders: [others, ideal]
          almost: "It should be a fun night, though not quite the one that was planned."
          not-yet: "The night may take a good while to get going, so do not judge it by the first hour."
          "no": "This may not be a night to remember, though it can still have its good moments."
          lead: "Expect a patchy night out, with the best of it in one good conversation."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are up for enjoying yourself, and you do not need everything to go right for that."
          against: "Against you is {{ card.nom }}, which {{ deed }}: everybody else's idea of the evening. One is late, one is hungry and one knows somewhere better, and the more it was built up, the more that grates."
          close: "You cannot steer the whole night, but you can have a good time in your corner of it. Eat first, stay near whoever makes you laugh, and have your own way home for when you have had enough."
  turnout:
    signs:
      - "anyone|anybody|people|nobody ... come|coming|show|turn, nobody has replied, no one has replied, flop"
      - "no one ... come|comes|coming|show|shows|turn|turns, turnout, rsvp*, be empty, good crowd"
    "yes": "The cards see people turning up, and enjoying themselves."
    almost: "Enough people should come to make it a good one."
    not-yet: "People may be slow to commit, and late to arrive."
    "no": "It may be a smaller gathering than you hope, and can still be a good one."
    note: "Most people answer late or not at all, and a personal message to a few brings in the rest."
    counsel: "Get a firm yes from the three people you most want there, and plan a party that would be good with just them."
    avoid: [failed.past, failed.strain, failed.means, out.openness]
    failed:
      others:
        with: warmth
        why: "Who turns up depends on diaries and babysitters far more than on how well you are liked."
        for: "You make people feel wanted, and those who come will be glad that they did."
        against: "Other people say maybe, and some drop out on the day. Counting the gaps can keep you from enjoying the ones who are there."
        close: "Save your warmth for whoever walks in. Get a firm yes from your three favourites, and choose a room that a few can fill."
      silence:
        with: support
        why: "A quiet response to an invitation is not the same as a refusal."
        for: "You have at least one friend who will certainly come, and who would enjoy rounding up others."
        against: "In a group, everyone waits to see who else is going. From your side, that silence can look as if nobody cares."
        close: "So let that friend get things moving. Ask them to tell everyone that they are coming, and to bring somebody."
      ideal:
        with: openness
        why: "A party does not need a crowd to be a success."
        for: "You can enjoy the evening that you get, even when it is not the one that you planned."
        against: "It is easy to picture a packed room, and call anything less a flop. Yet six people round a table often have the better night."
        close: "Plan for either kind of evening. Ask one friend to come early, so that it has begun before you can start counting."
    whole:
      out:
        - helps: [warmth, support]
          hinders: [silence, doubt]
          "yes": "People will come to your party, and it looks like being a good one."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the people who like you and are pleased to have somewhere to go. Most of them are just glad that somebody else is organising it."
          against: "Against you was {{ card.nom }}, the picture of yourself alone with a lot of crisps. It {{ deed }}, so you can stop rehearsing that. Guests answer late and arrive later, and every host has a bad first half hour."
          close: "Your party needs only a few good friends to get going. Message three of them personally and ask them to come early, so that everyone else walks in on something already happening."
      failed:
        - helps: [warmth, support]
          hinders: [others, silence]
          almost: "People should come to your party, though a few may drop out on the day."
          not-yet: "It is too early to count your guests, since most people decide at the last minute."
          "no": "Your party may be smaller than you hoped, and it can still be a good one."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It stands for the handful of people you would most like to see. They make the evening, and everybody else is background noise."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is other people's diaries. An invitation sent to everyone feels addressed to no one, so each guest assumes that they will not be missed. That is no measure of how much you are liked."
          close: "A party is safer built on a few definite guests than on a lot of maybes. Ask your favourites one by one, tell them that you really want them there, and choose a room they would fill."
  children:
    signs: ["<number>|three|four|five|six|seven|eight year olds, kids|childrens party, toddlers"]
    note: "Small guests need only food, a game and a firm finishing time, and you need a second adult."
    counsel: "Plan one more game than you think the children will need, and save the cake for when things get loud."
    avoid: [failed.past, failed.haste, out.warmth]
    whole:
      out:
        - helps: [warmth, support]
          hinders: [strain, ideal]
          "yes": "The children's party looks like a roaring success, with the emphasis on roaring."
          lead: "Expect happy chaos at the party, one brief bout of tears, and a very good night's sleep."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have the easiest guests in the world. They are thrilled merely to see each other out of school, and they consider a crisp a meal."
          against: "Against you was {{ card.nom }}, the noise and the numbers. There will be a moment when you wonder who is in charge and remember that it is you. But it {{ deed }}, and the party should largely run itself."
          close: "If the children are happy, chaos is simply what a good party looks like. Enlist a second adult, put a finishing time on the invitation, and stop for a moment to watch the face behind the candles."
      failed:
        - helps: [warmth, support]
          hinders: [strain, ideal]
          almost: "The children should love the party, though you may enjoy it more once it is over."
          not-yet: "The party needs another pair of hands lined up before you can feel easy about it."
          "no": "The children's party is unlikely to go to plan, though they may never notice."
          lead: "Expect the party to be loud and mostly joyful, with a wobble when everybody gets tired."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are going to all this trouble to make a child feel celebrated, and that will get through whatever else happens."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for too much excitement in small bodies. The game meant to last half an hour takes four minutes, and the likeliest person to cry is the guest of honour."
          close: "The love behind the party will show better in a short, simple one. Feed them early, keep a spare game and a quiet corner in reserve, and ask a parent to stay and help."
  blended:
    signs: ["blended, stepkids, stepchildren"]
    note: "Two families bring two sets of customs, so let each keep one, and invent something new together."
    counsel: "Ask each child beforehand for the one thing that the day must have, and leave some time when nobody has to join in."
    avoid: [failed.means]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [others, ideal]
          "yes": "Getting both families together should go well, after a polite first half hour."
          lead: "Expect the two families to start at opposite ends of the room, and to be mixed up by the time the food is gone."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for everybody's wish to make a good job of it. Both sides are coming for the sake of someone they love, and will be on better behaviour than they ever are at home."
          against: "Against you was {{ card.nom }}: two sets of customs, each believed to be simply the right way. But it {{ deed }}, and the differences should turn out to be something to talk about."
          close: "Goodwill will join the families up if neither feels like the visiting team. Ask each side for one dish or tradition that it would hate to lose, and add something that is new to everybody."
      failed:
        - helps: [warmth, clarity]
          hinders: [ideal, others]
          almost: "The two families should get through the day well enough, with one sticky moment."
          not-yet: "It may take more than one gathering for the two families to feel at ease together."
          "no": "Do not expect both sides to become one happy family in a day, though it can still be a decent one."
          lead: "Expect the two families to be civil and a little careful, which is a fair result."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know both camps, including which subjects to steer round and who will need a job to do."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of wanting it to be wonderful. Somebody may be quietly missing how things used to be, and pressure to be merry will only send them further into the corner."
          close: "You will host both families best by aiming for pleasant. Keep it on the short side, plan a walk or a game for the lull, and let anyone slip off for ten minutes without being asked why."
  diet:
    signs: ["vegan, vegetarian, not drinking, sober, gluten"]
    note: "A cheerful one-line answer, and something of your own to share, usually sees off the remarks."
    counsel: "Tell one ally beforehand what you will be having, and ask them to change the subject if it becomes one."
    avoid: [failed.strain, failed.haste, failed.means, out.openness]
  ex:
    signs: ["ex"]
    note: "With someone awkward in the room, one polite hello early saves a whole day of dodging."
    counsel: "Arrive with someone who knows the history, and agree on a signal for when you would like rescuing."
    avoid: [failed.means, failed.strain, failed.haste, out.warmth]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [past, doubt]
          "yes": "It should go well even with {% if known %}{{ person.obj }}{% else %}that particular guest{% endif %} there, after one awkward minute."
          lead: "Expect a stiff hello{% if known %} with {{ person.obj }}{% endif %}, and then an occasion where the old history hardly comes up."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is everybody's good manners, your own included. People in their nice clothes want things to go smoothly, and the other party is probably just as anxious to."
          against: "Against you was {{ card.nom }}, the history, which has had you rehearsing this meeting for days. It {{ deed }}, so the real thing should be much duller than the rehearsals."
          close: "Get the greeting over early and the rest of the time is yours. Say a pleasant sentence or two{% if known %} to {{ person.obj }}{% endif %} if you are comfortable to, then go and find the people you came to see."
      failed:
        - helps: [support, steadiness]
          hinders: [past, strain]
          almost: "You should enjoy most of it, with an awkward moment or two around {% if known %}{{ person.obj }}{% else %}that particular guest{% endif %}."
          not-yet: "It may be too soon to feel easy in the same room as {% if known %}{{ person.obj }}{% else %}that particular guest{% endif %}."
          "no": "It is likely to feel awkward with {% if known %}{{ person.obj }}{% else %}that particular guest{% endif %} there, but you can keep it brief."
          lead: "With {% if known %}{{ person.obj }}{% else %}someone from the past{% endif %} in the room, expect it to be polite and rather tiring."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know in advance who is coming, and you will have other people to talk to."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the past, turning up as a guest. There is unlikely to be a scene. The tiring part is knowing exactly where one person is standing at all times, while taking care not to look."
          close: "Nobody needs more from you than a civil nod. Ask someone you trust to stay near and rescue you from long conversations, and settle beforehand how you will get home when you have had enough."
  drama:
    signs:
      - "drama, row, kick off, nightmare, argument, fight, uncle, politics"
      - "pass peacefully, keep the peace, behave themselves, everyone behave, fall out, arguing, bicker*, make|cause a scene, at each others throats, be civil, fireworks between"
    "yes": "The gathering looks set to pass off peacefully."
    almost: "The gathering should stay peaceful, give or take a remark."
    not-yet: "The gathering may be a little tense before it relaxes."
    "no": "There may be a prickly moment, but it need not be the whole day."
    note: "Keeping the peace is not your job alone, and a walk or the washing-up makes a respectable escape."
    counsel: "Agree with one ally which subject you will both steer round, and who suggests some fresh air if it comes up."
    avoid: [failed.means, failed.haste, failed.ideal, out.openness]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [past, others]
          "yes": "You should all get through the gathering without a real row."
          lead: "The gathering looks likely to go more peacefully than you expect, with a few tongues bitten."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for everybody else's wish to have a nice time. You are probably not the only one arriving with a list of subjects to avoid."
          against: "Against you was {{ card.nom }}, the old argument that everyone knows by heart. It {{ deed }}, so it may get no more than a passing mention. People find it hard to quarrel with their mouths full."
          close: "With most of the room wanting peace, you do not have to keep it all by yourself. Agree with one ally that either of you will change the subject if needed, and then let yourself enjoy the day."
      failed:
        - helps: [steadiness, support]
          hinders: [others, past]
          almost: "The gathering should mostly go well, apart from one prickly moment."
          not-yet: "The old tensions have not settled yet, so keep the gathering short and easy."
          "no": "There may well be a row at the gathering, but it need not ruin the whole occasion."
          lead: "Expect a tense patch at the gathering, with some perfectly pleasant hours on either side."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You can see trouble coming, and probably know the very remark that starts it, so it will not catch you off guard."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for people who know exactly how to annoy each other. Put them round one table for long enough, and somebody will say that they are only being honest."
          close: "You cannot stop other people having a row, but you do not have to referee it. Decide beforehand on your way out of the room, whether a walk or the washing-up, and take it when voices rise."
  hosting:
    signs:
      - "i am hosting, first time hosting, hosting my, one oven, cooking for, i organised|organized"
      - "me hosting, we are hosting, i host, having everyone|people round|over, everyone is coming to mine|ours, i am throwing, i am running the, i am organising|organizing"
    note: "Guests remember the welcome and forget the timings, so do whatever you can the day before."
    counsel: "Choose food that can wait or be served cold, and say yes to every guest who offers to bring something."
    avoid: [failed.past]
    "yes": "Your guests look set to have a very good time."
    almost: "Your guests should have a good time, give or take a small hitch."
    not-yet: "Things may run a little late, but your guests are unlikely to mind."
    "no": "Hosting looks like hard work this time, though far from a disaster."
    whole:
      out:
        - helps: [warmth, support]
          hinders: [ideal, strain]
          "yes": "Your guests look set to have a very good time, and you should enjoy hosting them."
          for: "{{ card.nom }}, which {{ deed }}, is your welcome. People who are being fed in somebody else's home arrive ready to be pleased, not least because they are not the ones hosting."
          against: "Against you was {{ card.nom }}, the fear that everything must be ready at the same moment. But it {{ deed }}. Only you have seen the plan, so only you will know when it slips."
          close: "Your guests will remember the company long after they have forgotten what was late. Do all you can the day before, and have something to nibble waiting when they walk in."
      failed:
        - helps: [support, warmth]
          hinders: [strain, ideal]
          almost: "Your gathering should come off well, with one scramble in the kitchen along the way."
          not-yet: "Your hosting plan needs a little trimming before it will run smoothly."
          "no": "Hosting will be no disaster, but it looks like hard going if you do it all yourself."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the guests who will ask whether they can do anything. Most of them mean it, and some would love an excuse to leave the sofa."
          against: "Against you is {{ card.nom }}, which {{ deed }}: too many jobs in the last half-hour. The food, the drinks and the doorbell all want you at once."
          close: "The day will go better if you let your guests help with it. Drop the fiddliest thing on your list, ask someone to bring a dish, and put someone else in charge of the door."
  stranger:
    signs: ["barely|hardly know, not know anyone"]
    note: "Arriving early is easier than arriving late, and you are free to leave after an hour."
    counsel: "Ask whoever invited you for one introduction, and then look for someone else who is standing alone."
    avoid: [failed.past, failed.strain, failed.others, out.warmth]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, others]
          "yes": "You should enjoy yourself among all those strangers, and be glad that you went."
          lead: "Expect an awkward first ten minutes among strangers, and then at least one really good conversation."
          for: "For you is {{ card.nom }}, which {{ deed }}. Knowing hardly anyone, you are free to talk to whoever you like. To people who have heard all each other's stories, a new face is a treat."
          against: "{{ card.nom }} is the moment of walking in, when everybody seems to have been friends since birth. Several of them are only holding a drink and hoping. It {{ deed }}, so that feeling should be brief."
          close: "You need only one friendly stranger, and the rest follows. Arrive early, before the groups have formed, find somebody else who is on their own, and ask what brought them."
      failed:
        - helps: [openness, steadiness]
          hinders: [others, strain]
          almost: "You should have a decent time among strangers, after a slow start."
          not-yet: "It may take more than one occasion before these strangers feel like your crowd."
          "no": "Being among strangers may be more effort than fun this time, and you need not stay late."
          lead: "Expect some pleasant chat with strangers, and some spells of standing about."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are willing to go without a crowd of your own, which many of the people there would never dare."
          against: "Against you is {{ card.nom }}, which {{ deed }}: groups that have already formed. They are not unfriendly, just busy catching up, and they do not notice that they are standing in a circle. Your phone will start to look very interesting."
          close: "Set yourself a modest target, and the evening is hard to fail. Give it an hour and two conversations, try wherever people are queuing, and then stay or leave with a clear conscience."
  drink:
    signs: ["drunk"]
    note: "It is much easier to set a limit before the first glass than after the third."
    counsel: "Make every other glass water, and tell one friend what time you mean to go home."
    avoid: [failed.others, failed.strain, failed.haste, out.openness]
    "yes": "The cards see you enjoying the night and keeping your head."
    almost: "The night should go well, as long as you watch the last drink or two."
    not-yet: "The drinking could get ahead of the night, unless there is a plan for it."
    "no": "The cards would not leave the drinking to chance."
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [others, doubt]
          "yes": "You look set to enjoy the party with a clear head, and to feel good about it next morning."
          lead: "The party should go well if you settle the question of drink before you arrive."
          for: "For you is {{ card.nom }}, which {{ deed }}: you are better company sober than you may think. The best of a party is the talk and the laughing, and you will get to remember both."
          against: "{{ card.nom }} is the awkward moment when a drink is offered and it seems easier to take it. It {{ deed }}, so saying no should be less trouble than you fear. People are mostly interested in their own glass."
          close: "You will not need to keep up with the drinkers to have a good time. Decide beforehand what you are having, and get something soft into your hand as you arrive. Hardly anyone offers to fill a full glass."
      failed:
        - helps: [clarity, steadiness]
          hinders: [others, strain]
          almost: "You should enjoy the party and keep a clear head, provided you leave before the drinking takes over."
          not-yet: "It is too soon to relax about the party, until you have a plan for when drinks are offered."
          "no": "Do not count on an easy party if you leave the question of drink until you get there."
          lead: "The early part of the party should be the best, before everyone else has had a few drinks."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are thinking about the drink in advance, and you know how you want to feel the next morning."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: other people's pace. As a party goes on, glasses get filled without asking and the same stories come round louder. That is when it gets tiring to be the one saying no."
          close: "Sticking to what you intended is much easier if you can leave the party when you like. Arrange your own way home, and tell a friend what you plan to drink, even if it is lemonade throughout."
  feast:
    names:
      Christmas: "christmas, xmas"
      Thanksgiving: "thanksgiving"
      Eid: "eid"
      Diwali: "diwali, deepavali"
      Passover: "passover, pesach, seder"
      Easter: "easter"
      New Year: "new year~, nye"
      Hanukkah: "hanukkah, chanukah"
      Purim: "purim"
      Rosh Hashanah: "rosh hashanah"
      Sukkot: "sukkot"
      Holi: "holi"
      Navratri: "navratri"
      Durga Puja: "durga puja"
      Ganesh Chaturthi: "ganesh chaturthi"
      Raksha Bandhan: "raksha bandhan, rakhi"
      Onam: "onam"
      Pongal: "pongal"
      Dussehra: "dussehra"
      Lohri: "lohri"
      Vaisakhi: "vaisakhi, baisakhi"
      Gurpurab: "gurpurab"
      Kwanzaa: "kwanzaa"
      Juneteenth: "juneteenth"
      Halloween: "halloween"
      Bonfire Night: "bonfire night"
      Burns Night: "burns night"
      Hogmanay: "hogmanay"
      Nowruz: "nowruz"
      Obon: "obon"
      Chuseok: "chuseok"
      Songkran: "songkran"
      Vesak: "vesak"
      Mardi Gras: "mardi gras"
      Carnival: "carnival"
      Pancake Day: "pancake day"
      Boxing Day: "boxing day"
      Friendsgiving: "friendsgiving"
      Midsummer: "midsummer"
      Oktoberfest: "oktoberfest"
      "St Patrick's Day": "st patrick*, paddys day"
      "Mother's Day": "mothers day"
      "Father's Day": "fathers day"
      Canada Day: "canada day"
      Independence Day: "independence day, fourth of july"
      Up Helly Aa: "up helly aa"
    unless: ["christmas do|party"]
    "yes": "{{ it }} looks set to be a happy one."
    almost: "{{ it }} should go well, give or take a small hitch."
    not-yet: "{{ it }} may be slow to get into its stride."
    "no": "{{ it }} may not go to plan, though it can have good moments."
    counsel: "Ask everyone for the one thing that makes it {{ it }} for them, do those, and let the rest be optional."
    failed:
      ideal:
        with: openness
        why: "No day of the year has more expected of it than {{ it }}."
        for: "You can let a custom bend, and enjoy the day that actually turns up."
        against: "The perfect {{ it }} is made of the best bits of twenty different years. Any real one, with its late meal and somebody sulking, falls short."
        close: "Aim for a few good hours instead. Ask everyone for the one thing that they would miss, and let the rest be optional."
      strain:
        with: support
        why: "{{ it }} packs a great deal of work and company into very little time."
        for: "There will be willing hands about, most of them only waiting to be told what to do."
        against: "Tiredness builds through the shopping and cooking, and is at its worst just as everyone sits down. That is when small things get said sharply."
        close: "Put those hands to use before anyone is worn out. Share out the jobs beforehand, and plan a walk for after the meal."
      past:
        with: steadiness
        why: "Families bring all the earlier years to the table with them."
        for: "You can stay your present self, even among people who remember you differently."
        against: "Old habits return at {{ it }}, with the same seats and the same remarks. It is easy to be cross about this year before it has happened."
        close: "One steady person can change the pattern a little. Pick the moment that usually goes flat, and have something else planned for it."
    whole:
      out:
        - helps: [warmth]
          hinders: [ideal, others]
          "yes": "{{ it | capital }} should go well, with everybody on fairly good behaviour."
          lead: "Expect {{ it }} to be noisy in places, warm on the whole, and better than you are bracing for."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the goodwill that people bring to the day. Most of them want it to go well as much as you do, and food gives them something to agree about."
          against: "Against you was {{ card.nom }}, the version in your head, where every mishap and tactless remark turns up at once. It {{ deed }}, and the real day is unlikely to manage more than one of each."
          close: "A well-fed, well-meaning family can get over a mishap or two. Pick the part of {{ it }} that you yourself like best, and make sure you are there to enjoy it."
      failed:
        - helps: [support]
          hinders: [ideal, others]
          almost: "{{ it | capital }} should be mostly a pleasure, with a sticky half-hour somewhere in it."
          not-yet: "{{ it | capital }} may take a while to warm up, and the best of it could come afterwards."
          "no": "{{ it | capital }} may not go as smoothly as you would like, though it can still have good moments."
          lead: "{{ it | capital }} looks like a mixed day, with some warm moments and a few frayed tempers."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for an ally, the person whose eye you can catch across the table."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for all that is expected of {{ it }}. Everybody is supposed to be happy at once, and each has a different idea of how the day should be done."
          close: "You cannot make everyone enjoy {{ it }}, but you and one ally can have a good time regardless. Agree beforehand to slip out for ten minutes' fresh air at the point when tempers usually fray."
  event:
    names:
      reunion: "reunion"
      housewarming: "housewarming"
      baby shower: "baby shower"
      hen do: "hen"
      stag do: "stag"
      office party: "office|work do|party"
      birthday: "birthday, <number> th|st"
      party: "party"
      night: "night out, tonight, good night"
      christening: "christening, christened, baptism"
      quinceañera: "quinceanera"
      bar mitzvah: "bar mitzvah"
      bat mitzvah: "bat mitzvah"
      barbecue: "barbecue, bbq, cookout, braai"
      picnic: "picnic"
      potluck: "potluck"
      dinner: "dinner"
      brunch: "brunch"
      gig: "gig"
      concert: "concert"
      festival: "festival"
      parade: "parade"
      fair: "the ... fair"
      prom: "prom"
      ball: "the ball, summer|winter ball"
      gala: "gala"
      disco: "disco"
      ceilidh: "ceilidh"
      karaoke: "karaoke"
      quiz: "quiz"
      murder mystery: "murder mystery"
      game night: "game|games night"
      pub crawl: "pub|bar crawl"
      leaving do: "leaving do"
      bridal shower: "bridal shower"
      gender reveal: "gender reveal"
      bachelorette: "bachelorette"
      get-together: "get together"
      meetup: "meetup, meet up"
      sweet sixteen: "sweet sixteen"
      graduation: "graduation"
      camping trip: "camping trip"
      "girls' night": "girls night"
      movie night: "movie night"
    "yes": "The {{ it }} looks set to be a good one."
    almost: "The {{ it }} should go well, give or take a small hitch."
    not-yet: "The {{ it }} may be slow to warm up."
    "no": "The {{ it }} may not go to plan, though it can have good moments."
    counsel: "Decide on the one moment of the {{ it }} that you would be sorry to miss, and be there for it with your phone away."
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt]
          "yes": "The {{ it }} should be great fun, and may well run later than anybody meant."
          lead: "The cards see the {{ it }} starting politely and ending with people reluctant to go home."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the moment when a room relaxes. Somebody laughs properly, two conversations join up, and nobody checks the time again."
          against: "Against you was {{ card.nom }}, the sinking feeling beforehand that it will all fall flat. But it {{ deed }}, and plenty of good evenings have begun with that worry."
          close: "A slow start will not matter once people warm up. Give the {{ it }} a full hour before you judge it, and spend some of that talking to whoever looks least at home."
      failed:
        - helps: [warmth]
          hinders: [ideal]
          almost: "The {{ it }} should be fun in parts, and the good parts will be worth the effort."
          not-yet: "The {{ it }} may take a while to get going, so save some energy for later on."
          "no": "The {{ it }} may be quieter than you are hoping, though you can still enjoy it."
          lead: "The cards see a low-key {{ it }}, remembered mainly for one good conversation."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for the two or three people you are really glad to see, and few occasions need more."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns of too much build-up. When the {{ it }} has to be marvellous, you can spend the whole time checking whether it is fun yet."
          close: "The {{ it }} does not have to be perfect if the company is good. Message someone you hope will be there and tell them so, then make time for a proper talk."
        - helps: [openness]
          hinders: [others]
          almost: "The {{ it }} should be fun, though it may need somebody to get it started."
          not-yet: "Expect the {{ it }} to be a bit stiff at first, while people wait to see what everyone else does."
          "no": "The cards would not count on the {{ it }} going to plan, with so much depending on other people."
          lead: "The mood of the {{ it }} looks changeable, and will depend on who comes and in what spirits."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. You are ready to enjoy yourself, and that does more for a room than any playlist."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for everybody else. People come late, leave early or stand about with those they already know, and none of that is a comment on you."
          close: "You cannot put everyone in a good mood, but you can have a good time in your own corner. Go into the {{ it }} with a story to tell, and start with the friendliest face."
  own-birthday:
    whole:
      out:
        - helps: [warmth, support]
          hinders: [ideal, doubt]
          "yes": "Your birthday looks like a happy one, and you should end it feeling cared for."
          lead: "The mood for your birthday is warm and easy, with the best bit probably unplanned."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for people who are glad that you were born, and who get one official chance a year to mention it."
          against: "Against you was {{ card.nom }}, the feeling that a birthday has to be wonderful. It makes you keep checking whether you are happy enough, which would spoil any day. But it {{ deed }}, and the pressure is coming off."
          close: "Your birthday does not need to be perfect for you to feel loved on it. Choose one thing that you would really enjoy, down to the kind of cake, and tell somebody in plain words."
      failed:
        - helps: [warmth, openness]
          hinders: [silence, ideal]
          almost: "You should enjoy your birthday, as long as people are told what you would like."
          not-yet: "Your birthday has not taken shape yet, and the best of it may come after the day itself."
          "no": "Your birthday may fall a little flat if you leave everyone to guess what you want."
          lead: "Your birthday could be a tender sort of day, and it will go better with one treat arranged."
          for: "On your side is {{ card.nom }}, which {{ deed }}. What you want is quite simple, to feel remembered, and that does not take a crowd or much money."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of saying “don't make a fuss” while hoping for a fuss. People who are fond of you can be dreadfully obedient, and then the day becomes a count of who has sent a message."
          close: "It is all right to want your birthday to be special, and all right to say so. Ask someone you like to keep a part of the day for you, and name the place yourself."
  public-event:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [others, ideal]
          "yes": "The festivities look well worth turning out for, crowds and all."
          lead: "Expect noise, good smells and a cheerful crowd, with your favourite moment somewhere off the programme."
          for: "For you is {{ card.nom }}, which {{ deed }}. Somebody else has done all the organising, and you have only to wander about being pleased. A whole town in a good mood is catching."
          against: "Against you was {{ card.nom }}, the crush. There will be a queue for everything and a tall person exactly where you were looking. But it {{ deed }}, and you should find a good spot."
          close: "Go at a stroll and the crowd becomes part of the show. Arrive a little early, agree where to meet if you get separated, and eat something that you would never have at home."
      failed:
        - helps: [openness, warmth]
          hinders: [others, strain]
          almost: "The festivities should be fun, at the price of some queuing and sore feet."
          not-yet: "The event may be slow to get going, with the best of it coming late."
          "no": "The event may not live up to its posters, though an hour or two could be lovely."
          lead: "Expect the event to be crowded and a bit chaotic, with one really good stretch in the middle."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have no stall to run and no speech to make, so you can take the good bits and leave the rest."
          against: "Against you is {{ card.nom }}, which {{ deed }}: everybody else having the same idea. A lot of a big public occasion is standing about, and the fun tends to run out some time before the way home clears."
          close: "You will enjoy it most if you do not try to see it all. Pick the one thing that you would be sorry to miss, dress for the weather, and leave while you still like it."
  for-someone-else:
    whole:
      out:
        - helps: [warmth, support]
          hinders: [ideal, strain]
          "yes": "{% if known %}{{ person.nom | capital }}{% else %}Your guest of honour{% endif %} should love the party, and be touched that you went to the trouble."
          lead: "The party should go warmly, and its best moment will be {% if known %}{{ person.its }}{% else %}your guest of honour's{% endif %} face on seeing who has come."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the affection behind all the lists. Few people ever get to look round a room and know that everyone is there for them."
          against: "Against you was {{ card.nom }}, your picture of how it must all go. You will know that the cake was meant to be different, and nobody else will. It {{ deed }}, so the hitches should be small."
          close: "The people will make this party, and you have already seen to that. Hand the last-minute jobs and the camera to somebody else, so that you are free to watch {% if known %}{{ person.obj }}{% else %}your guest of honour{% endif %} enjoy it."
      failed:
        - helps: [warmth, support]
          hinders: [ideal, strain]
          almost: "{% if known %}{{ person.nom | capital }}{% else %}Your guest of honour{% endif %} should enjoy the party, after a slightly overwhelmed start."
          not-yet: "The party may need a little more thought about what {% if known %}{{ person.nom }}{% else %}your guest of honour{% endif %} would really like."
          "no": "The party may not go just as you planned, though {% if known %}{{ person.nom }}{% else %}your guest of honour{% endif %} should feel the love in it."
          lead: "Expect a hitch or two at the party, and a quieter reaction{% if known %} from {{ person.obj }}{% endif %} than you have pictured."
          for: "{{ card.nom }}, which {{ deed }}, is how well you know this person. You can tell what would delight them and what they would merely be polite about."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the way a party grows. It gains guests and speeches, and the one it is for can end up shaking hands all evening. You may be too busy watching their face to enjoy it."
          close: "Keep the plan to what {% if known %}{{ person.nom }}{% else %}your guest of honour{% endif %} would choose, and drop whatever is only there for show. Make sure of a good seat, the favourite people nearby, and a few quiet minutes after arriving."
out:
  warmth:
    with: strain
    why: "The people who come are going to be glad to see each other."
    for: "Your affection sets the tone. You are visibly pleased to see people, and that does more for a room than any decoration."
    against: "The fuss and nerves of the run-up are subsiding, and what is still undone is mostly what nobody would notice."
    close: "So leave the last of the fuss, and save yourself for the people. Tell one of them, on the day, why you are glad that they are there."
  openness:
    with: ideal
    why: "The best part of the day is likely to be something that nobody planned."
    for: "You are game for whatever turns up, whether it is a song, a silly contest or a long talk in the kitchen."
    against: "Any need for everything to be just so is loosening its hold, which leaves room simply to look forward to it."
    close: "With less to get right, you are free to follow the fun. Take one photograph early, and then put your phone away."
  support:
    with: others
    why: "There will be enough good-natured people there to make it go well."
    for: "You can count on somebody there to laugh, to lend a hand and to draw the quiet ones in."
    against: "Any worry about how everyone will get on should pass, since people mostly arrive meaning to enjoy themselves."
    close: "So let that person help you to put everyone at ease. Think of two people who would like each other, and see that they meet."
failed:
  ideal:
    with: openness
    why: "The chief risk is expecting the day to be perfect."
    for: "You can take things lightly, and you know that mishaps often make the best stories afterwards."
    against: "When a day has to be wonderful, you spend it checking whether it is. One late arrival or flat moment then seems to spoil the whole thing."
    close: "So keep your sense of humour, and let the day be imperfect. When the first thing goes wrong, find somebody to laugh about it with."
  strain:
    with: support
    why: "You risk being too tired on the day to enjoy it."
    for: "You have people who would gladly fetch, carry or keep you company, and who like being asked."
    against: "The run-up can take a lot out of you, in errands and in nerves. By the time that everybody is laughing, you could be longing for bed."
    close: "So let those people help, and save your strength for the day itself. Give one job away, and keep the hour beforehand free for sitting down."
  others:
    with: warmth
    why: "The mood of the day depends on everyone who comes, and you are only one of them."
    for: "You are warm, and whoever is talking to you is likely to be having a good time."
    against: "Other people may cancel, or arrive in a bad mood. If you feel responsible for everybody's enjoyment, you will not finish one conversation."
    close: "So give your warmth to one person at a time, and let the room look after itself. Decide whom you most want to talk to, and find them early."
  means:
    with: clarity
    why: "The likeliest trouble is some dull detail of timing, travel or cost."
    for: "You have a clear, practical head, and can tell the few things that matter from the many that would be nice."
    against: "Practical things are easy to overlook, such as the starting time or the way home. Those are what cause the fuss on the day."
    close: "So spend ten minutes on the practical side beforehand. Go through the day from setting out to bedtime, and settle the first gap that you find."
  past:
    with: steadiness
    why: "People bring their old habits to any gathering, and not only the charming ones."
    for: "You are steady, and can let an old subject go by without picking it up."
    against: "An old disagreement or a tired joke can spoil the mood in a moment. But dreading it all day would cost you more than the remark itself."
    close: "You are steady enough to cope if it happens, so there is no need to dread it. Have a change of subject ready, preferably one that involves food."
  haste:
    with: steadiness
    why: "People will need time to relax, and it is easy to judge the day too soon."
    for: "You have the patience to let things take their course, and calm in one person spreads to others."
    against: "It is tempting to rush, or to decide early that it is all going wrong. Yet the first half-hour is nearly always the hardest."
    close: "So take it steadily, and give things time to settle. Get one easy conversation going, and form no opinion until everybody has eaten."
