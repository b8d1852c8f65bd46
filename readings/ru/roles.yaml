# What the cards of a reading did. The keys and their facts are explained in ../en/roles.yaml,
# and the endings such as {{ card.a }} in grammar.yaml.
offices:
  for:
    - "За вас {{ card.nom }}: {{ card.it }} {{ deed }}."
    - "На вашей стороне {{ card.nom }}: {{ card.it }} {{ deed }}."
    - "Вам помогает {{ card.nom }}: {{ card.it }} {{ deed }}."
    - "В вашу пользу говорит {{ card.nom }}: {{ card.it }} {{ deed }}."
  against:
    - "Против вас {{ card.nom }}: {{ card.it }} {{ deed }}."
    - "Мешает вам {{ card.nom }}: {{ card.it }} {{ deed }}."
    - "А вот {{ card.nom }} против вас: {{ card.it }} {{ deed }}."
  between:
    - "Пару разделяет {{ card.nom }}: {{ card.it }} {{ deed }}."
  easing:
    - "{{ card.nom }} грозил{{ card.a }} помешать, но {{ deed }}."
    - "Помехой {{ 'могла' if card.a else 'мог' }} стать {{ card.nom }}, но {{ card.it }} {{ deed }}."
  chosen:
    - "В пользу этого выбора говорит {{ card.nom }}: {{ card.it }} {{ deed }}."
  rejected:
    - "Против варианта «{{ side }}» — {{ card.nom }}: {{ card.it }} {{ deed }}."
  tie:
    - "За то, чтобы {{ side }}, говорит {{ card.nom }}: {{ card.it }} {{ deed }}."

deciding:
  for:
    - "За вас {{ card.nom }}, {{ 'кость' if tiles else 'карта' }} {{ sign }}: {{ card.it }} {{ deed }}."
    - "На вашей стороне {{ card.nom }}, {{ 'кость' if tiles else 'карта' }} {{ sign }}: {{ card.it }} {{ deed }}."
  against:
    - "Мешает вам {{ card.nom }}, {{ 'кость' if tiles else 'карта' }} {{ sign }}: {{ card.it }} {{ deed }}."
    - "Против вас {{ card.nom }}, знак {{ sign }}: {{ card.it }} {{ deed }}."
  between:
    - "Пару разделяет {{ card.nom }}, знак {{ sign }}: {{ card.it }} {{ deed }}."

deeds:
  opening:
    pair: ["открыл{{ card.a }} игру в паре с {{ other.ins }}", "у{{ card.shel }} в самой первой паре"]
    alone: ["сдвинул{{ card.a }} игру с места", "положил{{ card.a }} начало игре"]
    among: ["{{ fate }} в числе первых"]
    moved: ["перв{{ card.ym }} тронул{{ card.sya }} с места"]
  key:
    under: ["открыл{{ card.a }} путь другим {{ 'костям' if tiles else 'картам' }}", "{% if count.n > 1 %}помог{{ 'ла' if card.a else '' }} освободить {{ count.cards_acc }}{% endif %}"]
    folds: ["укоротил{{ card.a }} ряд{% if count.n > 1 %} на {{ count.piles_acc }}{% endif %}"]
    round: ["не дал{{ card.a }} игре остановиться", "продлил{{ card.a }} игру {{ when }}"]
    silence: ["отозвал{{ card.sya }} после самого долгого молчания"]
  crossroads:
    moved: ["своим ходом {{ 'завела' if card.a else 'завёл' }} игру в тупик"]
    pair: ["не вовремя у{{ card.shel }} в паре с {{ other.ins }}"]
    taken: ["не вовремя у{{ card.shel }} со своего места"]
    drawn: ["{{ card.vyshel }} из колоды не ко времени"]
  blocker:
    over:
      - "{% if count.n > 1 %}запер{{ 'ла' if card.a else '' }} {{ count.cards_acc }}{% else %}так и остал{{ card.sya }} на столе{% endif %}"
      - "{% if count.n > 1 %}задержал{{ card.a }} {{ count.cards_acc }}{% else %}так и не у{{ card.shel }} со стола{% endif %}"
    row: ["застрял{{ card.a }} в ряду{% if count.n > 1 %} поверх {{ count.cards_gen }}{% endif %}"]
    between: ["{% if count.n > 1 %}так и остал{{ card.sya }} между ними{% else %}единственн{{ card.ym }} остал{{ card.sya }} между ними{% endif %}"]
    lingered: ["пролежал{{ card.a }} без дела до конца", "{% if count.n > 1 %}{{ count.rounds }} ждал{{ card.a }} напрасно{% endif %}"]
  last:
    pair: ["у{{ card.shel }} в последней паре", "составил{{ card.a }} последнюю пару"]
    alone: ["последн{{ card.im }} {{ fate }}"]
    among: ["{{ fate }} в числе последних"]
    laid: ["{{ card.leg }} на стол последн{{ card.im }}"]
    showing: ["остал{{ card.sya }} лежать на виду", "остал{{ card.sya }} открыт{{ card.ym }}"]
    late: ["{{ fate }}"]
    left: ["{{ fate }}"]

went:
  removed: ["у{{ card.shel }} со стола", "выбыл{{ card.a }} из игры"]
  home: у{{ card.shel }} к своей масти
  played: "{{ card.vyshel }} из игры"
  folded: ["укоротил{{ card.a }} ряд", "помог{{ 'ла' if card.a else '' }} свернуть цепочку"]
  covered: ["на{{ card.shel }} совпадение", "дождал{{ card.sya }} своей пары"]
  answered: отозвал{{ card.sya }}
stayed:
  clear: так и не освободил{{ card.sya }}
  fold: ничего не сдвинул{{ card.a }} в ряду
  cover: так и не на{{ card.shel }} пары
  call: так и не отозвал{{ card.sya }}
when:
  move: на {{ nth }} ходу
  cover: на {{ nth }} круге
  call: на {{ nth }} вызове
  arrival: на {{ nth }} шаге раздачи
  deal: ещё при раздаче

wish:
  also: [Это карта желания., Её зовут картой желания.]
  named: ["{{ card.nom }} (карта желания)"]

people:
  me: ["Вас в раскладе обозначает {{ card.nom }}: {{ card.it }} {{ fate }}."]
  them: ["Другого человека обозначает {{ card.nom }}: {{ card.it }} {{ fate }}."]
  both: ["Ваша карта, {{ card.nom }}, и карта другого человека, {{ other.nom }}, {{ met }}; {{ order }}."]
  joined: ["Ваша карта, {{ card.nom }}, и карта другого человека, {{ other.nom }}, легли рядом."]
  parted: ["Ваша карта, {{ card.nom }}, и карта другого человека, {{ other.nom }}, рядом так и не легли."]
  meeting: {met: встретились на столе, apart: так и не встретились}
  order:
    me: первой освободилась ваша
    them: ваша освободилась позже
    together: освободились они вместе
    only_me: освободилась только ваша
    only_them: освободилась только вторая
    neither: не освободилась ни одна

pair:
  together:
    - "{{ card.nom }} и {{ other.nom }} ушли со стола одной парой."
    - "{{ card.nom }} встретил{{ card.sya }} с {{ other.ins }}, и ушли они вместе."
  touching:
    - "{{ card.nom }} и {{ other.nom }} в конце оказались рядом."
    - "{{ card.nom }} лежит вплотную к {{ other.dat }}."
    - "{{ card.nom }} остал{{ card.sya }} по соседству с {{ other.ins }}."
group:
  showing:
    - "на виду остались {{ count.word_f if card.a else count.word }} {{ rank }}."
    - "сверху лежат {{ count.word_f if card.a else count.word }} {{ rank }}."
    - "в конце открыты {{ count.word_f if card.a else count.word }} {{ rank }}."
  answered:
    - "на своё имя отозвались {{ count.word_f if card.a else count.word }} {{ rank }}."
    - "среди отозвавшихся {{ count.word_f if card.a else count.word }} {{ rank }}."
