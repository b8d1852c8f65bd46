# How rare an ending is. A list holds variants, and the deal chooses one.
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
    - Not one of {{ deals.word }} measured deals did this, so you have seen something remarkable.
  rare:
    - This spread comes out only {{ chance }}, so take the rarity as emphasis.
    - It happens only {{ chance }}; people lay this for many evenings to see it.
    - That is seen only {{ chance }}, and is worth remembering.
  fair:
    - This spread comes out {{ chance }}, so it was by no means owed to you.
    - That happens {{ chance }}, which is seldom enough to mean something.
    - The table grants this {{ chance }}, and it chose your question.
    - Such an ending turns up {{ chance }}.
    - You could expect that {{ chance }}, and no oftener.
  usual:
    - This spread comes out {{ chance }}, so the manner of it matters more than the fact.
    - It is a generous game, coming out {{ chance }}, so attend to the details.
    - That happens {{ chance }}, which makes it encouragement more than a miracle.

# It did not. `ahead` beat at least `tenths` in ten measured failures; `above` beat more than half,
# and `behind` was beaten by more than half. `few` gets `deals`: too few of them failed to compare.
failed:
  ahead:
    - That is further than {{ tenths.word }} in ten failed deals get.
    - Of every ten failures in this spread, at least {{ tenths.word }} end worse.
    - As failures go it is a good one, ahead of {{ tenths.word }} in ten.
    - At least {{ tenths.word }} failed deals in ten leave more undone.
  above:
    - That is a little better than the usual failure.
    - More than half of failed deals do worse.
    - Among failures, this one is in the better half.
    - Failed deals more often leave more behind.
    - It is a respectable distance, as failures go.
  middle:
    - That is an ordinary ending for this spread.
    - Failed deals commonly end about here.
    - It is a middling result, as failures go.
    - This is just about where the typical failure stops.
  behind:
    - Most failed deals get further than this.
    - Even among failures, that is on the short side.
    - This spread usually gives more before it stops.
    - That puts it in the poorer half of failed deals.
    - The typical failure leaves less undone.
    - More often than not, a failed deal goes further.
    - It is a thinner result than this game usually yields.
  few:
    - Too few of the {{ deals.word }} measured deals failed to say how this one compares.

# Follows a failure at long odds. `long` gets `chance`, and `never` gets `deals`.
long:
  - This spread comes out only {{ chance }}, so a failure is no doom.
  - Success comes only {{ chance }} here, and missing it is no mark against you.
  - Bear in mind that it comes out only {{ chance }}.
  - With a game that comes out only {{ chance }}, the details say more than the verdict.
  - Refusal is this game's habit; it relents only {{ chance }}.
  - Do not take it to heart, for it comes out only {{ chance }}.
  - It comes out only {{ chance }}, so you are in large company.
  - Nobody should be crushed by a game that comes out only {{ chance }}.
never:
  - None of {{ deals.word }} measured deals came out, so that alone is no bad sign.
  - This spread came out in none of {{ deals.word }} measured deals; the details are what count.

# With --tries. These get `used` and `allowed`; the odds also get `chance` and `together`.
tries:
  first: You allowed {{ allowed.word }} tries and needed only the first.
  later: It took {{ used.word }} tries of the {{ allowed.word }} you allowed, and this is the last.
  spent: None of your {{ allowed.word }} tries came out, and this is the last.
  odds: One try comes out {{ chance }}; given {{ allowed.word }}, you succeed {{ together }}.
  rough: On thin evidence, one try comes out {{ chance }}; given {{ allowed.word }}, you succeed {{ together }}.
  same: One try comes out {{ chance }}, and allowing {{ allowed.word }} adds little to that.
  unmeasured: None of {{ deals.word }} measured deals came out, so what more tries add is too small to measure.
