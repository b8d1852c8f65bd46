"""Where a card's meanings are kept in a language's folder."""

from copy import deepcopy
from typing import Any

from divination.cards.card import Card
from divination.language.words import Words

_FILES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}


def entry_key(card: Card) -> str:
    return f"cards/{_FILES.get(card.suit, 'tiles')}.{card}"


def meaning(words: Words, card: Card) -> dict[str, Any]:
    """`tone`, `keywords` and `essence`; then `freed` and `held` under each topic and `counsel`.

    A tile has only the topic `general`.
    """
    return deepcopy(dict(words.get(entry_key(card))))


def passage_key(words: Words, card: Card, topic: str, freed: bool) -> str:
    """The key of what a card says on a topic, or as `counsel`."""
    key = entry_key(card)
    return f"{key}.{topic if topic in words.get(key) else 'general'}.{'freed' if freed else 'held'}"
