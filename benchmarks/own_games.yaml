# Games that are not bundled, on which the solvers are measured as a user would meet them.
version: 1
spreads:
  fan:
    piles:
      table: {deal: [3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 1], order: piles, show: fan}
      home: {count: 4}
    moves:
      go-home: {move: table, to: home, fit: {rank: up, suit: same}, empty: A}
      build: {move: table, to: table, fit: {rank: down, suit: same}, empty: K}
    win: {empty: table}
  la-belle-lucie:
    extends: fan
    moves: {build: {empty: none}}
  castle:
    piles: {home: {count: 4, start: A}, table: {count: 8, deal: 6, show: fan}}
    moves:
      go-home: {move: table, to: home, fit: {rank: up, suit: same}}
      build: {move: table, to: table, fit: {rank: down}, empty: any}
    win: {empty: table}
