# Whether to buy a car, new or used, a first one or a replacement. Never urges borrowing.
doing: "buying the car"
"yes": "The cards lean towards the car, if it passes inspection and fits your budget."
almost: "The car could be a good buy, once it has been properly checked."
not-yet: "It looks wiser to keep looking a while before you buy a car."
"no": "The cards lean against buying the car on these terms."
advice: "Add a year's insurance, fuel and repairs to the price."
details:
  finance:
    signs: ["financ*, percent, apr, monthly payment~, pcp, lease"]
    note: "Look past the monthly figure to the total that you would pay, and to how long you would be tied to it."
  everything:
    signs: ["everything i have, all my savings"]
    note: "A car can need a repair in its first month, so it should not take your last penny."
  shared:
    signs: ["go halves, share a car"]
    note: "A shared vehicle needs an agreement about insurance, repairs and who gets it on the best weekends."
  electric:
    signs: ["electric, ev, tesla, leaf"]
    "yes": "The cards lean towards going electric, if it fits your budget."
    almost: "An electric car could be a good buy, once you know where you would charge it."
    not-yet: "It looks wiser to wait a while before going electric."
    "no": "The cards lean against going electric on these terms."
    note: "Much turns on whether you can charge at home, and with a used one, on the health of the battery."
  replace:
    signs: ["run it into the ground, replace, trade in, upgrade"]
    note: "The cheapest car is usually the one that you already have, until it stops being one that you can rely on."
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
    "yes": "The cards lean towards {{ it }}, if it passes inspection and fits your budget."
    almost: "{{ it | capitalize }} could be a good buy, once it has been properly checked."
    not-yet: "It looks wiser to keep looking a while before you buy {{ it }}."
    "no": "The cards lean against buying {{ it }} on these terms."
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
    against: "The muddle of prices, insurance and paperwork is clearing. You are getting a feel for what such a car ought to cost."
    close: "So ask a knowledgeable friend to check your figures. Send over the advertisement and your yearly budget, and ask what they would look at first."
  openness:
    with: ideal
    why: "You could get to many more places, and you would enjoy the freedom."
    for: "You are ready to go to new places and say yes to things that are awkward to reach."
    against: "The idea that it has to be one particular make and colour is fading. A sound car with a dull name is starting to appeal."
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
    against: "In the daydream there is an empty coast road. It persuades you to pay for size or power that would spend its life in traffic, using fuel."
    close: "So choose for the driving that you really do. Write down your last ten journeys, and find the simplest model that would do them all."
  silence:
    with: support
    why: "The most useful facts are the ones that you have to ask for."
    for: "You know someone who would come along, and questions are much easier with a companion beside you."
    against: "It is tempting to keep quiet and nod, for fear of seeming ignorant. The history, the guarantee and the total price then stay as vague as the seller likes."
    close: "With a companion to do the asking, you can concentrate on the answers. Agree five questions between you beforehand, and request the replies in writing."
  strain:
    with: openness
    why: "Being tired of how you get about makes almost any car look like the answer."
    for: "You are willing to try different ways of doing things, so you need not be cornered into one."
    against: "After one more wearing journey, you want the problem gone. A weary buyer overlooks faults and accepts extras, simply to be able to stop looking."
    close: "So find a stopgap, and look at cars when you are fresher. Price a few weeks of hiring, sharing or taxis, and see how much time that would buy."
