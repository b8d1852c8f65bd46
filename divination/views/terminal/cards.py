"""Drawing single cards: boxed where there is room, and by their signs alone where there is not."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from rich.cells import cell_len

from divination.cards.card import TILE_SUITS, Card
from divination.language.words import Words
from divination.views.safe import encodes, printable, spelled
from divination.views.scene import Face, Spot
from divination.views.terminal.canvas import Canvas, flow, stack
from divination.views.text import wrapped

# Middling shades, which show on white and on black. Red suits are warm and black ones are not.
INKS = {
    "H": "color(197)",
    "D": "color(166)",
    "C": "color(29)",
    "S": "",
    "dot": "color(32)",
    "bamboo": "color(29)",
    "character": "color(197)",
    "wind": "",
    "dragon": "color(166)",
    "flower": "color(136)",
    "season": "color(136)",
}
FAINT, BACK, ACCENT = "color(244)", "color(67)", "color(134)"
PIPS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
MARK = "*"
BOX = 6  # the width of a boxed card
SIGN = 4  # of the longest sign with its mark


class Strokes(NamedTuple):
    """A frame is its corners, clockwise from the top left, then its level and upright sides."""

    plain: str
    notable: str
    empty: str
    back: str
    gap: str


UNICODE = Strokes("╭╮╯╰─│", "┏┓┛┗━┃", "╭╮╯╰╌╎", "░", "·")
ASCII = Strokes("..''-|", "++++=|", "..'' :", "#", ".")


@dataclass(frozen=True)
class CardDrawer:
    """Draws cards in one size, language and encoding, within a width."""

    words: Words
    marked: frozenset[Card] = frozenset()
    width: int = 80
    encoding: str = "utf-8"
    boxed: bool = True
    compact: bool = False  # short cards, and one line for a column's face-down cards
    depth: int | None = None  # the most lines that a column may take

    @cached_property
    def unicode(self) -> bool:
        return encodes("".join([*UNICODE, *PIPS.values()]), self.encoding)

    @cached_property
    def pictured_tiles(self) -> bool:
        return encodes("".join(map("".join, self._tile_faces.values())), self.encoding)

    @cached_property
    def _tile_faces(self) -> dict[str, list[str]]:
        """By suit and rank. A suit's last face serves for its remaining ranks."""
        found = {}
        for suit, codes in TILE_SUITS.items():
            faces = self.words.get(f"labels.tile_faces.{suit}.faces")
            found[suit] = [
                printable(faces[min(n, len(faces) - 1)]).replace("#", str(n + 1))
                for n in range(len(codes))
            ]
        return found

    @property
    def strokes(self) -> Strokes:
        return UNICODE if self.unicode else ASCII

    def sign(self, card: Card) -> str:
        """`Q♥` or `Д♥`, and for a tile `5 ●`; in a narrow encoding `QH` or `Дч`, and `5d`."""
        if card.is_tile and self.pictured_tiles:
            return self._tile_faces[card.suit][card.rank - 1]
        if card.is_tile:
            suit = self.words.get(f"labels.tiles.{card.suit}")
            rank = suit["ranks"][card.rank - 1]
            return spelled(rank + suit["sign"], self.encoding)
        suit = PIPS[card.suit] if self.unicode else self.words.get(f"labels.suits.{card.suit}")
        sign = self.words.sign(card) + suit
        return sign if encodes(sign, self.encoding) else str(card)

    def label(self, card: Face, size: int = 0) -> Canvas:
        """A card's sign, set right in `size` cells, and then its mark."""
        if card is None:
            return Canvas().write(0, 0, self.strokes.back * (size or 2), BACK)
        sign, ink = self.sign(card), INKS[card.suit]
        label = Canvas().write(max(size - cell_len(sign), 0), 0, sign, f"bold {ink}".strip())
        return label.write(label.width, 0, MARK, f"bold {ACCENT}") if card in self.marked else label

    def small(self, card: Face) -> Canvas:
        if card is None:  # bracketed, so that a column of backs can be counted
            return Canvas(SIGN).write(0, 0, f"[{self.strokes.back}]", BACK)
        return Canvas(SIGN).paste(0, 0, self.label(card, SIGN - 1))

    def edge(self, card: Face) -> Canvas:
        """The strip of a card that shows above the one lying on it."""
        if not self.boxed:
            return self.small(card)
        frame, ink = self._frame(card)
        strip = Canvas().write(0, 0, frame[0] + frame[4] * (BOX - 2) + frame[1], ink)
        return strip.paste(1, 0, self.label(card, 3 if card else BOX - 2))

    def sides(self, card: Face) -> Canvas:
        """A line of a card's blank middle."""
        frame, ink = self._frame(card)
        if not self.boxed:
            return Canvas(SIGN).write(2, 0, frame[5], ink)
        fill = " " if card else self.strokes.back
        return Canvas().write(0, 0, frame[5] + fill * (BOX - 2) + frame[5], ink)

    def foot(self, card: Face) -> Canvas:
        frame, ink = self._frame(card)
        return Canvas().write(0, 0, frame[3] + frame[4] * (BOX - 2) + frame[2], ink)

    def card(self, card: Face, count: int = 0, tall: bool = True) -> Canvas:
        """A whole card. `count` is the size of a pile that shows no more than this."""
        if not self.boxed:
            tally = Canvas().write(0, 0, f"({count})".rjust(3), FAINT) if count else Canvas()
            return stack([self.small(card), tally])
        frame, ink = self._frame(card)
        tall = tall and not self.compact
        drawn = _box(frame, ink, " " if card else self.strokes.back, 4 if tall else 3)
        if card:
            drawn.paste(1, 1, self.label(card))
            if tall and self.unicode and not card.is_tile:
                drawn.write(BOX - 2, 2, PIPS[card.suit], INKS[card.suit])
        if count:
            drawn.write(BOX - 2 - len(str(count)), drawn.height - 1, str(count))
        return drawn

    def space(self, tall: bool = True) -> Canvas:
        """Where a pile would lie."""
        if self.boxed:
            return _box(self.strokes.empty, FAINT, " ", 4 if tall and not self.compact else 3)
        return Canvas(SIGN).write(2, 0, self.strokes.gap, FAINT)

    def fan(self, cards: Sequence[Face], pile: int | None = None) -> Canvas:
        """Cards overlapping to the right, on as many lines as they need. They may be a `pile`."""

        def placed(drawn: Canvas, n: int | None) -> Canvas:
            return drawn if pile is None else drawn.showing(Spot(pile, n))

        if not cards:
            return placed(self.space(tall=False), None)
        if not self.boxed:
            return flow(
                (placed(self.small(card), n) for n, card in enumerate(cards)), self.width, 0
            )
        lines, x = [Canvas()], 0
        for n, card in enumerate(cards):
            if x and x + BOX > self.width:
                lines.append(Canvas())
                x = 0
            lines[-1].paste(x, 0, placed(self.card(card, tall=False), n))
            x += 1 + max(self.label(card).width, 3)
        return stack(lines)

    def note(self, text: str, indent: int = 0) -> Canvas:
        """Faint words, wrapped to the width."""
        note, room = Canvas(), max(self.width - indent, 2)
        for y, line in enumerate(wrapped(spelled(text, self.encoding), room)):
            note.write(indent, y, line, FAINT)
        return note

    def _frame(self, card: Face) -> tuple[str, str]:
        if card in self.marked:
            return self.strokes.notable, ACCENT
        return self.strokes.plain, FAINT if card else BACK


def _box(frame: str, ink: str, fill: str, height: int) -> Canvas:
    level, upright = frame[4] * (BOX - 2), frame[5]
    box = Canvas().write(0, 0, frame[0] + level + frame[1], ink)
    for y in range(1, height - 1):
        box.write(0, y, upright + fill * (BOX - 2) + upright, ink)
    return box.write(0, height - 1, frame[3] + level + frame[2], ink)
