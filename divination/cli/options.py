"""The options that several commands share, and what the shell offers for them."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Option

from divination.cli.streams import STANDARD
from divination.errors import BadInput, DivinationError
from divination.messages import deferred, tr

if TYPE_CHECKING:
    from divination.cards.card import Card
    from divination.language.words import Words


def words_for(typed: str, lang: str | None, readings: Path | None) -> "Words":
    """The words of the language asked for, or else of the one that the user typed in."""
    from divination.language.detect import language_of
    from divination.language.words import Words

    return Words(language_of(typed, lang, readings), readings)


def words_for_cards(typed: str, lang: str | None, readings: Path | None) -> "Words":
    """Russian cards are often typed with Latin look-alikes, which must not outvote the rest."""
    from divination.cards.spelling import is_cyrillic

    return words_for("".join(filter(is_cyrillic, typed)), lang, readings)


def path_named(option: str, typed: str) -> Path:
    """Refuse what an unset variable or a forgotten name leaves, and do `~` where no shell has."""
    if not typed.strip():
        raise BadInput(tr("{option} needs a path, and got an empty one.", option=option))
    if typed.startswith("--"):
        raise BadInput(
            tr(
                "{option} needs a path, and got {typed}. If that is one, put ./ before it.",
                option=option,
                typed=typed,
            )
        )
    return Path(os.path.expanduser(typed))  # noqa: PTH111 (Path's raises for an unknown ~name)


def not_a_file(deck: str | None, *, instead: str) -> None:
    """Point a file's name, given in place of cards, to the option that reads files."""
    if deck == STANDARD or (deck and os.path.isfile(deck)):  # noqa: PTH113 (a deck is a long name)
        raise BadInput(
            tr(
                "--deck takes the cards themselves. For a file, use {option} {file}",
                option=instead,
                file=deck,
            )
        )


def _spreads_file(typed: str) -> Path:
    return path_named("--spreads", typed)


def _readings_folder(typed: str) -> Path:
    if typed == STANDARD:
        raise BadInput(tr("--readings takes a folder, which cannot come from standard input."))
    return path_named("--readings", typed)


def _language(ctx: typer.Context, typed: str | None) -> str | None:
    """`ru` for `ru-RU`. What names no language is left for the command to refuse."""
    from divination.language.tags import language_named

    return typed and (language_named(typed, languages(ctx)) or typed)


def at_most_one(values: dict[str, object]) -> None:
    """Refuse options that rule each other out. One that was not given is None."""
    given = [option for option, value in values.items() if value is not None]
    if len(given) > 1:
        raise BadInput(
            tr("{one} cannot go with {other}: give one or the other.", one=given[0], other=given[1])
        )


def court_card(typed: str | None) -> "Card | None":
    """The card given to --me or --them. `none` overrules a setting."""
    if typed is None or typed.casefold() in ("none", "нет"):
        return None
    from divination.cards.notation import read_card

    return read_card(typed)


def spread_ids(ctx: typer.Context) -> list[tuple[str, str]]:
    from divination.rules.catalogue import load_catalogue

    try:
        return [(spread.id, spread.name) for spread in load_catalogue(_given(ctx, "spreads"))]
    except (DivinationError, OSError):  # the middle of a command line is no place for a message
        return []


def languages(ctx: typer.Context) -> list[str]:
    from divination.language import words

    try:
        return words.languages(_given(ctx, "readings"))
    except (DivinationError, OSError):
        return []


def topics() -> list[str]:
    from divination.question.classifier import TOPICS

    return list(TOPICS)


def subjects() -> list[str]:
    from divination.question.classifier import SUBJECTS

    return list(SUBJECTS)


def _given(ctx: typer.Context, option: str) -> Path | None:
    """A path from earlier on the line being completed. Standard input is never waited for."""
    path = ctx.params.get(option)
    return Path(path).expanduser() if path and str(path) != "-" else None


SpreadsFile = Annotated[
    Path | None,
    Option(
        "--spreads",
        metavar="FILE",
        parser=_spreads_file,
        help=deferred("A YAML file of your own spreads."),
    ),
]
ReadingsDir = Annotated[
    Path | None,
    Option(
        "--readings",
        metavar="DIR",
        parser=_readings_folder,
        is_eager=True,  # --lang may name one of its languages
        help=deferred("A folder of your own words."),
    ),
]
Lang = Annotated[
    str | None,
    Option(
        "--lang",
        metavar="LANG",
        help=deferred("The language: en or ru."),
        callback=_language,
        autocompletion=languages,
    ),
]

# The deal.
SpreadId = Annotated[
    str | None,
    Option(
        "--spread",
        "-s",
        metavar="ID",
        help=deferred("The patience to play: see `divination spreads`."),
        autocompletion=spread_ids,
    ),
]
Seed = Annotated[
    int | None,
    Option("--seed", metavar="N", help=deferred("The same seed always gives the same shuffle.")),
]
TypedDeck = Annotated[
    str | None,
    Option("--deck", metavar="CARDS", help=deferred("A deck that you shuffled, in dealing order.")),
]
DeckFile = Annotated[
    str | None,
    Option(
        "--deck-file",
        metavar="FILE",
        help=deferred("A file that lists the deck you shuffled; with - you type it."),
    ),
]

# The question.
Topic = Annotated[
    str | None,
    Option(
        "--topic",
        metavar="TOPIC",
        help=deferred("general, love, work, money or journey."),
        autocompletion=topics,
    ),
]
Subject = Annotated[
    str | None,
    Option(
        "--subject",
        metavar="SUBJECT",
        help=deferred("Finer than a topic, such as study, parted or home."),
        autocompletion=subjects,
    ),
]
Me = Annotated[
    str | None,
    Option(
        "--me",
        metavar="CARD",
        help=deferred("The king, queen or jack that stands for you, or none."),
    ),
]
Them = Annotated[
    str | None,
    Option(
        "--them",
        metavar="CARD",
        help=deferred("The king, queen or jack that stands for the other person."),
    ),
]

# The output.
Export = Annotated[
    str | None,
    Option(
        "--export",
        "-o",
        metavar="FILE",
        help=deferred(
            "Write a .md, .html, .svg or .png file, or into a folder; - prints Markdown."
        ),
    ),
]
Force = Annotated[bool, Option("--force", help=deferred("Let the export replace a file."))]
Picture = Annotated[bool, Option("--picture", help=deferred("Write an SVG beside the Markdown."))]
AsJson = Annotated[bool, Option("--json", help=deferred("Print JSON."))]
Brief = Annotated[bool, Option("--brief", help=deferred("The reading without the layouts."))]
Plain = Annotated[
    bool, Option("--plain/--no-plain", help=deferred("Linear text, for a screen reader."))
]
Watch = Annotated[bool, Option("--watch/--no-watch", help=deferred("Watch the game being played."))]
Journal = Annotated[
    bool,
    Option("--journal/--no-journal", help=deferred("Save the reading in the journal, or do not.")),
]
