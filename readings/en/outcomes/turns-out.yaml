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
      the croissants: "croissant~"
      the Swiss roll: "swiss roll"
      the Bakewell tart: "bakewell"
      the tart: "tart"
      the baklava: "baklava"
      the madeleines: "madeleine~"
      the cornbread: "cornbread"
      the bara brith: "bara brith"
      the cupcakes: "cupcake~"
      the cinnamon rolls: "cinnamon roll~|bun~"
      the shortbread: "shortbread"
      the flapjacks: "flapjack~"
      the crumble: "crumble"
      the cobbler: "cobbler"
      the banana bread: "banana bread"
      the lemon drizzle: "lemon drizzle"
      the tiramisu: "tiramisu"
      the trifle: "trifle"
      the éclairs: "eclair~"
      the profiteroles: "profiteroles"
      the doughnuts: "doughnut~, donut~"
      the pancakes: "pancakes"
      the waffles: "waffles"
      the crêpes: "crepes"
      the quiche: "quiche"
      the pastry: "pastry"
      the strudel: "strudel"
      the stollen: "stollen"
      the yule log: "yule log"
      the mince pies: "mince pies"
      the blondies: "blondies"
      the cannoli: "cannoli"
      the churros: "churros"
      the mochi: "mochi"
      the gulab jamun: "gulab jamun"
      the icing: "icing"
      the frosting: "frosting"
      the buttercream: "buttercream"
      the ice cream: "ice cream"
      the truffles: "truffles"
      the mooncakes: "mooncake~"
      the sausage rolls: "sausage rolls"
      the babka: "babka"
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
      the popovers: "popovers"
      the choux: "choux"
      the cream puffs: "cream puffs"
      the baked Alaska: "baked alaska"
      the puff pastry: "puff pastry"
      the vol-au-vents: "vol au vent~"
      the croquembouche: "croquembouche"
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
      the focaccia: "focaccia"
      the brioche: "brioche"
      the challah: "challah"
      the ciabatta: "ciabatta"
      the baguette: "baguette~"
      the loaf: "loaf, loaves"
      the batch of hot cross buns: "hot cross bun~"
      the batch of bagels: "bagel~"
      the batch of rolls: "dinner|bread rolls"
      the panettone: "panettone"
      the naan: "naan"
      the pizza base: "pizza base|crust"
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
      the chutney: "chutney"
      the lemon curd: "lemon curd"
      the panna cotta: "panna cotta"
      the custard: "custard"
      the mousse: "mousse"
      the toffee: "toffee"
      the caramel: "caramel"
      the ganache: "ganache"
      the crème brûlée: "creme brulee"
      the flan: "flan"
      the blancmange: "blancmange"
      the yoghurt: "yoghurt, yogurt"
      the Turkish delight: "turkish delight"
      the nougat: "nougat"
      the barfi: "barfi, burfi"
      the aspic: "aspic"
      the jello: "jello, jell o"
    "yes": "The cards see {{ it }} setting nicely."
    almost: "The cards see {{ it }} setting, on the soft side."
    not-yet: "The cards would leave {{ it }} overnight before judging."
    "no": "The cards suspect that {{ it }} may end up as a very good sauce."
    advice: "Test a spoonful on a cold saucer, which knows more than the cards do."
    whole:
      out:
        - helps: [steadiness, clarity]
          "yes": "You should find {{ it }} properly set once it has had time to cool."
          short: "{{ card.nom }}, which {{ deed }}, is a firm sort of card, which is just what {{ it }} needs. Most things look too runny while they are still warm. Let it get completely cold, and do not prod it in the meantime."
      failed:
        - hinders: [haste, delay, doubt]
          almost: "You should get {{ it }} to set, though a little on the soft side."
          not-yet: "It looks as though {{ it }} will need longer to set than you had allowed."
          "no": "You may find that {{ it }} refuses to set, and tastes very good from a spoon."
          short: "The trouble is {{ card.nom }}, which {{ deed }}, and warns of a few minutes skimped in the heating or the cooling. Judge {{ it }} only when it is stone cold, and have some ice cream ready in case it pours."
  meat:
    names:
      the turkey: "turkey"
      the chicken: "chicken"
      the brisket: "brisket"
      the Wellington: "wellington"
      the roast: "roast, lamb, pork, beef"
      the goose: "goose"
      the duck: "duck"
      the lamb: "lamb"
      the ham: "ham"
      the pork: "pork"
      the beef: "beef"
      the ribs: "ribs"
      the steak: "steak~"
      the gammon: "gammon"
      the venison: "venison"
      the salmon: "salmon"
      the meatloaf: "meatloaf"
      the porchetta: "porchetta"
      the pheasant: "pheasant"
      the meatballs: "meatballs"
      the burgers: "burgers"
      the kebabs: "kebab~"
      the prime rib: "prime rib"
      the crackling: "crackling"
      the lobster: "lobster"
      the barbecue: "barbecue, bbq"
    "yes": "The cards see {{ it }} doing you proud."
    almost: "The cards see {{ it }} turning out well, a little later than planned."
    not-yet: "The cards think that {{ it }} may need longer than you expect."
    "no": "The cards suggest having plenty of gravy ready for {{ it }}."
    advice: "Let a thermometer say when it is safely done, and rest it before you carve."
    whole:
      out:
        - helps: [steadiness, warmth]
          "yes": "You should be proud of {{ it }}, and people will want seconds."
          short: "{{ card.nom }}, which {{ deed }}, stands for steady heat and a cook who can leave things alone. Heat does most of its best work without prodding. Check {{ it }} with a thermometer, and allow a proper rest before you serve."
      failed:
        - hinders: [haste, delay, doubt]
          almost: "You should pull off {{ it }}, though dinner may be a little late."
          not-yet: "You may need to give {{ it }} longer than the recipe says."
          "no": "You may not get {{ it }} quite as you hoped, so make plenty of sauce."
          short: "The danger is {{ card.nom }}, which {{ deed }}: cooking by the clock while hungry people ask how it is going. Let a thermometer decide when to serve {{ it }}, and have something for them to nibble meanwhile."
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
      the gumbo: "gumbo"
      the dal: "dal, daal, dhal"
      the pierogi: "pierogi*"
      the empanadas: "empanadas"
      the arepas: "arepas"
      the pupusas: "pupusas"
      the tamales: "tamales"
      the tacos: "tacos"
      the enchiladas: "enchiladas"
      the tabbouleh: "tabbouleh"
      the kheer: "kheer"
      the potato farls: "farls"
      the hush puppies: "hush puppies"
      the paella: "paella"
      the jollof: "jollof"
      the chilli: "the|my chilli|chili"
      the pasta: "pasta"
      the gnocchi: "gnocchi"
      the ravioli: "ravioli"
      the carbonara: "carbonara"
      the bolognese: "bolognese"
      the pizza: "pizza"
      the ramen: "ramen"
      the pho: "pho"
      the sushi: "sushi"
      the stir-fry: "stir fry"
      the fried rice: "fried rice"
      the pad thai: "pad thai"
      the samosas: "samosas"
      the pakoras: "pakoras"
      the dosa: "dosa~"
      the rotis: "roti~"
      the falafel: "falafel"
      the hummus: "hummus"
      the moussaka: "moussaka"
      the tagine: "tagine"
      the casserole: "casserole"
      the goulash: "goulash"
      the borscht: "borscht"
      the jambalaya: "jambalaya"
      the adobo: "adobo"
      the latkes: "latkes"
      the mac and cheese: "mac and cheese"
      the omelette: "omelette, omelet"
      the spring rolls: "spring rolls"
      the gyoza: "gyoza"
      the bao: "bao"
      the chowder: "chowder"
      the stuffing: "stuffing"
      the gravy: "gravy"
      the ratatouille: "ratatouille"
      the shakshuka: "shakshuka"
      the plov: "plov"
      the lumpia: "lumpia"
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
    signs:
      - "homebrew, home brew, wine, beer, cider, kimchi, sauerkraut, kombucha, ferment*"
      - "mead, kefir, ginger bug, my ale|lager|stout|ipa, elderflower champagne, miso & batch|homemade, demijohn"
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
      the sweater: "sweater"
      the cardigan: "cardigan"
      the scarf: "scarf"
      the socks: "socks"
      the hat: "hat"
      the shawl: "shawl"
      the mittens: "mittens"
      the skirt: "skirt"
      the shirt: "shirt"
      the trousers: "trousers"
      the jacket: "jacket"
      the waistcoat: "waistcoat"
      the blouse: "blouse"
      the cushion covers: "cushion~"
      your embroidery: "embroidery"
      your cross-stitch: "cross stitch"
      your needlepoint: "needlepoint"
      your tapestry: "tapestry"
      your patchwork: "patchwork"
      your macramé: "macrame"
      your weaving: "weaving"
      your amigurumi: "amigurumi"
      your cosplay: "cosplay"
      the hem: "hem, hemming"
      the bunting: "bunting"
      the tote bag: "tote bag"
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
      the decking: "decking, the|my deck"
      the patio: "patio"
      the fence: "fence"
      the shed: "shed"
      the pergola: "pergola"
      the bookcase: "bookcase, bookshelf"
      the panelling: "panelling, paneling"
      the grouting: "grout*"
      the backsplash: "backsplash, splashback"
      the skirting boards: "skirting"
      the cabinets: "cabinets"
      the worktop: "worktop~, countertop~"
      the kitchen: "kitchen look, paint* the|my kitchen"
      the bathroom: "bathroom"
      the ceiling: "ceiling"
      the feature wall: "feature|accent wall"
      the raised beds: "raised bed~"
      the treehouse: "treehouse, tree house"
      the birdhouse: "birdhouse, bird box"
      the chicken coop: "chicken coop"
      the coffee table: "coffee table"
      the headboard: "headboard"
      the upholstery: "upholster*, reupholster*"
      the flat-pack: "flat pack, flatpack"
      the Christmas lights: "christmas lights"
      the stairs: "stairs"
      the laminate: "laminate"
      the paint job: "paint job"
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
    whole:
      out:
        - helps: [steadiness, clarity]
          "yes": "Your new look should turn out well enough for people to ask where you had it done."
          short: "{{ card.nom }}, which {{ deed }}, stands for a steady hand and a good light. Home beauty jobs mostly go right for people who do a little at a time. Follow any instructions exactly, patch test included, and judge it by daylight."
      failed:
        - hinders: [haste, ideal, doubt]
          almost: "Your new look should be fine from a step away, with one bit that only you notice."
          not-yet: "Your new look may need a few days to settle before you like it."
          "no": "The look you get may be some way from the one you had pictured."
          short: "The danger is {{ card.nom }}, which {{ deed }}: the urge to do just a bit more to even it up. Most bathroom disasters begin there. Keep to any instructions and patch tests, and sleep on it before correcting anything."
  art:
    names:
      the portrait: "portrait"
      the painting: "my painting"
      the drawing: "drawing, sketch"
      the pots: "pots, kiln, pottery"
      the candles: "candle~"
      the resin: "resin"
      the photos: "photos, photographs"
      the model: "airfix, model kit|plane|ship|railway"
      the bath bombs: "bath bomb~"
      the soap: "soap"
      the tie-dye: "tie dye"
      the dyeing: "indigo vat, natural dye*"
      the mural: "mural"
      the sculpture: "sculpture"
      the mosaic: "mosaic"
      the watercolour: "watercolour~, watercolor~"
      the sketch: "sketch"
      the collage: "collage"
      the linocut: "linocut, lino print~"
      the prints: "prints"
      the glaze: "glaze & kiln|pot~|mug~|bowl~|pottery"
      the mug: "mug~"
      the vase: "vase"
      the stained glass: "stained glass"
      the wreath: "wreath"
      the scrapbook: "scrapbook"
      the calligraphy: "calligraphy"
      the carving: "carving"
      the miniatures: "miniatures, warhammer"
      the origami: "origami"
      the zine: "zine"
      the jewellery: "jewellery, jewelry"
      the piñata: "pinata"
      the terrarium: "terrarium"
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
  starter:
    whole:
      out:
        - helps: [warmth, steadiness]
          "yes": "Your starter is probably only asleep, and should be bubbling again before long."
          short: "{{ card.nom }}, which {{ deed }}, speaks of life under the surface. Yeast can sulk for a long time without dying. Feed it, keep it warm and watch for bubbles, but bin it if you see fur or pink streaks."
      failed:
        - hinders: [delay, doubt, strain]
          almost: "Your starter can probably be brought round, though it will take several feeds."
          not-yet: "It is too soon to call your starter dead, and too soon to expect much of it."
          "no": "Your starter may be past reviving, so be ready to begin a fresh jar."
          short: "The worry is {{ card.nom }}, which {{ deed }}, and points to tired, hungry yeast. If there is fur or a pink streak, bin it. Otherwise give it warmth and a few days of feeds, and let the bubbles decide."
  ferment:
    whole:
      out:
        - helps: [steadiness, warmth]
          "yes": "Your batch looks set to come out pleasantly sour, just as it should."
          short: "{{ card.nom }}, which {{ deed }}, suggests a jar getting on with its work. Fermenting is seldom pretty halfway through. No card can tell what is safe to eat, so follow the recipe, ease off any pressure, and bin anything furry or rotten-smelling."
      failed:
        - hinders: [delay, haste, doubt]
          almost: "Your batch should get there, though it may come out sharper or livelier than you meant."
          not-yet: "Your jar probably needs more time before you can tell how it will turn out."
          "no": "This jar may not turn out as you hoped, so look it over carefully before tasting."
          short: "The catch is {{ card.nom }}, which {{ deed }}: a ferment goes at the pace of your kitchen, whatever the recipe promised. Let out any gas and check the surface. If it is furry or smells rotten, throw it away untasted."
  survive-journey:
    whole:
      out:
        - helps: [steadiness, support]
          "yes": "What you have made should last the distance and reach the table looking like itself."
          short: "{{ card.nom }}, which {{ deed }}, is a level, unshakeable card, and suggests that nobody will guess what your dish has been through. Pack it in a snug box, keep it cool, and add any topping at the last moment."
      failed:
        - hinders: [haste, strain, delay]
          almost: "What you have made should reach the table, with one side best turned to the wall."
          not-yet: "Your dish will need better packing before you can trust it to last."
          "no": "Your dish may reach the table looking rather less fine than it does now."
          short: "The risk is {{ card.nom }}, which {{ deed }}. It stands for warmth, jolts and waiting about, none of which ever improved a dish. Keep yours cool and level in a tight box, and save a little garnish for repairs."
  rescue:
    whole:
      out:
        - helps: [clarity, steadiness]
          "yes": "The damage looks fixable, and soon you may be the only one who knows it was there."
          short: "{{ card.nom }}, which {{ deed }}, is a mender's card, and suggests that this looks worse than it is. Plenty of people have had the very same mishap. Look up their remedy, and try it on a little bit first."
      failed:
        - hinders: [haste, ideal, strain]
          almost: "You can probably save most of it, though a trace of the mishap may remain."
          not-yet: "The damage may yet be put right, but probably not at the first attempt."
          "no": "This may be easier to start afresh than to rescue."
          short: "The danger is {{ card.nom }}, which {{ deed }}, and warns of trying three remedies at once. That is how a mishap becomes a disaster. Give the gentlest fix one fair try before you decide whether to start again."
  photos:
    whole:
      out:
        - helps: [warmth, clarity]
          "yes": "The photos should come out well, and better than you are expecting."
          short: "{{ card.nom }}, which {{ deed }}, suggests kind light and a shutter that clicks at the right moment. The best shot is often the one nobody fussed over. When you see the results, get a print of the one you like."
      failed:
        - hinders: [ideal, doubt, haste]
          almost: "The photos should give you something worth keeping, even if not every shot works."
          not-yet: "You may not like the photos at first, but they could grow on you."
          "no": "The photos may not match the picture you have in your head."
          short: "The catch is {{ card.nom }}, which {{ deed }}: your own eye, which will go straight to whatever is wrong. Nobody else will look that hard. Show a friend before you pass judgement, and throw nothing away for a month."
  like-grandmas:
    whole:
      out:
        - helps: [warmth, steadiness]
          "yes": "Yours should taste enough like the family original to take you straight back to that table."
          short: "{{ card.nom }}, which {{ deed }}, stands for all the times you have eaten this dish. Your tongue knows the parts of the recipe that nobody wrote down. Trust it on the seasoning, and note what you did for whoever cooks it next."
      failed:
        - hinders: [ideal, past, haste]
          almost: "Yours should come very close to the family original, with one little something you cannot place."
          not-yet: "It may take a few more tries before yours tastes like the one you remember."
          "no": "The family recipe may taste a little different in your hands, and still be good."
          short: "Your rival is {{ card.nom }}, which {{ deed }}: the memory of having it made for you, which is an ingredient no shop sells. Family cooks also leave things out of recipes. Ask anyone who knows that kitchen what really went in."
  will-it-fit:
    whole:
      out:
        - helps: [clarity, steadiness]
          "yes": "It looks as though it will fit the space, snugly enough to seem planned."
          short: "{{ card.nom }}, which {{ deed }}, is a precise sort of card, and expects just enough room. It would still like you to use a tape measure. Check the space and every doorway or turn on the way to it."
      failed:
        - hinders: [ideal, means, haste]
          almost: "It should fit at a squeeze, though something may have to come off or move out."
          not-yet: "It is too soon to say that it will fit, so get the tape measure out first."
          "no": "It may be just too big for the space you have in mind."
          short: "The trouble is {{ card.nom }}, which {{ deed }}: judging by eye, which always finds a few inches that are not there. Measure at the narrowest point, counting handles and edges, and try a cardboard outline before you pay or lift."
  right-tool:
    whole:
      out:
        - helps: [steadiness, clarity]
          "yes": "Your machine should be up to the job, provided you let it take its time."
          short: "{{ card.nom }}, which {{ deed }}, is a workhorse of a card, and suggests that the right setting will matter more than brute force. See that the manual allows this job, then start with a test where a mistake would not matter."
      failed:
        - hinders: [strain, haste, means]
          almost: "Your machine may just manage the job, in short goes and with the right attachment."
          not-yet: "Do not trust your machine with the whole job until it has passed a trial run."
          "no": "Your machine may be the wrong one for this job, so think about borrowing another."
          short: "The risk is {{ card.nom }}, which {{ deed }}: the urge to push harder when nothing is happening. That is how tools and materials get spoilt. Check the maker's advice, test a little first, and stop at any labouring or marking."
  assembly:
    whole:
      out:
        - helps: [clarity, steadiness]
          "yes": "It should all go together properly, and end up looking like the picture on the box."
          short: "{{ card.nom }}, which {{ deed }}, is a methodical card, the sort that counts the screws first. The baffling step usually makes sense once you turn the diagram round. Follow the instructions in order, and check every fixing before use."
      failed:
        - hinders: [haste, strain, doubt]
          almost: "You should get it put together, after doing one step twice."
          not-yet: "Putting it together may take a good deal longer than the instructions claim."
          "no": "It may not go together right at the first attempt, so expect some undoing."
          short: "The trouble is {{ card.nom }}, which {{ deed }}: two parts that look identical and are not. Go back through the diagrams, get help with anything heavy, and do not use it until every spare screw is accounted for."
  enough-food:
    whole:
      out:
        - helps: [warmth, support]
          "yes": "There should be enough food for everyone, and probably some left over for tomorrow."
          short: "{{ card.nom }}, which {{ deed }}, is a generous card, and suspects that anyone who worries about quantities has already allowed for seconds. People take less when there is talking to do. Count the portions once, and add some bread for reassurance."
      failed:
        - hinders: [means, doubt, strain]
          almost: "The food should just about go round, provided nobody counts on seconds."
          not-yet: "Do not call it enough food until you have counted the portions against the guests."
          "no": "The food may run a little short for that many, so add something filling."
          short: "The risk is {{ card.nom }}, which {{ deed }}: the first few in the queue, who serve themselves as though there were no queue. Divide up the main dish yourself, and stretch it with bread and a big salad."
  colour-choice:
    whole:
      out:
        - helps: [warmth, clarity]
          "yes": "The colour you have in mind should suit the space, and look as if it always belonged."
          short: "{{ card.nom }}, which {{ deed }}, has a good eye, and says that you keep returning to this look for a reason. A new colour always startles until the usual things are back around it. Live with a big sample for two days first."
      failed:
        - hinders: [ideal, doubt, haste]
          almost: "The look should work, though perhaps a shade softer than the one you picked."
          not-yet: "It is too soon to trust that colour until you have seen it in your own light."
          "no": "That colour may look rather different in your home from how you picture it."
          short: "The catch is {{ card.nom }}, which {{ deed }}: the picture in your head, which has perfect daylight all day long. Colours grow stronger over a large area. Paint a big sheet of card, and look at it in place morning and evening."
  substitution:
    whole:
      out:
        - helps: [openness, steadiness]
          "yes": "The recipe should survive the change of ingredient, and turn out well worth eating."
          short: "{{ card.nom }}, which {{ deed }}, is a resourceful card, and remembers that plenty of good recipes began with an empty cupboard. Look up whether your swap needs anything adjusting, especially liquid or raising agent, and keep an eye on it as it cooks."
      failed:
        - hinders: [means, haste, ideal]
          almost: "The recipe should still work, though the texture may give the change away."
          not-yet: "The recipe may need one more adjustment before it works without that ingredient."
          "no": "Without the proper ingredient, it may come out as something rather different from the recipe."
          short: "The catch is {{ card.nom }}, which {{ deed }}: that ingredient may have been doing a job, such as lifting, binding or thickening, besides tasting nice. Find out which, and if there is still time, try a spoonful before cooking the lot."
