# The words around a reading: headings, captions, and the moves of a game.
topics: {general: общая, love: любовь, work: работа, money: деньги, journey: дорога}
subjects:
  together: отношения
  hoping: новая любовь
  parted: расставание
  job-search: поиск работы
  study: учёба
  family: семья
  friends: друзья
  home: дом
  lost: пропажа
  outside: случай и погода
roles:
  opening: зачин
  key: ключ
  crossroads: распутье
  blocker: помеха
  last: последняя
  significator: ваша карта
  them: карта другого человека
  wish: карта желания
# An answer is about what is hoped for: a bare «Да» would misread beside «Меня уволят?».
answers:
  "yes": В вашу пользу
  almost: Почти в вашу пользу
  not-yet: Пока не в вашу пользу
  "no": Не в вашу пользу

question: Вопрос
topic: "тема: {{ topic }}"
seed: "расклад № {{ seed }}"
own_deck: ваша колода
try: "попытка {{ n }} из {{ tries }}"
dealt: Как легли карты
ended: Чем кончилось
reading: Толкование
notable: Важные карты

outcome:
  out: "Пасьянс сошёлся за {{ moves }} {{ moves | plural('ход', 'хода', 'ходов') }}."
  stuck: >-
    Пасьянс не сошёлся: после {{ moves }} {{ moves | plural('хода', 'ходов', 'ходов') }} {{ left }}.
  still: "Пасьянс не сошёлся: не сделано ни одного хода, {{ left }}."
  stopped: >-
    Игра остановлена {% if moves %}после {{ moves }} {{ moves | plural('хода', 'ходов', 'ходов') }}
    {%- else %}до первого хода{% endif %}: {{ left }}.
  time: >-
    Время вышло {% if moves %}после {{ moves }} {{ moves | plural('хода', 'ходов', 'ходов') }}
    {%- else %}до первого хода{% endif %}: {{ left }}.
  score: "Счёт: {{ score }}."
  earlier: "Попытка {{ n }}. {{ outcome }}"
missed: "На {{ n }}-м ходу лучше было сыграть так: {{ move }}."
left:
  cards: >-
    {{ n | plural('осталась', 'остались', 'осталось') }} {{ n }}
    {{ n | plural('карта', 'карты', 'карт') }}
  tiles: >-
    {{ n | plural('осталась', 'остались', 'осталось') }} {{ n }}
    {{ n | plural('кость', 'кости', 'костей') }}
  between: >-
    двоих {{ n | plural('разделяет', 'разделяют', 'разделяют') }} {{ n }}
    {{ n | plural('карта', 'карты', 'карт') }}
  piles: >-
    {{ piles | plural('осталась', 'остались', 'осталось') }} {{ piles }}
    {{ piles | plural('стопка', 'стопки', 'стопок') }} (на {{ n }} больше, чем нужно)

# Captions in the pictures.
folds: "{{ arrow }} сколько свёрток вызвала карта"
discards: "{{ arrow }} сколько карт ушло с приходом этой"
between: двое и карты, которые их разделяют
side_by_side: двое рядом
rounds: каждая строка — один круг
turned: так карты открывались в первом проходе
answered: карты, которые откликнулись
departed: в том порядке, в каком уходили
played: в том порядке, в каком ложились
pass: "проход {{ n }}"
layer: "слой {{ n }}"
place: "слой {{ layer }}, ряд {{ row }}, место {{ n }}"
heights: цифра после знака — номер слоя

# Suits where their pips cannot be printed.
suits: {C: к, D: б, H: ч, S: п}
# The faces of tiles by rank, three cells wide. A last face serves the ranks after it; # is the rank.
tile_faces:
  dot: {faces: ["# ●"], legend: ● монеты}
  bamboo: {faces: ["# ║"], legend: ║ бамбуки}
  character: {faces: ["#万"], legend: 万 символы}
  wind: {faces: [В →, Ю ↓, З ←, С ↑], legend: →↓←↑ ветры}
  dragon: {faces: [Крс, Зел, Бел], legend: Крс Зел Бел драконы}
  flower: {faces: [✿✿✿], legend: ✿ цветы}
  season: {faces: [☼☼☼], legend: ☼ времена года}
tile_key:
  free: "[ ] свободна"
  layers: "{{ edges }} слои, снизу вверх"
# Where those cannot be printed, a tile is shown by one of `ranks`, then `sign`.
tiles:
  dot: {sign: м, ranks: "123456789", legend: 1м–9м монеты}
  bamboo: {sign: б, ranks: "123456789", legend: 1б–9б бамбуки}
  character: {sign: с, ranks: "123456789", legend: 1с–9с символы}
  wind: {sign: в, ranks: ВЮЗС, legend: Вв Юв Зв Св ветры}
  dragon: {sign: д, ranks: КЗБ, legend: "Кд Зд Бд драконы"}
  flower: {sign: ц, ranks: "1234", legend: 1ц–4ц цветы}
  season: {sign: г, ranks: "1234", legend: 1г–4г времена года}

# A pile's number follows these words. `other` serves any group that a spread names for itself.
piles:
  column: {name: столбец, from: из столбца, to: в столбец, in: в столбце}
  pile: {name: стопка, from: из стопки, to: в стопку, in: в стопке}
  place: {name: место, from: с места, to: на место, in: на месте}
  home: {name: дом, from: из дома, to: в дом, in: в доме}
  cell: {name: ячейка, from: из ячейки, to: в ячейку, in: в ячейке}
  stock: {name: колода, from: из колоды, to: в колоду, in: в колоде}
  waste: {name: сброс, from: из сброса, to: в сброс, in: в сбросе}
  other:
    name: "{{ group }}"
    from: "из стопки «{{ group }}»"
    to: "в стопку «{{ group }}»"
    in: "в стопке «{{ group }}»"
groups: {pile: стопки, cell: ячейки}

moves:
  case: acc  # of every card that is named below
  build: >-
    Кладём {{ cards[0] }} {{ source }} на {{ under }} {{ target }}
    {%- if cards[1:] %}, а следом ещё {{ cards | length - 1 }}
    {{ (cards | length - 1) | plural('карту', 'карты', 'карт') }}{% endif %}.
  place: >-
    Переносим {{ cards[0] }} {{ source }} {{ target }}
    {%- if cards[1:] %}, а следом ещё {{ cards | length - 1 }}
    {{ (cards | length - 1) | plural('карту', 'карты', 'карт') }}{% endif %}.
  remove: "Убираем {{ cards | listed }}."
  between_case: ins  # of the two `ends` of a discard
  discard: "Убираем {{ cards | listed }} между {{ ends[0] }} и {{ ends[1] }}."
  twins: "Убираем {{ cards[0] }} вместе с парой."
  run: "Убираем {{ source }} собранный ряд: {{ cards[0] }}, {{ cards[-1] }} и всё, что между ними."
  draw: "Снимаем с колоды {{ target }} {{ cards | listed }}."
  deal: "Сдаём из колоды {{ cards | listed }}."
  extend: "Кладём в ряд {{ cards | listed }}."
  redeal: "Переворачиваем сброс: теперь это колода."
  shuffle: "Тасуем сброс: теперь это колода."
  fold: "Сворачиваем: кладём {{ cards[0] }} на {{ cards[1] }}."
  cover: >-
    Кладём {% for card in cards %}{{ '' if loop.first else ', ' }}{{ card }} на
    {{ under[loop.index0] }}{% endfor %}.
  hit: "Говорим «{{ called }}» и открываем {{ cards[0] }}: карта откликнулась и уходит."
  miss: "Говорим «{{ called }}» и открываем {{ cards[0] }}."
  turned: "Открываем {{ cards | listed }}."

watch:
  dealing: Раскладываем…
  move: "Ход {{ n }} из {{ moves }}"
  skip: q — сразу к концу

# The table in words, for a screen reader.
plain:
  down: "{{ n }} рубашкой вверх"
  top: "{{ card }}, ниже ещё {{ n }}"
  under: "из них видно: {{ cards | listed }}"
  row: "ряд {{ n }}"
  order: Каждая стопка названа от нижней карты к верхней.
  folds: "{{ n }} {{ n | plural('свёртка', 'свёртки', 'свёрток') }}"
  discards: "{{ n | plural('ушла', 'ушли', 'ушло') }} {{ n }}"
  round: "круг {{ n }}"
  free: свободны
  none: никто
