"""A deck of the user's own, from --deck, a file, a pipe or the keyboard."""

import sys
from typing import TYPE_CHECKING, Annotated

from typer import Option

from divination.cli import options, streams
from divination.errors import BadInput
from divination.messages import deferred, tr

if TYPE_CHECKING:
    from divination.cards.card import Deck
    from divination.rules.catalogue import Catalogue
    from divination.rules.spread import Spread

By = Annotated[
    str | None,
    Option(
        "--by",
        metavar="WAY",
        help=deferred("How your layout is typed: rows or columns."),
        autocompletion=lambda: ["rows", "columns"],
    ),
]


def given_deck(
    spread: "Spread",
    catalogue: "Catalogue",
    *,
    deck: str | None = None,
    deck_file: str | None = None,
    by: str | None = None,
) -> "Deck | None":
    """The deck that the options give, if any. How a layout was read goes to standard error."""
    if deck is None and deck_file is None:
        if by is not None:
            raise BadInput(tr("--by says how your own cards are typed, and none were given."))
        return None

    from divination.arguments import deck_reader
    from divination.cards.notation import read_deck_file

    read = deck_reader(spread, catalogue, by, streams.notice)
    if deck_file is None:
        return read(deck or "")
    if deck_file == streams.STANDARD and sys.stdin.isatty():
        from divination.cli.deck_prompt import prompted_deck

        return prompted_deck(spread.cards, read)
    return read(read_deck_file(options.path_named("--deck-file", deck_file)))
