"""The ways to take typed text as lines of cards, with their labels and numbers set aside."""

import csv
import json
import re
from collections.abc import Iterator, Sequence
from itertools import groupby, product
from typing import NamedTuple

from divination.cards.card import Card
from divination.cards.scanner import STYLES, Style, Typed, is_title, plain_lines, scan, scan_cards

MAX_TITLE_LINES = 3
MAX_TITLE_WORDS = 30
MAX_LABEL = 80
MAX_COLUMNS = 12  # of a spreadsheet with a card to a row
_NO_CARD_HOME = re.compile(r"(?i)\b[CDHS]-0\b")  # how solvers write an empty foundation
_NUMBERED_RANKS = {"1": "A", "11": "J", "12": "Q", "13": "K", "14": "A"}


class Line(NamedTuple):
    """`label` is what stood before a colon: empty for a bare colon, and None without one."""

    label: str | None
    pieces: list[Typed]

    @property
    def cards(self) -> list[Card]:
        return [each.card for each in self.pieces if each.card]


def interpretations(text: str) -> Iterator[list[Line]]:
    """The text in each way of reading it, the strictest first."""
    text = from_json(text) or text
    yield _by_line(scan(text))
    for style in STYLES:
        yield labelled_lines(text, style)
    yield from _spreadsheets(text)


def labelled_lines(text: str, style: Style) -> list[Line]:
    parts = [_split_label(line) for line in plain_lines(text)]
    typed = scan("\n".join(rest for _, rest in parts), style)
    pieces = {number: list(line) for number, line in groupby(typed, key=lambda each: each.line)}
    return [
        Line(label, pieces.get(number, []))
        for number, (label, _) in enumerate(parts, 1)
        if label is not None or number in pieces
    ]


def under_title(lines: Sequence[Line], tiles: bool) -> tuple[list[str], list[Line]]:
    """The title lines, and the other lines without the numbers that stand beside their cards."""
    titles: list[str] = []
    kept: list[Line] = []
    begun = False
    for at, line in enumerate(lines, 1):
        pieces = [each for each in line.pieces if not each.aside]
        room = not begun and at < len(lines) and len(titles) < MAX_TITLE_LINES
        if pieces and room and is_title(pieces, tiles):
            titles.append(" ".join(each.text for each in line.pieces))
        else:
            kept.append(Line(line.label, pieces))
            begun = begun or bool(pieces)
    return titles, kept


def is_heading(line: str) -> bool:
    """Whether a line of a file of decks is a title or a spreadsheet's header."""
    typed = scan(line)
    if not (is_title(typed, tiles=False) and is_title(typed, tiles=True)):
        return False
    if (
        len(typed) > MAX_TITLE_WORDS
        and not re.search("[,;\t]", line)
        and any(each.text[0].isdigit() for each in typed)
    ):
        return False  # a deck in a notation that cannot be read
    # A header such as `c1,c2,c3` reads as a few clubs, and a deck reads as little else.
    scans = (labelled_lines(line, style) for style in STYLES)
    pieces = ([each for line in lines for each in line.pieces if not each.aside] for lines in scans)
    return not any(4 * sum(bool(each.card) for each in one) > 3 * len(one) > 9 for one in pieces)


def without_other_cells(line: str, header: str) -> str:
    """A spreadsheet's row from its first cell of cards to its last."""
    delimiter = max(",;\t", key=header.count)
    try:
        names, cells = csv.reader([header, line], delimiter=delimiter)
    except (csv.Error, ValueError):
        return line
    if len(names) < 2 or len(names) != len(cells):
        return line
    scans = [scan_cards(cell) for cell in cells]
    held = [
        at for at, typed in enumerate(scans) if 2 * sum(bool(t.card) for t in typed) > len(typed)
    ]
    return delimiter.join(cells[held[0] : held[-1] + 1]) if held else line


def _by_line(typed: list[Typed]) -> list[Line]:
    return [Line(None, list(line)) for _, line in groupby(typed, key=lambda each: each.line)]


def _split_label(line: str) -> tuple[str | None, str]:
    label = line[: MAX_LABEL + 1]
    while ":" in label:
        label = label.rpartition(":")[0]
        if is_title(scan(label), tiles=False) and not re.search(r"(?i)\d[,;\t]|\bsuit\b", label):
            return label.strip(" \t\"'*-"), _NO_CARD_HOME.sub("", line[len(label) + 1 :])
    return None, line


def _spreadsheets(text: str) -> Iterator[list[Line]]:
    """A card to a row: in one column, or as a rank and a suit in two, whatever stands beside."""
    numbered = [(at, line) for at, line in enumerate(plain_lines(text), 1) if line.strip(',;\t "')]
    for delimiter in ",;\t|":
        try:
            rows = [next(csv.reader([line], delimiter=delimiter)) for _, line in numbered]
        except csv.Error:
            continue
        width = min(map(len, rows[MAX_TITLE_LINES:]), default=0)
        if not 1 < width <= MAX_COLUMNS:
            continue
        rows = [[cell.strip() for cell in row] + [""] * width for row in rows]
        whole = [[_only_card(cell) for cell in row] for row in rows]
        choices = [[row[at] for row in whole] for at in range(width)]
        choices += [
            [_only_card(f"{_NUMBERED_RANKS.get(row[rank], row[rank])} {row[suit]}") for row in rows]
            for rank, suit in product(range(width), repeat=2)
            if _only_card(f"2 {rows[-1][suit]}") and rank != suit
        ]
        # Points give several ranks one number, so the column of ranks names the most cards.
        best = max(choices, key=lambda column: len({each.card for each in column if each}))
        lines = []
        for (number, line), chosen, cells in zip(numbered, best, whole, strict=True):
            cards = {each.card for each in (chosen, *cells) if each and each.card}
            if chosen and len({card for card in cards if not card.is_tile}) < 2:
                lines.append(Line(None, [chosen._replace(line=number)]))
            else:
                lines.append(Line(None, [each._replace(line=number) for each in scan(line)]))
        yield lines


def _only_card(text: str) -> Typed | None:
    typed = scan(text, "rank first")
    return typed[0] if len(typed) == 1 and typed[0].card else None


def from_json(text: str) -> str | None:
    """JSON as the lines that a person would type: a list of cards is a line, and a key a label."""
    if not text.lstrip("\ufeff \t\r\n").startswith(("[", "{")):
        return None
    try:
        data = json.loads(text.lstrip("\ufeff"))
        if isinstance(data, dict) and isinstance(data.get("deck"), list) and "moves" in data:
            data = data["deck"]  # a deal as `solve` prints it
        return "\n".join(_json_lines(data))
    except (ValueError, RecursionError):
        return None


def _json_lines(data: object) -> Iterator[str]:
    if isinstance(data, dict):
        for key, value in data.items():
            if isinstance(value, list | dict):
                yield f"{key}: " + "\n".join(_json_lines(value))
            elif isinstance(value, str) and not is_title(scan(value), tiles=False):
                yield f"{key}: {value}"
    elif isinstance(data, list):
        cards = [_json_card(each) for each in data if each is not None]
        if None in cards:
            yield from (line for each in data for line in _json_lines(each))
        else:
            yield ", ".join(filter(None, cards))
    elif data is not None:
        yield str(data)


def _json_card(data: object) -> str | None:
    if isinstance(data, dict):
        keys = {key.lower(): str(value) for key, value in data.items()}
        rank = keys.get("rank") or keys.get("value")
        if rank and "suit" in keys:
            return f"{_NUMBERED_RANKS.get(rank, rank)} {keys['suit']}"
        return keys.get("code") or keys.get("card")
    if isinstance(data, list):
        pair = " ".join(map(str, data))
        return pair if len(data) == 2 and _only_card(pair) else None
    return " ".join(str(data).split())
