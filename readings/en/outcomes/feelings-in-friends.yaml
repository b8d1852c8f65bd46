# What friends really think of the asker, whether they find the asker annoying, or whether one is envious. It may be one friend or a group.
"yes": "You are better liked among your friends than you think."
almost: "Your friends are fond of you, even on the days when something jars."
not-yet: "The liking is real, but your friends have more of you to discover."
"no": "You may not be fully appreciated just now, and that is not your failing."
dated: "You should feel surer of your friends {{ time }}."
early: "A small sign of a friend's regard may come {{ time }}."
undated: "No date shows yet for learning what your friends think."
out:
  warmth:
    with: doubt
    why: "Your friends think of you as someone who really cares how they are."
    for: "Your kindness is the practical sort. You remember what people were dreading and ask how it went, and they do not forget that."
    against: "The nagging idea that you are only being tolerated is losing its hold. It never did explain why people confide in you."
    close: "So believe the confidences, and let that idea lapse. When a friend next pays you a compliment, accept it without arguing."
  openness:
    with: ideal
    why: "Your friends enjoy you most for the things that you do not plan."
    for: "You have a playful, curious side, and it takes a conversation to places where it would not have gone without you."
    against: "The pressure to be the perfect friend, always interesting and never too much, is easing. You are editing yourself less."
    close: "Less editing leaves more of the person they like. Send the silly thought that you would normally delete to the friend who would enjoy it most."
  steadiness:
    with: others
    why: "Among your friends you are known as the one who can be relied on."
    for: "You are loyal, and you turn up. That makes less noise than being the funniest in the room, and it is valued for much longer."
    against: "The comparing of who is closest to whom, or doing best, is dying down. Your place turns out not to depend on it."
    close: "Since your place is secure, you can do some of the relying for a change. Ask a friend for one small favour this week."
failed:
  doubt:
    with: clarity
    why: "Your friends are probably judging you far less closely than you judge yourself."
    for: "You have good sense, and you can see that people with a free choice do not keep spending time with someone they dislike."
    against: "After every conversation comes the inquest, in which you find the one thing that you should not have said. Your friends are busy doing the same about themselves."
    close: "So bring your good sense to the inquest. Try to recall a friend's embarrassing remark from last week, and notice how hard it is."
  silence:
    with: warmth
    why: "Whatever your friends value in you, they seldom think to say it aloud."
    for: "You are warm about your friends, and could list what you love in each of them without stopping to think."
    against: "Friendship has no fixed occasion for saying these things, so mostly you get teasing and arrangements. On a low day, that leaves you nothing to hold on to."
    close: "Your own fond list has gone just as unspoken as theirs. Send one friend a line from it today, without asking for anything back."
  others:
    with: steadiness
    why: "A friend's manner towards you depends a good deal on how their own life is going."
    for: "You are the same friend in good times and bad, and you do not need everybody's mood to match yours."
    against: "Someone who feels behind in life can be flat about your news or quick with a dig. Making yourself smaller to suit them would cheer nobody up."
    close: "So stay your usual size, and let their mood be their own. Take your next good news first to whoever is best at being pleased for you."
  ideal:
    with: openness
    why: "Your friends can like you very much without liking every single thing about you."
    for: "You are easy-going about their oddities. One is always late and another repeats stories, and you would not swap them."
    against: "For yourself you set a harder rule, which is never to be tiresome at all. Keeping it makes you careful and quiet, and hides what they came for."
    close: "Allow yourself the same few oddities that you allow them. Next time you are enjoying a subject, finish what you were saying without apologising."
  past:
    with: support
    why: "An old fear of being left out is colouring how you read your friends."
    for: "You have at least one person who has seen you at your least impressive and stayed just as friendly."
    against: "Anyone who has ever felt on the edge of a group keeps watching for it. A joke that you missed then seems to be the same thing starting again."
    close: "So check the old fear against the person who stayed. Tell them, lightly, that you sometimes worry about this, and listen to what they say."
  strain:
    with: warmth
    why: "What feels like coolness from a friend looks more like plain tiredness."
    for: "You are kind, and quick to notice when somebody is not quite themselves. That is a large part of why people want you as a friend."
    against: "Worry turns that noticing inwards. A short reply becomes proof that you are a nuisance, and you withdraw just when company would help you both."
    close: "Point your kindness outwards again, where it was right all along. Ask “How are you, really?” of the friend who has seemed most distant."
