# What the asker's calling is, or what to do with their life. They may be at school, mid-career or retired.
slow: true
"yes": "You are well on the way to finding what you are meant to do."
almost: "Your calling is close, though you may not recognise it at first."
not-yet: "Your calling is still taking shape."
"no": "The cards show no single calling for now, and leave several ways open."
dated: "Your direction in life should become clearer {{ time }}."
early: "A first clue to your calling may turn up {{ time }}."
undated: "No date shows yet for finding your calling."
out:
  warmth:
    with: ideal
    why: "Your calling lies in looking after something or someone that you care about."
    for: "You take trouble out of sheer affection, where others would need to be paid. It comes so naturally that you have never thought of it as a gift."
    against: "The belief that a purpose must be grand is fading, and being really useful to a few people is starting to look like plenty."
    close: "So look for your purpose in the trouble that you already take. Recall three times when you were warmly thanked, and look for the pattern."
  clarity:
    with: others
    why: "You are meant for the thing that you would choose if nobody were watching."
    for: "You know your own mind better than you let on. There is an answer that you give people, and another that you think about when you are alone."
    against: "Other people's plans for you are losing their authority. You can imagine their surprise now without needing to prevent it."
    close: "With their voices lower, your private answer can be taken seriously. Write it down in plain words, and underneath put the smallest way of trying it out."
  openness:
    with: doubt
    why: "Your purpose may well combine several things that you enjoy."
    for: "Your interests are wide, and you pick things up quickly. What has looked like a lack of direction is a mixture that few other people have."
    against: "The anxiety about choosing correctly, once and for all, is easing. An experiment can now be just an experiment."
    close: "Freed from having to be right, you can play with the mixture. Put two of your interests side by side, and think of a weekend project that would need both."
failed:
  ideal:
    with: openness
    why: "Waiting for a revelation is keeping you from your calling."
    for: "You are curious about a good many things. Whatever you read about without being asked is your best clue."
    against: "You expect the right thing to announce itself and leave no doubt. Anything that is merely interesting fails that test, and is dropped before you are good enough at it to love it."
    close: "So lower the test from destiny to curiosity. Take the subject that you drift back to most often, and spend three evenings actually doing it."
  others:
    with: clarity
    why: "Your own calling is hard to hear over everyone's advice."
    for: "You are honest about what you enjoy. You know which tasks make you lose track of time, and which you like only for the praise."
    against: "Family, friends and successful strangers all suggest what you ought to be. You could spend years on an ambition before noticing that it was somebody else's."
    close: "That honesty can sort your ambitions from the borrowed ones. List them all, and cross out whatever would lose its appeal if you could tell nobody."
  doubt:
    with: steadiness
    why: "What keeps you from a calling is the fear of picking the wrong one."
    for: "You have staying power. You get good at what you keep doing, and that is half of feeling made for it."
    against: "Whenever you lean one way, all the other lives look attractive. You go back to comparing, and none of them ever gets a fair trial."
    close: "So give one possibility the trial that only persistence can give. Choose it for six weeks, an hour at a time, and save the comparing for the end."
  means:
    with: support
    why: "Your search for a calling keeps running into money."
    for: "You know people, and they know others. Somewhere among them is a person who does something that you admire and still manages to eat."
    against: "You ask of each new idea what it would cost and whether it would pay. Lacking figures, you assume the worst, and even the ones that you love get dismissed."
    close: "Someone who has made it work can give you real figures in place of fears. Ask around for such a person, and find out how they began."
  strain:
    with: warmth
    why: "Your purpose is hard to feel while each week takes all your energy."
    for: "You care deeply. Certain people and causes move you even on a bad day, and they point towards your calling."
    against: "Tiredness makes every possibility sound like more work. All you long to do is lie down, so you conclude that you have no passions."
    close: "So go by what still moves you when you are tired. Have a proper day of rest, and afterwards write down whom you would most like to help."
  past:
    with: openness
    why: "You have been seeking your calling only among things already tried."
    for: "You can still learn, and you enjoy the early stage when everything is unfamiliar. That widens the field far beyond your experience so far."
    against: "An old choice, or an old remark about what you were bad at, has been treated as final. Whole kinds of work and play were ruled out by a much younger you."
    close: "Your readiness to learn is good grounds for reopening the list. Recall something that you once dropped, and try a beginner's lesson."
