"""Deciding a deal by choosing a *plan* for each rank: one way to send all its cards home.

A move waits only for the earlier moves at the sites that it touches, for those sites to be
uncovered, and, if it goes home, for the card before it in its suit. So a plan comes down to which
facts of other ranks must precede each of its own (sites and facts are as in one_rank.py).

The deal can be won just if there are plans, one for each rank, in which no fact has to precede
itself. A win gives such plans: each rank's moves, in the order made. And such plans give a win,
since some move is always waiting for nothing. A plan that asks for all that another asks is left
out, as the other closes no circle that it would not. Nothing else is pruned without a circle.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache, reduce
from heapq import heappop, heappush
from operator import and_
from typing import NamedTuple

from divination.solvers.same_rank.one_rank import HOME, Arrangement, Cards, Line, Shift
from divination.solvers.search import LimitReached

# A rank has at most four cards and four sites, so a byte holds any set of its own facts: first
# that each card is home, then that each site is bare. A plan is eight such sets: the facts that
# wait for each card to be due, then those that wait for each site to be uncovered.
SUITS, OWN, BYTE = 4, 8, 255
WORK_OF_A_CHOICE = 6  # it takes about as long as so many positions
FIRST_RESTART = 300  # positions before the search first starts again

Moves = tuple[Shift, "Moves"] | None  # the first, and the rest


class Shape(NamedTuple):
    """All that a rank's plans depend on about one of its sites."""

    cards: int
    room: int
    covers: bool


class PlanSearch:
    """Depth first over the ranks, taking first those with few plans and many failures.

    Facts are numbered rank by rank. An *order* is a square of bits in one integer, whose row for
    each fact holds the facts that cannot come before it. A plan is kept as its rank's rows of
    such a square, holding the facts that must; so the two clash just if they share a bit.
    """

    def __init__(self, states: Sequence[Arrangement]) -> None:
        self._states = states
        self._width = width = OWN * len(states)
        self._row, self._block = (1 << width) - 1, (1 << OWN * width) - 1
        self._column = sum(1 << width * n for n in range(width))
        self._columns = [0]  # each set of a rank's own facts, as a column
        for n in range(OWN):
            self._columns += [column | 1 << width * n for column in self._columns]
        self._sites = [_sites_by_shape(state) for state in states]
        self._numbers = {
            fact: OWN * rank + n
            for rank in range(len(states))
            for n, (fact, _) in self._facts(rank).items()
            if fact
        }
        self._plans = [self._plans_of(rank) for rank in range(len(states))]
        self._failures = [1] * len(states)
        self._limit = self.spent = 0

    def win(self, budget: int) -> Line | None:
        """A winning line, or None if there is none. Raises LimitReached if it cannot tell."""
        order = sum(1 << (self._width + 1) * n for n in range(self._width))
        ranks, allowance = range(len(self._states)), FIRST_RESTART
        while True:
            self._limit = min(budget, self.spent + allowance)
            try:
                chosen = self._choose(order, [*map(list, self._plans)], [0] * len(ranks), ranks)
            except LimitReached:
                if self._limit == budget:
                    raise
                # Start again, now that the failures show which ranks to take first.
                allowance *= 2
            else:
                return None if chosen is None else self._interleaved(chosen)

    def _choose(
        self, order: int, plans: list[list[int]], agreed: list[int], changed: Sequence[int]
    ) -> list[int] | None:
        if self.spent + WORK_OF_A_CHOICE > self._limit:
            raise LimitReached
        self.spent += WORK_OF_A_CHOICE
        if not (order := self._narrow(order, plans, agreed, changed)):
            return None
        if not (undecided := [rank for rank, each in enumerate(plans) if len(each) > 1]):
            return [each[0] for each in plans]
        rank = min(undecided, key=lambda rank: len(plans[rank]) / self._failures[rank])
        for plan in plans[rank]:
            fewer = [*plans[:rank], [plan], *plans[rank + 1 :]]
            if chosen := self._choose(order, fewer, list(agreed), [rank]):
                return chosen
        return None

    def _narrow(
        self, order: int, plans: list[list[int]], agreed: list[int], changed: Sequence[int]
    ) -> int:
        """Add to the order what all of a rank's plans agree on, and drop the plans that clash
        with it, in place, until nothing changes. Gives the new order, or 0 at a dead end."""
        width, row, column = self._width, self._row, self._column
        while changed:
            for rank in changed:
                common = reduce(and_, plans[rank])
                new, agreed[rank] = common & ~agreed[rank], common
                while new:
                    new ^= 1 << (bit := new.bit_length() - 1)
                    own, needed = divmod(bit, width)
                    later = order >> width * (OWN * rank + own) & row
                    if later >> needed & 1:
                        self._failures[rank] += 1
                        return 0
                    order |= (order >> needed & column) * later
            changed = []
            for rank, each in enumerate(plans):
                if len(each) > 1:
                    barred = order >> OWN * width * rank & self._block
                    plans[rank] = left = [plan for plan in each if not plan & barred]
                    if not left:
                        self._failures[rank] += 1
                        return 0
                    if len(left) < len(each):
                        changed.append(rank)
        return order

    def _facts(self, rank: int) -> dict[int, tuple[int, int]]:
        """For the number of each card and site: its own fact, and the one that it waits for."""
        state, sites = self._states[rank], self._sites[rank]
        cards = b"".join(state.cards[n] for n in sites)
        facts = {n: (1 << card, state.rank.after[card]) for n, card in enumerate(cards)}
        for n, at in enumerate(sites, SUITS):
            facts[n] = state.rank.sites[at].bare, state.rank.sites[at].cover
        return facts

    def _plans_of(self, rank: int) -> dict[int, Moves]:
        """The rank's plans as rows, those that ask least first. What is true already drops out."""
        state, columns = self._states[rank], self._columns
        waits = [
            (OWN * n, self._numbers[fact])
            for n, (_, fact) in self._facts(rank).items()
            if fact in self._numbers
        ]
        shapes = tuple(_shape(state, n) for n in self._sites[rank])
        return {
            sum([columns[plan >> at & BYTE] << needed for at, needed in waits]): moves
            for plan, moves in _least_plans(shapes, sum(BYTE << at for at, _ in waits)).items()
        }

    def _interleaved(self, chosen: list[int]) -> Line:
        """The plans' moves, each as soon as all that it waits for has happened."""
        states, line = list(self._states), Line()
        facts = sum(state.facts for state in states)
        to_make = [
            list(_shifts(plans[plan], sites))
            for plans, plan, sites in zip(self._plans, chosen, self._sites, strict=True)
        ]
        while any(to_make):
            made = len(line)
            for rank, shifts in enumerate(to_make):
                held_up: set[int] = set()
                for shift in list(shifts):
                    if held_up.isdisjoint(shift) and states[rank].allows(shift, facts):
                        shifts.remove(shift)
                        states[rank] = states[rank].after(shift)
                        facts |= states[rank].facts
                        line.append((states[rank].rank, (shift,)))
                    else:
                        held_up.update(site for site in shift if site != HOME)
            assert len(line) > made
        return line


def _shape(state: Arrangement, n: int) -> Shape:
    site = state.rank.sites[n]
    return Shape(len(state.cards[n]), min(site.room, SUITS), bool(site.bare))


def _sites_by_shape(state: Arrangement) -> list[int]:
    """In a standard order, so that ranks which lie alike share their plans."""
    return sorted(range(len(state.cards)), key=lambda n: _shape(state, n))


def _shifts(moves: Moves, sites: list[int]) -> Iterator[Shift]:
    while moves:
        (source, target), moves = moves
        yield sites[source], HOME if target == HOME else sites[target]


@lru_cache(256)
def _least_plans(shapes: tuple[Shape, ...], heeded: int) -> dict[int, Moves]:
    """The plans that ask least, when only the `heeded` sets count."""
    plans = _all_plans(shapes)
    least: dict[int, Moves] = {}
    for plan in sorted(plans, key=lambda plan: (plan & heeded).bit_count()):
        if not _has_subset(least, plan & heeded):
            least[plan & heeded] = plans[plan]
    return least


@lru_cache(64)
def _all_plans(shapes: tuple[Shape, ...]) -> dict[int, Moves]:
    """Worked out backwards from the end, putting one move at a time in front of a plan."""
    numbers = iter(range(SUITS))
    start = tuple(bytes(next(numbers) for _ in range(shape.cards)) for shape in shapes)
    index, into = _moves_into(shapes, start)
    plans: list[dict[int, Moves]] = [{} for _ in into]
    # A longer plan never asks less, so those that ask least are met first.
    heap: list[tuple[int, int, int, int, Moves]] = [(0, 0, 0, index[(b"",) * len(shapes)], None)]
    met = 0
    while heap:
        _, _, plan, at, moves = heappop(heap)
        if _has_subset(plans[at], plan):
            continue
        plans[at][plan] = moves
        for before, shift, one, other, gained in into[at]:
            # Whatever waits for either end of this move now waits for both.
            waiting = (plan >> one | plan >> other) & BYTE | gained
            longer = plan | waiting << one | waiting << other
            if longer not in plans[before]:
                heappush(heap, (longer.bit_count(), met := met + 1, longer, before, (shift, moves)))
    return plans[0]


def _moves_into(
    shapes: tuple[Shape, ...], start: Cards
) -> tuple[dict[Cards, int], list[list[tuple[int, Shift, int, int, int]]]]:
    """A number for each arrangement, and the moves that lead to it: from which arrangement, the
    shift, where a plan keeps the sets of its two ends, and the facts that it brings about."""
    index, queue = {start: 0}, [start]
    into: list[list[tuple[int, Shift, int, int, int]]] = [[]]
    for before, cards in enumerate(queue):
        in_use = [n for n, there in enumerate(cards) if there]
        targets = [HOME, *(n for n in in_use if len(cards[n]) < shapes[n].room)]
        for source in in_use:
            card, rest = cards[source][-1], cards[source][:-1]
            bared = (shapes[source].covers and not rest) << SUITS + source
            for target in targets:
                if target == source:
                    continue
                after = [*cards[:source], rest, *cards[source + 1 :]]
                if target == HOME:
                    end, gained = card, bared | 1 << card
                else:
                    end, gained = SUITS + target, bared
                    after[target] += cards[source][-1:]
                if (at := index.setdefault(tuple(after), len(queue))) == len(queue):
                    queue.append(tuple(after))
                    into.append([])
                into[at].append(
                    (before, (source, target), OWN * (SUITS + source), OWN * end, gained)
                )
    return index, into


def _has_subset(plans: dict[int, Moves], plan: int) -> bool:
    # A plain loop, since `any` takes twice as long, and most of the time goes here.
    for other in plans:  # noqa: SIM110
        if other & plan == other:
            return True
    return False
