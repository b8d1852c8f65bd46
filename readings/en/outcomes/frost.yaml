"yes":
  - "The cards expect the frost to stay away."
  - "It looks likely to stay above freezing."
almost:
  - "It looks chilly, but just short of a frost."
  - "A light frost at most, say the cards."
not-yet:
  - "The risk of frost does not look over yet."
  - "It seems too soon to rule out a frost."
  - "The cards would keep an eye out for frost."
"no":
  - "The cards lean towards a frost."
  - "A frost looks likelier than not."
  - "The cards would not count on escaping the frost."
advice: "Check the forecast, and cover anything tender just in case."
details:
  plants:
    names:
      your dahlias: "dahlia~"
      your geraniums: "geranium~"
      your beans: "beans"
      your tomatoes: "tomato*"
      your seedlings: "seedling~"
      the blossom: "blossom"
      your potatoes: "potato*"
      your plants: "plant~, garden, allotment"
    "yes": "The cards expect the frost to spare {{ it }}."
    almost: "It looks a near thing for {{ it }}, but just short of a frost."
    not-yet: "It seems too soon to trust {{ it }} to the night air."
    "no": "The cards lean towards a frost, so look to {{ it }}."
    advice: "Check the forecast at dusk, and throw some fleece or an old sheet over anything tender."
    whole:
      out:
        - helps: [warmth, steadiness]
          "yes": "The cards expect the frost to spare {{ it }}."
          short: "{{ card.nom }}, which {{ deed }}, has some warmth in it, and suggests a night that stays just the right side of freezing. The forecast is the better judge, and a sheet of fleece costs less than being wrong."
      failed:
        - hinders: [haste, strain, doubt]
          almost: "It looks a close thing for {{ it }}, with the frost only just holding off."
          not-yet: "The cards would not trust the frost with {{ it }}."
          "no": "The cards expect a frost, so look to {{ it }}."
          short: "{{ card.nom }}, which {{ deed }}, hints at a still, clear night, which is lovely for everyone except the garden. Check the forecast before dusk, and cover whatever you cannot carry in."
  pipes:
    signs: ["pipe~"]
    "yes": "The cards expect your pipes to escape a freeze."
    almost: "It looks cold, but just short of troubling the pipes."
    not-yet: "The risk to your pipes does not look over yet."
    "no": "The cards lean towards a freeze, so protect the pipes."
    advice: "Go by the real forecast, and if the house will be empty, leave the heating on low or turn off the water."
    whole:
      out:
        - helps: [warmth, steadiness]
          "yes": "Your pipes should come through the cold, given a little protection."
          short: "{{ card.nom }}, which {{ deed }}, is a snug sort of card, and suggests water that keeps running. It is no substitute for lagging. Check the forecast, wrap anything exposed, and drain the pipes anywhere left empty and unheated."
      failed:
        - hinders: [delay, strain, means]
          almost: "Your pipes may just escape freezing, but the most exposed one needs wrapping."
          not-yet: "Your pipes are not safe from a freeze until the cold weather has passed."
          "no": "Your pipes could well freeze, so protect them before the temperature drops."
          short: "The weak spot is {{ card.nom }}, which {{ deed }}: the cold length of pipe that everyone has been meaning to lag. Go by the forecast, keep a little heat on or drain the system, and know where the water turns off."
  windscreen:
    signs: ["windscreen, windshield, scrape, de ice"]
    "yes": "The cards expect a clear windscreen."
    almost: "There may be a thin film on the windscreen, but no more."
    not-yet: "It seems too soon to put the scraper away."
    "no": "The cards expect you to be scraping the windscreen."
    advice: "Check the forecast, and cover the glass overnight or allow five extra minutes."
    whole:
      out:
        - helps: [warmth, clarity]
          "yes": "Your windscreen should be clear in the morning, with no scraping to do."
          short: "{{ card.nom }}, which {{ deed }}, is a mild sort of card, and hints at enough cloud overnight to keep the frost off. The pack has never had to get to work, though, so check the overnight low before setting your alarm."
      failed:
        - hinders: [delay, haste, strain]
          almost: "You may find a thin frost on the windscreen, the kind that clears in a minute or two."
          not-yet: "Your windscreen may not thaw by itself until after you need to leave."
          "no": "You will probably be scraping the windscreen in the morning."
          short: "The chill is {{ card.nom }}, which {{ deed }}, and hints at a clear, still night and numb fingers after it. See what the forecast says, cover the glass this evening, and allow ten minutes to clear all of it."
  icy:
    signs: ["icy, ice, slippery, slippy"]
    "yes": "The cards expect the ice to stay away, but do look before you set off."
    almost: "It looks cold, with perhaps an icy patch in the shade."
    not-yet: "The risk of ice does not look over yet."
    "no": "The cards lean towards ice underfoot."
    advice: "Go by the real forecast, and take corners and shaded stretches slowly."
    whole:
      out:
        - helps: [steadiness, warmth]
          "yes": "The cards lean towards no ice, but check the forecast and the ground before you set off."
          short: "{{ card.nom }}, which {{ deed }}, is a sure-footed card, and hints at ground that is merely wet. Black ice looks exactly the same, however, and no card can spot it. Heed any warning, and take shaded stretches gently."
      failed:
        - hinders: [haste, doubt, delay]
          almost: "It may be mostly clear of ice, with slippery patches just where you stop expecting them."
          not-yet: "Any ice may be slow to thaw, so go out later if you can."
          "no": "It may well be icy, so allow extra time and take it slowly."
          short: "The hazard is {{ card.nom }}, which {{ deed }}: being in a hurry on a surface that does not allow it. Go by the forecast and local warnings, wear shoes with grip, and if it looks bad, put the outing off."
  season-turn:
    whole:
      out:
        - helps: [warmth, steadiness]
          "yes": "The frosts look like keeping to their proper season, with no nasty surprise for your plants."
          short: "{{ card.nom }}, which {{ deed }}, is a mild card, and hints at a good long run of gentle nights. The pack has never lost a seedling, though. Look up your local frost dates, and keep some fleece handy either side of them."
      failed:
        - hinders: [haste, delay, doubt]
          almost: "The nights should be mostly frost-free, with perhaps one cold snap to catch you out."
          not-yet: "It is too soon to count on frost-free nights, so keep tender plants protected."
          "no": "A frost may well come outside its usual dates this year."
          short: "The warning is {{ card.nom }}, which {{ deed }}: a run of lovely days that makes everyone forget the nights. Frost likes a clear, still one best. Check the ten-day lows, and cover anything tender when they fall close to freezing."
