"""A reading on the screen: the question, the cards as dealt and as they ended, and the words."""

from rich.console import Console
from rich.text import Text

from divination.cards.card import Card
from divination.language.words import Words
from divination.reading.result import Reading
from divination.views import captions
from divination.views.safe import spelled
from divination.views.terminal.canvas import Canvas, flow
from divination.views.terminal.layout import as_dealt, as_ended
from divination.views.terminal.pen import ACCENT, FAINT, Pen

PAGE = 80  # the widest that a reading is set, whatever the window
MEASURE = 74  # and its prose


class Sheet:
    """Lines set within a margin, in the characters that a console can print."""

    def __init__(self, console: Console) -> None:
        self.console = console
        page = min(console.width, PAGE)
        self.margin = 2 if page == PAGE else 0
        self.width = page - self.margin
        self.lines: list[Text] = []

    def blank(self) -> None:
        self.lines.append(Text())

    def prose(self, text: str, style: str = "", stress: str = "") -> None:
        text, stress = (spelled(part, self.console.encoding) for part in (text, stress))
        prose = Text(text, style)
        if (at := text.find(stress)) >= 0:
            prose.stylize("bold", at, at + len(stress))
        for line in prose.wrap(self.console, min(self.width, MEASURE), overflow="fold"):
            line.rstrip()
            self.picture(line)

    def picture(self, drawing: Text) -> None:
        for line in drawing.split():
            self.lines.append(Text(" " * self.margin) + line if line else line)


def show(reading: Reading, words: Words, console: Console) -> None:
    sheet = Sheet(console)
    sheet.blank()
    if reading.answer is not None:
        _cards(sheet, reading, words)
    for paragraph in reading.paragraphs:
        sheet.prose(paragraph.text, stress=paragraph.stress)
        sheet.blank()
    console.print(Text("\n").join(sheet.lines), soft_wrap=True)


def _cards(sheet: Sheet, reading: Reading, words: Words) -> None:
    spread, game = reading.spread, reading.deals[-1]
    marked = frozenset(notable.card for notable in reading.notable)
    pen = Pen(words, marked, sheet.width, sheet.console.encoding)

    sheet.prose(reading.question, "bold")
    sheet.picture(_particulars(pen, reading).text())
    _heading(sheet, pen, "dealt")
    sheet.picture(as_dealt(pen, spread, game))
    _heading(sheet, pen, "ended")
    if game.moves:
        sheet.picture(as_ended(pen, spread, game))
        sheet.blank()
    for line in captions.earlier_tries(reading, words):
        sheet.prose(line, FAINT)
    sheet.prose(captions.outcome(spread, game, words))
    if reading.notable:
        sheet.picture(_key(pen, reading).text())
    _heading(sheet, pen, "reading")


def _heading(sheet: Sheet, pen: Pen, key: str) -> None:
    title = Text(spelled(pen.words.say(f"labels.{key}"), pen.encoding))
    title.stylize(f"bold {ACCENT}")
    rule = pen.strokes.plain[4] * (sheet.width - title.cell_len - 1)
    sheet.blank()
    sheet.picture(title.append(f" {rule}", FAINT))
    sheet.blank()


def _particulars(pen: Pen, reading: Reading) -> Canvas:
    """Broken between its parts, so that a seed stays whole."""
    *most, last = captions.particulars(reading, pen.words)
    return flow(map(pen.note, [*(f"{part} ·" for part in most), last]), pen.width)


def _key(pen: Pen, reading: Reading) -> Canvas:
    """What each marked card is."""
    roles: dict[Card, list[str]] = {}
    for notable in reading.notable:
        roles.setdefault(notable.card, []).append(pen.words.say(f"labels.roles.{notable.role}"))
    entries = (
        flow([pen.label(card), pen.note(", ".join(roles[card]))], pen.width) for card in roles
    )
    return flow(entries, pen.width, gap=3)
