# Whether a home purchase will complete or a new flat be handed over.
"yes": "The cards see the keys in your hand."
almost: "You should get your keys, though the date may slip a little."
not-yet: "The keys are not ready to be handed over yet."
"no": "As things stand, do not count on the handover going to plan."
dated: "You should have your keys {{ time }}."
early: "There may be news of the handover {{ time }}."
undated: "The cards show no firm date for the keys yet."
whole:
  out:
    - helps: [steadiness, support]
      hinders: [delay, doubt]
      "yes": "The cards think you will get your keys, after a last flurry of paperwork."
      lead: "The cards see a tense last stretch, and then you standing in your own empty hallway."
      dated: "The cards see you getting the keys {{ time }}."
      for: "For you is {{ card.nom }}, which {{ deed }}. It says that the people involved want this finished too. They all have something to gain on the day you get the keys."
      against: "Against you was {{ card.nom }}, the silence while papers go from one office to another. It {{ deed }}, so more is probably happening than you hear about."
      close: "Everyone wants the same ending, so the paperwork should get there. Ask whether anything is still needed from you, and return it the same day. Before sending any money, confirm the bank details by ringing a number you already know."
  failed:
    - helps: [steadiness, clarity]
      hinders: [delay, others]
      almost: "You should get your keys, but probably a little later than you were told."
      not-yet: "The keys do not look ready yet, so keep your moving plans flexible."
      "no": "The cards would not count on getting the keys as planned until it is all confirmed."
      lead: "The cards see a hold-up or two before the keys, and none of your making."
      dated: "You could have the keys {{ time }}, if the last papers come through."
      undated: "The cards give no date for the keys while somebody else still has a step to take."
      for: "{{ card.nom }}, which {{ deed }}, stands for how organised you can be. If your own part is done, you are in a good position to ask about everyone else's."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns that getting a home depends on several people finishing at once. Any one of them can hold up the rest."
      close: "You cannot do their part, but you can find out who is holding things up. Ask what is outstanding and when it is expected. Do not give notice, or book a van you cannot cancel, until the date is certain."
details:
  deadline:
    names:
      before Christmas: "before|by christmas"
      before term starts: "before term|school"
      before the baby comes: "before the baby"
      this week: "this week"
      this month: "this month"
      before Easter: "by|before easter"
      before the summer: "by|before the? summer"
      before the new year: "by|before the? new year"
      before the wedding: "by|before the|our wedding"
      before your lease ends: "before my|our|the lease|tenancy"
      before your mortgage offer expires: "offer expires, offer runs out"
      before the stamp duty deadline: "stamp duty"
      by Friday: "friday"
      next week: "next week"
      next month: "next month"
      before Thanksgiving: "by|before thanksgiving"
    unless: ["before the baby is room"]
    "yes": "The cards see the keys in your hand {{ it }}."
    almost: "You may get the keys {{ it }}, but it will be close."
    not-yet: "The keys may not be ready {{ it }}."
    "no": "As things stand, do not count on having the keys {{ it }}."
    note: "A date that everybody has been told about is far likelier to be met than one that is only hoped for."
    counsel: "Tell everyone involved that you need the keys {{ it }}, and have somewhere to stay in case it slips."
    avoid: [failed.haste]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [delay, others]
          "yes": "The purchase looks on course to come through {{ it }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a date that everybody can aim at. Buying a home goes slowly for ages and then, with a deadline in view, is done in a flurry."
          against: "Against you was {{ card.nom }}, one last piece of paper that somebody had not sent. But it {{ deed }}, so the way looks clear. Silence from a solicitor does not always mean that nothing is happening."
          close: "You can get there {{ it }} if nobody is left waiting on you. Tell the solicitor and the agent your date in writing, ask what is outstanding, and return anything they send the same day."
      failed:
        - helps: [steadiness, clarity]
          hinders: [delay, others]
          almost: "The purchase could come through {{ it }}, but it will be very tight."
          not-yet: "The purchase is moving, but probably not fast enough to come through {{ it }}."
          "no": "Do not count on the purchase coming through {{ it }}."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are ready to do your part, and a late finish will get you the very same front door."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: a deadline that matters only to you. Solicitors, lenders and sellers each need “just a few days”, and they take them one after another."
          close: "Push for the keys {{ it }}, but make sure you could manage without them. Ask your solicitor for the realistic date, and book nothing that cannot be moved until it is confirmed."
  new-build:
    signs: ["developer~, builder~, new build, off plan, possession"]
    "yes": "The cards see the building work finished and the keys in your hand."
    almost: "Your new home should be handed over, though the date may slip."
    not-yet: "Your new home does not look ready to be handed over yet."
    "no": "As things stand, do not count on the builder's date."
    note: "A builder's date is often a hope, so see what your contract says about a final deadline and compensation."
    counsel: "Ask the builder in writing what remains to be done, and give up your present home only on a formal completion notice."
    avoid: [failed.means, failed.haste]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [delay, doubt]
          "yes": "Your new home looks set to be finished, and the keys handed over."
          lead: "Expect little to see for a while, and then a handover at surprisingly short notice."
          dated: "The builders should be out, and the keys in your hand, {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the developer's own interest. An unfinished home costs them money every week, so they want to be rid of it nearly as much as you want to have it."
          against: "Against you was {{ card.nom }}, the slow last stage of pipes, inspections and certificates, when nothing seems to be happening. But it {{ deed }}, and the next date you are given should mean more."
          close: "You and the builder both need this finished, so it should get there. Ask in writing what remains before handover, and have your snagging list ready for the day."
      failed:
        - helps: [clarity, support]
          hinders: [delay, others]
          almost: "You should get the keys to your new home, but allow for the date slipping a little."
          not-yet: "Your new home does not look ready for handover yet, whatever the sales office says."
          "no": "As things stand, do not count on the builder's date for your keys."
          lead: "The handover depends on work and signatures that the sales office does not control."
          dated: "The builder's date may slip, with the keys more likely to come {{ time }}."
          undated: "There is no real date for the keys until the building has passed its final inspections."
          for: "On your side is {{ card.nom }}, which {{ deed }}: your contract. It is the one place where the developer had to say something definite."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the hopeful estimate. Each trade is waiting for another, and the person who gives you dates is paid to sound cheerful. Meanwhile it is your life that stays on hold."
          close: "Rely on what the developer signed more than on what the developer says. Ask your solicitor about the final deadline and any compensation, and book no removals until you have formal notice."
  chain:
    signs:
      - "chain"
      - "our buyer pull|drop out, our buyers pull|drop out, buyers buyer, sellers ... find somewhere, onward purchase"
    "yes": "The chain looks set to hold."
    almost: "The chain should hold, though the date may slip a little."
    not-yet: "The chain is not ready to move yet."
    "no": "As things stand, do not count on the chain moving to plan."
    note: "Everybody in a chain is as anxious as you are, and most have just as much to lose."
    counsel: "Ask the agent to check every link in the chain each week, and see that yours is never the one being waited for."
    avoid: [failed.haste]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [others, delay]
          "yes": "The chain looks set to hold, and your move to go through."
          dated: "The chain should be ready to exchange {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for everybody wanting the same thing. All along the chain are people who have paid for surveys and measured for curtains, and they do not want to start again."
          against: "Against you was {{ card.nom }}, a wobble at some house that you will never see. But it {{ deed }}, so it should steady. Nearly every chain has a week when it all seems to be off."
          close: "The others have as much to lose as you, which is what keeps a chain together. Have your own paperwork ready, and ask the agent for one update a week on every link."
      failed:
        - helps: [steadiness, clarity]
          hinders: [others, delay]
          almost: "The chain will probably hold, but the date is likely to slip."
          not-yet: "The chain is not ready yet, and one link still has some catching up to do."
          "no": "Do not count on the chain holding until contracts have been exchanged."
          dated: "The chain may be ready {{ time }}, once its slowest link catches up."
          undated: "There is no date for the chain until its slowest link is sorted out."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It is your own link, the one part that you can keep in good order."
          against: "Against you is {{ card.nom }}, which {{ deed }}: strangers. Your move depends on somebody's buyer's mortgage, and the news reaches you through three agents, getting more cheerful at each."
          close: "You cannot run the whole chain, but you can find out where it is weak. Ask exactly who is waiting for what, and talk to your solicitor about your options if that link drops out."
  snag:
    signs: ["survey, title, searches, valuation, appraisal, inspection"]
    "yes": "The purchase looks set to come through the checks."
    almost: "The purchase should go through, after a query or two."
    not-yet: "The checks on the purchase have further to run."
    "no": "As things stand, do not count on the checks passing without a hitch."
    note: "Most properties have something on paper that sounds alarming, and it usually leads to haggling before it leads to anything worse."
    counsel: "When the report comes, ask which findings are urgent and which are routine, and get a quote for the urgent ones."
    avoid: [failed.ideal, failed.delay, failed.silence, out.support]
    whole:
      out:
        - helps: [clarity, support]
          hinders: [doubt, delay]
          "yes": "Your purchase looks set to come through the survey and checks, and to reach completion."
          lead: "Expect the reports to sound alarming, and to end in some haggling and a set of keys."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for two sides who both want this sale. Most things that turn up have a price or a standard remedy, and the seller would face the same with any other buyer."
          against: "Against you was {{ card.nom }}, the professional wording, in which every house ever built appears to be about to fall down or belong to someone else. But it {{ deed }}, and the plain version should be milder."
          close: "A problem with a figure on it is something that you can deal with. Ring whoever wrote the report, and ask which items would really worry them if they were buying it themselves."
      failed:
        - helps: [clarity, steadiness]
          hinders: [means, delay]
          almost: "Your purchase should still go through, but the checks may mean a delay or a new price."
          not-yet: "The purchase is not safe yet, with questions from the checks still to be answered."
          "no": "Do not count on the survey and checks passing without a hitch that needs real thought."
          lead: "The purchase will turn on what the checks find, and on who agrees to pay for it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Whatever there is to find, you will learn it while it is still the seller's problem. That is what you are paying these people for."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that you may have moved in already in your head. That makes it tempting to wave through a costly snag, and a lender may not be so willing."
          close: "Let the checks do their job before your heart has the last word. Get a specialist's price for anything serious, ask your solicitor how it would affect a mortgage or a resale, and decide your limit before negotiating."
  pull-out:
    signs: ["pull* out, back* out, gone silent|quiet, fall* through"]
    "yes": "The cards see the sale holding together."
    almost: "The sale should hold, after an anxious moment or two."
    not-yet: "The sale is not safely tied up yet."
    "no": "As things stand, treat the sale as open until it is signed."
    note: "By this stage the other side has spent time and money too, which is a strong reason to carry on."
    counsel: "Ask the agent to sound out the other side today, and to tell you plainly whether they are still committed."
    avoid: [failed.haste, failed.ideal, out.clarity]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [doubt, silence]
          "yes": "The seller looks likely to stick with you, and the purchase should go through."
          lead: "Your seller probably wants this sale finished as much as you do, and that should hold it together."
          for: "In your favour is {{ card.nom }}, which {{ deed }}: the seller has a lot to lose too. Dropping you would mean new buyers, new paperwork and weeks more of waiting, and few people can face that twice."
          against: "{{ card.nom }} is the nervous stretch before everything is signed, when any quiet day sounds like cold feet or a higher offer. It {{ deed }}, so the pauses are probably just papers sitting on a desk."
          close: "A buyer who is ready is hard for a seller to give up. Return anything you are sent the same day, and have the agent pass on that you are keen to fix a date for the keys."
      failed:
        - helps: [steadiness, clarity]
          hinders: [delay, others]
          almost: "The seller will probably stay with you, though there may be a scare before everything is signed."
          not-yet: "It is too soon to be sure of the seller, and will be until the contract is binding."
          "no": "Do not count on the seller until the contract is binding, though nothing here says the home is lost."
          lead: "The longer the purchase sits unsigned, the more time the seller has for second thoughts or other offers."
          for: "{{ card.nom }}, which {{ deed }}, shows your strength as a buyer. You have made an offer and you mean it, which is more than the seller knows about anyone else."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the wait between agreeing and signing. You may already be arranging the furniture in your head, while the seller is still free to think again. Every idle week leaves that open."
          close: "Being ready to sign is your best protection against the seller pulling out. Ask your solicitor what is still outstanding and who has it, and hold off ordering anything for the new home until the sale is binding."
  stage:
    names:
      exchange: "exchang*, exchanging, exchange contracts"
      closing: "close, closing, escrow, close on the|our house|condo|home, escrow"
      settlement: "settlement"
      completion: "complet*, conveyanc*, complete on"
      the handover: "handover"
      the day you get the keys: "get the|our|my keys"
    "yes": "The cards see you reaching {{ it }} as planned."
    almost: "You should reach {{ it }}, though the date may slip a little."
    not-yet: "There is a little further to go before {{ it }}."
    "no": "As things stand, do not count on {{ it }} going to plan."
    dated: "You should reach {{ it }} {{ time }}."
    undated: "The cards show no firm date for {{ it }} yet."
    counsel: "Ask what is still needed before {{ it }}, and return anything that wants your signature on the same day."
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [delay, doubt]
          "yes": "You look set to reach {{ it }} as planned, even if it is a nail-biter."
          lead: "Expect a quiet spell before {{ it }}, and then everything happening in one afternoon."
          for: "For you is {{ card.nom }}, which {{ deed }}. Everybody involved wants this done, and several of them do not get paid until it is. That does wonders for the last few days."
          against: "Against you was {{ card.nom }}, the one outstanding document. There always is one, and it is always with somebody who is away from their desk. But it {{ deed }}, and the paperwork looks like catching up."
          close: "With so many people pulling the same way, a last-minute query need not hold up {{ it }}. Ask whoever is handling the purchase whether anything is still missing, and confirm any payment details by ringing a number that you already know."
      failed:
        - helps: [steadiness, clarity]
          hinders: [others, delay]
          almost: "You should get to {{ it }}, though perhaps a few days later than you were told."
          not-yet: "The date for {{ it }} looks like slipping a little while somebody catches up."
          "no": "Do not count on {{ it }} happening on the promised day, though a delay is not a collapse."
          lead: "The timing of {{ it }} depends on the slowest person involved, who is probably not you."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have got a long way through this, and most of what could have stopped the purchase is behind you."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for all the separate offices that must be ready on the same morning. Each gives a date in good faith, assuming that the others will be on time."
          close: "You can be ready yourself, but you cannot be ready for everybody. Ask exactly what is outstanding before {{ it }} and who has it, and keep any van or notice flexible until the date is confirmed."
  when-keys:
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [delay, others]
          "yes": "The purchase should complete, and you look nearer to the keys than it feels."
          lead: "The purchase is likely to crawl a little longer, and then complete in a rush."
          dated: "You should have the keys {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is all the work that has been done out of sight. Both sides have put months into this, and nobody wants to start again."
          against: "Against you was {{ card.nom }}, the last few queries, each sitting on a desk while its owner waits for somebody else. It {{ deed }}, so a date should soon be talked about."
          close: "A nudge in the right place should bring completion into view. Ask your solicitor exactly what is outstanding and who has it. Start packing what you never use, but book nothing until the date is binding."
      failed:
        - helps: [steadiness, clarity]
          hinders: [delay, others]
          almost: "You should get the keys, though probably later than the next date you are given."
          not-yet: "Completion does not look close yet, and there may be more waiting to do."
          "no": "Do not count on a completion date until somebody finds out what is stuck."
          lead: "The purchase will go at the pace of its slowest person, who may not be anyone you have spoken to."
          dated: "The purchase may drag on, with the keys coming {{ time }}."
          undated: "There is no date for the keys yet, because something in the paperwork or the chain has to move first."
          for: "{{ card.nom }}, which {{ deed }}, is your standing in this. You are the buyer and the client, so you are entitled to a better answer than “We're chasing.”"
          against: "Against you is {{ card.nom }}, which {{ deed }}. Yours is one file among dozens, and a simple question can take a fortnight to go there and back. Meanwhile you cannot even decide whether to buy more washing powder."
          close: "Precise questions will move this faster than asking for news. Get a written list of what remains, with a name beside each item, and go through it weekly. Check when any mortgage offer expires, and give no notice on your present home yet."
out:
  steadiness:
    with: delay
    why: "Dealing patiently with each stage is what gets you into your new home."
    for: "You have kept your patience through a process that tests everybody's, and it has stopped small hitches from becoming quarrels."
    against: "The wait is nearly over, and the dates that you are given are becoming more reliable."
    close: "So be patient a little longer, and use the time to prepare. List the meters, addresses and insurance that will need seeing to on the day."
  clarity:
    with: means
    why: "Your attention to the details is what keeps the purchase on course."
    for: "You like to understand what you are signing and paying, so mistakes get caught while they are easy to correct."
    against: "The paperwork is coming together, and the list of things outstanding is shorter every time you see it."
    close: "So save your closest attention for the last item, the money. Confirm any bank details by ringing a number that you already know before you transfer anything."
  support:
    with: others
    why: "It helps that everybody involved wants to see you move in."
    for: "You have people working towards the same day, and several of them are not paid until it comes."
    against: "Anyone who was lagging is falling into step, and the separate timetables are turning into one."
    close: "With everyone moving together, you have only to keep them informed. Send one message confirming the day, the time and where the keys will be collected."
failed:
  delay:
    with: steadiness
    why: "Completion has to wait for whichever step is slowest."
    for: "You have the patience that brought you this far, and can carry on with everyday life while things are held up."
    against: "Dates often slip in property, however confidently they are given. Each delay is harder to bear if you have started living out of boxes."
    close: "So carry on as usual until you have a binding date. Find out how long you could stay where you are if you had to."
  others:
    with: support
    why: "Several people who do not answer to you must act before you can move in."
    for: "You are entitled to have someone acting for you, and they can put questions that the other side must take seriously."
    against: "The other people involved may each say that they are waiting for somebody else. From where you stand, it is impossible to tell who is holding things up."
    close: "So let the person acting for you find out. Ask them who has to do something next, and by when."
  means:
    with: clarity
    why: "A single missing paper could keep you from moving in."
    for: "You have a clear head for detail, and you are the only person involved who has just one property to think about."
    against: "Paperwork is easily overlooked in a busy office, whether it is a certificate, a signature or a transfer. Nobody notices until the day that it is needed."
    close: "So be the one who notices first. Ask for a list of everything outstanding, and check whether any item on it is waiting for you."
  haste:
    with: clarity
    why: "So near the end, the wish to be in can make it easy to overlook something."
    for: "You read what is put in front of you and notice what is wrong, which matters most just before you sign."
    against: "So near the end, it is tempting to wave through a defect or an odd clause. Both are far harder to raise afterwards."
    close: "So take the time to look properly, however eager you are. Write a list of what you will check before accepting the keys."
  silence:
    with: steadiness
    why: "Buyers are often told very little while they wait."
    for: "You are persistent in a polite way, and a file that is asked about regularly stays near the top."
    against: "Silence does not always mean that all is well. A snag can go unmentioned for weeks, because people prefer to ring with good news."
    close: "If you ask regularly, you will hear of any problem early. Choose one day each week to ask what has moved, and keep the replies."
  ideal:
    with: openness
    why: "The risk lies in planning everything around one exact moving day."
    for: "You are flexible, and good at rearranging things when you have had a little warning."
    against: "In a perfect plan, the keys, the van and the furniture all arrive on the same morning. One late signature would upset the lot, at your expense."
    close: "So keep your arrangements flexible. Before booking anything, ask what it would cost to move it by a fortnight."
