# Whether a couple will survive living far apart. The separation may be ahead or under way, short or open-ended.
slow: true
"yes": "You and {{ person.nom }} look strong enough to outlast the distance."
almost: "You two can probably manage the distance, with one thing better arranged."
not-yet: "You two have yet to find a way of being apart that works."
"no": "As things are arranged now, the distance asks too much of you both."
dated: "The distance may start to feel easier {{ time }}."
early: "Something may make the miles feel shorter {{ time }}."
undated: "The cards cannot yet say when the distance will get easier."
out:
  steadiness:
    with: doubt
    why: "Regular, unspectacular contact is what will carry you and {{ person.obj }} across the distance."
    for: "You are reliable, and from far away that is the most romantic thing a person can be. When you say that you will ring, you ring."
    against: "The alarm at every slow reply is dying down, and a few quiet hours are coming to mean only that somebody is busy."
    close: "So let a dependable routine take over from the guessing. Settle on one time in the week that always belongs to the two of you."
  warmth:
    with: strain
    why: "What you and {{ person.nom }} feel for each other travels well."
    for: "You have a gift for affectionate detail, such as remembering which day {{ they.nom }} dreaded and asking how it went. That makes you feel near from anywhere."
    against: "The ache of being apart is becoming easier to carry, and the thought of a goodbye takes less out of you than it did."
    close: "As the ache eases, you will have more to spare for those small attentions. Post {{ they.obj }} something to hold, even just a page in your handwriting."
  clarity:
    with: means
    why: "The distance is bearable because you know what you and {{ person.nom }} are bearing it for."
    for: "You are realistic about what being apart involves, and clear that this person is worth the trouble. That saves deciding afresh on every lonely evening."
    against: "The puzzle of fares, free days and calling times is getting simpler as you learn what works."
    close: "With the practical side coming under control, your clear head can look further on. Ask {{ they.obj }} how {{ they.nom }} would like the distance to end, and share your own idea."
failed:
  delay:
    with: steadiness
    why: "The hardest part of being far from {{ person.obj }} is how long the waiting feels."
    for: "You have stamina, and can keep going well when you know what you are working towards."
    against: "“When we are together” is too far off to live on. Without something nearer to count down to, the weeks blur and life feels as if it is on hold."
    close: "So give your stamina a shorter course to run. Agree on your next visit or long call, and put a date on it."
  doubt:
    with: warmth
    why: "Distance leaves you and {{ person.obj }} reading each other through a very small screen."
    for: "Your warmth comes across in your voice, and a minute of it can do what an hour of typing cannot."
    against: "A brief reply might mean tired, busy or hurt, and there is no face to tell you which. You can lose a whole day to a message that was written at a bus stop."
    close: "Let your voice do the work whenever the typing turns doubtful. Agree that when a message reads badly, one of you rings."
  means:
    with: openness
    why: "Fares and timetables have more power over you and {{ person.obj }} than you would like."
    for: "You are inventive, and willing to count an unusual arrangement as proper time together."
    against: "Every visit costs money and free days, and even calls need two clocks to agree. If one of you keeps paying more of that price, resentment starts to travel too."
    close: "So put your inventiveness to work on making the cost fair. Go through the journeys and the awkward hours together, and look for one that could be swapped or met halfway."
  silence:
    with: clarity
    why: "Being apart tempts you and {{ person.obj }} to keep every conversation cheerful."
    for: "You are honest about your feelings and can put them into words, which is the very skill that distance demands."
    against: "Nobody wants to spoil a call by admitting to a lonely week. So you each report that you are fine, and gradually know less about one another than the neighbours do."
    close: "One honest admission will bring you closer than an hour of being fine. On your next call, swap the hardest parts of your week."
  strain:
    with: support
    why: "Missing {{ person.obj }} is tiring, and a phone cannot be all your company."
    for: "You have people within reach who would be glad to see more of you, and who can actually sit beside you."
    against: "It is easy to stay in for calls, stay up for messages and live half in another place. You end up drained, with nothing to tell {{ they.obj }} except that you miss {{ they.obj }}."
    close: "So let the people nearby keep you going between calls. Spend one evening a week with them, and bring {{ they.obj }} the stories afterwards."
  ideal:
    with: openness
    why: "Distance puts too much pressure on every hour that you and {{ person.nom }} do get together."
    for: "You have a light touch, and can find the fun in a plan that has gone slightly wrong."
    against: "After so much looking forward, each visit or call is supposed to be wonderful. An ordinary yawn or a squabble then feels like proof that the whole thing is failing."
    close: "Your light touch can make it safe to be ordinary together. Ring {{ they.obj }} while you are both cooking or tidying, with no duty to be interesting."
