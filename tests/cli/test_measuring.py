"""`divination solve` and `divination odds`."""

import json
import os
import signal
import subprocess
import sys
from contextlib import suppress
from random import Random

import pytest

from divination.language.words import Words
from divination.odds.statistics import Odds
from divination.rules.catalogue import load_catalogue
from divination.views.terminal.odds import MOST_BARS, chance, failures_binned, odds_told, percent
from tests.command_line import OMEN, OWN_SPREADS, QUESTION, refused, run, start

SPREAD = load_catalogue().find("four-pile-omen")


def line(seed):
    return " ".join(map(str, SPREAD.shuffle(seed)))


def test_solve_prints_the_deal_that_ask_reads():
    [deal] = run("ask", QUESTION, *OMEN, "--seed", 3, "--json").json["deals"]
    assert run("solve", *OMEN, "--seed", 3).json == deal
    assert run("solve", *OMEN, "--deck", line(3)).json == deal


def test_solve_stops_at_a_bad_line_and_names_it():
    lines = [line(1), "", "# a comment", line(2), line(3).partition(" ")[2], line(4)]
    status, out, err = run("solve", *OMEN, "--decks", "-", stdin="\n".join(lines).encode())
    assert [" ".join(json.loads(deal)["deck"]) for deal in out.splitlines()] == [line(1), line(2)]
    assert status == 2
    assert err.startswith("Error: Standard input, line 5: ")


def test_solve_answers_each_deck_before_the_next_is_sent():
    with start("solve", *OMEN, "--decks", "-", stdin=subprocess.PIPE) as process:
        for seed in range(3):
            process.stdin.write(f"{line(seed)}\n".encode())
            process.stdin.flush()
            assert " ".join(json.loads(process.stdout.readline())["deck"]) == line(seed)
    assert process.returncode == 0


def test_solve_hands_on_the_budget(monkeypatch):
    from divination.game import auto as game

    budgets, play = [], game.play
    monkeypatch.setattr(game, "play", lambda *args: budgets.append(args[2]) or play(*args))
    run("solve", *OMEN, "--seed", 1, "--budget", 5)
    run("solve", *OMEN, "--seed", 1)
    assert budgets == [5, None]


def test_solve_needs_exactly_one_source():
    assert "--seed N, --deck CARDS or --decks FILE" in refused("solve", *OMEN)
    assert "cannot go with" in refused("solve", "--seed", 1, "--decks", "-")


def test_an_own_spread_is_solved_and_surveyed_without_first_measuring_it(tmp_path, home):
    (own := tmp_path / "own.yaml").write_text(OWN_SPREADS)
    assert len(run("solve", "--spreads", own, "-s", "small-omen", "--seed", 1).json["deck"]) == 8
    assert run("odds", "small-omen", "--spreads", own, "--deals", 9, "--json").json["deals"] == 9
    assert not home.exists()


def test_odds_depend_on_the_seed_and_not_on_the_jobs():
    asked = ("odds", SPREAD.id, "--deals", 250, "--json")
    odds = run(*asked, "--jobs", 1).json
    assert odds == run(*asked, "--jobs", 2).json
    assert odds["left"] != run(*asked, "--jobs", 1, "--seed", 1).json["left"]
    assert odds["deals"] == sum(odds["ways"].values()) == 250
    assert odds["interval"][0] < odds["came_out"] / 250 < odds["interval"][1]


@pytest.mark.parametrize(("columns", "encoding"), [(80, "utf-8"), (40, "ascii")])
def test_odds_as_text(monkeypatch, columns, encoding):
    monkeypatch.setenv("COLUMNS", str(columns))
    asked = ("odds", SPREAD.id, "--deals", 100)
    odds, out = run(*asked, "--json").json, run(*asked, encoding=encoding).out
    assert f"Came out: {odds['came_out']} ({odds['came_out']}.0%)" in out
    assert max(map(len, out.splitlines())) <= columns
    bars = out.partition("how much was left\n")[2].splitlines()
    assert sum(int(bar.split()[1]) for bar in bars) == 100 - odds["came_out"]
    assert "?" not in out


def test_the_default_number_of_deals_goes_by_whether_there_are_choices(monkeypatch):
    def measure(spread, deals, *_):
        yield Odds({1: deals}, {"none": deals})

    monkeypatch.setattr("divination.odds.measure.measure", measure)
    assert run("odds", "golf", "--json").json["deals"] == 200
    assert "20,000 deals\nIt did not come out once." in run("odds", "medici").out


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal and process groups")
def test_ctrl_c_prints_the_odds_so_far_and_leaves_no_workers(monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    screen, terminal = os.openpty()
    asked = ("odds", SPREAD.id, "--deals", 10**9, "--json")
    with start(*asked, stderr=terminal, start_new_session=True) as process:
        os.close(terminal)
        try:
            shown = b""
            while b"00/1000000000" not in shown:
                shown += os.read(screen, 4096)
            os.killpg(process.pid, signal.SIGINT)  # as a terminal does: to the workers too
            with suppress(OSError):  # raised once no process holds the terminal open
                while more := os.read(screen, 4096):
                    shown += more
            assert process.wait() == 130
        finally:
            process.kill()
            os.close(screen)
        assert 0 < json.load(process.stdout)["deals"] < 10**9
    assert b"Stopped after" in shown
    assert b"Traceback" not in shown


@pytest.mark.parametrize(
    ("came_out", "deals", "said"),
    [
        (233, 1000, "23%"),
        (380, 50_000, "1 in 130"),
        (2, 200, "2 of 200"),
        (0, 50_000, "0 of 50,000"),
        (999, 1000, "99.90%"),
        (200, 200, "200 of 200"),
    ],
)
def test_the_odds_at_a_glance(came_out, deals, said):
    assert chance(Odds({0: came_out, 5: deals - came_out}), Words()) == said


def test_a_small_share_is_never_rounded_to_nothing():
    assert [percent(share, Words("ru")) for share in (0, 0.00002, 0.5)] == [
        "0%",
        "0,0020%",
        "50,0%",
    ]


def test_ways_are_told_only_where_they_add_to_the_wins():
    left = {0: 10, 4: 90}
    assert "every card known" not in odds_told(Odds(left, {"found": 10, "unknown": 90}), Words())
    told = odds_told(Odds(left, {"found": 30, "none": 65, "unknown": 5}), Words())
    assert "found in 30.0% of the deals. 5.0% were left undecided." in told


def test_the_histogram_counts_each_failure_in_the_bar_that_names_it():
    random = Random(1)
    for _ in range(200):
        step, most = random.choice((1, 2)), random.randint(1, 150)
        left = {step * random.randint(1, most): random.randint(1, 9) for _ in range(20)}
        bins = failures_binned(Odds(left | {0: 3}))
        assert len(bins) <= MOST_BARS
        assert sum(count for *_, count in bins) == sum(left.values())
        for least, furthest, count in bins:
            assert count == sum(n for cards, n in left.items() if least <= cards <= furthest)
