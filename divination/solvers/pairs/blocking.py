"""For games of removing pairs: cards as bits, what blocks each, and who may pair with whom."""

from collections.abc import Iterator
from functools import lru_cache

from divination.rules.schema import RemoveRule
from divination.solvers.engine import ENGINES_KEPT, UNSEEN, Engine, Position
from divination.solvers.traits import rules_of


def bits(mask: int) -> Iterator[int]:
    while mask:
        yield (mask & -mask).bit_length() - 1
        mask &= mask - 1


def removes_pairs(engine: Engine, groups: set[str]) -> bool:
    """Whether all removals are of one or two cards from these groups, no card going both ways."""
    rules = rules_of(engine, RemoveRule).values()
    if not rules or any(r.run or r.count > 2 or set(r.remove) != groups for r in rules):
        return False
    kinds = kinds_of(engine)
    return not any(kinds.mates[code] for code in kinds.single)


class Kinds:
    """Which cards leave alone and which together, and by what rule."""

    def __init__(self, engine: Engine) -> None:
        codes = range(len(engine.faces))
        self.single: dict[int, int] = {}
        self.mates: list[dict[int, int]] = [{} for _ in codes]
        for number, rule in rules_of(engine, RemoveRule).items():
            for card in codes:
                if rule.count == 2:
                    self.mates[card].update(
                        (mate, number) for mate in codes if engine.can_remove(rule, (card, mate))
                    )
                elif engine.can_remove(rule, (card,)):
                    self.single[card] = number
        # A kind is all the cards linked by possible pairs, named by the lowest of them.
        self.kind = list(codes)
        for card in codes:
            linked = {self.kind[other] for other in (card, *self.mates[card])}
            self.kind = [min(linked) if kind in linked else kind for kind in self.kind]


kinds_of = lru_cache(ENGINES_KEPT)(Kinds)


class BlockingGraph:
    """The cards of some piles as bits. A set of cards is a mask; an unknown card has no mates."""

    def __init__(
        self, engine: Engine, position: Position, piles: tuple[int, ...], loose: bytes = b""
    ) -> None:
        """`loose` cards come last, lie in no pile, and are blocked by nothing."""
        self.pile = [at for at in piles for _ in position[at]]
        self.codes = [card % UNSEEN for card in b"".join([position[at] for at in piles]) + loose]
        self.laid, self.all = (1 << len(self.pile)) - 1, (1 << len(self.codes)) - 1
        held = dict.fromkeys(range(len(position)), 0)
        for n, at in enumerate(self.pile):
            held[at] |= 1 << n
        self.above, self.left, self.right = ([0] * len(self.codes) for _ in range(3))
        for n, at in enumerate(self.pile):
            pile = engine.spread.piles[at]
            self.above[n] = held[at] >> n + 1 << n + 1 | sum(held[a] for a in pile.above)
            self.left[n] = sum(held[a] for a in pile.left)
            self.right[n] = sum(held[a] for a in pile.right)

        self.rules = kinds_of(engine)
        where: dict[int, int] = {}
        for n, code in enumerate(self.codes):
            if code < len(engine.faces):
                where[code] = where.get(code, 0) | 1 << n
        self.singles = sum(where.get(code, 0) for code in self.rules.single)
        mates = {code: sum(where.get(m, 0) for m in self.rules.mates[code]) for code in where}
        self.mates = [mates.get(code, 0) & ~(1 << n) for n, code in enumerate(self.codes)]
        self.kinds: dict[int, int] = {}
        for code, mask in where.items():
            if code not in self.rules.single:
                kind = self.rules.kind[code]
                self.kinds[kind] = self.kinds.get(kind, 0) | mask
        # All that must go before a card can, directly or not. Later cards lie on earlier ones.
        self.over = list(self.above)
        for n in reversed(range(len(self.pile))):
            for cover in bits(self.above[n]):
                self.over[n] |= self.over[cover]

    def free(self, mask: int) -> int:
        above, left, right = self.above, self.left, self.right
        return sum(
            [
                1 << n
                for n in range(len(self.pile))
                if mask >> n & 1 and not (above[n] & mask or (left[n] & mask and right[n] & mask))
            ]
        )

    def blocking_counts(self) -> tuple[list[float], list[float]]:
        """For each card, about how many it blocks, and how many block it."""
        holds, depth = [0.0] * len(self.codes), [0.0] * len(self.codes)
        for n in range(len(self.pile)):
            left, right = _row(self.left, n), _row(self.right, n)
            # A card is dug out from the side with fewer in the way, more likely than not.
            share = right.bit_count() / max(1, (left | right).bit_count())
            sides = ((left, share), (right, 1 - share)) if left and right else ()
            for cards, weight in ((self.over[n], 1.0), *sides):
                for card in bits(cards):
                    holds[card] += weight
                    depth[n] += weight
        return holds, depth

    def pairs(self, free: int) -> list[int]:
        return [1 << a | 1 << b for a in bits(free) for b in bits(self.mates[a] & free) if a < b]

    def pair_off(self, mask: int, needed: int) -> list[int] | None:
        """Pairs within `mask` that take in all the `needed`, none of a card and one above it."""
        if not mask & needed:
            return []
        first, *_ = bits(mask & needed)
        tried = set()
        for mate in bits(self.mates[first] & mask & ~self.over[first]):
            if self.over[mate] >> first & 1 or (like := self._equivalence(mate, mask)) in tried:
                continue
            tried.add(like)
            pair = 1 << first | 1 << mate
            if (rest := self.pair_off(mask ^ pair, needed)) is not None:
                return [pair, *rest]
        return None

    def rule_for(self, cards: int) -> int:
        first, *other = (self.codes[n] for n in bits(cards))
        return self.rules.mates[first][other[0]] if other else self.rules.single[first]

    def _equivalence(self, n: int, mask: int) -> object:
        """Loose cards with the same mates are as good as each other."""
        return n if n < len(self.pile) else (self.mates[n] & mask,)


def _row(side: list[int], card: int) -> int:
    """The unbroken line of cards to one side of a card."""
    row, nearest = 0, side[card]
    while nearest:
        row, nearest = row | nearest, side[nearest.bit_length() - 1]
    return row
