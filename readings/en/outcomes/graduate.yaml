# Whether the asker will finish the degree. The subject, the year and the asker's age are not known.
slow: true
"yes": "The cards see you finishing your degree."
almost: "You look likely to graduate, with one hard stretch to cross first."
not-yet: "Your degree may take longer to finish than you planned."
"no": "Finishing this degree may call for a different plan from the present one."
dated: "You may finish your degree {{ time }}."
early: "The end of your degree may start to look nearer {{ time }}."
undated: "The cards can put no date on your graduation."
out:
  steadiness:
    with: strain
    why: "Your degree is being earned one handed-in piece at a time."
    for: "You keep going through the dull modules as well as the good ones, and that is what graduates have in common."
    against: "The weariness is lifting, and what remains of the course is starting to look countable."
    close: "So count it, and let your steady habits cross it off. Put every remaining requirement on a single sheet, and pin it up where you study."
  support:
    with: doubt
    why: "You have good company on the way to graduation."
    for: "There are people who want to see you finish, and who will lend notes, patience or a meal to bring it about."
    against: "The thought that you are not cut out for this is visiting less often, and leaving sooner."
    close: "On the days when it does return, their confidence can stand in for yours. Tell one of them your next deadline, and ask to be asked about it."
  clarity:
    with: delay
    why: "Knowing what this degree is for will get you to the end of it."
    for: "You can see what lies beyond the certificate, and that gives even a tedious assignment a purpose."
    against: "The feeling that the course will never end is passing, and postponed work is beginning to move."
    close: "So keep that purpose in view while you have the momentum. Write it inside the cover of your notebook, and start on whatever is due soonest."
failed:
  strain:
    with: support
    why: "Finishing this degree is more a question of stamina than of brains."
    for: "You have people to call on, including some whose whole job is helping students to reach the end."
    against: "The course takes no account of the rest of your life. When both are heavy at once, tiredness starts to feel like proof that you cannot do it."
    close: "So let those people lighten the load before you judge your strength. Ask your tutor or student adviser what could be spread out or extended."
  delay:
    with: steadiness
    why: "What stands between you and graduation is whichever piece of work keeps being postponed."
    for: "You know how to chip away at something, and every credit that you hold was earned like that."
    against: "A deferred assignment does not wait quietly. It falls due alongside the next ones, and the heap becomes more frightening than anything in it."
    close: "The same chipping will work on the heap, if you take it from the bottom. Open your oldest unfinished task, and give it half an hour today."
  doubt:
    with: clarity
    why: "A degree is hard to finish while you keep asking whether it is worth finishing."
    for: "You can think honestly about what you want, and tell a bad term from a wrong subject."
    against: "The question tends to arrive just as you sit down to study. It takes the evening, reaches no conclusion, and leaves you further behind."
    close: "So give the question one honest hearing, away from your desk. Write down what the degree would make possible for you, and talk it over with someone you trust."
  means:
    with: support
    why: "The cost of staying a student weighs on your degree as much as the studying does."
    for: "There is more help within a university than is ever advertised, and you have every right to ask about it."
    against: "Money and time keep being traded for each other. The hours spent making ends meet are the same ones that the reading needed."
    close: "An adviser may know of help that would buy some of those hours back. Ask the student office what grants or flexible arrangements exist for someone in your position."
  ideal:
    with: openness
    why: "Your picture of how this degree should go is stricter than the regulations."
    for: "You are able to change a plan without abandoning its purpose, and there are several routes to the same certificate."
    against: "If it has to be done on schedule and with distinction, one poor mark seems to spoil it all. Work goes unsubmitted because it is merely adequate."
    close: "So be as flexible about the route as the university is. Look up what is actually required to graduate, and tick off what you already have."
  silence:
    with: clarity
    why: "Your department can only help you to finish if it knows where you are stuck."
    for: "You can name a difficulty precisely, and a precise difficulty is one that a lecturer can do something about."
    against: "It is tempting to stay out of sight until you have caught up. The longer you leave it, the more explaining there seems to be."
    close: "A clear sentence now will spare you the long explanation later. Email your tutor with the one thing that you are finding hardest, and ask for ten minutes."
