"""The odds that answers are graded on: shipped for our spreads, measured and kept for any other."""

import json
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

from divination.files.paths import user_folder
from divination.odds.statistics import ENOUGH_DEALS, Odds
from divination.odds.statistics import Progress as Progress
from divination.rules.couple import same_odds
from divination.rules.spread import Spread
from divination.version import __version__

SHIPPED = Path(__file__).with_name("odds.json")

# What the cache folder would not take, for as long as its spread is in use.
_unwritten: WeakKeyDictionary[Spread, Odds] = WeakKeyDictionary()


@lru_cache(1)
def shipped() -> dict[str, Any]:
    table: dict[str, Any] = json.loads(SHIPPED.read_bytes())
    return table


def known_odds(spread: Spread) -> Odds | None:
    """The odds for these rules, if they have been measured."""
    odds = _shipped_for(spread) or _kept_for(spread)
    return odds if odds and odds.deals else None


def is_first_use(spread: Spread) -> bool:
    """Whether `odds_for` would have to play deals."""
    return not (known_odds(spread) or _kept_for(spread))


def odds_for(spread: Spread, progress: Progress | None = None) -> Odds:
    """The odds for these rules, measured briefly on first use. With no deals: not measured."""
    if odds := known_odds(spread) or _kept_for(spread):
        return odds
    from divination.odds.measure import measure_briefly

    odds = measure_briefly(same_odds(spread), progress)
    _write(spread, odds)
    return odds


def keep_odds(spread: Spread, odds: Odds) -> bool:
    """Grade on these from now on, unless they are too few or better are known. True if kept."""
    if odds.deals < ENOUGH_DEALS or _shipped_for(spread):
        return False
    return odds.deals >= (_kept_for(spread) or Odds()).deals and _write(spread, odds)


def _shipped_for(spread: Spread) -> Odds | None:
    rules = same_odds(spread).fingerprint
    return next((Odds.from_json(e) for e in shipped().values() if e["rules"] == rules), None)


def _kept_for(spread: Spread) -> Odds | None:
    # A damaged cache is as good as none: it is measured again.
    with suppress(OSError, ValueError, KeyError, TypeError, AttributeError, OverflowError):
        odds = Odds.from_json(json.loads(_cached(spread).read_bytes()))
        if all(count > 0 for count in odds.left.values()):
            return odds
    return _unwritten.get(spread)


def _write(spread: Spread, odds: Odds) -> bool:
    from divination.files.atomic import write_atomically

    try:
        _cached(spread).parent.mkdir(parents=True, exist_ok=True)
        write_atomically(_cached(spread), json.dumps(odds.to_json()), replace=True)
    except OSError:
        _unwritten[spread] = odds
        return False
    return True


def _cached(spread: Spread) -> Path:
    return user_folder("cache") / "odds" / f"{same_odds(spread).fingerprint}-{__version__}.json"
