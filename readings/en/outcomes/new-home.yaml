# Whether the asker's household will be happy in a new flat or house. It may be rented or bought, and they may or may not have moved in.
slow: true
"yes": "The cards see you happy in your new home."
almost: "You should be happy in the new place, once you know its quirks."
not-yet: "The new place may take a while to feel like home."
"no": "The new place may need some changes before it really suits you."
dated: "The new place may feel like home {{ time }}."
early: "You may have a first moment of feeling at home {{ time }}."
undated: "The cards cannot say when the new place will feel like home."
open:
  what-ahead:
    out: "Life in the new place looks set to be happy."
    failed: "The new place may take a while to feel like home."
details:
  children:
    signs: ["kids, children, boys, girls, son, daughter"]
    "yes": "The cards see the children happy in the new home."
    almost: "The children should be happy there, once they know its corners."
    not-yet: "The new place may take a while to feel like home to the children."
    "no": "The children may need some changes before the new place suits them."
    note: "Children settle once their own things are round them and they have made one friend nearby."
  alone:
    signs: ["living|live alone, of my own, on my own, by myself"]
    "yes": "The cards see you happy in a place of your own."
    almost: "You should enjoy living on your own, once you are used to the quiet."
    not-yet: "Living on your own may take a while to feel natural."
    "no": "Living on your own may need some company built into the week."
    note: "The first evenings can feel very quiet, and then one day the quiet starts to feel like yours."
  regret:
    signs: ["mistake, regret*, ever love"]
    note: "Nearly everybody has a spell of wondering what they have done, and it is a poor guide to how they feel a year later."
  kind:
    names:
      the new flat: "flat"
      the new apartment: "apartment"
      the condo: "condo"
      the bungalow: "bungalow"
      the cottage: "cottage"
      the farmhouse: "farmhouse"
      the new house: "house, new build, terrace"
    "yes": "The cards see you happy in {{ it }}."
    almost: "You should be happy in {{ it }}, once you know its quirks."
    not-yet: "{{ it | capitalize }} may take a while to feel like home."
    "no": "{{ it | capitalize }} may need some changes before it really suits you."
    open:
      what-ahead:
        out: "Life in {{ it }} looks set to be happy."
        failed: "{{ it | capitalize }} may take a while to feel like home."
out:
  warmth:
    with: past
    why: "What will make those rooms happy is the way that you live in them."
    for: "You have a gift for making a place welcoming, and it works even with boxes in the hall."
    against: "The pull of the old address is weakening. You can remember it fondly without measuring every cupboard against it."
    close: "So there is room now for some new memories, and your hospitality will start them. Ask someone you love round for a simple meal, without waiting until everything is straight."
  openness:
    with: doubt
    why: "There is more to like at this address than you have yet had time to find."
    for: "You are curious, and you will be the one who discovers the short cut, the good bread and where the evening sun falls."
    against: "The wondering whether you chose well is dying down. Each small discovery leaves less room for the places that you did not take."
    close: "So keep exploring, and the doubts will go on shrinking. Take a walk from the front door with no errand, and come back by a different way."
  steadiness:
    with: strain
    why: "The place will become yours through ordinary days spent in it."
    for: "You settle by making routines, and soon the keys will have their spot and your hand will find the light switch by itself."
    against: "The strain of moving is passing. There is an end to the lists in sight, and evenings with nothing to sort out."
    close: "As the upheaval dies down, your everyday habits can take over. Set aside one evening there with no unpacking, and do just what you would usually do at home."
failed:
  ideal:
    with: openness
    why: "The real rooms have to compete with the ones that you furnished in your head."
    for: "You are adaptable, and can find a use for an odd corner that was never in the plan."
    against: "In the imagined home there was enough storage and the sun came in everywhere. Beside that, one dark hallway or noisy pipe can feel like a mistake."
    close: "So adapt the plan to the rooms that you have. Find where the light is best, and put a chair there, whatever that spot was meant for."
  past:
    with: warmth
    why: "Part of you still lives at the old address."
    for: "You grow fond of places, and the care that made your last one a home is coming with you."
    against: "You knew the old place in the dark, down to the last switch. Anywhere new feels wrong by comparison, and it is easy to mistake missing one home for disliking the other."
    close: "Give that fondness something familiar to start on. Make one of your first meals there an old favourite, and eat it off the usual plates."
  means:
    with: clarity
    why: "The cost of settling in could get in the way of enjoying it."
    for: "You have a clear head for what is needed now and what merely would be nice."
    against: "A new address brings bills, forms and curtains that do not fit. When every room reminds you of something to pay for, it is hard to sit down in any of them."
    close: "So let your clear head shorten the list. Choose the three things that you need for sleeping, washing and eating in comfort, and leave the rest for a month."
  strain:
    with: support
    why: "Moving is so tiring that it can hide how much you like a place."
    for: "You have people who would gladly help, and a move is one of the few times when everyone expects to be asked."
    against: "After enough boxes and decisions, any home looks like a list of jobs. Tempers shorten, and a low evening can pass for regret."
    close: "Share out the jobs before you judge the place. Ask somebody for two hours of help with one room, and keep that room free of boxes to rest in."
  haste:
    with: steadiness
    why: "You want to feel at home at once, and that feeling comes from repetition."
    for: "You are good at routines, and the same breakfast at the same window will do more than any decorating."
    against: "It is tempting to rush at everything, buying and arranging before you know how you use the rooms. Then it all looks finished and still feels like somebody else's."
    close: "So let your habits settle first, and furnish around them. Choose one small daily ritual for the new place, and leave any large purchase for later."
  others:
    with: warmth
    why: "How happy you are there will depend partly on the people around you."
    for: "You are friendly and considerate, which is most of what anyone hopes for in a new neighbour."
    against: "Other people's hours, noises and ways of doing things come with the address. While they are strangers, each small annoyance can feel as if it were aimed at you."
    close: "A little friendliness early on makes those noises easier to live with. Introduce yourself to one neighbour before either of you has anything to complain about."
