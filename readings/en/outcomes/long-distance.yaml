# Whether a couple will survive living far apart. The separation may be ahead or under way, short or open-ended.
slow: true
"yes": "You and {{ person.nom }} look strong enough to outlast the distance."
almost: "You two can probably manage the distance, with a little more planning."
not-yet: "You two have yet to find a way of being apart that works."
"no": "As things are arranged now, the distance asks too much of you both."
dated: "The distance may start to feel easier {{ time }}."
early: "Something may make the miles feel shorter {{ time }}."
undated: "The cards cannot yet say when the distance will get easier."
out:
  steadiness:
    with: doubt
    why: "Keeping in touch regularly is what will see you through."
    for: "You are reliable, and from far away that is the most romantic thing a person can be. When you say that you will ring, you ring."
    against: "The doubt that comes with every slow reply is dying down, and a few quiet hours no longer worry you."
    close: "A routine that you can both rely on will leave even less to worry about. Settle on one time in the week that always belongs to the two of you."
  warmth:
    with: strain
    why: "Your affection for each other comes through however far apart you are."
    for: "You show that you care in small ways, such as remembering a difficult day and asking how it went. That makes you feel close from anywhere."
    against: "The strain of being apart is getting easier to bear, and goodbyes take less out of you than they did."
    close: "As it gets easier, you will have more energy for those small kindnesses. Post {{ they.obj }} something to keep, even just a page in your handwriting."
  clarity:
    with: means
    why: "You can bear being apart because you know why you are doing it."
    for: "You are realistic about what being apart involves, and clear that this person is worth the trouble. That saves deciding afresh on every lonely evening."
    against: "The practical side, from fares to calling times, is getting simpler as you learn what works."
    close: "With that under control, you can think clearly about what comes next. Ask how {{ they.nom }} would like the distance to end, and share your own idea."
failed:
  delay:
    with: steadiness
    why: "The hardest part of being far from {{ person.obj }} is how long the waiting feels."
    for: "You have stamina, and can keep going well when you know what you are working towards."
    against: "A long wait with no date to aim for wears anyone down. Without something to look forward to soon, life can feel as if it is on hold."
    close: "You can keep going if the next goal is close enough. Agree on your next visit or long call, and put a date on it."
  doubt:
    with: warmth
    why: "From far away, it is easy for you and {{ person.obj }} to misread each other."
    for: "Your warmth comes across in your voice, and a minute of it can do what an hour of typing cannot."
    against: "Messages leave room for doubt: a brief reply might mean tired, busy or hurt. You can lose a whole day to a line that was written at a bus stop."
    close: "So when a message worries you, let {{ they.obj }} hear your voice. Agree that if either of you is unsure what the other meant, you will ring."
  means:
    with: openness
    why: "The hardest part is the cost and trouble of seeing each other."
    for: "You are inventive, and willing to count an unusual arrangement as proper time together."
    against: "Every visit takes money and free days, and even calls have to be arranged. If one of you keeps giving up more, resentment can build."
    close: "So use your ingenuity to share the effort fairly. Go through the journeys and the awkward hours together, and look for one that you could swap or split."
  silence:
    with: clarity
    why: "When you are apart, it is tempting to tell each other only the good news."
    for: "You are honest about your feelings and can put them into words, which is the very skill that distance demands."
    against: "Loneliness goes unmentioned, because nobody wants to spoil a call. So you both say that you are fine, and slowly know less about each other."
    close: "One honest admission will bring you closer than an hour of cheerful news. On your next call, tell each other the hardest part of your week."
  strain:
    with: support
    why: "Missing {{ person.obj }} is tiring, and you need company nearer home as well."
    for: "You have people within reach who would be glad to see more of you, and who can actually sit beside you."
    against: "It is draining to stay in for calls and stay up for messages. You can end up worn out, with little to say except that you miss {{ they.obj }}."
    close: "So let the people nearby keep you going between calls. Spend one evening a week with them, and bring {{ they.obj }} the stories afterwards."
  ideal:
    with: openness
    why: "Being apart puts a lot of pressure on the time that you do get together."
    for: "You have a light touch, and can find the fun in a plan that has gone slightly wrong."
    against: "It is easy to expect every visit or call to be wonderful. An ordinary yawn or a squabble then feels like proof that the whole thing is failing."
    close: "So keep things light, and allow yourselves some ordinary time together. Ring {{ they.obj }} while you are both cooking or tidying, with no need to be interesting."
