# Whether to offer help or take on a family duty, such as having the grandchildren. The task and its size are not known.
doing: "offering your help"
"yes": "The cards are in favour of offering the help that you can spare."
almost: "Offer your help, once you know where it begins and ends."
not-yet: "Wait until you know more before you offer to help."
"no": "As things stand, the cards advise against taking this on."
out:
  warmth:
    with: doubt
    why: "Your offer of help would come from affection, and people can tell."
    for: "You are kind without making a performance of it, so accepting would cost nobody their pride."
    against: "The worry that you would be intruding is fading. You can see that an offer leaves them perfectly free to say no."
    close: "So make the kindness easy to take or leave. Name one particular thing that you could do, and say that you will not mind either answer."
  steadiness:
    with: strain
    why: "The help that you could give is the regular sort, which is the most useful."
    for: "You are steady, and when you say a day and a time, other people can stop thinking about it."
    against: "The fear of being swallowed up is easing, as you see that a duty can have edges."
    close: "A fixed time would give them your steadiness and give you the edges. Offer one that suits you, for a few weeks at first, and keep the other days your own."
  support:
    with: others
    why: "You could help without becoming the only one who does."
    for: "You have people behind you who could take a turn, or look after you while you look after someone else."
    against: "The sense that everyone is waiting for you to volunteer is lifting. It is starting to feel like a choice again."
    close: "So choose your part, and let those people have theirs. Find one who would stand in for you now and then, and mention that when you offer."
failed:
  strain:
    with: clarity
    why: "The help that you are thinking of offering would come out of your own rest."
    for: "You are honest about your strength, and know what a full day takes out of you."
    against: "An offer is made on a good day and has to be kept on the bad ones. Give more than you have, and you will be short with the people you meant to help."
    close: "So measure the offer honestly against a bad day. Picture your most tired week, and write down what you could still do in it."
  haste:
    with: steadiness
    why: "Your wish to help is quicker than your sense of what it would involve."
    for: "You are dependable, and a little help that always comes is worth more than a great deal that stops."
    against: "At the sight of someone struggling, “leave it to me” is out before you have thought. Plans get built on it, and taking it back is much harder than waiting would have been."
    close: "Promise only what your dependable side has checked. Go through your diary first, and think of offering a single occasion as a trial."
  silence:
    with: warmth
    why: "Nobody has said exactly what help is wanted, or for how long."
    for: "You care about the people concerned, and want to be on good terms with them when this is over."
    against: "Between people who are close, it feels cold to discuss terms. So once becomes every week, and you grow resentful of an arrangement that they believe you enjoy."
    close: "So discuss the terms, for the sake of the affection. Ask what is really needed, and suggest a date on which you would all think again."
  others:
    with: openness
    why: "Your help would have to be given on somebody else's terms."
    for: "You are adaptable, and can follow another person's way of doing things even when you know a better one."
    against: "It is their affair, and they will keep the last word. An offer that arrived with your methods attached could be heard as criticism, and turned down with some feeling."
    close: "Find out how much adapting there would be before you volunteer. Ask how they are managing and what they would change, and hold back your suggestions."
  ideal:
    with: support
    why: "You feel that a good person would take all of this on without counting."
    for: "There are other hands besides yours, and some of them have simply never been asked."
    against: "That picture of goodness has no days off in it. Anything less than everything feels selfish, so you either promise too much or guiltily say nothing."
    close: "So count the other hands before you decide what falls to yours. List everyone who could do a part, paid help included, and see which share you would choose."
  means:
    with: clarity
    why: "Helping would cost you time and money that nobody has added up."
    for: "You have a practical head, and can see the whole of a job, including getting there and clearing up."
    against: "A favour is always described at its shortest. The journeys, the meals and the things that you cancel come afterwards, and by then it feels petty to mention them."
    close: "Let your practical head describe it at full length. Reckon the hours and the cost from door to door, and decide what you would need in return."
