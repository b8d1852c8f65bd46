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
    why: "What protects you is all the days when you simply got the work done."
    for: "You are reliable in ways that people have built their own routines around. An employer thinks hard before disturbing that."
    against: "The uncertainty is fading, and with it the urge to read danger into every remark. A curt message usually means that somebody is busy."
    close: "So take your reassurance from your own steady record. The next time a remark worries you, finish the task in hand before you decide what it meant."
  support:
    with: others
    why: "There are people at work who would not want to manage without you."
    for: "You have more allies than you think, because everyone whose day you make easier has a reason to want you there."
    against: "The talk higher up is settling down, and other people's plans look less likely to disturb your own."
    close: "As those plans are agreed, it helps to have colleagues who speak well of you. Thank one person who has stood by you, and say what for."
  openness:
    with: strain
    why: "What protects you is your readiness to change as the work does."
    for: "You pick up new ways of working without much fuss, which makes you useful however the duties are arranged."
    against: "The worry is lifting. It is becoming possible to think about work without thinking about losing it."
    close: "So the energy that went on worrying is free for learning, which serves you far better. Choose one skill that your workplace is short of, and give it half an hour this week."
failed:
  doubt:
    with: clarity
    why: "When you feel unsure of your place at work, almost anything can look like a bad sign."
    for: "You can tell a fact from an impression, and that is a great protection at an uncertain time."
    against: "A short reply from the boss, or a meeting without you, can start you guessing. You could spend weeks dreading something that nobody has proposed."
    close: "So ask yourself whether each worry is a fact or a guess. Write down what you have actually been told about your job, and plan from that alone."
  others:
    with: support
    why: "The hard part is that staffing decisions are made by other people."
    for: "You have people to turn to, who know your worth and can help you learn your rights."
    against: "Managers have concerns that you never hear about. Trying to read their minds by yourself leaves you feeling that you have no say in anything."
    close: "You cannot sit in on their discussions, but you can have advisers of your own. Find out who you would ring for employment advice, and save the number."
  strain:
    with: steadiness
    why: "Worrying about your place at work can be more tiring than the work itself."
    for: "You know how to keep going steadily, one sound day after another, and that is the best case for keeping you."
    against: "When you are anxious, it is tempting to stay late and accept every task. Tired people make slips, and then have more to worry about."
    close: "So keep to your usual steady pace, which will serve you better than overwork. On your next working day, finish the main task properly and stop on time."
  means:
    with: openness
    why: "Any post depends partly on the budget, and that is no reflection on you."
    for: "You are adaptable, and a person who can turn a hand to several things has choices, with this employer and beyond."
    against: "Money sets the limits in any workplace, and you have bills of your own. It is easy to feel that everything hangs on this one wage."
    close: "The money will worry you less once you see what else you could do. Bring your CV up to date, simply to have it in the drawer."
  silence:
    with: warmth
    why: "What keeps you uneasy is that too little has been said about where you stand."
    for: "You deal with people in a friendly way, so you can raise a delicate subject without turning it into a confrontation."
    against: "It can seem safer to keep quiet than to ask about your future. That also shuts out any reassurance, and any advice that you could use."
    close: "A friendly word will tell you more than waiting can. Ask your manager how they see the coming months, and what they most need from you."
  past:
    with: clarity
    why: "An earlier scare can make your position feel shakier than it is."
    for: "You are fair-minded enough to look at your whole record, with all the days on which nothing went wrong."
    against: "An old mistake, or the memory of how somebody else was treated, can come back whenever the boss wants a word. It is hard not to be defensive."
    close: "Look fairly at the whole record, and one bad memory will count for less. List five things that you have done well in this job, and keep the list at home."
