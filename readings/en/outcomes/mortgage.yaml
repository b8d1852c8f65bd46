# Whether a mortgage will be approved. It may be a first one or a new deal, and may not yet have been applied for.
"yes": "The mortgage looks set to be approved."
almost: "The mortgage should come through, with a condition or two attached."
not-yet: "The mortgage is not ready to be approved just yet."
"no": "On the present figures, it is safer not to count on the mortgage."
dated: "The mortgage should get its answer {{ time }}."
early: "There may be a first word about the mortgage {{ time }}."
undated: "The cards show no date yet for the mortgage decision."
whole:
  out:
    - helps: [steadiness, clarity]
      hinders: [delay, doubt]
      "yes": "The mortgage looks set to be approved, even if the bank takes its time saying so."
      lead: "The mortgage should come down to ordinary paperwork, with more waiting than drama."
      for: "In your favour is {{ card.nom }}, which {{ deed }}. It stands for regular money and bills paid. A lender is the one audience that hopes to find you dull."
      against: "Against you was {{ card.nom }}, the wait while strangers read your statements and you remember every takeaway. But it {{ deed }}. A request for another document usually means only that somebody has opened the file."
      close: "Sound figures should count for more than a slow reply. Keep your payslips and statements in one folder, and take on no new credit until the mortgage has gone through."
  failed:
    - helps: [steadiness, support]
      hinders: [means, others]
      almost: "The mortgage may well be approved, though with extra questions or for a little less than you want."
      not-yet: "The bank is likely to want more from you before it approves the mortgage."
      "no": "It is safer not to count on this mortgage being approved on the present figures."
      lead: "The mortgage turns on how well your figures fit this particular lender's rules."
      for: "{{ card.nom }}, which {{ deed }}, is on your side. It stands for the planning that has got you this far, and that will be just as useful with any lender."
      against: "The obstacle is {{ card.nom }}, which {{ deed }}. It is the bank's formula, which asks whether you could still pay if rates rose and everything broke at once. Sensible people fall foul of it, and each bank has a different one."
      close: "One lender's sums are not the last word on your mortgage. Ask a broker where the figures are tightest, and commit no money until you have the offer in writing."
details:
  in-review:
    signs: ["reviewing our|my, underwrit*, still waiting, not heard back"]
    note: "A file that takes weeks is usually sitting in a queue, and slowness is not a sign of refusal."
    counsel: "Ring the lender, ask whether anything is missing from your file, and get a date for the decision."
    avoid: [failed.ideal, failed.means, failed.past]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [delay, doubt]
          "yes": "Your mortgage looks likely to be approved, and the slow review is no sign of a refusal."
          lead: "Your mortgage application is most likely waiting its turn, and going through the usual checks."
          dated: "Your mortgage offer could come through {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. Your application has got as far as being properly examined. Lenders can say no very quickly when they want to, and they do not make their living that way."
          against: "Against you was {{ card.nom }}, the wait in which every question sounds like suspicion. But it {{ deed }}. An underwriter who asks about a payment from last spring usually just has a box to fill."
          close: "The best help you can give your mortgage now is to be prompt and dull. Send any document the day it is requested, take on no new credit, and ask for an update once a week."
      failed:
        - helps: [steadiness, support]
          hinders: [delay, silence]
          almost: "Your mortgage may well be approved, after another question or a condition from the lender."
          not-yet: "The lender looks likely to need longer with your mortgage, which is not the same as a no."
          "no": "Do not treat the mortgage as settled until the lender's offer is in writing."
          lead: "Your mortgage may be held up by one outstanding item that nobody has told you about."
          dated: "The review seems slow, but a decision on your mortgage could come {{ time }}."
          undated: "There is no date for your mortgage offer yet, as the lender has checks to finish first."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have done the hard part of applying, and you are entitled to ask exactly where things stand."
          against: "The hold-up is {{ card.nom }}, which {{ deed }}. It is a file that goes to the back of the queue after every query. Your whole future is on that desk, under forty other people's."
          close: "A precise question will move your mortgage faster than asking for news. Get the lender or your broker to say what is still outstanding and who has it, and commit to no dates until you have the offer."
  self-employed:
    signs: ["self employed, freelanc*, contractor, own business"]
    note: "Lenders differ widely over people who work for themselves, so one firm's frown tells you little about the rest."
    counsel: "Gather your last two or three years of accounts and tax statements, and ask a broker which lenders welcome the self-employed."
    avoid: [failed.ideal, failed.haste]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [doubt, means]
          "yes": "Your mortgage has a good chance of being approved, even though you are self-employed."
          lead: "Getting a mortgage while self-employed comes down to clear accounts and a lender who is used to reading them."
          for: "For you is {{ card.nom }}, which {{ deed }}: the living you have made by your own efforts. It may arrive in uneven lumps, but over a year it adds up to a figure that a lender can work with."
          against: "Against you was {{ card.nom }}, the bank's fondness for a payslip. But it {{ deed }}, so being your own boss should mean extra questions and little worse."
          close: "Once your earnings are on paper, the right lender should treat them like anyone else's. Put your tax returns and business statements in a folder, and ask a broker who is best at mortgages for the self-employed."
      failed:
        - helps: [steadiness, clarity]
          hinders: [means, delay]
          almost: "You may well get the mortgage, though being self-employed could mean a smaller offer or a second lender."
          not-yet: "The mortgage looks likelier once you have a longer run of self-employed accounts to show."
          "no": "A standard lender may turn down the mortgage on your self-employed figures as they stand."
          lead: "Your mortgage depends on how much of your self-employed income a lender is willing to count."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You find your own work and know what it brings in, which is more than most people with a salary ever have to do."
          against: "The obstacle is {{ card.nom }}, which {{ deed }}: the way a bank counts. It goes by past profit and dwells on the leanest stretch. Every expense that pleased you at tax time now makes your income look smaller."
          close: "Your business may be sounder than it looks on a mortgage form, and lenders differ a lot over the self-employed. Show a broker your accounts before any new application, and ask what could be borrowed now and what after another year."
  new-job:
    signs: ["changed jobs, new job, probation"]
    note: "A change of job is something to tell the lender yourself, since it goes down far better than being discovered."
    counsel: "Send the lender your new contract and first payslip now, and ask whether the probation period matters to them."
    avoid: [failed.ideal, failed.means, failed.past, out.steadiness]
  credit:
    signs:
      - "credit history|score, bad|poor credit, my credit, cibil, klarna, default~, ccj, missed payment~, declined once"
      - "credit rating|report|file|record, low score, fico, bankrupt*, iva, late payment~, payday loan~, collections, arrears, declined before, turned down before|once, rejected before|once, afterpay, thin file"
    note: "Plenty of people with a mark on their record get mortgages, though they may have fewer lenders to choose from."
    counsel: "Get your full credit report, have any mistake corrected, and show it to a broker before anyone runs another check."
    avoid: [failed.ideal, failed.haste, out.clarity]
    failed:
      past:
        with: steadiness
        why: "A lender cares how old a mark is, and what you have done since."
        for: "You can add a clean month to your record every month, and recent ones count the most."
        against: "The past stays on a credit file for some years. It can narrow your choice of lender, or ask for a larger deposit, long after things have changed."
        close: "So let the good months pile up. Put every bill on automatic payment, take no new credit, and find out when any mark drops off."
      others:
        with: support
        why: "The same credit record can get a no from one lender and a yes from the next."
        for: "You can have a broker on your side who sees files like yours every week."
        against: "Other people's rules decide it, and some are applied by a computer that hears no explanations. You cannot tell from outside which those are."
        close: "So let an expert choose the door. Tell a broker everything at the start, and ask which lenders have a person read the application."
      haste:
        with: clarity
        why: "With a doubtful credit record, it matters when you apply and how often."
        for: "You can see exactly what a lender will see, since the report is yours to read."
        against: "Hurry makes it tempting to try one bank after another. Each full application leaves a trace, and a cluster of them worries the next."
        close: "So read first and apply once. Go through the report line by line, and ask an adviser whether a few months' wait would get better terms."
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [past, doubt]
          "yes": "You have a fair chance of getting the mortgage, even with your credit history."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for how you handle money now. Lenders look at income, deposit and recent months, as well as at whatever went wrong before."
          against: "Against you was {{ card.nom }}, the mark on your record. But it {{ deed }}, and such things count for less as they age. It may be your most embarrassing secret, but an underwriter has seen six like it before lunch."
          close: "Your credit history need not stop you if you go to the right lender. Get a copy of your report, show all of it to a regulated broker, and take on no new credit in the meantime."
      failed:
        - helps: [steadiness, support]
          hinders: [past, haste]
          almost: "You may get a mortgage with your credit history, though from fewer lenders and at a higher rate."
          not-yet: "Your credit record may need more time before a lender says yes."
          "no": "Do not count on the mortgage with your credit as it stands, but that can be improved."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know about the weak spot, and every bill paid on time from now on helps to mend it."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a record with a long memory. The computer does not ask what was going on that year, and applying to one bank after another can make it look worse."
          close: "Repairing your credit will get you further than trying your luck. Check your report for errors, and ask a broker what would need to change, and for how long, before you make another application."
  valuation:
    signs: ["appraisal, valuation, down value*, downvalue*"]
    "yes": "The valuation looks set to come in high enough."
    almost: "The valuation should come close, with a small gap to discuss."
    not-yet: "The valuation does not look settled just yet."
    "no": "It is safer not to count on the valuation matching the price."
    note: "A low figure is not always the end, since it can be a reason to reopen the price."
    counsel: "Collect three recent sales of similar homes for the valuer, and decide now what you would do about a shortfall."
    avoid: [failed.past, failed.haste, failed.delay, out.steadiness, out.clarity]
  small-deposit:
    signs: ["5|10 deposit|down|percent, small deposit"]
    note: "With a small deposit there is less room for surprises, so keep something back for the fees."
    counsel: "Ask your broker how much more deposit would open the next band of deals, in case it is within reach."
    avoid: [failed.past, failed.delay]
  kind:
    names:
      the remortgage: "remortgage, refinanc*"
      the renewal: "renewal"
      your pre-approval: "preapprov*, pre approv*, preapprov*, pre approv*"
      your agreement in principle: "in principle, mortgage|decision in principle, aip"
      the home loan: "home loan"
      the refinance: "refinanc*, refi"
      the mortgage offer: "mortgage offer"
      the buy-to-let mortgage: "buy to let"
      the FHA loan: "fha"
      the VA loan: "va loan"
      the bridging loan: "bridging|bridge loan"
      the construction loan: "construction loan"
      the joint mortgage: "joint mortgage"
      the self-build mortgage: "self build"
      the HELOC: "heloc"
      the home equity loan: "home equity"
      the shared ownership mortgage: "shared ownership"
      the housing loan: "housing loan"
      the final approval: "final approval, underwrit*, clear to close"
    "yes": "{{ it | capitalize }} looks set to come through."
    almost: "{{ it | capitalize }} should come through, with a condition or two attached."
    not-yet: "{{ it | capitalize }} is not ready to come through just yet."
    "no": "On the present figures, it is safer not to count on {{ it }}."
out:
  steadiness:
    with: past
    why: "What persuades a lender is a long run of ordinary, well-managed months."
    for: "You are steady about paying your way, and a lender who is planning many years ahead values that above any single good year."
    against: "Anything awkward in your past record is getting older, and it counts for less than you might fear."
    close: "So keep up those steady habits. Leave your accounts as dull as possible until everything is signed, and ask before making any large change."
  support:
    with: means
    why: "Your application is helped along by people who want it to succeed."
    for: "You have support from those whose job is to get applications through, and they know what the lender needs to see."
    against: "The heap of statements, proofs and forms is going down, and the figures in it are starting to agree with one another."
    close: "Once the paperwork is done, those same people can help you with the terms. Have one of them talk you through any offer, including what it would cost to leave early."
  clarity:
    with: doubt
    why: "It counts with a lender that you know what you can afford."
    for: "You are realistic about what you can pay each month and still have a life, and a request built on that figure stands up to checking."
    against: "Waiting on a lender makes anyone uncertain, but there is less and less cause to fear some hidden reason for refusal."
    close: "As approval looks surer, keep to the limit that you know is right. Write down your comfortable monthly figure, and have it beside you when you read the offer."
failed:
  means:
    with: clarity
    why: "What you can borrow depends on your income, your deposit and the price of the home."
    for: "You are realistic about money, and would sooner know your true limit than be flattered about it."
    against: "The lender will test whether the money would be enough if rates rose. A payment that you could manage today can still fail that test."
    close: "So be realistic, and try that test yourself first. Work out the monthly payment at a rate three points higher, and see what it would leave you to live on."
  others:
    with: support
    why: "Your application is in the hands of people who have never met you."
    for: "You can have an expert on your side. An independent adviser knows which lenders like circumstances such as yours."
    against: "Other people assess both you and the property, each by rules of their own. One lender can hesitate over something that another would not mind at all."
    close: "Someone who knows those rules can speak up for you. Ask an adviser which part of your application is weakest, and what would strengthen it."
  delay:
    with: steadiness
    why: "An application has to pass several checks, and each one takes time."
    for: "You can keep your affairs steady for as long as it takes, and a lender likes nothing better than an uneventful bank statement."
    against: "The process can drag on until documents go out of date and you are asked for them again. Every plan that depends on the answer has to wait as well."
    close: "Your orderly habits can shorten each wait. Save each new statement as it arrives, so that any request can be met the same day."
  past:
    with: clarity
    why: "The lender will look closely at your last few years."
    for: "You are honest about your own history, and a plain explanation goes a long way with the person who checks it."
    against: "An old account, a gap in earnings or a single late bill can raise a query long after you have forgotten it. Unexplained, it looks bigger than it was."
    close: "So read that history yourself, and have the honest answer waiting. Go through your credit report, and write one sentence about anything that a stranger would question."
  ideal:
    with: openness
    why: "A lender may offer less than the home you hope for would need."
    for: "You are adaptable, and could be content with more than one arrangement. That leaves you room where the lender has none."
    against: "A dream home makes it tempting to stretch the sums. Asking for the most that you could borrow leaves no margin for a low valuation."
    close: "So stay flexible, and have a second plan that needs less. Work out what you would do if you were offered nine tenths of the amount."
  haste:
    with: steadiness
    why: "The main risk is acting as though the lender had already said yes."
    for: "You have the patience to do things in their proper order, which is worth a good deal while a lender is watching."
    against: "In the excitement, it is tempting to order furniture or open a new account. Lenders often check again at the last moment, and anything new can reopen the decision."
    close: "So wait for the mortgage before you buy the sofa. Put whatever you are itching to arrange on a list, and leave it there for now."
