# Whether the asker will hear back about an application, for a job, a course or anything else.
quick: true
"yes": "A reply to your application looks to be on its way."
almost: "You are likely to hear back, though later than you would like."
not-yet: "The cards see no word on your application just yet."
"no": "As things stand, this application may go unanswered."
dated: "You may hear about your application {{ time }}."
undated: "The cards can put no date on a reply to your application."
out:
  steadiness:
    with: delay
    why: "Your application is working its way towards someone who can answer it."
    for: "You have done your part and had the patience to leave them to theirs, which is all that this stage asks of an applicant."
    against: "The hold-up at their end is clearing. Applications tend to be dealt with in batches, so a long quiet can end quite suddenly."
    close: "So your patience has less distance left to cover. Keep a copy of what you sent within reach, in case they ring and want to talk about it."
  clarity:
    with: others
    why: "A clear application is an easy one to answer, and that works for you."
    for: "You knew what you were asking for and you said so. Whoever reads it does not have to put it aside to puzzle over later."
    against: "The pile of other applications is going down, and yours is in less danger of being lost among them."
    close: "As the pile thins, your plain request is well placed to be noticed. Decide now what you would ask them next, so that their reply finds you ready."
  warmth:
    with: silence
    why: "There is a person at the other end of your application, with reason to reply."
    for: "You cared about this when you applied, and care shows even on a form. It makes a reader feel that an answer is owed."
    against: "The silence is wearing thin. It has had more to do with their workload than with anything that you wrote."
    close: "So expect the trouble you took to be met with the courtesy of an answer. For the next while, listen to your voicemail, even when the number is unfamiliar."
failed:
  delay:
    with: steadiness
    why: "Your application is in a queue that moves at somebody else's pace."
    for: "You had the patience to put it together and send it, and the same patience will do for this duller stage."
    against: "A day that is endless to you is just another working day to them. Checking the inbox every few minutes turns one wait into fifty small disappointments."
    close: "So give the waiting a routine, and let the queue move without you watching. Look for their reply at two fixed times a day, and close the inbox in between."
  silence:
    with: clarity
    why: "Nobody is in a hurry to tell you where your application stands."
    for: "You can put a plain question politely, and a plain question is the easiest kind for a busy person to answer."
    against: "Their silence could mean that they are still reading, or that they only write to some applicants. Unless you ask, you are left waiting on both possibilities."
    close: "One clear enquiry is your best means of learning which silence this is. Once any date they gave has passed, send two lines asking when they expect to decide."
  others:
    with: openness
    why: "Your application is one of a pile, and the whole pile needs reading."
    for: "You are open to more than one way forward, so your plans need not all sit in the same inbox."
    against: "Other applicants have to be considered, and other people have to agree before anyone writes. You can lose weeks to a discussion that is hardly about you."
    close: "They are keeping their options open, and you are well able to do the same. Find one other opening worth applying for, and start on it while this one waits."
  doubt:
    with: support
    why: "With no reply to read, you are left rereading your own application."
    for: "You have people around you who have waited for such answers themselves, and who know how little a quiet spell proves."
    against: "Doubt fills the gap with explanations: the wrong word in the second paragraph, the thing you should have added. You end up writing their rejection for them."
    close: "So set somebody's real experience against your guesses. Ask a friend about the longest they ever waited to hear back, and what the reason turned out to be."
  means:
    with: clarity
    why: "A reply has to get through their system before it can get to you."
    for: "You have a good head for details, and the details are the one thing here that you can check."
    against: "Applications stall on dull things, such as a missing attachment or a mistyped number. An answer can also sit in a junk folder while you watch the inbox."
    close: "Ten minutes of your careful attention would rule out most of those snags. Look through your junk mail, then confirm that the contact details you gave are right."
  haste:
    with: warmth
    why: "The longer you wait to hear, the stronger the urge to demand an answer."
    for: "You are naturally courteous, and whoever handles the applications is more inclined to help a person who is pleasant to deal with."
    against: "A reminder written in exasperation always sounds sharper than you meant. It lands on someone who probably cannot hurry the decision, and it stays on your file."
    close: "So let your good manners do any chasing that is needed. Draft the reminder on a calm day, and begin it by thanking them for their time."
