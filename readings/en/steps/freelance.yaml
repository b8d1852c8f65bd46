# Whether to go freelance or self-employed. The trade, the present employment and whether there are clients are not known.
doing: "going freelance"
"yes": "The cards lean towards your going freelance, one client at a time."
almost: "Freelancing could suit you, once you have some work lined up."
not-yet: "It is a little soon to rely on freelancing for a living."
"no": "The cards lean against going freelance as things stand, though the choice is yours."
advice: "Work out how many paid days a month you would need."
whole:
  out:
    - helps: [steadiness, openness]
      hinders: [doubt, means]
      "yes": "Going freelance looks right for you, built up one client at a time."
      for: "Your strength is {{ card.nom }}, which {{ deed }}. It stands for work you can do well with nobody standing over you. That is most of what a client is paying for."
      against: "Against you was {{ card.nom }}, the fear of a month with no payday in it. It {{ deed }}, and that fear should shrink as the bookings give you real figures to go on."
      close: "Your skill can earn you a living if the customers come before the leap. Work out how many jobs a month would cover your bills and tax, then quote for the next one at that rate."
  failed:
    - helps: [steadiness, clarity]
      hinders: [means, delay]
      almost: "Go freelance once you have a few months of bills put by."
      not-yet: "Wait to go freelance until you could get through a slow month or two."
      "no": "Going freelance with nothing to fall back on is too much of a stretch for now."
      for: "{{ card.nom }}, which {{ deed }}, is in your favour. You have something to sell, and you can picture running it your own way."
      against: "The catch is {{ card.nom }}, which {{ deed }}: the gap between doing the work and being paid for it. Customers pay when they get round to it, while your own bills are always punctual."
      close: "Being good at the work will not cover that gap, but savings could. Add up three months of living costs and working expenses. That figure will tell you more about when to start than your mood on a Monday."
    - helps: [openness, steadiness]
      hinders: [ideal, others]
      almost: "Go it alone, but first find out who would hire you more than once."
      not-yet: "It is early to go freelance, until you know where the regular work would come from."
      "no": "Do not go freelance on the hope that enough customers will turn up."
      for: "For you is {{ card.nom }}, which {{ deed }}. It is the wish to be your own boss, and it has kept many people going through a hard first year."
      against: "{{ card.nom }}, which {{ deed }}, warns that you may be picturing only the days with work in them. A freelancer is also the sales department, and “I would definitely use you” is not a booking."
      close: "Working for yourself only feels like freedom when there are enough customers. Ask three likely ones what they would need over the next six months, and what they would pay for it."
details:
  dependants:
    signs: ["mortgage, kids, children, baby"]
    note: "With others relying on your income, some months of savings and cover for illness are what make the difference between bold and rash."
    counsel: "Add up six months of the household's bills, and agree at home how much must be saved before you give notice."
    avoid: [failed.doubt, failed.silence, out.openness]
  already-earning:
    signs: ["side hustle, have ... clients, clients lined up, clients on the side, clients already"]
    note: "People are paying you already, which is the evidence that most would-be freelancers lack."
    counsel: "Ask your clients what they can commit to in writing, and see how many months of bills that covers."
    avoid: [failed.doubt, failed.silence, failed.ideal, out.openness]
    whole:
      out:
        - helps: [support, steadiness]
          hinders: [doubt, means]
          "yes": "Going freelance full time looks right, since people are already paying you for the work."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for real customers. Most people who dream of working for themselves have a logo, while you have somebody to invoice, and you managed that in your spare time."
          against: "Against you was {{ card.nom }}, the fear of losing a regular payday. No number of clients ever feels like quite enough to resign on. But it {{ deed }}, and the figures can take over from the nerves."
          close: "You have shown that the work sells, so what remains is choosing a safe date. Work out how many months your savings would cover, and ask your clients what they could send you if you had the time."
      failed:
        - helps: [support, clarity]
          hinders: [means, others]
          almost: "Go freelance full time once you have a few months' money saved and one more client."
          not-yet: "Keep the day job a little longer, until your own work has paid well for several months running."
          "no": "Do not give up your salary while so much rests on so few clients or good months."
          for: "On your side is {{ card.nom }}, which {{ deed }}. People are already willing to pay you, which is the hardest thing to prove, and it will still be true in six months."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that side income flatters. It feels like riches while a salary is paying the rent, and rather different when it must cover tax, holidays and a client who pays late."
          close: "You have the start of a business, and it needs to be able to survive a bad month. Redo your sums without your biggest customer, and save the side earnings until that version works."
  redundant:
    signs: ["the package, laid off, redundan*"]
    note: "Being laid off shows that a salary is not perfectly safe either, and a former employer often becomes the first client."
    counsel: "Work out how many months the package would cover, and set a date by which you need your first paying client."
  agency:
    signs: ["agency"]
    note: "Read what your contract says about taking clients with you before you mention the idea to any of them."
    counsel: "Have your agency contract checked, and list the clients whom you could approach with a clear conscience."
  kind:
    names:
      consulting: "consult*"
      contracting: "contractor, contracting"
      working for yourself: "self employed, own boss, sole trader, on my own, for myself, go it alone, own boss, self employed, sole trader"
      freelance translating: "translator, translating, translation"
      freelance editing: "editing, editor"
      freelance writing: "writing, writer"
      copywriting: "copywrit*"
      proofreading: "proofread*"
      freelance design: "design, designer"
      freelance illustration: "illustrat*"
      freelance photography: "photograph*"
      freelance video work: "videograph*"
      freelance coding: "developer, coding, programmer, web dev"
      freelance marketing: "marketing"
      freelance journalism: "journalis*"
      freelance bookkeeping: "bookkeep*"
      private tutoring: "tutor*"
      coaching: "coaching"
      personal training: "personal trainer|training"
      doing nails for yourself: "do nails, nail tech"
      freelance hairdressing: "hairdress*"
      freelance make-up work: "makeup, mua"
      driving for yourself: "own lorry|truck|cab, owner operator|driver"
      plumbing on your own account: "plumber, plumbing"
      gardening on your own account: "gardener, gardening"
      voice-over work: "voice over, voiceover"
      going freelance: "go|going freelance"
    "yes": "The cards lean towards {{ it }}, one client at a time."
    almost: "{{ it | capitalize }} could suit you, once you have some work lined up."
    not-yet: "It is a little soon to rely on {{ it }} for a living."
    "no": "The cards lean against {{ it }} as things stand, though the choice is yours."
    counsel: "Find one paying customer before you give anything up, and see how {{ it }} suits you on that scale."
    whole:
      out:
        - helps: [clarity, support]
          hinders: [means, doubt]
          "yes": "{{ it | capital }} looks a good move for you, begun with one client before you give anything up."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have a skill that people already pay for, and some of those who have seen you use it could be your first customers."
          against: "{{ card.nom }} is the loss of a regular payday, which is what everyone will warn you about. It {{ deed }}, so the gaps look like something that you can price in and save for."
          close: "One signed piece of work will tell you more about {{ it }} than any amount of advice. Work out a rate that covers tax, holidays and empty weeks, and try it on two people who might hire you."
      failed:
        - helps: [clarity, steadiness]
          hinders: [means, ideal]
          almost: "{{ it | capital }} could suit you, once you have a first client and some months of savings."
          not-yet: "{{ it | capital }} can wait until you know where the first few jobs would come from."
          "no": "Do not rely on {{ it }} for your living as things stand, though you could test it on the side."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are good at the work, and wanting more say over it is no kind of madness."
          against: "The catch is {{ card.nom }}, which {{ deed }}. An independent's rate looks handsome beside a salary until you count the days that nobody pays for. You would also be the sales team, and the person who chases invoices."
          close: "Being good at the job is half of {{ it }}, so check the other half first. Ask someone in your line how many days they billed in their first year, and do your sums on that."
  trade:
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [means, doubt]
          "yes": "Going self-employed in your trade looks a sound move, if you build up to it."
          for: "For you is {{ card.nom }}, which {{ deed }}: a skill that people need close to home. In your line, someone who does a good job and answers the phone soon gets passed round the whole street."
          against: "Against you was {{ card.nom }}, the cost of setting up with no wage behind you. But it {{ deed }}, and that looks manageable. Customers never ask whether the kit is new, only when you can fit them in."
          close: "Line up the first customers before you buy much, and the trade can pay for its own growth. Price your insurance and essential equipment, and count how many people would book you next month."
      failed:
        - helps: [steadiness, clarity]
          hinders: [means, haste]
          almost: "Go it alone in your trade once you have the set-up costs and a few lean months covered."
          not-yet: "Wait before going self-employed, until you have some customers of your own lined up."
          "no": "Do not give up a wage to work for yourself on the strength of what customers pay per job."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Your skill is in your own hands, so it will be ready whenever you are."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: all the hours that nobody pays for. The going rate looks wonderful until it has to cover equipment, insurance, travel, cancellations and Sunday night with the receipts."
          close: "Find out what you would really clear before you rely on it. Go through a month's costs with someone already self-employed in your trade, and try a few jobs of your own if your contract allows."
out:
  steadiness:
    with: doubt
    why: "You have the habits that make self-employment work."
    for: "You are reliable without being watched. Clients will overlook a good deal in a freelancer who delivers on the day, and they come back to one."
    against: "The doubt about whether you could manage without an employer is fading, as you notice how much of your work you already organise yourself."
    close: "One job delivered on time would settle most of the doubt that remains. Look for a small commission that fits around your present commitments, and agree the fee in writing."
  support:
    with: means
    why: "Working for yourself need not mean working alone."
    for: "You have useful people around you, and freelancers live on such connections: one passes on a job, another knows what to charge."
    against: "The business of tax and invoices is looking less forbidding. It is a short list of chores, and people with no gift for figures get through it every year."
    close: "One of those people could take you through the list over a coffee. Ask somebody self-employed what they wish they had set up before their first invoice."
  openness:
    with: past
    why: "The variety of working for different clients would suit you."
    for: "You adapt quickly, and a new problem is more likely to interest you than to alarm you."
    against: "The old idea that only a regular post counts as a proper job is losing its hold on you."
    close: "So try the new way for yourself, and see whether you like it. Take on a single piece of freelance work before you give anything up."
failed:
  means:
    with: clarity
    why: "Your income would be irregular, and your bills would still arrive every month."
    for: "You are clear about what you need to live on, which is the figure that every freelance rate should start from."
    against: "The money looks good until it has paid for tax, holidays and the days spent finding the next job. A client can also take months to pay."
    close: "So work backwards from what you need. Divide a year's costs, tax included, by half the year's working days, and find out whether anybody pays that rate."
  silence:
    with: support
    why: "Clients can only come to you once they know that you are available."
    for: "You have people who think well of your work, and first clients usually come from among them or their friends."
    against: "Keeping quiet about what you offer feels modest. But nobody can hire you for a service that they have never heard you mention."
    close: "Those who already rate you are the easiest people to tell. Ask three of them whether they know anyone who would pay for it, and count the definite answers."
  ideal:
    with: openness
    why: "It is easy to picture the freedom of working for yourself and forget the chores."
    for: "You are open to experiment, and this way of working can be sampled first."
    against: "In the ideal version, you pick your hours and your projects. In the real one, several clients each believe that they are your only boss, and one has mislaid your invoice."
    close: "So try the real thing on a small scale. Find one paid job, and keep a note of every hour from first enquiry to payment."
  strain:
    with: steadiness
    why: "Working for yourself would leave nobody to tell you when to stop."
    for: "You are good at keeping to a routine, even one that you set yourself."
    against: "Worry about next month makes it hard to refuse anything this month. The work spreads into evenings and weekends, until you are more tired than any employer could have made you."
    close: "So set your routine before you have clients, and it will be easier to say no. Draw up your working week now, and see whether those hours could earn enough."
  others:
    with: warmth
    why: "At first your living would depend on very few people."
    for: "You are pleasant to work with and take an interest in those you work for, which is how one client turns into several."
    against: "Other people's plans change, and a sincere promise of work can vanish with a budget cut. If that client is your only one, your whole income goes too."
    close: "So use your way with people to line up more than one. Name four possible clients, and get back in touch with the one you know least."
  doubt:
    with: clarity
    why: "Much depends on deciding exactly what you would be selling."
    for: "You know which part of your work you do best, and which part people thank you for."
    against: "When you are unsure, it is tempting to offer a bit of everything at any price. That is hard to recommend to anyone, and very easy to bargain down."
    close: "So narrow the offer to the part that you are sure of. Write one sentence saying what you do, for whom and at what price, and try it on a friend."
