"""Why the journal cannot be used, in words for its owner."""

import sqlite3
from pathlib import Path

from divination.errors import DivinationError
from divination.files.faults import os_cause
from divination.messages import deferred, tr

_CAUSES = {
    sqlite3.SQLITE_BUSY: deferred("Another program has it locked."),
    sqlite3.SQLITE_CANTOPEN: deferred("The file cannot be opened."),
    sqlite3.SQLITE_FULL: deferred("The disk is full."),
    sqlite3.SQLITE_IOERR: deferred("The disk is full or failing."),
    sqlite3.SQLITE_READONLY: deferred("It is read-only."),
}
# SQLITE_ERROR is SQLite's code for anything at all. Only these complaints are about the file.
_WRONG_SCHEMA = (
    "no such table",
    "no such column",
    "no such index",
    "has no column",
    "unsupported file format",
)


class JournalError(DivinationError):
    """The journal cannot be used. Whatever it held is as it was."""


class Damaged(JournalError):
    def __init__(self, path: Path) -> None:
        message = tr(
            "The journal at {path} is damaged, and has been left untouched. "
            "`divination journal export -o FOLDER` rescues what can be read. "
            "Then restore a copy, or move it aside to start a new one.",
            path=path,
        )
        super().__init__(message)


def foreign(path: Path) -> JournalError:
    message = tr(
        "The journal at {path} is another program's database, and has been left untouched. "
        "Move it aside to start a journal.",
        path=path,
    )
    return JournalError(message)


def too_new(path: Path, version: int, known: int) -> JournalError:
    message = tr(
        "The journal at {path} is from a newer version of divination (format {version}, not "
        "{known}), and has been left untouched. Upgrade divination to use it.",
        path=path,
        version=version,
        known=known,
    )
    return JournalError(message)


def means_damage(error: Exception) -> bool:
    if isinstance(error, UnicodeDecodeError):  # SQLite's own message quoted the damaged bytes
        return True
    if _code(error) == sqlite3.SQLITE_ERROR:
        return any(complaint in str(error) for complaint in _WRONG_SCHEMA)
    if _code(error) is None:  # Python's own complaints have no code
        return "Could not decode to UTF-8" in str(error)
    return _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def explained(error: Exception, path: Path, *, writing: bool) -> JournalError:
    if means_damage(error):
        return Damaged(path)
    if isinstance(error, FileExistsError):
        cause = tr("A file is where its folder should be.")
    elif (code := _code(error)) in _CAUSES:
        cause = tr(_CAUSES[code])
    else:
        cause = os_cause(error) if isinstance(error, OSError) else str(error)
        cause = f"{cause[:1].upper()}{cause[1:]}."
    if writing:
        message = tr("The journal at {path} could not be written. {cause}", path=path, cause=cause)
    else:
        message = tr("The journal at {path} could not be read. {cause}", path=path, cause=cause)
    return JournalError(message)


def _code(error: Exception) -> int | None:
    """SQLite's primary result code."""
    code: int | None = getattr(error, "sqlite_errorcode", None)
    return None if code is None else code & 0xFF
