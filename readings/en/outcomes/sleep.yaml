# Whether the asker will sleep better. The cause of the bad nights is not known; no medical claim is made.
"yes": "More restful nights look to be ahead of you."
almost: "Your sleep looks likely to improve, with the odd bad night still."
not-yet: "Your nights may need a while longer to settle."
"no": "The cards doubt that your sleep will improve without some help."
dated: "Your nights may begin to feel more restful {{ time }}."
early: "A first better night may come {{ time }}."
undated: "The cards can put no date on sounder sleep."
whole:
  out:
    - helps: [steadiness, warmth]
      hinders: [strain, doubt]
      "yes": "The cards think you will get some decent sleep, and more of it than you expect."
      lead: "You should drop off more easily once you stop trying so hard."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your body's own wish to rest. It has not forgotten how, and it will take the chance when it gets one."
      against: "Against you was {{ card.nom }}, the habit of lying there counting the hours you have left. Worrying about sleep is worse than any noise. But the card {{ deed }}, so your mind should quieten."
      close: "You are likelier to drop off if you are not watching for it. Put the clock and the phone where you cannot see them. Shut out what light and noise you can, and aim only to rest."
  failed:
    - helps: [steadiness, support]
      hinders: [others, strain]
      almost: "You should get some sleep, though it may be broken."
      not-yet: "A really good night's sleep may take a little longer to come."
      "no": "You are unlikely to sleep well until you deal with whatever is keeping you awake."
      lead: "How well you sleep depends on finding out what is keeping you awake."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for small practical comforts. A cooler, darker or quieter spot can make more difference than you would think."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for whatever keeps you up, whether that is around you or on your mind. Being tired is not always enough to get past it."
      close: "You cannot make yourself sleep, but you can remove one thing that stops you. Pick the worst offender and do something about it before you lie down. If bad nights go on for weeks, tell a doctor."
    - helps: [warmth, steadiness]
      hinders: [haste, ideal]
      almost: "You will probably sleep better, though not perfectly and not all at once."
      not-yet: "Your sleep should improve gradually, so do not judge by one night."
      "no": "You may not sleep well straight away, and the cards see no quick fix."
      lead: "Better sleep looks likelier to come from a gentle routine than from any one remedy."
      for: "In your favour is {{ card.nom }}, which {{ deed }}. It stands for winding down. The body takes the hint from a dim light and the same few things done in the same order."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns of pinning everything on one good night. The more you need to sleep, the more closely you watch yourself not doing it."
      close: "You will sleep better for winding down than for trying hard. Keep the last half hour calm and dull, and go easy on tomorrow's plans so that less depends on tonight. If the bad nights continue, a doctor or pharmacist can help."
details:
  despair:
    signs: ["no point in? anything|living|life, no point in? going|carrying on, can not go|carry on $, can not go|carry on like this, can not take it|this anymore, give|given|giving up on life|everything, want it|everything all? to end|stop $, not want to be here $, not want to wake up, never wake up $, never wake up again, better off without me, feel~ so|completely? hopeless|worthless, nothing to live for, no reason to live, worth living, end it all, disappear forever, nobody would miss me, no one would miss me"]
    warning: "This sounds like more than tiredness, and it deserves more help than cards can give."
    note: "Please tell someone close or a doctor today. If you have thoughts of ending your life, ring a crisis line or the emergency services now."
  pills:
    signs: ["sleeping pills|tablets & more|extra|double|all|drink|wine|alcohol, how many pills|tablets, knock myself out, drink~ myself to sleep"]
    warning: "The cards cannot tell you what is safe to take for sleep."
    note: "Take no more than the label says, mix nothing with alcohol, and speak to a pharmacist or doctor today."
  body:
    names:
      the menopause: "menopaus*, perimenopaus*, hot flush*|flash*, night sweats"
      restless legs: "restless legs"
      pain: "back pain, the pain, in pain"
    note: "When it is your body that keeps you awake, poor sleep is no failure of willpower, and there is often help for it."
    counsel: "Tell a doctor how many nights you are losing to {{ it }}, and ask what can be done."
    avoid: [failed.delay, failed.strain, out.steadiness]
  caffeine:
    signs: ["energy drink~, caffeine, coffee, red bull"]
    note: "Caffeine stays with you for many hours, so cutting down is a fair experiment, though the first days can be groggy."
    counsel: "Keep any caffeine to the morning for a fortnight, and judge by the second week."
    avoid: [failed.means, failed.strain, failed.silence]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [strain, doubt]
          "yes": "Your sleep looks likely to settle once the caffeine is out of your system."
          lead: "Sleep should come more easily the more hours you put between the caffeine and your pillow."
          for: "For you is {{ card.nom }}, which {{ deed }}: ordinary tiredness. Caffeine only hides it for a while, and it is still there underneath, waiting its turn."
          against: "Against you was {{ card.nom }}, that wired feeling when your body has gone to bed and your head is reorganising the kitchen. But it {{ deed }}, and of all the things that spoil a night, this is one that wears off."
          close: "Give the caffeine time to fade and let your tiredness do the rest. Spend the last hour before bed somewhere dim with something undemanding, and tomorrow have your last caffeinated drink by lunchtime."
      failed:
        - helps: [clarity, steadiness]
          hinders: [strain, delay]
          almost: "You should sleep better as the caffeine wears off, though that may take longer than you expect."
          not-yet: "Caffeine is slow to wear off, so good sleep may be a night or several away."
          "no": "Do not count on good sleep straight away, since caffeine lingers and may not be the whole story."
          lead: "Caffeine can go on disturbing your sleep for hours after you have stopped feeling it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have a likely suspect, and it is one that you can do something about."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the way caffeine keeps itself in business. It costs you some sleep, you wake up tired, and there it is in the morning offering to help."
          close: "The way to find out is to go easier on the caffeine for longer than a day. Move your last drink earlier for a week or two, and note how you sleep. If the nights stay bad, mention it to your doctor."
  late:
    signs: ["sleep before <number>, nod|drop off before, up til|till|until <number>"]
    note: "Falling asleep earlier is hard to do on purpose, and usually starts with getting up earlier."
    counsel: "However late the night, get up at the same hour for a week, and go to bed only when you are drowsy."
    avoid: [failed.means]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [strain, doubt]
          "yes": "You should start dropping off more easily, especially once you stop trying so hard."
          lead: "You may be lying awake because bed is the first quiet moment that your mind gets all day."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your body's own rhythm. It has not forgotten how to fall asleep, and it takes kindly to a dull, regular evening."
          against: "Against you was {{ card.nom }}, the sum that you keep doing about how many hours are left. But it {{ deed }}. Nobody ever nodded off in the middle of that calculation."
          close: "Sleep comes sooner when you make room for it and stop checking whether it has arrived. Turn the clock away, put tomorrow's worries on paper before bed, and aim only to lie somewhere comfortable."
      failed:
        - helps: [steadiness, support]
          hinders: [strain, past]
          almost: "You can get to sleep earlier, though it will probably shift by a little each night."
          not-yet: "Dropping off may stay slow for a while, until your body gets used to a new hour."
          "no": "You are unlikely to fall asleep sooner by willing it, so start from the morning instead."
          lead: "The cards cannot say why you lie awake, but late nights have a way of becoming a habit."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You cannot choose when you fall asleep, but you do have some say over when the day begins."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the way that one bad night sets up the next. You drag through the day, doze where you can, and at bedtime are suddenly ready to review your entire life."
          close: "An earlier night usually starts with a regular morning. Get up at the same time for a week and go out into the daylight. If you are still lying awake most nights, it is worth seeing a doctor."
  baby:
    signs:
      - "baby, newborn, toddler, teething"
      - "infant, month~ old, week~ old, night feeds, sleep regression, the twins, little one"
    "yes": "The cards see longer nights ahead for you and the little one."
    almost: "The little one should let you sleep more, with the odd bad night still."
    not-yet: "The broken nights may go on a while longer."
    "no": "The cards see more broken nights for now, so accept any help that is offered."
    note: "Broken nights with a small child are no sign that you are doing anything wrong, and any rest that you can snatch counts."
    counsel: "Ask someone to take the little one for one stretch this week, and spend all of it in bed."
    avoid: [out.steadiness, out.clarity, failed.delay, failed.past, failed.means, failed.strain]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [strain, delay]
          "yes": "The cards see the baby giving you a longer stretch of sleep before long."
          dated: "You and the baby should be getting better nights {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for how fast small children change. One morning you wake by yourself, in a panic, and find that everybody has simply been asleep."
          against: "Against you was {{ card.nom }}, the kind of tiredness that puts the milk in the cupboard and says that it will always be like this. But it {{ deed }}, and this stage does end."
          close: "Better nights are coming, and you do not have to earn them with the perfect routine. Go to bed when the baby does tonight, and leave the kitchen as it is."
      failed:
        - helps: [support, warmth]
          hinders: [strain, delay]
          almost: "The baby may give you a slightly better night, though probably not an unbroken one."
          not-yet: "The baby may not be ready to sleep through just yet."
          "no": "Do not count on a full night from the baby for now, and do not blame yourself."
          dated: "The baby's nights should start to lengthen {{ time }}."
          undated: "There is no date for the baby sleeping through, so your rest will have to come with some help."
          for: "{{ card.nom }}, which {{ deed }}, stands for anyone who has said “let me know if I can do anything”. This is the thing."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the plain fact that babies wake. Yours has read none of the books, and other people's sleep less well than you are told."
          close: "You cannot make the baby sleep, but you may be able to get some yourself. Ask someone to take over for three hours, and tell your health visitor or doctor if you are running on nothing."
  eve:
    signs: ["before the|my exam|interview|wedding|flight|test"]
    "yes": "You look likely to get enough sleep before the big day."
    almost: "You should get some sleep before the big day, if less than you would like."
    not-yet: "Sleep may be slow to come before the big day."
    "no": "The cards do not promise much sleep before the big day."
    note: "One short night spoils far less than people fear, and lying quietly is rest of a kind."
    counsel: "Lay out everything for the big day, set two alarms, and ask nothing of the night but to lie down."
    avoid: [out.steadiness, failed.silence, failed.past, failed.means]
  dreams:
    signs: ["dream~, nightmare~"]
    note: "Vivid dreams often come with a crowded mind, and if they keep frightening you, a doctor can help with that too."
    counsel: "If a dream wakes you, put on a low light and name five things in the room before you lie down again."
  waking:
    signs:
      - "waking, wake up, awake at, sleep through"
      - "woke, wakes me, up at 2|3|4, 3am|4am|2am, 2|3|4 am, stay asleep, staying asleep, broken sleep|nights, up all night, unbroken, full night"
    note: "Everybody surfaces in the night, and whatever you think about at that hour looks worse than it will at breakfast."
    counsel: "When you next wake in the small hours, leave the clock and the phone alone, and tell a doctor if it goes on."
    avoid: [failed.delay]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [strain, doubt]
          "yes": "The cards are hopeful that you will sleep through the night again."
          dated: "You should be sleeping through again {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a body that knows how to do this. Everyone surfaces in the night, and the knack is only sinking again without noticing."
          against: "Against you was {{ card.nom }}, the meeting that your worries have taken to holding in the small hours. Nothing sensible has ever been decided at it. But the card {{ deed }}, so attendance should drop."
          close: "The waking may fade once it stops being an event. Put the clock where you cannot see it, and write tomorrow's worries down before bed. If it goes on, or those hours feel bleak, tell a doctor."
      failed:
        - helps: [clarity, support]
          hinders: [strain, past]
          almost: "You should start sleeping through more often, with the odd broken night in between."
          not-yet: "The night waking may go on a little longer before it eases."
          "no": "The night waking may not stop by itself, but it can be helped."
          dated: "With some help, your nights could be unbroken {{ time }}."
          undated: "There is no date for sleeping through until you find out what is waking you."
          for: "{{ card.nom }}, which {{ deed }}, says that you have spotted the pattern. A regular problem is easier to track down than a random one."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for habit. You wake, look at the time and think “not again”, and that little jolt of annoyance is enough to finish the job."
          close: "Broken nights are easier to mend once you stop guessing at the cause. Keep a week's note of bedtimes, drinks and wakings, and take it to a doctor if things are no better."
  body-clock:
    signs: ["jet lag*, jetlag*, night shift~, schedule, body clock"]
    note: "A body clock moves only a little each day, and daylight soon after you get up is what moves it best."
    counsel: "Shift your getting-up time by half an hour every few days, and go straight into the light."
    avoid: [failed.means, failed.strain]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [delay, haste]
          "yes": "Your body clock should come round, and let you sleep when you mean to."
          lead: "Your sleep should slide back into place a little each day, starting from the waking end."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for how much a body likes routine. Yours is keeping perfectly good time, only for somewhere else, and it resets by light and meals."
          against: "Against you was {{ card.nom }}, the hours of lying there wide awake, working out how much you would get if you dropped off now. But it {{ deed }}, and each day should be a bit nearer right."
          close: "You cannot order yourself to sleep, but you can choose when to get up, and the rest tends to follow. Keep to one waking time for a week, with bright light and something to eat soon afterwards."
      failed:
        - helps: [steadiness, openness]
          hinders: [haste, strain]
          almost: "Your sleep should get back on schedule, after a few more groggy days than you would like."
          not-yet: "Your body clock needs longer to catch up, so do not expect it to be right at once."
          "no": "Your sleep schedule is unlikely to be put right in one heroic go."
          lead: "Your body clock will shift only a little each day, and it goes by when you get up."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know what hours you want to keep, and being out of step is a thing that bodies are built to recover from."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the grand reset. You go to bed hours early and stare at the ceiling, or hold out bravely and then take a nap that turns out to be the night."
          close: "Small steps will move your sleep further than willpower can. Shift your alarm by half an hour a day, keep naps short, and do not drive drowsy. If weeks go by with no change, ask a doctor."
  tonight:
    signs:
      - "tonight"
      - "2nite, tonite, tn, this evening, red eye"
    "yes": "The cards see a good night's sleep for you tonight."
    almost: "You should sleep tonight, though it may take a while to come."
    not-yet: "Sleep may be slow to come tonight."
    "no": "Tonight may be a light one for sleep, so aim simply to rest."
    counsel: "Tonight, dim the lights an hour early, and leave the phone where you cannot reach it from the bed."
    avoid: [out.steadiness, failed.silence]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [strain, doubt]
          "yes": "The cards see you getting a decent sleep tonight."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for honest tiredness. After poor nights the body tends to take matters into its own hands, and sleeps more deeply to catch up."
          against: "Against you was {{ card.nom }}, the business of lying there checking whether you are asleep yet. But it {{ deed }}, so you may be off before you think to look."
          close: "Sleep is likeliest to come tonight if you stop supervising it. Have something warm to drink, turn the clock to the wall, and take a slightly dull book to bed."
      failed:
        - helps: [steadiness, warmth]
          hinders: [strain, haste]
          almost: "You should get some sleep tonight, though it may be slow to come."
          not-yet: "Tonight may be patchy, with the proper sleep coming a night or two later."
          "no": "Tonight may be a light one for sleep, so aim simply to rest."
          for: "{{ card.nom }}, which {{ deed }}, stands for rest, which you can have even awake. Lying warm in the dark does some good, and people usually doze more than they realise."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the effort to sleep, complete with sums about how many hours are left. This is the one job that goes worse the harder you work at it."
          close: "Let tonight be for resting, and count any sleep as extra. If you start to fret, get up and sit somewhere dim until you yawn. Should the bad nights run on for weeks, tell a doctor."
  new-aid:
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [doubt, strain]
          "yes": "What you are trying may well help you sleep, especially once it is part of your routine."
          lead: "Your new aid to sleep is likeliest to help gradually, as it becomes a familiar part of bedtime."
          for: "For you is {{ card.nom }}, which {{ deed }}. You are making bedtime more comfortable, and that is worth doing. The same pleasant thing every night becomes a signal that the day is over."
          against: "Against you was {{ card.nom }}, the temptation to lie there checking whether it is working. But it {{ deed }}. Nobody has ever dropped off while supervising, and the novelty soon wears away."
          close: "Give your experiment a fortnight before you judge what it does for your sleep. Keep your hours regular and the clock out of sight. If the nights stay bad, or you are taking a remedy, ask a pharmacist or doctor."
      failed:
        - helps: [openness, steadiness]
          hinders: [ideal, strain]
          almost: "What you are trying may help your sleep a little, without fixing every bad night."
          not-yet: "It will take more than a night or two to tell whether this change helps you sleep."
          "no": "Do not count on one new purchase to fix your sleep by itself."
          lead: "Whether this helps you sleep depends on whether it touches what is actually keeping you awake."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are taking your rest seriously and are willing to try things, which is how most people find what suits them."
          against: "The catch is {{ card.nom }}, which {{ deed }}. It warns of expecting too much from one thing. Whatever you buy, you still take the same day to bed with you, and needing it to work is one more thought to lie awake with."
          close: "Use the trial to find out what is really disturbing your sleep. Each morning for two weeks, note what kept you up, and if it is no better, take the notes to a doctor."
  snoring:
    whole:
      out:
        - helps: [openness, support]
          hinders: [others, strain]
          "yes": "You should get a decent night's sleep in spite of {% if known %}{{ person.its }}{% else %}the{% endif %} snoring."
          lead: "Better nights should come from a few simple measures against {% if known %}{{ person.its }}{% else %}the{% endif %} snoring, used together."
          for: "For you is {{ card.nom }}, which {{ deed }}: there are several things to try. The snoring does not have to stop altogether, only to drop below the level at which you lie there composing speeches."
          against: "Against you was {{ card.nom }}, the habit of listening for the next one. But it {{ deed }}, and you should find it easier to drift off. Half of what keeps you awake is the injustice of how well the other person is sleeping."
          close: "Get to sleep first, and much of the snoring will happen without you. Take a twenty-minute head start, with earplugs or a fan. If it is very loud or comes with gasps, it is worth a doctor's opinion."
      failed:
        - helps: [warmth, support]
          hinders: [others, strain]
          almost: "You should sleep somewhat better, though {% if known %}{{ person.its }}{% else %}the{% endif %} snoring will still get through on some nights."
          not-yet: "It may take a few experiments before you can sleep through {% if known %}{{ person.its }}{% else %}the{% endif %} snoring."
          "no": "Do not count on one gadget, or on getting used to it, to solve {% if known %}{{ person.its }}{% else %}the{% endif %} snoring."
          lead: "Sleeping through {% if known %}{{ person.its }}{% else %}the{% endif %} snoring will take both of you, though only one of you can hear the problem."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Your sleep matters as much as anybody's, and you have been remarkably restrained so far."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the snorer misses the whole performance. It is hard to get someone to take seriously a thing that they have never heard, especially when they wake up refreshed and ask why you are grumpy."
          close: "Raise it in daylight as a problem for you both, and more can be done. Agree that sleeping elsewhere now and then is no insult, and suggest asking a doctor about the snoring, particularly if there are pauses in the breathing."
out:
  steadiness:
    with: haste
    why: "What will help most is keeping regular hours."
    for: "You are good at doing the same thing at the same time, and a steady day makes it easier to settle at the end."
    against: "Any anxious rush to get to sleep is easing. Lying awake for a little while is no emergency."
    close: "So do not try to hurry sleep, and keep your mornings regular instead. Get up at the same time for a week, and open the curtains straight away."
  warmth:
    with: strain
    why: "You will rest better as you become gentler with yourself at the end of the day."
    for: "You have a gift for making people comfortable. A guest of yours would get clean sheets, a soft light and nothing more to do."
    against: "Whatever tension you take to bed is starting to ease, and it should get easier to lie there and relax."
    close: "So look after yourself as you would a guest. Get the room ready tonight as if for someone you love, and turn the lights low."
  clarity:
    with: doubt
    why: "The most useful thing is to notice what your good nights have in common."
    for: "You are an honest observer of yourself. You already have an idea of which evenings end well, and which drinks and conversations keep you up."
    against: "Any doubt about whether you will sleep is growing fainter, and bedtime should feel less like a test."
    close: "So go by what you know has worked for you. Recall the day before your last good night, and repeat one thing from it."
failed:
  strain:
    with: clarity
    why: "What keeps you awake may be having too much on your mind."
    for: "You think clearly by day, and can usually see the next thing to do about a problem."
    against: "Worries come round again and again in the dark, when nothing can be done about them. It is hard to put them down for fear of forgetting something."
    close: "So save the worries for daytime, when you think best. Before bed, write each one down with a time to consider it tomorrow."
  haste:
    with: warmth
    why: "The harder you try to fall asleep, the more awake it leaves you."
    for: "You are gentle, and know how to soothe someone. With a wakeful child you would lower your voice, and never dream of mentioning the time."
    against: "Impatience makes it tempting to keep checking the clock. Each look makes sleep more urgent, and nobody drops off in a hurry."
    close: "So be as gentle with yourself, and stop counting the hours. Turn the clock to the wall tonight, and aim only to be warm and comfortable."
  delay:
    with: steadiness
    why: "A good night is harder to get when bedtime keeps slipping later."
    for: "You take well to a routine. Once a few things follow one another in the same order, you do them without debate."
    against: "It is tempting to put off bedtime for one more job or one more programme. You pay for that extra hour in the morning."
    close: "So end the day with a routine that includes some time for yourself. Set a reminder for an hour before bed, and begin with something that you enjoy."
  past:
    with: openness
    why: "A run of bad nights can teach you to expect another."
    for: "You are willing to experiment, and can try a small change just to see what it does."
    against: "Past nights spent staring at the ceiling can make the bed itself a reminder. You may be nodding in a chair, and wide awake as soon as you lie down."
    close: "A small experiment can keep tonight from feeling like all those others. If sleep does not come, sit somewhere else with a dim lamp and a mild book until you are drowsy."
  silence:
    with: support
    why: "Bad nights are harder to put right while you keep them to yourself."
    for: "There is real help for poor sleep, and there are people who would take yours seriously."
    against: "It is easy to say nothing, or only that you are a bit tired. Then nobody makes allowances or looks for the cause."
    close: "So give those who could help the full account. Keep a note of your nights for a week, and show it to a doctor or pharmacist."
  means:
    with: clarity
    why: "Part of the trouble may be the bedroom itself."
    for: "You are observant and practical, and good at tracing a nuisance to its source once you put your mind to it."
    against: "A practical nuisance, such as a gap in the curtains or a flat pillow, seems too small to bother with by day. At night you are too weary to fix it."
    close: "Bring your practical eye to the bedroom while you have the energy. Lie down there in daylight, notice what annoys you, and put the easiest thing right."
