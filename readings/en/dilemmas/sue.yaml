# Whether to go to court, appeal, complain formally or settle. Nothing suggests that a case will succeed; every close sends the asker to figures or advice.
headline: "The cards cannot judge a case, so here are both sides for you to weigh."
whole:
  out:
    - helps: [clarity]
      hinders: [means, strain]
      headline: "Whether to fight this is your decision, and it turns on what you could win and what it would cost."
      for: "For taking it further there is {{ card.nom }}, which {{ deed }}. A formal step can get an answer when nothing else has, and it puts your side on record."
      against: "For settling or dropping it there is {{ card.nom }}, which {{ deed }}. A dispute can take months of money and sleep, and being in the right does not guarantee that you win."
      close: "A case can be just and still cost more than it brings, so get the figures before you choose. Put the dates and papers in order, and ask a solicitor or free advice service about your chances, the costs and any time limit."
    - helps: [steadiness, support]
      hinders: [delay, past]
      headline: "Only you can say whether to go to law, and it helps to know first what you want from it."
      for: "On the side of legal action is {{ card.nom }}, which {{ deed }}. Some wrongs go on rankling if they are never challenged, and the courts exist to settle such things."
      against: "On the side of holding back is {{ card.nom }}, which {{ deed }}. A case keeps the grievance in your life until it ends, and seldom produces an apology."
      close: "A court can give you some things and not others, so decide whether you most need money, a change or an admission. Then ask a solicitor whether a case could get you that, or whether a letter might. Ask soon, as there may be deadlines."
details:
  plea:
    signs: ["plead*, plea, charged with, prosecut*"]
    warning: "How to plead is a question for a lawyer, and no card should sway it."
    note: "Even a small admission can stay on a record, so ask what follows from it before you sign or pay."
  grade:
    signs: ["my grade|mark|marks|grades|result|results & appeal*|contest*|challeng*, dissertation|thesis|exam|essay & appeal*|remark*"]
    headline: "Appealing the mark is up to you, and the cards can only show both sides."
    note: "Appeals about marks usually turn on whether the rules were followed, however good the work was."
    counsel: "Read the appeal rules today, note the deadline, and ask a student adviser whether you have grounds and whether the mark could fall."
    avoid: [out.support, out.steadiness]
  school:
    signs: ["teacher, headteacher, governors, the school, school did|has|will|is, nursery & complain*"]
    unless: ["i am a teacher, as a teacher"]
    headline: "Taking it further with the school is your decision, so here are both sides."
    note: "Your child may be there for years yet, so aim for the change you want more than for an admission."
    counsel: "List the dates and the one change you want, and check the school's complaints steps with a parents' advice service."
    avoid: [out.support]
  service:
    names:
      the salon: "salon, hairdresser"
      the photographer: "photographer"
      the movers: "moving|removal|removals company|firm, movers"
      the venue: "venue"
      the cleaners: "dry cleaner~"
      the shop: "sue|take the shop|store|seller|retailer"
    headline: "Taking on {{ it }} is your decision, and the cards can only show both sides."
    note: "Some of what you lost may have no price, and a claim mostly deals with the part that has."
    counsel: "Add up what it cost you, and ask a consumer advice service what you could claim from {{ it }}, and by when."
  good-name:
    signs: ["defam*, libel*, slander*, spreading lies|rumours|rumors, fake review~"]
    note: "Lies about you are hard to sit through, but a case can be costly and can carry them to more ears."
    counsel: "Save dated copies of everything, and ask a lawyer what a single letter would cost before you price a whole case."
  copied:
    signs: ["copyright, trademark, plagiar*, selling|stole|copied|copying|using my designs|design|art|artwork|photos|music"]
    note: "It stings to see your work under another name, and a takedown request can cost far less than a case."
    counsel: "Gather dated proof that the work is yours, and ask a lawyer or your trade body about the cheapest first step."
  bill:
    signs: ["disput*|contest*|challeng*|fight* ... bill|charge, er|medical|energy|gas|phone|vet bill, overcharg*"]
    headline: "Disputing the bill is up to you, and the cards can only show both sides."
    note: "Bills do contain mistakes, and asking for one to be explained costs nothing."
    counsel: "Ask for the bill line by line, mark what you dispute, and check with an advice service what must be paid meanwhile."
    avoid: [out.support, out.warmth]
  mistreated:
    signs: ["harass*, discriminat*, bully*, bullied, racis*, sexis*"]
    headline: "Making it formal is your decision, and the cards can only show both sides."
    note: "Neither choice makes what happened acceptable, so keep a dated record, and ask soon about time limits, which can be short."
    counsel: "Take your notes to a union or an employment or equality adviser, and ask what each route would ask of you."
    avoid: [out.openness, out.clarity]
  offer:
    signs: ["settlement, offered <number>|<currency>, their offer, the offer, hold out, settle"]
    headline: "Settling or holding out is your decision, and the cards can only show both sides."
    note: "A settlement is usually final, so compare it with what you might keep after costs, and have it read before you sign."
    counsel: "Ask your lawyer for three figures, the offer and the best and worst results after costs, and look at them side by side."
    avoid: [out.openness]
  will:
    signs: ["contest* ... will, challeng* ... will, the will, inheritance, probate, executor, estate"]
    unless: ["estate agent~, real estate"]
    headline: "Disputing the inheritance is your decision, and the cards can only show both sides."
    note: "Grief and fairness get tangled in these disputes, and the fees can eat up the very thing being argued over."
    counsel: "Take a copy of any will to a probate lawyer, and ask about grounds, costs and the deadline before telling the family."
  children:
    signs: ["custody, child support|maintenance, see my kids|children|son|daughter|grand*, family court, visitation, contact order"]
    note: "Where children are concerned, a court looks at their welfare first, and a family lawyer can say whether mediation would be suitable."
    counsel: "Write down the arrangement that would suit the children, and what has happened so far, and take both to a family lawyer."
    avoid: [out.steadiness, out.support]
  work:
    signs: ["tribunal, employer, dismiss*, sacked, fired, grievance, hr, boss, wages, wrongful termination, written warning, severance"]
    headline: "Taking on your employer is your decision, and the cards can only show both sides."
    note: "Time limits in work disputes can be very short, so ask a union or an advice service about yours this week."
    counsel: "Gather your contract, payslips and messages, and have an employment adviser tell you what a claim could bring and cost."
    whole:
      out:
        - helps: [clarity, support]
          hinders: [strain, delay]
          headline: "Whether to take on your employer is your decision, and it deserves proper advice as well as cards."
          for: "For pursuing it is {{ card.nom }}, which {{ deed }}. It stands for having your side put on record. Employers sometimes discover a new willingness to talk once a letter arrives from someone who knows the rules."
          against: "For leaving it is {{ card.nom }}, which {{ deed }}. A dispute can take many months, and keeps that workplace in your head through all of them, with no result guaranteed."
          close: "Ask yourself what outcome would be worth that much of your year. Then put it to a union or an employment adviser this week, because the time limits can be very short."
        - helps: [steadiness, clarity]
          hinders: [means, strain]
          headline: "Only you can say whether a fight with your employer is worth what it would take out of you."
          for: "{{ card.nom }}, which {{ deed }}, speaks for making a case. Being treated unfairly at work can rankle for years, and you may rest easier for having said so formally."
          against: "{{ card.nom }}, which {{ deed }}, speaks for settling or stopping. Your employer can hand the matter to somebody in office hours, while you would be doing it at the kitchen table."
          close: "You can learn where you stand without committing to a fight. Write out the dates, gather your papers, and ask an employment adviser soon about the deadline, the cost and the likely sum before you sign anything."
  fine:
    signs: ["parking, ticket, a|the|this fine, fined, speeding, pcn, penalty"]
    headline: "Challenging the fine is up to you, and the cards can only show both sides."
    note: "Read the dates on the notice first, since the right to appeal and any discount may both run out quickly."
    counsel: "Compare the fine today with what you would owe after losing, and check your grounds with a free advice service."
    avoid: [out.steadiness, out.warmth]
  trade:
    names:
      the builder: "builder~"
      the contractor: "contractor~"
      the plumber: "plumber"
      the roofer: "roofer~"
      the electrician: "electrician"
      the garage: "garage, mechanic"
      the dealer: "dealer*"
    headline: "Taking on {{ it }} is your decision, and the cards can only show both sides."
    note: "An independent report on the faults is worth more than any amount of indignation, so get one before anything is repaired."
    counsel: "Get a written price for putting the work right, and ask a consumer adviser how to put that figure to {{ it }}."
  landlord:
    signs: ["landlord, landlady, letting agent, tenant, tenancy"]
    note: "Many places have a cheap or free scheme for rental disputes, which is worth looking for before you think of court."
    counsel: "Take the tenancy agreement, photographs and messages to a housing adviser, and ask what is due and by when."
  injury:
    signs: ["injur*, accident, negligen*, malpractice, hospital, whiplash, surgeon, dentist, slipped, tripped"]
    note: "It helps to know whether you most want compensation, an explanation or an apology, because each has its own route."
    counsel: "Ask for your medical records, list what this has cost you, and see a specialist lawyer before you accept anything."
    avoid: [out.openness]
  neighbour:
    signs: ["neighbo*, boundary, fence, hedge"]
    note: "Win or lose, you would still be living next door, and a dispute may have to be declared when you sell."
    counsel: "Take the plans and photographs to a solicitor for one hour, and ask what mediation would cost beside a case."
  company:
    signs: ["insur*, airline, bank, ombudsman, refund"]
    note: "With a large firm there is often an ombudsman or a complaints scheme, which may cost you nothing to use."
    counsel: "Ask the firm for its final answer in writing, and take that and your figures to a consumer advice service."
    avoid: [out.support]
  appeal:
    signs: ["appeal*"]
    headline: "Whether to appeal is your decision, and the cards can only show both sides."
    note: "An appeal needs grounds and has a deadline, and the letter that gave the decision is the place to look for both."
    counsel: "Mark the last day for appealing on your calendar, and ask a qualified adviser this week whether you have grounds."
    avoid: [out.openness]
  debt:
    signs: ["owes, owed, unpaid, invoice~, small claims, not pay|paid"]
    note: "Winning and being paid are separate things, so find out whether the other side actually has the money."
    counsel: "Set the sum owed beside the court fee and your lost days, and have an adviser check one last written demand."
  complaint:
    signs: ["complain*"]
    headline: "Complaining formally is up to you, and the cards can only show both sides."
    note: "A complaint is easiest to act on when it is short, dated and says what you want done."
    counsel: "Draft the complaint on one page, sleep on it, and ask an advice service where it should go and by when."
    avoid: [out.support]
out:
  steadiness:
    with: delay
    for: "If this will still matter to you in a year, and you can face the forms, you have the patience that a dispute needs."
    against: "Perhaps you mostly want it over. Formal routes are slow, and the matter sits on your kitchen table throughout."
    close: "So which would you mind more, dropping it or still being in it next year? Ask a legal adviser how long it takes, and your deadline."
  warmth:
    with: strain
    for: "There is nothing petty about standing up for yourself. You might be glad you had spoken, even if you lost."
    against: "A dispute can cost a lot of sleep. You would be telling the story again and again, to people who may contradict it."
    close: "So would pressing on bring you more peace than it took? Write down what you need, and ask a legal adviser for the gentlest way to seek it."
  clarity:
    with: ideal
    for: "Dates, letters and photographs promise nothing, but if you have them, you have more than your word to go on."
    against: "The day when they admit everything seldom comes, even to people who win. Being right is different from proving it."
    close: "So what could you show to someone who was not there? Put it on one page, in date order, and ask an adviser where it is weakest."
  support:
    with: means
    for: "You might not have to do this alone. A union, an insurance policy or a free advice centre can take some of the load."
    against: "Fees and lost days add up quickly, and the loser sometimes pays for both sides."
    close: "So could you afford to lose? Ask a lawyer for the worst case in writing, and set it beside what you would settle for."
  openness:
    with: haste
    for: "If you have asked nicely and got nowhere, making it formal is a fair next step. You could still agree later."
    against: "Anger is a poor timekeeper. Once things are official, people dig in, and an easy agreement gets harder."
    close: "So is there a simpler way still untried? Draft one calm letter saying what would end the matter, and have an adviser check it and your deadline."
