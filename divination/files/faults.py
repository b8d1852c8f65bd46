"""What is wrong with a user's file, and where."""

import errno
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from divination.errors import BadInput
from divination.messages import deferred, tr, trn

KeyPath = tuple[str | int, ...]

_OS_CAUSES = {
    errno.ENOENT: deferred("No such file or directory"),
    errno.EACCES: deferred("Permission denied"),
    errno.EPERM: deferred("Operation not permitted"),
    errno.EISDIR: deferred("It is a folder"),
    errno.ENOTDIR: deferred("A part of the path is not a folder"),
    errno.ENOSPC: deferred("No space left on device"),
    errno.EDQUOT: deferred("The disk quota is used up"),
    errno.EROFS: deferred("Read-only file system"),
    errno.ENAMETOOLONG: deferred("File name too long"),
    errno.ELOOP: deferred("Its symbolic links go round in a circle"),
    errno.EIO: deferred("The device reported an input/output error"),
    errno.ENOTSUP: deferred("Operation not supported"),
}


class Text(str):
    """A key or a value that remembers the line it was written on."""

    line: int

    def __new__(cls, text: str, line: int = 0) -> "Text":
        self = super().__new__(cls, text)
        self.line = line
        return self


class Flaw(NamedTuple):
    """A fault that knows its keys, and not yet its line."""

    path: KeyPath
    cause: str


class Fault(NamedTuple):
    file: str
    line: int  # 0 for the file as a whole
    cause: str

    def __str__(self) -> str:
        return f"{self.file}{f':{self.line}' if self.line else ''}: {self.cause}"


class FaultyFile(BadInput):
    """Carries every fault found. Its message shows the first few."""

    SHOWN = 5

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = sorted(dict.fromkeys(faults), key=lambda fault: fault[:2])
        super().__init__(self.faults)

    def __str__(self) -> str:
        lines = [str(fault) for fault in self.faults[: self.SHOWN]]
        if more := self.faults[self.SHOWN :]:
            lines.append(
                trn(
                    "And {n} more: `divination check` lists them all.",
                    "And {n} more: `divination check` lists them all.",
                    len(more),
                )
            )
        return "\n".join(lines)


def os_cause(error: OSError) -> str:
    """The system's complaint without a full stop, in the user's language if it is a common one."""
    cause = _OS_CAUSES.get(error.errno or 0)
    return tr(cause) if cause else error.strerror or str(error)


def line_of(data: Any, path: Sequence[str | int] = (), line: int = 0) -> int:
    """The line of the last part of a path that is written in `data`."""
    for part in path:
        if isinstance(data, dict) and part in data:
            line = first_line(next(key for key in data if key == part)) or line
            data = data[part]
        elif isinstance(data, list) and isinstance(part, int) and part < len(data):
            data = data[part]
            line = first_line(data) or line
        else:
            break
    return line


def first_line(data: Any) -> int:
    if isinstance(data, dict | list):
        return first_line(next(iter(data), None))
    return getattr(data, "line", 0)


def quoted(value: object) -> str:
    """A user's value, short enough for a message."""
    if isinstance(value, dict | list):
        return tr("a list") if isinstance(value, list) else tr("a set of keys")
    text = " ".join(str(value).split())
    return f"'{text[:40]}...'" if len(text) > 40 else f"'{text}'"
