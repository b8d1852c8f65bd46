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
    why: "You have been learning what does not suit you, and the lesson is nearly over."
    for: "You see more clearly than you did which kind of attention does you good, and which only keeps you guessing."
    against: "The old pull towards the second kind is weakening. What once felt exciting has begun to look like hard work."
    close: "So trust your clearer eye, even when it picks someone quieter than you expected. After your next meeting with anyone promising, ask yourself whether you feel calmer or more anxious."
  steadiness:
    with: delay
    why: "You are single chiefly because you have not settled for the wrong person."
    for: "You have had the patience to hold out for something real, and have made a life of your own meanwhile."
    against: "The long run of poor timing is coming to an end. It was never a judgement on you, however much it felt like one."
    close: "The patience that got you through the wait has left you free at the right moment. Keep one evening unplanned this week, and say yes to whatever pleasant thing is offered."
  warmth:
    with: doubt
    why: "The main thing in the way of love has been your low estimate of your own appeal."
    for: "You are warm and good to be with, and people have been noticing it more often than you think."
    against: "The question of what is wrong with you is losing its interest, having never produced an answer."
    close: "So drop that enquiry, and watch what your warmth does to people. For one week, keep a private count of those who seem pleased to see you."
failed:
  means:
    with: openness
    why: "Your love life is short of opportunities, which is quite different from your being short of charm."
    for: "You are open to people, and get on with most of those whom life puts in front of you."
    against: "It puts very few there who are free, suitable and staying long enough to talk. With numbers so small, a run of nothing is ordinary, though it feels personal."
    close: "So give your openness better numbers to work with. Count the new people you spoke to last month, and find one way to add two."
  past:
    with: clarity
    why: "Disappointment has made you careful, and love has trouble getting past the care."
    for: "You understand yourself well, and you can tell a real warning from a mere reminder when you stop to look."
    against: "The guard went up for good reasons. But it now stops everyone alike, so that a promising person meets the same reserve as an unpromising one."
    close: "Keep the guard, and let your understanding give it better instructions. Write down the two or three things that really should rule someone out, and go easier on the rest."
  others:
    with: support
    why: "Half of every love story is up to someone else, and you have been unlucky in that half."
    for: "You have people who have known you a long time and stayed, which is good evidence that you can be loved."
    against: "Others have been unready, unsuitable or looking elsewhere, for reasons of their own. Since you never hear those reasons, you assume that you were one."
    close: "So count the ones who stayed before you reach a verdict. Ask one of them what they value in you, and write it down as spoken."
  silence:
    with: warmth
    why: "The people you could love may never have realised that they had a chance."
    for: "You have plenty of warmth, as anyone who gets to know you finds out."
    against: "The more you like someone, the less of it you dare to show. They see a pleasant, self-sufficient person who seems to need nobody, and they politely keep their distance."
    close: "Let the warmth out a little earlier than feels natural. The next time you enjoy meeting someone, tell them so, and say that you hope it happens again."
  strain:
    with: steadiness
    why: "Love has been getting whatever is left of you after everything else."
    for: "You are dependable and you keep things going, which is just what a lasting relationship is made of."
    against: "The same quality gets you handed more than your share. By the time you are free, you want the sofa, and a stranger's life story sounds like work."
    close: "So be as dependable to yourself as you are to everyone else. Reserve one evening a week, rest on it at first, and use it for company when you feel like it."
  ideal:
    with: clarity
    why: "You have been measuring your love life against a story that hardly anyone lives."
    for: "You are clear-sighted, and you know from the couples you see up close how much is accident and muddle."
    against: "Still, there is a version in which it should have happened by now, and easily. Beside that, each false start looks like a failure, and the next meeting has more to make up for."
    close: "Set what you know of real couples against that version. Ask one how they actually met, and what went wrong before they did."
