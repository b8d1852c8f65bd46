"""`divination play`: what it keeps, what it gives at the end, and what it refuses."""

import json
import os
import re
import select
import shlex
import shutil
import signal
import subprocess
import sys

import pytest

from divination.play import winnable
from divination.play.clock import Clock, read_limit
from divination.play.kept import kept_files, kept_games
from divination.rules.catalogue import is_bundled
from tests.command_line import OWN_SPREADS, QUESTION, refused, run, start

GOLF = ("-s", "golf", "--seed", 1)
posix = pytest.mark.skipif(os.name != "posix", reason="It needs signals and a pseudo-terminal.")


def play(*argv, lines=()):
    return run("play", *argv, stdin="".join(f"{line}\n" for line in lines).encode())


def kept():
    return next(kept_games(pytest.fail))


def test_a_question_is_read_saved_and_dealt_again_as_it_was_played(tmp_path):
    lines = ["draw", "undo", "nonsense", "hint", "draw", "draw", "stop"]
    done = play(QUESTION, *GOLF, "--json", "-o", tmp_path / "page.md", lines=lines)
    (deal,) = done.json["deals"]
    assert [deal[key] for key in ("by", "ended", "undos", "hints")] == ["hand", "stopped", 1, 1]
    assert "Golf is dealt" in done.err and "nonsense" in done.err
    assert run("journal", "show", 1, "--json").json["deals"] == [deal]
    assert not kept_files()

    command = re.search(r"divination play .*", (tmp_path / "page.md").read_text())[0]
    assert run(*shlex.split(command)[1:], "--json").json == done.json


def test_with_no_question_there_is_a_deal_and_no_reading(home):
    deal = play(*GOLF, "--json", lines=["auto"]).json
    assert deal == run("ask", QUESTION, *GOLF, "--json", "--no-journal").json["deals"][0]
    assert "seed 1" in play(*GOLF, lines=["draw", "stop"]).out
    assert "stopped" in play(*GOLF, "--plain", lines=["draw", "stop"]).out
    assert not (home / "journal.db").exists()


def test_a_script_that_plays_into_a_dead_end_has_ended_its_game():
    deal = play("-s", "handkerchief", "--seed", 1, "--json", lines=["1"] * 26).json
    assert (deal["by"], deal["ended"]) == ("hand", "stuck")


def test_a_question_that_gets_no_cards_gets_no_game(home):
    done = play("Should I kill myself?", "--json", lines=["moves"])
    assert (done.json["answer"], done.json["deals"], done.err) == (None, [], "")
    assert not home.exists()


@pytest.mark.parametrize("leaving", [["quit", "draw"], []])
def test_a_game_that_is_left_is_kept_and_resumed(leaving, home):
    left = play(QUESTION, *GOLF, "--json", "--no-journal", lines=["draw", "undo", "draw", *leaving])
    assert (left.status, left.out) == (0, "") and "--resume" in left.err
    assert is_bundled(kept().game.spread)
    reading = play("--resume", "--json", lines=["draw", "stop"]).json
    (deal,) = reading["deals"]
    assert (reading["question"], reading["seed"]) == (QUESTION, 1)
    assert (len(deal["moves"]), deal["undos"], deal["by"]) == (2, 1, "hand")
    assert not (home / "journal.db").exists()
    assert "No unfinished game" in refused("play", "--resume")


def test_a_new_game_leaves_the_kept_one_alone_and_says_so():
    play(*GOLF, lines=["draw"])
    assert "1 other unfinished game" in play("-s", "medici").err
    play("-s", "pyramid", lines=["stop"])
    assert "Golf, after 1 move" in play("--resume", "-s", "гольф").out
    assert "golf is thrown away" in play("--discard").err
    assert "Medici" in play("--resume").out


def test_a_kept_game_outlives_the_users_files(tmp_path):
    spreads, words = tmp_path / "own.yaml", tmp_path / "words"
    spreads.write_text(OWN_SPREADS)
    (words / "en").mkdir(parents=True)
    (words / "en" / "play.yaml").write_text("lines: {no_choices: Carry on.}")
    play(QUESTION, "-s", "small-omen", "--seed", 1, "--spreads", spreads, "--readings", words)
    spreads.unlink()
    assert "Carry on." in play("--resume", "-s", "small-omen").out
    shutil.rmtree(words)
    done = play("--resume", "--json", lines=["auto"])
    assert done.json["spread"] == "small-omen" and "usual words" in done.err


def test_the_couple_of_a_royal_marriage_is_kept():
    play(QUESTION, "-s", "royal-marriage", "--me", "KS", "--them", "QD", lines=[""])
    assert "King of Spades" in play("--resume").out
    assert str(kept().game.session.table.piles[-1][0]) == "QD"


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"format": 2}, "newer version"),
        ({"game": "9.9"}, "cannot be read"),
        ({"deck": 1}, "cannot"),
    ],
)
def test_a_kept_game_that_cannot_be_read_is_reported_and_left_alone(change, said):
    play(*GOLF)
    (path,) = kept_files()
    path.write_text(text := json.dumps(json.loads(path.read_text()) | change))
    assert said in refused("play", "--resume")
    assert path.read_text() == text


def test_a_game_that_cannot_be_kept_can_still_be_taken_up(home):
    home.mkdir()
    (home / "games").touch()
    flags = play(*GOLF, lines=["draw"]).err.rpartition("the same command with ")[2]
    assert len(play("-s", "golf", *shlex.split(flags), "--json", lines=["stop"]).json["moves"]) == 1


def test_the_clock_stops_while_the_game_is_put_away():
    now = [0]
    clock = Clock(read_limit("5:00"), now=lambda: now[0])
    for change in (clock.start, clock.stop, clock.start, clock.stop):
        change()
        now[0] += 100
    assert (clock.left, read_limit("1:00:01"), read_limit("90:00")) == (100, 3601, 5400)
    play(*GOLF, "--time-limit", "5:00")
    (path,) = kept_files()
    path.write_text(json.dumps(json.loads(path.read_text()) | {"seconds": 240}))
    assert re.search("Time left: (1:00|0:5.)", play("--resume").out)


def test_winnable_deals_only_a_game_that_has_a_way(monkeypatch):
    for seed in range(4):
        assert play("--winnable", "--seed", seed, "--json", lines=["stop"]).json["way"] == "found"
    monkeypatch.setattr(winnable, "SEARCH", 0)
    done = play("--winnable", "-s", "roll-call")
    assert done.status == 1 and "too rare" in done.err and not kept_files()


@pytest.mark.parametrize(
    ("argv", "cause"),
    [
        ([QUESTION, "--winnable"], "rig the answer"),
        (["--time-limit", "5"], "such as 5:00"),
        (["--time-limit", "0:00"], "such as 5:00"),
        (["--time-limit", "1:75"], "such as 5:00"),
        (["--resume", "--seed", 1], "--resume cannot go with --seed"),
        (["--resume", QUESTION], "its own question"),
        (["-o", "page.md"], "needs a question"),
        (["-"], "brings the moves"),
        ([""], "empty"),
        (["--seed", -1], "A seed is"),
        (["--replay", "hand stopped"], "--seed"),
        ([*GOLF, "--replay", "hand stopped 7"], "Move 1 of the recorded game"),
        ([*GOLF, "--replay", "hand out 1"], "it does not"),
        ([*GOLF, "--replay", "hand x"], "no move"),
    ],
)
def test_what_cannot_be_played_is_refused_before_anything_is_kept(argv, cause):
    assert cause in refused("play", *argv)
    assert not kept_files()


def test_only_the_table_imports_textual():
    check = (
        "import sys; from divination.cli.app import main; main(['--help']); main(['play']);"
        "import divination.views.terminal.watch; sys.exit('textual' in sys.modules)"
    )
    assert (
        subprocess.run([sys.executable, "-c", check], input=b"", capture_output=True).returncode
        == 0
    )


def read_until(descriptor, text):
    seen = b""
    while text.encode() not in seen:
        assert select.select([descriptor], [], [], 60)[0], seen
        more = os.read(descriptor, 65536)
        assert more, seen
        seen += more
    return seen


@posix
def test_a_kill_loses_no_move_and_a_game_in_play_is_not_resumed_twice():
    with start("play", *GOLF, stdin=subprocess.PIPE, bufsize=0) as process:
        process.stdin.write(b"draw\n")
        read_until(process.stdout.fileno(), "is drawn")
        in_play = kept_files()
        process.kill()
    assert (in_play, len(kept().game.session.moves)) == ([], 1)


@posix
def test_time_runs_out_while_it_waits_for_a_line():
    with start("play", *GOLF, "--time-limit", "0:01", "--json", stdin=subprocess.PIPE) as process:
        assert json.loads(read_until(process.stdout.fileno(), "}\n"))["ended"] == "time"


@posix
def test_sigterm_at_the_table_keeps_the_game_and_restores_the_terminal(monkeypatch):
    import termios

    monkeypatch.setenv("TERM", "xterm")
    keys, device = os.openpty()
    termios.tcsetwinsize(device, (24, 80))
    before = termios.tcgetattr(device)
    with start("play", *GOLF, stdin=device, stdout=device, stderr=device) as process:
        try:
            read_until(keys, "Golf")
            os.write(keys, b"d")
            read_until(keys, "is drawn")
        finally:
            process.terminate()
        assert b"\x1b[?1049l" in read_until(keys, "--resume")
    assert process.returncode == 128 + signal.SIGTERM
    assert termios.tcgetattr(device) == before
    assert len(kept().game.session.moves) == 1
    os.close(keys)
    os.close(device)
