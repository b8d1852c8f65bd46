# Whether the patience came out, in the spread's own image. A list holds variants.
#
# Every template in answers, accounts, roles and chances gets `tiles`, true in a game of tiles, and
# these counts. A count has its number as `n`, and each phrase under `counted` in grammar.yaml:
# `left.cards` is "two cards".
#   total     cards in the deck               moves     moves made
#   freed     cards freed                     left      cards left that had to be cleared
#   standing  cards left in the dealt piles   emptied   dealt piles that ended empty
#   piles     piles of the layout in use      hidden    cards of the layout still face down
#   stock     cards left in the stock         passes    passes through the stock
#   pairs     pairs removed                   runs      larger sets removed
#   folds, rounds, calls                      moves of each of those kinds

# These get `image`. `near` is a near miss, `better` beat most failures, `reach` missed a way through,
# `still` is a deal with no move, and the last two are games that the person or the clock ended.
endings:
  out:
    - "The patience came out, and {{ image }}."
    - "{{ image }}, for the patience came out."
    - "The patience came right out: {{ image }}."
    - "{{ image }}, and the game came out."
  near:
    - "The patience very nearly came out: {{ image }}."
    - "The patience stopped just short, and {{ image }}."
    - "{{ image }}, so the game did not quite come out."
  failed:
    - "The patience did not come out: {{ image }}."
    - "{{ image }}, and the patience stopped short."
    - "The game stopped short, and {{ image }}."
    - "{{ image }}, so the patience did not come out."
    - "This deal did not come out; {{ image }}."
  better:
    - "{{ image }}, though the game got further than most that fail."
    - "The patience did not come out, but it did better than most that fail."
  reach:
    - "{{ image }}, though the patience could have come out."
    - "The patience might have come out, but {{ image }}."
  still:
    - The patience allowed no move at all.
    - The cards lay as they were dealt, with no move to make.
    - Not one move was possible in this deal.
  stopped:
    - You put the game down before it was played out.
    - You ended the game early, so it is read as you left it.
  time:
    - Time ran out before the game was played out.
    - The clock ended the game, so it is read as it stood.

# A clause in lower case, by the spread's id. A spread without one takes that of a spread which it
# extends, or else that of its kind of game. `near` falls back on `failed`.
images:
  any-clear:
    out: [everything found its place, each move made room for the next, the last tangle gave]
    near: [only a little was left to clear, the last few pieces would not go]
    failed: [part of the table stayed locked, the thread ran a while and caught, some of the tangle would not give, the way narrowed and closed]
  any-fold:
    out: [the row drew itself together]
    failed: [the row would not close, the row stayed strung out]
  any-cover:
    out: [the covering ran to the end]
    failed: [the matches ran out]
  any-call:
    out: [every name was answered]
    failed: [some names went unanswered, not everyone answered the roll, the roll was called and some stayed silent]
  handkerchief:
    out: [the handkerchief shook out smooth, the last knot came undone, the cloth was picked clean, the hem unravelled to the end]
    near: [only a corner of the handkerchief stayed knotted, a few stitches held the cloth, one stubborn crease remained]
    failed: [the knot in the handkerchief held, the thread met a snag, the handkerchief stayed tied, the hem would give no more,
      part of the cloth stayed folded, the weave held fast, one knot would not be picked]
  russian:
    out: [the ice broke all along the river, the long winter ended in a thaw, the sledge got through]
    near: [the snow closed in within sight of the house, the ice held only at the last bend]
    failed: [the columns froze, the winter road was snowed in, the river stayed under ice, the sledge stuck in a drift,
      the thaw never reached the deep snow, the frost held]
  pyramid:
    out: [the pyramid came down stone by stone, the last stone was carried off, the sand was left bare]
    near: [only a few stones were left, the light went with the last stones to shift]
    failed: [some stones would not shift, the builders left the job part done, the last loads were never carted away,
      the quarrying came to a halt, the sand drifted back over the work]
  three-of-a-kind:
    out: [each guest found a way to the door, the whole skein wound up, everyone gave way in turn]
    near: [only a few guests stuck in the doorway, the braid held at its last twist]
    failed: [the doorway jammed, each fan waited on another, the braid drew tight, there was no chair for one more,
      the music stopped in the middle of the dance]
  medici:
    out: [the chain closed link by link, the whole row drew together]
    near: [the chain lacked only a few links, the row was a few folds from closing]
    failed: [the chain would not close, the row stayed strung out, some links never joined, the chain lay in pieces,
      the row folded only so far]
  four-pile-omen:
    out: [the run of matches never broke, the hand was emptied to the last card]
    near: [the run broke with the hand almost empty, the matches gave out at the very end]
    failed: [the four suits turned their backs on each other, the run of matches broke, the four piles fell out of step,
      the four winds blew four ways, the suits parted company]
  wish:
    out: [the wish was untied to the last pair, all eight piles gave up their secrets]
    near: [the wish hung on the last few pairs]
    failed: [the wish stayed wrapped up, the piles kept some of their secrets, the candle went out before the last pair, some pairs never found each other]
  royal-marriage:
    out: [the royal pair stood side by side, the crowd parted and the couple met]
    near: [only a few guests stood between the royal pair]
    failed: [the crowd kept the royal pair apart, the couple stayed at opposite ends of the hall, the court would not make way for the couple]
  mahjong:
    out: [the turtle was taken apart, the last two tiles clicked together]
    near: [only a few tiles of the turtle were left]
    failed: [the turtle kept part of its shell, the tiles locked each other in, the turtle drew in its head]
  spider:
    out: [the whole web was wound in]
    failed: [the web stayed tangled, some threads of the web never joined]
  golf:
    out: [the ball dropped at the last hole]
    failed: [the round ended in the rough, the ball stopped short of the hole]
