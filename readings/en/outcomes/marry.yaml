# Whether and when the asker will ever marry. No particular partner is in view; age and history are not known.
"yes": "The cards see a marriage ahead for you."
almost: "Marriage looks likely for you, though by a roundabout road."
not-yet: "Marriage may well come, but the cards do not see it soon."
"no": "No wedding shows for now, though the cards cannot speak for a whole life."
dated: "The road to marriage may open for you {{ time }}."
early: "A first small step towards marriage may come {{ time }}."
undated: "The cards are not ready to name your wedding day."
slow: true
out:
  steadiness:
    with: delay
    why: "You are the marrying kind, in the sense that you stay when things are ordinary."
    for: "You are steady and you keep your word, and someone who wants a whole life with another person looks for exactly that."
    against: "The sense of waiting for your turn is easing, and the time so far is starting to look like preparation."
    close: "So the same steadiness that suits you to marriage can see you through what is left of the wait. Make one plan for the coming year that would please you either way."
  warmth:
    with: doubt
    why: "Your marriage is likely to grow out of being very good friends with someone."
    for: "You have the everyday kind of warmth that makes a person want to come home and tell you things."
    against: "The fear that nobody would choose you for good is fading. It never had much to go on besides the fact that the day had not come."
    close: "With that fear quieter, you can notice who is drawn to your warmth. Pay attention to whom you most want to tell about your day."
  clarity:
    with: others
    why: "You will come to marriage for your own reasons, which is the best way to arrive."
    for: "You know what you want from a shared life, and you would not say yes merely to have said it."
    against: "Other people's timetables are losing their hold on you. Their weddings are becoming parties again, with no message in them about you."
    close: "So set your own reasons where their timetables used to be. Describe an ordinary Sunday in the marriage that you would like, and keep the description to recognise it by."
failed:
  haste:
    with: clarity
    why: "What could lead you astray is the wish to be married by a certain date."
    for: "You have good judgement, and you know what you would need from someone across thousands of ordinary breakfasts."
    against: "With a deadline in mind, every new acquaintance becomes a candidate. You are tempted to overlook what matters in one, and to give up too soon on another."
    close: "So put the breakfasts ahead of the deadline. Write down three things that you could not do without in a marriage, and put no date on the page."
  others:
    with: support
    why: "Your hopes of marriage have got tangled up with other people's expectations."
    for: "You have people who value you just as you are, and who are not waiting for an announcement."
    against: "Someone else's wedding, or one well-meant question, can make you feel late for your own life. It becomes hard to tell wanting a marriage from wanting the questions to stop."
    close: "Work out which it is among the people who never ask. Tell one of them what you would want if nobody were watching."
  ideal:
    with: openness
    why: "Your imagined marriage is so complete that a real person would struggle to fit in."
    for: "You are adaptable, and good at enjoying things that turn out differently from the plan."
    against: "You know how you should meet, how it should feel and how the question should be put. A good beginning that looked nothing like that could pass for no beginning at all."
    close: "So leave your future spouse some of the story to write. Go through your picture of it, and cross out one condition that is really only decoration."
  delay:
    with: steadiness
    why: "Between you and a wedding lie several steps that cannot be rushed."
    for: "You are constant, and able to keep at something for years. Marriage asks for that above all."
    against: "From here the road looks so long that it is tempting to treat the present as a waiting room, and put off whatever married people are supposed to do together."
    close: "Use that constancy now, on a life that someone would be glad to join. Start one thing that you had been leaving until you were married."
  doubt:
    with: clarity
    why: "Part of you longs to be married, and part is unsure that it would suit you."
    for: "You are honest with yourself, and you take a promise seriously enough to question it beforehand."
    against: "Left unexamined, the two parts take turns. You fret when marriage seems far off and feel cramped at the thought of it coming close, so neither brings any peace."
    close: "So let your honesty hear both sides on the same day. List what you hope marriage would give you, and next to it what you would want to keep."
  past:
    with: warmth
    why: "What you have seen of love so far makes a lifelong promise hard to believe in."
    for: "You have a loving nature, and you already know how to look after the people who matter to you."
    against: "The unhappy examples are the ones that you remember best. They make you listen for the ending while a thing is still beginning."
    close: "Your way of loving is your own, and need not repeat anybody's ending. Think of the best marriage that you know, and name one thing in it that you already do well."
