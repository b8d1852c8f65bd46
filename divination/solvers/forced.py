"""Games without choices: there is one line, and playing it decides the deal."""

from divination.rules.table import Step
from divination.solvers.base import MAX_MOVES, Method, Player
from divination.solvers.engine import Engine, Position
from divination.solvers.search import Verdict


class Forced(Method):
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

    def player(self) -> Player:
        seen: set[Position] = set()

        def plan(view: Position) -> list[Step]:
            if view in seen:
                return []
            seen.add(view)
            return self.engine.steps(view)

        return plan
