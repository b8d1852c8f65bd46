# Whether to resit an exam. It may have been failed or passed with a low mark; whether the resit is compulsory is not known.
doing: "resitting the exam"
"yes": "The cards are in favour of your resitting the exam."
almost: "A resit is worth it, provided that you prepare differently."
not-yet: "If you can choose the date, take a later resit."
"no": "Unless the resit is required, the cards would look at other routes first."
advice: "Find out exactly where the marks went last time."
out:
  clarity:
    with: past
    why: "You would go into the resit knowing exactly what the exam is like."
    for: "You have a clear idea now of what is asked, how fast the time goes and where you were caught out. No textbook could have told you that."
    against: "The sting of the first result is wearing off. You can think about that day without wanting to change the subject."
    close: "So the bad day can become your best piece of preparation. Write down the three places where you lost most, and check the closing date for entries."
  steadiness:
    with: doubt
    why: "Most of the work for this resit is already done."
    for: "Your earlier effort has not gone anywhere. What you learnt is still there to build on, and a little regular practice would go straight into the gaps."
    against: "The suspicion that you simply cannot do it is fading. One result is starting to look like a report on one day."
    close: "Regular practice will give you newer evidence than that day did. Do half an hour on your weakest topic tomorrow, and keep the score to compare in a fortnight."
  support:
    with: silence
    why: "The second attempt can be different because you need not prepare for it alone."
    for: "There are people who want you to do well, and a teacher or a friend who has passed can often explain a thing in the one way that works."
    against: "The embarrassment that kept the result a closed subject is lifting. Resits are far more common than anybody lets on."
    close: "Once you can talk about it, you can be helped with it. Take the question that you understood least to one of them this week."
failed:
  past:
    with: clarity
    why: "A resit prepared for in the old way is likely to bring the old result."
    for: "You can be honest about what happened in the exam, which is information no first-timer has."
    against: "Habit will take you back to the same notes and the same favourite topics. It feels like hard work, and it leaves the lost marks exactly where they were."
    close: "So begin with an honest account of those marks. Get whatever feedback there is, and sort the losses into not knowing, misreading and running out of time."
  haste:
    with: steadiness
    why: "The wish to wipe out that result could hurry you into the exam again too soon."
    for: "You can work steadily, and a weak topic gives way to that in a few weeks as it never does in a weekend."
    against: "While the result still stings, the earliest date looks the best. You would walk in with more determination and much the same knowledge."
    close: "Let steady work tell you when you are ready. Try a full practice test under proper conditions, and see how far it falls from the mark you need."
  ideal:
    with: openness
    why: "You may be treating one mark as the only way to the future that you planned."
    for: "You are flexible enough to reach the same goal by a different route."
    against: "The result that you were supposed to get has become a point of honour. Chasing it could take months from other work, to mend something that nobody else will ask about."
    close: "So find out what the better mark would actually open. Ask whoever needs the result what they would accept, and whether there is another way in."
  doubt:
    with: support
    why: "One result has shaken your confidence in the whole subject."
    for: "You can get help from someone who knows this exam, and has seen plenty of people recover from it."
    against: "Doubt cannot tell you what to revise, because it says that you are bad at everything. You would start again from page one and run out of time before the real gaps."
    close: "An experienced eye would find those gaps. Show a teacher your result or some practice answers, and ask for three things to work on."
  strain:
    with: warmth
    why: "You would be starting on the resit without having recovered from the first attempt."
    for: "You care about this, or the result would not have hurt, and you know how to be kind to somebody who is disappointed."
    against: "Tiredness and worry make poor study partners. Revising as a punishment, you would sit long hours, take in little and arrive at the exam more anxious than before."
    close: "So treat yourself as you would that disappointed friend. Take an evening off, then plan your revision with the rests written in first."
  means:
    with: clarity
    why: "The rules of this resit decide how much it can do for you."
    for: "You can read dry regulations clearly, and ten minutes of that could be worth weeks of revision."
    against: "There may be a fee, an entry deadline or a ceiling on the mark. In some exams the new result replaces the old even when it is lower, which is a bad thing to discover afterwards."
    close: "Spend the ten minutes before you spend anything else. Find out which mark would count, what entry costs and when it closes."
