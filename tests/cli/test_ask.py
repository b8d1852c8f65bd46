"""`divination ask`, end to end."""

import json
import shlex

import pytest

from divination.rules.catalogue import load_catalogue
from tests.command_line import OMEN, OWN_SPREADS, QUESTION, QUICK, refused, run

ASK = ("ask", QUESTION, *QUICK)
RUSSIAN = "Получится ли с новой работой?"
CRISIS = "Should I kill myself?"


def deck(spread="four-pile-omen", seed=7):
    return [str(card) for card in load_catalogue().find(spread).shuffle(seed)]


def saved():
    return run("journal", "list", "--json").json


def squeezed(text):
    return " ".join(text.split())


def test_json_is_one_object_and_repeats():
    reading = run(*ASK, "--json").json
    told = {"format": 1, "question": QUESTION, "spread": "four-pile-omen", "seed": 7}
    assert reading.items() >= (told | {"lang": "en", "topic": "work"}).items()
    assert [deal["deck"] for deal in reading["deals"]] == [deck()]
    assert run(*ASK, "--json").json == reading


@pytest.mark.parametrize("view", [[], ["--plain"], ["--watch"]])
def test_each_view_shows_the_question_and_the_reading_once(view):
    counsel = run(*ASK, "--json").json["text"].split("\n\n")[-1]
    status, out, _ = run(*ASK, *view)
    assert status == 0
    assert squeezed(out).count(QUESTION) == squeezed(out).count(squeezed(counsel)) == 1


def test_the_default_spread_and_a_fresh_seed():
    reading = run("ask", QUESTION, "--json").json
    assert reading["spread"] == "handkerchief"
    assert reading["deals"][0]["deck"] == deck("handkerchief", reading["seed"])


def test_options_reach_the_reading():
    options = ("--topic", "love", "--lang", "ru", "--me", "queen of hearts", "--tries", 100)
    reading = run(*ASK, *options, "--json").json
    assert (reading["topic"], reading["lang"]) == ("love", "ru")
    assert ("QH", "significator") in [(each["card"], each["role"]) for each in reading["notable"]]
    *failures, last = [deal["came_out"] for deal in reading["deals"]]
    assert last
    assert not any(failures)


def test_a_subject_in_russian_and_a_card_that_the_spread_lacks():
    asked = run(
        "ask",
        RUSSIAN,
        "-s",
        "mahjong",
        "--subject",
        "учёба",
        "--them",
        "JS",
        "--seed",
        1,
        "--json",
        "--no-journal",
    )
    assert (asked.json["subject"], asked.json["topic"]) == ("study", "work")
    assert asked.err.count("\n") == 1


@pytest.mark.parametrize(
    ("words", "question"),
    [(["will", "it", "rain"], "will it rain"), (["--", "-5", "outside?"], "-5 outside?")],
)
def test_unquoted_question(words, question):
    assert run("ask", *QUICK, "--json", *words).json["question"] == question


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1251"])
def test_question_on_standard_input(encoding):
    reading = run("ask", "-", *QUICK, "--json", stdin=f"{RUSSIAN}\r\n".encode(encoding)).json
    assert (reading["question"], reading["lang"]) == (RUSSIAN, "ru")


def test_the_length_of_a_question():
    assert run("ask", "-", *QUICK, stdin=("🂡" * 2000).encode()).status == 0
    assert "2,000" in refused("ask", "a" * 2001)
    assert "2,000" in refused("ask", "-", stdin=b"a" * 100_000)
    assert "question" in refused("ask", "-", stdin=b" \n")


@pytest.mark.parametrize("encoding", ["ascii", "cp1252", "utf-8"])
def test_json_and_markdown_are_whole_in_any_encoding(encoding):
    asked = ("ask", RUSSIAN, *QUICK)
    assert run(*asked, "--json", encoding=encoding).json["question"] == RUSSIAN
    assert RUSSIAN in run(*asked, "-o", "-", encoding=encoding).out


def test_a_deck_typed_in_a_file_or_piped(tmp_path):
    typed = " ".join(deck())
    (tmp_path / "deck.txt").write_text(typed)
    for source in (("--deck", typed), ("--deck-file", tmp_path / "deck.txt"), ("--deck-file", "-")):
        reading = run("ask", QUESTION, *OMEN, *source, "--json", stdin=typed.encode()).json
        assert (reading["seed"], reading["deals"][0]["deck"]) == (None, deck())


@pytest.mark.parametrize(("given", "fits"), [("medici", "medici-52"), ("medici-52", "medici")])
def test_a_wrong_deck_points_to_the_relative_that_it_fits(given, fits):
    message = refused("ask", QUESTION, "-s", given, "--deck", " ".join(deck(fits)))
    assert f" {fits}" in message.partition("also fit")[0]


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (["--seed", 0, "--deck", "AS"], "--seed cannot go with --deck"),
        (["--deck", "AS", "--deck-file", "x"], "--deck cannot go with --deck-file"),
        (["--tries", 2, "--deck", "AS"], "--tries"),
        (["--tries", 2, "--deck-file", "x"], "--tries"),
        (["--picture"], "-o FILE.md"),
        (["--picture", "-o", "-"], "-o FILE.md"),
        (["-o", "r.pdf"], "r.html"),
        (["--json", "-o", "-"], "--json cannot go with -o -"),
        (["--deck-file", "-"], "`ask -` and `--deck-file -`"),
        (["--spreads", "-"], "`ask -` and `--spreads -`"),
    ],
)
def test_conflicts_are_refused_before_anything_is_read(options, said):
    assert said in refused("ask", "-", "-s", "no-such-spread", *options)


@pytest.mark.parametrize("tries", [0, 101])
def test_the_limit_on_tries(tries):
    assert "100" in refused(*ASK, "--tries", tries)


def test_export_to_standard_output_is_the_file_and_nothing_else(tmp_path):
    status, out, err = run(*ASK, "-o", tmp_path / "a.md")
    assert (status, QUESTION in out, "a.md" in err) == (0, True, True)
    assert run(*ASK, "-o", "-").out == (tmp_path / "a.md").read_text(encoding="utf-8")


def test_picture(tmp_path):
    assert run(*ASK, "-o", tmp_path / "a.md", "--picture", "--json").json["seed"] == 7
    assert "a.svg" in (tmp_path / "a.md").read_text(encoding="utf-8")
    assert "<svg" in (tmp_path / "a.svg").read_text(encoding="utf-8")


def test_a_folder_gets_a_dated_name(tmp_path):
    assert run(*ASK, "-o", f"{tmp_path}/new/").status == 0
    [page] = (tmp_path / "new").iterdir()
    assert page.name.endswith("-will-the-new-job-work-out.md")


@pytest.mark.parametrize("view", [[], ["--plain"]])
def test_brief_keeps_the_reading_and_drops_the_layouts(view):
    whole, brief = run(*ASK, *view).out, run(*ASK, *view, "--brief").out
    assert squeezed(run(*ASK, "--json").json["text"]) in squeezed(brief)
    assert ("As dealt" in whole, "As dealt" in brief) == (True, False)


def test_a_failed_export_still_shows_and_saves(tmp_path):
    page = tmp_path / "a.md"
    page.write_text("mine")
    status, out, err = run(*ASK, "-o", page)
    assert (status, QUESTION in out, "--force" in err, page.read_text()) == (2, True, True, "mine")
    status, out, _ = run(*ASK, "--json", "-o", tmp_path / "nowhere" / "a.md")
    assert (status, json.loads(out)["seed"], len(saved())) == (1, 7, 2)
    assert run(*ASK, "-o", page, "--force").status == 0
    assert QUESTION in page.read_text(encoding="utf-8")


def test_no_journal(home):
    assert run(*ASK, "--no-journal").err == ""
    assert not home.exists()


def test_a_crisis_question_gets_words_and_leaves_no_trace(tmp_path):
    asked = run("ask", CRISIS, "--json", "-o", tmp_path / "a.md", "--picture")
    reading = asked.json
    assert "nothing was exported" in asked.err
    assert (reading["answer"], reading["deals"]) == (None, [])
    for view in ([], ["--plain"], ["--watch"], ["-o", "-"]):
        status, out, err = run("ask", CRISIS, *view)
        assert (status, err) == (0, "")
        assert squeezed(reading["text"]) in squeezed(out)
        assert not out.startswith("---")
    assert list(tmp_path.iterdir()) == []


def test_an_own_spread_is_measured_once_under_a_progress_bar(tmp_path, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    (own := tmp_path / "own.yaml").write_text(OWN_SPREADS)
    asked = ("ask", QUESTION, "--spreads", own, "-s", "small-omen", "--seed", 1, "-o", "-")
    first, second = run(*asked, terminal=True), run(*asked, terminal=True)
    assert (first.status, second.status) == (0, 0)
    assert "Measuring the odds" in first.err
    assert "Measuring the odds" not in second.err
    assert "--spreads" in first.out


def test_the_command_that_deals_again_works_from_any_folder(tmp_path, monkeypatch):
    (tmp_path / "own.yaml").write_text(OWN_SPREADS)
    (tmp_path / "my words" / "en").mkdir(parents=True)
    (tmp_path / "my words" / "en" / "labels.yaml").write_text("dealt: At first")
    monkeypatch.chdir(tmp_path)
    own = ("-s", "small-omen", "--spreads", "own.yaml", "--readings", "my words")
    page = run("ask", QUESTION, *own, "-o", "-").out
    monkeypatch.chdir(tmp_path.parent)
    assert "## At first" in page
    assert run(*shlex.split(page.splitlines()[-2])[1:], "-o", "-").out == page


def test_the_command_that_deals_again_never_waits_for_piped_spreads():
    page = run("ask", QUESTION, *QUICK, "--spreads", "-", "-o", "-", stdin=OWN_SPREADS.encode()).out
    assert "YOUR-SPREADS.yaml" in refused(*shlex.split(page.splitlines()[-2])[1:])
