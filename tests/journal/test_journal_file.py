"""No saved reading is lost: real processes, real kills, and a disk that really refuses."""

import multiprocessing
import os
import random
import signal
import sqlite3
import stat
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from divination.journal import database
from divination.journal.entry import Note
from divination.journal.faults import JournalError
from divination.journal.store import journal_path, opened

resource = pytest.importorskip("resource", reason="needs POSIX processes and permissions")
processes = multiprocessing.get_context("fork")

NOBODY = 65534


def snapshot(question, size=3000):
    result = {"question": question, "spread": "golf", "lang": "en", "topic": "work"}
    return {
        "date": "2026-03-01",
        "result": result | {"answer": "no", "text": "The cards are still."},
        "spread_name": "Golf",
        "page": random.Random(question).randbytes(size).hex(),
    }


def save(question, size=3000):
    with opened("create") as journal:
        return journal.add(snapshot(question, size))


def questions():
    """Every question, oldest first, having checked that its reading is whole."""
    with opened() as journal:
        entries = list(journal.entries(oldest_first=True))
        assert all(journal.snapshot(entry) == snapshot(entry.question) for entry in entries)
    return [entry.question for entry in entries]


def apart(work, *args):
    """Run in a process of its own, and give its exit code."""
    child = processes.Process(target=work, args=args)
    child.start()
    child.join()
    return child.exitcode


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_folder_and_files_are_private_whatever_the_umask(home):
    before = os.umask(0)
    try:
        with opened("create") as journal:
            journal.add(snapshot("mine"))
            modes = {p.name: stat.S_IMODE(p.stat().st_mode) for p in [home, *home.iterdir()]}
    finally:
        os.umask(before)
    assert modes == {"home": 0o700, "journal.db": 0o600, "journal.db-journal": 0o600}


def test_many_writers_at_once_from_the_very_first_save():
    writers, each = 12, 4
    start = processes.Barrier(writers)

    def write(who):
        start.wait()
        for n in range(each):
            with opened() as journal:
                list(journal.entries())
            save(f"{who}-{n}")

    children = [processes.Process(target=write, args=[who]) for who in range(writers)]
    for child in children:
        child.start()
    for child in children:
        child.join()
    assert [child.exitcode for child in children] == [0] * writers
    assert sorted(questions()) == sorted(f"{w}-{n}" for w in range(writers) for n in range(each))


def test_a_kill_in_mid_write_is_rolled_back_by_the_next_reader(home):
    save("kept")
    before = files_in(home)

    def die():
        with opened("create") as journal:
            journal.add(snapshot("lost", size=2_500_000))  # too much to hold back in the cache
            os.kill(os.getpid(), signal.SIGKILL)

    assert apart(die) == -signal.SIGKILL
    assert journal_path().read_bytes() != before["journal.db"]
    assert questions() == ["kept"]
    assert files_in(home) == before


def save_within(limit, on_overflow):
    """No file may grow past `limit`. That kills the process, or with SIG_IGN fails the write."""
    signal.signal(signal.SIGXFSZ, on_overflow)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit))
    try:
        save("lost", size=20_000)
    except JournalError as error:
        os._exit(3 if "could not be written. The disk is full" in str(error) else 4)


@pytest.mark.parametrize("saved", [[], ["one", "two"]], ids=["new", "used"])
@pytest.mark.parametrize("limit", [0, 100, 600, 4096, 9000, 21_000, 40_000])
@pytest.mark.parametrize(
    ("on_overflow", "ending"),
    [(signal.SIG_DFL, -signal.SIGXFSZ), (signal.SIG_IGN, 3)],
    ids=["killed", "disk-full"],
)
def test_a_save_cut_short_at_any_byte_loses_nothing(saved, limit, on_overflow, ending):
    for question in saved:
        save(question)
    assert apart(save_within, limit, on_overflow) == ending
    assert questions() == saved
    assert save("next") == len(saved) + 1


@contextmanager
def not_root():
    """Root may write anywhere, so permissions are only put to the test as somebody else."""
    me = os.geteuid()
    os.seteuid(me or NOBODY)
    try:
        yield
    finally:
        os.seteuid(me)


@pytest.mark.parametrize("locked", ["journal.db", "."])
def test_a_read_only_journal_is_still_read(locked, monkeypatch):
    with not_root(), tempfile.TemporaryDirectory() as name:
        monkeypatch.setenv("DIVINATION_HOME", name)
        save("kept")
        before = files_in(Path(name))
        Path(name, locked).chmod(0o500)
        with pytest.raises(JournalError, match=r"could not be written\. It is read-only"):
            save("lost")
        assert questions() == ["kept"]
        assert files_in(Path(name)) == before


def test_a_lock_that_is_never_released_is_reported(monkeypatch):
    save("kept")
    monkeypatch.setattr(database, "LOCK_TIMEOUT", 0.01)
    with closing(sqlite3.connect(journal_path())) as other:
        other.execute("BEGIN EXCLUSIVE")
        with pytest.raises(JournalError, match="Another program has it locked"):
            save("lost")


def run_sql(script):
    """Ends without closing, as a program still running would leave its files."""
    db = sqlite3.connect(journal_path())
    db.executescript(script)
    os._exit(0)


def overwrite(start, data):
    with journal_path().open("r+b") as file:
        file.seek(start)
        file.write(data)


def replace_with_foreign(mode):
    journal_path().unlink()
    apart(run_sql, f"PRAGMA journal_mode = {mode}; CREATE TABLE recipes (name)")


SPOILINGS = {
    "text": (lambda: journal_path().write_text("Dear diary\n" * 50), "is damaged"),
    "one byte": (lambda: journal_path().write_bytes(b"S"), "is damaged"),
    "cut short": (lambda: os.truncate(journal_path(), 30_000), "is damaged"),
    "last byte": (
        lambda: os.truncate(journal_path(), journal_path().stat().st_size - 1),
        "is damaged",
    ),
    "schema": (lambda: overwrite(3700, b"\xff" * 200), "is damaged"),
    "old page": (lambda: overwrite(4096 * 6, b"\x07" * 4096), "is damaged"),
    "no table": (lambda: apart(run_sql, "DROP TABLE readings"), "is damaged"),
    "foreign": (lambda: replace_with_foreign("DELETE"), "another program's"),
    "foreign, in use": (lambda: replace_with_foreign("WAL"), "another program's"),
    "newer": (lambda: apart(run_sql, "PRAGMA user_version = 99"), "newer version"),
}


@pytest.mark.parametrize(("spoil", "fault"), SPOILINGS.values(), ids=SPOILINGS)
def test_a_file_we_cannot_trust_is_reported_and_left_untouched(home, spoil, fault):
    for n in range(12):
        save(f"question {n}")
    spoil()
    before = files_in(home)
    for attempt in (questions, lambda: save("one more")):
        with pytest.raises(JournalError, match=fault) as caught:
            attempt()
        assert str(journal_path()) in str(caught.value)
    assert files_in(home) == before


def test_damage_inside_a_reading_is_not_passed_off_as_the_reading():
    save("kept")
    apart(
        run_sql, "UPDATE readings SET snapshot = substr(snapshot, 1, 99) || substr(snapshot, 101)"
    )
    with pytest.raises(JournalError, match="is damaged"):
        questions()


def test_a_migration_is_applied_whole_or_not_at_all(home, monkeypatch):
    save("kept")
    before, released = files_in(home), database.MIGRATIONS
    addition = "ALTER TABLE readings ADD COLUMN moon TEXT"

    monkeypatch.setattr(database, "MIGRATIONS", [*released, (addition, "not SQL")])
    with pytest.raises(JournalError) as caught:
        save("lost")
    assert "damaged" not in str(caught.value)  # the fault is in our SQL
    assert files_in(home) == before

    monkeypatch.setattr(database, "MIGRATIONS", [*released, (addition,)])
    save("next")
    assert questions() == ["kept", "next"]
    with closing(sqlite3.connect(journal_path())) as db:
        assert db.execute("PRAGMA user_version").fetchone() == (len(released) + 1,)
        assert db.execute("SELECT moon FROM readings").fetchall() == [(None,), (None,)]


def test_deleted_text_is_gone_from_the_disk(home):
    with opened("create") as journal:
        for n in range(60):
            entry = journal.find(journal.add(snapshot(f"secret-{n}-question", size=n * 40)))
            journal.note(entry, Note("2026-03-02", f"secret-{n}-note " * n))
    doomed = random.Random(1).sample(range(60), 10)
    for n in doomed:
        with opened("change") as journal:
            journal.delete(journal.find(n + 1))
    disk = b"".join(files_in(home).values())
    assert {n for n in range(60) if f"secret-{n}-".encode() not in disk} == set(doomed)
    assert stat.S_IMODE(journal_path().stat().st_mode) == 0o600


def test_a_number_is_never_given_twice():
    for expected in (1, 2, 3):
        assert save("soon deleted") == expected
        with opened("change") as journal:
            journal.delete(journal.find(None))


@pytest.mark.parametrize("name", ["what?mode=ro#x", "100%20 дневник"])
def test_any_folder_name_will_do(tmp_path, monkeypatch, name):
    monkeypatch.setenv("DIVINATION_HOME", str(tmp_path / name))
    save("kept")
    assert questions() == ["kept"]
    assert (tmp_path / name / "journal.db").stat().st_size
