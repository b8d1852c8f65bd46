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
from divination.rules.spread import Spread
from divination.solvers.engine import engine_for
from divination.solvers.registry import play_fairly


def deals_for(spread: Spread) -> int:
    if not engine_for(spread).has_choices:
        return 50_000
    return 2_000 if spread.declared.principal else 200


def sample_of_play(spread: Spread) -> str:
    """A digest of the survey's first games, which changes when the player does."""
    engine = engine_for(spread)
    seeds = islice(seeds_from(0), 5 if spread.declared.principal else 1)
    games = [play_fairly(engine, engine.deal(spread.shuffle(seed))) for seed in seeds]
    return sha256(json.dumps(games).encode()).hexdigest()[:16]


def record(spread: Spread, deals: int) -> None:
    odds = deque(measure(spread, deals), maxlen=1)[0]
    table = json.loads(SHIPPED.read_bytes()) if SHIPPED.exists() else {}
    counts = {key: odds.to_json()[key] for key in ("ways", "left")}
    table[spread.id] = {"rules": spread.fingerprint, "play": sample_of_play(spread), **counts}
    order = [each.id for each in bundled_catalogue() if each.id in table]
    lines = ",\n".join(f"  {json.dumps(name)}: {json.dumps(table[name])}" for name in order)
    write_atomically(SHIPPED, f"{{\n{lines}\n}}\n", replace=True)
    print(f"{spread.id}: {odds.came_out} of {odds.deals} came out; {dict(odds.ways)}", flush=True)


if __name__ == "__main__":
    catalogue = bundled_catalogue()
    for spread in [catalogue.find(name) for name in sys.argv[1:]] or catalogue:
        record(spread, deals_for(spread))
