# Whether an ex regrets the break-up or how they behaved. The asker may want them back, or only to have mattered.
"yes": "{{ person.nom | capitalize }} does seem to regret how things ended between you."
almost: "{{ person.nom | capitalize }} probably has regrets, but is not ready to admit them."
not-yet: "Regret has not caught up with {{ person.obj }} yet."
"no": "The cards show little regret in {{ person.obj }} at present."
dated: "Regret may catch up with {{ person.obj }} {{ time }}."
early: "{{ person.nom | capitalize }} may feel a first pang {{ time }}."
undated: "No date shows yet for second thoughts on {{ person.its }} part."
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
    against: "The slow stretch, when {{ they.nom }} seemed to feel nothing at all, is coming to an end. The loss is starting to register."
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
    against: "It is natural to imagine the tearful apology. Each replay makes it better, and makes anything that could really happen less satisfying."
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
