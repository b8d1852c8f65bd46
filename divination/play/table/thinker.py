"""Slow work, kept off the thread that answers the keys."""

import threading
import time
from collections.abc import Callable
from contextvars import copy_context
from functools import partial
from queue import SimpleQueue
from typing import TypeVar

T = TypeVar("T")
Job = Callable[[], None]
HEAD_START = 0.03  # seconds in which the screen answers the key that asked for a job


class Thinker:
    """One job at a time, so that the keys never share the processor with more than one.

    Its thread is a daemon, unlike those of Textual's workers: leaving must not wait for a search.
    """

    def __init__(self, hand_back: Callable[[Job], object]) -> None:
        """`hand_back` is called on this thread, and has a job run on the screen's."""
        self._hand_back = hand_back
        self._jobs: SimpleQueue[Job | None] = SimpleQueue()
        self._round = 0
        self.pending = 0
        threading.Thread(target=copy_context().run, args=[self._work], daemon=True).start()

    def think(self, work: Callable[[], T], then: Callable[[T], None]) -> None:
        asked, due = self._round, time.monotonic() + HEAD_START

        def deliver(outcome: Job) -> None:
            self.pending -= 1
            if asked == self._round:
                outcome()

        def job() -> None:
            time.sleep(max(due - time.monotonic(), 0))
            try:
                outcome = partial(then, work()) if asked == self._round else lambda: None
            except Exception as error:
                outcome = partial(_raise, error)
            self._hand_back(partial(deliver, outcome))

        self.pending += 1
        self._jobs.put(job)

    def forget(self) -> None:
        """Drop whatever has been asked for so far, since the position has changed."""
        self._round += 1

    def close(self) -> None:
        self.forget()
        self._jobs.put(None)

    def _work(self) -> None:
        while job := self._jobs.get():
            job()


def _raise(error: Exception) -> None:
    raise error
