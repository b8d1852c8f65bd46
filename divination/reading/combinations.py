"""What cards say together: a named pair that met, a group of a rank, a suit that dominates."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from divination.cards.card import RANKS, Card
from divination.reading.card_history import CardHistory

_SIZES = {2: "two", 3: "three", 4: "four"}


class Sign(NamedTuple):
    """`deed` is the key in roles.yaml that tells of it, and `lore` the key of its meaning."""

    deed: str
    lore: str
    cards: tuple[Card, ...]


def find_signs(
    history: CardHistory,
    named: Sequence[Card],
    topic: str,
    pairs: Collection[str],
    ranks: Collection[str],
) -> list[Sign]:
    """The true signs. `named` are the notable cards; `pairs` and `ranks` are those with lore."""
    if history.spread.declared.deck.tiles:
        return []
    where, cards = "showing", history.showing
    if history.manner == "call":
        where, cards = "answered", list(history.freed)
    signs = [*_pairs(history, pairs, named), *_groups(where, cards, ranks)]
    # In a deck of one or two suits, one of them dominates whatever happens.
    if len(history.spread.declared.deck.suits) > 2:
        signs += list(_suits(where, cards, topic, 4)) or _suits("named", named, topic, 3)
    return signs


def _pairs(history: CardHistory, pairs: Collection[str], named: Sequence[Card]) -> Iterator[Sign]:
    # A notable card's own paragraph has already said how it left.
    removed = (move.cards for move in history.game.moves if move.verb == "remove")
    met = [("together", cards) for cards in removed if set(cards).isdisjoint(named)]
    for at in history.layout:
        for card in history.end.piles[at]:
            if card not in history.end.down:
                met += [
                    ("touching", (card, other)) for other in history.touching(history.end, card)
                ]
    for how, cards in met:
        for name in (" ".join(map(str, cards)), " ".join(map(str, cards[::-1]))):
            if name in pairs:
                yield Sign(f"pair.{how}", f"pairs.{name}", cards)


def _groups(where: str, cards: Sequence[Card], ranks: Collection[str]) -> Iterator[Sign]:
    # Two of a rank are worth a word only where very few cards show.
    fewest = 2 if len(cards) <= 4 else 3
    for rank, count in Counter(card.rank for card in cards).items():
        if count >= fewest and count in _SIZES and RANKS[rank - 1] in ranks:
            group = tuple(card for card in cards if card.rank == rank)
            yield Sign(f"group.{where}", f"groups.{RANKS[rank - 1]}.{_SIZES[count]}", group)


def _suits(where: str, cards: Sequence[Card], topic: str, fewest: int) -> Iterator[Sign]:
    for suit, count in Counter(card.suit for card in cards).items():
        if count >= fewest and 2 * count > len(cards):
            group = tuple(card for card in cards if card.suit == suit)
            yield Sign(f"suit.{where}", f"suits.{suit}.{topic}", group)
