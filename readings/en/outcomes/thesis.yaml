# Whether the asker will finish or defend a thesis. It may be barely begun or already submitted, at any level.
slow: true
"yes": "The cards see your thesis finished and accepted."
almost: "Your thesis looks likely to get through, with some corrections along the way."
not-yet: "Your thesis needs more time than you had hoped to give it."
"no": "Your thesis may need reshaping before it is accepted."
dated: "Your thesis may be behind you {{ time }}."
early: "A first sign of the end of your thesis may come {{ time }}."
undated: "The cards cannot name the day when your thesis will be done."
out:
  steadiness:
    with: delay
    why: "The pages of your thesis add up, even on the days that feel wasted."
    for: "You have kept returning to it long after the novelty wore off, and that is the real test behind the academic one."
    against: "The stretch in which the end never came any nearer is passing."
    close: "So with the end holding still at last, your usual pace will reach it. List what remains before the thesis is signed off, including the forms, and do the smallest item today."
  clarity:
    with: doubt
    why: "On the narrow ground of your thesis, you are the best informed person in the room."
    for: "You understand your material, including its weak points, and examiners are reassured by a candidate who can name those first."
    against: "The fear of being found out is receding. Their questions are starting to look like interest."
    close: "So treat the questioning as a talk about something that you know well. Practise saying in two minutes what you asked, what you found and why it matters."
  support:
    with: strain
    why: "Your thesis has one name on the cover and several people behind it."
    for: "You have those who will read a chapter, hear a rehearsal or simply feed you, and they want this finished too."
    against: "The exhaustion is beginning to lift, and you can imagine a life with the thesis in the past tense."
    close: "Lean on them for what remains, and you will arrive with some strength left. Ask one of them to check a few pages, and add their name to your acknowledgements."
failed:
  ideal:
    with: clarity
    why: "You want your thesis to be definitive, when it need only be sound."
    for: "You can say what your own contribution is, and that is what the examiners are there to find."
    against: "There is always another paper to read and another objection to forestall. Trying to cover them all buries your argument and moves the end further off."
    close: "So defend the one claim that is yours, and admit the limits of the rest. Write it in three sentences, with a fourth on what you leave to future research."
  delay:
    with: steadiness
    why: "A thesis is so large that any single day seems safe to skip."
    for: "You can do a modest amount regularly, and both chapters and defences are prepared in just that way."
    against: "You wait for a clear week in which to face it properly. The week does not come, and the file gets harder to open."
    close: "Your modest, regular hour will do what the clear week only promises. Open the thesis tomorrow before anything else, and work on a single page."
  silence:
    with: support
    why: "Too much of your thesis is being worried over in private."
    for: "You have a supervisor, and others who know the field, and they can settle in minutes what costs you weeks."
    against: "It is natural to avoid them until you have something impressive to show. They take the quiet for progress, and the weak section stays weak."
    close: "So bring them the very part that you would rather hide. Send the page that worries you most, with one specific question attached."
  doubt:
    with: openness
    why: "You have lived with this thesis for so long that its findings look obvious to you."
    for: "You are still curious about the question, and can enjoy discussing it with someone who sees it differently."
    against: "Familiarity turns into a suspicion that you have found nothing at all. Every query then sounds like exposure, and you hedge claims that you could defend."
    close: "A curious conversation will show you how much is news to other people. Explain your main result to someone outside the field, and notice what surprises them."
  strain:
    with: warmth
    why: "Your thesis follows you everywhere, and you get no proper rest from it."
    for: "You chose this subject because you cared about it, and that affection is still there underneath the footnotes."
    against: "When you are not working you feel guilty, and when you are, you are too tired to think. The same paragraph gets read all afternoon."
    close: "So rest for long enough to like your subject again. Take one whole evening off, and begin next time with the section that you are fondest of."
  others:
    with: clarity
    why: "Your thesis has to satisfy several readers who do not entirely agree."
    for: "You know why you made each choice in it, and a reasoned choice is respected even by someone who would have made another."
    against: "One wants more theory and another wants less. Try to obey them all, and you end up defending a thesis that nobody believes in."
    close: "Your own reasons are the fixed point among all those opinions. List the three likeliest objections, and note beside each whether you would concede it or argue."
