# Whether the asker will lose weight or get fit. Age, size and health are not known; never urge eating less.
slow: true
"yes": "You look set to feel fitter and more at home in your body."
almost: "Getting into better shape looks likely, though more gradually than you would like."
not-yet: "Your body needs more time before a change will show."
"no": "The cards see no quick change in your shape, and favour a gentle approach."
dated: "You may feel a real difference in your fitness {{ time }}."
early: "A first small sign of better fitness may come {{ time }}."
undated: "The cards set no date for getting into shape, and no target."
out:
  steadiness:
    with: haste
    why: "Small habits that you hardly notice are what will make you fitter."
    for: "You are good at routine. Regular meals, decent sleep and some movement most days are well within your powers, and they add up."
    against: "The urge to transform yourself by next month is passing, and drastic plans are losing their appeal."
    close: "So with no deadline to chase, your routine can do the work in its own time. Add ten easy minutes of activity to something that you already do, and keep your rest days."
  warmth:
    with: ideal
    why: "Getting into shape goes better as you grow kinder to your body."
    for: "You are at your best when looking after something that you are fond of, and you are beginning to include yourself."
    against: "The imaginary figure that you were supposed to match is losing its hold. How you feel is starting to matter more than any number."
    close: "Care will keep you going for longer than comparison ever did. Do one thing today just because your body likes it, such as a good stretch or a proper breakfast."
  support:
    with: doubt
    why: "You stand to get fitter by making it something that you do with others."
    for: "There is company to be had, and sound advice too. You will turn out for a friend on days when you would never turn out for yourself."
    against: "The feeling that you are not the sporty type is fading, along with the fear that everyone would stare."
    close: "So join in, now that you feel less out of place. Ask someone easygoing to share a gentle session, at a pace that lets you both talk."
failed:
  haste:
    with: steadiness
    why: "Wanting quick results is the surest way to wear out your plan for getting fit."
    for: "You can keep up a modest habit for a long time, and modest habits are what a body responds to best."
    against: "Impatience draws up a punishing first week. It leaves you sore, hungry and cross, and when you sensibly stop, you blame yourself instead of the plan."
    close: "So choose a pace that you could keep without suffering. Pick some gentle movement that you could still imagine doing next year, and try it twice this week."
  ideal:
    with: warmth
    why: "A picture of how you ought to look is making it harder to feel well."
    for: "You are good at caring for people, and you have never required them to be a certain size first."
    against: "The body in that picture belongs to someone else, in flattering light. Against it, real gains such as easier stairs count for nothing, and you lose heart."
    close: "Your own body deserves the care that you give so freely to others. Tonight, note three things that it did well for you today."
  strain:
    with: support
    why: "Getting into shape is being left to the hours when you are most tired."
    for: "You have people who would make it easier, by coming along or by freeing a little of your time."
    against: "After a full day, good intentions have to compete with the sofa, and you really do need the sofa. Forcing yourself only makes fitness one more duty."
    close: "So let a friend turn the duty into something that restores you. Suggest some easy exercise together, at a time of day when you still have energy."
  past:
    with: openness
    why: "Earlier attempts to get fit have left you expecting this one to be miserable."
    for: "You are willing to try something different, and there are many more ways of moving than the ones you have disliked."
    against: "You remember the abandoned plan, or perhaps just school games. So one missed day looks like the old story beginning again, and it seems hardly worth continuing."
    close: "Something new to you comes with no history of giving up. Try an activity chosen only because it looks fun, and judge it by your mood afterwards."
  doubt:
    with: clarity
    why: "Conflicting advice about weight and fitness is keeping you from settling on anything."
    for: "You have good sense, and can usually tell when somebody is trying to sell you something."
    against: "Every week a new expert contradicts the last. You switch from one method to another, trusting none for long, and end up suspicious of perfectly ordinary meals."
    close: "So use that good sense to choose one adviser who knows your body. Ask a doctor or nurse what would be healthy for you, including whether anything needs to change."
  delay:
    with: steadiness
    why: "Your fitness improves out of sight for a long while before anything shows."
    for: "You are patient enough to do a thing regularly without applause, and that is most of what getting fit requires."
    against: "The mirror and the scales are slow to report, and often misleading. Consult them every morning, and a perfectly good week can feel like a wasted one."
    close: "Give your patience something fairer to look at than the scales. Mark the calendar on each day that you enjoyed moving, and count the marks after a month."
