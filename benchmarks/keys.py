"""`python -m benchmarks.keys [ID ...]`: how long the table takes to answer a key. Linux only.

It plays the real command in an 80x24 pseudo-terminal, and times each key until the screen is
written. The keys after `h` arrive while the hint is being thought out. Escape is left out:
Textual takes 100 ms to tell it from the start of another key's sequence.
"""

import os
import select
import subprocess
import sys
import termios
from collections.abc import Sequence
from itertools import cycle, islice
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

SPREADS = ("handkerchief", "pyramid", "three-of-a-kind", "klondike", "spider", "mahjong")
RIGHT, LEFT = b"\x1b[C", b"\x1b[D"
KEYS = (b"\t", b"\r", b"\r", b"h", RIGHT, LEFT, b"n", b"d", b"u", b"\t", b" ", b"\r", b"u")
PRESSES = 130
UNANSWERED = 0.5  # seconds, after which a key is taken to have changed nothing
QUIET = 0.1  # seconds with no output, after which the next key goes


def drain(screen: int, quiet: float) -> None:
    while select.select([screen], [], [], quiet)[0]:
        os.read(screen, 1 << 16)


def worked(pid: int) -> float:
    """The seconds that a process's main thread has run, which a busy machine does not inflate."""
    return int(Path(f"/proc/{pid}/schedstat").read_text().split()[0]) / 1e9


def waits(name: str, home: str) -> list[tuple[float, float]]:
    """For each key that was answered, the seconds on the clock and on the processor."""
    screen, device = os.openpty()
    termios.tcsetwinsize(device, (24, 80))
    command = [sys.executable, "-m", "divination", "play", "-s", name, "--seed", "1"]
    env = os.environ | {"DIVINATION_HOME": home, "TERM": "xterm-256color"}
    times = []
    with subprocess.Popen(command, env=env, stdin=device, stdout=device, stderr=device) as game:
        seen = b""
        while b"quit" not in seen:
            seen += os.read(screen, 1 << 16)
        drain(screen, 1)
        for key in islice(cycle(KEYS), PRESSES):
            began, had = perf_counter(), worked(game.pid)
            os.write(screen, key)
            answered = select.select([screen], [], [], UNANSWERED)[0]
            waited = perf_counter() - began
            drain(screen, QUIET)
            if answered:
                times.append((waited, worked(game.pid) - had))
        game.terminate()
        drain(screen, 0.5)
    os.close(screen)
    os.close(device)
    return times


def summary(seconds: Sequence[float]) -> str:
    figures = (median(seconds), quantiles(seconds, n=20)[-1], max(seconds))
    return " / ".join(f"{1000 * each:.0f}" for each in figures)


if __name__ == "__main__":
    print("| Spread | Keys | Wait, ms: median / 95th / most | The screen's CPU, ms |")
    print("|---|---|---|---|")
    with TemporaryDirectory() as folder:
        for spread in sys.argv[1:] or SPREADS:
            wall, cpu = zip(*waits(spread, folder), strict=True)
            print(f"| {spread} | {len(wall)} | {summary(wall)} | {summary(cpu)} |", flush=True)
