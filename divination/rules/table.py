"""The cards on the table at one moment, the deal that lays them, and a move between moments."""

from typing import Literal, NamedTuple

from divination.cards.card import Card, Deck
from divination.cards.shuffle import seed_of
from divination.rules.spread import STOCK, Spread, named

# A move by position alone, which is all that the engine and the player know of it: the index of
# its rule, then for `move` the source, target and number of cards; for `remove` the piles; for
# `fold` the left pile; for `discard` the left pile and how many go; and REDEAL for a redeal.
Step = tuple[int, ...]
REDEAL = -1


class Move(NamedTuple):
    """One move. For `move`, `cards` starts with the card that lands on the pile.

    A discard from a row is a `remove`, with its cards from left to right.
    """

    verb: Literal["move", "remove", "draw", "redeal", "fold", "cover", "call"]
    cards: Deck
    step: Step
    source: str | None = None
    target: str | None = None
    called: int | None = None  # the rank spoken as a card was turned

    @property
    def hit(self) -> bool:
        """Whether a called card answered."""
        return self.verb == "call" and self.cards[0].rank == self.called


class Table(NamedTuple):
    """Each pile runs from its bottom card to its top; the stock is drawn from its top."""

    piles: tuple[Deck, ...]
    down: frozenset[Card]  # the cards that lie face down
    salt: int  # fixes any shuffle during the game
    redeals: int = 0
    calls: int = 0
    idle: int = 0  # passes begun since a card last answered, this one included


def deal(spread: Spread, deck: Deck) -> Table:
    """Lay out a deck that holds the spread's cards, group by group in the order declared."""
    piles: list[list[Card]] = [[] for _ in spread.piles]
    hand = list(deck)
    for name, group in spread.declared.piles.items():
        _share([card for card in hand if named(card, group.start)], spread.groups[name], piles)
        hand = [card for card in hand if not named(card, group.start)]

    stock = spread.declared.piles.get(STOCK)
    bottom = [card for card in hand if named(card, stock.bottom)] if stock and stock.bottom else []
    hand = [card for card in reversed(hand) if card not in bottom]
    for name, group in spread.declared.piles.items():
        turns = [(row, at) for at in spread.groups[name] for row in range(spread.piles[at].deal)]
        for _, at in sorted(turns) if group.order == "rows" else turns:
            piles[at].append(hand.pop())
    down = {card for at, pile in enumerate(spread.piles) for card in piles[at][: pile.hidden]}
    for name, group in spread.declared.piles.items():
        if group.hidden == "covered":
            down.update(piles[at][0] for at in spread.groups[name] if spread.piles[at].above)
    if spread.stock is not None:
        piles[spread.stock] = bottom[::-1] + hand
        down.update(piles[spread.stock])

    for name, group in spread.declared.piles.items():
        if taken := [card for card in deck if named(card, group.collect)]:
            piles = [[card for card in pile if card not in taken] for pile in piles]
            _share(taken, spread.groups[name], piles)
            down.difference_update(taken)
    table = Table(tuple(map(tuple, piles)), frozenset(down), seed_of(deck), idle=1)
    return turned_up(spread, table)


def turned_up(spread: Spread, table: Table) -> Table:
    """Turn up every face-down card that nothing covers."""
    shown = {
        cards[-1]
        for at, cards in enumerate(table.piles)
        if cards
        and cards[-1] in table.down
        and not any(table.piles[above] for above in spread.piles[at].above)
        and (at != spread.stock or spread.declared.piles["stock"].open)
    }
    return table._replace(down=table.down - shown) if shown else table


def _share(cards: list[Card], group: tuple[int, ...], piles: list[list[Card]]) -> None:
    for n, card in enumerate(cards):
        piles[group[n % len(group)]].append(card)


def masked(table: Table) -> tuple[tuple[Card | None, ...], ...]:
    """The piles with None for each card that lies face down."""
    return tuple(
        tuple(None if card in table.down else card for card in pile) for pile in table.piles
    )
