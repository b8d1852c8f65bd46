# Whether a couple's everyday bickering will stop. What it is about and who starts it are not known; no reading advises enduring ill treatment.
"yes": "Calmer days are coming for you and {{ person.obj }}."
almost: "The arguing should die down, though one sore subject may linger."
not-yet: "The bickering with {{ person.obj }} has a while to run yet."
"no": "The arguments are unlikely to stop by themselves, as things are."
dated: "The arguing should begin to ease {{ time }}."
early: "You two may get a first taste of peace {{ time }}."
undated: "The cards cannot yet put a date on the end of the arguing."
out:
  openness:
    with: haste
    why: "You and {{ person.nom }} are close to finding some of your squabbles funny."
    for: "You have a light side, and can see the absurdity of two people in a fury over a teaspoon. Shared at the right moment, that ends a quarrel kindly."
    against: "The quick retort is losing its appeal, and a little gap is opening between feeling annoyed and saying so."
    close: "So use that gap to see whether there is a joke in it for you both. In a good mood, give your most regular argument a silly name together."
  warmth:
    with: past
    why: "There is more goodwill between you and {{ person.obj }} than all the arguing suggests."
    for: "You are fond of {{ they.obj }} even when exasperated, and you want peace for {{ they.its }} sake as well as your own."
    against: "The old score is being consulted less often. A disagreement is starting to be about one thing, and to end when that thing is dealt with."
    close: "As the score is forgotten, your fondness has more chances to be heard. Thank {{ they.obj }} today for one thing that you would normally only mention if it were left undone."
  clarity:
    with: strain
    why: "The arguments are running out of fuel as you come to see what starts them."
    for: "You can tell a real disagreement with {{ they.obj }} from a bad day looking for somewhere to go, and you are honest about which is which."
    against: "The pressure that kept both tempers short is easing, and there is more room for a clumsy remark to pass unpunished."
    close: "So use that insight while the pressure is low. Agree to warn each other on a bad day, with a plain “I am tired, and it is not you”."
failed:
  haste:
    with: steadiness
    why: "Arguments between you and {{ person.obj }} get going faster than either of you can think."
    for: "You are capable of great patience when you are given a moment to find it."
    against: "A sharp remark gets a sharper reply, and within a minute you are arguing about who used what tone. The original matter never gets settled, so it comes back."
    close: "So arrange for your patience to get its moment. While things are peaceful, agree on a word that either of you can say to stop for twenty minutes."
  silence:
    with: clarity
    why: "The small things that you and {{ person.nom }} argue about are standing in for something larger."
    for: "You are good at getting to the bottom of a feeling, and honest about what you find there."
    against: "It is easier to complain about lateness than to say that you feel unimportant. So the lateness gets debated in great detail, and the hurt goes unanswered until next time."
    close: "Your honesty could get the real subject a hearing. Work out what you really wanted during the last squabble, and tell {{ they.obj }} when you are both calm."
  strain:
    with: clarity
    why: "Much of the bickering with {{ person.obj }} comes from two people having nothing left in reserve."
    for: "You are observant, and able to stand back far enough to see when the trouble tends to start."
    against: "Hungry, hurried or ready for bed, anyone can hear an insult in a simple question. A matter that would take two minutes after lunch takes the whole evening."
    close: "So put your powers of observation to work on the clock. Note the time of the next few squabbles, and suggest keeping difficult subjects away from that hour."
  past:
    with: openness
    why: "Each new disagreement with {{ person.obj }} brings all the old ones along with it."
    for: "You are willing to start afresh and try a different method, which is rarer than being right."
    against: "Once somebody says “you always”, the evidence for the whole relationship is called in. Nobody can answer for so much at once, so you both defend yourselves and nothing gets mended."
    close: "A fresh method would keep each quarrel small enough to finish. Propose a rule for you both, that a complaint may only be about something from this week."
  ideal:
    with: warmth
    why: "You and {{ person.nom }} are each holding out for the other to admit the whole case."
    for: "You care about {{ they.obj }} more than you care about the point, even when it does not feel that way."
    against: "The perfect ending, in which someone says that you were right all along, hardly ever comes. Pursuing it keeps a five-minute difference alive until bedtime."
    close: "So let that care settle for being understood, which you can both have. Next time, take turns to put the other's view into words before answering it."
  means:
    with: openness
    why: "Some practical matter keeps setting you and {{ person.obj }} against each other."
    for: "You are inventive, and willing to try an odd arrangement if it works better than the usual one."
    against: "When money, time or chores have never been clearly shared out, they must be negotiated afresh every day. Each negotiation is another chance to feel taken for granted."
    close: "One inventive arrangement could spare you a dozen of those negotiations. Pick the subject that comes up most, and agree on a way of handling it for just a fortnight."
