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
    why: "What will win the family over is seeing how you two treat each other."
    for: "Your affection shows in small, unplanned ways, such as saving a seat or noticing an empty cup. Relatives miss none of that."
    against: "The wariness that greets any newcomer is wearing off, and so is your own fear that somebody will say the wrong thing."
    close: "So with everyone less on guard, simply be as fond as you usually are. At the next gathering, extend one of those small attentions to whoever is hosting."
  support:
    with: others
    why: "The two of you have more goodwill in the family than you realise."
    for: "You have a natural ally there, someone who likes to see people happy and says so after you have left the room."
    against: "The more doubtful voices are losing their audience, and holding out is becoming more trouble than joining in."
    close: "One friendly relative can do more with those last doubters than you could. Think who has been kindest about the two of you, and suggest a cup of tea together."
  openness:
    with: ideal
    why: "The family is ready to like a real person better than the partner it had imagined."
    for: "You are open to other people's ways, and can enjoy the oddities of a household without needing to correct or excuse them."
    against: "The fixed idea of who would be suitable is softening, as such ideas do once there is a face and a name."
    close: "So bring your open mind to meet theirs halfway. Ask for the old photographs or a favourite family story, and let everyone enjoy telling it to someone new."
failed:
  ideal:
    with: openness
    why: "The family had a picture of the right partner long before there was a real one to meet."
    for: "You are curious about people, and can take an interest in a view that does not suit you."
    against: "Nobody matches a picture that took years to paint. At first they will notice only the differences, and miss much of what is good about you as a couple."
    close: "So use your curiosity to learn what lies behind the picture. Ask one of the older relatives what they think makes a couple happy."
  haste:
    with: steadiness
    why: "A family's acceptance cannot be won in a single afternoon, however hard you both try."
    for: "You are consistent, the same person on the fifth visit as on the first, and that is what relatives come to trust."
    against: "Wanting a verdict makes everyone perform. There is too much talking and praising, and the family never sees what you two are really like."
    close: "Your consistency needs several small chances to show itself. Suggest that the next meeting be a short one, and leave while it is still going well."
  others:
    with: clarity
    why: "The family will make up its mind about you two for reasons of its own."
    for: "You know why you chose each other, and you can say so without needing anyone to agree."
    against: "One relative's coolness can set the tone for the rest. If you start living by their reactions, every visit ends with the two of you arguing on the way home."
    close: "So be clear with each other before you face anyone else. Agree on what you will both politely let pass, and on what you will speak up about."
  past:
    with: warmth
    why: "The family is judging this relationship partly by things that happened before it began."
    for: "You are kind enough to see that a wary relative is often a protective one, and to be courteous in return."
    against: "Families remember every earlier heartbreak, and everyone they ever lost to a newcomer. Whoever arrives next is met with a caution that they did nothing to earn."
    close: "Kindness can show them that they are not about to lose anyone. Keep one familiar family custom just as it was, and go along to it together."
  doubt:
    with: steadiness
    why: "A family's politeness tells you little, however closely you study it."
    for: "You have the patience to let an opinion form over several meetings, including your own opinion of them."
    against: "A pause or a brisk goodbye gets examined all the way home. Next time you arrive braced for dislike, and the stiffness on both sides seems to confirm it."
    close: "So let patience gather more to go on before you conclude anything. After the next meeting, tell each other one thing that went well, and leave the review there."
  silence:
    with: warmth
    why: "The family knows too little about this relationship to be easy with it yet."
    for: "Your affection for each other is your best argument, since most relatives chiefly want to see someone well treated."
    against: "They are too polite to ask what they want to know, and you are too careful to volunteer it. The gaps get filled with guesses, and guesses are seldom generous."
    close: "A glimpse of that affection would give them something better than guesses. Tell the friendliest relative one small story about how you two look after each other."
