# What friends really think of the asker, whether they find the asker annoying, or whether one is envious. It may be one friend or a group.
"yes": "You are better liked among your friends than you think."
almost: "Your friends are fond of you, even on your off days."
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
    close: "People confide in you because they like and trust you, so you can stop doubting it. When a friend next pays you a compliment, accept it without arguing."
  openness:
    with: ideal
    why: "Your friends enjoy you most when you are simply being yourself."
    for: "You have a playful, curious side, and it takes a conversation to places where it would not have gone without you."
    against: "The pressure to be the perfect friend, always interesting and never too much, is easing. You are watching your words less."
    close: "The less you try to be perfect, the more of your playful side they get. Share your next silly thought with the friend who would enjoy it most."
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
    for: "You have good sense, and you can see that people do not choose to spend time with someone they dislike."
    against: "It is easy to second-guess a conversation afterwards, looking for the thing that you should not have said. Your friends are busy doing the same about themselves."
    close: "So use your good sense when you start picking over your words. Try to recall a friend's embarrassing remark from last week, and notice how hard it is."
  silence:
    with: warmth
    why: "Your friends seem to value you more than they think to say."
    for: "You are warm about your friends, and could list what you love in each of them without stopping to think."
    against: "Friends seldom say these things aloud, so mostly you get jokes and arrangements. On a low day, that leaves you little to hold on to."
    close: "You do not always say how fond you are either, so their silence need not worry you. Tell one friend today what you like about them, without asking for anything back."
  others:
    with: steadiness
    why: "A friend's manner towards you depends a good deal on how their own life is going."
    for: "You are steady, the same friend in good times and bad, whatever mood other people are in."
    against: "Someone who feels behind in life can be flat about your news or quick with a dig. Playing down your own happiness would cheer nobody up."
    close: "So carry on as you are, and do not blame yourself for their mood. Take your next good news to whoever is best at being pleased for you."
  ideal:
    with: openness
    why: "Your friends can like you very much without liking every single thing about you."
    for: "You are easy-going about their oddities. A friend can be always late, or repeat stories, and you would not swap them."
    against: "It is tempting to expect more of yourself, and try never to be tiresome at all. That makes you careful and quiet, and hides what they like in you."
    close: "Allow yourself the same few oddities that you allow them. Next time you are enjoying a subject, finish what you were saying without apologising."
  past:
    with: support
    why: "Your friends may like you better than old fears allow you to believe."
    for: "You have at least one person who has seen you at your least impressive and stayed just as friendly."
    against: "Anyone who has ever been left out keeps watching for it. Even a joke that you missed can seem to be the same thing starting again."
    close: "So check the old fear against the person who stayed. Tell them, lightly, that you sometimes worry about this, and listen to what they say."
  strain:
    with: warmth
    why: "What feels like coolness from a friend looks more like plain tiredness."
    for: "You are kind, and quick to notice when somebody is not quite themselves. People value that in a friend."
    against: "When everyone is tired, replies get short, and it is easy to decide that you are a nuisance. Then you withdraw just when company would help you both."
    close: "So be kind, and assume that they are tired before you assume that they are cross. Ask “How are you, really?” of the friend who has seemed most distant."
