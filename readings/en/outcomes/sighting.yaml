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
details:
  aurora:
    signs: ["northern|southern lights, aurora, the lights"]
    "yes": "The cards think that you will see the lights."
    almost: "You may catch the lights, if only for a few minutes."
    not-yet: "The lights may take more than one night of waiting."
    "no": "The cards do not promise you the lights this time."
    advice: "Get away from street lamps, check the cloud forecast, and dress for a long wait."
  sky:
    names:
      a shooting star: "meteor*, shooting star~"
      the comet: "comet"
      the eclipse: "eclipse"
    "yes": "The cards think that you will see {{ it }}."
    almost: "You may catch {{ it }}, through a gap in the cloud."
    not-yet: "You may have to be patient for {{ it }}."
    "no": "The cards do not promise you {{ it }} this time."
    advice: "The clouds have the last word, so check the forecast and find a wide patch of sky."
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
    "yes": "The cards think that you will see {{ it }}."
    almost: "You may catch a glimpse of {{ it }}, with patience."
    not-yet: "It may take more than one outing to see {{ it }}."
    "no": "The cards do not promise you {{ it }} this time."
    advice: "Wild things keep their own diary, so keep quiet, keep looking and enjoy the outing."
