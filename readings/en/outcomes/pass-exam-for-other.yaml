# Whether someone close will pass an exam or test, get good marks or finish a course. It may be ahead or already sat.
"yes": "{{ person.nom | capitalize }} looks set to pass, and to do you proud."
almost: "{{ person.nom | capitalize }} should get through, though perhaps without many marks to spare."
not-yet: "{{ person.nom | capitalize }} may need more time to reach the standard."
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
    close: "So keep life as ordinary as possible, and trust the work. Tell {{ they.obj }} that you noticed the effort, and say it before there is any result."
  support:
    with: doubt
    why: "Having someone to count on helps {{ person.obj }} to do well in a test."
    for: "{{ they.nom | capitalize }} will have your backing, and the teaching behind {{ they.obj }} too. Both are more help in a difficult moment than you will ever be told."
    against: "{{ they.its | capitalize }} doubts about being good enough are shrinking, one right answer at a time."
    close: "A word from you could settle the last of those doubts. Send a short message saying that you believe in {{ they.obj }}, with no advice attached."
  clarity:
    with: haste
    why: "What favours a good mark is that {{ person.nom }} really understands the subject."
    for: "{{ they.nom | capitalize }} can think clearly, and work out an answer when memory alone would fail. That is what examiners are looking for."
    against: "The tendency to rush is settling, and fewer marks are going astray on things that {{ they.nom }} knew all along."
    close: "With the hurry gone, that understanding has time to show. Ask {{ they.obj }} to explain a favourite part of the subject to you, and be a slow, interested pupil."
failed:
  strain:
    with: warmth
    why: "Nerves are more likely to cost {{ person.obj }} marks than any lack of ability."
    for: "Your affection does not depend on a result, and with you {{ they.nom }} need never feel tested."
    against: "Worry makes it hard to recall what {{ they.nom }} knew perfectly well the day before. It is catching, too, so yours can add to {{ they.its }} nerves."
    close: "So show {{ they.obj }} your affection, and share your own worry with someone else. Have a meal or a chat without mentioning the exam, unless {{ they.nom }} should bring it up."
  doubt:
    with: clarity
    why: "A lack of confidence is what could cost {{ person.obj }} marks."
    for: "You see {{ they.its }} abilities clearly, and can remember progress that {{ they.nom }} stopped noticing long ago."
    against: "Self-doubt changes right answers to wrong ones, and afterwards remembers only the question that went badly. Telling {{ they.obj }} that it will be fine does little, since you would say that anyway."
    close: "So give {{ they.obj }} some proof from what you remember. Remind {{ they.obj }} of one particular thing that {{ they.nom }} once found impossible and can now do."
  haste:
    with: steadiness
    why: "The biggest risk in the exam is that {{ person.nom }} will rush."
    for: "You can be the calm one. An unhurried person nearby slows {{ they.obj }} down better than any instruction to be careful."
    against: "Hurrying makes it easy to answer before taking in the question. Your own impatience for news, however loving, can add to the rush."
    close: "So be calm and unhurried around {{ they.obj }}, before the exam and after it. When you next talk, hold your questions and let {{ they.obj }} speak first."
  delay:
    with: support
    why: "The result may hang on whichever topic {{ person.nom }} leaves until last."
    for: "{{ they.nom | capitalize }} can count on you, and there are people who teach this and would gladly explain it again."
    against: "It is tempting to put off the hard part and practise the comfortable ones. Reminders seldom help, because they so easily turn into an argument."
    close: "So offer help instead of a reminder. Ask once which part {{ they.nom }} would least like to be tested on, and who might make it easier."
  ideal:
    with: openness
    why: "It is harder for {{ person.obj }} to do well when too much seems to depend on one result."
    for: "You are open-minded enough to see more than one good future for {{ they.obj }}, and you know people who got there by a second try."
    against: "When only a perfect mark will do, every difficult question feels like a disaster. It is hard to think under that pressure."
    close: "So let {{ they.obj }} know that there is more than one way to get on. Tell {{ they.obj }} about something that you failed, and what happened next."
  silence:
    with: warmth
    why: "There may be a difficulty with the subject that {{ person.nom }} would rather not mention."
    for: "You are kind to talk to, and you care more about {{ they.obj }} than about the marks."
    against: "It is easier to keep quiet than to admit to being lost, especially to someone {{ they.nom }} would hate to disappoint. Then nobody knows where help is needed."
    close: "Your kindness can make it easier for {{ they.obj }} to say. At a quiet moment, ask how it is going, and offer no advice until the next day."
