"""The table's screen: what each key and click does, and what is shown in answer."""

from collections.abc import Callable, Sequence
from functools import partial

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.screen import Screen
from textual.timer import Timer
from textual.widgets import Static

from divination.language.words import Words
from divination.play.hand_game import HandGame
from divination.play.outlook import Outlook
from divination.play.refusals import Refusals, Refused
from divination.play.table.captions import Captions, SignWords
from divination.play.table.cursor import DIRECTIONS
from divination.play.table.display import NEWS, Display, State
from divination.play.table.selection import Selection
from divination.play.table.thinker import Thinker
from divination.play.table.widgets import Board, HelpScreen, KeyBar
from divination.play.wording import Wording
from divination.rules.table import Move, Step
from divination.views.moves import tell_move
from divination.views.scene import Spot, look_of
from divination.views.terminal.cards import FAINT
from divination.views.terminal.keyboard import latin

KEYS = {
    "enter": "pick", "space": "obvious", "escape": "cancel", "tab": "next", "shift+tab": "previous",
    "d": "draw", "w": "waste", "u": "undo", "backspace": "undo", "ctrl+z": "undo", "h": "hint",
    "f": "finish", "a": "auto", "s": "stop", "q": "quit", "y": "yes", "n": "cancel",
    "?": "help", "f1": "help", "r": "rules", "pageup": "page_up", "pagedown": "page_down",
}  # fmt: skip
# Actions that the key bar offers under another label.
LABELLED = {"put": "pick", "go_on": "pick", "lay": "obvious", "no": "cancel"}
REFUSAL = "color(166)"
# In seconds: one move that makes itself, all such moves at most, and the last look at the table.
STEP, STEPS, LINGER = 0.35, 3.0, 2.0
FRAME = 0.05


class TableScreen(Screen[None], inherit_bindings=False):
    def __init__(self, game: HandGame, words: Words, question: str, encoding: str) -> None:
        super().__init__()
        self.game = game
        self.wording = Wording(game.spread, SignWords(words, encoding), places=False)
        self.captions = Captions(game, self.wording, question, encoding)
        self.state = State(Selection(game.choices, self.wording))
        self.view = Display(game, self.state, words, self.captions)
        self.thinker = Thinker(self.call_later)
        self._timer: Timer | None = None
        self._draw_due = self._clicked_again = False

    def compose(self) -> ComposeResult:
        yield from (self.view.title, self.view.board, self.view.message, self.view.key_bar)

    def on_mount(self) -> None:
        self.say("table.start" if self.game.has_choices else "table.no_choices")
        self._position_changed()
        if self.game.clock.limit:
            self.set_interval(0.2, self._tick)
            self.set_interval(2, self.game.keep)  # so that a kill gives little time back

    def on_unmount(self) -> None:
        self.thinker.close()

    def on_resize(self) -> None:
        self.draw()

    # Input.

    def on_key(self, event: events.Key) -> None:
        key = latin(event.character) if event.is_printable and event.character else event.key
        key = "space" if key == " " else key
        if key in DIRECTIONS:
            self.act(partial(self._arrow, key))
        elif key in tuple("1234567890"):
            self.act(partial(self._column, (int(key) - 1) % 10))
        elif key in KEYS:
            self._do(KEYS[key])

    def on_key_bar_pressed(self, event: KeyBar.Pressed) -> None:
        self._do(LABELLED.get(event.action, event.action))

    def on_board_pointed(self, event: Board.Pointed) -> None:
        """A second click acts when it is released, since it may turn out to be a drag."""
        chosen, again = self.state.selection.chosen, self._clicked_again
        self._clicked_again = event.how == "press" and event.spot in chosen
        acts = {"press": not self._clicked_again, "release": again, "drop": bool(chosen)}
        if acts.get(event.how, True):
            self.act(partial(self._point, event.spot, event.how))

    def _do(self, action: str) -> None:
        if self.state.asking and action in ("yes", "pick", self.state.asking):
            self.act(getattr(self, f"_really_{self.state.asking}"))
        elif action == "quit" or (self.game.ended and action == "pick"):
            self.app.exit()
        elif action != "yes":
            self.act(getattr(self, f"do_{action}"))

    def act(self, action: Callable[[], None]) -> None:
        """Whatever the person does cuts an animation short, and answers a question with no."""
        if self.state.asking:
            self.state.asking, self.state.said = None, Text()
        self._check_clock()
        if self.state.frames:
            self.state.frames = []
            self._settle()
        if not self.game.ended:
            if self.game.has_choices and self.view.is_behind:  # the cursor goes by the drawing
                self.view.draw(self.app.console, *self.app.size)
            try:
                action()
            except Refused as refusal:
                self.state.said = self.captions.text(str(refusal), REFUSAL)
        self.draw()

    # Pointing.

    def _arrow(self, direction: str) -> None:
        if self.state.cursor and (stops := self.view.stops):
            self.state.cursor = stops.moved(
                self.state.cursor, direction, by_card=not self.state.selection.chosen
            )

    def do_next(self, step: int = 1) -> None:
        choices, stops = self.game.choices, self.view.stops
        spots = self.state.selection.targets if self.state.selection.chosen else choices.playable
        if spots and stops and self.state.cursor:
            order = stops.in_order([*spots, self.state.cursor])
            at = order.index(self.state.cursor) if self.state.cursor in order else -1
            self.state.cursor = order[(at + step) % len(order)]

    def do_previous(self) -> None:
        self.do_next(-1)

    def _point(self, spot: Spot | None, how: str) -> None:
        selection, choices = self.state.selection, self.game.choices
        if not self.game.has_choices:
            self.do_obvious()
        elif spot is None:
            self.do_cancel()
        else:
            # A click may have been aimed at a card that an earlier one has since moved.
            there = spot.card is not None and choices.lifted(spot)
            self.state.cursor = spot = spot if there else choices.top(spot.pile)
            if how == "other":
                selection.clear()
            self._picked(selection.obvious(spot) if how == "other" else selection.pick(spot))

    def _column(self, n: int) -> None:
        spread = self.game.spread
        groups = (name for name in spread.groups if look_of(spread, name) in ("column", "fan"))
        for at in spread.groups.get(next(groups, ""), ())[n : n + 1]:
            self._pile(at)

    def do_waste(self) -> None:
        for at in self.game.spread.groups.get("waste", ())[:1]:
            self._pile(at)

    def _pile(self, at: int) -> None:
        if self.game.has_choices:
            self.state.cursor = self.game.choices.top(at)
            self._picked(self.state.selection.pick_pile(at), jump=True)

    def do_pick(self) -> None:
        if not self.game.has_choices:
            self.do_obvious()
        elif self.state.cursor:
            self._picked(self.state.selection.pick(self.state.cursor), jump=True)

    def do_obvious(self) -> None:
        if not self.game.has_choices:
            self._make([move.step for move in self.game.choices.legal[:1]])
        elif self.state.selection.chosen:
            self.do_pick()
        elif self.state.cursor:
            self._picked(self.state.selection.obvious(self.state.cursor), jump=True)

    def do_cancel(self) -> None:
        if self.state.selection.chosen:
            self.state.cursor = self.state.selection.chosen[0]
        self.state.selection.clear()
        self.state.said = Text()

    def do_page_up(self) -> None:
        self.view.board.scroll_page_up(animate=False)

    def do_page_down(self) -> None:
        self.view.board.scroll_page_down(animate=False)

    def _picked(self, move: Move | None, jump: bool = False) -> None:
        """Make the move, or show where the chosen card can go. The cursor may `jump` to there."""
        if move:
            self.state.cursor = next(iter(self.state.selection.chosen), self.state.cursor)
            self._make([move.step])
            return
        spot, targets = self.state.selection.chosen[-1], self.state.selection.targets
        if not targets:
            self.state.said = self.captions.text(self.state.selection.refusals.lone(spot))
            return
        card = self.game.choices.card(spot)
        assert card
        pairs = sum(map(self.game.choices.needs_partner, self.game.choices.of(spot)))
        key = "table.choose_partner" if pairs else "table.choose_place"
        self.say(key, card=self.wording.card(card), n=pairs or len(targets))
        self.state.cursor = targets[0] if jump else self.state.cursor

    # Playing.

    def do_draw(self) -> None:
        choices = self.game.choices
        if not self.game.has_choices:
            self.do_obvious()
        elif move := choices.stock_move:
            self.state.cursor = choices.landing(move) or self.state.cursor
            self._make([move.step])
        else:
            raise Refused(Refusals(choices, self.wording).stock(redeal=False))

    def do_undo(self) -> None:
        if not (move := self.game.undo()):
            raise Refused(self.wording.say("refused.no_undo"))
        self.say("undone", move=self.wording.move(self.game.choices, move))
        self.state.outlook, self.state.cursor = Outlook(), self.game.choices.taken(move)[0]
        self._position_changed()

    def do_hint(self) -> None:
        self.state.said = self.captions.text(self.wording.say("table.thinking"), FAINT)
        self.thinker.think(partial(self.game.plan, self.game.position()), self._hinted)

    def _hinted(self, plan: Sequence[Step]) -> None:
        self.state.asking = None
        if hint := self.game.hint(plan, self.wording):
            self.state.cursor = self.state.selection.suggest(hint.move)
            self.state.said = self.captions.text(hint.told(self.game.choices, self.wording))
        else:
            self.say("no_hint")
        self.draw()

    def do_finish(self) -> None:
        if not self.state.outlook.finish:
            raise Refused(self.wording.say("refused.no_finish"))
        self._make(self.state.outlook.finish)

    def do_auto(self) -> None:
        self._ask("auto")

    def _really_auto(self) -> None:
        self.state.said = self.captions.text(self.wording.say("table.thinking"), FAINT)
        self.thinker.think(partial(self.game.rest, self.game.position()), self._handed_over)

    def _handed_over(self, steps: Sequence[Step]) -> None:
        first = len(self.game.session.moves)
        self.game.hand_over(steps)
        self.say("handed_over", n=len(steps))
        self._position_changed(first)
        self.draw()

    def do_stop(self) -> None:
        if self.state.outlook.stuck:
            self._really_stop()
        else:
            self._ask("stop")

    def _really_stop(self) -> None:
        self.game.end("stopped")
        self.app.exit()

    def _ask(self, action: str) -> None:
        self.state.asking = action
        self.state.said = self.captions.text(self.wording.say(f"table.ask.{action}"), NEWS)

    def do_help(self, rules_first: bool = False) -> None:
        parts = [self.captions.key_help(), self.captions.rule_help()]
        body = [each for part in (parts[::-1] if rules_first else parts) for each in part]
        closing = self.captions.text(self.wording.phrase("table.help.close"), FAINT)
        statics = [Static(each, classes="gap" if n == 2 else "") for n, each in enumerate(body)]
        self.app.push_screen(HelpScreen(statics, closing))

    def do_rules(self) -> None:
        self.do_help(rules_first=True)

    def _make(self, steps: Sequence[Step]) -> None:
        session, first = self.game.session, self.game.make(steps)
        made = list(zip(session.moves[first:], session.tables[first:], strict=False))
        words = self.wording.words
        told = [tell_move(self.game.spread, move, table, words) for move, table in made[-2:]]
        self.state.said = self.captions.text(" ".join(told) if len(steps) == 1 else "")
        self._position_changed(first)

    def _position_changed(self, first: int | None = None) -> None:
        """The moves from `first` are shown one by one, if there are several."""
        self.thinker.forget()
        self.state.selection, self.state.asking = Selection(self.game.choices, self.wording), None
        self.state.outlook = Outlook(stuck=self.state.outlook.stuck or not self.game.choices.legal)
        between = range(0) if first is None else range(first + 1, len(self.game.session.moves))
        self.state.frames = list(between[:: 1 + len(between) // int(STEPS / FRAME)])
        if self.state.frames:
            self._start_timer(
                max(min(STEP, STEPS / len(self.state.frames)), FRAME), self._next_frame
            )
        else:
            self._settle()
        if self.game.has_choices and not (self.game.ended or self.state.outlook.stuck):
            self.thinker.think(partial(self.game.outlook, self.game.position()), self._foreseen)

    def _foreseen(self, outlook: Outlook) -> None:
        self.state.outlook = outlook
        if any(outlook):
            self.draw()

    def _next_frame(self) -> None:
        self.state.frames = self.state.frames[1:]
        if not self.state.frames:
            self._settle()
        self.draw()

    def _settle(self) -> None:
        self._stop_timer()
        if self.game.ended:
            self._start_timer(LINGER, self.app.exit)

    def _start_timer(self, seconds: float, then: Callable[[], object]) -> None:
        self._stop_timer()
        self._timer = self.set_interval(seconds, then)

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.stop()

    def _tick(self) -> None:
        self._check_clock()
        self.view.draw_title()

    def _check_clock(self) -> None:
        if not self.game.ended and self.game.time_is_up():
            self.state.said = Text()
            self._position_changed()
            self.draw()

    # Showing.

    def say(self, key: str, /, **facts: object) -> None:
        self.state.said = self.captions.text(self.wording.say(key, **facts))

    def draw(self) -> None:
        """After the keys that are already waiting, so that a held key builds no backlog."""
        if not self._draw_due:
            self._draw_due = True
            self.call_later(self._draw_now)

    def _draw_now(self) -> None:
        self._draw_due = False
        self.view.draw(self.app.console, *self.app.size)
