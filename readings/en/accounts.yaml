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
  out: ["{{ image }}."]
  near: ["{{ image }}."]
  failed: ["{{ image }}."]
  better:
    - "The patience missed, though by less than usual."
    - "The patience came closer than most that fail."
  reach:
    - "The patience had a way through, and the play missed it."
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
    out:
      - the patience came out
      - the whole layout cleared
    near: [the patience very nearly came out]
    failed:
      - the layout would not clear
      - the patience did not come out
  any-fold:
    out: [the row of cards closed up]
    failed: [the row of cards would not close]
  any-cover:
    out: [the cards matched to the very end]
    failed: [the game ran out of matches]
  any-call:
    out: [every card answered to its name]
    failed: [some cards never answered to their names]
  handkerchief:
    out:
      - the patience came out to the last pair
      - every knot in the patience came undone
      - every card in the patience found its pair
    near:
      - the patience was one small knot from coming out
      - the patience came within a few pairs of clearing
      - only a few pairs kept the patience from coming out
      - the patience caught on its last few cards
      - the patience all but came undone
    failed:
      - the patience ran out of pairs
      - the patience ended in a knot
      - the patience would not come untied
      - the patience stopped with pairs still to find
      - the knot in the patience held
      - the patience tied itself up
      - the patience would not pair off
      - the patience stuck with cards unmatched
  russian:
    out:
      - the patience came out in all four suits
      - every column of the patience cleared
    near:
      - the patience froze with the end in sight
      - the patience stuck on its last few cards
    failed:
      - the patience froze partway
      - the patience stuck before the suits were built
      - the columns of the patience would not clear
      - the patience never thawed
      - the patience left its suits unfinished
      - the patience came to a standstill
  pyramid:
    out:
      - the whole pyramid of cards cleared
      - the patience came out to the top of the pyramid
    near:
      - the patience stopped a few cards from the end
      - the patience stuck on its last few cards
    failed:
      - the patience ran out of pairs
      - the pyramid game did not come out
      - the patience stopped with cards still unpaired
      - the patience would not pair off
      - the patience came to a standstill
      - the patience stuck with cards unmatched
  three-of-a-kind:
    out:
      - the patience came out to the last card
      - every fan of cards cleared
    near:
      - the patience jammed at the very end
      - the patience stuck on its last few cards
    failed:
      - the patience jammed partway
      - the fans of cards would not clear
      - the patience ended in a tangle
      - the patience would not untangle
      - the patience came to a standstill
      - "the cards blocked each other, and the patience stuck"
  medici:
    out:
      - the chain of cards closed
      - the patience came out link by link
    near:
      - the chain of cards was only a few links from closing
      - the patience stopped a few links short
    failed:
      - the chain of cards would not close
      - the patience broke off before its chain could close
      - the row of cards would not fold up
      - the patience would not link up
      - the patience ended with its chain in pieces
      - the patience stopped with its chain still open
  four-pile-omen:
    out:
      - the cards matched to the very end
      - the patience came out to the last card
    near:
      - the patience stopped with only a few cards in hand
      - the matches gave out just before the end
    failed:
      - the patience ran out of matches
      - the patience stopped with cards still in hand
      - the cards stopped matching before the end
      - the patience broke off for want of a match
      - the run of matching cards did not last
      - the patience came to a standstill
  wish:
    out:
      - the patience came out to the last pair
      - all eight piles cleared
    near: [the patience stopped a few pairs short]
    failed:
      - the patience ran out of pairs
      - the piles would not clear
  royal-marriage:
    out: [the royal couple ended side by side]
    near: [only a few cards kept the royal couple apart]
    failed:
      - the cards kept the royal couple apart
      - the royal couple never met
  mahjong:
    out: [the whole stack of tiles cleared]
    near: [the game stopped a few tiles short]
    failed:
      - the stack of tiles would not clear
      - the game ran out of matching tiles
  spider:
    out: [the whole web of cards came untangled]
    failed: [the web of cards stayed tangled]
  golf:
    out: [the patience came out to the last card]
    failed: [the patience stopped with cards still on the table]
