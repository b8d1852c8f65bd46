# Whether a flight or train will run to time, or a connection be made. The asker may already be travelling. Never hints at an accident.
quick: true
"yes": "Your journey looks set to run to time."
almost: "You should get there in time, though without much to spare."
not-yet: "There may be some waiting before you are on your way."
"no": "The cards would not count on the timetable, so have a fallback."
dated: "Your travel times should become certain {{ time }}."
undated: "The departure board will know the time before the cards do."
out:
  clarity:
    with: doubt
    why: "Knowing your route is what keeps this journey on time."
    for: "You are clear about where you need to be and when, so no minutes are lost standing under a signboard."
    against: "The uncertainty over the times is clearing, and what the board says is likely to be what happens."
    close: "So one last look should be all that your plan needs. Check the live departures shortly before you go, and keep your ticket ready to hand."
  steadiness:
    with: delay
    why: "The margin that you allow is what gets you there in time."
    for: "You have the steady habit of being ready a little early, and that absorbs most of what a journey can do."
    against: "Any lost minutes are of the kind that get made up along the way, since timetables have some slack built in."
    close: "Keep your own slack as well, and do not spend it because the signs are good. Find your gate or platform first, and buy the coffee afterwards."
  support:
    with: others
    why: "A good many people are working to get you there on time."
    for: "You have the crew and the staff on your side, since they want to finish punctually quite as much as you do."
    against: "The crowds and the knock-on delays from other services are thinning, which leaves your way fairly clear."
    close: "Let the staff help you through whatever crowd remains. If your timing is tight, tell one of them early and ask for the quickest way."
failed:
  delay:
    with: openness
    why: "A few minutes lost early in the journey are what would matter later."
    for: "You are adaptable, and can change to another route without feeling that the day is ruined."
    against: "Delays tend to be announced ten minutes at a time. Each seems too small to act on, until the connection has quietly become impossible."
    close: "So decide in advance when you would switch. Look up the next two departures after yours, and check whether your ticket allows them."
  haste:
    with: steadiness
    why: "The part of this journey most likely to go wrong is the part that you rush."
    for: "You can keep a steady pace when people around you are running, and you usually arrive just as soon."
    against: "In a hurry it is easy to misread a board or leave a bag behind. Going back costs more than the running saved."
    close: "Spend ten steady seconds wherever you feel most like running. Check the number and the destination before you head for any gate or platform."
  others:
    with: support
    why: "Your timing is in the hands of crews and controllers you will never see."
    for: "You have help along the way. Staff can often rebook or redirect a passenger who asks early and pleasantly."
    against: "A hold-up somewhere else can become yours without any explanation. When it does, everyone wants the same desk at the same moment."
    close: "So be ready to reach that help ahead of the crowd. Save the operator's number and your booking reference where you can find them at once."
  means:
    with: clarity
    why: "The timetable leaves out the walking, the queues and the stairs."
    for: "You are realistic about how long things take, and can add up a journey from door to seat."
    against: "A gap that looks comfortable on the ticket shrinks once there is a bag to carry and a barrier to pass. Doors also close before the time shown."
    close: "Do the realistic sum for the tightest part of the trip. Look at a plan of the station or airport, and find your route through it."
  ideal:
    with: openness
    why: "Your plan works only if every stage runs exactly to time."
    for: "You can take things lightly and rearrange as you go, which is the most useful thing that a traveller can carry."
    against: "It is tempting to treat the arrival time as a promise and put something important straight after it. An ordinary twenty minutes then becomes a crisis."
    close: "So do a little of that rearranging now, while it is easy. See what comes first after you arrive, and ask whether it could start later."
  strain:
    with: steadiness
    why: "Watching the clock will make this journey feel late even while it is on time."
    for: "You are able to settle and wait, once you know that you have done your part."
    against: "Refreshing the times and redoing the sum keeps you tense for hours. It moves nothing, and it drains both you and your phone."
    close: "Do your part once, and then allow yourself to settle. Turn on the operator's alerts, charge the phone and find something to read."
