# Whether the asker will pass probation in a job. How much of it remains is not known.
"yes": "You look set to pass your probation."
almost: "You are close to passing probation, with one thing still to show."
not-yet: "Your probation may need more time before it is signed off."
"no": "As things stand, the cards cannot promise a pass at your probation review."
dated: "Your place may be confirmed {{ time }}."
early: "A first sign of how probation is going may come {{ time }}."
undated: "The cards can put no date on the end of your probation."
out:
  steadiness:
    with: doubt
    why: "What gets you through probation is that you keep improving."
    for: "You have been putting in the same honest effort each day, and a manager cares more about that direction than about where you began."
    against: "The feeling of being on trial is wearing off. Whole stretches of the day now pass in simply doing the job."
    close: "So the less you watch yourself, the more plainly the improvement shows. Before your review, pick one task that used to be hard, and be ready to say how you mastered it."
  warmth:
    with: others
    why: "Probation is largely a question of whether they want you around, and there you do well."
    for: "You are pleasant to work beside and ready to lend a hand. Skills can be taught, and employers know that this cannot."
    against: "The sizing up that greets any newcomer is nearly over, and people are starting to assume that you will be there."
    close: "Your good nature is turning the people who judged you into colleagues. Thank whoever has shown you the most, and tell them which tip proved useful."
  openness:
    with: silence
    why: "Your readiness to be taught is the best thing on your probation report."
    for: "You are curious about the job and willing to try it their way, so the time spent training you feels well spent."
    against: "It is getting easier to say when you have not understood, and easier for them to tell you how you are doing."
    close: "So now that the talk runs both ways, the review should hold few surprises. Think of one thing that you would like to learn next, and mention it there."
failed:
  silence:
    with: openness
    why: "Probation is hard to pass without knowing what your manager is looking for."
    for: "You are willing to learn and can take a correction, which is just what a new starter needs."
    against: "Busy managers save their comments for the review, and new people do not like to ask. A habit that could be fixed in a day goes unmentioned for weeks."
    close: "So give your willingness something to work on before the form is filled in. Ask your manager for the one thing that they would most like you to improve."
  haste:
    with: steadiness
    why: "The wish to prove yourself quickly is the main risk to your probation."
    for: "You learn thoroughly, and once you have a task right it stays right. That is what an employer is watching for."
    against: "Keeping up with the old hands means skipping the checks that they no longer need. The minutes saved go unnoticed, while the mistake gets remembered."
    close: "Let thoroughness set your speed, and the old hands keep theirs. On your next working day, look over each piece of work once before you call it finished."
  doubt:
    with: clarity
    why: "Being on probation makes every small correction sound like a verdict."
    for: "You can assess your own work honestly, and you know what you can do now that you could not on your first day."
    against: "Second-guessing has you seeking approval for things that you already understand. It hides your progress from the very person who has to sign for it."
    close: "So put your honest measure of that progress where the doubt can see it. List the tasks that you can now do unaided, and take the list to your review."
  others:
    with: support
    why: "Your probation is judged partly on what other people say of you."
    for: "There is usually someone who remembers being new and likes to be asked, and you can have that person on your side."
    against: "Each colleague has a private idea of how the job should be done. You can follow one to the letter and be marked down by another."
    close: "One friendly guide can tell you whose way actually counts. Ask the most approachable person there what mattered when their own probation was decided."
  strain:
    with: warmth
    why: "Feeling watched all day uses up the energy that your probation needs."
    for: "You care about this job and are considerate to the people in it, and they notice that even on your slower days."
    against: "Learning everything while looking cheerful is two jobs at once. Go over it all again at night, and you come in too tired to remember what you were shown."
    close: "So be as considerate to the new starter as you are to everyone else there. Note tomorrow's questions before you finish work, and take the evening off."
  ideal:
    with: clarity
    why: "You are trying to pass a harder probation than the one your employer set."
    for: "You have the sense to tell a serious error from a beginner's one, and the honesty to own up to either."
    against: "Expecting a spotless record makes each slip feel like the end. The temptation is to keep quiet about it, which troubles a manager more than the slip would."
    close: "Your honesty is worth more to them than a perfect record. Read what your probation actually requires, and cross off the demands that you added yourself."
