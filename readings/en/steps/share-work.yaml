# Whether to publish, post or show one's work. It may be writing, pictures, music or anything else, for any audience.
doing: "showing your work"
"yes": "The cards are in favour of letting people see your work."
almost: "Show your work, after one more careful look at it."
not-yet: "Keep the work to yourself a little longer."
"no": "As things stand, the cards would not put this work before the public."
advice: "Show one piece to one honest person first."
out:
  warmth:
    with: doubt
    why: "The care that went into your work is likely to reach whoever sees it."
    for: "You made it with affection, and people respond to that long before they notice technique. Somebody may be very glad to come across it."
    against: "The doubt about whether it is good enough is quietening. You can look at it now and catch yourself liking parts."
    close: "So lead with a part that you like, since the affection is plainest there. Show it in one friendly place, and leave out the sentence that apologises for it."
  openness:
    with: ideal
    why: "Showing your work would teach you things that more polishing cannot."
    for: "You are curious about how it will strike people, and can hear a surprising reaction as news about the piece without taking it as a mark against you."
    against: "The need for it to be flawless first is relaxing. Your latest changes have been making it different more than better."
    close: "When the polishing stops helping, curiosity can take over. Share this version with a few people, and ask each what they remember of it the next day."
  steadiness:
    with: others
    why: "You can afford to show this work, because it will not be your last."
    for: "You keep at things, and an audience gathers slowly around someone who goes on turning up with more."
    against: "Other people's verdicts are losing their power over you. A quiet reception would be a disappointing afternoon, and you can see past it."
    close: "Having the next piece under way will keep any verdict in proportion. Make a start on it first, then share this one and get back to work."
failed:
  haste:
    with: steadiness
    why: "You are still too close to this work to see it as a stranger will."
    for: "You had the patience to make it, which took far longer than a last check would."
    against: "The rush of finishing makes you want a response tonight. That is how the small flaw gets out, the one that you notice a minute after everyone else has seen it."
    close: "So give the work a little more of that patience. Put it out of sight for three days, then go over it once from beginning to end."
  others:
    with: support
    why: "A crowd makes a rough first audience for your work."
    for: "You have someone on your side who would give it proper attention, and who wants it to be good as much as you do."
    against: "Other people meet your work between two other things, in whatever mood they are in. One careless remark, or no remark at all, could colour your own view of it for months."
    close: "Get one attentive opinion to set against the careless ones. Ask that person privately where their interest rose and where it wandered."
  ideal:
    with: clarity
    why: "You keep comparing the work that you made with the one that you imagined."
    for: "You have clear judgement, which is why you see its faults. The same judgement can tell a real fault from a mere difference."
    against: "The imagined version will always win, and chasing it means endless small alterations. You would show the piece with so many apologies that people looked for flaws."
    close: "So make your judgement be specific. List what a stranger would actually notice, mend the top two things, and leave the rest alone."
  doubt:
    with: clarity
    why: "You have not decided what you want from showing this work."
    for: "You can be honest with yourself about whether you are after advice, an audience or a little well-earned praise. All three are respectable."
    against: "While you are unsure, any response will unsettle you. Compliments will seem empty and suggestions will sting, however kindly both are meant."
    close: "An honest answer would tell you where to take the piece, and what to ask for. Write down the response that you most hope for, and who is likely to give it."
  past:
    with: warmth
    why: "An old unkind verdict still has a say in who gets to see your work."
    for: "You love making things, enough to have done this with no promise that anybody would clap."
    against: "A slighting remark can be remembered word for word long after its author has forgotten it. It tempts you to take out whatever is most personal, and that is usually the best part."
    close: "So let your love of the thing decide what stays in. Find the part that you most enjoyed making, and check that it has survived."
  means:
    with: openness
    why: "Where and on what terms you show this work matters nearly as much as the work."
    for: "You are open to different routes, and there are plenty to choose from."
    against: "The practical side is easy to skip. Some outlets charge, some take rights, and some will not touch a piece that has appeared elsewhere, so one casual choice can rule out a better one."
    close: "Explore a few routes while all of them are still open. Find three places where work like yours appears, and read the conditions of each."
