"""Everything in a reading comes back, and an old one gains only what is true of it."""

import datetime
from dataclasses import fields, replace
from functools import cache

from divination.cards.card import BY_CODE
from divination.cli.journal import keep
from divination.game.auto import play
from divination.game.judge import recorded
from divination.game.record import Game
from divination.game.session import Session
from divination.game.transcript import transcript
from divination.journal.restore import restored
from divination.journal.store import opened
from divination.language.words import Words
from divination.reading.result import Notable, Paragraph, Reading
from divination.rules.catalogue import load_catalogue
from divination.views.json import move_json
from tests.command_line import QUESTION, QUICK, ROOT, run


@cache
def full_reading():
    spread = load_catalogue().find("golf")
    lost = next(g for seed in range(50) if (g := play(spread, spread.shuffle(seed))).crossroads)
    game = replace(lost, by="both", ended="time", undos=3, hints=2, peeked=True)
    return Reading(
        question="Tea or coffee?",
        date=datetime.date(2026, 3, 1),
        spread=spread,
        seed=2**64 - 1,
        lang="en",
        topic="work",
        answer="no",
        deals=(lost, game),
        notable=(Notable(game.deck[3], "key", "A name", "A meaning."),),
        paragraphs=(Paragraph("answer", "Tea. Surely.", "Tea."),),
        tries=3,
        me=BY_CODE["QH"],
        them=BY_CODE["KS"],
        subject="study",
        form="choice",
        care="money",
        options=("Tea", "coffee"),
        chosen=0,
        facts="Seven were left.",
        notices=("Not kept.",),
    )


def saved(number):
    with opened() as journal:
        snapshot = journal.snapshot(journal.find(number))
    return snapshot, restored(snapshot, Words())


def test_every_field_of_a_reading_and_its_games_comes_back():
    reading = full_reading()
    for value, kind in [(reading, Reading), (reading.deals[-1], Game)]:
        untried = [f.name for f in fields(kind) if getattr(value, f.name) == f.default]
        assert not untried, "give the new field a value above, and keep it in the snapshot"
    keep(reading, Words())
    assert replace(saved(1)[1], spread=reading.spread) == replace(reading, notices=())
    assert run("journal", "list", "--json").json[0]["subject"] == "study"


def test_watch_is_given_the_saved_game(monkeypatch):
    keep(full_reading(), Words())
    watched = []
    monkeypatch.setattr(
        "divination.views.terminal.watch.watch", lambda reading, *_: watched.append(reading.deals)
    )
    assert "Surely" in run("journal", "show", 1).out and not watched
    assert "Surely" in run("journal", "show", 1, "--watch").out
    assert watched == [full_reading().deals]


def test_the_daily_reading_is_saved_once_a_day(capsys):
    reading = full_reading()
    keep(reading, Words())
    capsys.readouterr()
    for days in (0, 0, 1, 1):
        keep(replace(reading, date=reading.date + datetime.timedelta(days)), Words(), daily=True)
    assert capsys.readouterr().err == ""
    dates = [entry["date"] for entry in run("journal", "list", "--json").json]
    assert dates == ["2026-03-02", "2026-03-01", "2026-03-01"]


def test_a_page_in_the_users_own_words_is_kept_as_it_was():
    run("ask", QUESTION, *QUICK, "--readings", ROOT / "tests/data/release-1/readings")
    assert "## The deal\n" in run("journal", "export", 1).out


def test_an_old_reading_gains_keys_and_keeps_its_solution_and_its_page(old_journal):
    for number in range(1, 6):
        snapshot, reading = saved(number)
        solution = snapshot["result"]["deals"][-1]["solution"]
        found = reading.deals[-1].solution
        assert (found is None) == (solution is None)
        for move, given in zip(found or (), solution or (), strict=True):
            assert move_json(move).items() >= given.items()

        shown = run("journal", "show", number, "--json").json
        assert shown["text"].startswith(shown["headline"]) and shown["subject"] is None
        assert (shown["deals"][-1]["by"], shown["deals"][-1]["undos"]) == ("auto", 0)
        assert all(card["name"] and card["meaning"] for card in shown["notable"])

        _, front, body = run("journal", "export", number).out.split("---\n", 2)
        assert f"id: {number}\n" in front and "tags:" in front and "outcome:" in front
        assert body.startswith(snapshot["page"].split("---\n", 2)[2])


def test_the_page_of_a_game_played_by_hand_has_the_command_that_replays_it():
    spread = load_catalogue().find("golf")
    session = Session(spread, spread.shuffle(5))
    for _ in range(4):
        session.apply(session.legal()[-1].step, by_hand=True)
    session.undo()
    game = recorded(session, "stopped")
    keep(replace(full_reading(), seed=5, deals=(game,), notable=(), tries=1), Words())
    assert saved(1)[1].deals == (game,)
    assert transcript(game) in run("journal", "export", 1).out
