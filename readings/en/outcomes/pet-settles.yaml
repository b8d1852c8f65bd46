# Whether a pet will settle in, behave, or get on with another animal. The species, age and trouble are not known.
"yes": "Your pet looks set to settle down nicely."
almost: "Your pet should settle, with a lapse or two along the way."
not-yet: "Your pet needs more time before things calm down."
"no": "The cards do not see your pet settling without a change of approach."
dated: "Life with your pet should be calmer {{ time }}."
early: "A first sign of your pet relaxing may come {{ time }}."
undated: "The cards can put no date on your pet settling down."
out:
  steadiness:
    with: delay
    why: "What settles your pet is finding that each day is much like the last."
    for: "You are dependable. Food arrives, the same voice says the same things, and an animal builds its whole confidence on that."
    against: "The stretch when nothing seemed to sink in is ending. Your pet has been learning all along, and is nearly ready to show it."
    close: "So keep the days predictable while the lessons come through. Hold mealtimes steady this week, and watch for the first really sprawling nap."
  warmth:
    with: past
    why: "Your pet is coming to understand that you are a friend."
    for: "You are gentle, and you keep offering affection without insisting on it. Animals notice who leaves the choice to them."
    against: "The old wariness is wearing off. Things that used to cause a commotion are starting to get no more than a look."
    close: "With less to be wary of, your pet has more room to enjoy you. Give a kind word or a titbit whenever you notice calm behaviour, especially when you had not asked for it."
  clarity:
    with: doubt
    why: "Peace with your pet comes from learning to read the signs."
    for: "You are observant. You are getting to know the difference between bored, frightened and hungry, and each needs a different answer."
    against: "The confusion on both sides is clearing. Your pet is beginning to grasp what you mean, and you are guessing less often."
    close: "So use what you see to step in before the trouble starts. Note the time of day when it is likeliest, and have a game or a quiet place ready."
failed:
  haste:
    with: steadiness
    why: "Your pet needs to take things more slowly than you would like."
    for: "You are patient, and can do the same quiet thing day after day. To an animal, that is what safety feels like."
    against: "One good moment tempts you to try the next stage at once: a little closer, a little longer. If that proves too much, trust must be earned again."
    close: "So spend your patience on the stage that already goes well. Repeat it for three more days, and finish each time while everyone is still calm."
  doubt:
    with: clarity
    why: "Your pet has not yet worked out what the rules are."
    for: "You know what you want from life together, and can tell the things that matter from those that you can live with."
    against: "Mixed signals creep in easily. What is funny on Sunday is forbidden on Monday, and each new tip brings a new method, so that the poor creature can only guess."
    close: "One clear rule would be a relief to you both. Choose the behaviour that matters most, and reward it in the same way every time this week."
  strain:
    with: support
    why: "You and your pet have been making each other tense."
    for: "You have help available, from friends who like animals and from a vet who has seen all this before."
    against: "Listening for the next bit of trouble is exhausting. It gets into your voice and your movements, and an animal that notices concludes that there is something to worry about."
    close: "So let someone else take the watch while you unwind. Arrange an afternoon off, and ask the vet about whatever troubles you most."
  past:
    with: warmth
    why: "Your pet is still going by lessons learnt earlier in life."
    for: "You have real affection for this animal, even on the bad days, and it shows in how you speak and move."
    against: "Something that you barely notice can set off an old fright. It looks like stubbornness, and a telling-off only confirms that there was cause for alarm."
    close: "Your affection can give those moments a better ending. Watch for what comes just before the trouble, and offer a little distance and a treat at that point."
  ideal:
    with: openness
    why: "The pet that you imagined is getting in the way of the one that you have."
    for: "You are curious about animals, and can enjoy an odd character. This one has opinions that are worth finding out."
    against: "You pictured everyone curled up peacefully together. Beside that, mere tolerance looks like failure, although for an animal it can be a great achievement."
    close: "So turn your curiosity on what contentment looks like in this particular creature. Sit nearby for ten minutes, asking nothing, and see what your pet chooses to do."
  means:
    with: openness
    why: "The way that your home is arranged is making it harder for your pet to relax."
    for: "You are flexible, and would sooner move the furniture than fight the same battle every day."
    against: "A bowl in a busy spot, or a bed with no privacy, keeps an animal on guard. Having to share either can make bad manners almost certain."
    close: "A little of your rearranging could do more than a lot of training. Look at the room from your pet's height, and make one corner where nobody intrudes."
