"""A reading on the screen: the question, the cards as dealt and as they ended, and the words."""

from rich.console import Console

from divination.language.words import Words
from divination.reading.result import Paragraph, Reading
from divination.views import captions
from divination.views.moves import factual_line
from divination.views.terminal.canvas import Canvas, flow
from divination.views.terminal.cards import FAINT, CardDrawer
from divination.views.terminal.layout import draw_dealt, draw_ended
from divination.views.terminal.page import Page

# What a window of 24 lines still shows of the prose, above a blank line and a prompt.
LAST_LINES = 22


def show(reading: Reading, words: Words, console: Console, *, brief: bool = False) -> None:
    """`brief` leaves out the layouts."""
    page = Page(console)
    page.blank()
    if reading.deals:
        marked = frozenset(notable.card for notable in reading.notable)
        drawer = CardDrawer(words, marked, page.width, console.encoding)
        page.prose(reading.question, "bold")
        page.picture(_particulars(drawer, reading).text())
        if not brief:
            _layouts(page, drawer, reading)
        for line in captions.earlier_tries(reading, words):
            page.prose(line, FAINT)
        page.prose(factual_line(reading.spread, reading.deals[-1], words, reading.facts))
        if reading.notable and not brief:
            page.picture(_key(drawer, reading).text())
        _heading(page, words.say("labels.reading"))
    page.lines += _prose(captions.paragraphs(reading), console).lines
    page.blank()
    page.print()


def _layouts(page: Page, drawer: CardDrawer, reading: Reading) -> None:
    spread, game = reading.spread, reading.deals[-1]
    _heading(page, drawer.words.say("labels.dealt"))
    page.picture(draw_dealt(drawer, spread, game))
    _heading(page, drawer.words.say("labels.ended"))
    if ended := draw_ended(drawer, spread, game):
        page.picture(ended)
        page.blank()


def _prose(paragraphs: list[Paragraph], console: Console) -> Page:
    """Paragraphs parted by blank lines, or by indents if the answer would scroll out of sight."""
    for spaced in (True, False):
        page = Page(console)
        for n, paragraph in enumerate(paragraphs):
            if n and spaced:
                page.blank()
            indent = "  " if n and not spaced else ""
            style = "italic" if paragraph.part == "caution" else ""
            page.prose(indent + paragraph.text, style, paragraph.stress)
        if len(page.lines) <= LAST_LINES:
            break
    return page


def _heading(page: Page, title: str) -> None:
    page.blank()
    page.heading(title)
    page.blank()


def _particulars(drawer: CardDrawer, reading: Reading) -> Canvas:
    """Broken between its parts, so that a seed stays whole."""
    *most, last = captions.particulars(reading, drawer.words)
    return flow(map(drawer.note, [*(f"{part} ·" for part in most), last]), drawer.width)


def _key(drawer: CardDrawer, reading: Reading) -> Canvas:
    """What each marked card is."""
    entries = (
        flow([drawer.label(card), drawer.note(roles)], drawer.width)
        for card, roles in captions.roles(reading, drawer.words).items()
    )
    return flow(entries, drawer.width, gap=3)
