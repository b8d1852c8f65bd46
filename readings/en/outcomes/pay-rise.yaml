# Whether the asker will get a pay rise. Whether they have asked for one is not known.
"yes": "Your pay looks set to go up."
almost: "A rise looks likely, though perhaps smaller than you hope."
not-yet: "The cards see no rise in your pay just yet."
"no": "As things stand, your pay looks likely to stay where it is."
dated: "A pay rise may come {{ time }}."
early: "There may be a first word about a rise {{ time }}."
undated: "The cards can put no date on a pay rise."
out:
  clarity:
    with: doubt
    why: "The case for your rise rests on things that can be shown."
    for: "You know what you do and how it compares with what you were taken on for. Put simply, that is difficult to argue with."
    against: "The uneasy feeling that it is greedy to want more is wearing off. The question is starting to look like ordinary business."
    close: "So you can state the facts without an apology in front of them. Settle on the figure that you think fair, and practise saying it aloud."
  steadiness:
    with: means
    why: "Your reliability is worth money, and your employer has reason to know it."
    for: "You turn up and do the work properly, time after time. Finding and training another such person would cost a good deal more than a rise."
    against: "The budget is looking less rigid than it did, and there is more room in it for keeping good people."
    close: "As money loosens, it tends to go first to those who are hardest to do without. Keep a note of any extra duties, for the next talk about pay."
  support:
    with: silence
    why: "A rise is easier to come by with somebody on your side."
    for: "You have the good opinion of people who depend on your work, and it is in their own interest to see you properly paid."
    against: "Pay is becoming less of a forbidden subject. It can be mentioned now without the whole conversation stiffening."
    close: "So the people who value you can begin to say what that ought to mean in money. Ask one whom you trust how rises get agreed where you work."
failed:
  means:
    with: clarity
    why: "Your rise must come from a budget with many other claims on it."
    for: "You can show what your work brings in or saves, and figures are the language in which budgets get changed."
    against: "Even a manager who agrees with you has only so much to share out. A general sense that you deserve more is the easiest claim to hold over."
    close: "So give whoever guards the budget something that they can add up. Find one example of your work saving time or money, and put a number on it."
  silence:
    with: steadiness
    why: "Your pay is unlikely to be looked at unless the subject is kept open."
    for: "You are persistent in your work, and a rise usually goes to the person who can calmly return to a matter."
    against: "Money is awkward to talk about, so a hint gets dropped and never followed up. Your employer is free to conclude that the present figure will do."
    close: "Bring the persistence that you give the job to the question of what it pays. Ask when wages are next reviewed, and mark it in your diary."
  others:
    with: support
    why: "A rise needs the agreement of people who seldom see you work."
    for: "You have allies closer to the job, who know what you do and what it would take to replace you."
    against: "Further up, your wage is one line among many, and the worry is that everyone else would want the same. Refusing is easy for someone who cannot picture you."
    close: "So let those who can picture you do the describing. Next time someone praises your work, ask whether they would put it in writing."
  doubt:
    with: clarity
    why: "A rise is hard to win while you are unsure what your work is worth."
    for: "You respect facts, and the going rate for your job is a fact that anyone can look up."
    against: "One day you feel underpaid, and the next you feel lucky to be employed. In that state you bargain yourself down before your employer has said a word."
    close: "A figure that you have checked will hold still when your confidence wobbles. Find three advertisements for work like yours, and write down what they pay."
  haste:
    with: warmth
    why: "The quickest way to lose a rise is to demand it crossly."
    for: "You have built up goodwill by being decent to work with, and it makes people want to find the money for you."
    against: "A thin payslip at the end of a hard week can bring an ultimatum to your lips. After that, the conversation is about your tone, and your pay is forgotten."
    close: "So keep that goodwill unspent until it can do you some good. Save the subject for an arranged talk, on a good day."
  delay:
    with: openness
    why: "Pay moves by your employer's calendar, which is slower than your bills."
    for: "You are flexible enough to see that a better deal can take several forms, including hours, training and time off."
    against: "A rise is easily put off until the next review, and then the one after. Nobody has refused you, yet each month goes by at the old rate."
    close: "While the money waits for its date, your flexibility could win you something sooner. Decide which improvement you would value most after pay, and find out who can grant it."
