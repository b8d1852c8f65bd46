# Whether a request will be approved, such as time off, a transfer, an extension or a permit. It may or may not have been made yet.
"yes": "Your request looks likely to be approved."
almost: "Your request may well be granted, with a condition or two."
not-yet: "The cards see no approval for your request just yet."
"no": "In its present form, your request looks unlikely to be granted."
dated: "Your request may be approved {{ time }}."
early: "There may be a first word about your request {{ time }}."
undated: "The cards can put no date on an answer to your request."
out:
  clarity:
    with: means
    why: "What you are asking for is reasonable, and you can show that it is."
    for: "You are clear about what you need and why, so the person deciding has no gaps to fill with worries of their own."
    against: "The practical obstacles are clearing, and the formalities look more like routine than a barrier."
    close: "So with your reasons clear and the forms in order, there is little to object to. When the answer comes, get it in writing before you make arrangements around it."
  warmth:
    with: others
    why: "Goodwill is what tips the decision your way."
    for: "You are considerate in how you ask for things, and where the rules leave any room, people like to use it for someone like that."
    against: "Other people's needs are sorting themselves out, so that saying yes to you need not mean disappointing anybody else."
    close: "With nobody else to worry about, they are free to return your kindness. Think of one way to make the arrangement easier for them, and offer it."
  steadiness:
    with: delay
    why: "Going through the proper steps is what will get you a yes."
    for: "You have the patience for each step, and you come across as someone who will keep to whatever is agreed."
    against: "The wait is getting shorter, and whatever has held up the decision is beginning to shift."
    close: "So your patience need only last a little longer. Keep your dates and papers together in one place, so that you can answer any last query on the same day."
failed:
  means:
    with: clarity
    why: "The paperwork has to be right before anyone will consider your reasons."
    for: "You can read a rule carefully and see what it is asking for, which puts you ahead of most people who apply."
    against: "A wrong form or a missing date gives a busy person an easy reason to send it back. Your perfectly good grounds never get read."
    close: "So check it carefully, and give them no cause to return it. Go through the requirements line by line, and supply anything that you find missing."
  others:
    with: openness
    why: "Whoever decides has other people to think of as well as you."
    for: "You can be flexible about the details while holding on to what matters, and that gives them room to help you."
    against: "They have to consider who else will be affected, and who will ask for the same next. If it is all or nothing, refusing can seem safer."
    close: "By being flexible, you make it easier for them to be fair to everyone. Work out a second version that would still do for you, and have it ready."
  delay:
    with: steadiness
    why: "The answer is much less urgent for them than it is for you."
    for: "You can be persistent without being a nuisance, and that keeps a request from being forgotten."
    against: "Putting off a decision costs them nothing, while your own plans stand still. The danger is that you get tired of asking and treat no answer as a refusal."
    close: "So meet each postponement with the same polite persistence. Ask by what date you can expect a decision, and put a reminder in your diary for the day after."
  silence:
    with: clarity
    why: "The person deciding cannot weigh a reason that they have not been given."
    for: "You know exactly why you need this, and you can state it in a sentence without pleading."
    against: "It is tempting to say little, so as not to make a fuss. They may then suppose that a refusal would hardly matter to you."
    close: "One clear sentence would show them how much it does matter. Write down what depends on their answer, sharing only what you are comfortable with, and see that it reaches them."
  haste:
    with: warmth
    why: "Pressing for an immediate answer is the surest way to get a cautious one."
    for: "You are considerate, and people do more for someone who has thought about their difficulties."
    against: "Urgency tempts you to catch them in passing, or ask twice in a day. Someone with no time to think says no."
    close: "So show them that consideration by giving them time to think. Put your real deadline in writing, and ask whether anything would make the decision easier."
  doubt:
    with: support
    why: "It is hard to ask firmly when you are unsure what you are entitled to."
    for: "Help is within reach, since others have asked for the same thing and know how it is usually decided."
    against: "Uncertainty fills a request with apologies and offers to do without. It can read as though you expect a refusal and would think it fair."
    close: "Somebody who knows the ropes can tell you how firm your ground is. Ask them what is normally allowed, and what they would do if the first answer were no."
