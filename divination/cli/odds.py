"""`divination odds`: measure how often a spread comes out."""

import signal
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Annotated

from typer import Argument, Exit, Option

from divination.cli import options, streams
from divination.messages import deferred, tr

DEALS_WITH_CHOICES, DEALS_WITHOUT = 200, 20_000


def odds(
    spread: Annotated[
        str,
        Argument(
            metavar="ID", help=deferred("The spread to measure."), autocompletion=options.spread_ids
        ),
    ],
    deals: Annotated[
        int | None,
        Option(
            metavar="N",
            min=1,
            max=1_000_000_000,
            help=deferred("By default 200, or 20,000 for a game without choices."),
        ),
    ] = None,
    jobs: Annotated[
        int | None,
        Option(metavar="N", min=1, help=deferred("The most cores to use; by default, all.")),
    ] = None,
    seed: Annotated[int, Option(metavar="N", help=deferred("Another seed gives other deals."))] = 0,
    as_json: options.AsJson = False,
    lang: options.Lang = None,
    spreads: options.SpreadsFile = None,
    readings: options.ReadingsDir = None,
) -> None:
    """Measure how often a spread comes out. The odds of your own are kept, to grade readings on."""
    from divination.cli.waiting import progress_bar
    from divination.odds.measure import cores, measure
    from divination.odds.statistics import Odds
    from divination.odds.stored import keep_odds
    from divination.odds.workers import WorkerLost
    from divination.rules.catalogue import load_catalogue
    from divination.solvers.engine import engine_for
    from divination.views.safe import console
    from divination.views.terminal.odds import number, show_odds

    chosen = load_catalogue(spreads).find(spread)
    words = options.words_for(spread, lang, readings)
    wanted = deals or (DEALS_WITH_CHOICES if engine_for(chosen).has_choices else DEALS_WITHOUT)
    so_far = Odds()

    def report() -> None:
        kept = keep_odds(chosen, so_far)
        if as_json:
            streams.print_json({"spread": chosen.id, "seed": seed, **so_far.to_json()})
        elif so_far.deals:
            show_odds(chosen, so_far, words, console())
            if kept:
                streams.notice(tr("These odds are kept, and readings will be graded on them."))

    try:
        with (
            _sigterm_raised(),
            progress_bar(tr("Dealing")) as advance,
            closing(measure(chosen, wanted, seed, min(jobs or cores(), cores()))) as counts,
        ):
            advance(0, wanted)
            for so_far in counts:
                advance(so_far.deals, wanted)
    except (KeyboardInterrupt, WorkerLost) as stop:
        done, of = number(so_far.deals, words), number(wanted, words)
        streams.notice(tr("Stopped after {done} of {wanted} deals.", done=done, wanted=of))
        report()
        if isinstance(stop, _Terminated):
            raise Exit(128 + signal.SIGTERM) from None
        raise
    report()


class _Terminated(KeyboardInterrupt):
    """SIGTERM, which ends the measuring as Ctrl-C does."""


@contextmanager
def _sigterm_raised() -> Iterator[None]:
    def stop(*_: object) -> None:
        raise _Terminated

    if threading.current_thread() is not threading.main_thread():  # no other may set a handler
        yield
        return
    before = signal.signal(signal.SIGTERM, stop)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)
