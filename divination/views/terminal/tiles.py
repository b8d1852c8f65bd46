"""Layers of tiles, seen from above.

A tile takes two lines: its face, in brackets if it is free, and under that its edge. The higher
the layer, the denser the edge, so that each layer stands out as a terrace.
"""

from itertools import groupby

from rich.cells import cell_len, set_cell_size

from divination.cards.card import TILE_SUITS, Card
from divination.rules.spread import Place
from divination.views.safe import encodes
from divination.views.scene import PileView, Spot
from divination.views.terminal.canvas import Canvas, flow, stack
from divination.views.terminal.cards import ACCENT, FAINT, INKS, MARK, CardDrawer

WIDTH = 5  # three cells of face, and one at each end
EDGES, ASCII_EDGES = "‾░▒▓█", "-:%#@"
EDGE_INK = "color(137)"
# A free tile is ivory whatever the window's colours, so its inks are dark ones.
IVORY = "on color(230)"
FREE_INKS = {
    "dot": "color(25)",
    "bamboo": "color(28)",
    "character": "color(160)",
    "wind": "color(16)",
    "dragon": "color(130)",
    "flower": "color(162)",
    "season": "color(94)",
}


def layers(drawer: CardDrawer, piles: tuple[PileView, ...]) -> Canvas:
    """From above, if that fits and hides no face; otherwise a layer at a time."""
    laid = sorted(((pile.place, pile) for pile in piles if pile.place), key=lambda p: p[0][::-1])
    held = [(place, pile) for place, pile in laid if pile.cards]
    width = max(place.x for place, _ in laid) * WIDTH // 2 + WIDTH
    places = {place for place, _ in held}
    buried = any(pile.cards[-1] and _is_covered(place, places) for place, pile in held)
    if width <= drawer.width and not buried:
        return _from_above(drawer, held, Canvas(width, max(place.y for place, _ in laid) + 2))
    return stack(
        _layer(drawer, z, [(place, pile) for place, pile in held if place.z == z], width)
        for z in sorted({place.z for place in places})
    )


def tile_legend(drawer: CardDrawer) -> Canvas:
    say, edges = drawer.words.say, _edges(drawer)
    entries = [
        say("labels.tile_key.free"),
        say("labels.tile_key.layers", edges=" ".join(edge * 2 for edge in edges)),
    ]
    if drawer.pictured_tiles:
        entries += [say(f"labels.tile_faces.{suit}.legend") for suit in TILE_SUITS]
    else:
        entries += [say(f"labels.tiles.{suit}.legend") for suit in TILE_SUITS]
    return flow(map(drawer.note, entries), drawer.width, gap=2)


def _is_covered(place: Place, held: set[Place]) -> bool:
    return any(z > place.z and abs(x - place.x) < 2 and abs(y - place.y) < 2 for x, y, z in held)


def _from_above(drawer: CardDrawer, held: list[tuple[Place, PileView]], canvas: Canvas) -> Canvas:
    for place, pile in held:
        canvas.paste(place.x * WIDTH // 2, place.y, _tile(drawer, pile, place.z))
    return canvas


def _layer(drawer: CardDrawer, z: int, held: list[tuple[Place, PileView]], width: int) -> Canvas:
    """One layer's tiles in their places, or if those are too wide, row after row."""
    title = drawer.note(drawer.words.say("labels.layer", n=z + 1))
    if width <= drawer.width:
        top = min(place.y for place, _ in held)
        raised = [(place._replace(y=place.y - top), pile) for place, pile in held]
        return stack([title, _from_above(drawer, raised, Canvas())])
    rows = groupby(held, key=lambda each: each[0].y)
    lines = (flow((_tile(drawer, pile, z) for _, pile in row), drawer.width, 0) for _, row in rows)
    return stack([title, *lines])


def _tile(drawer: CardDrawer, pile: PileView, z: int) -> Canvas:
    edges, card = _edges(drawer), pile.cards[-1]
    edge = edges[min(z, len(edges) - 1)]
    tile = Canvas().write(0, 1, edge * WIDTH if z else f" {edge * (WIDTH - 2)} ", EDGE_INK)
    if card is None:
        tile.write(0, 0, edge * WIDTH, EDGE_INK)
    elif pile.free:
        ink = FREE_INKS.get(card.suit, "color(160)" if card.is_red else "color(16)")
        tile.write(0, 0, f"[{_face(drawer, card)}]", f"color(250) {IVORY}")
        tile.write(1, 0, _face(drawer, card), f"bold {ink} {IVORY}")
    else:
        tile.write(0, 0, f" {_face(drawer, card)} ", INKS[card.suit] or FAINT)
    if card in drawer.marked:
        tile.write(1, 1, f" {MARK} ", f"bold {ACCENT}")
    return tile.showing(Spot(pile.at, 0))


def _face(drawer: CardDrawer, card: Card) -> str:
    sign = drawer.sign(card)
    return set_cell_size(" " * (cell_len(sign) < WIDTH - 2) + sign, WIDTH - 2)


def _edges(drawer: CardDrawer) -> str:
    return EDGES if encodes(EDGES, drawer.encoding) else ASCII_EDGES
