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
    why: "What you sent is working its way towards someone who can answer it."
    for: "You have done your part and had the patience to leave them to theirs, which is all that this stage asks of an applicant."
    against: "The hold-up at their end is clearing. Applications tend to be dealt with in batches, so a long quiet can end quite suddenly."
    close: "So you should not need to be patient for much longer. Keep a copy of your application within reach, in case they ring and want to talk about it."
  clarity:
    with: others
    why: "You have made a clear request, and that makes it easy to answer."
    for: "You knew what you were asking for and you said so. Whoever reads it does not have to put it aside to puzzle over later."
    against: "The pile of other applications is going down, and yours is in less danger of being lost among them."
    close: "With fewer left to read, a clear one like yours should soon be noticed. Decide now what you would ask them next, so that their reply finds you ready."
  warmth:
    with: silence
    why: "The care that you took gives them good reason to write back."
    for: "Your heart was in this when you applied, and that shows even on a form. It makes a reader feel that an answer is owed."
    against: "The silence is coming to an end. It has had more to do with their workload than with anything that you wrote."
    close: "So once they have time, someone as keen as you is likely to get an answer. Keep an eye on your voicemail, even when the number is unfamiliar."
failed:
  delay:
    with: steadiness
    why: "Replies go out at the other side's pace, and that is often slow."
    for: "You had the patience to put it together and send it, and the same patience will do for this duller stage."
    against: "A day that is endless to you is just another working day to them. Checking the inbox every few minutes turns one wait into fifty small disappointments."
    close: "So be patient with them, and spare yourself the constant checking. Look for their reply at two fixed times a day, and close the inbox in between."
  silence:
    with: clarity
    why: "Nobody is in a hurry to tell you where you stand."
    for: "You can put a clear question politely, and that is the easiest kind for a busy person to answer."
    against: "Their silence could mean that they are still reading, or that they only write to some applicants. Without asking, you cannot tell which."
    close: "One clear enquiry is the best way to find out. Once any date they gave has passed, send two lines asking when they expect to decide."
  others:
    with: openness
    why: "They have a whole pile of applications to read before they can answer yours."
    for: "You are open to more than one way forward, so your plans need not all depend on this reply."
    against: "Other people have to be considered, and often several have to agree before anyone writes. You can lose weeks to a discussion that is hardly about you."
    close: "They are keeping their options open, and you are well able to do the same. Find one other opening worth applying for, and start on it while this one waits."
  doubt:
    with: support
    why: "With no reply to read, it is easy to start doubting what you sent."
    for: "You have people around you who have waited for such answers themselves, and who know how little a quiet spell proves."
    against: "You can always think of a wrong word, or something that you should have added. Before long you feel turned down, though nobody has said so."
    close: "Hearing from someone who has been through it will help more than guessing. Ask a friend about the longest they ever waited to hear back, and why."
  means:
    with: clarity
    why: "A small clerical snag is enough to hold up a reply."
    for: "You have a clear head for details, and they are the one thing here that you can check."
    against: "Paperwork stalls on dull things, such as a missing attachment or a mistyped number. An answer can also sit in a junk folder while you watch the inbox."
    close: "Ten minutes of your careful attention would rule out most of those snags. Look through your junk mail, then confirm that the contact details you gave are right."
  haste:
    with: warmth
    why: "The longer you wait to hear, the stronger the urge to demand an answer."
    for: "You are kind and courteous, and whoever handles the applications is more inclined to help a pleasant person."
    against: "A reminder written in exasperation always sounds sharper than you meant. It reaches someone who probably cannot hurry the decision, and leaves a poor impression."
    close: "So if you do chase them, be as courteous as you usually are. Draft the reminder on a calm day, and begin it by thanking them for their time."
