"""Any game at all: best-first search, and a player that looks as far as the next new card."""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import accumulate

from divination.play.engine import BLANK, TURNED, Engine, Position
from divination.play.method import Method, Player
from divination.play.methods.appraisal import Appraisal
from divination.play.methods.shortcuts import Likeness, SafeHome
from divination.play.search import Verdict, best_first, path_to
from divination.rules.schema import MoveRule, RemoveRule
from divination.rules.table import Step

LOOK_AHEAD = 400  # positions weighed before each new card is turned
PATIENCE = 100_000  # positions weighed in a whole game, after which the player hardly looks


class General(Method):
    def __init__(self, engine: Engine) -> None:
        super().__init__(engine)
        self.key = Likeness(engine)
        self.left = engine.left
        self.cost = Appraisal(engine)
        self._safe = SafeHome(engine)
        # Bigger tables make dearer positions.
        self.budget = 4_000_000 // (len(engine.pack) // 2 + len(engine.spread.piles))

    @classmethod
    def suits(cls, engine: Engine) -> bool:
        return True

    def onward(self, position: Position) -> Iterator[tuple[Step, Position]]:
        steps = self.engine.steps(position)
        if safe := self._safe.step(position, steps):
            steps = [safe]
        return ((step, self.engine.play(position, step)) for step in steps)

    def solve(self, position: Position, budget: int) -> Verdict:
        way, steps, spent = best_first(self, position, self.cost, budget, self.cost.weights.toll)
        return Verdict(way, steps, spent)

    def player(self) -> Player:
        patience, thought_through = PATIENCE, False

        def plan(view: Position) -> Sequence[Step]:
            nonlocal patience, thought_through
            if thought_through:
                return ()
            if BLANK not in b"".join(view):
                thought_through = True
                return self._direct(view, self.solve(view, self.budget).steps)
            steps, spent = self._to_next_card(view, LOOK_AHEAD if patience > 0 else 10)
            patience -= spent
            return steps

        return plan

    def _to_next_card(self, view: Position, budget: int) -> tuple[list[Step], int]:
        """The best line that shows a new card, a draw coming last; else one that clears cards."""
        trail: list[tuple[int, Step]] = []
        fringe = [(self.cost(view), 1, 0, view)]
        seen, toll = {self.key(view)}, self.cost.weights.toll
        best = (2, float(self.left(view)), -1)
        while fringe and len(trail) < budget * (1 if best[2] >= 0 else 10):
            worth, newest, depth, position = heappop(fringe)
            for step, child in self.onward(position):
                if (key := self.key(child)) in seen:
                    continue
                seen.add(key)
                at, cost = len(trail), self.cost(child) + toll * (depth + 1)
                trail.append((-newest, step))
                if not (left := self.left(child)):
                    return path_to(at, trail), len(trail)
                if TURNED not in b"".join(child):
                    best = min(best, (2, left, at))
                    heappush(fringe, (cost, -at, depth + 1, child))
                elif isinstance(self.engine.rules[step[0]], MoveRule | RemoveRule):
                    best = min(best, (0, cost, at))
                else:
                    best = min(best, (1, worth, at))
        return path_to(best[2], trail), len(trail)

    def _direct(self, position: Position, steps: Sequence[Step]) -> list[Step]:
        """The same line without its detours."""
        engine = self.engine
        line = accumulate(steps, engine.play, initial=position)
        when = {self.key(each): n for n, each in enumerate(line)}
        direct: list[Step] = []
        while when[self.key(position)] < len(steps):
            after = {step: engine.play(position, step) for step in engine.steps(position)}
            direct.append(max(after, key=lambda step: when.get(self.key(after[step]), -1)))
            position = after[direct[-1]]
        return direct
