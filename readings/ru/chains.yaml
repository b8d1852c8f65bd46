# The words around a chain. Each card's own sentence is `medici` in lore.yaml.
heading: "{{ spread }}: цепочка {{ number }} из {{ count }} (--seed {{ seed }})"
folds: "{{ n }} {{ n | plural('свёртка', 'свёртки', 'свёрток') }}"
target: целевая карта

# A block's last card is told as what the block leads to. `event` is its sentence, begun in lower
# case. The phrasings of a list are used in turn.
# After other cards:
closing:
  - "И тогда {{ event }}"
  - "В ответ {{ event }}"
  - "И вот {{ event }}"
  - "После этого {{ event }}"
# Alone in its block:
alone:
  - "Следом {{ event }}"
  - "Тут же {{ event }}"
  - "Затем {{ event }}"
# The last card of the chain:
last:
  - "И наконец {{ event }}"

# Added when a card causes three folds or more.
cascade:
  - >-
    Так разом {{ n | plural('развязывается', 'развязываются', 'развязываются') }} {{ n }}
    {{ n | plural('узел', 'узла', 'узлов') }}.
  - >-
    Это ставит на место {{ n }} {{ n | plural('прежнее событие', 'прежних события', 'прежних событий') }}.
  - >-
    Заодно это завершает {{ n }} {{ n | plural('начатое дело', 'начатых дела', 'начатых дел') }}.
