# Whether to treat oneself. The treat may be food, an outing or a small luxury; never moralises about eating.
doing: "treating yourself"
"yes": "The cards are in favour of a treat."
almost: "Have your treat, once you have settled what you can spend on it."
not-yet: "Save the treat for a day when you can enjoy it properly."
"no": "The cards suggest a different treat from the one that you have in mind."
advice: "A treat needs no better reason than that you would enjoy it."
whole:
  out:
    - helps: [warmth, openness]
      hinders: [doubt, ideal]
      "yes": "Treat yourself, because fancying it is a perfectly good reason."
      for: "{{ card.nom }}, which {{ deed }}, speaks for the treat. It is plain pleasure, and you have had some already just from thinking about it."
      against: "The only objection came from {{ card.nom }}, the voice that asks whether you really need this. It {{ deed }}, and rightly. Of course you do not need it, or it would be an errand."
      close: "The pleasure is likely to last longer than the second thoughts. As long as it leaves nobody short, you included, have your treat when there is time to enjoy it, and do not explain it to anyone."
  failed:
    - helps: [warmth, clarity]
      hinders: [haste, ideal]
      almost: "Have your treat, once you have checked that you will still be glad of it tomorrow."
      not-yet: "Save the treat for another day, when you can enjoy it without arguing with yourself."
      "no": "Treat yourself by all means, but perhaps to something other than this."
      for: "In your favour is {{ card.nom }}, which {{ deed }}. You feel like something nice, and there is nothing in that to apologise for."
      against: "{{ card.nom }}, which {{ deed }}, warns against taking the first nice thing on offer. If you are having to talk yourself into it, you may spend the whole treat deciding whether it was worth it."
      close: "You deserve a treat that you can enjoy with no second thoughts. Name two other things you would love just as much, and see whether this one still wins in an hour."
details:
  cant-afford:
    signs: ["can not afford"]
    "yes": "The cards favour a treat, but one that you can pay for."
    almost: "Have a smaller version, once you have settled what you can spend."
    not-yet: "Save the treat for a day when you can afford to enjoy it."
    "no": "The cards suggest a cheaper treat than the one that you have in mind."
    counsel: "See what is left once the bills are covered, and find the nearest thing to this treat that fits inside it."
    avoid: [failed.ideal, failed.past, failed.strain, out.warmth, out.steadiness]
  forgotten:
    signs: ["forgot my birthday, nobody has said thanks"]
    note: "It hurts to be overlooked, and making a small fuss of yourself is a perfectly dignified reply."
  food:
    names:
      the cake: "cake"
      the doughnut: "donut, doughnut, donut"
      the ice cream: "ice cream"
      the chocolate: "chocolate"
      the sushi: "sushi"
      the pizza: "pizza"
      the takeaway: "takeaway, takeout, takeout, doordash, deliveroo, uber eats"
      the sherry: "sherry"
      the cheesecake: "cheesecake"
      the doughnuts: "doughnuts, donuts"
      the biscuit: "a|the|another biscuit"
      the cookie: "cookie~"
      the brownie: "brownie~"
      the burger: "burger"
      the fish and chips: "fish and chips, chippy"
      the chips: "get|have|some chips"
      the fries: "fries"
      the curry: "curry"
      the kebab: "kebab"
      the tacos: "tacos"
      the steak: "steak"
      the brunch: "brunch"
      the dessert: "dessert"
      the pudding: "pudding"
      the croissant: "croissant"
      the pastry: "pastry"
      the muffin: "muffin"
      the pancakes: "pancakes"
      the waffles: "waffles"
      the milkshake: "milkshake"
      the bubble tea: "bubble tea, boba"
      the latte: "latte"
      the hot chocolate: "hot chocolate"
      the pie: "pie"
      the crisps: "crisps"
      the ramen: "ramen"
      the wings: "wings"
      the nachos: "nachos"
      the burrito: "burrito"
      the lobster: "lobster"
      the oysters: "oysters"
      the afternoon tea: "afternoon tea"
      the cream tea: "cream tea"
      the fry-up: "fry up, full english"
      the cinnamon roll: "cinnamon roll|bun"
      the scone: "scone"
      the tiramisu: "tiramisu"
    "yes": "The cards are in favour of {{ it }}."
    almost: "Have {{ it }}, and sit down to enjoy it."
    not-yet: "Save {{ it }} for when you can enjoy it properly."
    "no": "The cards wonder whether something else would please you more than {{ it }}."
    counsel: "Whenever you have {{ it }}, put it on a proper plate and give it your full attention."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, ideal]
          "yes": "Have {{ it }}, and enjoy every bit."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for simple pleasure. You know exactly what you fancy and it is within reach, which is not true of many things in life."
          against: "Against you was {{ card.nom }}, the little voice that wants to know what you have done to deserve it. But it {{ deed }}, and there will be no further questions. Nobody has to pass an exam to have something nice."
          close: "Wanting {{ it }} is reason enough. Sit down somewhere comfortable, put your phone out of reach, and pay proper attention to the first mouthful."
      failed:
        - helps: [warmth, clarity]
          hinders: [haste, strain]
          almost: "Have {{ it }}, as soon as you can sit down and enjoy yourself properly."
          not-yet: "Find a comfortable seat first, and then have {{ it }} in peace."
          "no": "Something else might taste even better than {{ it }} today, so have whichever you fancy more."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You feel like being nice to yourself, and the cards have no quarrel with that."
          against: "The catch is {{ card.nom }}, which {{ deed }}: a busy day. Nice things tend to get squeezed in between jobs, and you deserve a proper sit-down with yours."
          close: "You should have a treat, so make time for the one you want. Put the kettle on and think whether anything sounds tastier than {{ it }}. Have whichever you would look forward to most."
  luxury:
    names:
      the spa day: "spa"
      the massage: "massage"
      the boots: "boots"
      business class: "business class"
      the manicure: "nails, nails done"
      the flowers: "flowers"
      the tickets: "tickets"
      the bag: "bag"
      the flotation tank: "flotation|floatation|float tank"
      the sound bath: "sound bath"
      the upgrade: "upgrade"
      first class: "first class"
      the show: "book the|a _? show"
      the cinema trip: "the movies, the cinema"
      the concert: "concert"
      the facial: "facial"
      the pedicure: "pedicure"
      the haircut: "haircut"
      the blow-dry: "blow dry, blowout"
      the hotel: "hotel"
      the weekend away: "weekend away, city break, mini break"
      the perfume: "perfume"
      the candle: "candle~"
      the shoes: "shoes"
      the trainers: "trainers, sneakers"
      the dress: "dress"
      the coat: "coat"
      the earrings: "earrings"
      the necklace: "necklace"
      the watch: "a|the|that watch"
      the book: "a|the|that|new book"
      the sauna: "sauna"
      the hot tub: "hot tub"
      the bubble bath: "bubble|long bath"
      the lie-in: "lie in"
      the taxi: "a taxi|cab|uber"
      the cleaner: "a cleaner"
      the lipstick: "lipstick"
      the silk pyjamas: "silk pyjamas|pajamas"
      the tasting menu: "tasting menu"
      the Lego set: "lego"
      the cashmere: "cashmere"
    "yes": "The cards are in favour of {{ it }}."
    almost: "Treat yourself to {{ it }}, once you have settled what you can spend."
    not-yet: "Save {{ it }} for a day when you can enjoy the treat properly."
    "no": "The cards suggest a different treat from {{ it }}."
    counsel: "Look at next month's bills, and if they leave room for {{ it }}, pick a day to enjoy it without apology."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, strain]
          "yes": "Treat yourself to {{ it }}, as long as the money is there to spare."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for pleasure with no further purpose. If a friend told you that they fancied {{ it }}, you would not ask to see what they had done to earn it."
          against: "Against you was {{ card.nom }}, the voice that wants every treat justified. But it {{ deed }}. That voice has never yet declared anyone deserving, so there is little point in waiting for it."
          close: "Wanting {{ it }} is reason enough when the bills are covered. Look at your balance once beforehand, and afterwards do not explain to anybody why it was really quite good value."
      failed:
        - helps: [warmth, clarity]
          hinders: [means, haste]
          almost: "Say yes to {{ it }}, once you have checked that you will not miss the money."
          not-yet: "Hold off on {{ it }} for a few days, and see whether you still want it as much."
          "no": "Skip {{ it }} at this price, and find a treat that you can enjoy without wincing."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. You could do with something nice, and there is nothing wrong with wanting it. Whether you deserve it is not in question."
          against: "The snag is {{ card.nom }}, which {{ deed }}: the bill. A luxury is meant to take your mind off things, and it cannot do that if you are doing subtraction all the way through."
          close: "The right treat is one you will still be pleased about when the statement comes. Decide what you could spend without a second thought, sleep on it, and then set that figure beside the price of {{ it }}."
  payday:
    signs: ["payday, just got paid, scrimping"]
    note: "Money is partly for this, and a treat that comes after the bills have been counted tastes best."
  takeaway:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, strain]
          "yes": "Get the takeaway, and let somebody else do the cooking tonight."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the sound of the doorbell and the warm bag. You are buying an hour on the sofa and an empty sink, and dinner comes with it."
          against: "Against you was only {{ card.nom }}, the notion that a takeaway has to be earned, and that there is technically food in the house. But it {{ deed }}. That food can be tomorrow's."
          close: "Wanting a night off from the cooker is reason enough. Order the thing you thought of first, before you lose forty minutes to menus, and put a plate to warm."
      failed:
        - helps: [warmth, clarity]
          hinders: [delay, haste]
          almost: "Have the takeaway, once you have worked out what you actually fancy."
          not-yet: "Save the takeaway for a night when you are awake enough to enjoy it."
          "no": "Skip the takeaway tonight if all you really want is not to cook."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want an easy evening and something nice to eat, and you do not have to deserve either."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the wait. There is the choosing, then the little map, then the driver's tour of the district. A hungry person can end up eating lukewarm chips at half past nine."
          close: "The point is to be fed and sitting down, by whichever way is quickest. Look in the freezer and consider toast. If nothing there cheers you at all, you have learnt something about what to order."
out:
  warmth:
    with: ideal
    why: "You could do with some of the kindness that you hand out."
    for: "You are warm towards other people, and know how much a small, unnecessary pleasure can do for someone's day."
    against: "The idea that every pleasure must be earned is fading. You are starting to see that you have done enough."
    close: "So make it a present, for which no reason is needed. Choose it as carefully as you would for a friend, and sit down to enjoy it."
  clarity:
    with: doubt
    why: "You know exactly what would please you, so it is unlikely to be wasted."
    for: "You are clear about your own pleasures, and about what you can spend on them without a second thought."
    against: "Your doubts about whether you should are fading. They have already taken more time than the question deserves."
    close: "Have the thing that you really want, if it is within your limit. Put the phone away, and give it your whole attention."
  steadiness:
    with: strain
    why: "You have been sensible for a long stretch, and a pause would do you good."
    for: "You are steady most of the time, and one indulgence is not going to change the habits of all your other days."
    against: "The pressure is letting up a little, enough for you to notice something pleasant while it is happening."
    close: "Your good habits will keep while you make use of the lull. Set aside an unhurried half hour for the treat, with no job attached."
failed:
  means:
    with: clarity
    why: "You will only enjoy it if you are not worrying about the price."
    for: "You know quite clearly what you can spare, even when you would rather not look."
    against: "If you are vague about the cost, it nags at you. It spoils the pleasure at the time, and again when you next see your balance."
    close: "Check what you can spare first, and then you need not worry. Fix an amount that you would not miss next week, and find the nicest thing within it."
  haste:
    with: steadiness
    why: "A pleasure grabbed on impulse is over before you have noticed it."
    for: "You have the patience to wait for a good thing, and you enjoy looking forward to it."
    against: "In a hurry you take whatever is nearest, and hardly stop to enjoy it. Ten minutes later you still feel that you are owed something."
    close: "A little waiting would turn the same thing into an occasion. Name a time for it, and see whether it is still what you want when the time comes."
  strain:
    with: warmth
    why: "What you really need may be rest, more than anything that you could buy."
    for: "You are good at caring for people, and can usually tell whether someone needs cheering up, feeding or sending to bed."
    against: "When you are worn down, every need feels like wanting something nice. You get the nice thing, and are just as worn down and slightly puzzled."
    close: "So look after yourself as you would a tired guest. Sit down for ten minutes, and ask what you would offer that person first."
  ideal:
    with: warmth
    why: "You may feel that you have not done enough to deserve it."
    for: "You are generous, and have never asked a friend to prove that they had earned a present."
    against: "You expect more of yourself: everything must be finished, and done well, first. Since it never is, you feel guilty, and that spoils the treat."
    close: "So be as generous to yourself as you are to your friends. Think what you would give one of them after a week like yours."
  past:
    with: openness
    why: "Your usual reward may have become more of a habit than a pleasure."
    for: "You are open to new pleasures, and quite small ones can delight you when they are unexpected."
    against: "Habit makes you reach for the same thing because it worked once. By now you know it so well that you hardly notice it."
    close: "So look for something new to enjoy. Think of three treats that you have never had, at about the same price, and notice which makes you smile."
  others:
    with: clarity
    why: "It is easy to go by other people's idea of a good time."
    for: "You know what you really like, including the things that would look like nothing in a photograph."
    against: "Advertisements and friends are full of what you deserve, and it is always something on sale. You could pay for it and be politely bored."
    close: "So go by what you know that you enjoy. Recall the last three times that you were thoroughly content, and see whether this treat resembles any of them."
