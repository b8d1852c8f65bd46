import io
import os
import signal
import sys
from dataclasses import replace
from functools import cache

import pytest
from rich.cells import cell_len
from rich.console import Console

from divination.game.judge import judge
from divination.game.session import Session
from divination.views.moves import missed_move, told
from divination.views.terminal.cards import CardDrawer
from divination.views.terminal.playback import Playback
from divination.views.terminal.watch import Stage, watch
from tests.screens import EN, RU, played, reading_of

termios = pytest.importorskip("termios")


def run_through(playback):
    while not playback.over:
        yield playback
        playback.advance()


def pressed(playback, *keys):
    for key in keys:
        playback.press(key)
    return playback.shot()


@cache
def lost():
    """A winnable deal that random moves have lost."""
    for seed in range(100):
        spread, game = played("handkerchief", seed)
        game = judge(Session(spread, game.deck, [move.step for move in game.moves]))
        if game.crossroads and game.crossroads.at:
            return spread, game
    raise AssertionError("No such deal among the first hundred.")


def test_the_deal_comes_first_and_then_every_move():
    spread, game = played("russian")
    shots = [each.shot() for each in run_through(Playback(spread, game, EN))]
    dealing = [shot.scene for shot in shots if shot.title == "Dealing…"]
    counts = [sum(len(pile.cards) for pile in scene.piles) for scene in dealing]
    assert counts == sorted(set(counts)) and counts[0] == 1
    assert [shot.told for shot in shots if shot.title.startswith("Move")] == told(spread, game, EN)
    assert shots[-1].title == "How it ended"


def test_the_longest_game_is_over_well_within_a_minute():
    spread, game = played("roll-call")
    game = replace(game, moves=game.moves[:1] * 5000, tables=game.tables[:1] * 5001)
    moments = [(each.at, each.seconds) for each in run_through(Playback(spread, game, EN))]
    assert sum(seconds for _, seconds in moments) < 40
    assert moments[-2][0] == 5000


def test_pause_step_and_speed():
    playback = Playback(*played("golf"), EN)
    assert pressed(playback, "right").title == "As dealt"
    assert pressed(playback, "right", "right", "right", "left").title.startswith("Move 2 of")
    assert playback.waits
    pressed(playback, " ")
    usual = playback.seconds
    pressed(playback, "+", "+", "-")
    assert (playback.waits, playback.seconds) == (False, usual / 2)
    assert pressed(playback, "end", "right", " ").title == "How it ended"
    assert playback.waits and not playback.over


def test_a_key_switches_to_the_winning_line_at_the_fork_and_back():
    spread, game = lost()
    playback, fork = Playback(spread, game, EN), game.crossroads.at + 1
    notes = {each.at: each.shot().note for each in run_through(playback) if each.shot().note}
    assert list(notes) == [fork, len(game.moves) + 1] and "lost the deal" in notes[fork]
    shot = pressed(playback, "w")
    assert shot.title == f"Move {fork} of 26 · The winning line"
    assert shot.told[1:-1] in missed_move(spread, game, EN)
    assert not any(pile.cards for pile in pressed(playback, "end").scene.piles)
    assert pressed(playback, "w").told == told(spread, game, EN)[fork - 1]


def test_a_stopped_game_has_a_winning_line_but_no_losing_move():
    spread, game = lost()
    playback = Playback(spread, judge(Session(spread, game.deck), "stopped"), EN)
    assert not any("lost" in each.shot().note for each in run_through(playback))
    assert pressed(playback, "w", "end").told == "This way it comes out, in 26 moves."


@pytest.mark.parametrize("width", [40, 80])
@pytest.mark.parametrize("name", ["russian", "spider", "three-of-a-kind", "pyramid"])
def test_a_short_window_still_shows_every_free_card(name, width):
    playback = Playback(*played(name), RU)
    stage = Stage(RU, Console(file=io.StringIO(), width=width, height=18))
    for at in range(0, playback.end, 8):
        playback.at = at
        text = stage.draw(playback).plain
        assert len(text.splitlines()) <= 18
        assert max(map(cell_len, text.splitlines())) <= width
        tops = [pile.cards[-1] for pile in playback.shot().scene.piles if pile.cards]
        assert all(CardDrawer(RU).sign(card) in text for card in tops if card)


def test_without_a_terminal_nothing_is_written():
    stream = io.StringIO()
    watch(reading_of(*played("golf")), EN, Console(file=stream, force_terminal=True))
    assert stream.getvalue() == ""


class Screen(io.StringIO):
    """Keeps what is drawn, and takes its keys from a real pseudo-terminal."""

    def __init__(self, keys, device):
        super().__init__()
        self.keys, self.device = keys, device

    def isatty(self):
        return True

    def fileno(self):
        return self.device

    def echoes(self):
        return bool(termios.tcgetattr(self.device)[3] & termios.ECHO)


@pytest.fixture
def screen(monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    keys, device = os.openpty()
    before = termios.tcgetattr(device)
    screen = Screen(keys, device)
    yield screen
    assert termios.tcgetattr(device) == before
    last_words = screen.getvalue()[-30:]
    assert "\x1b[?25h" in last_words  # the cursor
    assert "\x1b[?1049l" in last_words  # the screen
    os.close(keys)
    os.close(device)


def watch_with(screen, monkeypatch, interruption):
    """The interruption comes as the first frame is drawn."""
    draw, due = Stage.draw, [interruption]

    def interrupted(*arguments):
        assert not screen.echoes()
        while due:
            due.pop()()
        return draw(*arguments)

    monkeypatch.setattr(Stage, "draw", interrupted)
    monkeypatch.setattr(Playback, "seconds", 30)
    monkeypatch.setattr(sys, "stdout", screen)
    watch(reading_of(*played("golf")), EN, Console(file=screen, force_terminal=True))


@pytest.mark.parametrize("key", ["q", "й", "\r", "\x1b", "\x1a"])
def test_the_arrows_step_and_another_key_skips_to_the_end(screen, monkeypatch, key):
    typed = f"\x1b[C\x1bOC{key}".encode()
    watch_with(screen, monkeypatch, lambda: os.write(screen.keys, typed))
    assert "Move 1 of" in screen.getvalue()
    assert "Move 2 of" not in screen.getvalue()


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_a_signal_leaves_the_terminal_clean(screen, monkeypatch, number):
    usual = signal.default_int_handler if number == signal.SIGINT else signal.SIG_DFL
    before = signal.signal(number, usual)  # a test run may have been started with it ignored
    try:
        with pytest.raises(KeyboardInterrupt if number == signal.SIGINT else SystemExit):
            watch_with(screen, monkeypatch, lambda: signal.raise_signal(number))
        assert screen.echoes() and signal.getsignal(number) == usual
    finally:
        signal.signal(number, before)
