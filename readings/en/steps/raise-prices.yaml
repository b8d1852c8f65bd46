# Whether to raise one's prices. The trade, the customers and the size of the rise are not known.
doing: "raising your prices"
"yes": "The cards are in favour of your raising your prices."
almost: "Put your prices up, once you have worked out by how much."
not-yet: "Hold your prices where they are a little longer."
"no": "As things stand, the cards advise against a price rise across the board."
advice: "See what others charge, and think of trying it on new customers first."
whole:
  out:
    - helps: [steadiness, clarity]
      hinders: [doubt, others]
      "yes": "Put your prices up, by an amount you can say without apologising."
      for: "For you is {{ card.nom }}, which {{ deed }}. It is the quality of your work, including all the preparing and tidying up that you may never have charged for."
      against: "Against you was {{ card.nom }}, the fear that customers will walk away. It {{ deed }}, and the fear should ease too. You may have been thinking about this figure for weeks, but most of them will give it about four seconds."
      close: "People who like your work will usually pay a little more to have it. Write out the new prices with a starting date, and try them on the next person who enquires."
  failed:
    - helps: [steadiness, warmth]
      hinders: [haste, means]
      almost: "Raise your prices, once you have worked out what the work really costs you."
      not-yet: "Wait to raise your prices until you have done the sums and given some warning."
      "no": "Putting all your prices up at once could lose you customers you want to keep."
      for: "{{ card.nom }}, which {{ deed }}, is on your side. It stands for the care you put into your work, and you are right to want that paid for."
      against: "The risk is {{ card.nom }}, which {{ deed }}: a sudden jump to a figure you have guessed. Customers have budgets too, and they seldom argue. They say “Lovely, thanks,” and go elsewhere."
      close: "Your work may well deserve more, but you need to know where you are undercharging. Time one typical job from start to finish, take off your costs, and see what you earned an hour. That will show which price to look at first."
details:
  booked:
    signs: ["fully booked, booked up|out, waiting list, waitlist"]
    note: "A full diary is the plainest sign that a price is on the low side."
    counsel: "Try the higher price on new bookings only, and see whether the diary is any less full in a month."
    avoid: [failed.others]
  costs:
    signs: ["through the roof, doubled, break even, basically cost, my own rent, costs"]
    note: "When a price barely covers the costs, you are the one who is paying for the customer's bargain."
    counsel: "Add up the materials and your time for one sale, and make that the figure below which you never go."
    avoid: [failed.others, failed.silence]
  years:
    signs: ["since <number>, years"]
    note: "A price that has stood still for years has been quietly falling all that time."
    counsel: "Work out what your old rate is worth in today's money, and plan the rise with a month's notice for regulars."
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [doubt, past]
          "yes": "Put your prices up. After this many years, it is overdue."
          for: "For you is {{ card.nom }}, which {{ deed }}: plain fairness. Everything that you buy has gone up, so by standing still you have given your customers a discount every year, while getting better at the job."
          against: "Against you was {{ card.nom }}, the dread of telling the people who have been with you longest. But it {{ deed }}, and it should pass with very little fuss. Some of them have been wondering for ages when you would notice."
          close: "Customers who have stayed for years are unlikely to leave over a fair rise. Give a month's notice in two friendly sentences, with no apology, and put a date in the diary to review it every year."
      failed:
        - helps: [clarity, warmth]
          hinders: [haste, past]
          almost: "Raise your prices after all these years, but check the going rate and give some notice first."
          not-yet: "Take a few weeks to plan the price rise, since your regulars have never had one to get used to."
          "no": "Do not make up for all those years in one jump. Raise your prices in stages."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have every right to charge more, and years of goodwill to do it with."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the gap has grown large. What you see as several years of increases that you kindly did not make, a regular sees as a shock on one Tuesday."
          close: "A rise in two steps will get you to a fair price with your regulars still there. Charge new customers the full rate now, and tell the old ones both dates in advance."
  fear:
    signs: ["losing clients|customers, upsetting, greedy, had a go"]
    note: "There is nothing greedy in charging enough to carry on, and your regulars would miss you far more than the money."
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt, others]
          "yes": "Put your prices up. A fair rise is not greedy, and most of your regulars should stay."
          for: "For you is {{ card.nom }}, which {{ deed }}: the trust you have earned. People come back because they know what they will get from you, and finding someone else as good would be a real bother."
          against: "Against you was {{ card.nom }}, the dread of seeing their faces when you tell them. It {{ deed }}, and the news is likely to matter far less to them than it has to you."
          close: "Customers who value you can bear a modest rise, having had one from nearly everybody else. Write two friendly sentences giving the new price and a month's notice. Then take out the apology."
      failed:
        - helps: [warmth, steadiness]
          hinders: [doubt, others]
          almost: "Raise your prices, but first settle on a figure you can say without feeling guilty."
          not-yet: "Wait to raise your prices until you know how many regulars you could afford to lose."
          "no": "Do not raise prices for all your regulars at once while you are this worried about their reaction."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You care what your customers can afford and what they think of you. Greedy people do not lose sleep over that."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the fear of upsetting them. While it is this strong, a single raised eyebrow could have you offering the old rate back, and you would have had all the awkwardness for nothing."
          close: "You can be good to your regulars and still find out what your work is worth. Quote the higher price to the next new customer only. Hearing it accepted without a blink would do a lot for your nerve."
  what:
    names:
      your lessons: "lesson~, tutoring"
      babysitting: "babysit*"
      cleaning: "cleaning"
      your pottery: "pottery"
      your cakes: "cake~"
      braiding: "braids, braiding"
      haircuts: "haircut~, my cuts"
      nails: "nails"
      lashes: "lashes"
      make-up: "makeup"
      massages: "massage~"
      your tattoos: "tattoo~"
      tutoring: "tutor*"
      your classes: "classes"
      your sessions: "sessions"
      coaching: "coaching"
      personal training: "personal training"
      dog walking: "dog walk*"
      pet sitting: "pet|dog|cat sitting"
      grooming: "grooming"
      childminding: "childmind*, childcare"
      gardening: "gardening, mowing, lawns"
      window cleaning: "window cleaning"
      ironing: "ironing"
      alterations: "alterations"
      your photography: "photograph*, shoots"
      your commissions: "commission~"
      your paintings: "painting~"
      your prints: "prints"
      your jewellery: "jewellery, jewelry"
      your candles: "candles"
      your soap: "soap"
      your crochet: "crochet"
      your knitting: "knitting"
      your bread: "bread, sourdough"
      your cookies: "cookies"
      your coffee: "coffee"
      your eggs: "eggs"
      your honey: "honey"
      catering: "catering"
      your design work: "design~, logos"
      your writing: "writing, copywriting"
      editing: "editing"
      translation: "translat*"
      bookkeeping: "bookkeeping"
      consulting: "consulting"
      your gigs: "gigs"
      call-outs: "call out~, callout~"
    "yes": "The cards are in favour of charging more for {{ it }}."
    almost: "Charge more for {{ it }}, once you have worked out how much."
    not-yet: "Hold your price for {{ it }} a little longer."
    "no": "As things stand, the cards advise against charging more for {{ it }}."
    counsel: "Find out what two others nearby charge for the same, and set the rate for {{ it }} with that in mind."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, others]
          "yes": "Charge more for {{ it }}, and give your regulars a little notice."
          for: "For you is {{ card.nom }}, which {{ deed }}. You are better at this than when you set the price. People are also paying for the preparing, the clearing up and being able to rely on you."
          against: "Against you was {{ card.nom }}, the awkwardness of saying a bigger number to people you like. It {{ deed }}. They will think about it for a minute, where you have thought about it for weeks."
          close: "Customers who value you should take a fair rise in their stride. See what others nearby ask for {{ it }}, pick your figure, and announce it with a starting date and no apology."
      failed:
        - helps: [clarity, steadiness]
          hinders: [means, haste]
          almost: "Charge more for {{ it }}, once you have checked the going rate near you."
          not-yet: "Hold your price for {{ it }} until a natural moment, such as a new season."
          "no": "Do not spring a big rise for {{ it }} on everybody at once."
          for: "{{ card.nom }}, which {{ deed }}, backs your hunch that the work is worth more. People who sell their own time nearly always forget to count some of it."
          against: "The catch is {{ card.nom }}, which {{ deed }}: your customers have budgets too. When you depend on a handful of regulars, losing two can swallow all that the rise brings in."
          close: "Try a higher price where it risks least. Work out what you really make in an hour from {{ it }}, after costs. Then quote the new figure to the next few people who enquire, and see whether they blink."
out:
  clarity:
    with: doubt
    why: "You know what your work is worth, and you can explain why."
    for: "You see clearly what goes into each sale, the skill as well as the time, so a higher figure would have reasons behind it."
    against: "The doubt about whether anyone would pay is easing. Most customers are not looking for a reason to leave."
    close: "So set the figure that you can justify, and see what people say. Give the new price to the next person who enquires, and add no apology."
  warmth:
    with: others
    why: "People buy from you for more reasons than the cost."
    for: "You treat them well, and being remembered and looked after is something that they would be sorry to give up for a small saving."
    against: "The fear of what they will say is subsiding. They have seen everything else go up, and most will give it less thought than you have."
    close: "Tell them with the same consideration that keeps them coming. Draft a short note with the new price, the date and your thanks, and allow a month's notice."
  steadiness:
    with: past
    why: "Your work has improved, and what you charge has some catching up to do."
    for: "Steady practice has made you quicker and surer, so gradually that you may be the last to have noticed."
    against: "The old habit of sticking to what you have always charged is losing its hold."
    close: "Prices can grow as your skill did, little by little. Try a modest rise on one item, and put a date in the diary to review the rest."
failed:
  means:
    with: clarity
    why: "First you need to know what each sale really costs you."
    for: "You have a clear head for figures, once you sit down to them."
    against: "Small costs hide everywhere, in fees, supplies and the time spent answering messages. Guess at them, and you could unsettle your customers with a rise that still leaves you short."
    close: "So sit down to the figures before you touch the price list. Cost your most popular item from start to finish, with your own hours included."
  others:
    with: warmth
    why: "Your customers will compare you with whoever else they could go to."
    for: "You take real care over the people who buy from you, and that is the part that a cheaper rival leaves out."
    against: "There is always a competitor who will do it for less. If people cannot see what makes you different, they will go by price alone."
    close: "So show people that care before you charge more for it. Look at three rivals, and add to your own description one thing that you do and they do not."
  doubt:
    with: openness
    why: "At present you can only guess what your customers would pay."
    for: "You are willing to experiment, and a price can be tried out cheaply."
    against: "While you are unsure of the figure, it shows. It is easy to announce it with an apology, and offer a discount as soon as anyone hesitates."
    close: "A small experiment would give you a figure that you could quote with confidence. Plan to try it on a few new enquirers only, and keep count of the answers."
  haste:
    with: steadiness
    why: "A sudden jump would upset people more than the amount itself."
    for: "You have been consistent, and customers come back because they know what to expect from you."
    against: "After a large bill or a thankless job, it is tempting to change everything overnight. Your best customers would find out as they came to pay, and feel ambushed."
    close: "So be as predictable about prices as you are about the rest. Work out how much notice a regular would think fair, and count forward from there."
  silence:
    with: support
    why: "Customers seldom tell you what they think of your prices."
    for: "You have supporters who want you to stay in business, and would give you a straight answer."
    against: "Money is the subject that nobody brings up. Those who think you cheap are hardly going to volunteer it, and those who think you dear simply go away, so the silence tells you nothing."
    close: "One well-wisher could tell you what all those polite people will not. Ask privately what they would expect to pay elsewhere, and at what figure they would hesitate."
  ideal:
    with: clarity
    why: "There is no increase that will please everybody."
    for: "You are realistic, and can see that slightly fewer sales at a better price might leave you ahead."
    against: "In the perfect outcome, every customer stays and tells you that it was overdue. Expect that, and the first grumble will send you back to the old rate."
    close: "So be realistic, and allow for losing a few. Calculate how many sales you could lose at the new price and still earn the same."
