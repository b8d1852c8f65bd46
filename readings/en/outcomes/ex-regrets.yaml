# Whether an ex regrets the break-up or how they behaved. The asker may want them back, or only to have mattered.
"yes": "{{ person.nom | capitalize }} does seem to regret how things ended between you."
almost: "{{ person.nom | capitalize }} probably has regrets, though not ones that are ready to be spoken."
not-yet: "Regret has not caught up with {{ person.obj }} yet."
"no": "The cards show little regret in {{ person.obj }} at present."
dated: "Regret may catch up with {{ person.obj }} {{ time }}."
early: "{{ person.nom | capitalize }} may feel a first pang {{ time }}."
undated: "No date shows yet for second thoughts on {{ person.its }} part."
out:
  warmth:
    with: silence
    why: "What {{ person.nom }} regrets most is having taken your care for granted."
    for: "Your affection showed in everyday things, and it was easy to assume that they would always be there. Doing without them has been an education."
    against: "The pride that kept {{ they.obj }} from admitting it is softening, at least in private, though you may hear only a little of it."
    close: "So you can believe that your care counted, even if the admission is a small one. Should it come, “Thank you for saying that” is a complete reply."
  steadiness:
    with: delay
    why: "Time has shown {{ person.obj }} how much {{ they.nom }} relied on you."
    for: "You were dependable, the one who turned up and kept your word. That is seldom praised while it lasts, and sorely felt when it is gone."
    against: "The slow stretch, when {{ they.nom }} seemed to feel nothing at all, is coming to an end. The loss is starting to register."
    close: "{{ they.nom | capitalize }} took a long time to value that reliability, but you can have the good of it now. Make yourself one small promise for this week, and keep it."
  clarity:
    with: past
    why: "With the heat gone out of the break-up, {{ person.nom }} can see {{ they.its }} own part in it."
    for: "You have told the story honestly, including the bits that do not flatter you. A fair account is very hard to go on arguing with."
    against: "The old grievances are losing their force on both sides, and {{ they.nom }} will find fewer excuses in them than {{ they.nom }} once did."
    close: "Now that a fair account can stand, you need not keep making your case. Decide what an apology would change for you, if anything, before one is offered."
failed:
  silence:
    with: clarity
    why: "Any regret that {{ person.nom }} feels is being kept well out of your hearing."
    for: "You know what happened, because you were there. You saw what you gave and what was lost."
    against: "Saying “I was wrong” is hard, and plenty of people never manage it. If you wait for those words before trusting your memory, {{ they.its }} silence gets the last say."
    close: "So rely on what you know, which needs no confession to make it true. Write down three things that you brought to the relationship, and keep the list."
  delay:
    with: steadiness
    why: "Regret comes slowly, and {{ person.nom }} has not finished taking in what was lost."
    for: "You have been facing the break-up steadily, and the grieving that you have done will not need doing again."
    against: "{{ they.nom | capitalize }} may not feel the loss until some distant birthday. Putting your recovery on hold until then would cost you a great many good days."
    close: "You are further along than {{ they.nom }} may be, so keep to your own pace. Choose one thing that has helped you through, and give it a fixed place in your week."
  ideal:
    with: openness
    why: "Real regret is smaller and quieter than the kind you would like {{ person.obj }} to feel."
    for: "You can still be interested and amused by things that have nothing to do with {{ they.obj }}, or with who is sorry."
    against: "It is natural to imagine the tearful apology. Each replay makes it better, and makes anything that could really happen less satisfying."
    close: "So when that scene starts again, give your imagination something else to do. Begin a book or a series that the two of you never shared."
  doubt:
    with: clarity
    why: "You cannot tell from the outside how sorry {{ person.nom }} is."
    for: "You are a fair judge of evidence, and if a friend brought you these same clues, you would see at once how little they prove."
    against: "A cheerful photograph seems to say that {{ they.nom }} never cared, and a sad song that {{ they.nom }} cannot sleep for remorse. You could change your verdict twice a day on such things."
    close: "Judge your own case as you would judge that friend's. Next time a clue turns up, think of two dull explanations for it, and leave it there."
  past:
    with: support
    why: "Behind the question of {{ person.its }} regret is a hurt that nobody has acknowledged."
    for: "You have people who care what this did to you, and who would say so readily if you let them see it."
    against: "The ending still stings, and it can seem that only the person who was part of it can make it stop. That leaves your comfort with the one least able to give it."
    close: "So take the hurt to someone who is able to be sorry about it today. Tell them the part that you usually leave out."
  haste:
    with: warmth
    why: "Any attempt to make {{ person.obj }} sorry would only put {{ they.obj }} on the defensive."
    for: "You are kind, and you cared for {{ they.obj }} in earnest. If anything brings regret, it will be the memory of that."
    against: "In a hot moment it is tempting to send the cutting message, or to make a show of being happy. Either would hand {{ they.obj }} a reason to feel justified."
    close: "Your kindness makes a better last impression than any parting shot. When you next want to fire one, go out for twenty minutes and leave the phone behind."
