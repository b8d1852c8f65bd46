"""Running one function over many tasks in worker processes, with the results in order.

The standard pools will not do: `Pool` waits for ever for a worker that was killed,
`ProcessPoolExecutor` cannot stop one that is busy, and both need semaphores, which some hosts lack.
"""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing.connection import wait
from typing import Any, TypeVar

from divination.errors import DivinationError
from divination.messages import tr

Task = TypeVar("Task")
Result = TypeVar("Result")

MOST_ON_WINDOWS = 61  # it cannot wait on more than 63 handles at once
_STOPS = {signal.SIGINT, signal.SIGTERM}


class WorkerLost(DivinationError):
    """A worker process ended without giving its result."""


def mapped(work: Callable[[Task], Result], tasks: Iterator[Task], jobs: int) -> Iterator[Result]:
    """As `map`, in so many processes, or in this one if none can start. `work` must pickle."""
    if sys.platform == "win32":
        jobs = min(jobs, MOST_ON_WINDOWS)
    with ExitStack() as running:
        pipes = []
        with suppress(OSError, ImportError, NotImplementedError), _signals_held():
            for _ in range(jobs):
                pipes.append(running.enter_context(_worker(work)))
        yield from _in_order(pipes, tasks) if pipes else map(work, tasks)


def _in_order(pipes: list[Any], tasks: Iterator[Any]) -> Iterator[Any]:
    numbered = enumerate(tasks)
    busy: dict[Any, int] = {}
    early: dict[int, Any] = {}  # results that wait for one before them
    idle: list[Any] = pipes
    due = 0
    while True:
        try:
            for pipe, (number, task) in zip(idle, numbered, strict=False):
                pipe.send(task)
                busy[pipe] = number
            idle = list(wait(list(busy))) if busy else []
            early |= {busy.pop(pipe): pipe.recv() for pipe in idle}
        except (EOFError, OSError):
            raise WorkerLost(
                tr("A worker process was killed, perhaps for want of memory. Try fewer --jobs.")
            ) from None
        if not idle:
            return
        while due in early:
            if isinstance(result := early.pop(due), Exception):
                raise result
            yield result
            due += 1


@contextmanager
def _worker(work: Callable[[Any], Any]) -> Iterator[Any]:
    """Our end of a pipe to a new process, which lasts as long as the block."""
    ours, theirs = multiprocessing.Pipe()
    with ours:
        with theirs:
            process = multiprocessing.Process(target=_serve, args=(work, theirs), daemon=True)
            process.start()
        try:
            yield ours
        finally:
            process.kill()
            process.join()


def _serve(work: Callable[[Any], Any], pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_UNBLOCK, _STOPS)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):  # the parent has gone
        while True:
            task = pipe.recv()
            try:
                result = work(task)
            except Exception as error:
                result = error
            pipe.send(result)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


@contextmanager
def _signals_held() -> Iterator[None]:
    """Keep Ctrl-C from a process started in this block, until it has set its own handlers."""
    if sys.platform == "win32":
        import ctypes

        ignore = ctypes.windll.kernel32.SetConsoleCtrlHandler
        ignore(None, True)
        try:
            yield
        finally:
            ignore(None, False)
    else:
        if multiprocessing.get_start_method() != "fork":
            from multiprocessing import resource_tracker

            resource_tracker.ensure_running()  # it unblocks both signals as it starts
        before = signal.pthread_sigmask(signal.SIG_BLOCK, _STOPS)
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)
