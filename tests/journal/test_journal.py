"""The journal as a user meets it."""

import datetime
import io
import json
import re
import shutil
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pytest
from markdown_it import MarkdownIt

from divination.cli.app import main
from divination.cli.journal import keep
from divination.game.auto import play
from divination.game.judge import recorded
from divination.game.session import Session
from divination.journal.restore import restored
from divination.journal.schema import MIGRATIONS
from divination.journal.snapshot import snapshot_of
from divination.journal.store import journal_path, opened
from divination.language.words import Words
from divination.reading.result import Notable, Paragraph, Reading
from divination.rules.catalogue import load_catalogue
from divination.rules.referee import IllegalMove, Referee
from divination.rules.table import deal
from divination.views.markdown import page, with_front_matter
from tests import command_line

DAY = datetime.date(2026, 3, 1)
SAMPLES = Path(__file__).parents[1] / "data"
AWKWARD = "[red]a[/] :heart: {{7*7}} <b>b</b> *c* | `d` [e](f) \x1b[2J\x00\udcff end"

words_in = cache(Words)


class Ran(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def run(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")

    def run(*argv):
        capsys.readouterr()
        return Ran(main([str(word) for word in argv]), *capsys.readouterr())

    return run


@pytest.fixture
def journal(run):
    """Run a journal command that must succeed, and give what it printed."""

    def journal(*argv):
        ran = run("journal", *argv)
        assert ran.status == 0, ran.err
        return json.loads(ran.out) if "--json" in argv else ran.out

    return journal


@cache
def omen():
    spread = load_catalogue().find("four-pile-omen")
    return Reading(
        "", DAY, spread, 1, "en", "work", "no", (play(spread, spread.shuffle(1)),), (), ()
    )


def save(question, lang="en", text="The cards are still.", **changes):
    paragraphs = (Paragraph("answer", text),)
    reading = replace(omen(), question=question, lang=lang, paragraphs=paragraphs, **changes)
    keep(reading, words_in(lang))
    return reading


def ids(entries):
    return [entry["id"] for entry in entries]


def flat(text):
    return " ".join(text.split())


def test_show_repeats_what_ask_printed(run, journal, monkeypatch):
    ask = ("ask", "Will it work out?", "-s", "medici", "--seed", 3, "--tries", 2, "--me", "QH")
    asked = json.loads(run(*ask, "--json").out)
    shown = journal("show", "last", "--json")
    assert shown.items() >= (asked | {"id": 1, "notes": [], "outcome": None}).items()
    page = run(*ask, "--no-journal", "-o", "-").out
    assert journal("export", 1) == with_front_matter(page, id=1, outcome=None)
    for columns, how in [("80", []), ("40", []), ("80", ["--plain"])]:
        monkeypatch.setenv("COLUMNS", columns)
        assert run(*ask, "--no-journal", *how).out.strip() in journal("show", 1, *how)
    assert ids(journal("list", "--json")) == [1]


@pytest.mark.parametrize("spread", list(load_catalogue()), ids=lambda spread: spread.id)
def test_every_spread_is_laid_again_from_its_snapshot_alone(spread):
    referee, deck = Referee(spread), spread.shuffle(1)
    moves, tables = [], [deal(spread, deck)]
    while len(moves) < 5 and (legal := referee.legal(tables[-1])):
        moves.append(legal[0])
        tables.append(referee.play(tables[-1], legal[0]))
    game = recorded(Session(spread, deck, [move.step for move in moves]))
    notable, said = (Notable(deck[-1], "last"),), (Paragraph("answer", "No, not so.", "No"),)
    reading = Reading("Well?", DAY, spread, 1, "ru", "work", "no", (game,), notable, said)

    again = restored(json.loads(json.dumps(snapshot_of(reading, words_in("ru")))), words_in("ru"))
    assert replace(again, spread=spread) == reading
    assert again.spread.fingerprint == spread.fingerprint
    assert words_in("en").about(again.spread)["name"] == words_in("ru").about(spread)["name"]


def test_a_reading_outlives_the_spreads_file(run, journal, tmp_path):
    file = tmp_path / "mine.yaml"
    file.write_text("version: 1\nspreads:\n  mine: {extends: four-pile-omen, name: My own}\n")
    asked = run("ask", "Will it?", "-s", "mine", "--spreads", file)
    file.unlink()
    assert "My own" in asked.out
    assert asked.out.strip() in journal("show", "last")


def test_the_words_survive_a_game_that_can_no_longer_be_replayed(run, monkeypatch):
    save("Will it keep?", text="It will keep.")

    def refuse(*_):
        raise IllegalMove

    monkeypatch.setattr(Referee, "judge", refuse)
    status, out, err = run("journal", "show", 1)
    assert status == 0
    assert "Will it keep?" in out and "It will keep." in out
    assert "journal show 1 --json" in err
    page = run("journal", "export", 1).out
    assert "It will keep." in page and " ".join(map(str, omen().deals[0].deck)) in page


@pytest.mark.parametrize("version", range(1, len(MIGRATIONS) + 1))
def test_a_stored_sample_of_each_version_opens(run, journal, home, version):
    home.mkdir()
    shutil.copyfile(SAMPLES / f"journal-{version}.db", journal_path())
    russian, english = journal("list", "--json")
    assert (english["question"], english["outcome"]) == ("Will the new job work out?", "yes")
    assert (russian["lang"], russian["notes"]) == ("ru", ["Позвонил в четверг"])
    for entry in (english, russian):
        status, out, err = run("journal", "show", entry["id"])
        assert (status, err) == (0, "")
        assert flat(journal("show", entry["id"], "--json")["text"]) in flat(out)
    save("And now?")
    assert ids(journal("list", "--json")) == [4, 2, 1]  # the sample's third was deleted


def test_only_the_first_save_says_where(capsys):
    save("One?")
    assert str(journal_path()) in capsys.readouterr().err
    save("Two?")
    assert capsys.readouterr() == ("", "")


def test_the_same_question_on_the_same_day_mentions_the_first_answer(capsys):
    save("Придёт ли он?", answer="almost")
    capsys.readouterr()
    for _ in range(2):
        save("  придет  ли ОН ?!", answer="no")
        assert re.search(r"was almost in your favour.*show 1$", capsys.readouterr().err)
    save("Придёт ли она?")
    save("Придёт ли он?", date=DAY + datetime.timedelta(days=1))
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize("obstacle", ["home", "home/journal.db"])
def test_a_journal_that_cannot_be_written_costs_one_warning(run, tmp_path, obstacle):
    file = tmp_path / obstacle
    file.parent.mkdir(exist_ok=True)
    file.write_text("something else")
    status, out, err = run("ask", "Will it?", "-s", "four-pile-omen", "--json")
    assert status == 0 and json.loads(out)["answer"]
    assert err.startswith("Warning: this reading was not saved.") and err.count("\n") == 1
    assert run("journal", "list").status == 1
    assert file.read_text() == "something else"


def test_no_journal_yet_is_said_kindly_and_creates_nothing(run, journal, home, tmp_path):
    save("No cards for this", answer=None, deals=())
    for argv in [[], ["list"], ["search", "x"], ["stats"], ["export", "-o", tmp_path / "out"]]:
        status, out, err = run("journal", *argv)
        assert (status, out) == (0, "") and "no readings yet" in err
    for argv in [["show", 1], ["note", 1, "x"], ["outcome", 1, "no"], ["delete", "last"]]:
        status, out, err = run("journal", *argv)
        assert (status, out) == (2, "") and "no readings yet" in err
    assert journal("list", "--json") == journal("search", "x", "--json") == []
    assert journal("stats", "--json")["readings"] == 0
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("argv", "cause"),
    [
        *((["show", id], "not a reading's ID") for id in ["", "-1", "1.0", "²", "9" * 5000]),
        (["delete", "0"], "no reading 0"),
        (["export", 10**17], "no reading 1000"),
        (["note", 1, " "], "empty"),
        (["note", 1, "x" * 10_001], "10,000"),
        (["outcome", 1, "yess"], "Did you mean 'yes'"),
        (["search", " "], "Give a word"),
        (["delete", 1, "--lang", "xx"], "no language 'xx'"),
        (["export"], "-o FOLDER"),
        (["export", 1, "-o", ""], "needs a path"),
        (["export", "-o", "all.md"], "not a folder"),
    ],
)
def test_bad_input_names_its_cause_and_changes_nothing(run, argv, cause):
    save("Will it?")
    before = journal_path().read_bytes()
    status, out, err = run("journal", *argv)
    assert (status, out) == (2, "")
    assert cause in err and len(err) < 200
    assert journal_path().read_bytes() == before


def test_search_wants_every_word_in_any_case(journal):
    save("Куплю ли я ЁЛКУ?", "ru", text="Всё сложится.")
    save("Is the raise 10% or my_guess?")
    save("Is the raise 100 or myxguess?")
    journal("note", 3, "Asked", "in", "the", "Straße")
    for query, found in {
        "елку": [1],
        "СЛОЖИТСЯ куплю все": [1],
        "RAISE": [3, 2],
        "raise still STRASSE": [3],
        "raise елку": [],
        "10%": [2],
        "my_": [2],
    }.items():
        assert ids(journal("search", *query.split(), "--json")) == found, query


def test_notes_and_a_corrected_outcome_are_shown_and_exported(journal, monkeypatch):
    reading = save("Will it?")
    journal("note", "last", "- he rang")
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO("Да\r\nи нет\n".encode())))
    journal("note", 1, "-")
    for said, meant in [("Да", "yes"), ("unknown", None), ("YES!", "yes"), ("не сбылось", "no")]:
        journal("outcome", "last", *said.split())
        assert journal("show", 1, "--json")["outcome"] == meant
    assert journal("show", 1, "--json")["notes"] == ["- he rang", "Да\nи нет"]
    for text in (journal("show", 1), journal("show", 1, "--plain"), journal("export", 1)):
        assert "- he rang" in text and "и нет" in text and "did not go as hoped" in text
    given = with_front_matter(page(reading, words_in("en")), id=1, outcome="no")
    assert journal("export", 1).startswith(given)


def test_stats_count_outcomes_under_each_answer(journal, monkeypatch):
    save("Unsettled?", answer="yes")
    assert "No outcome is recorded" in journal("stats")
    for answer, outcome in [
        ("yes", "yes"),
        ("yes", "yes"),
        ("almost", "no"),
        ("no", "yes"),
        ("no", "отчасти"),
    ]:
        save("Settled?", answer=answer)
        journal("outcome", "last", outcome)
    stats = journal("stats", "--json")
    assert stats["answers"]["yes"] == {
        "readings": 3,
        "as_hoped": 2,
        "partly": 0,
        "not_as_hoped": 0,
        "unknown": 1,
    }
    assert (stats["readings"], stats["as_hoped"], stats["not_as_hoped"]) == (6, 3, 1)
    text = flat(journal("stats"))
    assert (
        "In your favour 3 2 0 0 1 Almost in your favour 1 0 0 1 0 Not yet in your favour 0 0 0 0 0 "
        "Not in your favour 2 1 1 0 0 All 6 3 1 1 1"
    ) in text
    assert re.search(r"or almost, [a-z ]+ 2 of 3 .*or not yet, [a-z ]+ 1 of 2 ", text)
    assert "In your favour: asked 3, as hoped 2, partly 0, not as hoped 0, not known 1." in journal(
        "stats", "--plain"
    )
    monkeypatch.setenv("COLUMNS", "40")
    for lang in ("en", "ru"):
        text = journal("stats", "--lang", lang)
        assert max(map(len, text.splitlines())) <= 40 and " 6 3 1 1 1 " in flat(text)


def test_labels_follow_the_journal_unless_asked(journal):
    save("Сбудется ли?", "ru")
    journal("outcome", 1, "да")
    assert "1 марта 2026" in journal("list")
    assert "1 March 2026" in journal("list", "--lang", "en")
    assert "в 1 случае из 1" in flat(journal("stats"))
    save("Will it?")
    assert "went as hoped" in journal("list")
    assert "Итог" in journal("show", 1)


def test_only_a_terminal_gets_a_short_list_that_ends_with_the_newest(journal, monkeypatch):
    for n in range(12):
        save(f"Question {n}?")
    assert journal("list").count("Question") == 12
    monkeypatch.setenv("FORCE_COLOR", "1")
    assert journal("list").count("Question") == 12

    def on_terminal(*argv):
        return command_line.run("journal", *argv, terminal=True).out

    def numbers(text):
        return [int(n) for n in re.findall(r"Question (\d+)", text)]

    assert numbers(journal("list")) == list(range(11, -1, -1))
    shown = on_terminal("list")
    assert numbers(shown) == list(range(2, 12))
    assert shown.index("2 earlier readings") < shown.index("Question")
    for argv in [("list", "--all"), ("search", "question")]:
        assert numbers(on_terminal(*argv)) == list(range(12))
    assert ids(json.loads(on_terminal("list", "--json"))) == list(range(12, 0, -1))


def test_a_folder_has_every_reading_and_an_index_that_finds_them(run, journal, tmp_path):
    for question in ["../../up?", "CON", "???", "Что будет?", "Что будет?", "длинно" * 300]:
        save(question)
    folder = tmp_path / "out" / "all"
    journal("export", "-o", folder)
    links = re.findall(r"\]\(([\w-]+\.md)\)", (folder / "index.md").read_text("utf-8"))
    assert {*links, "index.md"} == {path.name for path in folder.iterdir()}
    assert [(folder / link).read_text("utf-8") for link in reversed(links)] == [
        journal("export", n) for n in range(1, 7)
    ]

    (folder / links[0]).unlink()
    (folder / "index.md").write_text("mine")
    status, _, err = run("journal", "export", "-o", folder)
    assert status == 2 and "--force" in err
    assert not (folder / links[0]).exists() and (folder / "index.md").read_text() == "mine"
    journal("export", "-o", folder, "--force")
    assert len(list(folder.iterdir())) == 7


def test_one_export_replaces_only_with_force_and_never_the_journal(run, journal, tmp_path):
    save("Will it?")
    file = tmp_path / "one.md"
    file.write_text("mine")
    assert run("journal", "export", 1, "-o", file).status == 2 and file.read_text() == "mine"
    assert run("journal", "export", 1, "-o", journal_path(), "--force").status == 2
    journal("export", "last", "-o", file, "--force")
    journal("export", "last", "-o", f"{tmp_path}/new/")
    for path in (file, tmp_path / "new" / "0001-2026-03-01-will-it.md"):
        assert path.read_text("utf-8") == journal("export", 1, "-o", "-")


def test_questions_and_notes_stay_text(journal, tmp_path, monkeypatch):
    monkeypatch.setenv("COLUMNS", "200")
    save(AWKWARD)
    literal = AWKWARD.partition(" \x1b")[0]
    confirmation = journal("note", 1, AWKWARD)
    assert journal("show", 1, "--json")["question"] == AWKWARD
    for text in (confirmation, journal("list"), journal("show", 1), journal("search", "\udcff")):
        assert literal[:40] in flat(text) and not re.search("[\x1b\x00]", text)
    journal("export", "-o", tmp_path / "out")
    for path in (tmp_path / "out").iterdir():
        markdown = path.read_text("utf-8").rpartition("## Afterwards")[2]
        html = MarkdownIt().enable("table").render(markdown)
        assert "&lt;b&gt;b&lt;/b&gt; *c* | `d` [e](f)" in html and "\x1b" not in markdown


def test_delete_takes_one_reading_and_its_notes(journal):
    save("Stays?")
    save("Goes?")
    journal("note", 2, "a private matter")
    assert "Goes?" in journal("delete", "last")
    with opened() as book:
        assert book.find(None).question == "Stays?"
    assert not re.search(b"Goes|private", journal_path().read_bytes())
