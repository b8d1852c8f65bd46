"""Any game at all: best-first search, and a player that looks as far as the next new card."""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import accumulate
from math import comb

from divination.rules.schema import MoveRule, RemoveRule
from divination.rules.table import Step
from divination.solvers.base import Method, Player, once
from divination.solvers.engine import BLANK, TURNED, Engine, Position
from divination.solvers.general.heuristic import Heuristic
from divination.solvers.general.pruning import CanonicalKey, SafeHome
from divination.solvers.search import Verdict, direct_then_staged, path_to
from divination.solvers.traits import rules_of

EFFORT = 9_000_000  # the solver's budget, before it is divided by what one position costs
LOOK_AHEAD_SHARE = (
    300  # the share of that budget, one in so many, spent before each new card is turned
)


class General(Method):
    def __init__(self, engine: Engine) -> None:
        super().__init__(engine)
        self.key = CanonicalKey(engine)
        self.left = engine.left
        self.cost = Heuristic(engine)
        self._safe = SafeHome(engine)
        self.budget = EFFORT // _position_cost(engine)

    @classmethod
    def supports(cls, engine: Engine) -> bool:
        return True

    def successors(self, position: Position) -> Iterator[tuple[Step, Position]]:
        steps = self.engine.steps(position)
        if safe := self._safe.step(position, steps):
            steps = [safe]
        return ((step, self.engine.play(position, step)) for step in steps)

    def solve(self, position: Position, budget: int) -> Verdict:
        stock, step_cost = self.engine.stock, self.cost.weights.step_cost
        stage = self.left if stock < 0 else lambda at: len(at[stock])
        return Verdict(*direct_then_staged(self, position, self.cost, stage, budget, step_cost))

    def player(self) -> Player:
        allowance = self.budget

        def plan(view: Position) -> Sequence[Step]:
            nonlocal allowance
            if BLANK not in b"".join(view):
                # A deal that lies open from the start gets the whole budget.
                budget = self.budget if allowance == self.budget else self.budget // 4
                return self._direct(view, self.verdict(view, budget).steps)
            steps, spent = self._to_next_card(view, self.budget // LOOK_AHEAD_SHARE)
            allowance -= spent
            return steps if allowance > 0 else ()

        return once(plan)

    def _to_next_card(self, view: Position, budget: int) -> tuple[list[Step], int]:
        """The best line that shows a new card, a draw coming last; else one that clears cards."""
        trail: list[tuple[int, Step]] = []
        frontier = [(self.cost(view), 1, 0, view)]
        seen, step_cost = {self.key(view)}, self.cost.weights.step_cost
        best, spent = (2, float(self.left(view)), -1), 0
        while frontier and spent <= budget * (1 if best[2] >= 0 else 10):
            worth, newest, depth, position = heappop(frontier)
            for step, child in self.successors(position):
                spent += 1
                if (key := self.key(child)) in seen:
                    continue
                seen.add(key)
                at, cost = len(trail), self.cost(child) + step_cost * (depth + 1)
                trail.append((-newest, step))
                if not (left := self.left(child)):
                    return path_to(at, trail), spent
                if TURNED not in b"".join(child):
                    best = min(best, (2, left, at))
                    heappush(frontier, (cost, -at, depth + 1, child))
                elif isinstance(self.engine.rules[step[0]], MoveRule | RemoveRule):
                    best = min(best, (0, cost, at))
                else:
                    best = min(best, (1, worth, at))
        return path_to(best[2], trail), spent

    def _direct(self, position: Position, steps: Sequence[Step]) -> Sequence[Step]:
        """The same line without its detours, unless looking for them would cost too much."""
        engine = self.engine
        if len(steps) * len(engine.steps(position)) > self.budget // 4:
            return steps
        line = accumulate(steps, engine.play, initial=position)
        when = {self.key(each): n for n, each in enumerate(line)}
        direct: list[Step] = []
        while when[self.key(position)] < len(steps):
            after = {step: engine.play(position, step) for step in engine.steps(position)}
            direct.append(max(after, key=lambda step: when.get(self.key(after[step]), -1)))
            position = after[direct[-1]]
        return direct


def _position_cost(engine: Engine) -> int:
    """Roughly what one position costs: its cards, its piles and the removals to be tried in it."""
    spread, removals = engine.spread, rules_of(engine, RemoveRule).values()
    tries = sum(comb(len(spread.among(r.remove)), 1 if r.run else r.count) for r in removals)
    return 12 + len(engine.pack) // 3 + len(spread.piles) + tries // 4
