"""Adding to the journal and looking things up in it."""

import json
import sqlite3
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from divination.errors import BadInput
from divination.files.paths import user_folder
from divination.journal.database import Access, compact, connection
from divination.journal.entry import Entry, Filter, Note, Outcome, Snapshot, comparable, storable
from divination.journal.faults import Damaged, JournalError
from divination.messages import tr

COLUMNS = "date, question, spread, spread_name, lang, topic, answer, text"
OUTCOME = "CASE WHEN partly THEN 'partly' ELSE outcome END"
ENTRY = f"id, {COLUMNS}, subject, {OUTCOME}"  # an Entry, but for its notes
BATCH = 500  # readings held in memory at once
EVERYTHING = Filter()
_FILTERED = """(NOT :pending OR (outcome IS NULL AND NOT partly))
    AND (:topic IS NULL OR topic = :topic) AND (:since IS NULL OR date >= :since)"""


def journal_path() -> Path:
    return user_folder("data") / "journal.db"


def spare_journal(target: Path) -> None:
    """Refuse an export that would land on the journal, which not even --force may replace."""
    journal = journal_path()
    if target.exists() and journal.exists() and target.samefile(journal):
        raise BadInput(tr("'{path}' is the journal itself. Export to another file.", path=target))


@contextmanager
def opened(access: Access = "read") -> Iterator["Journal"]:
    """The user's journal. A writer's block is one transaction: keep it short, as others wait."""
    path = journal_path()
    with connection(path, access) as db:
        journal = Journal(db, path)
        yield journal
    if journal.has_deleted:
        # The rows are zeroed already, and a disk too full to compact must not undo that.
        with suppress(JournalError):
            compact(path)


class Journal:
    def __init__(self, db: sqlite3.Connection, path: Path) -> None:
        self.db = db
        self.path = path
        self.has_deleted = False

    def add(self, snapshot: Snapshot, *, daily: bool = False) -> int:
        """Save a reading under a number that no other has ever had."""
        fields: dict[str, Any] = {**snapshot["result"], **snapshot}
        row: list[object] = [storable(fields[column]) for column in COLUMNS.split(", ")]
        packed = zlib.compress(json.dumps(snapshot, separators=(",", ":")).encode())
        row += [snapshot.get("reading", {}).get("subject"), daily, packed]
        marks = ", ".join("?" * len(row))
        insert = f"INSERT INTO readings ({COLUMNS}, subject, daily, snapshot) VALUES ({marks})"
        number = self.db.execute(insert, row).lastrowid
        assert number is not None
        return number

    def is_empty(self) -> bool:
        return not self._rows("SELECT 1 FROM readings LIMIT 1")

    def has_daily(self, date: str) -> bool:
        """Whether the reading of `divination today` is saved for that day."""
        return bool(self._rows("SELECT 1 FROM readings WHERE date = ? AND daily LIMIT 1", date))

    def entries(self, only: Filter = EVERYTHING, *, oldest_first: bool = False) -> Iterator[Entry]:
        """The readings, by default the newest first, fetched a batch at a time."""
        beyond, order, last = (">", "ASC", 0) if oldest_first else ("<", "DESC", 2**63 - 1)
        query = (
            f"SELECT {ENTRY} FROM readings WHERE id {beyond} :last AND {_FILTERED} "
            f"ORDER BY id {order} LIMIT {BATCH}"
        )
        while rows := self.db.execute(query, only._asdict() | {"last": last}).fetchall():
            for entry in self._with_notes(rows):
                if not only.words or entry.mentions(only.words):
                    yield entry
            last = rows[-1][0]

    def count(self, only: Filter) -> int:
        if only.words:
            return sum(1 for _ in self.entries(only))
        where = "TRUE" if only == EVERYTHING else _FILTERED
        query = f"SELECT count(*) FROM readings WHERE {where}"
        return int(self.db.execute(query, only._asdict()).fetchall()[0][0])

    def outcomes(self) -> Counter[tuple[str, Outcome | None]]:
        """How many readings there are of each answer and outcome."""
        rows = self._rows(f"SELECT answer, {OUTCOME}, count(*) FROM readings GROUP BY 1, 2")
        return Counter({(answer, outcome): n for answer, outcome, n in rows})

    def last_id(self) -> int:
        """The newest reading's number, or 0."""
        rows = self._rows("SELECT id FROM readings ORDER BY id DESC LIMIT 1")
        return int(rows[0][0]) if rows else 0

    def find(self, number: int | None) -> Entry:
        """The reading with this number, or with None the last one."""
        number = self.last_id() if number is None else number
        if rows := self._rows(f"SELECT {ENTRY} FROM readings WHERE id = ?", number):
            return self._with_notes(rows)[0]
        if self.is_empty():
            raise BadInput(tr("The journal has no readings yet. `divination ask` makes the first."))
        raise no_such_reading(number)

    def first_asked(self, question: str, date: str) -> Entry | None:
        """That day's first reading of the same question."""
        asked = comparable(storable(question))
        rows = self._rows("SELECT id, question FROM readings WHERE date = ? ORDER BY id", date)
        same = (number for number, earlier in rows if comparable(earlier) == asked)
        return next(map(self.find, same), None)

    def usual_language(self) -> str | None:
        """The language of most readings, and English in a tie."""
        query = "SELECT lang FROM readings GROUP BY lang ORDER BY count(*) DESC, lang != 'en'"
        return next((str(lang) for (lang,) in self._rows(query)), None)

    def snapshot(self, entry: Entry) -> Snapshot:
        return self.snapshot_numbered(entry.id)

    def snapshot_numbered(self, number: int) -> Snapshot:
        if not (rows := self._rows("SELECT snapshot FROM readings WHERE id = ?", number)):
            raise no_such_reading(number)
        try:
            snapshot: Snapshot = json.loads(zlib.decompress(rows[0][0]))
        except (zlib.error, ValueError, TypeError) as error:
            raise Damaged(self.path) from error
        return snapshot

    def note(self, entry: Entry, note: Note) -> None:
        insert = "INSERT INTO notes (reading, date, text) VALUES (?, ?, ?)"
        self.db.execute(insert, [entry.id, note.date, storable(note.text)])

    def record(self, entry: Entry, outcome: Outcome | None) -> None:
        partly = outcome == "partly"
        update = "UPDATE readings SET outcome = ?, partly = ? WHERE id = ?"
        self.db.execute(update, [None if partly else outcome, partly, entry.id])

    def delete(self, entry: Entry) -> None:
        self.db.execute("DELETE FROM readings WHERE id = ?", [entry.id])
        self.has_deleted = True

    def _rows(self, query: str, *values: object) -> list[Any]:
        """Fetched whole, because a query left unfinished keeps the file locked."""
        return self.db.execute(query, values).fetchall()

    def _with_notes(self, rows: list[Any]) -> list[Entry]:
        notes = defaultdict(list)
        query = "SELECT reading, date, text FROM notes WHERE reading BETWEEN ? AND ? ORDER BY id"
        for number, date, text in self._rows(query, *sorted([rows[0][0], rows[-1][0]])):
            notes[number].append(Note(date, text))
        return [Entry._make([*row, tuple(notes[row[0]])]) for row in rows]


def no_such_reading(number: int) -> BadInput:
    return BadInput(
        tr("There is no reading {id}. `divination journal list` shows them all.", id=number)
    )
