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
    why: "What counts for you is how closely your abilities match this job."
    for: "You understand what the employer needs done, and you can say plainly which parts you would do well. That makes you an easy person to choose."
    against: "The competition is looking less formidable. Other candidates have gaps of their own, and a longer CV is not always a better fit."
    close: "So a clear account of yourself can hold its own in that field. Jot down your questions about pay and hours, to ask before you accept anything."
  warmth:
    with: doubt
    why: "This employer is choosing somebody to work beside, and that is in your favour."
    for: "You have a friendly way with people and a real interest in the job. Between two able candidates, that is often what settles it."
    against: "The suspicion that you are not quite qualified is fading. It was always based on a stricter reading of the requirements than theirs."
    close: "With less to apologise for, you can let that friendliness show. Next time you are in touch, mention the part of the work you would most enjoy."
  support:
    with: delay
    why: "The good opinion of other people strengthens your claim to this job."
    for: "You have someone to vouch for you, whether they have taught you, employed you or worked alongside you. An employer finds that very reassuring."
    against: "The slow business of choosing is beginning to move. A post can only stand empty for so long before the work piles up."
    close: "So when they are ready to decide, a prompt word in your favour could finish the matter. Check that whoever you would name as a referee is happy to be asked."
failed:
  others:
    with: clarity
    why: "This job will be decided by a comparison with people you know little about."
    for: "You know what you can do, and you can match it to what this employer has asked for, point by point."
    against: "Other applicants have a case too, and one may simply suit the vacancy better. Imagining their qualifications only makes yours look smaller."
    close: "So leave the other candidates to the employer, and keep to the case that you know. Put your three best points in writing, ready for this job or the next."
  delay:
    with: openness
    why: "Filling this post is less urgent for the employer than it is for you."
    for: "You are curious enough to picture yourself in more than one place, which is how this job caught your eye to begin with."
    against: "Hiring gets fitted in around everybody's other work. While the decision slips down their list, it is tempting to stop looking, as though that would be disloyal."
    close: "Their slowness leaves your curiosity free, since you have promised them nothing. Find one more vacancy that interests you, and note the closing date."
  silence:
    with: warmth
    why: "The employer can only judge how much you want this job by what you tell them."
    for: "You care about getting this one, and people like to hire someone who will be glad to turn up."
    against: "The best reason for choosing you easily goes unsaid, because the language of applications is so stiff. A keen candidate ends up sounding like any other."
    close: "Your enthusiasm will count for more in ordinary words. Work out one sentence on why you want this particular job, and use it if you speak to them."
  ideal:
    with: support
    why: "You have a great deal riding on a job that you do not yet hold."
    for: "There are people who think well of your work, and their opinion will stand whichever way this employer decides."
    against: "In your head it is easy to have started already, with the journey planned and the first wages spent. Every day without an offer then feels like being sacked."
    close: "So let someone who knows your worth bring this job back to its real size. Ask them where else they could see you doing well."
  haste:
    with: steadiness
    why: "What most endangers this job is wanting it settled today."
    for: "You can take things one stage at a time, and employers notice that quality in how a candidate behaves while they choose."
    against: "Impatience sends the form off unread, or follows one polite enquiry with two more. It also agrees to any hours and any pay, just to have an answer."
    close: "Show them the patient worker they would be getting, even while you itch to know. Leave your next message to them for an hour, and reread it before sending."
  doubt:
    with: clarity
    why: "Your case for this job weakens whenever you wonder if you are up to it."
    for: "You are honest about your abilities, so when you say that you can do something, an employer can rely on it."
    against: "Doubt goes straight to the one requirement that you only half meet. Soon you are apologising for a gap that nobody has asked about."
    close: "So be as honest about your strengths as you are about that gap. Go through what the job requires, and write a real example beside everything that you can do."
