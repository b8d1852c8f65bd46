# Whether today or tomorrow will be a good day. What the day holds, and how much of it is left, is not known.
quick: true
"yes": "It looks like being a good day for you."
almost: "The day should be mostly good, with one awkward patch."
not-yet: "The day may take a while to come good."
"no": "The cards expect an uphill sort of day, so be easy on yourself."
dated: "A properly good day should come along {{ time }}."
undated: "The cards cannot pick out which day will be the good one."
open:
  any:
    out: "The day ahead looks like a good one."
    failed: "The day looks mixed but manageable, with one thing to watch."
details:
  bad-start:
    signs: ["overslept, spill*, spilt, missed the|my bus|train|alarm, bad start|morning, rest of today|the day, woke up late"]
    "yes": "The rest of the day looks much better than the start."
    almost: "The day should pick up, with perhaps one more awkward patch."
    not-yet: "The day may take a little longer to come good."
    "no": "The day may stay a little uphill, so be easy on yourself."
    note: "A bad start has no authority over the afternoon."
  after-bad:
    signs: ["tomorrow & better|kinder|less|easier, today sucked, today was"]
    "yes": "Tomorrow looks kinder than today."
    almost: "Tomorrow should be better, with one awkward patch."
    not-yet: "Tomorrow may start slowly before it improves."
    "no": "Tomorrow may be uphill too, so ask little of yourself."
    note: "Nothing more is required of today, and most things look smaller after a night's sleep."
  thirteenth:
    signs: ["13 th, thirteenth, black cat, broke a mirror, retrograde, full moon"]
    note: "Omens get the blame for mishaps that would pass unnoticed on any other day."
  birthday:
    signs: ["birthday, bday"]
    "yes": "It looks like being a happy birthday."
    almost: "The birthday should be mostly lovely, with one awkward patch."
    not-yet: "The birthday may take a while to warm up."
    "no": "The birthday may be a quieter one than you pictured."
    note: "Birthdays go best when you say what you would like, instead of hoping that people will guess."
  peace:
    signs: ["peace, calm, quiet, a break, to myself, relax*"]
    "yes": "The cards see some peace in the day for you."
    almost: "You should get some peace, though in small helpings."
    not-yet: "Peace may not come until late in the day."
    "no": "The cards see little peace unless you claim some."
    note: "Ten quiet minutes seldom turn up by themselves, and it is not selfish to shut a door for them."
  tired:
    signs: ["tired, no sleep, did not sleep, barely slept, exhausted, knackered, hungover"]
    note: "On so little energy, getting through the necessary things counts as a good day's work."
  nervous:
    signs: ["nervous, anxious, dread*, worried, scared, big day"]
    note: "The dreading is often the worst part of a day, and you have done much of that already."
  going-out:
    signs: ["leave the house, get out of bed, stay in bed, go outside"]
    note: "A turn round the block counts as going out, and you can always come back in."
  sceptic:
    signs: ["prove, random number, rng, computer, sceptic*, skeptic*"]
    note: "The cards admit to having been shuffled, and you may check their work at bedtime."
  work:
    signs: ["work, shift, office, meeting~, boss, school, classes"]
    note: "Much of such a day is arranged by other people, so make the most of the parts that are yours."
  luck:
    signs: ["luck*"]
    open:
      any:
        out: "Luck looks to be on your side, in small ways."
        failed: "Your luck looks middling, so the day is mostly what you make of it."
  day:
    names:
      tomorrow: "tomorrow"
      Monday: "monday"
      Tuesday: "tuesday"
      Wednesday: "wednesday"
      Thursday: "thursday"
      Friday: "friday"
      Saturday: "saturday"
      Sunday: "sunday"
      the weekend: "weekend"
      the week: "week"
      tonight: "tonight"
      today: "today"
    "yes": "{{ it | capitalize }} looks like being good to you."
    almost: "{{ it | capitalize }} should be mostly good, with one awkward patch."
    not-yet: "{{ it | capitalize }} may take a while to come good."
    "no": "{{ it | capitalize }} may be rather uphill, so be easy on yourself."
    open:
      any:
        out: "{{ it | capitalize }} looks like being good to you."
        failed: "{{ it | capitalize }} looks mixed but manageable, with one thing to watch."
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
