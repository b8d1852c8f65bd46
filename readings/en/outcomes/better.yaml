# Whether things will get better or be all right. Nothing is known of the trouble, and it may be a heavy one.
"yes": "Things look set to get better for you."
almost: "Things should get better, though some days will still be hard."
not-yet: "Things need a little longer before they start to feel better."
"no": "The cards show no quick improvement, but they see only a short way ahead."
dated: "Things should begin to feel easier {{ time }}."
early: "The first small relief may come {{ time }}."
undated: "No date shows yet for things getting easier."
out:
  support:
    with: strain
    why: "What turns things round for you is having someone to share them with."
    for: "More people are on your side than you have counted. It takes only one of them to make a trouble feel a more manageable size."
    against: "The tiredness that made everything look black is starting to lift, and with it the feeling that even talking would be too much effort."
    close: "As a little energy comes back, spend the first of it on company. Pick the person who is easiest to be with, and suggest a cup of tea."
  steadiness:
    with: delay
    why: "Easier days will grow from the small things that you keep doing."
    for: "You have carried on when there was no reward for it, getting up and dealing with whatever was next. That has stopped a hard time from becoming a harder one."
    against: "The long spell in which nothing seemed to move is drawing to an end, and effort is beginning to make a difference again."
    close: "So give that steady effort something that will show. Choose one small, nagging job, and enjoy having it done."
  clarity:
    with: doubt
    why: "Relief begins with seeing exactly what is wrong, and you are close to that."
    for: "You look at your situation honestly. That lets you separate the part that you can alter from the part that was never up to you."
    against: "The vague dread that anything might happen is thinning out. What remains is a few particular problems, and those can be taken in turn."
    close: "Problems that you can name are easier to get help with. Put the main one into a sentence, and think who would know what to do."
failed:
  strain:
    with: support
    why: "Tiredness is making a hard time even harder for you."
    for: "Help is nearer than it feels. Somebody, whether a friend or a person whose job it is, would want to know how you are."
    against: "When you are worn out, every trouble looks permanent, and even washing up feels like too much. Coping alone uses the very strength that you need to recover."
    close: "So share the load before you try to lift any more of it. Tell one person today that things are hard, and name something that would help."
  delay:
    with: steadiness
    why: "Improvement in your life is gradual, and hard to see from inside."
    for: "You keep going. You have got yourself through every bad day so far, including some that looked impossible at breakfast."
    against: "Relief is taking its time, and each morning you check whether it has come. One day is so like the last that nothing seems ever to shift."
    close: "A slow stretch is crossed a day at a time, which you already know how to do. Each night this week, note one thing that was bearable or better."
  doubt:
    with: clarity
    why: "The hardest part of all this is not knowing how it will turn out."
    for: "You can think clearly even when you are upset, and you know the difference between what has happened and what only might."
    against: "Uncertainty leaves room for every bad ending at once. You live through each in turn, and suffer far more trouble than one person could ever really have."
    close: "Clear thinking can cut those many troubles down to the real ones. Write down only what you know for certain, and show it to someone level-headed."
  silence:
    with: warmth
    why: "Things are slower to ease while you keep the worst of them to yourself."
    for: "You are kind to people in trouble. If a friend felt like this, you would listen for hours and never think them a burden."
    against: "What goes unsaid is how bad it gets. Someone asks how you are, you answer that you are fine, and they walk away believing you."
    close: "So allow someone to be as kind as you would be. The next time a person you trust asks how you are, give the true answer."
  past:
    with: openness
    why: "Earlier hard times have made it difficult for you to believe in better ones."
    for: "You are still open to being surprised, or you would not have asked. Some part of you thinks that life could be different."
    against: "Old disappointments tell you that it always ends up like this. They make a good hour seem like a trick, so that you spend it bracing yourself."
    close: "Let the hopeful part of you answer back to that word always. When something pleasant happens this week, however small, give it five undisturbed minutes."
  haste:
    with: steadiness
    why: "Needing relief so badly makes any quick fix look tempting."
    for: "You have more patience than you feel today. Meals, sleep and small routines have held you together before, and are still there."
    against: "At the worst hour of a bad day comes the urge to settle everything at once. Whatever is decided then is decided by you at your most exhausted."
    close: "So trust the routines, and give that hour no decisions to make. When it comes, eat something and talk to someone, and leave the big questions for daylight."
