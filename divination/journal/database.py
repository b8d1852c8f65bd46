"""The journal's file: private, versioned, and never written to unless it is sound and ours."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Literal

from divination.errors import DivinationError

APPLICATION_ID = int.from_bytes(b"Divn")
LOCK_TIMEOUT = 20  # seconds to wait for other writers

# Each item takes the schema one version further. Add to the end, and never edit one that has
# been released; then put a sample of the new version in tests/data/.
MIGRATIONS: list[tuple[str, ...]] = [
    (
        """CREATE TABLE readings (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            date TEXT NOT NULL,
            question TEXT NOT NULL,
            spread TEXT NOT NULL,
            spread_name TEXT NOT NULL,
            lang TEXT NOT NULL,
            topic TEXT NOT NULL,
            answer TEXT NOT NULL,
            text TEXT NOT NULL,
            outcome TEXT CHECK (outcome IN ('yes', 'no')),
            snapshot BLOB NOT NULL
        )""",
        "CREATE INDEX readings_by_date ON readings (date)",
        """CREATE TABLE notes (
            id INTEGER PRIMARY KEY,
            reading INTEGER NOT NULL REFERENCES readings ON DELETE CASCADE,
            date TEXT NOT NULL,
            text TEXT NOT NULL
        )""",
    ),
]

# `change` writes to a journal that is there; `create` starts one if need be.
Access = Literal["read", "change", "create"]


class JournalError(DivinationError):
    """The journal cannot be used. Whatever it held is as it was."""


def damaged(path: Path) -> JournalError:
    return _refusal(path, "is damaged", "Restore a copy, or move it aside to start a new one.")


@contextmanager
def transaction(path: Path, access: Access) -> Iterator[sqlite3.Connection]:
    """All of the block's changes or none. A journal that is not there reads as an empty one."""
    try:
        with closing(_connect(path, access)) as db:
            _begin(db, path, writing=access != "read")
            yield db
            db.execute("COMMIT")
    except (sqlite3.Error, OSError) as error:
        raise _explained(error, path, access) from error
    except UnicodeDecodeError as error:  # SQLite's own message quoted the damaged bytes
        raise damaged(path) from error


def compact(path: Path) -> None:
    """Rewrite the file, dropping stray copies of deleted text from the gaps in its pages."""
    try:
        with closing(_connect(path, "change")) as db:
            db.execute("VACUUM")
    except (sqlite3.Error, OSError) as error:
        raise _explained(error, path, "change") from error


def _connect(path: Path, access: Access) -> sqlite3.Connection:
    if access == "create":
        # SQLite would make the file readable by all. Its rollback file copies this one's mode.
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        os.close(os.open(path, os.O_CREAT | os.O_RDONLY, 0o600))
    there = _check_header(path) or access == "create"
    # Even a reader opens for writing where it can, to roll back what a killed writer left.
    name = f"{path.absolute().as_uri()}?mode=rw" if there else ":memory:"
    db = sqlite3.connect(name, uri=True, timeout=LOCK_TIMEOUT, isolation_level=None)
    try:
        for setting in ("foreign_keys = ON", "secure_delete = ON", "temp_store = MEMORY"):
            db.execute(f"PRAGMA {setting}")
        if _version(db, path) < len(MIGRATIONS):
            _migrate(db, path)
    except BaseException:
        db.close()
        raise
    return db


def _check_header(path: Path) -> bool:
    """Whether there is a journal. SQLite is not asked: it may tidy a file merely by opening it."""
    try:
        with path.open("rb") as file:
            header = file.read(100)
    except FileNotFoundError:
        return False
    if not header:
        return False
    if len(header) < 100 or not header.startswith(b"SQLite format 3\0"):
        raise damaged(path)
    if int.from_bytes(header[68:72]) != APPLICATION_ID:
        raise _refusal(path, "is another program's database", "Move it aside to start a journal.")
    _check_version(int.from_bytes(header[60:64]), path)
    return True


def _version(db: sqlite3.Connection, path: Path) -> int:
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    _check_version(version, path)
    return version


def _check_version(version: int, path: Path) -> None:
    if version > len(MIGRATIONS):
        fault = f"is from a newer version of divination (format {version}, not {len(MIGRATIONS)})"
        raise _refusal(path, fault, "Upgrade divination to use it.")


def _begin(db: sqlite3.Connection, path: Path, *, writing: bool) -> None:
    db.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
    # Damage in pages that this command never visits would otherwise go unseen.
    if db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
        raise damaged(path)


def _migrate(db: sqlite3.Connection, path: Path) -> None:
    _begin(db, path, writing=True)
    # Read again under the lock: another process may have got here first.
    for migration in MIGRATIONS[_version(db, path) :]:
        for statement in migration:
            db.execute(statement)
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
    db.execute("COMMIT")


def _refusal(path: Path, fault: str, advice: str) -> JournalError:
    return JournalError(f"The journal at {path} {fault}, and has been left untouched. {advice}")


def _explained(error: sqlite3.Error | OSError, path: Path, access: Access) -> JournalError:
    # Python's own complaint about text that is not UTF-8 has no code.
    code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
    if isinstance(error, FileExistsError):
        cause = "a file is where its folder should be"
    elif isinstance(error, OSError):
        cause = (error.strerror or str(error)).lower()
    elif code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR):
        return damaged(path)
    else:
        cause = {
            sqlite3.SQLITE_BUSY: "another program has it locked",
            sqlite3.SQLITE_FULL: "the disk is full",
            sqlite3.SQLITE_IOERR: "the disk is full or failing",
            sqlite3.SQLITE_READONLY: "it is read-only",
        }.get(code, str(error))
    verb = "read" if access == "read" else "written"
    return JournalError(f"The journal at {path} could not be {verb}: {cause}.")
