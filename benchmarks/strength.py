"""How often the solver decides a deal, and how often the fair player wins one.

`python -m benchmarks.strength ID ... [--deals N] [--seed N]` measures any bundled spread, or one of
those in own_games.yaml, which stand for a user's.
"""

import gc
from argparse import ArgumentParser
from collections.abc import Iterable
from itertools import islice
from multiprocessing import Pool
from pathlib import Path
from time import process_time
from typing import NamedTuple

from divination.odds.measure import seeds_from
from divination.rules.catalogue import load_catalogue
from divination.rules.referee import Referee
from divination.solvers.engine import Engine, Position, engine_for
from divination.solvers.registry import play_fairly, solver_for

OWN_GAMES = Path(__file__).with_name("own_games.yaml")
HEADINGS = (
    "Spread",
    "Deals",
    "Decided",
    "In 1 s",
    "Way found",
    "Greedy wins",
    "Player wins",
    "Of the winnable",
    "Solver, s (most)",
    "Player, s (most)",
)


class Trial(NamedTuple):
    way: str
    won: bool
    greedy: bool
    solving: float
    playing: float


def greedy_wins(engine: Engine, position: Position) -> bool:
    """The baseline: the first legal move, in the order declared, that leads somewhere new."""
    seen = {position}
    while engine.left(position) and len(seen) < 500:
        after = (engine.play(position, step) for step in engine.steps(position))
        seen.add(position := next((each for each in after if each not in seen), ()))
        if not position:
            return False
    return not engine.left(position)


def trial(name: str, seed: int) -> Trial:
    """Solve and play one deal apart, and have the referee check both."""
    spread = load_catalogue(OWN_GAMES).find(name)
    engine, referee, deck = engine_for(spread), Referee(spread), spread.shuffle(seed)
    solver = solver_for(engine)
    began = process_time()
    verdict = solver.solve(engine.deal(deck), solver.budget)
    solved = process_time()
    steps, left = play_fairly(engine, engine.deal(deck))
    played = process_time()
    assert referee.left(referee.replay(deck, steps)[1][-1]) == left, (name, seed)
    assert left or verdict.way != "none", (name, seed)
    if verdict.way == "found":
        assert not referee.left(referee.replay(deck, verdict.steps)[1][-1]), (name, seed)
    return Trial(
        verdict.way,
        not left,
        greedy_wins(engine, engine.deal(deck)),
        solved - began,
        played - solved,
    )


def row(name: str, deals: int, seed: int) -> tuple[str, ...]:
    # The workers collect garbage as seldom as the command does.
    with Pool(None, gc.set_threshold, (250_000, 2)) as pool:
        trials = pool.starmap(trial, ((name, s) for s in islice(seeds_from(seed), deals)), 1)
    won = sum(each.won for each in trials)
    winnable = sum(each.won or each.way == "found" for each in trials)
    return (
        name,
        f"{deals:,}",
        f"{sum(each.way != 'unknown' for each in trials) / deals:.2%}",
        f"{sum(each.way != 'unknown' and each.solving <= 1 for each in trials) / deals:.1%}",
        f"{sum(each.way == 'found' for each in trials) / deals:.1%}",
        f"{sum(each.greedy for each in trials) / deals:.1%}",
        f"{won / deals:.1%}",
        f"{won / winnable:.1%}" if winnable else "-",
        _seconds(each.solving for each in trials),
        _seconds(each.playing for each in trials),
    )


def _seconds(spans: Iterable[float]) -> str:
    times = list(spans)
    return f"{sum(times) / len(times):.3f} ({max(times):.1f})"


if __name__ == "__main__":
    parser = ArgumentParser(prog="python -m benchmarks.strength")
    parser.add_argument("spreads", nargs="+", metavar="ID")
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--seed", type=int, default=2026)
    options = parser.parse_args()
    print("|", " | ".join(HEADINGS), "|")
    for each in options.spreads:
        print("|", " | ".join(row(each, options.deals, options.seed)), "|", flush=True)
