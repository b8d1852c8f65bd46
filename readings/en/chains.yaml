# The words around a chain. Each card's own sentence is `medici` in lore.yaml.
heading: "{{ spread }}: chain {{ number }} of {{ count }} (--seed {{ seed }})"
folds: "{{ n }} {{ n | plural('fold', 'folds') }}"
target: the target

# A block's last card is told as what the block leads to. `event` is its sentence, begun in lower
# case. The phrasings of a list are used in turn.
# After other cards:
closing:
  - "And so {{ event }}"
  - "Out of this, {{ event }}"
  - "That is when {{ event }}"
  - "In answer, {{ event }}"
# Alone in its block:
alone:
  - "Straight away, {{ event }}"
  - "Hard on its heels, {{ event }}"
  - "Next, {{ event }}"
# The last card of the chain:
last:
  - "At last, {{ event }}"

# Added when a card causes three folds or more.
cascade:
  - "That ties off {{ n }} loose ends at once."
  - "With that, {{ n }} earlier matters fall into place."
  - "It settles {{ n }} things that had been left hanging."
