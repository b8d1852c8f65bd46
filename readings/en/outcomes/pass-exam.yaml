# Whether the asker will pass an exam or test. It may be far ahead, tomorrow or already sat, at any age.
"yes": "You look set to pass this exam."
almost: "A pass is within reach, though it may be close."
not-yet: "The cards cannot call this exam a safe pass yet."
"no": "As things stand, this exam may take more than one attempt."
dated: "Good news of your exam may come {{ time }}."
early: "A first encouraging sign about your exam may come {{ time }}."
undated: "The cards can put no date on a pass."
out:
  steadiness:
    with: doubt
    why: "What counts is all the work that you have done a little at a time."
    for: "Your patient effort has taught you more than you realise, and it comes back when a question calls for it."
    against: "The doubt about whether you know enough is passing. Even well-prepared people feel it."
    close: "So trust the work that you have put in. Write down five things that you know now and did not when you began, then take a break."
  clarity:
    with: haste
    why: "Understanding the subject is what earns you the marks."
    for: "You can see what a question is getting at, so unfamiliar wording does not throw you as it would someone who had only memorised."
    against: "The urge to rush is easing, whether through the questions or to conclusions about how you did."
    close: "You think clearly when you give yourself a moment. Whenever the exam next sets your pulse going, take one slow breath and finish the thought you were having."
  support:
    with: strain
    why: "The help that you have had is what makes the difference."
    for: "You have had people to teach and encourage you, and their explanations stay with you in the exam room."
    against: "The knot of worry is loosening, and the exam is going back to being one event in your life."
    close: "So as the worry eases, it is easier to remember what they taught you. Decide who you will tell first when the result comes, and thank them now."
failed:
  haste:
    with: steadiness
    why: "The marks most at risk are the ones lost through hurry."
    for: "You can work steadily through a problem, and examiners give credit for each step that they can see."
    against: "In a rush, it is easy to answer the question that you expected and miss the one on the page, however well you know the subject."
    close: "So read each question as carefully as you work out the answer. For this paper or any after it, practise underlining what is asked before you write a word."
  doubt:
    with: clarity
    why: "Your biggest obstacle is doubting what you know."
    for: "You can tell when you really understand something, because you can explain why it is so."
    against: "Second-guess a sound answer for long enough and it starts to look wrong. That can happen in the exam room, and for days afterwards."
    close: "So trust any answer that you can give a reason for. Take one point that is nagging at you, explain it aloud, and check it just once."
  strain:
    with: support
    why: "Worry is the main obstacle, because it makes it harder to think."
    for: "You have people on your side whatever mark you get, and an hour with them is real rest."
    against: "It is easy to lie awake going over questions. That only costs you sleep, and a tired mind forgets things that it knows."
    close: "Time with those people will take your mind off it and help you rest. Ring or sit with one of them this evening, and talk about anything else."
  delay:
    with: steadiness
    why: "Much depends on the topic that you like least."
    for: "You learn well in small, regular doses, and whatever you have treated that way has stayed with you."
    against: "Every syllabus has a part that gets put off until tomorrow. The longer it is left, the more frightening it seems."
    close: "So tackle that part in a small dose too, and it will seem less daunting. Spend twenty minutes on it, whether to prepare or to put your mind at rest."
  ideal:
    with: clarity
    why: "It is easy to forget that you do not need full marks."
    for: "You have a good sense of which parts of the subject are central, and those carry most of the marks."
    against: "If you expect to know everything, one impossible question feels like a disaster. It can distract you from several that you could answer."
    close: "So think of the main topics that you do know, and one bad question will matter less. Look up the pass mark, and work out how much you are allowed to get wrong."
  past:
    with: openness
    why: "An old disappointment could be getting in the way of what you can do now."
    for: "You can be curious about the subject for its own sake, and what interests you is easier to remember."
    against: "One bad paper, however long ago, can persuade anyone that they are no good at exams. Each difficult moment then seems to prove it."
    close: "So give your attention to what interests you now, and less to how things went before. Find one thing in the subject that you like, and explain it to somebody."
