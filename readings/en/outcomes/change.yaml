# Whether change is coming for someone who feels stuck or wonders about the next chapter. What kind of change is not known.
"yes": "Change is on its way, and it looks like a welcome one."
almost: "A change is likely, though it may start smaller than you hoped."
not-yet: "Your next chapter is not quite ready to begin."
"no": "The cards show no sudden change, though life need not stay as it is."
dated: "Life should start to move again {{ time }}."
early: "A first hint of your next chapter may come {{ time }}."
undated: "The cards cannot yet say when the change will come."
out:
  openness:
    with: past
    why: "Your next chapter starts with something that you try out of simple curiosity."
    for: "You are ready for something new, and have no fixed idea of what it must be. That lets you notice invitations that you would once have ignored."
    against: "The old routine is losing its hold. Things that you have always done are starting to look optional."
    close: "As you drop old habits, you will have time to try something else. Look at what is on near you this month, and circle whatever you know least about."
  steadiness:
    with: delay
    why: "Your next chapter grows out of things that you have been quietly doing all along."
    for: "You kept at it while life seemed to stand still, and you have learnt more in that time than you realise. It has left you well prepared."
    against: "The waiting is nearly done. Matters that would not budge, however you pushed, are beginning to give a little."
    close: "So look again at what you have learnt while waiting. Ask someone who knows you well what they think you would enjoy next."
  clarity:
    with: doubt
    why: "Life starts moving again as you become surer of what you want from it."
    for: "You know your own mind better than you did. You can say what you would like more of in your days, and that gives you somewhere to start."
    against: "The indecision is passing, and it is getting easier to picture a life that you would enjoy."
    close: "So look at that life more closely. Describe an ordinary Tuesday in it to a friend, and see whether you still like it."
failed:
  past:
    with: openness
    why: "What keeps life the same is mostly the force of habit."
    for: "You are curious, and ready for something different. That is what made you ask in the first place."
    against: "Old habits make it easy to take the same route and spend your evenings the same way. Each choice is sensible, but together they leave no room for anything new."
    close: "So break one small habit, and follow your curiosity instead. This week, spend an hour somewhere that you have always walked past."
  doubt:
    with: clarity
    why: "It is hard to move on until you know which way you want to go."
    for: "You are honest with yourself about what has gone stale. You are just as clear about what you would hate to lose."
    against: "Second thoughts follow every idea. One future appeals on Monday and another by Thursday, and neither lasts long enough to be looked into."
    close: "So narrow the choice by starting from what you are sure of. List three things to keep, and drop any idea that would cost you one."
  ideal:
    with: steadiness
    why: "If you wait for one great turning point, you may overlook the small ones."
    for: "You can keep a thing up. Whatever you do a little of every week soon becomes part of your life."
    against: "It is tempting to dream of waking up one morning to find everything different. Beside that, a new acquaintance or a new interest hardly seems worth following up."
    close: "So begin with something small, and keep it up. Choose one piece of the life that you imagine, and make time for it every week for a month."
  strain:
    with: support
    why: "Everyday life is taking so much of your energy that little is left for anything new."
    for: "You have help that you have not called on. People who assume that you are managing would gladly lend a hand."
    against: "Tiredness sets in once the necessary things are done, before you reach the interesting ones. It is easy to mistake that for having no ideas."
    close: "A little help would give you some of that energy back. Hand over one chore this week, and spend the time thinking about what comes next."
  others:
    with: warmth
    why: "Doing something new is harder when people are used to you as you are."
    for: "You care about those around you, and they know it. That affection would come with you into any new chapter."
    against: "Other people's opinions can stop you before they have even given them. It is easy to imagine their disapproval, and drop an idea that nobody has objected to."
    close: "People who know that you care about them may well be pleased for you. Mention one idea to the kindest of them, and hear what they really say."
  means:
    with: clarity
    why: "Between you and a different life stand some very practical questions of time and money."
    for: "You have a clear head for facts, and can look at an awkward figure without either panicking or pretending."
    against: "The cost and the arrangements can put you off before you have looked into them. While they stay vague, the cheap changes look just as impossible as the dear ones."
    close: "So take one idea, and get the facts about it. Find out what its first stage would really take, in hours and money."
