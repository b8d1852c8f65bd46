"""The options that several commands share, and what the shell offers for them."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from divination.cli.streams import STANDARD
from divination.errors import BadInput, DivinationError

if TYPE_CHECKING:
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
        raise BadInput(f"{option} needs a path, and got an empty one.")
    if typed.startswith("--"):
        raise BadInput(f"{option} needs a path, and got {typed}. If that is one, put ./ before it.")
    return Path(os.path.expanduser(typed))  # noqa: PTH111 (Path's raises for an unknown ~name)


def not_a_file(deck: str | None, *, instead: str) -> None:
    """Point a file's name, given in place of cards, to the option that reads files."""
    if deck == STANDARD or (deck and os.path.isfile(deck)):  # noqa: PTH113 (a deck is a long name)
        raise BadInput(f"--deck takes the cards themselves. For a file, use {instead} {deck}")


def _spreads_file(typed: str) -> Path:
    return path_named("--spreads", typed)


def _readings_folder(typed: str) -> Path:
    if typed == STANDARD:
        raise BadInput("--readings takes a folder, which cannot come from standard input.")
    return path_named("--readings", typed)


def at_most_one(values: dict[str, object]) -> None:
    """Refuse options that rule each other out. One that was not given is None."""
    given = [option for option, value in values.items() if value is not None]
    if len(given) > 1:
        raise BadInput(f"{given[0]} cannot go with {given[1]}: give one or the other.")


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


def _given(ctx: typer.Context, option: str) -> Path | None:
    """A path from earlier on the line being completed. Standard input is never waited for."""
    path = ctx.params.get(option)
    return Path(path).expanduser() if path and str(path) != "-" else None


SpreadsFile = Annotated[
    Path | None,
    typer.Option(
        "--spreads", metavar="FILE", parser=_spreads_file, help="A YAML file of your own spreads."
    ),
]
ReadingsDir = Annotated[
    Path | None,
    typer.Option(
        "--readings", metavar="DIR", parser=_readings_folder, help="A folder of your own words."
    ),
]
Lang = Annotated[
    str | None,
    typer.Option(
        "--lang", metavar="LANG", help="The language: en or ru.", autocompletion=languages
    ),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Seed = Annotated[
    int | None,
    typer.Option("--seed", metavar="N", help="The same seed always gives the same shuffle."),
]
SpreadId = Annotated[
    str | None,
    typer.Option(
        "--spread",
        "-s",
        metavar="ID",
        help="The patience to play: see `divination spreads`.",
        autocompletion=spread_ids,
    ),
]
TypedDeck = Annotated[
    str | None,
    typer.Option("--deck", metavar="CARDS", help="A deck that you shuffled, in dealing order."),
]
Topic = Annotated[
    str | None,
    typer.Option(
        "--topic",
        metavar="TOPIC",
        help="general, love, work, money or journey.",
        autocompletion=topics,
    ),
]
