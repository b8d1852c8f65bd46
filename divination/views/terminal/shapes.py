"""Cards that lie in a shape: a pyramid, or layers of tiles."""

from itertools import groupby

from divination.cards.card import TILE_SUITS
from divination.rules.spread import Place
from divination.views.scene import Face, PileView, Spot
from divination.views.terminal.canvas import Canvas, flow, stack
from divination.views.terminal.cards import BOX, FAINT, SIGN, CardDrawer

# The cards of a shape by their places; a place that has been emptied is left out.
Shape = dict[Place, Face]
Point = tuple[int, int]

# The stroke at a point, by the arms that meet there: up 1, right 2, down 4, left 8.
OUTLINE, ASCII_OUTLINE = "   ╰ │╭├ ╯─┴╮┤┬┼", "   + |++ +-+++++"
RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def pyramid(drawer: CardDrawer, piles: tuple[PileView, ...]) -> Canvas:
    places = {pile.place: pile for pile in piles if pile.place}
    across = max(place.x for place in places) + 2
    if not drawer.boxed or across * BOX // 2 > drawer.width:
        return _rows(drawer, places, SIGN, across)
    canvas = Canvas(across * BOX // 2)
    for (x, y, _), pile in places.items():
        if not pile.cards:
            canvas.write(x * BOX // 2 + 2, y * 2 + 1, drawer.strokes.gap, FAINT)
    for (x, y, _), pile in places.items():
        if pile.cards:
            canvas.paste(x * BOX // 2, y * 2, drawer.card(pile.cards[-1]).showing(Spot(pile.at, 0)))
    return canvas


def tile_legend(drawer: CardDrawer) -> Canvas:
    """What the signs of tiles stand for."""
    entries = [drawer.words.say(f"labels.tiles.{suit}.legend") for suit in TILE_SUITS]
    return flow(map(drawer.note, entries), drawer.width, gap=3)


def layers(drawer: CardDrawer, piles: tuple[PileView, ...]) -> Canvas:
    """From above, if that fits and hides no face; otherwise a layer at a time."""
    places = {pile.place: pile for pile in piles if pile.place}
    shape = {place: pile.cards[-1] for place, pile in places.items() if pile.cards}
    across = max(place.x for place in places) + 2
    size = max((len(drawer.sign(card)) for card in shape.values() if card), default=2)
    buried = any(card and _is_covered(place, shape) for place, card in shape.items())
    if not buried and across * (size + 3) // 2 < drawer.width:
        key = (
            drawer.note(drawer.words.say("labels.heights"))
            if any(z for *_, z in shape)
            else Canvas()
        )
        return stack([_from_above(drawer, places, size + 3), key])
    return stack(
        stack(
            [
                drawer.note(drawer.words.say("labels.layer", n=z + 1)),
                _rows(
                    drawer, {at: pile for at, pile in places.items() if at.z == z}, size + 1, across
                ),
            ]
        )
        for z in sorted({place.z for place in shape})
    )


def _is_covered(place: Place, shape: Shape) -> bool:
    return any(z > place.z and abs(x - place.x) < 2 and abs(y - place.y) < 2 for x, y, z in shape)


def _from_above(drawer: CardDrawer, places: dict[Place, PileView], pitch: int) -> Canvas:
    """A map with a contour round each layer, and the layer's number beside each raised tile."""
    canvas, strokes = Canvas(), OUTLINE if drawer.unicode else ASCII_OUTLINE
    arms: dict[Point, int] = {}
    shape = {place: pile for place, pile in places.items() if pile.cards}
    for z in sorted({place.z for place in shape}):
        layer = {(p.x * pitch // 2, p.y): card for p, card in shape.items() if p.z == z}
        ground = {(x + dx, y + dy) for x, y in layer for dx in range(pitch) for dy in (0, 1)}
        contour = _contour(ground, arms)
        arms |= contour
        for (x, y), meeting in contour.items():
            canvas.write(x, y, strokes[meeting], FAINT if meeting else "")
        height = str(z + 1).translate(RAISED if drawer.unicode else {}) if 0 < z < 9 else ""
        for (x, y), pile in layer.items():
            if card := pile.cards[-1]:
                label = drawer.label(card)
                label.write(label.width, 0, height, FAINT)
                canvas.paste(
                    x + (2 if label.width < pitch - 1 else 1),
                    y + 1,
                    label.showing(Spot(pile.at, 0)),
                )
    return canvas


def _contour(ground: set[Point], below: dict[Point, int]) -> dict[Point, int]:
    """The arms at each corner of some unit squares: their edge, and lines below that meet it."""
    contour = {}
    for x, y in {(x + dx, y + dy) for x, y in ground for dx in (0, 1) for dy in (0, 1)}:
        around = [at in ground for at in ((x - 1, y - 1), (x, y - 1), (x, y), (x - 1, y))]
        sides = [around[n] + around[(n + 1) % 4] for n in range(4)]
        contour[x, y] = sum(
            1 << n if covered == 1 else below.get((x, y), 0) & 1 << n
            for n, covered in enumerate(sides)
            if covered < 2
        )
    return contour


def _rows(drawer: CardDrawer, places: dict[Place, PileView], pitch: int, across: int) -> Canvas:
    """A line to each row. One that is too long is closed up, or failing that wrapped."""
    excess = max(across * pitch // 2 - drawer.width, 0)
    lines = []
    for _, level in groupby(sorted(places, key=lambda p: (p.y, p.x)), key=lambda p: p.y):
        row = list(level)
        signs = [
            Canvas(pitch)
            .paste(0, 0, drawer.label(pile.cards[-1], pitch - 1))
            .showing(Spot(pile.at, 0))
            if (pile := places[place]).cards
            else Canvas(pitch).write(pitch - 2, 0, drawer.strokes.gap, FAINT)
            for place in row
        ]
        line = Canvas()
        if len(row) * pitch > drawer.width:
            line = flow(signs, drawer.width, gap=0)
            line.height += 1  # a blank line shows where the row ends
        else:
            for n, (place, sign) in enumerate(zip(row, signs, strict=True)):
                last_chance = drawer.width - (len(row) - n) * pitch
                x = min(place.x * pitch // 2 - excess // 2, last_chance)
                line.paste(max(x, line.width), 0, sign)
        lines.append(line)
    return stack(lines)
