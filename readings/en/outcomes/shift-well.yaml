# How today's shift, a first day, or the day at work will go. The job may be of any kind, new or familiar, and the day may have begun.
quick: true
"yes": "Your day at work looks like going well."
almost: "Work should go well enough, with one tricky stretch."
not-yet: "The working day may take a while to settle down."
"no": "The cards expect a demanding day at work, so pace yourself."
dated: "A really good day at work should come {{ time }}."
undated: "The cards cannot pick out which working day will be the easy one."
details:
  first:
    signs: ["first day|shift|flight|night|week, day one, i start, start date"]
    "yes": "Your first day looks like going well."
    almost: "Your first day should go well enough, with one tricky stretch."
    not-yet: "It may take more than the first day to find your feet."
    "no": "The cards expect a demanding first day, so pace yourself."
    open:
      what-ahead:
        out: "Your first day looks like going better than you expect."
        failed: "Your first day may be a full one, but it only happens once."
    note: "Nobody expects a newcomer to know anything yet, so turning up on time and remembering a few names is a success."
  tips:
    signs: ["tip~"]
    "yes": "The tips look good this shift."
    almost: "The tips should be fair, with one table that lets you down."
    not-yet: "The tips may be slow to come this shift."
    "no": "The cards expect a thin shift for tips."
    note: "A tip says more about the customer's habits than about your service, so judge by the whole week."
  upset:
    signs: ["crying, cry, tears"]
    note: "If it gets too much, five minutes outside is allowed, and if most days feel like this, do tell someone."
  boss:
    signs: ["warpath, boss|manager ... mood|angry|furious|grumpy"]
    note: "A boss's bad mood is a kind of weather, and it was very likely there before you came in."
  quiet:
    signs: ["busy, quiet, calm, chaos, drag, finish ... early"]
    "yes": "The cards see a manageable shift ahead."
    almost: "The shift should be manageable, with one busy stretch."
    not-yet: "The shift may take a while to settle down."
    "no": "The cards expect a long shift, so pace yourself."
  night:
    names:
      your night on call: "on call"
      your night shift: "night shift, nights"
      "tonight's shift": "tonight"
      tomorrow at work: "tomorrow"
      Monday at work: "monday"
    "yes": "{{ it | capitalize }} looks like going well."
    almost: "{{ it | capitalize }} should go well enough, with one tricky stretch."
    not-yet: "{{ it | capitalize }} may take a while to settle down."
    "no": "{{ it | capitalize }} looks demanding, so pace yourself."
    open:
      what-ahead:
        out: "{{ it | capitalize }} looks like going well."
        failed: "{{ it | capitalize }} may be hard work, but nothing that you cannot manage."
out:
  steadiness:
    with: strain
    why: "You will get through the shift by taking one job at a time."
    for: "You are steady and dependable, and at work that is noticed sooner than brilliance."
    against: "The tension that builds before work is easing. Once your hands are busy there will be little room for it, and the hours should pass faster than you expect."
    close: "So give your steady side something to do straight away, and the nerves will settle. Start with a small task that you can finish, and take the next from there."
  warmth:
    with: others
    why: "The people are likely to be the best part of your shift."
    for: "You are pleasant to deal with, and a greeting or a little consideration from you tends to be returned before the day is out."
    against: "The worry about being watched and judged is lifting. Everybody is mostly thinking about their own work, and is glad of anyone who makes it easier."
    close: "With no audience to impress, you can just be good company. Ask somebody how their day is going, and use their name when you do."
  clarity:
    with: doubt
    why: "You know more about what this shift needs than you give yourself credit for."
    for: "You think clearly, and can see what should come first and when something needs a question."
    against: "The doubt about whether you are up to it is fading. Each thing that you deal with will leave less of it behind."
    close: "So trust your sense of what comes first, and let the results reassure you. When you finish, name one thing that you handled well before you think about anything else."
failed:
  haste:
    with: steadiness
    why: "What could trip you up on this shift is hurry."
    for: "You are methodical when you are left to it, and what you do at your own pace seldom needs doing again."
    against: "With somebody waiting, it is tempting to look quick. That is when a step gets skipped, and putting it right takes three times as long as you saved."
    close: "So keep to your method most of all when you feel hurried. Before you hand anything over or call it finished, take ten seconds to check it."
  strain:
    with: support
    why: "The hard part of this shift will be making your energy last to the end."
    for: "You have people to call on, and most of them would sooner lend a hand early than rescue things late."
    against: "It is easy to take on each new task and work through your break. By the last hours you are running on nothing, and simple things start to feel difficult."
    close: "Ask for that hand while you still have some energy left. Settle early on when your break will be, and eat something when it comes."
  silence:
    with: openness
    why: "How the work goes will depend on whether you ask when something is unclear."
    for: "You are willing to learn, and people generally enjoy explaining things to someone who is interested."
    against: "It is tempting to nod at an instruction that you only half caught. Then you spend an hour guessing, and the question gets more embarrassing the longer you leave it."
    close: "So show your interest by asking straight away, while it is easy. When you are given something to do, say it back in your own words."
  others:
    with: warmth
    why: "Much of your shift will be shaped by the mood that other people bring to it."
    for: "You have a friendly way with people, and it makes you easier to work beside than you may realise."
    against: "Somebody may be short with you, or change the plan without warning. One such minute can stay with you for hours, long after they have forgotten it."
    close: "Spend your friendliness on those who return it, and the sharp minute will count for less. Find one person to thank or share a joke with early on."
  ideal:
    with: clarity
    why: "You may be expecting more of yourself in one shift than anyone else does."
    for: "You have good judgement about what matters, and can tell the essential jobs from those that would merely be nice."
    against: "In the perfect version you know everything, finish everything and never fumble. By that standard one small slip spoils a day that others would call perfectly good."
    close: "So let your judgement set the standard. Pick the two things that really must be done properly, and call it a good day if they are."
  means:
    with: openness
    why: "Any trouble on this shift is likely to come from the practical side."
    for: "You are adaptable, and can usually find another way when the first one is blocked."
    against: "A password fails, something is not where it should be, or the journey takes longer than it ought. None of it is your doing, but it can leave you flustered and behind."
    close: "So be ready to adapt, and a hitch need cost you very little. Keep one useful task in reserve for whenever you are held up."
