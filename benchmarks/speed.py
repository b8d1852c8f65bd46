"""The CPU time of a whole `ask` beside an empty command, and how much memory is used."""

import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from statistics import median, quantiles
from typing import NamedTuple

from divination.odds.measure import seeds_from
from divination.rules.catalogue import bundled_catalogue

HEADINGS = ("Spread", "Asks", "Floor, s", "Median", "95th percentile", "Most", "Most memory, MB")

CLEAR = "Will the new job work out?"  # a question that does not need the encoder
FLOOR = """
import jinja2.sandbox, rich.console, typer, yaml
typer.run(lambda: None)
"""


class Run(NamedTuple):
    seconds: float
    megabytes: float


def run(home: Path, *arguments: str) -> Run:
    """One Python process, with its bytecode cached as it is after an install. POSIX only."""
    env = os.environ | {"DIVINATION_HOME": str(home), "PYTHONDONTWRITEBYTECODE": ""}
    quiet = subprocess.DEVNULL
    with subprocess.Popen([sys.executable, *arguments], env=env, stdout=quiet, stderr=quiet) as job:
        _, status, usage = os.wait4(job.pid, 0)
    assert status == 0, arguments
    return Run(
        usage.ru_utime + usage.ru_stime,
        usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10),
    )


def row(name: str, questions: Sequence[str], seed: int, home: Path) -> tuple[str, ...]:
    """Times are multiples of the floor, which is run between the asks."""
    ask = ("-m", "divination", "ask", "-s", name, "--seed")
    run(home, *ask, "0", questions[0])
    floors, runs = [], []
    for question, each in zip(questions, seeds_from(seed), strict=False):
        floors.append(run(home, "-c", FLOOR).seconds)
        runs.append(run(home, *ask, str(each), question))
    times = [each.seconds / median(floors) for each in runs]
    return (
        name,
        str(len(questions)),
        f"{median(floors):.2f}",
        f"{median(times):.2f}",
        f"{quantiles(times, n=20, method='inclusive')[-1]:.1f}",
        f"{max(times):.1f}",
        f"{max(each.megabytes for each in runs):.0f}",
    )


def streaming(name: str, deals: int, home: Path) -> float:
    """The most memory that `solve --decks` uses on so many deals."""
    spread, decks = bundled_catalogue().find(name), home / "decks.txt"
    with decks.open("w") as file:
        file.writelines(" ".join(map(str, spread.shuffle(seed))) + "\n" for seed in range(deals))
    return run(home, "-m", "divination", "solve", "-s", name, "--decks", str(decks)).megabytes
