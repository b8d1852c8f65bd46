"""`divination chain`: find orders of the deck that come out, and read them block by block."""

from itertools import islice
from typing import Annotated

from typer import Option

from divination.cli import options, streams
from divination.errors import BadInput
from divination.messages import deferred, tr

DEFAULT_SPREAD = "medici"
MAX_COUNT = 1_000
BUDGET = 5_000_000


def chain(
    pattern: Annotated[
        str,
        Option(
            metavar="CARDS", help=deferred('Cards pinned from the start, ? for any: "JS 9C ? QD".')
        ),
    ] = "",
    target: Annotated[
        str | None, Option(metavar="CARD", help=deferred("A card whose arrival must cause folds."))
    ] = None,
    folds: Annotated[
        int | None,
        Option(
            metavar="N", min=1, help=deferred("The fewest folds for the target; 1 unless given.")
        ),
    ] = None,
    count: Annotated[
        int,
        Option(metavar="N", min=1, max=MAX_COUNT, help=deferred("How many chains, up to 1,000.")),
    ] = 1,
    seed: options.Seed = None,
    spread: options.SpreadId = DEFAULT_SPREAD,
    budget: Annotated[
        int,
        Option(
            metavar="N",
            min=1,
            help=deferred("Positions to search for each chain; 5,000,000 unless given."),
        ),
    ] = BUDGET,
    lang: options.Lang = None,
    as_json: options.AsJson = False,
    spreads: options.SpreadsFile = None,
    readings: options.ReadingsDir = None,
) -> None:
    """Find Medici chains: orders of the deck that come out."""
    if folds is not None and target is None:
        raise BadInput(tr("--folds needs --target, the card that is to cause them."))

    from divination.cards.shuffle import fresh_seed
    from divination.cards.typed import notation_in, typed_card, typed_pattern
    from divination.cli.waiting import spinner
    from divination.rules.catalogue import load_catalogue
    from divination.solvers.chains.request import Request
    from divination.solvers.chains.search import OutOfBudget, chains
    from divination.views.safe import console
    from divination.views.terminal.chains import block_notation, chain_json, show_chain

    chosen = load_catalogue(spreads).find(DEFAULT_SPREAD if spread is None else spread)
    aim = None if target is None else typed_card(target)
    request = Request(typed_pattern(pattern, chosen.cards), aim, folds or 1)
    typed = f"{pattern}\n{target or ''}"
    words = options.words_for_cards(typed, lang, readings)
    notation = block_notation(notation_in(typed), words.lang)
    seed = fresh_seed() if seed is None else seed

    found, failure = [], None
    try:
        with spinner(tr("Searching")):
            for each in islice(chains(chosen, request, seed, budget), count):
                found.append(each)
    except OutOfBudget as error:
        failure = error

    if as_json:
        origin = {"spread": chosen.id, "seed": seed}
        streams.print_json([origin | chain_json(each, notation, words) for each in found])
    else:
        screen, name = console(), words.about(chosen)["name"]
        for number, each in enumerate(found, 1):
            if number > 1:
                screen.out("\n")
            facts = {"spread": name, "number": number, "count": len(found), "seed": seed}
            show_chain(each, words.say("chains.heading", **facts), aim, notation, words, screen)
    if failure:
        raise failure
    if len(found) < count:
        streams.notice(
            tr(
                "Only {found} of the {count} can be made: no other order fits.",
                found=len(found),
                count=count,
            )
        )
