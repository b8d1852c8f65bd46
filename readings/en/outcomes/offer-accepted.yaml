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
    why: "Being straightforward is what puts you ahead with the owner."
    for: "You are clear about what you can pay and when, and an owner will often take a certainty over a slightly better promise."
    against: "The competition is thinning, as other people turn out to be less ready or less keen than they sounded."
    close: "So stay just as definite, and do not bid against rivals who have gone. If the answer is yes, ask for the terms in writing before paying anything."
  warmth:
    with: doubt
    why: "You come across as someone who would take good care of a home."
    for: "Your liking for the place is sincere, and owners are more sentimental than they admit about who gets the keys."
    against: "Any doubts on the owner's side are fading, and it is getting easier for them to say yes."
    close: "One more sign of that goodwill should help them to finish deciding. Send a short note of thanks, say that you are still keen, and leave it at that."
  openness:
    with: means
    why: "Your willingness to fit in with the owner is what tips the balance."
    for: "You are flexible about the small things, such as a date or what gets left behind, and those can matter greatly to the other side."
    against: "The practical snags over money and paperwork are being sorted out, and there is less and less left to agree."
    close: "Keep your flexibility for the last few details, and hold firm on cost. Note two things that you could concede and one that you could not."
failed:
  others:
    with: clarity
    why: "The difficulty is that other people may want the same home."
    for: "You know your own position and can state it plainly, and owners like someone who leaves them nothing to guess."
    against: "You cannot see who else is interested or what they have offered. Competing with imagined rivals only pushes your own figure up."
    close: "So never mind the rivals, and show the owner how definite you are. Put who you are, how you would pay and when you could move into three lines."
  haste:
    with: steadiness
    why: "The fear of missing out could push you into promising too much."
    for: "You can hold to a limit under pressure, and you will be glad of that in every month that you live anywhere."
    against: "It is easy to feel rushed when there is talk of other interest. That is when people raise their figure, skip a check or send money too soon."
    close: "Set your limit before the next call can hurry you. Write down your top figure, and pay nothing until you have confirmed who is receiving it."
  means:
    with: support
    why: "The choice is likely to go to whoever can best prove that they can pay."
    for: "You have people who can vouch for you, from a bank to anyone who has known you to pay on time."
    against: "The paperwork counts for more than how much you like the place. One document that takes three days to find can be enough to put you second."
    close: "So ask those people for their references in good time. Find out which proofs the owner needs, and request the slowest one today."
  ideal:
    with: openness
    why: "Setting your heart on one address makes the answer much harder to wait for."
    for: "You are curious, and able to imagine a good life in more than one set of rooms."
    against: "Once you have pictured living there, it can seem the only home that would ever do. It is easy to overlook its faults, and to stop looking elsewhere."
    close: "So stay curious about other homes while you wait. Arrange to see a second place, if only to learn what it is you love about the first."
  delay:
    with: steadiness
    why: "Whoever is deciding about the home has less reason to hurry than you have."
    for: "You can wait without pestering, and that gives a good idea of what you would be like to deal with."
    against: "A slow answer costs the owner very little. Meanwhile you cannot plan, and each day without news can feel like a refusal."
    close: "It is easier to be patient when you know for how long. Ask when a decision is expected, and keep your other options open until then."
  silence:
    with: warmth
    why: "Whoever is deciding may not know how keen you are, or why."
    for: "You have a real affection for the place and a pleasant way with people, and neither appears on a form."
    against: "Unless you say something, you are only a name and a number. Unless you ask, you will not learn what matters to the owner besides money."
    close: "A friendly word could fill in what the form leaves out. Say what you liked about the place, and ask what would make things easiest for them."
