"""A grid of styled characters that can be drawn over, and set beside or above another."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from rich.cells import cell_len
from rich.text import Text

BLANK = (" ", "")


class Canvas:
    """It grows to hold what is written. A size given at the start reserves that room."""

    def __init__(self, width: int = 0, height: int = 0) -> None:
        self.width, self.height = width, height
        self._cells: dict[tuple[int, int], tuple[str, str]] = {}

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
        self.width = max(self.width, x + other.width)
        self.height = max(self.height, y + other.height)
        return self

    def end(self) -> int:
        """Where the last line stops."""
        return 1 + max(x for x, y in self._cells if y == self.height - 1)

    def text(self) -> Text:
        """The drawing, without blank lines above it or blanks at the ends of its lines."""
        lines = []
        for y in range(min((y for _, y in self._cells), default=0), self.height):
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
