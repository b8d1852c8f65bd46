"""A question with no command, the prompt and its next steps, and `divination today`."""

import datetime
import json

import pytest

from divination.cli import today
from tests.command_line import OMEN, QUESTION, QUICK, refused, run


def saved():
    return [entry["question"] for entry in run("journal", "list", "--json").json]


def typed(*lines, argv=OMEN):
    return run(*argv, stdin="".join(f"{line}\n" for line in lines).encode(), terminal=True)


@pytest.mark.parametrize(
    "words",
    [
        ["Will it rain?"],
        ["can", "I", "win"],
        ["as", "it", "stands", "will", "I", "win"],
        ["help", "me", "choose"],
        ["Today?"],
        ["play or work?"],
        ["love"],
        ["car", "or", "bike?"],
        ["будет", "ли", "дождь"],
        ["--", "spreads"],
    ],
)
def test_words_that_are_no_command_are_a_question(words):
    reading = run(*QUICK, "--json", *words).json
    assert reading == run("ask", *QUICK, "--json", *words).json
    assert reading["question"] == " ".join(words).removeprefix("-- ")


def test_options_may_follow_the_question_or_come_before_a_command():
    assert run(QUESTION, *QUICK, "--json").json["spread"] == "four-pile-omen"
    assert run("--json", *OMEN, "today").json["form"] == "day"
    assert len(run("--json", "journal", "list").json) == 2


@pytest.mark.parametrize(
    ("words", "meant"),
    [
        (["aks", "will", "it", "rain"], "ask"),
        (["Ask", "Why?"], "ask"),
        (["spread"], "spreads"),
        (["jurnal", "list"], "journal"),
        (["jornl"], "journal"),
        (["conf"], "config"),
        (["tody", "--json"], "today"),
        (["-s", "medici", "slove"], "solve"),
        (["history"], "journal"),
        (["journal", "lsit"], "list"),
        (["config", "sett", "me", "QH"], "set"),
    ],
)
def test_a_slip_for_a_command_is_caught(words, meant):
    assert f"Did you mean '{meant}'?" in refused(*words)
    assert saved() == []


def test_a_question_that_starts_with_a_command_is_told_the_way_out():
    assert "put ask before it" in refused("today", "or", "tomorrow?")


def test_half_a_letter_at_the_prompt_costs_only_that_letter():
    assert run(*OMEN, stdin=b"\xd0Will it?\n", terminal=True).status == 0
    assert saved()[0].endswith("Will it?")


def test_help_as_a_word():
    assert run("help") == run("--help")
    assert run("help", "journal", "list") == run("journal", "list", "-h")


def test_options_alone_ask_for_the_question_only_on_a_terminal():
    assert "QUESTION" in refused("-s", "medici")
    assert typed(QUESTION, argv=("-s", "medici")).status == 0
    assert run("journal", "show", "last", "--json").json["spread"] == "medici"


def test_asking_again_deals_afresh():
    status, out, _ = typed("First?", "1", "Second?", "And a third?", "", "Never?", argv=QUICK)
    assert (status, out.count("[1] ask again")) == (0, 3)
    assert saved() == ["And a third?", "Second?", "First?"]
    seeds = {run("journal", "show", id, "--json").json["seed"] for id in (1, 2, 3)}
    assert len(seeds) == 3 and 7 in seeds


def test_saving_survives_a_slip_and_suggests_a_name(tmp_path, monkeypatch):
    (folder := tmp_path / "here").mkdir()
    monkeypatch.chdir(folder)
    status, _, err = typed(QUESTION, "3", "a.pdf", "3", "a.md", "save", "")
    assert (status, err.count("Error: ")) == (0, 1)
    assert sorted(file.suffix for file in folder.iterdir()) == [".html", ".md"]
    assert saved() == [QUESTION]


def test_playing_next_keeps_the_question_and_the_spread():
    assert typed(QUESTION, "2", "auto", argv=(*QUICK, "--plain")).status == 0
    asked, played = (run("journal", "show", id, "--json").json for id in (1, 2))
    assert (played["question"], played["spread"]) == (QUESTION, asked["spread"])
    assert played["seed"] != asked["seed"]


def test_no_menu_follows_a_question_that_gets_no_cards():
    status, out, _ = typed("Should I kill myself?", "1", QUESTION)
    assert (status, "ask again" in out, saved()) == (0, False, [])


def test_today_is_the_same_all_day_and_saved_once(monkeypatch):
    assert run("today", *OMEN, "--no-journal").status == 0
    assert saved() == []
    first, again = (run("today", *OMEN, "--json") for _ in range(2))
    assert (first.json, again.err) == (again.json, "")
    russian = run("today", *OMEN, "--json", "--lang", "ru-RU").json
    assert russian["deals"] == first.json["deals"]
    assert (first.json["form"], russian["form"], russian["lang"]) == ("day", "day", "ru")
    assert len(saved()) == 1

    tomorrow = today.local_date() + datetime.timedelta(days=1)
    monkeypatch.setattr(today, "local_date", lambda: tomorrow)
    assert run("today", *OMEN, "--json").json["seed"] != first.json["seed"]
    assert len(saved()) == 2


def test_today_differs_between_users_even_if_nothing_can_be_kept(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    seeds = []
    for home in ("anna", "boris", "file/clara", "file/denis"):
        monkeypatch.setenv("DIVINATION_HOME", str(tmp_path / home))
        [seed] = {json.loads(run("today", *OMEN, "--json").out)["seed"] for _ in range(2)}
        seeds.append(seed)
    assert len(set(seeds)) == 4 and max(seeds) < 2**53
