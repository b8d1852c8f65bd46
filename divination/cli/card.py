"""`divination card`: what one card or tile means."""

from typing import Annotated

from typer import Argument

from divination.cli import options
from divination.errors import BadInput, did_you_mean


def card(
    name: Annotated[
        list[str], Argument(metavar="CARD", help="Such as QH, queen of hearts or a tile's code.")
    ],
    topic: options.Topic = None,
    lang: options.Lang = None,
    readings: options.ReadingsDir = None,
) -> None:
    """Show what a card means."""
    from divination.cards.notation import read_card
    from divination.oracle.hearing import TOPICS
    from divination.views.card import show_card
    from divination.views.safe import console

    typed = " ".join(name)
    topics = [each for each in TOPICS if topic is None or each == topic.strip().casefold()]
    if topic is not None and not topics:
        hint = did_you_mean(topic, TOPICS)
        raise BadInput(f"There is no topic {topic!r}. Choose from {', '.join(TOPICS)}.{hint}")
    show_card(read_card(typed), topics, options.words_for(typed, lang, readings), console())
