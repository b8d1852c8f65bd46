# Whether to close a business. Whether it is losing money, whether there are staff, and what the asker hopes for are not known.
doing: "closing the business"
"yes": "The cards lean towards winding the business up, if the figures agree."
almost: "Closing the business may be right, but take advice on it first."
not-yet: "The cards would look further before deciding to close the business."
"no": "The cards lean against closing for now, but your accounts know more."
advice: "Go through the last year's figures with someone who has no stake in them."
out:
  clarity:
    with: doubt
    why: "You know this business well enough to judge when it has done its work."
    for: "You can be honest about what it earns and what it asks of you. An owner who sees that clearly can choose how things end."
    against: "The going back and forth is slowing. A single good week or bad one no longer changes your whole opinion."
    close: "So your judgement is settled enough to be checked by somebody else. Ask an accountant what an orderly closure would involve, before you announce anything."
  warmth:
    with: others
    why: "The business could close and leave your good name standing."
    for: "The care that you have taken over customers belongs to you personally. They will remember how they were treated long after they have forgotten the trading name."
    against: "The dread of what people will say is easing. Most of them have never run anything, and those who have will understand."
    close: "Save your thought for the people you served, since theirs is the opinion that will follow you. Draft them a note of thanks, and see how it feels."
  openness:
    with: past
    why: "Closing the business would free you for whatever interests you next."
    for: "You still have the appetite for new things that took you into business, and now you have a practical education to go with it."
    against: "The feeling that you owe it to your earlier efforts to continue is loosening. What those efforts taught you would be yours either way."
    close: "Seen like that, the work already done is a start on something else. List what you would carry with you, and take professional advice before you fix a date."
failed:
  strain:
    with: support
    why: "It is hard to tell whether the business is worn out or its owner is."
    for: "You have people who would help, and who can look at the business without having lain awake over it."
    against: "Tiredness makes every problem look permanent. When you have carried the whole thing yourself, closing can seem the only way of getting a day off."
    close: "So get the day off first, and decide afterwards. Ask someone to cover for you or take a chore off your hands, and read the accounts when you have slept."
  means:
    with: clarity
    why: "Closing a business has costs of its own, and they need counting first."
    for: "You know your facts better than anyone: what comes in, what goes out and what you have signed."
    against: "The paperwork does not stop when the trading does. Tax, contracts and anything owed can run on, and the order in which you deal with them matters."
    close: "Your facts are what an adviser needs to find the right order. Put every commitment on one sheet, and take it to an accountant this week."
  haste:
    with: steadiness
    why: "One bad stretch is too little to close a business on."
    for: "You have the staying power that it takes to run anything of your own, and you have seen takings go both ways."
    against: "After a wretched day, the impulse is to announce the end and be done. Customers believe such announcements at once, and anything that you might have sold loses its value."
    close: "Take your usual long view before you announce anything. Lay out the monthly figures as far back as they go, and look for the trend."
  ideal:
    with: openness
    why: "You are judging the business against the one that you meant it to be."
    for: "You are adaptable, as anyone must be who has dealt with real customers, and you can imagine it in another shape."
    against: "The original dream allows only two endings, triumph or closure. It hides the duller possibilities, such as trading on fewer days, keeping one line or finding a buyer."
    close: "So give the duller possibilities an open-minded look. Work out which single part earns most for the least trouble, and what it would look like alone."
  past:
    with: clarity
    why: "All that you have put into the business makes it hard to judge."
    for: "You have a clear business head, and would size up a stranger's books in an evening."
    against: "The past keeps interrupting. One moment all that effort means you must never stop, and the next it means you have given enough, yet neither tells you anything about next year."
    close: "Read your own books as the stranger's, with no history attached. Ask whether you would take this business on today, and write down why."
  silence:
    with: warmth
    why: "You have been keeping too much of the question of closing to yourself."
    for: "You care about the people whom the business touches, and they are likely to have some care for you in return."
    against: "An owner gets used to saying that everything is fine. That spares people for a while, but stops them from offering help that might alter your choice."
    close: "So let the care run both ways for once. Choose one discreet person whom the decision would affect, and tell them what you are weighing."
