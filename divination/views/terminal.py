"""A reading on the screen: the question, the cards as dealt and as they ended, and the words."""

from rich.console import Console
from rich.text import Text

from divination.oracle.reading import Paragraph, Reading
from divination.oracle.words import Words
from divination.views import captions
from divination.views.layout import as_dealt, as_ended
from divination.views.layout.canvas import Canvas, flow
from divination.views.layout.pen import ACCENT, FAINT, Pen
from divination.views.safe import spelled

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
        prose = Text(spelled(text, self.console.encoding), style)
        if (
            stress
            and (at := prose.plain.find(stress := spelled(stress, self.console.encoding))) >= 0
        ):
            prose.stylize("bold", at, at + len(stress))
        for line in prose.wrap(self.console, min(self.width, MEASURE), overflow="fold"):
            line.rstrip()
            self.picture(line)

    def picture(self, drawing: Text) -> None:
        for line in drawing.split():
            self.lines.append(Text(" " * self.margin) + line if line else line)

    def text(self) -> Text:
        return Text("\n").join(self.lines)


def show(reading: Reading, words: Words, console: Console) -> None:
    sheet = Sheet(console)
    if reading.answer is not None:
        _cards(sheet, reading, words)
    for paragraph in reading.paragraphs:
        sheet.blank()
        sheet.prose(paragraph.text, _style(paragraph), paragraph.stress)
    sheet.blank()
    console.print(sheet.text(), soft_wrap=True)


def _cards(sheet: Sheet, reading: Reading, words: Words) -> None:
    spread, game = reading.spread, reading.deals[-1]
    marked = frozenset(notable.card for notable in reading.notable)
    pen = Pen(words, marked, sheet.width, sheet.console.encoding)

    sheet.blank()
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
    sheet.lines.pop()


def _heading(sheet: Sheet, pen: Pen, key: str) -> None:
    title = Text(spelled(pen.words.say(f"labels.{key}"), pen.encoding))
    title.stylize(f"bold {ACCENT}")
    rule = pen.strokes.plain[4] * (sheet.width - sheet.margin - title.cell_len - 1)
    sheet.blank()
    sheet.picture(title.append(f" {rule}", FAINT))
    sheet.blank()


def _particulars(pen: Pen, reading: Reading) -> Canvas:
    """Broken between its parts, so that a seed stays whole."""
    *most, last = captions.particulars(reading, pen.words)
    return flow(map(pen.note, [*(f"{part} ·" for part in most), last]), pen.width)


def _key(pen: Pen, reading: Reading) -> Canvas:
    """What each marked card is."""
    entries = []
    for notable in reading.notable:
        role = pen.note(pen.words.say(f"labels.roles.{notable.role}"))
        entries.append(flow([pen.label(notable.card), role], pen.width))
    return flow(entries, pen.width, gap=3)


def _style(paragraph: Paragraph) -> str:
    return "italic" if paragraph.part == "counsel" else ""
