# Whether to change subject or course, drop a subject or go part-time. Which change it is, and why, are not known.
doing: "making this change to your studies"
"yes": "The cards lean towards making this change to your studies."
almost: "Changing your studies could be right, once you know what it involves."
not-yet: "Give it a little longer before you change your studies."
"no": "The cards lean against this change to your studies for now, but you decide."
advice: "Sit in on the other subject, and ask which credits would carry over."
out:
  clarity:
    with: past
    why: "You know more about what suits you than you did when you chose these studies."
    for: "You can see clearly now how you learn and what holds your attention. Finding that out is part of an education."
    against: "The feeling that you must be loyal to your first choice is fading. It was a reasonable guess, made before you had tried any of it."
    close: "So let the better information improve on the guess. Ask how much of your completed work would count after the change, and by when you must decide."
  support:
    with: others
    why: "This change to your studies is likely to meet more help than resistance."
    for: "You have people on your side who would sooner see you thriving than sticking to a plan, and staff who arrange such things every year."
    against: "The dread of what everyone will think is easing. For most of them it would be news for about a day."
    close: "Begin with the likeliest ally, and the others will be easier to tell. Explain your reasons to that person, and then book a talk with a tutor."
  openness:
    with: doubt
    why: "Your studies could fit you better, and you are flexible enough to alter them."
    for: "You adapt quickly, so a new timetable or a different group would soon feel ordinary, and you would bring fresh interest to the work."
    against: "The second-guessing is dying down. When you imagine the change already made, there is more relief in the thought than alarm."
    close: "A short trial would show whether the relief is real. Ask whether you can follow the new arrangement for a week or two before anything is signed."
failed:
  haste:
    with: steadiness
    why: "A single bad week is too little to rearrange your studies on."
    for: "You have stuck with difficult things before, and know that some of them became easier just after they were at their worst."
    against: "The urge to change comes straight after a poor mark or a baffling class. Act on it that day, and you will never know whether the trouble was the course or one topic."
    close: "So stick with it just long enough to find out. Check the last date for changes, and meanwhile note which classes interest you."
  means:
    with: clarity
    why: "A change to your studies can have consequences in the small print."
    for: "You are clear about where you would like your studies to lead, and that tells you which rules to look up."
    against: "Credits, fees, funding and later entry requirements may all be tied to what you are taking now. One simple form could add a year or close off an option without anybody warning you."
    close: "Check the rules against your destination before you sign. Ask whoever handles enrolment to confirm in writing what the change would affect."
  ideal:
    with: openness
    why: "The arrangement that you would change to looks easy because you have not lived with it."
    for: "You are willing to try things, and most changes of study can be sampled before they are made."
    against: "You know every dull hour of your present timetable and only the attractions of the other. Expect it to cure everything, and its first dull hour will feel like a second mistake."
    close: "So sample the dull hours too. Get the new timetable, and talk to a student who already follows it."
  silence:
    with: support
    why: "Those who teach you may not know that anything about your studies is wrong."
    for: "There is help to be had. Tutors have seen many students want a change, and they know of options that are not in the handbook."
    against: "It is tempting to say nothing until your mind is made up. That leaves you choosing between two possibilities, when there may be several."
    close: "A tutor can show you the rest if you speak while still undecided. Ask for ten minutes, and begin with what is not working."
  others:
    with: warmth
    why: "Other people's expectations have got mixed up in your choice of what to study."
    for: "You have real likings of your own, and some work that you look forward to."
    against: "What friends are taking, what sounds impressive and who might be disappointed all pull at you. You could change to suit them, or stay to suit them, and be equally bored."
    close: "So ask your own likings before you ask anybody else. Note which work you reach for first this week, and whether the change would give you more of it."
  strain:
    with: clarity
    why: "Feeling stretched makes it hard to see what is wrong with your studies."
    for: "You can think a problem out clearly, and the question here is a simple one: too much work, or the wrong work."
    against: "Tiredness makes the two feel the same. You might swap a subject when you needed a lighter load, or lighten the load and still dislike the subject."
    close: "Put that question to a rested head. Take a full day off, then spend one unhurried hour on the work, and see whether it interests you."
