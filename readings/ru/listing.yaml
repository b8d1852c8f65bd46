# The words of `divination spreads`, `odds` and `card`.
numbers: {thousands: " ", point: ","}

spreads:
  principal: Главные пасьянсы
  others: Другие пасьянсы
  own: Ваши пасьянсы
  comes_out: Сходится
  default: по умолчанию
  one_in: "1 из {{ number }}"
  count_of: "{{ count }} из {{ deals }}"
  unmeasured: нет данных
  footer: >-
    Шансы измерены по игре программы, а она видит только то, что видели бы вы.
    Правила пасьянса: divination spreads ID --lang ru

spread:
  rules: Правила
  rulings: Уточнения
  aliases: Другие названия
  odds: Шансы
  sample: Пример расклада
  ask: 'Погадать: {{ command }} "Ваш вопрос"'
  measured: >-
    Пасьянс сошёлся в {{ count }} из {{ deals }} {{ n | plural('расклада', 'раскладов', 'раскладов') }}:
    это {{ share }}, с 95-процентным интервалом от {{ low }} до {{ high }}.
  never: >-
    За {{ deals }} {{ n | plural('расклад', 'расклада', 'раскладов') }} пасьянс не сошёлся ни разу.
    Гадайте на нём ради того, что карты скажут по пути, а «да» не ждите.
  way: Если знать все карты, решение находится в {{ found }} раскладов.
  undecided: "Ещё для {{ unknown }} ответ неизвестен."

odds:
  title: "{{ name }}: {{ deals }} {{ n | plural('расклад', 'расклада', 'раскладов') }}"
  came_out: "Сошлось: {{ count }} ({{ share }})"
  interval: "Интервал 95%: от {{ low }} до {{ high }}"
  never: Пасьянс не сошёлся ни разу.
  known: Если знать все карты
  found: Решение есть
  none: Решения нет
  unknown: Неизвестно
  failures: Сколько оставалось, когда не сошлось

card:
  tones: {good: Добрый знак, mixed: Двоякий знак, ill: Предостережение}
  freed: Ушла
  held: Осталась
  counsel: Совет
  footer: Смысл карты зависит от того, отпустил её пасьянс или удержал до конца.
