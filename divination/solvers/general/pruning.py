"""What a search of any game may leave out without missing a win."""

from collections.abc import Hashable
from functools import lru_cache

from divination.rules.schema import DrawRule, MoveRule, Relation, RemoveRule
from divination.rules.table import Step
from divination.solvers.engine import UNSEEN, Engine, Position
from divination.solvers.traits import has_shapes, home_rule, rules_of, waste_rule


class CanonicalKey:
    """Gives one key to all the positions that no rule can tell apart."""

    def __init__(self, engine: Engine) -> None:
        spread = engine.spread
        moves, removals = rules_of(engine, MoveRule), rules_of(engine, RemoveRule)
        # Any other verb, and any forced choice between piles, depends on the order of the piles.
        by_order = any(
            not isinstance(rule, MoveRule | RemoveRule | DrawRule)
            or (rule.forced and not (isinstance(rule, RemoveRule) and rule.run))
            for rule in engine.rules
        )
        dealt_onto = {rule.to for rule in rules_of(engine, DrawRule).values()}
        sources = {group for rule in moves.values() for group in rule.move}
        sources.update(group for rule in removals.values() for group in rule.remove)
        self.unordered: list[slice] = []
        self._tops: list[slice] = []
        self._fixed = [len(spread.piles)]
        for name, piles in spread.groups.items():
            first, span = spread.piles[piles[0]], slice(piles[0], piles[-1] + 1)
            if by_order or name in dealt_onto or name == "stock" or first.place:
                self._fixed += piles
            elif name in sources or name in spread.declared.win.empty or first.holds:
                self.unordered.append(span)
            else:
                self._tops.append(span)  # nothing leaves it, so only its top card counts
        self._plain = None if by_order or _reads_suits(engine) else _without_suits(engine)

    def __call__(self, position: Position) -> Hashable:
        if plain := self._plain:
            position = (*[pile.translate(plain) for pile in position[:-1]], position[-1])
        parts = [position[at] for at in self._fixed]
        for span in self.unordered:
            parts += sorted(position[span])
        for span in self._tops:
            parts += sorted([pile[-1:] for pile in position[span]])
        return b"\xfe".join(parts)


class EqualSpaces:
    """Where the order of a group's piles does not matter, one empty pile is as good as another."""

    def __init__(self, engine: Engine, key: CanonicalKey) -> None:
        self._moves = set(rules_of(engine, MoveRule))
        self._spans = {at: span for span in key.unordered for at in range(span.start, span.stop)}

    def distinct(self, position: Position, steps: list[Step]) -> list[Step]:
        """The steps, less those into any but a group's first empty pile."""
        spans = self._spans
        return [
            step
            for step in steps
            if step[0] not in self._moves
            or position[step[2]]
            or step[2] not in spans
            or position.index(b"", spans[step[2]].start) == step[2]
        ]


def _reads_suits(engine: Engine) -> bool:
    values = [value for rule in engine.rules for _, value in rule]
    parts = [part for v in values for part in (v if isinstance(v, tuple) else (v,))]
    return any(isinstance(part, Relation) and (part.suit != "any" or part.among) for part in parts)


def _without_suits(engine: Engine) -> bytes:
    table = bytearray(range(256))
    for code, face in enumerate(engine.faces):
        table[code], table[code + UNSEEN] = face.rank, face.rank + UNSEEN
    return bytes(table)


class SafeHome:
    """Finds a card that may as well go home now, since nothing will ever need to lie on it.

    Every card has to get there in the end, and none comes back. So a card is worth keeping only
    as a place for another, and not for one that is home, or that could itself safely go instead.
    """

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._number = home_rule(engine)
        moves = rules_of(engine, MoveRule)
        if self._number is None:
            return
        home = moves.pop(self._number).to
        draws = rules_of(engine, DrawRule).values()
        # Taking a card from a stock that is drawn several at a time changes what turns up later.
        steady = not draws or (waste_rule(engine) is not None and all(d.count == 1 for d in draws))
        # A card that is drawn upon may be wanted to carry the new cards away.
        lifted = {group for rule in moves.values() if rule.lift != "one" for group in rule.move}
        carries = any(draw.to in lifted for draw in draws)
        comes_back = any(home in rule.move for rule in moves.values())
        if not steady or carries or comes_back or has_shapes(engine):
            self._number = None
            return
        self._homes = engine.spread.groups[home]
        fits = engine.fits(*(relation for rule in moves.values() for relation in rule.fit))
        self._takes = [
            [c for c, on in enumerate(fits) if lower in on] for lower in range(len(fits))
        ]
        # A card that carries other cards, or that has a twin, cannot simply go home instead.
        self._alone = engine.spread.declared.deck.copies == 1 and all(
            rule.lift == "one" for rule in moves.values()
        )
        self.is_safe = lru_cache(1 << 14)(self._unneeded)

    def step(self, position: Position, steps: list[Step]) -> Step | None:
        for step in steps:
            if step[0] == self._number:
                tops = b"".join([position[at][-1:] for at in self._homes])
                if self.is_safe(position[step[1]][-1], tops):
                    return step
        return None

    def _unneeded(self, card: int, tops: bytes) -> bool:
        engine = self._engine
        copies = engine.spread.declared.deck.copies

        def reached(code: int, rank: int) -> bool:
            suit = engine.faces[code].suit
            there = [t for t in tops if engine.faces[t].suit == suit and engine.order[t] >= rank]
            return rank < 0 or len(there) == copies

        def needless(lower: int) -> bool:
            return all(
                reached(upper, engine.order[upper])
                or (
                    self._alone
                    and engine.order[upper] < engine.order[lower]
                    and reached(upper, engine.order[upper] - 1)
                    and needless(upper)
                )
                for upper in self._takes[lower]
            )

        # With twins, the one place open now might be wanted for the other copy.
        return reached(card, engine.order[card] - 1) and needless(card)
