"""What a terminal shows while the work goes on. Anything else on standard error sees none of it."""

import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import cycle
from time import monotonic

from divination.cli.streams import spelled_lines

SPINNER_DELAY = 0.5  # seconds before a spinner shows; start-up has used some already
FRAME = 0.1


@contextmanager
def spinner(label: str | Callable[[], str], delay: float | None = None) -> Iterator[None]:
    """Spin if the block is slow. It runs a thread, so the block must not fork.

    A label that changes is a function, which is called on that thread for every frame.
    It is not Rich's: importing that would slow the quick path, or crawl beside a busy search.
    """
    done = threading.Event()

    def spin() -> None:
        if done.wait(SPINNER_DELAY if delay is None else delay):
            return
        width = 0
        with suppress(OSError):  # the terminal has gone
            for frame in cycle("|/-\\"):
                text = label if isinstance(label, str) else label()
                line = spelled_lines(f"{frame} {text}", sys.stderr).ljust(width)
                width = len(line)
                # The cursor waits at the margin, so that a line of output writes over the spinner.
                print(line, end="\r", file=sys.stderr, flush=True)
                if done.wait(FRAME):
                    break
            print(" " * width, end="\r", file=sys.stderr, flush=True)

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
