"""One table fitted to a window, with highlights, and with the place of each card for the mouse."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from rich.text import Text

from divination.language.words import Words
from divination.views.scene import Scene, Spot
from divination.views.terminal.canvas import Canvas, Rect, Region, stack
from divination.views.terminal.cards import CardDrawer
from divination.views.terminal.highlights import CURSOR, HINT, SELECTED, TARGET, highlight
from divination.views.terminal.piles import draw_groups, sized_for
from divination.views.terminal.tiles import tile_legend

# Whether cards are boxed, and whether they are compact, from the roomiest size to the smallest.
SIZES = ((True, False), (True, True), (False, False), (False, True))


@dataclass(frozen=True)
class Drawing:
    """Rectangles count cells from the top left of `text`."""

    text: Text
    width: int
    height: int
    size: int  # an index into SIZES
    regions: tuple[Region, ...]  # a later one lies over an earlier one

    @property
    def cards(self) -> dict[Spot, Rect]:
        """Each card that shows, and the place of each empty pile."""
        return {region.spot: region.rect for region in self.regions}

    @property
    def piles(self) -> dict[int, Rect]:
        piles: dict[int, Rect] = {}
        for spot, rect in self.regions:
            piles[spot.pile] = rect.joined(piles.get(spot.pile, rect))
        return piles

    def spot_at(self, x: int, y: int) -> Spot | None:
        return next((spot for spot, rect in reversed(self.regions) if rect.contains(x, y)), None)


def draw_scene(
    scene: Scene,
    words: Words,
    width: int = 80,
    height: int | None = None,
    *,
    cursor: Spot | None = None,
    selected: Iterable[Spot] = (),
    targets: Iterable[Spot] = (),
    hints: Iterable[Spot] = (),
    size: int = 0,
    cut: bool = False,
    encoding: str = "utf-8",
) -> Drawing:
    """The roomiest drawing that fits, starting from `size`.

    Pass the last drawing's size, so that cards which have shrunk stay small. A table that is too
    tall at any size is left so, for scrolling, unless `cut` lets its longest columns lose cards.
    """
    roomiest = sized_for(CardDrawer(words, scene.marked, width, encoding), scene.spread)
    for tried in range(size, len(SIZES)):
        boxed, compact = SIZES[tried]
        drawer = replace(roomiest, boxed=boxed and roomiest.boxed, compact=compact)
        canvas = draw_groups(drawer, scene)
        if height is None or canvas.height <= height:
            break
    else:
        if cut and height is not None:
            canvas = _cut(drawer, scene, canvas, height)
    if scene.spread.declared.deck.tiles:
        explained = stack([canvas, tile_legend(drawer)])
        canvas = explained if height is None or explained.height <= height else canvas

    cursors = [] if cursor is None else [cursor]
    for spots, look in ((hints, HINT), (targets, TARGET), (selected, SELECTED), (cursors, CURSOR)):
        for spot in spots:
            highlight(canvas, spot, look, drawer.unicode)
    text = canvas.text(trimmed=False)
    return Drawing(text, canvas.width, canvas.height, tried, tuple(canvas.regions))


def _cut(drawer: CardDrawer, scene: Scene, canvas: Canvas, height: int) -> Canvas:
    columns = [pile for group in scene.groups if group.look == "column" for pile in group.piles]
    depth = max((len(pile.cards) for pile in columns), default=0)
    while canvas.height > height and depth > 2:
        depth = max(depth - (canvas.height - height), 2)
        canvas = draw_groups(replace(drawer, depth=depth), scene)
    return canvas
