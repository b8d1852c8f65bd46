"yes":
  - "The cards lean towards dry weather."
  - "The rain looks likely to stay away."
almost:
  - "It looks mostly dry, with a small chance of a shower."
  - "It looks dry, though only just."
not-yet:
  - "The cards would not rule out a shower."
  - "The sky looks unsettled for now."
  - "The cards cannot promise dry weather yet."
"no":
  - "The cards lean towards rain."
  - "The cards would not count on staying dry."
  - "Rain looks likelier than not."
advice: "The forecast knows more than the cards do, so check it and keep an umbrella handy."
whole:
  out:
    - helps: [steadiness, warmth]
      "yes": "The cards expect the rain to stay away."
      short: "{{ card.nom }}, which {{ deed }}, is a settled sort of card, and suggests a sky with nothing much planned. The forecast knows more than the pack does, so give it a glance before you leave the umbrella behind."
  failed:
    - hinders: [doubt, haste, delay]
      almost: "It should stay mostly dry, though the sky may give you a fright."
      not-yet: "The cards would not rule out some rain."
      "no": "The cards expect rain, and would take an umbrella."
      short: "The doubt comes from {{ card.nom }}, which {{ deed }} and hints at clouds that have not made up their minds. Check the forecast nearer the time, and know where you would shelter."
details:
  want-rain:
    signs: ["get|need|needs|want some|any? rain, drought, rain ... come|arrive & farm|crop~|garden|tank~|dam"]
    "yes": "The cards lean towards more dry weather, though you could do with rain."
    almost: "The cards see a shower at most, and less than you need."
    not-yet: "The sky looks unsettled, so some rain may come your way."
    "no": "The cards lean towards the rain that you are hoping for."
    advice: "The forecast knows more than the cards do, so plan your water by that."
    whole:
      out:
        - helps: [openness, support]
          "yes": "The rain you are hoping for looks to be on its way."
          short: "{{ card.nom }}, which {{ deed }}, is a card of relief, and hints at clouds building and that smell of the first drops on dry ground. The pack is no forecast, though, so check a real one before you rely on it."
      failed:
        - hinders: [delay, doubt, means]
          almost: "You may get some rain, though less of it than you are hoping for."
          not-yet: "The rain you want looks like keeping you waiting a while longer."
          "no": "The cards would not count on rain just now, however welcome it would be."
          short: "The hold-up is {{ card.nom }}, which {{ deed }}: clouds that gather, raise your hopes and go and rain on somebody else. Watch the local forecast, which knows more than the pack, and plan for dry weather until it says otherwise."
  storm:
    signs: ["typhoon, hurricane, cyclone, tornado, flood*, blizzard"]
    warning: "Weather as serious as that is not for the cards to call."
    note: "Go by the official warnings, and change your plans if they tell you to."
  washing:
    signs:
      - "washing, laundry, peg, sheets, on the line"
      - "clothes out|outside, towels out, bedding, clothesline, clothes line, hang|hung ... out, line dry, duvet out"
    "yes": "The cards lean towards a good drying day."
    almost: "The washing should dry, though only just."
    not-yet: "The washing may have to dodge a shower."
    "no": "The washing looks likely to get a second rinse."
    advice: "Check the forecast, which knows more than the cards do, and keep the basket by the door."
    whole:
      out:
        - helps: [steadiness, warmth]
          "yes": "The washing should come in drier than it went out."
          short: "{{ card.nom }}, which {{ deed }}, suggests a steady breeze and a sky with no surprises in it. Glance at the forecast all the same before you trust it with the sheets."
      failed:
        - hinders: [doubt, haste, delay]
          almost: "The washing will probably dry before the rain, with not much to spare."
          not-yet: "The cards would keep the washing in the basket a little longer."
          "no": "The cards expect rain, and a second rinse for the washing."
          short: "{{ card.nom }}, which {{ deed }}, hints at weather that could turn while your back is turned too. The forecast knows more than the pack does, so ask it, and stay within running distance of the line."
  hay:
    signs: ["hay, harvest*, silage, baling, combine"]
    "yes": "The cards lean towards a dry spell for getting the crop in."
    almost: "It looks dry enough for the crop, though only just."
    not-yet: "The cards cannot promise a long enough dry spell yet."
    "no": "The cards would not count on getting the crop in dry."
    advice: "A crop is too much to stake on a card game, so go by the farming forecast."
    whole:
      out:
        - helps: [steadiness, support]
          "yes": "The weather should hold long enough for you to get the crop in dry."
          short: "{{ card.nom }}, which {{ deed }}, is a harvest sort of card, and hints at a drying wind and the last load home in time. A crop is too much to trust to a pack, so go by the forecast, and line up your help."
      failed:
        - hinders: [delay, haste, doubt]
          almost: "You should get most of the crop in dry, though it may be a race at the end."
          not-yet: "The dry spell that the crop needs may come later than you planned."
          "no": "Rain may catch some of the crop before you have it in."
          short: "The threat is {{ card.nom }}, which {{ deed }}, and suggests a dry spell one day shorter than the job. Your own eye and the farming forecast both outrank the pack. Decide which part matters most, and have covers and spare hands ready."
  wedding:
    names:
      the wedding: "wedding"
      the communion: "communion"
      the christening: "christening"
      the graduation: "graduation"
      the photographs: "photos, pics, photoshoot"
      the funeral: "funeral"
      the proposal: "proposal"
      the ceremony: "ceremony"
      the photo shoot: "photo shoot, photoshoot"
      the prom: "prom"
      your birthday: "my birthday|bday|18th|21st|30th|40th|50th|60th"
      the anniversary: "anniversary"
      the baptism: "baptism"
      the reception: "reception"
      the hen do: "hen do"
      the baby shower: "baby shower"
      the move: "moving day, the move"
    "yes": "The cards lean towards dry weather for {{ it }}."
    almost: "It looks mostly dry for {{ it }}, with a small chance of a shower."
    not-yet: "The cards would not rule out a shower for {{ it }}."
    "no": "The cards would have umbrellas ready for {{ it }}."
    advice: "Check the forecast the day before, and pick a sheltered spot for pictures just in case."
    whole:
      out:
        - helps: [warmth, steadiness]
          "yes": "The cards expect a dry day for {{ it }}."
          short: "{{ card.nom }}, which {{ deed }}, is kind to family occasions, and suggests that the good clothes will come home as dry as they went. Look at the forecast the day before, and then leave the sky to get on with it."
      failed:
        - hinders: [doubt, ideal, others]
          almost: "It should stay dry for {{ it }}, give or take a few spots."
          not-yet: "The cards would not rule out a shower for {{ it }}."
          "no": "The cards would have umbrellas ready for {{ it }}."
          short: "{{ card.nom }}, which {{ deed }}, hints at rain among the good clothes. Check the forecast the day before, and pick a sheltered spot for pictures. People stand closer under cover, and look the better for it."
  gathering:
    names:
      the barbecue: "bbq, barbecue, barbie, braai, cookout, bbq"
      the fete: "fete"
      the picnic: "picnic"
      the party: "party"
      the fair: "the fair"
      the market: "market, car boot"
      the bonfire: "bonfire"
      the fireworks: "fireworks"
      the well dressing: "well dressing"
      the carnival: "carnival"
      the parade: "parade"
      the car boot sale: "car boot"
      the yard sale: "yard|garage sale"
      the concert: "concert"
      the gig: "gig"
      the gala: "gala"
      the cookout: "cookout"
      the braai: "braai"
      the open garden: "open garden~"
      the county show: "county|village|agricultural show"
      the bouncy castle: "bouncy castle"
      the tailgate: "tailgate"
      the outdoor cinema: "outdoor cinema|movie"
      the reunion: "reunion"
      the procession: "procession"
      the air show: "air show"
    "yes": "The rain looks likely to stay away from {{ it }}."
    almost: "It looks mostly dry for {{ it }}, with a small chance of a shower."
    not-yet: "The cards would not rule out a shower during {{ it }}."
    "no": "The cards would not count on dry weather for {{ it }}."
    advice: "The forecast knows more than the cards do, so check it, and have some cover ready for the food and the people."
    whole:
      out:
        - helps: [warmth, support]
          "yes": "The rain looks like staying away from {{ it }}."
          short: "{{ card.nom }}, which {{ deed }}, is fond of company, and suggests people lingering outside long after they meant to go. The forecast knows more than the cards, so consult it before you carry out all the chairs."
      failed:
        - hinders: [doubt, others, means]
          almost: "{{ it | capital }} should stay dry, though you may have one eye on the clouds."
          not-yet: "The cards cannot promise dry weather for {{ it }}."
          "no": "The cards expect rain to turn up at {{ it }}."
          short: "{{ card.nom }}, which {{ deed }}, hints at weather that nobody invited. Check the forecast the night before, and decide what goes under cover first. People mind a shower much less when they have been fed."
  outdoors:
    names:
      the hike: "hike, hiking, trek, d of e"
      the camping: "camping, tent"
      the festival: "festival, splendour, glastonbury, glasto"
      the beach: "beach"
      the outing: "outing, trip, day out"
      the camp: "camp"
      the walk: "the|my|our walk, dog walk"
      the bike ride: "bike ride, cycle ride"
      the fishing trip: "fishing"
      the boat trip: "boat trip"
      the sailing: "sailing"
      the climb: "climb, climbing"
      the zoo trip: "zoo"
      the theme park: "theme park, alton towers, disney*"
      the school trip: "school trip"
      the holiday: "holiday, vacation"
      the road trip: "road trip"
      the gardening: "gardening"
      the mowing: "mow*"
      the harvest: "harvest"
      the haymaking: "hay, haymaking"
      the kayaking: "kayak*"
      the school run: "school run"
      the commute: "commute"
      the painting: "paint* the fence|shed|house"
      the roofing: "roof*"
      the day out: "day out"
    "yes": "The cards lean towards dry weather for {{ it }}."
    almost: "It looks mostly dry for {{ it }}, with a small chance of a shower."
    not-yet: "The weather for {{ it }} looks unsettled."
    "no": "The cards lean towards rain for {{ it }}."
    advice: "Check the forecast and any warnings before you set off, and pack a waterproof and dry socks."
    whole:
      out:
        - helps: [openness, warmth]
          "yes": "The cards expect dry weather for {{ it }}."
          short: "{{ card.nom }}, which {{ deed }}, suggests open skies and ground that you can sit on. Check the forecast, and pack the waterproof anyway, since nothing keeps rain off like having carried one all day."
      failed:
        - hinders: [doubt, strain, means]
          almost: "The weather should be mostly dry for {{ it }}, with a shower to keep you honest."
          not-yet: "The cards cannot promise dry weather for {{ it }}."
          "no": "The cards expect rain for {{ it }}."
          short: "{{ card.nom }}, which {{ deed }}, hints at damp socks. Look at the forecast before you set off, and put a dry pair in a plastic bag. A wet day out usually makes the better story."
  sport:
    names:
      sports day: "sports day"
      the match: "match, pitch, cricket, football, tennis"
      the game: "game, golf"
      the race: "race, marathon, parkrun"
      the cricket: "cricket"
      the golf: "golf"
      the tennis: "tennis"
      the football: "football"
      the rugby: "rugby"
      the marathon: "marathon"
      parkrun: "parkrun"
      your run: "my run"
      the tournament: "tournament"
      the regatta: "regatta"
      the triathlon: "triathlon"
      practice: "practice"
      training: "training"
      the softball: "softball"
      the baseball: "baseball"
      the soccer: "soccer"
      the bowls: "bowls"
      the netball: "netball"
      the track meet: "track meet"
      the final: "final"
      the gymkhana: "gymkhana"
    "yes": "The rain looks likely to hold off for {{ it }}."
    almost: "It looks dry enough for {{ it }}, though only just."
    not-yet: "The cards would not rule out a shower during {{ it }}."
    "no": "The cards lean towards rain for {{ it }}."
    advice: "The forecast knows more than the cards do, so check it before you leave, and take something dry to change into."
    whole:
      out:
        - helps: [steadiness, openness]
          "yes": "It should stay dry enough for {{ it }}, with the rain holding off until everyone has finished."
          short: "{{ card.nom }}, which {{ deed }}, suggests clouds that loiter on the sidelines and never come on. The forecast and the state of the ground will settle {{ it }}, so check both, and pack a waterproof anyway."
      failed:
        - hinders: [delay, doubt, strain]
          almost: "The rain may just spare {{ it }}, give or take a shower and a late start."
          not-yet: "Rain may hold up {{ it }}, or push it to another day."
          "no": "There is a fair chance of rain spoiling {{ it }}, so take a coat."
          short: "The threat is {{ card.nom }}, which {{ deed }}, and hints at people prodding the ground and frowning at the sky. Trust the forecast over the pack, and ask the organisers about {{ it }} before anyone sets off."
  stop:
    signs: ["stop raining, rain ever? stop|end|ease, rain let up"]
    "yes": "The rain looks ready to clear."
    almost: "The rain should ease, with a last shower or two."
    not-yet: "The rain does not look finished yet."
    "no": "The rain looks set in for a while."
    whole:
      out:
        - helps: [openness, clarity]
          "yes": "The rain looks like stopping before long, with brighter sky behind it."
          short: "{{ card.nom }}, which {{ deed }}, is a clearing sort of card, and hints at a pale strip widening over the rooftops. The rain radar can give you the hour, which the pack cannot, so check it and have your shoes ready."
      failed:
        - hinders: [delay, doubt, strain]
          almost: "The rain should ease off, though it may have one more go before it stops."
          not-yet: "The rain will stop, but probably later than you would like."
          "no": "The rain looks set in for a good while yet."
          short: "The trouble is {{ card.nom }}, which {{ deed }}, and suggests the kind of rain that has unpacked and made itself at home. Look for a gap on the radar, and if there is none, dress for getting wet."
  journey:
    signs: ["walk*, commute, cycle, cycling, school run, way home|to"]
    "yes": "You look likely to get there dry."
    almost: "You should get there dry, though only just."
    not-yet: "You may meet a shower on the way."
    "no": "The cards would not count on your getting there dry."
    unless: ["dog walk, a walk, walk the dog"]
    whole:
      out:
        - helps: [steadiness, openness]
          "yes": "You should get there dry, with the rain holding off until you are indoors."
          short: "{{ card.nom }}, which {{ deed }}, is a card of good timing, and hints at a gap in the clouds about the length of your journey. Glance at the rain radar before you set off, and save any dawdling for another day."
      failed:
        - hinders: [delay, doubt, haste]
          almost: "You should get there mostly dry, with perhaps a few drops on the last stretch."
          not-yet: "You may stay drier by waiting a little before you set off."
          "no": "You may well get caught in the rain on the way."
          short: "The threat is {{ card.nom }}, which {{ deed }}, and suggests the kind of shower that waits until you are too far along to turn back. The radar knows better than the pack, so look, and put your phone somewhere waterproof."
  umbrella:
    signs: ["umbrella, brolly, raincoat"]
    "yes": "The cards expect your umbrella to stay rolled up."
    almost: "You will probably not need the umbrella, but it is a near thing."
    not-yet: "The sky looks unsettled enough for an umbrella."
    "no": "The cards would take the umbrella."
    advice: "The forecast knows more than the cards do, so give it a glance on your way out."
    whole:
      out:
        - helps: [openness, steadiness]
          "yes": "You should stay dry today without needing an umbrella."
          short: "{{ card.nom }}, which {{ deed }}, is a fair-weather card, and suggests clouds that are only passing through. The pack has been indoors all day, though, so glance at the forecast before you go out empty-handed."
      failed:
        - hinders: [doubt, haste, delay]
          almost: "You may get away without an umbrella, but a small one would do no harm."
          not-yet: "Keep the umbrella with you until the sky looks more trustworthy."
          "no": "Take the umbrella, because the cards expect you to need it."
          short: "The doubt comes from {{ card.nom }}, which {{ deed }}, and hints at the kind of rain that can tell who has come out unprepared. Check the forecast, and if it hedges, take something waterproof and enjoy not needing it."
  day:
    names:
      on Saturday: "saturday"
      on Sunday: "sunday"
      on Monday: "monday"
      on Tuesday: "tuesday"
      on Wednesday: "wednesday"
      on Thursday: "thursday"
      on Friday: "friday"
      tomorrow: "tomorrow, tmrw, tmr, tomoz"
      tonight: "tonight"
      today: "today"
      at the weekend: "weekend, wknd"
      this afternoon: "this afternoon"
      this morning: "this morning"
      this evening: "this evening"
      this week: "this week"
      next week: "next week"
      overnight: "overnight"
      at lunchtime: "at lunchtime"
      on the bank holiday: "bank holiday"
    "yes": "The cards lean towards dry weather {{ it }}."
    almost: "It looks mostly dry {{ it }}, with a small chance of a shower."
    not-yet: "The cards would not rule out a shower {{ it }}."
    "no": "The cards lean towards rain {{ it }}."
    whole:
      out:
        - helps: [steadiness, clarity]
          "yes": "It looks like staying dry {{ it }}, with any rain going elsewhere."
          short: "{{ card.nom }}, which {{ deed }}, is a settled card, and hints at dry pavements and umbrellas carried for nothing. The forecasters have satellites and the pack has none, so see what they say before planning around it."
      failed:
        - hinders: [doubt, delay, strain]
          almost: "It should be mostly dry {{ it }}, apart from a passing shower."
          not-yet: "The dry weather may come later, so be ready for some rain {{ it }}."
          "no": "It may well rain {{ it }}, so keep a coat handy."
          short: "The damp comes from {{ card.nom }}, which {{ deed }}, and suggests clouds in no hurry to be anywhere else. Check the forecast for rain {{ it }}, since it knows more than the pack, and have an indoor plan in reserve."
  outdoor-job:
    whole:
      out:
        - helps: [steadiness, clarity]
          "yes": "The rain should hold off long enough for you to get the job done."
          short: "{{ card.nom }}, which {{ deed }}, is a workmanlike card, and hints at a sky that lets you get on. Go by the hourly forecast rather than the pack, count in any drying time, and keep a cover within reach."
      failed:
        - hinders: [haste, delay, doubt]
          almost: "You may just get the job done before the rain, with little time to spare."
          not-yet: "The dry spell that the job needs may come a day or two later."
          "no": "Rain may well interrupt the job, so be ready to stop and cover up."
          short: "The threat is {{ card.nom }}, which {{ deed }}, and suggests a shower timed for the point where you can neither finish nor stop. Check the forecast, work in stages that can be left, and have a tarpaulin ready."
  holiday:
    whole:
      out:
        - helps: [warmth, openness]
          "yes": "The rain should leave most of your holiday alone."
          short: "{{ card.nom }}, which {{ deed }}, is a fair-weather card, and suggests that any showers will be over by the time you have finished lunch. Check the local forecast and any warnings before you travel, and use the first fine day for your favourite outing."
      failed:
        - hinders: [doubt, delay, ideal]
          almost: "You may get a wet day or two, though not enough to spoil the holiday."
          not-yet: "Your holiday may start wet and take a few days to dry out."
          "no": "Your holiday may be wetter than you would like, so pack for it."
          short: "The damp comes from {{ card.nom }}, which {{ deed }}, and hints at getting to know one café extremely well. The local forecast and warnings outrank the pack. Take a real waterproof, and list three things you would enjoy under a roof."
