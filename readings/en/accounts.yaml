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
    - "The patience came out: {{ image }}."
    - "{{ image }}, and the game was won."
    - "{{ image }}, and the patience was out."
  near:
    - "The patience nearly came out: {{ image }}."
    - "The game was a near miss: {{ image }}."
  failed:
    - "{{ image }}, and there the game ended."
    - "On the table, {{ image }}."
    - "In this deal, {{ image }}."
    - "The game stopped short: {{ image }}."
  better:
    - "The game fell short, though it was one of the closer misses."
    - "The patience did not come out, but it was nearer than most that miss."
  reach:
    - "The game had a way through, but took another turning."
    - "Played differently, the patience could have come out."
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

# A clause in lower case, by the spread's id. One of ours without any takes those of the spread that
# it extends; any other takes those of its kind of game. `near` falls back on `failed`.
images:
  any-clear:
    out: [everything found its place, each move made room for the next, the last tangle came undone]
    near: [only a little was left to clear, the last of the layout would not clear]
    failed: [part of the layout stayed locked, the layout would not clear, some of the layout stayed tangled, play came to a standstill]
  any-fold:
    out: [the row of cards closed up]
    failed: [the row of cards would not close up, the cards stayed strung out in their row]
  any-cover:
    out: [the cards kept matching to the end]
    failed: [the matching cards ran out]
  any-call:
    out: [the cards answered to their names]
    failed: [some cards never answered to their names, not every card turned up when called, some cards missed their call]
  handkerchief:
    out: [the cards came away pair by pair, the last knot of cards came undone, every card found its pair, the whole layout was cleared]
    near: [only a small knot of cards was left, just a few cards stayed knotted together, only the last few pairs would not come free]
    failed: [a knot of cards would not come undone, the pairs ran out, some cards stayed knotted together, no more cards would pair off,
      part of the layout stayed tied up, some cards never found their pairs, the layout would clear no further]
  russian:
    out: [the frozen columns of cards all thawed, every column of cards melted away, all four suits were built up in full]
    near: [only the last few cards stayed frozen in place, the cards froze with the end in sight]
    failed: [the columns of cards froze solid, some cards stayed frozen in place, the cards that were needed stayed out of reach,
      the columns would not clear, the suits were left unfinished, some cards stayed snowed under]
  pyramid:
    out: [the pyramid of cards came down piece by piece, the last card of the pyramid was carried off, the whole pyramid of cards was cleared]
    near: [only a few cards were left to clear, the last few cards would not shift]
    failed: [some cards would not shift, the cards stopped pairing off, the last cards could not be carried off,
      no more cards could be cleared, some cards were left without a partner]
  three-of-a-kind:
    out: [every card found its way off the table, the last of the cards came untangled, the cards made way for each other in turn]
    near: [only a few cards were left stuck, the cards jammed at the very end]
    failed: [the cards jammed, the cards got in each other's way, the fans of cards stayed tangled, part of the table would not clear,
      the cards came to a standstill]
  medici:
    out: [the chain of cards closed link by link, the whole row of cards drew together]
    near: [the chain of cards lacked only a few links, the row of cards was a few folds from closing]
    failed: [the chain of cards would not close, the cards stayed strung out in their row, some cards never linked up, the chain of cards was left in pieces,
      the row of cards would fold no further]
  four-pile-omen:
    out: [the cards kept matching to the end, the hand was played to the last card]
    near: [the matches ran out with only a few cards in hand, the cards stopped matching at the very end]
    failed: [the cards stopped matching, the run of matching cards broke, the four piles fell out of step,
      the matching cards ran out, no two of the top cards matched]
  wish:
    out: [the cards came away to the last pair, all eight piles were cleared]
    near: [only the last few pairs were left]
    failed: [the pairs ran out, some cards stayed buried in their piles, no more cards would pair off, some cards never found their pairs]
  royal-marriage:
    out: [the royal couple ended side by side, the cards between the royal couple all gave way]
    near: [only a few cards stood between the royal couple]
    failed: [a crowd of cards kept the royal couple apart, the royal couple never met, the other cards would not make way for the royal couple]
  mahjong:
    out: [the whole stack of tiles was taken apart, the last two tiles clicked together]
    near: [only a few tiles were left]
    failed: [part of the stack of tiles stayed standing, the tiles locked each other in, the matching tiles ran out]
  spider:
    out: [the whole web of cards came untangled]
    failed: [the web of cards stayed tangled, some runs of cards never joined up]
  golf:
    out: [the last card dropped into place]
    failed: [the cards would not follow on, the run of cards gave out]
