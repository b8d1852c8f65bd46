# Whether the asker will be promoted. The kind of workplace, and whether a post is open, are not known.
slow: true
"yes": "The cards see a promotion ahead of you."
almost: "Promotion is within reach, though your case is not quite made."
not-yet: "A promotion looks to be some way off yet."
"no": "As things stand, the cards do not see this promotion coming."
dated: "Promotion may come {{ time }}."
early: "A first hint of promotion may come {{ time }}."
undated: "No date shows yet for a promotion."
out:
  steadiness:
    with: delay
    why: "Your record is what carries you towards promotion."
    for: "You have done the job well on ordinary days, when nobody was taking notes. That is why more responsibility would seem safe in your hands."
    against: "The sense of standing in a motionless queue is passing. Posts and duties do get reshuffled, and your turn is drawing nearer."
    close: "So when the queue moves, a steady record is the thing to have ready. Write half a page on what you have taken on since you started in this role."
  support:
    with: others
    why: "Promotion comes nearer because your name is in good standing."
    for: "You have people at work who rate you, and they say so when you are not there. That counts for more than anything you could claim yourself."
    against: "Rival claims are weighing less than you feared, and those who decide are finding it easier to agree."
    close: "With the field less crowded, one voice in your favour carries further. Thank somebody who has backed you, and tell them which role you are hoping for."
  openness:
    with: doubt
    why: "What marks you out for promotion is your appetite for learning the next job."
    for: "You are curious about how things work beyond your own duties, and managers take that as a sign of someone ready for more."
    against: "The fear of being out of your depth is receding. It is becoming clear that nobody arrives at the next level already knowing it."
    close: "So let curiosity take over the questions that used to worry you. Ask someone in a senior role what surprised them most in their first month."
failed:
  silence:
    with: clarity
    why: "The people who decide on promotions need to hear how much you want one."
    for: "You know where you would like to get to, and you can give reasons that have to do with the work."
    against: "It is tempting to let good results do the asking. From above, someone who works well and says little looks like someone who is happy where they are."
    close: "So put what you know into words that cannot be mistaken for contentment. Ask your manager what you would need to show to reach the next level."
  others:
    with: support
    why: "Your promotion will be discussed in a conversation that you are not part of."
    for: "There are people who have seen your work at close quarters and would speak well of it if anyone asked them."
    against: "Other names will come up, each with a backer, and whoever has the last word may hardly know you. Merit gets overlooked when nobody present can describe it."
    close: "You need one of those well-wishers to be heard in that conversation. Pick the most senior, and ask for their advice on moving up."
  strain:
    with: steadiness
    why: "Your present job leaves you little strength for earning the next one."
    for: "You are dependable week after week, and nobody is given more responsibility without that."
    against: "The reward for being reliable is usually more of the same work. Carrying it all wears you out, and makes you look like someone who cannot be spared from the post."
    close: "So spend some of that dependable effort on work that belongs to the level above. Choose one routine task that somebody else could learn, and propose handing it on."
  means:
    with: openness
    why: "A promotion needs a vacancy and a budget as well as a deserving person."
    for: "You are willing to learn unfamiliar work, which gives you more ways up than the one directly overhead."
    against: "There are only so many senior posts, and each has to be paid for. You can be entirely ready and still find no place free."
    close: "If the way straight up is full, your adaptability can find a way round. Look for a part of the work that is growing, and ask what help it needs."
  doubt:
    with: clarity
    why: "Part of you is still unsure that you belong at the next level."
    for: "You judge work fairly, and you can see that the people above you also had things to learn when they got there."
    against: "Doubt makes you wait until you could do the senior job perfectly. Meanwhile you offer your opinions as questions, and those who promote take the hesitation at face value."
    close: "So apply that fair judgement to your own readiness. List the duties of the job above yours, and tick each one that you have already done."
  haste:
    with: warmth
    why: "Impatience for promotion could cost you the goodwill that leads to it."
    for: "You treat the people around you well, and anyone choosing whom to promote asks first whether others would work for them."
    against: "Once you feel overdue, the present job starts to seem beneath you. It shows in a sigh or a half-meant threat to leave, and such moments are remembered."
    close: "Your way with colleagues makes a better argument than any ultimatum. When the impatience next rises, help someone with a problem as you would if you were in charge."
