# Whether a pet will settle in, behave, or get on with another animal. The species, age and trouble are not known.
"yes": "Your pet looks set to settle down nicely."
almost: "Your pet should settle, with a lapse or two along the way."
not-yet: "Your pet needs more time before things calm down."
"no": "The cards do not see your pet settling without a change of approach."
dated: "Life with your pet should be calmer {{ time }}."
early: "A first sign of your pet relaxing may come {{ time }}."
undated: "The cards can put no date on your pet settling down."
details:
  baby:
    signs: ["baby"]
    note: "Make any changes to beds and walks before the baby comes, and never leave the two alone together."
  each-other:
    signs: ["get along|on, truce, terroris*, terroriz*, accept the, like the new, fighting, two cats|dogs"]
    unless: ["get on with me"]
    "yes": "The animals look set to make their peace."
    almost: "The animals should learn to share a home, with a spat or two along the way."
    not-yet: "The animals need more time to get used to each other."
    "no": "The cards do not see the animals making peace without a change of approach."
    note: "Ignoring each other counts as success, and friendship, if it comes, is extra."
  house-training:
    signs: ["house train*, housetrain*, toilet train*, potty, accidents, peeing, weeing, litter"]
    "yes": "The cards see dry floors ahead."
    almost: "House-training should come, with a puddle or two along the way."
    not-yet: "House-training needs a little more time."
    "no": "The cards do not see house-training working without a change of approach."
    note: "Praise in the right place teaches far faster than any scolding in the wrong one."
  habit:
    names:
      the chewing: "chew*, eating the"
      the barking: "bark*"
      the scratching: "scratch*"
      the nipping: "nipping, mouthing"
    "yes": "{{ it | capitalize }} looks set to die down."
    almost: "{{ it | capitalize }} should die down, with a lapse or two along the way."
    not-yet: "{{ it | capitalize }} may go on a while longer."
    "no": "The cards do not see {{ it }} stopping without a change of approach."
    note: "It is never spite, and it usually eases once there is something better to do."
  person:
    signs: ["like my, hating my, warm up to, trust me, tame"]
    "yes": "Your pet looks set to come round."
    almost: "Your pet should come round, in its own good time."
    not-yet: "Your pet needs longer to make up its mind."
    "no": "Your pet is unlikely to come round without a change of approach."
    note: "Animals tend to choose the person who sits still, looks elsewhere and happens to have food."
  animal:
    names:
      your rescue: "rescue"
      the puppy: "puppy, pup"
      the kitten: "kitten"
      your dog: "dog"
      your cat: "cat"
      your horse: "horse, pony"
      the budgie: "budgie"
      your rabbit: "rabbit"
    "yes": "{{ it | capitalize }} looks set to settle down nicely."
    almost: "{{ it | capitalize }} should settle, with a lapse or two along the way."
    not-yet: "{{ it | capitalize }} needs more time to settle."
    "no": "The cards do not see {{ it }} settling without a change of approach."
out:
  steadiness:
    with: delay
    why: "What helps an animal most is finding that each day is much like the last."
    for: "You are dependable. Food arrives, the same voice says the same things, and an animal builds its whole confidence on that."
    against: "The slow stretch, when nothing seemed to sink in, is ending. Your pet has been learning all along, and is nearly ready to show it."
    close: "So keep to the same routine a while longer. Hold mealtimes steady this week, and watch for signs that your pet is relaxing."
  warmth:
    with: past
    why: "What makes the difference is that your pet is learning to trust you."
    for: "You are gentle, and you keep offering affection without insisting on it. Animals notice who leaves the choice to them."
    against: "The old wariness is wearing off. Things that used to cause a commotion are starting to get no more than a look."
    close: "As the wariness fades, your affection will count for even more. Give a kind word or a titbit whenever you notice calm behaviour, especially when you had not asked for it."
  clarity:
    with: doubt
    why: "Life gets more peaceful as you learn to read your pet's signals."
    for: "You are observant. You are getting to know the difference between bored, frightened and hungry, and each needs a different answer."
    against: "The confusion on both sides is clearing. Your pet is beginning to grasp what you mean, and you are guessing less often."
    close: "So use what you see to step in before the trouble starts. Note the time of day when it is likeliest, and have a game or a quiet place ready."
failed:
  haste:
    with: steadiness
    why: "The main risk is going faster than your pet is ready for."
    for: "You are patient, and can do the same quiet thing day after day. To an animal, that is what safety feels like."
    against: "After one good moment, it is tempting to rush on to the next stage. If that proves too much, trust must be earned again."
    close: "So be patient, and stay at the stage that already goes well. Repeat it for three more days, and finish each time while everyone is still calm."
  doubt:
    with: clarity
    why: "It is hard for an animal to behave well until the rules are clear."
    for: "You know what you want from life together, and can tell the things that matter from those that you can live with."
    against: "Mixed signals creep in easily. If something is funny on Sunday and forbidden on Monday, an animal can only guess what you want."
    close: "One clear rule would be a relief to you both. Choose the behaviour that matters most, and reward it in the same way every time this week."
  strain:
    with: support
    why: "When you are tense, an animal tends to pick it up."
    for: "You have help available, from friends who like animals and from a vet who has seen all this before."
    against: "Listening for the next bit of trouble is exhausting. It gets into your voice and your movements, and an animal that notices concludes that there is something to worry about."
    close: "So let someone else keep an eye on things while you unwind. Arrange an afternoon off, and ask the vet about whatever troubles you most."
  past:
    with: warmth
    why: "An earlier fright may be what makes it hard for your pet to relax."
    for: "You have real affection for this animal, even on the bad days, and it shows in how you speak and move."
    against: "An old fear can be set off by something that you barely notice. It looks like stubbornness, and a telling-off only makes it worse."
    close: "So meet those moments with reassurance. Watch for what comes just before the trouble, and offer a little space and a treat at that point."
  ideal:
    with: openness
    why: "You may be hoping for better behaviour than comes naturally to this animal."
    for: "You are curious about animals, and can enjoy an odd character. This one has opinions that are worth finding out."
    against: "It is natural to picture a perfect pet, always peaceful and obliging. Beside that, a small improvement looks like failure, although for an animal it can be a great achievement."
    close: "So be curious about what makes yours content. Sit nearby for ten minutes, asking nothing, and see what your pet chooses to do."
  means:
    with: openness
    why: "The way things are arranged at home may be making it harder for your pet to relax."
    for: "You are flexible, and would sooner move the furniture than fight the same battle every day."
    against: "Practical details matter: a bowl in a busy spot, or a bed with no privacy, keeps an animal on guard. Having to share either makes bad manners more likely."
    close: "A little of your rearranging could do more than a lot of training. Look at the room from your pet's height, and make one corner where nobody intrudes."
