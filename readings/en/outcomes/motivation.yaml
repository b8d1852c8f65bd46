# How to stop procrastinating, or why the asker cannot get going. The task is not known.
"yes": "You look ready to get going at last."
almost: "You should get going soon, perhaps after a false start."
not-yet: "Your drive is not back yet, so keep the first task small."
"no": "The cards do not see willpower alone getting you started."
dated: "You should find your momentum {{ time }}."
early: "A first burst of energy for it may come {{ time }}."
undated: "The cards can put no date on your getting started."
whole:
  out:
    - helps: [openness, steadiness]
      hinders: [delay, ideal]
      "yes": "You will get going, and find it easier than putting things off has been."
      lead: "You have been waiting to feel motivated, and the feeling only comes once you start."
      for: "For you is {{ card.nom }}, which {{ deed }}. It says that you are fine once you have begun. It is only ever the first five minutes that you hate."
      against: "Against you was {{ card.nom }}, the habit of waiting for the right mood and a clear day. It {{ deed }}, so you may be nearly tired of waiting."
      close: "You do not need to feel ready, only to get through those five minutes. Choose the very first step, and make it almost silly. Open the page or put on the shoes. Set a timer, and let yourself stop when it rings."
  failed:
    - helps: [support, steadiness]
      hinders: [strain, delay]
      almost: "You can get going, but you will do much better with someone expecting you to."
      not-yet: "Your motivation may not come back until you have had a proper rest."
      "no": "Willpower alone is unlikely to get you going, and that does not make you lazy."
      lead: "You may be more tired than lazy, and company will get you going better than guilt."
      for: "Your help is {{ card.nom }}, which {{ deed }}. It stands for a bit of company. Most of us will turn up for another person when we would not for ourselves."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns that putting things off is exhausting. You do not do the job, you do not enjoy the break, and you tell yourself off on top."
      close: "Telling yourself off has had a fair trial, so try a friend instead. Agree a time to start, side by side or on the phone, and do twenty minutes. If everything has felt like an effort for weeks, mention it to a doctor."
    - helps: [clarity, warmth]
      hinders: [ideal, doubt]
      almost: "You will probably get going, once you stop expecting to do it all perfectly."
      not-yet: "You may keep putting things off for now, because the plan in your head is too big."
      "no": "You are unlikely to change overnight, but a much smaller plan could get you going."
      lead: "You probably put things off because you want to do them properly, and that feels huge."
      for: "For you is {{ card.nom }}, which {{ deed }}. It says that you do care. If you did not, this would not be nagging at you."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the grand plan, where you start on Monday and become a different person. Miss one day of that, and it hardly seems worth going on."
      close: "A little done badly will please you more than a lot left undone. Take what you meant to do next and halve it, then halve it again. Do that much, and count it as a success."
details:
  creative:
    names:
      the writing: "chapter, novel, writers block, writer is block, the words come"
      your art: "for art, my art, painting, drawing, sketchbook"
      your music: "songwriting, my music, guitar, piano"
      your painting: "painting, paint again"
      your drawing: "drawing, sketching, sketchbook"
      your novel: "my novel"
      your poetry: "poetry, poems"
      your songwriting: "songwriting, writing songs"
      the guitar: "guitar"
      the piano: "piano"
      the violin: "violin"
      your knitting: "knitting"
      your sewing: "sewing"
      your crochet: "crochet*"
      your pottery: "pottery"
      your photography: "photography"
      your blog: "blog"
      your podcast: "podcast"
      your singing: "singing"
      your screenplay: "screenplay"
      your comic: "comic"
    "yes": "The cards see you getting back to {{ it }}."
    almost: "You should get back to {{ it }} soon, perhaps after a false start."
    not-yet: "The appetite for {{ it }} is not back yet, so keep it small."
    "no": "The cards do not see waiting for inspiration bringing you back to {{ it }}."
    note: "A dry spell is part of making things, and the ability keeps perfectly well while it is not being used."
    counsel: "Give {{ it }} ten minutes today on something deliberately bad, which nobody will ever see."
    avoid: [failed.silence, out.support]
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [ideal, doubt]
          "yes": "Your spark should come back, and you will find your way into {{ it }} again."
          lead: "The way back to {{ it }} is to make something short and bad on purpose, and let the spark follow."
          dated: "You should be back in the flow with {{ it }} {{ time }}, starting with scraps."
          for: "For you is {{ card.nom }}, which {{ deed }}. You still miss it, and people do not miss what they have finished with. All that you have seen and felt during the dry spell is material."
          against: "Against you was {{ card.nom }}, the feeling that after such a gap, whatever you make had better be good. That would block anybody. But it {{ deed }}, so the pressure should be lifting."
          close: "The pleasure will come back sooner if nothing is riding on the result. Set a timer for ten minutes and play about with {{ it }}, for nobody's eyes or ears. Stop while you still want to go on."
      failed:
        - helps: [warmth, steadiness]
          hinders: [ideal, strain]
          almost: "You should get back to {{ it }}, though you may have to start before you feel inspired."
          not-yet: "The spark for {{ it }} may take a while longer to return, but the ability is still there."
          "no": "Waiting for inspiration is unlikely to bring you back to {{ it }}, though a gentle routine might."
          lead: "You may be stuck because {{ it }} now feels like a test, and the way back is to make it play again."
          dated: "The spark for {{ it }} should return {{ time }}, after some uninspired attempts."
          undated: "There is no date for getting back to {{ it }}. A few clumsy attempts have to come first."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. Everything you learnt is still there, and so is the love, or the block would not hurt."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the memory of your best days. Beside those, any first attempt looks feeble, so you put it off. Then guilt moves in, and you can hardly look at that corner of the room."
          close: "Ease back in with something that needs no ideas. Copy a little of a piece you love, just to get your hands moving, and leave your things out afterwards so that {{ it }} can be picked up again tomorrow."
  housework:
    signs: ["on top of the housework|house|cleaning|laundry, house|flat|room is a mess|tip"]
    note: "Housework is never finished, so being on top of it only ever means being a little less behind."
    counsel: "Set a timer for fifteen minutes, clear the one surface that you see most, and stop when it rings."
    avoid: [failed.silence]
  keep-up:
    names:
      the swimming: "keep up|on the? swimming"
      the running: "keep up|on the? running, jogging, couch to 5k"
      the gym: "keep up|going the|to the? gym"
      the yoga: "keep up the? yoga"
      the bullet journal: "bullet journal*, bujo"
      the journalling: "journaling, journalling"
      the meditation: "meditat*"
      the walking: "walking, daily walk~, my steps"
      the cycling: "cycling"
      the Pilates: "pilates"
      the Duolingo: "duolingo"
      the workouts: "workout~, working out"
      the stretching: "stretching"
      the reading: "keep ... reading, reading habit"
      the early mornings: "early mornings, waking|getting up early"
      the meal prep: "meal prep*"
      the cold showers: "cold showers"
      the budgeting: "budgeting"
      the diary: "diary"
      the lifting: "lifting, weights"
      the boxing: "boxing"
      the climbing: "climbing"
      the dancing: "dancing"
      the Zumba: "zumba"
    "yes": "The cards see you keeping up {{ it }}."
    almost: "You should keep up {{ it }}, with a gap here and there."
    not-yet: "It will take a few more weeks for {{ it }} to become a habit."
    "no": "The cards do not see willpower alone keeping up {{ it }}."
    counsel: "Give {{ it }} the same slot every week, and make it a rule never to miss twice running."
    avoid: [failed.doubt, failed.ideal, failed.strain, out.openness]
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [ideal, doubt]
          "yes": "You look likely to keep up {{ it }}, and to surprise yourself a little."
          lead: "You will stick with {{ it }} by making it too ordinary to argue about."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the feeling afterwards. Hardly anybody wants to start, but you are always glad to have done it, and that gets easier to remember each time."
          against: "Against you was {{ card.nom }}, the belief that one missed day means you have given up again. But it {{ deed }}. People who keep things up miss plenty of days, and simply come back."
          close: "You do not need a perfect record with {{ it }}, only a habit of returning. Fix when the next go will be, put out whatever you need for it, and make it a rule never to skip twice running."
      failed:
        - helps: [openness, support]
          hinders: [ideal, strain]
          almost: "You can keep up {{ it }}, though probably less often than you are promising yourself."
          not-yet: "It may take another start or two before {{ it }} becomes a habit."
          "no": "Willpower alone is unlikely to keep you at {{ it }}, so give it some help."
          lead: "Whether you stick with {{ it }} depends on what you do on the days when you cannot be bothered."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You do want this, and you know yourself well enough to be suspicious of your own promises."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that the plan was drawn up by you at your keenest, and has to be carried out by you when tired. The second one was never consulted, and has the sofa."
          close: "Set the bar for {{ it }} where your tired self can step over it. Let ten minutes count, tell a friend when you mean to do them, and pay for nothing long-term until you have managed a month."
  new-self:
    signs: ["kind of person who, my act|life together, i have potential"]
    note: "Being told, or telling yourself, what you could be makes a heavy thing to get off the sofa with."
    counsel: "Leave becoming a different person for now, and do one ten-minute thing tomorrow at your usual hour."
    avoid: [failed.silence]
  grief:
    signs: ["clearing mum*|mom*|dad*|her|his, since ... died|passed, my late"]
    note: "Some jobs are put off because they hurt, and that is not laziness, nor is there any deadline for it."
    counsel: "When you feel able, ask someone who loved them to sit with you, and do one drawer and no more."
    avoid: [failed.delay, failed.ideal, failed.haste, out.openness, out.steadiness]
  whats-wrong:
    signs:
      - "wrong with me, just lazy, am i lazy"
      - "so lazy, being lazy, laziness, lazy or, i am lazy, am i useless, am i a slacker, matter with me, a lazy person"
    note: "Struggling to start is no flaw of character, though if everything has felt heavy for weeks, it is worth telling a doctor."
    counsel: "Open the thing that you are avoiding and look at it for two minutes, with full permission to stop there."
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [doubt, ideal]
          "yes": "You are not lazy, and the cards see you getting going soon."
          lead: "There is nothing wrong with your character. You are most likely tired, or daunted by how big the job looks."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for how much you care. Lazy people enjoy not doing things, and you have not enjoyed a minute of this."
          against: "Against you was {{ card.nom }}, the dread that grows around anything put off. By now you are avoiding the feeling more than the work. But it {{ deed }}, and that feeling seldom survives the first ten minutes."
          close: "You do not need to become a better person before you start. Pick a step so small that it is slightly insulting, such as opening the page, and do only that."
      failed:
        - helps: [clarity, support]
          hinders: [strain, ideal]
          almost: "You are not lazy, and you should get going once you have had a real rest."
          not-yet: "You may be too worn out to get going just yet, which is different from being lazy."
          "no": "The cards do not think that you are lazy, or that more willpower will get you started."
          lead: "This looks more like being run down than being lazy, and scolding yourself is making it heavier."
          for: "{{ card.nom }}, which {{ deed }}, is your conscience, which has been on duty the whole time. You have not stopped wanting to do well."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for time off that is no rest at all. You neither work nor relax, and end the day as tired as if you had done both."
          close: "You need a proper break and some company more than another telling-off. Take one evening off on purpose, then ask someone to sit with you while you begin. If everything has felt heavy for weeks, tell a doctor."
  phone:
    signs: ["scroll*, phone, tiktok, netflix, youtube, rewatch*"]
    note: "A screen offers relief in one second and the job offers it in an hour, so put the screen in another room."
    counsel: "Leave the phone charging out of reach for twenty minutes, and have your scroll afterwards with a clear conscience."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [delay, doubt]
          "yes": "You can stop scrolling and get going, and it should be easier with the phone in another room."
          lead: "You scroll because the phone is easier than starting, so put it out of reach for the first ten minutes."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It says there is nothing wrong with your attention, which can evidently stay on one thing for hours. It only needs pointing at the work."
          against: "Against you was {{ card.nom }}, the uncomfortable moment just before you begin, when your hand goes to the screen by itself. But it {{ deed }}, and that discomfort seldom lasts beyond the first few minutes of doing something."
          close: "Once you have started, the scrolling loses much of its pull. Leave the phone in another room now, and give the easiest job on your list ten minutes before you go back for it."
      failed:
        - helps: [clarity, openness]
          hinders: [strain, delay]
          almost: "You can get going, but probably only once the phone is out of reach."
          not-yet: "The urge to start is unlikely to arrive while you are still scrolling."
          "no": "Willpower alone will not get you off the screen and into your work; distance has a better chance."
          lead: "Scrolling puts off the dread of starting and leaves you too tired to start, so begin before you touch the phone."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. The lost hours bother you, which is good evidence that you care about what you meant to do."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: scrolling feels like a rest and gives you none. You come out more tired and further behind, feel bad about it, and reach for the nearest distraction, which is already in your hand."
          close: "Go easy on yourself and be strict with the phone. Tonight, leave it charging in another room and set out one task. Do five minutes of that tomorrow before you look at any feed."
  task:
    names:
      the essay: "essay"
      the dissertation: "dissertation, thesis"
      your studying: "study*, textbook, revis*, degree, revision, revise, revising, finals, study"
      the tax return: "tax*, my taxes"
      your homework: "homework"
      the speech: "speech"
      the thesis: "thesis"
      the assignment: "assignment~"
      the coursework: "coursework"
      your room: "clean|tidy|cleaning|tidying my room|bedroom"
      the housework: "housework, chores"
      the cleaning: "clean the|my house|flat|apartment|kitchen"
      the laundry: "laundry"
      the ironing: "ironing"
      the decluttering: "declutter*"
      the garage: "garage"
      the garden: "garden"
      the paperwork: "paperwork, life admin"
      the report: "report"
      the presentation: "presentation"
      the project: "project"
      your CV: "cv"
      your résumé: "my resume"
      the job applications: "job applications"
      your inbox: "inbox, emails"
      the packing: "packing"
      the marking: "marking, grading"
      the decorating: "decorating"
      the personal statement: "personal statement"
      your portfolio: "portfolio"
      the loft: "loft"
    "yes": "You look ready to get going on {{ it }}."
    almost: "You should get going on {{ it }} soon, perhaps after a false start."
    not-yet: "Your drive for {{ it }} is not back yet, so keep the first task small."
    "no": "The cards do not see willpower alone getting you started on {{ it }}."
    note: "The thought of {{ it }} is very likely worse than the first ten minutes would be."
    counsel: "Give {{ it }} ten minutes by the clock today, and leave a note of where to pick it up."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [ideal, doubt]
          "yes": "You will get going on {{ it }}, and starting will be the worst of it."
          lead: "The way into {{ it }} is ten minutes of doing it badly, without waiting to feel ready."
          for: "For you is {{ card.nom }}, which {{ deed }}. It says there is nothing wrong with your energy. Avoiding {{ it }} takes a surprising amount, and the work itself may well need less."
          against: "Against you was {{ card.nom }}, the idea that you must do it all, and properly, once you sit down. But it {{ deed }}. Anyone would put off a job that size."
          close: "You have energy enough for a rough start, and the will tends to turn up afterwards. Set a timer for ten minutes and do the easiest bit of {{ it }}. When it rings, you are allowed to stop."
      failed:
        - helps: [clarity, support]
          hinders: [doubt, strain]
          almost: "You will get down to {{ it }}, but probably only once you have cut it into pieces."
          not-yet: "You may go on putting off {{ it }} until you know exactly where to begin."
          "no": "Telling yourself off will not get you started on {{ it }}, so try another way."
          lead: "You are probably avoiding {{ it }} because it feels huge, which is different from being lazy."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You do care about {{ it }}. If you did not, you would be enjoying all this time off, and you plainly are not."
          against: "Against you is {{ card.nom }}, which {{ deed }}: dread. Each day of delay makes the task look bigger, and the guilt is so tiring that you need a rest without having done anything."
          close: "You already care enough, and what you lack is a first step too easy to dread. Write down the very next thing to do on {{ it }}, and ask someone to sit with you while you do only that."
  sticking:
    signs: ["stick at|to, never finish, routine"]
    note: "Missing a day does no harm to a habit, so long as you do not treat it as the end."
    counsel: "Choose just one thing to stick at, make it almost too easy, and never miss it twice running."
    avoid: [failed.doubt, out.steadiness]
  last-minute:
    signs: ["night before, last minute"]
    note: "A deadline works because it finally makes good enough acceptable, and you can grant yourself that sooner."
    counsel: "Promise somebody a rough version three days early, and let that be your night before."
  lost-drive:
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [strain, past]
          "yes": "Your drive is coming back, though it may want to go somewhere new."
          lead: "Your drive has probably been run flat, and it comes back through doing small things, ahead of feeling like it."
          for: "For you is {{ card.nom }}, which {{ deed }}. You miss wanting things, and that is itself a kind of wanting. The person who used to get so much done has not gone anywhere."
          against: "Against you was {{ card.nom }}, the comparison with your old self, who is always remembered on a good day. Being scolded by that person is no help. But the card {{ deed }}, and the flatness looks ready to lift."
          close: "The spark is likelier to follow a start than to come before one. Spend ten minutes on something that you are faintly curious about, useful or not, and stop while you would still like more."
      failed:
        - helps: [clarity, support]
          hinders: [strain, ideal]
          almost: "Your motivation should return, but in fits and starts, and after some real rest."
          not-yet: "Your drive is not back yet, and pushing yourself will not fetch it sooner."
          "no": "Your old drive may not return in the same form, though a different one can take its place."
          lead: "You may have lost your drive because you are worn out, or have outgrown what it was aimed at."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know what it is like to be keen, so you know that this is a state you are in and not your character."
          against: "Against you is {{ card.nom }}, which {{ deed }}: calling it laziness. That way you neither work nor rest, and spend the day on the sofa being told off by yourself."
          close: "You will get further by asking what drained you than by demanding your old self back. Think what was happening when it went, and take one day properly off. If nothing has appealed for weeks, tell a doctor."
out:
  openness:
    with: ideal
    why: "The easiest way to begin is with whichever part interests you."
    for: "Curiosity gets you moving faster than duty ever has. Once you want to know how something will turn out, you are hard to interrupt."
    against: "The belief that it must be done perfectly, and in the right order, is fading. A rough attempt is starting to seem acceptable."
    close: "So start in the middle, if that is where your curiosity points. Pick the least boring piece, and give it a quarter of an hour today."
  steadiness:
    with: delay
    why: "One small start is all that you need, because you are good at continuing."
    for: "You are a steady worker once under way. The second day costs you half the effort of the first, and the third hardly any."
    against: "The urge to put it off is wearing thin. Avoiding the job has become more tiresome than doing it, and you have begun to notice."
    close: "So make starting easy, and your steadiness will do the rest. Lay out what you need tonight, so that tomorrow you have only to begin."
  support:
    with: strain
    why: "Company will help you to start far more than willpower can."
    for: "You have people who would work alongside you, or at least ask how it went. With someone else in the room, a chore becomes almost sociable."
    against: "The tiredness that can come at the very thought of it is easing, and the job looks smaller than it did."
    close: "So share the first hour, now that you can face it. Find someone with a postponed task of their own, and agree a time to start together."
failed:
  ideal:
    with: openness
    why: "Things often get put off because we want so much to do them well."
    for: "You have a playful side that enjoys trying things out. When nothing is at stake, you start without even noticing."
    against: "Wanting it to be perfect makes any real beginning look clumsy. It is more comfortable to tidy something else and leave the job for another day."
    close: "So treat the first attempt as a bit of play. Do ten minutes of the job as roughly as you like, where nobody will see."
  strain:
    with: warmth
    why: "What feels like laziness is much more likely to be tiredness."
    for: "You care about this, or it would not bother you. You also know how to encourage a person kindly, having done it for others."
    against: "It is exhausting to have a job hanging over you. The time spent avoiding it is no real rest, so tomorrow you have even less energy to start with."
    close: "So be kind to yourself, and rest before you try again. Take one hour properly off, and then do just five minutes of work."
  doubt:
    with: clarity
    why: "It is hard to begin while you are not sure what the first step is."
    for: "You think clearly once a problem is in front of you. Given a definite instruction, even your own, you carry it out."
    against: "Uncertainty turns a job into one large, vague worry. It is easy to go on wondering where to start until something easier distracts you."
    close: "So use your clear head to turn the worry into an instruction. Write down the first physical action, even if it is only opening a drawer."
  delay:
    with: steadiness
    why: "It is no use waiting for the right mood, because that comes after you start."
    for: "You are good at habits. There are things that you do every day without any enthusiasm at all, such as cleaning your teeth."
    against: "It is always tempting to put it off until after lunch, and then until tomorrow. Each delay makes the job seem bigger."
    close: "So make it a habit, and you will not need to be in the mood. Attach ten minutes of the job to something daily, such as your first hot drink."
  silence:
    with: support
    why: "A task is easy to put off when nobody else knows how it is going."
    for: "You have people who would cheer you on, and a promise to them is easier to keep than one to yourself."
    against: "It is tempting to keep quiet when you feel behind. Then a day can slip with nobody noticing, and embarrassment becomes another reason to avoid the job."
    close: "So make your next promise to one of those people. Tell them where you have really got to, and what you will show them tomorrow."
  haste:
    with: steadiness
    why: "Starting is hardest when it seems to mean catching up all at once."
    for: "You have real stamina at a moderate pace. A little each day suits you better than you like to admit."
    against: "Impatience with lost time makes it tempting to plan an enormous day. Either it is too dreadful to begin, or you manage it and need a week to recover."
    close: "You will get further by doing a little every day. Work for twenty minutes, stop while you could still continue, and do the same tomorrow."
