# What the cards of a reading did in the game. A list holds variants, and the deal chooses one.

# The sentence that brings in a card. These get `card` and its `deed`; the last three also get
# the `side` that it speaks for or against.
offices:
  for:
    - "For you is {{ card.nom }}, which {{ deed }}."
    - "On your side is {{ card.nom }}, which {{ deed }}."
    - "Your help comes from {{ card.nom }}, which {{ deed }}."
    - "In your favour is {{ card.nom }}, which {{ deed }}."
  against:
    - "Against you is {{ card.nom }}, which {{ deed }}."
    - "Working against you is {{ card.nom }}, which {{ deed }}."
    - "Standing in the way is {{ card.nom }}, which {{ deed }}."
    - "The trouble is {{ card.nom }}, which {{ deed }}."
  between:
    - "What keeps the pair apart is {{ card.nom }}, which {{ deed }}."
  easing:
    - "{{ card.nom }} could have caused trouble, but it {{ deed }}."
    - "{{ card.nom }} might have stood against you, but it {{ deed }}."
  chosen:
    - "In its favour is {{ card.nom }}, which {{ deed }}."
  rejected:
    - "Against “{{ side }}” is {{ card.nom }}, which {{ deed }}."
  tie:
    - "On the side of {{ side }} is {{ card.nom }}, which {{ deed }}."

# The same for the card that decides an argument by its first sense. These also get that `sign`.
deciding:
  for:
    - "For you is {{ card.nom }}, the {{ 'tile' if tiles else 'card' }} of {{ sign }}, which {{ deed }}."
    - "On your side is {{ card.nom }}, a sign of {{ sign }}, which {{ deed }}."
  against:
    - "Against you is {{ card.nom }}, an old sign of {{ sign }}, which {{ deed }}."
    - "The trouble is {{ card.nom }}, which {{ deed }}. It stands for {{ sign }}."
  between:
    - "What keeps the pair apart is {{ card.nom }}, which {{ deed }}. It warns of {{ sign }}."

# One clause on what a card did. These get `card`, `other` (the card that left with it), `count`,
# and a phrase each for `fate` (from `went` or `stayed`) and `when`.
deeds:
  opening:
    pair: ["opened the game with {{ other.nom }}", "was paired off {{ when }}"]
    alone: ["got the game under way", "was the first to go free"]
    among: ["was among the first to go free"]
    moved: ["was the first to move"]
  key:
    # count: the cards under it that were freed after it.
    under: ["{% if count.n > 2 %}opened the way for {{ count.cards }}{% else %}helped to open up the game{% endif %}",
      "{% if count.n > 2 %}helped to free {{ count.cards }}{% else %}got the game moving{% endif %}"]
    # count: the folds that its arrival caused.
    folds: ["{% if count.n > 1 %}set off {{ count.folds }} in the row{% else %}helped to shorten the row{% endif %}",
      "{% if count.n > 1 %}gathered in {{ count.piles }}{% endif %}"]
    # count: the cards covered in its round, which no round exceeded.
    round: ["kept the game going", "{% if count.n > 2 %}was one of {{ count.cards }} matched at once{% endif %}"]
    # count: the calls that had gone unanswered before it.
    silence: ["turned up on cue after {{ count.calls }} had missed"]
  crossroads:
    moved: ["cost the game when it was played {{ when }}"]
    pair: ["cost the game when it was paired with {{ other.nom }}"]
    taken: ["cost the game when it was taken {{ when }}"]
    drawn: ["cost the game when it was drawn"]
  blocker:
    # count: the cards under it at the end.
    over: ["{% if count.n > 2 %}sat on {{ count.cards }} to the end{% else %}stayed stuck to the end{% endif %}",
      "{% if count.n > 2 %}held up {{ count.cards }}{% else %}never got free{% endif %}"]
    row: ["{% if count.n > 2 %}stuck fast on top of {{ count.cards }}{% else %}stayed stuck in the row{% endif %}"]
    # count: the cards left between the pair, itself included.
    between: ["{% if count.n > 1 %}was one of {{ count.cards }} left between them{% else %}alone was left between them{% endif %}"]
    # count: the rounds that it lay uncovered, up to the end.
    lingered: ["{% if count.n > 2 %}waited {{ count.rounds }} in vain{% else %}never found a match{% endif %}"]
  last:
    pair: ["went in the last pair", "made the final pair"]
    alone: ["was the last to go free"]
    among: ["was among the last to go free"]
    laid: ["was the last card down", "came down last"]
    showing: ["was still showing at the end", "was left lying face up"]
    late: ["{{ fate }}"]
    left: ["{{ fate }}"]

# These get `card`.
went:
  removed: [was cleared from the table, left the table, was carried off]
  home: [was cleared away, went home to its suit]
  played: was played off the table
  folded: [shortened the row, brought on a fold]
  covered: [found its match, was matched and covered]
  answered: turned up when called
stayed:
  clear: never got free
  fold: moved nothing in the row
  cover: never found a match
  call: never turned up when called
# These get the number `n`, and `nth`.
when:
  move: on the {{ nth }} move
  cover: in the {{ nth }} round
  call: at the {{ nth }} call
  arrival: as the {{ nth }} card dealt
  deal: with the deal itself

# Said of the wish card when it is the key to a patience that came out.
wish:
  also: ["This is the wish card, the best omen in the pack.", Tradition calls it the wish card.]
  named: ["{{ card.nom }} (the wish card)"]  # in a whole reading, in place of its name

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
    - "{{ card.nom }} and {{ other.nom }} left the table together."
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
