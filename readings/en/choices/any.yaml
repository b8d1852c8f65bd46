# A choice between things of which nothing more is known. It may be trivial or serious, so nothing is urged.
details:
  worn-out:
    signs: ["exhausted, round in circles, one more decision, too tired, can not think"]
    note: "When you are this worn out, having it decided is worth more than having it perfect."
  weighty:
    signs: ["lawyer, solicitor, mediation, resign*, divorce, marriage, move on"]
    note: "This one has real consequences, so treat the cards as a way of finding out what you were hoping to hear."
  rest:
    signs: ["nap, more minutes, lie in, sleep in"]
    note: "It turns on whether you are really tired or only unwilling, and you probably know which."
  study:
    signs: ["revise, revising, coursework, homework, study, essay"]
    note: "With studying, the best plan is the one that you will really carry out, and that leaves you some sleep."
  head-heart:
    signs: ["head or heart, heart or head"]
    note: "The two disagree less than they seem to, for one usually knows what you want and the other what it costs."
  unnamed:
    signs: ["option~, plan a or, first or second, first one or, the first or, one or two, this one or, door one, heads or tails, bits of paper"]
    note: "Only you know what that stands for, so your first flicker of relief or disappointment is worth noticing."
out:
  steadiness:
    with: haste
    for: "Your liking for that choice should last, so that you are as content with it afterwards as when you picked it."
    against: "You might pick that one on impulse, and find that the wish for it soon passed."
    close: "So {{ chosen }} looks likelier to please you for longer. Think about something else for a while, then come back and see whether it still appeals."
  warmth:
    with: others
    for: "You seem to have a soft spot for that choice, and liking a thing is a perfectly good reason."
    against: "Other people's opinions may be part of its appeal, and you could end up choosing it to please them."
    close: "Left to yourself, you would probably lean to {{ chosen }}. Ask which you would pick if you never had to tell anybody."
  clarity:
    with: doubt
    for: "You could be clear about why you made that choice, and give your reason in a sentence."
    against: "You might never feel quite sure about that one, and go on arguing with yourself after you had picked it."
    close: "So {{ chosen }} should leave you with fewer second thoughts. Say your reason for each aloud, and listen for the one that you believe."
  support:
    with: means
    for: "You are likely to feel supported in that choice, and to find that you have what you need for it."
    against: "The practical side of that one, however small, could bother you more than you expect."
    close: "So {{ chosen }} should feel like less trouble. Run through what each would actually require of you, and see whether the difference matters."
  openness:
    with: ideal
    for: "You could come to that choice with an open mind, which leaves room for a pleasant surprise."
    against: "You may be expecting a great deal of that one, and the real thing could fall a little short."
    close: "With less to live up to, {{ chosen }} has the better chance of pleasing you. Imagine that the matter is settled that way, and notice whether you feel glad or sorry."
