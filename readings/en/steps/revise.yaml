# Whether to revise now. The exam may be tomorrow or far off, and the hour is not known; never discourages preparing.
doing: "revising now"
"yes": "The cards say that now is a good time to revise."
almost: "Do some revision, but decide what to cover before you start."
not-yet: "Take a short break first, and revise after it."
"no": "The cards favour a different way of revising from the one you had planned."
advice: "Test yourself for ten minutes, and see what the result says."
out:
  steadiness:
    with: delay
    why: "The hardest part of this revision is sitting down, and you are nearly there."
    for: "You keep going well once you have begun, and even a short session leaves the next one less to do."
    against: "The urge to put it off is running out of excuses. Avoiding the books has become more tiring than opening them."
    close: "So get yourself as far as the first line, and let persistence take over. Set a timer for twenty-five minutes, and start with whatever is on top."
  clarity:
    with: strain
    why: "An hour of revision now would go to the right place."
    for: "You know clearly which topics are sound and which you are hoping will not come up. That saves you from revising everything."
    against: "The worry that made the whole subject look like one great heap is easing. It is separating into pieces, and some of them are quite small."
    close: "Pick a small piece from among those that you hoped to avoid. Work at it until you can answer one question without the notes, and then take a break."
  openness:
    with: doubt
    why: "Your mind is in a good state to take things in, so revising now should pay."
    for: "You can get curious about almost anything once you ask why it is so, and a fact with a reason attached is much easier to remember."
    against: "The doubt about whether revising makes any difference is fading. Things that you went over before are proving quicker the second time."
    close: "Curiosity will make them quicker still. Turn one page of notes into five questions, and answer them aloud as if to a beginner."
failed:
  strain:
    with: steadiness
    why: "Revision only counts if your head is fresh enough to keep it."
    for: "You can work steadily in short stretches, and memory holds on to those far better than to one long siege."
    against: "When you are tired, your eyes go down the page and nothing goes in. You read the same paragraph three times, and get neither the learning nor the rest."
    close: "So rest properly, and then give it one short, steady stretch. Take ten minutes away from every screen, and fix a finishing time that protects your sleep."
  doubt:
    with: clarity
    why: "Revision is hard to begin until you know what to revise."
    for: "You can tell quite clearly whether you know a thing, as soon as you try to explain it."
    against: "Uncertainty sends you hopping between topics. Whichever one is open, another seems more likely to come up, and an hour goes by with four begun and none learnt."
    close: "Five minutes of explaining would choose the topic for you. Go down the syllabus, say a sentence aloud about each heading, and circle the first that leaves you stuck."
  ideal:
    with: openness
    why: "Waiting for a perfect revision session is holding up a useful one."
    for: "You are flexible, and can learn from a scrap of paper, a diagram or a question answered on the stairs."
    against: "The ideal calls for a clear desk, a whole free day and a timetable in four colours. Getting all that ready uses up the energy that was meant for the subject."
    close: "So drop the grand plan in favour of something scrappy. Find one practice question and the back of an envelope, and make those your whole equipment."
  haste:
    with: steadiness
    why: "Revising in a panic would cover a lot of pages and leave very little behind."
    for: "You have the patience to stay with one thing until it makes sense, and what makes sense is still there in the exam."
    against: "Hurry has you skimming everything, because stopping feels like falling behind. It all looks familiar as it goes past, and then will not come when the book is shut."
    close: "One topic learnt patiently will earn more marks than six skimmed. Choose the most important, and put the rest out of reach."
  others:
    with: support
    why: "Other people are taking up the attention that your revision needs."
    for: "You have someone on your side who would gladly test you, keep you company or look after your phone for an hour."
    against: "Everybody else is either tempting you away or announcing how much they have done. Each message costs a minute to read and ten more to find your place again."
    close: "So swap all of them for the one who helps. Tell that person what you mean to learn, and arrange to be asked three questions on it afterwards."
  past:
    with: clarity
    why: "Your usual way of revising may be more comfortable than it is useful."
    for: "You are honest enough to admit the difference between recognising an answer and being able to produce one."
    against: "The old habit is to reread and underline, starting with the chapter that you like. It passes the time virtuously, but the exam will give you a blank page and no underlining."
    close: "Try your honesty on a blank page first. With the notes shut, write what you remember of one topic, and let the gaps be your plan."
