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
details:
  want-rain:
    signs: ["get|need|needs|want some|any? rain, drought, rain ... come|arrive & farm|crop~|garden|tank~|dam"]
    "yes": "The cards lean towards more dry weather, though you could do with rain."
    almost: "The cards see a shower at most, and less than you need."
    not-yet: "The sky looks unsettled, so some rain may come your way."
    "no": "The cards lean towards the rain that you are hoping for."
    advice: "The forecast knows more than the cards do, so plan your water by that."
  storm:
    signs: ["typhoon, hurricane, cyclone, tornado, flood*, blizzard"]
    warning: "Weather as serious as that is not for the cards to call."
    note: "Go by the official warnings, and change your plans if they tell you to."
  washing:
    signs: ["washing, laundry, peg, sheets, on the line"]
    "yes": "The cards lean towards a good drying day."
    almost: "The washing should dry, though only just."
    not-yet: "The washing may have to dodge a shower."
    "no": "The washing looks likely to get a second rinse."
    advice: "Check the forecast, which knows more than the cards do, and keep the basket by the door."
  hay:
    signs: ["hay, harvest*, silage, baling, combine"]
    "yes": "The cards lean towards a dry spell for getting the crop in."
    almost: "It looks dry enough for the crop, though only just."
    not-yet: "The cards cannot promise a long enough dry spell yet."
    "no": "The cards would not count on getting the crop in dry."
    advice: "A crop is too much to stake on a card game, so go by the farming forecast."
  wedding:
    names:
      the wedding: "wedding"
      the communion: "communion"
      the christening: "christening"
      the graduation: "graduation"
      the photographs: "photos, pics, photoshoot"
    "yes": "The cards lean towards dry weather for {{ it }}."
    almost: "It looks mostly dry for {{ it }}, with a small chance of a shower."
    not-yet: "The cards would not rule out a shower for {{ it }}."
    "no": "The cards would have umbrellas ready for {{ it }}."
    advice: "Check the forecast the day before, and pick a sheltered spot for pictures just in case."
  gathering:
    names:
      the barbecue: "bbq, barbecue, barbie, braai, cookout"
      the fete: "fete"
      the picnic: "picnic"
      the party: "party"
      the fair: "the fair"
      the market: "market, car boot"
    "yes": "The rain looks likely to stay away from {{ it }}."
    almost: "It looks mostly dry for {{ it }}, with a small chance of a shower."
    not-yet: "The cards would not rule out a shower during {{ it }}."
    "no": "The cards would not count on dry weather for {{ it }}."
    advice: "The forecast knows more than the cards do, so check it, and have some cover ready for the food and the people."
  outdoors:
    names:
      the hike: "hike, hiking, trek, d of e"
      the camping: "camping, tent"
      the festival: "festival, splendour, glastonbury, glasto"
      the beach: "beach"
      the outing: "outing, trip, day out"
    "yes": "The cards lean towards dry weather for {{ it }}."
    almost: "It looks mostly dry for {{ it }}, with a small chance of a shower."
    not-yet: "The weather for {{ it }} looks unsettled."
    "no": "The cards lean towards rain for {{ it }}."
    advice: "Check the forecast and any warnings before you set off, and pack a waterproof and dry socks."
  sport:
    names:
      sports day: "sports day"
      the match: "match, pitch, cricket, football, tennis"
      the game: "game, golf"
      the race: "race, marathon, parkrun"
    "yes": "The rain looks likely to hold off for {{ it }}."
    almost: "It looks dry enough for {{ it }}, though only just."
    not-yet: "The cards would not rule out a shower during {{ it }}."
    "no": "The cards lean towards rain for {{ it }}."
    advice: "The forecast knows more than the cards do, so check it before you leave, and take something dry to change into."
  stop:
    signs: ["stop raining, rain ever? stop|end|ease, rain let up"]
    "yes": "The rain looks ready to clear."
    almost: "The rain should ease, with a last shower or two."
    not-yet: "The rain does not look finished yet."
    "no": "The rain looks set in for a while."
  journey:
    signs: ["walk*, commute, cycle, cycling, school run, way home|to"]
    "yes": "You look likely to get there dry."
    almost: "You should get there dry, though only just."
    not-yet: "You may meet a shower on the way."
    "no": "The cards would not count on your getting there dry."
    unless: ["dog walk, a walk, walk the dog"]
  umbrella:
    signs: ["umbrella, brolly, raincoat"]
    "yes": "The cards expect your umbrella to stay rolled up."
    almost: "You will probably not need the umbrella, but it is a near thing."
    not-yet: "The sky looks unsettled enough for an umbrella."
    "no": "The cards would take the umbrella."
    advice: "The forecast knows more than the cards do, so give it a glance on your way out."
  day:
    names:
      on Saturday: "saturday"
      on Sunday: "sunday"
      on Monday: "monday"
      on Tuesday: "tuesday"
      on Wednesday: "wednesday"
      on Thursday: "thursday"
      on Friday: "friday"
      tomorrow: "tomorrow"
      tonight: "tonight"
      today: "today"
      at the weekend: "weekend"
    "yes": "The cards lean towards dry weather {{ it }}."
    almost: "It looks mostly dry {{ it }}, with a small chance of a shower."
    not-yet: "The cards would not rule out a shower {{ it }}."
    "no": "The cards lean towards rain {{ it }}."
