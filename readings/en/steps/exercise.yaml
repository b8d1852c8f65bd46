# Whether to go to the gym or take up running or other exercise, today or as a habit. Age and fitness are not known; no medical claim.
doing: "taking the exercise"
"yes": "The cards favour some exercise, at a pace that suits your body."
almost: "Exercise is a good idea, once you have a plan that you can keep."
not-yet: "Start with something gentle, and leave the hard exercise for later."
"no": "The cards favour an easier kind of exercise than you have in mind."
advice: "Think of the smallest version that you would still do on a wet day."
out:
  steadiness:
    with: delay
    why: "Exercise pays those who simply keep turning up, and you can do that."
    for: "You are a creature of habit in the best sense. Once something has its place in the week, you do it without a debate."
    against: "The custom of starting next Monday is wearing out. An ordinary day is beginning to look just as suitable."
    close: "So give the habit its place on an ordinary day. Put your things by the door, and make the first session ten easy minutes."
  openness:
    with: others
    why: "You may well enjoy the exercise, which is a better reason than duty."
    for: "You are curious about what your body can do, and willing to be bad at something for a few weeks."
    against: "The feeling of being watched is fading. The other people, it turns out, are counting their own breaths."
    close: "With nobody watching, you can try whatever looks fun. Pick one gentle session, and judge it only by whether you would like another."
  warmth:
    with: strain
    why: "Moving a little would be a way of looking after yourself, and you are ready to see it so."
    for: "You have a kind streak, and it makes a better coach than guilt, because you will want to come back to it."
    against: "The heaviness that made any effort seem too much is lifting. There is a little energy left over on some days."
    close: "Spend that little kindly, and keep some back. Move for as long as it feels good, and stop while you would still like more."
failed:
  haste:
    with: steadiness
    why: "Your enthusiasm for exercise is ready to go further than your legs are."
    for: "You are good at doing a little and coming back, and that is the only thing to which fitness responds."
    against: "The temptation is to make up for lost time in one session. It feels splendid until the stairs next morning, and then a week goes by before you try again."
    close: "So plan for coming back, and let that set the pace. Write down a session so easy that you could repeat it the following day."
  strain:
    with: clarity
    why: "Exercise has to come out of the same energy as everything else in your day."
    for: "You know your own body, and can usually tell sluggishness, which movement helps, from real exhaustion."
    against: "Added to a heavy week, a workout becomes one more thing to fail at. You either drag yourself through it or skip it, and feel worse both ways."
    close: "Ask your body which it is before you ask anything more of it. Try five easy minutes as a test, and take any pain or unusual tiredness to a doctor."
  ideal:
    with: openness
    why: "Your idea of proper exercise is so demanding that it is hard to begin."
    for: "You are open to enjoying yourself, and there are many more ways of moving than the two or three that feel compulsory."
    against: "In the picture it is an hour, early, several times a week, in the right clothes. Anything less seems not to count, so on most days the result is nothing."
    close: "So let enjoyment decide what counts. List three ways of moving that you have ever liked, and see which would fit into twenty minutes."
  others:
    with: support
    why: "The thought of being seen exercising is harder than the exercise."
    for: "You could have someone on your side for this, a friend or an instructor who remembers being new."
    against: "Everybody else appears to know what they are doing. Comparing yourself with them, you either hide at the edge or try to match a pace that took them years."
    close: "With one friendly person beside you, the others become background. Ask who would keep you company, and find out which hours are quietest."
  means:
    with: clarity
    why: "The exercise will only last if it is cheap and convenient enough."
    for: "You are realistic about your week, and know which hours are really free and how far you will travel in the rain."
    against: "Memberships and equipment are bought on the keenest day of the year. The journey and the changing then double the time, and the payments outlast the visits."
    close: "So plan for the rainy day, and sign nothing on the keen one. Find the nearest option that can be paid for by the visit, or is free."
  past:
    with: warmth
    why: "Earlier attempts at exercise are making this one feel like a test of character."
    for: "You know how to encourage people, and would never speak to a beginner as you sometimes speak to yourself."
    against: "Every lapsed routine and every school sports lesson comes along too. One missed day seems to confirm them all, and so becomes the last day."
    close: "Your encouragement is needed most on the morning after a missed day. Write down now what you would tell a friend then, and keep it with your shoes."
