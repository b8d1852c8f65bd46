# How to stop procrastinating, or why the asker cannot get going. The task is not known.
"yes": "You look ready to get going at last."
almost: "You should get going soon, perhaps after a false start."
not-yet: "Your drive is not back yet, so keep the first task small."
"no": "The cards do not see willpower alone getting you started."
dated: "You should find your momentum {{ time }}."
early: "A first burst of energy for it may come {{ time }}."
undated: "The cards can put no date on your getting started."
out:
  openness:
    with: ideal
    why: "The way into your task is through whichever part of it interests you."
    for: "Curiosity gets you moving faster than duty ever has. Once you want to know how something will turn out, you are hard to interrupt."
    against: "The belief that it must be done properly, in order, from the beginning, is loosening. A rough attempt is starting to seem acceptable."
    close: "So start in the middle, if that is where your curiosity points. Pick the least boring piece, and give it a quarter of an hour today."
  steadiness:
    with: delay
    why: "One small start is all that you need, because you are good at continuing."
    for: "You are a steady worker once under way. The second day costs you half the effort of the first, and the third hardly any."
    against: "Putting it off has lost its charm. Avoiding the job has become more tiresome than the job, and you have begun to notice."
    close: "That leaves only the first few minutes between you and your usual steadiness. Lay out what you need tonight, so that tomorrow you have only to begin."
  support:
    with: strain
    why: "Company is what gets you going, far more than willpower."
    for: "You have people who would work alongside you, or at least ask how it went. With someone else in the room, a chore becomes almost sociable."
    against: "The dread that made you tired before you had lifted a finger is easing, and the job is returning to its true size."
    close: "So share the first hour, now that you can face it. Find someone with a postponed task of their own, and agree a time to start together."
failed:
  ideal:
    with: openness
    why: "You put things off because you want so much to do them well."
    for: "You have a playful side that enjoys trying things out. When nothing is at stake, you start without even noticing."
    against: "The job is perfect as long as it stays in your head. Any real beginning will look clumsy beside it, so you tidy something else and keep the perfect version safe."
    close: "So let your playful side make the clumsy beginning. Do ten minutes of the job as roughly as you like, where nobody will see."
  strain:
    with: warmth
    why: "What you have been calling laziness looks much more like tiredness."
    for: "You care about this, or it would not bother you. You also know how to encourage a person kindly, having done it for others."
    against: "Scolding yourself all day is exhausting. The hours spent avoiding the job are too guilty to be restful, and tomorrow you have even less to start with."
    close: "Kindness stands a better chance than another scolding. Take one hour properly off, with your own permission, and then try just five minutes of work."
  doubt:
    with: clarity
    why: "You cannot get going because you are not sure what the first step is."
    for: "You think clearly once a problem is in front of you. Given a definite instruction, even your own, you carry it out."
    against: "The job sits in your mind as one large, vague worry. You wonder where to begin, and go on wondering until your phone offers something easier."
    close: "So use your clear head to turn the worry into an instruction. Write down the first physical action, even if it is only opening a drawer."
  delay:
    with: steadiness
    why: "You are waiting for a mood that comes only after starting."
    for: "You are good at habits. There are things that you do every day without any enthusiasm at all, such as cleaning your teeth."
    against: "Later always looks like a better time. You will start on the hour, then after lunch, then fresh tomorrow, and each delay makes the job seem bigger."
    close: "A habit needs no mood, which makes it your way round the waiting. Attach ten minutes of the job to something daily, such as your first hot drink."
  silence:
    with: support
    why: "Your task is easy to put off because nobody else knows how it is going."
    for: "You have people who would cheer you on, and you are better at keeping promises to them than to yourself."
    against: "The further behind you feel, the less you want to mention it. In private, a day can slip with nobody noticing, and the embarrassment becomes another reason not to look."
    close: "So make your next promise to one of those people. Tell them where you have really got to, and what you will show them tomorrow."
  haste:
    with: steadiness
    why: "You keep stalling because every fresh start is an attempt to catch up at once."
    for: "You have real stamina at a moderate pace. A little each day suits you better than you like to admit."
    against: "Impatient with lost time, you plan an enormous day. Either it is too dreadful to begin, or you manage it and need a week to recover."
    close: "Your moderate pace would cover more ground than those heroic days do. Work for twenty minutes, stop while you could still continue, and do the same tomorrow."
