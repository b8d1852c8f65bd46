# yaml-language-server: $schema=spreads.schema.json
# Try one: divination ask "Will it work?" --spreads docs/own-spreads.yaml -s black-hole
version: 1

spreads:
  black-hole:
    aliases: [hole, чёрная дыра]
    good_for: Whether one thing will lead to the next.
    rules: >-
      The ace of spades is the hole. Deal the other cards into seventeen fans of three. Play a top
      card to the hole when it is one rank above or below, in any suit; king and ace are
      neighbours. It comes out when the hole has taken every card.
    piles:
      table: {count: 17, deal: 3, show: fan}
      hole: {start: AS}
    moves:
      play: {move: table, to: hole, fit: {rank: adjacent, wrap: true}}
    win: {empty: table}

  yukon:
    extends: russian
    rules: As Russian Solitaire, but the columns are built down in alternate colours.
    moves:
      build: {fit: {rank: down, suit: alternate}}

  handkerchief-32:
    extends: handkerchief
    name: The Piquet Handkerchief
    rules: Lay 32 cards in eight columns of four, and take away free cards in pairs of one rank.
    deck: {ranks: [7, 8, 9, 10, J, Q, K, A]}
    piles:
      table: {count: 8, deal: 4}
