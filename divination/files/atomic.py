"""Writing a file so that it is either whole or not there."""

import errno
import os
import stat
from contextlib import suppress
from pathlib import Path


def is_stream(path: Path) -> bool:
    """Whether this is a pipe or a device such as /dev/null, which must never be replaced."""
    return path.is_fifo() or path.is_char_device()


def check_target(path: Path, *, replace: bool) -> None:
    """Raise now what `write_atomically` would raise on account of what lies at this path."""
    if is_stream(path) or not path.exists():
        return
    if path.is_dir():
        raise _error(errno.EISDIR, path)
    if not path.is_file():
        raise _error(errno.ENOTSUP, path)
    if not replace:
        raise _error(errno.EEXIST, path)


def write_atomically(path: Path, text: str, *, replace: bool) -> None:
    """Write UTF-8. Raises FileExistsError if the file is there and `replace` is not set.

    A replaced file keeps its permissions, and a symbolic link keeps pointing at it.
    """
    data = text.encode()
    check_target(path, replace=replace)
    if is_stream(path):
        path.write_bytes(data)
        return
    path = Path(os.path.realpath(path))
    draft = path.with_name(f".{os.urandom(6).hex()}.tmp")
    file = draft.open("xb")
    try:
        with file:
            # Before the text goes in, so that a private file is never readable as a draft.
            with suppress(FileNotFoundError, PermissionError):
                draft.chmod(stat.S_IMODE(path.stat().st_mode))
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if replace:
            draft.replace(path)
        else:
            _claim(path, draft)
    finally:
        draft.unlink(missing_ok=True)


def _claim(path: Path, draft: Path) -> None:
    """Give the draft this name unless it is taken. A hard link checks and names in one step."""
    try:
        os.link(draft, path)
    except FileExistsError:
        raise
    except OSError:  # FAT and some network drives have no hard links.
        check_target(path, replace=False)
        draft.rename(path)


def _error(code: int, path: Path) -> OSError:
    return OSError(code, os.strerror(code), str(path))
