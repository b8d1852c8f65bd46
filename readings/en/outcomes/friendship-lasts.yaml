# Whether a friendship will last. It may be old or new, near or distant, and there may be no trouble at all.
"yes": "This friendship looks built to last."
almost: "Your friendship should last, though it will change shape along the way."
not-yet: "This friendship has not yet settled into its lasting form."
"no": "Left to itself, this friendship could grow more distant."
dated: "The friendship should feel secure {{ time }}."
early: "A reassuring sign from your friend may come {{ time }}."
undated: "The cards show no date for any change in this friendship."
out:
  steadiness:
    with: means
    why: "This friendship lasts because you keep it up in small ways."
    for: "You are faithful about the little things, the birthday remembered and the message answered. They add up to something very hard to break."
    against: "The practical nuisances of time and distance are getting easier to manage. You are learning what works for you both."
    close: "So trust the little things to carry you past the nuisances. Put your friend's next important day in your diary, and send a word that morning."
  warmth:
    with: doubt
    why: "You two are simply happier for knowing each other, and that wears well."
    for: "Your affection does not depend on your friend being successful or on form, and they know it. People keep hold of a friend like that."
    against: "The fear that you care more than they do is fading. They may only have a different way of showing it."
    close: "With that fear out of the way, your affection can afford to be obvious. Tell your friend about one time when you were especially glad of them."
  openness:
    with: past
    why: "This friendship has a future because it keeps finding new things to talk about."
    for: "You bring fresh interests to it, and you let your friend change without treating that as desertion."
    against: "The old roles, in which one always leads or one always listens, are loosening. You depend less on how things used to be."
    close: "So give the friendship something new to remember. Suggest a thing that neither of you has tried, and be beginners at it together."
failed:
  delay:
    with: steadiness
    why: "The chief danger to this friendship is “We must meet soon”."
    for: "You are good at keeping a habit once it exists, and friendships last on habits more than on strong feelings."
    against: "Both of you mean it, and both are waiting for a clear week. Months can pass that way, until there is so much news that ringing feels like a project."
    close: "So replace “soon” with one of your habits. Suggest a fixed time, such as the first Sunday of the month, and keep it short enough to be easy."
  means:
    with: openness
    why: "This friendship will be tested by timetables and distance more than by any quarrel."
    for: "You are inventive, and you do not mind what form a friendship takes as long as the friend is in it."
    against: "Free hours, fares and spare money seldom match on both sides. If only a proper outing counts, you will see each other less and less."
    close: "A little invention can make the friendship cheaper to run. Think of something that you both do anyway, such as cooking or walking, and talk while you do it."
  others:
    with: warmth
    why: "Your friendship will have to make room for other people as both your lives fill up."
    for: "You are generous in your affection, and can be glad of whatever makes your friend happy."
    against: "A new companion can take the hours that used to be yours. It is tempting to step back before you are pushed, and your friend would feel that as coldness."
    close: "So let your generosity keep you in the room. Ask about whoever is new in your friend's life, and suggest a time for just you two as well."
  silence:
    with: clarity
    why: "Whether this friendship lasts depends on being able to say when something hurts."
    for: "You are honest, and you can tell a passing irritation from something that you will still mind next month."
    against: "Friends tend to swallow things, because a complaint seems too heavy for a friendship. Then they become slightly less available, and never say why."
    close: "Your honesty can spare you both that slow retreat. If there is something that you still mind, find a gentle sentence for it, and ask for theirs in return."
  ideal:
    with: openness
    why: "Wanting this friendship to stay exactly as it is puts a strain on it."
    for: "You are open to change, and interested in who your friend is turning into as well as who they were."
    against: "The closest time that you ever had becomes the standard. Every quieter spell then looks like the beginning of the end, and you spend it grieving."
    close: "So get to know the present friend as eagerly as you did the first. Ask what they care about lately that you have not heard about yet."
  strain:
    with: support
    why: "A friendship tires when it has to carry everything for either of you."
    for: "You have other people to lean on too, and turning to them takes nothing away from this friend."
    against: "In hard times every conversation can become a report on troubles. You both come away heavier, and begin to put off ringing without knowing why."
    close: "Share the troubles among more people, and there will be room here for fun again. Plan one meeting around something silly that you both enjoy."
