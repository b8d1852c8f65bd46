# Whether the asker will get one particular house or flat, by an offer to buy or an application to rent.
"yes": "This place looks likely to be yours."
almost: "You have a good chance of this place, though it is not secured yet."
not-yet: "The owner does not look ready to say yes just yet."
"no": "As things stand, the cards do not see you getting this particular place."
dated: "You should have your answer about the place {{ time }}."
early: "There may be a first word about the place {{ time }}."
undated: "No date shows yet for the owner's decision."
out:
  clarity:
    with: others
    why: "What puts you ahead for this place is being straightforward."
    for: "You are clear about what you can pay and when, and an owner will often take a certainty over a slightly better promise."
    against: "The competition is thinning, as other people turn out to be less ready or less keen than they sounded."
    close: "So stay just as definite, and do not bid against rivals who have gone. If the answer is yes, ask for the terms in writing before paying anything."
  warmth:
    with: doubt
    why: "You come across as someone who would look after the place."
    for: "Your liking for it is sincere, and owners are more sentimental than they admit about who gets the keys."
    against: "The wavering on the other side is settling, and the question is changing from whether to when."
    close: "One more sign of that goodwill should help them to finish deciding. Send a short note of thanks, say that you are still keen, and leave it at that."
  openness:
    with: means
    why: "Your willingness to fit in with the owner is what tips the balance."
    for: "You are flexible about the small things, such as a date or what gets left behind, and those can matter greatly to the other side."
    against: "The practical snags are being sorted out, and your figures and theirs are drawing together."
    close: "Keep your flexibility for the last few details, and hold firm on cost. Note two things that you could concede and one that you could not."
failed:
  others:
    with: clarity
    why: "A place that appeals to you will appeal to other people too."
    for: "You know your own position and can state it plainly, and owners like someone who leaves them nothing to guess."
    against: "You cannot see who else is interested or what they have offered. Competing with imagined rivals only pushes your own figure up."
    close: "So compete on being definite, which costs you nothing. Put who you are, how you would pay and when you could move into three lines for the owner."
  haste:
    with: steadiness
    why: "The fear of losing this place is pressing you to promise too much."
    for: "You can hold to a limit under pressure, and you will be glad of that in every month that you live anywhere."
    against: "Talk of other interest makes every hour feel like the last. That is when people raise their figure, skip a check or send money too soon."
    close: "Set your limit before the next call can hurry you. Write down your top figure, and pay nothing until you have confirmed who is receiving it."
  means:
    with: support
    why: "The owner will favour whoever looks surest on paper."
    for: "You have people who can vouch for you, from a bank to anyone who has known you to pay on time."
    against: "Liking the place counts for little beside proof that you can afford it. One document that takes three days to find can be enough to put you second."
    close: "Have their word for it ready before it is wanted. Find out which proofs and references the owner needs, and request the slowest one today."
  ideal:
    with: openness
    why: "In your mind you have already moved in, which makes the answer hard to wait for."
    for: "You are curious, and able to imagine a good life in more than one set of rooms."
    against: "Once the furniture is placed in your head, this seems the only home that would ever do. You stop seeing its faults, and you stop looking elsewhere."
    close: "So lend that imagination to one other address. Arrange to see a second place, if only to learn what it is you love about the first."
  delay:
    with: steadiness
    why: "The owner has less reason to hurry than you have."
    for: "You can wait without pestering, and that gives a good idea of what you would be like to deal with."
    against: "Leaving the question open costs the other side very little. Meanwhile you cannot plan, and each day without news feels like a refusal, though it is only a day."
    close: "Your patience will last better if it has an end. Ask when a decision is expected, and keep your other options alive until then."
  silence:
    with: warmth
    why: "The owner may not know how much you want the place, or why."
    for: "You have a real affection for it and a pleasant way with people, and neither appears on a form."
    against: "Passed along by somebody else, you are only a name and a number. What the owner cares about besides money goes unasked, so you cannot offer it."
    close: "A friendly word could fill in what the form leaves out. Say what you liked about the place, and ask what would make things easiest for them."
