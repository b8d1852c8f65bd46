# Whether the asker's job is safe from dismissal or redundancy. Yes means safe. The fear is never confirmed.
"yes": "Your job looks safe."
almost: "Your job looks likely to hold, though things may feel unsettled for a while."
not-yet: "The question of your job is not settled yet, either way."
"no": "The cards cannot promise that your job will stay just as it is."
dated: "You may know where you stand with your job {{ time }}."
early: "A first sign of where your job stands may come {{ time }}."
undated: "The cards cannot say when your job will feel secure."
out:
  steadiness:
    with: doubt
    why: "Your place at work rests on the many days when you simply got the job done."
    for: "You are reliable in ways that people have built their own routines around. An employer thinks hard before disturbing that."
    against: "The habit of reading danger into every remark is fading. A curt message is starting to look like somebody else's busy morning."
    close: "So let your record do the reassuring that hints never could. The next time a remark worries you, finish the task in hand before you decide what it meant."
  support:
    with: others
    why: "Your job is steadied by the people who would not want to manage without you."
    for: "You have more allies than you count, because everyone whose day you make easier has a reason to want you there."
    against: "The talk higher up is settling down, and other people's plans look less likely to disturb your own."
    close: "As those plans settle, it helps that your name comes up with goodwill attached. Thank one person at work who has stood by you, and say what for."
  openness:
    with: strain
    why: "What protects your job is your readiness to change along with it."
    for: "You pick up new ways of working without much fuss, which makes you useful however the duties are arranged."
    against: "The dread that follows you home is lifting. There is room again to think about work without thinking about losing it."
    close: "So the energy that went on worrying is free for learning, which serves you far better. Choose one skill that your workplace is short of, and give it half an hour this week."
failed:
  doubt:
    with: clarity
    why: "Your worry about this job is feeding on signs that could mean anything."
    for: "You can tell a fact from an impression, and that is a great protection when work feels uncertain."
    against: "A short reply from the boss, or a meeting without you, begins to look like evidence. You can live through a dismissal every day without anyone having proposed one."
    close: "So make each of those signs pass your test for a fact. Write down what you have actually been told about your job, and plan from that alone."
  others:
    with: support
    why: "Decisions about jobs are made above your head, and that is the hard part."
    for: "You have people to turn to, who know your worth and can help you learn your rights."
    against: "Those who plan the staffing have concerns that you never hear about. Trying to read their minds by yourself leaves you feeling that you have no say in anything."
    close: "You cannot sit in on their discussions, but you can have advisers of your own. Find out who you would ring for employment advice, and save the number."
  strain:
    with: steadiness
    why: "The fear of losing your job is more exhausting than the job itself."
    for: "You know how to do one sound day's work after another, and that is the best case for keeping you."
    against: "Worry tells you to stay late, accept every task and never be seen resting. Tired people make slips, and each slip gives the worry something new."
    close: "So trust your ordinary pace, which has more to recommend it than any anxious sprint. On your next working day, finish the main task properly and stop on time."
  means:
    with: openness
    why: "Your post rests partly on sums that are no reflection on you."
    for: "You are adaptable, and a person who can turn a hand to several things has choices, with this employer and beyond."
    against: "Money sets the limits in any workplace, and you have bills of your own. Thinking of both at once makes this one wage seem the only one in the world."
    close: "Seeing what else you could do will make the sums less frightening. Bring your CV up to date, simply to have it in the drawer."
  silence:
    with: warmth
    why: "What keeps you uneasy about your job is an unanswered question."
    for: "You deal with people in a friendly way, so you can raise a delicate subject without turning it into a confrontation."
    against: "Asking feels like putting the idea into their heads, so it seems safer to keep quiet. That also shuts out any reassurance, and any advice that you could use."
    close: "So let a friendly conversation do what keeping your head down cannot. Ask your manager how they see the coming months, and what they most need from you."
  past:
    with: clarity
    why: "An earlier scare can make this job feel shakier than the facts warrant."
    for: "You are fair-minded enough to look at your whole record, with all the days on which nothing went wrong."
    against: "One old mistake, or the memory of how somebody else was treated, comes back whenever you are called in for a word. You arrive already on the defensive."
    close: "A fair account puts that one memory back among hundreds of decent days. List five things that you have done well in this job, and keep the list at home."
