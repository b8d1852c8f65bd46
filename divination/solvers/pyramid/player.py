"""Pyramid's player.

There will be another pass through the stock, with everything known. So until the stock has been
seen, it takes only the pairs that cannot be regretted.
"""

from collections.abc import Sequence

from divination.rules.table import Step
from divination.solvers.base import SearchingPlayer, solver_of
from divination.solvers.engine import BLANK, Engine, Position
from divination.solvers.pairs.blocking import kinds_of
from divination.solvers.pyramid.solver import PyramidSearch, PyramidSolver


class PyramidPlayer(SearchingPlayer):
    def __init__(self, engine: Engine) -> None:
        super().__init__(engine)
        self._rules = solver_of(PyramidSolver, engine)
        self.budget = 60_000 if self._rules.passes else 40_000  # once it has seen the stock

    def plan_with_unseen(self, view: Position, unseen: bytes) -> Sequence[Step]:
        on_table = set(b"".join([view[at] for at in self._rules.table]))
        remaining = set(b"".join(view[:-1]) + unseen) - {BLANK}
        for step in self.engine.steps(view):
            cards = {view[at][-1] for at in step[1:]}
            if cards and self._is_harmless(cards, on_table, remaining):
                return [step]
        return [(self._rules.draw,)]

    def plan_to_end(self, view: Position) -> Sequence[Step]:
        search = PyramidSearch(self._rules, view)
        way, line, spent = search.run(self.budget)
        self.examined += spent
        if way != "found":
            _, line, spent = search.run(self.budget // 40, furthest=True)
            self.examined += spent
        return search.steps(line)

    def _is_harmless(self, cards: set[int], on_table: set[int], remaining: set[int]) -> bool:
        """A card that goes alone, the last two of a kind, or a table card with no rival there."""
        mates = kinds_of(self.engine).mates
        rivals = {mate for card in cards for mate in mates[card]} & remaining - cards
        if len(cards & on_table) != 1 or not rivals:
            return not rivals
        [spare] = cards - on_table
        return on_table.intersection(mates[spare]) <= cards
