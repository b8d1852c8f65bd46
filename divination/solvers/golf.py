"""Golf: open columns played off onto a waste that the stock also feeds, in one pass.

A *streak* is the cards played between two draws.

A table is just the heights of its columns, numbered in mixed radix, so that a whole set of tables
fits in one big integer and a move is a shift of all of them at once.
"""

from collections.abc import Sequence
from functools import cache
from itertools import accumulate
from math import prod
from operator import mul

from divination.rules.schema import DrawRule, MoveRule
from divination.rules.table import Step
from divination.solvers.base import SearchingPlayer, Solver, solver_of
from divination.solvers.engine import UNSEEN, Engine, Position
from divination.solvers.search import Verdict
from divination.solvers.traits import has_shapes, is_plain, rules_of, waste_rule

MOST_TABLES = 1_000_000
SAMPLES = 40  # imagined stocks on which the player tries each streak
STREAKS = 12  # how many of the longest it tries


class GolfSolver(Solver):
    budget = MOST_TABLES

    def __init__(self, engine: Engine) -> None:
        super().__init__(engine)
        [(self.move, rule)] = rules_of(engine, MoveRule).items()
        [self.draw] = rules_of(engine, DrawRule)
        [self.waste] = engine.spread.groups[rule.to]
        self.fits = engine.fits(*rule.fit)

    @classmethod
    def supports(cls, engine: Engine) -> bool:
        moves, draws = rules_of(engine, MoveRule), rules_of(engine, DrawRule)
        if not is_plain(engine, MoveRule, DrawRule) or len(moves) != 1:
            return False
        if waste_rule(engine) is None or has_shapes(engine):
            return False
        spread, [move], [draw] = engine.spread, moves.values(), draws.values()
        columns = [spread.piles[at] for at in spread.to_clear]
        waste = spread.piles[spread.groups[draw.to][0]]
        return (
            (move.to, move.lift, draw.count, draw.passes) == (draw.to, "one", 1, 1)
            and spread.among(move.move) == spread.to_clear
            and not {"stock", draw.to} & set(move.move)
            and (waste.deal, waste.holds) == (1, None)
            and not any(group.start or group.collect for group in spread.declared.piles.values())
            and not any(column.hidden for column in columns)
            and prod(column.deal + 1 for column in columns) <= MOST_TABLES
        )

    def solve(self, position: Position, budget: int) -> Verdict:
        columns = Columns(self, position)
        turned = [
            position[self.waste][-1],
            *(c % UNSEEN for c in position[self.engine.stock][::-1]),
        ]
        # A table met earlier in the stock is at least as good, so only new ones are recorded.
        met = 1 << columns.full
        history = []
        for card in turned:
            history.append((met, ends := columns.spread_from(met, card)))
            for tables in ends.values():
                met |= tables
            if met.bit_count() > budget:
                return Verdict("unknown", (), budget)
            if met & 1:
                return Verdict("found", self._read_back(columns, turned, history), met.bit_count())
        return Verdict("none", (), met.bit_count())

    def _read_back(
        self, columns: "Columns", turned: list[int], history: list[tuple[int, dict[int, int]]]
    ) -> list[Step]:
        steps: list[Step] = []
        table = 0
        for card, (before, ends) in reversed(list(zip(turned, history, strict=False))):
            above = None
            while not (before >> table & 1 and (above is None or card in self.fits[above])):
                at, above, table = next(
                    (at, last, table + stride)
                    for at, last, stride in columns.last_played(table)
                    if ends.get(last, 0) >> table & 1
                    and (above is None or last in self.fits[above])
                )
                steps.append((self.move, at, self.waste, 1))
            steps.append((self.draw,))
        return steps[-2::-1]


class GolfPlayer(SearchingPlayer):
    """Tries each of the longest streaks on imagined stocks."""

    pace = 400_000

    def __init__(self, engine: Engine) -> None:
        super().__init__(engine)
        self._rules = solver_of(GolfSolver, engine)
        self._columns: Columns | None = None  # as first seen; it caches their streaks

    def plan_with_unseen(self, view: Position, unseen: bytes) -> Sequence[Step]:
        rules = self._rules
        columns = self._columns = self._columns or Columns(rules, view)
        streaks = columns.streaks(columns.table_in(view), view[rules.waste][-1])
        best = sorted(streaks, key=lambda table: -len(streaks[table]))[:STREAKS]
        if len(best) > 1 and unseen:
            stocks = [self.rng.shuffled(unseen) for _ in range(SAMPLES)]
            best.sort(key=lambda table: sum(columns.greedy_loss(table, each) for each in stocks))
            self.examined += len(best) * SAMPLES * len(unseen)
        steps: list[Step] = [(rules.move, at, rules.waste, 1) for at in streaks[best[0]]]
        return [*steps, (rules.draw,)] if view[self.engine.stock] else steps

    def plan_to_end(self, view: Position) -> Sequence[Step]:
        steps = self.plan_with_unseen(view, b"")
        if view[self.engine.stock]:  # the last card of an open stock
            return [*steps, *self.plan_to_end(self.engine.after(view, steps))]
        return steps


class Columns:
    """The columns of one deal. Table 0 is the empty one, and `full` the one first seen."""

    def __init__(self, solver: GolfSolver, position: Position) -> None:
        piles = solver.engine.spread.to_clear
        *strides, self._count = accumulate((len(position[at]) + 1 for at in piles), mul, initial=1)
        self._columns = [(at, position[at], n) for at, n in zip(piles, strides, strict=True)]
        self._fits = solver.fits
        self.full = self._count - 1
        self.streaks = cache(self._streaks)
        self._longest = cache(self._end_of_longest)
        self._showing = cache(self._tables_showing)

    def table_in(self, position: Position) -> int:
        return sum(len(position[at]) * stride for at, _, stride in self._columns)

    def last_played(self, table: int) -> list[tuple[int, int, int]]:
        """For each column not whole: its pile, the card that left it last, and its stride."""
        return [
            (at, cards[height], stride)
            for at, cards, stride in self._columns
            if (height := table // stride % (len(cards) + 1)) < len(cards)
        ]

    def spread_from(self, tables: int, top: int) -> dict[int, int]:
        """For each card, the tables that a streak from `top` can reach by playing it last."""
        ends: dict[int, int] = {}
        fresh = {top: tables}
        while fresh:
            before, fresh = fresh, {}
            for card, stride, showing in self._showing():
                under = 0
                for other in self._fits[card] & before.keys():
                    under |= before[other]
                known = ends.get(card, 0)
                if under and (grown := known | (under & showing) >> stride) != known:
                    ends[card], fresh[card] = grown, fresh.get(card, 0) | grown ^ known
        return ends

    def greedy_loss(self, table: int, stock: list[int]) -> int:
        """What always playing the longest streak leaves, with extra for not coming out."""
        for card in stock:
            table = self._longest(table, card)
        left = sum(table // stride % (len(cards) + 1) for _, cards, stride in self._columns)
        return left + 3 * bool(left)

    def _streaks(self, table: int, top: int) -> dict[int, tuple[int, ...]]:
        """Each table that can be reached without a draw, and the piles played to reach it."""
        streaks: dict[int, tuple[int, ...]] = {table: ()}
        for at, cards, stride in self._columns:
            height = table // stride % (len(cards) + 1)
            if height and top in self._fits[cards[height - 1]]:
                for end, piles in self.streaks(table - stride, cards[height - 1]).items():
                    streaks.setdefault(end, (at, *piles))
        return streaks

    def _end_of_longest(self, table: int, top: int) -> int:
        streaks = self.streaks(table, top)
        return max(streaks, key=lambda end: len(streaks[end]))

    def _tables_showing(self) -> list[tuple[int, int, int]]:
        """Each card, its column's stride, and the set of tables in which it is on top."""
        showing = []
        for _, cards, stride in self._columns:
            period = stride * (len(cards) + 1)
            bare = int(("0" * (period - stride) + "1" * stride) * (self._count // period), 2)
            showing += [(card, stride, bare << stride * n) for n, card in enumerate(cards, 1)]
        return showing
