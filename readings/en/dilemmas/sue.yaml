# Whether to go to court, appeal, complain formally or settle. Nothing suggests that a case will succeed; every close sends the asker to figures or advice.
headline: "The cards cannot judge a case, so they set out both sides and leave the decision with you."
details:
  plea:
    signs: ["plead*, plea, charged with, prosecut*"]
    warning: "How to plead is a question for a lawyer, and no card should sway it."
    note: "Even a small admission can stay on a record, so ask what follows from it before you sign or pay."
  mistreated:
    signs: ["harass*, discriminat*, bully*, bullied, racis*, sexis*"]
    headline: "Whether to make it formal is your decision, and the cards can only show both sides."
    note: "Neither choice makes what happened acceptable, so keep a dated record, and ask soon about time limits, which can be short."
  offer:
    signs: ["settlement, offered <number>|<currency>, their offer, the offer, hold out, settle"]
    headline: "Whether to settle or hold out is your decision, and the cards can only show both sides."
    note: "A settlement is usually final, so compare it with what you might keep after costs, and have it read before you sign."
  will:
    signs: ["contest* ... will, challeng* ... will, the will, inheritance, probate, executor, estate"]
    unless: ["estate agent~, real estate"]
    headline: "Whether to dispute the inheritance is your decision, and the cards can only show both sides."
    note: "Grief and fairness get tangled in these disputes, and the fees can eat up the very thing being argued over."
  children:
    signs: ["custody, child support|maintenance, see my kids|children|son|daughter|grand*, family court, visitation, contact order"]
    note: "Where children are concerned, a court looks at their welfare first, and a family lawyer can say whether mediation would be suitable."
  work:
    signs: ["tribunal, employer, dismiss*, sacked, fired, grievance, hr, boss, wages, wrongful termination"]
    headline: "Whether to take on your employer is your decision, and the cards can only show both sides."
    note: "Time limits in work disputes can be very short, so ask a union or an advice service about yours this week."
  fine:
    signs: ["parking, ticket, a|the|this fine, fined, speeding, pcn, penalty"]
    headline: "Whether to challenge the fine is up to you, and the cards can only show both sides."
    note: "Read the dates on the notice first, since the right to appeal and any discount may both run out quickly."
  trade:
    names:
      the builder: "builder~"
      the contractor: "contractor~"
      the plumber: "plumber"
      the roofer: "roofer~"
      the electrician: "electrician"
      the garage: "garage, mechanic"
      the dealer: "dealer*"
    headline: "Whether to take action against {{ it }} is your decision, and the cards can only show both sides."
    note: "An independent report on the faults is worth more than any amount of indignation, so get one before anything is repaired."
  landlord:
    signs: ["landlord, landlady, letting agent, tenant, tenancy"]
    note: "Many places have a cheap or free scheme for rental disputes, which is worth looking for before you think of court."
  injury:
    signs: ["injur*, accident, negligen*, malpractice, hospital, whiplash, surgeon, dentist, slipped, tripped"]
    note: "It helps to know whether you most want compensation, an explanation or an apology, because each has its own route."
  neighbour:
    signs: ["neighbo*, boundary, fence, hedge"]
    note: "Win or lose, you would still be living next door, and a dispute may have to be declared when you sell."
  company:
    signs: ["insur*, airline, bank, ombudsman, refund"]
    note: "With a large firm there is often an ombudsman or a complaints scheme, which may cost you nothing to use."
  appeal:
    signs: ["appeal*"]
    headline: "Whether to appeal is your decision, and the cards can only show both sides."
    note: "An appeal needs grounds and has a deadline, and the letter that gave the decision is the place to look for both."
  debt:
    signs: ["owes, owed, unpaid, invoice~, small claims, not pay|paid"]
    note: "Winning and being paid are separate things, so find out whether the other side actually has the money."
  complaint:
    signs: ["complain*"]
    headline: "Whether to make a formal complaint is your decision, and the cards can only show both sides."
    note: "A complaint is easiest to act on when it is short, dated and says what you want done."
out:
  steadiness:
    with: delay
    for: "If you could give this months of forms and waiting, and still get on with your life, that counts. Staying power wins nothing by itself, but every dispute calls for it."
    against: "If what you want most is to have it over, that counts too. Formal routes are slow, and they keep the matter on your kitchen table the whole time."
    close: "So which would you mind more a year from now: having dropped it, or still being in it? Ask a qualified adviser how long it could take, and by what date you must decide."
  warmth:
    with: strain
    for: "If you are standing up for something or someone that you care about, and would be glad you had even if you lost, that matters. Some things are worth putting on record."
    against: "If the dispute is already costing you sleep, that matters as much. Pursuing it means telling the story again and again, to people who may contradict it."
    close: "So would pressing on give you more peace than it took away? Write down the result that you need, and ask a legal adviser for the least wearing way to seek it."
  clarity:
    with: ideal
    for: "If you have dates, papers and a loss that you can put a figure on, that is worth something. It promises no result, but it gives an adviser something to assess."
    against: "If you are hoping for the day when they admit everything, be careful. Even people who win seldom get that, and being right is different from proving it."
    close: "So what could you show to a stranger who had no reason to believe you? Put it on one page, in date order, and ask a qualified adviser where it is weakest."
  support:
    with: means
    for: "If you have backing, from a union, an insurance policy or a free advice service, give that its due. You would not be finding your way through the rules alone."
    against: "If the fees and lost days could come to more than is at stake, give that its due as well. Losing can sometimes mean paying the other side's costs."
    close: "So could you afford to lose? Get an estimate in writing from someone qualified, with the worst case included, and set it beside what you could settle for."
  openness:
    with: haste
    for: "If you have offered reasonable ways out and got nowhere, that is a fair reason. A formal step may be the only way left to ask, and you could still settle later."
    against: "If anger is setting the pace, that is a reason to pause. Once things are official, both sides dig in, and an easy agreement gets harder to reach."
    close: "So has every simpler route really been tried? Draft one calm letter saying what would end the matter, and have an adviser check it, and your deadline, before it goes."
