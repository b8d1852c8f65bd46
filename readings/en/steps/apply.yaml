# Whether to apply for a job or a place. What it is, and how near the closing date is, are not known.
doing: "applying"
"yes": "The cards are in favour of your putting in an application."
almost: "It is worth applying, once you have sharpened your case."
not-yet: "Hold your application back for one more careful look."
"no": "As things stand, the cards do not favour this application."
advice: "Read the requirements again, and mark the ones that you can prove."
out:
  clarity:
    with: doubt
    why: "You have a better case for applying than you have been giving yourself credit for."
    for: "You can say clearly what you have done and why it is relevant, which is all that a tired reader wants from an application."
    against: "The doubt over whether you tick every box is easing. Such lists describe a wish, and the person chosen seldom matches all of it."
    close: "So state your case plainly, and leave the counting of boxes to them. Draft the opening paragraph today, with your strongest example in the first sentence."
  steadiness:
    with: delay
    why: "All that this application needs from you is a few hours of ordinary work."
    for: "You are good at keeping on once you have started, and a form gives way to that one box at a time."
    against: "The urge to put it off until you feel more impressive is passing. You would be the same person on the closing date, only more rushed."
    close: "Since starting is the only hard part for you, make the start tiny. Open the form, fill in your name, and carry on for twenty minutes."
  support:
    with: others
    why: "You need not put this application together alone."
    for: "There are people who would gladly back you, with a reference or a second pair of eyes. Most are rather flattered to be asked."
    against: "The thought of all the other applicants is losing its power to frighten. You have been imagining each of them at their best, and they are as nervous as you."
    close: "A real ally deserves more of your attention than an imaginary rival. Ask one person today whether they would read your draft before it goes."
failed:
  haste:
    with: clarity
    why: "An application sent in a rush would read like one meant for somewhere else."
    for: "You read clearly and can pick out what is really being asked for, even in a page of official wording."
    against: "In the hurry to have it done, you would reach for phrases that fit any opening. Whoever reads it will have met those phrases all morning."
    close: "So do your careful reading before you do any writing. Underline the three things that they most want, and see whether you have a real example for each."
  doubt:
    with: support
    why: "You are a harsh judge of your own fitness to apply."
    for: "You have people on your side who remember your successes better than you do, and can name them without blushing."
    against: "Doubt takes you straight to the one requirement that you lack. Written in that mood, the application would be a long apology, and its readers might believe it."
    close: "Borrow a friend's memory of you before you trust your own doubts. Show the requirements to someone who knows what you can do, and have them tick the ones you meet."
  means:
    with: steadiness
    why: "This application could fail on its paperwork before anybody considers you."
    for: "You are methodical when it counts, and can work down a dull list without skipping to the end."
    against: "The practical side always takes longer than it looks: the certificate to be found, the referee to be asked, the form that will not save. A single missing item can rule out an excellent candidate."
    close: "So be methodical first and eloquent afterwards. Copy out the conditions and the closing date, and check that you can supply everything in time."
  others:
    with: warmth
    why: "Your application would be read in a pile, and it needs a reason to be remembered."
    for: "When you care about something it shows in the way you talk about it, and that is hard for anyone to copy."
    against: "The other applicants will be just as hardworking and enthusiastic on paper. If you try to sound as a candidate should, you will sound exactly like them."
    close: "Nobody else in the pile can write about what you care for. Try saying aloud why you want this particular opening, and note it down."
  ideal:
    with: openness
    why: "You are asking a great deal of an opening that you know only from the outside."
    for: "You are curious, and would rather find out how a place really works than go on admiring its description."
    against: "It is easy to picture a whole new life around one vacancy. Then every line of the form feels fateful, and a refusal would cost you something that never quite existed."
    close: "Let curiosity cut the picture down to life size. Find one first-hand account of the place, and one other opening to compare it with."
  past:
    with: clarity
    why: "The memory of being turned down is getting into this application."
    for: "You are honest enough to look at a disappointment and separate what you could improve from what was plain luck."
    against: "An old refusal can teach you to try a little less so that it will hurt less. The result is a half-hearted form, which invites the same answer."
    close: "So take the lesson from the old refusal and leave the sting. Name one thing that you can offer now and could not then, and build your notes around it."
