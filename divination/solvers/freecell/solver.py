"""The FreeCell family's solver, and its player, which sees every card and so only searches."""

from functools import lru_cache

from divination.rules.schema import MoveRule
from divination.rules.table import Step
from divination.solvers.base import OpenPlayer, Solver
from divination.solvers.engine import Engine, Position
from divination.solvers.freecell.puzzle import (
    CELL,
    FLOOR,
    HOME,
    FreeCellPuzzle,
    FreeCellRules,
    Play,
    Weights,
)
from divination.solvers.general.pruning import SafeHome
from divination.solvers.search import Verdict, mixed_search
from divination.solvers.traits import all_open, has_shapes, home_rule, rules_of

# Tuned on seeded deals of FreeCell and of Beleaguered Castle.
WITH_CELLS = Weights(0.8, 4.6, 2, 0.15, 1.5, 0.9, 1, 1, 0.02, 0.13, 0.06)
WITHOUT_CELLS = Weights(4, 0, 3.5, 0.3, 1, 0.4, 3.7, 1, 0.06, 0.23, 0.04)


class FreeCellSolver(Solver):
    budget = 220_000

    def __init__(self, engine: Engine) -> None:
        super().__init__(engine)
        found = _table_rule(engine)
        assert found
        build, cells = found
        self._safe = SafeHome(engine)
        self.rules = FreeCellRules(
            engine,
            engine.spread.groups[build.to],
            cells,
            engine.fits(*build.fit),
            engine.openers(build),
            lru_cache(1 << 12)(self._homeward),
        )
        self.weights = WITH_CELLS if cells else WITHOUT_CELLS

    @classmethod
    def supports(cls, engine: Engine) -> bool:
        return _table_rule(engine) is not None

    def solve(self, position: Position, budget: int) -> Verdict:
        puzzle = FreeCellPuzzle(self.rules, self.weights)
        start, step_cost = puzzle.start(position), self.weights.step_cost
        way, line, spent = mixed_search(puzzle, start, puzzle.cost, puzzle.stage, budget, step_cost)
        return Verdict(way, _Spelling(self.rules, position).steps(line), spent)

    def _homeward(self, out: int) -> tuple[int, int]:
        order = self.engine.order
        home = [card for card in range(len(order)) if not out >> card & 1]
        tops = bytes(c for c in home if c + 1 not in home or not order[c + 1])
        due = [c for c, rank in enumerate(order) if out >> c & 1 and (not rank or c - 1 in tops)]
        safe = [card for card in due if self._safe.is_safe(card, tops)]
        return sum(1 << card for card in due), sum(1 << card for card in safe)


class FreeCellPlayer(OpenPlayer):
    solver = FreeCellSolver
    budget = 220_000
    pace = 80_000


class _Spelling:
    """Turns plays into the single moves that the rules allow."""

    def __init__(self, rules: FreeCellRules, position: Position) -> None:
        self._rules, self._position = rules, position
        self._steps: list[Step] = []

    def steps(self, line: list[Play]) -> list[Step]:
        columns, cells = self._rules.columns, self._rules.cells
        for card, on in line:
            source = self._pile_of(card)
            count = len(self._position[source]) - self._position[source].index(card)
            if on == HOME:
                self._move(source, None)
            elif on in (CELL, FLOOR):
                self._carry(source, self._empty(cells if on == CELL else columns)[0], count)
            else:
                self._carry(source, self._pile_of(on), count)
        return self._steps

    def _carry(self, source: int, target: int, count: int) -> None:
        cells = self._empty(self._rules.cells)
        if count <= len(cells) + 1:
            for cell in cells[: count - 1]:
                self._move(source, cell)
            self._move(source, target)
            for cell in reversed(cells[: count - 1]):
                self._move(cell, target)
            return
        space, *others = (at for at in self._empty(self._rules.columns) if at != target)
        aside = max(1, count - (len(cells) + 1 << len(others)))
        self._carry(source, space, aside)
        self._carry(source, target, count - aside)
        self._carry(space, target, aside)

    def _move(self, source: int, target: int | None) -> None:
        engine = self._rules.engine
        step = next(
            step
            for step in engine.steps(self._position)
            if step[1] == source
            and (step[2] not in engine.spread.to_clear if target is None else step[2] == target)
        )
        self._steps.append(step)
        self._position = engine.play(self._position, step)

    def _pile_of(self, card: int) -> int:
        return next(at for at, pile in enumerate(self._position[:-1]) if card in pile)

    def _empty(self, piles: tuple[int, ...]) -> list[int]:
        return [at for at in piles if not self._position[at]]


def _table_rule(engine: Engine) -> tuple[MoveRule, tuple[int, ...]] | None:
    """The rule for building, and the cells, if the game is of this family."""
    spread, moves = engine.spread, rules_of(engine, MoveRule)
    going_home = home_rule(engine)
    if going_home is None or engine.stock >= 0 or spread.declared.deck.copies > 1:
        return None
    if has_shapes(engine) or not all_open(engine) or any(r.lift != "one" for r in moves.values()):
        return None
    groups = set(spread.groups) - {moves.pop(going_home).to}
    builds = [rule for rule in moves.values() if not spread.declared.piles[rule.to].holds]
    parks = [rule for rule in moves.values() if spread.declared.piles[rule.to].holds == 1]
    if len(builds) != 1 or len(parks) > 1 or not len(groups) == len(moves) == 1 + len(parks):
        return None
    [build] = builds
    if set(build.move) != groups or len(spread.groups[build.to]) < 2:
        return None
    if not parks:
        return build, ()
    [park] = parks
    takes_any = "any" in park.empty and build.to in park.move and set(park.move) <= groups
    return (build, spread.groups[park.to]) if takes_any else None
