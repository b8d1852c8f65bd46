# Whether a partner's family will like the asker, or the asker's family accept the partner. Which way round, and whether they have met, are not known.
"yes": "The family looks ready to welcome the two of you as a couple."
almost: "The family should come round, though one of them may take longer."
not-yet: "The family will need more time to get used to you two."
"no": "As things stand, the family's approval is not something to count on."
dated: "The family may warm to the match {{ time }}."
early: "A first friendly sign from the family may come {{ time }}."
undated: "The cards cannot yet say when the family will warm to the match."
out:
  warmth:
    with: doubt
    why: "What will win everyone over is seeing how you two treat each other."
    for: "Your affection shows in small, unplanned ways, such as saving a seat or noticing an empty cup. Relatives miss none of that."
    against: "The doubts that greet any newcomer are wearing off, and so is your own fear that somebody will say the wrong thing."
    close: "With everyone less on guard, simply be as fond as you usually are. At the next gathering, extend one of those small attentions to whoever is hosting."
  support:
    with: others
    why: "The two of you have more goodwill on your side than you realise."
    for: "You have a natural ally there, someone who likes to see people happy and says so after you have left the room."
    against: "The opinions of any doubters are counting for less, and it is becoming easier for them to join in than to hold out."
    close: "One friendly relative can do more with those last doubters than you could. Think who has been kindest about the two of you, and suggest a cup of tea together."
  openness:
    with: ideal
    why: "A real person is much easier to like than any partner the relatives had imagined."
    for: "You are open to other people's ways, and can enjoy the oddities of a household without needing to correct or excuse them."
    against: "The fixed idea of who would be suitable is softening, as such ideas do once there is a face and a name."
    close: "So meet them halfway, and show an interest in their ways. Ask for the old photographs or a favourite family story, and let everyone enjoy telling it."
failed:
  ideal:
    with: openness
    why: "Relatives often have their own idea of the right partner, and it takes time to change."
    for: "You are curious about people, and can take an interest in a view that does not suit you."
    against: "No real person matches what a family has imagined. At first they may notice only the differences, and miss what is good about you as a couple."
    close: "So take an interest in what they were hoping for, and why. Ask one of the relatives what they think makes a couple happy."
  haste:
    with: steadiness
    why: "A welcome cannot be won in a single afternoon, however hard you both try."
    for: "You are consistent, the same person on the fifth visit as on the first, and that is what relatives come to trust."
    against: "Trying to win them over at once makes everyone stiff and overeager. Then the family never sees what you two are really like."
    close: "So give them several easy chances to get to know you as a couple. Suggest that the next meeting be a short one, and leave while it is still going well."
  others:
    with: clarity
    why: "Relatives make up their own minds, for reasons that you cannot control."
    for: "You know why you chose each other, and you can say so without needing anyone to agree."
    against: "Other people's opinions can come between you if they count for too much. One relative's coolness could have the two of you arguing all the way home."
    close: "So be clear with each other before you face anyone else. Agree on what you will both politely let pass, and on what you will speak up about."
  past:
    with: warmth
    why: "Any wariness probably goes back to things that happened before you two met."
    for: "You are kind enough to see that a wary relative is often a protective one, and to be courteous in return."
    against: "Families remember old heartbreaks, and are afraid of seeing another. So a newcomer can be met with a caution that they did nothing to earn."
    close: "A little kindness will show them that there is nothing to fear. Choose one family custom that matters to them, and join in with it together."
  doubt:
    with: steadiness
    why: "It is hard to tell what relatives really think while everyone is being polite."
    for: "You have the patience to let an opinion form over several meetings, including your own opinion of them."
    against: "Uncertainty can make a pause or a brisk goodbye seem like dislike. Then you are tense the next time, and so are they."
    close: "So be patient, and wait for a few more meetings before you decide. After the next one, tell each other one thing that went well, and leave it there."
  silence:
    with: warmth
    why: "The relatives need to know more about you as a couple before they can relax."
    for: "Your affection for each other is your best argument, since most relatives chiefly want to see someone well treated."
    against: "A lot goes unasked, because everyone is being careful. So they are left to guess, and people who are guessing tend to worry."
    close: "Seeing how fond of each other you are would reassure them. Tell the friendliest relative one small story about how you two look after each other."
