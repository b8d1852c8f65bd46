"""Measure the shipped odds again: `python -m benchmarks.odds_table [ID ...]`."""

import json
import sys
from collections import deque
from hashlib import sha256
from itertools import islice

from divination.files.atomic import write_atomically
from divination.odds.measure import measure, seeds_from
from divination.odds.stored import SHIPPED
from divination.rules.catalogue import bundled_catalogue
from divination.rules.couple import kinds_of_couple
from divination.rules.spread import Spread
from divination.solvers.engine import engine_for
from divination.solvers.registry import play_fairly


def deals_for(spread: Spread) -> int:
    if not engine_for(spread).has_choices:
        return 20_000 if kinds_of_couple(spread) else 50_000
    # Short decks take little time to play.
    quick = len(spread.cards) < 52
    return 2_000 if spread.declared.principal or quick else 200


def sample_of_play(spread: Spread) -> str:
    """A digest of the table's first games, which changes when the player does."""
    engine = engine_for(spread)
    seeds = islice(seeds_from(0), 5 if spread.declared.principal else 1)
    games = [play_fairly(engine, engine.deal(spread.shuffle(seed))) for seed in seeds]
    return sha256(json.dumps(games).encode()).hexdigest()[:16]


def entries(spread: Spread) -> dict[str, Spread]:
    """The table's entries for a spread: one, and one more for each other kind of couple."""
    others = enumerate(kinds_of_couple(spread)[1:], 1)
    return {spread.id: spread} | {f"{spread.id}/{n}": each for n, each in others}


def record(name: str, spread: Spread) -> None:
    odds = deque(measure(spread, deals_for(spread)), maxlen=1)[0]
    table = json.loads(SHIPPED.read_bytes()) if SHIPPED.exists() else {}
    counts = {key: odds.to_json()[key] for key in ("ways", "left")}
    table[name] = {"rules": spread.fingerprint, "play": sample_of_play(spread), **counts}
    order = [key for each in bundled_catalogue() for key in entries(each) if key in table]
    lines = ",\n".join(f"  {json.dumps(key)}: {json.dumps(table[key])}" for key in order)
    write_atomically(SHIPPED, f"{{\n{lines}\n}}\n", replace=True)
    print(f"{name}: {odds.came_out} of {odds.deals} came out; {dict(odds.ways)}", flush=True)


if __name__ == "__main__":
    catalogue = bundled_catalogue()
    for chosen in [catalogue.find(name) for name in sys.argv[1:]] or catalogue:
        for entry in entries(chosen).items():
            record(*entry)
