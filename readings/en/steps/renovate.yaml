# Whether to renovate, extend or build. The scale, and who would do the work, are not known.
doing: "starting the building work"
"yes": "The cards lean towards the building work, with a firm price agreed first."
almost: "The building work looks worth doing, once it is properly planned and priced."
not-yet: "Let the building work wait, apart from anything needed for safety."
"no": "The cards lean against the building work as it is now planned."
advice: "Get three quotes, and add a fifth to the one you believe."
whole:
  out:
    - helps: [clarity, steadiness]
      hinders: [strain, means]
      "yes": "The cards favour doing the building work, with a firm price agreed before it starts."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for knowing what you want built. Builders charge far less for a clear plan than for a change of mind."
      against: "Against you was {{ card.nom }}, the thought of all that dust, noise and money going out. But it {{ deed }}, so the upheaval looks like the kind that ends."
      close: "You should be enjoying the finished work long after you have forgotten the mess. Write down exactly what the job includes, get three quotes on that description, and keep a fifth of the budget back."
  failed:
    - helps: [openness, clarity]
      hinders: [means, delay]
      almost: "Do the building work, but only once you have written quotes and money set aside for surprises."
      not-yet: "Wait to build until the budget can stand a few things going wrong."
      "no": "The cards would not start the building work as it is now planned."
      for: "{{ card.nom }}, which {{ deed }}, is your eye for what a place could become. The idea may be a good one, and it will keep."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for the costs nobody can see until the floor is up or the digging has begun. By then you can hardly say that you will leave it, thank you."
      close: "A modest job that you can finish is worth more than a grand one that stops halfway. Ask a builder to price the work in stages, and see whether you could pay for the first with a quarter to spare."
details:
  selling:
    signs: ["before selling|we sell|i sell, to sell"]
    note: "Buyers seldom pay back the whole cost of new work, so ask an agent what it would really add."
  wall:
    signs: ["knock*, open plan"]
    "yes": "The cards lean towards knocking through, with a firm price agreed first."
    almost: "Knocking through looks worth doing, once it is properly planned and priced."
    not-yet: "Leave the wall standing for now."
    "no": "The cards lean against knocking through as it is now planned."
    note: "Have an engineer tell you what the wall is holding up before anybody lifts a hammer."
    counsel: "Get the engineer's opinion on the wall first, and then two quotes that include the floor and the making good."
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [means, doubt]
          "yes": "Knocking through looks worth doing, once an engineer has said that it can be done."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is light and room, and being able to talk to somebody without going round by the door. You have probably been looking through that wall for some time."
          against: "Against you was {{ card.nom }}, the dust and the unknown bill. It {{ deed }}, which suggests a few bad weeks in exchange for years of a better room."
          close: "The space should repay the mess, provided that you know the cost first. No card can tell what a wall is holding up, so get a structural opinion and any approvals, then quotes that include floors and plastering."
      failed:
        - helps: [openness, clarity]
          hinders: [means, haste]
          almost: "Knock through only when you have an engineer's opinion and a price for the whole job."
          not-yet: "Live with the wall a little longer, and notice what it does for you."
          "no": "Do not knock through on the strength of a picture and a rough guess at the cost."
          for: "{{ card.nom }}, which {{ deed }}, is your eye for what the house could be. If the rooms feel dark or cramped, that is a real problem and worth solving."
          against: "Against you is {{ card.nom }}, which {{ deed }}: all that comes with the wall. There may be pipes inside it and a floor resting on top. It also keeps noise and cooking smells on one side, and gives the furniture somewhere to stand."
          close: "Find out what you would lose before you pay to lose it. Sketch the new room with everything in it, and have the structure checked. Ask what a wider doorway would cost, for comparison."
  solar:
    signs: ["solar"]
    "yes": "The cards lean towards the solar panels, with a firm price agreed first."
    almost: "Solar panels look worth having, once the sums are properly done."
    not-yet: "Let the solar panels wait for now."
    "no": "The cards lean against the solar panels as now planned."
    note: "They take years to pay for themselves, so much depends on your roof and how long you will live under it."
    counsel: "Get two surveys of your roof, and set the years needed to repay the panels against the years you expect to stay."
    avoid: [failed.haste, failed.strain, failed.ideal, failed.delay, out.steadiness]
  self-build:
    signs: ["build our|my own, self build"]
    "yes": "The cards lean towards building your own home, with firm prices agreed first."
    almost: "Building your own home could be right, once it is properly planned and priced."
    not-yet: "Let the building wait a while."
    "no": "The cards lean against building as it is now planned."
  job:
    names:
      the loft conversion: "loft, attic, attic, dormer"
      the extension: "extension, another room"
      the conservatory: "conservatory"
      the new kitchen: "kitchen"
      the new bathroom: "bathroom"
      the garage conversion: "garage"
      the basement: "basement"
      the new roof: "new roof, reroof"
      the new windows: "new windows, double glazing"
      the new floors: "new floor~|flooring"
      the garden room: "garden room|office"
      the annexe: "annex*, granny flat"
      the porch: "porch"
      the deck: "decking, a|the deck"
      the patio: "patio"
      the driveway: "driveway"
      the en suite: "en suite, ensuite"
      the wet room: "wet room"
      the downstairs loo: "downstairs loo|toilet"
      the utility room: "utility room"
      the knock-through: "knock through, knock* ... wall, open plan"
      the rewiring: "rewir*"
      the insulation: "insulat*"
      the solar panels: "solar"
      the heat pump: "heat pump"
      the wood burner: "wood|log burner"
      the landscaping: "landscap*"
      the pool: "pool"
      the barn conversion: "barn"
      the sunroom: "sunroom, orangery"
    "yes": "The cards lean towards {{ it }}, with a firm price agreed first."
    almost: "{{ it | capitalize }} looks worth doing, once it is properly planned and priced."
    not-yet: "Let {{ it }} wait, apart from anything needed for safety."
    "no": "The cards lean against {{ it }} as it is now planned."
    counsel: "Get three written prices for {{ it }}, and ask an agent what it would add to the value of the house."
    failed:
      means:
        with: clarity
        why: "Work of this kind seldom adds as much to the price of a house as it costs."
        for: "You can separate what it would be worth to live with from what it would be worth to a buyer."
        against: "The cost will probably outgrow the quote. Wiring, flooring and decorating have a way of being left off the first figure."
        close: "So do both sums for {{ it }}. Add a fifth to the builder's price, and ask an agent how much of that you would ever see again."
      ideal:
        with: openness
        why: "It is worth the money only if you would use it on an ordinary day."
        for: "There may be a smaller way to get the space or the comfort that you are after."
        against: "The picture in your head is always tidy and sunlit. It is easy to pay for that, and get a room that is much like the others."
        close: "So look at the real thing first. Visit someone who has had the same work done, and ask what they would change before you commit to {{ it }}."
      strain:
        with: support
        why: "The price includes some weeks of living with builders."
        for: "Neighbours with houses like yours may have done the same job, and will know whom to hire."
        against: "The upheaval is easy to underrate. Dust, early starts and daily decisions wear people down well before the end."
        close: "Their experience will tell you whether you could stand it. Ask how long the work really took, and plan {{ it }} for a quiet stretch, if at all."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [means, strain]
          "yes": "Go for {{ it }}, as long as you have a firm price that you can comfortably meet."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have lived with the house long enough to know what it lacks. Work that fixes a daily annoyance pays you back every morning, whatever it does for the value."
          against: "Against you was {{ card.nom }}, the dread of the dust and the bill. There will be a week when you wish that you had never started. But it {{ deed }}, and the upheaval looks like the kind that ends."
          close: "Some weeks of mess are a fair price for years of using {{ it }}. Write down exactly what you want, get three quotes for that same list, and keep a good slice of the budget back for surprises."
      failed:
        - helps: [clarity, openness]
          hinders: [means, ideal]
          almost: "Take on {{ it }} once you have itemised quotes and money in reserve."
          not-yet: "Hold off on {{ it }} until the budget could survive a nasty surprise."
          "no": "As now planned, {{ it }} looks like costing more than it would be worth to you."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You can see how your home could work better, and that idea will keep without spoiling."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of everything outside the first estimate. Builders find things, and the words “while we're at it” are among the dearest in the language. Nor can you easily stop halfway."
          close: "The idea may be sound, but the sums need to be as well. Ask somebody who has had the same work done what the final bill was, and price a simpler version of {{ it }} beside yours."
out:
  clarity:
    with: doubt
    why: "You know what you want to achieve, which is how good jobs begin."
    for: "You can explain clearly what you want, and that gets better prices and fewer misunderstandings than any amount of haggling."
    against: "The dithering between one scheme and another is coming to an end. The same version keeps turning up in your sketches."
    close: "So put that version into words that a builder could price. Write one page, and send the same page to three firms for quotations."
  steadiness:
    with: strain
    why: "A spell of disorder would bring years of use, and you can last it out."
    for: "You are persistent, and can take satisfaction in one finished corner while the rest is still under dust sheets."
    against: "The dread of the mess is lessening. You are beginning to think of it in stages, each of which has an end."
    close: "So take it steadily, one stage at a time. Put the work in order on paper, and mark the points at which you could comfortably pause."
  support:
    with: means
    why: "The job is within reach, because good advice is close at hand."
    for: "You have people to ask, and someone who has built before can save you a month with one remark."
    against: "The costs and permissions are coming into focus. What was one alarming guess is turning into separate items that can be checked."
    close: "An experienced eye will soon see which item is missing. Walk such a person round the site with your list, before any deposit is paid."
failed:
  means:
    with: clarity
    why: "A job like this nearly always costs more than the first estimate."
    for: "You can see clearly which part of the job is needed and which part would merely be nice."
    against: "The estimate covers only what is visible. Extra costs appear once the floor is up or the ground is open, and by then you cannot simply stop."
    close: "So keep the money for the extras in reserve, to pay for surprises. Price only what is needed, and see whether you could afford that with a fifth added."
  haste:
    with: steadiness
    why: "It is tempting to begin before all the decisions have been made."
    for: "You have the patience for detail, and can spend an evening on where the sockets go without feeling that it was wasted."
    against: "If you rush the start, you end up deciding things on the spot with a builder waiting. Whatever you change afterwards is paid for twice."
    close: "An evening's patience is much cheaper than a wall done again. Draw the plan to scale, and walk through a whole day in it with a pencil."
  others:
    with: support
    why: "The result would depend on builders and suppliers whom you cannot control."
    for: "You have people around you who have been through building work, and they will tell you frankly whom they would use again."
    against: "Other people will set the pace, and they have other customers. With the job half done, you are in no position to take your custom elsewhere."
    close: "So draw on that experience while you are still free to choose. Collect three names, and ask to see something that each finished over a year ago."
  strain:
    with: support
    why: "Ordinary life would have to continue through all the dust and decisions."
    for: "There are people who would help, with a meal, a quiet room or an afternoon spent waiting for a delivery."
    against: "The strain of early starts, questions and mess builds up over weeks. In the end you may agree to anything just to get it finished."
    close: "Arrange some breaks from it, and you will decide things better. Work out which would be the worst fortnight, and ask now who could help you through it."
  ideal:
    with: openness
    why: "The plan grows whenever you look at pictures of other people's homes."
    for: "You are inventive, and can usually find a second way to get the effect that you want."
    against: "Wanting it all perfect makes the list grow, since each improvement shows up the thing beside it. Soon the project is too large to begin."
    close: "So use your imagination to make the job smaller. Name the one thing that you most want from the work, and sketch how to get it for half the money."
  delay:
    with: steadiness
    why: "The job is likely to take longer than anybody says."
    for: "You have staying power, and cope well with a long job provided that you knew it would be long."
    against: "Delays are normal: permission takes weeks, materials arrive late and plaster dries slowly. If you are counting on a finishing date, each becomes an emergency."
    close: "Plan for a long job, and you will cope with it. Take the estimated time, add half again, and check what else is on the calendar by then."
