"""Taking the needless moves out of a turn before it is played.

Searches find a line, not the shortest one. Everything here works on the view from which the turn
was planned, so it knows no more than the player did.
"""

from collections.abc import Iterable, Iterator
from itertools import accumulate

from divination.rules.schema import MoveRule
from divination.rules.table import Step
from divination.solvers.engine import Engine, Position
from divination.solvers.knowledge import needs_a_look


def cleaned(engine: Engine, view: Position, steps: list[Step], shows_card: bool) -> list[Step]:
    """A turn without idle moves. `shows_card` says that its last step shows something new."""
    line = _Line(engine, view, steps)
    if shows_card:
        line.join_double_moves()
        line.go_straight_home()
    else:
        least = min(line.lefts())
        line.end_at(least)
        line.join_double_moves()
        line.end_at(least)  # the last gain may now come sooner
    return line.steps


class _Line:
    """Steps, and the view before each and after the last."""

    def __init__(self, engine: Engine, view: Position, steps: list[Step]) -> None:
        self._engine, self.steps = engine, list(steps)
        self._views = list(accumulate(steps, engine.play, initial=view))

    def lefts(self) -> list[int]:
        return list(map(self._engine.left, self._views))

    def end_at(self, left: int) -> None:
        """Drop the steps after the first that leaves just so much."""
        end = self.lefts().index(left)
        del self.steps[end:], self._views[end + 1 :]

    def join_double_moves(self) -> None:
        """Where cards are put down and next moved again, move them once, or not at all."""
        second = 0
        while second < len(self.steps):
            first = self._put_down_by(second)
            if first is not None and self._join(first, second):
                second = first
            else:
                second += 1

    def go_straight_home(self) -> None:
        """A card that could go home is not left on the table, unless this turn makes use of it."""
        left = self._engine.left
        for at in range(len(self.steps)):
            step, before, end = self.steps[at], self._views[at], len(self.steps)
            if not self._is_move(step) or step[3] > 1 or left(self._views[at + 1]) != left(before):
                continue
            if self._touches(step[2], at + 1, end):
                continue
            for other in self._moves_like(step, before):
                if left(self._engine.play(before, other)) < left(before):
                    steps = [other, *self.steps[at + 1 :]]
                    views = self._replayed(at, steps)
                    if views and needs_a_look(self._engine, steps[-1], views[-1]):
                        self.steps[at:], self._views[at:] = steps, views
                    break

    def _put_down_by(self, second: int) -> int | None:
        """The move that laid just the cards which this one lifts, if they lay unused since."""
        if not self._is_move(step := self.steps[second]):
            return None
        pile, views = step[1], self._views
        for first in reversed(range(second)):
            if views[first][pile] != views[first + 1][pile]:
                earlier = self.steps[first]
                return first if self._is_move(earlier) and earlier[2:] == (pile, step[3]) else None
        return None

    def _join(self, first: int, second: int) -> bool:
        for steps in self._joined(first, second):
            views = self._replayed(first, steps)
            if views and views[-1] == self._views[second + 1]:
                self.steps[first : second + 1], self._views[first : second + 2] = steps, views
                return True
        return False

    def _joined(self, first: int, second: int) -> Iterator[list[Step]]:
        """What might replace the two moves and those between: one move early, or one late."""
        step, target = self.steps[first], self.steps[second][2]
        between = self.steps[first + 1 : second]
        if not self._touches(target, first + 1, second):
            if target == step[1]:
                yield between
            direct = (s for s in self._moves_like(step, self._views[first]) if s[2] == target)
            yield from ([each, *between] for each in direct)
        elif not self._touches(step[1], first + 1, second):
            piles = list(self._views[second])
            piles[step[1]], piles[step[2]] = (
                self._views[first][step[1]],
                self._views[first][step[2]],
            )
            direct = (s for s in self._moves_like(step, tuple(piles)) if s[2] == target)
            yield from ([*between, each] for each in direct)

    def _moves_like(self, step: Step, view: Position) -> list[Step]:
        """The legal moves of the same cards."""
        moves = filter(self._is_move, self._engine.steps(view))
        return [each for each in moves if (each[1], each[3]) == (step[1], step[3])]

    def _replayed(self, at: int, steps: Iterable[Step]) -> list[Position] | None:
        """The views along these steps, if they are legal and only the last could end the turn."""
        engine, views, ended = self._engine, [self._views[at]], False
        for step in steps:
            if ended or step not in engine.steps(views[-1]):
                return None
            views.append(view := engine.play(views[-1], step))
            ended = needs_a_look(engine, step, view) or not engine.left(view)
        return views

    def _touches(self, pile: int, start: int, stop: int) -> bool:
        """Whether any of the steps in this range changes the pile."""
        cards = self._views[start][pile]
        return any(view[pile] != cards for view in self._views[start + 1 : stop + 1])

    def _is_move(self, step: Step) -> bool:
        return isinstance(self._engine.rules[step[0]], MoveRule)
