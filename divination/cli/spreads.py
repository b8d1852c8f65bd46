"""`divination spreads`: the list to choose from, or one spread in full."""

from typing import Annotated

from typer import Argument

from divination.cli import options, streams
from divination.messages import deferred, tr


def spreads(
    name: Annotated[
        list[str] | None,
        Argument(
            metavar="ID", help=deferred("An id, name or alias."), autocompletion=options.spread_ids
        ),
    ] = None,
    as_json: options.AsJson = False,
    plain: options.Plain = False,
    lang: options.Lang = None,
    spreads: options.SpreadsFile = None,
    readings: options.ReadingsDir = None,
) -> None:
    """List the spreads with their odds, or show one's rules."""
    from divination.arguments import own_options
    from divination.cli.waiting import progress_bar
    from divination.odds.stored import is_first_use, known_odds, odds_for
    from divination.rules.catalogue import load_catalogue
    from divination.views.safe import console
    from divination.views.terminal.spreads import show_list, show_spread, spread_json

    catalogue, called = load_catalogue(spreads), " ".join(name or ())
    words = options.words_for(called, lang, readings)
    if not name:
        listed = {spread: known_odds(spread) for spread in catalogue}
        if as_json:
            streams.print_json([spread_json(*entry, words) for entry in listed.items()])
        else:
            show_list(listed, words, console(), plain=plain)
        return

    spread = catalogue.find(called)
    if is_first_use(spread):
        with progress_bar(tr("Measuring the odds")) as advance:
            odds_for(spread, advance)
    odds = known_odds(spread)
    if as_json:
        streams.print_json([spread_json(spread, odds, words)])
    else:
        show_spread(spread, odds, words, console(), own_options(spreads, readings), plain=plain)
