"""Draw the README's picture again: `python -m benchmarks.screenshot [SEED]`.

It is what `divination ask` prints, cell for cell. Frames are drawn as lines and every letter is
placed, so that the picture needs no particular font.
"""

import io
import sys
import unicodedata
from collections import defaultdict
from html import escape
from pathlib import Path

from rich.console import Console
from rich.style import Style
from rich.text import Text

from divination.files.atomic import write_atomically
from divination.language.words import Words
from divination.reading.consult import consult
from divination.reading.result import Reading
from divination.rules.catalogue import DEFAULT_SPREAD, bundled_catalogue
from divination.views.terminal.page import WIDEST
from divination.views.terminal.reading import show

QUESTION = "Will the new job work out?"
SEED = 4
PICTURE = Path(__file__).parent.parent / "docs" / "reading.svg"

CELL, LINE, BORDER = 10, 20, 16  # in pixels
PAPER, INK = "#16161e", "#e4e4e8"
FONTS = "ui-monospace,Menlo,Consolas,'DejaVu Sans Mono',monospace"

# Each stroke as a path from the top left of its cell.
STROKES = {
    "─━": "m0 10h10",
    "│┃": "m5 0v20",
    "╌": "m1 10h3m2 0h3",
    "╎": "m5 2v6m0 4v6",
    "╭┏": "m5 20v-5q0-5 5-5",
    "╮┓": "m5 20v-5q0-5-5-5",
    "╰┗": "m5 0v5q0 5 5 5",
    "╯┛": "m5 0v5q0 5-5 5",
}
PATHS = {letter: path for letters, path in STROKES.items() for letter in letters}


def printed(reading: Reading) -> Text:
    screen = io.StringIO()
    console = Console(
        file=screen, width=WIDEST, force_terminal=True, color_system="256", no_color=False
    )
    show(reading, Words(reading.lang), console)
    return Text.from_ansi(screen.getvalue().rstrip("\n"))


def svg(screen: Text) -> str:
    lines, console = screen.split(), Console()
    frames: dict[tuple[str, bool], str] = defaultdict(str)
    runs = []
    for row, line in enumerate(lines):
        letters: dict[tuple[str, bool], dict[int, str]] = defaultdict(dict)
        for column, letter in enumerate(line.plain):
            style = line.get_style_at_offset(console, column)
            x, y = BORDER + column * CELL, BORDER + row * LINE
            if letter in PATHS:
                frames[_ink(style), "HEAVY" in unicodedata.name(letter)] += (
                    f"M{x} {y}{PATHS[letter]}"
                )
            elif letter != " ":
                letters[_ink(style), bool(style.bold)][x + CELL // 2] = letter
        runs += [_run(*look, row, placed) for look, placed in letters.items()]
    width, height = (WIDEST + 2) * CELL + 2 * BORDER, (len(lines) + 1) * LINE + 2 * BORDER
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}"'
        f' role="img" font-family="{FONTS}" font-size="16.5" style="font-variant-emoji:text">',
        "<title>A reading in the terminal</title>",
        f'<rect width="{width}" height="{height}" rx="12" fill="{PAPER}"/>',
        *(
            f'<path fill="none" stroke="{ink}" stroke-width="{2.4 if heavy else 1.2}" d="{path}"/>'
            for (ink, heavy), path in frames.items()
        ),
        *runs,
        "</svg>\n",
    ]
    return "\n".join(parts)


def _ink(style: Style) -> str:
    return style.color.get_truecolor().hex if style.color else INK


def _run(ink: str, bold: bool, row: int, placed: dict[int, str]) -> str:
    weight = ' font-weight="bold"' if bold else ""
    return (
        f'<text x="{" ".join(map(str, placed))}" y="{BORDER + row * LINE + 15}" fill="{ink}"'
        f' text-anchor="middle"{weight}>{escape("".join(placed.values()))}</text>'
    )


def main() -> None:
    seed = int(sys.argv[1]) if sys.argv[1:] else SEED
    reading = consult(QUESTION, bundled_catalogue().find(DEFAULT_SPREAD), seed=seed)
    write_atomically(PICTURE, svg(printed(reading)), replace=True)


if __name__ == "__main__":
    main()
