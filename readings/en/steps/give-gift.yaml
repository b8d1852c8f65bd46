# Whether to give a particular present. What it is, who it is for and whether it is bought yet are not known.
doing: "giving this present"
"yes": "The cards are in favour of giving this present."
almost: "Give the present, once you have checked that it suits them."
not-yet: "Keep the present back until you are surer of it."
"no": "As things stand, the cards would think again about this present."
advice: "Something they once mentioned beats something expensive."
out:
  warmth:
    with: doubt
    why: "This present shows that you have been thinking about the person, and that is what gets unwrapped."
    for: "There is affection in the choice, and it would be visible even if the colour were wrong."
    against: "The second thoughts are settling. You have stopped comparing it with everything else that you might have chosen."
    close: "So hand it over with the affection and without the second thoughts. Add a line saying why it made you think of them, and make no apology for it."
  clarity:
    with: ideal
    why: "You chose this present for the person as they really are."
    for: "You see people clearly, and notice what they use, lack and linger over."
    against: "The hunt for the gift to end all gifts is losing its appeal. Something that simply suits them has begun to seem enough."
    close: "Being noticed is a rarer treat than being astonished, so rely on what you saw. Wrap it simply, and choose a quiet moment when they need not perform."
  openness:
    with: others
    why: "You can give this present lightly, with nothing expected back."
    for: "You have a playful pleasure in giving, and would not be wounded if it were exchanged."
    against: "The thought of what other people are giving, or would say, is bothering you less. It has stopped feeling like a competition."
    close: "So keep it light, and between the two of you. Offer it without a speech, and let them know that they are free to change it."
failed:
  ideal:
    with: warmth
    why: "You have imagined their face on opening this present, and now you need that face."
    for: "You give out of real affection, and the thought that went into this is already a compliment."
    against: "People open presents shyly, or distractedly, or with others watching. If you are waiting for delight, an ordinary thank you will hurt, and they will see that it has."
    close: "So check that the affection would be content on its own. Imagine a quick smile and the thing set aside, and ask whether you would still give it."
  means:
    with: clarity
    why: "The price of this present could speak louder than the present."
    for: "You have a clear sense of proportion, and know what usually passes between the two of you."
    against: "A gift of the wrong size makes both people do sums. You feel it in your purse or your conscience, and they start wondering what they ought to give back."
    close: "Hold it up to your sense of proportion. Suppose that they gave you something of just this value, and notice whether you would be comfortable."
  silence:
    with: clarity
    why: "You are asking this present to say something that you have not said."
    for: "You are honest enough to know what the message is, whether thanks, sorry or something fonder."
    against: "An object is a poor messenger. They could take it as merely a nice thing, or read in far more than you meant, and you would never know which."
    close: "So get the message clear apart from the parcel. Write the note that would go with it, and see whether you are willing to have it read."
  doubt:
    with: support
    why: "You have looked at this present for so long that you can no longer see it."
    for: "You have someone to ask who knows this person's tastes, and would tell you the truth."
    against: "One moment it seems too much and the next too little. Handed over in that mood, it would come with so many apologies that they would have to comfort you."
    close: "Borrow a pair of eyes that has not been staring at it. Describe the present without defending it, and go by the first reaction."
  haste:
    with: steadiness
    why: "You fell for this present quickly, and the excitement is mostly your own."
    for: "You pay steady attention to people, and have stored up more about this one's likes than you realise."
    against: "In the pleasure of finding something, it is easy to skip the question of who wants it. That is how people come to own things that the giver loves."
    close: "So check the quick find against your slow knowledge. Recall three things that they have chosen for themselves, and see whether this belongs among them."
  others:
    with: openness
    why: "Once given, this present has to fit into somebody else's life."
    for: "You are open to other people's tastes, and not so attached to one idea that you cannot swap it."
    against: "They have their own views on what they need, have room for and can accept. A present that overlooks those becomes a duty, to be brought out when you call."
    close: "Stay open to a swap until you know those views. Steer a conversation near the subject and listen, and keep any receipt."
