# Whether to close a business. Whether it is losing money, whether there are staff, and what the asker hopes for are not known.
doing: "closing the business"
"yes": "The cards lean towards winding the business up, if the figures agree."
almost: "Closing the business may be right, but take advice on it first."
not-yet: "The cards would look further before deciding to close the business."
"no": "The cards lean against closing for now, but your accounts know more."
advice: "Go through the last year's figures with someone who has no stake in them."
whole:
  out:
    - helps: [clarity, steadiness]
      hinders: [past, others]
      "yes": "The cards lean towards stepping away from the business, if your accountant sees it the same way."
      for: "{{ card.nom }}, which {{ deed }}, stands for an honest look at the books and at yourself. An owner who picks the moment usually gets better terms than one who has it picked for them."
      against: "What made it hard was {{ card.nom }}, the feeling that stopping would waste all the work. But it {{ deed }}. What you learned and the customers you served still count, whoever has the keys."
      close: "You can be proud of the business without running it for ever. Ask an accountant what selling and closing would each leave you with, before you announce anything."
  failed:
    - helps: [steadiness, clarity]
      hinders: [strain, haste]
      almost: "Giving up the business may be right, but find out what it is worth first."
      not-yet: "Do not decide about giving up the business until you have had a rest and seen the accounts."
      "no": "The cards would keep the business going for now, unless the accounts say that you cannot."
      for: "You have {{ card.nom }} on your side, and it {{ deed }}. It is your knowledge of the trade, including which parts pay and which merely keep you busy."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the tiredness of being the person everything comes back to. From inside a long week, needing a holiday and needing to get out feel exactly alike."
      close: "You know this business well enough to judge it, but you need a clear head to do so. Take two days away, then go through the last twelve months with an accountant."
details:
  losing:
    signs: ["lost|losing|bleeding money, not made a profit, debts, in the red"]
    note: "If the business cannot pay its bills, get advice this week, because acting early protects you and leaves more choices."
    counsel: "Show an accountant the monthly losses this week, and agree the most that you can afford to lose before stopping."
    avoid: [failed.haste, failed.ideal]
    whole:
      out:
        - helps: [clarity, support]
          hinders: [past, means]
          "yes": "Closing may well be the sensible course, but go through the figures with an adviser before you decide."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for facing the numbers. An orderly closing, chosen in time, can protect your savings, your name and the people to whom you owe something."
          against: "Against you was {{ card.nom }}, the feeling that stopping would waste all that you have put in. But it {{ deed }}. More losses cannot buy back the earlier ones, and what you built was real while it lasted."
          close: "It is no disgrace to stop a business from costing you more. This week, take the accounts to an accountant or a free debt adviser, and ask what closing now would cost compared with closing in six months."
      failed:
        - helps: [clarity, support]
          hinders: [means, strain]
          almost: "Closing may be right, but get advice on the debts and notice periods before you announce anything."
          not-yet: "Do not decide about closing until an adviser has seen the figures, and make that this week."
          "no": "Do not shut the doors overnight, or carry on losing money, without proper advice."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have admitted that the business is losing money, and owners who do that early have the most choices."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the exhaustion of holding it together. When you are this tired, locking up for good and borrowing a bit more can both seem like the only way, on the same day."
          close: "This decision deserves a rested head and a second pair of eyes. List what is owed and when, put in no new money meanwhile, and ask an independent adviser about every option, including shrinking or selling."
  family:
    signs: ["my late, family restaurant|business|shop|firm|farm, fathers shop, since 19*"]
    note: "A business can come to the end of its time without anybody having failed it, or those who began it."
  lease:
    signs: ["lease"]
    note: "The end of a lease is one of the few moments when stopping is simple, so do not sign again out of habit."
    counsel: "Check the notice date on the lease, and ask the landlord about a shorter term or a lower rent before it comes."
    avoid: [failed.haste]
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [past, doubt]
          "yes": "This point in the lease looks a sensible time to close, if the figures say what you suspect."
          for: "For you is {{ card.nom }}, which {{ deed }}: a clean way out. A lease offers very few moments when you can leave on your own terms, with time to thank your regulars."
          against: "Against you was {{ card.nom }}, the feeling that closing would cancel all your work. But it {{ deed }}, and that should ease. The years that you traded still happened, and you do not owe the landlord any more of them."
          close: "Treat the lease as a new decision, and the past need not make it for you. Ask yourself whether you would take these premises today at this rent, and check your notice date and repair obligations first."
      failed:
        - helps: [steadiness, clarity]
          hinders: [haste, means]
          almost: "Close if you must, but first see what the landlord would do to keep you."
          not-yet: "Do not decide to close until you have tried for better terms on the lease."
          "no": "Do not shut the whole business just because these premises no longer add up."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have a name and customers, and you have some bargaining power too, since an empty unit pays a landlord nothing."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the lease makes it look like sign or shut. With a date looming, it is easy to overlook a shorter term, a smaller place or no premises at all."
          close: "Find out whether it is the business or only the rent that has stopped working. Work out what you could afford to pay, and put that to the landlord with a break clause, well before your notice date."
  which:
    names:
      the café: "cafe"
      the restaurant: "restaurant"
      the salon: "salon"
      the stall: "stall"
      the studio: "studio"
      the guest house: "guest house"
      the start-up: "startup"
      the shop: "shop, store, etsy"
      "the newsagent’s": "newsagent~"
      the pub: "the|my|our pub"
      the bar: "the|my|our bar"
      the bakery: "bakery"
      the takeaway: "takeaway"
      the food truck: "food truck|van"
      the coffee van: "coffee van|cart"
      the deli: "deli"
      "the butcher’s": "butchers"
      the bookshop: "bookshop, bookstore"
      the boutique: "boutique"
      the gallery: "gallery"
      the gym: "the|my|our gym"
      the barbershop: "barbershop, barber shop"
      the garage: "the|my|our garage"
      the workshop: "the|my|our workshop"
      "the B&B": "bnb, b and b, bed and breakfast"
      the hotel: "hotel"
      the campsite: "campsite"
      the nursery: "nursery"
      the daycare: "daycare"
      the practice: "the|my|our practice"
      the clinic: "clinic"
      the agency: "agency"
      the consultancy: "consultancy"
      the Etsy shop: "etsy"
      the online store: "online store|shop"
      the flower shop: "flower shop, florist"
      the brewery: "brewery"
      the tea room: "tea room~, tearoom~"
      the launderette: "launderette, laundromat"
      the franchise: "franchise"
      the cleaning business: "cleaning business"
      the second branch: "second branch|location|site"
      the store: "the|my|our store"
    "yes": "The cards lean towards closing {{ it }}, if the figures agree."
    almost: "Closing {{ it }} may be right, but take advice on it first."
    not-yet: "The cards would look further before deciding to close {{ it }}."
    "no": "The cards lean against closing {{ it }} for now, but your accounts know more."
    counsel: "Work out what {{ it }} really paid you per hour this year, and show the figure to an adviser."
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [past, doubt]
          "yes": "The cards lean towards closing {{ it }}, if the takings really cannot cover the costs."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is your willingness to look at what comes in and what goes out. Many owners will repaint the sign sooner than do that."
          against: "Against you was {{ card.nom }}, the thought of all you have already put in. It {{ deed }}, and that thought is loosening its grip. Another month's bills will not buy the earlier ones back."
          close: "Closing {{ it }} would stop the costs and leave you everything you have learned. Before telling customers, list what you owe, what notice is due and what could be sold."
      failed:
        - helps: [steadiness, openness]
          hinders: [means, haste]
          almost: "Close {{ it }} if you must, but try one cheap change first and see what it brings in."
          not-yet: "Wait before closing {{ it }}, and give it a short trial with a firm limit on spending."
          "no": "The cards would not close {{ it }} on the strength of one bad set of figures."
          for: "{{ card.nom }}, which {{ deed }}, stands for what you have built. The setting up is done, and that makes a change cheaper to try than a fresh start."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: too little coming in for what goes out. That is real, but it does not tell you whether the fault is in the prices, the overheads or how few people know you exist."
          close: "Find out why {{ it }} is not paying before you decide that it never will. Choose one thing to change, borrow nothing for it, and set a date to look at the takings again."
  online-shop:
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [past, doubt]
          "yes": "You can close the online shop with a clear conscience, and keep what it taught you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for getting your attention back. Even a shop with hardly any orders has to be checked, and each look takes a little out of the day."
          against: "Against you was {{ card.nom }}, the feeling that closing would waste all that you put in. But it {{ deed }}. You made a shop and found something out, which is more than most people do with an idea."
          close: "Closing a quiet shop costs very little and need not be for ever. Finish any orders, save your photographs and descriptions, and put it on pause for a month to see whether you miss it."
      failed:
        - helps: [clarity, steadiness]
          hinders: [silence, haste]
          almost: "Close the online shop if you like, but first find out whether anyone was seeing it."
          not-yet: "Give the online shop one more short trial, at no extra cost, before you close it."
          "no": "Do not delete the online shop on a low day, when pausing it would do."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. The shop is already built and asks little of you, so you can afford to decide calmly."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the lack of orders. It feels like being turned down by the whole world, but online it more often means that the world never walked past."
          close: "Before you close the shop, find out whether it was unwanted or just unseen. Look at the visitor figures, cancel any paid extras, and try one free way of showing it to people. Pick a date to decide."
out:
  clarity:
    with: doubt
    why: "You know your own trade well enough to judge when to stop."
    for: "You can be honest about what it earns and what it asks of you. An owner who sees that clearly can choose how things end."
    against: "The going back and forth is slowing. A single good week or bad one no longer changes your whole opinion."
    close: "Now that your own view is clearer, have somebody else check it. Ask an accountant what an orderly closure would involve, before you announce anything."
  warmth:
    with: others
    why: "You could stop trading and keep your good name."
    for: "You have taken care of your customers, and they will remember how they were treated long after they have forgotten the sign over the door."
    against: "The dread of what people will say is easing. Most of them have never run anything, and those who have will understand."
    close: "The opinion that matters is that of the people you have looked after. Draft them a note of thanks, keep it to yourself for now, and see how it feels."
  openness:
    with: past
    why: "Stopping would free you for whatever interests you next."
    for: "You still have the appetite for new things that took you into business, and now you have a practical education to go with it."
    against: "The feeling that you owe it to your earlier efforts to continue is loosening. What those efforts taught you would be yours either way."
    close: "So none of that work would be wasted if you tried something new. List what you have learnt, and take professional advice before you fix a date."
failed:
  strain:
    with: support
    why: "When you are worn out, it is hard to judge how bad things really are."
    for: "You have people who would help, and who can look at the business without having lain awake over it."
    against: "Tiredness makes every problem look permanent. With so much resting on you, closing can seem the only way of getting a day off."
    close: "So let them help you take that day off, and decide afterwards. Ask someone to cover for you or take over a chore, and read the accounts when you have slept."
  means:
    with: clarity
    why: "Shutting down has costs of its own, and they need counting first."
    for: "You know your facts better than anyone: what comes in, what goes out and what you have signed."
    against: "The paperwork does not stop when the trading does. Tax, contracts and anything owed can run on, and the order in which you deal with them matters."
    close: "Give an adviser those facts, and they can tell you what to deal with first. Put every commitment on one sheet, and take it to an accountant this week."
  haste:
    with: steadiness
    why: "A decision this large should not be made on one bad day."
    for: "You have the staying power that it takes to run anything of your own, and you have seen takings go both ways."
    against: "In the heat of the moment, it is tempting to announce the end and be done. Customers leave at once, and the business becomes much harder to sell."
    close: "Take your usual long view before you announce anything. Lay out the monthly figures as far back as they go, and look for the trend."
  ideal:
    with: openness
    why: "It is easy to judge what you have built against what you dreamt it would be."
    for: "You are adaptable, as anyone must be who has dealt with real customers, and you can imagine running things differently."
    against: "Beside the original dream, anything less can feel like failure. That hides the modest options, such as trading on fewer days, keeping one line or finding a buyer."
    close: "So give those options an open-minded look. Work out which single part earns most for the least trouble, and whether it could survive alone."
  past:
    with: clarity
    why: "After all that you have put in, it is hard to judge coolly."
    for: "You have a clear head for figures, and would size up a stranger's books in an evening."
    against: "Looking back on all that effort can make you feel that you must never stop, or that you have given enough. Neither tells you anything about next year."
    close: "So read your own books as if they were a stranger's. Ask whether you would take this business on today, and write down why."
  silence:
    with: warmth
    why: "This is a hard decision to make without talking to anyone."
    for: "You care about the people whom the business touches, and they are likely to have some care for you in return."
    against: "An owner gets used to saying that everything is fine. That spares people for a while, but stops them from offering help that might alter your choice."
    close: "So give the people you care about a chance to help you. Choose one discreet person whom the decision would affect, and tell them what you are weighing."
