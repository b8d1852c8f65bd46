# Whether and when the asker will ever marry. No particular partner is in view; age and history are not known.
"yes": "The cards see a marriage ahead for you."
almost: "Marriage looks likely for you, though by a roundabout road."
not-yet: "Marriage may well come, but the cards do not see it soon."
"no": "No wedding shows for now, though the cards cannot speak for a whole life."
dated: "Marriage may come into view for you {{ time }}."
early: "A first small step towards marriage may come {{ time }}."
undated: "The cards are not ready to name your wedding day."
slow: true
details:
  arranged:
    signs: ["love marriage, arranged"]
    note: "Whether you find each other or are introduced, what matters is that the yes is freely your own."
  fixed:
    signs: ["get|be fixed, rishta~, proposals, matrimon*, kundli"]
    note: "A match can seem to be nowhere for months and then be settled in a few weeks."
  again:
    signs: ["marry|married again, remarr*, second husband|wife|marriage|wedding, divorced, widow*"]
    "yes": "The cards see another marriage ahead for you."
    almost: "Marrying again looks likely, though by a roundabout road."
    not-yet: "You may well marry again, but the cards do not see it soon."
    "no": "No new wedding shows for now, though the cards cannot speak for a whole life."
    note: "You know what marriage really involves, so your hoping for it again means all the more."
  late:
    signs: ["too late|old, at my age, missed my chance|boat, on the shelf, i am 40|41|42|43|44|45|46|47|48|49|50|55|60"]
    note: "People marry for love at every age, and those who come to it later tend to know what they are choosing."
  deadline:
    names:
      twenty-five: "by|before 25"
      thirty: "by|before 30|thirty, by|before i am|turn 30|thirty"
      thirty-five: "by|before 35, by|before i am|turn 35"
      forty: "by|before 40|forty, by|before i am|turn 40|forty"
    unless: ["thirty five, forty five"]
    "yes": "The cards see a marriage for you, and it could well come by {{ it }}."
    almost: "Marriage looks likely, though it may fall either side of {{ it }}."
    not-yet: "Marriage may well come, but the cards would not hold it to {{ it }}."
    "no": "No wedding shows by {{ it }}, which says nothing about the years after."
    note: "A round birthday looks like a closing door from in front, and like any other day from behind."
  bridesmaid:
    signs: ["bridesmaid, best man, groomsman"]
    note: "Being asked to stand beside other people at their weddings shows how well you are loved already."
  everyone:
    signs: ["everyone|everybody ... engaged|married, friends ... engaged|married, my turn, last one"]
    note: "Engagements come in clusters, which makes an ordinary wait feel like being left behind."
  family:
    signs: ["parents|mum|mom|mother|family|aunties|relatives ... ask*|pressur*|want~|worr*|nag*"]
    note: "A family's impatience is usually worry, and it does not make you late."
  single:
    signs: ["not even dating, single, no boyfriend|girlfriend, never had a, never dated"]
    note: "Everyone who is married was once not seeing anybody, often surprisingly shortly before."
  who:
    signs: ["who will i, whom, anyone i know, already met|know"]
    open:
      any:
        out: "The cards give no name, but they do see a marriage for you."
        failed: "The cards give no name, and do not show a face yet."
    note: "It may be somebody you know already, since people often meet long before they notice each other."
  what-age:
    signs: ["what|which age, how old, young"]
    note: "The age at which people marry says very little about how happily they do it."
  this-year:
    signs: ["this|next year, 2026, 2027, 2028"]
    note: "A year is a short time for a wedding, but quite long enough for the meeting that leads to one."
  never:
    signs: ["never getting|going|get, ever"]
    note: "That it has not happened so far is much weaker evidence than it feels on a low evening."
out:
  steadiness:
    with: delay
    why: "You are well suited to married life, because you are loyal through the ordinary days."
    for: "You are steady and you keep your word, and someone who wants a whole life with another person looks for exactly that."
    against: "The sense of waiting for your turn is easing, and the years so far no longer look like lost time."
    close: "The same steadiness will see you through the rest of the wait. Make one plan for the coming year that would please you, married or not."
  warmth:
    with: doubt
    why: "The person you marry is likely to be a very good friend first."
    for: "You have the everyday kind of warmth that makes a person want to come home and tell you things."
    against: "The doubt about whether anyone would choose you is fading. All it ever had to go on was that it had not happened yet."
    close: "With that fear quieter, you can notice who is drawn to your warmth. Pay attention to whom you most want to tell about your day."
  clarity:
    with: others
    why: "When you marry, it will be because you want to and in your own time."
    for: "You know what you want from a shared life, and you would not say yes merely to have said it."
    against: "Other people's expectations are losing their hold on you. You can enjoy a wedding without feeling that it should have been yours."
    close: "So go by what you want, whatever anyone else is doing. Write a few lines about an ordinary Sunday in the marriage that you would like, and keep them."
failed:
  haste:
    with: clarity
    why: "Finding the right person matters more than marrying by a certain age."
    for: "You have good judgement, and you know what you would need from someone you lived with every day."
    against: "Feeling in a hurry turns every new acquaintance into a candidate. It is tempting to overlook a real problem in one, and give up too soon on another."
    close: "So trust your judgement, and give it as long as it needs. Write down three things that you could not do without in a marriage, and set no deadline."
  others:
    with: support
    why: "It is hard to hope for marriage calmly when other people expect it of you."
    for: "You have people who value you just as you are, and who are not waiting for an announcement."
    against: "Other people's weddings and well-meant questions can make you feel left behind. It becomes hard to tell whether you want to marry or just want the questions to stop."
    close: "So talk it over with someone who puts no pressure on you. Tell them what you would want if nobody else had an opinion."
  ideal:
    with: openness
    why: "The person you marry may be quite unlike the one you have imagined."
    for: "You are adaptable, and good at enjoying things that turn out differently from the plan."
    against: "It is easy to have a fixed picture of how you should meet and how it should feel. A good beginning that looked different could pass you by."
    close: "Being adaptable, you could be just as happy with something unplanned. Go through what you hope for, and cross out one thing that does not really matter."
  delay:
    with: steadiness
    why: "The right marriage takes time to find, and cannot be hurried."
    for: "You are constant, and able to keep at something for years. Marriage asks for that above all."
    against: "The wait can feel so long that it is tempting to put life on hold, and save the best things for when you are married."
    close: "So put that patience into building a life that you enjoy now. Start one thing that you might otherwise have left until you had a partner."
  doubt:
    with: clarity
    why: "You may want marriage and still feel unsure that it would suit you."
    for: "You are honest with yourself, and you take a promise seriously enough to question it beforehand."
    against: "Mixed feelings can pull you both ways. You may fret when marriage seems far off, and feel uneasy at the thought of it coming close."
    close: "So look honestly at both feelings together. List what you hope marriage would give you, and next to it what you would not want to give up."
  past:
    with: warmth
    why: "What you have seen of love may make a lifelong promise harder to believe in."
    for: "You have a loving nature, and you already know how to look after the people who matter to you."
    against: "Old disappointments, your own or ones that you have watched, are hard to forget. They can make you expect an ending when something has only just begun."
    close: "You know how to love, and need not repeat the past. Think of the happiest couple you know, and name one good habit that you share with them."
