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
    why: "What counts in this exam is the work that has gone in a little at a time."
    for: "Your patient effort has stored up more than you can call to mind at once, and a question is what fetches it out."
    against: "The feeling of knowing nothing is passing. It visits well-prepared people more often than the others."
    close: "So believe the hours of work over the passing feeling. Write down five things that you know now and did not when you began, then take a break."
  clarity:
    with: haste
    why: "Understanding the subject is what earns you the marks in this exam."
    for: "You can see what a question is getting at, so unfamiliar wording does not throw you as it would someone who had only memorised."
    against: "The urge to rush is easing, whether to the end of the paper or to a verdict on it."
    close: "Given that extra moment, your clear head does itself justice. Whenever the exam next sets your pulse going, take one slow breath and finish the thought you were having."
  support:
    with: strain
    why: "The help that you have had is what tells in this exam."
    for: "Whoever has taught or encouraged you has left their explanations in your head, where you can consult them quite legally."
    against: "The knot of worry is loosening, and the exam is going back to being one event in your life."
    close: "So with less worry in the way, what they gave you is easier to reach. Decide who you will tell first when the result comes, and thank them now."
failed:
  haste:
    with: steadiness
    why: "The marks most at risk in this exam are the ones lost to hurry."
    for: "You can work through a problem step by step, and examiners give credit for each step that they can see."
    against: "With the clock going, it is easy to answer the question that you expected and miss the one on the page. Knowing the subject is no protection."
    close: "Your step-by-step habit needs to begin with the reading. For this paper or any after it, practise underlining what a question asks before you write a word."
  doubt:
    with: clarity
    why: "Second-guessing makes this exam harder than the examiner did."
    for: "You can tell when you really understand something, because you can explain why it is so."
    against: "Doubt goes back to a sound answer and worries at it until it looks wrong. It does this in the exam room and for days afterwards, without any new evidence."
    close: "So ask for a reason before you give up on any answer. Take one point that is nagging at you, explain it aloud, and check it just once."
  strain:
    with: support
    why: "Worry about this exam is using the same head that has to do the thinking."
    for: "You have people whose opinion of you does not depend on a mark, and an hour with them is real rest."
    against: "Going over questions at night feels like doing something about the result. It only costs you sleep, and a tired memory mislays things that it knows."
    close: "Let their company interrupt the questions long enough for you to rest. Ring or sit with one of them this evening, and talk about anything else."
  delay:
    with: steadiness
    why: "Your result leans heavily on the topic that you least like to look at."
    for: "You learn well in small, regular doses, and whatever you have treated that way has stayed with you."
    against: "Every syllabus has a part that gets left until tomorrow. Unopened, it grows in the imagination until it seems to be the whole paper."
    close: "So give the dreaded topic one of your small doses, and see its real size. Spend twenty minutes on it, whether to prepare or to put your mind at rest."
  ideal:
    with: clarity
    why: "You are holding yourself to full marks in an exam that asks only for a pass."
    for: "You have a good sense of which parts of the subject are central, and those carry most of the marks."
    against: "Expecting to know everything turns one impossible question into a disaster. It takes the attention that several easy ones deserved."
    close: "Count up the central things that you do know, and one bad question shrinks accordingly. Look up the pass mark, and work out how much you are allowed to get wrong."
  past:
    with: openness
    why: "An old opinion of yourself as a candidate is getting between you and this exam."
    for: "You can still get interested in the subject for its own sake, and interest remembers things that fear forgets."
    against: "One bad paper, however long ago, can persuade you that you are no good at exams. Each difficult moment then seems to prove it, and you stop trying early."
    close: "So approach the subject with today's curiosity, which never sat that paper. Find one thing in it that you like, and explain it to somebody."
