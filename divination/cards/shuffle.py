"""The shuffle. Seeds are stored by users, so nothing here may ever change.

It is Fisher-Yates from the last card down, driven by SplitMix64 started at the seed.
"""

import os
from collections.abc import Iterable
from typing import TypeVar

from divination.cards.card import Card
from divination.errors import BadInput
from divination.messages import tr

T = TypeVar("T")

SEEDS = 1 << 64


class SplitMix64:
    """SplitMix64: the same numbers on every platform and Python version."""

    def __init__(self, seed: int) -> None:
        self._state = seed % SEEDS

    def next(self) -> int:
        self._state = z = (self._state + 0x9E3779B97F4A7C15) % SEEDS
        z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 % SEEDS
        z = (z ^ z >> 27) * 0x94D049BB133111EB % SEEDS
        return z ^ z >> 31

    def below(self, bound: int) -> int:
        """A number from 0 to `bound` - 1. The uneven tail is redrawn, so none is favoured."""
        even = SEEDS - SEEDS % bound
        while (number := self.next()) >= even:
            pass
        return number % bound

    def shuffled(self, things: Iterable[T]) -> list[T]:
        order = list(things)
        for last in range(len(order) - 1, 0, -1):
            other = self.below(last + 1)
            order[last], order[other] = order[other], order[last]
        return order


def checked_seed(seed: int) -> int:
    if not 0 <= seed < SEEDS:
        raise BadInput(tr("A seed is a whole number from 0 to {most}.", most=SEEDS - 1))
    return seed


def fresh_seed() -> int:
    """A seed from the operating system: below 2^53, so that any JSON reader keeps it whole."""
    return int.from_bytes(os.urandom(8)) >> 11


def seed_of(deck: Iterable[Card]) -> int:
    """A number fixed by the order of a deck (FNV-1a, 64 bits, over its codes)."""
    digest = 0xCBF29CE484222325
    for byte in " ".join(map(str, deck)).encode():
        digest = (digest ^ byte) * 0x100000001B3 % SEEDS
    return digest
