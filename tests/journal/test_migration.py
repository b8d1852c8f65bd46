"""A journal of format 1 is read as it is, and migrated by the first write."""

import signal
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from divination.journal.store import journal_path, opened
from tests.command_line import run
from tests.journal.test_journal_file import apart, not_root, processes, save, save_within


def contents():
    with opened() as journal:
        return [(entry, journal.snapshot(entry)) for entry in journal.entries(oldest_first=True)]


def version():
    with closing(sqlite3.connect(journal_path())) as db:
        return db.execute("PRAGMA user_version").fetchone()[0]


def test_looking_changes_nothing_and_writing_keeps_everything(old_journal):
    data, before = old_journal.read_bytes(), contents()
    for argv in (["list", "--pending"], ["stats"], ["show", 1], ["export", 1]):
        assert run("journal", *argv).status == 0
    assert old_journal.read_bytes() == data
    assert run("journal", "outcome", 5, "partly").status == 0
    entry, snapshot = before.pop()
    assert version() == 2 and contents() == [*before, (entry._replace(outcome="partly"), snapshot)]


def test_a_number_deleted_in_format_1_is_not_given_again(old_journal):
    with closing(sqlite3.connect(old_journal)) as db, db:
        db.execute("INSERT INTO readings SELECT 9, date, question, spread, spread_name, lang, "
                   "topic, answer, text, outcome, snapshot FROM readings WHERE id = 1")  # fmt: skip
        db.execute("DELETE FROM readings WHERE id = 9")
    assert save("next") == 10


def test_a_read_only_journal_of_format_1_is_read(old_journal, monkeypatch):
    data, before = old_journal.read_bytes(), contents()
    with not_root(), tempfile.TemporaryDirectory() as name:
        monkeypatch.setenv("DIVINATION_HOME", name)
        journal_path().write_bytes(data)
        journal_path().chmod(0o400)
        Path(name).chmod(0o500)
        assert contents() == before


def test_many_processes_meet_the_migration_at_once(old_journal):
    before, start = contents(), processes.Barrier(8)

    def use(who):
        start.wait()
        assert contents()[:5] == before
        save(f"new {who}")

    children = [processes.Process(target=use, args=[who]) for who in range(8)]
    for child in children:
        child.start()
    for child in children:
        child.join()
    assert [child.exitcode for child in children] == [0] * 8
    assert len(contents()) == 13 and contents()[:5] == before


@pytest.mark.parametrize("spare", [-60_000, -40_000, 0, 5000, 9000])
def test_a_kill_during_the_migration_leaves_format_1_whole(old_journal, spare):
    data, before = old_journal.read_bytes(), contents()
    limit = max(len(data) + spare, 100)
    assert apart(save_within, limit, signal.SIG_DFL) == -signal.SIGXFSZ
    assert contents() == before and old_journal.read_bytes() == data
    save("next")
    assert version() == 2 and contents()[:-1] == before
