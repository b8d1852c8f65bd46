# Whether a home purchase will complete or a new flat be handed over.
"yes": "The cards see the keys in your hand."
almost: "You should get your keys, though the date may slip a little."
not-yet: "The keys are not ready to be handed over yet."
"no": "As things stand, do not count on the handover going to plan."
dated: "You should have your keys {{ time }}."
early: "There may be news of the handover {{ time }}."
undated: "The cards show no firm date for the keys yet."
out:
  steadiness:
    with: delay
    why: "You reach the keys by dealing with each stage as it comes."
    for: "You have kept your patience through a process that tests everybody's, and it has stopped small hitches from becoming quarrels."
    against: "The waiting is running out, and the dates that you are given are beginning to mean something."
    close: "Put the last of that patience to use while the date firms up. List the meters, addresses and insurance that will need seeing to on the day."
  clarity:
    with: means
    why: "What keeps the handover on course is your attention to the details."
    for: "You like to understand what you are signing and paying, so mistakes get caught while they are easy to correct."
    against: "The paperwork is coming together, and the list of things outstanding is shorter every time you see it."
    close: "So save your closest attention for the last item, the money. Confirm any bank details by ringing a number that you already know before you transfer anything."
  support:
    with: others
    why: "Everybody involved has something to gain from handing you the keys."
    for: "You have people working towards the same day, and several of them are not paid until it comes."
    against: "Whoever was holding things up is falling into step, and the separate timetables are turning into one."
    close: "With everyone moving together, you have only to keep them informed. Send one message confirming the day, the time and where the keys will be collected."
failed:
  delay:
    with: steadiness
    why: "The handover has to wait for whichever step is slowest."
    for: "You have the patience that brought you this far, and can keep your present life running while the next one is held up."
    against: "Dates in property are offered as hopes and heard as promises. Each one that slips is harder to bear if you have started living out of boxes."
    close: "So keep that present life comfortable until a date is binding. Find out how long you could stay where you are if you had to."
  others:
    with: support
    why: "Your keys depend on several people who do not answer to you."
    for: "You are entitled to have someone acting for you, and they can put questions that the other side must take seriously."
    against: "Sellers, builders and banks each say that they are waiting for one of the others. From where you stand, it is impossible to tell who is."
    close: "Let the person on your side trace the hold-up for you. Ask them for one name: whoever has to act next."
  means:
    with: clarity
    why: "A single missing paper can stand between you and the keys."
    for: "You have a clear head for detail, and you are the only person involved who has just one property to think about."
    against: "A certificate, a signature or a transfer is easily overlooked in a busy office. Nobody notices until the day that it is needed."
    close: "So be the one who notices first. Ask for a list of everything outstanding, and check whether any item on it is waiting for you."
  haste:
    with: clarity
    why: "Eagerness for the keys is the thing most likely to cost you at this stage."
    for: "You read what is put in front of you and notice what is wrong, which matters most just before you sign."
    against: "So near the end, it is tempting to wave through a defect or an odd clause. Both are far harder to raise afterwards."
    close: "Give your careful eye its hour, however much you want to be in. Write a list of what you will check before accepting the keys."
  silence:
    with: steadiness
    why: "The hardest part of waiting for the handover is being told so little."
    for: "You are persistent in a polite way, and a file that is asked about regularly stays near the top."
    against: "People tend to get in touch only when there is good news. A snag can sit unmentioned for weeks while you assume that all is well."
    close: "A regular enquiry leaves a snag nowhere to sit. Choose one day each week to ask what has moved, and keep the replies."
  ideal:
    with: openness
    why: "Too many of your plans are resting on one perfect handover day."
    for: "You are flexible, and good at rearranging things when you have had a little warning."
    against: "In the picture, the keys, the van and the furniture all arrive on the same morning. One late signature would upset the lot, at your expense."
    close: "So build your flexibility into the arrangements themselves. Before booking anything, ask what it would cost to move it by a fortnight."
