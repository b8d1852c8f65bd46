"""Writing a file so that it is either whole or not there."""

import errno
import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from divination.errors import BadInput, DivinationError
from divination.files.faults import os_cause
from divination.messages import tr

# What a mount answers when it cannot sync, as opposed to when the data did not reach the disk.
_UNSUPPORTED = {
    errno.EINVAL,
    errno.ENOSYS,
    errno.ENOTSUP,
    errno.EOPNOTSUPP,
    errno.ENOTTY,
    errno.EPERM,
}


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


def write_atomically(path: Path, content: str | bytes, *, replace: bool) -> None:
    """Write bytes, or text as UTF-8. Raises FileExistsError unless a file there may be replaced.

    A replaced file keeps its permissions, and a symbolic link keeps pointing at it.
    """
    data = content.encode() if isinstance(content, str) else content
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
            with suppress(OSError, NotImplementedError):  # a new file, or a mount without modes
                draft.chmod(stat.S_IMODE(path.stat().st_mode))
            file.write(data)
            file.flush()
            try:
                os.fsync(file.fileno())
            except OSError as error:
                if error.errno not in _UNSUPPORTED:
                    raise
        if replace:
            draft.replace(path)
        else:
            _claim(path, draft)
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def write_errors(path: Path) -> Iterator[None]:
    """Turn a failure to write this path into a message that names the cause."""
    try:
        yield
    except FileExistsError:
        raise BadInput(
            tr("'{path}' already exists. Add --force to replace it.", path=path)
        ) from None
    except OSError as error:
        raise DivinationError(_unwritten(path, error)) from error


def _unwritten(path: Path, error: OSError) -> str:
    facts = {"path": path, "folder": path.parent}
    match error:
        case IsADirectoryError():
            return tr("Could not write '{path}': it is a folder.", **facts)
        case FileNotFoundError() if not path.parent.is_dir():
            return tr("Could not write '{path}': there is no folder '{folder}'.", **facts)
        case NotADirectoryError():
            return tr("Could not write '{path}': '{folder}' is not a folder.", **facts)
    cause = os_cause(error)
    return tr("Could not write '{path}': {cause}.", path=path, cause=cause[:1].lower() + cause[1:])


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
