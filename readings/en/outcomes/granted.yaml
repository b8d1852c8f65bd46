# Whether a request will be approved, such as time off, a transfer, an extension or a permit. It may or may not have been made yet.
"yes": "Your request looks likely to be approved."
almost: "Your request may well be granted, with a condition or two."
not-yet: "The cards see no approval for your request just yet."
"no": "In its present form, your request looks unlikely to be granted."
dated: "Your request may be approved {{ time }}."
early: "There may be a first word about your request {{ time }}."
undated: "The cards can put no date on an answer to your request."
details:
  term-time:
    signs: ["term time, out of school, take them|him|her out"]
    note: "Schools often have little freedom over absence in term, so ask what counts as exceptional before you book."
  support:
    signs: ["extra support|time|help, ehcp, iep, sen, senco, 504, accommodations, reasonable adjustment~, blue badge"]
    "yes": "The support that you have asked for looks likely to be granted."
    almost: "Some of that support should come, if not all at once."
    not-yet: "The cards see no decision on that support just yet."
    "no": "That support may take a second application."
    note: "Such decisions rest on written evidence of the difficult days, so this is no place to make light of things."
  extension:
    signs: ["extension & thesis|essay|lecturer|supervisor|professor|prof|tutor|deadline|assignment|dissertation|teacher|coursework, give me? the|an extension, extenuating, mitigating, more time"]
    "yes": "You look likely to get your extension."
    almost: "You may well get an extension, though a shorter one than you would like."
    not-yet: "The cards see no answer on the extension just yet."
    "no": "The cards would not count on the extension."
    note: "Asking before the deadline counts in your favour, but keep working to the old date until you hear."
  planning:
    signs: ["planning, hoa, building permit|consent, zoning, fence, shed, loft, conservatory, strata, kitchen|rear extension"]
    "yes": "Your plans look likely to be passed."
    almost: "Your plans may well be passed, with a condition or two."
    not-yet: "The cards see no decision on your plans just yet."
    "no": "Your plans may need altering before they are passed."
    note: "Such decisions tend to turn on height, boundaries and what the neighbours would see, so a friendly word next door helps."
  home-working:
    signs: ["from home, wfh, hybrid, remote*, work from"]
    "yes": "You look likely to be allowed to work where you have asked."
    almost: "You may well be allowed to work that way, with a condition or two."
    not-yet: "The cards see no agreement yet on where you work."
    "no": "As things stand, they may not agree to your working that way."
    note: "Managers who are wary of a permanent arrangement will often agree to a trial, and trials have a way of lasting."
  hours:
    signs: ["four|4|three|3 day week, part time, flexible, flexi*, compressed, reduce* my? hours, leaving|leave|finish early"]
    "yes": "You look likely to get the hours that you want."
    almost: "You may well get those hours, with a condition or two."
    not-yet: "The cards see no agreement on your hours just yet."
    "no": "As things stand, those hours may be hard to get."
    note: "The first thought on the other side will be who does the work meanwhile, so it helps to have an answer."
  shift:
    signs: ["shift~, rota, roster"]
    "yes": "You look likely to get the shifts that you want."
    almost: "You may well get those shifts, with a little give and take."
    not-yet: "The rota does not look settled just yet."
    "no": "As things stand, the rota may not bend your way."
    note: "Whoever draws up a rota mostly wants no holes in it, so a willing colleague is your best argument."
  sabbatical:
    names:
      sabbatical: "sabbatical"
      career break: "career break"
      deferral: "defer*"
    "yes": "Your {{ it }} looks likely to be approved."
    almost: "Your {{ it }} may well be approved, with a condition or two."
    not-yet: "The cards see no approval for your {{ it }} just yet."
    "no": "In its present form, your {{ it }} may not be approved."
    note: "A long absence is easier to agree to when it comes with a firm date for your return."
  christmas:
    signs: ["christmas|december|thanksgiving|eid|diwali|easter & off|leave"]
    "yes": "You look likely to get those days off."
    almost: "You may well get some of those days off, if not all."
    not-yet: "The cards see no answer about those days just yet."
    "no": "The cards would not count on those days off."
    note: "Other people will want the same dates, so asking early and offering to cover another time both count."
  leave:
    signs: ["my|annual|the|unpaid leave, time|day~|week~|friday|monday|weekend off, holiday, vacation, pto"]
    "yes": "You look likely to get your time off."
    almost: "You may well get your time off, give or take a day."
    not-yet: "The cards see no approval for your time off just yet."
    "no": "As things stand, those dates may not be approved."
    note: "Leave is mostly decided by who else is away, so hold off paying for anything until it is confirmed."
  transfer:
    signs: ["transfer*, posting, relocat*, onsite, secondment, team & switch|move"]
    "yes": "The move that you want looks likely to be approved."
    almost: "The move may well be approved, though not on your timetable."
    not-yet: "The cards see no approval for the move just yet."
    "no": "As things stand, the move looks unlikely this time round."
    note: "A move needs a place at the other end, so it helps a great deal if somebody there is asking for you."
  funding:
    signs: ["fafsa, centrelink, allowance, student finance|loan, financial aid, grant $, bursary, benefit~, universal credit, funding"]
    note: "When money hangs on an office's answer, tell them if the wait is causing hardship, as there is sometimes interim help."
  payment-plan:
    signs: ["payment plan, instalment~, installment~, time to pay"]
    note: "Most creditors prefer slow money to none, so offer a sum that you could manage even in a bad month."
  clearance:
    signs: ["clearance, vetting, dbs, registration, licence, license, permit, background check"]
    note: "Official checks move at the speed of the slowest document, and a long silence usually means only a queue."
  reference:
    signs: ["reference, recommendation"]
    "yes": "You look likely to get your reference."
    almost: "You should get your reference, perhaps after a reminder."
    not-yet: "The cards see no reference arriving just yet."
    "no": "It would be wise to have a second referee in mind."
    note: "References get written much faster when you send the dates and a few things worth mentioning."
  swap:
    signs: ["swap|switch|change ... dorm~|room~|class*|section~|course~|module~|group~|major"]
    note: "A change like that depends mostly on a free place, so ask to be put on any waiting list."
  pet:
    signs: ["landlord|landlady & <pet>"]
    note: "A landlord's worry is damage, so an offer in writing to put any right goes a long way."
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
    against: "The wait for an answer looks like being shorter than you feared."
    close: "So your patience need only last a little longer. Keep your dates and papers together in one place, so that you can answer any last query on the same day."
failed:
  means:
    with: clarity
    why: "The practical details have to be right before anyone will consider your reasons."
    for: "You can read a rule carefully and see what it is asking for, which puts you ahead of most people who apply."
    against: "A missing date or an unanswered question gives a busy person an easy reason to put it aside. Your perfectly good grounds never get heard."
    close: "So check the details, and give them no cause to hesitate. Think what they will need to know, and supply anything that is missing."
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
