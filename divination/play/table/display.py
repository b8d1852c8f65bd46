"""Drawing the whole screen from the game and from what the person is in the middle of."""

from dataclasses import dataclass, field

from rich.console import Console
from rich.text import Text

from divination.language.words import Words
from divination.play.choices import STOCK_VERBS
from divination.play.hand_game import HandGame
from divination.play.outlook import Outlook
from divination.play.table.captions import Captions
from divination.play.table.cursor import Stops
from divination.play.table.selection import Selection
from divination.play.table.widgets import Board, KeyBar, Lines
from divination.rules.table import Move, Table
from divination.views.safe import encodes
from divination.views.scene import Spot, scene_of
from divination.views.terminal.cards import ACCENT
from divination.views.terminal.table import SIZES, Drawing, draw_scene

AROUND = 4  # lines that are not the board's: the title, two of message, and the keys
BOXED = SIZES.index((True, True))  # the smallest size at which cards have frames
SPARE = 6  # lines that must be free before small cards get their frames back
NEWS = f"bold {ACCENT}"


@dataclass
class State:
    selection: Selection
    cursor: Spot | None = None
    outlook: Outlook = field(default_factory=Outlook)
    said: Text = field(default_factory=Text)
    asking: str | None = None  # the action that waits for a yes
    frames: list[int] = field(default_factory=list)  # earlier tables yet to be shown, by index


class Display:
    def __init__(self, game: HandGame, state: State, words: Words, captions: Captions) -> None:
        self.game, self.state, self.words, self.captions = game, state, words, captions
        self.title, self.board = (
            Lines("title"),
            Board("▲▼" if encodes("▲▼", captions.encoding) else "^v"),
        )
        self.message, self.key_bar = Lines("message"), KeyBar()
        self.stops: Stops | None = None
        self._window = (0, 0)
        self._table: Table | None = None  # the one last drawn
        # Remembered, so that the cards do not shift about from move to move.
        self._card_size = self._widest = self._tallest = 0

    @property
    def is_behind(self) -> bool:
        return self._table is not self.game.session.table

    def draw(self, console: Console, width: int, height: int) -> None:
        if self._window != (width, height):
            self._window = (width, height)
            self._card_size = self._widest = self._tallest = 0
        if self.is_behind and self.board.drawing:  # it still shows where a card that has gone lay
            self._keep_cursor_on(self.board.drawing)
            if self._card_size > BOXED and self.board.drawing.height + SPARE <= height - AROUND:
                self._card_size = BOXED
        drawing = self._drawn()
        if self._keep_cursor_on(drawing):
            drawing = self._drawn()
        if self.board.drawing and self.board.drawing.size != drawing.size:
            self._widest = 0
        self._widest = max(self._widest, drawing.width)
        self._tallest = max(self._tallest, drawing.height)
        grows = any(group.row for group in self.game.spread.declared.piles.values())
        left = 1 if grows else max((width - self._widest) // 2, 0)
        top = int(self._tallest < height - AROUND)
        follow = [*self.state.selection.chosen, self.state.cursor]
        self.board.show(drawing, left, top, [] if self.state.frames else [*filter(None, follow)])
        self.draw_title()
        self.key_bar.offer(self.captions.keys(*self._offered()), width)
        lines = [
            Text(" ") + line
            for part in filter(None, (self.state.said, self._news()))
            for line in part.wrap(console, max(width - 2, 1))
        ]
        self.message.styles.height = max(len(lines), 2)
        self.message.show(lines)

    def draw_title(self) -> None:
        self.title.show([self.captions.title(self._window[0])])

    def _drawn(self) -> Drawing:
        game, state, (width, height) = self.game, self.state, self._window
        at = state.frames[0] if state.frames else len(game.session.moves)
        by_itself = at and (state.frames or not game.has_choices)
        marked = game.session.moves[at - 1].cards if by_itself else ()
        live = not (state.frames or game.ended)
        held, targets = self._highlighted() if live else ([], [])
        self._table = game.session.tables[at]
        drawing = draw_scene(
            scene_of(game.spread, self._table, marked),
            self.words,
            max(width - 2, 1),
            max(height - AROUND, 1),
            cursor=state.cursor if live and game.has_choices else None,
            selected=held,
            targets=targets,
            size=self._card_size,
            encoding=self.captions.encoding,
        )
        self._card_size = drawing.size
        return drawing

    def _due(self) -> Move | None:
        """The fold or discard that a game without choices makes next."""
        move = self.game.choices.forced
        return move if move and move.verb not in STOCK_VERBS else None

    def _highlighted(self) -> tuple[list[Spot], list[Spot]]:
        """The chosen cards and their targets."""
        choices = self.game.choices
        if move := self._due():
            return list(choices.taken(move)), list(filter(None, [choices.landing(move)]))
        return self.state.selection.held, self.state.selection.targets

    def _keep_cursor_on(self, drawing: Drawing) -> bool:
        """Move the cursor if its card has gone or is covered, and say whether it had to."""
        state, choices = self.state, self.game.choices
        if state.frames or not self.game.has_choices:
            return False
        before = state.cursor
        stops = self.stops = Stops(choices, drawing)
        if before is None:
            playable = stops.in_order(choices.playable)
            state.cursor = playable[0] if playable else stops.nearest(0, None)
        elif not stops.includes(before):
            state.cursor = stops.nearest(before.pile, drawing.piles.get(before.pile))
        return state.cursor != before

    def _news(self) -> Text | None:
        """What holds until the position changes, under whatever was last said."""
        state = self.state
        if state.frames or state.asking:
            return None
        if self.game.ended:
            key = f"ended.{self.game.ended}"
        elif state.outlook.stuck:
            key = "stuck" if self.game.choices.legal else "no_moves"
        elif state.outlook.finish:
            key = "can_finish"
        elif due := self._due():
            move = self.captions.wording.move(self.game.choices, due)
            return self.captions.text(self.captions.wording.say("table.due", move=move), "bold")
        else:
            return None
        return self.captions.text(self.captions.wording.say(f"table.{key}"), NEWS)

    def _offered(self) -> list[str]:
        """The keys for the bottom line. In a narrow window the later ones give way."""
        state = self.state
        if self.game.ended:
            return ["go_on"]
        if state.asking:
            return ["yes", "no"]
        if not self.game.has_choices:
            return ["lay", "undo", "auto", "stop", "help", "quit"]
        if state.selection.chosen:
            return ["put", "next", "cancel", "hint", "help", "quit"]
        if state.outlook.stuck:
            return ["stop", "undo", "help", "quit"]
        draw = ["draw"] * (self.game.spread.stock is not None)
        finish = ["finish"] * bool(state.outlook.finish)
        return [*finish, "pick", "obvious", *draw, "hint", "undo", "stop", "help", "quit"]
