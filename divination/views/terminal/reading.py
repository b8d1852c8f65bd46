"""A reading on the screen: the question, the cards as dealt and as they ended, and the words."""

from rich.console import Console

from divination.cards.card import Card
from divination.language.words import Words
from divination.reading.result import Reading
from divination.views import captions
from divination.views.terminal.canvas import Canvas, flow
from divination.views.terminal.cards import FAINT, CardDrawer
from divination.views.terminal.layout import draw_dealt, draw_ended
from divination.views.terminal.page import WIDEST, Page

# The former names, until their last users have moved to page.py.
Sheet = Page
PAGE = WIDEST


def show(reading: Reading, words: Words, console: Console) -> None:
    page = Page(console)
    page.blank()
    if reading.answer is not None:
        _cards(page, reading, words)
    for paragraph in reading.paragraphs:
        page.prose(paragraph.text, stress=paragraph.stress)
        page.blank()
    page.print()


def _cards(page: Page, reading: Reading, words: Words) -> None:
    spread, game = reading.spread, reading.deals[-1]
    marked = frozenset(notable.card for notable in reading.notable)
    drawer = CardDrawer(words, marked, page.width, page.console.encoding)

    page.prose(reading.question, "bold")
    page.picture(_particulars(drawer, reading).text())
    _heading(page, drawer, "dealt")
    page.picture(draw_dealt(drawer, spread, game))
    _heading(page, drawer, "ended")
    if game.moves:
        page.picture(draw_ended(drawer, spread, game))
        page.blank()
    for line in captions.earlier_tries(reading, words):
        page.prose(line, FAINT)
    page.prose(captions.outcome(spread, game, words))
    if reading.notable:
        page.picture(_key(drawer, reading).text())
    _heading(page, drawer, "reading")


def _heading(page: Page, drawer: CardDrawer, key: str) -> None:
    page.blank()
    page.heading(drawer.words.say(f"labels.{key}"))
    page.blank()


def _particulars(drawer: CardDrawer, reading: Reading) -> Canvas:
    """Broken between its parts, so that a seed stays whole."""
    *most, last = captions.particulars(reading, drawer.words)
    return flow(map(drawer.note, [*(f"{part} ·" for part in most), last]), drawer.width)


def _key(drawer: CardDrawer, reading: Reading) -> Canvas:
    """What each marked card is."""
    roles: dict[Card, list[str]] = {}
    for notable in reading.notable:
        roles.setdefault(notable.card, []).append(drawer.words.say(f"labels.roles.{notable.role}"))
    entries = (
        flow([drawer.label(card), drawer.note(", ".join(roles[card]))], drawer.width)
        for card in roles
    )
    return flow(entries, drawer.width, gap=3)
