"""Damage is noticed, a sound journal is never called damaged, and export saves what it can."""

import os
import re
import sqlite3
from contextlib import closing
from pathlib import PurePosixPath, PureWindowsPath

import pytest

from divination.journal import integrity
from divination.journal.database import uri_of
from divination.journal.faults import Damaged
from divination.journal.store import journal_path, opened
from tests.command_line import QUICK, run
from tests.journal.test_journal_file import overwrite, questions, save


def rescued(folder):
    """The numbers of the pages written, and of the readings named as lost."""
    status, _, err = run("journal", "export", "-o", folder)
    assert status == 1 and "is damaged" in err, err
    pages = {int(path.name[:4]) for path in folder.glob("0*.md")}
    named = re.search(r"numbers? ([\d, -]+)\.", err)
    lost = set()
    for first, last in re.findall(r"(\d+)(?:-(\d+))?", named[1] if named else ""):
        lost |= set(range(int(first), int(last or first) + 1))
    return pages, lost


@pytest.mark.parametrize("cut", [1, 100, 2000, 4095, 4096, 6000])
def test_a_file_cut_short_is_never_written_to_and_is_rescued(old_journal, tmp_path, cut):
    os.truncate(old_journal, old_journal.stat().st_size - cut)
    data = old_journal.read_bytes()
    asked = run("ask", "Will it?", *QUICK)
    assert asked.status == 0 and "is damaged" in asked.err
    pages, lost = rescued(tmp_path / "out")
    assert len(lost) == (2 if cut > 4096 else 1)  # the last two pages hold parts of two readings
    assert pages | lost == {1, 2, 3, 4, 5} and not pages & lost
    assert (tmp_path / "out/index.md").read_text("utf-8").count(".md)") == len(pages)
    assert old_journal.read_bytes() == data


def test_any_one_page_lost_costs_no_reading_silently(old_journal, tmp_path):
    data, kept = old_journal.read_bytes(), []
    for start in range(4096, len(data), 4096):
        old_journal.write_bytes(data[:start] + b"\x07" * 4096 + data[start + 4096 :])
        pages, lost = rescued(tmp_path / str(start))
        assert pages | lost >= {1, 2, 3, 4, 5} and not pages & lost
        kept.append(len(pages))
    assert sorted(kept)[1] >= 3  # only the table's root page costs more than two readings


def test_one_unreadable_reading_costs_only_itself(old_journal, tmp_path):
    with closing(sqlite3.connect(old_journal)) as db, db:
        db.execute("UPDATE readings SET snapshot = substr(snapshot, 1, 99) WHERE id = 3")
    assert rescued(tmp_path / "out") == ({1, 2, 4, 5}, {3})
    assert run("journal", "export", 2).status == 0
    assert "number 3" in run("journal", "export", 3).err


def test_a_large_journal_is_checked_again_only_when_something_else_changed_it(monkeypatch):
    monkeypatch.setattr(integrity, "ALWAYS_CHECKED", 0)
    for n in range(12):
        save(f"question {n}")
    statements, connect = [], sqlite3.connect

    def traced(*args, **options):
        db = connect(*args, **options)
        db.set_trace_callback(statements.append)
        return db

    monkeypatch.setattr(sqlite3, "connect", traced)
    save("one more")
    assert len(questions()) == 13
    assert statements and not any("quick_check" in each for each in statements)
    overwrite(4096 * 8, b"\x07" * 4096)
    os.utime(journal_path(), (1, 1))  # the clock may not have ticked since the last save
    with pytest.raises(Damaged), opened("create"):
        pass


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PureWindowsPath(r"\\nas\my home\journal.db"), "file:////nas/my%20home/journal.db"),
        (PureWindowsPath(r"C:\Users\journal.db"), "file:///C:/Users/journal.db"),
        (PurePosixPath("/home/a?b/journal.db"), "file:///home/a%3Fb/journal.db"),
    ],
)
def test_a_uri_never_has_a_host(path, uri):
    assert uri_of(path) == f"{uri}?mode=rw"


@pytest.mark.skipif(os.name == "nt", reason="on POSIX, //tmp/x is the local /tmp/x")
def test_sqlite_accepts_the_uri_of_a_network_path():
    save("kept")
    with closing(sqlite3.connect(uri_of(PureWindowsPath(f"/{journal_path()}")), uri=True)) as db:
        assert db.execute("SELECT question FROM readings").fetchall() == [("kept",)]


def test_a_file_that_has_lost_its_count_names_no_invented_readings(old_journal, tmp_path):
    os.truncate(old_journal, 4096)
    assert rescued(tmp_path / "out") == (set(), set())
    assert "more may be lost" in run("journal", "export", "-o", tmp_path / "out").err


@pytest.mark.parametrize("spoilt", ["text = CAST(x'ff' AS TEXT)", "date = '../x'", "answer = ''"])
def test_a_reading_with_a_spoilt_column_is_rescued_whole(old_journal, tmp_path, spoilt):
    page = run("journal", "export", 3).out
    with closing(sqlite3.connect(old_journal)) as db, db:
        db.execute(f"UPDATE readings SET {spoilt} WHERE id = 3")
    assert rescued(tmp_path / "out") == ({1, 2, 3, 4, 5}, set())
    assert next((tmp_path / "out").glob("0003-*")).read_text("utf-8") == page
