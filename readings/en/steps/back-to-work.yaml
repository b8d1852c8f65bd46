# Whether to go back to work after a break or a baby. The reason, the length, any children and whether a post is waiting are not known.
doing: "going back to work"
"yes": "The cards lean towards a return to work, at your own pace."
almost: "Going back to work looks right, once the arrangements are in place."
not-yet: "Give yourself a little longer before returning to work, if you can."
"no": "The cards lean against returning to work on these terms, but you know best."
advice: "Sketch one ordinary weekday, hour by hour, and see where it pinches."
out:
  steadiness:
    with: doubt
    why: "Your working self is still there, and would come back sooner than you think."
    for: "You have kept going through days that had no timetable except the one you made, and that takes as much discipline as any job."
    against: "The fear of having gone rusty is wearing off. Passwords and procedures may have changed, but those are a week's learning."
    close: "So expect one clumsy week, and trust your discipline for the rest. Ask someone in your line of work what is new, and read up on one thing."
  support:
    with: strain
    why: "You would not have to manage the return to work single-handed."
    for: "You have people on your side, and a lift, a meal or a friendly voice on the first day goes a long way."
    against: "The worry about how it will all get done is easing. You are starting to accept that some of it can be done by others, and some can be left."
    close: "Decide which is which while you still have time to think. Ask one person for one particular piece of help in your first week."
  openness:
    with: past
    why: "You can go back to work as the person you are now."
    for: "You are ready for something fresh, and time away has given you a new eye for what is worth doing in a working day."
    against: "The pull of how things used to be is weakening. You no longer feel bound to pick up every old duty where you left it."
    close: "That fresh eye can choose what comes back with you. Before discussing terms, note one thing that you miss and one that you will not resume."
failed:
  strain:
    with: support
    why: "Going back would add a job to days that are already taking your strength."
    for: "You have people who would help, and most of them are only waiting to be told how."
    against: "Whatever has occupied you during the break will not stop because work has started. Carry both alone, and you will be short of sleep by the second week."
    close: "So give your helpers something definite before you give an employer a date. Choose one regular task that someone else could take over, and try the arrangement now."
  means:
    with: clarity
    why: "Your return to work will stand or fall on the practical arrangements."
    for: "You think clearly about details, and know exactly what has to happen in your day."
    against: "Hours, travel and costs all have to fit together, along with anything that needs covering while you work. A plan that only just fits will break on the first morning that something runs late."
    close: "Use that knowledge to find the weak points. Write out one working week with its times and costs, and add a fallback for the tightest moment."
  doubt:
    with: steadiness
    why: "Time away has taken more from your confidence than from your ability."
    for: "You built your skills by steady practice, and things learnt that way come back quickly when they are used."
    against: "Doubt says that everything has moved on and you have forgotten it all. Believe that, and you may ask for less pay or a smaller job than you could do with ease."
    close: "A little practice would show how much remains. Spend an hour on a task from your line of work, before you discuss terms with anyone."
  others:
    with: clarity
    why: "Everybody has a view on when you should go back to work."
    for: "You know your own mind, and you alone have the facts about your energy, your money and what you miss."
    against: "Other people will think it too soon or high time, whichever you choose. A date picked to satisfy them is one that you will resent on the first hard morning."
    close: "So consult your own facts before you hear any more opinions. Write down three signs of being ready, and see how many you have."
  ideal:
    with: openness
    why: "You are expecting to return to work exactly as you were before the break."
    for: "You have adapted to one change of routine already, so you can find new ways of doing things."
    against: "The standard in your head is full speed from the first day, with nothing slipping at home. Against that, a perfectly normal first month would feel like failure."
    close: "Use the same adaptability on the shape of the job. Sketch a gentler version, with fewer days or shorter ones, and find out whether it could be had."
  haste:
    with: steadiness
    why: "The wish to have things back to normal could send you to work before you are ready."
    for: "You have patience, and know that a new routine takes hold gradually."
    against: "In a hurry, you would agree to the earliest date and the fullest hours. It is much harder to cut those down afterwards than to build them up."
    close: "So build up to the working day before you promise it to anyone. Keep its hours for a few days at home, and notice how you feel by the last afternoon."
