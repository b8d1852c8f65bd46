# Whether a loan will be approved. The application may be ahead or already in. Never urges borrowing.
"yes": "The loan looks likely to be approved."
almost: "The loan may well be approved, though on different terms from those you wanted."
not-yet: "The lender does not look ready to approve this loan yet."
"no": "As the application stands, the cards do not see the loan being approved."
dated: "The loan should get its answer {{ time }}."
early: "There may be a first word from the lender {{ time }}."
undated: "No date shows yet for a decision on the loan."
whole:
  out:
    - helps: [clarity, steadiness]
      hinders: [doubt, delay]
      "yes": "The loan looks likely to be approved, though only the lender can say for sure."
      lead: "Expect a few checks and a wait, with a fair chance of a yes on the loan."
      for: "For you is {{ card.nom }}, which {{ deed }}: a straightforward application. A lender mostly wants to see what comes in, what goes out and how the money will be repaid."
      against: "Against you was {{ card.nom }}, the nervous wait while strangers look at your finances. It {{ deed }}, so the checks look like being routine."
      close: "If your figures are in order, there is little to do but wait. Commit to nothing until the offer is in writing. Then read the total that you would repay, and make sure that you could manage it in a bad month."
  failed:
    - helps: [support, clarity]
      hinders: [means, past]
      almost: "The loan may be approved, but perhaps for less than you asked or on different terms."
      not-yet: "The lender may want more information or more time before approving the loan."
      "no": "Do not count on the loan being approved, and have another plan ready."
      lead: "The loan will depend on the lender's rules, which are no judgement on you as a person."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for free, independent money advice, which can show you options that a lender will not mention."
      against: "The trouble is {{ card.nom }}, which {{ deed }}: lenders go by a formula. It sees only your income and your record, and knows nothing of how careful you are or how much this matters."
      close: "You cannot argue with a formula, but you can find out where you stand. If the answer is no, ask for the reason. Talk to a free adviser before you apply elsewhere, and steer clear of quick, expensive credit."
details:
  member-lender:
    signs: ["cooperative, co op, sacco"]
    note: "A lender that is owned by its members tends to look closely at how regularly you have saved with it."
    counsel: "Ask how much your savings there entitle you to borrow, and whether you will need anyone to stand as guarantor."
    avoid: [failed.others, failed.haste]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [doubt, means]
          "yes": "Your loan has a good chance with a lender that belongs to its members."
          lead: "A members' lender is likely to look at how you really manage your money, and that should help you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being more than a score. Places like this exist in order to lend to their own people, and think well of modest, regular habits."
          against: "Against you was {{ card.nom }}, the discomfort of being looked over. Handing in your statements feels like having visitors before you have tidied. But it {{ deed }}, and they will have seen far worse."
          close: "Steady habits are the best argument that you can bring to this lender. Ask for no more than you need, and check that the repayment would still be comfortable in your dearest month."
      failed:
        - helps: [support, clarity]
          hinders: [means, delay]
          almost: "Your lender may well agree, though perhaps to less than you asked for."
          not-yet: "Your lender may want to see a longer run of regular saving before agreeing to the loan."
          "no": "Do not count on this loan at the full amount, though being a member should get you an explanation."
          lead: "The decision will probably turn on how the loan compares with your savings and your income."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have gone to a lender where there is usually a person to talk to, and who has no wish to see you in difficulty."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the limit in their rules. They are lending other members' savings, so they can like you very much and still say that the sum is too big."
          close: "A friendly lender will tell you what would work, if you ask. Find out what you qualify for now and what would raise it, and do not make up any shortfall with dearer credit."
  record:
    signs: ["bad credit, credit is bad, poor credit, credit score, debt collector, ccj, default~, no credit history"]
    note: "Beware of anyone who promises a yes whatever your record, and above all of anyone who wants a fee first."
    counsel: "Read your credit report before the lender does, and use an eligibility check that leaves no mark on it."
    avoid: [out.steadiness, failed.delay, failed.ideal]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [past, doubt]
          "yes": "Your credit record need not rule out a loan, though the rate will want a hard look."
          lead: "A lender is likely to weigh how you manage now, as well as the marks on your record."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for every bill that you pay on time now. Recent months count for more than old ones, and you are writing those yourself."
          against: "Against you was {{ card.nom }}, the old trouble on your file. It records what happened and never why, and can feel like a comment on your character. But it {{ deed }}, and such marks do fade."
          close: "Your record is mendable, so do not accept bad terms out of gratitude. Use an eligibility check that leaves no mark, look at the total repayable, and avoid anybody who wants a fee first."
      failed:
        - helps: [clarity, support]
          hinders: [past, means]
          almost: "You may be offered a loan despite your record, but probably a smaller or dearer one."
          not-yet: "Your credit record needs more time to recover before a loan on fair terms is likely."
          "no": "With your record as it stands, do not count on a loan at a price worth paying."
          lead: "Your record is likely to decide what a loan costs, as much as whether you get one."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know that there is a problem on your file, and you have the right to see it and have mistakes corrected."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the way that lenders charge most to those who can least spare it. Applying over and over adds more marks, and “guaranteed approval” is where the sharks are."
          close: "You will do better by mending the record than by hunting for a yes. Get your free credit report, and go through it with a free debt adviser before you apply anywhere."
  refused:
    signs: ["turned down, declined|rejected|refused by|once|before|already"]
    note: "One lender's refusal does not bind the next, and you are entitled to ask what the reason was."
    counsel: "Find out why you were refused, and put that one thing right before you apply anywhere else."
  consolidation:
    signs: ["consolidat*"]
    "yes": "The consolidation loan looks likely to be approved."
    almost: "The consolidation loan may be approved, though on different terms from those you wanted."
    not-yet: "The lender does not look ready to approve the consolidation loan yet."
    "no": "As it stands, the cards do not see the consolidation loan being approved."
    note: "Putting debts together helps only if the total cost comes down, which a free debt adviser can check for you."
    counsel: "Set the full cost of the new loan beside that of your present debts, and have a free adviser check both."
  kind:
    names:
      the overdraft: "overdraft"
      the credit card: "credit card, amex, amex"
      the car loan: "car loan|finance, auto loan, loan for the|a car"
      the business loan: "business loan, sba, sba"
      the student loan: "student loan|finance, education loan, osap, student finance, nsfas"
      the line of credit: "heloc, line of credit, heloc"
      the finance: "finance, financing, klarna, pcp"
      the personal loan: "personal loan"
      the consolidation loan: "consolidat*"
      the home improvement loan: "home improvement|renovation loan"
      the van loan: "loan for the|a van, van loan"
      the bridging loan: "bridging"
      the credit union loan: "credit union"
      the budgeting advance: "budgeting advance|loan"
      the balance transfer: "balance transfer"
      the higher limit: "limit increase, credit limit"
      the phone contract: "phone contract"
      the store card: "store card"
      the start-up loan: "start up loan, startup loan"
      the farm loan: "farm loan"
      the education loan: "education loan"
      the loan: "loan"
    "yes": "{{ it | capitalize }} looks likely to be approved."
    almost: "{{ it | capitalize }} may well be approved, though on different terms from those you wanted."
    not-yet: "The lender does not look ready to approve {{ it }} yet."
    "no": "As the application stands, the cards do not see {{ it }} being approved."
    dated: "You should hear about {{ it }} {{ time }}."
    undated: "No date shows yet for a decision on {{ it }}."
    counsel: "Before you accept {{ it }}, find out what it would cost in all, and what happens if you miss a payment."
    failed:
      means:
        with: clarity
        why: "The decision on {{ it }} will come down to whether the repayments look affordable."
        for: "You can set out what comes in and what goes out, and you are the first person who should be convinced."
        against: "A thin margin is the obstacle. The lender will imagine a worse month than you have in mind, and ask whether you could still pay."
        close: "So try their test before they do. Add the cost of {{ it }} to your hardest recent month, and ask for less if it does not fit."
      past:
        with: steadiness
        why: "Your request for {{ it }} will be read alongside your credit record."
        for: "Every bill that you pay on time adds a line in your favour, and the recent lines count most."
        against: "The past is all that a lender has to go on. An old slip, a wrong address or simply a short history can weigh more than your plans."
        close: "So see what they will see. Get your credit report free, correct any errors, and let a few steady months go by if {{ it }} can wait."
      others:
        with: support
        why: "Each lender has its own rules for {{ it }}, and you may not be shown them."
        for: "Free advice is to be had, from people who know those rules and have nothing to sell you."
        against: "Other people's policies can produce a no that has little to do with you. Trying several lenders in quick succession only makes the next more wary."
        close: "So get some advice before any second application. Ask the reason for any refusal, and whether {{ it }} is the cheapest way to what you need."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, delay]
          "yes": "You have a good chance of being approved for {{ it }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the dull evidence that lenders love, such as money coming in and bills going out on time."
          against: "Against you was {{ card.nom }}, the feeling that your whole character is being examined. It {{ deed }}, so the wait should be easier than you fear. Nobody there is tutting over your takeaways, only checking that some numbers fit."
          close: "Tidy paperwork will do more to get {{ it }} approved than worrying will. Make sure that your details match on every document. If an offer comes, read the total cost, and take no more than you can comfortably repay."
      failed:
        - helps: [clarity, steadiness]
          hinders: [means, others]
          almost: "You may be approved for {{ it }}, though for less or at a higher rate than you hoped."
          not-yet: "The lender may want more time or more paperwork before approving {{ it }}."
          "no": "Do not count on being approved for {{ it }} as the application stands."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know what the money is for, and you are thinking about the answer before relying on it."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the lender's formula. It knows nothing about how hard you try, and can be put off by a short history or an old address."
          close: "A good reason will not get {{ it }} past a formula, so find out what the lender sees. Read your credit report for mistakes. If you are refused, ask why before applying elsewhere, and steer clear of anyone promising easy approval."
  no-history:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, silence]
          "yes": "You have a fair chance of getting the loan without a credit history, if the amount is modest."
          lead: "With no credit history, the loan will turn on what else you can show about your income."
          for: "For you is {{ card.nom }}, which {{ deed }}. There is nothing against your name, and a regular income and bills paid on time are evidence too. Your own bank can see those already."
          against: "Against you was {{ card.nom }}, the blank where a lender expects a record. But it {{ deed }}. Everyone who has ever borrowed was once in the odd position of needing a loan in order to qualify for one."
          close: "Look for a lender who will read your statements as well as your score. Use an eligibility check that leaves no mark, and make sure that you could meet the repayments in a bad month."
      failed:
        - helps: [steadiness, clarity]
          hinders: [silence, delay]
          almost: "You may be offered a loan without a credit history, but for less or at a higher rate."
          not-yet: "You may need some months of credit history before a lender will approve the loan."
          "no": "The loan may be refused for lack of a record, which is no judgement on how you handle money."
          lead: "The difficulty with the loan is that lenders have nothing to go on yet, good or bad."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are starting clean, and an empty record is much quicker to improve than a damaged one."
          against: "The obstacle is {{ card.nom }}, which {{ deed }}. It is a file with nothing in it. You might expect some credit for never having owed anybody anything, but a lender's computer just sees a stranger."
          close: "Building a record first should get you a better loan than applying everywhere now. Check your credit report, ask your bank what would count towards it, and be wary of anyone who promises approval with no history."
  in-time:
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [delay, means]
          "yes": "The loan money should arrive in time, though perhaps only just."
          lead: "Your loan is probably waiting on a routine last step, and should then be paid out quickly."
          dated: "The loan money should reach you {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It suggests that your file is moving as it should. Lenders often show nothing at all until the day they show the money."
          against: "Against you was {{ card.nom }}, the gap between their timetable and your deadline. They count in working days, and you have been counting nights as well. It {{ deed }}, so the two dates should meet."
          close: "The money should make it, as long as nothing is waiting on you. Log in and look for an unsigned form, a missing confirmation or an old bank account, and ask for the payment date."
      failed:
        - helps: [clarity, support]
          hinders: [delay, means]
          almost: "The loan should come, but so close to your deadline that you need a fallback."
          not-yet: "The loan money may land a little after you need it."
          "no": "Do not count on the loan being paid out before your deadline."
          lead: "The loan may be held at a check or a signature, and nobody has thought to tell you."
          dated: "The loan may be slow, with the money coming {{ time }}."
          undated: "There is no date for the money yet, as the lender seems to have a step still to finish."
          for: "{{ card.nom }}, which {{ deed }}, is the notice you have. Whoever is waiting to be paid has probably met a late loan before, and will take it better in advance."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a process that does not know about your deadline. One unticked box can stop it for a week, while the screen goes on saying “in progress”."
          close: "It may be easier to move the due date than to hurry the money. Ask the lender what is outstanding, and get something in writing to show whoever you owe. Request a short extension before you consider any costly stopgap."
out:
  steadiness:
    with: past
    why: "What impresses a lender is the steady way that you manage your money."
    for: "You keep up with ordinary obligations month after month. It feels like nothing special, and it is the very thing that a lender looks for."
    against: "Any old blemish or gap in your record counts for less as time passes, and recent months matter more."
    close: "So protect the regular habits that have brought you this far. If an offer comes, check that the repayment sits comfortably beside your present bills before you answer."
  clarity:
    with: means
    why: "Your application is helped by figures that add up."
    for: "You are clear about how much you need and what it is for, and a lender finds a definite request easier to approve."
    against: "Any proofs and statements that could hold things up look easy to put in order, leaving the lender with little to query."
    close: "Once the paperwork is done, think just as clearly about the terms. Read any offer for the total cost, and remember that you are free to take less or decline."
  openness:
    with: others
    why: "It helps your application that you are not fixed on one set of terms."
    for: "You are open to adjusting the amount or the length, which gives a lender more ways of saying yes."
    against: "Any caution on the lender's side is easing, and you may have more say in the terms than you expected."
    close: "So keep an open mind, even if you are offered what you asked for. Compare it with one alternative, which could simply be waiting and saving."
failed:
  means:
    with: clarity
    why: "What a lender cares about most is how much you have left each month."
    for: "You can be honest with yourself about your budget, and you know it in more detail than any lender will."
    against: "The figures have to leave room for things going wrong. A repayment that feels manageable to you can still look too tight to a lender."
    close: "So check the figures yourself, as strictly as a lender would. Take your most expensive recent month, and see whether the repayment would have fitted into it."
  past:
    with: steadiness
    why: "The sticking point for a lender may be your credit record, which can be out of date."
    for: "You are capable of steady habits, and each ordinary bill paid on time says something in your favour."
    against: "An old address, a forgotten account or simply too little history can count against you. These files are slow to change, and they sometimes contain errors."
    close: "Steady months will improve the record, provided that it is accurate. Get a free copy of your credit report, and read it for mistakes."
  haste:
    with: clarity
    why: "Being in a hurry to borrow is what could spoil your chances."
    for: "You have the sense to read an offer to the end, and to tell the monthly figure from the full cost."
    against: "Wanting an answer today, it is tempting to try one lender after another. A burst of applications looks bad, and those who say yes fastest tend to charge most."
    close: "So slow down, and read each offer properly. Before any further form, find the total repayable, and check whether merely applying leaves a mark on your record."
  others:
    with: support
    why: "Your application is judged by strangers, using rules that you cannot see."
    for: "You can have someone knowledgeable on your side. Free money advisers know what lenders look for, and earn nothing from your borrowing."
    against: "Each lender has its own idea of a suitable customer. The answer can feel personal when it comes from somebody who has never met you."
    close: "So talk to an adviser who knows how lenders think. Tell them what the money is for, and ask about every way of meeting that need."
  ideal:
    with: openness
    why: "The sticking point may be the amount that you are hoping to borrow."
    for: "You are flexible enough to reach the same end by another route, or in stages, which improves your chances."
    against: "Once you have pictured the whole sum in your account, anything less feels like a refusal. The plan comes to hang on a single yes from a stranger."
    close: "Use that flexibility to make the plan less dependent on the lender. Sketch what you would do with half the amount, and what you would do with none."
  delay:
    with: steadiness
    why: "Lenders' checks often take longer than anyone expects."
    for: "You can hold steady while a thing is undecided, and an application looks best when nothing about it changes."
    against: "The wait grows with each request for another document. Meanwhile it is tempting to start treating the money as yours already."
    close: "So keep your spending as it is while you wait. Make no commitment that depends on the loan until you have the answer in writing."
