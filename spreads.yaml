# The rules of every spread. docs/own-spreads.md explains each key.
version: 1

spreads:
  handkerchief:
    name: The Handkerchief
    aliases: [kerchief, платок, платочек]
    principal: true
    purpose: yes-or-no
    good_for: Any plain question. Everything lies open, so the answer rests on the deal alone.
    rules: >-
      Lay all 52 cards in ten columns: five rows of ten, then one more on each of the first two
      columns. Take away free cards in pairs of one rank. It comes out when the table is clear.
    rulings:
      - The whole layout is face up, but a card is free only when it ends its column.
      - Cards of one rank may be dealt into the same column.
    piles:
      table: {deal: [6, 6, 5, 5, 5, 5, 5, 5, 5, 5]}
    moves:
      pair: {remove: table, match: {rank: same}}
    win: {empty: table}

  russian:
    name: Russian Solitaire
    aliases: [русский, русский пасьянс, русский солитер]
    principal: true
    purpose: tangle
    good_for: A hard undertaking, where much is hidden and the odds are long.
    rules: >-
      Deal columns of 1, 6, 7, 8, 9, 10 and 11 cards, with 0 to 6 of them face down. Build down in
      suit; an empty column takes only a king, with whatever lies on it. It comes out when every
      suit has gone home, from ace to king.
    rulings:
      - >-
        Any face-up card may move, carrying all the cards on it whether or not they are in order.
        If only sequences could move, the game would hardly ever come out.
    piles:
      table: {deal: [1, 6, 7, 8, 9, 10, 11], hidden: [0, 1, 2, 3, 4, 5, 6]}
      home: {count: 4}
    moves:
      go-home: {move: table, to: home, fit: {rank: up, suit: same}, empty: A}
      build: {move: table, to: table, fit: {rank: down, suit: same}, empty: K, lift: any}
    win: {empty: table}

  pyramid:
    name: The Pyramid
    aliases: [thirteens, пирамида]
    principal: true
    purpose: plan
    good_for: A goal that is reached by stages, and what stands in its way.
    rules: >-
      Deal 28 cards face up in seven rows, from the apex down. A card is free when both cards on it
      have gone; so are the top of the stock, which lies face up, and the top of the waste. Take
      away two free cards that total 13 (ace 1, jack 11, queen 12), or a king by itself. A draw
      moves the top of the stock to the waste. It comes out when all 52 cards have gone.
    rulings:
      - The stock is gone through three times.
      - The top of the stock may pair with the top of the waste.
      - A card cannot pair with one that covers it.
    piles:
      table: {pyramid: 7}
      stock: {open: true}
      waste: {}
    moves:
      king: {remove: [table, stock, waste], count: 1, sum: 13}
      pair: {remove: [table, stock, waste], sum: 13}
      draw: {draw: stock, to: waste, passes: 3}
    win: {empty: [table, stock, waste]}

  three-of-a-kind:
    name: Three of a Kind
    aliases: [troika, threes, тройка, тройки, по три]
    principal: true
    purpose: love
    good_for: A tangle of people or obligations that has to be undone in the right order.
    rules: >-
      Deal seventeen piles of three and one single card, face up and a pile at a time, then take
      the four aces home. A top card may move onto a top card of the same rank if that pile holds
      fewer than three. An empty pile stays empty. It comes out when every suit has gone home.
    rulings:
      - >-
        The eighteenth pile is one card, as in Troika. A pile of four there, as it is sometimes
        described, would take 55 cards.
      - The aces go home as part of the deal, however deep they lie.
    piles:
      table:
        deal: [3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 1]
        order: piles
        holds: 3
        show: fan
      home: {count: 4, collect: A}
    moves:
      go-home: {move: table, to: home, fit: {rank: up, suit: same}}
      build: {move: table, to: table, fit: {rank: same}}
    win: {empty: table}

  medici:
    name: Medici
    aliases: [mary stuart, mary-queen-of-scots, медичи, пасьянс медичи, мария стюарт, марии стюарт]
    principal: true
    purpose: wish
    good_for: A great wish. It seldom comes out, and its folds show how one event leads to the next.
    rules: >-
      Deal 36 cards, sixes to aces, one at a time into a row. When two piles with one pile between
      them show the same suit or rank, lay the middle pile on the left one. Fold until nothing
      more will fold, then deal on. It comes out when two piles remain. There are no choices.
    rulings:
      - >-
        Where several folds are possible, the leftmost is made first. Folding from the right is a
        common mistake, and comes out far less often.
    deck: {ranks: [6, 7, 8, 9, 10, J, Q, K, A]}
    piles:
      row: {row: true}
      stock: {}
    moves:
      fold: {fold: row, gap: 1, match: [{suit: same}, {rank: same}], forced: true}
      draw: {draw: stock, to: row, forced: true}
    win: {empty: stock, piles: {row: 2}}

  four-pile-omen:
    name: The Four-Pile Omen
    aliases: [omen, four piles, четыре стопки, примета]
    principal: true
    purpose: yes-or-no
    good_for: A quick sign of whether a thing will keep going.
    rules: >-
      Lay four cards face up. In each round, cover from the stock every card that shares its suit
      with another, left to right; with two pairs, cover all four. It fails if four suits show
      while cards remain in the stock. There are no choices.
    rulings:
      - It comes out as soon as the last card is laid, even in the middle of a round.
    piles:
      table: {count: 4, deal: 1, show: top}
      stock: {}
    moves:
      cover: {cover: table, match: {suit: same}, forced: true}
    win: {empty: stock}

  klondike:
    name: Klondike
    aliases: [solitaire, patience, klondike-one, косынка, клондайк]
    purpose: yes-or-no
    good_for: An everyday matter that should go well if it is handled with care.
    rules: >-
      Deal columns of one to seven cards, the top of each face up. Build down in alternate colours,
      moving any part of a run; only a king fills a space. Turn the stock one card at a time, as
      often as you like. It comes out when every suit has gone home, from ace to king.
    rulings:
      - A card may come back from home to a column.
    piles:
      table: {deal: [1, 2, 3, 4, 5, 6, 7], hidden: covered}
      stock: {}
      waste: {}
      home: {count: 4}
    moves:
      go-home: {move: [table, waste], to: home, fit: {rank: up, suit: same}, empty: A}
      build:
        move: table
        to: table
        fit: &down-alternate {rank: down, suit: alternate}
        empty: K
        lift: *down-alternate
      bring: {move: [waste, home], to: table, fit: *down-alternate, empty: K}
      draw: {draw: stock, to: waste, passes: unlimited}
    win: {empty: [table, stock, waste]}

  klondike-three:
    extends: klondike
    name: Klondike by Threes
    aliases: [klondike-3, draw three, косынка по три]
    purpose: plan
    good_for: A matter in which timing counts for as much as effort.
    rules: >-
      Deal columns of one to seven cards, the top of each face up. Build down in alternate colours,
      moving any part of a run; only a king fills a space. Turn the stock three cards at a time, as
      often as you like; only the top of the waste is free. It comes out when every suit is home.
    rulings:
      - A card may come back from home to a column.
      - All three cards of a draw are seen.
    moves:
      draw: {count: 3}

  klondike-three-passes:
    extends: klondike-three
    name: Klondike in Three Passes
    aliases: [three passes, косынка в три прохода]
    purpose: plan
    good_for: A matter that will give you only a few chances.
    rules: >-
      Deal columns of one to seven cards, the top of each face up. Build down in alternate colours,
      moving any part of a run; only a king fills a space. Turn the stock three cards at a time,
      and go through it three times at most. It comes out when every suit is home.
    moves:
      draw: {passes: 3}

  spider:
    name: Spider
    aliases: [spider-four, паук, паук четыре масти]
    purpose: tangle
    good_for: A long and tangled affair with many parties to it.
    rules: >-
      Deal 54 of 104 cards into ten columns, the top of each face up. Build down in any suit, but
      move cards together only when they run in one suit; anything fills a space. A draw lays a
      card on every column, and is barred while one is empty. A run from king to ace in one suit
      leaves the table, and it comes out when all eight have. The score starts at 500, loses 1 for
      a move and gains 100 for a finished suit.
    rulings:
      - A draw costs a point like any other move. A finished suit leaves at once, and for nothing.
    deck: {copies: 2}
    piles:
      table: {deal: [6, 6, 6, 6, 5, 5, 5, 5, 5, 5], hidden: covered}
      stock: {}
    moves:
      finish: {remove: table, count: 13, run: &down-in-suit {rank: down, suit: same}, forced: true}
      build: {move: table, to: table, fit: {rank: down}, empty: any, lift: *down-in-suit}
      draw: {draw: stock, to: table, needs: filled}
    win: {empty: [table, stock]}
    score: {start: 500, move: -1, remove: 100}

  spider-two:
    extends: spider
    name: Spider in Two Suits
    aliases: [spider-2, паук две масти, паук в две масти]
    purpose: tangle
    good_for: Two interests that have to be kept from tangling.
    deck: {suits: [H, S], copies: 4}

  spider-one:
    extends: spider
    name: Spider in One Suit
    aliases: [spider-1, паук одна масть, паук в одну масть]
    purpose: plan
    good_for: A long job that mostly asks for persistence.
    deck: {suits: [S], copies: 8}

  freecell:
    name: FreeCell
    aliases: [free cell, свободная ячейка, солитер]
    purpose: plan
    good_for: How a thing can be done, more than whether. Nearly every deal has a way.
    rules: >-
      Deal all 52 cards face up into eight columns. Move one card at a time, building down in
      alternate colours. Each of four cells holds any one card, and anything fills a space. It
      comes out when every suit has gone home, from ace to king.
    piles:
      table: {deal: [7, 7, 7, 7, 6, 6, 6, 6]}
      cell: {count: 4, holds: 1}
      home: {count: 4}
    moves:
      go-home: {move: [table, cell], to: home, fit: {rank: up, suit: same}, empty: A}
      build: {move: [table, cell], to: table, fit: *down-alternate, empty: any}
      park: {move: table, to: cell, empty: any}
    win: {empty: [table, cell]}

  golf:
    name: Golf
    aliases: [гольф]
    purpose: yes-or-no
    good_for: Whether a run of luck will last.
    rules: >-
      Deal seven columns of five, face up, and one card to start the waste. Play a free card to the
      waste when it is one rank above or below the top card, in any suit, or turn a card from the
      stock. There is one pass. It comes out when the columns are clear.
    rulings:
      - King and ace are not neighbours, but a queen may be played on a king.
    piles:
      table: {count: 7, deal: 5}
      waste: {deal: 1}
      stock: {}
    moves:
      play: {move: table, to: waste, fit: {rank: adjacent}}
      draw: {draw: stock, to: waste}
    win: {empty: table}

  forty-thieves:
    name: Forty Thieves
    aliases: [napoleon at st helena, big forty, сорок воров, наполеон на острове святой елены]
    purpose: tangle
    good_for: An ambitious plan with little room for waste.
    rules: >-
      From two decks, deal ten columns of four, face up. Move one card at a time, building down in
      suit; anything fills a space. Turn the stock one card at a time, once through. It comes out
      when all eight suits have gone home, from ace to king.
    deck: {copies: 2}
    piles:
      table: {count: 10, deal: 4}
      stock: {}
      waste: {}
      home: {count: 8}
    moves:
      go-home: {move: [table, waste], to: home, fit: {rank: up, suit: same}, empty: A}
      build: {move: [table, waste], to: table, fit: *down-in-suit, empty: any}
      draw: {draw: stock, to: waste}
    win: {empty: [table, stock, waste]}

  forty-rogues:
    extends: forty-thieves
    name: Forty Rogues
    aliases: [сорок разбойников, 40 разбойников]
    purpose: tangle
    good_for: A crowded situation in which you have a little in reserve.
    rules: >-
      From one deck, deal ten columns of four, face up. Move one card at a time, building down in
      suit; anything fills a space, and each of four cells holds any one card. Turn the stock one
      card at a time, once through. It comes out when every suit has gone home.
    rulings:
      - A cell takes a card from a column or from the waste.
    deck: {copies: 1}
    piles:
      cell: {count: 4, holds: 1}
      home: {count: 4}
    moves:
      go-home: {move: [table, waste, cell]}
      build: {move: [table, waste, cell]}
      park: {move: [table, waste], to: cell, empty: any}
    win: {empty: [table, stock, waste, cell]}

  mahjong:
    name: Mahjong
    aliases: [turtle, shanghai, mahjongg, маджонг, черепаха]
    purpose: tangle
    good_for: Something with many layers, to be taken apart slowly.
    rules: >-
      Build 144 tiles at random into the turtle. A tile is free when nothing lies on it and its
      left or right side is open. Take away free tiles in matching pairs; any two flowers match,
      and so do any two seasons. It comes out when no tile is left.
    rulings:
      - The standard set of 144 tiles is used, not a doubled set of 52.
      - A tile is unseen while any part of another lies on it.
    deck: {tiles: true}
    piles:
      table:
        hidden: covered
        layers:
          - - {x: 2, y: 0, count: 12}
            - {x: 6, y: 2, count: 8}
            - {x: 4, y: 4, count: 10}
            - {x: 2, y: 6, count: 12}
            - {x: 0, y: 7}
            - {x: 26, y: 7, count: 2}
            - {x: 2, y: 8, count: 12}
            - {x: 4, y: 10, count: 10}
            - {x: 6, y: 12, count: 8}
            - {x: 2, y: 14, count: 12}
          - - {x: 8, y: 2, count: 6}
            - {x: 8, y: 4, count: 6}
            - {x: 8, y: 6, count: 6}
            - {x: 8, y: 8, count: 6}
            - {x: 8, y: 10, count: 6}
            - {x: 8, y: 12, count: 6}
          - - {x: 10, y: 4, count: 4}
            - {x: 10, y: 6, count: 4}
            - {x: 10, y: 8, count: 4}
            - {x: 10, y: 10, count: 4}
          - - {x: 12, y: 6, count: 2}
            - {x: 12, y: 8, count: 2}
          - - {x: 13, y: 7}
    moves:
      pair:
        remove: table
        match: [{rank: same, suit: same}, {suit: same, among: [flower, season]}]
    win: {empty: table}

  roll-call:
    name: The Roll Call
    aliases: [rollcall, перекличка]
    purpose: love
    good_for: Who and what will turn up. Read it by the cards that answer; it all but never comes out.
    rules: >-
      Turn the cards one by one, calling ace, two and so on to king, then ace again. A card that
      answers to its name leaves. Shuffle the rest and call from the ace again, for three passes
      in all. It comes out if every card has left. There are no choices.
    rulings:
      - The shuffles between passes are derived from the deck, so one deck always plays one way.
    piles:
      stock: {}
      waste: {}
    moves:
      call: {call: stock, to: waste, passes: 3, shuffle: true, restart: true, forced: true}
    win: {empty: [stock, waste]}

  hit-or-miss:
    extends: roll-call
    name: Hit or Miss
    aliases: [treize, попал или мимо]
    purpose: long-shot
    good_for: A long shot that you mean to keep trying.
    rules: >-
      Turn the cards one by one, calling ace, two and so on to king, then ace again. A card that
      answers to its name leaves. Turn the rest over unshuffled and carry on counting. It comes out
      if every card leaves, and fails after two whole passes in a row without a hit.
    rulings: []
    moves:
      call: {passes: unlimited, shuffle: false, restart: false, idle: 2}

  four-aces:
    name: Four Aces
    aliases: [auld lang syne, четыре туза]
    purpose: long-shot
    good_for: A wish against all odds, and how far it might get.
    rules: >-
      Put the four aces home, where they build up to kings in any suit. Lay four cards on four
      piles, and four more at each draw. A top card may go home; nothing moves between the piles.
      It comes out when every card is home.
    rulings:
      - A card that could go home does not have to.
      - The aces are taken out before the deal, and the other cards keep their order.
    piles:
      home: {count: 4, start: A}
      table: {count: 4, deal: 1}
      stock: {}
    moves:
      go-home: {move: table, to: home, fit: {rank: up}}
      draw: {draw: stock, to: table}
    win: {empty: [table, stock]}

  four-neighbours:
    name: Four Neighbours
    aliases: [neighbours, neighbors, four-neighbors, соседи, четыре соседа]
    purpose: love
    good_for: Whether the people around you will fall in with a plan.
    rules: >-
      The first four cards are the bases. Turn the others one at a time onto a waste, whose top
      card may go on any base that shows the rank above or below it, in any suit. King and ace are
      neighbours. It comes out when every card has been played.
    rulings:
      - The stock is turned a card at a time, once through, and only the top of the waste is free.
    piles:
      home: {count: 4, deal: 1}
      stock: {}
      waste: {}
    moves:
      play: {move: waste, to: home, fit: {rank: adjacent, wrap: true}}
      draw: {draw: stock, to: waste}
    win: {empty: [stock, waste]}

  pyramid-clear:
    extends: pyramid
    name: The Pyramid Cleared
    aliases: [relaxed pyramid, простая пирамида]
    purpose: plan
    good_for: A goal that counts as reached even with some loose ends.
    rules: >-
      Deal 28 cards face up in seven rows. A card is free when both cards on it have gone; so are
      the tops of the stock and the waste. Take away two free cards that total 13, or a king by
      itself. It comes out when the pyramid has gone, whatever is left in the stock and the waste.
    win: {empty: table}

  pyramid-21:
    extends: pyramid
    name: The Small Pyramid
    aliases: [малая пирамида]
    purpose: plan
    good_for: A modest goal with no deadline.
    rules: >-
      Deal 21 cards face up in six rows. A card is free when both cards on it have gone; so are the
      tops of the stock and the waste. Take away two free cards that total 13, or a king by itself.
      Go through the stock as often as you like. It comes out when all 52 cards have gone.
    rulings:
      - The top of the stock may pair with the top of the waste.
      - A card cannot pair with one that covers it.
    piles:
      table: {pyramid: 6}
    moves:
      draw: {passes: unlimited}

  medici-52:
    extends: medici
    name: Medici with the Full Deck
    aliases: [медичи 52, большой медичи]
    purpose: wish
    good_for: The greatest of wishes, told in more detail.
    rules: >-
      Deal all 52 cards one at a time into a row. When two piles with one pile between them show
      the same suit or rank, lay the middle pile on the left one. Fold until nothing more will
      fold, then deal on. It comes out when two piles remain. There are no choices.
    deck: {ranks: [A, 2, 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K]}

  wish:
    name: The Wish
    aliases: [желание, на желание, пасьянс на желание]
    purpose: wish
    good_for: One wish, made before the cards are dealt. It is granted only at the first try.
    rules: >-
      Deal 32 cards, sevens to aces, into eight piles of four, a pile at a time, with only the top
      of each face up. Take away top cards in pairs of one rank, and turn up the cards beneath. It
      comes out when the table is clear; if it does so at the first try, the wish is granted.
    deck: {ranks: [7, 8, 9, 10, J, Q, K, A]}
    piles:
      table: {count: 8, deal: 4, order: piles, hidden: covered}
    moves:
      pair: {remove: table, match: {rank: same}}
    win: {empty: table}

  royal-marriage:
    name: Royal Marriage
    aliases: [marriage, royal wedding, betrothal, королевская свадьба, свадьба, королевский брак]
    purpose: love
    good_for: Two people, and what lies between them. Name their cards with --me and --them.
    rules: >-
      Start a row with the queen of hearts, and put the king of hearts at the bottom of the stock.
      Deal into the row one card at a time. Discard one card, or two together, that lie between two
      cards of the same suit or rank. It comes out when the queen and the king are left side by
      side; any cards between them are what keeps them apart. There are no choices.
    rulings:
      - >-
        A discard is made as soon as it can be. Of several, the one that starts furthest left comes
        first, and from the same card, one card goes before two.
      - >-
        The card given with --me takes the queen's place, and the one given with --them the king's.
        The two always count as a match for each other: otherwise a couple who share neither suit
        nor rank could never meet.
    piles:
      row: {row: true, start: QH}
      stock: {bottom: KH}
    moves:
      discard:
        discard: row
        most: 2
        match: [{suit: same}, {rank: same}]
        ends: true
        forced: true
      draw: {draw: stock, to: row, forced: true}
    win: {empty: stock, piles: {row: 2}}

  handkerchief-36:
    extends: handkerchief
    name: The Small Handkerchief
    aliases: [kerchief-36, малый платок, платок 36]
    purpose: yes-or-no
    good_for: A plain question, put to a deck of 36. It says yes more readily than the full deck.
    rules: >-
      Lay 36 cards, sixes to aces, in nine columns of four. Take away free cards in pairs of one
      rank. It comes out when the table is clear.
    deck: {ranks: [6, 7, 8, 9, 10, J, Q, K, A]}
    piles:
      table: {count: 9, deal: 4}

  four-pile-omen-36:
    extends: four-pile-omen
    name: The Short Omen
    aliases: [omen-36, короткая примета, примета 36, четыре стопки 36]
    purpose: yes-or-no
    good_for: A quick sign, from a deck of 36, of whether a thing will keep going.
    rules: >-
      From 36 cards, sixes to aces, lay four face up. In each round, cover from the stock every card
      that shares its suit with another, left to right; with two pairs, cover all four. It fails if
      four suits show while cards remain in the stock. There are no choices.
    deck: {ranks: [6, 7, 8, 9, 10, J, Q, K, A]}
