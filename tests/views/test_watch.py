import io
import os
import sys
from dataclasses import replace

import pytest
from rich.cells import cell_len
from rich.console import Console

from divination.views.moves import told
from divination.views.terminal import watch as watching
from divination.views.terminal.pen import Pen
from divination.views.terminal.watch import Stage, frames, watch
from tests.screens import EN, RU, played, reading_of

termios = pytest.importorskip("termios")


def test_the_deal_comes_first_and_then_every_move():
    spread, game = played("russian")
    film = list(frames(spread, game, EN))
    counts = [sum(map(len, frame.table.piles)) for frame in film if frame.title == "Dealing…"]
    assert counts == sorted(set(counts))
    assert counts[0] == 1
    assert counts[-1] == 52
    assert [frame.told for frame in film if frame.moved] == told(spread, game, EN)
    assert film[-1].table == game.tables[-1]


def test_the_longest_game_is_over_well_within_a_minute():
    spread, game = played("roll-call")
    game = replace(game, moves=game.moves[:1] * 5000, tables=game.tables[:1] * 5001)
    film = list(frames(spread, game, EN))
    assert sum(frame.seconds for frame in film) < 40
    assert film[-2].title == "Move 5000 of 5000"


@pytest.mark.parametrize("width", [40, 80])
@pytest.mark.parametrize("name", ["russian", "spider", "three-of-a-kind", "pyramid"])
def test_a_short_window_still_shows_every_free_card(name, width):
    spread, game = played(name)
    stage = Stage(spread, RU, Console(file=io.StringIO(), width=width, height=18))
    for frame in list(frames(spread, game, RU))[-40::8]:
        text = stage.draw(frame).plain
        assert len(text.splitlines()) <= 18
        assert max(map(cell_len, text.splitlines())) <= width
        tops = {pile[-1] for pile in frame.table.piles if pile} - frame.table.down
        assert all(Pen(RU).sign(card) in text for card in tops)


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
    def film(*arguments):
        for frame in frames(*arguments):
            if frame.title.startswith("Move 1 "):
                assert not screen.echoes()
                interruption()
            yield frame._replace(seconds=30 if frame.moved else 0)

    monkeypatch.setattr(watching, "frames", film)
    monkeypatch.setattr(sys, "stdout", screen)
    watch(reading_of(*played("golf")), EN, Console(file=screen, force_terminal=True))


@pytest.mark.parametrize("key", [b" ", b"\x1b[A", b"\x1a"])
def test_a_key_skips_to_the_end(screen, monkeypatch, key):
    watch_with(screen, monkeypatch, lambda: os.write(screen.keys, key))
    assert "Move 1 of" in screen.getvalue()
    assert "Move 2 of" not in screen.getvalue()


def test_ctrl_c_leaves_the_terminal_clean(screen, monkeypatch):
    def interrupt():
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        watch_with(screen, monkeypatch, interrupt)
    assert screen.echoes()
