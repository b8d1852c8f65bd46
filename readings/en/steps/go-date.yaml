# Whether to go on a date. It may be a first or a later one, with a stranger or someone known.
doing: "going on the date"
"yes": "The cards are in favour of going on this date."
almost: "The date looks worth going on, once the arrangements suit you."
not-yet: "This date would be better put off for a little while."
"no": "As things stand, the cards would give this date a miss."
advice: "A first meeting is best short, somewhere public, with your own way home."
out:
  openness:
    with: ideal
    why: "An interesting hour or two would be enough, and you are good at those."
    for: "You are curious about people, and you ask the kind of question that gets a real answer."
    against: "The pressure for it to be the start of something is dropping away. It is beginning to look like an outing again."
    close: "So be curious, and count it a success if you enjoy the conversation. Suggest a public place with things to look at, and arrange your own way home."
  warmth:
    with: strain
    why: "You are better company than your nerves would have you believe."
    for: "You have a kind way of putting other people at ease, and whoever sits opposite will be hoping for exactly that."
    against: "The worry is settling into something more like anticipation. Any nerves that remain should pass soon after you have said hello."
    close: "Think about helping your date to relax, and you will relax too. Have an easy first question ready, and tell a friend where you will be."
  clarity:
    with: doubt
    why: "An hour together will tell you what no amount of wondering can."
    for: "You are a clear judge of how you feel in someone's company, and you will know by the end whether you want more of it."
    against: "The second thoughts are thinning out, now that you see that a date promises nothing beyond itself."
    close: "Meet the person, and trust your own judgement. Keep it short and somewhere public, and ask yourself on the way home whether you felt at ease."
failed:
  doubt:
    with: clarity
    why: "Your feelings are mixed, and you need to know whether it is nerves or reluctance."
    for: "You know your own mind well enough to tell butterflies from a real wish to stay at home."
    against: "Doubt has you talking yourself into it and out again. If you went in that state, you would be too busy checking your own feelings to get to know anyone."
    close: "So settle the doubt with one honest question. Imagine that the date has just been cancelled, and notice whether you feel disappointed or relieved."
  means:
    with: clarity
    why: "Where you meet and how you get home need more thought than what to wear."
    for: "You have good sense about where you feel comfortable, how much you want to spend and when you like to be home."
    against: "Cost and distance are easy to overlook when you want to seem easy-going. Then you spend the date worrying about the bill and the journey."
    close: "So use your good sense before you agree. Check that the place is public, that you can get home on your own, and that someone knows the address."
  ideal:
    with: openness
    why: "You are expecting one meeting to tell you whether this is the person for you."
    for: "You are interested in people, and can enjoy an hour with someone quite unlike what you had in mind."
    against: "High hopes can turn a date into an interview. One dull story seems to settle your whole future, and nobody has any fun."
    close: "So just be curious about this person, and leave the future out of it. See whether you can think of three things that you would really like to ask."
  others:
    with: support
    why: "It would be easy to say yes just to please somebody else."
    for: "You have people who want you happy far more than they want you paired off, and who would back you either way."
    against: "Other people's hopes are hard to disappoint, whether they are your date's or a matchmaker's. But if you go out of politeness, the second invitation will be harder to refuse."
    close: "So talk to someone who will be pleased whichever you choose. Tell them about the date, and ask whether you sound eager to go."
  strain:
    with: steadiness
    why: "Being good company takes energy, and you may have little to spare just now."
    for: "You have steady habits that restore you, and are a different person after a decent night."
    against: "When you are tired or on edge, being charming feels like a shift at work. You could come home sure that there was no spark, when all that was missing was sleep."
    close: "Keep to your routine, and decide when you are rested. Look for a day with nothing demanding on either side of it."
  past:
    with: warmth
    why: "An earlier disappointment could make it hard to relax with this person."
    for: "You still have a warm heart, and would like to give this person a fair hearing."
    against: "Old let-downs make you brace for the next before you have even sat down. It becomes hard to tell a real warning sign, which you should heed, from a bad memory."
    close: "It is easier to be warm when you know that you can leave. Decide what would make you end a date early, and plan how you would do it."
