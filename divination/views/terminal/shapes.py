"""Cards that lie in a pyramid."""

from itertools import groupby

from divination.rules.spread import Place
from divination.views.scene import PileView, Spot
from divination.views.terminal.canvas import Canvas, flow, stack
from divination.views.terminal.cards import BOX, FAINT, SIGN, CardDrawer


def pyramid(drawer: CardDrawer, piles: tuple[PileView, ...]) -> Canvas:
    places = {pile.place: pile for pile in piles if pile.place}
    across = max(place.x for place in places) + 2
    if not drawer.boxed or across * BOX // 2 > drawer.width:
        return _rows(drawer, places, across)
    canvas = Canvas(across * BOX // 2)
    for (x, y, _), pile in places.items():
        if not pile.cards:
            canvas.write(x * BOX // 2 + 2, y * 2 + 1, drawer.strokes.gap, FAINT)
    for (x, y, _), pile in places.items():
        if pile.cards:
            canvas.paste(x * BOX // 2, y * 2, drawer.card(pile.cards[-1]).showing(Spot(pile.at, 0)))
    return canvas


def _rows(drawer: CardDrawer, places: dict[Place, PileView], across: int) -> Canvas:
    """A line to each row. One that is too long is closed up, or failing that wrapped."""
    excess = max(across * SIGN // 2 - drawer.width, 0)
    lines = []
    for _, level in groupby(sorted(places, key=lambda p: (p.y, p.x)), key=lambda p: p.y):
        row = list(level)
        signs = [
            Canvas(SIGN)
            .paste(0, 0, drawer.label(pile.cards[-1], SIGN - 1))
            .showing(Spot(pile.at, 0))
            if (pile := places[place]).cards
            else Canvas(SIGN).write(SIGN - 2, 0, drawer.strokes.gap, FAINT)
            for place in row
        ]
        line = Canvas()
        if len(row) * SIGN > drawer.width:
            line = flow(signs, drawer.width, gap=0)
            line.height += 1  # a blank line shows where the row ends
        else:
            for n, (place, sign) in enumerate(zip(row, signs, strict=True)):
                last_chance = drawer.width - (len(row) - n) * SIGN
                x = min(place.x * SIGN // 2 - excess // 2, last_chance)
                line.paste(max(x, line.width), 0, sign)
        lines.append(line)
    return stack(lines)
