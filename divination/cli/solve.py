"""`divination solve`: play and judge deals, one JSON object a line, with no reading."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import nullcontext
from typing import Annotated

from typer import Option

from divination.cards.card import Deck
from divination.cli import options, streams
from divination.errors import BadInput


def solve(
    spread: options.SpreadId = None,
    seed: options.Seed = None,
    deck: options.TypedDeck = None,
    decks: Annotated[
        str | None, Option(metavar="FILE", help="A deck a line; - is standard input.")
    ] = None,
    budget: Annotated[
        int | None, Option(metavar="N", min=0, help="The positions that the solver may search.")
    ] = None,
    spreads: options.SpreadsFile = None,
) -> None:
    """Play deals and say whether a way existed, as JSON lines."""
    options.at_most_one({"--seed": seed, "--deck": deck, "--decks": decks})
    streams.share_input({"--decks": decks, "--spreads": spreads})
    options.not_a_file(deck, instead="--decks")

    from divination.arguments import deck_reader
    from divination.cli.waiting import spinner
    from divination.game.auto import play
    from divination.rules.catalogue import DEFAULT_SPREAD, load_catalogue
    from divination.views.json import deal_json

    catalogue = load_catalogue(spreads)
    chosen = catalogue.find(DEFAULT_SPREAD if spread is None else spread)
    deals: Iterable[Deck]
    if seed is not None:
        deals = [chosen.shuffle(seed)]
    elif deck is not None:
        deals = [deck_reader(chosen, catalogue)(deck)]
    elif decks is not None:
        deals = _listed(decks, deck_reader(chosen, catalogue))
    else:
        raise BadInput("Say what to solve, with --seed N, --deck CARDS or --decks FILE.")

    being_typed = decks == streams.STANDARD and sys.stdin.isatty()
    with nullcontext() if being_typed else spinner("Solving"):
        for cards in deals:
            streams.print_json(deal_json(play(chosen, cards, budget)))


def _listed(file: str, read: Callable[[str], Deck]) -> Iterator[Deck]:
    """A bad line ends the run, so that the nth object printed is always the nth deck's."""
    from divination.cards.notation import deck_lines

    for number, line in deck_lines(options.path_named("--decks", file)):
        try:
            yield read(line)
        except BadInput as error:
            name = "Standard input" if file == streams.STANDARD else file
            raise BadInput(f"{name}, line {number}: {error}") from None
