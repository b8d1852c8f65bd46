# Whether to ask for one's money back. Who owes it, how much, and whether they have been asked before are not known.
doing: "asking for your money back"
"yes": "The cards are in favour of asking for your money back."
almost: "Ask for your money, once you have the amount and the dates straight."
not-yet: "The money is still yours, but choose a better moment to ask."
"no": "The cards favour a different way of asking for your money."
advice: "Have the sum and the date to hand, and keep the tone friendly."
whole:
  out:
    - helps: [clarity, steadiness]
      hinders: [doubt, silence]
      "yes": "Ask for the money you are owed, politely and with a date for paying it."
      for: "{{ card.nom }}, which {{ deed }}, is on your side. It stands for a plain fact: the money is yours. You are asking no favour, and need no long run-up."
      against: "Against you was {{ card.nom }}, the fear of souring things by bringing it up. But it {{ deed }}, and the awkwardness should pass quickly. People tend to pay whoever reminds them, and to think no worse of them for it."
      close: "You can be perfectly pleasant and still get paid. Put the amount, what it is for and the day you would like it in a short message, and take out the word “just” before you send it."
  failed:
    - helps: [clarity, steadiness]
      hinders: [haste, delay]
      almost: "Ask for your money, once you have the amount and the dates in front of you."
      not-yet: "Wait a day, until you are less annoyed, and then ask for your money."
      "no": "An angry demand is unlikely to get your money any faster than a calm one."
      for: "For you is {{ card.nom }}, which {{ deed }}. You are owed this, and you have been patient about it."
      against: "The trouble is {{ card.nom }}, which {{ deed }}: the resentment that builds while you wait. It is easy to go straight from saying nothing to saying far too much, and then they get to discuss your tone instead of the money."
      close: "You have a good claim, so keep the conversation on the figures. Set out in writing what is due and since when, and ask, “On what date will this be paid?” Keep the reply."
details:
  spending:
    signs: ["just booked|bought, came home with, orders, on holiday, new phone|car|switch"]
    note: "It is galling to watch them spend, but the request will go down better if you leave that out of it."
    counsel: "When you do ask, give only the sum, what it was for and a day, such as their next payday."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [silence, strain]
          "yes": "Ask {{ person.obj }} for your money back, and leave the recent spending out of it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a simple fact: you are owed. That was true before the latest treat, and needs no supporting evidence."
          against: "Against you was {{ card.nom }}, the slow boil of watching and saying nothing. But it {{ deed }}. People who owe money often keep it in a different part of their head from shopping, and assume that a quiet lender is in no hurry."
          close: "You are likelier to be paid for a plain request than for a fair grievance. Send {{ person.obj }} the amount, how to pay and a day, and save the remarks about the spending for a friend."
      failed:
        - helps: [clarity, warmth]
          hinders: [haste, strain]
          almost: "Ask {{ person.obj }} for the money, but let your annoyance at the spending cool first."
          not-yet: "Wait a day or two to ask {{ person.obj }}, until you can do it without mentioning the spending."
          "no": "Do not chase {{ person.obj }} with a dig about the spending, though the money is certainly yours to ask for."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You helped out, you have been patient, and it is galling to feel that you are funding someone else's fun."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the cutting remark that you have ready. It would be very satisfying, and it would give {{ person.obj }} something to be offended about in place of something to pay."
          close: "You can have the last word or the money, and the money is more use. Write the cross version and delete it. When you are calm, draft one with only the sum and a date in it."
  funeral:
    signs: ["funeral"]
    note: "Money from a time of grief is easily lost sight of, and it can be mentioned gently without any disrespect."
    counsel: "Choose a quiet day away from any anniversary, and offer to go through the funeral costs together."
  need:
    signs: ["can not pay my, need it, need the money, my own bills"]
    note: "You helped when they were short, and it is entirely fair to say that now it is you who needs it."
  long-ago:
    signs: ["a year, last year, years, months"]
    note: "After so long they may really have forgotten, or be hoping that you have, and neither cancels it."
    counsel: "Look up the date and the amount, and when you raise it, offer to take the money in instalments."
  who:
    names:
      your sister: "sister"
      your brother: "brother"
      your cousin: "cousin"
      your dad: "dad"
      your mum: "mum, my mom|mother"
      your flatmate: "flatmate"
      your housemate: "housemate"
      your roommate: "roommate"
      your colleague: "colleague, coworker, coworker, co worker, workmate"
      your neighbour: "neighbour"
      your ex: "ex"
      your friend: "friend, mate, my mate|buddy|pal"
      your client: "client~"
      your customer: "customer~"
      your boss: "boss, manager"
      your employer: "employer"
      your landlord: "landlord"
      your tenant: "tenant"
      your lodger: "lodger"
      your son: "my son"
      your daughter: "my daughter"
      your uncle: "uncle"
      your aunt: "aunt, auntie"
      your nephew: "nephew"
      your niece: "niece"
      your parents: "my parents"
      your boyfriend: "boyfriend, bf"
      your girlfriend: "girlfriend, gf"
      your brother-in-law: "brother in law"
      your sister-in-law: "sister in law"
      your mother-in-law: "mother in law"
      your grandson: "grandson"
      your granddaughter: "granddaughter"
      your business partner: "business partner"
      your teammate: "teammate"
      your classmate: "classmate"
      your best friend: "best friend|mate, bestie"
    "yes": "The cards are in favour of asking {{ it }} for the money."
    almost: "Ask {{ it }} for the money, once you have the amount and the dates straight."
    not-yet: "The money is still yours, but choose a better moment to ask {{ it }}."
    "no": "The cards favour a different way of asking {{ it }} for the money."
    counsel: "Have one friendly line ready for {{ it }}, with the exact sum and an easy way to pay it."
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [silence, doubt]
          "yes": "Ask {{ it }} for the money, in a friendly way and with the exact amount."
          for: "{{ card.nom }}, which {{ deed }}, speaks for asking. It is a simple fact on your side: the money is yours, and you were good enough to wait for it."
          against: "What held you back was {{ card.nom }}, the embarrassment of bringing it up. It {{ deed }}, so that should pass. Oddly, it is nearly always the person who is owed who feels rude, while the one who owes sleeps well."
          close: "A reminder will do less harm between you than months of silently doing the sum. Send {{ it }} two cheerful lines saying how much, what it was for and how to pay."
      failed:
        - helps: [warmth, clarity]
          hinders: [means, silence]
          almost: "Ask {{ it }} for the money, but first settle on the amount and a date."
          not-yet: "Wait until just after payday to ask {{ it }} for the money."
          "no": "Hinting, or asking for it all on the spot, is unlikely to get your money back from {{ it }}."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. It is your goodwill. You want to be paid and still be on good terms, and that is a reasonable pair of things to want."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that the money may not be there just now. People seldom admit to being short. They say “Oh yes, sorry!” and change the subject."
          close: "You can be kind about when you are paid without giving up what you are owed. Pick a private moment near payday, and offer {{ it }} the choice of two instalments, each with a date."
out:
  clarity:
    with: doubt
    why: "You only want what is yours, and you can say exactly how much that is."
    for: "You have the facts clear, so the request can be short and need contain no reproach."
    against: "The fear of seeming petty is wearing off. You would not think it petty if the debt were yours and someone reminded you."
    close: "So write the reminder that you would not mind receiving. Give the amount, suggest a date, and add how it can be paid."
  warmth:
    with: silence
    why: "Raising the subject could clear the air as well as the debt."
    for: "You have a friendly way of putting things, and can raise a matter like this without making anyone feel small."
    against: "The silence is getting easier to break. It may be on their mind too, and they may be relieved to talk about it."
    close: "So raise it in your usual friendly way. Choose a private moment, and ask what day would suit them for settling up."
  steadiness:
    with: delay
    why: "A calm reminder, politely repeated, is the likeliest way to be paid."
    for: "You are persistent without being unpleasant, and can say the same thing next week in the same tone."
    against: "The spell of putting it off is coming to an end. Waiting for the ideal moment has begun to feel like more trouble than asking."
    close: "Pick any quiet moment, and be ready to follow up. Send a short note with a date in it, and put that date in your own diary."
failed:
  haste:
    with: steadiness
    why: "If you speak in annoyance, you are likelier to get a quarrel than a payment."
    for: "You have been patient about this, and a calm request from a patient person is hard to brush aside."
    against: "It is tempting to fire off a message just when you are most cross. Then the reply can be all about your tone, and never mention the debt."
    close: "So keep your patience for one more night. Draft the message, and in the morning remove everything but the sum and a date."
  silence:
    with: clarity
    why: "A hint is too easy to miss, or to pretend to miss."
    for: "You are clear about what you are owed, and there is nothing rude in a fact."
    against: "It is tempting to avoid asking, and just remark that things are tight. They sympathise, the subject passes, and you are no nearer to being paid."
    close: "The plain fact will do what the hints cannot. Before you next speak, put it into one sentence with a figure in it, and say it aloud until it sounds ordinary."
  doubt:
    with: steadiness
    why: "You and the other person may remember the debt differently."
    for: "You are methodical enough to go back through old messages and statements, and money nearly always leaves a trace."
    against: "If you are unsure of the exact sum, or of what was promised, it will show. One puzzled look from them, and you could find yourself apologising."
    close: "Do the methodical part first, and you will not need to argue from memory. Find the record of the payment, and anything that was said about returning it."
  means:
    with: openness
    why: "Whoever owes you may not have the whole sum to hand."
    for: "You are flexible, and care more about getting the money than about getting it all on one day."
    against: "Someone who is short of money often pays nothing, and avoids the subject out of embarrassment. Asking for everything at once could produce only another promise."
    close: "So be flexible, and offer terms that they can manage. Work out the smallest instalments that you would accept, and when the first should come."
  ideal:
    with: warmth
    why: "You would like to be repaid without having to mention it."
    for: "You have shown goodwill already by waiting, and asking would not cancel that."
    against: "In an ideal world they would remember by themselves, so each day that they do not feels like a slight. By the time that you speak, the hurt may be larger than the sum."
    close: "So write now, while you still feel friendly. Try a draft that assumes they have simply lost track, and still names a day."
  others:
    with: support
    why: "However well you put it, the paying is up to somebody else."
    for: "You have backing if you need it, from a friend who will read a draft to an adviser who knows your rights."
    against: "They may agree, delay or not answer. With no next step in mind, you would be left repeating yourself, a little less hopefully each time."
    close: "Knowing your next step would make the first one easier. Ask a free advice service what you could do if nothing came, and whether any time limit applies."
