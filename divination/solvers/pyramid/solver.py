"""Clearing a shape by pairs, with the help of an open stock and its waste (together, the talon).

Draws never change the talon's order, so a position is the cards left and a moment: the pass, and
how far the stock has been turned. With the same cards left, an earlier moment is at least as good,
since the later one is only some draws away.
"""

from functools import cache
from heapq import heappop, heappush

from divination.rules.schema import DrawRule, RemoveRule
from divination.rules.table import Step
from divination.solvers.base import Solver
from divination.solvers.engine import UNSEEN, Engine, Position
from divination.solvers.pairs.blocking import BlockingGraph, bits, kinds_of, removes_pairs
from divination.solvers.pyramid.adjacent import adjacent_finder
from divination.solvers.search import Verdict, Way, path_to
from divination.solvers.traits import is_plain, rules_of, turn, waste_rule

PASS = 1 << 10  # a moment is the pass times this, plus the bit of the first card not yet turned
PASS_COST = 4  # to the search, a pass saved is worth this many cards removed


class PyramidSolver(Solver):
    def __init__(self, engine: Engine) -> None:
        super().__init__(engine)
        [(self.draw, rule)] = rules_of(engine, DrawRule).items()
        [self.waste] = engine.spread.groups[rule.to]
        self.passes = None if rule.passes == "unlimited" else rule.passes
        # With unlimited passes each position has more pairs to try, and takes longer.
        self.budget = 120_000 if self.passes else 80_000
        talon = (engine.stock, self.waste)
        self.table = tuple(at for at in engine.spread.to_clear if at not in talon)
        self.clears_talon = self.waste in engine.spread.to_clear

    @classmethod
    def supports(cls, engine: Engine) -> bool:
        if not is_plain(engine, RemoveRule, DrawRule) or waste_rule(engine) is None:
            return False
        spread, [draw] = engine.spread, rules_of(engine, DrawRule).values()
        groups, waste = set(spread.groups), spread.piles[spread.groups[draw.to][0]]
        return (
            engine.open_stock
            and draw.count == 1
            and draw.passes != 1  # the player counts on a second look
            and spread.declared.deck.copies == 1
            and not spread.declared.deck.tiles
            and not (waste.hidden or any(group.hidden for group in spread.declared.piles.values()))
            and set(spread.declared.win.empty) in (groups, groups - {"stock", draw.to})
            and removes_pairs(engine, groups)
            and max(map(kinds_of(engine).kind.count, kinds_of(engine).kind)) <= 8
        )

    def solve(self, position: Position, budget: int) -> Verdict:
        search = PyramidSearch(self, position)
        way, line, spent = search.run(budget)
        return Verdict(way, search.steps(line) if way == "found" else (), spent)


class PyramidSearch:
    """One position's cards as bits: the table's, then the talon's in the order they turn up."""

    def __init__(self, solver: PyramidSolver, position: Position) -> None:
        self._solver, self._position = solver, position
        waste, stock = position[solver.waste], position[solver.engine.stock]
        self.graph = graph = BlockingGraph(
            solver.engine, position, solver.table, waste + stock[::-1]
        )
        self._needed = graph.all if solver.clears_talon else graph.laid
        self._turned = len(graph.pile) + len(waste)
        self._passes = solver.passes and solver.passes - position[-1][0]
        self._kind = [graph.kinds.get(graph.rules.kind[code], 0) for code in graph.codes]
        self._can_pair_off = cache(lambda mask: graph.pair_off(mask, self._needed) is not None)
        self._table_view = cache(self._look_at_table)
        self._talon = graph.all & ~graph.laid
        self._adjacent = adjacent_finder(graph)
        # For each point in the stock, the talon's cards that have been turned by then.
        self._waste = [self._talon & (1 << n) - 1 for n in range(len(graph.codes) + 1)]

    def run(self, budget: int, furthest: bool = False) -> tuple[Way, list[int], int]:
        """Look for a win; or, with `furthest`, for the line that leaves least."""
        graph, needed = self.graph, self._needed
        # A card that goes alone is no obstacle in the talon: it is taken whenever it shows.
        start = self._table_view(graph.laid)[0] | graph.all & ~graph.laid & ~graph.singles
        if not furthest and not all(self._can_pair_off(kind) for kind in graph.kinds.values()):
            return "none", [], 0
        trail: list[tuple[int, int]] = []
        frontier = [(0.0, 1, start, self._turned)]
        earliest = {start: self._turned}
        least, nearest = (start & needed).bit_count(), -1
        size = max(1, len(graph.codes) - len(graph.pile))
        laid, talon, waste, passes = graph.laid, self._talon, self._waste, self._passes
        table_view, can_pair_off, kind = self._table_view, self._can_pair_off, self._kind
        while frontier and least and len(trail) < budget:
            _, newest, mask, now = heappop(frontier)
            if earliest[mask] < now:
                continue
            for pair, when in self._pairs(mask, now):
                rest = mask ^ pair
                if not furthest and not can_pair_off(rest & kind[pair.bit_length() - 1]):
                    continue
                if pair & laid:
                    rest = rest & talon | table_view(rest & laid)[0]
                if passes:  # the same moment, counted from just after the top of the waste
                    turned = when % PASS
                    when += (rest & waste[turned]).bit_length() - turned
                else:  # every moment can be reached from every other
                    when = 0
                if rest in earliest and earliest[rest] <= when:
                    continue
                earliest[rest] = when
                at = len(trail)
                trail.append((-newest, pair))
                if (left := (rest & needed).bit_count()) < least:
                    least, nearest = left, at
                cost = left + PASS_COST * (when // PASS + when % PASS / size)
                heappush(frontier, (cost, -at, rest, when))
        way: Way = "found" if not least else "unknown" if frontier else "none"
        return way, path_to(nearest, trail), len(trail)

    def _pairs(self, mask: int, now: int) -> list[tuple[int, int]]:
        """Each pair that can be taken, and the first moment at which it can."""
        _, free, wanted, on_table = self._table_view(mask & self.graph.laid)
        pairs = []
        for pair in on_table:
            if self._kind[pair.bit_length() - 1] & mask == pair:
                return [(pair, now)]  # the last two of their kind, and taking them costs no time
            pairs.append((pair, now))
        mates, waste = self.graph.mates, self._waste
        talon, turned = mask & self._talon, now % PASS
        this_pass = now - turned
        showing = (talon & waste[turned]).bit_length() - 1  # the top of the waste
        wanted, adjacent = wanted & talon, self._adjacent(talon)
        if self._passes and this_pass // PASS + 1 >= self._passes and showing >= 0:
            # There is no pass to come, and so no way back to the cards under the top.
            wanted, adjacent = wanted & ~waste[showing], adjacent & ~waste[turned]
        cards = wanted | adjacent
        while cards:  # `bits` would take a good part of the whole search's time
            card = cards & -cards
            cards ^= card
            n = card.bit_length() - 1
            when = this_pass + n if n > showing else this_pass + n + PASS
            partners = mates[n] & free if card & wanted else 0
            while partners:
                mate = partners & -partners
                partners ^= mate
                pairs.append((card | mate, now if n == showing else when))
            if card & adjacent:
                pairs.append((card | 1 << (talon & waste[n]).bit_length() - 1, when))
        return pairs

    def _look_at_table(self, mask: int) -> tuple[int, int, int, list[int]]:
        """The table once cards that go alone have gone; its free cards, their mates and pairs."""
        free = self.graph.free(mask)
        if singles := free & self.graph.singles:
            return self._table_view(mask ^ singles)
        wanted = 0
        for n in bits(free):
            wanted |= self.graph.mates[n]
        return mask, free, wanted, self.graph.pairs(free)

    def steps(self, line: list[int]) -> list[Step]:
        """A line of pairs spelt out, with the draws between and the cards that go alone."""
        solver, graph, engine = self._solver, self.graph, self._solver.engine
        position, steps = self._position, []
        pairs = [{graph.codes[n] for n in bits(pair)} for pair in reversed(line)]
        lone = graph.rules.single.keys()
        while engine.left(position):
            legal = engine.steps(position)
            takes = {s: {position[at][-1] for at in s[1:]} for s in legal if s[0] != solver.draw}
            step = next((s for s, cards in takes.items() if cards <= lone), None)
            if not step and pairs:
                step = next((s for s, cards in takes.items() if cards == pairs[-1]), None)
                if step:
                    pairs.pop()
            if not step:
                step = turn(engine, position, solver.draw)
                talon = position[engine.stock] + position[solver.waste]
                more = solver.clears_talon and any(card % UNSEEN in lone for card in talon)
                if step not in legal or not (pairs or more):
                    break
            steps.append(step)
            position = engine.play(position, step)
        return steps
