# The Markdown and HTML pages, and the picture.
months: [January, February, March, April, May, June, July, August, September, October, November, December]
date: "{{ day }} {{ month }} {{ year }}"
picture: The spread as dealt and as it ended
moves: The moves
all_moves: "All {{ n }} moves"
no_moves: No move was made.
again: To deal it again
in_words: The table in words

# The controls of the HTML page.
replay:
  title: The game
  played: As it was played
  missed: The way that was missed
  previous: Previous move
  next: Next move
  play: Play
  pause: Pause
  slider: Move

# Captions in the picture.
arrivals: the row as it was dealt, broken after each card that caused folds
discards: the row as it was dealt, broken after each card that sent others away
rounds: the cards showing after each round; the faded ones were not covered in it
cards: "{{ n }} {{ n | plural('card', 'cards') }}"
tiles: "{{ n }} {{ n | plural('tile', 'tiles') }}"
winds: {EAST: E, SOUTH: S, WEST: W, NORTH: N}
