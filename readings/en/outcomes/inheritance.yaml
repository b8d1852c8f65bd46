# Whether an inheritance will be settled fairly. Who else is involved and whether there is a dispute are not known. Never touches on a death to come.
slow: true
"yes": "The inheritance looks set to be settled fairly."
almost: "The inheritance should be settled fairly, after some give and take."
not-yet: "The inheritance is not close to being settled yet."
"no": "As things stand, a fair settlement looks unlikely to come about by itself."
dated: "The questions around the inheritance should be resolved {{ time }}."
early: "One question about the inheritance may become clearer {{ time }}."
undated: "The cards put no date on the settling of an inheritance."
out:
  warmth:
    with: past
    why: "What keeps this inheritance fair is that the people matter more than the sums."
    for: "You bring goodwill to it, and when one person is plainly not out to grab, the rest find it easier to be reasonable."
    against: "Old family grievances are losing their heat, and it is becoming possible to discuss a thing without discussing everything that came before it."
    close: "So give that goodwill some practice away from the subject. Have one conversation with someone concerned in which the inheritance does not come up at all."
  clarity:
    with: doubt
    why: "A fair settlement comes from everyone seeing the same figures."
    for: "You like things stated openly and written down, and that protects the others as much as it protects you."
    against: "The uncertainty about who is due what is clearing, and it takes with it most of the reasons for suspicion."
    close: "Your habit of writing things down will stop the uncertainty from creeping back. After each discussion, send round a short note of what you understood to be agreed."
  support:
    with: means
    why: "The inheritance gets settled properly because you need not manage it alone."
    for: "You have help available from people who handle these matters every week, and to whom none of it is personal."
    against: "The forms and valuations are coming into order, and what looked like an endless job is turning into a short list."
    close: "Let experienced hands take you through what is left of that list. Ask which items need anything from you, and whether any of them has a deadline."
failed:
  others:
    with: support
    why: "Everyone concerned in this inheritance has a different idea of what is fair."
    for: "You can have someone on your side who stands outside the family, and who knows what the law actually provides."
    against: "One person counts equal shares, another counts need, and another counts who did most. Each feels entirely reasonable, so arguing it among yourselves moves nobody."
    close: "So get an outsider's account of your position before you weigh anyone else's. Write down your three main questions, and take them to a solicitor or a free advice service."
  past:
    with: warmth
    why: "An inheritance stirs up family history that has little to do with money."
    for: "You care about the people in this, and about what the things meant, so you can hear what is really being asked."
    against: "Old feelings about who was favoured attach themselves to a ring or a table. No division of property can put those right, so the discussion goes round again."
    close: "Your care can keep the memories apart from the arithmetic. Make two lists for yourself, one of what has value and one of what has meaning."
  delay:
    with: steadiness
    why: "An inheritance moves at the pace of its slowest office."
    for: "You have the patience for a long business, and can keep track of it without letting it take over your life."
    against: "Valuations, signatures and official replies each wait for the one before. In the long gaps it is easy to imagine that something is wrong, when the file is only sitting in a tray."
    close: "Patience comes more easily when you know which tray. Ask what the next stage is, and keep the money out of your plans meanwhile."
  silence:
    with: clarity
    why: "Fairness is hard to reach while nobody likes to mention the money."
    for: "You are honest, and able to ask a plain question without turning it into an accusation."
    against: "It feels grasping to raise the subject, so people keep their expectations to themselves. Each assumes something different, and the differences come out only when they are hardest to mend."
    close: "So let one honest question do what all that tact cannot. Ask to see whatever is in writing, and say that you would simply like to understand it."
  means:
    with: clarity
    why: "The difficulty lies in turning possessions and papers into fair shares."
    for: "You have a clear head, and can tell what has been established from what has only been supposed."
    against: "Some things cannot be cut in half, and fees and taxes come off before anything is shared. Until those figures are known, every proposal is a guess that somebody will dispute."
    close: "Put that clear head to work on the figures first, and the shares will be easier. List what is known and what still needs an independent valuation."
  haste:
    with: steadiness
    why: "The wish to have the inheritance over with could lead you to accept too little."
    for: "You can stay steady through an uncomfortable conversation, and do not have to end it by agreeing."
    against: "When feelings run high, a quick signature or a sharp reply both offer relief. Either one can last for years, long after the discomfort would have passed."
    close: "A few steady days are a small price for a fair settlement. Ask for time to read any paper, and have it checked before you sign."
