"""Adding to the journal and looking things up in it."""

import json
import sqlite3
import zlib
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from divination.errors import BadInput
from divination.files.paths import user_folder
from divination.journal.database import Access, JournalError, compact, damaged, transaction
from divination.journal.entry import Entry, Note, Outcome, Snapshot, gist, search_form, storable

COLUMNS = "date, question, spread, spread_name, lang, topic, answer, text"


def journal_path() -> Path:
    return user_folder("data") / "journal.db"


def spare_journal(target: Path) -> None:
    """Refuse an export that would land on the journal, which not even --force may replace."""
    journal = journal_path()
    if target.exists() and journal.exists() and target.samefile(journal):
        raise BadInput(f"'{target}' is the journal itself. Export to another file.")


@contextmanager
def opened(access: Access = "read") -> Iterator["Journal"]:
    """The user's journal, for one transaction. Keep it short: other processes may be waiting."""
    path = journal_path()
    with transaction(path, access) as db:
        journal = Journal(db, path)
        yield journal
    if journal.has_deleted:
        # The rows are zeroed already, and a disk too full to compact must not undo that.
        with suppress(JournalError):
            compact(path)


class Journal:
    def __init__(self, db: sqlite3.Connection, path: Path) -> None:
        self._db = db
        self.path = path
        self.has_deleted = False

    def add(self, snapshot: Snapshot) -> int:
        """Save a reading under a number that no other has ever had."""
        fields: dict[str, Any] = {**snapshot["result"], **snapshot}
        row = [storable(fields[column]) for column in COLUMNS.split(", ")]
        packed = zlib.compress(json.dumps(snapshot, separators=(",", ":")).encode())
        insert = f"INSERT INTO readings ({COLUMNS}, snapshot) VALUES ({'?, ' * len(row)}?)"
        number = self._db.execute(insert, [*row, packed]).lastrowid
        assert number is not None
        return number

    def is_empty(self) -> bool:
        return self._db.execute("SELECT 1 FROM readings LIMIT 1").fetchone() is None

    def entries(self) -> list[Entry]:
        """Every reading, the newest first."""
        return self._select("TRUE")

    def find(self, number: int | None) -> Entry:
        """The reading with this number, or with None the last one."""
        found = self._select("id = coalesce(?, (SELECT max(id) FROM readings))", number)
        if found:
            return found[0]
        if self.is_empty():
            raise BadInput("The journal has no readings yet. `divination ask` makes the first.")
        raise BadInput(f"There is no reading {number}. `divination journal list` shows them all.")

    def search(self, text: str) -> list[Entry]:
        """The readings that have every one of these words."""
        if not (words := search_form(storable(text)).split()):
            raise BadInput("Give a word to search for.")
        return [entry for entry in self.entries() if entry.mentions(words)]

    def first_asked(self, question: str, date: str) -> Entry | None:
        """That day's first reading of the same question."""
        asked = gist(storable(question))
        rows = self._db.execute("SELECT id, question FROM readings WHERE date = ?", [date])
        same = [number for number, earlier in rows if gist(earlier) == asked]
        return self.find(min(same)) if same else None

    def usual_language(self) -> str:
        """The language of most readings; English where that does not settle it."""
        query = "SELECT lang FROM readings GROUP BY lang ORDER BY count(*) DESC, lang != 'en'"
        return str((self._db.execute(query).fetchone() or ["en"])[0])

    def snapshot(self, entry: Entry) -> Snapshot:
        row = self._db.execute("SELECT snapshot FROM readings WHERE id = ?", [entry.id]).fetchone()
        try:
            snapshot: Snapshot = json.loads(zlib.decompress(row[0]))
        except (zlib.error, ValueError, TypeError) as error:
            raise damaged(self.path) from error
        return snapshot

    def note(self, entry: Entry, note: Note) -> None:
        insert = "INSERT INTO notes (reading, date, text) VALUES (?, ?, ?)"
        self._db.execute(insert, [entry.id, note.date, storable(note.text)])

    def record(self, entry: Entry, outcome: Outcome | None) -> None:
        self._db.execute("UPDATE readings SET outcome = ? WHERE id = ?", [outcome, entry.id])

    def delete(self, entry: Entry) -> None:
        self._db.execute("DELETE FROM readings WHERE id = ?", [entry.id])
        self.has_deleted = True

    def _select(self, where: str, *values: object) -> list[Entry]:
        chosen = f"FROM readings WHERE {where}"
        notes = defaultdict(list)
        for number, date, text in self._db.execute(
            f"SELECT reading, date, text FROM notes WHERE reading IN (SELECT id {chosen}) "
            "ORDER BY id",
            values,
        ):
            notes[number].append(Note(date, text))
        rows = self._db.execute(f"SELECT id, {COLUMNS}, outcome {chosen} ORDER BY id DESC", values)
        return [Entry._make([*row, tuple(notes[row[0]])]) for row in rows]
