"""Any game at all: best-first search over every legal move that could matter."""

from collections.abc import Iterator
from math import comb

from divination.rules.schema import RemoveRule
from divination.rules.table import Step
from divination.solvers.base import Solver
from divination.solvers.engine import Engine, Position
from divination.solvers.general.heuristic import Heuristic
from divination.solvers.general.pruning import CanonicalKey, EqualSpaces, SafeHome
from divination.solvers.search import Verdict, mixed_search
from divination.solvers.traits import rules_of

EFFORT = 5_400_000  # the solver's budget, before it is divided by what one position costs


class GeneralSolver(Solver):
    def __init__(self, engine: Engine) -> None:
        super().__init__(engine)
        self.key = CanonicalKey(engine)
        self.left = engine.left
        self.cost = Heuristic(engine)
        self._safe = SafeHome(engine)
        self._spaces = EqualSpaces(engine, self.key)
        self.budget = EFFORT // position_cost(engine)

    @classmethod
    def supports(cls, engine: Engine) -> bool:
        return True

    def successors(self, position: Position) -> Iterator[tuple[Step, Position]]:
        steps = self.engine.steps(position)
        if safe := self._safe.step(position, steps):
            steps = [safe]
        elif not all(position):
            steps = self._spaces.distinct(position, steps)
        return ((step, self.engine.play(position, step)) for step in steps)

    def solve(self, position: Position, budget: int) -> Verdict:
        stock, step_cost = self.engine.stock, self.cost.weights.step_cost
        stage = self.left if stock < 0 else lambda at: len(at[stock])
        return Verdict(*mixed_search(self, position, self.cost, stage, budget, step_cost))


def position_cost(engine: Engine) -> int:
    """Roughly what one position costs: its cards, its piles and the removals to be tried in it."""
    spread, removals = engine.spread, rules_of(engine, RemoveRule).values()
    tries = sum(comb(len(spread.among(r.remove)), 1 if r.run else r.count) for r in removals)
    return 12 + len(engine.pack) // 3 + len(spread.piles) + tries // 4
