"""Measuring a spread: many seeded deals, on every core, counted in a fixed order."""

import os
import signal
from collections import Counter
from collections.abc import Generator, Iterator
from itertools import islice
from typing import Any

from divination.cards.shuffle import SplitMix64, checked_seed
from divination.odds.statistics import Odds
from divination.rules.schema import Declaration
from divination.rules.spread import Spread
from divination.solvers.engine import engine_for
from divination.solvers.registry import decide, play_fairly
from divination.solvers.search import Way

_worker_spread: Spread  # set once in each worker process


def seeds_from(seed: int) -> Iterator[int]:
    """A stream of seeds, so that surveys from neighbouring seeds share no deals."""
    chance = SplitMix64(checked_seed(seed))
    while True:
        yield chance.next() >> 11


def ending(spread: Spread, seed: int, solve: bool = True) -> tuple[int, Way]:
    """What the fair player leaves of one deal, and whether there was a way."""
    engine = engine_for(spread)
    start = engine.deal(spread.shuffle(seed))
    if not engine.has_choices:
        way, steps, _ = decide(engine, start)
        return engine.left(engine.after(start, steps)), way
    if not (left := play_fairly(engine, start)[1]):
        return 0, "found"
    return left, decide(engine, start).way if solve else "unknown"


def measure(
    spread: Spread, deals: int, seed: int = 0, jobs: int | None = None, solve: bool = True
) -> Generator[Odds, None, None]:
    """The odds so far, after each batch of deals. Closing the generator stops the workers."""
    left: Counter[int] = Counter()
    ways: Counter[str] = Counter()
    size = 1 if engine_for(spread).has_choices else 100
    seeds = islice(seeds_from(seed), deals)
    batches = iter(lambda: list(islice(seeds, size)), [])
    jobs = min(jobs or cores(), -(-deals // size))
    for endings in _played(spread, batches, jobs, solve):
        left.update(cards for cards, _ in endings)
        ways.update(way for _, way in endings)
        yield Odds(dict(left), dict(ways))


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _played(
    spread: Spread, batches: Iterator[list[int]], jobs: int, solve: bool
) -> Iterator[list[tuple[int, Way]]]:
    if jobs <= 1:
        yield from ([ending(spread, seed, solve) for seed in batch] for batch in batches)
        return
    from multiprocessing import Pool

    with Pool(jobs, _start_worker, (spread.id, spread.declared.model_dump())) as pool:
        yield from pool.imap(_work, ((batch, solve) for batch in batches))


def _start_worker(name: str, declared: dict[str, Any]) -> None:
    global _worker_spread
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    _worker_spread = Spread(name, Declaration.model_validate(declared))


def _work(task: tuple[list[int], bool]) -> list[tuple[int, Way]]:
    return [ending(_worker_spread, seed, task[1]) for seed in task[0]]
