"yes":
  - "The cards think you will be lucky."
  - "It looks worth going out for."
almost:
  - "There is a fair chance, with patience."
  - "You may be lucky, for a moment."
not-yet:
  - "It may take more than one outing."
  - "It looks a little early for that."
  - "The luck may come on a later day."
"no":
  - "The cards do not promise you luck with it."
  - "The cards would not count on it this time."
  - "It looks unlikely on this occasion."
advice: "Nature keeps its own diary, so dress warmly and enjoy the outing."
whole:
  out:
    - helps: [steadiness, openness]
      "yes": "The cards think that you will be in luck, if you give it time."
      short: "{{ card.nom }}, which {{ deed }}, favours whoever can keep still the longest. Nature keeps early hours, so go at the quiet end of the day, and ask a regular where they would wait."
  failed:
    - hinders: [delay, haste, doubt]
      almost: "You may be in luck, though only just as you are packing up."
      not-yet: "You may need more than one try before you are in luck."
      "no": "The cards do not promise you any luck this time."
      short: "{{ card.nom }}, which {{ deed }}, reminds you that nature takes no bookings. Go early, ask a regular where to wait, and take a flask, so that it is a good morning either way."
details:
  aurora:
    signs:
      - "northern|southern lights, aurora, the lights"
      - "borealis, australis, auroras"
    "yes": "The cards think that you will see the lights."
    almost: "You may catch the lights, if only for a few minutes."
    not-yet: "The lights may take more than one night of waiting."
    "no": "The cards do not promise you the lights this time."
    advice: "Get away from street lamps, check the cloud forecast, and dress for a long wait."
    whole:
      out:
        - helps: [openness, steadiness]
          "yes": "The cards think that you will see the lights."
          short: "{{ card.nom }}, which {{ deed }}, suggests a clear sky and a reward for cold feet. Check the aurora and cloud forecasts, get away from the street lamps, and stay out half an hour longer than you want to."
      failed:
        - hinders: [delay, ideal, doubt]
          almost: "You may see the lights, though paler than in the photographs."
          not-yet: "The lights may keep you waiting for another night."
          "no": "The cards do not promise you the lights this time."
          short: "{{ card.nom }}, which {{ deed }}, hints at cloud in just the wrong place. Watch the forecast and try every clear night that you get, and plan days that would be worth having anyway."
  sky:
    names:
      a shooting star: "meteor*, shooting star~, shooting stars, meteor, falling star"
      the comet: "comet"
      the eclipse: "eclipse"
      the meteor shower: "meteor shower, perseids, geminids"
      the Milky Way: "milky way"
      the space station: "space station, the iss"
      the supermoon: "supermoon, super moon"
      a rainbow: "rainbow"
      the sunrise: "sunrise"
      the sunset: "sunset"
      the stars: "stargaz*, see the? stars"
      the blood moon: "blood moon"
      Saturn: "saturn"
      Jupiter: "jupiter"
    "yes": "The cards think that you will see {{ it }}."
    almost: "You may catch {{ it }}, through a gap in the cloud."
    not-yet: "You may have to be patient for {{ it }}."
    "no": "The cards do not promise you {{ it }} this time."
    advice: "The clouds have the last word, so check the forecast and find a wide patch of sky."
    whole:
      out:
        - helps: [clarity, openness]
          "yes": "You stand a good chance of seeing {{ it }}, with the sky clearing when it matters."
          short: "{{ card.nom }}, which {{ deed }}, hints at a gap in the clouds just where you want one. Check the forecast and the best hour for {{ it }}, and find an open view. Anything involving the sun needs proper eclipse glasses."
      failed:
        - hinders: [delay, doubt, haste]
          almost: "You may catch a glimpse of {{ it }}, though only between clouds."
          not-yet: "You may have to wait for a clearer sky to see {{ it }}."
          "no": "Cloud may come between you and {{ it }} this time."
          short: "In the way is {{ card.nom }}, which {{ deed }}: the sort of cloud that moves off just after everyone has gone indoors. Check the forecast, and give {{ it }} longer than feels sensible. For the sun, use proper eclipse glasses."
  fishing:
    signs: ["catch ... fish, fishing, bite"]
    "yes": "The cards think that the fish will bite."
    almost: "You may land one, with patience."
    not-yet: "The fish may keep you waiting."
    "no": "The cards do not promise you a catch."
    advice: "The fish keep their own diary, so take a flask and enjoy the water."
  returning:
    signs: ["be back, come back"]
    "yes": "The cards think that your visitor will be back."
    almost: "Your visitor may well be back, in its own time."
    not-yet: "Your visitor may stay away a little longer."
    "no": "The cards cannot promise a return, though wild things do come and go."
    advice: "Wild creatures wander when there is food elsewhere, so keep putting a little out."
    whole:
      out:
        - helps: [steadiness, warmth]
          "yes": "You should see your wild neighbours back in their old spot."
          short: "{{ card.nom }}, which {{ deed }}, is a card of old habits, and wild things have a long memory for a place that suited them. They tend to return unannounced. Leave the spot undisturbed, and check it early and late in the day."
      failed:
        - hinders: [delay, silence, others]
          almost: "Your wild neighbours will probably be back, though later than you expect them."
          not-yet: "It looks a little early to expect your wild neighbours back."
          "no": "Your wild neighbours may choose another spot this season, which need not mean for good."
          short: "The wait comes from {{ card.nom }}, which {{ deed }}. It hints at better feeding somewhere else for now, and wild things leave no forwarding address. Keep an eye on the old spot, and ask who has seen them nearby."
  creature:
    names:
      a whale: "whale~, orca~"
      dolphins: "dolphin~"
      a kingfisher: "kingfisher"
      puffins: "puffin~"
      lions: "lion~"
      a leopard: "leopard~"
      an otter: "otter~"
      seals: "seal~"
      turtles: "turtle~"
      deer: "deer"
      red squirrels: "red squirrel~"
      the hedgehog: "hedgehog~"
      the robin: "robin~"
      a nightingale: "nightingale~"
      glow worms: "glow worm~, glowworm~"
      fireflies: "fireflies, firefly, lightning bugs"
      a pine marten: "pine marten~"
      a bittern: "bittern~"
      the swallows: "swallows"
      the swifts: "swifts"
      the murmuration: "murmuration~"
      goldfinches: "goldfinch*"
      ospreys: "osprey~"
      hummingbirds: "hummingbird~"
      an eagle: "eagle~"
      an owl: "owl~"
      a badger: "badger~"
      a fox: "fox, foxes"
      a bear: "a bear, bears, grizzly"
      a moose: "moose"
      elephants: "elephant~"
      a tiger: "tiger~"
      a cheetah: "cheetah~"
      a rhino: "rhino~"
      giraffes: "giraffe~"
      gorillas: "gorilla~"
      penguins: "penguin~"
      orcas: "orca~"
      a shark: "shark~"
      manta rays: "manta~"
      beavers: "beaver~"
      bats: "bats"
      a woodpecker: "woodpecker~"
      a heron: "heron~"
      wolves: "wolves, a wolf"
      a koala: "koala~"
      kangaroos: "kangaroo~"
      a platypus: "platypus"
      a sloth: "sloth~"
      manatees: "manatee~"
      butterflies: "butterflies, butterfly"
      flamingos: "flamingo*"
      the bluebells: "bluebell~"
      the cherry blossom: "cherry blossom~"
      a hare: "hare, hares"
      a cuckoo: "cuckoo"
    "yes": "The cards think that you will see {{ it }}."
    almost: "You may catch a glimpse of {{ it }}, with patience."
    not-yet: "It may take more than one outing to see {{ it }}."
    "no": "The cards do not promise you {{ it }} this time."
    advice: "Wild things keep their own diary, so keep quiet, keep looking and enjoy the outing."
    whole:
      out:
        - helps: [steadiness, openness]
          "yes": "The cards think that you will see {{ it }}."
          short: "{{ card.nom }}, which {{ deed }}, rewards whoever is still looking when the others have got their phones out. Ask where the last sighting was, and watch with your own eyes before you reach for the camera."
      failed:
        - hinders: [delay, haste, doubt]
          almost: "You may get a glimpse of {{ it }}, and not much more than a glimpse."
          not-yet: "It may take a second outing to see {{ it }}."
          "no": "The cards do not promise you {{ it }} this time."
          short: "{{ card.nom }}, which {{ deed }}, reminds you that wild animals keep no appointments. Ask someone local about the best hour, allow longer than seems reasonable, and enjoy whatever else turns up."
  garden-visitors:
    whole:
      out:
        - helps: [warmth, steadiness]
          "yes": "The wildlife should find what you have put out for it, and make itself at home."
          short: "{{ card.nom }}, which {{ deed }}, is a hospitable card, and hints at one bold visitor, with the rest following once it has been seen to survive. Leave everything where it is, and watch from indoors at different times of day."
      failed:
        - hinders: [delay, doubt, haste]
          almost: "You should get wild visitors, though perhaps not the ones you invited."
          not-yet: "The wildlife may take a season to trust what you have put out for it."
          "no": "The wildlife may pass your offering by where it is now."
          short: "The delay is {{ card.nom }}, which {{ deed }}: wild things are deeply suspicious of anything new, however kindly meant. Check that the spot suits the guests you want, let some cover grow nearby, and resist peering in."
  blooms:
    whole:
      out:
        - helps: [warmth, openness]
          "yes": "Your timing looks good, and you should catch the colour at or near its best."
          short: "{{ card.nom }}, which {{ deed }}, is a card of things coming into season, and hints at turning a corner and stopping mid-sentence. Plants go by the weather, so check this week's photos from the spot, and go early for the light."
      failed:
        - hinders: [delay, haste, ideal]
          almost: "You should catch some lovely colour, if a few days either side of its peak."
          not-yet: "You may be a little early to see the colour at its best."
          "no": "You may miss the very best of the colour, though there should be something to see."
          short: "The catch is {{ card.nom }}, which {{ deed }}: the season keeps its own calendar and has not seen yours. Sunny slopes and shady ones can be a week or more apart. Ask locally where the display is best just now."
