"""Cards laid on the cloth: one alone, a column, a fan, a heap or a shape."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from divination.cards.card import Card
from divination.rules.spread import Place
from divination.views.scene import Face
from divination.views.svg.canvas import GOLD, INK, SANS, Figure, tag, text, use

CARD, TILE = (72, 100), (56, 72)
THICKNESS = 7  # of a tile
SHADES = (0.25, 0.14, 0.06, 0)  # of its face, by layer
FAN, COLUMN, TUCKED = 38, 20, 9  # how much shows of an overlapped card; a back needs less


@dataclass(frozen=True)
class PileDrawer:
    """Draws cards or tiles. `marks` has the number that each notable one bears."""

    marks: Mapping[Card, int]
    tiles: bool = False

    @property
    def size(self) -> tuple[int, int]:
        return TILE if self.tiles else CARD

    def drawing(self, card: Face) -> str:
        """The id of a card's face, or of its back."""
        return f"face-{card}" if card else "tile-back" if self.tiles else "back"

    def one(self, card: Face, x: float = 0, y: float = 0, *, fanned: bool = False) -> str:
        """A card, with its number on a corner that its neighbours will leave showing."""
        drawn = use(self.drawing(card), x, y)
        if card is None or card not in self.marks:
            return drawn
        width, height = self.size
        across, down = (12, height - 12) if fanned else (width - 12, 11)
        if self.tiles:
            across, down = 5, 5
        box = {"x": x, "y": y, "width": width, "height": height, "rx": 6}
        glow = tag(
            "rect", "", **box, fill=GOLD, fill_opacity=0.18, stroke="#e9a811", stroke_width=3.5
        )
        return drawn + glow + badge(self.marks[card], x + across, y + down)

    def space(self) -> Figure:
        return Figure(use("space", scale=self.size[0] / CARD[0] if self.tiles else 1), *self.size)

    def column(self, cards: Sequence[Face]) -> Figure:
        markup, y = "", 0
        for card in cards:
            markup, top = markup + self.one(card, 0, y), y
            y += TUCKED if card is None else self.size[1] if self.tiles else COLUMN
        return Figure(markup, self.size[0], top + self.size[1]) if cards else self.space()

    def fan(self, cards: Sequence[Face]) -> Figure:
        markup, x = "", 0
        for n, card in enumerate(cards, 1):
            markup, last = markup + self.one(card, x, fanned=n < len(cards)), x
            x += TUCKED if card is None else self.size[0] if self.tiles else FAN
        return Figure(markup, last + self.size[0], self.size[1]) if cards else self.space()

    def heap(self, cards: Sequence[Face]) -> Figure:
        """The top card, with the edges of a few under it."""
        if not cards:
            return self.space()
        under = range(0 if self.tiles else min(len(cards) - 1, 2), 0, -1)
        edges = "".join(use("blank", 2 * n, 2 * n) for n in under)
        return Figure(edges + self.one(cards[-1]), *self.size)

    def arranged(self, places: Sequence[Place]) -> tuple[dict[Place, tuple[float, float]], Figure]:
        """Where each place of a shape lies, in the order of drawing, and the size of the whole."""
        width, height = self.size
        across, lift = (width / 2, THICKNESS) if self.tiles else (width / 2 + 4, 0)
        # Each tile's edge is hidden by its neighbours to the right and below, so they come later.
        spots = {
            place: (place.x * across - place.z * lift, place.y * height / 2 - place.z * lift)
            for place in sorted(places, key=lambda place: (place.z, place.x + place.y))
        }
        left, top = map(min, zip(*spots.values(), strict=True))
        right, bottom = map(max, zip(*spots.values(), strict=True))
        whole = Figure("", right - left + width + lift, bottom - top + height + lift)
        return {place: (x - left, y - top) for place, (x, y) in spots.items()}, whole

    def shape(self, places: Sequence[Place], piles: Iterable[Sequence[Face]]) -> Figure:
        """A pyramid or a turtle. Emptied places of the lowest layer keep their outline."""
        (spots, whole), (width, height) = self.arranged(places), self.size
        held = {place: cards[-1] for place, cards in zip(places, piles, strict=True) if cards}
        markup = "".join(
            tag("rect", x=x, y=y, width=width, height=height, rx=6)
            for place, (x, y) in spots.items()
            if place not in held and not (self.tiles and place.z)
        )
        markup = markup and tag("g", markup, fill="#000", stroke="#fff", opacity=0.09)
        for place, (x, y) in spots.items():
            if place in held:
                markup += self.one(held[place], x, y)
                if self.tiles and held[place] not in self.marks and (shade := shade_of(place.z)):
                    markup += tag("use", href="#shade", x=x, y=y, opacity=shade)
        return Figure(markup, whole.width, whole.height)


def shade_of(layer: int) -> float:
    """The lower that a tile lies, the less light it gets."""
    return SHADES[min(layer, len(SHADES) - 1)]


def badge(number: int, x: float, y: float) -> str:
    disc = tag("circle", cx=x, cy=y, r=9, fill=GOLD, stroke="#6b4a05")
    style = f"font:bold 13px {SANS}"
    return disc + text(str(number), x, y + 4.6, fill=INK, text_anchor="middle", style=style)


def captioned(figure: Figure, caption: str, *, last: float = 0) -> Figure:
    """A figure with a word or two under it, or under its `last` so much."""
    x = figure.width - (last or figure.width) / 2
    under = text(caption, x, figure.height + 21, font_size=14, text_anchor="middle")
    return Figure(figure.markup + under, figure.width, figure.height + 25)
