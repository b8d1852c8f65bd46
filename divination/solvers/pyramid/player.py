"""Playing a game of pairs while the stock has still to be seen.

There will be another pass, with everything known. So until then take only what cannot be regretted.
"""

from divination.rules.table import Step
from divination.solvers.engine import Engine, Position
from divination.solvers.pairs.blocking import kinds_of


class FirstPass:
    def __init__(self, engine: Engine, table: tuple[int, ...], draw: int) -> None:
        self._engine, self._table, self._draw = engine, table, draw
        self._remaining = set(engine.pack)

    def plan(self, view: Position) -> list[Step]:
        on_table = set(b"".join([view[at] for at in self._table]))
        for step in self._engine.steps(view):
            cards = {view[at][-1] for at in step[1:]}
            if cards and self._is_harmless(cards, on_table):
                self._remaining -= cards
                return [step]
        return [(self._draw,)]

    def _is_harmless(self, cards: set[int], on_table: set[int]) -> bool:
        """A card that goes alone, the last two of a kind, or a table card with no rival there."""
        mates = kinds_of(self._engine).mates
        rivals = {mate for card in cards for mate in mates[card]} & self._remaining - cards
        if len(cards & on_table) != 1 or not rivals:
            return not rivals
        [spare] = cards - on_table
        return on_table.intersection(mates[spare]) <= cards
