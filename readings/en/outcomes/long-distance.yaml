# Whether a couple will survive living far apart. The separation may be ahead or under way, short or open-ended.
slow: true
"yes": "You and {{ person.nom }} look strong enough to outlast the distance."
almost: "You two can probably manage the distance, with a little more planning."
not-yet: "You two have yet to find a way of being apart that works."
"no": "As things are arranged now, the distance looks hard on you both."
dated: "The distance may start to feel easier {{ time }}."
early: "Something may make the miles feel shorter {{ time }}."
undated: "The cards cannot yet say when the distance will get easier."
details:
  close-gap:
    signs: ["close the gap|distance, ever ... same city|country|place|town|time, ever live together"]
    "yes": "The cards see the two of you in one place in the end."
    almost: "You two can probably close the distance, with a little more planning."
    not-yet: "Living in the same place still looks some way off."
    "no": "As things are arranged now, the cards do not see the distance closing."
    note: "A gap seldom closes by itself, and it starts to once you have talked about who could move and when."
  forces:
    signs: ["navy, army, military, deploy*, marines, air force, raf, submarine, basic training"]
    note: "In service life a silence is usually the service's doing, and it helps to agree on that beforehand."
  rotation:
    signs: ["rig~, offshore, fifo, ship, at sea, weeks out of, rota, trucker"]
    note: "With work that comes in stretches, the first days home can take as much adjusting to as the days away."
  time-zones:
    signs: ["time difference|zone~, timezone~, hours ahead|behind"]
    note: "With different clocks, one person's goodnight can be the other's good morning, and voice notes do not mind waiting."
  fares:
    signs: ["train, fare~, quid, expensive, afford, flights cost|are"]
    note: "When every visit has a price, it helps to treat the fares as a shared bill, whoever does the travelling."
  study:
    signs: ["uni~, university, universities, college~, masters, phd, study* abroad, erasmus, semester"]
    note: "Study at least comes in terms, with holidays between them and a last day already on the calendar."
  online:
    signs: ["met online, never met"]
    note: "Having begun at a distance, you already have the habit of talking that other couples must learn."
  doubters:
    signs: ["everyone|everybody|people|friends say~, the exception"]
    note: "The people who say that it never works are describing other couples, and know nothing about yours."
  fading:
    signs: ["love me less, out of sight, forget me, drift*, wait for me, lose interest"]
    note: "Feeling is harder to show from far away, so it can look fainter without being so."
  posting:
    signs: ["posted, posting, a post in, contract, transfer~, secondment, job in, for work"]
    note: "When work is what parts you, it helps to remember that neither of you chose it over the other."
  term:
    signs: ["<number>|two|three|six|a|another|whole more? year~|months, till|til|until"]
    note: "A separation that can be counted is easier than one that cannot, since every week apart is one fewer."
  calls:
    signs: ["facetime, video call~, zoom, skype"]
    note: "A screen carries news well and quiet company badly, so it is no wonder if calls sometimes feel thin."
  married:
    signs: ["wife, husband, marriage"]
    note: "A marriage brings years of shared habit to a separation, and those do not wear out quickly."
out:
  steadiness:
    with: doubt
    why: "Keeping in touch regularly is what will see you through."
    for: "You are reliable, and from far away that is the most romantic thing a person can be. When you say that you will ring, you ring."
    against: "The doubt that comes with a slow reply is dying down, and a quiet spell worries you less than it did."
    close: "A routine that you can both rely on will leave even less to worry about. Settle on one time in the week that always belongs to the two of you."
  warmth:
    with: strain
    why: "Your affection for each other comes through however far apart you are."
    for: "You show that you care in small ways, such as remembering a difficult day and asking how it went. That makes you feel close from anywhere."
    against: "The thought of being apart is getting easier to bear, and takes less out of you than it did."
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
