# Whether to block, mute or unfollow someone. Who and why are not known; never argues against it where someone feels unsafe.
doing: "blocking or muting this person"
"yes": "The cards are in favour of shutting this person out of your phone."
almost: "Block or mute by all means, and save anything important first."
not-yet: "Unless you feel unsafe or harassed, try muting before you decide on more."
"no": "The cards favour something quieter than blocking, unless you feel unsafe or harassed."
advice: "Notice how you feel after each look; you need nobody's permission for quiet."
out:
  clarity:
    with: doubt
    why: "You know what seeing this person's name does to your day."
    for: "You are clear that your attention is yours to give, and that nobody has to be proved guilty before you withdraw it."
    against: "The worry that you are being petty is wearing off. Wanting some quiet has begun to seem reason enough."
    close: "So act on what you know, without reopening the argument. Save any messages that you might need, choose the setting that gives you peace, and see how a week of it feels."
  support:
    with: others
    why: "With this person off your screen, there would be more room for those that you enjoy."
    for: "You have people whose names you are glad to see, and who would understand without a long explanation."
    against: "The fear of how it will look is passing. You are realising how few people would ever know."
    close: "Since hardly anyone is watching, you need only tell those who are on your side. Let one of them know, and ask them not to pass on any news."
  steadiness:
    with: past
    why: "You are ready for the quiet that blocking or muting would bring."
    for: "You are steady enough to leave a thing switched off, and your days have a shape without this person in them."
    against: "The old reflex of checking is weakening. It is turning into something that you notice yourself about to do."
    close: "So let a setting finish what your steadiness has started. Change it today if you wish, and decide what you will do with your hands at the hour when you usually look."
failed:
  haste:
    with: steadiness
    why: "A block made in a temper is apt to be undone by morning."
    for: "You can hold a line steadily once you have drawn it calmly, and it is the holding that brings peace."
    against: "Blocking, unblocking and blocking again keeps this person at the centre of your day. Each round gives you something new to wonder about."
    close: "So choose the setting that you could steadily keep. Try a week on mute, and if you feel unsafe at any point, block at once and tell someone."
  doubt:
    with: clarity
    why: "You keep debating whether this person has done enough to deserve blocking."
    for: "You know clearly how you feel when that name appears, and that is all the evidence required."
    against: "You argue both sides, and worry that you are overreacting. The case never closes, and meanwhile everything still arrives on your screen."
    close: "Drop the question of deserving, and go by what you know. Note how you feel after the next few sightings; if the word is “afraid”, block without waiting and tell someone."
  others:
    with: support
    why: "What people would say about a block is weighing more with you than your own peace."
    for: "You have someone who would take your side on this without asking to see the evidence."
    against: "You imagine it being noticed, discussed and called dramatic. So the people who might talk get a say in your phone, though they never have to read it."
    close: "So give that say to your ally instead. Look through the quieter settings together, and remember that feeling unsafe is reason enough to block, whoever talks."
  past:
    with: openness
    why: "The habit of looking this person up could outlast any block."
    for: "You have a lively curiosity, and it takes readily to a new subject when it is given one."
    against: "Your thumb knows the way to that name by itself. A button stops what comes in, but the old urge to check will go looking for another door."
    close: "Give your curiosity somewhere else to go when the thumb starts moving. Put something absorbing where that app usually sits, and block regardless if you are being frightened or pestered."
  means:
    with: clarity
    why: "Before this person disappears from your phone, there are loose ends to think of."
    for: "You are clear-headed about practical things, even where the person concerned has worn you out."
    against: "Blocking can hide messages that you may want later, and cut off arrangements that you still share. One forgotten detail would force you to open it all up again."
    close: "So use that clear head to close the door only once. Save what matters and note any loose ends, but if you feel unsafe, block first and get help with the rest."
  silence:
    with: clarity
    why: "You want a block to say something that you have not said."
    for: "You can put a limit into plain words, and you know clearly where yours lies."
    against: "As a message, a block is easy to misread or miss. You would be left wondering whether it had been noticed, which is no sort of quiet."
    close: "Get the words clear for your own sake, and let the button be only a button. Write them privately; you owe no explanation, least of all to anyone who frightens you."
