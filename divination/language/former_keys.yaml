# Keys that a readings folder of an earlier release may have, and ours no longer do.
# `x` stands for a text, and `[x]` for a list of variants. Never remove one.

# The user's words under these are still said, in place of ours.
used:
  answers:
    head:
      closed: &standings {out: [x], near: [x], better: [x], reach: [x], not-yet: [x], "no": [x]}
      feared: *standings
      open: *standings
    ending: {out: [x], rare: [x], missed: [x], near: [x], closed: [x], failed: [x]}
    verdict: &by_answer
      "yes": &by_topic {general: [x], love: [x], work: [x], money: [x], journey: [x]}
      almost: *by_topic
      not-yet: *by_topic
      "no": *by_topic
    direction: *by_answer
    feared: {"yes": [x], almost: [x], not-yet: [x], "no": [x]}
    counsel: *by_topic
    caution: {health: x, law: x, money: x}
    care: {hear: x, help: x}
    tie: {stay: &tie {headline: [x]}, return: *tie, peace: *tie}
  accounts:
    score: x
    lost_by_redeal: x
    manners:
      clear: &account
        {out: [x], stopped: [x], barren: [x], still: [x], idle: [x], dealt: [x],
         images: {out: [x], near: [x], stopped: [x], still: [x]}}
      fold: *account
      cover: *account
      call: *account
    spreads: {any: *account}
  chances:
    out: {unheard: [x], rare: [x], fair: [x], usual: [x]}
    failed: {ahead: [x], above: [x], middle: [x], behind: [x], few: [x]}
    long: [x]
    never: [x]
  roles:
    opening: {pair: [x], alone: [x], among: [x], moved: [x]}
    key: {under: [x], folds: [x], round: [x], silence: [x]}
    crossroads: {moved: [x], pair: [x], taken: [x], drawn: [x]}
    blocker: {over: [x], row: [x], lingered: [x]}
    last: {pair: [x], alone: [x], among: [x], laid: [x], showing: [x], late: [x], left: [x]}
    significator: {freed: [x], showing: [x], held: [x], unseen: [x]}
  # Each card of cards/clubs, diamonds, hearts and spades; a tile has `general` and `counsel`.
  card:
    general: &fates {freed: x, held: x}
    love: *fates
    work: *fates
    money: *fates
    journey: *fates
    counsel: *fates

# These pass `check`, with a note that a reading has no place for them.
unused:
  roles:
    turn:
      brighter: [x]
      darker: [x]
      first: {brighter: [x], darker: [x]}
      sign: {brighter: [x], darker: [x]}
      aside: [x]
    opening: {stayed: [x]}
    crossroads: {itself: [x], moral: [x]}
    wish: {few: [x], early: [x], stranded: [x]}
    significator:
      {also: [x], early: *by_topic, late: *by_topic, never: *by_topic, wish: [x],
       disappointment: [x], beside: [x]}
    suit: {showing: [x], answered: [x], named: [x]}
    chain: {first: [x], then: [x]}
  lore:
    disappointment: x
    bright: [x]
    dark: [x]
    suits:
      C: &suit {keywords: x, general: x, love: x, work: x, money: x, journey: x}
      D: *suit
      H: *suit
      S: *suit
    groups:
      A: &sizes {two: x, three: x, four: x}
      K: *sizes
      Q: *sizes
      J: *sizes
      "10": *sizes
      "9": *sizes
      "8": *sizes
      "7": *sizes
      "6": *sizes
