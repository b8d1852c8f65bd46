"""Cards and decks as people type them.

Canonical codes are looked up at once. The scanner is loaded only for anything else.
"""

from collections.abc import Callable, Mapping
from functools import lru_cache

from divination.cards.card import BY_CODE, Card, Deck, from_codes
from divination.cards.deck_files import deck_lines, read_deck_file
from divination.cards.shape import By, Shape
from divination.files.encoding import decode

__all__ = ["deck_lines", "decode", "read_card", "read_deck", "read_deck_file"]


def read_card(text: str) -> Card:
    """One card or tile, in any notation."""
    if text in BY_CODE:
        return BY_CODE[text]
    from divination.cards.typed import typed_card

    return typed_card(text)


def read_deck(
    text: str,
    cards: Deck,
    *,
    shape: Shape | None = None,
    by: By | None = None,
    note: Callable[[str], None] | None = None,
    others: Callable[[], Mapping[str, Deck]] = dict,
) -> Deck:
    """Exactly `cards`, in dealing order.

    With a `shape` the text may be a layout, and `note` is told how it was read. `others` gives the
    spreads to point to if the cards are another's, the nearest first.
    """
    codes = text.split()
    if not by and len(text.strip().splitlines()) == 1 and sorted(codes) == _sorted_codes(cards):
        twins = len(set(codes)) < len(codes)
        return from_codes(codes) if twins else tuple([BY_CODE[code] for code in codes])
    from divination.cards.typed import typed_deck

    deck, how = typed_deck(text, cards, shape, by, others)
    if how and note:
        note(how)
    return deck


@lru_cache(maxsize=8)
def _sorted_codes(cards: Deck) -> list[str]:
    return sorted(map(str, cards))
