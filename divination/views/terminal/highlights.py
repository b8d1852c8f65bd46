"""The cursor, chosen cards, targets and hints. Each changes characters, so needs no colour."""

from typing import NamedTuple

from divination.views.scene import Spot
from divination.views.terminal.canvas import Canvas, Rect
from divination.views.terminal.cards import ASCII, BOX, SIGN, UNICODE


class Highlight(NamedTuple):
    style: str
    ends: str  # set to the left and the right of a card that has no frame
    frames: tuple[str, str] | None  # in ASCII, and in Unicode


CURSOR = Highlight("bold color(222) on color(16) reverse", "><", None)
SELECTED = Highlight("bold color(33)", "==", ("####=#", "╔╗╝╚═║"))
TARGET = Highlight("bold color(35)", "++", ("++++++", "┏┓┛┗╍╏"))
HINT = Highlight("bold color(172)", "??", ("????~?", "????═║"))


def highlight(canvas: Canvas, spot: Spot, look: Highlight, unicode: bool) -> None:
    """Restyle the part of a card, or of an empty pile, that no other card covers."""
    found = [
        n
        for n, (each, _) in enumerate(canvas.regions)
        if each == spot or (spot.card is None and each.pile == spot.pile)
    ]
    if not found:
        return
    rect = canvas.regions[found[-1]].rect
    over = [other for _, other in canvas.regions[found[-1] + 1 :] if other.overlaps(rect)]
    showing = [at for at in rect.points() if not any(other.contains(*at) for other in over)]
    if rect.width == BOX:
        _boxed(canvas, rect, showing, look, unicode)
    else:
        _unboxed(canvas, rect, look)


def _boxed(
    canvas: Canvas, rect: Rect, showing: list[tuple[int, int]], look: Highlight, unicode: bool
) -> None:
    strokes = UNICODE if unicode else ASCII
    if look.frames is None:
        row = rect.y + min(rect.height - 1, 1)
        canvas.write(rect.x, row, look.ends[0], "bold")
        canvas.restyle([(x, y) for x, y in showing if y == row], look.style)
        return
    old = strokes.plain + strokes.notable + strokes.empty
    new = dict(zip(old, look.frames[unicode] * 3, strict=True))
    for x, y in showing:
        on_edge = x in (rect.x, rect.right - 1) or y in (rect.y, rect.bottom - 1)
        if on_edge and (letter := new.get(canvas.letter(x, y))):
            canvas.write(x, y, letter, look.style)


def _unboxed(canvas: Canvas, rect: Rect, look: Highlight) -> None:
    """A small card has one spare cell, on its right. A tile has one at each end, and an edge."""
    if rect.width > SIGN:
        canvas.write(rect.x, rect.y, look.ends[0], "bold")
        if look.frames and rect.height > 1:
            canvas.write(rect.x, rect.y + 1, look.ends[0] * rect.width, look.style)
    canvas.write(rect.right - 1, rect.y, look.ends[1], "bold")
    row = [(x, rect.y) for x in range(rect.x, rect.right)]
    canvas.restyle(row, f"{look.style} underline" if look.frames else look.style)
