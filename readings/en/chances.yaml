# How rare an ending is. A list holds variants, and the deal chooses one. Each names its own
# subject: it follows an image, to which "it" or "that" would seem to point.
# `deals`, `wins`, `tenths`, `used` and `allowed` are counts, as described in accounts.yaml.

# A share in words. Other templates get it as `chance`, or for several tries as `together`.
ratio:
  one_in: about one time in {{ deals.word }}
  tenths: about {{ tenths.word }} times in ten
  always: nearly every time
  counted: "{{ wins.times }} in {{ deals.word }} measured deals"

# It came out. These get `chance`; `unheard`, where no measured deal did, gets `deals`.
out:
  unheard:
    - Not one of {{ deals.word }} measured deals came out, so you have seen something remarkable.
  rare:
    - This spread comes out only {{ chance }}, so take the rarity as emphasis.
    - The patience comes out only {{ chance }}; people lay it for many evenings to see that.
    - A finish like this comes only {{ chance }}, so remember the day.
  fair:
    - This spread comes out {{ chance }}, so success was by no means owed to you.
    - The game comes out {{ chance }}, which is seldom enough to mean something.
    - The table obliges {{ chance }}, and it obliged you.
    - Such an ending turns up {{ chance }}.
    - You can expect a success {{ chance }}, and no oftener.
  usual:
    - This spread comes out {{ chance }}, so the manner of it matters more than the fact.
    - This is a generous game, coming out {{ chance }}, so attend to the details.
    - The game comes out {{ chance }}, so take it as encouragement and no miracle.

# It did not. `ahead` beat at least `tenths` in ten measured failures; `above` beat more than half,
# and `behind` was beaten by more than half. `few` gets `deals`: too few of them failed to compare.
failed:
  ahead:
    - This deal got further than {{ tenths.word }} failures in ten.
    - Of every ten failures in this spread, at least {{ tenths.word }} end worse.
    - As failures go this is a good one, ahead of {{ tenths.word }} in ten.
    - At least {{ tenths.word }} failed deals in ten leave more undone.
  above:
    - This deal did a little better than the usual failure.
    - More than half of failed deals do worse.
    - Among failures, this one is in the better half.
    - Most failures leave more on the table.
    - For a failure, this deal went a respectable distance.
  middle:
    - Such an ending is ordinary for this spread.
    - Failed deals commonly end about here.
    - As failures go, this one is middling.
    - This is just about where the typical failure stops.
  behind:
    - Most failed deals get further than this.
    - Even for a failure, this deal stopped early.
    - This spread usually gives more before it stops.
    - Among failed deals, this one is in the poorer half.
    - The typical failure leaves less undone.
    - More often than not, a failed deal goes further.
    - The result is thinner than this game usually yields.
  few:
    - The {{ deals.word }} measured deals hold few failures to compare with, so the grading is rough.

# Follows a failure at long odds. `long` gets `chance`, and `never` gets `deals`.
long:
  - This spread comes out only {{ chance }}, so a failure is no doom.
  - Success comes only {{ chance }} here, and missing it is no mark against you.
  - Bear in mind that this patience comes out only {{ chance }}.
  - With a game that comes out only {{ chance }}, the details say more than the verdict.
  - Refusal is this game's habit; it relents only {{ chance }}.
  - Do not take it to heart, since the game comes out only {{ chance }}.
  - The patience comes out only {{ chance }}, so you have plenty of company.
  - Nobody should be crushed by a game that comes out only {{ chance }}.
never:
  - None of {{ deals.word }} measured deals came out, so failing is no bad sign in itself.
  - This spread came out in none of {{ deals.word }} measured deals; the details are what count.

# With --tries. These get `used` and `allowed`; the odds also get `chance` and `together`.
tries:
  first: You allowed {{ allowed.word }} tries and needed only the first.
  later: >-
    It took {% if used.n == allowed.n %}every one{% else %}{{ used.word }} tries{% endif %} of the
    {{ allowed.word }}{{ ' tries' if used.n == allowed.n else '' }} you allowed, and I am reading the deal that came out.
  spent: None of your {{ allowed.word }} tries came out, so I am reading the last.
  odds: One try comes out {{ chance }}; with {{ allowed.word }}, you would see a success {{ together }}.
  rough: On thin evidence, one try comes out {{ chance }}; with {{ allowed.word }}, you would see a success {{ together }}.
  same: One try comes out {{ chance }}, and allowing {{ allowed.word }} adds little to that.
  unmeasured: None of {{ deals.word }} measured deals came out, so what more tries add is too small to measure.
