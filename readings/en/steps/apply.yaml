# Whether to apply for a job or a place. What it is, and how near the closing date is, are not known.
doing: "applying"
"yes": "The cards are in favour of your putting in an application."
almost: "It is worth applying, once you have sharpened your case."
not-yet: "Hold your application back for one more careful look."
"no": "The cards lean against applying just now, though it is your choice."
advice: "Read the requirements again, and mark the ones that you can prove."
details:
  half:
    signs: ["half the boxes|requirements|criteria, half qualified, not qualified, underqualified, years experience, not meet, not tick"]
    note: "Employers ask for more than they expect, so sorting the essential from the desirable may leave you closer than you think."
  rewritten:
    signs: ["rewrit*, redraft*, just submit|send"]
    "yes": "The cards think that it is ready to send."
    almost: "Send it, after one last read for slips."
    not-yet: "Sleep on it once more, but change as little as you can."
    "no": "The cards would have one other person read it before it goes."
    note: "Past a certain point, further changes mostly make it different instead of better."
  again:
    signs: ["rejection~, rejected, try again, reapply"]
    note: "Another try is worth most when something in it has changed, so ask for feedback first."
  internal:
    signs: ["internal, my boss, team lead, promotion"]
    note: "A manager takes the news far better from you than from somebody else, and even a near miss marks you as ambitious."
  old-job:
    signs: ["job back, old job|company"]
    note: "Employers often like a known face, so the real question is whether your reason for leaving has gone."
  forces:
    signs: ["navy, army, air force, raf, marines, military, enlist*"]
    warning: "Joining up is too long a commitment to settle with cards."
    note: "Finding out costs nothing. Ask about the minimum term, and talk to someone who has served and is not recruiting."
  television:
    signs: ["love island, reality show|tv, go on tv, bake off, big brother"]
    note: "The form is harmless fun, but being known lasts longer than the series, so think about that part."
  blot:
    signs: ["written up, fired, sacked, criminal record"]
    note: "One blot seldom decides things, if you can say briefly what you learnt from it."
  less-pay:
    signs: ["half the money, less money|pay, pay cut"]
    note: "Try living on the lower figure for a month, and you will know what the change would cost."
  dream:
    signs: ["lighthouse, ranger, dream job, always wanted, so often"]
    note: "An advert that catches your imagination is telling you something, and applying is not yet accepting."
  close:
    signs: ["my ex works, kids school"]
    note: "Work and private life would be under one roof, so picture that on an ordinary bad day."
  deadline:
    signs: ["deadline, midnight, closes"]
    note: "A decent application that arrives beats a splendid one that does not."
  reach:
    signs: ["oxford, cambridge, harvard, nyu, ivy, long shot, bother"]
    note: "A long shot costs only the form, so long as you have safer choices beside it."
out:
  clarity:
    with: doubt
    why: "You have a better case than you give yourself credit for."
    for: "You can say clearly what you have done and why it is relevant, which is all that a tired reader wants from an application."
    against: "The doubt over whether you tick every box is easing. Such lists describe a wish, and the person chosen seldom matches all of it."
    close: "So state your case plainly, and let them judge whether it is enough. Draft the opening paragraph today, with your strongest example in the first sentence."
  steadiness:
    with: delay
    why: "All that it takes is a few hours of ordinary work."
    for: "You are good at keeping on once you have started, and any form can be done one box at a time."
    against: "The urge to put it off until you feel more impressive is passing. You would be the same person on the closing date, only more rushed."
    close: "Since starting is the only hard part for you, make the start tiny. Open the form, fill in your name, and carry on for twenty minutes."
  support:
    with: others
    why: "You need not prepare it alone."
    for: "There are people who would gladly back you, with a reference or a second pair of eyes. Most are rather flattered to be asked."
    against: "The thought of all the other applicants is losing its power to frighten. You have been imagining each of them at their best, and they are as nervous as you."
    close: "So think less about your rivals and more about who could help you. Ask one person today whether they would read your draft before it goes."
failed:
  haste:
    with: clarity
    why: "The main risk is writing in a rush and sounding like everybody else."
    for: "You read clearly and can pick out what is really being asked for, even in a page of official wording."
    against: "In a hurry, it is easy to reach for phrases that fit any opening. Whoever reads them will have met the same ones all morning."
    close: "So do your careful reading before you do any writing. Underline the three things that they most want, and see whether you have a real example for each."
  doubt:
    with: support
    why: "You may be a harsher judge of yourself than they would be."
    for: "You have people on your side who remember your successes better than you do, and can name them without blushing."
    against: "When you doubt yourself, you notice only the requirement that you lack. Written in that mood, the application would read like an apology."
    close: "A friend can remind you what you are good at. Show one of them the requirements, and have them tick the ones you meet."
  means:
    with: steadiness
    why: "The paperwork has to be right before anybody will consider you."
    for: "You are methodical when it counts, and can work down a dull list without skipping to the end."
    against: "The practical side takes longer than it looks, with certificates to find and referees to ask. A single missing item can rule out an excellent candidate."
    close: "Be methodical about the documents before you work on the wording. Copy out the conditions and the closing date, and check that you can supply everything in time."
  others:
    with: warmth
    why: "You would be one of many, and they need a reason to remember you."
    for: "When you care about something it shows in the way you talk about it, and that is hard for anyone to copy."
    against: "The other applicants will be just as hardworking and enthusiastic on paper. If you try to sound as a candidate should, you will sound exactly like them."
    close: "Saying what you really care about is how you would stand out. Try explaining aloud why you want this particular opening, and note it down."
  ideal:
    with: openness
    why: "It is easy to ask a great deal of an opening before you know what it would be like."
    for: "You are curious, and would rather find out how a place really works than go on admiring its description."
    against: "It is easy to picture a whole new life around one vacancy. Then the form becomes hard to write, and a refusal would hurt more than it should."
    close: "So be curious, and find out what the place is really like. Look for one first-hand account of it, and one other opening to compare it with."
  past:
    with: clarity
    why: "An old disappointment could stop you from doing yourself justice."
    for: "You are honest enough to look at a disappointment and separate what you could improve from what was plain luck."
    against: "Anyone who has been turned down before is tempted to try a little less, so that it will hurt less. A half-hearted form then invites the same answer."
    close: "So look honestly at what has changed since then. Name one thing that you can offer now and could not before, and build your notes around it."
