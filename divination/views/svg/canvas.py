"""Figures of known size, and the few ways in which they are set together."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from html import escape

from divination.views.safe import printable
from divination.views.text import wrapped

CREAM, GOLD, INK = "#f6efdc", "#f0c75e", "#23252b"
# The Linux fonts are named for resvg, which does not look up what a family stands for.
SERIF = "Georgia,'Times New Roman','Liberation Serif','DejaVu Serif','Noto Serif',serif"
SANS = "Helvetica,Arial,'Liberation Sans','DejaVu Sans','Noto Sans',sans-serif"


@dataclass(frozen=True)
class Figure:
    """Markup drawn from its top left corner."""

    markup: str = ""
    width: float = 0
    height: float = 0


def text(words: str, x: float, y: float, **style: object) -> str:
    return tag("text", literal(words), x=x, y=y, **style)


def literal(words: str) -> str:
    """Any text as XML content, on one line and without the characters that XML forbids."""
    line = printable(words)
    return escape(re.sub("[\ufffe\uffff]", "\ufffd", line), quote=False)


def tag(name: str, inside: str = "", **attributes: object) -> str:
    """An element. The attributes are ours, never a user's; `font_size` gives `font-size`."""
    listed = ""
    for key, value in attributes.items():
        shown = f"{round(value, 2):g}" if isinstance(value, float) else value
        listed += f' {key.replace("_", "-")}="{shown}"'
    return f"<{name}{listed}>{inside}</{name}>" if inside else f"<{name}{listed}/>"


def use(name: str, x: float = 0, y: float = 0, scale: float = 1, turn: int = 0) -> str:
    if scale == 1 and not turn:
        return tag("use", href=f"#{name}", x=x, y=y) if x or y else tag("use", href=f"#{name}")
    transform = f"translate({x:.3g} {y:.3g}) scale({scale:g})" + (
        f" rotate({turn})" if turn else ""
    )
    return tag("use", href=f"#{name}", transform=transform)


def moved(figure: Figure, x: float, y: float) -> str:
    if not (x or y) or not figure.markup:
        return figure.markup
    return tag("g", figure.markup, transform=f"translate({round(x)} {round(y)})")


def fitted(figure: Figure, width: float) -> Figure:
    """The figure, shrunk if it is wider than this."""
    if figure.width <= width:
        return figure
    scale = width / figure.width
    return Figure(
        tag("g", figure.markup, transform=f"scale({scale:.4f})"), width, figure.height * scale
    )


def beside(figures: Iterable[Figure], gap: float) -> Figure:
    markup, x, height = "", 0.0, 0.0
    for figure in figures:
        markup += moved(figure, x, 0)
        x, height = x + figure.width + gap, max(height, figure.height)
    return Figure(markup, max(x - gap, 0), height)


def stacked(figures: Iterable[Figure], gap: float, *, centred: bool = True) -> Figure:
    rows = [figure for figure in figures if figure.height]
    width = max((row.width for row in rows), default=0)
    markup, y = "", 0.0
    for row in rows:
        markup += moved(row, (width - row.width) / 2 if centred else 0, y) + "\n"
        y += row.height + gap
    return Figure(markup, width, max(y - gap, 0))


def flowed(figures: Iterable[Figure], width: float, gap: float, *, centred: bool = False) -> Figure:
    """Figures side by side, in as few and as even rows as will fit the width."""
    figures = [fitted(figure, width) for figure in figures]
    rows = _rows(figures, width, gap)
    for narrower in range(int(width), 0, -20):
        if len(evener := _rows(figures, narrower, gap)) > len(rows):
            break
        rows = evener
    return stacked((beside(row, gap) for row in rows), 18, centred=centred)


def _rows(figures: list[Figure], width: float, gap: float) -> list[list[Figure]]:
    rows: list[list[Figure]] = []
    room = 0.0
    for figure in figures:
        if not rows or figure.width > room:
            rows.append([])
            room = width
        rows[-1].append(figure)
        room -= figure.width + gap
    return rows


def prose(
    words: str, size: int, width: float, *, most: int = 0, stress: str = "", **style: object
) -> Figure:
    """Centred lines, with `stress` in gold. Any beyond `most` lines are cut with an ellipsis."""
    words, stress = (" ".join(printable(part).split()) for part in (words, stress))
    lines = wrapped(words, width / size, _ems)
    if most and len(lines) > most:
        lines[most - 1 :] = [lines[most - 1] + "…"]
    width = size * max(map(_ems, lines), default=0)
    start = words.find(stress) if stress in words else len(words)
    markup, at = "", 0
    for n, line in enumerate(lines):
        at = max(words.find(line, at), at)
        low, high = (max(end - at, 0) for end in (start, start + len(stress)))
        inside = literal(line[:low])
        inside += tag("tspan", literal(line[low:high]), fill=GOLD) if line[low:high] else ""
        markup += tag("text", inside + literal(line[high:]), x=width / 2, y=size * (1 + 1.3 * n))
        at += len(line)
    markup = tag("g", markup, font_size=size, text_anchor="middle", **style)
    return Figure(markup, width, size * 1.3 * len(lines))


def _ems(line: str) -> float:
    """A generous guess at a line's width, since the viewer chooses the font."""

    def one(letter: str) -> float:
        if unicodedata.east_asian_width(letter) in "WF" or letter in "MWЖМФШЩЮ@%—":
            return 1.15
        if letter in "mwжмфшщыю" or letter.isupper():
            return 0.85
        if "а" <= letter <= "я":
            return 0.65
        return 0.35 if letter in " .,'ijlft" else 0.6

    return sum(map(one, line))
