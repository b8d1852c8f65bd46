"""The deal and then each move, played out on a screen that is given back afterwards."""

import time

from rich.console import Console
from rich.live import Live
from rich.text import Text

from divination.game.record import Game
from divination.language.words import Words
from divination.reading.result import Reading
from divination.rules.spread import Spread
from divination.views.safe import spelled
from divination.views.terminal.cards import ACCENT, FAINT
from divination.views.terminal.keyboard import keyboard, signals_as_exit
from divination.views.terminal.page import Page
from divination.views.terminal.playback import Playback
from divination.views.terminal.table import draw_scene

TOLD = 3  # lines kept for a move's words, so that the table does not jump
POLL = 0.25  # seconds between looks at the window's size while it is paused


def watch(reading: Reading, words: Words, console: Console) -> None:
    """Replay the game that was read, fresh or from the journal."""
    if reading.deals:
        watch_game(reading.spread, reading.deals[-1], words, console)


def watch_game(spread: Spread, game: Game, words: Words, console: Console) -> None:
    """Without a terminal, do nothing."""
    if not console.file.isatty() or console.is_dumb_terminal:
        return
    playback, stage = Playback(spread, game, words), Stage(words, console)
    live = Live(
        console=console, screen=not console.legacy_windows, auto_refresh=False, transient=True
    )
    with signals_as_exit(), keyboard() as read_key, live:
        shown, due = None, time.monotonic() + playback.seconds
        while not playback.over:
            # A slow terminal loses frames, not time.
            if shown != console.size and (playback.waits or time.monotonic() < due):
                shown = console.size
                live.update(stage.draw(playback), refresh=True)
            wait = POLL if playback.waits else min(max(due - time.monotonic(), 0), POLL)
            if key := read_key(wait):
                playback.press(key)
                shown, due = None, time.monotonic() + playback.seconds
            elif not playback.waits and time.monotonic() >= due:
                playback.advance()
                shown, due = None, due + playback.seconds


class Stage:
    """Draws a replay to fit the window. Once the cards have had to shrink, they stay small."""

    def __init__(self, words: Words, console: Console) -> None:
        self.words, self.console = words, console
        self._window, self._card_size = console.size, 0

    def draw(self, playback: Playback) -> Text:
        if self._window != self.console.size:
            self._window, self._card_size = self.console.size, 0
        shot, page = playback.shot(), Page(self.console)
        state = [self.words.say("play.watch.paused")] * playback.paused
        state += [f"×{playback.speed:g}"] * (playback.speed != 1)
        page.prose(" · ".join([shot.title, *state]), f"bold {ACCENT}")
        page.prose(shot.told)
        if shot.note:
            page.prose(shot.note, "bold")
        page.lines += [Text()] * (1 + TOLD - len(page.lines))
        height = self.console.height - 1  # the last line has the keys
        drawing = draw_scene(
            shot.scene,
            self.words,
            page.width,
            height - len(page.lines),
            size=self._card_size,
            cut=True,
            encoding=self.console.encoding,
        )
        self._card_size = drawing.size
        page.picture(drawing.text)
        page.lines = (page.lines + [Text()] * height)[:height]
        page.picture(self._keys(playback, page.width))
        return Text("\n").join(page.lines)

    def _keys(self, playback: Playback, width: int) -> Text:
        names = ["resume" if playback.paused else "pause", "step", "speed"]
        if playback.has_other_line:
            names.append("played" if playback.on_winning_line else "winning")
        keys = [self.words.say(f"play.watch.keys.{name}") for name in names]
        keys.append(self.words.say("labels.watch.skip"))
        while len(keys) > 1 and len(" · ".join(keys)) > width:
            del keys[0]
        line = Text(spelled(" · ".join(keys), self.console.encoding), FAINT)
        line.truncate(width)
        return line
