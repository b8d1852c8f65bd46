# Why the asker feels jealous or insecure, and whether it will ease. There may or may not be a partner, or grounds for the feeling.
"yes": "This jealousy looks set to loosen its hold on you."
almost: "The jealousy should ease, though it may still catch you on bad days."
not-yet: "Feeling secure will take you a little longer yet."
"no": "The jealousy is unlikely to fade until its cause gets some attention."
dated: "You may feel a good deal more secure {{ time }}."
early: "You may notice a first easier day {{ time }}."
undated: "The cards put no date on the jealousy passing."
out:
  clarity:
    with: doubt
    why: "Jealousy is losing its power because you are learning to recognise it as it starts."
    for: "You can see the difference between a thing that happened and the story that you built on it, and you can take the first seriously without believing the second."
    against: "The “what ifs” are getting less convincing, and they run out sooner than they used to."
    close: "So keep applying that clear eye while the doubts are weak. Next time one visits, say the bare facts to yourself in a single sentence, and stop there."
  support:
    with: others
    why: "You grow less jealous as you grow surer of your own place with people."
    for: "You have people who choose your company when they could be anywhere, and that is solid ground to stand on."
    against: "The habit of ranking yourself against everyone in the room is fading. Someone else's charm is beginning to seem like no loss of yours."
    close: "With less comparing to do, you can enjoy being wanted where you already are. Spend an evening with someone who is always glad to see you, and believe them."
  warmth:
    with: past
    why: "Your insecurity comes from an old sore place, and that place is healing."
    for: "You are gentle with other people's fears, and you are starting to treat your own in the same way."
    against: "Whatever once taught you that affection can be taken away is receding, and it has less to say about the people in your life now."
    close: "So help the healing along with more of that gentleness. If a pang comes back, tell yourself what you would tell a frightened friend, in the same tone of voice."
failed:
  past:
    with: clarity
    why: "Your jealousy draws much of its strength from an older hurt."
    for: "You are honest enough to call the feeling by its name and ask where it comes from, which many people never do."
    against: "Once you have been left out or passed over, part of you stays on watch. It answers a small thing today with all the pain of the first time."
    close: "So use that honesty to tell the two occasions apart. When the next pang comes, write down what has just happened, and then what it reminds you of."
  others:
    with: support
    why: "Your insecurity feeds on comparing yourself with other people."
    for: "You have people who are fond of you in particular, and who would not exchange you for someone more impressive."
    against: "There is always somebody better looking or more at ease, especially in photographs. You set their best moment beside your worst, and lose a contest that nobody else was holding."
    close: "The people who love you are better judges than those photographs. Ask one of them what they would miss about you, and write it down without arguing."
  doubt:
    with: steadiness
    why: "Jealousy keeps its hold on you by demanding a certainty that nobody can have."
    for: "You have more endurance than you think, and can carry an unanswered question through an afternoon."
    against: "Each reassurance works for an hour, and then comes another “but what if”. The more often you go looking for proof, the more proof you seem to need."
    close: "So give your endurance a small, fair trial against the next “what if”. Wait half an hour before seeking any reassurance, and notice whether the feeling has shrunk by itself."
  silence:
    with: warmth
    why: "Underneath your jealousy is a fear that has not been said aloud."
    for: "You love deeply, and it is because someone matters so much that the thought of losing your place hurts."
    against: "Being ashamed of the feeling, you hide it, and it comes out as a sulk or a barbed remark. People answer the remark, and the fear gets no comfort at all."
    close: "Let people hear the love behind it, and they can answer that. Try telling someone you trust, “I sometimes worry that I am easy to replace”."
  haste:
    with: steadiness
    why: "Jealousy does you most harm in its first few minutes."
    for: "You have real self-command once the first wave has passed, and you generally know by next morning what you think."
    against: "The pang arrives with orders to ask, look or say something cutting at once. Obey it, and you have embarrassment to deal with as well as the original fear."
    close: "So leave any action to the person you are next morning. When it strikes, put the phone down and walk about, and raise only what still seems fair after breakfast."
  strain:
    with: openness
    why: "Insecurity grows when too much of your happiness rests on one person's attention."
    for: "You are curious about plenty of things, and you are at your most confident when absorbed in one of them."
    against: "Keeping watch on where you stand is tiring, and it crowds out whatever else you enjoyed. With less of your own going on, every small slight matters more."
    close: "Your curiosity can give you somewhere else to put your weight. Take up one neglected interest for an hour this week, at the time when you usually brood."
