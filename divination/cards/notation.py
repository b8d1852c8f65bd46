"""Cards and decks as people type them.

Canonical codes are looked up at once. The scanner is loaded only for anything else.
"""

from collections.abc import Mapping
from functools import lru_cache
from types import MappingProxyType

from divination.cards.card import BY_CODE, Card, Deck, from_codes
from divination.cards.deck_files import deck_lines, decode, read_deck_file

__all__ = ["deck_lines", "decode", "read_card", "read_deck", "read_deck_file"]


def read_card(text: str) -> Card:
    """One card or tile, in any notation."""
    if text in BY_CODE:
        return BY_CODE[text]
    from divination.cards.typed import typed_card

    return typed_card(text)


def read_deck(text: str, cards: Deck, *, others: Mapping[str, Deck] = MappingProxyType({})) -> Deck:
    """Exactly `cards`, in the order typed. `others` are spreads to point to if it fits them."""
    codes = text.split()
    if sorted(codes) == _sorted_codes(cards):
        twins = len(set(codes)) < len(codes)
        return from_codes(codes) if twins else tuple([BY_CODE[code] for code in codes])
    from divination.cards.typed import typed_deck

    return typed_deck(text, cards, others)


@lru_cache(maxsize=8)
def _sorted_codes(cards: Deck) -> list[str]:
    return sorted(map(str, cards))
