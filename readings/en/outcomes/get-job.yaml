# Whether the asker will get one particular job. The kind of work, and whether there has been an interview, are not known.
"yes": "This job looks likely to be yours."
almost: "You have a good chance of this job, though it is not yours yet."
not-yet: "The cards see no offer of this job just yet."
"no": "As things stand, this job looks likely to go elsewhere."
dated: "An offer of this job may come {{ time }}."
early: "There may be a first hint about this job {{ time }}."
undated: "The cards can put no date on an offer of this job."
out:
  clarity:
    with: others
    why: "What counts for you is how closely your abilities match the work."
    for: "You understand what the employer needs done, and you can say plainly which parts you would do well. That makes you an easy person to choose."
    against: "The competition is looking less formidable. Other candidates have gaps of their own, and a longer CV is not always a better fit."
    close: "So say clearly what you can do, and never mind the others. Write down your three strongest points, ready for the next time you speak."
  warmth:
    with: doubt
    why: "This employer is choosing somebody to work beside, and that is in your favour."
    for: "You have a friendly way with people and a real interest in the job. Between two able candidates, that is often what settles it."
    against: "The suspicion that you are not quite qualified is fading. Few employers expect anyone to meet every requirement."
    close: "As the doubt fades, your friendliness comes across more easily. Next time you are in touch, mention the part of the work you would most enjoy."
  support:
    with: delay
    why: "Other people think well of you, and that will carry weight with this employer."
    for: "You have someone to vouch for you, whether they have taught you, employed you or worked alongside you. An employer finds that very reassuring."
    against: "The wait for a decision is getting shorter. A post can only stand empty for so long before the work piles up."
    close: "So when they are ready to decide, a good reference could settle it. Check that whoever you would name is happy to be asked."
failed:
  others:
    with: clarity
    why: "The employer will be comparing you with people you know little about."
    for: "You know what you can do, and you can match it to what this employer has asked for, point by point."
    against: "Other applicants have a case too, and one may simply suit the vacancy better. Imagining their qualifications only makes yours look smaller."
    close: "You cannot change the other applicants, so concentrate on what you know you can offer. Put your three best points in writing, ready for this job or the next."
  delay:
    with: openness
    why: "Filling this post is less urgent for the employer than it is for you."
    for: "You are open to new things, so your hopes need not all rest on this one place."
    against: "Hiring gets fitted in around everybody's other work. While the decision slips down their list, it is tempting to stop looking, as though that would be disloyal."
    close: "You have promised them nothing, so stay open to other jobs while they take their time. Find one more vacancy that interests you, and note the closing date."
  silence:
    with: warmth
    why: "The employer cannot know how keen you are unless you say so."
    for: "You care about getting this one, and people like to hire someone who will be glad to turn up."
    against: "The best reason for choosing you easily goes unsaid, because the language of applications is so stiff. A keen candidate ends up sounding like any other."
    close: "So tell them, in ordinary words, that you care. Work out one sentence on why you want this particular job, and use it if you speak to them."
  ideal:
    with: support
    why: "It is easy to pin too many hopes on one vacancy."
    for: "There are people who think well of your work, and their opinion will stand whichever way this employer decides."
    against: "You can picture yourself there already, with the journey planned and the first wages spent. Every day without an offer then feels like a loss."
    close: "Someone who knows your work can remind you that this is one job among many. Ask them where else they could see you doing well."
  haste:
    with: steadiness
    why: "The main risk to your chances is wanting everything settled today."
    for: "You can take things one stage at a time, and employers notice that quality in how a candidate behaves while they choose."
    against: "In a hurry, it is easy to send a message unchecked, chase too often, or agree to any hours and pay just to have an answer."
    close: "However much you want to know, let them see how patient you can be. Leave your next message to them for an hour, and reread it before sending."
  doubt:
    with: clarity
    why: "It is hard to convince an employer while you are wondering whether you are good enough."
    for: "You are honest about your abilities, so when you say that you can do something, an employer can rely on it."
    against: "Doubt fixes on the one requirement that you only half meet. It is easy to start apologising for a gap that nobody has noticed."
    close: "So be as honest about your strengths as about that gap. Go through what the job requires, and write a real example beside everything that you can do."
