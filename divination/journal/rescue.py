"""Reading whatever the journal still holds, row by row where it is damaged."""

import datetime
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from itertools import groupby
from typing import Any, get_args

from divination.journal.entry import Entry, Note, Outcome, Snapshot, storable
from divination.journal.faults import Damaged, JournalError, means_damage
from divination.journal.store import COLUMNS, OUTCOME, Journal, no_such_reading, opened
from divination.messages import tr, trn
from divination.reading.result import Answer

# Where the highest id is unknown, the search for rows ends this far past the last one found.
_LONGEST_GAP = 2000
_MOST_READINGS = 10**7  # a counter beyond this is itself damaged


@contextmanager
def readable() -> Iterator["Rescue"]:
    """The user's journal, sound or not."""
    try:
        with opened() as journal:
            # SQLite's check does not look inside a row.
            sound = all(map(_is_whole, journal.entries()))
    except Damaged:
        sound = False
    with opened("rescue") as journal:
        yield Rescue(journal, sound)


class Rescue:
    """Passes over what cannot be read, and keeps count of it for `report`."""

    def __init__(self, journal: Journal, sound: bool) -> None:
        self._journal, self._sound = journal, sound
        self._lost: set[int] = set()
        self._lost_notes = self._lost_count = False

    def entries(self) -> Iterator[Entry]:
        """Newest first."""
        return self._journal.entries() if self._sound else iter(self._survivors)

    def find(self, number: int | None) -> tuple[Entry, Snapshot]:
        if self._sound:
            entry = self._journal.find(number)
        else:
            by_id = {entry.id: entry for entry in self._survivors}
            number = max([0, *by_id, *self._lost]) if number is None else number
            if number not in by_id:
                raise self._failure() if number in self._lost else no_such_reading(number)
            entry = by_id[number]
        if (snapshot := self.snapshot(entry.id)) is None:
            raise self._failure()
        return entry, snapshot

    def snapshot(self, number: int) -> Snapshot | None:
        try:
            return self._journal.snapshot_numbered(number)
        except Damaged:
            pass
        except sqlite3.Error as error:
            if not means_damage(error):
                raise
        self._lost.add(number)
        return None

    def usual_language(self) -> str | None:
        if self._sound:
            return self._journal.usual_language()
        counts = Counter(entry.lang for entry in self._survivors)
        return max(counts, key=lambda lang: (counts[lang], lang == "en"), default=None)

    def report(self) -> None:
        """Raise if there is any damage, naming the readings that it cost."""
        if self._lost or not self._sound:
            raise self._failure()

    def _failure(self) -> JournalError:
        path = self._journal.path
        said = [tr("The journal at {path} is damaged, and has been left untouched.", path=path)]
        if self._lost:
            said.append(
                trn(
                    "{n} reading could not be read: number {ids}.",
                    "{n} readings could not be read: numbers {ids}.",
                    len(self._lost),
                    ids=_runs(sorted(self._lost)),
                )
            )
        if self._lost_count:
            said.append(tr("It no longer says how many readings it held, so more may be lost."))
        if self._lost_notes:
            said.append(tr("Some notes could not be read."))
        said.append(tr("Restore a copy, or move it aside to start a new one."))
        return JournalError(" ".join(said))

    @cached_property
    def _survivors(self) -> list[Entry]:
        listed, notes, survivors = self._listed(), self._readable_notes(), []
        for number in sorted(listed or self._ever_given(), reverse=True):
            rows = self._rows(f"SELECT CAST({OUTCOME} AS BLOB) FROM readings WHERE id = ?", number)
            if rows == [] and number not in listed:
                continue  # deleted
            if rows and (snapshot := self.snapshot(number)):
                survivors.append(_entry_from(number, snapshot, rows[0][0], notes[number]))
            else:
                self._lost.add(number)
        return survivors

    def _listed(self) -> set[int]:
        """The numbers that the index by date or the table knows. Empty if the index is damaged."""
        rows = self._rows("SELECT id FROM main.readings INDEXED BY readings_by_date ORDER BY date")
        listed = {number for (number,) in rows or () if isinstance(number, int) and number > 0}
        if not listed or len(listed) != len(rows or ()):
            return set()
        query = "SELECT id FROM readings WHERE id = ?"
        unlisted = set(range(1, self._highest_readable("readings") + 1)) - listed
        return listed | {number for number in unlisted if self._rows(query, number)}

    def _ever_given(self) -> range:
        counter = self._rows("SELECT seq FROM sqlite_sequence WHERE name = 'readings'")
        if counter and isinstance(counter[0][0], int) and 0 < counter[0][0] < _MOST_READINGS:
            return range(1, counter[0][0] + 1)
        self._lost_count = True
        return range(1, self._highest_readable("readings") + 1)

    def _highest_readable(self, table: str) -> int:
        highest = number = 0
        while (number := number + 1) <= highest + _LONGEST_GAP:
            if self._rows(f"SELECT id FROM {table} WHERE id = ?", number):
                highest = number
        return highest

    def _readable_notes(self) -> defaultdict[int, list[Note]]:
        query = "SELECT reading, date, text FROM notes"
        rows = self._rows(f"{query} ORDER BY id")
        if rows is None:
            self._lost_notes = True
            numbers = range(1, self._highest_readable("notes") + 1)
            rows = [row for n in numbers for row in self._rows(f"{query} WHERE id = ?", n) or ()]
        notes = defaultdict(list)
        for number, date, text in rows:
            if _is_date(date) and isinstance(text, str):
                notes[number].append(Note(date, text))
                self._lost_notes |= text.endswith("\0")
            else:
                self._lost_notes = True
        return notes

    def _rows(self, query: str, *values: object) -> list[Any] | None:
        """None where the query meets the damage."""
        try:
            return self._journal.db.execute(query, values).fetchall()
        except (sqlite3.Error, UnicodeDecodeError) as error:
            if not means_damage(error):
                raise
            return None


def _is_whole(entry: Entry) -> bool:
    dates = [entry.date, *(note.date for note in entry.notes)]
    return entry.answer in get_args(Answer) and all(map(_is_date, dates))


def _entry_from(number: int, snapshot: Snapshot, outcome: bytes | None, notes: list[Note]) -> Entry:
    """The snapshot has a checksum and the columns have none, so trust the snapshot."""
    saved: dict[str, Any] = {**snapshot["result"], **snapshot}
    return Entry(
        id=number,
        **{column: storable(saved[column]) for column in COLUMNS.split(", ")},
        subject=snapshot.get("reading", {}).get("subject"),
        outcome=next((each for each in get_args(Outcome) if each.encode() == outcome), None),
        notes=tuple(notes),
    )


def _runs(numbers: list[int]) -> str:
    """Such as `3, 4, 7-20`."""
    grouped = groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])
    runs = ([number for _, number in run] for _, run in grouped)
    parts = (f"{r[0]}-{r[-1]}" if len(r) > 4 else ", ".join(map(str, r)) for r in runs)
    return ", ".join(parts)


def _is_date(text: Any) -> bool:
    try:
        datetime.date.fromisoformat(text)
    except (ValueError, TypeError):
        return False
    return True
