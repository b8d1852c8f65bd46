"""Any game at all."""

from collections import deque

from divination.play.engine import BLANK, UNSEEN, Engine, Position
from divination.play.method import Method, Player
from divination.play.search import Verdict, best_first
from divination.rules.table import Step


class General(Method):
    budget = 5_000

    @classmethod
    def suits(cls, engine: Engine) -> bool:
        return True

    def onward(self, position: Position) -> list[tuple[Step, Position]]:
        return [(s, self.engine.play(position, s)) for s in self.engine.steps(position)]

    def key(self, position: Position) -> Position:
        return position

    def left(self, position: Position) -> int:
        return self.engine.left(position)

    def solve(self, position: Position, budget: int) -> Verdict:
        return Verdict(*best_first(self, position, self.left, budget, 0.01))

    def player(self) -> Player:
        return self._plan

    def _plan(self, view: Position) -> list[Step]:
        if not any(BLANK in pile for pile in view):
            return list(self.solve(view, self.budget).steps)
        queue: deque[tuple[Position, list[Step]]] = deque([(view, [])])
        seen, left = {view}, self.left(view)
        while queue and len(seen) < 1000:
            position, line = queue.popleft()
            for step, child in self.onward(position):
                if self.left(child) < left or any(BLANK - UNSEEN in pile for pile in child):
                    return [*line, step]
                if child not in seen:
                    seen.add(child)
                    queue.append((child, [*line, step]))
        return []
