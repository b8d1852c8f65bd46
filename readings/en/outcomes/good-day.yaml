# Whether today or tomorrow will be a good day. What the day holds, and how much of it is left, is not known.
quick: true
"yes": "It looks like being a good day for you."
almost: "The day should be mostly good, with one awkward patch."
not-yet: "The day may take a while to come good."
"no": "The cards expect an uphill sort of day, so be easy on yourself."
dated: "A properly good day should come along {{ time }}."
undated: "The cards cannot pick out which day will be the good one."
out:
  warmth:
    with: others
    why: "The best of your day lies in a moment with another person."
    for: "Your friendliness sets the tone. When you greet people as though you are glad to see them, they tend to live up to it."
    against: "Other people's moods are losing their power to upset yours. If someone is short with you, it will be easier to leave that as their problem."
    close: "So you can afford to be the pleasant one, whatever comes back. Pay somebody the compliment that you would usually only think, and watch their face."
  steadiness:
    with: haste
    why: "Your day has the makings of a quietly satisfying one, with things getting finished."
    for: "You work through things steadily, and you enjoy crossing them off. A few jobs properly done will please you more than any excitement."
    against: "The feeling of being behind before you have begun is fading. There is more time than it seemed, and less that is really urgent."
    close: "Without the rush, your steady way of working should leave some time over. Keep your list to three items, and when the third is done, stop and enjoy it."
  openness:
    with: strain
    why: "What makes this day is something that is not in the plan."
    for: "You are in a mood to be interested, and light enough on your feet to follow a whim. A chance meeting or a detour would suit you very well."
    against: "The heaviness that you have been dragging about is lifting, and you should find a little energy left after the necessary things."
    close: "Save that spare energy for whatever takes your fancy. Leave one hour with nothing in it, and do not decide how to spend it until it comes."
failed:
  haste:
    with: steadiness
    why: "The thing most likely to spoil your day is rushing it."
    for: "You have a steady natural pace, one thing and then the next, and it gets a surprising amount done."
    against: "It starts with trying to fit in one more job before you leave. Then you are late, the keys are missing, and somebody gets a sharper answer than they deserved."
    close: "So protect your own pace by leaving that extra job undone. Allow ten minutes more than you need for the next thing that has a fixed time."
  strain:
    with: warmth
    why: "You have less energy for this day than you would like."
    for: "You are considerate, and good at seeing when someone needs a sit-down and a sandwich. You would never tell a tired friend to try harder."
    against: "Tiredness makes everything a little louder and more annoying than it is. Push on regardless, and by evening a dropped spoon will seem like a personal insult."
    close: "Treat yourself as you would that tired friend, and the annoyances will stay small. Take one proper break, sitting down, with something to eat."
  others:
    with: clarity
    why: "Other people's demands and moods could easily take over your day."
    for: "You know what you want from it, and you can tell a real emergency from somebody else's poor planning."
    against: "A request here and a grumpy remark there will each take only a moment. Hours later you are still chewing them over, with your own plans untouched."
    close: "So be clear about your own part of the day before anyone else claims it. Name the one thing that you want done or enjoyed, and give it your first free half hour."
  ideal:
    with: openness
    why: "You are asking rather a lot of a single day."
    for: "You can improvise, and see the funny side when a plan comes apart. Some of your favourite days were meant to be something else entirely."
    against: "You picture everything running to time and everyone in a good mood. One cancellation can then make the whole thing feel ruined, with hours of it still unused."
    close: "Those hours are where your gift for improvising comes in. Keep one easy pleasure in reserve, and bring it out the moment that something falls through."
  delay:
    with: support
    why: "One postponed job could hang over your whole day."
    for: "You have someone who would happily keep you company, in person or on the phone. That makes dull tasks go twice as fast."
    against: "The job gets moved to after lunch, and then to after tea. You never quite do it and never quite forget it, so even your free time feels borrowed."
    close: "So use a little company to get the thing out of the way. Tell someone when you mean to start, and promise them a message when it is done."
  past:
    with: openness
    why: "The mood of an earlier day is threatening to follow you into this one."
    for: "You freshen up quickly when something new comes along. A different view or an unexpected chat can change your whole frame of mind."
    against: "Some awkward moment keeps replaying, complete with what you should have said. Meanwhile the pleasant parts of the present go unnoticed."
    close: "Give your mind something new, and it will have less time for the replay. Change one small part of your routine, even if it is only the music or the mug."
