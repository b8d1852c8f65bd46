"""Tries every order, a few at a time, so that it can prove when no more chains exist.

Each attempt deals afresh from the first card in a new random order, which keeps the chains varied.
What has been ruled out is remembered between attempts.
"""

from collections.abc import Container

from divination.cards.shuffle import SplitMix64
from divination.solvers.chains.request import Folding

# A step here takes about as long as this many in a climb, and is charged so.
STEP = 4
MEMORY = 500_000  # dead ends kept; forgetting them costs time, never truth


class Sweep:
    def __init__(self, folding: Folding, chance: SplitMix64, known: Container[bytes]) -> None:
        self._folding, self._chance, self._known = folding, chance, known
        self._latest = 0 if folding.target is None else max(folding.target_places())
        self._dead: set[tuple[bytes, bytes]] = set()  # a row and free cards that lead to no chain
        self._used: set[bytes] = set()  # beginnings that lead only to known chains
        self._known_met = self._left = 0
        self.exhausted = False

    def attempt(self, budget: int) -> tuple[bytes | None, int]:
        """A new chain or None, and the positions that it took."""
        if len(self._dead) > MEMORY:
            self._dead.clear()
        self._left = budget
        chain = self._extend(b"", [], bytes(self._folding.free))
        self.exhausted = chain is None and self._left > 0
        return chain, budget - self._left

    def _extend(self, order: bytes, row: list[int], free: bytes) -> bytes | None:
        folding, at = self._folding, len(order)
        if at == folding.size and len(row) > folding.piles:
            return None
        if order in self._used or order in self._known:
            self._known_met += 1
            return None
        if at == folding.size:
            return order
        awaited = folding.target is not None and folding.target not in order
        if awaited and (
            at > self._latest or len(row) + self._latest - at + 1 - folding.reach < folding.folds
        ):
            return None
        state, known_met = (bytes(row), free), self._known_met
        if state in self._dead:
            return None
        pin = folding.pins[at]
        for card in self._chance.shuffled(dict.fromkeys(free)) if pin is None else [pin]:
            self._left -= STEP
            after, code = row.copy(), bytes([card])
            folds = folding.lay(after, card, at == folding.size - 1)
            if not (awaited and card == folding.target and folds < folding.folds):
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
