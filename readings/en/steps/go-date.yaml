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
    why: "This date only has to be an interesting hour or two, and you are well equipped for that."
    for: "You are curious about people, and you ask the kind of question that gets a real answer."
    against: "The pressure for it to be the start of something is dropping away. It is beginning to look like an outing again."
    close: "So go by curiosity, and count it a success if you learn something. Suggest a public place with things to look at, and keep your own way home."
  warmth:
    with: strain
    why: "You are better company on a date than your nerves would have you believe."
    for: "You have a kind way of putting other people at ease, and whoever sits opposite will be hoping for exactly that."
    against: "The jitters are settling into something more like anticipation. What is left of them should last about as long as the hellos."
    close: "Be kind to the other nervous person, and you will forget to be one yourself. Have an easy first question ready, and tell a friend where you will be."
  clarity:
    with: doubt
    why: "Going on this date will tell you what no amount of wondering can."
    for: "You are a clear judge of how you feel in someone's company, and you will know by the end whether you want more of it."
    against: "The second thoughts are thinning out, now that you see that a date promises nothing beyond itself."
    close: "So give your judgement an hour of the real person to work with. Keep it short and somewhere public, and ask yourself on the way home whether you felt at ease."
failed:
  doubt:
    with: clarity
    why: "Your feelings about this date are mixed, and you have yet to separate them."
    for: "You know your own mind well enough to tell butterflies from real reluctance, once you stop and listen."
    against: "You talk yourself into it and out again, and the two feelings blur. Go like that, and you would spend the date watching yourself and hardly meet the other person."
    close: "So put a clear question to yourself. Imagine that the date has just been cancelled, and notice which comes first, disappointment or relief; either is reason enough."
  means:
    with: clarity
    why: "The arrangements for this date need more thought than what to wear."
    for: "You have good sense about where you feel comfortable, how much you want to spend and when you like to be home."
    against: "It is tempting to accept a place too far or too dear, just to seem easy-going. Then the bill and the journey back distract you throughout."
    close: "Let your good sense see the plan before you agree to it. Check that the place is public, that you can get home alone, and that someone knows the address."
  ideal:
    with: openness
    why: "You are expecting one date to tell you whether this is the person for you."
    for: "You are interested in people, and can enjoy an hour with someone quite unlike what you had in mind."
    against: "With a whole future to assess, the date turns into an interview. One dull story would seem to settle everything, and nobody would have any fun."
    close: "So consult your curiosity, and leave the future out of it. See whether you can think of three things that you would really like to ask this person."
  others:
    with: support
    why: "Somebody else's hopes for this date are speaking louder than your own."
    for: "You have people who want you happy far more than they want you paired off, and who would back you either way."
    against: "It is hard to disappoint someone who is keen, whether your date or a matchmaker. But go out of politeness, and the second invitation will be harder to refuse."
    close: "Talk to someone who has nothing riding on it. Tell them about the date, and ask whether you sounded like a person who wants to go."
  strain:
    with: steadiness
    why: "A date takes energy, and you have less of it than usual to spare."
    for: "You have steady habits that restore you, and are a different person after a decent night."
    against: "When you are tired or on edge, being charming feels like a shift at work. You could come home sure that there was no spark, when all that was missing was sleep."
    close: "So let those habits have you first, and judge the date when you are rested. Look for a day with nothing demanding on either side of it."
  past:
    with: warmth
    why: "Earlier disappointments are threatening to come along on this date with you."
    for: "You still have a warm heart, and would like to give this person a fair hearing."
    against: "Old let-downs make you brace for the next before you have even sat down. It becomes hard to tell a real warning, which you should heed, from a mere resemblance."
    close: "Your warmth will feel safer once you know what you are guarding against. Name the one thing that would make you leave a date early, and plan how you would do it."
