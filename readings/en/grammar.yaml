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
  J: {sign: J, nom: Jack, gender: m}
  Q: {sign: Q, nom: Queen, gender: f}
  K: {sign: K, nom: King, gender: m}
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
# A question in this script, as Unicode names it, is taken to be in this language.
script: LATIN
# A card in a template has its name under each case, and the words that go with its gender.
cases: [nom]
mention: "{{ 'the' if not twin else 'an' if name[0] in 'AE' else 'a' }} {{ name }}"
genders:
  n: {it: it, obj: it, its: its}
  m: {it: he, obj: him, its: his}
  f: {it: she, obj: her, its: her}
# Ranks as they follow "three".
several: {A: Aces, 2: Twos, 3: Threes, 4: Fours, 5: Fives, 6: Sixes, 7: Sevens, 8: Eights,
  9: Nines, 10: Tens, J: Jacks, Q: Queens, K: Kings}
# A count in a template has each of these: a numeral from the row named, then the right form.
counted:
  word: {numerals: plain}
  cards: {numerals: plain, forms: [card, cards], tiles: [tile, tiles]}
  moves: {numerals: plain, forms: [move, moves]}
  pairs: {numerals: plain, forms: [pair, pairs]}
  piles: {numerals: plain, forms: [pile, piles]}
  columns: {numerals: plain, forms: [column, columns]}
  suits: {numerals: plain, forms: [suit, suits]}
  folds: {numerals: plain, forms: [fold, folds]}
  rounds: {numerals: plain, forms: [round, rounds]}
  calls: {numerals: plain, forms: [call, calls]}
  passes: {numerals: plain, forms: [pass, passes]}
  times: {numerals: plain, forms: [time, times]}
  were: {forms: [was, were]}
# From nought. Larger numbers are written in digits.
numerals:
  plain:
    ["no", one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen,
     fourteen, fifteen, sixteen, seventeen, eighteen, nineteen, twenty, twenty-one, twenty-two,
     twenty-three, twenty-four, twenty-five, twenty-six, twenty-seven, twenty-eight, twenty-nine,
     thirty, thirty-one, thirty-two, thirty-three, thirty-four, thirty-five, thirty-six,
     thirty-seven, thirty-eight, thirty-nine, forty, forty-one, forty-two, forty-three,
     forty-four, forty-five, forty-six, forty-seven, forty-eight, forty-nine, fifty, fifty-one,
     fifty-two, fifty-three, fifty-four, fifty-five, fifty-six, fifty-seven, fifty-eight,
     fifty-nine, sixty, sixty-one, sixty-two, sixty-three, sixty-four, sixty-five, sixty-six,
     sixty-seven, sixty-eight, sixty-nine, seventy, seventy-one, seventy-two, seventy-three,
     seventy-four, seventy-five, seventy-six, seventy-seven, seventy-eight, seventy-nine, eighty,
     eighty-one, eighty-two, eighty-three, eighty-four, eighty-five, eighty-six, eighty-seven,
     eighty-eight, eighty-nine, ninety, ninety-one, ninety-two, ninety-three, ninety-four,
     ninety-five, ninety-six, ninety-seven, ninety-eight, ninety-nine]
thousands: ","
ordinals:
  [first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, eleventh, twelfth,
   thirteenth, fourteenth, fifteenth, sixteenth, seventeenth, eighteenth, nineteenth, twentieth]
nth: "{{ n }}{{ 'th' if n % 10 > 3 or 10 < n % 100 < 14 else ['th', 'st', 'nd', 'rd'][n % 10] }}"
