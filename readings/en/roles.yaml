# What the cards of a reading did in the game. A list holds variants, and the deal chooses one.

# The sentence that brings in a card. These get `card` and its `deed`; the last three also get
# the `side` that it speaks for or against.
offices:
  for:
    - "For you is {{ card.nom }}, which {{ deed }}."
    - "On your side is {{ card.nom }}, which {{ deed }}."
    - "Working for you is {{ card.nom }}, which {{ deed }}."
    - "In your favour is {{ card.nom }}, which {{ deed }}."
  against:
    - "Against you is {{ card.nom }}, which {{ deed }}."
    - "Working against you is {{ card.nom }}, which {{ deed }}."
    - "In the way is {{ card.nom }}, which {{ deed }}."
  between:
    - "What keeps the pair apart is {{ card.nom }}, which {{ deed }}."
  easing:
    - "Against you was {{ card.nom }}, but it {{ deed }}."
    - "{{ card.nom }} might have stood against you, but it {{ deed }}."
  chosen:
    - "In its favour is {{ card.nom }}, which {{ deed }}."
  rejected:
    - "Against “{{ side }}” is {{ card.nom }}, which {{ deed }}."
  tie:
    - "On the side of {{ side }} is {{ card.nom }}, which {{ deed }}."

# One clause on what a card did. These get `card`, `other` (the card that left with it), `count`,
# and a phrase each for `fate` (from `went` or `stayed`) and `when`.
deeds:
  opening:
    pair: ["opened the game, leaving with {{ other.nom }}", "left in the very first pair"]
    alone: ["{{ fate }} {{ when }} and set things going", "made the game's first gain"]
    among: ["{{ fate }} among the very first", "had a part in the game's first gain"]
    moved: ["was first to move, and later {{ fate }}"]
  key:
    # count: the cards under it that were freed after it.
    under: ["{% if count.n > 1 %}opened the way for {{ count.cards }}{% else %}got free and made room for another{% endif %}",
      "{% if count.n > 1 %}cleared a path for {{ count.cards }}{% endif %}"]
    # count: the folds that its arrival caused.
    folds: ["{% if count.n > 1 %}set off {{ count.folds }} as it landed{% else %}set the row folding{% endif %}",
      "{% if count.n > 1 %}drew the row in by {{ count.piles }}{% endif %}"]
    # count: the cards covered in its round, which no round exceeded.
    round: ["found its match {{ when }}", "was one of {{ count.cards }} covered together"]
    # count: the calls that had gone unanswered before it.
    silence: ["answered after {{ count.calls }} in vain", "ended a silence of {{ count.calls }}"]
  crossroads:
    moved: ["closed the way by moving {{ when }}"]
    pair: ["closed the way by leaving with {{ other.nom }}"]
    taken: ["closed the way by leaving {{ when }}"]
    drawn: ["closed the way when it was drawn"]
  blocker:
    # count: the cards under it at the end.
    over: ["was left lying on {{ count.cards if count.n > 1 else 'another' }}", "{% if count.n > 1 %}barred the way to {{ count.cards }}{% endif %}"]
    row: ["stayed in the row on top of {{ count.cards if count.n > 1 else 'another' }}"]
    # count: the cards left between the pair, itself included.
    between: ["{% if count.n > 1 %}was one of {{ count.cards }} left between them{% else %}alone was left between them{% endif %}"]
    # count: the rounds that it lay uncovered, up to the end.
    lingered: ["waited {{ count.rounds ~ ' ' if count.n > 1 else '' }}for a match that never came"]
  last:
    pair: ["left in the last pair to go", "made the final pair with {{ other.nom }}"]
    alone: ["made the game's last gain", "was the last that {{ fate }}"]
    among: ["{{ fate }} among the very last"]
    laid: ["was laid last and {{ fate }}"]
    showing: ["was left in plain view", "lay face up and uncovered at the end"]
    late: ["{{ fate }} {{ when }}"]
    left: ["{{ fate }}"]

# These get `card`.
went:
  removed: left the table
  home: went home
  played: was played off
  folded: set the row folding
  covered: was covered
  answered: answered
stayed:
  clear: never got free
  fold: caused no fold
  cover: was never covered
  call: never answered
# These get the number `n`, and `nth`.
when:
  move: on the {{ nth }} move
  cover: in the {{ nth }} round
  call: at the {{ nth }} call
  arrival: as the {{ nth }} card dealt
  deal: with the deal itself

# Said of the wish card when it is the key to a patience that came out.
wish:
  also: [That is the wish card., Tradition calls it the wish card.]

# The cards given with --me (`card`) and --them (`other`). Alone, either gets `card` and `fate`.
people:
  me: ["Your own card, {{ card.nom }}, {{ fate }}."]
  them: ["The other person's card, {{ card.nom }}, {{ fate }}."]
  both: ["Your card, {{ card.nom }}, and theirs, {{ other.nom }}, {{ met }}, and {{ order }}."]
  joined: ["Your card, {{ card.nom }}, and theirs, {{ other.nom }}, ended side by side."]
  parted: ["Your card, {{ card.nom }}, and theirs, {{ other.nom }}, ended with others between them."]
  meeting: {met: met on the table, apart: never met}
  order:
    me: yours was freed first
    them: theirs was freed first
    together: they were freed together
    only_me: only yours was freed
    only_them: only theirs was freed
    neither: neither was freed

# Cards together. These get `card`, `other`, `count`, `rank` and `suit`; a line of lore.yaml follows.
pair:
  together:
    - "{{ card.nom }} and {{ other.nom }}, a pair that tradition knows, left together."
    - "{{ card.nom }} met {{ other.nom }}, and they went off together."
  touching:
    - "{{ card.nom }} and {{ other.nom }} ended up touching."
    - "{{ card.nom }} finished next to {{ other.nom }}."
    - "{{ card.nom }} came to rest against {{ other.nom }}."
group:
  showing:
    - "{{ count.word }} {{ rank }} were left showing."
    - "the table ended with {{ count.word }} {{ rank }} in view."
    - "{{ count.word }} {{ rank }} lay uncovered at the close."
  answered:
    - "{{ count.word }} {{ rank }} answered to their names."
    - "among those that answered were {{ count.word }} {{ rank }}."
