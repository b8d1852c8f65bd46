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
    - "Поперёк дороги лежит {{ card.nom }}: {{ card.it }} {{ deed }}."
    - "Мешает {{ card.nom }}: {{ card.it }} {{ deed }}."
  between:
    - "Чету разделяет {{ card.nom }}: {{ card.it }} {{ deed }}."
  easing:
    - "Против вас был{{ card.a }} {{ card.nom }}, но {{ card.it }} {{ deed }}."
  chosen:
    - "В пользу этого выбора говорит {{ card.nom }}: {{ card.it }} {{ deed }}."
  rejected:
    - "Против варианта «{{ side }}» — {{ card.nom }}: {{ card.it }} {{ deed }}."
  tie:
    - "За то, чтобы {{ side }}, говорит {{ card.nom }}: {{ card.it }} {{ deed }}."

deeds:
  opening:
    pair: ["открыл{{ card.a }} игру в паре с {{ other.ins }}", "у{{ card.shel }} в самой первой паре"]
    alone: ["{{ fate }} {{ when }} и сдвинул{{ card.a }} дело с места", "дал{{ card.a }} игре первую удачу"]
    among: ["{{ fate }} в числе первых"]
    moved: ["перв{{ card.ym }} тронул{{ card.sya }} с места, а потом {{ fate }}"]
  key:
    under: ["открыл{{ card.a }} дорогу тем, что лежали ниже", "помог{{ 'ла' if card.a else '' }} освободить {{ count.cards_acc }}"]
    folds: ["укоротил{{ card.a }} ряд на {{ count.piles_acc }}"]
    round: ["на{{ card.shel }} себе пару {{ when }}", "{{ fate }} {{ when }}, в разгар игры"]
    silence: ["отозвал{{ card.sya }}, прервав самое долгое молчание"]
  crossroads:
    moved: ["сделал{{ card.a }} тот самый ход, после которого путь закрылся"]
    pair: ["у{{ card.shel }} с {{ other.ins }}, и путь закрылся"]
    taken: ["у{{ card.shel }} {{ when }}, и путь закрылся"]
    drawn: ["{{ card.vyshel }} из колоды, и путь закрылся"]
  blocker:
    over: ["запер{{ 'ла' if card.a else '' }} {{ count.cards_acc }}", "так и не у{{ card.shel }} и закрыл{{ card.a }} собой {{ count.cards_acc }}"]
    row: ["остал{{ card.sya }} в ряду, закрыв {{ count.cards_acc }}"]
    between: ["{% if count.n > 1 %}остал{{ card.sya }} между ними в числе {{ count.cards_gen }}{% else %}единственн{{ card.ym }} остал{{ card.sya }} между ними{% endif %}"]
    lingered: ["так и не дождал{{ card.sya }} пары", "{% if count.n > 1 %}пролежал{{ card.a }} без пары {{ count.rounds }}{% endif %}"]
  last:
    pair: ["у{{ card.shel }} в последней паре", "составил{{ card.a }} последнюю пару с {{ other.ins }}"]
    alone: ["дал{{ card.a }} игре последнюю удачу"]
    among: ["{{ fate }} в числе последних"]
    laid: ["{{ card.leg }} в самом конце и {{ fate }}"]
    showing: ["остал{{ card.sya }} лежать на виду"]
    late: ["{{ fate }} {{ when }}"]
    left: ["{{ fate }}"]

went:
  removed: у{{ card.shel }} со стола
  home: у{{ card.shel }} в дом
  played: "{{ card.vyshel }} из игры"
  folded: заставил{{ card.a }} ряд свернуться
  covered: на{{ card.shel }} себе пару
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
