# Whether a cake, a dish, a piece of craft or a DIY job will turn out well. A short reading; it may or may not have been started.
quick: true
"yes": "The cards see it turning out well."
almost: "It should turn out well, with one flaw that only you will notice."
not-yet: "It may need more time, or a second go, to come right."
"no": "It may not come out quite as you pictured it."
advice: "Read the instructions to the end, and allow more time than they say."
whole:
  out:
    - helps: [steadiness, warmth]
      "yes": "The cards see it turning out well, and you being asked how you did it."
      short: "{{ card.nom }}, which {{ deed }}, favours the maker who follows the instructions and then leaves things alone. Give each stage its full time, and take a picture before anyone else gets near it."
  failed:
    - hinders: [haste, ideal, doubt]
      almost: "It should turn out well enough, with one flaw that only you will notice."
      not-yet: "This one may be the practice run."
      "no": "It may not come out quite as you pictured it."
      short: "{{ card.nom }}, which {{ deed }}, warns against hurrying the dull part, which is where these things are won and lost. Read the method through once more, and allow longer than it says."
details:
  risky:
    signs: ["wiring, rewir*, gas pipe|fire|boiler, fuse box, load bearing, the roof, canning, foraged"]
    warning: "That is a job where safety matters, so the cards will not vouch for it."
    note: "Have it checked by someone qualified before anybody relies on it."
  cake:
    names:
      the cheesecake: "cheesecake"
      the cake: "cake~"
      the sponge: "sponge"
      the brownies: "brownie~"
      the cookies: "cookie~"
      the biscuits: "biscuit~"
      the scones: "scone~"
      the muffins: "muffin~, cupcake~"
      the pie: "pie"
      the gingerbread: "gingerbread"
    "yes": "The cards see {{ it }} turning out beautifully."
    almost: "The cards see {{ it }} tasting right, whatever the looks."
    not-yet: "The cards would give {{ it }} a little longer than you planned."
    "no": "The cards suspect that {{ it }} may not quite match the picture."
    advice: "Allow plenty of time for cooling, and remember how much can be hidden under cream."
    whole:
      out:
        - helps: [warmth, steadiness]
          "yes": "The cards see {{ it }} turning out beautifully."
          short: "{{ card.nom }}, which {{ deed }}, suggests a clean plate and somebody asking for the recipe. The hard part is the waiting, so allow the full time to cool or set before you touch a thing."
      failed:
        - hinders: [haste, ideal, doubt]
          almost: "{{ it | capital }} should taste better than the looks suggest."
          not-yet: "{{ it | capital }} may need more time than you were planning to give."
          "no": "The cards suspect that {{ it }} may not quite match the picture."
          short: "{{ card.nom }}, which {{ deed }}, warns against peeking, prodding and cutting too soon. Leave well alone for the full time, and remember how much can be hidden under cream."
  delicate:
    names:
      the macarons: "macaron~"
      the soufflé: "souffle"
      the pavlova: "pavlova"
      the meringue: "meringue~"
      the Yorkshire puddings: "yorkshire~"
    "yes": "The cards see {{ it }} rising to the occasion."
    almost: "The cards see {{ it }} a little lopsided, and eaten to the last crumb."
    not-yet: "The cards think that {{ it }} may take another attempt to perfect."
    "no": "The cards would not promise perfection from {{ it }} this time."
    advice: "Get the oven to the right heat first, and then keep the door shut."
    whole:
      out:
        - helps: [steadiness, clarity]
          "yes": "The cards see {{ it }} rising to the occasion."
          short: "{{ card.nom }}, which {{ deed }}, speaks for a steady nerve and a shut oven door. Follow the timings to the minute, and have your audience ready, since perfection of this kind does not last."
      failed:
        - hinders: [haste, doubt, ideal]
          almost: "The cards see {{ it }} coming out nearly right, and tasting entirely so."
          not-yet: "It may take one more batch to get {{ it }} right."
          "no": "The cards would not promise perfection from {{ it }} this time."
          short: "{{ card.nom }}, which {{ deed }}, warns against opening the oven for just one look. Get the temperature exact and keep your hands behind your back. Even a collapse gets eaten."
  bread:
    names:
      the sourdough: "sourdough"
      the bread: "bread, loaf, focaccia"
      the dough: "dough"
    "yes": "The cards see {{ it }} turning out just as it should."
    almost: "The cards see {{ it }} a little dense, and very good warm."
    not-yet: "The cards think that {{ it }} may want more time."
    "no": "The cards suspect that {{ it }} may be more practice than triumph."
    advice: "Go by how it looks and feels rather than by the clock, since yeast has not read the recipe."
    whole:
      out:
        - helps: [steadiness, warmth]
          "yes": "The cards see {{ it }} rising to something that you can be proud of."
          short: "{{ card.nom }}, which {{ deed }}, favours the baker who can leave things alone. Find it somewhere warm, and go by its look rather than the clock, since it has not read the recipe."
      failed:
        - hinders: [haste, delay, doubt]
          almost: "{{ it | capital }} should rise, if a little less than you hoped."
          not-yet: "{{ it | capital }} looks to need more time than you have allowed."
          "no": "The cards suspect that {{ it }} may come out on the solid side."
          short: "{{ card.nom }}, which {{ deed }}, warns against impatience, the cause of most flat loaves. Give it a warmer spot and longer than seems necessary. If all else fails, there is toast."
  setting:
    names:
      the jam: "jam"
      the marmalade: "marmalade"
      the jelly: "jelly"
      the fudge: "fudge"
    "yes": "The cards see {{ it }} setting nicely."
    almost: "The cards see {{ it }} setting, on the soft side."
    not-yet: "The cards would leave {{ it }} overnight before judging."
    "no": "The cards suspect that {{ it }} may end up as a very good sauce."
    advice: "Test a spoonful on a cold saucer, which knows more than the cards do."
  meat:
    names:
      the turkey: "turkey"
      the chicken: "chicken"
      the brisket: "brisket"
      the Wellington: "wellington"
      the roast: "roast, lamb, pork, beef"
    "yes": "The cards see {{ it }} doing you proud."
    almost: "The cards see {{ it }} turning out well, a little later than planned."
    not-yet: "The cards think that {{ it }} may need longer than you expect."
    "no": "The cards suggest having plenty of gravy ready for {{ it }}."
    advice: "Let a thermometer say when it is safely done, and rest it before you carve."
    whole:
      out:
        - helps: [steadiness, warmth]
          "yes": "You should be proud of {{ it }}, and people will want seconds."
          short: "{{ card.nom }}, which {{ deed }}, stands for steady heat and a cook who can leave things alone. Meat does most of its best work unwatched. Check {{ it }} with a thermometer, and allow a proper rest before you carve."
      failed:
        - hinders: [haste, delay, doubt]
          almost: "You should pull off {{ it }}, though dinner may be a little late."
          not-yet: "You may need to give {{ it }} longer than the recipe says."
          "no": "You may not get {{ it }} quite as you hoped, so make plenty of gravy."
          short: "The danger is {{ card.nom }}, which {{ deed }}: cooking by the clock while hungry people ask how it is going. Let a thermometer decide when {{ it }} is done, and have something for them to nibble meanwhile."
  dish:
    names:
      the curry: "curry"
      the biryani: "biryani"
      the lasagne: "lasagne, lasagna"
      the stew: "stew, casserole"
      the soup: "soup"
      the risotto: "risotto"
      the dumplings: "dumpling~"
      the potatoes: "roasties, potatoes"
      the pudding: "pudding"
      dinner: "dinner"
    "yes": "The cards see clean plates after {{ it }}."
    almost: "The cards see {{ it }} going down well, after a last-minute adjustment."
    not-yet: "The cards would allow extra time for {{ it }}."
    "no": "The cards suspect that {{ it }} may not be quite what you intended."
    advice: "Check it as you go, and do not apologise for it before anyone has had a mouthful."
    whole:
      out:
        - helps: [warmth, steadiness]
          "yes": "The cards see clean plates after {{ it }}."
          short: "{{ card.nom }}, which {{ deed }}, suggests the kind of silence at table that a cook likes to hear. Taste as you go, and do not apologise for anything when you serve it."
      failed:
        - hinders: [haste, doubt, ideal]
          almost: "{{ it | capital }} should go down well, after a small rescue near the end."
          not-yet: "{{ it | capital }} may need longer than you have allowed."
          "no": "The cards suspect that {{ it }} may not be quite what you intended."
          short: "{{ card.nom }}, which {{ deed }}, warns against rushing the last ten minutes. Taste before you serve, reach for salt or lemon, and remember that nobody else knows what it was meant to be like."
  brew:
    signs: ["homebrew, home brew, wine, beer, cider, kimchi, sauerkraut, kombucha, ferment*"]
    "yes": "The cards see a batch to be proud of."
    almost: "The batch should be good, with a character all its own."
    not-yet: "The batch may need longer before it shows its best."
    "no": "This batch may be the one that you learn from."
    advice: "Keep everything very clean, and throw out anything mouldy, whatever the cards say."
    whole:
      out:
        - helps: [steadiness, warmth]
          "yes": "Your batch should ferment nicely and taste as you hoped."
          short: "{{ card.nom }}, which {{ deed }}, stands for slow work going well in a dark corner. Most good ferments pass through a stage of looking like a mistake. Cards have no nose, so check yours against the recipe before tasting."
      failed:
        - hinders: [haste, delay, doubt]
          almost: "Your batch should come good, if a little sharper or livelier than you planned."
          not-yet: "Your batch probably needs longer to ferment before you judge it."
          "no": "This batch may not taste the way you hoped."
          short: "{{ card.nom }}, which {{ deed }}, warns that a ferment keeps its own timetable, however often you go and look at it. Follow the recipe on temperature and letting out gas, and throw away anything furry or foul."
  needle:
    names:
      the jumper: "jumper, sweater"
      the dress: "dress"
      the quilt: "quilt"
      the blanket: "blanket"
      the curtains: "curtain~"
      the costume: "cosplay, costume"
      your knitting: "knit*"
      your crochet: "crochet*"
      your sewing: "sew*"
    "yes": "The cards see {{ it }} coming together beautifully."
    almost: "The cards see {{ it }} turning out well, with a slip that only you will find."
    not-yet: "The cards see some unpicking before {{ it }} can come right."
    "no": "The cards suspect that {{ it }} may stray a little from the pattern."
    advice: "Measure again before the next step, and stop for the night at your first tired mistake."
    whole:
      out:
        - helps: [steadiness, clarity]
          "yes": "You should end up with {{ it }} looking just as you hoped."
          short: "{{ card.nom }}, which {{ deed }}, stands for patient stitches adding up. Nearly everything made with thread or wool looks wrong until it is pressed or blocked. Keep the tape measure handy, and do not judge {{ it }} late at night."
      failed:
        - hinders: [haste, strain, doubt]
          almost: "You should get {{ it }} right, after a little unpicking."
          not-yet: "You may need a few more evenings to get {{ it }} looking right."
          "no": "You may find {{ it }} turning out rather differently from the plan."
          short: "{{ card.nom }}, which {{ deed }}, warns of the slip that everyone hopes will sort itself out further along. Stitches seldom do. Lay {{ it }} flat in daylight and measure, and try anything tricky on a scrap first."
  diy:
    names:
      the shelves: "shelf, shelves"
      the tiling: "tiling, tiles"
      the wallpaper: "wallpaper*"
      the floor: "laminate, floor*"
      the plastering: "plaster*"
      the wardrobe: "wardrobe"
      the cupboards: "cupboard~"
      the bench: "bench"
      the dresser: "dresser"
    "yes": "The cards see you making a good job of {{ it }}."
    almost: "The cards see a decent job of {{ it }}, apart from one corner."
    not-yet: "The cards would allow twice as long for {{ it }} as you planned."
    "no": "The cards suspect that part of {{ it }} may need doing twice."
    advice: "Most of the result is in the preparation, so measure twice and start where it will show least."
    whole:
      out:
        - helps: [steadiness, clarity]
          "yes": "The cards see you making a good job of {{ it }}."
          short: "{{ card.nom }}, which {{ deed }}, favours whoever measures twice and reads the instructions once. Spend longer on the preparation than feels reasonable, and start where a mistake would show least."
      failed:
        - hinders: [haste, ideal, means]
          almost: "You should make a decent job of {{ it }}, with one corner best not looked at."
          not-yet: "Expect {{ it }} to take a weekend longer than you think."
          "no": "The cards suspect that part of {{ it }} may need doing twice."
          short: "{{ card.nom }}, which {{ deed }}, warns of the moment when you decide that it is near enough. Check each stage before the next, and stop for the day once you start swearing."
  beauty:
    signs: ["box dye, hair, nails"]
    "yes": "The cards see you pleased with the result."
    almost: "It should look good, if not exactly like the picture."
    not-yet: "It may take a second go to get the look that you want."
    "no": "The result may be some way from the picture on the box."
    advice: "Do the patch test, and keep to the times on the packet."
  art:
    names:
      the portrait: "portrait"
      the painting: "my painting"
      the drawing: "drawing, sketch"
      the pots: "pots, kiln, pottery"
      the candles: "candle~"
      the resin: "resin"
    "yes": "The cards see you pleased with {{ it }}."
    almost: "The cards see {{ it }} turning out well, though not quite as planned."
    not-yet: "The cards would not judge {{ it }} until the very end."
    "no": "The cards suspect that {{ it }} may teach you something for next time."
    advice: "Leave it alone for longer than you want to, and then look with fresh eyes."
    whole:
      out:
        - helps: [steadiness, clarity]
          "yes": "You should be pleased with {{ it }}, and keen to show somebody."
          short: "For you is {{ card.nom }}, which {{ deed }}. It stands for care in the dull early stages, which is what shows at the end. Give {{ it }} plenty of time, and when people admire your work, do not point out the flaws."
      failed:
        - hinders: [ideal, haste, doubt]
          almost: "You should be happy with {{ it }}, apart from a flaw that only you will notice."
          not-yet: "It may take another go to get {{ it }} the way you want."
          "no": "You may not get quite what you pictured from {{ it }} this time."
          short: "Against you is {{ card.nom }}, which {{ deed }}. It is the perfect version in your head, which never had to deal with real materials. Note down how you went about {{ it }}, so that next time you need only change one thing."
