# Whether things will get better or be all right. Nothing is known of the trouble, and it may be a heavy one.
"yes": "Things look set to get better for you."
almost: "Things should get better, though some days will still be hard."
not-yet: "Things need a little longer before they start to feel better."
"no": "The cards show no quick change, but that does not mean it will always be hard."
dated: "Things should begin to feel easier {{ time }}."
early: "The first small relief may come {{ time }}."
undated: "No date shows yet for life getting easier."
out:
  support:
    with: strain
    why: "What turns things round is having someone to share your troubles with."
    for: "More people are on your side than you may think. It takes only one of them to make a problem feel manageable."
    against: "The tiredness that made everything look black is starting to lift, and with it the feeling that even talking would be too much effort."
    close: "As a little energy comes back, spend the first of it on company. Pick the person who is easiest to be with, and suggest a cup of tea."
  steadiness:
    with: delay
    why: "Easier days will grow from the small things that you keep doing."
    for: "You have kept going when there was no reward for it, getting up and dealing with whatever was next. That has stopped a hard time from becoming a harder one."
    against: "The long spell in which nothing seemed to move is drawing to an end, and effort is beginning to make a difference again."
    close: "So put a little of that effort into something that you can finish. Choose one small, nagging job, and enjoy having it done."
  clarity:
    with: doubt
    why: "Relief begins with seeing exactly what is wrong, and you are close to that."
    for: "You look at your situation honestly. That lets you separate the part that you can alter from the part that was never up to you."
    against: "The uncertainty that made everything frightening is lifting. What remains is a few particular problems, and those can be taken in turn."
    close: "Problems that you can name are easier to get help with. Put the main one into a sentence, and think who would know what to do."
failed:
  strain:
    with: support
    why: "Tiredness is making a hard time even harder for you."
    for: "Help is nearer than it feels. Somebody, whether a friend or a person whose job it is, would want to know how you are."
    against: "When you are worn out, every trouble looks permanent, and even washing up feels like too much. Coping alone uses the very strength that you need to recover."
    close: "So let somebody help before you try to do any more alone. Tell one person today that things are hard, and name something that they could do."
  delay:
    with: steadiness
    why: "Improvement tends to come so gradually that it is hard to notice at first."
    for: "You keep going. You have got yourself through every bad day so far, including some that looked impossible at breakfast."
    against: "Relief can be slow to come, and the waiting is hard. One day is so like the last that nothing seems ever to change."
    close: "So take it one day at a time, with some company. Tell one person what would make this week easier."
  doubt:
    with: clarity
    why: "The hardest part of all this is not knowing how it will turn out."
    for: "You can think clearly even when you are upset, and you know the difference between what has happened and what only might."
    against: "Uncertainty makes it easy to imagine one bad ending after another. Each of them hurts, although they could not possibly all come true."
    close: "So separate what has really happened from what you fear. Write down only what you know for certain, and show it to someone level-headed."
  silence:
    with: warmth
    why: "Troubles are slower to ease when you keep them to yourself."
    for: "You are kind to people in trouble. If a friend felt like this, you would listen for hours and never think them a burden."
    against: "It is tempting to keep quiet about how hard it gets. If you say that you are fine, people who would have helped will believe you."
    close: "So let someone listen to you as kindly as you would listen to them. The next time a person you trust asks how you are, give the true answer."
  past:
    with: openness
    why: "Past disappointments can make it hard to believe that life will improve."
    for: "You are still open to being surprised, or you would not have asked. Some part of you thinks that life could be different."
    against: "Old hurts make it easy to expect more of the same. Even a good hour can be spoilt by waiting for something to go wrong."
    close: "So stay open to the good moments, whatever has happened before. When something pleasant comes along this week, however small, give it five undisturbed minutes."
  haste:
    with: steadiness
    why: "When you badly need relief, the risk is deciding something in a hurry."
    for: "You have more patience than you feel today. Meals, sleep and small routines have held you together before, and are still there."
    against: "On a bad day there can be an urge to settle everything at once. That is just when you are most exhausted, and least able to judge."
    close: "So when that urge comes, keep to your routines and decide nothing. Eat something, talk to someone, and leave the big questions for another day."
