"""A card's meanings in every subject, as plain data for `divination card` and the API."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from divination.cards.card import TILES, Card
from divination.cards.notation import read_card
from divination.cards.spelling import is_cyrillic
from divination.language.detect import language_of
from divination.language.meanings import entry_key, meaning, own_passage, passing, tone
from divination.language.words import Words, load_words
from divination.question.classifier import SUBJECTS, TOPIC_OF


def find_card(typed: str, lang: str | None, readings: Path | None) -> tuple[Card, Words]:
    """The card that was named, and the words of the language asked for or else typed in."""
    # Russian cards are often typed with Latin look-alikes, which must not outvote the rest.
    cyrillic = "".join(filter(is_cyrillic, typed))
    typed_in, words = (
        load_words(language_of(cyrillic, each, readings), readings) for each in (None, lang)
    )
    # A tile is looked up by the name that a reading gave it, which is no part of deck notation.
    tiles = {_letters_only(each.card(tile)): tile for each in (typed_in, words) for tile in TILES}
    return tiles.get(_letters_only(typed)) or read_card(typed), words


def _letters_only(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold())).replace("ё", "е")


def card_json(card: Card, words: Words, subjects: Iterable[str] = SUBJECTS) -> dict[str, Any]:
    """A tile has only the subject `general`."""
    return {
        "card": str(card),
        "name": words.card(card),
        "lang": words.lang,
        "tone": tone(words, card),
        "keywords": words.say(f"{entry_key(card)}.keywords"),
        "essence": words.say(f"{entry_key(card)}.essence"),
        "subjects": {
            subject: _in_subject(card, words, subject)
            for subject in (["general"] if card.is_tile else subjects)
        },
    }


def _in_subject(card: Card, words: Words, subject: str) -> dict[str, Any]:
    """`counsel` and `passing` are null where the subject or the card has none."""
    topic, found = TOPIC_OF[subject], dict[str, Any]()
    for side in ("for", "against"):
        if subject in ("lost", "outside"):
            key = f"subjects/{subject}.{card}.{side if subject == 'outside' else 'thing'}"
            text = own_passage(words, card, topic, side) or words.say(key)
            found[side] = {"text": text, "counsel": None}
        else:
            _, text, counsel = meaning(words, card, subject, topic, side)
            found[side] = {"text": text, "counsel": counsel}
    return found | {"passing": passing(words, card, subject, topic) or None}
