# Why the asker is single, what blocks their love life, or why it keeps going wrong. Usually an open question. Never blame.
"yes": "Nothing is wrong with you, and your luck in love looks set to turn."
almost: "Whatever has held up your love life is close to shifting."
not-yet: "Your love life may stay quiet a while longer, through no fault of yours."
"no": "The cards see no quick change in love, and no flaw in you."
dated: "Your luck in love may turn {{ time }}."
early: "A first sign of change in your love life may come {{ time }}."
undated: "The cards cannot yet say when your luck in love will turn."
slow: true
out:
  clarity:
    with: past
    why: "It has taken time to learn who suits you, and now you nearly know."
    for: "You see more clearly than you did which kind of attention does you good, and which only keeps you guessing."
    against: "The old habit of hoping for too much from the wrong people is fading. Uncertainty no longer seems exciting."
    close: "So trust your judgement, even if the person you like is not your usual type. After you next meet someone promising, ask yourself whether you feel calmer or more anxious."
  steadiness:
    with: delay
    why: "You are single chiefly because you have not settled for the wrong person."
    for: "You have had the patience to hold out for something real, and have made a life of your own meanwhile."
    against: "The long run of poor timing is coming to an end. It was never a judgement on you, however much it felt like one."
    close: "Because you have been patient, you are free for the right person when the timing improves. Keep one evening unplanned this week, in case something pleasant comes up."
  warmth:
    with: doubt
    why: "The main thing in the way of love is that you underrate yourself."
    for: "You are warm and good to be with, and people have been noticing it more often than you think."
    against: "The nagging doubt that something is wrong with you is fading, and there never was anything to find."
    close: "So stop looking for faults, and notice how people respond to your warmth. For one week, keep a private count of those who seem pleased to see you."
failed:
  means:
    with: openness
    why: "What your love life lacks is chances to meet the right people."
    for: "You are open to people, and get on with most of those whom life puts in front of you."
    against: "The trouble is practical: daily life brings very few people who are both free and suitable. With so few chances, a long gap is normal, though it feels personal."
    close: "You get on with people, so try to meet more of them. Count the new people you spoke to last month, and find one way to add two."
  past:
    with: clarity
    why: "Disappointment may have made you cautious, and that makes it harder for love to start."
    for: "You understand yourself well, and can tell a real warning from an old fear."
    against: "Old hurts are a good reason to be careful. But the same caution can keep everyone at a distance, including the people who would be kind to you."
    close: "So stay careful, and be clear about what you are guarding against. Write down two or three things that really should rule someone out, and go easier on the rest."
  others:
    with: support
    why: "Love takes two, and so far you have been unlucky in who has come along."
    for: "You have people who have known you a long time and stayed, which is good evidence that you can be loved."
    against: "Other people can be unready or looking elsewhere, for reasons of their own. Since you seldom hear those reasons, it is easy to blame yourself."
    close: "So judge yourself by the people who have stayed in your life. Ask one of them what they value in you, and write down the answer."
  silence:
    with: warmth
    why: "The people you could love may never have realised that they had a chance."
    for: "You have plenty of warmth, as anyone who gets to know you finds out."
    against: "It is hard to speak up when you really like someone. If you say nothing, they may assume that you are not interested, and politely keep their distance."
    close: "Let the warmth out a little earlier than feels natural. The next time you enjoy meeting someone, tell them so, and say that you hope it happens again."
  strain:
    with: steadiness
    why: "Life has been leaving you too little time and energy for love."
    for: "You are dependable and you keep things going, which is just what a lasting relationship is made of."
    against: "Carrying so much is tiring. By the time you are free you want to rest, and getting to know someone new sounds like work."
    close: "So look after yourself as reliably as you look after everything else. Keep one evening a week free, rest at first, and use it for company when you feel like it."
  ideal:
    with: clarity
    why: "Love is taking longer than the stories say it should, as it does for many people."
    for: "You are clear-sighted, and you know from the couples you see up close how much is accident and muddle."
    against: "It is easy to expect that it should have happened by now, and without effort. Then each false start feels like a failure, and the next try is harder."
    close: "So compare yourself with real couples, who seldom had it easy. Ask one how they actually met, and what went wrong before they did."
