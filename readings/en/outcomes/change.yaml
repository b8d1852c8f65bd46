# Whether change is coming for someone who feels stuck or wonders about the next chapter. What kind of change is not known.
"yes": "Change is on its way, and it looks like a welcome one."
almost: "A change is likely, though it may start smaller than you hoped."
not-yet: "Your next chapter is not quite ready to begin."
"no": "The cards show life keeping its present shape for now."
dated: "Life should start to move again {{ time }}."
early: "A first hint of your next chapter may come {{ time }}."
undated: "The cards cannot yet say when the change will come."
out:
  openness:
    with: past
    why: "Your next chapter starts with something that you try out of simple curiosity."
    for: "You are ready for something new, and have no fixed idea of what it must be. That lets you notice invitations that you would once have ignored."
    against: "The old routine is losing its hold. Things that you did because you had always done them are starting to look optional."
    close: "Every habit that you outgrow leaves a free hour for something untried. Look at what is on near you this month, and circle whatever you know least about."
  steadiness:
    with: delay
    why: "The change ahead grows out of things that you have been quietly doing all along."
    for: "You kept at it while life seemed to stand still, and you have learnt more in that time than you realise. It has left you well prepared."
    against: "The waiting is nearly done. Matters that would not budge, however you pushed, are beginning to give a little."
    close: "So your patience is about to have something to work with. Think of one plan that stalled through bad timing, and check whether the same obstacle is still there."
  clarity:
    with: doubt
    why: "Life starts moving again as you become surer of what you want from it."
    for: "Feeling stuck has taught you your own mind. You can say what you have had enough of, and that already rules out most of the wrong turnings."
    against: "The back and forth between possibilities is settling. One keeps returning, and you argue with it less."
    close: "The idea that has outlasted your doubts is the one to look at closely. Describe an ordinary Tuesday in that life, on paper, and see whether you still like it."
failed:
  past:
    with: openness
    why: "Your weeks repeat themselves so exactly that anything new has trouble getting in."
    for: "You have an appetite for something different. The restlessness that made you ask is curiosity with nothing to do."
    against: "Habit picks your route, your company and your evenings before you have been consulted. Each choice is sensible, and together they give you last month all over again."
    close: "So take one of those choices away from habit and hand it to your curiosity. This week, spend an hour somewhere that you have always walked past."
  doubt:
    with: clarity
    why: "You know that you want a change, but have not settled which one."
    for: "You are honest with yourself about what has gone stale. You are just as clear about what you would hate to lose."
    against: "Second thoughts follow every idea. One future appeals on Monday and another by Thursday, and neither lasts long enough to be looked into."
    close: "Start from what you are sure of, and there will be fewer futures to choose among. List three things to keep, and drop any idea that would cost you one."
  ideal:
    with: steadiness
    why: "Watching for one great turning point makes you overlook the small ones."
    for: "You can keep a thing up. Whatever you do a little of every week becomes, in time, a real part of your life."
    against: "You picture waking up one morning to find everything different. Beside that, a new acquaintance or a new interest hardly seems worth following up."
    close: "So give a modest beginning the benefit of your persistence. Choose the smallest piece of the life that you imagine, and make it a weekly fixture for a month."
  strain:
    with: support
    why: "Keeping your present life running leaves you very little energy for a new one."
    for: "You have help that you have not called on. People who assume that you are managing would gladly lend a hand."
    against: "By the time the necessary things are done, you are too tired for the interesting ones. It is easy to mistake that for having no ideas."
    close: "A borrowed pair of hands could free the energy that change requires. Hand over one chore this week, and spend the time thinking about what comes next."
  others:
    with: warmth
    why: "Change is harder when other people are used to you as you are."
    for: "You care about those around you, and they know it. That affection would come with you into any new chapter."
    against: "Their expectations get a vote before your wishes do. You imagine the raised eyebrow or the inconvenience, and put an idea away without anyone having actually objected."
    close: "The people you are so careful of deserve the chance to be pleased for you. Mention one idea to the kindest of them, and hear what they really say."
  means:
    with: clarity
    why: "Between you and a different life stand some very practical questions of time and money."
    for: "You have a good head for facts, and can look at an awkward figure without either panicking or pretending."
    against: "Every daydream stops at the same place: what it would cost, and how to arrange it. While that stays vague, the cheap changes look just as impossible as the dear ones."
    close: "So put your head for facts to work on one daydream. Find out what its first stage would really take, in hours and money."
