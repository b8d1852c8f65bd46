"""`divination card`: what one card or tile means."""

from typing import Annotated

from typer import Argument, Option

from divination.cli import options, streams
from divination.messages import deferred


def card(
    name: Annotated[
        list[str],
        Argument(metavar="CARD", help=deferred("Such as QH, queen of hearts or red dragon.")),
    ],
    topic: options.Topic = None,
    subject: Annotated[
        str | None,
        Option("--subject", metavar="SUBJECT", help=deferred("Only this subject, such as study.")),
    ] = None,
    as_json: options.AsJson = False,
    lang: options.Lang = None,
    readings: options.ReadingsDir = None,
) -> None:
    """Show what a card means."""
    from divination.question.classifier import SUBJECTS, TOPICS
    from divination.reading.card_meanings import card_json, find_card
    from divination.reading.subject_names import subject_named, topic_named
    from divination.views.safe import console
    from divination.views.terminal.card import show_card

    found, words = find_card(" ".join(name), lang, readings)
    options.at_most_one({"--topic": topic, "--subject": subject})
    subjects = list(SUBJECTS if as_json else TOPICS)
    if topic is not None:
        subjects = [topic_named(topic, readings)]
    elif subject is not None:
        subjects = [subject_named(subject, readings)]
    meanings = card_json(found, words, subjects)
    if as_json:
        streams.print_json(meanings)
    else:
        show_card(meanings, words, console())
