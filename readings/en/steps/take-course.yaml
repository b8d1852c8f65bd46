# Whether to take a course. The subject, the price, the length and whether it is for work or pleasure are not known.
doing: "taking the course"
"yes": "The cards are in favour of your taking the course."
almost: "The course looks worth taking, once you have checked what it delivers."
not-yet: "Wait a little before you sign up for the course."
"no": "As things stand, the cards advise against this particular course."
advice: "Try a sample lesson, and count the hours that it really needs."
out:
  openness:
    with: doubt
    why: "This course has caught your interest, and interest makes learning much easier."
    for: "You are ready for something new, and willing to be the one who asks the obvious question. The rest of a class is always grateful for that person."
    against: "The doubt about whether you would keep up is easing. Courses are made for people who do not know the subject yet."
    close: "So a beginner's questions are all that you need to bring. Ask whether you can try the first session before you commit to the rest."
  steadiness:
    with: delay
    why: "You would get full value from this course, because you finish things."
    for: "You keep turning up. By the middle weeks, when the class has thinned, that earns you the teacher's attention and most of the progress."
    against: "The habit of leaving it until next term is losing its hold. You can see that next term will be about as busy as this one."
    close: "Once the dates are fixed, your persistence will do the rest. Copy them all into your diary, and enquire about a place if they fit."
  support:
    with: ideal
    why: "The best thing about this course would be the people to learn with."
    for: "You do well with support, and a teacher can correct in a minute what you might puzzle over for a month."
    against: "The idea that you ought to be able to master it all by yourself is fading. It was a high standard, and a slow way to learn."
    close: "Since the help is what you would be going for, make sure of it. Ask how many are in the group, and who would look at your work."
failed:
  haste:
    with: clarity
    why: "You could sign up for this course knowing very little about it."
    for: "You have good judgement about what is worth your time, whenever you are left in peace to use it."
    against: "Enrolment is designed to hurry you, with its last few places and its closing dates. Signing up also feels so much like learning that you could do it without reading the syllabus."
    close: "So give your judgement an evening of peace. Close the booking page, read the list of lessons, and count how many would teach you something new."
  ideal:
    with: openness
    why: "You are expecting this course to change more than a course can."
    for: "You enjoy finding things out, and that pleasure starts with the first lesson."
    against: "It is easy to picture yourself at the end, skilled and in demand. What most courses give is a beginning, and if you were counting on a transformation you would lose heart halfway."
    close: "See whether the pleasure of learning would be reward enough by itself. Try a sample lesson or a library book on the subject, and notice whether you want the next part."
  strain:
    with: steadiness
    why: "The course would need hours that you are already using."
    for: "You are good at keeping a regular appointment, once it has a proper place in your week."
    against: "Study tends to be given whatever energy is left at the end of the day. Miss one session through tiredness and there are two to catch up, and soon the course is one more thing to feel guilty about."
    close: "So find the regular place before you find the fee. Keep the hours free for two weeks, and see whether they stay free."
  means:
    with: clarity
    why: "This course has yet to prove itself worth the cost."
    for: "You can be precise about what you want to be able to do, which makes it easy to compare ways of learning it."
    against: "The cost seldom stops at the fee. There may be materials, travel or a second level to buy, and the same knowledge may be going cheaper somewhere less well advertised."
    close: "With a precise aim, you can shop for it like anything else. Find two other ways to learn the same thing, and read this one's refund terms."
  others:
    with: support
    why: "Most praise of this course comes from people who want you on it."
    for: "You have friends and acquaintances with nothing to sell, and one of them may know a former student or the field itself."
    against: "Other people's enthusiasm is a poor guide here. The glowing reviews were chosen by the organisers, and those who gave up in the third week were not asked."
    close: "So use your own circle to reach somebody who was not chosen. Ask that person what they can do now that they could not do before."
  doubt:
    with: warmth
    why: "You may be looking to this course for permission as much as for knowledge."
    for: "You care about the subject, and people who care have usually taught themselves more than they realise."
    against: "Self-doubt always wants one more certificate before it will let you begin. It could sit you through weeks of things that you know, and then recommend the advanced level."
    close: "Try what you love on something real, and the true gaps will show. Attempt one small project unaided, and check whether the course covers the places where you stick."
