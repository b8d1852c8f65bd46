# The Markdown page and its picture.
months: [January, February, March, April, May, June, July, August, September, October, November, December]
date: "{{ day }} {{ month }} {{ year }}"
try: "try {{ n }} of {{ tries }}"
picture: The spread as dealt and as it ended
moves: The moves
all_moves: "All {{ n }} moves"
no_moves: No move was made.
score: "Score: {{ score }}."
again: To deal it again
