# Whether to ask for help. With what and from whom are not known; never discourages asking.
doing: "asking for help"
"yes": "The cards are firmly in favour of asking for help."
almost: "Ask for help, and make the request as exact as you can."
not-yet: "Take a moment to choose your helper, or ask now if it is urgent."
"no": "Do ask for help, but the cards suggest a different way of asking."
advice: "Make the request small and exact, so that it is easy to answer."
out:
  support:
    with: doubt
    why: "Help is nearer than it has felt, and mostly needs to be told where to come."
    for: "There are people on your side who know something about this, and would be pleased to be thought of."
    against: "The worry about being a nuisance is fading. You are starting to see the request as an ordinary thing between people."
    close: "So make it an ordinary request to one of them. Say what you are stuck on, and ask for twenty minutes to begin with."
  clarity:
    with: strain
    why: "You know what help you need, which makes you an easy person to help."
    for: "You can see clearly which part is beyond you and which you can still do yourself."
    against: "The feeling of being swamped is going down. What was one great mass has begun to separate into tasks."
    close: "Now that there are separate tasks, your clear eye can choose one to hand over. Take the heaviest, and tell someone exactly what it involves and by when."
  openness:
    with: ideal
    why: "Asking for help would get you a second way of looking at the problem."
    for: "You are willing to learn, and can let somebody do a thing differently from how you would."
    against: "The pride in doing everything alone is softening. It has started to look like a rather tiring hobby."
    close: "So give the pride a day off, and be a learner. Ask someone how they would tackle this, and hear the whole answer before you say what you have tried."
failed:
  silence:
    with: clarity
    why: "People cannot tell from your hints that you need help."
    for: "You can explain a problem clearly, and you know where this one has you stuck."
    against: "You mention that things are a bit much, and hope that someone will offer. They sympathise and move on, and you feel refused without ever having asked."
    close: "So turn the hint into one of your clear explanations. Write a sentence that begins “Could you” and ends with a particular task, and think who should get it."
  strain:
    with: support
    why: "You are so stretched that asking for help feels like one more job."
    for: "You have people who would lend a hand, and who do not need the problem tidied up first."
    against: "When you are worn out, explaining seems slower than doing it yourself. So you carry on, and have even less strength for explaining tomorrow."
    close: "Leave the tidying to someone who has the energy. Pick the easiest person to talk to, and let your whole request be for help with working out what you need."
  ideal:
    with: warmth
    why: "You believe that you ought to be able to manage this without help."
    for: "You are generous when other people are stuck, and you rather like being the one that they ask."
    against: "For yourself there is a stricter rule. It makes you shrink the request until what you ask for would hardly help, and then say that it was plenty."
    close: "So apply the generous rule to your own case. Think what you would gladly do for a friend in this position, and make that the size of your request."
  others:
    with: openness
    why: "Whether help comes depends partly on whom you ask, and on what they can spare."
    for: "You are open to help from unexpected quarters, including people whose job it is to give it."
    against: "The obvious person could be busy, or simply no good at this. If everything rests on them, one no will sound like the whole world's answer."
    close: "Spread your hopes wider, and one no will be only a delay. Write down three names, one of them a professional or a service, and put them in order."
  doubt:
    with: clarity
    why: "You keep asking yourself whether the problem is bad enough to bother anyone with."
    for: "You are honest about facts, and you know what you have tried and how far it got you."
    against: "Every slightly better day persuades you that you were making a fuss. The request gets withdrawn, and the problem has another week to grow."
    close: "So go by the facts, which do not have better days. Note what is wrong and what you have tried; that note is your request, nearly ready to send."
  past:
    with: support
    why: "An old experience of being let down has taught you to do without help."
    for: "You have people around you now who had no part in that, and who have not had their chance."
    against: "Expecting to be refused or reminded of it later, you ask gruffly or at the last minute. That leaves a willing person very little room to be useful."
    close: "Give one of those people a fair trial. Start with a small, definite favour, and let their answer tell you where to take the larger one."
