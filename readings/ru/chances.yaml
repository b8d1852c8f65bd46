# The factual line under the layout. The keys and their facts are explained in ../en/chances.yaml.
way:
  found: У этого расклада было решение.
  none: Решения у расклада не было, даже если знать всё.
  unknown: Было ли решение, установить не удалось.

undo:
  plain: "Ход отменяли {{ count.times }}."
  peeked: "Ход отменяли {{ count.times }}, в том числе после того, как открылась новая {{ 'кость' if tiles else 'карта' }}."

odds:
  measured: При автоигре этот пасьянс сходится {{ chance }}.
  never: В замерах этот пасьянс не сошёлся ни разу из {{ deals.word_gen }}.
  unmeasured: Шансы этого пасьянса не измерены, поэтому неудача оценивается по разобранной доле.

ratio:
  one_in: примерно один раз из {{ deals.word_gen }}
  tenths: примерно {{ tenths.times }} из десяти
  always: почти всегда
  counted: "{{ wins.times }} из {{ deals.word_gen }} по нашим замерам"

tries:
  first: Из {{ allowed.tries_gen }} понадобилась только первая.
  later: >-
    Из {{ allowed.tries_gen }} {% if used.n == allowed.n %}удалась только последняя, её и
    читаем{% else %}понадобил{{ used.os }} {{ used.word_f }}; читаем ту, что удалась{% endif %}.
  spent: Из {{ allowed.tries_gen }} не удалась ни одна, так что читаем последнюю.
  odds: С одной попытки пасьянс сходится {{ chance }}, а за {{ allowed.tries_acc }} — {{ together }}.
  rough: По скудным данным, с одной попытки пасьянс сходится {{ chance }}, а за {{ allowed.tries_acc }} — {{ together }}.
  same: С одной попытки пасьянс сходится {{ chance }}, и лишние попытки мало что прибавляют.
  unmeasured: В замерах пасьянс не сошёлся ни разу из {{ deals.word_gen }}, так что прибавку от попыток не измерить.
