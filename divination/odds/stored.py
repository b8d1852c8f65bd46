"""The odds that answers are graded on: shipped for our spreads, measured once for any other."""

import json
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from divination.odds.statistics import Odds
from divination.rules.couple import same_odds
from divination.rules.spread import Spread
from divination.solvers.engine import engine_for
from divination.version import __version__

SHIPPED = Path(__file__).with_name("odds.json")

# Told the deals done and the deals wanted.
Progress = Callable[[int, int], None]


@cache
def shipped() -> dict[str, Any]:
    table: dict[str, Any] = json.loads(SHIPPED.read_bytes())
    return table


def known_odds(spread: Spread) -> Odds | None:
    """The odds for these rules, if they have been measured."""
    spread = same_odds(spread)
    for entry in shipped().values():
        if entry["rules"] == spread.fingerprint:
            return Odds.from_json(entry)
    # A damaged cache is as good as none: it is measured again.
    with suppress(OSError, ValueError, KeyError, TypeError, AttributeError):
        if (odds := Odds.from_json(json.loads(_cached(spread).read_bytes()))).deals > 0:
            return odds
    return None


def odds_for(spread: Spread, progress: Progress | None = None) -> Odds:
    """The odds for these rules, measuring them if this is their first use."""
    if odds := known_odds(spread):
        return odds
    from divination.files.atomic import write_atomically
    from divination.odds.measure import measure

    spread = same_odds(spread)
    deals, odds = 100 if engine_for(spread).has_choices else 2_000, Odds()
    # Without a progress bar this is a library call, which should not start processes unasked.
    for odds in measure(spread, deals, jobs=None if progress else 1, solve=False):
        if progress:
            progress(odds.deals, deals)
    with suppress(OSError):  # a cache that cannot be written costs only time
        _cached(spread).parent.mkdir(parents=True, exist_ok=True)
        write_atomically(_cached(spread), json.dumps(odds.to_json()), replace=True)
    return odds


def _cached(spread: Spread) -> Path:
    from divination.files.paths import user_folder

    return user_folder("cache") / "odds" / f"{spread.fingerprint}-{__version__}.json"
