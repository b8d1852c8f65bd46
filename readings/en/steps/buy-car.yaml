# Whether to buy a car, new or used, a first one or a replacement. Never urges borrowing.
doing: "buying the car"
"yes": "The cards lean towards the car, if it passes inspection and fits your budget."
almost: "The car could be a good buy, once it has been properly checked."
not-yet: "It looks wiser to keep looking a while before you buy a car."
"no": "The cards lean against buying the car on these terms."
advice: "Add a year's insurance, fuel and repairs to the price."
whole:
  out:
    - helps: [clarity, steadiness]
      hinders: [doubt, means]
      "yes": "The cards lean towards buying the car, if it leaves you something in reserve."
      for: "In favour is {{ card.nom }}, which {{ deed }}. It stands for the everyday use you would get. A car that simply starts each morning is a pleasure that lasts longer than the new smell."
      against: "Against it was {{ card.nom }}, the wince at parting with so much at once. It {{ deed }}, so the cost looks bearable if the sums are right. It would be more worrying if you felt nothing."
      close: "A car that you will use daily is worth paying for, provided that an emergency could still be met. Get an insurance quote, drive it on your usual roads, and sleep on it before you sign."
  failed:
    - helps: [clarity, steadiness]
      hinders: [means, haste]
      almost: "Buy the car only once you know what you would have left afterwards."
      not-yet: "Wait a little before buying the car, and compare it with a cheaper one."
      "no": "Do not buy the car on these terms, as it may leave you with too little to spare."
      for: "{{ card.nom }}, which {{ deed }}, is on your side. You have not signed yet, and a buyer who can walk away gets the best treatment."
      against: "{{ card.nom }}, which {{ deed }}, warns about the glow of a test drive. It lasts about a fortnight, while the money stays spent, and the next big bill will not care what is parked outside."
      close: "There will always be another car, so keep your cushion and take your time. Set aside what you would need for three bad months, and look only at what the remainder would buy."
details:
  from-friend:
    signs: ["friend|mate|uncle|brother|sister|neighbour is? selling me, buy ... from|off friends, from|off a|my friend|mate"]
    note: "Buying from someone you know gets you an honest history, and an awkward conversation if the clutch goes."
    counsel: "Have the car checked as you would a stranger's, and agree with your friend that any later repairs are yours."
    avoid: [failed.haste, failed.ideal, failed.strain, out.openness]
    whole:
      out:
        - helps: [support, clarity]
          hinders: [doubt, silence]
          "yes": "Buying the car from {{ person.obj }} looks like a good deal, as long as you check it like any other."
          for: "In favour is {{ card.nom }}, which {{ deed }}. You can find out how it was driven and why it is being sold, from someone who will have to go on facing you. No dealer offers that."
          against: "Against it was {{ card.nom }}, the fear of falling out if something breaks. But it {{ deed }}. Any used car will need something sooner or later, and it only turns sour when nobody said beforehand whose problem that would be."
          close: "Treat it as a proper sale, and you can have the car without any awkwardness. Get a mechanic to look it over, check the price against similar ones, and agree with {{ person.obj }} that later repairs are yours."
      failed:
        - helps: [support, clarity]
          hinders: [silence, others]
          almost: "Buy the car from {{ person.obj }} only after a mechanic has looked at it."
          not-yet: "Wait to say yes to {{ person.obj }} until you have compared the car with a few others."
          "no": "Do not buy the car from {{ person.obj }} on trust alone, or because it is awkward to refuse."
          for: "On your side is {{ card.nom }}, which {{ deed }}. The offer is probably well meant, and you can ask anything you like about the car's past."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It is the politeness that stops you haggling or looking underneath. A perfectly honest owner may not know that the clutch is going, and you would both think of it every time you met."
          close: "An independent check protects the two of you from bad feeling later. Tell {{ person.obj }} that you would have any car inspected, and ask yourself whether you would want this one if a stranger were selling it."
  smaller:
    signs: ["smaller car, something smaller, downsiz*"]
    "yes": "The cards lean towards a smaller car, if the sums agree."
    almost: "A smaller car could suit you, once you have tried one."
    not-yet: "There looks to be no hurry about changing to a smaller car."
    "no": "The cards lean against changing to a smaller car on these terms."
    note: "A smaller car saves a little every week, but the change itself can cost several years of those savings."
    counsel: "Count how often you filled the present car last year, and try a smaller one on your longest regular drive."
    avoid: [failed.strain, failed.doubt, out.openness]
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [past, means]
          "yes": "A smaller car looks right for you now, provided that the swap costs little."
          for: "For you is {{ card.nom }}, which {{ deed }}: a car to fit the journeys you really make. You would feel the benefit at every fuel stop, and in all the parking spaces that you now drive past."
          against: "Against you was {{ card.nom }}, the thought that you might need the room one day. But it {{ deed }}, and that should weigh less. It is a lot of car to take to the shops every week in case of a wardrobe."
          close: "Choose for your everyday driving, and hire something big on the rare day that you need it. Get your present car valued, and test a little one on your usual roads and your least favourite car park."
      failed:
        - helps: [clarity, steadiness]
          hinders: [means, haste]
          almost: "Change to a smaller car once you have checked that the savings outweigh the cost of swapping."
          not-yet: "Keep the bigger car a little longer, until you have tried a small one properly."
          "no": "Do not swap to a smaller car if it means paying a lot on top."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have seen that you have more car than you need, and you can take your time about it."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the price of the change itself. A dealer makes something on the car you hand in and again on the one you drive away, so you can pay a surprising amount to own less."
          close: "Find out what downsizing would cost, and then decide whether the ease is worth it. Get two offers for your car, work out a year's saving, and borrow or hire a small one for a weekend."
  finance:
    signs:
      - "financ*, percent, apr, monthly payment~, pcp, lease"
      - "car loan, auto loan, hire purchase, on hp, on credit, car note, car payment~, a month for, per month, instalments, installments, emi, leasing, interest rate, 60|72|84 months"
    note: "Look past the monthly figure to the total that you would pay, and to how long you would be tied to it."
    counsel: "Before you sign, multiply the payment by the months, add the deposit and any final sum, and set that beside the cash price."
    avoid: [failed.doubt, failed.strain, out.openness]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [haste, means]
          "yes": "The cards lean towards the vehicle only if the full cost of the finance fits easily into a lean month."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a cool head. You are asking before you sign, and away from the smell of new upholstery."
          against: "Against you was {{ card.nom }}, the monthly figure, which is designed to look friendly. But it {{ deed }}, so you are able to look past it to the number of months."
          close: "Judge this deal by the total that you would pay. Multiply out the payments, add the deposit, insurance and any final charge, and set that beside the price of something plainer before you sign anything."
      failed:
        - helps: [clarity, steadiness]
          hinders: [means, ideal]
          almost: "Consider the finance only after you have compared its total cost with a cheaper way of getting about."
          not-yet: "Do not sign the finance yet. Try saving the monthly payment for three months first."
          "no": "The cards lean against signing up to these car payments."
          for: "{{ card.nom }}, which {{ deed }}, stands for your freedom as things are. For now, that part of your pay is still yours to decide about."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the length of the agreement. A new vehicle feels new for about six weeks, and the payments go on for years, through whatever happens to your job."
          close: "You will enjoy any car more if it leaves you some money to go places. Put the payment and the insurance aside each month as a trial, and see how life feels on what is left."
  everything:
    signs: ["everything i have, all my savings"]
    note: "A car can need a repair in its first month, so it should not take your last penny."
    counsel: "Set aside enough for insurance and one repair, and let what remains be the most that you offer."
    avoid: [failed.ideal, out.openness]
  shared:
    signs: ["go halves, share a car"]
    note: "A shared vehicle needs an agreement about insurance, repairs and who gets it on the best weekends."
    counsel: "Before you go halves, write down together who pays for what, and how either of you could be bought out."
    avoid: [failed.strain, failed.haste]
  electric:
    signs: ["electric, ev, tesla, leaf"]
    "yes": "The cards lean towards going electric, if it fits your budget."
    almost: "An electric car could be a good buy, once you know where you would charge it."
    not-yet: "It looks wiser to wait a while before going electric."
    "no": "The cards lean against going electric on these terms."
    note: "Much turns on whether you can charge at home, and with a used one, on the health of the battery."
    counsel: "Ask for a battery health report, and check that the winter range covers your longest regular journey."
    avoid: [failed.doubt, failed.strain]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, means]
          "yes": "An electric car looks a good buy for you, provided the price fits your budget."
          for: "For you is {{ card.nom }}, which {{ deed }}: the plain arithmetic of everyday driving. Most journeys are short and much the same each week, and those are the ones an electric car does cheaply and well."
          against: "Against you was {{ card.nom }}, the picture of yourself stranded with a flat battery. But it {{ deed }}, and that worry seldom outlasts the first month of knowing where to plug in."
          close: "Choose the car for your ordinary week, and plan the odd long trip when it comes. Find out where you would charge and at what price, then test-drive an electric. If it is second-hand, ask for a battery report."
      failed:
        - helps: [openness, clarity]
          hinders: [means, haste]
          almost: "Go electric, but only after you have worked out where you would charge the car and at what cost."
          not-yet: "Wait on the electric car until you have a cheap, dependable place to charge it."
          "no": "An electric car may not save you enough, as things stand, to be worth the price."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. You are willing to change your habits, and wanting to be done with petrol stations is a perfectly sound reason to look."
          against: "The catch is {{ card.nom }}, which {{ deed }}: the charging. The famous savings belong mostly to people who plug in at home overnight. Public chargers can cost as much as petrol, and you get to sit in a car park while you pay it."
          close: "Whether electric suits you depends more on where you park than on which car you like. Note your mileage for a fortnight, price it at the charger you would really use, and add an insurance quote."
  replace:
    signs: ["run it into the ground, replace, trade in, upgrade"]
    note: "The cheapest car is usually the one that you already have, until it stops being one that you can rely on."
    counsel: "Ask your mechanic what the present one is likely to need in the next two years, and set that beside the cost of changing."
    avoid: [failed.strain, failed.haste, failed.silence, out.openness]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [means, past]
          "yes": "It looks like time to replace the old car, with something that you can comfortably afford."
          for: "For you is {{ card.nom }}, which {{ deed }}: the pleasure of a car that simply starts. You may have forgotten what it is like to drive without listening for a new noise."
          against: "Against you was {{ card.nom }}, the thought of all that you have already put into the old one. But it {{ deed }}, and that should stop holding you back. Past repairs are spent either way, and a car feels no obligation to return the favour."
          close: "Go by what the next two years would cost, and a sound replacement may well win. Find out what yours would fetch, fix a budget, and have any used car inspected before you pay."
      failed:
        - helps: [clarity, steadiness]
          hinders: [means, haste]
          almost: "Replace the car if a mechanic you trust agrees that it is no longer worth keeping."
          not-yet: "Hold on to the old car a little longer, provided that it is safe, and save towards the next."
          "no": "Do not rush into another car just because you are fed up with this one."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know this car's history and every one of its faults, which is more than you could say of anything on a forecourt."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the true price of changing. A repair bill hurts because it comes all at once. A replacement can cost that much every few months, and does it so smoothly that you hardly notice."
          close: "Compare a year of keeping with a year of replacing before you go and look at anything shiny. Ask a mechanic whether your car is safe and what it will need next."
  which:
    names:
      the camper: "camper*"
      the motorhome: "motorhome"
      the van: "van"
      the truck: "truck"
      the motorbike: "motorbike, motorcycle"
      the moped: "moped, scooter"
      the convertible: "convertible"
      the Golf: "golf"
      the Civic: "civic"
      the Corolla: "corolla"
      the Camry: "camry"
      the Honda: "honda"
      the hybrid: "hybrid"
      the electric car: "electric car, an ev, the ev, go electric"
      the Tesla: "tesla"
      the SUV: "suv"
      the pickup: "pickup"
      the Jeep: "jeep"
      the minivan: "minivan, people carrier"
      the estate car: "estate car"
      the sports car: "sports car"
      the classic car: "classic car, vintage car"
      the scooter: "scooter, vespa"
      the Harley: "harley"
      the BMW: "bmw, beemer"
      the Audi: "audi"
      the Mercedes: "mercedes, merc, benz"
      the Porsche: "porsche"
      the Mini: "a|the mini"
      the Fiesta: "fiesta"
      the Ford: "ford"
      the Mustang: "mustang"
      the Toyota: "toyota"
      the Prius: "prius"
      the Yaris: "yaris"
      the RAV4: "rav4"
      the Tacoma: "tacoma"
      the Subaru: "subaru"
      the Mazda: "mazda"
      the Miata: "miata, mx5"
      the Kia: "kia"
      the Hyundai: "hyundai"
      the Nissan: "nissan"
      the Volvo: "volvo"
      the Skoda: "skoda"
      the Polo: "polo"
      the Corsa: "corsa"
      the Fiat: "fiat"
      the Land Rover: "land rover, defender"
      the Range Rover: "range rover"
      the Lexus: "lexus"
      the Jag: "jag, jaguar"
      the caravan: "caravan"
      the ute: "ute"
      the used car: "used car, second hand car"
      the new car: "a|the brand? new car"
    "yes": "The cards lean towards {{ it }}, if it passes inspection and fits your budget."
    almost: "{{ it | capitalize }} could be a good buy, once it has been properly checked."
    not-yet: "It looks wiser to keep looking a while before you buy {{ it }}."
    "no": "The cards lean against buying {{ it }} on these terms."
    counsel: "Before any money changes hands, have a mechanic look over {{ it }}, and get an insurance quote for it."
    avoid: [failed.strain, out.openness]
    failed:
      doubt:
        with: support
        why: "You cannot tell from looking whether {{ it }} is sound."
        for: "An independent mechanic can, and charges very little beside the price."
        against: "Uncertainty is the obstacle. A clean seat and a pleasant seller prove nothing, and the costly faults are the ones underneath."
        close: "So buy an expert's hour before you buy {{ it }}. Check its history as well, and walk away if the seller objects to either."
      means:
        with: clarity
        why: "The price of {{ it }} is only the first of its bills."
        for: "You can work out honestly how much use it would get, and what you could spare each month."
        against: "Money keeps going out after the purchase. Insurance, fuel, repairs and somewhere to keep it are all missing from the advertisement."
        close: "So do the sum for a whole year. Get an insurance quote for {{ it }}, add one sizeable repair, and see whether you still want it."
      haste:
        with: steadiness
        why: "If {{ it }} is a good buy today, it will still be one after you have slept on it."
        for: "You have stopped to think first, and a buyer who can wait is hard to overcharge."
        against: "Haste is the risk. Once you can picture it as yours, the news that somebody else is coming at four can hurry you past every check."
        close: "So make it a rule not to pay on a first visit. Try {{ it }} properly, read the papers, and give your answer the next day."
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [doubt, means]
          "yes": "The cards lean towards buying {{ it }}, if it passes an inspection and fits your budget."
          for: "In favour is {{ card.nom }}, which {{ deed }}. It stands for the journeys you would really make. If you can name the first three, this is more than a passing fancy."
          against: "Against it was {{ card.nom }}, the fear of an expensive noise in the second week. It {{ deed }}, so that worry can probably be put to rest. No card can see under the paintwork, but a mechanic can."
          close: "If you would get good use from {{ it }}, an hour of checking is all that stands in the way. Pay for an independent inspection, look up its history, and get an insurance quote before any money changes hands."
      failed:
        - helps: [openness, clarity]
          hinders: [means, haste]
          almost: "Buy {{ it }} only after an independent mechanic has had a good look."
          not-yet: "Hold off on {{ it }} until you have seen two or three others."
          "no": "Do not buy {{ it }} on these terms, as it may cost more than the price suggests."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know what you are after, and there is more than one of them in the world."
          against: "{{ card.nom }}, which {{ deed }}, warns of the costs that are not in the advert. Insurance, tyres and the first repair arrive just when the money has gone, and there is always said to be another buyer coming at four."
          close: "You can want {{ it }} and still refuse to be hurried. Add a year's running costs and one big repair to the price, and see whether you like it as much. A seller who objects to an inspection has told you plenty."
  lemon:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, past]
          "yes": "This car looks worth pursuing, as long as a mechanic agrees before you pay."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for facts that can be checked. A used car carries its life story about with it, in the paperwork and underneath, and good care counts for more than age."
          against: "Against you was {{ card.nom }}, the fear of buying somebody else's trouble. But it {{ deed }}. Plenty of cars are sold for no darker reason than that the owner fancied a change."
          close: "You do not have to guess whether this car is sound, since someone with a ramp can tell you. Run a history check and book an independent inspection. An honest seller will not mind either."
      failed:
        - helps: [clarity, support]
          hinders: [past, haste]
          almost: "This car could be a fair buy, but have it inspected before you hand over anything."
          not-yet: "Hold off buying this car until you have seen its history and had it looked over."
          "no": "Do not buy this car on a short drive and the seller's word."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. You have kept your doubts and your money, and while you have both, you are the one in charge."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the miles that you were not there for. Almost any car can behave for twenty minutes, and the expensive faults are seldom the ones that you can hear."
          close: "Your doubts will be cheaper to settle now than after the car is yours. Ask for the service record and leave to take it to a mechanic. If you are told that another buyer is on the way, wish them luck."
  will-i-get:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [means, delay]
          "yes": "You should get your car, and be fonder of it than it strictly deserves."
          dated: "You look likely to have the keys to your car {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}: a goal with a price on it. A car is one of the few dreams that you can look up, and each bit put aside is a wheel or a door."
          against: "Against you was {{ card.nom }}, the gap between that price and your pocket. But it {{ deed }}, and the gap should close. Good cheap cars often come from somebody's aunt, who has had it from new and only drove to the shops."
          close: "Keep saving and let people know that you are looking, and the car should come. Get an insurance quote for the sort you have in mind, so that you are aiming at the whole figure."
      failed:
        - helps: [clarity, steadiness]
          hinders: [means, delay]
          almost: "You should get a car, though it may be older and come later than you picture."
          not-yet: "Your car is still some way off, but it is not out of reach."
          "no": "Do not count on getting a car as soon as you would like, without a plan for the cost."
          dated: "A car looks likeliest for you {{ time }}, once the running costs are covered too."
          undated: "There is no date for your car yet. It depends on putting a figure on it and starting a fund."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know just what a car would mean, which is leaving when you like, and that makes it easier to save for."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: buying it is only the first bill. Insurance, fuel and repairs follow it home, and between them they can cost more than the car did."
          close: "Work out the true cost, and “one day” will turn into a number of months. Price a modest car plus a year of running it, and divide by what you can comfortably put aside."
out:
  clarity:
    with: doubt
    why: "You know what you need, so nobody will easily sell you more."
    for: "Your judgement goes to the things that matter, such as the running costs and the service record, before it gets to the colour."
    against: "Your doubts are turning into a short list of things that can be checked."
    close: "Take that list, and your judgement, on a long test drive. Include a road that you use often, and check the history before talking about money."
  support:
    with: means
    why: "With good advice beside you, the whole business is fairly simple."
    for: "You have people to ask, and anybody who knows about cars is delighted to be consulted on someone else's."
    against: "Prices, insurance and paperwork are getting easier to follow, and you are gaining a feel for what you ought to pay."
    close: "So ask a knowledgeable friend to check your figures. Send over the advertisement and your yearly budget, and ask what they would look at first."
  openness:
    with: ideal
    why: "You could get to many more places, and you would enjoy the freedom."
    for: "You are ready to go to new places and say yes to things that are awkward to reach."
    against: "Make and colour are coming to matter less than whether the thing is sound and suits your journeys."
    close: "Since the outings matter more than the badge, you have plenty to choose from. Test drive one rival to your favourite, and compare what each costs to run."
failed:
  means:
    with: clarity
    why: "The price is only the start, and the running costs never stop."
    for: "You have a clear head for everyday figures, and know roughly how far you travel in a week."
    against: "Insurance, fuel, parking and servicing all cost money that is missing from the advertisement. You could afford to buy it and then be unable to afford to drive it."
    close: "So use your head for figures on the running costs first. Get an insurance quote for that exact model, and add a year of your usual journeys."
  haste:
    with: steadiness
    why: "Any seller would like you to decide before you get home."
    for: "You can be steady under a little pressure, and a buyer who is prepared to leave is treated better."
    against: "Buyers get hurried: the offer ends today, or somebody else is coming at four. In that rush, the test drive is once round the block and the papers get a glance."
    close: "It is easier to hold steady if you have a rule. Decide now that you will never pay on a first visit, and say so when you arrive."
  doubt:
    with: support
    why: "You cannot tell just by looking whether an engine is sound."
    for: "You can have someone knowledgeable on your side. An independent mechanic charges little beside the price of a car, and is impartial."
    against: "On your own you can only guess, from a noise or the seller's manner. You could talk yourself out of a good car or into a bad one."
    close: "So stop guessing, and have a mechanic look at it. Ask whether the seller will allow an inspection, and treat a refusal as a warning."
  ideal:
    with: clarity
    why: "It is easy to choose for journeys that you will seldom make."
    for: "You are realistic about your week, and know who rides with you, what you carry and where you have to park."
    against: "The daydream always has an empty coast road in it. It can persuade anyone to pay for size or power that would spend its life in traffic."
    close: "So choose for the driving that you really do. Write down your last ten journeys, and find the simplest model that would do them all."
  silence:
    with: support
    why: "The most useful facts are the ones that you have to ask for."
    for: "You know someone who would come along, and questions are much easier with a companion beside you."
    against: "It is tempting to keep quiet and nod, for fear of seeming ignorant. The history, the guarantee and the total price then stay as vague as the seller likes."
    close: "With a companion to do the asking, you can concentrate on the answers. Agree five questions between you beforehand, and request the replies in writing."
  strain:
    with: openness
    why: "If getting about has been hard, almost any car can look like the answer."
    for: "You are willing to try different ways of doing things, so you need not be cornered into one."
    against: "After one more wearing journey, you want the problem gone. A weary buyer overlooks faults and accepts extras, simply to be able to stop looking."
    close: "So find a stopgap, and look at cars when you are fresher. Price a few weeks of hiring, sharing or taxis, and see how much time that would buy."
