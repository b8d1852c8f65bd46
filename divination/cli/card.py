"""`divination card`: what one card or tile means."""

from typing import Annotated

from typer import Argument

from divination.cli import options
from divination.errors import one_of


def card(
    name: Annotated[
        list[str], Argument(metavar="CARD", help="Such as QH, queen of hearts or red dragon.")
    ],
    topic: options.Topic = None,
    lang: options.Lang = None,
    readings: options.ReadingsDir = None,
) -> None:
    """Show what a card means."""
    from divination.cards.card import TILES
    from divination.cards.notation import read_card
    from divination.question.classifier import TOPICS
    from divination.views.safe import console
    from divination.views.terminal.card import show_card

    typed = " ".join(name)
    topics = list(TOPICS) if topic is None else [one_of("topic", topic, TOPICS)]
    words = options.words_for_cards(typed, lang, readings)
    # A tile is looked up by the name that a reading gave it, which is no part of deck notation.
    spoken = (options.words_for_cards(typed, None, readings), words)
    tiles = {_letters_only(each.card(tile)): tile for each in spoken for tile in TILES}
    show_card(tiles.get(_letters_only(typed)) or read_card(typed), topics, words, console())


def _letters_only(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold())).replace("ё", "е")
