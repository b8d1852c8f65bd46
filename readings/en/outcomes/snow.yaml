"yes":
  - "The cards lean towards snow."
  - "Snow looks likely, say the cards."
almost:
  - "A few flakes, perhaps, and little more."
  - "The cards come close to promising snow."
not-yet:
  - "The snow seems to be holding off."
  - "The cards expect any snow to come later."
  - "It looks too soon for snow."
"no":
  - "The cards see no snow coming."
  - "The cards would not count on snow."
  - "Snow looks unlikely, say the cards."
advice: "The forecast knows more than the cards do, so look there before choosing boots."
whole:
  out:
    - helps: [openness, warmth]
      "yes": "The cards lean towards snow."
      short: "{{ card.nom }}, which {{ deed }}, suggests waking to an odd, bright quiet. The forecast knows more than the pack does, so go by that for any journey, and find your gloves in the meantime."
  failed:
    - hinders: [doubt, delay, ideal]
      almost: "There may be some snow, though hardly enough to stop anything."
      not-yet: "The cards think that the snow is still some way off."
      "no": "The cards see no snow coming."
      short: "{{ card.nom }}, which {{ deed }}, hints at weather that promises more than it delivers. Plan for an ordinary day, and go by the forecast, not the pack, before any journey."
details:
  snow-day:
    signs:
      - "snow day, school~ ... close*|shut|cancel*"
      - "shut|close|cancel school~, office ... shut|close*, call out, day off, no school, miss school|work, off school|work, classes ... cancel*, cancel class|classes, snowday, campus ... close*"
    "yes": "The cards lean towards a snow day."
    almost: "A few flakes, perhaps, but not quite a snow day."
    not-yet: "Your snow day seems to be holding off."
    "no": "The cards would not count on a snow day."
    advice: "Set the alarm all the same, and check the forecast and your messages in the morning."
    whole:
      out:
        - helps: [openness, warmth]
          "yes": "The cards lean towards a snow day."
          short: "{{ card.nom }}, which {{ deed }}, suggests a white street and a day with nothing in it. The school has not seen the cards, though, so set the alarm and wait for the message before you celebrate."
      failed:
        - hinders: [others, ideal, doubt]
          almost: "A snow day is possible, but it will be decided at the last minute."
          not-yet: "The cards think that your snow day is coming, only not yet."
          "no": "The cards would not count on a snow day."
          short: "{{ card.nom }}, which {{ deed }}, stands for a head teacher with good tyres. Get everything ready for school as usual, since snow is well known to favour those who have done their homework."
  christmas:
    signs:
      - "christmas"
      - "xmas, the 25th & dec*, boxing day"
    "yes": "The cards lean towards a white Christmas."
    almost: "A few flakes for Christmas, perhaps, and little more."
    not-yet: "The cards expect any snow to come after Christmas."
    "no": "The cards would not count on a white Christmas."
    advice: "No forecast is much good until the week before, so you are free to hope until then."
    whole:
      out:
        - helps: [openness, warmth]
          "yes": "You may well get your white Christmas this year."
          short: "{{ card.nom }}, which {{ deed }}, hints at that odd brightness behind the curtains on Christmas morning. It is a hope, since the pack has never seen a weather chart. Check the forecast around the twentieth, and keep a carrot back."
      failed:
        - hinders: [ideal, delay, doubt]
          almost: "You may get a few flakes at Christmas, though hardly enough for a snowman."
          not-yet: "Snow looks more likely after Christmas than on the day."
          "no": "Christmas looks more likely to be grey than white this year."
          short: "{{ card.nom }}, which {{ deed }}, warns that snow is far more punctual in Christmas films than out of doors. Promise nobody a sledge ride until the forecast agrees, and plan a walk and hot chocolate either way."
  slopes:
    signs: ["powder, slopes, ski*, snowboard*, alps, tahoe"]
    unless: ["skies, skip"]
    "yes": "The cards see good snow on the slopes."
    almost: "There should be some snow on the slopes, if less than you hope."
    not-yet: "The best snow seems to be holding off."
    "no": "The cards would not count on fresh snow on the slopes."
    advice: "The resort's snow report knows more than the cards do, and the highest runs are the safest bet."
    whole:
      out:
        - helps: [openness, steadiness]
          "yes": "There should be good snow on the slopes, with a chance of fresh powder."
          short: "{{ card.nom }}, which {{ deed }}, hints at a fall overnight and tracks that nobody has made yet. The resort's snow report knows more than the pack, so read it, and set your alarm for the first lift."
      failed:
        - hinders: [delay, doubt, ideal]
          almost: "There should be enough snow to ski on, though you may have to go high for it."
          not-yet: "The fresh snow may reach the slopes later than you would like."
          "no": "The slopes may be more hard-packed than powdery this time."
          short: "The doubt is {{ card.nom }}, which {{ deed }}, and suggests snow that is forever three days off in the forecast. Cards are no judge of mountains. Check the resort's webcams, and ask which open runs are holding up best."
  play:
    names:
      sledging: "sledg*, sled, sledding, sledge"
      a snowman: "snowman, snowmen"
      snowballs: "snowball~"
      sledding: "sledding, sled"
      skiing: "ski, skiing, slopes"
      snowboarding: "snowboard*"
      snow angels: "snow angel~"
      an igloo: "igloo"
      a snow fort: "snow fort"
      tobogganing: "toboggan*"
      snowshoeing: "snowshoe*"
    "yes": "The cards see enough snow for {{ it }}."
    almost: "A few flakes, perhaps, but hardly enough for {{ it }}."
    not-yet: "The snow for {{ it }} seems to be holding off."
    "no": "The cards would not count on enough snow for {{ it }}."
    advice: "Watch the forecast, and go out early if it comes, since the best of it is gone by lunch."
    whole:
      out:
        - helps: [openness, warmth]
          "yes": "There should be enough snow for {{ it }}, so dig out the gloves."
          short: "{{ card.nom }}, which {{ deed }}, is a playful card, and hints at a proper covering and wet socks on every radiator. Check the forecast before promising anyone {{ it }}, and get out early, while the snow is still fresh."
      failed:
        - hinders: [delay, ideal, means]
          almost: "There may be just enough snow for {{ it }}, if you are quick about it."
          not-yet: "You may have to wait for a later snowfall for {{ it }}."
          "no": "Any snow that comes may be too thin for {{ it }}."
          short: "The spoiler is {{ card.nom }}, which {{ deed }}, and suggests snow that looks wonderful coming down and vanishes on landing. Ask the forecast about your chances of {{ it }}, and get in some hot chocolate either way."
  when:
    names:
      tonight: "tonight, wake up to"
      tomorrow: "tomorrow, tmrw, tmr"
      this weekend: "weekend"
      this winter: "this winter|year"
      today: "today"
      this week: "this week"
      next week: "next week"
      overnight: "overnight"
      this year: "this year"
      on Monday: "monday"
      on Tuesday: "tuesday"
      on Wednesday: "wednesday"
      on Thursday: "thursday"
      on Friday: "friday"
      on Saturday: "saturday"
      on Sunday: "sunday"
      in November: "november"
      in December: "in|this december"
      in January: "january"
      in February: "february"
      on your birthday: "my birthday"
      at New Year: "new year~"
    "yes": "The cards lean towards snow {{ it }}."
    almost: "A few flakes {{ it }}, perhaps, and little more."
    not-yet: "The snow seems to be holding off {{ it }}."
    "no": "The cards would not count on snow {{ it }}."
    whole:
      out:
        - helps: [openness, steadiness]
          "yes": "There is a good chance of snow {{ it }}, perhaps enough to settle."
          short: "{{ card.nom }}, which {{ deed }}, hints at that odd hush and brightness that tell you before you reach the window. The forecast is the better judge of snow {{ it }}, so check it, and find your gloves."
      failed:
        - hinders: [doubt, delay, ideal]
          almost: "You may see a few flakes {{ it }}, though they might not settle."
          not-yet: "The snow looks more likely to come later on than {{ it }}."
          "no": "The cards would not count on snow {{ it }}, however promising the sky looks."
          short: "The doubt is {{ card.nom }}, which {{ deed }}, and suggests air just a degree too mild, which is all it takes to turn snow into plain rain. See what the forecast says before you change any plans."
  dreading-it:
    whole:
      out:
        - helps: [steadiness, openness]
          "yes": "The worst of the snow looks like missing you, and leaving your plans alone."
          short: "{{ card.nom }}, which {{ deed }}, is a card of open roads, and hints at more talk of snow than snow. Only the forecast and road reports can tell you it is safe to travel, so give them the last word."
      failed:
        - hinders: [delay, doubt, strain]
          almost: "You may escape the worst of the snow, though it could still slow things down."
          not-yet: "It is too soon to count on the snow staying away, so keep your plans flexible."
          "no": "The snow may well get in your way, so make a second plan now."
          short: "The warning is {{ card.nom }}, which {{ deed }}, and hints at a day when everything takes twice as long. Follow the official forecast rather than the pack, get a little food in, and move any journey that it advises against."
  on-my-trip:
    whole:
      out:
        - helps: [openness, warmth]
          "yes": "There is a good chance that you will see snow on your trip."
          short: "{{ card.nom }}, which {{ deed }}, is a card of wonders, and hints at grown adults standing in the street with their faces turned up. Check the local forecast once you are within a week, and pack shoes that keep out the wet."
      failed:
        - hinders: [delay, ideal, doubt]
          almost: "You may see some snow on your trip, if more of a dusting than a postcard."
          not-yet: "The snow may not arrive until the very end of your stay, or just after it."
          "no": "Your trip may turn out cold without being snowy."
          short: "The catch is {{ card.nom }}, which {{ deed }}: the snow has not seen your booking, and even snowy places have bare weeks. Look at local forecasts and webcams, and find out whether there is higher ground within an easy day trip."
  will-it-settle:
    whole:
      out:
        - helps: [steadiness, openness]
          "yes": "The snow looks like settling, and staying long enough for you to enjoy it."
          short: "{{ card.nom }}, which {{ deed }}, is a card that stays put, and hints at whitened roofs and the first footprints. Watch the grass and the tops of cars, which turn first, and check the forecast if you have to travel."
      failed:
        - hinders: [haste, doubt, strain]
          almost: "The snow may settle on grass and cars, and turn to slush everywhere else."
          not-yet: "The snow may not settle until the ground gets colder."
          "no": "This snow will probably melt about as fast as it lands."
          short: "The spoiler is {{ card.nom }}, which {{ deed }}, and suggests ground that is still a touch too warm. A thermometer will tell you more than the pack can. If you want a picture or a snowball, get it while you can."
  first-snow:
    whole:
      out:
        - helps: [openness, clarity]
          "yes": "The first snow looks like coming on the early side, sooner than you have dug out your boots."
          short: "{{ card.nom }}, which {{ deed }}, is a card of beginnings, and hints at somebody calling you to the window on an ordinary weekday. No pack can name the date, so start watching the forecast once the nights dip below freezing."
      failed:
        - hinders: [delay, doubt, ideal]
          almost: "The first flakes may come fairly soon, with proper snow some weeks behind them."
          not-yet: "The first snow looks like coming later than usual this season."
          "no": "The cards see no sign of the first snow for a good while."
          short: "The delay is {{ card.nom }}, which {{ deed }}, and suggests mild, damp weeks when winter cannot be bothered to start. Even real forecasts see only ten days or so ahead. Look up the usual date where you live, and allow an extra fortnight."
