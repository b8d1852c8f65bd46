"""A grid of styled characters that can be drawn over, and set beside or above another."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from rich.cells import cell_len
from rich.text import Text

from divination.views.scene import Spot

BLANK = (" ", "")


class Rect(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    def contains(self, x: int, y: int) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def overlaps(self, other: "Rect") -> bool:
        across = self.x < other.right and other.x < self.right
        return across and self.y < other.bottom and other.y < self.bottom

    def joined(self, other: "Rect") -> "Rect":
        """The smallest rectangle that holds both."""
        x, y = min(self.x, other.x), min(self.y, other.y)
        return Rect(x, y, max(self.right, other.right) - x, max(self.bottom, other.bottom) - y)

    def points(self) -> list[tuple[int, int]]:
        return [(x, y) for y in range(self.y, self.bottom) for x in range(self.x, self.right)]


class Region(NamedTuple):
    """Where a card or an empty pile was drawn."""

    spot: Spot
    rect: Rect


class Canvas:
    """It grows to hold what is written. A size given at the start reserves that room."""

    def __init__(self, width: int = 0, height: int = 0) -> None:
        self.width, self.height = width, height
        self._cells: dict[tuple[int, int], tuple[str, str]] = {}
        self.regions: list[Region] = []

    def write(self, x: int, y: int, text: str, style: str = "") -> "Canvas":
        for letter in text:
            self._cells[x, y] = (letter, style)
            cells = cell_len(letter)
            if cells == 2:
                self._cells[x + 1, y] = ("", style)
            x += cells
        self.width, self.height = max(self.width, x), max(self.height, y + 1)
        return self

    def paste(self, x: int, y: int, other: "Canvas") -> "Canvas":
        self._cells.update({(x + dx, y + dy): cell for (dx, dy), cell in other._cells.items()})
        self.regions += [
            Region(spot, Rect(x + dx, y + dy, width, height))
            for spot, (dx, dy, width, height) in other.regions
        ]
        self.width = max(self.width, x + other.width)
        self.height = max(self.height, y + other.height)
        return self

    def showing(self, spot: Spot) -> "Canvas":
        """Record that all of this canvas is one card, or one empty pile."""
        self.regions.append(Region(spot, Rect(0, 0, self.width, self.height)))
        return self

    def letter(self, x: int, y: int) -> str:
        return self._cells.get((x, y), BLANK)[0]

    def restyle(self, points: Iterable[tuple[int, int]], style: str) -> None:
        for point in points:
            letter, old = self._cells.get(point, BLANK)
            self._cells[point] = (letter, f"{old} {style}".strip())

    def end(self) -> int:
        """Where the last line stops."""
        return 1 + max(x for x, y in self._cells if y == self.height - 1)

    def text(self, trimmed: bool = True) -> Text:
        """The drawing. Trimmed, it has no blank lines above it, so its regions no longer hold."""
        lines = []
        top = min((y for _, y in self._cells), default=0) if trimmed else 0
        for y in range(top, self.height):
            line = Text()
            cells = (self._cells.get((x, y), BLANK) for x in range(self.width))
            for style, run in groupby(cells, key=lambda cell: cell[1]):
                line.append("".join(letter for letter, _ in run), style or None)
            line.rstrip()
            lines.append(line)
        drawing = Text("\n", no_wrap=True).join(lines)
        drawing.rstrip()
        return drawing


def stack(blocks: Iterable[Canvas], gap: int = 0) -> Canvas:
    """One under another."""
    canvas = Canvas()
    for block in blocks:
        if block.height:
            canvas.paste(0, canvas.height + (gap if canvas.height else 0), block)
    return canvas


def flow(blocks: Iterable[Canvas], width: int, gap: int = 1, leading: int = 0) -> Canvas:
    """Side by side like words, in as many bands as the width calls for."""
    bands = [Canvas()]
    for block in blocks:
        band = bands[-1]
        if band.width and band.width + gap + block.width > width:
            bands.append(band := Canvas())
        band.paste(band.width + gap if band.width else 0, 0, block)
    return stack(bands, leading)


def span(blocks: Sequence[Canvas], gap: int) -> int:
    """The width that blocks would take in one band."""
    return sum(block.width + gap for block in blocks) - gap
