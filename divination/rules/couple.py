"""The two cards that a spread such as Royal Marriage sets apart, to stand for two people.

A spread has such a couple when its row starts with one card and its stock ends with one.
"""

from dataclasses import replace
from functools import lru_cache

from divination.cards.card import BY_CODE, Card, Deck
from divination.errors import BadInput
from divination.messages import tr
from divination.rules.schema import DiscardRule, DrawRule, FoldRule
from divination.rules.spread import STOCK, Spread, named
from divination.rules.table import Table

Couple = tuple[Card, Card]


def couple_of(spread: Spread) -> Couple | None:
    """The card that starts the row, and the one at the bottom of the stock."""
    piles, row = spread.declared.piles, _row(spread)
    if row is None or STOCK not in piles or spread.declared.deck.copies > 1:
        return None
    match piles[row].start, piles[STOCK].bottom:
        case (first,), (last,) if first in BY_CODE and last in BY_CODE:
            return BY_CODE[first], BY_CODE[last]
    return None


def with_couple(spread: Spread, me: Card | None = None, them: Card | None = None) -> Spread:
    """The spread with these cards as its couple. One that has no couple is given back as it is.

    A person who is not named keeps the spread's own card, or gets the other if that is taken.
    """
    if not (usual := couple_of(spread)):
        return spread
    first, last = usual
    couple = me or (last if them == first else first), them or (first if me == last else last)
    if couple[0] == couple[1]:
        raise BadInput(tr("--me and --them are both {card}. Give each a card.", card=couple[0]))
    others = [g for name, g in spread.declared.piles.items() if name != _row(spread)]
    for card in couple:
        if any(named(card, group.start + group.collect) for group in others):
            raise BadInput(
                tr(
                    "{spread} lays {card} elsewhere. Choose another card.",
                    spread=spread.id,
                    card=card,
                )
            )
        if card not in spread.cards:
            raise BadInput(tr("The deck of {spread} has no {card}.", spread=spread.id, card=card))
    return spread if couple == usual else _placed(spread, couple)


def between(spread: Spread, table: Table) -> Deck:
    """The cards that show in the row, from left to right, less the couple themselves."""
    couple, row = couple_of(spread), _row(spread)
    if not (couple and row):
        return ()
    tops = (table.piles[at][-1] for at in spread.groups[row] if table.piles[at])
    return tuple(card for card in tops if card not in couple)


def same_odds(spread: Spread) -> Spread:
    """One spread for all the couples that provably have this one's odds.

    Where the rules ask only whether ranks or suits are equal, renaming the ranks and the suits
    maps the deals of one couple onto those of another, game for game. All that is left of a
    couple is whether it shares a suit, a rank or neither, and each of those is measured apart.
    """
    if not (couple := couple_of(spread)) or not _symmetric(spread):
        return spread
    return next(each for each in kinds_of_couple(spread) if _kind(couple_of(each)) == _kind(couple))


def kinds_of_couple(spread: Spread) -> list[Spread]:
    """The spread with a couple of one suit, of one rank and of neither, as its deck allows."""
    if not couple_of(spread):
        return []
    deck = spread.declared.deck
    ranks = sorted(deck.ranks, key=lambda rank: (rank != "Q", rank != "K"))[:2]
    suits = sorted(deck.suits, key=lambda suit: (suit != "H", suit != "S"))[:2]
    first, *others = (BY_CODE[rank + suit] for suit in suits for rank in ranks)
    return [_placed(spread, (first, last)) for last in others]


def _kind(couple: Couple | None) -> tuple[bool, bool] | None:
    return couple and (couple[0].suit == couple[1].suit, couple[0].rank == couple[1].rank)


def _symmetric(spread: Spread) -> bool:
    """Whether no rule names a card, a colour or an order of ranks, the couple apart."""
    groups = spread.declared.piles.values()
    if sum(len(group.start + group.collect + group.bottom) for group in groups) > 2:
        return False
    return all(
        isinstance(rule, DrawRule)
        or (
            isinstance(rule, DiscardRule | FoldRule)
            and all(
                each.rank in ("same", "any")
                and each.suit in ("same", "other", "any")
                and not each.among
                for each in rule.match
            )
        )
        for rule in spread.rules
    )


def _row(spread: Spread) -> str | None:
    return next((name for name, group in spread.declared.piles.items() if group.row), None)


@lru_cache(8)  # engines are cached by the identity of their spread
def _placed(spread: Spread, couple: Couple) -> Spread:
    piles, row = dict(spread.declared.piles), str(_row(spread))
    piles[row] = piles[row].model_copy(update={"start": (str(couple[0]),)})
    piles[STOCK] = piles[STOCK].model_copy(update={"bottom": (str(couple[1]),)})
    return replace(spread, declared=spread.declared.model_copy(update={"piles": piles}))
