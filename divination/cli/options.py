"""The options that several commands share, and what the shell offers for them."""

from pathlib import Path
from typing import Annotated

import typer

from divination.errors import DivinationError


def spread_ids(ctx: typer.Context) -> list[tuple[str, str]]:
    from divination.rules.catalogue import load_catalogue

    try:
        return [(spread.id, spread.name) for spread in load_catalogue(_given(ctx, "spreads"))]
    except (DivinationError, OSError):  # the middle of a command line is no place for a message
        return []


def languages(ctx: typer.Context) -> list[str]:
    from divination.oracle import words

    try:
        return words.languages(_given(ctx, "readings"))
    except (DivinationError, OSError):
        return []


def _given(ctx: typer.Context, option: str) -> Path | None:
    """A path from earlier on the line being completed. Standard input is never waited for."""
    path = ctx.params.get(option)
    return Path(path).expanduser() if path and str(path) != "-" else None


SpreadsFile = Annotated[
    Path | None,
    typer.Option("--spreads", metavar="FILE", help="A YAML file of your own spreads."),
]
ReadingsDir = Annotated[
    Path | None,
    typer.Option("--readings", metavar="DIR", help="A folder of your own words."),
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
