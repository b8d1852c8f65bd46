# Whether somebody else is after the person the asker likes or is with. Yes means no real threat. Nobody is accused and no fear is confirmed.
"yes": "The cards see no real rival for {{ person.its }} attention."
almost: "You seem to have little to fear from any rival."
not-yet: "No rival shows clearly, but you may not feel sure for a while."
"no": "The cards name no rival, but they cannot settle this worry for you."
dated: "Your worry about a rival may ease {{ time }}."
early: "A first bit of reassurance may come {{ time }}."
undated: "The cards cannot say when the worry about a rival will pass."
out:
  warmth:
    with: others
    why: "What you offer {{ person.obj }} is too personal for anyone else to compete with."
    for: "Your affection is for {{ they.obj }} in particular, oddities included, and that feels quite different from being generally admired."
    against: "The other people in the picture are shrinking to their proper size, which is that of people who happen to be about."
    close: "So the attention that they were costing you is free for affection again. Share a joke or a remark that only {{ they.nom }} would appreciate, and leave everyone else out of it."
  clarity:
    with: doubt
    why: "The case for a rival gets thinner the more calmly you look at it."
    for: "You have a clear head, and you would rather know what is so than be proved right in a fear."
    against: "The suspicion is running short of material. Things that looked significant late at night are turning out ordinary by day."
    close: "Let your clear head finish what the daylight has begun. Think of one worry that came to nothing, and remember it when the next one asks for your evening."
  steadiness:
    with: strain
    why: "Your place with {{ person.obj }} does not need guarding as closely as you feared."
    for: "You are steady, and you have been yourself throughout. That wears better than any newcomer's novelty."
    against: "The tiring habit of staying on the alert is letting up, and you can hear another name without your stomach turning over."
    close: "So come off guard duty, and let steadiness hold your place for you. Spend an evening on something of your own, and notice afterwards that nothing was lost by it."
failed:
  doubt:
    with: clarity
    why: "The fear of a rival is being fed by things that have more than one explanation."
    for: "You are fair-minded, and you can separate what you have seen from what you have concluded."
    against: "A laugh or a name mentioned twice is enough to start a whole story. Once it has started, everything seems to fit, and you suffer as if it were true."
    close: "So give that story a fair hearing, which means hearing the dull version too. Write down what you saw, and beside it the most boring reason for it."
  ideal:
    with: support
    why: "The rival who troubles you most is the flawless one in your imagination."
    for: "You have people who would not swap you for anyone, and who could give their reasons."
    against: "You compare someone else's best photograph with your own worst morning. Nobody could win that contest, and entering it makes you quieter and less like yourself around {{ they.obj }}."
    close: "Those who know your worst mornings and still choose you are better judges. Next time you feel like studying the competition, talk to one of them instead."
  silence:
    with: clarity
    why: "Other people would worry you less if you knew where you stood with {{ person.obj }}."
    for: "You are honest enough to see that the real question is about the two of you."
    against: "While that goes unasked, anybody who comes near {{ they.obj }} looks like the answer. The worry leaks out as coolness or a sharp little joke, which {{ they.nom }} cannot be expected to decode."
    close: "So aim your honesty at the real question and leave third parties out of it. Work out how to say what you hope for without mentioning anyone else's name."
  others:
    with: steadiness
    why: "You cannot decide who takes a liking to {{ person.obj }}, however closely you watch."
    for: "You have a steady sense of your own worth, and it was there before this worry was."
    against: "There will always be other people in {{ they.its }} day. Trying to keep track of them would take all your attention, and being admired by someone says nothing of what {{ they.nom }} will do about it."
    close: "Stand on your own worth, and leave the rest of the field unwatched. For one week, go only by how you yourself are treated."
  haste:
    with: steadiness
    why: "A jealous moment could do more harm here than any rival."
    for: "You have self-command, and you can feel something sharply without having to act on it at once."
    against: "The pang says to confront someone, or to stake your claim in front of everybody. Done on a guess, that would leave you apologising, with the real question still unanswered."
    close: "So let your self-command hold the pang overnight. If it still matters tomorrow, put it as something that you felt, in private and without a charge attached."
  past:
    with: warmth
    why: "An old fear of being replaced is making this question hurt more."
    for: "You care deeply, and the same tenderness that makes you afraid to lose {{ they.obj }} makes you well worth having."
    against: "Any time that someone else was picked instead of you has left you quick to see it coming. That alarm rings just as loudly whether or not there is anyone at the door."
    close: "Turn some of that tenderness on the person who was once passed over. When the alarm next rings, ask yourself kindly what it reminds you of."
