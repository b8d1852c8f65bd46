"""Filters, long lists, and exporting again to a folder that the user writes in."""

import datetime
import re
from xml.etree import ElementTree

import pytest
import yaml

from divination.journal import database, store
from divination.journal.store import opened
from tests.command_line import refused, run
from tests.journal.test_journal import ids, save


def listed(*argv):
    return ids(run("journal", "list", "--json", *argv).json)


def front_matter(text):
    return yaml.safe_load(text.split("---\n")[1])


def test_filters_combine_across_batches(monkeypatch):
    monkeypatch.setattr(store, "BATCH", 2)
    for n, topic in enumerate(["love", "work", "love", "love", "work"], 1):
        save(f"Question {n}?", topic=topic, date=datetime.date(2026, n, 15))
    run("journal", "outcome", 3, "partly")
    run("journal", "outcome", 5, "no")
    run("journal", "note", 1, "remembered")
    assert listed() == [5, 4, 3, 2, 1]
    assert listed("--pending") == [4, 2, 1]
    assert listed("--topic", "LOVE") == [4, 3, 1]
    for since in ("2026-03-15", "2026-3", "15.03.2026", "2026-02-16"):
        assert listed("--since", since) == [5, 4, 3]
    assert listed("--pending", "--topic", "love", "--since", "2026-02") == [4]
    assert ids(run("journal", "search", "remember", "--pending", "--json").json) == [1]
    assert "No reading fits" in run("journal", "list", "--topic", "money").err
    assert "love" in refused("journal", "list", "--topic", "lvoe")
    assert "not a date" in refused("journal", "list", "--since", "2026-02-30")


def test_a_list_that_is_half_read_does_not_lock_out_a_save(monkeypatch):
    monkeypatch.setattr(store, "BATCH", 2)
    monkeypatch.setattr(database, "LOCK_TIMEOUT", 0.01)
    for n in range(3):
        save(f"Question {n}?")
    with opened() as journal:
        entries = journal.entries()
        next(entries)
        save("Meanwhile?")
        assert [entry.id for entry in entries] == [2, 1]
    assert listed() == [4, 3, 2, 1]


def test_new_writes_what_is_missing_and_keeps_what_the_user_wrote(tmp_path):
    vault = tmp_path / "vault"
    save("First?")
    save("[[Anna]]")
    save("क्या होगा?")
    run("journal", "export", "-o", vault)
    first, second, third, index = sorted(vault.iterdir())
    first.write_text("All my own now.")
    second.rename(vault / "About Anna (May).md")
    third.rename(vault / "0003-2026-03-01-क-य-ह-ग.md")  # as the first release named it
    index.write_text(
        f"Above.\n\n| a |\n|---|\n| b |\n\n{index.read_text('utf-8')}\nBelow.\n", "utf-8"
    )
    before = {path: path.stat().st_mtime_ns for path in vault.iterdir() if path != index}
    save("Fourth?")
    run("journal", "outcome", 1, "partly")

    assert "--new" in refused("journal", "export", "-o", vault)
    refused("journal", "export", "-o", vault, "--new", "--force")
    assert "Wrote 1 new reading" in run("journal", "export", "-o", vault, "--new").err
    assert "there already" in run("journal", "export", 2, "-o", vault, "--new").err
    assert {path: path.stat().st_mtime_ns for path in before} == before
    assert set(vault.iterdir()) == {*before, index, vault / "0004-2026-03-01-fourth.md"}
    text = index.read_text("utf-8")
    assert text.startswith("Above.\n\n| a |\n|---|\n| b |\n") and text.endswith("|\n\nBelow.\n")
    assert re.findall(r"^\| (\d) ", text, re.MULTILINE) == ["4", "3", "2", "1"]
    assert "(About%20Anna%20%28May%29.md)" in text and "went partly as hoped" in text
    assert (
        "[[Anna" not in text + (vault / "About Anna (May).md").read_text("utf-8").split("```sh")[0]
    )


def test_the_front_matter_has_the_journals_own_fields():
    save("Will it?", seed=2**53 + 1, subject="study")
    run("journal", "outcome", 1, "yes")
    fields = front_matter(run("journal", "export", 1).out)
    assert (fields["id"], fields["outcome"], fields["subject"]) == (1, "yes", "study")
    assert fields["seed"] == str(2**53 + 1) and "study" in fields["tags"]


@pytest.mark.parametrize(
    ("question", "slug"),
    [("क्या होगा?", "क्या-होगा"), ("Cafe\u0301 и\u0306од?", "café-йод"), ("Love ❤\ufe0f?", "love")],
)
def test_a_file_name_keeps_the_marks_on_its_letters(tmp_path, question, slug):
    save(question)
    run("journal", "export", 1, "-o", f"{tmp_path}/out/")
    assert [path.name for path in (tmp_path / "out").iterdir()] == [f"0001-2026-03-01-{slug}.md"]


def test_an_old_reading_is_exported_in_every_format(old_journal, tmp_path):
    for name in ("a.html", "a.svg"):
        assert run("journal", "export", 1, "-o", tmp_path / name).status == 0
    question = run("journal", "show", 1, "--json").json["question"]
    assert question in (tmp_path / "a.html").read_text("utf-8")
    assert (tmp_path / "a.html").read_text("utf-8").lower().startswith("<!doctype html")
    assert question in "".join(ElementTree.parse(tmp_path / "a.svg").getroot().itertext())
    assert run("journal", "export", 1, "-o", tmp_path / "b.md", "--picture").status == 0
    page = (tmp_path / "b.md").read_text("utf-8")
    assert "(b.svg)" in page and front_matter(page)["id"] == 1 and (tmp_path / "b.svg").exists()
    assert "Afterwards" in (tmp_path / "a.html").read_text("utf-8")
    assert "HTML" in refused("journal", "export", 1, "-o", tmp_path / "a.pdf").upper()
    assert not (tmp_path / "a.pdf").exists()


def test_a_piped_note_in_a_dos_code_page_is_read_rightly():
    save("Will it?")
    run("journal", "note", 1, "-", stdin="Позвонил в четверг".encode("cp866"))
    assert run("journal", "show", 1, "--json").json["notes"] == ["Позвонил в четверг"]
