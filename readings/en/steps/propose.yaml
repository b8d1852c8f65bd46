# Whether to propose marriage. How long they have been together, and whether marriage has been discussed, are not known.
doing: "proposing"
"yes": "The cards smile on a proposal, and leave the decision to you."
almost: "A proposal looks promising, once you have talked about marriage together."
not-yet: "The cards lean towards keeping the proposal for a little later."
"no": "As things stand, the cards lean against a proposal."
advice: "The moment can be a surprise, but the subject should not be."
out:
  warmth:
    with: ideal
    why: "What would make your proposal memorable is how well you know the person hearing it."
    for: "Your love is full of particulars, the small things about your partner that nobody else would think to praise."
    against: "The pressure to put on a spectacle is lifting. You are caring less about how the story will sound to other people."
    close: "So the particulars can take the place of the spectacle. Write down three things that you love about your life together, and see whether you need any more speech than that."
  clarity:
    with: doubt
    why: "You know why you want to marry this person, and could say so in a sentence."
    for: "You see your partner clearly, faults included, and the wish has survived the inspection."
    against: "The what-ifs are quietening. Those that remain are mostly about finding the words, which is a much smaller worry."
    close: "With your own mind so clear, the one thing left to learn is your partner's. Bring up the future in an easy moment, and make sure that the question would be welcome."
  steadiness:
    with: delay
    why: "A proposal from you would put into words what you already do every day."
    for: "You are constant, and your partner has the evidence of all the ordinary times when you turned up."
    against: "The habit of waiting until everything else is in order is losing its hold. You are noticing that life never does get quite that tidy."
    close: "So let your constancy stand in for perfect timing. Pencil in a day that would suit you both, tell nobody, and see how it feels to have it there."
failed:
  silence:
    with: warmth
    why: "A proposal should confirm something that you have both said, and some of it is still unsaid."
    for: "You love this person enough to want their real answer, even more than you want the moment."
    against: "To protect the surprise, you steer away from the subject of marriage. Your partner would then have a few seconds for a question that you have considered at leisure."
    close: "So be loving enough to spoil a little of the surprise. Ask, on some ordinary day, how your partner feels about marriage, and just listen."
  haste:
    with: steadiness
    why: "Now that you have thought of proposing, the question is burning a hole in your pocket."
    for: "Your devotion is the steady kind, and will be just as good in a few months as it is today."
    against: "Excitement wants to ask on the next happy evening. But your partner may be travelling at a different speed, and “not yet” is hard to say to someone kneeling."
    close: "Steady devotion can afford to find out the other person's pace. Mention something two years away, and notice how readily the word “we” comes back."
  ideal:
    with: openness
    why: "The perfect proposal is taking up the thought that belongs to the person."
    for: "You are open to doing things your own way, and some of your best times together were never planned."
    against: "The ring, the view and the speech begin to feel compulsory. You could stage something magnificent, and find that your partner had to answer in a setting they would never have chosen."
    close: "So take your cue from the unplanned times. Recall three occasions when your partner was completely at ease, and see what they have in common."
  doubt:
    with: clarity
    why: "You are hoping that a proposal will settle a question that you have not settled yourself."
    for: "You are honest, and you would want to mean every word of a promise this large."
    against: "When you feel unsure, a ring looks like a way of making things definite. The uncertainty would still be there after the congratulations, and much harder to mention."
    close: "Be honest with the doubt while it is still private. Write down why this person and why now, and see which answer comes more slowly."
  others:
    with: support
    why: "Other people's expectations have got mixed up with your own wish to propose."
    for: "You have someone who knows you well, and who would stand by you married or unmarried."
    against: "Hints from relatives and other couples' announcements can make a proposal feel overdue. Ask in order to catch up, and you would both be keeping to somebody else's timetable."
    close: "So talk to the one who is not dropping hints. Tell them why you want to marry, and have them stop you whenever you mention anyone but your partner."
  means:
    with: clarity
    why: "A yes would bring practical questions with it, and you have few answers ready."
    for: "You can look at figures and facts calmly, which is a useful gift to bring to an engagement."
    against: "Within a day of a proposal, people ask when and where. If money and where to live are still unsettled, the happiest week of the year fills up with arithmetic."
    close: "Do the arithmetic calmly now, while nobody is asking. Work out what you could spend without debt, and which practical question you two should discuss first."
