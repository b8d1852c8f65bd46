# Whether to go to the gym or take up running or other exercise, today or as a habit. Age and fitness are not known; no medical claim.
doing: "getting some exercise"
"yes": "The cards favour some exercise, at a pace that suits your body."
almost: "Exercise is a good idea, once you have a plan that you can keep."
not-yet: "Start with something gentle, and leave the hard exercise for later."
"no": "The cards favour an easier kind of exercise than you have in mind."
advice: "Think of the smallest version that you would still do on a wet day."
whole:
  out:
    - helps: [steadiness, openness]
      hinders: [delay, doubt]
      "yes": "Go and get some exercise, at a pace that suits you, since you will be glad afterwards."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the way you feel on the way home, warm and clear-headed and ready for a good meal. That arrives even after a short, easy session."
      against: "Against you was {{ card.nom }}, the reluctance that peaks while you are still indoors. It {{ deed }}, so expect it to vanish a few minutes in. The hardest movement in any workout is putting on the shoes."
      close: "You only have to start the exercise, and can decide the rest once you are moving. Promise yourself ten easy minutes, and stop if anything hurts or you feel unwell."
  failed:
    - helps: [steadiness, clarity]
      hinders: [strain, haste]
      almost: "Do the exercise, but warm up first and make it lighter than you planned."
      not-yet: "Rest for now, and take up the exercise when you feel fresher."
      "no": "The cards would swap the hard workout for something gentler."
      for: "{{ card.nom }}, which {{ deed }}, is on your side. You want to be active, and that will not be lost by one easy day or a slow beginning."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It is the idea that exercise counts only if it is punishing. That is how people come to do one magnificent session, take the stairs sideways for a week, and never go back."
      close: "The exercise that does you most good is the kind you can face again. Try a short walk and see how your body answers. If something hurts, get it looked at before you push on."
details:
  joints:
    signs: ["knee~, my back, bad back, hip~, injur*, ankle"]
    note: "If something already hurts, ask a physiotherapist or doctor what would suit it before you begin."
    counsel: "Begin with brisk walks on the flat, see how the sore part feels next morning, and get advice before you run."
    avoid: [failed.others, failed.means, failed.past]
  skip:
    signs: ["skip the gym|run|workout"]
    "yes": "The cards would go to your session, at an easy pace."
    almost: "Go, but let yourself do half."
    not-yet: "Have a gentle day, and leave the hard work for later."
    "no": "The cards let you off this time, or suggest a stroll instead."
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [strain, doubt]
          "yes": "A workout looks a good idea today, an easy one if you are tired, and missing it would do no harm."
          for: "For you is {{ card.nom }}, which {{ deed }}: the pleasure of moving. A middling session gives you that just as well as a heroic one."
          against: "Against you was {{ card.nom }}, the pull of the sofa. It is at its strongest just before you change your clothes, and it argues very well. But it {{ deed }}, so getting out of the door may be the worst of it."
          close: "You do not have to feel like exercising to be glad afterwards that you did. Put your kit on and promise yourself ten gentle minutes. If you feel worse or anything hurts, call it a day."
      failed:
        - helps: [steadiness, clarity]
          hinders: [strain, ideal]
          almost: "Do a short workout, once you have had some water and something to eat."
          not-yet: "Rest for now, and save the workout for when you have more in the tank."
          "no": "Skip the full workout today, and take a stroll if you want some air."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You care enough about exercising to want permission to miss it, and a habit like that can survive a day off."
          against: "Against you is {{ card.nom }}, which {{ deed }}, and it looks like real tiredness. Drag that through a hard session and you mostly teach yourself to dread the next. Lying down feeling guilty does not count as rest, either."
          close: "One lighter day will not undo your training, so take it with a clear conscience. Decide when your next proper workout is, lay out your kit for it, and have an early night."
  membership:
    signs: ["membership, join* the|a gym"]
    "yes": "The cards favour the gym membership, if you would use it."
    almost: "The gym is a good idea, once you know when you would go."
    not-yet: "Try the gym a few times before you pay for a membership."
    "no": "The cards would not tie you to a membership as things stand."
    note: "Divide the fee by the visits that you would really make, and see whether you like the price of each."
    counsel: "Pay by the visit for a month, and let the number of times that you go decide the membership."
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [means, doubt]
          "yes": "The gym membership looks worth having, provided that you can name the days you would go."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a place with only one purpose. At home you can always do something else, but once you are through that door it would be more trouble not to exercise."
          against: "Against you was {{ card.nom }}, the fear of becoming one of those members who simply sponsor the building. But it {{ deed }}, and a modest routine should be enough to get your money's worth."
          close: "The fee is fair value if the gym becomes part of your week. Put two regular visits in the diary, on the way to or from somewhere, and choose a rolling month over a long contract."
      failed:
        - helps: [clarity, openness]
          hinders: [ideal, means]
          almost: "Pay for the gym only after proving to yourself that you will go."
          not-yet: "Hold off committing to the membership until you have managed a month of regular visits."
          "no": "Do not tie yourself to a gym membership in the hope that paying will make you go."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want to be more active, and you have the sense to ask whether this is the way to spend on it."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that paying feels very like exercising. Gyms set their prices knowing how many people will come four times, and the direct debit never misses a session."
          close: "Keep the wish to get fit, and make the membership earn its place. Divide the fee by the visits you would honestly make, compare that with a day pass, and read how to cancel."
  company:
    signs: ["with my flatmate~|friend~|sister|partner|roommate~|mate"]
    note: "It is much harder to stay on the sofa when somebody is waiting with their shoes on."
    counsel: "Ask them to join you for one easy outing this week, with walking allowed."
  what:
    names:
      Couch to 5K: "couch to"
      running: "start* running|jogging, take up running, jogging"
      a run: "a run|jog, run today|tonight, run or rest, a jog"
      swimming: "swim*"
      Pilates: "pilates"
      yoga: "yoga"
      lifting: "lifting, weights, weights, strength training"
      the spin class: "spin"
      the gym: "gym"
      Nordic walking: "nordic walking"
      walking: "walking, daily walk~"
      a walk: "a walk"
      hiking: "hike, hiking"
      cycling: "cycling, bike ride"
      the bootcamp: "bootcamp, boot camp"
      CrossFit: "crossfit"
      Zumba: "zumba"
      boxing: "boxing, boxercise"
      kickboxing: "kickboxing"
      karate: "karate"
      judo: "judo"
      jiu-jitsu: "jiu jitsu, bjj"
      tai chi: "tai chi"
      climbing: "climbing, bouldering"
      rowing: "rowing"
      tennis: "tennis"
      padel: "padel"
      pickleball: "pickleball"
      badminton: "badminton"
      squash: "squash"
      netball: "netball"
      parkrun: "parkrun"
      aqua aerobics: "aqua*"
      the dance class: "dance class*"
      barre: "barre"
      circuits: "circuits, hiit"
      calisthenics: "calisthenics"
      skipping: "skipping rope, jump rope"
      stretching: "stretching"
      the workout: "workout, work out"
      a personal trainer: "personal trainer"
    "yes": "The cards favour {{ it }}, at a pace that suits your body."
    almost: "The cards like {{ it }}, so long as you keep it manageable."
    not-yet: "Start with something gentle, and leave {{ it }} for later."
    "no": "The cards favour something easier than {{ it }} for now."
    counsel: "Put your things by the door, and ask no more of {{ it }} than ten easy minutes."
    failed:
      strain:
        with: clarity
        why: "It comes down to how much is really left in you."
        for: "You can usually tell being sluggish, which moving cures, from being worn out, which it does not."
        against: "Tiredness has a vote. Exercise that is paid for with sleep or a needed rest seldom gets repeated."
        close: "So test it before you commit to {{ it }}. Walk briskly for five minutes, and if you feel no better, rest without guilt."
      ideal:
        with: openness
        why: "The session in your head may be bigger than the one that you need."
        for: "You are free to do a short, easy version, and it counts just the same."
        against: "All-or-nothing thinking is the obstacle. If it has to be a full hour, done properly, the sofa wins most days."
        close: "So shrink {{ it }} until it sounds almost too easy. Plan on fifteen gentle minutes, with permission to stop there."
      means:
        with: steadiness
        why: "Getting there is usually harder than anything that you do on arrival."
        for: "Once something has a regular place in your week, you need much less willpower for it."
        against: "The practical fuss is what defeats people: finding the kit, making the journey, fitting in a shower. Each is one more chance to think better of it."
        close: "So make it easy before you make it a habit. Pick the most convenient hour for {{ it }}, and lay out your things the night before."
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [doubt, delay]
          "yes": "Say yes to {{ it }}, and go at a pace that suits your body."
          for: "For you is {{ card.nom }}, which {{ deed }}: the way you feel afterwards. Even a short, easy session tends to leave people in a better mood than it found them."
          against: "Against you was {{ card.nom }}, the effort of getting out of the door. It {{ deed }}, so starting should be easier than you think. Changing your clothes is often the hardest part."
          close: "You will probably be glad you went, so long as it is a pleasure and you have the energy for it. Have something to eat, and promise yourself just fifteen gentle minutes. If anything hurts, stop."
      failed:
        - helps: [clarity, steadiness]
          hinders: [strain, ideal]
          almost: "Say yes to {{ it }}, but plan to do about half of what you have in mind."
          not-yet: "Leave {{ it }} until you have a bit more energy for it."
          "no": "Something gentler than {{ it }} may suit you better for now."
          for: "{{ card.nom }}, which {{ deed }}, stands for your wish to get moving. That is worth keeping, and there are easy ways to act on it."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: asking too much of yourself at once. The plan is made by somebody well rested and full of resolve, and then you have to carry it out when you are tired."
          close: "A little exercise that you enjoy is better than a lot that you dread. Take a ten-minute walk, or do whatever is comfortable for you, and see how you feel. You can build up from there."
  early-morning:
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [strain, ideal]
          "yes": "Try the early workout, starting with two mornings a week."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the one hour that nobody else wants. Exercise planned for the evening has all day to be cancelled, while this is done before you are awake enough to object."
          against: "Against you was {{ card.nom }}, the warm bed. The first four minutes after the alarm are really horrible, and it is a mistake to hold any discussions during them. But it {{ deed }}, and they should get shorter."
          close: "You can have the morning if you pay for it the night before. Lay out your things, go to bed earlier by as much as you will be getting up, and judge it after a fortnight."
      failed:
        - helps: [openness, clarity]
          hinders: [strain, ideal]
          almost: "Exercise early once you have managed a week of earlier bedtimes."
          not-yet: "Leave the early alarm until you are getting enough sleep to spare some."
          "no": "Do not take your exercise out of your sleep, when another hour would do as well."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want to move more and are looking for a place to put it, which is the important part."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the missing hour. People who leap up at dawn seldom mention that they go to bed at nine, and if you keep your evenings as well, the bill comes on Thursday."
          close: "Your wish to exercise deserves a time of day that you can keep. Work out what bedtime the early start would need, and if that makes you laugh, try lunchtime."
  go-veggie:
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [ideal, doubt]
          "yes": "Try giving up meat, since it looks like a change you could enjoy and keep to."
          for: "For you is {{ card.nom }}, which {{ deed }}: a curious appetite. Most people live on the same seven dinners, so you need only a few new ones, and some of your favourites may qualify already."
          against: "Against you was {{ card.nom }}, which {{ deed }}. It is the idea that you must do it perfectly or not at all, and it is losing ground. One absent-minded sandwich does not cancel a fortnight."
          close: "Going without meat is easiest when there is something you want to eat instead. Shop for three filling meat-free dinners, and read up on what you will need to replace, especially if dairy and eggs are going too."
      failed:
        - helps: [openness, clarity]
          hinders: [haste, strain]
          almost: "Give up meat once you have a few dinners worked out that you really like."
          not-yet: "Wait for a calmer week to give up meat, when you have time to shop and cook."
          "no": "Giving up meat overnight is unlikely to stick, but a few meals at a time could."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have your reasons for wanting to eat differently, and they will be just as good at a slower pace."
          against: "Against you is {{ card.nom }}, which {{ deed }}: starting without a plan. Principles are at their weakest at seven in the evening, when you are hungry and the meat-free option is your usual dinner with a gap in it."
          close: "Learn what you will eat before you give anything up. Cook one proper meat-free meal, with beans or lentils to fill you, and add another when that one has become easy."
  dry-spell:
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [others, past]
          "yes": "Try a spell without your usual drink, since you look likely to be glad that you did."
          for: "For you is {{ card.nom }}, which {{ deed }}: curiosity. Nobody is making you, so you can treat it as finding out which drinks you really enjoy and which just happen at a certain time of day."
          against: "Against you was {{ card.nom }}, which {{ deed }}. It is the ritual, and the people who say “go on, have one”. Both lose interest sooner than you would think."
          close: "Giving up a drink is easier when you still have something in your hand. Choose a start date and buy a substitute you like. If it is alcohol and you drink heavily or daily, ask a doctor before stopping."
      failed:
        - helps: [clarity, openness]
          hinders: [past, others]
          almost: "Take a break from your usual drink, once you have decided what to have instead."
          not-yet: "Pick a start date before giving up your usual drink, and cut down a little meanwhile."
          "no": "Giving up your usual drink on willpower alone may not last, so try it in easier stages."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have noticed a habit and wondered what you would be like without it, and that is well worth finding out."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the hour when you always have one. The drink may be how you mark a pause or join in, and a glass of water makes a poor job of either."
          close: "You will miss the drink less if you keep the occasion. Choose the time of day that will be hardest and plan something nice for it. With heavy or daily alcohol, see a doctor before you stop."
out:
  steadiness:
    with: delay
    why: "Fitness comes to those who simply keep turning up, and you can do that."
    for: "You are a creature of habit in the best sense. Once something has its place in the week, you do it without a debate."
    against: "The temptation to leave it until next Monday is wearing out. Any ordinary day is beginning to look just as suitable."
    close: "Pick an ordinary day, and make it a regular one. Put your things by the door, and keep the first session to ten easy minutes."
  openness:
    with: others
    why: "You may well enjoy it, which is a better reason than duty."
    for: "You are curious about what your body can do, and willing to be bad at something for a few weeks."
    against: "The feeling of being watched is fading. The other people, it turns out, are counting their own breaths."
    close: "With nobody watching, you can try whatever looks fun. Pick one gentle session, and judge it only by whether you would like another."
  warmth:
    with: strain
    why: "Moving a little is a way of being good to yourself."
    for: "You are kind, and treating yourself kindly will keep you going far longer than guilt would."
    against: "The tiredness that made any effort seem too much is lifting. There is a little energy left over on some days."
    close: "So be gentle with yourself, and do not use it all up. Move for as long as it feels good, and stop while you would still like more."
failed:
  haste:
    with: steadiness
    why: "The danger is that you do too much on the first day."
    for: "You are good at doing a little and keeping it up, which is exactly how people get fit."
    against: "The temptation is to make up for lost time in one session. It feels splendid until the stairs next morning, and then a week goes by before you try again."
    close: "So start gently enough to keep going. Write down a session so easy that you could repeat it the following day."
  strain:
    with: clarity
    why: "You may not have much energy left over after everything else in your day."
    for: "You know your own body, and can usually tell sluggishness, which movement helps, from real exhaustion."
    against: "When you are already tired, a workout becomes one more burden. You either drag yourself through it or skip it, and feel worse both ways."
    close: "Find out whether you are sluggish or really exhausted. Try five easy minutes as a test, and take any pain or unusual tiredness to a doctor."
  ideal:
    with: openness
    why: "You may be setting the standard so high that it is hard to begin."
    for: "You are open to trying things, and there are many more ways to get moving than the obvious two or three."
    against: "The perfect routine is an hour, early, several times a week. Anything less seems not to count, so on most days you do nothing."
    close: "So choose something that you enjoy, however small. List three ways of moving that you have ever liked, and see which would fit into twenty minutes."
  others:
    with: support
    why: "The thought of being watched can be harder than the effort itself."
    for: "You could have someone on your side for this, a friend or an instructor who remembers being new."
    against: "Everybody else appears to know what they are doing. Comparing yourself with them, you either hide at the edge or try to match a pace that took them years."
    close: "With one friendly person beside you, you will hardly notice the others. Ask who would keep you company, and find out which hours are quietest."
  means:
    with: clarity
    why: "You will only keep it up if it is cheap and convenient enough."
    for: "You are realistic about your week, and know which hours are really free and how far you will travel in the rain."
    against: "Money is easily spent on memberships and equipment while you feel keen. Then the journey proves a nuisance, and the payments outlast the visits."
    close: "So be realistic, and sign nothing until you know that you will go. Find the nearest option that can be paid for by the visit, or is free."
  past:
    with: warmth
    why: "If you have tried and stopped before, it is easy to expect the same again."
    for: "You know how to encourage people, and would never speak to a beginner as you sometimes speak to yourself."
    against: "Old failures, even from school sports, can make you hard on yourself. One missed day seems to prove that you cannot do it, and so you stop."
    close: "So be ready to encourage yourself when you miss a day. Write down now what you would tell a friend then, and keep it with your shoes."
