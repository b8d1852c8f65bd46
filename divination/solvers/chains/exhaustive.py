"""Tries every order, a few at a time, so that it can prove when no more chains exist.

Each attempt deals afresh from the first card in a new random order, which keeps the chains varied.
What has been ruled out is remembered between attempts.
"""

from collections.abc import Container

from divination.cards.shuffle import SplitMix64
from divination.solvers.chains.request import Problem

# A step here takes about as long as this many in a climb, and is charged so.
STEP_COST = 4
MAX_DEAD_ENDS = 500_000  # dead ends kept; forgetting them only slows the search


class ExhaustiveSearch:
    """Depth-first search for a chain not in `known`. `exhausted` is set when none is left."""

    def __init__(self, problem: Problem, random: SplitMix64, known: Container[bytes]) -> None:
        self._problem, self._random, self._known = problem, random, known
        self._latest = 0 if problem.target is None else max(problem.target_places())
        self._dead: set[tuple[bytes, bytes]] = set()  # a row and free cards that lead to no chain
        self._used: set[bytes] = set()  # beginnings that lead only to known chains
        self._known_met = self._left = 0
        self.exhausted = False

    def attempt(self, budget: int) -> tuple[bytes | None, int]:
        """A new chain or None, and the positions that it took."""
        if len(self._dead) > MAX_DEAD_ENDS:
            self._dead.clear()
        self._left = budget
        chain = self._extend(b"", [], bytes(self._problem.free))
        self.exhausted = chain is None and self._left > 0
        return chain, budget - self._left

    def _extend(self, order: bytes, row: list[int], free: bytes) -> bytes | None:
        problem, at = self._problem, len(order)
        if at == problem.size and len(row) > problem.piles:
            return None
        if order in self._used or order in self._known:
            self._known_met += 1
            return None
        if at == problem.size:
            return order
        target_due = problem.target is not None and problem.target not in order
        if target_due and (
            at > self._latest or len(row) + self._latest - at + 1 - problem.span < problem.folds
        ):
            return None
        state, known_met = (bytes(row), free), self._known_met
        if state in self._dead:
            return None
        pin = problem.pins[at]
        for card in self._random.shuffled(dict.fromkeys(free)) if pin is None else [pin]:
            self._left -= STEP_COST
            after, code = row.copy(), bytes([card])
            folds = problem.lay(after, card, at == problem.size - 1)
            if not (target_due and card == problem.target and folds < problem.folds):
                rest = free.replace(code, b"", 1) if pin is None else free
                if chain := self._extend(order + code, after, rest):
                    return chain
            if self._left <= 0:
                return None
        if self._known_met == known_met:
            self._dead.add(state)
        else:
            self._used.add(order)
        return None
