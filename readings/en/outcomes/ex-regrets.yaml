# Whether an ex regrets the break-up or how they behaved. The asker may want them back, or only to have mattered.
"yes": "{{ person.nom | capitalize }} does seem to regret how things ended between you."
almost: "{{ person.nom | capitalize }} probably has regrets, but is not ready to admit them."
not-yet: "Regret has not caught up with {{ person.obj }} yet."
"no": "The cards show little regret in {{ person.obj }} at present."
dated: "Regret may catch up with {{ person.obj }} {{ time }}."
early: "{{ person.nom | capitalize }} may feel a first pang {{ time }}."
undated: "No date shows yet for second thoughts on {{ person.its }} part."
details:
  abandoned:
    signs: ["pregnant, our family, the|our kids|children|baby"]
    note: "When a family is involved there is a great deal to carry, and your share deserves recognition, whoever it comes from."
  cheating:
    signs: ["cheat*, affair, unfaithful, betray*"]
    unless: ["i cheated|betrayed, my affair"]
    "yes": "{{ person.nom | capitalize }} does seem to regret the betrayal."
    almost: "{{ person.nom | capitalize }} probably regrets the betrayal, but is not ready to face it."
    not-yet: "The weight of the betrayal has not reached {{ person.obj }} yet."
    "no": "The cards show little remorse in {{ person.obj }} at present."
    note: "Being sorry for the hurt and being sorry for the consequences are different things, and you were owed the first."
  treatment:
    signs: ["treated me, hurt~ me, what he|she did, put me through, guilt, guilty, abus*"]
    "yes": "{{ person.nom | capitalize }} does seem to feel some guilt over how you were treated."
    almost: "{{ person.nom | capitalize }} probably feels some guilt, but is not ready to own it."
    not-yet: "Guilt has not caught up with {{ person.obj }} yet."
    "no": "The cards show little remorse in {{ person.obj }}, which makes your hurt no less real."
    note: "Remorse would not undo what happened, and it would not oblige you to anything either."
  chose-other:
    signs: ["choos*|pick*|chose her|him|me, left me for, grass"]
    "yes": "{{ person.nom | capitalize }} does seem to have second thoughts about that choice."
    almost: "{{ person.nom | capitalize }} probably wonders about that choice, but would not admit it."
    not-yet: "Second thoughts about that choice have not reached {{ person.obj }} yet."
    "no": "The cards show few second thoughts in {{ person.obj }} at present."
    note: "Whatever looked better from a distance has its own dull days, and the choice was never a ranking of your worth."
  no-apology:
    signs: ["except me, never apologi*, never said sorry, no apology, not apologi*"]
    note: "The apology that is most owed is usually the hardest to make, so it tends to come last, if at all."
  photos:
    signs: ["photo~, pics, insta*, post~, looks miserable|sad|happy"]
    note: "A photograph catches a fraction of a second, and people look all sorts of ways in those."
  thriving:
    signs: ["glow up, glowup, thriving, sees me, doing so? well|better, lost weight"]
    note: "Doing well is worth it with nobody watching, and it stays yours whoever notices."
  years:
    signs: ["threw|throw~|thrown away, <number>|two|three|five|ten years"]
    note: "That much time does not leave anybody untouched, whatever they let other people see."
  undefined:
    signs: ["situationship, fling, never official, fwb, talking stage"]
    note: "Something that never had a name can still be a real loss, on either side."
  fought:
    signs: ["fought|fight for, tried harder, gave|giving up on"]
    note: "It is a particular hurt to feel that you were the only one still trying."
  what-lost:
    signs: ["what he|she lost|had, losing me, fumbl*, got away, kicking himself|herself"]
    "yes": "{{ person.nom | capitalize }} does seem to feel what it meant to lose you."
    almost: "{{ person.nom | capitalize }} probably feels the loss of you, but is not ready to admit it."
    not-yet: "What it means to lose you has not sunk in with {{ person.obj }} yet."
    "no": "The cards show little looking back from {{ person.obj }} at present."
    note: "Your worth was the same before the break-up, and is not waiting for anyone to notice it."
  was-right:
    signs: ["i was right, was wrong"]
    note: "Admitting that somebody else was right is about the last thing that people do, even privately."
  they-ended:
    signs: ["dump*, ending it, leaving me, he|she left, stayed, breaking up with me, broke up with me, walk* out|away"]
    note: "The one who leaves tends to feel relief first and loss later, in the opposite order from the one who is left."
out:
  warmth:
    with: silence
    why: "What {{ person.nom }} regrets most is having taken your care for granted."
    for: "Your affection showed in everyday things, and it was easy to assume that they would always be there. Doing without them has shown {{ they.obj }} what they were worth."
    against: "{{ they.nom | capitalize }} may have been too proud to say so, but that is changing, even if you hear only a little of it."
    close: "So you can believe that your care counted, even if the admission is a small one. Should it come, “Thank you for saying that” is a complete reply."
  steadiness:
    with: delay
    why: "Time has shown {{ person.obj }} how much {{ they.nom }} relied on you."
    for: "You were dependable, the one who turned up and kept your word. That is seldom praised while it lasts, and sorely felt when it is gone."
    against: "The numb stretch that follows a break-up is coming to an end, and the loss is starting to register."
    close: "Your loyalty counted, even if {{ they.nom }} took a long time to see it. Be as dependable for yourself now: make one small promise for this week, and keep it."
  clarity:
    with: past
    why: "With the heat gone out of the break-up, {{ person.nom }} can see {{ they.its }} own part in it."
    for: "You have told the story honestly, including the bits that do not flatter you. A fair account is very hard to go on arguing with."
    against: "The old grievances are losing their force on both sides, and {{ they.nom }} will find fewer excuses in them than {{ they.nom }} once did."
    close: "As the grievances fade, you no longer need to prove your side of the story. Ask yourself what an apology would change for you, if anything."
failed:
  silence:
    with: clarity
    why: "If {{ person.nom }} is sorry, you are not being told."
    for: "You know the truth of what happened, because you were there. You saw what you gave and what was lost."
    against: "{{ they.nom | capitalize }} may never say “I was wrong”, since plenty of people cannot. While you wait to hear it, you can start to doubt your own memory."
    close: "So trust what you know, whether or not {{ they.nom }} can admit it. Write down three things that you brought to the relationship, and keep the list."
  delay:
    with: steadiness
    why: "It takes time to feel a loss, and {{ person.nom }} is still taking this one in."
    for: "You have been facing the break-up steadily, and the grieving that you have done will not need doing again."
    against: "It could be a long while before {{ they.nom }} can look back and feel sorry. Putting your recovery on hold until then would cost you a great many good days."
    close: "So keep going at your own pace, without waiting for {{ they.obj }}. Choose one thing that has helped you through, and make time for it every week."
  ideal:
    with: openness
    why: "You may be hoping for more remorse than {{ person.nom }} is likely to show."
    for: "You can still be interested and amused by things that have nothing to do with {{ they.obj }}, or with who is sorry."
    against: "It is natural to imagine the tearful apology. It improves with each replay, until nothing that could really happen would be enough."
    close: "So when that scene starts again, give your imagination something else to do. Begin a book or a series that the two of you never shared."
  doubt:
    with: clarity
    why: "You cannot tell from the outside how sorry {{ person.nom }} is."
    for: "You are a fair judge of evidence. If a friend brought you the same clues, you would see how little they prove."
    against: "The clues point both ways. A cheerful photograph can suggest that {{ they.nom }} never cared, and a sad remark the opposite, so you could change your mind twice a day."
    close: "So weigh the clues as calmly as you would for that friend. Next time one turns up, think of two dull explanations for it, and leave it there."
  past:
    with: support
    why: "Wondering whether {{ person.nom }} is sorry is hard because the break-up still hurts."
    for: "You have people who care what this did to you, and who would say so readily if you let them see it."
    against: "The ending left a sore place, and it can seem that only {{ they.its }} regret would soothe it. That leaves you waiting for comfort from someone who may not give it."
    close: "So take the hurt to one of the people who can comfort you today. Tell them the part that you usually leave out."
  haste:
    with: warmth
    why: "Any attempt to make {{ person.obj }} sorry would only put {{ they.obj }} on the defensive."
    for: "You are kind, and you cared for {{ they.obj }} in earnest. If anything brings regret, it will be the memory of that."
    against: "In a hot moment it is tempting to say something cutting, to show how much it hurt. That would only help {{ they.obj }} to feel justified."
    close: "It is better to be remembered for your kindness than for one angry remark. When you next want to make one, go out for twenty minutes and leave the phone behind."
