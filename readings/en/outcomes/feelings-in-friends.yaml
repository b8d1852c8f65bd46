# What friends really think of the asker, whether they find the asker annoying, or whether one is envious. It may be one friend or a group.
"yes": "You are better liked among your friends than you think."
almost: "Your friends are fond of you, even on your off days."
not-yet: "The cards see real liking for you, though it may be slow to show."
"no": "You may not be fully appreciated just now, and that is not your failing."
dated: "You should feel surer of your friends {{ time }}."
early: "A small sign of a friend's regard may come {{ time }}."
undated: "No date shows yet for learning what your friends think."
open:
  why:
    out: "The reason looks more innocent than you fear."
    failed: "The reason probably lies more in their habits than in anything about you."
details:
  copying:
    signs: ["copy*, copies, copied"]
    "yes": "The copying looks more like admiration than anything unkind."
    almost: "The copying looks mostly like admiration, with a little envy in it."
    not-yet: "Your friend may not even be aware of the copying."
    "no": "The cards cannot say what is behind the copying, but you are allowed to mind."
    note: "People borrow from someone who seems surer of themselves than they feel."
  envy:
    signs: ["jealous, envious, envy, happy for me, must be nice, secretly pleased"]
    "yes": "The cards see more fondness than envy in your friend."
    almost: "Your friend seems to wish you well, with perhaps a pang alongside."
    not-yet: "Your friend may need a little time to sort out mixed feelings."
    "no": "Your friend may not have much generosity to spare just now, and that is not your failing."
    note: "Someone can care about you and still be measuring their own life against yours."
  first:
    signs: ["texts|text|message|messages first, always the one"]
    note: "Most friendships have one natural starter, so go by how gladly they answer."
  backup:
    signs: ["backup, back up, second choice, only invites|calls|texts, someone else cancels"]
    note: "Feeling like a reserve is miserable, and you are free to give your best evenings to those who ask you first."
  moved:
    signs: ["i left, moved away, miss having, miss me, one of them, still count"]
    note: "Distance costs you the latest jokes, but an old friendship rests on much more than those."
  life-change:
    signs: ["since i had, had kids|a, not drink*, sober, stopped drinking"]
    note: "When your life changes, friends can be slow to find new ways of including you, and that is clumsiness more than judgement."
  thanks:
    signs: ["thank*, appreciate~, for granted, value"]
    note: "People can be grateful and still forget to say so, and it is not petty to want it said."
  digs:
    signs: ["no offence|offense, digs, snide, sarcastic, to my face, behind my back"]
    note: "If something feels off, one friendly question will get you further than a month of listening for hints."
  pity:
    signs: ["sorry for me, pity, tolerate~, out of politeness"]
    note: "Pity might get you one invitation, but people do not keep giving up their evenings for it."
  burden:
    signs: ["burden, needy, clingy"]
    note: "Being leant on is part of what friends are for, and if this thought is often with you, do tell one of them."
  flatmate:
    signs: ["roommate, flatmate, housemate"]
    note: "People who share a home come and go for a hundred reasons that have nothing to do with each other."
  boring:
    signs: ["boring, dull"]
    "yes": "Your friends look to enjoy your company more than you think."
    almost: "Your friends seem to enjoy you, even on your quiet days."
    not-yet: "Your friends have more of you still to discover."
    "no": "The cards do not call you boring, though you may feel overlooked just now."
    note: "You hear all your own stories, so you are the worst judge of how interesting they are."
  annoying:
    signs: ["annoying, too much, a bit much, cringe, irritating, weird"]
    unless: ["been|acting|being weird"]
    "yes": "Your friends look to enjoy you far more than you fear."
    almost: "Your friends are fond of you, small quirks included."
    not-yet: "The cards see liking there, though you may be slow to believe it."
    "no": "The cards do not confirm that fear, though you may feel short of reassurance just now."
    note: "Really tiresome people hardly ever stop to wonder whether they are."
  group:
    signs: ["the girls|lads|boys|group|gang"]
    note: "Groups are bad at showing affection, and you will often see it better one person at a time."
out:
  warmth:
    with: doubt
    why: "Your friends think of you as someone who really cares how they are."
    for: "Your kindness is the practical sort. You remember what people were dreading and ask how it went, and they do not forget that."
    against: "The nagging doubt about where you stand is losing its hold. It never did explain why people confide in you."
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
    against: "Anyone who has ever been left out keeps watching for it, and can find it in quite innocent things."
    close: "So check the old fear against the person who stayed. Tell them, lightly, that you sometimes worry about this, and listen to what they say."
  strain:
    with: warmth
    why: "What feels like coolness from a friend looks more like plain tiredness."
    for: "You are kind, and quick to notice when somebody is not quite themselves. People value that in a friend."
    against: "When everyone is tired, replies get short, and it is easy to decide that you are a nuisance. Then you withdraw just when company would help you both."
    close: "So be kind, and assume that they are tired before you assume that they are cross. Ask “How are you, really?” of the friend who has seemed most distant."
