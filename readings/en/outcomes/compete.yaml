# Whether the asker will do well in a race, match or competition of any kind. It may be tomorrow or months away.
"yes": "You look set to do well in this competition."
almost: "You should give a good account of yourself, though it may be close."
not-yet: "Your best result looks to lie a little beyond this competition."
"no": "The cards expect a hard contest, and do not promise the result you want."
dated: "A result to be proud of may come {{ time }}."
early: "A first sign of your form may show {{ time }}."
undated: "The cards can put no date on a win."
out:
  steadiness:
    with: strain
    why: "What counts for you in this competition is all the practice behind you."
    for: "You have repeated the basics until they need no thought. That is what holds up under pressure, when inspiration has gone missing."
    against: "The nerves are coming down to a useful size, enough to sharpen you without making you shake."
    close: "So trust the practice, and let the nerves simply keep you awake. Warm up in your usual way, and try nothing on the day that you have not tried before."
  clarity:
    with: others
    why: "Your advantage in this contest is that you keep thinking while it is going on."
    for: "You read a situation well. You can tell when to press and when to hold back, which is worth a good deal of raw talent."
    against: "The opposition is looking less frightening than it did. You are beginning to see people with nerves and weak spots of their own."
    close: "Now that you can look at your rivals calmly, you can plan for them. Pick the stage at which you are strongest, and save something for it."
  support:
    with: doubt
    why: "You compete best when you know that somebody is cheering for you."
    for: "There are people who have seen what you can do and believe in it. Their confidence is there to draw on when the going gets hard."
    against: "The suspicion that you do not belong in this company is fading. You have as much right to your place as anyone."
    close: "So let their opinion of you settle what is left of the doubt. Ask one of them what you do best, and remember the answer as you begin."
failed:
  haste:
    with: steadiness
    why: "Your result depends on how calmly you get through the opening minutes."
    for: "You have a steady rhythm, built by repetition. When you settle into it, you can keep going after flashier competitors have faded."
    against: "Excitement makes you want to win the whole thing at the start. You go off too fast or try too much, and pay for it in the closing stages."
    close: "So open at the rhythm that you have practised, however slow it feels. Decide beforehand exactly what you will do in the first two minutes."
  others:
    with: clarity
    why: "The main threat to your performance is watching the other competitors."
    for: "You know your own strengths, and have an honest idea of how to make them count on the day."
    against: "Somebody always looks better prepared, and has better kit. Once you start reacting to them, you are competing in their way, at which they have had far more practice."
    close: "Knowing your own way is what keeps you from being drawn into theirs. Put your plan into three words, and repeat them whenever your eyes wander."
  strain:
    with: support
    why: "You risk using up your best effort before the competition begins."
    for: "You have people behind you who would love to be useful. They cannot compete for you, but they can do nearly everything else."
    against: "Nerves call for one more practice and one more run through everything that could go wrong. You can compete all night in your head, and arrive exhausted."
    close: "So give your supporters the fussing, and keep the resting for yourself. Hand one of them the travel or the food, and have a quiet evening beforehand."
  past:
    with: openness
    why: "An earlier mistake is following you into this contest."
    for: "You adapt quickly, and can take each moment as it comes. At your best you are too interested in what is happening to think of anything else."
    against: "You know just where things have gone wrong before, and you tense up as that point approaches. The tension invites the very slip that you fear."
    close: "Give your quick mind something fresh to notice at exactly that point. Choose one simple cue, such as breathing out, and rehearse the moment with it."
  ideal:
    with: warmth
    why: "Needing a flawless performance is making a good one harder to give."
    for: "You love doing this, and did before anyone was keeping score. You move and think more freely when that shows."
    against: "You imagine the day without a single error. The first real one then feels like the end, and while you are still cross about it you make a second."
    close: "So when the first error comes, remember that you are here because you enjoy it. Set one aim for the day that has nothing to do with winning."
  means:
    with: clarity
    why: "The arrangements for the competition could cost you more than your rivals do."
    for: "You have a clear head, and can think a day through from start to finish before it happens."
    against: "A misread rule, a forgotten item or a late arrival has nothing to do with talent. Any of them can leave you flustered just when everyone else is settling down."
    close: "Use that clear head beforehand, so that the day holds nothing but the contest. Reread the rules and times, and list everything that must be ready."
