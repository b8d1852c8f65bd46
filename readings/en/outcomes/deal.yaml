# Whether a business deal will go through. Its size and stage, and whether the asker is buying or selling, are not known.
"yes": "The deal looks likely to go through."
almost: "The deal is close, with one point still to be settled."
not-yet: "The cards do not see this deal being signed just yet."
"no": "On its present terms, the deal looks unlikely to close."
dated: "The deal may be concluded {{ time }}."
early: "There may be a first sign of movement on the deal {{ time }}."
undated: "The cards can put no date on this deal."
whole:
  out:
    - helps: [clarity, steadiness]
      hinders: [delay, doubt]
      "yes": "The cards think you will get your deal, after a bit of back and forth."
      lead: "The cards see some haggling over details, and then a deal that both sides can live with."
      for: "For you is {{ card.nom }}, which {{ deed }}. It says that each side has something the other wants. That is what gets a deal done, more than any clever talk."
      against: "Against you was {{ card.nom }}, the hesitation that comes just before people commit money. It {{ deed }}, so their doubts look like ones you can answer."
      close: "The deal makes sense for both of you, so make it easy to agree to. Ask what they still need in order to decide. Put the terms on a single page, and spend nothing against it until it is signed."
  failed:
    - helps: [clarity, openness]
      hinders: [means, others]
      almost: "You could get the deal, but you may have to give a little on the terms."
      not-yet: "The other side does not look ready to agree yet, so keep your other options open."
      "no": "The cards do not see the deal going through on the terms you are hoping for."
      lead: "The cards see interest in the deal, and a gap over money still to be closed."
      for: "{{ card.nom }}, which {{ deed }}, is on your side. It says that you know what your end of the deal is worth, and need not take just anything."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the other side's sums. They may like the idea and still have a limit, or someone else to convince."
      close: "You may be able to close the gap without giving away what matters. Write down your bottom line before you next talk. Then ask what is holding them back, because it might be timing or size, which are easier to change than price."
details:
  pitched:
    signs:
      - "pitched, our|my pitch, circle back, get back to us|me"
      - "the pitch, sent ... proposal, our|my proposal, pitch deck, ugc pitch, pitching, sales presentation, gave a demo, the demo, a tasting"
    note: "A promise to come back to you is neither a yes nor a no, and big buyers are slow with both."
    counsel: "Follow up the pitch with one useful new fact, and ask when they expect to decide."
    avoid: [out.steadiness, out.clarity, failed.means, failed.ideal]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [delay, others]
          "yes": "They look likely to come back to you on the pitch, and with real interest."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for an offer that made sense in the room. Somebody there is probably repeating your best line to a colleague."
          against: "Against you was {{ card.nom }}, the round of people who have to agree. But it {{ deed }}, so an answer should be nearer. A big buyer's “next week” is measured on a different clock from yours."
          close: "Your pitch has done its job, and now you can help them sell it to their own side. Send one page with the price and the main reason to buy, and ask when they next meet."
      failed:
        - helps: [clarity, openness]
          hinders: [delay, others]
          almost: "They may come back to you on the pitch, but probably for a smaller order or a trial."
          not-yet: "They are unlikely to answer your pitch for some weeks yet."
          "no": "Do not count on “we'll circle back” turning into a deal."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You got into the room and have a pitch ready, and it can be given to somebody else tomorrow."
          against: "Against you is {{ card.nom }}, which {{ deed }}: how easy it is for them not to decide. It costs a buyer nothing to keep you hoping, and the circle can be a very large one."
          close: "Your offer is too good to leave waiting on one buyer. Follow up once, suggesting a small trial and a date, and pitch to two others before you spend anything on this order."
  quiet:
    signs: ["went|gone quiet|silent, not heard, ghost*, no reply"]
    note: "A quiet spell more often means that they are busy with something else than that they have decided against you."
    counsel: "Send one short message with a question that is easy to answer, and give them a week to reply."
  lawyers:
    signs: ["lawyer~, legal, solicitor~"]
    note: "People seldom pay lawyers to read something that they have no intention of signing."
  tender:
    names:
      the tender: "tender, rfp"
      the bid: "our|my bid"
      the contract: "win|get|land the|this|that _? contract & i|we"
      the pitch: "win the|this|our pitch"
      the account: "win|get|land the|this|that _? account"
      the RFP: "rfp"
      the commission: "win|get|land the|this commission"
      the project: "win|get|land the|this project"
      the job: "my|our quote"
      the retainer: "retainer"
    "yes": "You look likely to win {{ it }}."
    almost: "You are close to winning {{ it }}, with little between you and a rival."
    not-yet: "The cards do not see {{ it }} being decided just yet."
    "no": "On its present terms, {{ it }} looks likely to go against you."
    note: "Whichever way it goes, ask how it was scored, since that is free advice for the next one."
    counsel: "Check the date on which {{ it }} will be decided, answer any query the same day, and keep other work coming."
    avoid: [failed.haste, failed.silence, failed.ideal, out.warmth]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [others, doubt]
          "yes": "You have a good chance of winning {{ it }}, even against decent competition."
          lead: "The decision on {{ it }} looks likely to turn on trust, and that favours you."
          who: "The client is likely to give {{ it }} to {{ kind }}, and that could well be you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for having understood what the client needs. Whoever chooses will have to defend the choice to somebody, and likes an offer that makes this easy."
          against: "Against you was {{ card.nom }}, the competition. But it {{ deed }}. You know every weak spot in your own offer and none in theirs, which makes them look better than they probably are."
          close: "A sound offer can beat a showy one, so there is no call to undercut yourself from nerves. Until {{ it }} is decided, be easy to reach, and have an answer ready to “How soon could you start?”"
      failed:
        - helps: [steadiness, clarity]
          hinders: [others, means]
          almost: "You could win {{ it }}, but it looks close, and the client may want to haggle."
          not-yet: "The decision on {{ it }} may take longer than you hope, so do not count it as won."
          "no": "On the present terms, {{ it }} may well go to a competitor."
          lead: "The decision on {{ it }} may come down to price or preferences that you cannot see."
          who: "The client may favour {{ kind }} for {{ it }}, and the choice still looks open."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. It stands for the work you have put into making your case. Much of that can be used again, whoever gets this one."
          against: "Against you is {{ card.nom }}, which {{ deed }}: what the others are offering. Somebody may be willing to do it for too little, or may simply be known to the client already, and good work cannot always answer that."
          close: "You can answer for your own offer and for nobody else's, so keep {{ it }} out of the budget for now. Follow up another lead meanwhile, and when the decision comes, ask how you were scored."
  quarter:
    signs: ["quarter, month end, commission, quota"]
    note: "The other side is not working to your calendar, and it is best not to let them see how much the date matters."
    counsel: "Ask what has to happen on their side before they can sign, and set those dates against your own deadline."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [delay, others]
          "yes": "The deal looks set to close before your deadline, in time to count towards your numbers."
          lead: "Closing by your deadline now depends more on getting the paperwork through than on any further selling."
          for: "For you is {{ card.nom }}, which {{ deed }}. It points to a deal that makes sense on their side too, and a client who can see the benefit has a reason of their own to sign soon."
          against: "What slowed things was {{ card.nom }}, the contract sitting in an inbox where nobody has a target to hit. But it {{ deed }}, and the approvals should start to move."
          close: "With the case already made, closing on time is mostly a matter of diaries. Ask your contact who has to sign and which days they are in, then agree a date a little ahead of your real cut-off."
      failed:
        - helps: [steadiness, clarity]
          hinders: [others, delay]
          almost: "The deal may just close in time, though the signature could come on the very last day."
          not-yet: "The deal looks more likely to close just after your deadline than just before it."
          "no": "Don't count on this deal being signed in time for your current target."
          lead: "The deal is moving at the client's pace, and your deadline is doing little to speed it up."
          for: "{{ card.nom }}, which {{ deed }}, shows the work you have put in. You have a live deal and you know what it offers the client, and that will be just as true next month."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: their calendar. The day your books close is an ordinary working day to their legal team. Chase too hard, and all they learn is that waiting might earn them a discount."
          close: "Your best hope of a quicker signature is a reason that matters to them. Ask when they need to be up and running, work back from there, and put that date in your forecast."
  party:
    names:
      the client: "client"
      the buyer: "buyer"
      the supplier: "supplier"
      the wholesaler: "wholesaler"
      the customer: "customer"
      the buyers: "buyers"
      the seller: "seller, vendor"
      the hotel: "hotel"
      the distributor: "distributor"
      the retailer: "retailer"
      the supermarket: "supermarket"
      the investor: "investor~"
      the sponsor: "sponsor"
      the brand: "the brand, brand deal"
      the publisher: "publisher"
      the manufacturer: "manufacturer"
      your business partner: "business partner"
      the landlord: "landlord"
      the council: "council"
      the restaurant: "restaurant"
      the shop: "the shop"
      the agency: "agency"
      the board: "the board"
      the prospect: "prospect"
      the developer: "developer"
      the dealer: "dealer, dealership"
      the stockist: "stockist"
      the label: "the label"
    "yes": "{{ it | capitalize }} looks likely to sign."
    almost: "{{ it | capitalize }} is close to signing, with one point still to be settled."
    not-yet: "The cards do not see {{ it }} signing just yet."
    "no": "On the present terms, {{ it }} looks unlikely to sign."
    counsel: "Write down what {{ it }} would need to know before signing, and have the answers ready on one page."
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [delay, doubt]
          "yes": "The cards see {{ it }} saying yes, and the deal being signed."
          who: "The deal looks likeliest to be won by {{ kind }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for an offer that is easy to understand. People sign when they can see what they get, and can explain it to whoever asks them why."
          against: "Against you was {{ card.nom }}, the last-minute hesitation that comes over anyone holding a pen. But it {{ deed }}. Fussy questions are usually the sound of somebody getting ready to agree."
          close: "Make saying yes the easiest thing for {{ it }} to do. Put the price, the terms and the next step on a single page, and suggest a date to settle it."
      failed:
        - helps: [steadiness, clarity]
          hinders: [means, silence]
          almost: "{{ it | capital }} may well sign, but will probably want a concession first."
          not-yet: "Expect {{ it }} to take longer over the deal than you would like."
          "no": "Do not count on {{ it }} signing on the present terms."
          who: "The cards name no winner, but your best ally in this deal is {{ kind }}."
          for: "{{ card.nom }}, which {{ deed }}, stands for having something of real value to offer. If this deal does not come off, it will still be there for the next."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the objection that has not been voiced. “Very interesting” can go on for months, while the real doubt about price or risk is discussed without you."
          close: "Find out what is holding {{ it }} back before you give anything away. Ask what would stop them signing, decide your own limit beforehand, and keep other conversations going."
  kind:
    names:
      the acquisition: "acquisition"
      the merger: "merger"
      the partnership: "partnership"
      the sale: "sale"
      the franchise agreement: "franchise"
      the buyout: "buyout, buy out, buy me|him|her out"
      the takeover: "takeover"
      the supply contract: "supply contract|deal|agreement"
      the licensing deal: "licensing"
      the sponsorship: "sponsorship"
      the joint venture: "joint venture"
      the lease: "lease"
      the renewal: "renewal"
      the distribution deal: "distribution"
      the export order: "export order|deal"
      the sale of the business: "business sell, sell my|the|our business|company"
      the trade: "the trade"
      the land deal: "land deal"
      the record deal: "record deal"
      the book deal: "book deal"
      the collaboration: "collab, collaboration"
    "yes": "{{ it | capitalize }} looks likely to go through."
    almost: "{{ it | capitalize }} is close, with one point still to be settled."
    not-yet: "The cards do not see {{ it }} being signed just yet."
    "no": "On its present terms, {{ it }} looks unlikely to go through."
    counsel: "List what is still open on {{ it }}, with a name and a date beside each item."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [delay, doubt]
          "yes": "{{ it | capital }} looks likely to go through, after the usual last-minute fright."
          lead: "Expect {{ it }} to crawl through the details and then be signed in a rush."
          for: "For you is {{ card.nom }}, which {{ deed }}. Both sides have something to gain and have put time into it, and nobody enjoys going back to their own people empty-handed."
          against: "Against you was {{ card.nom }}, the lull between agreeing and signing. The advisers get hold of it, the friendly calls stop, and every query sounds like cold feet. But it {{ deed }}, and the queries look like being only queries."
          close: "The reasons for doing the deal should outlast the paperwork. Agree a list of what is still open on {{ it }}, with a name and a date against each item, and answer yours the same day."
      failed:
        - helps: [clarity, steadiness]
          hinders: [others, means]
          almost: "{{ it | capital }} may well go through, though later or on altered terms."
          not-yet: "{{ it | capital }} is not ready to be signed yet, whatever has been said in the room."
          "no": "On its present terms, {{ it }} may not go through, so do not bank on it."
          lead: "Whether {{ it }} happens may depend on somebody on the other side whom you have not met."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know what the deal is worth to you, and what you bring will have value with or without it."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for whoever has to approve the figures. The person who shook your hand may be entirely sincere, and still have a board, a bank or a doubtful partner to get past."
          close: "You can hold your ground better if you know where the doubt lies. Ask directly what could still stop {{ it }} and who decides, and run your affairs as though it were not agreed until it is signed."
  selling-business:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [delay, doubt]
          "yes": "You look likely to find a buyer for your business, at a price you can feel content with."
          lead: "Your sale is likeliest to come through someone who already knows the business or the trade."
          for: "For you is {{ card.nom }}, which {{ deed }}: what you have built. A buyer gets to skip the hard early years that you went through, and that is worth paying for."
          against: "Against you was {{ card.nom }}, the uncertainty of having no firm offer, when it is easy to think that nobody wants what you have. But it {{ deed }}. A business needs only one serious buyer, and they tend to think for a long time before speaking."
          close: "Make the value easy to see, and the sale should follow. Have your accountant put three years' figures on a page, and get an independent valuation before you discuss the price."
      failed:
        - helps: [steadiness, clarity]
          hinders: [means, ideal]
          almost: "You should be able to sell, though perhaps for less than you hoped, or with the money paid in stages."
          not-yet: "Selling your business looks likely to take longer than you would like."
          "no": "As things stand, a buyer is unlikely to pay what you want for the business."
          lead: "The sale depends on showing a buyer what the business would earn once you have left."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know this business from the inside, and can answer any question that a serious buyer could ask."
          against: "The obstacle is {{ card.nom }}, which {{ deed }}: the gap between two prices. Yours includes the years and the lost weekends. A buyer counts only the profit still to come, and wonders how much of it will walk out with you."
          close: "The more of your knowledge you can hand over, the easier the business will be to sell. Start writing down what only you know how to do, and ask an independent valuer what would raise the price."
out:
  clarity:
    with: doubt
    why: "What helps most is that the terms make sense for both sides."
    for: "You are clear about what you are offering and what you want for it, so the other party has nothing to be suspicious of."
    against: "The wavering is coming to an end, and the talk is turning to practical details."
    close: "So as their doubts go, plain terms are what will hold the agreement together. Send a short summary of what is settled, and have the final wording checked before you sign."
  warmth:
    with: others
    why: "Trust between the two sides is doing more than any clause could."
    for: "You have treated the other side as people you would like to work with again, and that makes them readier to meet you halfway."
    against: "Outside voices are losing their influence, whether they were urging caution or offering something else."
    close: "With fewer people interfering, the goodwill between you counts for more. Thank the other side for one thing that they have made easier, and ask what remains to be done."
  steadiness:
    with: means
    why: "Patient attention to detail is what will get everything signed."
    for: "You keep answering the queries and returning the drafts after the excitement has worn off, which is the stage at which most bargains are lost."
    against: "The snags over money and paperwork are coming undone one by one, and those that remain are smaller."
    close: "So the last few snags need only the same persistence as the first. List what is outstanding with a name beside each item, and spend nothing until it is all signed."
failed:
  haste:
    with: steadiness
    why: "Being too eager to close could weaken your position."
    for: "You can wait calmly for as long as it takes, and that is worth money in any negotiation."
    against: "When the other side goes quiet, it is tempting to rush in with a better offer. They learn that they have only to wait."
    close: "So be patient when they go quiet, and offer nothing extra. Change nothing in your terms until they have replied to the last ones."
  means:
    with: openness
    why: "The likeliest sticking points are the figures and the small print."
    for: "You are flexible enough to see more than one way of arranging a bargain, which helps when neither side can move on price."
    against: "Agreeing in principle is easy. The trouble starts over who pays for what and when, and a single clause can hold up all the rest."
    close: "If one point will not shift, be flexible about another. List what would cost you little and matter to them, and have any new wording properly checked."
  others:
    with: warmth
    why: "The last word may belong to someone who is not at the table."
    for: "You build good relations with the people you deal with, and a contact who likes you will argue your case when you are absent."
    against: "There is often somebody else to convince, such as a partner, a boss or an adviser. That person has heard all of the cost and none of the enthusiasm."
    close: "So help your friendly contact to win that argument. Ask who else has to agree, and what that person would need to see."
  silence:
    with: clarity
    why: "The other side may have a reservation that they have not mentioned."
    for: "You can be clear and direct without sounding rude, and people tend to give you a straight answer."
    against: "An objection can go unspoken for weeks while everyone stays pleasant. You cannot answer it until you know what it is."
    close: "One plain question could bring it into the open. Ask them what would have to change for them to be ready to sign."
  ideal:
    with: clarity
    why: "Counting on an agreement before it is signed weakens your hand."
    for: "You can work out, with a cool head, what the bargain must deliver to be worthwhile."
    against: "Once you have pictured life after the signing, it is hard to walk away. Each new demand seems small, until the terms are far worse than you intended."
    close: "So set your limit now, while your head is cool. Write down the worst terms that you could accept, and reread them before each conversation."
  delay:
    with: support
    why: "The main risk is the time lost between one step and the next."
    for: "You have people who want it concluded too, and some of them are better placed than you to give it a nudge."
    against: "Papers can wait for days on somebody's desk, and then on somebody else's. Interest cools with every idle week."
    close: "Your allies can help to keep things moving. Find out whose turn it is to act, and ask whoever knows them best to agree a date."
