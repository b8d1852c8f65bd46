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
    why: "A moment with another person is likely to be the best part of your day."
    for: "Your friendliness sets the tone. When you are glad to see people, they tend to be glad to see you."
    against: "Other people's moods are losing their power to upset yours. If someone is short with you, it will be easier to leave that as their problem."
    close: "So you can afford to be the pleasant one, whatever comes back. Pay somebody the compliment that you would usually only think, and watch their face."
  steadiness:
    with: haste
    why: "You can look forward to the quiet satisfaction of getting things done."
    for: "You work through things steadily, and you enjoy crossing them off. A few jobs properly done will please you more than any excitement."
    against: "The feeling of being behind before you have begun is fading. There is more time than it seemed, and less that is really urgent."
    close: "Without the rush, your steady way of working should leave some time over. Keep your list to three items, and when the third is done, stop and enjoy it."
  openness:
    with: strain
    why: "Something that you did not plan is likely to make your day."
    for: "You are open to whatever turns up, and happy to follow a whim. A chance meeting or a detour would suit you very well."
    against: "Any tiredness that you have been feeling is lifting, and you should find a little energy left after the necessary things."
    close: "Save that spare energy for whatever takes your fancy. Leave one hour with nothing in it, and do not decide how to spend it until it comes."
failed:
  haste:
    with: steadiness
    why: "Trying to do too much in a rush is the likeliest thing to spoil your day."
    for: "You have a steady natural pace, one thing and then the next, and it gets a surprising amount done."
    against: "Hurry often starts with squeezing in one more job. Soon you are late, the keys are missing, and somebody gets a sharper answer than they deserved."
    close: "So keep to your own pace, and leave that extra job undone. Allow ten minutes more than you need for the next thing that has a fixed time."
  strain:
    with: warmth
    why: "You may have less energy for the day than you would like."
    for: "You are considerate, and good at seeing when someone needs a sit-down and a sandwich. You would never tell a tired friend to try harder."
    against: "Tiredness makes everything a little louder and more annoying than it is. Push on regardless, and by evening a dropped spoon will seem like a personal insult."
    close: "Treat yourself as you would that tired friend, and the annoyances will stay small. Take one proper break, sitting down, with something to eat."
  others:
    with: clarity
    why: "Other people's demands and moods could easily get in the way of your own plans."
    for: "You know what you want from the day, and you can tell a real emergency from somebody else's poor planning."
    against: "Somebody else's request or grumpy remark takes only a moment, but it can stay on your mind for hours. Meanwhile your own plans go untouched."
    close: "So decide what you want before anyone else asks for your time. Name the one thing that you would like to do, and give it your first free half hour."
  ideal:
    with: openness
    why: "The main risk is expecting the whole day to go perfectly."
    for: "You can improvise, and see the funny side when a plan comes apart. Some of your favourite days were meant to be something else entirely."
    against: "It is tempting to picture everything running to time and everyone in a good mood. One cancellation can then make the whole day feel ruined."
    close: "So if a plan falls through, improvise with the time that is left. Keep one easy pleasure in reserve for that moment."
  delay:
    with: support
    why: "One job that you keep putting off could spoil your mood for hours."
    for: "You have someone who would happily keep you company, in person or on the phone. That makes dull tasks go twice as fast."
    against: "It is easy to put a job off until after lunch, and then until after tea. You never quite forget it, so you cannot enjoy your free time either."
    close: "So use a little company to get it done. Tell someone when you mean to start, and promise them a message when you finish."
  past:
    with: openness
    why: "The risk is letting yesterday's mood spoil the hours ahead."
    for: "You are open to anything new, and it cheers you quickly. A different view or an unexpected chat can change your whole frame of mind."
    against: "An old awkward moment can keep replaying in your head, complete with what you should have said. Meanwhile the pleasant parts of the present go unnoticed."
    close: "So give yourself something new to think about. Change one small part of your routine, even if it is only the music or the mug."
