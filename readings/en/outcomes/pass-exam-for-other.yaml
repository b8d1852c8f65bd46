# Whether someone close will pass an exam or test, get good marks or finish a course. It may be ahead or already sat.
"yes": "{{ person.nom | capitalize }} looks set to pass, and to do you proud."
almost: "{{ person.nom | capitalize }} should get through, though perhaps without many marks to spare."
not-yet: "{{ person.nom | capitalize }} may need more time to reach the mark."
"no": "As things stand, the cards are not sure of a pass for {{ person.obj }}."
dated: "{{ person.nom | capitalize }} may have a result to celebrate {{ time }}."
early: "A first sign of how {{ person.nom }} is doing may come {{ time }}."
undated: "The cards can put no date on {{ person.its }} pass."
out:
  steadiness:
    with: strain
    why: "The work that {{ person.nom }} has put in counts for more than any luck with the questions."
    for: "{{ they.nom | capitalize }} kept at it, a little at a time, and your steadiness in the background made that easier. Things learnt that way stay learnt."
    against: "The worst of the nerves is passing, for both of you, and leaving room to think."
    close: "So keep life as ordinary as possible, and let the work speak. Tell {{ they.obj }} that you noticed the effort, and say it before there is any result."
  support:
    with: doubt
    why: "{{ person.nom | capitalize }} does better in a test for knowing that somebody is on {{ they.its }} side."
    for: "{{ they.nom | capitalize }} can rely on your backing, and on the teaching behind {{ they.obj }}. Both are more help in a difficult moment than you will ever be told."
    against: "{{ they.its | capitalize }} fear of not being good enough is shrinking, one right answer at a time."
    close: "A word from you could see off the rest of that fear. Send a short message saying that you believe in {{ they.obj }}, with no advice attached."
  clarity:
    with: haste
    why: "What favours a pass is that {{ person.nom }} understands the subject."
    for: "{{ they.nom | capitalize }} can think clearly, and work out an answer when memory alone would fail. That is what examiners are looking for."
    against: "The tendency to rush is settling, and fewer marks are going astray on things that {{ they.nom }} knew all along."
    close: "With the hurry gone, that understanding has time to show. Ask {{ they.obj }} to explain a favourite part of the subject to you, and be a slow, interested pupil."
failed:
  strain:
    with: warmth
    why: "Nerves have more say in {{ person.its }} marks than ability does."
    for: "Your affection does not depend on a result, and home can be the one place where {{ they.nom }} will not be tested."
    against: "Worry makes it hard to recall what {{ they.nom }} knew perfectly well the day before. It is catching, too, and your anxious face can become one more thing for {{ they.obj }} to manage."
    close: "So show {{ they.obj }} the affection, and take your own worry elsewhere. Share a meal at which nobody mentions the exam unless {{ they.nom }} should bring it up."
  doubt:
    with: clarity
    why: "{{ person.nom | capitalize }} knows more than {{ they.nom }} will believe, and that can cost marks."
    for: "You see {{ they.its }} abilities clearly, and can remember progress that {{ they.nom }} stopped noticing long ago."
    against: "Self-doubt changes right answers to wrong ones, and afterwards remembers only the question that went badly. Telling {{ they.obj }} that it will be fine does little, since you would say that anyway."
    close: "Your clear memory can offer evidence, which is harder to wave away. Remind {{ they.obj }} of one particular thing that {{ they.nom }} once found impossible and can now do."
  haste:
    with: steadiness
    why: "Hurry is what puts {{ person.its }} marks most at risk."
    for: "You can be the calm one. An unhurried person nearby slows {{ they.obj }} down better than any instruction to be careful."
    against: "Wanting the test over with makes it easy to answer before taking in the question. You feel the same impatience from outside, and it comes out as asking for news."
    close: "So lend {{ they.obj }} your slower pace, before the exam and after it. When you next meet, leave your questions for half an hour and let {{ they.obj }} speak first."
  delay:
    with: support
    why: "{{ person.its | capitalize }} result hangs on the topic that is always left until last."
    for: "{{ they.nom | capitalize }} can count on you, and there are people who teach this and would gladly explain it again."
    against: "The comfortable parts get practised while the hard one waits. Reminders from you tend to make it wait longer, because then it has become an argument as well."
    close: "An offer of help can reach that topic where reminders cannot. Ask once which part {{ they.nom }} would least like to be tested on, and who might make it easier."
  ideal:
    with: openness
    why: "This exam has come to mean too much to {{ person.obj }}, and to you."
    for: "You are open-minded enough to see more than one good future for {{ they.obj }}, and you know people who got there by a second try."
    against: "When only one mark will do, every difficult question feels like the end of everything. It is hard for {{ they.obj }} to think with so much riding on each answer."
    close: "So share your wider view, and bring the exam back to size. Tell {{ they.obj }} about something that you failed, and what happened next."
  silence:
    with: warmth
    why: "{{ person.nom | capitalize }} is not saying much about where the real difficulty in this subject lies."
    for: "You are kind to talk to, and you care more about {{ they.obj }} than about the marks."
    against: "Admitting to being lost is embarrassing, especially to someone {{ they.nom }} would hate to disappoint. So the answer is always that it is going all right, and the gap stays unfilled."
    close: "Your kindness can make a truer answer safe to give. During a walk or a chore, ask how it feels, and offer no advice until the next day."
