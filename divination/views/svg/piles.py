"""Cards laid on the cloth: one alone, a column, a fan, a heap or a shape."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from divination.cards.card import Card
from divination.rules.spread import Place
from divination.views.scene import Face
from divination.views.svg.canvas import GOLD, INK, Figure, moved, tag, text, use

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

    def one(self, card: Face, x: float = 0, y: float = 0, *, fanned: bool = False) -> str:
        """A card, with its number on a corner that its neighbours will leave showing."""
        if card is None:
            return use("tile-back" if self.tiles else "back", x, y)
        drawn = use(f"face-{card}", x, y)
        if card not in self.marks:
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

    def shape(self, places: Sequence[Place], piles: Iterable[Sequence[Face]]) -> Figure:
        """A pyramid or a turtle. Emptied places of the lowest layer keep their outline."""
        width, height = self.size
        across, down = (width / 2, height / 2) if self.tiles else (width / 2 + 4, height / 2)
        left, top = min(place.x for place in places), min(place.y for place in places)
        lift = THICKNESS if self.tiles else 0

        def spot(place: Place) -> tuple[float, float]:
            return (place.x - left) * across - place.z * lift, (
                place.y - top
            ) * down - place.z * lift

        # Each tile's edge is hidden by its neighbours to the right and below, so they come later.
        laid = sorted(zip(places, piles, strict=True), key=lambda p: (p[0].z, p[0].x + p[0].y))
        spots = [spot(place) for place, _ in laid]
        x0, y0 = map(min, zip(*spots, strict=True))
        x1, y1 = map(max, zip(*spots, strict=True))
        markup = "".join(
            tag("rect", x=x, y=y, width=width, height=height, rx=6)
            for (place, cards), (x, y) in zip(laid, spots, strict=True)
            if not cards and not (self.tiles and place.z)
        )
        markup = markup and tag("g", markup, fill="#000", stroke="#fff", opacity=0.09)
        for (place, cards), (x, y) in zip(laid, spots, strict=True):
            if cards and self.tiles:
                markup += self._layered(cards[-1], x, y, place.z)
            elif cards:
                markup += self.one(cards[-1], x, y)
        whole = Figure(markup, x1 - x0 + width + lift, y1 - y0 + height + lift)
        return Figure(moved(whole, -x0, -y0), whole.width, whole.height)

    def _layered(self, tile: Face, x: float, y: float, layer: int) -> str:
        """The lower that a tile lies, the less light it gets."""
        darkness = 0 if tile in self.marks else SHADES[min(layer, len(SHADES) - 1)]
        shade = tag("use", href="#shade", x=x, y=y, opacity=darkness) if darkness else ""
        return self.one(tile, x, y) + shade


def badge(number: int, x: float, y: float) -> str:
    disc = tag("circle", cx=x, cy=y, r=9, fill=GOLD, stroke="#6b4a05")
    style = "font:bold 13px Helvetica,Arial,sans-serif"
    return disc + text(str(number), x, y + 4.6, fill=INK, text_anchor="middle", style=style)


def captioned(figure: Figure, caption: str, *, last: float = 0) -> Figure:
    """A figure with a word or two under it, or under its `last` so much."""
    x = figure.width - (last or figure.width) / 2
    under = text(caption, x, figure.height + 21, font_size=14, text_anchor="middle")
    return Figure(figure.markup + under, figure.width, figure.height + 25)
