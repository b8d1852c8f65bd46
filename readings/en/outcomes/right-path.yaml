# Whether the asker is on the right path. The path is not known, so neither carrying on nor turning back is urged.
"yes": "The signs are that you are heading the right way."
almost: "You seem broadly on course, with one small correction to make."
not-yet: "It is too early to tell where this path leads."
"no": "The cards suggest that your present course deserves a second look."
dated: "You should feel surer of your direction {{ time }}."
early: "A first sign of where you are heading may come {{ time }}."
undated: "No date shows yet for feeling sure of your path."
out:
  clarity:
    with: doubt
    why: "The best evidence for your path is that you can say why you are on it."
    for: "You are honest with yourself, and willing to ask awkward questions, including this one. People who do that seldom stray far."
    against: "The urge to reopen every decision is weakening. A bad day is starting to feel like a bad day and nothing more."
    close: "So put your reasons on paper while the doubts are quiet. Add what would make you change your mind, and keep the page for the next time you wonder."
  steadiness:
    with: delay
    why: "Your direction shows best when you look at how far you have come."
    for: "You have moved by small, regular efforts, none of which felt like much. Between them they have taught you things that once seemed beyond you."
    against: "The stretch with nothing to show is coming to an end, and you will soon have real results by which to judge."
    close: "Those results will make more sense beside a record of where you began. Find a message or a photograph from a year ago, and list what you have learnt since."
  support:
    with: others
    why: "A good sign for your path is the company that you keep."
    for: "There are people who wish you well and would tell you frankly if they were worried. With friends like that, you could not go far wrong unwarned."
    against: "The opinions of onlookers are mattering less. You no longer feel that your life has to be explained to everyone who asks."
    close: "That frees you to listen to the few who really know you. Ask one of them what suits you about your present life, and what they would change."
failed:
  doubt:
    with: clarity
    why: "Whether your path feels right has come to depend on your mood."
    for: "You are a clear thinker, and you had reasons for coming this way. Unlike feelings, reasons can be checked."
    against: "After a good day the path is right, and after a bad one your whole life is a mistake. With the verdict changing so often, you learn nothing from either."
    close: "So judge the path by your reasons, and leave the moods out of it. Write down why you set out, and tick whatever is still true."
  others:
    with: clarity
    why: "You have been checking your direction against people who are going somewhere else."
    for: "You know what you value, and that is the only fair test of your course."
    against: "Somebody your age has always got further, and somebody else always has advice. Their milestones can make a good path feel wrong, or keep you on a poor one because it is admired."
    close: "Put your own values where their milestones have been. Name the three things that matter most to you, and see how much of last week went to each."
  delay:
    with: steadiness
    why: "Your path is hard to judge because its results are so slow to appear."
    for: "You are consistent. You give things an honest trial, so whatever this one shows over time can be believed."
    against: "From one day to the next, slow progress and no progress look exactly alike. You keep waiting for a sign without deciding what would count."
    close: "So measure over a stretch long enough for steady effort to show. Decide what you would expect to see in three months, and put a reminder in the calendar."
  strain:
    with: support
    why: "You are too tired at present to tell a wrong path from a steep one."
    for: "You have people who know you well. They can see whether you are more yourself these days or less."
    against: "Exhaustion gives the same answer to every question, which is that you have had enough. It may be right, but it would say so whichever way you had come."
    close: "Borrow the eyes of someone who is less weary. Ask them how you have seemed lately, and think over the answer after a good night's sleep."
  past:
    with: openness
    why: "Your course was set some time ago, and you have changed since then."
    for: "You are able to think again without feeling foolish. Picturing several good futures frees you to judge this one fairly."
    against: "All that you have already put in makes the question hard to ask. Any adjustment feels like wasting that effort, so the old decision stands unexamined."
    close: "So look at your life as a curious newcomer would, with no effort to defend. Ask which parts you would choose again today, and note any that make you pause."
  ideal:
    with: warmth
    why: "You are measuring a real path against a perfect one."
    for: "You care about the people and things in your life, and can feel where that care is returned."
    against: "The life that you did not choose has no dull Tuesdays in it, because you have only imagined it. Your actual days lose to it every time, whatever they are worth."
    close: "Judge those days by how much you find to love in them. For a week, note each evening what you were glad of, and what you only endured."
