"""The Textual app that holds the table, and running it so that the terminal is always restored."""

import asyncio
import gc
import signal
import sys
from contextlib import suppress
from typing import ClassVar

from textual.app import App
from textual.binding import Binding, BindingType

from divination.language.words import Words
from divination.play.hand_game import HandGame
from divination.play.table.screen import TableScreen
from divination.views.terminal.keyboard import ENDING_SIGNALS


class TableApp(App[None], inherit_bindings=False):
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+c", "interrupt", priority=True),
        Binding("ctrl+q", "quit", priority=True),
    ]
    CSS = """
    TableScreen { overflow: hidden hidden; }
    #title, #keys { height: 1; }
    Board { height: 1fr; overflow: hidden auto; scrollbar-size-vertical: 1; }
    #message { height: 2; }
    HelpScreen VerticalScroll { padding: 0 1; scrollbar-size-vertical: 1; }
    HelpScreen VerticalScroll Static { max-width: 90; }
    HelpScreen .gap { margin-top: 1; }
    #closing { dock: bottom; height: 1; padding: 0 1; }
    """

    def __init__(
        self, game: HandGame, words: Words, question: str = "", encoding: str = "utf-8"
    ) -> None:
        super().__init__(ansi_color=True)
        self.theme = "ansi-dark"  # the terminal's own background, dark or light
        self.table = TableScreen(game, words, question, encoding)
        self.signalled: int | None = None
        self.fault: Exception | None = None

    def get_default_screen(self) -> TableScreen:
        return self.table

    def action_interrupt(self) -> None:
        self.signalled = None if self.table.game.ended else signal.SIGINT
        self.exit()

    def listen_for_signals(self) -> None:
        def leave(number: int) -> None:
            self.signalled = number
            self.exit()

        with suppress(NotImplementedError):  # Windows has no such signals to wait for
            for number in (*ENDING_SIGNALS, signal.SIGINT):
                asyncio.get_running_loop().add_signal_handler(number, leave, number)

    def _handle_exception(self, error: Exception) -> None:
        """Leave it to the command line to report, since Textual's traceback would show the deck."""
        self.fault = self._exception = self.fault or error
        self.exit()


def play_at_table(game: HandGame, words: Words, question: str) -> None:
    """Until the game ends or is put away. A signal to end raises SystemExit afterwards."""
    app = TableApp(game, words, question, sys.stdout.encoding)

    async def run() -> None:
        app.listen_for_signals()
        await app.run_async()

    # Python's default lets a search keep the keys waiting for 5 ms at every turn that they need.
    interval = sys.getswitchinterval()
    sys.setswitchinterval(0.0005)
    gc.freeze()  # or a collection would go through all that has been imported, between two keys
    try:
        asyncio.run(run())
    finally:
        sys.setswitchinterval(interval)
    if app.fault:
        raise app.fault
    if app.signalled:
        raise SystemExit(128 + app.signalled)
