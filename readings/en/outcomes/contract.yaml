# Whether the asker's contract will be renewed or made permanent. The kind of work and the end date are not known.
"yes": "The cards see a new contract for you."
almost: "A new contract looks likely, though the terms are not settled."
not-yet: "There is no sign of a new contract just yet."
"no": "As things stand, it is safer not to count on a new contract."
dated: "A new contract may be offered {{ time }}."
early: "There may be a first word about your contract {{ time }}."
undated: "The cards can put no date on a new contract."
details:
  intern:
    signs: ["intern*, return offer, placement"]
    "yes": "Your internship looks set to turn into a job."
    almost: "A job at the end of your internship looks possible, though nothing is settled."
    not-yet: "There is no sign yet of an offer to follow the internship."
    "no": "As things stand, it is safer not to count on an offer after the internship."
    note: "Such offers depend on how many places there are as well as on you, and a good reference travels either way."
  zero-hours:
    signs: ["zero hour~, casual"]
    "yes": "The cards see a proper contract for you, with hours that you can count on."
    almost: "A proper contract looks likely, though the hours are not settled."
    not-yet: "There is no sign of a proper contract just yet."
    "no": "As things stand, it is safer not to count on being given fixed hours."
    note: "Keep a record of the hours that you really work, since a regular pattern is your best argument."
  cover:
    signs: ["covering, maternity cover, leave cover, cover role|post"]
    note: "With a cover post, much hangs on somebody else's plans, but you have had a long chance to show what you can do."
  seasonal:
    signs: ["after christmas|summer, seasonal, christmas temp"]
    "yes": "You look likely to be kept on after the season."
    almost: "You may well be kept on after the season, perhaps on fewer hours."
    not-yet: "There is no word yet on who stays after the season."
    "no": "As things stand, it is safer not to count on staying after the season."
    note: "When the rush is over, managers tend to remember who turned up on time and took the awkward shifts."
  permanent:
    signs: ["permanent*, perm, temping, real|proper contract, staff, full time"]
    "yes": "The cards see you being made permanent."
    almost: "A permanent post looks likely, though the terms are not settled."
    not-yet: "There is no sign of a permanent post just yet."
    "no": "As things stand, it is safer not to count on being made permanent."
    dated: "You may be made permanent {{ time }}."
    undated: "The cards can put no date on a permanent post."
    note: "A temporary arrangement can suit an employer for a long time, so it is fair to want an answer."
  renewal:
    signs: ["renew*, extend*, extension, roll* ... over"]
    "yes": "Your contract looks set to be renewed."
    almost: "A renewal looks likely, though the terms are not settled."
    not-yet: "There is no sign of a renewal just yet."
    "no": "As things stand, it is safer not to count on a renewal."
out:
  steadiness:
    with: means
    why: "Keeping you on is the simplest course open to your employer."
    for: "Through steady work you have become part of how the place runs, and a replacement would take months to learn what you know."
    against: "The difficulty of paying for the post is easing, and the paperwork has less to hold it up."
    close: "So once the money is found, your record makes it obvious whose name goes on the contract. Reread your present terms, and mark anything that you would like changed."
  support:
    with: others
    why: "You have people at work who want to keep you."
    for: "Your colleagues are on your side, and they have their own good reasons for not wanting to start again with a stranger."
    against: "Any objections from further up are softening, and other people's plans are less likely to get in the way."
    close: "With less resistance above, your backers need only a nudge. Remind the likeliest of them when your present contract ends, and say that you would like another."
  clarity:
    with: silence
    why: "It helps that you know what terms you want."
    for: "You are clear about the work that you do and what would suit you, so nobody has to guess what to offer."
    against: "The silence about what comes next is ending, and your future there is becoming easier to discuss."
    close: "So when the conversation comes, you can make it a short and definite one. Note the length, hours and pay that you hope for, and compare any offer with them before signing."
failed:
  means:
    with: clarity
    why: "Keeping you on depends on whether money is set aside for the post."
    for: "You can see exactly what your work covers, and what would be left undone if nobody were paid to do it."
    against: "When money is tight, a contract with an end date looks like an easy saving. Whoever sets the budget sees what you cost and little else."
    close: "So show them clearly what they get for the money. List the work that will still need doing after your end date, and give it to your manager."
  delay:
    with: openness
    why: "Your employer can afford to leave the decision until the last minute, and you cannot."
    for: "You are adaptable enough to have taken work with an end date, and the same quality would serve you in other places."
    against: "While they put it off, you cannot plan far ahead, and other openings may close as you wait."
    close: "Since you could do well elsewhere, you need not wait indefinitely. Choose the date on which you will start looking around if nothing has been signed."
  silence:
    with: warmth
    why: "Your end date could draw near without anybody mentioning it."
    for: "You care about the work and get on with the people, so you can say sincerely that you want to carry on."
    against: "If you wait for them to raise it, they may assume that you have other plans, or simply forget. The weeks go by with nothing said."
    close: "So bring it up yourself, starting with how much you like the place. Tell your manager what you enjoy about the job, and ask when the contract will be discussed."
  others:
    with: support
    why: "Whoever decides on keeping you may know very little of your work."
    for: "You have colleagues who rely on you, and who would feel the gap on the first morning that you were not there."
    against: "Other people want a share of the same budget, and it is easiest to say no to someone you have hardly heard of."
    close: "The colleagues who would miss you can make sure that you are known. Ask one of them to tell whoever decides what difference you have made."
  doubt:
    with: clarity
    why: "Until you have an offer in writing, it is hard to know where you stand."
    for: "You know the difference between a kind remark and an offer with dates on it, and that protects you."
    against: "The signals can be mixed: a mention of next year one day, and a vague answer the next. They often come from people who know no more than you."
    close: "So keep a clear head, and count only a definite offer. When you next hear something promising, ask pleasantly whether it can be put in writing."
  strain:
    with: steadiness
    why: "Trying to earn a longer stay can feel like an endless interview."
    for: "You have a steady, repeatable way of doing the job, which is exactly what an employer would be signing up for."
    against: "With an end date in view, it can seem unsafe to refuse anything or take a day off. You could wear yourself out at a pace that nobody can keep up."
    close: "Show them the pace that you could happily keep for another contract. Before accepting the next extra task, ask which of your others should wait."
