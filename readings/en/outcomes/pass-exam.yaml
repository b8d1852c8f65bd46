# Whether the asker will pass an exam or test. It may be far ahead, tomorrow or already sat, at any age.
"yes": "You look set to pass this exam."
almost: "A pass is within reach, though it may be close."
not-yet: "The cards cannot call this exam a safe pass yet."
"no": "The cards cannot promise a pass, but they do not mark the paper."
dated: "Good news of your exam may come {{ time }}."
early: "A first encouraging sign about your exam may come {{ time }}."
undated: "The cards can put no date on a pass."
open:
  what-ahead:
    out: "The exam looks like going well for you."
    failed: "The exam may be a close thing, so small things will count."
details:
  blanks:
    signs: ["left ... blank, ran out of time, did not finish, missed a|the|one|two question~|page, messed up question"]
    "yes": "You look to have done enough to pass."
    almost: "You may well have done enough, though it could be close."
    not-yet: "The cards cannot call it a safe pass until the marks are in."
    "no": "The cards cannot promise a pass, but they do not mark the paper."
    note: "The questions that got away are always the ones you remember, while the marks come from all the others."
  resit:
    signs: ["resit~, retake~, retaking, resitting, second|third|fourth|fifth|last|final|this attempt|try|go, second|third|fourth time, <number> nd|rd|th attempt|try|time, failed it|before|twice|once|last, arrears, backlog~, again"]
    "yes": "This attempt looks like the one that gets you through."
    almost: "A pass is within reach this time, though it may be close."
    not-yet: "The cards cannot call this attempt a safe pass yet."
    "no": "The cards cannot promise this attempt, but they do not mark the paper."
    note: "Coming back to it takes grit, and you know what the real thing is like, as no first-timer does."
  sat:
    signs: ["did i pass|fail|flunk|bomb, have i passed|failed, sat the|my|it, took the|my, results day, waiting for ... result~, just had|finished|did"]
    "yes": "You look to have passed."
    almost: "You may well have passed, though it could be close."
    not-yet: "The cards cannot call it a safe pass until the marks are in."
    "no": "The cards cannot promise a pass, but they do not mark the paper."
    note: "How an exam felt on the way out is a famously bad guide to the mark."
  stakes:
    signs: ["i am dead, kill me, kicked out, lose my, parents will, last chance, everything depends|rides"]
    note: "With so much riding on it, find out what really happens after a fail, since there is usually more of a way on than fear suggests."
  oral:
    signs: ["oral, speaking, viva, osce~, practical"]
    note: "With an examiner in front of you, a pause feels far longer than it sounds, and correcting yourself is allowed."
  nerves:
    signs: ["blank, panic*, freeze, anxiety, anxious, nervous, nerves, terrified"]
    note: "A mind that goes blank has only mislaid things, and one easy question is usually enough to bring them back."
  tomorrow:
    signs: ["tomorrow, in the morning, tonight, today, in ... hour~, period <number>"]
    note: "This close to it, going over the main points with a rested head will earn more than starting anything new."
  behind:
    signs: ["not studied|revised|started|opened, did not study|revise, know|understood|understand nothing, no revision, barely studied|revised, without the textbook|studying|revising, behind, skipped, cram*"]
    note: "When there is too much to cover, past papers show which few topics keep coming up."
  mocks:
    signs: ["mock~, practice test~|exam~|paper~|score~"]
    note: "A practice paper exists to find the gaps while they are still free, so its mark is no forecast."
  need-mark:
    signs: ["need a? <number>, of my grade"]
    note: "Knowing the figure helps, because marks can be gathered a few at a time from questions that you only half know."
  citizenship:
    signs: ["life in the uk, citizenship, naturali*, civics"]
    "yes": "You look set to pass this test."
    almost: "A pass is within reach, though it may be close."
    not-yet: "The cards cannot call this test a safe pass yet."
    "no": "The cards cannot promise a pass, but they do not mark the test."
    note: "It all comes from the official study material, and plenty of people born in the country would struggle without it."
  professional:
    names:
      the bar exam: "the bar, bar exam"
      the CPA exam: "cpa"
      the CFA exam: "cfa"
      the ACCA exam: "acca"
      the SQE: "sqe"
      the nursing exam: "nclex, nursing"
      your boards: "boards, board exam, usmle"
      the licensing exam: "real estate, licence|license|licensing exam"
    "yes": "You look set to pass {{ it }}."
    almost: "A pass in {{ it }} is within reach, though it may be close."
    not-yet: "The cards cannot call {{ it }} a safe pass yet."
    "no": "The cards cannot promise a pass in {{ it }}, but they do not mark it."
    note: "Professional exams are built to feel dreadful, and a great many people who pass walk out sure that they have failed."
  ticket:
    signs: ["forklift, food safety|hygiene, first aid, cscs, sia, lifeguard, white card"]
    note: "A test like that is there to check that you are safe, and nobody is trying to catch you out."
  entrance:
    signs: ["jamb, ssc, upsc, neet, jee, entrance, utme, mcat, lsat, ucat, 11 plus"]
    note: "In an exam with so many candidates, pace counts as much as knowledge, and timed papers are what teach it."
  many:
    names:
      your GCSEs: "gcses"
      your A levels: "a levels"
      your finals: "finals"
      the HSC: "hsc"
      the Leaving Cert: "leaving cert"
      the WAEC: "waec"
      your exams: "exams, this term|semester"
    "yes": "You look set to get through {{ it }}."
    almost: "You should get through {{ it }}, though one paper may be close."
    not-yet: "The cards cannot call {{ it }} safely passed yet."
    "no": "The cards cannot promise every pass, but they do not mark the papers."
    note: "A run of exams is sat one paper at a time, and a bad one has no say over the next."
  subject:
    names:
      organic chemistry: "orgo, organic"
      chemistry: "chem, chemistry"
      calculus: "calc, calculus"
      statistics: "stats, statistics"
      maths: "math~, algebra"
      physics: "physics"
      biology: "bio, biology"
      anatomy: "anatomy"
      English: "english"
      French: "french"
      Spanish: "spanish"
      history: "history"
      economics: "econ, economics"
      accounting: "accounting"
      law: "law"
    "yes": "You look set to pass {{ it }}."
    almost: "A pass in {{ it }} is within reach, though it may be close."
    not-yet: "The cards cannot call {{ it }} a safe pass yet."
    "no": "The cards cannot promise a pass in {{ it }}, but they do not mark the paper."
out:
  steadiness:
    with: doubt
    why: "What counts is all the work that you have done a little at a time."
    for: "Your patient effort has taught you more than you realise, and it comes back when a question calls for it."
    against: "The doubt about whether you know enough is passing. Even well-prepared people feel it."
    close: "So trust the work that you have put in. Write down five things that you know now and did not when you began, then take a break."
  clarity:
    with: haste
    why: "Understanding the subject is what earns you the marks."
    for: "You can see what a question is getting at, so unfamiliar wording does not throw you as it would someone who had only memorised."
    against: "The urge to rush is easing, whether through the questions or to conclusions about how you did."
    close: "You think clearly when you give yourself a moment. Whenever the exam next sets your pulse going, take one slow breath and finish the thought you were having."
  support:
    with: strain
    why: "The help that you have had is what makes the difference."
    for: "You have had people to teach and encourage you, and their explanations stay with you in the exam room."
    against: "The knot of worry is loosening, and the exam is shrinking back to its proper size."
    close: "So as the worry eases, it is easier to remember what they taught you. Decide who you will tell first when the result comes, and thank them now."
failed:
  haste:
    with: steadiness
    why: "The marks most at risk are the ones lost through hurry."
    for: "You can work steadily through a problem, and examiners give credit for each step that they can see."
    against: "In a rush, it is easy to answer the question that you expected and miss the one on the page, however well you know the subject."
    close: "So give each question the same care as your answer. In this exam or any after it, be sure what is being asked before you begin."
  doubt:
    with: clarity
    why: "Your biggest obstacle is doubting what you know."
    for: "You can tell when you really understand something, because you can explain why it is so."
    against: "Second-guess a sound answer for long enough and it starts to look wrong. That can happen in the exam room, and for days afterwards."
    close: "So trust any answer that you can give a reason for. Take one point that is nagging at you, explain it aloud, and check it just once."
  strain:
    with: support
    why: "Worry is the main obstacle, because it makes it harder to think."
    for: "You have people on your side whatever mark you get, and an hour with them is real rest."
    against: "It is easy to lie awake going over questions. That only costs you sleep, and a tired mind forgets things that it knows."
    close: "Time with those people will take your mind off it and help you rest. Ring or sit with one of them this evening, and talk about anything else."
  delay:
    with: steadiness
    why: "Much depends on the topic that you like least."
    for: "You learn well in small, regular doses, and whatever you have treated that way has stayed with you."
    against: "Every syllabus has a part that gets put off until tomorrow. The longer it is left, the more frightening it seems."
    close: "So tackle that part in a small dose too, and it will seem less daunting. Spend twenty minutes on it, whether to prepare or to put your mind at rest."
  ideal:
    with: clarity
    why: "It is easy to forget that you do not need full marks."
    for: "You have a good sense of which parts of the subject are central, and those carry most of the marks."
    against: "If you expect to know everything, one impossible question feels like a disaster. It can distract you from several that you could answer."
    close: "So think of the main topics that you do know, and one bad question will matter less. Look up the pass mark, and work out how much you are allowed to get wrong."
  past:
    with: openness
    why: "An old disappointment could be getting in the way of what you can do now."
    for: "You can be curious about the subject for its own sake, and what interests you is easier to remember."
    against: "One bad paper, however long ago, can persuade anyone that they are no good at exams. Each difficult moment then seems to prove it."
    close: "So give your attention to what interests you now, and less to how things went before. Find one thing in the subject that you like, and explain it to somebody."
