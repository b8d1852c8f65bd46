"""A reading as one self-contained SVG picture: the question, the answer, and the cards."""

import re
from functools import cache
from pathlib import Path

from divination.cards.card import BY_CODE
from divination.language.words import Words
from divination.reading.result import Reading
from divination.views import captions, summary
from divination.views.scene import scene_of
from divination.views.svg.canvas import (
    CREAM,
    GOLD,
    Figure,
    flowed,
    literal,
    moved,
    prose,
    stacked,
    tag,
)
from divination.views.svg.faces import face
from divination.views.svg.layout import WIDTH, Layout
from divination.views.svg.piles import PileDrawer

MARGIN = 50
ENTRY = 170  # the width of each card's place in the key


def picture(reading: Reading, words: Words) -> str:
    """The picture of a reading that was given cards."""
    spread, game = reading.spread, reading.deals[-1]
    marked = dict.fromkeys(each.card for each in reading.notable)
    drawer = PileDrawer(
        {card: n for n, card in enumerate(marked, 1)}, tiles=spread.declared.deck.tiles
    )
    layout = Layout(scene_of(spread, game.tables[0]), words, drawer)
    parts = [
        _title(reading, words),
        _heading(words.say("labels.dealt")),
        layout.draw(summary.as_dealt(spread, game)),
        _heading(words.say("labels.ended")),
        layout.draw(summary.as_ended(spread, game)),
        prose(captions.outcome(spread, game, words), 18, WIDTH),
    ]
    if marked:
        parts += [_heading(words.say("labels.notable")), _key(reading, words, drawer)]
    return _document(stacked(parts, 28), reading, words)


def _title(reading: Reading, words: Words) -> Figure:
    # In the reading's own words: a bare "Yes" would misanswer "Will I be fired?".
    answer = next((each.text for each in reading.paragraphs if each.part == "answer"), "")
    question = reading.question
    lines = [
        prose(question, 34 if len(question) < 90 else 24, WIDTH, most=5),
        prose(answer, 21, WIDTH, most=5, fill=GOLD),
        prose(captions.byline(reading, words), 14, WIDTH, opacity=0.75),
    ]
    return stacked(lines, 12)


def _heading(label: str) -> Figure:
    """A label between two rules, as wide as the picture."""
    words = prose(label, 20, WIDTH - 100, fill=GOLD)
    rule = (WIDTH - words.width) / 2 - 16
    rules = tag("path", d=f"M0 14h{rule:g}M{WIDTH} 14h-{rule:g}", stroke=GOLD, opacity=0.4)
    return Figure(rules + moved(words, rule + 16, 0), WIDTH, words.height)


def _key(reading: Reading, words: Words, drawer: PileDrawer) -> Figure:
    entries = []
    for card in drawer.marks:
        roles = [words.say(f"labels.roles.{n.role}") for n in reading.notable if n.card == card]
        room = Figure(width=ENTRY, height=12)
        role, name = (
            prose(", ".join(roles), 17, ENTRY, fill=GOLD),
            prose(words.card(card), 14, ENTRY),
        )
        entries.append(stacked([drawer.heap((card,)), room, role, name], 0))
    return flowed(entries, WIDTH, 12, centred=True)


def _document(body: Figure, reading: Reading, words: Words) -> str:
    width, height = WIDTH + 2 * MARGIN, round(body.height + 2 * MARGIN)
    drawn = f"""\
<rect width="{width}" height="{height}" rx="18" fill="url(#cloth)"/>
<path d="M14 14H{width - 14}V{height - 14}H14Z" fill="none" stroke="{GOLD}" opacity=".4"/>
{moved(body, MARGIN, MARGIN)}"""
    return f"""\
<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" role="img"
 viewBox="0 0 {width} {height}" fill="{CREAM}" font-family="Georgia,'Times New Roman',serif">
<title>{literal(reading.question)}</title>
<defs>{_defs(drawn, words)}</defs>
{drawn}
</svg>
"""


def _defs(markup: str, words: Words) -> str:
    """Each drawing that the markup calls for, and those that they call for in turn."""
    found: dict[str, str] = {}
    waiting = [markup]
    while waiting:
        # Inside tags alone, since a question may spell anything.
        for name in re.findall(r'<[^<>]*(?:href="|url\()#([\w-]+)', waiting.pop()):
            if name not in found:
                card = BY_CODE.get(name.removeprefix("face-")) if "face-" in name else None
                found[name] = tag("g", face(card, words), id=name) if card else _art()[name]
                waiting.append(found[name])
    return "".join(f"\n{found[name]}" for name in sorted(found))


@cache
def _art() -> dict[str, str]:
    """The drawings by id. In the file each starts a line, indented once."""
    source = Path(__file__).with_name("art.svg").read_text(encoding="utf-8")
    drawings = re.finditer(r'^  <(\w+) id="([\w-]+)"[^>]*(?:/>|>.*?^  </\1>)', source, re.M | re.S)
    return {found[2]: re.sub(r"\n\s*", "", found[0].strip()) for found in drawings}
