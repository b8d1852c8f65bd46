"""Measuring a spread: many seeded deals, on every core, counted in a fixed order."""

import os
from collections import Counter
from collections.abc import Generator, Iterator
from functools import lru_cache, partial
from itertools import islice

from divination.cards.shuffle import SplitMix64, checked_seed
from divination.odds.statistics import ENOUGH_DEALS, Odds, Progress
from divination.rules.schema import Declaration
from divination.rules.spread import Spread
from divination.solvers.engine import engine_for
from divination.solvers.registry import decide, play_counted
from divination.solvers.search import Way

# Work is in the units of `play_counted`: about 100,000 to a second, and the same on any machine.
FIRST_USE_WORK = 120_000
FIRST_USE_DEALS = {True: 100, False: 2_000}  # at most, by whether the game has choices
_WORK_OF_A_DEAL, _WORK_OF_A_FORCED_MOVE = 40, 2
_SLOW_START = 10  # deals' worth of work by which the first deals may overrun their share


def seeds_from(seed: int) -> Iterator[int]:
    """A stream of seeds, so that measurements from neighbouring seeds share no deals."""
    generator = SplitMix64(checked_seed(seed))
    while True:
        yield generator.next() >> 11


def ending(spread: Spread, seed: int, solve: bool = True) -> tuple[int, Way]:
    """What the fair player leaves of one deal, and whether there was a way."""
    return _counted_ending(spread, seed, solve)[:2]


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


def measure_briefly(spread: Spread, progress: Progress | None = None) -> Odds:
    """What a fixed amount of work can measure: the same every time, and empty if too little.

    It gives up as soon as the deals prove too slow for enough of them to fit.
    """
    left: Counter[int] = Counter()
    ways: Counter[str] = Counter()
    wanted, spent = FIRST_USE_DEALS[engine_for(spread).has_choices], 0
    for done, seed in enumerate(islice(seeds_from(0), wanted), 1):
        share = min(done, ENOUGH_DEALS) + _SLOW_START
        allowed = FIRST_USE_WORK * share // (ENOUGH_DEALS + _SLOW_START)
        cards, way, work = _counted_ending(spread, seed, solve=False, limit=allowed - spent)
        if (spent := spent + work) > allowed:
            break  # and this game, which may have been cut short, is not counted
        left[cards] += 1
        ways[way] += 1
        if progress:
            progress(done, wanted)
    return Odds(dict(left), dict(ways)) if left.total() >= ENOUGH_DEALS else Odds()


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _counted_ending(
    spread: Spread, seed: int, solve: bool, limit: int | None = None
) -> tuple[int, Way, int]:
    """An ending, and the work of dealing and playing it."""
    engine = engine_for(spread)
    start = engine.deal(spread.shuffle(seed))
    if engine.has_choices:
        _, left, work = play_counted(engine, start, limit)
        way: Way = "found" if not left else decide(engine, start).way if solve else "unknown"
    else:
        way, steps, _ = decide(engine, start)
        left, work = engine.left(engine.after(start, steps)), _WORK_OF_A_FORCED_MOVE * len(steps)
    return left, way, work + _WORK_OF_A_DEAL


def _played(
    spread: Spread, batches: Iterator[list[int]], jobs: int, solve: bool
) -> Iterator[list[tuple[int, Way]]]:
    if jobs <= 1:
        return ([ending(spread, seed, solve) for seed in batch] for batch in batches)
    from divination.odds.workers import mapped

    declared = spread.declared.model_dump_json()
    return mapped(partial(_endings, spread.id, declared, solve), batches, jobs)


def _endings(name: str, declared: str, solve: bool, seeds: list[int]) -> list[tuple[int, Way]]:
    return [ending(_rebuilt(name, declared), seed, solve) for seed in seeds]


@lru_cache(1)  # so that a worker builds one engine
def _rebuilt(name: str, declared: str) -> Spread:
    return Spread(name, Declaration.model_validate_json(declared))
