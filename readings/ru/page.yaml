# The Markdown and HTML pages, and the picture.
months: [января, февраля, марта, апреля, мая, июня, июля, августа, сентября, октября, ноября, декабря]
date: "{{ day }} {{ month }} {{ year }} года"
picture: Расклад в начале и в конце игры
moves: Ходы
all_moves: "Вся партия: {{ n }} {{ n | plural('ход', 'хода', 'ходов') }}"
no_moves: Не сделано ни одного хода.
again: Как разложить ещё раз
in_words: Расклад словами

# The controls of the HTML page.
replay:
  title: Партия
  played: Как сыграли
  missed: Как мог сойтись
  previous: На ход назад
  next: На ход вперёд
  play: Показать партию
  pause: Пауза
  slider: Ход

# Captions in the picture.
arrivals: ряд в порядке сдачи, с разрывом после каждой карты, вызвавшей свёртку
discards: ряд в порядке сдачи, с разрывом после каждой карты, с которой ушли другие
rounds: карты после каждого круга; бледные остались от прежних кругов
cards: "{{ n }} {{ n | plural('карта', 'карты', 'карт') }}"
tiles: "{{ n }} {{ n | plural('кость', 'кости', 'костей') }}"
winds: {EAST: В, SOUTH: Ю, WEST: З, NORTH: С}
