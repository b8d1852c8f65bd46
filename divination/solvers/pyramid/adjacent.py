"""Finding the cards that pair with the one before them in the talon, without a walk through it."""

from collections.abc import Callable

from divination.solvers.pairs.blocking import BlockingGraph, bits


def adjacent_finder(graph: BlockingGraph) -> Callable[[int], int]:
    """A function from the cards left in the talon to those that directly follow a mate.

    The talon is copied into lanes of one integer, a lane for each set of mates. One addition then
    carries a bit from each mate, across the cards that have gone, to the next card that has not.
    """
    first, size = len(graph.pile), len(graph.codes) - len(graph.pile)
    width = size + 2  # the spare bits stop a carry, and keep a sum of lanes below `lane`
    lane = (1 << width) - 1
    takers: dict[int, int] = {}
    for n in bits(graph.all >> first):
        mates = graph.mates[first + n] >> first
        takers[mates] = takers.get(mates, 0) | 1 << n
    copies = sum(1 << width * n for n in range(len(takers)))
    before = sum(mates << width * n for n, mates in enumerate(takers))
    after = sum(cards << width * n for n, cards in enumerate(takers.values()))
    whole = copies * (graph.all >> first)

    def adjacent(talon: int) -> int:
        left = (talon >> first) * copies
        reached = ((left & before) << 1) + (whole ^ left)
        return (reached & left & after) % lane << first  # the remainder is the sum of the lanes

    return adjacent
