"""The journal's file: private, versioned, and never written to unless it is sound and ours."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path, PurePath
from typing import Literal

from divination.journal import integrity
from divination.journal.faults import Damaged, explained, foreign, too_new
from divination.journal.schema import APPLICATION_ID, MIGRATIONS, READ_AS_LATEST

LOCK_TIMEOUT = 20  # seconds to wait for other writers

# `change` writes to a journal that is there; `create` starts one if need be; `rescue` reads one
# that is known to be damaged.
Access = Literal["read", "rescue", "change", "create"]


@contextmanager
def connection(path: Path, access: Access) -> Iterator[sqlite3.Connection]:
    """A journal that is not there reads as an empty one.

    A writer's block is one transaction, any migration included. A reader holds no lock between
    its queries, so a list left open in a pager never keeps a reading from being saved.
    """
    writing = access in ("change", "create")
    with _explaining(path, writing, OSError):
        if access == "create":
            _create(path)
        on_disk = _check_header(path) or access == "create"
    # Even a reader opens for writing where it can, to roll back what a killed writer left.
    name = uri_of(path.absolute()) if on_disk else ":memory:"
    with _explaining(path, writing), closing(_connect(name)) as db:
        with _explaining(path, writing, OSError):
            if on_disk:
                _begin(db, path, access)
            else:
                _migrate(db, 0)
        yield db
        if writing and on_disk:
            db.execute("COMMIT")
            integrity.remember_sound(path)


def compact(path: Path) -> None:
    """Rewrite the file, dropping stray copies of deleted text from the gaps in its pages."""
    with _explaining(path, True), closing(_connect(uri_of(path.absolute()))) as db:
        db.execute("VACUUM")
    integrity.remember_sound(path)


def uri_of(path: PurePath) -> str:
    """SQLite refuses a host in a URI, so the server of a Windows network path joins the path."""
    location = path.as_uri().removeprefix("file:")
    on_a_server = not location.startswith("///")
    return f"file:{'//' if on_a_server else ''}{location}?mode=rw"


@contextmanager
def _explaining(path: Path, writing: bool, *also: type[Exception]) -> Iterator[None]:
    caught: tuple[type[Exception], ...] = (sqlite3.Error, UnicodeDecodeError, *also)
    try:
        yield
    except caught as error:
        raise explained(error, path, writing=writing) from error


def _create(path: Path) -> None:
    """SQLite would make the file readable by all. Its rollback file copies this one's mode."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    os.close(os.open(path, os.O_CREAT | os.O_RDONLY, 0o600))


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
        raise Damaged(path)
    if int.from_bytes(header[68:72]) != APPLICATION_ID:
        raise foreign(path)
    _known(int.from_bytes(header[60:64]), path)
    return True


def _known(version: int, path: Path) -> int:
    if version > len(MIGRATIONS):
        raise too_new(path, version, len(MIGRATIONS))
    return version


def _connect(name: str) -> sqlite3.Connection:
    db = sqlite3.connect(name, uri=True, timeout=LOCK_TIMEOUT, isolation_level=None)
    for setting in ("foreign_keys = ON", "temp_store = MEMORY", "secure_delete = ON"):
        db.execute(f"PRAGMA {setting}")
    return db


def _begin(db: sqlite3.Connection, path: Path, access: Access) -> None:
    writing = access in ("change", "create")
    if access == "rescue":
        # This makes SQLite open a file that is shorter than its header says.
        db.execute("PRAGMA writable_schema = ON")
    db.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
    if access != "rescue":
        integrity.check(db, path)
    # Read under the lock: another process may have migrated since the header was read.
    version = _known(db.execute("PRAGMA user_version").fetchone()[0], path)
    if writing:
        _migrate(db, version)
        return
    if version == 0 and path.stat().st_size:
        raise Damaged(path)
    for statement in READ_AS_LATEST.get(version, ()):
        db.execute(statement)
    db.execute("COMMIT")


def _migrate(db: sqlite3.Connection, version: int) -> None:
    if version == len(MIGRATIONS):
        return
    for migration in MIGRATIONS[version:]:
        for statement in migration:
            db.execute(statement)
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
