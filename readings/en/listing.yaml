# The words of `divination spreads`, `odds` and `card`.
numbers: {thousands: ",", point: "."}

spreads:
  purposes:
    yes-or-no: For a plain yes or no
    love: For love, and the people in your life
    wish: For a wish
    plan: For a plan or a goal
    tangle: For something hard or tangled
    long-shot: For a long shot
  principal: The principal spreads
  others: More spreads
  own: Your own spreads
  comes_out: Comes out
  default: default
  one_in: "1 in {{ number }}"
  count_of: "{{ count }} of {{ deals }}"
  unmeasured: not measured
  plain: >-
    {{ id }}: {{ name }}{% if default %}, the default{% elif principal %}, a principal
    spread{% endif %}. Comes out: {{ odds }}.
  footer: >-
    The odds are measured with the auto-player, which sees only what you would.
    For one spread's rules: divination spreads ID

spread:
  rules: Rules
  rulings: Rulings
  aliases: Also called
  odds: Odds
  sample: A sample deal
  ask: 'To ask it: {{ command }} "Your question"'
  measure: "To measure its odds: {{ command }}"
  unmeasured: >-
    The odds are not measured, because its deals take a while to play. Until they are, a reading is
    graded on how much of the table was cleared.
  measured: >-
    It came out in {{ count }} of {{ deals }} measured deals: {{ share }}, with a 95% interval of
    {{ low }} to {{ high }}.
  never: >-
    It did not come out once in {{ deals }} measured deals. Ask it for what the cards say on the
    way, and do not wait for a yes.
  way: With every card known, a way was found in {{ found }} of the deals.
  undecided: "{{ unknown }} were left undecided."

odds:
  title: "{{ name }}: {{ deals }} {{ n | plural('deal', 'deals') }}"
  came_out: "Came out: {{ count }} ({{ share }})"
  interval: "95% interval: {{ low }} to {{ high }}"
  never: It did not come out once.
  known: With every card known
  found: Way found
  none: Way disproved
  unknown: Unknown
  failures: The failures, by how much was left

card:
  tones: {good: A good sign, mixed: A mixed sign, ill: A warning}
  freed: Freed
  held: Held
  counsel: Counsel
  footer: A card is freed when the game lets it go, and held when it is still there at the end.
