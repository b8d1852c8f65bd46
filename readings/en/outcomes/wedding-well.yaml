# Whether a wedding day will go well. It may be the asker's own or a relative's, large or small, tomorrow or far off.
"yes": "The wedding looks set to be a happy day."
almost: "The wedding should go well, give or take one small hitch."
not-yet: "The wedding needs a little more sorting out before it can run smoothly."
"no": "The wedding may not go to plan, though it can still be happy."
dated: "The wedding plans should fall into place {{ time }}."
early: "One worry about the wedding may be settled {{ time }}."
undated: "The cards leave the timing of the wedding to those arranging it."
out:
  warmth:
    with: ideal
    why: "This wedding has the one thing that guests really notice, which is real affection."
    for: "You bring a full heart to the day, and people take their mood from faces like yours far more than from the decorations."
    against: "The need for every detail to be just so is relaxing, and a small mishap is beginning to sound like a story for later."
    close: "So give the attention that you save on details to the people. Decide on one person you want to thank or embrace that day, and find them early."
  support:
    with: strain
    why: "The wedding will be carried along by a roomful of people who want it to go well."
    for: "You have willing helpers on every side, and no audience is more ready to be pleased than wedding guests."
    against: "The weight of thinking about it all is starting to lift, as decisions get made and there is less left to fret over."
    close: "Let those helpers take what remains, and you can arrive with energy to spare. Name one person to field any questions on the day, and eat a proper breakfast."
  clarity:
    with: means
    why: "Good sense in the planning is what will make the wedding feel effortless."
    for: "You know what matters on the day, which is that two people get married and everyone is fed and has somewhere to sit."
    against: "The tangle of costs, times and arrangements is straightening out, and what is left is mostly small enough to do without."
    close: "So trust your sense of what matters, and add nothing further to the plan. Confirm the one arrangement on which your own day depends, and then put the list away."
failed:
  ideal:
    with: warmth
    why: "The greatest threat to enjoying this wedding is the wish for it to be perfect."
    for: "You care about the people at the heart of the day, and that feeling is what you will remember afterwards."
    against: "With a flawless picture in mind, you will see every crooked flower and late arrival. You could spend the whole day checking it against the plan."
    close: "So keep your eyes on the people you love, and the flowers can fend for themselves. Choose one moment that you will stop and watch properly."
  strain:
    with: support
    why: "You are in danger of reaching the wedding too tired to enjoy it."
    for: "You are surrounded by people who would love to be useful. At a wedding, being given a job is a compliment."
    against: "Every loose end seems to be yours to remember, and the list runs on in your head at night. A small snag feels like a disaster to someone who has not slept."
    close: "Those willing hands could shorten the list considerably. Pick the task that nags most, give it to someone dependable, and do not supervise."
  others:
    with: steadiness
    why: "A wedding gathers more opinions into one room than anyone could satisfy."
    for: "You can stay calm and pleasant while other people have feelings, and that calm spreads to those around you."
    against: "Somebody will mind about the seating, and somebody else would have done it all differently. If you try to keep every guest happy, their moods will become your whole day."
    close: "So stay calm, and allow the guests to be in charge of their own enjoyment. Ask a tactful friend to sit near whoever is most likely to need soothing."
  means:
    with: clarity
    why: "The weak points of this wedding are the small practical arrangements."
    for: "You have an orderly mind, and can tell the few things that must happen from the many that would be nice."
    against: "Lifts, payments and who is bringing what are dull enough for everyone to assume that someone else has seen to them. That is where the flustered phone calls come from."
    close: "One orderly page would prevent most of those calls. Write down the essential times, names and numbers, and share it with whoever needs it."
  haste:
    with: steadiness
    why: "The wedding day will go faster than you expect, and rushing is what could spoil it."
    for: "You have a steady pace of your own, and you do things well when you are allowed to keep to it."
    against: "Dressing, travelling and photographs all take longer than the timetable admits. Lose ten minutes early on and you will be chasing them until the speeches."
    close: "So protect your pace by leaving plenty of slack. Lay everything out the night before, and plan to be ready half an hour early."
  doubt:
    with: openness
    why: "You are trying to foresee everything that could go wrong at the wedding."
    for: "You are good at improvising, and can laugh when things take an unexpected turn."
    against: "What if it rains, what if a speech misfires, what if the wrong thing was chosen? Going over it all changes nothing on the day, and takes the pleasure out of looking forward."
    close: "Your gift for improvising covers more mishaps than worrying could. Make a spare plan for your single biggest worry, and leave the others to your wits."
