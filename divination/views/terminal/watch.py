"""The deal and then each move, played out on a screen that is given back afterwards."""

import time
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from rich.console import Console
from rich.live import Live
from rich.text import Text

from divination.cards.card import Deck
from divination.game.record import Game
from divination.language.words import Words
from divination.reading.result import Reading
from divination.rules.spread import Spread
from divination.rules.table import Table
from divination.views.captions import outcome
from divination.views.moves import tell
from divination.views.story import look_of
from divination.views.terminal.keyboard import keyboard
from divination.views.terminal.pen import ACCENT, FAINT, Pen
from divination.views.terminal.piles import draw_table, suited
from divination.views.terminal.reading import Sheet

# In seconds: the deal, one move at leisure, all the moves at most, and the look at either end.
DEAL, MOVE, GAME, LOOK = 2.0, 0.9, 32.0, 1.5
BLINK = 0.04  # a frame shorter than this is not seen, so a very long game skips some
TOLD = 3  # lines kept for a move's words, so that the table does not jump


class Frame(NamedTuple):
    table: Table
    moved: Deck
    title: str
    told: str
    seconds: float


def watch(reading: Reading, words: Words, console: Console) -> None:
    """Animate the game that was read. Any key ends it. Without a terminal, do nothing."""
    if reading.answer is None or not console.file.isatty() or console.is_dumb_terminal:
        return
    stage = Stage(reading.spread, words, console)
    borrowed = not console.legacy_windows
    live = Live(console=console, screen=borrowed, auto_refresh=False, transient=True)
    with keyboard() as wait, live:
        due = time.monotonic()
        for frame in frames(reading.spread, reading.deals[-1], words):
            due += frame.seconds
            if time.monotonic() < due:  # a slow terminal loses frames, not time
                live.update(stage.draw(frame), refresh=True)
            if wait(max(due - time.monotonic(), 0)):
                return


def frames(spread: Spread, game: Game, words: Words) -> Iterator[Frame]:
    yield from _deal(spread, game, words.say("labels.watch.dealing"))
    yield Frame(game.tables[0], (), words.say("labels.dealt"), "", LOOK)
    moves = len(game.moves)
    for index, seconds in _paced(moves, min(moves * MOVE, GAME)):
        move = game.moves[index]
        # Cards that leave are pointed out while they are still there.
        table = game.tables[index if move.verb == "remove" else index + 1]
        title = words.say("labels.watch.move", n=index + 1, moves=moves)
        yield Frame(table, move.cards, title, tell(spread, game, index, words), seconds)
    yield Frame(game.tables[-1], (), words.say("labels.ended"), outcome(spread, game, words), LOOK)


def _deal(spread: Spread, game: Game, title: str) -> Iterator[Frame]:
    table = game.tables[0]
    stock = () if spread.stock is None else table.piles[spread.stock]
    order = [card for card in game.deck if card not in stock]
    for index, seconds in _paced(len(order), DEAL):
        to_come = set(order[index + 1 :])
        piles = tuple(tuple(card for card in pile if card not in to_come) for pile in table.piles)
        yield Frame(replace(table, piles=piles), (), title, "", seconds)


def _paced(steps: int, seconds: float) -> list[tuple[int, float]]:
    """The steps to show in so many seconds, ending on the last, and the time that each gets."""
    shown = min(steps, int(seconds / BLINK))
    return [((n + 1) * steps // shown - 1, seconds / shown) for n in range(shown)]


class Stage:
    """Draws frames to fit the window. Once the cards have had to shrink, they stay small."""

    def __init__(self, spread: Spread, words: Words, console: Console) -> None:
        self.spread, self.words, self.console = spread, words, console
        self.boxed = True

    def draw(self, frame: Frame) -> Text:
        sheet = Sheet(self.console)
        sheet.prose(frame.title, f"bold {ACCENT}")
        sheet.prose(frame.told)
        sheet.lines += [Text()] * (1 + TOLD - len(sheet.lines))
        height = self.console.height - 1  # the last line says how to skip
        sheet.picture(self._table(frame, sheet.width, height - len(sheet.lines)))
        sheet.lines = (sheet.lines + [Text()] * height)[:height]
        sheet.prose(self.words.say("labels.watch.skip"), FAINT)
        return Text("\n").join(sheet.lines[: height + 1])

    def _table(self, frame: Frame, width: int, room: int) -> Text:
        """Boxed cards, or else small ones, or else with the longest columns cut short."""
        spread, table = self.spread, frame.table
        pen = Pen(self.words, frozenset(frame.moved), width, self.console.encoding, self.boxed)
        drawn = draw_table(suited(pen, spread), spread, table)
        if drawn.height <= room:
            return drawn.text()
        if self.boxed:
            self.boxed = False
            return self._table(frame, width, room)
        columns = spread.among(name for name in spread.groups if look_of(spread, name) == "column")
        depth = max((len(table.piles[at]) for at in columns), default=0) - (drawn.height - room)
        return draw_table(replace(pen, depth=max(depth, 2)), spread, table).text()
