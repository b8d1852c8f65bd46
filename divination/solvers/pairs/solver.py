"""Clearing a table by pairs, with no stock.

Taking cards away never blocks another, so all that matters is who pairs with whom.
"""

from collections import Counter
from functools import cache

from divination.cards.shuffle import SplitMix64
from divination.rules.schema import RemoveRule
from divination.rules.table import Step
from divination.solvers.base import Solver
from divination.solvers.engine import Engine, Position
from divination.solvers.pairs.blocking import BlockingGraph, bits, kinds_of, removes_pairs
from divination.solvers.search import Verdict, Way
from divination.solvers.traits import is_plain

LARGEST_KIND = 8  # pairing off a kind is exponential in its size
FIRST_RESTART = 200  # positions before the search first starts again in another order


class PairsSolver(Solver):
    def __init__(self, engine: Engine) -> None:
        super().__init__(engine)
        self.budget = 45_000_000 // len(engine.pack) ** 2 + 200

    @classmethod
    def supports(cls, engine: Engine) -> bool:
        groups = set(engine.spread.groups)
        return (
            is_plain(engine, RemoveRule)
            and engine.stock < 0
            and set(engine.spread.declared.win.empty) == groups
            and removes_pairs(engine, groups)
            and max(_sizes(engine).values(), default=0) <= LARGEST_KIND
        )

    def solve(self, position: Position, budget: int) -> Verdict:
        search = PairSearch(BlockingGraph(self.engine, position, self.engine.spread.to_clear))
        way, line = search.find_win(budget)
        return Verdict(way, search.steps(line), search.spent)


def _sizes(engine: Engine) -> Counter[int]:
    kinds = kinds_of(engine)
    return Counter(kinds.kind[code] for code in engine.pack if code not in kinds.single)


class PairSearch:
    """One table being cleared. A state is the mask of cards left; a line, the masks taken."""

    def __init__(self, graph: BlockingGraph) -> None:
        self.graph = graph
        self.spent = 0
        self._lost: set[int] = set()
        self._pair_off = cache(lambda mask: graph.pair_off(mask, mask))
        self._holds = graph.blocking_counts()[0]

    def steps(self, line: list[int]) -> list[Step]:
        graph = self.graph
        return [(graph.rule_for(go), *(graph.pile[n] for n in bits(go))) for go in line]

    def successors(self, mask: int) -> list[tuple[int, int]]:
        return [(go, mask ^ go) for go in self.choices(mask, list(self.graph.kinds.values()))]

    def key(self, mask: int) -> int:
        return mask

    def left(self, mask: int) -> int:
        return mask.bit_count()

    def find_win(self, budget: int) -> tuple[Way, list[int]]:
        """Depth first, starting again in a new order now and then; lost positions stay known."""
        allowance, rng = FIRST_RESTART, SplitMix64(0)
        while True:
            limit = min(budget, self.spent + allowance)
            way, line = self._descend(self.graph.all, limit, rng if self.spent else None)
            if way != "unknown" or self.spent >= budget:
                return way, line
            allowance += allowance // 8

    def _descend(self, mask: int, limit: int, rng: SplitMix64 | None) -> tuple[Way, list[int]]:
        if not mask:
            return "found", []
        if mask in self._lost:
            return "none", []
        if self.spent >= limit:
            return "unknown", []
        self.spent += 1
        choices = self.choices(mask, list(self.graph.kinds.values()))
        if len(choices) < 2 or self._relaxed_win(mask):
            choices.sort(key=self._blocked_by, reverse=True)
            for go in rng.shuffled(choices) if rng else choices:
                way, line = self._descend(mask ^ go, limit, rng)
                if way != "none":
                    return way, [go, *line] if way == "found" else []
        self._lost.add(mask)
        return "none", []

    def choices(self, mask: int, whole_kinds: list[int]) -> list[int]:
        """The removals worth trying. One that can cost nothing is the only one."""
        free = self.graph.free(mask)
        if single := free & self.graph.singles:
            return [single & -single]
        for kind in whole_kinds:
            # All that remain of the kind are free, so no better partner can turn up.
            if kind & mask and not kind & mask & ~free and (pairs := self._pair_off(kind & mask)):
                return pairs[:1]
        return self.graph.pairs(free)

    def _relaxed_win(self, mask: int) -> bool:
        """Whether an easier game is won, in which a card may pair with one already gone."""
        graph, kinds = self.graph, self.graph.kinds.values()
        if any(self._pair_off(kind & mask) is None for kind in kinds):
            return False
        rest, spare = mask, 0
        while rest:
            free = graph.free(rest)
            near = free | spare
            gone = sum([1 << n for n in bits(free) if graph.mates[n] & near]) | free & graph.singles
            if not gone:
                return False
            rest, spare = rest ^ gone, spare | gone
        return True

    def _blocked_by(self, go: int) -> float:
        return sum(self._holds[n] for n in bits(go))
