"""Games without choices: there is one line, and playing it decides the deal."""

from divination.rules.table import Step
from divination.solvers.base import MAX_MOVES, Player, Solver
from divination.solvers.engine import Engine, Position
from divination.solvers.knowledge import shuffles
from divination.solvers.search import Verdict


class ForcedSolver(Solver):
    @classmethod
    def supports(cls, engine: Engine) -> bool:
        return not engine.has_choices

    def solve(self, position: Position, budget: int) -> Verdict:
        """There is nothing to search, so the budget does not apply."""
        engine, seen = self.engine, set()
        line: list[Step] = []
        while engine.left(position):
            if position in seen or not (steps := engine.steps(position)):
                return Verdict("none", line, len(line))
            if len(line) == MAX_MOVES:
                return Verdict("unknown", line, len(line))
            seen.add(position)
            line += steps
            position = engine.play(position, steps[0])
        return Verdict("found", line, len(line))


class ForcedPlayer(Player):
    """Makes the only move, until there is none or the game goes round in a circle."""

    def __init__(self, engine: Engine) -> None:
        super().__init__(engine)
        self._seen: set[Position] = set()

    def plan(self, view: Position, unseen: bytes) -> list[Step]:
        if view in self._seen:
            return []
        self._seen.add(view)
        steps = self.engine.steps(view)
        if steps and shuffles(self.engine, steps[0]):
            self._seen.clear()  # the same view may now hide another order
        return steps
