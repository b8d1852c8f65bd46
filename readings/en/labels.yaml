# The words around a reading: headings, captions, and the moves of a game.
topics: {general: general, love: love, work: work, money: money, journey: journey}
subjects:
  together: a relationship
  hoping: new love
  parted: a parting
  job-search: finding work
  study: study
  family: family
  friends: friends
  home: home
  lost: something lost
  outside: chance and weather
roles:
  opening: opening
  key: key
  crossroads: crossroads
  blocker: blocker
  last: last
  significator: your card
  them: their card
  wish: wish card
# An answer is about what is hoped for: a bare "Yes" would misread beside "Will I be fired?".
answers:
  "yes": In your favour
  almost: Almost in your favour
  not-yet: Not yet in your favour
  "no": Not in your favour

question: Question
topic: "topic: {{ topic }}"
seed: "seed {{ seed }}"
own_deck: your own deck
try: "try {{ n }} of {{ tries }}"
dealt: As dealt
ended: How it ended
reading: The reading
notable: Notable cards

outcome:
  out: "It came out in {{ moves }} {{ moves | plural('move', 'moves') }}."
  stuck: "It did not come out: {{ left }} after {{ moves }} {{ moves | plural('move', 'moves') }}."
  still: "It did not come out: {{ left }}, and not one move made."
  stopped: >-
    The game was stopped {% if moves %}after {{ moves }} {{ moves | plural('move', 'moves') }}
    {%- else %}before any move{% endif %}, with {{ left }}.
  time: >-
    Time ran out {% if moves %}after {{ moves }} {{ moves | plural('move', 'moves') }}
    {%- else %}before any move{% endif %}, with {{ left }}.
  score: "Score: {{ score }}."
  earlier: "Try {{ n }}. {{ outcome }}"
missed: "The better play at move {{ n }}: {{ move }}."
left:
  cards: "{{ n }} {{ n | plural('card', 'cards') }} left"
  tiles: "{{ n }} {{ n | plural('tile', 'tiles') }} left"
  between: "{{ n }} {{ n | plural('card', 'cards') }} left between the two"
  piles: "{{ piles }} {{ piles | plural('pile', 'piles') }} left ({{ n }} too many)"

# Captions in the pictures.
folds: "{{ arrow }} the number of folds that a card's arrival caused"
discards: "{{ arrow }} the number of cards that a card's arrival sent away"
between: the two, and the cards that keep them apart
side_by_side: the two side by side
rounds: a line to each round
turned: the cards as they were turned in the first pass
answered: the cards that answered to their names
departed: in the order in which they left
played: in the order in which they were laid
pass: "pass {{ n }}"
layer: "layer {{ n }}"
place: "layer {{ layer }}, row {{ row }}, place {{ n }}"
heights: a figure after a sign is its layer

# Suits where their pips cannot be printed.
suits: {C: C, D: D, H: H, S: S}
# The faces of tiles by rank, three cells wide. A last face serves the ranks after it; # is the rank.
tile_faces:
  dot: {faces: ["# ●"], legend: ● dots}
  bamboo: {faces: ["# ║"], legend: ║ bamboo}
  character: {faces: ["#万"], legend: 万 characters}
  wind: {faces: [E →, S ↓, W ←, N ↑], legend: →↓←↑ winds}
  dragon: {faces: [Red, Grn, Wht], legend: Red Grn Wht dragons}
  flower: {faces: [✿✿✿], legend: ✿ any flower}
  season: {faces: [☼☼☼], legend: ☼ any season}
tile_key:
  free: "[ ] free"
  layers: "{{ edges }} layers, low to high"
# Where those cannot be printed, a tile is shown by one of `ranks`, then `sign`.
tiles:
  dot: {sign: d, ranks: "123456789", legend: 1d–9d dots}
  bamboo: {sign: b, ranks: "123456789", legend: 1b–9b bamboo}
  character: {sign: c, ranks: "123456789", legend: 1c–9c characters}
  wind: {sign: w, ranks: ESWN, legend: Ew Sw Ww Nw winds}
  dragon: {sign: D, ranks: RGW, legend: "RD GD WD red, green, white dragons"}
  flower: {sign: f, ranks: "1234", legend: 1f–4f flowers}
  season: {sign: s, ranks: "1234", legend: 1s–4s seasons}

# A pile's number follows these words. `other` serves any group that a spread names for itself.
piles:
  column: {name: column, from: from column, to: to column, in: in column}
  pile: {name: pile, from: from pile, to: to pile, in: on pile}
  place: {name: place, from: from place, to: to place, in: in place}
  home: {name: home, from: from home, to: to home, in: at home}
  cell: {name: cell, from: from cell, to: to cell, in: in cell}
  stock: {name: stock, from: from the stock, to: to the stock, in: on the stock}
  waste: {name: waste, from: from the waste, to: to the waste, in: on the waste}
  other:
    name: "{{ group }}"
    from: "from {{ group }}"
    to: "to {{ group }}"
    in: "on {{ group }}"
groups: {pile: piles, cell: cells}

moves:
  case: nom  # of every card that is named below
  build: >-
    The {{ cards[0] }} moves {{ source }} onto the {{ under }} {{ target }}
    {%- if cards[1:] %}, carrying {{ cards | length - 1 }} more{% endif %}.
  place: >-
    The {{ cards[0] }} moves {{ source }} {{ target }}
    {%- if cards[1:] %}, carrying {{ cards | length - 1 }} more{% endif %}.
  remove: "The {{ cards | listed }} {{ 'leave' if cards[1:] else 'leaves' }} the table."
  between_case: nom  # of the two `ends` of a discard
  discard: >-
    The {{ cards | listed }} {{ 'leave' if cards[1:] else 'leaves' }} from between the {{ ends[0] }}
    and the {{ ends[1] }}.
  twins: "The {{ cards[0] }} leaves the table with its twin."
  run: "The run from the {{ cards[0] }} to the {{ cards[-1] }} is taken {{ source }}."
  draw: "The {{ cards | listed }} {{ 'are' if cards[1:] else 'is' }} drawn {{ target }}."
  deal: "The {{ cards | listed }} {{ 'are' if cards[1:] else 'is' }} dealt from the stock."
  extend: "The {{ cards | listed }} {{ 'join' if cards[1:] else 'joins' }} the row."
  redeal: The waste is turned over to make a new stock.
  shuffle: The waste is shuffled to make a new stock.
  fold: "The {{ cards[0] }} folds onto the {{ cards[1] }}."
  cover: >-
    {% for card in cards %}{{ 'The' if loop.first else '; the' }} {{ card }} covers the
    {{ under[loop.index0] }}{% endfor %}.
  hit: "“{{ called }}” is called, and the {{ cards[0] }} answers and leaves."
  miss: "“{{ called }}” is called, and the {{ cards[0] }} is turned."
  turned: "The {{ cards | listed }} {{ 'turn' if cards[1:] else 'turns' }} up."

watch:
  dealing: Dealing…
  move: "Move {{ n }} of {{ moves }}"
  skip: q skips to the end

# The table in words, for a screen reader.
plain:
  down: "{{ n }} face down"
  top: "{{ card }}, on top of {{ n }} more"
  under: "starting with the {{ cards | listed }}"
  row: "row {{ n }}"
  order: Each pile is given from its bottom card to its top.
  folds: "{{ n }} {{ n | plural('fold', 'folds') }}"
  discards: "{{ n }} away"
  round: "round {{ n }}"
  free: free
  none: none
