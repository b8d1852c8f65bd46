"""What a terminal shows while the work goes on. Anything else on standard error sees none of it."""

import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import cycle
from time import monotonic

SPINNER_DELAY = 0.5  # seconds before a spinner shows; start-up has used some already
FRAME = 0.1


@contextmanager
def spinner(label: str) -> Iterator[None]:
    """Spin if the block is slow. It runs a thread, so the block must not fork.

    It is not Rich's: importing that would slow the quick path, or crawl beside a busy search.
    """
    done = threading.Event()

    def spin() -> None:
        if done.wait(SPINNER_DELAY):
            return
        for frame in cycle("|/-\\"):
            # The cursor waits at the margin, so that a line of output writes over the spinner.
            print(f"{frame} {label}\r", end="", file=sys.stderr, flush=True)
            if done.wait(FRAME):
                break
        print(" " * (len(label) + 2) + "\r", end="", file=sys.stderr, flush=True)

    if not sys.stderr.isatty():
        yield
        return
    thread = threading.Thread(target=spin, daemon=True)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[int, int], None]]:
    """Gives a function to call with the deals done and wanted. No thread: the block may fork."""
    if not sys.stderr.isatty():
        yield lambda done, total: None
        return
    from rich import progress

    from divination.views.safe import console

    screen = console(stderr=True)
    screen.width = min(screen.width, 80) - 3  # an echoed ^C must not wrap, or the bar would stay
    bar = progress.Progress(
        label,
        progress.BarColumn(bar_width=None),
        progress.MofNCompleteColumn(),
        progress.TimeRemainingColumn(),
        console=screen,
        auto_refresh=False,
        transient=True,
        redirect_stdout=False,
    )
    task, drawn = bar.add_task(label, total=None), 0.0

    def advance(done: int, total: int) -> None:
        nonlocal drawn
        if due := monotonic() - drawn > FRAME:
            drawn = monotonic()
        bar.update(task, completed=done, total=total, refresh=due)

    with bar:
        yield advance
