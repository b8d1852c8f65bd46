# Whether good news is coming. The asker may be waiting for something particular, or only hoping.
"yes": "Good news looks to be on its way to you."
almost: "Good news is likely, though it may come in instalments."
not-yet: "The news that you are hoping for is not ready yet."
"no": "The cards see no big news for you at present."
dated: "You may hear something good {{ time }}."
early: "A first hint of good news may reach you {{ time }}."
undated: "The cards cannot say yet when the news will come."
out:
  steadiness:
    with: delay
    why: "Your good news has its roots in something done a while ago."
    for: "You put in patient effort without an immediate return. Things done that way are remembered, often by people who said nothing at the time."
    against: "Whatever was holding matters up is clearing, and the long quiet is turning out to have been nothing worse than slowness."
    close: "So your patience has not much further to stretch. Make sure that you are easy to reach, and look once through the messages and post that you have left unopened."
  support:
    with: silence
    why: "Welcome news is most likely to reach you through somebody you already know."
    for: "People are on your side, and think of you when you are not there. Any of them would enjoy being the one to tell you something good."
    against: "The spell in which nobody seemed to say anything is ending. Plans that were kept quiet are being mentioned."
    close: "As people start talking again, it pays to be within earshot of your friends. Catch up with one you have not heard from lately, and ask what is new."
  openness:
    with: strain
    why: "Your good news may come from a direction that you are not watching."
    for: "You like a surprise, and can change your plans to make room for one. An unexpected offer would not be wasted on you."
    against: "The worry that made you flinch at every message is easing. You can hear the phone go without assuming that something is wrong."
    close: "Curiosity can take over now from dread. When something unexpected arrives, read it to the end before you decide what it is, and take your time over any answer."
failed:
  delay:
    with: steadiness
    why: "Good news has several stages to pass through before it reaches you."
    for: "You can keep an ordinary day going while something is unsettled. That means a wait need not be wasted."
    against: "Things get decided slowly and passed on more slowly still. From your end it all sounds like silence, and you are tempted to put life on hold."
    close: "So let your routine fill the time that the news is taking. Plan tomorrow as though you will hear nothing, and put something that you like in the afternoon."
  haste:
    with: openness
    why: "Watching so closely for good news is making it seem further off."
    for: "You take an interest in all sorts of things, and once one has caught your attention, an hour can pass without your noticing."
    against: "Impatience has you looking at your phone, and then looking again in case you missed something. Every look is a small disappointment, and there are fifty by lunch."
    close: "An absorbing hour would spare you a dozen of those disappointments. Start something that needs both hands, and look for messages only when it is finished."
  doubt:
    with: clarity
    why: "With nothing definite to go on, you have started reading the silence as a message."
    for: "You are a sensible judge of evidence. You know that not having heard means only that you have not heard."
    against: "Uncertainty makes an omen of everything. A quiet morning is a bad sign, an unknown number a good one, and you are elated and crushed without learning a thing."
    close: "So hold each omen up to your own good sense. When you catch yourself interpreting, ask what you have actually been told, and by whom."
  others:
    with: support
    why: "Your news has to come from someone else, in their own time."
    for: "You have people who would cheer at good news and stay for any other kind. They are available now, before there is anything to tell."
    against: "What fills your mind is one item on somebody else's list. It is lonely to care so much more than they do."
    close: "Take your hopes to the people who care as much as you do. Choose whom you would ring first with the news, and ring them today without it."
  ideal:
    with: warmth
    why: "You are listening for one great announcement, and smaller good news is slipping past."
    for: "You are warm-hearted enough to be lifted by other people's joys, so good news need not be addressed to you."
    against: "You have imagined the message that would change everything, and nothing else measures up. A friend's success gets a nod, and the day is written off as empty."
    close: "So let your affection widen what counts as news. Ask someone you are fond of what has gone well for them lately, and hear the whole story."
  silence:
    with: clarity
    why: "Good news is slow to reach you when nobody knows that you are waiting for it."
    for: "You know just what you would like to hear, and could put it in a sentence. A clear question is an easy one to answer."
    against: "You keep quiet for fear of being a nuisance. Meanwhile those who could tell you something assume that you are in no hurry."
    close: "One clear sentence would correct that impression. Work out who would be the proper person to ask, and draft a short, polite enquiry."
