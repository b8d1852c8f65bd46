# Whether the asker's place on a course is safe. Yes means safe. The cause of the worry is not known, and the fear is never confirmed.
"yes": "Your place on the course looks safe."
almost: "You look likely to keep your place, with some ground to make up."
not-yet: "The question of your place on the course is still open."
"no": "Your place on the course needs some attention before it can feel safe."
dated: "You may know where you stand with the course {{ time }}."
early: "A first sign of where you stand may come {{ time }}."
undated: "The cards cannot say when your place will feel secure."
whole:
  out:
    - helps: [support, openness]
      hinders: [doubt, silence]
      "yes": "Your place on the course looks safe, and the cards see you carrying on."
      lead: "The worry over your place should end in a conversation and a plan for carrying on."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a college that would prefer to keep you. Losing a student is a great deal of paperwork, and there are usually several steps before it comes to that."
      against: "Against you was {{ card.nom }}, the fear that makes every official email look like the last. But it {{ deed }}. Those letters are written to sound stern to everybody."
      close: "Showing that you want to stay is the best way to keep your place. Ask your tutor exactly where you stand, and do the first thing that they suggest."
  failed:
    - helps: [support, clarity]
      hinders: [silence, delay]
      almost: "You can probably keep your place on the course, though there may be conditions."
      not-yet: "Your place on the course may not be settled until you have spoken to someone."
      "no": "The cards cannot promise that your place is safe if nothing is done, but there is plenty to try."
      lead: "What happens to your place depends a good deal on how soon you talk to the college."
      for: "{{ card.nom }}, which {{ deed }}, stands for student advisers, who know about appeals, resits and pauses that you may never have heard of."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It is the urge to lie low. From inside that feels like worry, but from an office it can look as though you have stopped caring."
      close: "You have more ways of staying on the course while the deadlines are still ahead. Open any letters with a friend beside you, and book a talk with an adviser."
details:
  misconduct:
    signs: ["turnitin, plagiar*, flagged, misconduct, cheating"]
    note: "A flag or a query is not a finding, so gather your drafts and notes, and take a student adviser to any meeting."
    counsel: "Save every dated draft today, and speak to a student adviser before you reply."
    avoid: [failed.delay, failed.past, out.steadiness]
  fees:
    signs: ["tuition, fees"]
    note: "Finance offices agree payment plans far more often than students expect, especially when asked early."
    counsel: "Write to the finance office with what you can pay now, and ask about instalments and hardship funds."
    avoid: [failed.delay, failed.past, failed.others, out.steadiness]
  attendance:
    signs: ["attendance, skipping, lecture~, missed"]
    note: "Walking back in is the hardest part, and if there was a reason for the absences, it can be taken into account."
    counsel: "Go to the very next class, and email your tutor the same day to ask what attendance you need from here."
    avoid: [out.clarity]
    whole:
      out:
        - helps: [openness, support]
          hinders: [doubt, past]
          "yes": "You look able to keep your place, if you speak to them about your attendance soon."
          lead: "Your place should depend more on what you do from here than on the classes already missed."
          for: "For you is {{ card.nom }}, which {{ deed }}. You want to stay, and they would much prefer to keep you. Removing a student is a lot of paperwork, and usually comes only after warnings."
          against: "Against you was {{ card.nom }}, the shame of walking back in. Each absence makes the next one easier, until you are staying away because you have stayed away. But it {{ deed }}, and the door is lighter than it looks."
          close: "Wanting your place will count for a lot once they hear it from you. Email your tutor today, say honestly what has got in the way, and go to the very next class, however far behind you are."
      failed:
        - helps: [support, openness]
          hinders: [silence, past]
          almost: "You can probably keep your place, though it may come with a warning and an attendance plan."
          not-yet: "Nothing about your place looks decided yet, so there is still time to explain your attendance."
          "no": "Do not count on your attendance being overlooked, but it can still be talked about."
          lead: "What puts your place at risk is the silence around the absences, as much as the number."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for staff whose job is to get people back on track, and who have seen worse figures than yours."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a register with no reasons on it. From the office, somebody who is struggling looks exactly like somebody who has left, especially if the emails go unopened."
          close: "There is help to keep you on the course, but it needs to hear from you. Open the messages with a friend beside you, then ask student support for a meeting and tell them what has been going on."
  probation:
    signs: ["academic probation|progress|warning, failed, failing"]
    note: "A warning or a failed module is usually the start of a process meant to keep you, with several steps still to come."
    counsel: "Read the college's latest message with someone beside you, and book a meeting to agree exactly what you must pass."
    whole:
      out:
        - helps: [support, steadiness]
          hinders: [doubt, silence]
          "yes": "You look likely to keep your place, and to put this bad stretch behind you."
          lead: "This should turn into a plan for keeping you on the course, with conditions you can meet."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the people whose job is to keep students. Behind the frightening wording there is usually an adviser who has seen far worse marks end in a graduation."
          against: "Against you was {{ card.nom }}, the shame that makes every official email too heavy to open. But it {{ deed }}, and facing this should be easier than dreading it has been."
          close: "They would much rather keep you than lose you, and they need you to turn up for that. Book a meeting with your tutor or adviser, and ask exactly what you must do, and by when."
      failed:
        - helps: [support, clarity]
          hinders: [silence, strain]
          almost: "You can probably keep your place, though it may mean resits or a lighter load."
          not-yet: "Your place is not settled yet, and what you do next still counts."
          "no": "Do not leave your place to chance, because keeping it will take some asking."
          lead: "What happens to your place depends a good deal on their hearing your side in time."
          for: "On your side is {{ card.nom }}, which {{ deed }}. These things go in stages, and there are usually resits, appeals and a student adviser between a bad year and the door."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the urge to hide. It is very natural, but if you say nothing they have only your marks to go on, and marks never explain what else was happening."
          close: "There is help for keeping your place, but it cannot come looking for you. Go through the official messages with a friend beside you, note any deadline, and write to student support today. Two lines will do."
  meeting:
    signs: ["board, dean, panel, meeting"]
    note: "You can usually take someone with you to a meeting like that, and it is well worth doing."
out:
  support:
    with: silence
    why: "The people who teach you would much rather keep you than lose you."
    for: "You have more support among the staff than you suppose, and they know ways of putting things right that students never hear of."
    against: "It is getting easier to talk about, and a worry usually sounds smaller once it is said aloud."
    close: "So speak to one of the staff who can help. Book a short talk with your tutor, and leave with the next step written down."
  steadiness:
    with: past
    why: "What protects you is the ordinary business of turning up and handing things in."
    for: "You are capable of a steady run of work, and each week of it adds to the record in your favour."
    against: "Whatever gave you the scare is slipping into the past, and counts for less as it goes."
    close: "Every ordinary week puts more distance between you and that scare. Write your next three classes or deadlines in your diary, and tick them off as you meet them."
  clarity:
    with: doubt
    why: "The more closely you look at the facts, the less there is to fear."
    for: "You can separate what the college has actually said from what you dreaded it saying, and the first is a much shorter list."
    against: "The uncertainty is lifting, and with it the dread of every official email."
    close: "So settle any doubt that remains by getting a definite answer. Ask the course office to confirm your standing, and keep the reply where you can reread it."
failed:
  silence:
    with: support
    why: "Your best protection is to talk to the staff."
    for: "There are tutors and advisers whose job is to keep students, and they have heard every kind of story before."
    against: "When you are worried, it is tempting to keep quiet and avoid your emails. To the staff, that can look as though you do not care."
    close: "So let them know that you do care, and give them the chance to help. Send your tutor two lines saying that you want to continue, and asking to talk."
  doubt:
    with: clarity
    why: "Until you know the rules, you can only guess where you stand."
    for: "You have a clear head, and can read a regulation calmly and apply it to your own case."
    against: "Rumours and half-remembered warnings leave you unsure what to believe. One day it seems nothing and the next it seems serious, and it is hard to study on either."
    close: "So replace the guessing with facts. Find the section on resits and appeals in your handbook, and see what actually applies to you."
  delay:
    with: steadiness
    why: "The main risk is leaving a small problem until it grows."
    for: "You can catch up a little at a time, and a department looks kindly on a student who is visibly doing so."
    against: "Anything overdue is unpleasant to think about, so it is easy to put off. Yet extensions and resits have closing dates of their own."
    close: "So start catching up now, while you have the most options. Pick whatever is due soonest, be it an essay or a reply, and give it half an hour today."
  strain:
    with: support
    why: "Worrying about being asked to leave takes the strength that you need for studying."
    for: "You have people who would stand by you whatever the college said, and who would want to know."
    against: "A load like that, carried alone, can spoil your sleep and then your concentration. Each lost day of work becomes something more to worry about."
    close: "Sharing the fear is the quickest way to get some of that strength back. Tell one person the whole of it, and ask them to come with you to student support."
  others:
    with: clarity
    why: "Any decision would be made by people who know you mainly from a file."
    for: "You can give an honest, orderly account of yourself, and that carries weight with those who hear many excuses."
    against: "Those who decide see marks and dates, and none of the reasons. However fair they mean to be, they can only go by what they are told."
    close: "So be ready to tell them your side, clearly and honestly. Write a page on how things have been and what you plan, and show it to a student adviser."
  past:
    with: openness
    why: "One bad patch can make your whole future there look darker than it is."
    for: "You are willing to go about things differently, and a changed approach is what tutors most hope to see."
    against: "It is easy to keep going over what you should have done. That changes nothing, and can make it harder to face your classes."
    close: "A small change this week will say more than any amount of regret. Choose one new habit, such as studying beside a classmate, and try it at the next opportunity."
