"""The rules compiled to tables, for search. The referee is the authority; this is the fast copy.

A position is a tuple of `bytes`: one for each pile, bottom card first, and last the tally of
passes and calls. A card is a small number, with UNSEEN added until it has been face up.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import combinations, pairwise

from divination.cards.card import Card, Deck
from divination.cards.shuffle import SplitMix64
from divination.rules.schema import (
    CallRule,
    CoverRule,
    DiscardRule,
    DrawRule,
    FoldRule,
    MoveRule,
    Relation,
    RemoveRule,
    Rule,
)
from divination.rules.spread import Spread, named, suits_relate
from divination.rules.table import REDEAL, Step, deal

Position = tuple[bytes, ...]
StepGenerator = Callable[[Position], list[Step]]
Fits = list[frozenset[int]]  # for each card, the cards that it stands in some relation to

UNSEEN = 128
BLANK = 255  # an unseen card, as the player has it
TURNED = BLANK - UNSEEN  # a blank after a planned step has turned it up: face up, but unknown
SEEN = bytes(code % UNSEEN for code in range(256))
_BLANKED = bytes(code if code < UNSEEN else BLANK for code in range(256))
ENGINES_KEPT = 4  # and as many of whatever is cached for each engine
_COUNTS = 3  # the tally: redeals, calls and idle passes, then the salt of later shuffles


class Engine:
    def __init__(self, spread: Spread) -> None:
        self.spread = spread
        self.rules = spread.rules
        self.faces = tuple(dict.fromkeys(card.face for card in spread.cards))
        self.code = {face: code for code, face in enumerate(self.faces)}
        self.pack = bytes(self.code[card.face] for card in spread.cards)
        # Each card's place in the building order, from 0.
        self.order = [f.rank if f.is_tile else spread.ranks.index(f.rank) for f in self.faces]
        self.stock = -1 if spread.stock is None else spread.stock
        self.open_stock = self.stock >= 0 and spread.declared.piles["stock"].open
        self._fits: dict[tuple[Relation, ...], Fits] = {}
        # By identity, since hashing a rule costs more than the look-up that it is for.
        self._matches = {id(r): self.fits(*r.match) for r in self.rules if type(r) is RemoveRule}
        self._below: list[list[int]] = [[] for _ in spread.piles]
        for at, pile in enumerate(spread.piles):
            for above in pile.above:
                self._below[above].append(at)
        self._most = [(spread.groups[g], most) for g, most in spread.declared.win.piles.items()]
        generators = [(rule, self._generator(n, rule)) for n, rule in enumerate(self.rules)]
        self._forced = [generate for rule, generate in generators if rule.forced]
        self._optional = [generate for rule, generate in generators if not rule.forced]

    @property
    def has_choices(self) -> bool:
        return bool(self._optional)

    def fits(self, *relations: Relation) -> Fits:
        """For each card, the cards that it stands to in any one of these relations."""
        if relations not in self._fits:
            each = [self._fits_one(relation) for relation in relations]
            codes = range(len(self.faces))
            self._fits[relations] = [frozenset().union(*(f[code] for f in each)) for code in codes]
        return self._fits[relations]

    def _fits_one(self, relation: Relation) -> Fits:
        """Ranks and suits relate separately, so one card of each stands for the rest."""

        def related(card: Card, test: Callable[[Card, Card, Relation], bool]) -> frozenset[int]:
            return frozenset(n for n, other in enumerate(self.faces) if test(card, other, relation))

        ranks = {card.rank: card for card in self.faces}
        suits = {card.suit: card for card in self.faces}
        by_rank = {rank: related(card, self.spread.ranks_relate) for rank, card in ranks.items()}
        by_suit = {suit: related(card, suits_relate) for suit, card in suits.items()}
        return [by_rank[card.rank] & by_suit[card.suit] for card in self.faces]

    def openers(self, rule: MoveRule) -> frozenset[int]:
        """The cards that may fill an empty pile."""
        anything = "any" in rule.empty
        return frozenset(c for f, c in self.code.items() if anything or named(f, rule.empty))

    def deal(self, deck: Deck) -> Position:
        table = deal(self.spread, deck)
        piles = (
            bytes(self.code[card.face] + UNSEEN * (card in table.down) for card in pile)
            for pile in table.piles
        )
        shuffles = any(isinstance(rule, CallRule) and rule.shuffle for rule in self.rules)
        return (*piles, bytes((0, 0, 1)) + (table.salt.to_bytes(8) if shuffles else b""))

    def view(self, position: Position) -> Position:
        """What a person at the table knows: every card never yet seen is blank."""
        return (*(pile.translate(_BLANKED) for pile in position[:-1]), position[-1][:_COUNTS])

    def imagine(self, view: Position, rng: SplitMix64) -> Position:
        """A view with its blanks filled at random. For games in which no card leaves the table."""
        unseen = bytearray(self.pack)
        for card in b"".join(view[:-1]).replace(bytes([BLANK]), b""):
            unseen.remove(card)
        guesses = iter(rng.shuffled(unseen))
        piles = (bytes(next(guesses) + UNSEEN if c == BLANK else c for c in p) for p in view[:-1])
        return (*piles, view[-1])

    def left(self, position: Position) -> int:
        left = sum([len(position[at]) for at in self.spread.to_clear])
        for piles, most in self._most:
            left += max(0, sum([1 for at in piles if position[at]]) - most)
        return left

    def steps(self, position: Position) -> list[Step]:
        """The legal steps in a position that has not come out."""
        for generate in self._forced:
            if steps := generate(position):
                return steps[:1]
        return [step for generate in self._optional for step in generate(position)]

    def play(self, position: Position, step: Step) -> Position:
        piles, rule = list(position), self.rules[step[0]]
        if type(rule) is MoveRule:
            _, source, target, count = step
            piles[target] += piles[source][-count:]
            self._take(piles, source, count)
        elif type(rule) is RemoveRule:
            for at in step[1:]:
                self._take(piles, at, rule.count if rule.run else 1)
        elif type(rule) is FoldRule:
            piles[step[1]] += piles.pop(step[1] + 1)
            piles.insert(self.spread.groups[rule.fold][-1], b"")
        elif type(rule) is DiscardRule:
            _, left, count = step
            end = self.spread.groups[rule.discard][-1] + 1
            piles[left + 1 : end] = piles[left + 1 + count : end] + [b""] * count
        elif type(rule) is CoverRule:
            self._lay(piles, self._to_cover(position, rule))
        else:
            assert isinstance(rule, DrawRule | CallRule)
            if step[-1] == REDEAL:
                self._redeal(piles, rule)
            elif isinstance(rule, CallRule):
                self._call(piles, rule)
            else:
                self._lay(piles, self._drawn_onto(position, rule))
        return tuple(piles)

    def after(self, position: Position, steps: Iterable[Step]) -> Position:
        for step in steps:
            position = self.play(position, step)
        return position

    def until_turned(self, view: Position, steps: Sequence[Step]) -> Sequence[Step]:
        """A plan cut short after the step that turns up a blank."""
        for count, step in enumerate(steps, 1):
            if TURNED in b"".join(view := self.play(view, step)):
                return steps[:count]
        return steps

    def _take(self, piles: list[bytes], at: int, count: int) -> None:
        piles[at] = rest = piles[at][:-count]
        if rest:
            if rest[-1] >= UNSEEN and (at != self.stock or self.open_stock):
                piles[at] = rest[:-1] + rest[-1:].translate(SEEN)
            return
        for below in self._below[at]:
            if not any(piles[above] for above in self.spread.piles[below].above):
                piles[below] = piles[below].translate(SEEN)

    def _lay(self, piles: list[bytes], targets: Sequence[int]) -> None:
        cards = piles[self.stock][: -len(targets) - 1 : -1].translate(SEEN)
        for n in range(len(cards)):
            piles[targets[n]] += cards[n : n + 1]
        self._take(piles, self.stock, len(cards))

    def _call(self, piles: list[bytes], rule: CallRule) -> None:
        redeals, calls, idle = piles[-1][:_COUNTS]
        card, ranks = piles[self.stock][-1] % UNSEEN, self.spread.ranks
        if card < len(self.faces) and self.faces[card].rank == ranks[calls]:
            idle = 0
            self._take(piles, self.stock, 1)
        else:
            self._lay(piles, self.spread.groups[rule.to])
        piles[-1] = bytes((redeals, (calls + 1) % len(ranks), idle)) + piles[-1][_COUNTS:]

    def _redeal(self, piles: list[bytes], rule: DrawRule | CallRule) -> None:
        waste = self.spread.groups[rule.to][0]
        stock, piles[waste] = piles[waste][::-1], b""
        (redeals, calls, idle), salt = piles[-1][:_COUNTS], piles[-1][_COUNTS:]
        # What no rule reads is not counted, so that a position met again is known again.
        redeals += rule.passes != "unlimited"
        if isinstance(rule, CallRule):
            idle += bool(rule.idle)
            calls = 0 if rule.restart else calls
            if rule.shuffle:
                order = SplitMix64(int.from_bytes(salt) + redeals).shuffled(stock)
                stock = bytes(card | UNSEEN for card in order)
                if self.open_stock:
                    stock = stock[:-1] + stock[-1:].translate(SEEN)
        piles[self.stock], piles[-1] = stock, bytes((redeals, calls, idle)) + salt

    def _drawn_onto(self, position: Position, rule: DrawRule) -> Sequence[int]:
        piles = self.spread.groups[rule.to]
        if self.spread.declared.piles[rule.to].row:
            return piles[position.index(b"", piles[0]) - piles[0] :][: rule.count]
        return piles * rule.count

    def _to_cover(self, position: Position, rule: CoverRule) -> list[int]:
        fits = self.fits(*rule.match)
        tops = [(at, position[at][-1]) for at in self.spread.groups[rule.cover] if position[at]]
        return [at for at, a in tops if any(b in fits[a] for other, b in tops if other != at)]

    def _free(self, groups: Iterable[str]) -> Callable[[Position], list[int]]:
        piles = [(at, self.spread.piles[at]) for at in self.spread.among(groups)]
        plain = [at for at, _ in piles]
        if not any(pile.place for _, pile in piles):
            return lambda position: [at for at in plain if position[at]]

        def free(position: Position) -> list[int]:
            cards_at = position.__getitem__
            return [
                at
                for at, pile in piles
                if position[at]
                and not any(map(cards_at, pile.above))
                and not (any(map(cards_at, pile.left)) and any(map(cards_at, pile.right)))
            ]

        return free

    def _generator(self, number: int, rule: Rule) -> StepGenerator:
        match rule:
            case MoveRule():
                return self._moves(number, rule)
            case RemoveRule():
                return self._runs(number, rule) if rule.run else self._removals(number, rule)
            case FoldRule():
                return self._folds(number, rule)
            case DiscardRule():
                return self._discards(number, rule)
            case CoverRule():
                return lambda at: [(number,)] if at[self.stock] and self._to_cover(at, rule) else []
            case _:
                return self._turns(number, rule)

    def _moves(self, number: int, rule: MoveRule) -> StepGenerator:
        free, targets = self._free(rule.move), self.spread.groups[rule.to]
        fits, openers = self.fits(*rule.fit), self.openers(rule)
        takes = [[card for card, on in enumerate(fits) if top in on] for top in range(UNSEEN)]
        holds = self.spread.piles[targets[0]].holds or len(self.pack)
        runs = None if isinstance(rule.lift, str) else self.fits(rule.lift)
        single, stock = rule.lift == "one", self.stock

        def generate(position: Position) -> list[Step]:
            wanted: dict[int, list[int]] = {}
            for target in targets:
                pile = position[target]
                for card in takes[pile[-1]] if pile else openers:
                    wanted.setdefault(card, []).append(target)
            steps: list[Step] = []
            for source in free(position):
                above = -1
                for count, card in enumerate(reversed(position[source]), 1):
                    if card >= UNSEEN or (runs and count > 1 and card not in runs[above]):
                        break
                    for target in wanted.get(card, ()):
                        if target != source and len(position[target]) + count <= holds:
                            steps.append((number, source, target, count))
                    if single or source == stock:
                        break
                    above = card
            return steps

        return generate

    def can_remove(self, rule: RemoveRule, cards: Sequence[int]) -> bool:
        """Whether these cards make the total and the match that a removal asks for."""
        if TURNED in cards:
            return False
        if rule.sum and sum(self.faces[card].rank for card in cards) != rule.sum:
            return False
        if not rule.match:
            return True
        fits = self._matches.get(id(rule)) or self.fits(*rule.match)
        if len(cards) == 2:
            return cards[1] in fits[cards[0]] or cards[0] in fits[cards[1]]
        return all(b in fits[a] or a in fits[b] for a, b in combinations(cards, 2))

    def _removals(self, number: int, rule: RemoveRule) -> StepGenerator:
        free = self._free(rule.remove)
        can_remove = lru_cache(1 << 14)(lambda cards: self.can_remove(rule, cards))
        return lambda position: [
            (number, *piles)
            for piles in combinations(free(position), rule.count)
            if can_remove(tuple([position[at][-1] for at in piles]))
        ]

    def _runs(self, number: int, rule: RemoveRule) -> StepGenerator:
        assert rule.run
        free, runs, count = self._free(rule.remove), self.fits(rule.run), rule.count

        def whole(cards: bytes) -> bool:
            in_order = max(cards) < TURNED and all(a in runs[b] for a, b in pairwise(cards))
            return in_order and self.can_remove(rule, cards)

        return lambda position: [
            (number, at)
            for at in free(position)
            if len(position[at]) >= count and whole(position[at][-count:])
        ]

    def _folds(self, number: int, rule: FoldRule) -> StepGenerator:
        row, fits, reach = self.spread.groups[rule.fold], self.fits(*rule.match), rule.gap + 1

        def generate(position: Position) -> list[Step]:
            tops = [pile[-1] for pile in position[row[0] : row[-1] + 1] if pile]
            lefts = range(len(tops) - reach)
            return [(number, row[n]) for n in lefts if tops[n] in fits[tops[n + reach]]]

        return generate

    def _discards(self, number: int, rule: DiscardRule) -> StepGenerator:
        row, fits = self.spread.groups[rule.discard], self.fits(*rule.match)

        def generate(position: Position) -> list[Step]:
            tops = [pile[-1] for pile in position[row[0] : row[-1] + 1] if pile]
            meet = rule.ends and (self.stock < 0 or not position[self.stock])
            return [
                (number, row[n], count)
                for n, left in enumerate(tops)
                for count, right in enumerate(tops[n + 2 : n + 2 + rule.most], 1)
                if (right != TURNED and left in fits[right]) or (meet and count == len(tops) - 2)
            ]

        return generate

    def _turns(self, number: int, rule: DrawRule | CallRule) -> StepGenerator:
        targets = self.spread.groups[rule.to]
        filled = targets if isinstance(rule, DrawRule) and rule.needs else ()
        idle_limit = rule.idle if isinstance(rule, CallRule) else None

        def generate(position: Position) -> list[Step]:
            if position[self.stock]:
                return [(number,)] if all(position[at] for at in filled) else []
            redeals, _, idle = position[-1][:_COUNTS]
            more = rule.passes == "unlimited" or redeals + 1 < rule.passes
            if more and position[targets[0]] and not (idle_limit and idle >= idle_limit):
                return [(number, REDEAL)]
            return []

        return generate


@lru_cache(ENGINES_KEPT)
def engine_for(spread: Spread) -> Engine:
    """An engine holds nothing of any one game, so threads may share it."""
    return Engine(spread)
