# The factual line under the layout. It follows the count of what was left.
# `count`, `deals`, `wins`, `tenths`, `used` and `allowed` are counts, as described in accounts.yaml.

# The solver's verdict on a game with choices that did not come out.
way:
  found: The deal had a way through.
  none: The deal had no way through, even with everything known.
  unknown: The solver could not tell whether there was a way.

# These get `count`.
undo:
  plain: "Undo was used {{ 'once' if count.n == 1 else count.times }}."
  peeked: "Undo was used {{ 'once' if count.n == 1 else count.times }}, and took back a {{ 'tile' if tiles else 'card' }} that had been turned."

# These get `chance` and `deals`.
odds:
  measured: The auto-player brings this spread out {{ chance }}.
  never: This spread came out in none of {{ deals.word }} measured deals.
  unmeasured: The odds of this spread are not measured, so a failure is graded by the share cleared.

# A share in words. Other templates get it as `chance`, or for several tries as `together`.
ratio:
  one_in: about one time in {{ deals.word }}
  tenths: about {{ tenths.word }} times in ten
  always: nearly every time
  counted: "{{ wins.times }} in {{ deals.word }} measured deals"

# With --tries. These get `used` and `allowed`; the odds also get `chance` and `together`.
tries:
  first: You allowed {{ allowed.word }} tries and needed only the first.
  later: >-
    It took {% if used.n == allowed.n %}every one{% else %}{{ used.word }} tries{% endif %} of the
    {{ allowed.word }}{{ ' tries' if used.n == allowed.n else '' }} you allowed, and the deal that came out is read.
  spent: None of your {{ allowed.word }} tries came out, so the last is read.
  odds: One try comes out {{ chance }}; with {{ allowed.word }}, you would see a success {{ together }}.
  rough: On thin evidence, one try comes out {{ chance }}; with {{ allowed.word }}, you would see a success {{ together }}.
  same: One try comes out {{ chance }}, and allowing {{ allowed.word }} adds little to that.
  unmeasured: None of {{ deals.word }} measured deals came out, so what more tries add is too small to measure.
