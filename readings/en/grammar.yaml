# Names and the grammar that templates need.
# Which of a word's forms goes with the number n, counted from 0.
plural: "{{ 0 if n == 1 else 1 }}"
and: and
ranks:
  A: {sign: A, nom: Ace}
  2: {sign: 2, nom: Two}
  3: {sign: 3, nom: Three}
  4: {sign: 4, nom: Four}
  5: {sign: 5, nom: Five}
  6: {sign: 6, nom: Six}
  7: {sign: 7, nom: Seven}
  8: {sign: 8, nom: Eight}
  9: {sign: 9, nom: Nine}
  10: {sign: 10, nom: Ten}
  J: {sign: J, nom: Jack}
  Q: {sign: Q, nom: Queen}
  K: {sign: K, nom: King}
suits:
  C: {name: Clubs, of: of Clubs}
  D: {name: Diamonds, of: of Diamonds}
  H: {name: Hearts, of: of Hearts}
  S: {name: Spades, of: of Spades}
tiles:
  DOT1: {nom: One of Dots}
  DOT2: {nom: Two of Dots}
  DOT3: {nom: Three of Dots}
  DOT4: {nom: Four of Dots}
  DOT5: {nom: Five of Dots}
  DOT6: {nom: Six of Dots}
  DOT7: {nom: Seven of Dots}
  DOT8: {nom: Eight of Dots}
  DOT9: {nom: Nine of Dots}
  BAM1: {nom: One of Bamboo}
  BAM2: {nom: Two of Bamboo}
  BAM3: {nom: Three of Bamboo}
  BAM4: {nom: Four of Bamboo}
  BAM5: {nom: Five of Bamboo}
  BAM6: {nom: Six of Bamboo}
  BAM7: {nom: Seven of Bamboo}
  BAM8: {nom: Eight of Bamboo}
  BAM9: {nom: Nine of Bamboo}
  CHA1: {nom: One of Characters}
  CHA2: {nom: Two of Characters}
  CHA3: {nom: Three of Characters}
  CHA4: {nom: Four of Characters}
  CHA5: {nom: Five of Characters}
  CHA6: {nom: Six of Characters}
  CHA7: {nom: Seven of Characters}
  CHA8: {nom: Eight of Characters}
  CHA9: {nom: Nine of Characters}
  EAST: {nom: East Wind}
  SOUTH: {nom: South Wind}
  WEST: {nom: West Wind}
  NORTH: {nom: North Wind}
  RED: {nom: Red Dragon}
  GREEN: {nom: Green Dragon}
  WHITE: {nom: White Dragon}
  PLUM: {nom: Plum Blossom}
  ORCHID: {nom: Orchid}
  CHRYSANTHEMUM: {nom: Chrysanthemum}
  BAMBOO: {nom: Bamboo Flower}
  SPRING: {nom: Spring tile}
  SUMMER: {nom: Summer tile}
  AUTUMN: {nom: Autumn tile}
  WINTER: {nom: Winter tile}
