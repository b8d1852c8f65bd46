# Whether the asker's job is safe from dismissal or redundancy. Yes means safe. The fear is never confirmed.
"yes": "Your job looks safe."
almost: "Your job looks likely to hold, though things may feel unsettled for a while."
not-yet: "The question of your job is not settled yet, either way."
"no": "The cards cannot promise that nothing will change, but they confirm none of your fears."
dated: "You may know where you stand with your job {{ time }}."
early: "A first sign of where your job stands may come {{ time }}."
undated: "The cards cannot say when your job will feel secure."
details:
  pip:
    signs: ["pip, performance plan|improvement|review, improvement plan, written|final warning, disciplinary"]
    note: "A formal process has to say what is wanted, so get each target in writing and keep a record of meeting it."
  at-risk:
    signs: ["at risk, consultation, reapply*, re apply"]
    note: "A formal notice usually goes to more people than will leave, and it gives you the right to ask questions."
  meeting:
    signs: ["meeting, quick chat, time to chat, no agenda, calendar, wants a word, wants to see|talk"]
    note: "An unexplained meeting makes everybody think the worst, and it is perfectly normal to ask what it is about."
  ai:
    signs: ["ai, chatgpt, automat*, robot~, artificial intelligence"]
    note: "Software takes over tasks much faster than whole jobs, and somebody still has to know when it is wrong."
  rota:
    signs: ["rota, roster, schedule, my hours|shifts, no shifts"]
    note: "Shifts go astray through muddle as well as by design, and a plain question to whoever plans them will show which."
  mistake:
    signs: ["mistake, messed|screwed|fucked|cocked up, what i did, reversed, crashed, was late, error"]
    note: "Employers tend to remember how a mistake was handled for longer than the mistake, and owning it early helps."
  pushed:
    signs: ["managed out, push* me out, pushed out, file on me, being replaced, my exact? title, my replacement, sidelined"]
    note: "If you feel edged out, keep a dated note of what happens, which will either reassure you or be useful."
  takeover:
    signs: ["bought by|out, takeover, taken over, merger, acqui*, new owner~|management"]
    note: "New owners need the people who know how the place really works, and take a while to learn who those are."
  closing:
    signs: ["closing, shutting, going under|bust, lost its|our|a ... contract|client"]
    note: "When a business is in difficulty, it is fair to ask early what the plans are and what you would be owed."
  probation:
    signs: ["probation*, last in, just started, trial period"]
    note: "Being new makes anyone feel exposed, but they went to some trouble to hire you."
  leave:
    signs: ["sick leave, off sick, maternity, pregnan*, signed off"]
    note: "Time off for health or family often carries legal protection, and it is worth learning exactly what yours is."
  layoffs:
    names:
      the restructure: "restructur*, reorg*"
      the layoffs: "layoff~, lay offs, laid off"
      the redundancies: "redundancies"
      the cuts: "cuts, cutting, downsiz*"
    "yes": "Your job looks likely to come through {{ it }}."
    almost: "Your job should come through {{ it }}, after an unsettled spell."
    not-yet: "What {{ it }} will mean for you is not settled yet, either way."
    "no": "The cards cannot promise that {{ it }} will leave your job just as it is."
    note: "Such decisions are about posts and budgets, and whichever way they fall they are no verdict on a person."
  contract:
    signs: ["fixed term, temp, my contract, agency"]
    note: "Contracts are often renewed at the last minute, so hearing nothing early on means very little."
  long-service:
    signs: ["after <number> years, <number> years at|here|there|with"]
    note: "Long service brings knowledge that is hard to replace, and usually some rights that are worth looking up."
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
    for: "You deal with people in a friendly way, so you can raise a delicate subject without making it a scene."
    against: "It can seem safer to keep quiet than to ask about your future. That also shuts out any reassurance, and any advice that you could use."
    close: "A friendly word will tell you more than waiting can. Ask your manager how they see the coming months, and what they most need from you."
  past:
    with: clarity
    why: "One bad moment can make your position feel shakier than it is."
    for: "You are fair-minded enough to look at your whole record, with all the days on which nothing went wrong."
    against: "An old mistake, or the memory of how somebody else was treated, can come back whenever the boss wants a word. It is hard not to be defensive."
    close: "Look fairly at the whole record, and one bad memory will count for less. List five things that you have done well in this job, and keep the list at home."
