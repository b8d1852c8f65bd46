"""`divination odds`: measure how often a spread comes out."""

from contextlib import closing
from typing import Annotated

from typer import Argument, Option

from divination.cli import options, streams

DEALS_WITH_CHOICES, DEALS_WITHOUT = 200, 20_000


def odds(
    spread: Annotated[
        str,
        Argument(metavar="ID", help="The spread to measure.", autocompletion=options.spread_ids),
    ],
    deals: Annotated[
        int | None,
        Option(
            metavar="N",
            min=1,
            max=1_000_000_000,
            help=f"By default {DEALS_WITH_CHOICES}, or {DEALS_WITHOUT} for a game without choices.",
        ),
    ] = None,
    jobs: Annotated[
        int | None, Option(metavar="N", min=1, help="The most cores to use; by default, all.")
    ] = None,
    seed: Annotated[int, Option(metavar="N", help="Another seed gives other deals.")] = 0,
    as_json: options.AsJson = False,
    lang: options.Lang = None,
    spreads: options.SpreadsFile = None,
    readings: options.ReadingsDir = None,
) -> None:
    """Measure how often a spread comes out."""
    from divination.cli.waiting import progress_bar
    from divination.odds.measure import cores, measure
    from divination.odds.statistics import Odds
    from divination.rules.catalogue import load_catalogue
    from divination.solvers.engine import engine_for
    from divination.views.safe import console
    from divination.views.terminal.odds import show_odds

    chosen = load_catalogue(spreads).find(spread)
    words = options.words_for(spread, lang, readings)
    wanted = deals or (DEALS_WITH_CHOICES if engine_for(chosen).has_choices else DEALS_WITHOUT)
    so_far = Odds()

    def report() -> None:
        if as_json:
            streams.print_json({"spread": chosen.id, "seed": seed, **so_far.to_json()})
        elif so_far.deals:
            show_odds(chosen, so_far, words, console())

    try:
        with (
            progress_bar("Dealing") as advance,
            closing(measure(chosen, wanted, seed, min(jobs or cores(), cores()))) as counts,
        ):
            advance(0, wanted)
            for so_far in counts:
                advance(so_far.deals, wanted)
    except KeyboardInterrupt:
        streams.notice(f"Stopped after {so_far.deals:,} of {wanted:,} deals.")
        report()
        raise
    report()
