# The Markdown page and its picture.
months: [January, February, March, April, May, June, July, August, September, October, November, December]
date: "{{ day }} {{ month }} {{ year }}"
picture: The spread as dealt and as it ended
moves: The moves
all_moves: "All {{ n }} moves"
no_moves: No move was made.
again: To deal it again

# Captions in the picture.
arrivals: the row as it was dealt, broken after each card that caused folds
rounds: the cards showing after each round; the faded ones were not covered in it
cards: "{{ n }} {{ n | plural('card', 'cards') }}"
tiles: "{{ n }} {{ n | plural('tile', 'tiles') }}"
winds: {EAST: E, SOUTH: S, WEST: W, NORTH: N}
