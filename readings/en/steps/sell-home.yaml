# Whether to sell a house, flat or country place. Whether the asker lives there, and how they came by it, are not known.
doing: "selling the property"
"yes": "The cards lean towards selling the property, though the last word is yours."
almost: "Selling could be right, once you know the true value and what comes next."
not-yet: "It looks better to hold on to the property a little longer."
"no": "On the present terms, the cards lean against selling the property."
advice: "Get three valuations, and know where you would go next."
whole:
  out:
    - helps: [openness, clarity]
      hinders: [past, doubt]
      "yes": "The cards lean towards selling up, as long as the sums leave you where you want to be."
      for: "For the sale is {{ card.nom }}, which {{ deed }}. It stands for the freedom a sale would bring. Money tied up in walls can do only one job, and you may have others for it."
      against: "Against it was {{ card.nom }}, the pull of a place you know. Nowhere looks so lovely as on the day you think of selling. But it {{ deed }}, which suggests that the pang would pass."
      close: "You can be fond of a property and still be ready to sell it. Get three valuations, and work out what the lowest would leave you after costs."
  failed:
    - helps: [steadiness, clarity]
      hinders: [haste, means]
      almost: "Sell up, but only once you know what you would clear and what you would do next."
      not-yet: "Hold off selling until the plan for afterwards is as clear as the asking price."
      "no": "The cards would not sell up as things stand, with so much still to be costed."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It is the security of owning the place. While it is yours, every option is still open."
      against: "Against a sale is {{ card.nom }}, which {{ deed }}. It warns of counting the price and forgetting what comes out of it. Agents and solicitors are paid first, and buying back in later can cost more than you got."
      close: "You can only sell the place once, so it is worth keeping until the figures are clear. Put the fees, any loan and your next two years of housing on a page, beside a cautious valuation."
details:
  offer:
    signs: ["accept the ... offer, low offer, buyers offer"]
    "yes": "The cards lean towards accepting the offer, though the last word is yours."
    almost: "The offer could be worth accepting, after one try for more."
    not-yet: "It looks better to wait a little before answering the offer."
    "no": "The cards lean against accepting the offer as it stands."
    note: "How surely a buyer can pay counts for nearly as much as the figure."
  parents-home:
    signs: ["mums|dads|moms|parents ... house|flat|bungalow|home, inherited, died"]
    note: "Selling a parent's home can feel like a second parting, so allow for that when you choose the time."
    counsel: "Get figures for both selling and keeping the house, and go over them with the family before anyone is asked to decide."
    avoid: [failed.ideal, out.steadiness]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [past, doubt]
          "yes": "Selling the family home looks right, and it would be no disloyalty to those who made it one."
          for: "For you is {{ card.nom }}, which {{ deed }}. What you loved there was the people and the way they did things, and that has already come away with you. The place itself needs living in and looking after."
          against: "Against you was {{ card.nom }}, the feeling that to sell is to shut the door on them. It {{ deed }}, so the guilt should ease, even if handing over the keys is sad."
          close: "You can keep a great deal of the family home without owning it. Before the valuation, photograph every room just as it is, and choose a few everyday things to keep. The old teapot may matter most."
      failed:
        - helps: [warmth, steadiness]
          hinders: [past, haste]
          almost: "Selling the family home makes sense, once everyone with a say has had time to be heard."
          not-yet: "Wait a little before selling the family home, until you can think about it more calmly."
          "no": "Do not sell the family home just to get a painful job over with."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want to do right by a place that has mattered to your family, and that is why you hesitate."
          against: "What makes it hard is {{ card.nom }}, which {{ deed }}: the memories in every cupboard. An agent sees rooms, and you see who always sat where. It is difficult to judge an offer while selling feels like saying goodbye."
          close: "Taking a little time over the family home is part of doing right by it. Work out what six more months would cost in bills and upkeep, and share the figure with anyone else involved. Then you will know how long you have to think."
  van:
    signs: ["van life, in a van, live off the money"]
    note: "Try the new life for a few months before you sell, because a home is much easier to leave than to buy back."
    counsel: "Hire a van for a wet fortnight, and find out what letting the house would bring in before you think of selling."
    avoid: [failed.ideal, failed.haste, out.steadiness, out.support]
  developer:
    signs: ["developer~"]
    note: "A developer has done the sums on what your land could become, so have your own valuer do them too."
    counsel: "Have your own solicitor read the developer's terms, and ask what share you would get if planning permission raised the value."
    avoid: [failed.ideal, out.steadiness]
  which:
    names:
      the family home: "family home"
      the farm: "farm*"
      the cottage: "cottage"
      the cabin: "cabin"
      the flat: "flat"
      the apartment: "apartment"
      the condo: "condo"
      the rental: "rental"
      the house: "house"
      the bungalow: "bungalow"
      the townhouse: "townhouse"
      the duplex: "duplex"
      the villa: "villa"
      the holiday home: "holiday|vacation home"
      the lake house: "lake house"
      the beach house: "beach house"
      the land: "the|our|my land"
      the plot: "plot"
      the ranch: "ranch"
      the smallholding: "smallholding"
      the studio: "studio"
      the buy-to-let: "buy to let"
      the narrowboat: "narrowboat"
      the houseboat: "houseboat"
      the static caravan: "static caravan"
      the mobile home: "mobile home"
      the barn: "barn"
      the chalet: "chalet"
      the farmhouse: "farmhouse"
      the maisonette: "maisonette"
      your childhood home: "childhood home"
      "your mother's house": "mums|moms|mothers house"
      "your father's house": "dads|fathers house"
      "your parents' house": "parents house"
      the second home: "second home"
      the investment property: "investment property"
    "yes": "The cards lean towards selling {{ it }}, though the last word is yours."
    almost: "Selling {{ it }} could be right, once you know its true value and what comes next."
    not-yet: "It looks better to hold on to {{ it }} a little longer."
    "no": "On the present terms, the cards lean against selling {{ it }}."
    counsel: "Have {{ it }} valued, and work out what you would really be left with and where it would take you."
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [past, strain]
          "yes": "The cards favour selling {{ it }}, provided that an independent valuation bears out the price."
          dated: "The time to put {{ it }} on the market looks to be {{ time }}."
          for: "{{ card.nom }}, which {{ deed }}, speaks for the sale. It stands for seeing what you need from the next few years, and what the money could do towards it."
          against: "In the way was {{ card.nom }}, which is everything that has piled up in the place, from the memories to the contents of the cupboards. It {{ deed }}, so the job looks less daunting than it did."
          close: "Selling {{ it }} will be easier if you keep your mind on what the sale is for. Ask two agents for a figure and a likely timetable, which commits you to nothing."
      failed:
        - helps: [steadiness, clarity]
          hinders: [haste, means]
          almost: "Sell {{ it }}, but first get a proper valuation and compare it with the cost of holding on."
          not-yet: "Wait a little before selling {{ it }}, until you have firm figures to go on."
          "no": "The cards would not sell {{ it }} just to have the question settled."
          dated: "A better moment for selling {{ it }} should come {{ time }}."
          undated: "There is no date for selling {{ it }} yet, because the figures have to come first."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the strong position of an owner who has signed nothing and can still compare."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: wanting the whole business over with. Property is tiring to think about, and buyers get their best bargains from people who have had enough of thinking."
          close: "With this much money involved, a few more weeks of checking are well spent. Have {{ it }} valued by someone with nothing to gain, and set that figure beside what keeping the place another year would cost."
  downsize:
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [past, strain]
          "yes": "Selling up for somewhere smaller looks a good move, and one that you can make at your own pace."
          for: "For you is {{ card.nom }}, which {{ deed }}: the lighter life on the other side. A home that fits leaves you the money and energy that now go on rooms you only enter to dust."
          against: "Against you was {{ card.nom }}, the feeling that selling would mean leaving those years behind. But it {{ deed }}, and the wrench should be less than you fear. People find that the table and the photographs make a new place theirs surprisingly fast."
          close: "You can take the best of the house with you and leave the upkeep. Get a valuation, which commits you to nothing, and go and see two smaller places near people you like."
      failed:
        - helps: [clarity, steadiness]
          hinders: [haste, past]
          almost: "Sell and downsize, but first find a smaller place that you would be glad to live in."
          not-yet: "Wait before putting the house on the market, until you know where you would go."
          "no": "Do not sell the house just to be rid of the burden, with nowhere better in view."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have admitted that the house is more than you need, and you are thinking about it while the choice is yours."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: you may know what you want to leave better than where you want to be. A house comes with a street, neighbours and a way to the shops, and those are missed more than the spare bedrooms."
          close: "Downsizing will feel right when there is somewhere you are looking forward to. View a few smaller homes, ask about any service charges, and price some help with the present house for comparison."
  timing:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, delay]
          "yes": "This looks a reasonable time to sell, so start with valuations and see if the figures agree."
          dated: "A good moment to put your home on the market should come {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know that you want to sell, and a well-kept home at a sensible price finds buyers in most markets."
          against: "Against you was {{ card.nom }}, the fear of selling just before prices rise. Nobody recognises the best month until a year after it. It {{ deed }}, so you can worry less about the headlines."
          close: "The right time to sell is when the price would pay for what you want to do next. Work out that figure, then ask three local agents what similar homes have really sold for lately."
      failed:
        - helps: [steadiness, clarity]
          hinders: [haste, means]
          almost: "Put your home on the market once you have checked what is really selling nearby."
          not-yet: "Hold off selling for now if you can, and use the time to get the place ready."
          "no": "Do not rush your home on to the market because of what prices might do."
          dated: "If you can afford to wait, look at listing your home {{ time }}."
          undated: "There is no best date to sell until you know the lowest price you could accept."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have not committed to anything, so you still get to choose your moment."
          against: "{{ card.nom }}, which {{ deed }}, warns against selling to the news. National figures say little about your street, and a home listed in a hurry at the wrong price can sit there until buyers wonder what is the matter with it."
          close: "A few weeks of local homework will tell you more about timing than any forecast. Follow three homes like yours to see how fast they sell, and add up what each month of waiting costs you."
out:
  clarity:
    with: past
    why: "You can see clearly what the sale would make possible."
    for: "You have a clear idea of what the property gives you and what it takes, in time as well as money."
    against: "The feeling that a sale would be disloyal to the past is easing. What happened there stays yours, whoever has the keys."
    close: "So you can decide on the facts, and keep the memories either way. Photograph the corners that you are fond of, and then invite a valuation, which commits you to nothing."
  steadiness:
    with: haste
    why: "Calm owners get the best prices, and you have the temperament for it."
    for: "You are steady enough to keep a place presentable through a run of viewings, and to hear a low offer without taking it personally."
    against: "The urge to get it all over with is subsiding. A quiet week would no longer have you cutting the price."
    close: "With the hurry gone, there is time for the small jobs that buyers notice. Mend one thing near the front door, which will please you even if you keep the place."
  support:
    with: strain
    why: "Much of the work could be done by other people."
    for: "You can have good help with this: an agent for the viewings, a lawyer for the papers, and someone of your own to talk it over with."
    against: "The worry of the whole business is lifting. It looks less like something that would take up every waking hour."
    close: "As the worry lifts, your own job comes down to choosing the helpers. Ask someone who has sold lately whom they used, and whether they would again."
failed:
  haste:
    with: steadiness
    why: "Hurry could cost you a good part of what the place is worth."
    for: "You have the patience to let a decision stand overnight, and a seller who can do that is taken seriously."
    against: "Impatience makes the first offer look like a rescue. To save a few weeks, you could lose money that took years to build up."
    close: "So be patient, and set your price before any offer tempts you. Get three separate valuations, and fix the figure below which you would rather wait."
  past:
    with: clarity
    why: "You are putting a price on a place that holds some of your own history."
    for: "You can be honest about what the property is to you today, how it is used and what it takes to keep."
    against: "Memories make it hard to be businesslike. They can make a fair offer sound insulting, or make you want the place gone at any price."
    close: "So keep the memories and the facts apart. Write down what the place means to you, and on another sheet what it cost you last year."
  means:
    with: support
    why: "You would keep less from the sale than the advertised price."
    for: "There is professional help for exactly this, and a lawyer or tax adviser can save you weeks of guessing."
    against: "Fees, tax and anything still owed come off the top, and one missing document can stall a buyer. Plans built on the full price would come up short."
    close: "So have an expert turn the advertised figure into the real one. Gather the ownership papers, and ask what would reach your account."
  doubt:
    with: clarity
    why: "The sale is hard to judge while you are unsure what would come after it."
    for: "You think clearly, and once you have a purpose in mind, you can soon say whether a price is enough."
    against: "While you are unsure, you can only watch the market and wonder. Whether prices rise or fall, they cannot tell you if you would be better off without the place."
    close: "Get your purpose clear, and the market will matter less. Write down what the money would be for, and find out what that costs."
  silence:
    with: warmth
    why: "The place may mean a lot to someone who has not been asked."
    for: "You are considerate, and would want a sale to leave everyone on good terms, including yourself."
    against: "People seldom say what a place means to them until the advertisement appears. By then it comes out as a grievance, with a buyer waiting in the middle of it."
    close: "So be considerate early, while it costs only a conversation. Think who else is attached to the place, and ask what they would be sorry to lose."
  ideal:
    with: openness
    why: "The price that you hope for may be making the decision for you."
    for: "You are open to seeing things another way, and could walk through your own door like a stranger."
    against: "An owner counts every improvement and remembers the best price ever paid nearby. A buyer counts the repairs, and the gap can leave a place unsold for months."
    close: "Being able to change sides is your advantage here. Look at three rival properties as a buyer would, and ask whether you would still sell at their price."
