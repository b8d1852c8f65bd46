# Whether the rent or a bill will go up. Yes means that it stays manageable; the arguments fit any regular charge, and no figure is foretold.
"yes": "The cards see no nasty jump in what you pay."
almost: "A small rise is possible, but the cards see nothing drastic."
not-yet: "What you will be paying does not look settled yet."
"no": "The cards cannot rule out a rise, so it is worth being ready for one."
dated: "You should know where you stand on the cost {{ time }}."
undated: "The cards give no date for any change, though your agreement may."
open:
  any:
    out: "The cards name no figure, but see nothing that should knock you off course."
    failed: "The cards name no figure, and suggest leaving some room for a rise."
whole:
  out:
    - helps: [steadiness, clarity]
      hinders: [doubt, means]
      "yes": "What you pay looks set to stay manageable, with no nasty jump."
      lead: "Any increase looks more likely to be an irritation than a blow."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being someone who pays. Whoever sets the price wants to keep people like that, and knows that there is a limit."
      against: "Against you was {{ card.nom }}, the figure you have been dreading. It {{ deed }}, so the real one should be kinder. When everything else has gone up, it is natural to add a bit more each time you think about it."
      close: "A modest rise is something that you can plan for, which is more than can be said for a guess. Work out now the most you could comfortably pay, so that you can judge the real figure at once."
  failed:
    - helps: [clarity, steadiness]
      hinders: [means, others]
      almost: "What you pay may go up a little, though not beyond what you can plan for."
      not-yet: "It is too soon to know the new figure, so leave some room for a rise."
      "no": "You may well be asked to pay more, so it is worth being ready."
      lead: "Expect the cost to go up rather than down, by an amount that is not settled yet."
      for: "{{ card.nom }}, which {{ deed }}, is on your side. You are asking before it happens, which gives you time that most people do not take."
      against: "The trouble is {{ card.nom }}, which {{ deed }}: other people's costs. They get handed down the line until they reach someone with nobody to pass them to, and that is usually you."
      close: "You may not stop a rise, but you can keep it from catching you out. Try next month's budget with a bit added, and look up what others are paying, in case there is room to argue or switch."
details:
  mortgage:
    signs: ["my fixed rate, mortgage payment~, my mortgage"]
    note: "Rates are beyond any pack of cards, but a lender or broker can tell you the likely payment months ahead."
  repairs:
    signs: ["fix the, repair~, damp, new kitchen|bathroom|boiler|windows"]
    note: "Keeping a place in good order is part of what you already pay for, and a tenants' advice service can explain your rights."
  new-owner:
    signs: ["new owner|landlord, bought our|the building, sold the building"]
    note: "A change of owner does not usually cancel an agreement, so read what yours says about increases."
  good-tenant:
    signs: ["good|perfect|model tenant, always paid, never missed, not raised it"]
    note: "A dependable tenant saves a landlord real money, and there is no harm in mentioning it."
  energy:
    signs:
      - "energy, electric*, gas, leccy, heating, power bill, smart meter"
      - "price cap, utility|utilities, hydro bill, fuel bill, oil bill, kwh, british gas, octopus, standing charge"
    "yes": "The cards see no great shock in the energy bill."
    almost: "The energy bill may creep up, but the cards see nothing drastic."
    not-yet: "It is too early to tell where the energy bill will settle."
    "no": "The cards cannot rule out a higher energy bill."
    note: "Send in a meter reading, so that at least you are paying for what you used and not for a guess."
    counsel: "Check your tariff against two others before the cold weather, and ask your supplier about spreading the cost."
    avoid: [failed.haste, failed.silence]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, means]
          "yes": "Your energy bill looks likely to be less of a shock than you fear."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the meter, which counts only what you really used. All those hours when things were switched off are in there too."
          against: "Against you was {{ card.nom }}, the dread that builds before you look. It {{ deed }}, so the worst may be over already. You remember every time you touched the thermostat, and have been charging yourself for each one twice."
          close: "The real bill will be easier to live with than the one you are imagining. Take a meter reading today, and check that you are being charged on that and not on an estimate."
      failed:
        - helps: [clarity, support]
          hinders: [means, strain]
          almost: "Your energy bill may be up a bit, but it should be one you can manage."
          not-yet: "Your energy bills are unlikely to ease until the weather does."
          "no": "Your energy bill may well be higher than you would like, so be ready for it."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are thinking about the bill early, and suppliers can do much more for people who ask in good time."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the price of keeping a home bearable. You set neither the rates nor the weather, and a high bill does not mean that you have been extravagant."
          close: "A big energy bill is easier to handle when you spread it than when you hide from it. Send in a meter reading, and ask about a cheaper tariff or a payment plan before you go without."
  renewable:
    names:
      insurance: "insurance, premium~"
      broadband: "broadband, internet, internet, wifi"
      phone bill: "phone bill|contract, phone contract|plan, mobile bill|contract"
      membership: "membership, subscription"
      car insurance: "car insurance"
      home insurance: "home insurance"
      pet insurance: "pet insurance"
      gym membership: "gym membership"
      subscription: "subscription, netflix, spotify"
      season ticket: "season ticket"
      TV package: "tv package, sky bill, cable bill"
      premium: "premium~"
    "yes": "The cards see no nasty jump in your {{ it }}."
    almost: "Your {{ it }} may go up a little, but the cards see nothing drastic."
    not-yet: "The price of your {{ it }} does not look settled yet."
    "no": "The cards cannot rule out a rise in your {{ it }}."
    note: "The first price offered at renewal is often not the last, especially to someone holding a rival's quote."
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [means, past]
          "yes": "Your {{ it }} looks likely to stay at a price you can manage."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being free to go elsewhere. Companies spend a fortune finding customers, and become quite tender towards one who mentions leaving."
          against: "Against you was {{ card.nom }}, the rise that gets slipped into a renewal. But it {{ deed }}, so any increase should be small or open to discussion. The first figure is often just a hopeful one."
          close: "You can keep the cost of your {{ it }} down by showing that you are paying attention. Note the renewal date, get a rival quote a few weeks before, and ask them to match it."
      failed:
        - helps: [clarity, openness]
          hinders: [means, past]
          almost: "Your {{ it }} will probably go up a little, though you may be able to talk it down."
          not-yet: "It is too soon to know what your {{ it }} will cost, so watch for the notice."
          "no": "Expect the price of your {{ it }} to go up, especially if you let it renew by itself."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have thought of it before the money has gone out, which is when you have some choice."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the price of loyalty. Firms count on people being too busy to ring, and announce a rise in a letter headed “Thank you for being with us.”"
          close: "You may not avoid a rise in your {{ it }}, but you need not accept the first one. Compare two others on the same terms, then ring and ask what they can do."
  charges:
    names:
      the council tax: "council tax"
      the property tax: "property tax"
      the service charge: "service|maintenance charge~, hoa"
      the water bill: "water bill"
      the fees: "fee~, daycare, tuition"
      the HOA fees: "hoa"
      the strata fees: "strata, body corporate"
      the ground rent: "ground rent"
      the nursery fees: "nursery, daycare, childcare"
      the school fees: "school fees"
      tuition: "tuition"
      the rates: "the|our|business rates"
      the fares: "fare~"
      the parking permit: "parking permit"
      the pitch fees: "pitch|site|mooring fee~"
    "yes": "The cards see no nasty jump in {{ it }}."
    almost: "A small rise in {{ it }} is possible, but the cards see nothing drastic."
    not-yet: "It is too early to tell what will happen to {{ it }}."
    "no": "The cards cannot rule out a rise in {{ it }}."
    note: "Ask about discounts and instalments, which often exist and are seldom advertised."
    counsel: "Find out when {{ it }} will next be set, and put a little aside each month until then."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, means]
          "yes": "The cards see no nasty jump in {{ it }}, and any rise looks like one you can manage."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for keeping an eye on things. A rise that you have seen coming is an adjustment, and only the surprises do real damage."
          against: "Against you was {{ card.nom }}, the figure that you have been imagining. But it {{ deed }}. Rumours about bills tend to run well ahead of the letter."
          close: "You will probably find {{ it }} less alarming on paper than in your head. Ask when the new amount will be announced, and check whether there is a discount that nobody has mentioned."
      failed:
        - helps: [clarity, support]
          hinders: [means, others]
          almost: "Expect a rise in {{ it }}, though probably one that you can absorb with some juggling."
          not-yet: "The new figure for {{ it }} may not be settled for a while, so leave some room."
          "no": "It is safest to expect a rise in {{ it }}, and to plan for it now."
          for: "{{ card.nom }}, which {{ deed }}, stands for having some warning. You have time to ask questions before you have to find any money."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is somebody else's costs, which get passed along until they reach you. The letter will say that the decision was not taken lightly."
          close: "You cannot set {{ it }}, but you can make sure that you pay no more than you must. Allow a tenth extra in your budget, and ask for a breakdown, any reductions and the option of instalments."
  rent:
    signs:
      - "rent~, landlord, landlady, lease"
      - "month to month, tenancy, letting agent, more board, renewal offer"
    "yes": "The cards see no nasty jump in the rent."
    almost: "The rent may edge up, but the cards see nothing drastic."
    not-yet: "The new rent, if there is to be one, does not look decided yet."
    "no": "The cards cannot rule out a rent rise, so it is worth being ready for one."
    note: "In most places an increase needs proper notice, and the figure first named is not always the one paid."
    counsel: "Look up what three similar homes nearby are let for, and keep the figures ready for any talk about the rent."
    failed:
      others:
        with: clarity
        why: "Rents follow the landlord's costs and the local market, and you set neither."
        for: "You can find out what similar homes really let for, and a tenant with figures gets a better hearing."
        against: "The first move is the landlord's. Many name a hopeful sum, expecting that nobody will question it."
        close: "So have your own number ready. Save three local listings, and use them to make a counter-offer if a rise is proposed."
      means:
        with: steadiness
        why: "Rent is the one bill that cannot be trimmed by being careful."
        for: "You are thinking about it ahead of time, which gives you some weeks to work with."
        against: "The budget may have little give in it. Even a small percentage is real money when it comes round every month."
        close: "Use the time to find your limit. Work out the highest rent that you could manage, and try putting the difference aside this month."
      doubt:
        with: support
        why: "It is hard to feel settled in a home whose price may change."
        for: "Tenants' advice is usually free, and the people who give it know what a landlord may and may not do."
        against: "Not knowing is the wearing part. Every message from the landlord looks like the one, and in your head you have moved out twice."
        close: "The rules will narrow the guessing. Have an adviser read your agreement, and tell you the earliest date that the rent could change."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [means, doubt]
          "yes": "Your rent is unlikely to jump, and any rise should be one you can manage."
          lead: "If your rent goes up, it should be by less than you have been dreading."
          dated: "You should know your rent {{ time }}, and the figure should be one you can live with."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the value of a good tenant. An empty place costs a landlord money, and finding someone new is a bother."
          against: "Against you was {{ card.nom }}, the worry that comes from seeing what other places are going for. It {{ deed }}, so those prices may not reach your door."
          close: "You are worth keeping, and that gives you some say. Check what your agreement says about increases and notice. Then decide the most you could pay, so that you are ready if a figure is ever named."
      failed:
        - helps: [clarity, support]
          hinders: [means, others]
          almost: "Your rent may go up a little, but there could be room to talk the figure down."
          not-yet: "The rent is not settled yet, so leave some room in your budget for a rise."
          "no": "Your rent may well go up, so it is worth being ready."
          lead: "The cards cannot name a figure, but it is wise to plan for a somewhat higher rent."
          dated: "You should know where you stand on the rent {{ time }}."
          undated: "The cards give no date for a rent rise, but your tenancy agreement may."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for your rights as a tenant. In most places a rise needs proper notice, and the first figure is not always the last."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the going rate, which is set by other people and takes no account of what you earn."
          close: "You have no say over the market, but you may have some over your own rent. Look up three similar places nearby, and keep the prices. If a rise comes, ask a free housing adviser about it before you agree."
  lease-renewal:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [means, doubt]
          "yes": "Your rent should stay manageable at renewal, with a modest rise at most."
          lead: "Expect a renewal figure that you can live with, and some room to discuss it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the value of a tenant who is already there. Replacing you would mean advertising, viewings and perhaps an empty month, and landlords can do that sum."
          against: "Against you was {{ card.nom }}, which {{ deed }}: dread of the number in the new contract. It should pass when you see it. The rent you imagine at night is usually well above the market."
          close: "You have more to bargain with at renewal than at any other time. Look up what three similar places nearby are let for, and have those rents beside you when the offer comes."
      failed:
        - helps: [clarity, steadiness]
          hinders: [means, others]
          almost: "The rent will probably go up at renewal, but you may be able to talk it down."
          not-yet: "Do not count on the same rent until you have the renewal offer in writing."
          "no": "The renewal may well bring a bigger rent rise than you would like."
          lead: "Expect the renewal offer to open on the high side, and treat it as a first figure."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have not signed the new lease yet, and until you do, the landlord wants something from you too."
          against: "Against you is {{ card.nom }}, which {{ deed }}: what the landlord thinks somebody else would pay. A renewal letter may also be counting on how much you dislike packing."
          close: "You cannot stop them asking for more rent, but you can make a counter-offer. Work out the most you could manage, compare a few local listings, and check your notice date and the rules on increases before you reply."
out:
  steadiness:
    with: means
    why: "A cost is easier to keep in bounds when you have been keeping an eye on it."
    for: "You think ahead about what has to be paid, and that leaves a bill much less room to take you by surprise."
    against: "The squeeze looks to be easing a little, so that a modest change would be a nuisance rather than a crisis."
    close: "So use the breathing space to get ahead. Put a small sum aside this month, and enjoy it later if it is never needed."
  clarity:
    with: doubt
    why: "The figure that you have been dreading is probably larger than the real one."
    for: "You are capable of reading the small print and doing the sum, which is more than most people ever get round to."
    against: "The uncertainty is beginning to clear, and a definite number is far easier to live with than a range of guesses."
    close: "So swap the last of the guessing for facts. Look up when the price can next be changed, and how much warning you must be given."
  support:
    with: others
    why: "You are not the only one paying, and that puts some limit on what can be asked."
    for: "You know people with the same sort of bill, and between you there is a fair idea of what is reasonable."
    against: "The pressure on whoever sets the price seems to be letting up, and they have less reason to pass it on."
    close: "So pool what you know while things are calm. Ask two people what they pay, and keep the figures for when you need them."
failed:
  means:
    with: clarity
    why: "A rise is most frightening when you do not know how much room you have."
    for: "You can look at your own figures squarely, and you are better at finding slack in them than you expect."
    against: "When money is already spoken for, any increase feels like the one that will break things. Small and large rises then get the same amount of dread."
    close: "So find out where your limit really lies. Redo a month's budget with this cost a tenth higher, and see what would have to give."
  others:
    with: support
    why: "The price is set by somebody else, for reasons that have little to do with you."
    for: "You have people to compare notes with, and free advice services exist for exactly this kind of question."
    against: "Those who set prices pass on their own costs, and count on most people paying without a word. On your own it is hard to know what is fair."
    close: "So do not judge it on your own. Find out what others pay for the same, and where you could take a figure that seemed wrong."
  doubt:
    with: steadiness
    why: "Not knowing the figure can cost you more peace than the figure itself."
    for: "You have met bills before, and you are generally practical once there is something definite to deal with."
    against: "Uncertainty has you paying the increase in your head every night, at a different rate each time. None of that comes off the real bill."
    close: "So save your energy for the real number. Decide now on the first thing that you would do if it rose, and then put the subject away."
  silence:
    with: warmth
    why: "You may be waiting in suspense for something that you could simply look up or ask."
    for: "You can be courteous and firm at once, which gets further with people than either does alone."
    against: "It is tempting to lie low in case a question puts the idea into someone's head. But price reviews come round whether or not anyone mentions them."
    close: "So have your courteous question ready. Check your terms first, then ask when the next review falls and how the figure is worked out."
  haste:
    with: steadiness
    why: "If a rise does come, your first reaction to it may be the expensive part."
    for: "You can read an unwelcome letter, put it down, and come back to it with a cooler head."
    against: "Alarm pushes people to agree at once or to walk out at once. Either way they miss the weeks of notice in which something might have been arranged."
    close: "So promise yourself the cooler head in advance. Give any new figure two days and one comparison before you answer it."
  delay:
    with: openness
    why: "A rise leaves fewest choices to those who only start looking when it arrives."
    for: "You are willing to consider doing things another way, and even an option that you never use strengthens your hand."
    against: "Comparing prices is dull, and easy to leave until the letter comes. By then, paying up can be the only thing that there is time for."
    close: "So look around while nothing is urgent. Spend half an hour this week finding out what your next best arrangement would cost."
