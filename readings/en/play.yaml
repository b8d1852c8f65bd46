# The words of a game played by hand. `tiles` is true in a game of tiles.
# A `card` has its name in each case of the language, and `cards` a list of names in each.
or: "{{ things[:-1] | join(', ') }}{{ ' or ' if things[1:] else '' }}{{ things[-1] }}"

# A move that is yet to be made.
moves:
  case: nom  # of the cards in `remove`
  build: >-
    Move the {{ card.nom }} {{ source }} onto the {{ under.nom }} {{ target }}
    {%- if more %}, carrying {{ more }} more{% endif %}.
  place: >-
    Move the {{ card.nom }} {{ source }} {{ target }}
    {%- if more %}, carrying {{ more }} more{% endif %}.
  remove: "Remove the {{ cards | listed }}."
  placed: "{{ card }} ({{ where }})"
  run: "Take the finished run {{ source }}."
  draw: "Draw {{ 'a card' if n == 1 else n ~ ' cards' }} from the stock."
  deal: "Deal {{ 'the last card' if n == 1 else n ~ ' cards' }} from the stock."
  redeal: Turn the waste over to make a new stock.
  shuffle: Shuffle the waste to make a new stock.
  fold: "Fold the {{ card.nom }} onto the {{ under.nom }}."
  cover: Cover the matching cards from the stock.
  call: "Call “{{ called }}” and turn a card."

# How a card must stand to the one that it lies on.
fit:
  rank: {up: one rank higher, down: one rank lower, same: of the same rank, adjacent: one rank higher or lower}
  suit: {same: of the same suit, other: of another suit, colour: of the same colour, alternate: of the other colour}
  alike: the same card
  any: of any kind
# How cards that leave together must stand to each other.
match:
  rank: {up: one rank apart, down: one rank apart, same: of one rank, adjacent: one rank apart}
  suit: {same: of one suit, other: of different suits, colour: of one colour, alternate: of different colours}
  alike: identical
  any: of any kind
wrap: "{{ relation }} (the {{ high }} and the {{ low }} are neighbours)"
among: "{{ relation }} if they are {{ suits }}"
suits:
  {C: clubs, D: diamonds, H: hearts, S: spades, dot: dots, bamboo: bamboos, character: characters,
   wind: winds, dragon: dragons, flower: flowers, season: seasons}

# The rule that bars a move.
refused:
  unseen: "The {{ card.nom }} is not face up on the table."
  elsewhere: "The {{ card.nom }} is not {{ where }}."
  no_twin: "There is no second {{ card.nom }} face up on the table."
  face_down: "That {{ 'tile lies under another' if tiles else 'card lies face down' }}, so it cannot be played yet."
  empty: "There is nothing {{ where }}."
  stays: "Nothing may be taken {{ where }}."
  row: "The {{ card.nom }} stays in the row: it does not lie between cards that match."
  covered: "The {{ card.nom }} is not free: it is covered."
  covered_by: "The {{ card.nom }} is not free: it is covered by the {{ cards.nom | listed }}."
  hemmed: "The {{ card.nom }} is not free: its left or its right side must be open."
  one_at_a_time: "The {{ card.nom }} has cards on it, and cards go {{ target }} one at a time."
  no_run: "The {{ card.nom }} can carry only a run in which each card is {{ relation }}."
  there: "It is already {{ where }}."
  no_route: "Nothing may move {{ source }} {{ target }} in this game."
  full: "There is room for only {{ 'one card' if n == 1 else n ~ ' cards' }} {{ where }}."
  stays_empty: "Nothing may be laid {{ where }}: once empty, it stays empty."
  opener: "Only {{ 'an' if ranks[0] in 'AE' else 'a' }} {{ ranks }} may fill the space {{ where }}."
  no_building: "No card may be laid on another {{ where }}."
  fit: "The {{ card.nom }} cannot go on the {{ under.nom }}: it must be {{ relation }}."
  nowhere: "The {{ card.nom }} has nowhere to go."
  no_partner: "No free {{ 'tile' if tiles else 'card' }} goes with the {{ card.nom }}."
  needs_partner: "The {{ card.nom }} cannot leave alone. It goes with the {{ partners }}."
  no_removal: "Those {{ 'tiles' if tiles else 'cards' }} cannot be removed together in this game."
  count: "{{ 'Tiles' if tiles else 'Cards' }} leave {{ counts }} at a time."
  sum: "The {{ cards.nom | listed }} {{ 'total' if cards.nom[1:] else 'counts' }} {{ total }}, and {{ wanted }} is needed."
  match: "The {{ cards.nom | listed }} do not match: they must be {{ relation }}."
  forced: "The rules leave no choice here. {{ move }}"
  no_stock: This game has no stock to draw from.
  stock_remains: The stock has to be used up before the waste is turned over.
  stock_empty: The stock is used up.
  redeal_first: "The stock is used up. Type redeal to turn the waste over."
  passes: "The stock is used up, and it may be gone through only {{ 'once' if n == 1 else n ~ ' times' }}."
  unfilled: There is no draw while a column is empty. Fill every space first.
  nothing_to_cover: No top cards match, so there is nothing to cover.
  no_undo: There is no move to take back.
  no_finish: The cards cannot all go home yet.

# Why a hinted move is worth making.
reasons:
  forced: The rules demand it.
  only: There is no other move.
  wins: It brings the patience out.
  longest: It turns a card in the longest column.
  deepest: It turns a card in the column that has most face down.
  turns: "It turns up {{ 'a' if n == 1 else n }} hidden {{ 'tile' if tiles else 'card' }}{{ '' if n == 1 else 's' }}."
  ace_home: It sends an ace home.
  home: It sends a card home.
  completes: It completes a run, which then leaves.
  empties: It empties a column.
  in_suit: It joins cards of one suit, which can then move together.
  from_waste: It brings a card from the waste into play.
  frees: "It frees the {{ cards.nom | listed }}."
  fewer: "It leaves {{ n }} {{ 'tile' if tiles else 'card' }}{{ '' if n == 1 else 's' }} fewer to clear."
  redeal: It brings the cards of the waste round again.
  new: It shows a card that you have not seen.
  towards: "It leads through the stock to the {{ card.nom }}, which can then be played."
  onward: It goes on through the stock, whose next cards you have seen before.
  prepares: It prepares the next move.
  chosen: It is the move that the auto-player would make.
# Klondike's old advice, where the hinted move follows it.
advice:
  table_first: "The old advice: play on the table before using the stock."
  longest: "The old advice: uncover the longest column first."
  evenly: "The old advice: build the homes evenly."
  look_through: "The old advice: look through the stock once."
  packet: "The old advice: avoid taking all three of a turned packet."

counts:
  moves: "{{ n }} {{ n | plural('move', 'moves') }}"
  left: "{{ n }} to go"
  pass: "pass {{ n }} of {{ of }}"
  score: "score {{ score }}"

no_hint: The auto-player sees nothing more to gain from here.
no_rules: This spread's file does not put its rules into words.
undone: "Taken back: {{ move[:1] | lower }}{{ move[1:] }}"
handed_over: >-
  {% if n %}The auto-player made {{ n }} {{ n | plural('move', 'moves') }}.
  {%- else %}The auto-player found no move worth making.{% endif %}
time_up: The time is up.

lines:
  dealt: "{{ name }} is dealt."
  resumed: "{{ name }}, after {{ n }} {{ n | plural('move', 'moves') }}."
  start: Type a move, or moves to list them. Type help for the rest.
  no_choices: This game has no choices. An empty line makes the next move, and auto makes them all.
  spaces: "Empty: {{ piles | join(', ') }}."
  clock: "Time left: {{ left }}."
  no_moves: No move is left. Type stop to end the game, or undo.
  stuck: The moves that are left lead nowhere. Type stop to end the game, or undo.
  can_finish: Every card can now go home. Type finish to send them.
  not_forced: No move is forced here. Type moves to list the choices.
  no_such_move: "{% if n %}The moves are numbered from 1 to {{ n }}.{% else %}No move is left.{% endif %}"
  ambiguous: "That could be more than one move. Type the number of the one that you mean:"
  unknown: "“{{ word }}” is not a card, a pile or a command. Type help to see what you can type."
  nothing: That line names no card and no pile. Type help to see what you can type.
  # Words that may stand between the parts of a move.
  joiners: [the, to, "on", onto, and, with, from, in, at, move, remove, "+", "&"]
  # Other words for the commands. Their English names work in every language.
  commands:
    draw: [d, deal]
    redeal: [redeal]
    moves: [m]
    look: [l]
    hint: [h]
    undo: [u]
    help: ["?"]
    rules: [r]
    finish: [f]
    auto: [auto]
    stop: [stop]
    quit: [q, exit]
  help:
    - "7H 7S, or KD: remove those cards. Failing that, move the first onto the second, or a lone card to its best place."
    - "7H table3, 7H home, table1 table3: move a card with what lies on it. Columns are table1, table2 and so on."
    - "draw, redeal: use the stock. An empty line makes a move that is forced."
    - "moves: list the legal moves. Then a number makes that one."
    - "look: describe the table. rules: give the rules."
    - "hint: suggest a move. undo: take one back."
    - "finish: send the cards home, once they all can go. auto: let the auto-player finish."
    - "stop: end the game here. quit: keep it for later."

# The full-screen table.
table:
  start: >-
    Choose a {{ 'tile' if tiles else 'card' }} with the arrows and Enter, or click it.
    Tab goes to the next one that can be played.
  no_choices: This game has no choices. Space lays the next card.
  choose_place: "The {{ card.nom }} can go to {{ 'the marked place' if n == 1 else 'any marked place' }}."
  choose_partner: "The {{ card.nom }} can leave with {{ 'the' if n == 1 else 'a' }} marked {{ 'tile' if tiles else 'card' }}."
  due: "Next: {{ move[:1] | lower }}{{ move[1:] }}"
  thinking: Thinking…
  no_moves: No move is left. Press s to end the game, or u to undo.
  stuck: The moves that are left lead nowhere. Press s to end the game, or u to undo.
  can_finish: Every card can now go home. Press f to finish.
  ask:
    stop: End the game here? To keep it for later, answer no and press q.
    auto: Let the auto-player finish the game from here?
  ended:
    out: The patience has come out!
    stuck: The patience has not come out.
    stopped: The game is stopped.
    time: The time is up.
  # Along the bottom. `key` is only what is shown: the keys themselves are fixed.
  keys:
    pick: {key: Enter, does: choose}
    put: {key: Enter, does: play here}
    obvious: {key: Space, does: play}
    lay: {key: Space, does: next}
    next: {key: Tab, does: next place}
    cancel: {key: Esc, does: put back}
    draw: {key: d, does: draw}
    undo: {key: u, does: undo}
    hint: {key: h, does: hint}
    finish: {key: f, does: finish}
    auto: {key: a, does: auto-play}
    stop: {key: s, does: stop}
    help: {key: "?", does: help}
    quit: {key: q, does: quit}
    "yes": {key: "y", does: "yes"}
    "no": {key: "n", does: "no"}
    go_on: {key: Enter, does: go on}
  help:
    title: Keys
    close: Up and Down scroll. Any other key goes back to the table.
    keys:
      arrows: {key: "Arrows, Tab", does: "Move the cursor. Tab goes to what can be played."}
      pick: {key: "Enter, click", does: "Choose a card, then its place or its partner. Esc puts it back."}
      obvious: {key: Space, does: "Make the card's obvious move. So does a second or a right click."}
      piles: {key: "1 to 0, w", does: "Choose a column or the waste: 3 then 5 moves from 3 to 5."}
      draw: {key: d, does: "Draw from the stock, or turn the waste over."}
      undo: {key: "u, h", does: "Undo a move. Get a hint, which Enter then plays."}
      finish: {key: "f, a", does: "Finish, once every card can go home. Let the auto-player finish."}
      stop: {key: s, does: Stop the game here for good.}
      quit: {key: q, does: "Quit, and keep the game for divination play --resume."}
      help: {key: "?, r", does: "These keys, and the rules."}

# A replay, with --watch.
watch:
  paused: paused
  winning: The winning line
  won: "This way it comes out, in {{ n }} {{ n | plural('move', 'moves') }}."
  lost: This move lost the deal. Press w for the way that was missed.
  parts: A winning line parts from the game here. Press w to follow it.
  instead: This is where the winning line parts from the game.
  was_a_way: There was a way. Press w to see it.
  keys:
    pause: Space pause
    resume: Space play
    step: ← → step
    speed: + - speed
    winning: w winning line
    played: w game played
