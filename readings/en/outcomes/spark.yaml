# Whether the spark will return to a relationship, or how a couple can be closer. Their ages and living arrangements are not known.
"yes": "The spark between you and {{ person.obj }} looks set to return."
almost: "The spark can come back, though it will need some help from you both."
not-yet: "Closeness with {{ person.obj }} will take a while to rebuild."
"no": "The spark is unlikely to return while things carry on as they are."
dated: "You two may feel closer again {{ time }}."
early: "There may be a flicker of the old feeling {{ time }}."
undated: "The cards put no date on the return of the spark."
out:
  openness:
    with: past
    why: "There is more to discover in {{ person.obj }} than familiarity has let you see."
    for: "You are playful, and willing to look slightly foolish for the sake of some fun. Flirting needs very little else."
    against: "The old routine is loosening its hold, and you are both growing ready for an evening whose ending you cannot predict."
    close: "So be playful in the first gap that the routine leaves. Ask {{ they.obj }} a question that you would ask on a first date, and do not assume that you know the answer."
  warmth:
    with: strain
    why: "The attraction between you and {{ person.obj }} has only been short of rest."
    for: "You have stayed affectionate through the flat stretch, so there is no coldness to undo before you can be close."
    against: "The weariness that made everything feel like an effort is lifting, and you are starting to have something left at the end of the day."
    close: "Give the first of that spare energy to the affection you have kept up. When you next catch yourself admiring something about {{ they.obj }}, say it aloud on the spot."
  clarity:
    with: silence
    why: "The way back to closeness with {{ person.obj }} is through saying what you would enjoy."
    for: "You know what makes you feel wanted, and being told such a thing frankly is rather attractive in itself."
    against: "The shyness that can grow even between people who know each other well is wearing off, and the subject no longer seems so delicate."
    close: "With less shyness in the way, your frankness can be a pleasure to you both. Trade one wish each for your next evening together, with either of you free to decline."
failed:
  strain:
    with: warmth
    why: "Tiredness is taking the part of the day that you and {{ person.nom }} used to give each other."
    for: "Your tenderness is still there, and it needs much less energy than romance does."
    against: "By the time everything else is dealt with, even a pleasant evening sounds like one more task. You each reach for something undemanding, and it is usually a screen."
    close: "So begin with the kind of tenderness that tired people can manage. Sit close for ten minutes with the phones elsewhere, and agree that nothing more is expected."
  past:
    with: openness
    why: "You and {{ person.nom }} know your routine so well that you have stopped noticing each other in it."
    for: "You still have an appetite for new things, and curiosity is very close to attraction."
    against: "The same places bring out the same conversations, until each of you could supply the other's lines. It is comfortable, but it gives you no reason to look up."
    close: "Somewhere unfamiliar, your curiosity would have a chance to fall on {{ they.obj }} again. Suggest an outing that neither of you has tried, however small or silly."
  silence:
    with: clarity
    why: "You and {{ person.nom }} could each be missing the closeness without saying so."
    for: "You can say exactly what you miss, whether it is the talking, the laughing or being touched in passing."
    against: "Admitting that things feel flat seems too hurtful, so the talk keeps to arrangements. The politeness spares you both a bad moment and keeps you at arm's length."
    close: "So name what you miss, and it will sound more like an invitation than a complaint. Begin with “I loved it when we”, and ask for {{ they.its }} favourite memory too."
  ideal:
    with: warmth
    why: "The excitement of your first days with {{ person.obj }} is the wrong measure for closeness now."
    for: "Your affection rests on really knowing {{ they.obj }}, which is something that those early days could not offer."
    against: "Much of that first thrill was suspense, and it cannot be had again to order. While you watch for it, a shared joke or a hand on your shoulder goes uncounted."
    close: "Your affection can make much of those smaller moments. The next time one comes, stop what you are doing and let it last a little longer."
  haste:
    with: steadiness
    why: "Trying to bring the spark back all at once is the likeliest way to smother it."
    for: "You are good at keeping up small things, and closeness responds better to little and often."
    against: "One romantic evening has too much riding on it. You both feel watched for signs of enjoyment, and if it is merely nice, you come away more worried than before."
    close: "So spread the effort of that one evening over a fortnight. Greet {{ they.obj }} properly each time you meet, with your whole attention, and look for no results yet."
  delay:
    with: steadiness
    why: "Time alone with {{ person.obj }} keeps being the thing that can wait until next week."
    for: "You are reliable about your commitments, and whatever gets into your diary generally happens."
    against: "You are both waiting to be in the mood, but the mood tends to arrive only after you have made the time. Meanwhile everything with a deadline goes first."
    close: "Put the two of you among those commitments, and the mood will have somewhere to turn up. Agree on one hour this week, and defend it as you would any appointment."
