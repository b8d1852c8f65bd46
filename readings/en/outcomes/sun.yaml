"yes":
  - "The cards lean towards fine weather."
  - "The weather looks kind, say the cards."
almost:
  - "Fair on the whole, with some cloud."
  - "The weather looks good enough, if not perfect."
not-yet:
  - "Fine weather may be slow to arrive."
  - "The weather could go either way for now."
  - "The sun looks slow to come out."
"no":
  - "The cards do not promise fine weather."
  - "The cards would not count on sunshine."
  - "The weather looks likely to disappoint."
advice: "The forecast has the better record, so check it the night before."
whole:
  out:
    - helps: [warmth, openness]
      "yes": "The cards expect some sunshine."
      short: "{{ card.nom }}, which {{ deed }}, is a bright sort of card, and suggests a coat carried and never worn. The forecast knows more than the pack does, so check it before you plan the day around the sky."
  failed:
    - hinders: [delay, doubt, ideal]
      almost: "The sun should put in an appearance, between clouds."
      not-yet: "The cards think that the fine weather is still on its way."
      "no": "The cards do not promise you any sunshine."
      short: "{{ card.nom }}, which {{ deed }}, hints at a sky that is in no hurry to oblige. Look at the forecast for the best few hours, and be ready to drop everything if the sun does come out."
details:
  heat:
    signs: ["heatwave, scorcher, hot"]
    "yes": "The cards lean towards a hot one."
    almost: "Warm, say the cards, if short of scorching."
    not-yet: "The heat may be slow to arrive."
    "no": "The cards would not count on much heat."
    advice: "The forecast has the better record, and if it does turn hot, remember water and shade."
    whole:
      out:
        - helps: [warmth, steadiness]
          "yes": "It looks like turning properly hot, the kind of weather for bare legs and cold drinks."
          short: "{{ card.nom }}, which {{ deed }}, has real heat in it, and hints that the people who longed for sun will soon be complaining of it. Check the forecast, and have sun cream and water ready."
      failed:
        - hinders: [delay, doubt, ideal]
          almost: "It should be warm enough in the sun, if a little short of a scorcher."
          not-yet: "The really hot weather looks like arriving later than you want it."
          "no": "It may not get as hot as you are hoping, so keep a jumper handy."
          short: "The chill comes from {{ card.nom }}, which {{ deed }}, and hints at weather that looks hotter through a window than it is. See what the forecast says, and remember that you can burn even in a cool breeze."
  occasion:
    names:
      the wedding: "wedding"
      the barbecue: "barbecue, bbq, bbq"
      the picnic: "picnic"
      the festival: "festival, glastonbury, glasto, coachella"
      the party: "party"
      the beach: "beach"
      the hike: "hike"
      the photographs: "photos"
      the bank holiday: "bank holiday"
      your holiday: "holiday, vacation, week in, vacation"
      your golf: "golf"
      the match: "the match|game"
      the cricket: "cricket"
      the tennis: "tennis"
      sports day: "sports day"
      the fete: "fete"
      the fair: "fair"
      the parade: "parade"
      the carnival: "carnival"
      the camping trip: "camping"
      the walk: "the|our|my walk"
      the bike ride: "bike ride"
      the race: "the race, marathon"
      the boat trip: "boat trip, sailing"
      the day out: "day out|trip"
      the garden party: "garden party"
      the christening: "christening"
      the graduation: "graduation"
      the market: "market"
      the car boot sale: "car boot"
      the concert: "concert, gig"
      the paddling pool: "paddling pool"
      the washing: "washing, laundry"
      the harvest: "harvest, haymaking"
      your birthday: "birthday"
      half term: "half term"
      Easter: "easter"
    "yes": "The cards lean towards sunshine for {{ it }}."
    almost: "Fair on the whole for {{ it }}, with some cloud."
    not-yet: "The sun may be slow to come out for {{ it }}."
    "no": "The cards would not count on sunshine for {{ it }}."
    whole:
      out:
        - helps: [warmth, openness]
          "yes": "The cards expect sunshine for {{ it }}."
          short: "{{ card.nom }}, which {{ deed }}, is a bright, sociable card, and suggests people hunting for the shade. Check the forecast the day before, and put the sun cream with the things that you must not forget."
      failed:
        - hinders: [doubt, ideal, delay]
          almost: "There should be some sun for {{ it }}, between clouds."
          not-yet: "The cards cannot promise sunshine for {{ it }}."
          "no": "The cards would not count on sunshine for {{ it }}."
          short: "{{ card.nom }}, which {{ deed }}, hints at a sky that has not been told about your plans. Check the forecast nearer the day, and take an extra layer. People remember the company much longer than the weather."
  day:
    names:
      today: "today, arvo, this afternoon"
      tomorrow: "tomorrow, tmrw"
      on Saturday: "saturday"
      on Sunday: "sunday"
      at the weekend: "weekend"
      next week: "next week"
      on Monday: "monday"
      on Tuesday: "tuesday"
      on Wednesday: "wednesday"
      on Thursday: "thursday"
      on Friday: "friday"
      this afternoon: "this afternoon"
      this evening: "this evening"
      this morning: "this morning"
      this week: "this week"
      this summer: "summer"
      this spring: "this spring"
      next month: "next month"
    "yes": "The cards lean towards fine weather {{ it }}."
    almost: "Fair on the whole {{ it }}, with some cloud."
    not-yet: "The sun may be slow to come out {{ it }}."
    "no": "The cards would not count on sunshine {{ it }}."
    advice: "The forecast has the better record, so look at it before you dress for summer."
    whole:
      out:
        - helps: [warmth, clarity]
          "yes": "It looks like being fine {{ it }}, with enough sun to get you outdoors."
          short: "{{ card.nom }}, which {{ deed }}, is one of the brighter cards in the pack, and hints at blue sky and coats carried over arms. See whether the forecast agrees, then plan something outside {{ it }}."
      failed:
        - hinders: [doubt, delay, silence]
          almost: "You should see some sun {{ it }}, though it will come and go."
          not-yet: "The sunshine looks more likely to come later on than {{ it }}."
          "no": "It may be more grey than sunny {{ it }}."
          short: "The cloud comes from {{ card.nom }}, which {{ deed }}, and suggests a sky that keeps looking as if it might brighten. The forecast is better informed, so check it, and have a plan that also works indoors."
  beach:
    whole:
      out:
        - helps: [warmth, openness]
          "yes": "It looks like a good day for the beach, with sun enough to dry you off."
          short: "{{ card.nom }}, which {{ deed }}, is a holiday sort of card, and hints at warm sand and staying longer than you meant to. Check the coastal forecast and the tide, and look at the flags before any swim."
      failed:
        - hinders: [doubt, delay, ideal]
          almost: "It should just about be beach weather, provided you can get out of the wind."
          not-yet: "The better beach day may come a little after the one you have in mind."
          "no": "It may be a day for walking along the beach rather than lying on it."
          short: "The catch is {{ card.nom }}, which {{ deed }}, and suggests a breeze off the sea that nobody inland suspects. Check the forecast for the coast itself that morning, and pack a jumper on top of the towels."
  summer:
    whole:
      out:
        - helps: [warmth, openness]
          "yes": "The cards see a proper summer coming, with a good long run of sunny days."
          short: "{{ card.nom }}, which {{ deed }}, is a warm card, and hints at suppers outdoors and lawns going brown. Nobody can really see a whole season ahead, the pack included. Use the first fine evening instead of saving your plans."
      failed:
        - hinders: [delay, doubt, ideal]
          almost: "You should get a decent summer, though it may arrive a few days at a time."
          not-yet: "Summer looks like starting late this year, with its best weeks towards the end."
          "no": "This summer may be more mixed than glorious."
          short: "The cloud is {{ card.nom }}, which {{ deed }}, and suggests a season that keeps promising to start next week. Even a poor summer has its perfect days, generally at short notice. Watch the forecast, and keep the picnic things by the door."
  clear-view:
    whole:
      out:
        - helps: [clarity, openness]
          "yes": "The sky should clear in time to give you the view you are hoping for."
          short: "{{ card.nom }}, which {{ deed }}, is a far-sighted card, and hints at grey that thins and then lifts all at once. Check the visibility forecast for the exact spot, and let that, rather than the pack, decide whether you set out."
      failed:
        - hinders: [delay, doubt, silence]
          almost: "You may get your clear view in glimpses, as the cloud comes and goes."
          not-yet: "The sky may clear later than you need it to."
          "no": "Cloud or mist may hide the view this time."
          short: "In the way is {{ card.nom }}, which {{ deed }}, and hints at murk that always seems ten minutes from lifting. Go by the local forecast, leave some slack in your timing, and keep another day in reserve."
  holiday:
    whole:
      out:
        - helps: [warmth, steadiness]
          "yes": "You should get good weather for your trip, with sun on most days."
          short: "{{ card.nom }}, which {{ deed }}, is a sunny card, and hints at meals outdoors and a jumper that never leaves the bag. Check the local forecast the night before you go, and pack the jumper anyway."
      failed:
        - hinders: [doubt, ideal, delay]
          almost: "You should get some sun on your trip, with a grey day or two mixed in."
          not-yet: "The sun may not show itself until late in your trip."
          "no": "The weather on your trip may be cooler and greyer than the brochure."
          short: "The cloud is {{ card.nom }}, which {{ deed }}, and suggests the sort of weather that locals call very unusual for the time of year. Go by the forecast, find one good wet-day outing, and get outside whenever it brightens."
  grey-spell:
    whole:
      out:
        - helps: [warmth, openness]
          "yes": "The grey looks like breaking before long, and you should see the sun again."
          short: "{{ card.nom }}, which {{ deed }}, is a bright card, and hints at a morning when you notice your own shadow like an old friend. Watch the forecast for the first gap, and be outside for it, whatever else is waiting."
      failed:
        - hinders: [delay, strain, silence]
          almost: "The sun should break through the grey soon, if only for an hour here and there."
          not-yet: "The sun will be back, but the grey may last a little longer first."
          "no": "The grey looks in no hurry to lift, wearing as it is."
          short: "The gloom is {{ card.nom }}, which {{ deed }}: one sky, reused daily. Anybody would be tired of it. The forecast will spot the change before the pack does, so meanwhile take a walk at midday, when even cloud is brighter than indoors."
  too-hot:
    whole:
      out:
        - helps: [openness, steadiness]
          "yes": "The heat looks like easing, and being more bearable than you fear."
          short: "{{ card.nom }}, which {{ deed }}, is a cool-headed card, and hints at a breeze arriving like good news. Trust the forecast and any heat warning over the pack, keep water handy, and leave anything strenuous for the coolest hours."
      failed:
        - hinders: [strain, delay, doubt]
          almost: "The heat should be just about bearable, provided you keep out of the middle of the day."
          not-yet: "The cooler weather may come a few days later than you need it."
          "no": "It may well be as hot as you are dreading, so plan around it."
          short: "The trouble is {{ card.nom }}, which {{ deed }}, and suggests heat that sits on everything and will not be shifted. Follow the forecast and any warnings, keep to shade and water, and move whatever you can to the early morning."
