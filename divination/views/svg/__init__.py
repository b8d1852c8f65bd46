"""A reading as one self-contained SVG picture: the question, the reading, and the cards."""

from divination.language.words import Words
from divination.reading.result import Paragraph, Reading
from divination.views import captions, summary
from divination.views.moves import factual_line
from divination.views.svg.canvas import (
    CREAM,
    GOLD,
    SERIF,
    Figure,
    flowed,
    literal,
    moved,
    prose,
    stacked,
    tag,
)
from divination.views.svg.defs import definitions
from divination.views.svg.faces import face
from divination.views.svg.layout import WIDTH, Layout
from divination.views.svg.piles import PileDrawer

MARGIN = 50
ENTRY = 170  # the width of each card's place in the key


def picture(reading: Reading, words: Words) -> str:
    """A question that got no cards has its words alone."""
    question = reading.question
    title = [
        prose(question, 36 if len(question) < 90 else 26, WIDTH, most=5),
        prose(captions.byline(reading, words) if reading.deals else "", 15, WIDTH, opacity=0.75),
    ]
    parts = [stacked(title, 10), stacked(map(_paragraph, captions.paragraphs(reading)), 18)]
    if reading.deals:
        parts += _game(reading, words)
    return _document(stacked(parts, 28), reading, words)


def _game(reading: Reading, words: Words) -> list[Figure]:
    spread, game, layout = reading.spread, reading.deals[-1], Layout.of(reading, words)
    return [
        _key(reading, words, layout.drawer),
        _heading(words.say("labels.dealt")),
        layout.draw(summary.as_dealt(spread, game)),
        _heading(words.say("labels.ended")),
        layout.draw(summary.as_ended(spread, game)),
        prose(factual_line(spread, game, words, reading.facts), 18, WIDTH),
    ]


def _paragraph(paragraph: Paragraph) -> Figure:
    if paragraph.part == "caution":
        text = prose(paragraph.text, 21, WIDTH - 40, font_style="italic")
        height = text.height + 24
        box = tag("rect", width=WIDTH, height=height, rx=10, fill="#000", opacity=0.25)
        return Figure(box + moved(text, (WIDTH - text.width) / 2, 11), WIDTH, height)
    size = 25 if paragraph.part == "answer" else 22
    return prose(paragraph.text, size, WIDTH, stress=paragraph.stress)


def _heading(label: str) -> Figure:
    """A label between two rules, as wide as the picture."""
    words = prose(label, 20, WIDTH - 100, fill=GOLD)
    rule = (WIDTH - words.width) / 2 - 16
    rules = tag("path", d=f"M0 14h{rule:g}M{WIDTH} 14h-{rule:g}", stroke=GOLD, opacity=0.4)
    return Figure(rules + moved(words, rule + 16, 0), WIDTH, words.height)


def _key(reading: Reading, words: Words, drawer: PileDrawer) -> Figure:
    entries = []
    for card, roles in captions.roles(reading, words).items():
        lines = [prose(roles, 17, ENTRY, fill=GOLD), prose(words.card(card), 14, ENTRY)]
        entries.append(stacked([drawer.heap((card,)), Figure(width=ENTRY, height=12), *lines], 0))
    return flowed(entries, WIDTH, 12, centred=True)


def _document(body: Figure, reading: Reading, words: Words) -> str:
    width, height = WIDTH + 2 * MARGIN, round(body.height + 2 * MARGIN)
    drawn = f"""\
<rect width="{width}" height="{height}" rx="18" fill="url(#cloth)"/>
<path d="M14 14H{width - 14}V{height - 14}H14Z" fill="none" stroke="{GOLD}" opacity=".4"/>
{moved(body, (width - body.width) / 2, MARGIN)}"""
    document = f"""\
<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" role="img"
 width="{width}" height="{height}" viewBox="0 0 {width} {height}"
 fill="{CREAM}" font-family="{SERIF}">
<title>{literal(reading.question)}</title>
<desc>{literal(" ".join(each.text for each in captions.paragraphs(reading)))}</desc>
<defs>{definitions(drawn, lambda card: face(card, words))}</defs>
{drawn}
</svg>
"""
    # SVG 1.1 knows no plain `href`, and every later viewer still knows this.
    return document.replace("<use href=", "<use xlink:href=")
