"""Cards that lie in a shape: a pyramid, or layers of tiles."""

from itertools import groupby

from divination.rules.spread import Pile, Place
from divination.views.terminal.canvas import Canvas, flow, stack
from divination.views.terminal.pen import BOX, FAINT, SIGN, Face, Pen

# The cards of a shape by their places; a place that has been emptied is left out.
Shape = dict[Place, Face]
Point = tuple[int, int]

# The stroke at a point, by the arms that meet there: up 1, right 2, down 4, left 8.
OUTLINE, ASCII_OUTLINE = "   ╰ │╭├ ╯─┴╮┤┬┼", "   + |++ +-+++++"
RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def pyramid(pen: Pen, piles: list[Pile], shape: Shape) -> Canvas:
    places = [pile.place for pile in piles if pile.place]
    across = max(place.x for place in places) + 2
    if not pen.boxed or across * BOX // 2 > pen.width:
        return _rows(pen, places, shape, SIGN, across)
    canvas = Canvas(across * BOX // 2)
    for x, y, _ in set(places) - set(shape):
        canvas.write(x * BOX // 2 + 2, y * 2 + 1, pen.strokes.gap, FAINT)
    for place, card in shape.items():
        canvas.paste(place.x * BOX // 2, place.y * 2, pen.card(card))
    return canvas


def layers(pen: Pen, piles: list[Pile], shape: Shape) -> Canvas:
    """From above, if that fits and hides no face; otherwise a layer at a time."""
    places = [pile.place for pile in piles if pile.place]
    across = max(place.x for place in places) + 2
    size = max((len(pen.sign(card)) for card in shape.values() if card), default=2)
    buried = any(card and _is_covered(place, shape) for place, card in shape.items())
    if not buried and across * (size + 3) // 2 < pen.width:
        key = pen.note(pen.words.say("labels.heights")) if any(z for *_, z in shape) else Canvas()
        return stack([_from_above(pen, shape, size + 3), key])
    return stack(
        stack(
            [
                pen.note(pen.words.say("labels.layer", n=z + 1)),
                _rows(pen, [place for place in places if place.z == z], shape, size + 1, across),
            ]
        )
        for z in sorted({place.z for place in shape})
    )


def _is_covered(place: Place, shape: Shape) -> bool:
    return any(z > place.z and abs(x - place.x) < 2 and abs(y - place.y) < 2 for x, y, z in shape)


def _from_above(pen: Pen, shape: Shape, pitch: int) -> Canvas:
    """A map with a contour round each layer, and the layer's number beside each raised tile."""
    canvas, strokes = Canvas(), OUTLINE if pen.unicode else ASCII_OUTLINE
    arms: dict[Point, int] = {}
    for z in sorted({place.z for place in shape}):
        layer = {(p.x * pitch // 2, p.y): card for p, card in shape.items() if p.z == z}
        ground = {(x + dx, y + dy) for x, y in layer for dx in range(pitch) for dy in (0, 1)}
        contour = _contour(ground, arms)
        arms |= contour
        for (x, y), meeting in contour.items():
            canvas.write(x, y, strokes[meeting], FAINT if meeting else "")
        height = str(z + 1).translate(RAISED if pen.unicode else {}) if 0 < z < 9 else ""
        for (x, y), card in layer.items():
            if card:
                label = pen.label(card)
                label.write(label.width, 0, height, FAINT)
                canvas.paste(x + (2 if label.width < pitch - 1 else 1), y + 1, label)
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


def _rows(pen: Pen, places: list[Place], shape: Shape, pitch: int, across: int) -> Canvas:
    """A line to each row. One that is too long is closed up, or failing that wrapped."""
    excess = max(across * pitch // 2 - pen.width, 0)
    lines = []
    for _, level in groupby(sorted(places, key=lambda p: (p.y, p.x)), key=lambda p: p.y):
        row = list(level)
        signs = [
            Canvas(pitch).paste(0, 0, pen.label(shape[place], pitch - 1))
            if place in shape
            else Canvas(pitch).write(pitch - 2, 0, pen.strokes.gap, FAINT)
            for place in row
        ]
        line = Canvas()
        if len(row) * pitch > pen.width:
            line = flow(signs, pen.width, gap=0)
            line.height += 1  # a blank line shows where the row ends
        else:
            for n, (place, sign) in enumerate(zip(row, signs, strict=True)):
                last_chance = pen.width - (len(row) - n) * pitch
                x = min(place.x * pitch // 2 - excess // 2, last_chance)
                line.paste(max(x, line.width), 0, sign)
        lines.append(line)
    return stack(lines)
