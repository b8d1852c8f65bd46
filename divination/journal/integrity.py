"""Checking the whole file before it is used, without reading a large one on every run."""

import sqlite3
from contextlib import suppress
from pathlib import Path

from divination.files.paths import user_folder
from divination.journal.faults import Damaged

# Up to this size, about a thousand readings, the check costs too little to be worth skipping.
ALWAYS_CHECKED = 4 * 2**20


def check(db: sqlite3.Connection, path: Path) -> None:
    """Raise unless the file is sound. Call it within a transaction."""
    db.execute("SELECT count(*) FROM sqlite_master").fetchone()  # locks, and rolls back a kill
    size = path.stat().st_size
    # SQLite notices missing pages, but pads a page that was cut short with zeros.
    if size % db.execute("PRAGMA page_size").fetchone()[0]:
        raise Damaged(path)
    if size > ALWAYS_CHECKED and _is_known_sound(path):
        return
    # Damage in pages that this command never visits would otherwise go unseen.
    if db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
        raise Damaged(path)
    remember_sound(path)


def remember_sound(path: Path) -> None:
    """Skip the check until something else changes the file. Failing to costs only a check."""
    with suppress(OSError):
        if path.stat().st_size > ALWAYS_CHECKED:
            _stamp_file().parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            _stamp_file().write_bytes(_stamp(path))


def _is_known_sound(path: Path) -> bool:
    try:
        return _stamp_file().read_bytes() == _stamp(path)
    except OSError:
        return False


def _stamp_file() -> Path:
    return user_folder("cache") / "journal.checked"


def _stamp(path: Path) -> bytes:
    file = path.stat()
    return f"{file.st_ino} {file.st_size} {file.st_mtime_ns} {file.st_ctime_ns}".encode()
