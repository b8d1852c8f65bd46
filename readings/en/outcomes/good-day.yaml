# Whether today or tomorrow will be a good day. What the day holds, and how much of it is left, is not known.
quick: true
"yes": "It looks like being a good day for you."
almost: "The day should be mostly good, with one awkward patch."
not-yet: "The day may take a while to come good."
"no": "The cards expect an uphill sort of day, so be easy on yourself."
dated: "A properly good day should come along {{ time }}."
undated: "The cards cannot pick out which day will be the good one."
open:
  any:
    out: "The day ahead looks like a good one."
    failed: "The day looks mixed but manageable, with one thing to watch."
whole:
  out:
    - helps: [openness]
      hinders: [strain, delay]
      "yes": "You are in for a good day, the kind that gets better as it goes along."
      lead: "You are in for an easy sort of day, with a nice surprise tucked into an ordinary part of it."
      for: "The day's luck comes from {{ card.nom }}, which {{ deed }}. It favours the unplanned, such as a chat that runs on or a detour that turns out well."
      against: "The only cloud was {{ card.nom }}, a chore you are not looking forward to. It {{ deed }}, so expect the job to take less time than the dreading did."
      close: "Get the chore out of the way, and the rest of the day is free for something nicer. Do it next, before you can think about it, and then say yes to the first agreeable suggestion you hear."
  failed:
    - helps: [steadiness]
      hinders: [delay, strain]
      almost: "It should be a decent day on the whole, with one tiresome patch."
      not-yet: "The day may be slow to come right, and its best part is likely to be the end."
      "no": "It looks like an uphill sort of day, so go gently, and do not judge the others by it."
      lead: "It looks like a plodding day, best taken slowly and with something nice saved for the end."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for patience. You can do one thing and then the next without needing to feel inspired."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of little hold-ups. Things take longer than they should, somebody does not reply, and whatever you want is in the other room."
      close: "It is easy to be patient with hold-ups when the day is not packed too tight. Cross off a job that can wait, and decide now on something good to eat or watch when you are done."
details:
  packed:
    signs:
      - "is packed, packed day, back to back, get through the day, all on monday|tuesday|wednesday|thursday|friday|saturday|sunday, all on the same day, all in one day"
      - "so much to do, million things, busy day, hectic, jam packed, crammed, wall to wall, long day ahead, big day ahead, to do list, survive today|tomorrow, non stop, nonstop"
    unless: ["_ & 13th|thirteenth"]
    "yes": "Full as the day is, it should go better than you fear."
    almost: "You should get through it all, with one tight squeeze."
    not-yet: "The day may be a scramble at first, and ease as it goes on."
    "no": "It looks a tiring day, but you only have to do one part of it at a time."
    note: "A crowded day usually looks worse in the diary than it feels once you have started."
    counsel: "Get everything ready the night before, and decide which one thing can be dropped if you run late."
    avoid: [failed.delay, failed.past, out.openness]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [doubt, strain]
          "yes": "You will get through the day, and it should be less awful than it looks from here."
          lead: "Expect a full, fast day that feels better once it has started."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for momentum. On a crowded day each thing pushes you into the next, and there is no time left for dreading."
          against: "Against you was {{ card.nom }}, the view from beforehand, in which everything happens at once. But it {{ deed }}. The real day will have the decency to arrive an hour at a time."
          close: "You only ever have to do the part of the day that is in front of you. Pack something to eat, and decide now what you will flop down with when it is over."
      failed:
        - helps: [steadiness, support]
          hinders: [strain, ideal]
          almost: "You should get through the day, though you may be running on empty by the end."
          not-yet: "The day may not ease until quite late, so pace yourself."
          "no": "It looks a hard day, and you do not have to get through it gracefully."
          lead: "Expect a tiring day, which will go better if you let something slide."
          for: "{{ card.nom }}, which {{ deed }}, stands for your staying power. You have had days like this before, and each of them ended."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the lack of any gap. With no room to catch your breath, something tiny like a dropped sandwich can be what finishes you."
          close: "You will cope better with the day if you stop asking yourself to do it all well. Choose one thing to drop or do badly, and take five minutes alone somewhere in the middle, tears permitted."
  big-decision:
    signs: ["day for a? big|important? decision~, day to decide|sign, day to make a ... decision"]
    "yes": "It looks like a good day for making up your mind."
    almost: "It is a fair day for deciding, if you give yourself time."
    not-yet: "The day looks better for weighing things up than for deciding."
    "no": "The cards would rather you slept on anything big."
    note: "A sound decision will still look sound tomorrow morning."
    counsel: "Write your decision down after a proper meal, and read it again before you tell anyone."
    avoid: [out.openness, failed.delay, failed.ideal]
  bad-start:
    signs: ["overslept, spill*, spilt, missed the|my bus|train|alarm, bad start|morning, rest of today|the day, woke up late"]
    "yes": "The rest of the day looks much better than the start."
    almost: "The day should pick up, with perhaps one more awkward patch."
    not-yet: "The day may take a little longer to come good."
    "no": "The day may stay a little uphill, so be easy on yourself."
    note: "A bad start has no authority over the afternoon."
    counsel: "Make a hot drink, sit down for five minutes, and count the day as starting from there."
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [haste, strain]
          "yes": "The rest of your day looks much better than the start."
          lead: "After that start, the day should settle down and even make you laugh about it by evening."
          for: "For you is {{ card.nom }}, which {{ deed }}: all the hours that are left. They have not heard about your morning, and neither have most of the people you will meet in them."
          against: "Against you was {{ card.nom }}, the fluster in which one mishap causes the next. But it {{ deed }}, and the run is ending. What feels like a curse is generally just a person doing everything slightly too fast."
          close: "Stop for five minutes and the day can begin again from here. Make a fresh drink, have it sitting down, and then do one easy thing from start to finish."
      failed:
        - helps: [steadiness, warmth]
          hinders: [haste, strain]
          almost: "Your day should pick up after that start, though perhaps not until the afternoon."
          not-yet: "The bad start may take a few more hours to wear off, so go gently."
          "no": "Today may stay a bit uphill after that start, but it is not a write-off."
          lead: "After a start like that, the day will go best if you ask less of it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are still on your feet and able to ask about it, and nothing obliges you to have a brilliant day as well."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the urge to catch up. Hurrying is how the next thing gets dropped, and once you have decided that it is one of those days, even a red light joins the conspiracy."
          close: "Settle for a passable day and you may well get one. Cross something off your list undone, eat a proper lunch, and line up a treat for this evening."
  after-bad:
    signs:
      - "tomorrow & better|kinder|less|easier, today sucked, today was"
      - "tomorrow & awful|terrible|horrible|rubbish|rotten|rough|bad day, tmrw & better|kinder|easier, today has been"
    "yes": "Tomorrow looks kinder than today."
    almost: "Tomorrow should be better, with one awkward patch."
    not-yet: "Tomorrow may start slowly before it improves."
    "no": "Tomorrow may be uphill too, so ask little of yourself."
    note: "Nothing more is required of today, and most things look smaller after a night's sleep."
    counsel: "Set out one small pleasure tonight for the morning, so that tomorrow begins better than today did."
    avoid: [failed.ideal, failed.delay]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [strain, past]
          "yes": "Tomorrow looks kinder than today, and you have earned it."
          lead: "Tomorrow should be an easier day, with today's troubles looking smaller by breakfast."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a night's sleep and a clean start. Tomorrow has not heard about today, and has nothing against you."
          against: "Against you was {{ card.nom }}, the tiredness that makes one bad day look like the way things are now. But it {{ deed }}. Nobody sees their life fairly at the end of a day like this."
          close: "The best thing you can do for tomorrow is to let today be over. Have something warm, put out what you need for the morning, and go to bed without reviewing anything."
      failed:
        - helps: [steadiness, support]
          hinders: [strain, past]
          almost: "Tomorrow should be a bit better than today, once you are past the morning."
          not-yet: "Tomorrow may still have some of today's mess in it, with the easier day coming after."
          "no": "Tomorrow may be uphill too, so ask less of yourself than you did today."
          lead: "Expect tomorrow to be a day for picking up the pieces, at a gentler pace."
          for: "{{ card.nom }}, which {{ deed }}, says that you have got through today, however untidily. You are also wiser about what to expect."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for leftovers. A bad day tends to pass a few things on to the next, and you may wake with less patience than usual for them."
          close: "If tomorrow will not be kind by itself, you can be kind to yourself in it. Cross one thing off its list tonight, and tell somebody who likes you that today was rotten."
  thirteenth:
    signs: ["13 th, thirteenth, black cat, broke a mirror, retrograde, full moon"]
    note: "Omens get the blame for mishaps that would pass unnoticed on any other day."
    counsel: "Keep a count of the things that go right, and see at bedtime whether the omen earned its reputation."
  birthday:
    signs: ["birthday, bday"]
    "yes": "It looks like being a happy birthday."
    almost: "The birthday should be mostly lovely, with one awkward patch."
    not-yet: "The birthday may take a while to warm up."
    "no": "The birthday may be a quieter one than you pictured."
    note: "Birthdays go best when you say what you would like, instead of hoping that people will guess."
    counsel: "Choose one birthday treat that depends on nobody else, and make sure that you get it."
    avoid: [failed.delay, out.steadiness]
  peace:
    signs: ["peace, calm, quiet, a break, to myself, relax*"]
    "yes": "The cards see some peace in the day for you."
    almost: "You should get some peace, though in small helpings."
    not-yet: "Peace may not come until late in the day."
    "no": "The cards see little peace unless you claim some."
    note: "Ten quiet minutes seldom turn up by themselves, and it is not selfish to shut a door for them."
    counsel: "Pick a time for some peace, tell everyone when it is, and leave your phone in another room."
    avoid: [failed.past, failed.delay, out.warmth]
  tired:
    signs: ["tired, no sleep, did not sleep, barely slept, exhausted, knackered, hungover"]
    note: "On so little energy, getting through the necessary things counts as a good day's work."
    counsel: "Do the one necessary thing while you are at your freshest, and promise yourself an early night."
  nervous:
    signs: ["nervous, anxious, dread*, worried, scared, big day, bad feeling"]
    note: "The dreading is often the worst part of a day, and you have done much of that already."
    counsel: "Plan something pleasant for the evening, so that you have more to look ahead to than the worry."
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [doubt, strain]
          "yes": "The day should turn out much gentler than the feeling you have about it."
          lead: "Expect the dread to be the worst part, and the day itself to be mostly ordinary."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the way you cope once things are actually happening. You have had days before that began with a knot in the stomach, and you could not now say what became of most of them."
          against: "Against you was {{ card.nom }}, the bad feeling, which likes to pass itself off as a prophecy. It is more often tiredness or nerves. The card {{ deed }}, so it should loosen once you get going."
          close: "You will handle the real day better than you are handling the imagined one. Decide on just the first thing you have to do, eat something before it, and let the rest arrive in turn."
      failed:
        - helps: [support, steadiness]
          hinders: [doubt, strain]
          almost: "You should get through the day all right, though the nerves may come along for part of it."
          not-yet: "The uneasy feeling may take a while to lift, but it is not a warning of anything."
          "no": "The day may feel like hard work, though the cards show nothing in it to fear."
          lead: "The main thing to watch for in the day is your own worry making it look bigger."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for the small things that hold a person up, a routine, a hot drink and somebody who would answer a message."
          against: "Against you is {{ card.nom }}, which {{ deed }}: being braced. It is tiring to stand guard for hours, and it makes an ordinary email or an odd look seem like the thing you were expecting."
          close: "You do not have to feel calm to get through the day, and you need not do it alone. Drop one thing that can wait, and tell somebody kind that you are feeling wobbly."
  going-out:
    signs: ["leave the house, get out of bed, stay in bed, go outside"]
    note: "A turn round the block counts as going out, and you can always come back in."
    counsel: "Try ten minutes out of doors, and decide about the rest of the day when you have had them."
    avoid: [failed.haste, failed.others, out.steadiness]
  sceptic:
    signs: ["prove, random number, rng, computer, sceptic*, skeptic*"]
    note: "The cards admit to having been shuffled, and you may check their work at bedtime."
    counsel: "Write this forecast down, and mark it out of ten when you have had the chance to check."
  work:
    signs: ["work, shift, office, meeting~, boss, school, classes"]
    note: "Much of such a day is arranged by other people, so make the most of the parts that are yours."
    counsel: "Keep your break for yourself, and spend it somewhere out of sight of the work."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [strain, delay]
          "yes": "Your day at work or in class looks a decent one, and should go faster than you expect."
          lead: "Expect a slow first hour, a good laugh somewhere in the middle and home time sooner than you thought."
          for: "For you is {{ card.nom }}, which {{ deed }}: the people who are stuck there with you. One look exchanged at the right moment can carry you through a whole dull stretch."
          against: "Against you was {{ card.nom }}, the sight of all those hours laid end to end. But it {{ deed }}, and they should move once you have started. A day like this is always at its longest while you are putting your shoes on."
          close: "With a bit of company and something to get on with, the clock will look after itself. Do the thing that you least fancy first, and spend your break with someone you like."
      failed:
        - helps: [steadiness, warmth]
          hinders: [others, strain]
          almost: "Your day at work or in class should be all right, apart from one stretch that drags."
          not-yet: "The best part of this day may not come until you are on your way home."
          "no": "Do not expect a thrilling day at work or in class, but it looks one that you can get through."
          lead: "The day looks like a bit of a plod, arranged mostly by other people, with a few good minutes of your own."
          for: "On your side is {{ card.nom }}, which {{ deed }}: the bits of the day that belong to you. There is the journey, the break and whatever you have for lunch."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. Somebody else has drawn up the timetable, and did not have your entertainment in mind. There may be a point when you check the time, wait for ages, and find that it is four minutes later."
          close: "Make your own parts of the day good, and the rest only has to be got through. Take something nice to eat, get outside at your break, and have a plan for when you finish."
  luck:
    signs: ["luck*"]
    open:
      any:
        out: "Luck looks to be on your side, in small ways."
        failed: "Your luck looks middling, so the day is mostly what you make of it."
    counsel: "Give luck one small opening, such as a different route or a question that you would not usually ask."
    "yes": "Luck looks to be on your side."
    almost: "You should have some luck, though not in everything."
    not-yet: "Your luck may be slow to show itself."
    "no": "The cards would not leave much to luck this time."
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, haste]
          "yes": "It looks like a lucky day for you, mostly in small and pleasant ways."
          lead: "Expect the everyday kind of luck, with good timing and people in a mood to say yes."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for happy timing, when the bus pulls up as you reach the stop and the person you need picks up the phone."
          against: "Against you was {{ card.nom }}, the habit of assuming that the answer will be no. But it {{ deed }}. A fair amount of luck goes unclaimed because nobody asked."
          close: "A lucky day is best spent on people, and your money can stay in your pocket. Ask for one thing that you would normally not bother to, such as a favour or the better table."
      failed:
        - helps: [steadiness, clarity]
          hinders: [haste, delay]
          almost: "You should get a bit of luck, though it may turn up late in the day."
          not-yet: "Your lucky day looks to be a little further on than this one."
          "no": "It does not look like a lucky day especially, only an ordinary one that needs some care."
          lead: "Expect a day when a little planning does more for you than luck."
          for: "{{ card.nom }}, which {{ deed }}, is your common sense. It is less exciting than luck, but it turns up every day."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for cutting things fine. Red lights and slow queues feel like bad luck mainly when you have left no time for them."
          close: "You can have a perfectly good day without any help from fortune. Set off ten minutes early, charge your phone, and arrange a treat that does not depend on anything going right."
  day:
    names:
      tomorrow: "tomorrow, tmrw, tmr, tomoz, tomorrows"
      Monday: "monday"
      Tuesday: "tuesday"
      Wednesday: "wednesday"
      Thursday: "thursday"
      Friday: "friday"
      Saturday: "saturday"
      Sunday: "sunday"
      the weekend: "weekend"
      the week: "week"
      tonight: "tonight"
      today: "today, todays, card of the day, my day, of day"
      this evening: "this|my evening"
      this afternoon: "this|my afternoon"
      this morning: "this|my morning"
      your day off: "day off"
      your birthday: "my birthday"
    "yes": "{{ it | capitalize }} looks like being good to you."
    almost: "{{ it | capitalize }} should be mostly good, with one awkward patch."
    not-yet: "{{ it | capitalize }} may take a while to come good."
    "no": "{{ it | capitalize }} may be rather uphill, so be easy on yourself."
    open:
      any:
        out: "{{ it | capitalize }} looks like being good to you."
        failed: "{{ it | capitalize }} looks mixed but manageable, with one thing to watch."
    counsel: "Choose the one thing that would make {{ it }} a success, and see to that before the rest."
    failed:
      haste:
        with: steadiness
        why: "The mood of {{ it }} will be set by the pace at which you take it."
        for: "You are at your best doing one thing and then the next, and you get further that way than it feels."
        against: "Hurry is the thing to watch. Squeeze in one job too many, and you will be ten minutes late for everything after it."
        close: "So let your own pace set the timetable. Choose the two things that matter most about {{ it }}, and leave a gap between them."
      others:
        with: clarity
        why: "How you find {{ it }} depends on how much of it you keep for yourself."
        for: "You can tell what really needs you from what has merely been put in front of you."
        against: "Other people's demands are the likeliest snag. A favour here and a bad mood there can use up the hours that you had plans for."
        close: "So settle your own plans first. Name the one thing that you want from {{ it }}, and fit the requests round it."
      ideal:
        with: openness
        why: "Not all of {{ it }} may go to plan, and not all of it needs to."
        for: "You can improvise, and often enjoy the second plan more than the first."
        against: "Expecting too much is the risk. When everything is meant to run smoothly, one hitch can colour all the hours that follow."
        close: "So allow for one thing going astray. Keep an easy pleasure in reserve for {{ it }}, and bring it out when that happens."
    whole:
      out:
        - helps: [warmth]
          hinders: [doubt, strain]
          "yes": "{{ it | capital }} should be good, and probably better than you expect."
          lead: "The mood of {{ it }} looks friendly, and the best of it should come from other people."
          for: "For you is {{ card.nom }}, which {{ deed }}. It promises good company. Somebody is likely to be funnier, kinder or more helpful than they strictly need to be."
          against: "Against you was {{ card.nom }}, the habit of bracing yourself, as though {{ it }} were something to be got through. But it {{ deed }}, and you can let your shoulders down."
          close: "With people in a kind mood, you can afford to drop your guard. Send a message to someone who always cheers you up, and leave a little of {{ it }} free in case they suggest something."
      failed:
        - helps: [clarity]
          hinders: [strain, haste]
          almost: "{{ it | capital }} should go well enough, if you do not try to fit too much in."
          not-yet: "{{ it | capital }} may be more effort than fun, with the easier time coming afterwards."
          "no": "{{ it | capital }} looks rather tiring, so keep your head down and do not expect marvels of yourself."
          lead: "{{ it | capital }} looks like a bit of a scramble, and will go better with fewer plans."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It says you can tell what matters from what merely makes a noise."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns of more demands than there are hours. None of them is dreadful, but hurrying between them could leave you cross, hungry and unsure what you got done."
          close: "You cannot fit everything in, but you can choose what comes first. Pick the one thing that would make {{ it }} feel worthwhile, give it your best hour, and sit down to eat whatever else is left undone."
        - helps: [warmth, steadiness]
          hinders: [others]
          almost: "{{ it | capital }} looks mostly fine, apart from a plan that may change at short notice."
          not-yet: "{{ it | capital }} may get off to an awkward start, so give things time to improve."
          "no": "{{ it | capital }} may not go quite your way, but expect nothing worse than a nuisance or two."
          lead: "{{ it | capital }} looks changeable, with other people's plans and moods making most of the weather."
          for: "{{ card.nom }}, which {{ deed }}, lends you a level head, and the knack of telling which troubles are yours and which belong to somebody else."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for other people and their off days. Somebody may run late, change their mind or be short with you for reasons of their own."
          close: "Somebody else's bad mood is not your doing, and it is not yours to fix. Keep half an hour of {{ it }} for a walk, a bath or a book, something that nobody else can cancel."
  daily-card:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [haste, delay]
          "yes": "Your word for the day is “begin”, and the day looks ready to meet you halfway."
          lead: "The thought to carry through the day is that starting is the hardest part."
          for: "Your card for the day is {{ card.nom }}, which {{ deed }}. It brings an easy, willing mood, good for the message you have been meaning to send or the job you keep walking past."
          against: "The one to watch was {{ card.nom }}, the voice that says “after this cup of tea”. But it {{ deed }}, and putting things off should have less charm than usual."
          close: "This is a day when things turn out easier to do than to dread. Pick whatever has sat longest on your list and give it ten minutes, then enjoy feeling smug until bedtime."
      failed:
        - helps: [steadiness, clarity]
          hinders: [haste, others]
          almost: "Your word for the day is “steady”, and it should go well enough if you keep to that."
          not-yet: "Your word for the day is “patience”, since it is better for preparing things than finishing them."
          "no": "The advice for the day is to ask less of it, and to do one thing at a time."
          lead: "The thought to carry through the day is that very little of it is urgent."
          for: "Your card for the day is {{ card.nom }}, which {{ deed }}. It favours plain jobs done at your own pace, the kind that leave a drawer or an inbox better than you found it."
          against: "The one to watch is {{ card.nom }}, which {{ deed }}. It stands for other people's hurry, which is catching. Answer everything the moment it arrives and you reach evening tired, with nothing you can point to."
          close: "Keep to your own speed and the day will still be worth having. Choose the single thing you want done by bedtime, and give it half an hour with your phone in another room."
  week:
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [strain, doubt]
          "yes": "It looks like a good week, and one that gets easier as it goes along."
          lead: "The week should start busy, loosen in the middle and end better than it began."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for getting into your stride. Something dealt with early should make the next thing simpler, and leave you room for a pleasant surprise."
          against: "Against you was {{ card.nom }}, the way a week looks from the front, with all seven days stacked on top of each other. But it {{ deed }}. They will be arriving separately, as usual."
          close: "Taken a day at a time, this week is well within your powers. Put the job you least fancy as early as you can, and arrange something to look forward to at the weekend."
      failed:
        - helps: [steadiness, clarity]
          hinders: [strain, others]
          almost: "It should be a decent week on the whole, with one awkward day in the middle."
          not-yet: "This looks like a week for getting through things, with the easier one coming after."
          "no": "Expect a demanding week, though nothing in it looks beyond you."
          lead: "The week looks full, and the thing to watch is saying yes to any more."
          for: "On your side is {{ card.nom }}, which {{ deed }}: a good sense of what matters. You probably know already which two or three things this week will be judged by."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of the extras, the quick favour and the errand that is almost on your way. None looks like much, and by Thursday they have eaten your evenings."
          close: "You have enough energy for the week's real business, provided the extras wait. Mark one evening in the diary as taken, and when somebody asks for it, offer them the week after."
  weekend:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [strain, ideal]
          "yes": "Your time off looks like a good one, easy-going and with a nice surprise somewhere in it."
          lead: "The mood for your time off is unhurried, with one simple pleasure as the high point."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for hours that nobody else has a claim on. A slow breakfast or a wander with no errand attached may turn out to be the best part."
          against: "Against you was {{ card.nom }}, the working week, which likes to follow people home and suggest that they do something useful. But it {{ deed }}, so you should be able to switch off."
          close: "You need not achieve anything with your time off for it to be well spent. Choose one thing purely because you would enjoy it, and do that before the laundry."
      failed:
        - helps: [openness, warmth]
          hinders: [strain, delay]
          almost: "Your time off should be pleasant, once you have slept off the week."
          not-yet: "Your time off may start flat, with the best of it coming towards the end."
          "no": "Your time off could slip by rather forgettably unless you put one good thing in it."
          lead: "The mood for your time off is low-key, better for resting than for grand plans."
          for: "On your side is {{ card.nom }}, which {{ deed }}. The time is your own, and it would take very little to make it feel like a treat."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of drifting. You sit down with your phone for a moment, and it is four o'clock, and you have neither done anything nor had a rest."
          close: "Free time feels longer with one fixed point in it. Pick a walk, a film or a person to see, give it an hour of the day, and be properly lazy on either side."
  evening:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [strain, past]
          "yes": "Tonight looks like a good one, in an easy, unplanned sort of way."
          lead: "The evening should start slowly and turn out to be the best part of the day."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for simple pleasures, such as something good to eat and a conversation that runs on longer than anyone meant it to."
          against: "Against you was {{ card.nom }}, the leftovers of the day, those bits of work and half-finished arguments that follow a person into the evening. But it {{ deed }}, and they should let you alone before long."
          close: "There is enough of tonight left to enjoy, once you declare the day over. Change your clothes, put some music on, and say yes to the first pleasant idea that comes up."
      failed:
        - helps: [steadiness, warmth]
          hinders: [strain, ideal]
          almost: "Tonight should be pleasant enough, once you have eaten and stopped rushing."
          not-yet: "Tonight looks like a quiet one, with the livelier evening saved for another day."
          "no": "Do not expect much excitement tonight, though it can still be comfortable."
          lead: "The evening looks low-key, and will go best if you let it be."
          for: "On your side is {{ card.nom }}, which {{ deed }}: home comforts. They are always available and need no booking, and a hot drink has rescued many a flat evening."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of being more tired than you think. That is how a person spends two hours choosing something to watch, and then stays up late waiting for the night to begin."
          close: "A modest evening that you choose will beat a better one that you wait for. Settle now on one nice thing to do tonight, and let bedtime come when it wants to."
  watch-out:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [haste, strain]
          "yes": "There is little to watch out for in the day ahead, apart from doing things in a rush."
          lead: "The thing to watch out for is hurry, and it should be easy enough to avoid."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for having your wits about you. Someone who asks for a warning is already halfway to noticing the keys on the table."
          against: "The warning came from {{ card.nom }}: the quick reply, the time misread, the thing left by the door. But it {{ deed }}, so any slip should be the kind you catch yourself."
          close: "A little attention will cover anything this day is likely to try. Check the time of your first commitment, and give any message that matters a second reading before you send it."
      failed:
        - helps: [clarity, steadiness]
          hinders: [haste, strain]
          almost: "The day should go smoothly enough, but watch out for one job taking longer than planned."
          not-yet: "Be careful of promising too much, since the day may take a while to settle."
          "no": "Watch out for an overfull day, and for a short temper at the end of it."
          lead: "What could trip you up is fitting too much in and then having to rush."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are looking ahead, and can probably tell already which part of the day matters most."
          against: "The thing to watch is {{ card.nom }}, which {{ deed }}. It warns of plans with no gaps in them. Ten minutes lost early on become a skipped lunch, and then a sharp word to somebody who only asked a question."
          close: "You cannot foresee every hold-up, but you can leave room for one. Drop the least important job from the day, and be careful of anything that begins “while I am at it”."
  something-nice:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [strain, haste]
          "yes": "Here is your good thing: someone is going to be really pleased to hear from you."
          lead: "The best bit of the day looks like a laugh that you were not expecting, with someone you like."
          for: "For you is {{ card.nom }}, which {{ deed }}: you are better liked than you tend to remember. There is at least one person whose face changes for the better when your name comes up on their phone."
          against: "Against you was {{ card.nom }}, the flat feeling that made you ask for something nice. But it {{ deed }}, and the mood should lift. It does not take a great event, and has often been done by toast."
          close: "Your nice thing is close at hand, and you can even set it off yourself. Send something silly to the person you have just thought of, and enjoy what comes back."
      failed:
        - helps: [warmth, steadiness]
          hinders: [strain, delay]
          almost: "There is something nice in the day for you, though it is small and easy to walk past."
          not-yet: "The good bit of the day comes late, when everything is done and you can put your feet up."
          "no": "No big treat shows in the day, so the good news is that you are allowed to arrange your own."
          lead: "The best thing about the day looks like a quiet half hour in which nobody wants anything from you."
          for: "On your side is {{ card.nom }}, which {{ deed }}: the reliable pleasures. The first sip of something hot, a favourite song and getting into bed all work even on the dullest day."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. When you are a bit worn down, nice things can happen without your feeling them. You drink the tea while thinking about something else, and then look for it."
          close: "Choose one pleasure in advance, and the day is sure to have something good in it. Give it a time, look forward to it shamelessly, and do nothing else while you have it."
out:
  warmth:
    with: others
    why: "A moment with another person is likely to be the best part of your day."
    for: "Your friendliness sets the tone. When you are glad to see people, they tend to be glad to see you."
    against: "Other people's moods are losing their power to upset yours. If someone is short with you, it will be easier to leave that as their problem."
    close: "So you can afford to be the pleasant one, whatever comes back. Pay somebody the compliment that you would usually only think, and watch their face."
  steadiness:
    with: haste
    why: "You can look forward to the quiet satisfaction of getting things done."
    for: "You work through things steadily, and you enjoy crossing them off. A few jobs properly done will please you more than any excitement."
    against: "Any sense of hurry is fading. There is more time than it seems, and less that is really urgent."
    close: "Without the rush, your steady way of working should leave some time over. Keep your list to three items, and when the third is done, stop and enjoy it."
  openness:
    with: strain
    why: "Something that you did not plan is likely to make your day."
    for: "You are open to whatever turns up, and happy to follow a whim. A chance meeting or a detour would suit you very well."
    against: "Any tiredness that you have been feeling is lifting, and you should find a little energy left after the necessary things."
    close: "Save that spare energy for whatever takes your fancy. Leave one hour with nothing in it, and do not decide how to spend it until it comes."
failed:
  haste:
    with: steadiness
    why: "Trying to do too much in a rush is the likeliest thing to spoil your day."
    for: "You have a steady natural pace, one thing and then the next, and it gets a surprising amount done."
    against: "Hurry often starts with squeezing in one more job. Soon you are late, the keys are missing, and somebody gets a sharper answer than they deserved."
    close: "So keep to your own pace, and leave that extra job undone. Allow ten minutes more than you need for the next thing that has a fixed time."
  strain:
    with: warmth
    why: "Much depends on not running yourself out of energy."
    for: "You are good at noticing when someone needs a rest, and that can include yourself."
    against: "Tiredness makes everything a little louder and more annoying than it is. Push on regardless, and by evening a dropped spoon will seem like a personal insult."
    close: "So take a break before you are desperate for one. Sit down properly, with something to eat."
  others:
    with: clarity
    why: "Other people's demands and moods could easily get in the way of your own plans."
    for: "You know what you want from the day, and you can tell a real emergency from somebody else's poor planning."
    against: "Somebody else's request or grumpy remark takes only a moment, but it can stay on your mind for hours. Meanwhile your own plans go untouched."
    close: "So decide what you want before anyone else asks for your time. Name the one thing that you would like to do, and give it your first free half hour."
  ideal:
    with: openness
    why: "The main risk is expecting the whole day to go perfectly."
    for: "You can improvise, and see the funny side when a plan comes apart. Some of your favourite days were meant to be something else entirely."
    against: "It is tempting to picture everything running to time and everyone in a good mood. One cancellation can then make the whole day feel ruined."
    close: "So keep your plans loose, and take the good moments where you find them. Have one easy pleasure in reserve in case something falls through."
  delay:
    with: support
    why: "One job left waiting could spoil your mood for hours."
    for: "You have someone who would happily keep you company, in person or on the phone. That makes dull tasks go twice as fast."
    against: "It is easy to put a job off until after lunch, and then until after tea. You never quite forget it, so you cannot enjoy your free time either."
    close: "So use a little company to get it done. Tell someone when you mean to start, and promise them a message when you finish."
  past:
    with: openness
    why: "The risk is letting an earlier mood spoil the hours ahead."
    for: "You cheer up quickly, and a change of scene or an unexpected chat is often all that it takes."
    against: "It is easy to carry an earlier mood along with you, and to expect the worst before anything has gone wrong."
    close: "So start fresh, and take things as they come. Change one small part of your routine, even if it is only the music or the mug."
