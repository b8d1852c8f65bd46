# Whether to buy a house or flat. There may or may not be a particular one, or a mortgage. Never urges borrowing.
doing: "buying the home"
"yes": "The cards lean towards buying, if the survey and your own sums agree."
almost: "Buying could be right, once the building and the figures have been checked."
not-yet: "It looks wiser to wait a while before you buy a home."
"no": "The cards lean against buying a home on the present terms."
advice: "Get a survey, and see the street on a wet weekday evening."
whole:
  out:
    - helps: [steadiness, clarity]
      hinders: [doubt, means]
      "yes": "The cards lean towards buying, as long as the survey and your own sums agree."
      for: "For buying is {{ card.nom }}, which {{ deed }}. It stands for having a place of your own, where you can settle and make plans more than a year ahead."
      against: "Against it was {{ card.nom }}, the fear of a costly mistake. It {{ deed }}, which suggests a fear that facts can answer. Most of what goes wrong with a home can be looked for beforehand."
      close: "You can want the home and still be careful about it. Work out a full month's costs, with repairs and bills, and see what is left. Sign nothing until a surveyor and a solicitor have had their say."
  failed:
    - helps: [clarity, steadiness]
      hinders: [means, haste]
      almost: "Buying could be right, but get the place and the figures checked first."
      not-yet: "Wait before you buy, until you know what the home would really cost you."
      "no": "The cards would not buy on the present terms."
      for: "On your side is {{ card.nom }}, which {{ deed }}. You are asking questions while you can still change your mind, and that is the cheapest time to ask them."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of the costs behind the price. Fees, repairs and running a home add up, and it is easy to overlook them when you are afraid of missing out."
      close: "Losing a house hurts less than owning one you cannot afford. Write down the three things that worry you most about buying. Get an independent answer to each before you commit any money."
details:
  lease:
    signs: ["year lease, short lease, leasehold, ground rent, cladding, service charge"]
    note: "With a leasehold, the small print can matter more than the rooms, both to a lender and to your eventual buyer."
    counsel: "Have a solicitor put a figure on the lease, any extension and the charges, and take that off what you would pay."
    avoid: [failed.doubt, failed.others, out.steadiness]
  ex-half:
    signs: ["ex* ... half|share of, buy my ex out, buy out my ex, buy him|her out"]
    note: "Keeping the home can be a comfort or an anchor, and it has to work on one income either way."
    counsel: "Get an independent valuation, ask a lender what you could borrow alone, and see whether you would choose this house afresh."
    avoid: [failed.haste, failed.silence, failed.ideal, out.clarity, out.steadiness]
  near-parents:
    signs: ["next door to my|his|her|our parents|mum|mom|mother|dad|in, same street as my|his|her"]
    note: "Living that close to family brings real help and real company, whether or not you were wanting it that day."
    counsel: "Before making any offer, talk to the family about keys and knocking first, and see how that conversation goes."
    avoid: [failed.silence, failed.haste, failed.ideal, out.steadiness]
    whole:
      out:
        - helps: [support, warmth]
          hinders: [others, silence]
          "yes": "Buying a home near the parents looks a good idea, if the price is one you can comfortably afford."
          for: "For you is {{ card.nom }}, which {{ deed }}: help that is minutes away, in both directions. When family live close, a visit can be a cup of tea, and no longer has to be a weekend."
          against: "{{ card.nom }} is the worry about privacy, and about someone always knowing whether your car is outside. It {{ deed }}, so a few friendly rules should be enough."
          close: "You can have family close by and still have your own front door. Before making any offer, talk to them about keys and ringing first, and check that you would like the house just as much with strangers for neighbours."
      failed:
        - helps: [support, warmth]
          hinders: [others, silence]
          almost: "Buy near the parents only once you have agreed about keys, dropping in and who helps with what."
          not-yet: "Wait to buy so close to family until you have talked about what everyone expects."
          "no": "Do not buy a house just because the parents are nearby; it has to suit you without them."
          for: "{{ card.nom }}, which {{ deed }}, shows what you would gain. There is real comfort in having family round the corner, for the emergencies and for the spare chairs."
          against: "Against it is {{ card.nom }}, which {{ deed }}: you may be picturing different things. You imagine Sunday lunch, and they may imagine every day. It is hard to be out when they can see your lights on, and a house is an expensive thing to undo."
          close: "Living near family works best when the awkward conversation comes before the offer. Ask how often they would expect to see you, and say what you had in mind. How that goes will tell you more than a viewing."
  unmarried:
    signs: ["together but not get? married, together & not married|marry"]
    note: "A joint mortgage binds you without giving you a spouse's protections, and it is no substitute if marriage is what you want."
    counsel: "Say what you want about marriage first, and have a solicitor record each share before you buy anything together."
    avoid: [failed.silence, failed.ideal, failed.haste, out.clarity, out.steadiness]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, means]
          "yes": "Buying with {{ person.obj }} without being married can work, provided it is all put in writing."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a real wish to build something together. Plenty of couples get the keys before any rings, and a home is as serious a promise as most."
          against: "Against you was {{ card.nom }}, the uneasy question of what would happen if you parted. But it {{ deed }}. That question has a legal answer, and it is easiest to agree on while you are fond of each other."
          close: "An agreement on paper will leave you both freer to enjoy the home. Before any offer, write down who puts in what and how one of you could leave, and each take it to a solicitor."
      failed:
        - helps: [clarity, warmth]
          hinders: [haste, silence]
          almost: "Buy with {{ person.obj }} only after you have agreed the shares and a way out in writing."
          not-yet: "Wait to buy with {{ person.obj }} until you have talked about both the money and the future."
          "no": "Do not take on a mortgage with {{ person.obj }} on trust alone, or in place of a talk about commitment."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are thinking about the risk while you can still choose, and that is no slight on the relationship."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for all that is being assumed. A joint mortgage can make you answerable for the whole debt without a spouse's protections, and one of you may be hearing “for ever” while the other means “cheaper than rent”."
          close: "If you can buy a home together, you can have an awkward conversation first. Show each other your real figures, say what this step means to you, and get independent legal advice before you sign anything."
  everything:
    signs: ["every penny, all my savings|gratuity|money|pension, top of my|our budget, everything we|i have"]
    "yes": "The cards like the home, but not the thought of your having nothing left."
    almost: "Buying could be right, but only with something kept in reserve."
    not-yet: "It looks wiser to wait until buying would leave you a cushion."
    "no": "The cards lean against a purchase that would stretch you so far."
    note: "A home is much harder to enjoy when you cannot afford for anything in it to break."
    counsel: "Set aside six months of living costs first, and see what you could buy with what remains."
    avoid: [out.steadiness]
  defect:
    signs: ["damp, fixer upper, subsidence, roof, needs work, cracks, knotweed"]
    note: "Get a tradesman's written price for the repairs, because a discount is only a bargain if it is bigger than that."
    counsel: "Have a specialist find the cause of the trouble, and add a third to whatever the repair is quoted at."
    avoid: [failed.doubt, failed.others]
    whole:
      out:
        - helps: [clarity, support]
          hinders: [means, doubt]
          "yes": "This house may still be worth buying, if the repairs are priced and the price allows for them."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for knowing in advance. You have found out about the trouble while it still belongs to somebody else, and that gives you something to bargain with."
          against: "Against you was {{ card.nom }}, the dread of a bottomless bill. But it {{ deed }}. A fault is most frightening before it has a figure on it, and after that it is either affordable or not."
          close: "Once the work is priced, you can judge the house with a clear head. Get an independent specialist's written estimate, check that it can be insured and mortgaged, and take both to the seller before you commit."
      failed:
        - helps: [clarity, steadiness]
          hinders: [means, ideal]
          almost: "Consider the house only after a specialist has told you what the repairs would really cost."
          not-yet: "Wait to buy this house until you know how deep the trouble goes."
          "no": "Do not buy this house at this price on the hope that the repairs will be minor."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have seen that the place needs work before it is yours, so you are still free to walk away."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the part of the job that nobody can see yet. It is easy to picture the rooms finished, and skip the year of dust and the builder saying that he has found something."
          close: "Use your freedom to get the facts, because liking a house will not repair it. Ask for two written quotes, add a generous margin, and see whether you could pay that and still sleep."
  jointly:
    signs:
      - "with my boyfriend|girlfriend|partner|sister|brother|friend, go halves, 50 50"
      - "with my bf|gf|fiance|fiancee|cousin|mate|mum|mom|dad|parents|son|daughter|bestie, with my best friend|mate, with a friend, buy|buying ... together, joint mortgage, co own*, co buy*, split the deposit|mortgage"
    note: "Buying together ties you more tightly than most promises, so put in writing who owns what and how either could sell."
    counsel: "Before you view anything else together, agree what would happen if one of you wanted out in two years."
    avoid: [failed.ideal, failed.haste]
    failed:
      silence:
        with: warmth
        why: "The awkward questions here are for each other more than for the seller."
        for: "You like and trust one another, which makes this the best time that there will ever be to ask them."
        against: "It is tempting to leave a falling-out unmentioned, as though naming it were disloyal. Then it has to be settled just when you can least agree."
        close: "Use the goodwill while it is plentiful. Decide how one of you could buy the other out, and have a solicitor write it down."
      means:
        with: clarity
        why: "Half the price does not mean half the risk."
        for: "You can look at the figures as though you were buying with a stranger."
        against: "Money is seldom as equal as the plan. If one of you cannot pay for a while, the lender or the roofer will look to the other for all of it."
        close: "Put both sets of figures on the table, debts included. Work out whether you could carry the place alone for six months."
      doubt:
        with: steadiness
        why: "You would be relying on two lives staying on the same course."
        for: "You think in years, and do not mind taking a slower road to something solid."
        against: "Nobody can be sure what either of you will want in five years. A new job or a new attachment could have one needing to sell while the other cannot."
        close: "Try the arrangement before you own it. Rent something together first, and agree the fewest years that you would keep a place."
    whole:
      out:
        - helps: [clarity, support]
          hinders: [silence, means]
          "yes": "Buying with {{ person.obj }} looks a sound idea, if the sums work and you put it in writing."
          for: "{{ card.nom }}, which {{ deed }}, favours going halves. It stands for what two can manage more easily than one, from the deposit to the day the boiler gives up."
          against: "Against you was {{ card.nom }}, the awkwardness of discussing contracts with somebody you are fond of. But it {{ deed }}, and the talk should be easier than you think. The other person has probably been wondering how to raise it too."
          close: "However close you are to {{ person.obj }}, it all needs writing down. Before making an offer, agree who owns what share, who pays for repairs and how either could sell, then have your own solicitor look it over."
      failed:
        - helps: [warmth, support]
          hinders: [silence, means]
          almost: "Buy with {{ person.obj }} only after you have agreed in writing how either of you could get out."
          not-yet: "Wait to buy with {{ person.obj }} until you have seen each other's finances in full."
          "no": "Do not buy a place with {{ person.obj }} on goodwill alone."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. You get on well enough to imagine owning a place together, and that is worth protecting."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the question nobody likes to ask at a viewing. One day one of you may need the money back while the other wants to stay, and you cannot sell half a kitchen."
          close: "The best time to settle a disagreement is now, while you have not got one. Write down separately what should happen if one of you wants to sell or cannot pay, and compare your answers with {{ person.obj }}."
  timing:
    signs: ["rates, bad time, the time to buy, prices, keep renting"]
    note: "Hardly anybody times the market, and it matters more whether you could pay comfortably and stay some years."
    counsel: "Set a year's rent beside a year's interest, fees and repairs, and let that decide more than any forecast."
    avoid: [failed.ideal, failed.silence, out.clarity]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, delay]
          "yes": "This can be a good time for you to buy, if you could pay comfortably and would stay some years."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your own readiness, which you can measure, unlike next year's prices. A home that you live in for a long time makes the month of purchase matter less."
          against: "Against you was {{ card.nom }}, the wait for the perfect moment. That moment is only ever announced afterwards, by an uncle. But the card {{ deed }}, and you can stop trying to outguess the market."
          close: "The right time to buy is set by your budget more than by the headlines. Work out the monthly cost with repairs included, try it again at a higher interest rate, and show both to an independent adviser."
      failed:
        - helps: [steadiness, clarity]
          hinders: [haste, means]
          almost: "Buy a home once you have checked that you could still pay if rates or your income changed."
          not-yet: "Wait to buy until you would have some savings left on the day after moving in."
          "no": "Do not buy now just for fear of missing your moment in the market."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are weighing this up with care, and money saved meanwhile is not time wasted."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the feeling that the ladder is being pulled up. It hurries people into borrowing to the limit, and then the boiler goes and there is no landlord to ring."
          close: "Nobody can time the market, but you can tell when you would be comfortable. For three months, put aside the difference between your present housing costs and the full cost of owning, and see how it feels."
  which:
    names:
      the cottage: "cottage"
      the narrowboat: "narrowboat, houseboat"
      the plot: "plot, land"
      your council house: "council house"
      the flat: "flat"
      the apartment: "apartment"
      the condo: "condo"
      the house: "the|this|that house"
      the park home: "park home"
      the bungalow: "bungalow"
      the townhouse: "townhouse, town house, townhome"
      the duplex: "duplex"
      the cabin: "cabin"
      the farmhouse: "farmhouse"
      the farm: "farm"
      the smallholding: "smallholding"
      the barn: "barn"
      the maisonette: "maisonette"
      the studio: "studio"
      the new build: "new build, newbuild"
      the fixer-upper: "fixer upper, doer upper"
      the terrace: "terrace, terraced"
      the semi: "semi"
      the villa: "villa"
      the houseboat: "houseboat"
      the mobile home: "mobile home"
      the static caravan: "static caravan"
      the tiny house: "tiny house|home"
      the holiday home: "holiday|vacation home"
      the lake house: "lake house"
      the beach house: "beach house"
      the chalet: "chalet"
      the land: "the|some land, acre~"
      the 2BHK: "2bhk, 2 bhk"
      the 3BHK: "3bhk, 3 bhk"
      the penthouse: "penthouse"
      the loft: "loft"
      the chapel: "chapel"
      the ranch: "ranch"
      the co-op: "co op"
    "yes": "The cards lean towards buying {{ it }}, if the survey and your own sums agree."
    almost: "Buying {{ it }} could be right, once the place and the figures have been checked."
    not-yet: "It looks wiser to wait a while before you buy {{ it }}."
    "no": "The cards lean against buying {{ it }} on the present terms."
    counsel: "Go back to {{ it }} on a wet weekday with someone hard to please, and listen to what they notice."
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt, means]
          "yes": "The cards lean towards buying {{ it }}, if the survey and your own sums agree."
          for: "In favour is {{ card.nom }}, which {{ deed }}. It stands for being able to picture an ordinary day there. When you catch yourself deciding where the kettle would go, that is worth noticing."
          against: "Against it was {{ card.nom }}, the sheer size of the number. It {{ deed }}, so the fright should pass if the figures are sound. Nearly everybody feels slightly sick before buying a home, including those who go on to love it."
          close: "Liking {{ it }} is a good reason to look harder, and a survey will show whether you can trust the feeling. Fix your top price before any offer, with something left over for repairs."
      failed:
        - helps: [warmth, clarity]
          hinders: [ideal, means]
          almost: "Buy {{ it }} only once a survey and a full list of costs have backed you up."
          not-yet: "Do not commit to {{ it }} until you have had a colder look at it."
          "no": "Buying {{ it }} on the present terms may stretch you further than you would like."
          for: "{{ card.nom }}, which {{ deed }}, is what draws you to the place. It tells you what you want from a home, and that will be useful wherever you end up."
          against: "{{ card.nom }}, which {{ deed }}, warns that a fond buyer is a forgiving one. Damp becomes character, and the yearly costs get rounded down."
          close: "You can love {{ it }} and still need the numbers to work. Go over it with your least romantic friend, and price everything that they point at. Then see what would be left of your savings."
  is-it-the-one:
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt, ideal]
          "yes": "This house looks as if it could be the one, and worth an offer within your budget."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being able to see your life there. If you have started deciding where the table would go, that is worth listening to."
          against: "Against you was {{ card.nom }}, the thought that a better house might come up next week. But it {{ deed }}. One always might. A house mostly becomes the one afterwards, by being lived in."
          close: "You need not be certain about this house, only happy with it and able to afford it. Go back at a different time of day, fix your top figure, and make any offer subject to a survey."
      failed:
        - helps: [clarity, steadiness]
          hinders: [haste, ideal]
          almost: "This house could be the one, but take a second, colder look before you offer."
          not-yet: "Wait to offer on this house until you have seen it on an ordinary, unflattering day."
          "no": "Do not offer on this house just because you are afraid of losing it."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. Something about this house has caught you, and that tells you what you want in a home, whether or not it is this one."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the spell of a viewing. You get twenty minutes with every lamp lit and somebody mentioning other interest, which is less than you would take over a coat."
          close: "If this is the right house, it will stand up to a few dull questions. Try the journey at rush hour, walk the street after dark, and check it against what you said you needed before you saw it."
out:
  clarity:
    with: doubt
    why: "You know what you need from a place, so you are hard to mislead."
    for: "Your judgement separates what can be changed from what cannot, so you look past the paint to the light and the street."
    against: "Any fear of making an enormous mistake is settling into ordinary caution, the kind that asks useful questions."
    close: "So be cautious about the things that cannot be changed. Walk the street on a weekday evening, and take what you notice to a surveyor."
  steadiness:
    with: haste
    why: "Ownership rewards people who take the long view, as you do."
    for: "You are steady about looking after things, and would clear the gutter before it caused a leak."
    against: "The feeling that you must buy this minute or never is passing. You could lose a place now and believe that there would be another."
    close: "A steady buyer who can walk away is hard to overcharge. Look up what similar homes nearby really sold for, and set your limit by that."
  support:
    with: means
    why: "With good advisers around you, the whole business looks more manageable."
    for: "You have people to consult, some who have bought before and some who check titles and buildings for a living."
    against: "The fees and forms are becoming less mysterious. You are starting to see what is paid when, and up to what point you could still withdraw."
    close: "So let an expert explain whatever is still unclear. Take your figures to an independent adviser, and ask which of them looks too hopeful."
failed:
  means:
    with: clarity
    why: "The asking price is only the beginning of what you would pay."
    for: "You can face a column of figures honestly, and you know what you really spend each month."
    against: "Fees and tax come first, and repairs follow. If buying takes everything that you have, the first leak becomes a crisis."
    close: "So do the sum honestly, with some bad luck included. Work out a year of owning, with one large repair and one lean month, and see what is left."
  haste:
    with: steadiness
    why: "Buyers are often pressed to decide quickly, and that is the main risk."
    for: "You are patient by preference, and like to see a thing more than once before you trust it."
    against: "Buyers are always hurried: a viewing lasts twenty minutes, and someone else is said to be interested. At that speed you see the kitchen and miss the damp."
    close: "So be patient, however much you are hurried. Make it a rule to visit twice, at different hours, before naming any figure."
  ideal:
    with: support
    why: "It is easy to fall for a place before you know what condition it is in."
    for: "Expert help is there for the asking. A surveyor and a lawyer work for you, and neither will be charmed by the view."
    against: "Once it has become your dream home, every crack seems a detail. You start defending the place when you should be questioning it."
    close: "Keep the daydream, and have somebody else look at the cracks. Find an independent surveyor, and decide beforehand which findings would end your interest."
  others:
    with: clarity
    why: "Plenty of people will have an opinion, and none of them will be paying."
    for: "You know your own mind about how you want to live, and how much of your income a home deserves."
    against: "Other people have their own motives: agents want a sale, and friends want you to do as they did. Their idea of a reasonable price can start to replace yours."
    close: "Settle your own view before anyone talks you out of it. Write down your highest figure when you are alone, and keep it by you."
  doubt:
    with: openness
    why: "You would be choosing for years ahead, without knowing what those years will hold."
    for: "You are adaptable, and can imagine more than one good future for yourself, which is useful at a viewing."
    against: "Uncertainty about prices and your own plans can keep you going round in circles. Every forecast has its opposite, and each leaves you less sure."
    close: "Stop guessing, and look for a home that suits several futures. Sketch three ways that your life might go, and try the purchase against each."
  silence:
    with: support
    why: "Sellers seldom mention a property's worst points unless they are asked."
    for: "You have people who can help you to find out. A lawyer can insist on answers, and neighbours will often give them gladly."
    against: "Awkward questions go unasked in somebody else's hallway. You admire the floor, and come away without knowing the age of the roof or what is planned next door."
    close: "So let your lawyer ask whatever feels rude to you. Write down the five most awkward questions, and have them answered in writing before you sign anything."
