# Whether to accept a proposal of marriage, made or expected. What the asker wants is not known.
doing: "accepting the proposal"
"yes": "The cards lean towards accepting, but only you can give the answer."
almost: "Accepting could be right for you, after one more frank conversation."
not-yet: "You are entitled to more time before you answer this proposal."
"no": "As things stand, the cards lean against accepting, though the answer is yours."
advice: "Take the time you need, and talk about the life after the wedding."
out:
  clarity:
    with: doubt
    why: "Your answer to this proposal is getting clearer the longer you look at it."
    for: "You see this person as they are, and you are not counting on marriage to alter anything about them."
    against: "The flutter of second thoughts is settling. Much of it came from the sheer size of the question."
    close: "So let your clear view have one quiet day without the flutter. Live until tomorrow evening as though you had privately said yes, and notice how you sleep."
  warmth:
    with: ideal
    why: "What speaks for this proposal is the affection that you bring to it."
    for: "Your fondness lasts through dull days and bad moods, and those are where a marriage spends much of its time."
    against: "You are letting yourself off the duty to feel exactly as people do in films. Your own quieter feelings are getting a hearing."
    close: "Everyday fondness is a better guide than any film. Recall a recent day when things went wrong, and ask yourself whether you felt cared for in return."
  support:
    with: others
    why: "You are free to answer this proposal for yourself, and that is what would make a yes worth having."
    for: "You have people who will love you engaged or not, so you need accept nothing for fear of being alone."
    against: "The noise of what everybody expects is dying down, and you can hear your own opinion again."
    close: "So keep the crowd out a little longer, and let in just one of those people. Tell them what you are inclined to say, and listen to your own voice as you do."
failed:
  haste:
    with: steadiness
    why: "A proposal seems to demand an instant answer, and yours needs longer."
    for: "You make up your mind steadily, and the decisions that you have slept on are the ones that you trust."
    against: "With someone waiting and hoping, any pause feels cruel. A yes given to end the pause would be announced by nightfall, and much harder to reconsider."
    close: "So give this decision the nights that you would give a smaller one. Prepare a kind sentence asking for time, and name the day when you will talk again."
  doubt:
    with: clarity
    why: "You have a reservation about this proposal, and have not yet put a name to it."
    for: "You are honest enough to ask the question, when it would be easier to be swept along."
    against: "A nameless doubt spreads over everything. You cannot tell whether it concerns the person, the timing or marriage itself, and each of those calls for a different answer."
    close: "Honesty can narrow it down. Imagine the same proposal made two years from now, with nothing else changed, and notice whether the doubt is still there."
  others:
    with: support
    why: "Too many other people's feelings are riding on your answer to this proposal."
    for: "You have someone who would back you whichever answer you gave, and would not need it explained."
    against: "You can already see who would be delighted and who would be hurt. It is possible to get engaged out of consideration for them all, and never once be consulted yourself."
    close: "So find the one person whom you cannot disappoint. Say both answers aloud to them, first yes and then no, and notice which lets you breathe."
  silence:
    with: warmth
    why: "There is something that you need to ask before you can answer a proposal."
    for: "You care about the person asking, and would not want to give them a promise with a piece missing."
    against: "It seems ungracious to meet a ring with questions about money, family or where to live. So they go unasked, and your yes would cover terms that you had never heard."
    close: "Asking is the more caring course, however ungracious it feels. Choose the question that you most dread raising, and raise it before you give any answer."
  ideal:
    with: clarity
    why: "You are judging this proposal by how you always imagined that it would feel."
    for: "You have a clear knowledge of this person, gathered on ordinary days when nobody was trying to be romantic."
    against: "The dream of being asked can mislead in both directions. It can make a quiet, good offer seem flat, or a beautiful moment seem like a reason to marry."
    close: "So put the moment aside and consult the ordinary days. Think through the last month together, and ask whether you would choose many more like it."
  past:
    with: openness
    why: "What you have already seen of marriage is answering this proposal for you."
    for: "You are open to the idea that two people can write their own rules."
    against: "The marriages that you have known left you with fixed ideas of what follows a yes. You could end up accepting or refusing one of those, and overlook the one on offer."
    close: "Use that freedom to describe the marriage that you would want. Write five lines about it, and ask your partner to do the same without looking."
