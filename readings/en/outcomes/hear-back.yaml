# Whether the asker will hear back about an application, for a job, a course or anything else.
quick: true
"yes": "A reply to your application looks to be on its way."
almost: "You are likely to hear back, though later than you would like."
not-yet: "The cards see no word on your application just yet."
"no": "As things stand, this application may go unanswered."
dated: "You may hear about your application {{ time }}."
undated: "The cards can put no date on a reply to your application."
open:
  why:
    out: "The silence looks like slowness at their end, and nothing worse."
    failed: "The silence is likelier to be about their workload than about you."
details:
  overdue:
    signs: ["said ... hear|friday|monday|week|days, by friday|monday & it is|its|now, supposed|meant to hear, overdue"]
    "yes": "Their answer looks to be late, but on its way."
    almost: "You are likely to hear, though well after the day they named."
    not-yet: "Their answer may run a little later still."
    "no": "The cards would not expect to hear without a reminder from you."
    note: "Such dates slip all the time, and a few days over tells you nothing about the answer."
  portal:
    signs: ["portal, under review, status, in progress"]
    note: "An online status is often the last thing that anyone updates, so it says little about what is really happening."
  others-heard:
    signs: ["except me, everyone|everybody|friends ... heard|offers|got"]
    note: "Decisions go out in batches and in no order of merit, so other people's news says nothing about yours."
  many:
    signs: ["applied to|for <number>, <number> applications|jobs, heard from none, dozens, hundreds"]
    note: "That much silence is disheartening, but each place decides separately, and you need only one of them."
  joining:
    signs: ["joining|offer|appointment letter, start date, onboarding"]
    "yes": "Your letter looks to be on its way."
    almost: "Your letter should come, though later than you would like."
    not-yet: "The cards see no sign of your letter just yet."
    "no": "The cards would not make plans around that letter yet."
    dated: "Your letter may come {{ time }}."
    note: "Until it is in your hand, it is sensible to keep your other options alive."
  shortlist:
    names:
      an interview: "an interview"
      the shortlist: "shortlist*, short list*"
    unless: ["had|after|did an interview"]
    "yes": "Your chances of getting to {{ it }} look good."
    almost: "You look to be in the running for {{ it }}, and it will be close."
    not-yet: "The cards see no news about {{ it }} just yet."
    "no": "The cards do not show you getting to {{ it }} this time."
    note: "The first sift is done quickly and from paper, so it is never a judgement on the whole of you."
  after-interview:
    signs: ["the|my interview, interviewed, assessment centre|center, final round, trial shift"]
    note: "After meeting you, they often have other people to see and a signature to wait for, however well it went."
  recruiter:
    signs: ["recruiter, recruitment, headhunter, agency"]
    "yes": "The recruiter looks likely to be in touch."
    almost: "The recruiter should be in touch, perhaps after a nudge."
    not-yet: "The recruiter does not seem to have news for you yet."
    "no": "The cards would not wait by the phone for this recruiter."
    note: "Recruiters tend to go quiet when they are waiting on the employer themselves."
  housing:
    signs: ["council house|flat, housing"]
    note: "Housing lists move by priority as well as by date, so make sure that they know of any change in your circumstances."
  cold-email:
    signs: ["email* ... ceo|director|founder|professor, my idea, pitch*, cold email*, manuscript, query"]
    "yes": "Your message looks likely to get a reply."
    almost: "Your message may well get a reply, though not a quick one."
    not-yet: "The cards see no reply to your message just yet."
    "no": "As things stand, your message may go unanswered."
    note: "Writing unasked took some nerve, and busy people often remember a message that they never got round to answering."
  study:
    signs: ["uni, university, college, admissions, ucas, apprenticeship, scholarship"]
    note: "Admissions run to a calendar of their own, and the published decision date is the only one worth counting to."
  callback:
    signs: ["callback, call|ring me? back"]
    "yes": "That call looks to be on its way."
    almost: "The call is likely to come, though later than you would like."
    not-yet: "The cards see no call just yet."
    "no": "As things stand, the call may not come unprompted."
    dated: "The call may come {{ time }}."
    note: "Busy places tend to ring when they are suddenly short of someone, often from a number that you do not know."
  read:
    signs: ["get read, even read|look*|see"]
    note: "Applications that use the advert's own words are the likeliest to reach a human being."
  this-week:
    signs: ["this week, today, tomorrow, refreshing"]
    note: "A week is a long time to an applicant, and hardly any time at all in an office."
out:
  steadiness:
    with: delay
    why: "Your name is working its way towards someone who can answer."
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
    why: "They probably have a good many people to consider before they can answer you."
    for: "You are open to more than one way forward, so your plans need not all depend on this reply."
    against: "Other people have to be considered, and often several have to agree before anyone writes. You can lose weeks to a discussion that is hardly about you."
    close: "They are keeping their options open, and you are well able to do the same. Find one other opening worth applying for, and start on it while this one waits."
  doubt:
    with: support
    why: "With no reply to read, it is easy to start doubting yourself."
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
