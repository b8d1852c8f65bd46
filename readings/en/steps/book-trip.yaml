# Whether to book a holiday or tickets. The destination, the price and the company are not known.
doing: "making the booking"
"yes": "The cards are in favour of making the booking."
almost: "The booking looks a good idea, once the dates and terms are checked."
not-yet: "Keep the trip in mind, and leave the booking a little longer."
"no": "The cards advise against booking this trip in its present form."
advice: "Check the whole cost and the cancellation terms first."
whole:
  out:
    - helps: [openness, warmth]
      hinders: [doubt, delay]
      "yes": "Book the trip, as long as you can comfortably afford it. It looks well worth going."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for having something to look forward to. A trip starts doing you good on the day it goes in the diary."
      against: "Against you was {{ card.nom }}, the feeling that there may be a better deal or a better week. It {{ deed }}, and just as well. You could miss the whole holiday looking for the perfect one."
      close: "A good trip that you actually take beats a perfect one that you never book. Add up the whole cost, with food and getting about, and check the dates with anybody coming. If it all fits, choose a booking you can cancel."
  failed:
    - helps: [openness, warmth]
      hinders: [means, haste]
      almost: "Book the trip, but add up the full cost first."
      not-yet: "Wait a few days before you book, until you have done the sums."
      "no": "Do not book the trip on the advertised price alone, as it may cost a good deal more."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It says you could do with a change of scene, and that is a perfectly good reason to go somewhere."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for the extras. Travel, meals and fees can double a tempting price, and booking sites are built to hurry you past them."
      close: "You will enjoy going away much more if you are not dreading the bill. Write down what it would cost from your front door and back again. If the total makes you wince, price a shorter or nearer version."
    - helps: [clarity, openness]
      hinders: [ideal, others]
      almost: "Book the trip once you are sure it is the kind of break you want."
      not-yet: "Hold off booking until you have pictured the trip day by day."
      "no": "Do not book this trip as it stands, since it may not be the break you need."
      for: "For you is {{ card.nom }}, which {{ deed }}. It says that you know what you need from some time away, whether that is rest, fun or somebody's company."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It warns against falling for the photographs. The real trip includes the journey, the weather and the wishes of anybody who comes along."
      close: "Make sure this trip would give you what you are going away for. Talk through one whole day of it, from waking up, with whoever is coming or with a friend. If it sounds tiring, change the plan while that is still free."
details:
  new-couple:
    signs: ["jinx*, been together <number>|two|three|four weeks|months, only been together|dating"]
    note: "A booking cannot jinx a couple or bind one, but it is easier to enjoy when it could be undone."
    counsel: "Look for a booking that can be cancelled, and agree cheerfully who would get what back if plans changed."
    avoid: [failed.doubt, failed.ideal, out.openness, out.steadiness]
  or-save:
    signs: ["or save the|my money, or save"]
    note: "It helps to know what the savings are for, since a trip always beats a vague good intention."
    counsel: "Price the whole trip, and work out how many weeks it would set your saving back."
    avoid: [failed.others, failed.doubt, failed.delay, out.steadiness]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [means, doubt]
          "yes": "The trip looks worth booking, if your bills are covered and some savings would be left."
          for: "For the trip is {{ card.nom }}, which {{ deed }}. It stands for days that you would remember for years. Being careful with money is meant to make room for such things now and then."
          against: "Against it was {{ card.nom }}, the guilt of not saving every penny. But it {{ deed }}. That guilt does best on vagueness, and shrinks once you know how many months the trip would take to earn back."
          close: "You can have a holiday and still be someone who saves. Set aside what you need for debts and emergencies first, plan the trip from what remains, and choose a booking that you can cancel."
      failed:
        - helps: [clarity, steadiness]
          hinders: [means, ideal]
          almost: "Book the trip only after you have set aside the savings that you must not touch."
          not-yet: "Save first and book the trip later, when it would not set you back so far."
          "no": "At this price, the money looks better kept than spent on the trip."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know that a break would do you good, and you have not let that drown out the sums."
          against: "Against booking is {{ card.nom }}, which {{ deed }}. It is the other job that this money has. Savings always lose the argument, because they come without photographs, but the trip would be soon over and the gap would still be there."
          close: "You would enjoy going away more if it did not cost you your peace of mind. Start a separate holiday pot with what you can spare, and look at what a shorter trip nearer home would cost."
  resale:
    signs: ["twickets, resale, stubhub, viagogo, reseller"]
    "yes": "The cards are in favour of buying the ticket."
    almost: "The ticket looks a good buy, once the seller and terms are checked."
    not-yet: "Leave the ticket a little longer."
    "no": "The cards advise against this ticket as offered."
    note: "With a resold ticket, pay only through a site that refunds you if it fails at the gate."
    counsel: "Check that the event accepts resold tickets, and compare the total, fees included, with the face value."
    avoid: [failed.ideal, failed.others, failed.delay, failed.doubt, out.openness, out.steadiness]
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [doubt, means]
          "yes": "A resale ticket looks worth buying, at a price you can spare and through a site that guarantees it."
          for: "In favour is {{ card.nom }}, which {{ deed }}. You really want to be there, and people's plans do change, so genuine spare tickets turn up for nearly everything."
          against: "Against it was {{ card.nom }}, the fear of hearing the wrong beep at the gate. But it {{ deed }}. No card can vouch for a seller, though you can remove most of the risk by how you pay."
          close: "Buy resale only where you would get your money back if the ticket failed. Check that the event allows transfers, look at the total with fees, and never pay a stranger by bank transfer."
      failed:
        - helps: [clarity, steadiness]
          hinders: [haste, means]
          almost: "Buy a resale ticket only once you have checked that it is transferable and your payment is protected."
          not-yet: "Wait before buying that resale ticket, as official returns often appear nearer the day."
          "no": "Do not buy this resale ticket on nothing more than the seller's word."
          for: "On your side is {{ card.nom }}, which {{ deed }}. However much you want to go, you have paused with the money still in your account."
          against: "The danger is {{ card.nom }}, which {{ deed }}. It is the feeling that this is the last ticket on earth. There is always “someone else interested”, and that hurry is how sensible people come to pay double, or to pay for a screenshot."
          close: "An honest offer will survive ten minutes of checking. Look at the event's own resale page, set an alert and a top price, and walk away from anyone who will not use a protected payment."
  bereaved:
    signs: ["passed, died, my late, widow*"]
    note: "A trip like this can be sad and lovely on the same day, and there is no wrong way to feel about it."
  prices:
    signs: ["prices ... up|drop, price to drop, fares jump|rise|go, or wait, hold off"]
    "yes": "The cards are in favour of booking now."
    almost: "Booking now looks a good idea, once the dates and terms are checked."
    not-yet: "The cards would leave the booking a little longer."
    "no": "The cards advise against booking at this price."
    note: "Nobody catches the lowest price except by luck, so a fare that you can comfortably afford is a good one."
    counsel: "Decide on the price that you would be content with, book only at or below it, and stop looking afterwards."
    avoid: [failed.ideal, failed.others]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, delay]
          "yes": "Book now, if today's price is one that you can comfortably afford."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for having the thing settled. Once the booking is made you get to look forward to it, which is a good part of what you are paying for."
          against: "Against you was {{ card.nom }}, the fear that the price will drop the moment you pay. But it {{ deed }}. Nobody catches the very bottom except by luck, and watching for it eats whole evenings."
          close: "A price you can manage is worth more than a bargain that may never turn up. Check the total and the cancellation terms, and once you have booked, stop looking at prices."
      failed:
        - helps: [clarity, steadiness]
          hinders: [haste, means]
          almost: "Book, but first add up the full cost and check that it fits your budget."
          not-yet: "Wait a little before you book, until you know what a fair price looks like."
          "no": "Do not book at this price just for fear that it will go up."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. You are thinking about the cost before you have paid it, while you still have a choice of dates and deals."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of being hurried. Booking sites always have just two left and eleven people looking, and it is hard to do sums with that flashing at you."
          close: "You cannot know where prices will go, but you can know what you are able to spend. Write down your limit with the extras included, set a price alert, and choose a day on which to decide."
  need-a-break:
    signs: ["worn out, rotten year, not been away, breakup, need a break, exhausted, look forward to"]
    note: "After the time that you have had, wanting to get away is a perfectly good reason in itself."
  place:
    names:
      Japan: "japan"
      Paris: "paris"
      Rome: "rome"
      Greece: "greece"
      Crete: "crete"
      Lisbon: "lisbon"
      Spain: "spain"
      Italy: "italy"
      Sicily: "sicily"
      Bali: "bali"
      Thailand: "thailand"
      New York: "new york"
      Disney: "disney*"
      the cruise: "cruise"
      the villa: "villa"
      the cottage: "cottage"
      the ski trip: "ski, skiing"
      the festival: "festival, coachella, glastonbury"
      the flights: "flight~"
      Portugal: "portugal"
      France: "france"
      Croatia: "croatia"
      Turkey: "turkey"
      Cyprus: "cyprus"
      Malta: "malta"
      Iceland: "iceland"
      Norway: "norway"
      Ireland: "ireland"
      Scotland: "scotland"
      Cornwall: "cornwall"
      Switzerland: "switzerland"
      Morocco: "morocco"
      Egypt: "egypt"
      Dubai: "dubai"
      India: "india"
      Vietnam: "vietnam"
      Sri Lanka: "sri lanka"
      Korea: "korea"
      Singapore: "singapore"
      Australia: "australia"
      New Zealand: "new zealand"
      Canada: "canada"
      Mexico: "mexico"
      Peru: "peru"
      Brazil: "brazil"
      Costa Rica: "costa rica"
      Cuba: "cuba"
      Jamaica: "jamaica"
      Hawaii: "hawaii"
      Florida: "florida"
      Vegas: "vegas"
      the Maldives: "maldives"
      Mauritius: "mauritius"
      Tenerife: "tenerife"
      Lanzarote: "lanzarote"
      Majorca: "majorca, mallorca"
      Ibiza: "ibiza"
      Santorini: "santorini"
      Corfu: "corfu"
      Barcelona: "barcelona"
      Amsterdam: "amsterdam"
      Berlin: "berlin"
      Prague: "prague"
      Vienna: "vienna"
      Budapest: "budapest"
      Krakow: "krakow"
      Venice: "venice"
      Florence: "florence"
      Copenhagen: "copenhagen"
      Istanbul: "istanbul"
      Edinburgh: "edinburgh"
      Tokyo: "tokyo"
      Lapland: "lapland"
      Center Parcs: "center|centre parcs"
      the cabin: "cabin"
      the campsite: "campsite, camping"
      the hotel: "hotel"
      the Airbnb: "airbnb"
      the safari: "safari"
      the spa break: "spa"
      the retreat: "retreat"
      the honeymoon: "honeymoon"
      the sleeper train: "sleeper"
      the city break: "city break"
      the hen weekend: "hen weekend"
      the caravan: "caravan"
      the tour: "tour"
      the weekend away: "weekend away"
    "yes": "The cards are in favour of booking {{ it }}."
    almost: "Booking {{ it }} looks a good idea, once the dates and terms are checked."
    not-yet: "Keep {{ it }} in mind, and leave the booking a little longer."
    "no": "The cards advise against booking {{ it }} as now planned."
    doing: "booking {{ it }}"
    counsel: "Before you pay for {{ it }}, check the dates against your time off, and read what happens if you have to cancel."
    failed:
      means:
        with: clarity
        why: "Booking {{ it }} is only the first of the payments."
        for: "You can add up a trip honestly, including the parts that nobody advertises."
        against: "The cost keeps growing after the confirmation arrives. Food, getting about and everything else can easily match what you paid at the start."
        close: "So find the whole figure first. If you could pay it without borrowing, come back to {{ it }} with an easy mind."
      haste:
        with: steadiness
        why: "One night's thought is unlikely to cost you {{ it }}."
        for: "You can leave a page open and walk away from it, which booking sites hope that you will not."
        against: "Hurry is how wrong dates and unchangeable tickets get bought. The countdown on the screen is there for the seller's sake."
        close: "So sleep on it once. In the morning, check names, dates and refund terms, and see whether you still want {{ it }} as much."
      others:
        with: openness
        why: "Booking {{ it }} may need a yes from somebody besides you."
        for: "You could be flexible by a few days, and that often helps the price as well."
        against: "Other people can undo a booking, whether they are coming with you or covering for you. “Should be fine” is not something to pay on."
        close: "So collect the firm answers first. Give everyone concerned a day to reply by, and leave {{ it }} until they have."
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [delay, doubt]
          "yes": "Book {{ it }}, if the money is there. You are likely to be glad you did."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for how much you want to go. You have probably looked it up more than once, and still like the idea."
          against: "Against you was {{ card.nom }}, the habit of checking the price and closing the page. It {{ deed }}, and about time. Nobody can pick the cheapest day to buy, and trying takes the fun out of it."
          close: "If you want to go and can afford to, you need not wait for a perfect price. Settle on the most you would happily pay for {{ it }}. Check the dates, names and cancellation terms before you press the button."
      failed:
        - helps: [openness, clarity]
          hinders: [haste, means]
          almost: "Book {{ it }}, but check the dates and the full cost first."
          not-yet: "Sleep on it before you book {{ it }}, and look at the full cost in the morning."
          "no": "Do not book {{ it }} in a rush, however good the deal looks."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. It stands for a real wish to go. That will still be there tomorrow, and it deserves a proper plan."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of the fear of missing out. When a price seems about to vanish, it is easy to forget the extras, the time off and whether you can get a refund."
          close: "It is better to miss a deal than to be stuck with the wrong booking. Write down what {{ it }} would cost with everything included. Look at the figure in the morning, next to your diary and your bank balance."
out:
  openness:
    with: ideal
    why: "You have an appetite for somewhere new, and would make the most of it."
    for: "You are curious enough to enjoy the trip twice, once in reading about it and again when you arrive."
    against: "There is no need to hunt for the perfect choice. A good place in a possible week is plenty."
    close: "So choose somewhere good enough, and discover its best parts when you arrive. Take the option that you keep returning to, and see whether it comes with free cancellation."
  clarity:
    with: means
    why: "You know what you can spend on this trip, and that makes it safe to enjoy."
    for: "You have a clear sense of what is worth paying for, and of which extras you would never notice."
    against: "The tangle of fares and dates is coming undone. There are only one or two combinations left that make sense."
    close: "Choosing between two is quick work for a clear head. Compare their full totals and their refund terms, and check your documents before you pay."
  steadiness:
    with: strain
    why: "A trip in the diary would improve all the weeks that come before it."
    for: "You keep going steadily through ordinary days, and you do it more cheerfully with something to count towards."
    against: "It can feel as if there is too much on to think of going away, but gaps are appearing in the calendar."
    close: "You have worked steadily enough to deserve one of those gaps. Mark the days tonight, and look for a booking that can be changed."
failed:
  haste:
    with: steadiness
    why: "Travel sites are designed to hurry you, and hurry causes mistakes."
    for: "You have a steady nerve, and can leave a thing in the basket while you go and look at the calendar."
    against: "It is easy to rush when there are “only two left at this price”. That is when people pick the wrong date or misspell a name, and corrections are expensive."
    close: "So keep your nerve, and check everything without the pressure. Close the page, write down the dates, names and total, and read them again tomorrow."
  means:
    with: clarity
    why: "The price on the screen is only part of what this trip would cost."
    for: "You are honest about how you spend when you are away, and know that you will not live on sandwiches."
    against: "The costs mount up as luggage, transfers and meals are added. A bargain can double by the time that you get home, and take months to pay off."
    close: "So budget for what you would honestly spend. Price the trip from your front door and back again, and see whether you still like it."
  others:
    with: openness
    why: "The dates may depend on other people's plans as well as your own."
    for: "You are flexible, and could enjoy this trip in a different week or by a different route."
    against: "Other people may have to agree, come along or cover for you. If you pay before they are sure, their change of plan becomes your loss."
    close: "So be flexible, and give them a choice of dates. Offer two or three to anyone concerned, and ask for a definite reply."
  doubt:
    with: support
    why: "The more options you compare, the harder it is to trust any of them."
    for: "You have someone to turn to who knows your tastes, and who would enjoy being asked about a trip."
    against: "Each extra review raises a new misgiving, and the price might always be lower on Tuesday. The trip is becoming a chore before it exists."
    close: "One person who knows you is a better guide than a hundred reviewers. Show that person your two favourites, and close every other page."
  ideal:
    with: openness
    why: "It is easy to ask one holiday to make up for a great many ordinary weeks."
    for: "You are curious about everything, and some of your best hours anywhere have been the unplanned ones."
    against: "A trip that must be perfect needs the better room and the extra excursion. The price climbs, and with it the disappointment if it rains."
    close: "With your curiosity, you would enjoy a simpler trip just as much. Plan a version with half the arrangements, and see which of the two you look forward to more."
  delay:
    with: steadiness
    why: "Some things may still need to be confirmed before you fix a date."
    for: "You can wait without losing interest, and a trip that you still want in a fortnight is a better buy."
    against: "Answers about time off, documents and other commitments can be slow to come. If you have already paid, every day of waiting becomes a worry."
    close: "So wait for the one answer that matters, and keep a calm eye on the fare. Set a price alert, and note what a changeable ticket would cost."
