"""Choosing a pair while some cards are still unseen.

Each pair is tried on hundreds of imagined tables at once: an integer here holds one bit, a *lane*,
for each pair on each table. The weights were tuned on simulated games.
"""

from collections import defaultdict
from math import sqrt

from divination.cards.shuffle import SplitMix64
from divination.solvers.engine import TURNED
from divination.solvers.pairs.blocking import BlockingGraph, bits

PAIRS = 5  # how many of the best-looking are tried
TABLES = 400


def best_pair(graph: BlockingGraph, unseen: list[int], pairs: list[int], rng: SplitMix64) -> int:
    """The pair that frees most for least risk. `unseen` lists the kinds of the blank cards."""
    looks = dict(zip(pairs, _static_scores(graph, pairs), strict=True))
    pairs = sorted(pairs, key=looks.__getitem__, reverse=True)[:PAIRS]
    tables, guesses = _sampled_tables(graph, unseen, rng)
    # Each pair gets two blocks of lanes: one played leniently, and one hastily.
    block, width = (1 << tables) - 1, 2 * tables
    repeat = sum(1 << tables * n for n in range(2 * len(pairs)))
    hasty = sum(block << tables + width * n for n in range(len(pairs)))
    gone = [0] * len(graph.codes)
    for n, pair in enumerate(pairs):
        for card in bits(pair):
            gone[card] |= (1 << width) - 1 << width * n
    kinds = [[(kind, lanes * repeat) for kind, lanes in each.items()] for each in guesses]
    cleared = _play_out(graph, kinds, gone, block * repeat, hasty)

    def worth(n: int) -> float:
        def share(lanes: int, start: int) -> float:
            return (lanes >> start + width * n & block).bit_count() / tables

        progress = sum(share(lanes, tables) for lanes in gone)
        return looks[pairs[n]] + 250 * share(cleared, 0) + 100 * share(cleared, tables) + progress

    return pairs[max(range(len(pairs)), key=worth)]


def _static_scores(graph: BlockingGraph, pairs: list[int]) -> list[float]:
    """What each pair frees, less how badly the others of its kind may stand in each other's way."""
    holds, depth = graph.blocking_counts()
    blanks = [n for n, code in enumerate(graph.codes) if code == TURNED]
    typical = [sum(each[n] for n in blanks) / len(blanks) for each in (holds, depth)]
    free, looks = graph.free(graph.all), []
    for pair in pairs:
        others = [[holds[n], depth[n]] for n in bits(graph.mates[pair.bit_length() - 1] & ~pair)]
        one, two, *_ = *others, typical, typical
        looks.append(
            sum(0.8 * holds[n] + 3.4 * sqrt(holds[n]) for n in bits(pair))
            + 3 * (graph.free(graph.all ^ pair) & ~free).bit_count()
            - 0.1 * (one[0] * two[1] + two[0] * one[1])
            - 0.6 * (one[0] + two[0])
        )
    return looks


def _sampled_tables(
    graph: BlockingGraph, unseen: list[int], rng: SplitMix64
) -> tuple[int, list[dict[int, int]]]:
    """The number of tables; and for each card, the tables on which it is of each kind."""
    blanks, size = [n for n, code in enumerate(graph.codes) if code == TURNED], len(unseen)
    guesses: list[dict[int, int]] = [defaultdict(int) for _ in graph.codes]
    starts = range(0, min(TABLES, size * size), size)
    # Every rotation of one shuffle is a table, which is far cheaper than shuffling for each.
    for start in starts:
        spots: dict[int, int] = defaultdict(int)
        for spot, kind in enumerate(rng.shuffled(unseen)):
            spots[kind] |= 1 << spot | 1 << spot + size
        for turn, card in enumerate(rng.shuffled(blanks)):
            for kind, where in spots.items():
                guesses[card][kind] |= (where >> turn) % (1 << size) << start
    tables = len(starts) * size
    for kind, cards in graph.kinds.items():
        for card in bits(cards):
            guesses[card][kind] = (1 << tables) - 1
    return tables, guesses


def _play_out(
    graph: BlockingGraph,
    kinds: list[list[tuple[int, int]]],
    gone: list[int],
    lanes: int,
    hasty: int,
) -> int:
    """Take cards in every lane until none can go, updating `gone`. Gives the lanes cleared.

    Leniently, a kind's cards may all go once any two have been free, so a lane that locks would
    lock in any real game. Hastily, they pair off as they come free.
    """

    def all_gone(cards: list[int]) -> int:
        clear = lanes
        for card in cards:
            clear &= gone[card]
        return clear

    blockers = [list(map(list, map(bits, each))) for each in (graph.above, graph.left, graph.right)]
    # For each kind, the lanes in which at least one, two, three and four have come free.
    counts: dict[int, list[int]] = defaultdict(lambda: [0, 0, 0, 0])
    freed, late, moving = list(gone), [0] * len(gone), True
    while moving:
        moving = False
        for n in reversed(range(len(gone))):
            if gone[n] == lanes:
                continue
            above, left, right = (all_gone(each[n]) for each in blockers)
            if new := above & (left | right) & ~freed[n]:
                freed[n], moving = freed[n] | new, True
                for kind, where in kinds[n]:
                    if here := new & where:
                        one, two, three, four = counts[kind]
                        late[n] |= two & here & hasty
                        counts[kind] = [
                            one | here,
                            two | one & here,
                            three | two & here,
                            four | three & here,
                        ]
            if waiting := freed[n] ^ gone[n]:
                early, going = waiting ^ waiting & late[n], 0 if kinds[n] else waiting
                for kind, where in kinds[n]:
                    going |= where & (counts[kind][1] & early | counts[kind][3] & waiting)
                gone[n], moving = gone[n] | going, moving or bool(going)
    return all_gone(list(range(len(gone))))
