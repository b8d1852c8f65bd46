"""What is asked of a chain, and the spread's fold rule as tables to search with."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from divination.cards.card import Card
from divination.errors import BadInput
from divination.messages import tr, trn
from divination.rules.schema import MAX_CARDS, DrawRule, FoldRule
from divination.rules.spread import STOCK, Spread
from divination.solvers.engine import engine_for


@dataclass(frozen=True)
class Request:
    """The chain wanted: its first cards (None for any), and a card to cause `folds` or more."""

    pattern: Sequence[Card | None] = ()
    target: Card | None = None
    folds: int = 1


class Problem:
    """A request and the fold rule in card codes. A row is the list of its piles' top cards."""

    def __init__(self, spread: Spread, request: Request) -> None:
        engine, rule = engine_for(spread), fold_rule(spread)
        if request.target and request.target not in engine.code:
            raise BadInput(
                trn(
                    "The target is not among the {n} card of {spread}.",
                    "The target is not among the {n} cards of {spread}.",
                    len(spread.cards),
                    spread=spread.id,
                )
            )
        self.fits = engine.fits(*rule.match)
        self.span = rule.gap + 1  # how far apart the two matching piles lie
        self.piles = spread.declared.win.piles[rule.fold]
        self.size = len(engine.pack)
        self.pins = [card and engine.code[card] for card in request.pattern]
        self.pins += [None] * (self.size - len(self.pins))
        self.open = [at for at, pin in enumerate(self.pins) if pin is None]
        pinned = Counter(pin for pin in self.pins if pin is not None)
        self.free = sorted((Counter(engine.pack) - pinned).elements())
        self.target = request.target and engine.code[request.target]
        self.folds = request.folds if request.target else 0

    def lay(self, row: list[int], card: int, last: bool) -> int:
        """Add a card to a row with no fold open, fold it, and count the folds."""
        fits, span = self.fits, self.span
        row.append(card)
        at = len(row) - 1 - span
        if at < 0 or row[at] not in fits[card]:
            return 0
        # The game stops the moment that it comes out, even if more would fold.
        before, fewest = len(row), self.piles if last else 0
        while at + span < len(row) > fewest:
            if row[at] in fits[row[at + span]]:
                del row[at]
                at = at - span if at > span else 0
            else:
                at += 1
        return before - len(row)

    def may_fold(self, at: int, card: int | None) -> bool:
        """False when the pins rule out a fold by this card (None for any) at this place.

        The cards dealt last always lie on top, so the card that it must match is known.
        """
        if at < self.span:
            return False
        other = self.pins[at - self.span]
        cards = self.free if card is None else [card]
        others = self.free if other is None else [other]
        return any(not self.fits[each].isdisjoint(others) for each in cards)

    def target_places(self) -> list[int]:
        """Where the target might first arrive and cause its folds."""
        assert self.target is not None
        pinned = self.pins.index(self.target) if self.target in self.pins else self.size
        places = [at for at in self.open if at < pinned and self.target in self.free]
        return [
            at
            for at in [*places, pinned]
            if self.folds + self.span - 1 <= at < self.size and self.may_fold(at, self.target)
        ]


def fold_rule(spread: Spread) -> FoldRule:
    """The rule of a spread that deals one card at a time into a row and folds all it can."""
    match spread.rules:
        case (FoldRule(forced=True) as fold, DrawRule(count=1, passes=1, needs=None) as draw) | (
            DrawRule(count=1, passes=1, needs=None, forced=False) as draw,
            FoldRule(forced=True) as fold,
        ):
            groups, win = spread.declared.piles, spread.declared.win
            if (
                draw.to == fold.fold
                and groups[fold.fold].row
                and not any(any(g.deal) or g.start or g.collect for g in groups.values())
                and (win.empty, list(win.piles)) == ((STOCK,), [fold.fold])
                and len(spread.cards) <= MAX_CARDS
            ):
                return fold
    raise BadInput(
        tr(
            "{spread} has no chains. They need a spread that deals its whole deck, a card at a "
            "time, into a row with one forced fold rule, and comes out when few enough piles "
            "remain.",
            spread=spread.id,
        )
    )
