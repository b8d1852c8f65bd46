"""The time that a game has taken, and the limit of a timed one."""

import math
import re
import time
from collections.abc import Callable

from divination.errors import BadInput
from divination.messages import tr


class Clock:
    """It runs only between `start` and `stop`, so a game that is put away loses no time."""

    def __init__(
        self, limit: int | None = None, used: float = 0, now: Callable[[], float] = time.monotonic
    ) -> None:
        self.limit = limit
        self._used, self._now = used, now
        self._since: float | None = None

    def start(self) -> None:
        if self._since is None:
            self._since = self._now()

    def stop(self) -> None:
        self._used, self._since = self.used, None

    @property
    def used(self) -> float:
        return self._used + (0 if self._since is None else self._now() - self._since)

    @property
    def left(self) -> float | None:
        return None if self.limit is None else max(self.limit - self.used, 0)

    @property
    def run_out(self) -> bool:
        return self.left == 0


def read_limit(typed: str) -> int:
    """Seconds, from M:SS or H:MM:SS. A bare number could be either, so it is refused."""
    found = re.fullmatch(r"(?:([0-9]{1,2}):(?=..:))?([0-9]{1,4}):([0-5][0-9])", typed.strip())
    hours, minutes, seconds = map(int, found.groups("0")) if found else (0, 0, 0)
    if not (limit := hours * 3600 + minutes * 60 + seconds):
        message = tr(
            "--time-limit takes minutes and seconds, 0:01 or more, such as 5:00. It got {typed}.",
            typed=repr(typed[:30]),
        )
        raise BadInput(message)
    return limit


def clock_face(seconds: float) -> str:
    """M:SS, rounded up so that 0:00 shows only when the time has gone."""
    minutes, rest = divmod(math.ceil(seconds), 60)
    return f"{minutes}:{rest:02}"
