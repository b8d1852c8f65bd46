# Whether a flight or train will run to time, or a connection be made. The asker may already be travelling. Never hints at an accident.
quick: true
"yes": "Your journey looks set to run to time."
almost: "You should get there in time, though without much to spare."
not-yet: "There may be some waiting before you are on your way."
"no": "It is safer not to rely on the timetable, so have a second plan."
dated: "Your travel times should become certain {{ time }}."
undated: "The cards cannot tell the time as well as the departure board can."
out:
  clarity:
    with: doubt
    why: "What saves you precious minutes is knowing your route."
    for: "You are clear about where you need to be and when, so no minutes are lost standing under a signboard."
    against: "The uncertainty over the times is clearing, and what the board says is likely to be what happens."
    close: "So one last look should be all that your plan needs. Check the live departures shortly before you go, and keep your ticket ready to hand."
  steadiness:
    with: delay
    why: "Your habit of allowing a few extra minutes is what keeps you from being late."
    for: "You are steady, and like to be ready a little early. That is enough to cover most small hitches."
    against: "Any delay looks like the kind that gets made up along the way, since timetables have some slack built in."
    close: "So allow your usual margin, even though the signs are good. Find your gate or platform first, and buy the coffee afterwards."
  support:
    with: others
    why: "A good many people are working to keep things on schedule."
    for: "You have the crew and the staff on your side, since they want to finish punctually quite as much as you do."
    against: "The crowds and the knock-on delays from other services are thinning, which leaves your way fairly clear."
    close: "Let the staff help you through whatever crowd remains. If your timing is tight, tell one of them early and ask for the quickest way."
failed:
  delay:
    with: openness
    why: "A small hold-up early on is the likeliest thing to make you late."
    for: "You are adaptable, and can change to another route without feeling that the day is ruined."
    against: "Delays tend to be announced ten minutes at a time. Each seems too small to act on, until your other options have gone."
    close: "So decide in advance how long you would wait before changing your route. Look up the next two departures after yours, and check whether your ticket allows them."
  haste:
    with: steadiness
    why: "Rushing is more likely to make you late than to save you time."
    for: "You can keep a steady pace when people around you are running, and you usually arrive just as soon."
    against: "In a hurry it is easy to misread a board or leave a bag behind. Going back costs more than the running saved."
    close: "So stay calm, even when everyone else is hurrying. Stop for ten seconds to check the number and the destination before you head for any gate or platform."
  others:
    with: support
    why: "Your timing is in the hands of crews and controllers you will never see."
    for: "You have help along the way. Staff can often rebook or redirect a passenger who asks early and pleasantly."
    against: "Other people's hold-ups can become yours without any explanation. When that happens, everyone wants the same desk at the same moment."
    close: "So be ready to reach that help ahead of the crowd. Save the operator's number and your booking reference where you can find them at once."
  means:
    with: clarity
    why: "What could make you late is the walking, the queues and the stairs."
    for: "You are realistic about how long things take, and can add up a journey from door to seat."
    against: "The practical details eat up minutes, with a bag to carry and a barrier to pass. Doors also close before the time shown on the ticket."
    close: "So work out how long the tightest part of the trip will really take. Look at a plan of the station or airport, and find your route through it."
  ideal:
    with: openness
    why: "The risk lies in expecting every stage of the trip to run perfectly."
    for: "You can take things lightly and rearrange as you go, which is the most useful thing that a traveller can carry."
    against: "It is tempting to count on a perfect run and plan something important for the moment you arrive. An ordinary twenty minutes' delay then becomes a crisis."
    close: "So do a little of that rearranging now, while it is easy. See what comes first after you arrive, and ask whether it could start later."
  strain:
    with: steadiness
    why: "Worrying about the clock could spoil the journey more than any delay."
    for: "You are able to sit and wait patiently, once you know that you have done your part."
    against: "Anxiety makes it tempting to check the times every few minutes. That gets you there no sooner, and it drains both you and your phone."
    close: "So check once, and then let yourself sit back. Turn on the operator's alerts, charge the phone and find something to read."
