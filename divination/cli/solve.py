"""`divination solve`: play and judge deals, one JSON object a line, with no reading."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import nullcontext, suppress
from functools import cache
from typing import TYPE_CHECKING, Annotated

from typer import Option

from divination.cards.card import Deck
from divination.cli import deck_input, options, streams
from divination.errors import BadInput
from divination.messages import deferred, tr, trn

if TYPE_CHECKING:
    from divination.rules.spread import Spread


def solve(
    spread: options.SpreadId = None,
    seed: options.Seed = None,
    deck: options.TypedDeck = None,
    deck_file: Annotated[
        str | None,
        Option(metavar="FILE", help=deferred("One deck or layout; - is standard input.")),
    ] = None,
    decks: Annotated[
        str | None, Option(metavar="FILE", help=deferred("A deck a line; - is standard input."))
    ] = None,
    by: deck_input.By = None,
    budget: Annotated[
        int | None,
        Option(metavar="N", min=0, help=deferred("The positions that the solver may search.")),
    ] = None,
    spreads: options.SpreadsFile = None,
) -> None:
    """Play deals and say whether a way existed, as JSON lines."""
    options.at_most_one(
        {"--seed": seed, "--deck": deck, "--deck-file": deck_file, "--decks": decks}
    )
    streams.share_input({"--deck-file": deck_file, "--decks": decks, "--spreads": spreads})
    options.not_a_file(deck, instead="--decks")

    from divination.arguments import deck_reader
    from divination.cli.waiting import spinner
    from divination.game.auto import play
    from divination.rules.catalogue import DEFAULT_SPREAD, load_catalogue
    from divination.views.json import deal_json

    catalogue = load_catalogue(spreads)
    chosen = catalogue.find(DEFAULT_SPREAD if spread is None else spread)
    say_once = cache(streams.notice)
    deals: Iterable[Deck]
    if decks is not None:
        deals = _listed(decks, deck_reader(chosen, catalogue, by, say_once))
    elif own := deck_input.given_deck(chosen, catalogue, deck=deck, deck_file=deck_file, by=by):
        deals = [own]
    elif seed is not None:
        deals = [chosen.shuffle(seed)]
    else:
        raise BadInput(tr("Say what to solve, with --seed N, --deck CARDS or --decks FILE."))

    being_typed = decks == streams.STANDARD and sys.stdin.isatty()
    with nullcontext() if being_typed else spinner(tr("Solving")):
        for cards in deals:
            game = play(chosen, cards, budget)
            streams.print_json(deal_json(game, chosen))
            if game.way == "unknown" and (why := _why_unknown(chosen, budget)):
                say_once(why)


def _why_unknown(spread: "Spread", budget: int | None) -> str | None:
    """The cause of an `unknown` that a larger budget would not settle."""
    from divination.solvers.engine import engine_for
    from divination.solvers.registry import largest_budget, why_unknown

    engine = engine_for(spread)
    match why_unknown(engine, budget):
        case "memory":
            return trn(
                "The way is unknown: to bound its memory, the search stops at {n:,} position. "
                "A larger --budget will not help.",
                "The way is unknown: to bound its memory, the search stops at {n:,} positions. "
                "A larger --budget will not help.",
                largest_budget(engine),
            )
        case "moves":
            return tr("The way is unknown: the game went on too long to be played to its end.")
    return None


def _listed(file: str, read: Callable[[str], Deck]) -> Iterator[Deck]:
    """A bad line ends the run, so that the nth object printed is always the nth deck's."""
    from divination.cards.notation import deck_lines, read_deck_file

    path = options.path_named("--decks", file)
    for count, (number, line) in enumerate(deck_lines(path)):
        try:
            yield read(line)
        except BadInput as error:
            facts = {"number": number, "fault": error}
            if file == streams.STANDARD:
                raise BadInput(tr("Standard input, line {number}: {fault}", **facts)) from None
            if count == 0 and path.is_file():
                with suppress(BadInput):  # the whole file may be one deck, in several lines
                    yield read(read_deck_file(path))
                    return
            raise BadInput(tr("{file}, line {number}: {fault}", file=file, **facts)) from None
