"""The parts of the screen. They draw what they are given, and report where the mouse was used."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import ClassVar

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import VerticalScroll
from textual.geometry import Region, Size
from textual.message import Message
from textual.screen import Screen
from textual.scroll_view import ScrollView
from textual.strip import Strip
from textual.widget import Widget
from textual.widgets import Static

from divination.views.scene import Spot
from divination.views.terminal.canvas import Rect
from divination.views.terminal.cards import ACCENT, FAINT
from divination.views.terminal.table import Drawing

RIGHT_BUTTON = 3


class Lines(Widget):
    """Lines that are laid out already. Changing them costs far less than updating a Static."""

    def __init__(self, id: str) -> None:
        super().__init__(id=id)
        self.lines: Sequence[Text] = ()

    def show(self, lines: Sequence[Text]) -> None:
        if lines != self.lines:
            self.lines = lines
            self.refresh()

    def render_line(self, y: int) -> Strip:
        return _strip(self, self.lines, y).adjust_cell_length(self.size.width, self.rich_style)


class KeyBar(Lines):
    """The keys that matter now. Each can be clicked."""

    @dataclass
    class Pressed(Message):
        action: str

    def __init__(self) -> None:
        super().__init__("keys")
        self._ends: list[tuple[int, str]] = []

    def offer(self, keys: Sequence[tuple[str, str, str]], width: int) -> None:
        """Each is an action, its key and its label. The last two stay if there is little room."""
        keys = list(keys)
        while len(keys) > 2 and sum(len(key + label) + 3 for _, key, label in keys) > width + 1:
            del keys[-3]
        line, self._ends = Text(" "), []
        for action, key, label in keys:
            line.append(key, f"bold {ACCENT}").append(f" {label}  ", FAINT)
            self._ends.append((line.cell_len - 1, action))
        self.show([line])

    def on_click(self, event: events.Click) -> None:
        if action := next((action for end, action in self._ends if event.x < end), None):
            self.post_message(self.Pressed(action))


class Board(ScrollView, can_focus=False):
    """The cards, scrolled where they outgrow the window."""

    @dataclass
    class Pointed(Message):
        spot: Spot | None
        how: (
            str  # `press`, then `release` there or `drop` on another pile; `other` is a right click
        )

    def __init__(self, more: str) -> None:
        """`more` is the two signs for cards that are out of sight, above and below."""
        super().__init__()
        self._more = more
        self.drawing: Drawing | None = None
        self.lines: Sequence[Text] = ()
        self._left = self._top = 0
        self._pressed: Spot | None = None
        self._followed: list[Rect] = []

    def show(self, drawing: Drawing, left: int, top: int, follow: Sequence[Spot]) -> None:
        """`left` and `top` are margins. It scrolls to the spots to `follow`, the last above all."""
        lines = [Text()] * top + list(drawing.text.split())
        for y, (old, new) in enumerate(zip_longest(self.lines, lines)):
            if old != new or left != self._left:
                self.refresh_line(y)
        self.drawing, self.lines, self._left, self._top = drawing, lines, left, top
        if self.virtual_size.height != len(lines):
            self.virtual_size = Size(0, len(lines))
            self.refresh()
        rects = [*filter(None, map(drawing.cards.get, follow))]
        if rects != self._followed:  # otherwise the person may have scrolled away on purpose
            self._followed = rects
            self.call_after_refresh(self._follow)

    def on_resize(self) -> None:
        self.call_after_refresh(self._follow)

    def _follow(self) -> None:
        for rect in self._followed if self.max_scroll_y else ():
            near = Region(0, max(rect.y + self._top - 1, 0), 1, rect.height + 2)
            self.scroll_to_region(near, animate=False, immediate=True)

    def render_line(self, y: int) -> Strip:
        line = _strip(self, self.lines, y + self.scroll_offset.y)
        line = Strip.join([Strip.blank(self._left, self.rich_style), line])
        above = y == 0 < self.scroll_offset.y
        below = y == self.size.height - 1 and self.scroll_offset.y < self.max_scroll_y
        if above or below:
            sign = Text(self._more[below], f"bold {ACCENT}")
            line = Strip.join([_strip(self, [sign], 0), line.crop(1)])
        return line.adjust_cell_length(self.size.width, self.rich_style)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        other, spot = event.button == RIGHT_BUTTON, self.spot_at(event.x, event.y)
        self._pressed = None if other else spot
        self.post_message(self.Pointed(spot, "other" if other else "press"))

    def on_mouse_up(self, event: events.MouseUp) -> None:
        pressed, self._pressed, spot = self._pressed, None, self.spot_at(event.x, event.y)
        if pressed and spot:
            self.post_message(
                self.Pointed(spot, "release" if spot.pile == pressed.pile else "drop")
            )

    def spot_at(self, x: int, y: int) -> Spot | None:
        x, y = x - self._left, y + self.scroll_offset.y - self._top
        return self.drawing.spot_at(x, y) if self.drawing else None


class HelpScreen(Screen[None]):
    """The keys and the rules. The arrows scroll it, and any other key closes it."""

    BINDINGS: ClassVar[list[BindingType]] = []
    SCROLLING = ("up", "down", "pageup", "pagedown", "home", "end")

    def __init__(self, body: Sequence[Static], closing: Text) -> None:
        super().__init__()
        self._body, self._last_line = body, closing

    def compose(self) -> ComposeResult:
        yield VerticalScroll(*self._body)
        yield Static(self._last_line, id="closing")

    def on_key(self, event: events.Key) -> None:
        if event.key not in self.SCROLLING:
            event.stop()
            self._close()

    def on_click(self) -> None:
        self._close()

    def _close(self) -> None:
        if self.is_active:
            self.dismiss()


def _strip(widget: Widget, lines: Sequence[Text], y: int) -> Strip:
    if y >= len(lines):
        return Strip([])
    return Strip(lines[y].render(widget.app.console)).apply_style(widget.rich_style)
