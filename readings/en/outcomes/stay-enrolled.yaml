# Whether the asker's place on a course is safe. Yes means safe. The cause of the worry is not known, and the fear is never confirmed.
"yes": "Your place on the course looks safe."
almost: "You look likely to keep your place, with some ground to make up."
not-yet: "The question of your place on the course is still open."
"no": "Your place on the course needs some attention before it can feel safe."
dated: "You may know where you stand with the course {{ time }}."
early: "A first sign of where you stand may come {{ time }}."
undated: "The cards cannot say when your place will feel secure."
out:
  support:
    with: silence
    why: "The people who run your course would much rather keep you than lose you."
    for: "You have more goodwill among the staff than you suppose, and they know ways of putting things right that students never hear of."
    against: "The subject is getting easier to raise, and sounds smaller aloud than it did in your head."
    close: "So say it to someone who can help, while it comes easily. Book a short talk with your tutor, and leave with the next step written down."
  steadiness:
    with: past
    why: "What secures your place is the ordinary business of turning up and handing things in."
    for: "You are capable of a steady run of work, and each week of it adds to the record in your favour."
    against: "Whatever gave you the scare is slipping into the past, and counts for less as it goes."
    close: "Every ordinary week puts more distance between you and that scare. Write your next three classes or deadlines in your diary, and tick them off as you meet them."
  clarity:
    with: doubt
    why: "Your place looks firmer the more closely you examine the facts."
    for: "You can separate what the college has actually said from what you dreaded it saying, and the first is a much shorter list."
    against: "The habit of expecting bad news in every official email is fading."
    close: "So replace what is left of the dread with a definite answer. Ask the course office to confirm your standing, and keep the reply where you can reread it."
failed:
  silence:
    with: support
    why: "Your place on the course is best protected by talking to the people who run it."
    for: "There are tutors and advisers whose job is to keep students, and they have heard every kind of story before."
    against: "Worry makes you avoid the inbox and the corridor. From their side, a frightened student and an indifferent one look just the same."
    close: "So give those people the chance to see which you are. Send your tutor two lines saying that you want to continue, and asking to talk."
  doubt:
    with: clarity
    why: "You are guessing about your place on the course, and worry guesses badly."
    for: "You can read a regulation calmly and apply it to your own case, which is more than rumour does."
    against: "Other students' stories and half-remembered warnings blur together. One day it seems nothing and the next it seems certain, and neither day gets any studying done."
    close: "The written rules will give your clear head something firm to work on. Find the section on resits and appeals in your handbook, and see what actually applies to you."
  delay:
    with: steadiness
    why: "The thing most likely to unsettle your place is a small matter left to grow."
    for: "You can catch up a little at a time, and a department looks kindly on a student who is visibly doing so."
    against: "Anything overdue is unpleasant to think about, so it waits another day. Yet most remedies have closing dates of their own."
    close: "So start the catching up while the remedies are all open. Pick whatever is due soonest, be it an essay or a reply, and give it half an hour today."
  strain:
    with: support
    why: "Fear for your place is taking the strength that you need for the course itself."
    for: "You have people who would stand by you whatever the college said, and who would want to know."
    against: "Carried alone, the worry spoils your sleep and then your concentration. Each lost day of study becomes something more to worry about."
    close: "Sharing the fear is the quickest way to get some of that strength back. Tell one person the whole of it, and ask them to come with you to student support."
  others:
    with: clarity
    why: "Any decision about your place would be made by people who know you mainly from a file."
    for: "You can give an honest, orderly account of yourself, and that carries weight with those who hear many excuses."
    against: "A file holds marks and dates, and none of the reasons. People who mean to be fair can only go by what is in it."
    close: "So be ready to add your own account to theirs. Write a page on how things have been and what you plan, and show it to a student adviser."
  past:
    with: openness
    why: "One bad patch is colouring your whole view of your future on this course."
    for: "You are willing to go about things differently, and a changed approach is what tutors most hope to see."
    against: "Going over what you should have done feels like taking it seriously. It leaves you too ashamed to turn up, which helps nothing."
    close: "A small change this week will say more than any amount of regret. Choose one new habit, such as studying beside a classmate, and try it at the next opportunity."
