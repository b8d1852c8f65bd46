# Whether to ask for help. With what and from whom are not known; never discourages asking.
doing: "asking for help"
"yes": "The cards are firmly in favour of asking for help."
almost: "Ask for help, and make the request as exact as you can."
not-yet: "Take a moment to choose your helper, or ask now if it is urgent."
"no": "Do ask for help, but the cards suggest a different way of asking."
advice: "Make the request small and exact, so that it is easy to answer."
details:
  counselling:
    signs: ["counsel*, therap*"]
    "yes": "The cards are firmly in favour of talking to a counsellor."
    almost: "Try the counselling, and say at the start what you hope for from it."
    not-yet: "Take a moment to choose your counsellor, or go now if it feels urgent."
    "no": "Do get support, and if one counsellor does not suit, try another."
    note: "Things need not be at their worst before you go, and a first session commits you to nothing."
  reference:
    signs: ["reference, recommendation"]
    "yes": "The cards are in favour of asking for the reference."
    almost: "Ask for the reference, and say exactly what it is for."
    not-yet: "Think who knows your work best, and then ask."
    "no": "Do ask for a reference, but the cards suggest more care over how."
    note: "Writing references is part of the job, and a fortnight's notice and a few reminders of your work make it easy."
  teacher:
    signs: ["office hours, tutor, lecturer, teacher, professor"]
    note: "Teachers think better of the students who come and ask, and often sit there wishing that somebody would."
  money:
    signs: ["money, deposit, rent, bills, loan"]
    note: "With money, say how much and what for, and settle at the start whether it is a gift or a loan."
  overloaded:
    signs: ["drowning, fumes, exhausted, baby, kids, babysit"]
    note: "Nobody was meant to do all that single-handed, and needing a hand is no sign that you are doing it badly."
out:
  support:
    with: doubt
    why: "People are more willing than you think, once they know what you need."
    for: "There are people on your side who know something about this, and would be pleased to be thought of."
    against: "The doubt about whether you would be a nuisance is fading. You are starting to see that everybody asks sometimes."
    close: "So go to one of those people, with no need to apologise. Say what you are stuck on, and ask for twenty minutes to begin with."
  clarity:
    with: strain
    why: "You know just what you need, which makes it easy for someone to say yes."
    for: "You can see clearly which part is beyond you and which you can still do yourself."
    against: "The feeling of being swamped is easing. What seemed one huge problem is turning into separate tasks."
    close: "Now that you can see the tasks clearly, choose one to hand over. Take the heaviest, and tell someone exactly what it involves and by when."
  openness:
    with: ideal
    why: "Somebody else could show you a new way of looking at the problem."
    for: "You are willing to learn, and can let somebody do a thing differently from how you would."
    against: "The idea that you must do everything alone is fading. It has started to look like a rather tiring hobby."
    close: "Allow yourself not to know, and be ready to learn. Ask someone how they would tackle this, and hear the whole answer before you say what you have tried."
failed:
  silence:
    with: clarity
    why: "People may not realise that you need anything unless you say so."
    for: "You can explain a problem clearly, and you know where this one has you stuck."
    against: "It is easier to hint than to ask outright. But people only sympathise and move on, and you feel refused without ever having asked."
    close: "Say it clearly, and leave nobody to guess. Write a sentence that begins “Could you” and ends with a particular task, and think who should get it."
  strain:
    with: support
    why: "When you are this stretched, even explaining the problem feels like one more job."
    for: "You have people who would lend a hand, and who will not mind if it all comes out in a muddle."
    against: "When you are worn out, it seems quicker to do everything yourself. So you carry on, and have even less strength tomorrow."
    close: "So let someone with more energy sort it out with you. Pick the easiest person to talk to, and just say that you do not know where to start."
  ideal:
    with: warmth
    why: "You may feel that you ought to be able to manage on your own."
    for: "You are generous when other people are stuck, and you rather like being the one that they ask."
    against: "You expect more of yourself than of anyone else. That makes it tempting to ask for far less than you need, and then say that it was plenty."
    close: "So be as generous to yourself as you are to others. Think what you would gladly do for a friend in this position, and ask for that much."
  others:
    with: openness
    why: "Much depends on whom you turn to, and on what they can spare."
    for: "You are open to help from unexpected quarters, including people whose job it is to give it."
    against: "Other people can be busy, or simply no good at this. If you rely on just one, a single no will feel as though nobody can help."
    close: "Keep several people in mind, and one refusal will matter less. Write down three names, one of them a professional or a service, and put them in order."
  doubt:
    with: clarity
    why: "You keep wondering whether the problem is bad enough to bother anyone with."
    for: "You are honest about facts, and you know what you have tried and how far it got you."
    against: "Doubt returns on every slightly better day, and you decide that you were making a fuss. Meanwhile the problem has another week to grow."
    close: "So go by the facts, whatever sort of day it is. Note what is wrong and what you have tried, and you will have your request nearly ready to send."
  past:
    with: support
    why: "Anyone who has been let down before finds it hard to rely on people again."
    for: "You have people around you now who would like the chance to be useful."
    against: "An old disappointment makes you expect a refusal, so it is tempting to wait until the last minute. By then even a willing person can do little."
    close: "So give one of those people a chance, in good time. Start with a small, definite favour, and if that goes well, ask for the larger one."
