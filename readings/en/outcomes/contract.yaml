# Whether the asker's contract will be renewed or made permanent. The kind of work and the end date are not known.
"yes": "The cards see a new contract for you."
almost: "A new contract looks likely, though the terms are not settled."
not-yet: "There is no sign of a new contract just yet."
"no": "As things stand, it is safer not to count on a new contract."
dated: "A new contract may be offered {{ time }}."
early: "There may be a first word about your contract {{ time }}."
undated: "The cards can put no date on a new contract."
out:
  steadiness:
    with: means
    why: "Keeping you on is the simplest course open to your employer."
    for: "Through steady work you have become part of how the place runs, and a replacement would take months to learn what you know."
    against: "The difficulty of paying for the post is easing, and the paperwork has less to hold it up."
    close: "So once the money is found, your record makes it obvious whose name goes on the contract. Reread your present terms, and mark anything that you would like changed."
  support:
    with: others
    why: "Your contract has the advantage of people who want it signed."
    for: "You have the backing of those who work with you, and they have their own good reasons for not wanting to start again with a stranger."
    against: "Objections from further up are softening, and other claims on the post count for less than they did."
    close: "With less resistance above, your backers need only a nudge. Remind the likeliest of them when your present contract ends, and say that you would like another."
  clarity:
    with: silence
    why: "Knowing what you want from the next contract makes it easier to give you."
    for: "You are clear about the work that you do and the terms that would suit you, so nobody has to guess what to offer."
    against: "The awkward quiet around your end date is breaking up, and the future is becoming something that can be discussed."
    close: "So when the conversation comes, you can make it a short and definite one. Note the length, hours and pay that you hope for, and compare any offer with them before signing."
failed:
  means:
    with: clarity
    why: "Your contract turns on whether money is set aside for the post."
    for: "You can see exactly what your work covers, and what would be left undone if nobody were paid to do it."
    against: "On a budget sheet, a contract with an end date looks like an easy saving. The person holding the pen sees what you cost and little else."
    close: "So supply the half of the sum that the sheet leaves out. List the work that will still need doing after your end date, and give it to your manager."
  delay:
    with: openness
    why: "Your employer can afford to leave the contract until the last minute, and you cannot."
    for: "You are adaptable enough to have taken work with an end date, and the same quality would serve you in other places."
    against: "While the decision is put off, so is everything that hangs on it. You cannot plan far ahead, and other openings close as you wait."
    close: "Use that adaptability to give yourself a timetable of your own. Choose the date on which you will start looking around if nothing has been signed."
  silence:
    with: warmth
    why: "The matter of your next contract is too easily left unspoken."
    for: "You care about the work and get on with the people, so you can say sincerely that you want to carry on."
    against: "You wait for them to raise it, while they assume that you have plans or forget the date altogether. Politeness on both sides lets the weeks run down."
    close: "So let your liking for the place open the subject. Tell your manager what you enjoy about the job, and ask when the contract will be discussed."
  others:
    with: support
    why: "The person who signs your contract may know very little of your work."
    for: "You have colleagues who rely on you, and who would feel the gap on the first morning that you were not there."
    against: "Further up, other teams are pleading for posts of their own. A name with no story attached is the easiest to leave off the list."
    close: "The people who would miss you are the ones to supply that story. Ask one of them to tell whoever decides what difference you have made."
  doubt:
    with: clarity
    why: "Encouraging noises are easy to come by, and none of them is a contract."
    for: "You know the difference between a kind remark and an offer with dates on it, and that protects you."
    against: "One day you are included in future plans, and the next somebody avoids the subject. Your hopes go up and down with people who may know no more than you."
    close: "So hold every hint to your own standard of an offer. When you next hear something promising, ask pleasantly whether it can be put in writing."
  strain:
    with: steadiness
    why: "Working towards a new contract can feel like an endless interview."
    for: "You have a steady, repeatable way of doing the job, which is exactly what an employer would be signing up for."
    against: "With an end date in view, it seems unsafe to refuse anything or take a day off. You wear yourself out setting a pace that you would hate to be held to."
    close: "Show them the pace that you could happily keep for another contract. Before accepting the next extra task, ask which of your others should wait."
