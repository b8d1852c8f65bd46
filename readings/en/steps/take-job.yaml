# Whether to take a job offer. Whether the asker has a job now, and how soon an answer is due, are not known.
doing: "taking the job"
"yes": "The cards lean towards your taking this job."
almost: "The job looks worth taking, once you have checked the terms."
not-yet: "Find out a little more before you say yes to this job."
"no": "The cards lean against the job as offered, though the decision is yours."
advice: "Get the terms in writing, and talk to someone who works there."
details:
  scam:
    signs: ["pay|paying ... upfront|fee, reship*, my bank account, keep|hold my passport, telegram"]
    warning: "Check that this offer is real before you think of taking it."
    note: "A genuine employer does not charge you, use your bank account or hold your passport. Get advice before sending anything."
  counter:
    signs: ["counter offer, counteroffer"]
    "yes": "The cards lean towards taking the counter-offer."
    almost: "The counter-offer looks worth taking, once it is in writing."
    not-yet: "Find out a little more before you accept the counter-offer."
    "no": "The cards lean against the counter-offer, though the decision is yours."
    note: "More money cures only a money problem, so remember why you were looking."
  reviews:
    signs: ["glassdoor, reviews"]
    note: "Unhappy people write most reviews, but the same complaint from many of them is worth believing."
  go-back:
    signs: ["go|come back, old job|company"]
    note: "Going back is your chance to name terms, beginning with whatever went wrong before."
  loyalty:
    signs: ["owe, loyal*, guilty"]
    note: "Kindness from an employer deserves thanks and a good handover, but it does not buy your future."
  parent:
    signs: ["dad|mum|mom|mother|father is <number>|ill|elderly|old|unwell"]
    note: "With a parent to think of, ask how quickly and how often you could get home."
  connected:
    signs: ["friend|dad|uncle|aunt|father|mum|mom offered, dad~|mum~|mom~ is? friend~, in law, with my boyfriend|girlfriend|husband|wife|brother|sister|friend, family business"]
    note: "A job with someone close is harder to leave, so get the terms in writing as you would with a stranger."
  unpaid:
    signs: ["unpaid"]
    note: "Unpaid work should pay in learning and contacts, so ask what the last person went on to do."
  tie-in:
    signs: ["clawback, year ... contract, non compete"]
    note: "Work out what it would cost to leave early, and have that clause read by someone who knows."
  startup:
    signs: ["startup, start up"]
    note: "Ask how many months of money they have, and count any shares as a lottery ticket."
  hold-out:
    signs: ["hold out, the first offer, get out of here, actually want"]
    note: "It is quite proper to ask for a few days, and to use them to hurry anyone else along."
  out-of-work:
    signs: ["out of work, unemployed, laid off, redundan*"]
    note: "A job taken now need not be for ever, and it is easier to look from inside one."
  less-pay:
    signs: ["less pay|money, pay cut, lower"]
    note: "Draw up a month on the lower figure, and you will know whether the trade is a fair one."
  commute:
    signs: ["commute, days in the office"]
    note: "Count the travelling as working hours, and see what the pay comes to then."
  hours:
    signs: ["night shift~, nights, 6|six day, mines, fifo, offshore"]
    note: "Hard hours are easiest to bear with a sum to reach and a date to stop."
  move:
    signs: ["dubai, abu dhabi, abroad, overseas, relocat*, secondment, know nobody, to move, job|post in calgary|inverness|london|wellington|sydney|toronto|leeds|manchester|dublin|berlin|singapore|another"]
    note: "You would be choosing a place as well as a job, so picture the weekends too."
  more-pay:
    signs: ["more money, k more, pay rise"]
    note: "A rise feels normal within months, while the people and the hours go on being felt."
  deadline:
    signs: ["answer by, by tomorrow|friday|monday"]
    note: "A decent employer will usually give you another day if you ask."
out:
  openness:
    with: doubt
    why: "There would be plenty to learn there, and you are ready for that."
    for: "You take readily to new things, so unfamiliar faces and methods are likely to do you good."
    against: "The doubt about whether you could do it is settling. They had other choices, and they do not expect you to arrive knowing everything."
    close: "So being willing to learn is enough to start with. Ask what the first month would involve, and get the offer in writing before you change anything else."
  clarity:
    with: others
    why: "This offer stands up well to your own idea of a decent job."
    for: "You know what you want from work, so you can accept an imperfect post with your eyes open."
    against: "Other people's views on what you ought to be doing are growing fainter. None of them would be getting up in the morning to do it."
    close: "Your own standards are the only ones that the job has to meet. Read the written terms against them once more, and query anything that differs from what you were told."
  steadiness:
    with: strain
    why: "This looks like a place where you could settle and do well."
    for: "You are a steady worker, the kind whose value shows more in the sixth month than in any interview."
    against: "The strain of being assessed is lifting. With an offer made, you no longer have to be impressive at every moment."
    close: "With that pressure off, you can think about the daily routine, which is your strength. Before you reply, plan one working day from alarm to supper, and check that it fits your life."
failed:
  haste:
    with: steadiness
    why: "The pleasure of being wanted could make you accept before you have read the terms."
    for: "You have had the patience to get this far, and it will stretch to one more evening."
    against: "It is tempting to say yes at once, in case they change their minds. Yet this is your best chance to ask questions and improve the terms."
    close: "So be patient for as long as the offer allows. Thank them, confirm when they need your answer, and read every line before then."
  means:
    with: clarity
    why: "The pay has to be enough once the costs of working are taken off."
    for: "You have a clear idea of what your life costs, and no employer's enthusiasm can alter that figure."
    against: "The money always sounds best in the offer. Tax, travel and any unpaid hours come out afterwards, and a gap before the first wages can pinch as well."
    close: "So compare the pay with what you need while there is still room to negotiate. Work out one ordinary month, from the first bill to the last."
  silence:
    with: openness
    why: "There are things that an employer will not mention unless you ask."
    for: "You are curious about how things work, and a good employer takes that as a sign of interest."
    against: "While you are trying to be chosen, the awkward questions go unspoken: when people really finish, why the post is free. You then learn the answers by starting."
    close: "Now that they want you, you can afford to ask what you really want to know. Pick your most awkward question, and put it in a short, friendly message."
  ideal:
    with: support
    why: "An offer shows you only the job's best side."
    for: "You have people to turn to, and one of them may know this line of work."
    against: "It is easy to picture the perfect job from what you have been told. No real post could live up to that, and the first dull week would be a disappointment."
    close: "So get the everyday version from somebody who is not recruiting you. Ask a person who has done such work what its worst day is like."
  doubt:
    with: clarity
    why: "Any offer is hard to judge until you settle what you need from work."
    for: "You can be honest with yourself about what matters, even something as unglamorous as a short journey or a quiet boss."
    against: "While you are unsure, every little thing sways you. A friendly remark makes it yes, a slow email makes it no, and by bedtime you are back where you began."
    close: "An honest list would keep the small things in proportion. Write down three needs without looking at the offer, then see how many it meets."
  strain:
    with: warmth
    why: "When you are tired of deciding, saying yes can look like the quickest relief."
    for: "You put your heart into what you do, and you flourish where the work and the people give something back."
    against: "Worry makes anyone want the question settled. You could accept a job that you would never care about, just for the peace."
    close: "So get some sleep, and then ask yourself whether you could care about this work. Read the duties tomorrow morning, and look for one that you would be glad to do."
