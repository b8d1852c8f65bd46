"""What the first release wrote and read. Never regenerate these files: they are the promise."""

import json
import shlex
import shutil
import zipfile

import pytest

from tests.command_line import ROOT, run

RELEASE = ROOT / "tests" / "data" / "release-1"
LINES = (RELEASE / "commands.tsv").read_text(encoding="utf-8").splitlines()
COMMANDS = dict(line.split("\t") for line in LINES)
# A later release may play and word a deal differently, but these it may not change.
FIXED = {"format", "question", "spread", "seed", "lang", "deck", "id"}


def released(name):
    return json.loads((RELEASE / "json" / f"{name}.json").read_text(encoding="utf-8"))


@pytest.fixture
def old_journal(home):
    home.mkdir()
    shutil.copy(RELEASE / "journal.db", home)


def assert_keeps(new, old, exactly, key=""):
    """Every key that `old` has is in `new`, with a value of the same type."""
    if isinstance(old, dict) and key != "left":
        for name, value in old.items():
            assert_keeps(new[name], value, exactly, name)
    elif isinstance(old, list) and key in ("moves", "solution") and not exactly:
        models = {move["verb"]: move for move in old}
        for move in new or ():
            assert_keeps(move, models.get(move["verb"], {}), exactly)
    elif isinstance(old, list) and old and isinstance(old[0], dict):
        assert len(new) == len(old) if exactly else new
        for one, other in zip(new, old, strict=False):
            assert_keeps(one, other, exactly)
    elif exactly or key in FIXED:
        assert new == old, key
    elif key != "solution":
        assert type(new) is type(old), key


@pytest.mark.parametrize("name", COMMANDS)
def test_each_command_keeps_its_json(name, old_journal):
    new, old = run(*shlex.split(COMMANDS[name])).json, released(name)
    if name == "spreads":
        by_id = {spread["id"]: spread for spread in new}
        new = [by_id[spread["id"]] for spread in old]
    assert_keeps(new, old, exactly=name.startswith("journal"))


def test_every_saved_reading_opens_with_its_layout_and_takes_a_note(old_journal):
    for entry in released("journal-list"):
        shown = run("journal", "show", entry["id"])
        assert (shown.status, shown.err) == (0, "")
        assert entry["question"] in shown.out
        assert entry["question"] in run("journal", "export", entry["id"]).out
        assert run("journal", "note", entry["id"], "Later.").status == 0


def test_the_spreads_file_passes_check():
    assert run("check", RELEASE / "spreads.yaml").status == 0


def test_a_folder_with_every_released_key_passes_check_and_gives_readings(tmp_path):
    with zipfile.ZipFile(RELEASE / "readings-whole.zip") as archive:
        archive.extractall(folder := tmp_path / "words")
    assert run("check", folder).status == 0
    for question in ("Will the new job work out?", "Любит ли он меня?"):
        assert run("ask", question, "--seed", 7, "--readings", folder, "--json").json["text"]


def test_a_users_own_words_are_still_used():
    own = ("--readings", RELEASE / "readings")
    assert run("check", RELEASE / "readings").status == 0
    assert "Someone kind has already" in run("card", "QH", *own).out
    asked = ("ask", "Will the new job work out?", "--seed", 7, *own)
    assert run(*asked, "--json").json["text"].startswith(("Hurrah.", "Alas."))
    assert "The deal" in run(*asked).out
    assert "Dame in Herz" in run("card", "QH", "--lang", "de", *own).out
