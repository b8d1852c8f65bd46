# Whether to open up about something personal. What it is and who would hear it are not known; never urges secrecy.
doing: "opening up"
"yes": "The cards are in favour of opening up to someone you trust."
almost: "Open up, once you have chosen your listener with care."
not-yet: "Take your time over opening up, and start with someone safe."
"no": "This deserves a hearing, but the cards suggest another listener or another moment."
advice: "Choose someone who listens well, and a time when neither of you is rushed."
out:
  support:
    with: strain
    why: "You do not have to be the only person who knows this."
    for: "There is someone on your side who would much prefer hearing it to finding that you had managed alone."
    against: "The effort of seeming fine is beginning to ease. Even thinking of telling someone has taken a little of the weight."
    close: "So let that person take a little more of it. Ask whether they have time for something personal, and stop whenever you have said enough."
  clarity:
    with: doubt
    why: "You understand this well enough now to share it on your own terms."
    for: "You are clear about which parts you want known and which remain yours, and you can keep to that."
    against: "The fear of being seen differently is losing ground. Being known a bit better has started to sound like a relief."
    close: "Clear limits will let you have the relief without feeling exposed. Choose one listener with whom you feel safe, and say beforehand that it is to go no further."
  warmth:
    with: silence
    why: "Opening up would be a way of telling someone how much you trust them."
    for: "You are warm towards the people that you are close to, and letting one of them in is part of the same affection."
    against: "Your habit of turning the talk back to the other person is relaxing. You have nearly said it more than once."
    close: "So when a person you are fond of next asks how you are, leave the talk where it is. Give one true sentence, and see how it is received."
failed:
  others:
    with: clarity
    why: "Once you have confided in someone, you depend on their discretion."
    for: "You are a clear judge of character, and have seen how the people around you handle private things."
    against: "The nearest listener is not always the safest. Someone can be truly fond of you and still pass it on, or react before thinking, and you could not take it back."
    close: "So choose by what you have seen, however near or far that takes you. Think who has never told you another person's secret, and start your list there."
  haste:
    with: steadiness
    why: "A thing kept private for a while tends to come out all in a rush."
    for: "You build trust steadily, and know how to let a person closer by one step at a time."
    against: "A late hour and a sympathetic face can draw out the whole story. In the morning you feel exposed, and avoid the very person who was kind."
    close: "Your own steady pace would spare you that morning. Decide which small part you could comfortably share first, and what you would keep for another day."
  past:
    with: support
    why: "The memory of being misunderstood is making it hard to open up."
    for: "You have someone who has been gentle with the smaller things that you have told them."
    against: "One careless response can teach a lasting caution. You begin to speak, watch for that same look, and change the subject before the listener has had a chance."
    close: "So give the gentle responses as much weight as the careless one. Recall a time when you felt properly heard, and consider whether that person could hear this."
  ideal:
    with: clarity
    why: "You are hoping to be understood completely, at the first telling."
    for: "You know yourself well enough to say what would help, whether that is advice, comfort or simply being heard."
    against: "Even people who love you can fumble their first sentence. If you were waiting for the perfect one, a clumsy suggestion would make you sorry that you spoke."
    close: "Tell the listener what you know about yourself, and they will have less to fumble. Prepare one line to go first, such as “I only need you to listen”."
  doubt:
    with: warmth
    why: "You keep wondering whether something so personal would be a burden to hear."
    for: "You are a warm listener yourself, and have never thought less of anyone for trusting you."
    against: "In your own case you doubt that it is important enough. So you would tell it with a laugh and a shrug, and get a light answer to a serious thing."
    close: "So allow yourself the warmth that you give other people. Imagine a friend bringing you this very matter, and notice whether the word burden occurs to you."
  silence:
    with: openness
    why: "This has gone unspoken for so long that you have no words ready for it."
    for: "You are open to different ways of saying things, and a letter or a walk can count as much as a talk."
    against: "Face to face, the first sentence sticks. Somebody asks how you are, you hear yourself say “fine”, and another chance goes by."
    close: "Try another way round that first sentence. Put it on paper for yourself, and think who might read it; a doctor or a counsellor counts too."
