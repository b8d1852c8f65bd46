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
      the airline: "airline"
      the hotel: "hotel"
      the travel agent: "travel agent|agency, tour operator"
      the caterer: "caterer~"
      the dry cleaner: "dry cleaner~"
      the courier: "courier, delivery company"
      the gym: "sue|suing|take the|my gym"
      the insurer: "insurer~, insurance company"
      the bank: "sue|suing|take the|my bank"
      the hairdresser: "hairdresser"
      the tattoo studio: "tattoo artist|studio|shop"
      the wedding planner: "wedding planner"
      the florist: "florist"
      the dressmaker: "dressmaker, seamstress"
      the kennels: "kennel~"
      the breeder: "breeder"
      the storage company: "storage company"
      the energy company: "energy company|supplier"
      the phone company: "phone|broadband|internet company|provider"
      the estate agent: "estate agent~"
      the realtor: "realtor"
      the surveyor: "surveyor"
      the seller: "the seller|sellers"
      the manufacturer: "manufacturer"
      your business partner: "business partner"
      the client: "sue|suing|take the|my|a client"
    headline: "Taking on {{ it }} is your decision, and the cards can only show both sides."
    note: "Some of what you lost may have no price, and a claim mostly deals with the part that has."
    counsel: "Add up what it cost you, and ask a consumer advice service what you could claim from {{ it }}, and by when."
    whole:
      out:
        - helps: [clarity, support]
          hinders: [strain, means]
          headline: "Whether to claim against {{ it }} is your decision, and it turns on how much of the loss money could put right."
          for: "For pursuing it there is {{ card.nom }}, which {{ deed }}. You trusted a business with something that mattered, and a formal claim is harder to brush off than an upset customer."
          against: "For leaving it there is {{ card.nom }}, which {{ deed }}. A claim takes fees and months of retelling the story, and what upset you most may be the very part that has no price."
          close: "Separate what you are out of pocket from how angry you are, and look at that figure. Gather the receipts, messages and any photographs, then ask a free consumer advice service what a claim against {{ it }} would cost and how long you have."
        - helps: [clarity, steadiness]
          hinders: [delay, means]
          headline: "You have every right to be upset with {{ it }}, and only you can say whether legal action is worth the trouble."
          for: "{{ card.nom }}, which {{ deed }}, speaks for making a claim. You paid for a job to be done properly, and a firm's first answer is not always its last."
          against: "{{ card.nom }}, which {{ deed }}, speaks for settling or stopping here. The small print may limit what you can recover, and even a win would not undo the day it went wrong."
          close: "Decide what sum would let you call the matter finished. Have a consumer adviser read the terms you agreed with {{ it }}, and ask whether that figure is realistic. A written request for it usually comes before any court, and costs a stamp."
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
    signs:
      - "settlement, offered <number>|<currency>, their offer, the offer, hold out, settle"
      - "accept|take what they ... offer*, out of court, lowball*, payout they, they offered, they have offered, final offer, goodwill payment"
    headline: "Settling or holding out is your decision, and the cards can only show both sides."
    note: "A settlement is usually final, so compare it with what you might keep after costs, and have it read before you sign."
    counsel: "Ask your lawyer for three figures, the offer and the best and worst results after costs, and look at them side by side."
    avoid: [out.openness]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [means, doubt]
          headline: "Whether to take the settlement or hold out is your decision, and it needs figures more than cards."
          for: "For settling is {{ card.nom }}, which {{ deed }}. It stands for certainty. You would know the sum and the date, and could open the post again without bracing yourself."
          against: "For holding out is {{ card.nom }}, which {{ deed }}. It stands for what you may be owed. An offer is not always the last one, and a signature is usually final."
          close: "Compare the offer with what you might really keep after costs, and with what you would lose if it went against you. Ask your own lawyer for those three figures in writing, and for the deadline, before you answer."
        - helps: [openness, steadiness]
          hinders: [strain, delay]
          headline: "Only you can say whether this settlement is enough to buy your peace, so weigh both sides."
          for: "{{ card.nom }}, which {{ deed }}, speaks for accepting. Getting your evenings back is worth something, though it appears nowhere in the paperwork, and settling is no admission that you were wrong."
          against: "{{ card.nom }}, which {{ deed }}, speaks for pressing on. The other side may be counting on your being tired, and you will have to live on the result long after you have rested."
          close: "Ask yourself what the lowest settlement is that you could look back on without anger. Write it down on a good day, and have an independent lawyer read the offer before you sign anything."
  will:
    signs:
      - "contest* ... will, challeng* ... will, the will, inheritance, probate, executor, estate"
      - "will leaves, fathers|mothers|dads|mums|moms will, father|mother|dad|mum|mom is will, disinherit*, cut out of ... will, left everything to, stepmother|stepmum|stepmom|stepfather|stepdad got everything, changed his|her will, beneficiar*"
    unless: ["estate agent~, real estate"]
    headline: "Disputing the inheritance is your decision, and the cards can only show both sides."
    note: "Grief and fairness get tangled in these disputes, and the fees can eat up the very thing being argued over."
    counsel: "Take a copy of any will to a probate lawyer, and ask about grounds, costs and the deadline before telling the family."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [means, strain]
          headline: "Whether to contest the will is your decision, and it needs a solicitor's opinion more than the cards'."
          for: "For contesting there is {{ card.nom }}, which {{ deed }}. If you believe the will does not show what was really intended, or fails someone it should have provided for, you may want that examined."
          against: "For leaving it there is {{ card.nom }}, which {{ deed }}. Unfair is not always the same as invalid. The fees can eat the inheritance, and families seldom come out speaking."
          close: "Ask yourself how much of this is the money and how much is the hurt, since a court can only deal with the first. Then ask a probate solicitor soon about grounds, costs and time limits."
        - helps: [support, clarity]
          hinders: [past, means]
          headline: "The cards cannot say whether a challenge to the will would succeed, and the choice to try is yours."
          for: "{{ card.nom }}, which {{ deed }}, speaks for challenging it. A will can feel like a last word on what you meant to someone, and unanswered questions may trouble you for years."
          against: "{{ card.nom }}, which {{ deed }}, speaks for letting it stand. A dispute keeps you in the worst part of grief for a long time, and you could pay dearly and still lose."
          close: "Write down what result would feel fair and the most you could afford to lose in seeking it. Take both to a specialist before any deadline passes, and ask whether mediation could get you part of the way."
  children:
    signs: ["custody, child support|maintenance, see my kids|children|son|daughter|grand*, family court, visitation, contact order"]
    note: "Where children are concerned, a court looks at their welfare first, and a family lawyer can say whether mediation would be suitable."
    counsel: "Write down the arrangement that would suit the children, and what has happened so far, and take both to a family lawyer."
    avoid: [out.steadiness, out.support]
  work:
    signs:
      - "tribunal, employer, dismiss*, sacked, fired, grievance, hr, boss, wages, wrongful termination, written warning, severance"
      - "redundan*, laid off, unpaid overtime|salary, my old company|firm|job, workplace, acas, eeoc, labor|labour board, final paycheck, severance, demoted"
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
    signs:
      - "parking, ticket, a|the|this fine, fined, speeding, pcn, penalty"
      - "bus lane, red light camera, speed camera, citation, traffic court, congestion charge, ulez charge, towed, clamped, toll charge"
    headline: "Challenging the fine is up to you, and the cards can only show both sides."
    note: "Read the dates on the notice first, since the right to appeal and any discount may both run out quickly."
    counsel: "Compare the fine today with what you would owe after losing, and check your grounds with a free advice service."
    avoid: [out.steadiness, out.warmth]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [means, strain]
          headline: "Whether to fight the fine or pay it is up to you, and it turns on what you can prove."
          for: "For appealing there is {{ card.nom }}, which {{ deed }}. Notices do get issued wrongly, and a first challenge often costs only a letter. A photograph or a receipt is what gives it weight."
          against: "For paying there is {{ card.nom }}, which {{ deed }}. Being annoyed is not a ground of appeal, however good the reason, and a fine can grow while you are busy being right."
          close: "Try stating your case in two sentences without using the word “ridiculous”. Then read the notice for the deadline and what you would owe if you lost, and ask a free advice service if it is unclear."
        - helps: [openness, clarity]
          hinders: [delay, means]
          headline: "The cards cannot tell you whether an appeal would work, so weigh the fine against the bother."
          for: "{{ card.nom }}, which {{ deed }}, speaks for challenging it. If the sign, the rule or the record was wrong, the appeal exists for exactly that, and you may feel better for having said so."
          against: "{{ card.nom }}, which {{ deed }}, speaks for paying up. It would be over today, and you could stop composing speeches in the shower."
          close: "Write down what the fine costs now, what it would cost after a failed appeal, and what evidence you hold. Check the dates on the notice, and make sure that you do one or the other before they pass."
  trade:
    names:
      the builder: "builder~"
      the contractor: "contractor~"
      the plumber: "plumber"
      the roofer: "roofer~"
      the electrician: "electrician"
      the garage: "garage, mechanic"
      the dealer: "dealer*, dealership"
      the plasterer: "plasterer"
      the decorator: "decorator"
      the painter: "painter"
      the tiler: "tiler"
      the carpenter: "carpenter"
      the joiner: "joiner"
      the landscaper: "landscaper"
      the tree surgeon: "tree surgeon"
      the kitchen fitter: "kitchen fitter~|company"
      the bathroom fitter: "bathroom fitter~|company"
      the window company: "window company|fitter~, double glazing"
      the installer: "installer~"
      the mechanic: "mechanic"
      the handyman: "handyman"
      the architect: "architect"
      the developer: "the developer~"
      the driveway firm: "driveway & company|firm|guy|people"
    headline: "Taking on {{ it }} is your decision, and the cards can only show both sides."
    note: "An independent report on the faults is worth more than any amount of indignation, so get one before anything is repaired."
    counsel: "Get a written price for putting the work right, and ask a consumer adviser how to put that figure to {{ it }}."
    whole:
      out:
        - helps: [clarity, support]
          hinders: [means, strain]
          headline: "Whether to take {{ it }} to court is your decision, and it turns on what you can prove and recover."
          for: "For making a claim there is {{ card.nom }}, which {{ deed }}. Bad or unfinished work can be photographed and priced, and a formal letter is harder to ignore than another phone call."
          against: "For settling out of court there is {{ card.nom }}, which {{ deed }}. It warns of fees and months of paperwork, during which nothing gets mended. Even a win pays only if {{ it }} can."
          close: "Find out what putting the work right would cost before you decide what it is worth fighting for. Get an independent written report, then ask a consumer adviser about fees and time limits."
        - helps: [steadiness, clarity]
          hinders: [delay, means]
          headline: "Suing {{ it }} or settling is up to you, and the repair bill is the place to start."
          for: "{{ card.nom }}, which {{ deed }}, speaks for suing. You hired {{ it }} to do a proper job, and it is reasonable to object to paying for the same work twice."
          against: "{{ card.nom }}, which {{ deed }}, speaks for trying to settle. A court can take a long time, and you live with the job meanwhile. Part of the money soon may be worth more than a chance of all of it."
          close: "Ask yourself what offer would let you call the matter finished. Photograph the faults, get a repair quote, and take both to a legal adviser before you name a sum."
  landlord:
    signs:
      - "landlord, landlady, letting agent, tenant, tenancy"
      - "property manager|management, rental|security deposit, letting agency, lettings, lodger, housing association, tenants, kept my|our deposit"
    note: "Many places have a cheap or free scheme for rental disputes, which is worth looking for before you think of court."
    counsel: "Take the tenancy agreement, photographs and messages to a housing adviser, and ask what is due and by when."
    whole:
      out:
        - helps: [clarity, support]
          hinders: [strain, means]
          headline: "Whether to take this rental dispute further is your decision, and the paperwork will say more than the cards."
          for: "For making a claim is {{ card.nom }}, which {{ deed }}. It stands for what is written down. Tenancies leave agreements, statements and photographs, and a formal letter is sometimes all it takes."
          against: "For writing it off is {{ card.nom }}, which {{ deed }}. It stands for fees, forms and months of thinking about that address. Even a win has still to be collected."
          close: "Put the sum at stake beside the hours that it would take, and see whether you still want to. Ask a housing adviser about time limits, and whether a free dispute scheme would spare you the court."
        - helps: [steadiness, clarity]
          hinders: [delay, past]
          headline: "Only you can say whether this tenancy quarrel is worth a formal claim, so here are both sides."
          for: "{{ card.nom }}, which {{ deed }}, speaks for pursuing it. Renting has rules, and people who break them often rely on the other party being too busy to bother."
          against: "{{ card.nom }}, which {{ deed }}, speaks for dropping it. Being in the right is different from being able to prove it, and you might prefer to have this person out of your life."
          close: "Ask whether a stranger would agree with you from the documents alone. Lay out the agreement, the payments and any dated photographs, and show them to a free housing advice service before you spend anything."
  injury:
    signs: ["injur*, accident, negligen*, malpractice, hospital, whiplash, surgeon, dentist, slipped, tripped"]
    note: "It helps to know whether you most want compensation, an explanation or an apology, because each has its own route."
    counsel: "Ask for your medical records, list what this has cost you, and see a specialist lawyer before you accept anything."
    avoid: [out.openness]
  neighbour:
    signs:
      - "neighbo*, boundary, fence, hedge"
      - "next door, upstairs flat, party wall, shared drive|driveway, right of way"
    note: "Win or lose, you would still be living next door, and a dispute may have to be declared when you sell."
    counsel: "Take the plans and photographs to a solicitor for one hour, and ask what mediation would cost beside a case."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [strain, means]
          headline: "Whether to take formal steps over the neighbours is your decision, and you will live beside the result."
          for: "For acting there is {{ card.nom }}, which {{ deed }}. This is your home, and some things become much harder to challenge once they have stood for a while."
          against: "For holding off there is {{ card.nom }}, which {{ deed }}. An official letter changes how people say good morning, and a dispute can cost more than the strip of ground or daylight is worth."
          close: "Ask yourself which would bother you more in five years, the thing itself or the feud. Get out the deeds or plans, take photographs, and find out from an adviser where you stand and how long you have."
        - helps: [clarity, support]
          hinders: [others, strain]
          headline: "The cards cannot say who is in the right, so making it official with the neighbours is your call."
          for: "{{ card.nom }}, which {{ deed }}, speaks for the formal route. An outside ruling can settle what two households never will, and spare you fuming at the window every day."
          against: "{{ card.nom }}, which {{ deed }}, speaks for keeping it informal. Win or lose, you will meet at the bins, and a dispute may have to be declared when you sell."
          close: "Work out exactly what you would want the neighbours to change, and whether they have ever been told it calmly. Check any deadline, then compare the price of an hour's advice with that of a local mediator."
  company:
    signs: ["insur*, airline, bank, ombudsman, refund"]
    note: "With a large firm there is often an ombudsman or a complaints scheme, which may cost you nothing to use."
    counsel: "Ask the firm for its final answer in writing, and take that and your figures to a consumer advice service."
    avoid: [out.support]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [strain, means]
          headline: "Whether to take the company on is your decision, and there may be a cheaper route than court."
          for: "For taking it further is {{ card.nom }}, which {{ deed }}. A firm's first answer is not a ruling, and a dated file of letters gets a different sort of attention from a phone call."
          against: "For dropping it is {{ card.nom }}, which {{ deed }}. They have staff who do this in office hours, while you would be doing it in your evenings."
          close: "Set what you could really get back against the fees and the time. Ask the company for its final answer in writing, then ask a consumer adviser about deadlines and whether a free complaints scheme covers it."
        - helps: [support, clarity]
          hinders: [delay, strain]
          headline: "Only you can say whether this dispute with the company is worth pursuing, and the paperwork should guide you."
          for: "{{ card.nom }}, which {{ deed }}, speaks for pursuing it. You may have rights that the company has not troubled to mention, and an ombudsman or similar scheme often costs nothing to use."
          against: "{{ card.nom }}, which {{ deed }}, speaks for cutting your losses. Being in the right and being able to prove it are different things, and a dispute can keep you cross for a year."
          close: "The test is whether a stranger could see the wrong from your documents alone. Put them in date order, write the sum at the top, and get independent advice before you pay any fee."
  appeal:
    signs: ["appeal*"]
    headline: "Whether to appeal is your decision, and the cards can only show both sides."
    note: "An appeal needs grounds and has a deadline, and the letter that gave the decision is the place to look for both."
    counsel: "Mark the last day for appealing on your calendar, and ask a qualified adviser this week whether you have grounds."
    avoid: [out.openness]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [strain, means]
          headline: "Whether to appeal is your decision, and it turns on your grounds more than on how unfair it feels."
          for: "For appealing is {{ card.nom }}, which {{ deed }}. Decisions are made by people, who can overlook evidence or misread a rule, and an appeal exists so that someone has to look again."
          against: "For leaving it there is {{ card.nom }}, which {{ deed }}. An appeal can take months of your attention, and there may be a simpler way to get some of what you need."
          close: "The test is whether you can say exactly what they got wrong. Find the reasons and the deadline in the decision letter today, and show it to an independent adviser while there is still time to choose."
        - helps: [support, clarity]
          hinders: [delay, strain]
          headline: "The cards cannot say how an appeal would end, so weigh what is at stake against what it would take."
          for: "{{ card.nom }}, which {{ deed }}, speaks for an appeal. If you will be living with this decision for years, some weeks of paperwork may be in proportion, and you need not do them alone."
          against: "{{ card.nom }}, which {{ deed }}, speaks for stopping here. It is tiring to make your case all over again, and the same evidence may get the same answer."
          close: "Ask what you could show on appeal that they did not see or consider the first time. Note the last date for lodging it, then get qualified advice on your chances, the cost and any risk of ending up worse off."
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
