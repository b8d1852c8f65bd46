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
    why: "Your request is a reasonable one, and you can show that it is."
    for: "You are clear about what you need and why, so the person deciding has no gaps to fill with worries of their own."
    against: "The practical obstacles are clearing, and the formalities look more like routine than a barrier."
    close: "So a plain request should pass through those formalities with little to catch on. When the answer comes, get it in writing before you make arrangements around it."
  warmth:
    with: others
    why: "Goodwill is what tips this request your way."
    for: "You are considerate in how you ask for things, and where the rules leave any room, people like to use it for someone like that."
    against: "Competing claims are sorting themselves out, so that saying yes to you need not mean disappointing anybody else."
    close: "With nobody else to placate, the person deciding is free to be as obliging as they feel. Think of one way to make the arrangement easier for them, and offer it."
  steadiness:
    with: delay
    why: "Going about this request in the proper order is what will get it approved."
    for: "You have the patience for each step, and you come across as someone who will keep to whatever is agreed."
    against: "The wait is shortening. Whatever has kept such decisions lying on a desk is beginning to shift."
    close: "So your patience need only last a little longer. Keep your dates and papers together in one place, so that you can answer any last query on the same day."
failed:
  means:
    with: clarity
    why: "Your request will be judged on its paperwork before anyone considers its merits."
    for: "You can read a rule carefully and see what it is asking for, which puts you ahead of most people who apply."
    against: "A wrong form or a missing date gives a busy person an easy reason to send it back. Your perfectly good grounds never get read."
    close: "So use your careful eye to leave them no such excuse. Go through the requirements line by line, and supply anything that you find missing."
  others:
    with: openness
    why: "Whoever decides on your request has other people's claims to think of too."
    for: "You can be flexible about the details while holding on to what matters, and that gives them room to help you."
    against: "They are wondering who else will be affected, and who will ask for the same next. Faced with all or nothing, they find nothing the safer answer."
    close: "Your flexibility can offer them an answer that they could defend to everyone else. Work out a second version that would still do for you, and have it ready."
  delay:
    with: steadiness
    why: "Your request is easy to leave until tomorrow, for everyone except you."
    for: "You can be persistent without being a nuisance, and a request with such a person behind it seldom gets lost."
    against: "Putting off a decision costs them nothing, while your own plans stand still. The danger is that you get tired of asking and treat no answer as a refusal."
    close: "So meet each postponement with the same polite persistence. Ask by what date you can expect a decision, and put a reminder in your diary for the day after."
  silence:
    with: clarity
    why: "The person deciding cannot weigh a reason that they have not been given."
    for: "You know exactly why you need this, and you can state it in a sentence without pleading."
    against: "Not wanting to make a fuss, you are inclined to make the request sound optional. They take you at your word, and suppose that a refusal would hardly matter."
    close: "One honest sentence would show them what the modest wording hides. Write down what depends on their answer, sharing only what you are comfortable with, and see that it reaches them."
  haste:
    with: warmth
    why: "Pressing for an immediate answer is the surest way to get a cautious one."
    for: "You can see things from the other side of the desk, and people do more for someone who has considered their difficulties."
    against: "Urgency tempts you to catch them in passing, or ask twice in a day. Someone with no time to think says no."
    close: "So let your consideration give them the time that a yes requires. Put your real deadline in writing, and ask whether anything would make the decision easier."
  doubt:
    with: support
    why: "You are unsure how much you are entitled to ask, and it weakens the request."
    for: "Others have asked for the same thing before you, and someone within reach knows how it is usually decided."
    against: "Uncertainty fills a request with apologies and offers to do without. It can read as though you expect a refusal and would think it fair."
    close: "Somebody who knows the ropes can tell you how firm your ground is. Ask them what is normally allowed, and what they would do if the first answer were no."
