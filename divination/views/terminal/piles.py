"""The whole table at one moment, group by group."""

from dataclasses import replace

from divination.rules.spread import STOCK, Spread
from divination.rules.table import Table
from divination.views.captions import group_name
from divination.views.story import look_of
from divination.views.terminal.canvas import Canvas, flow, span, stack
from divination.views.terminal.pen import BOX, FAINT, SIGN, Face, Pen
from divination.views.terminal.shapes import layers, pyramid

ROOMY = 60  # a width at which boxed cards are worth more than one band
AISLE = 3  # between groups


def suited(pen: Pen, spread: Spread) -> Pen:
    """The pen, boxing its cards only where this spread has room for that."""
    across = [
        spread.declared.piles[name].pyramid or len(piles)
        for name, piles in spread.groups.items()
        if look_of(spread, name) != "top"
    ]
    fits = pen.width >= ROOMY or max([*across, 4]) * BOX <= pen.width
    return replace(pen, boxed=pen.boxed and fits and not spread.declared.deck.tiles)


def draw_table(pen: Pen, spread: Spread, table: Table, *, tidy: bool = False) -> Canvas:
    """Piles shown by their tops go beside the rest, or above. `tidy` leaves out what is empty."""
    names = [
        name
        for name, piles in spread.groups.items()
        if not tidy or any(table.piles[at] for at in piles)
    ]
    tops = [name for name in names if look_of(spread, name) == "top"]
    main = [name for name in names if name not in tops]

    def drawn(name: str) -> Canvas:
        group = _group(pen, spread, table, name, tidy)
        if name in ("table", "row") and (name in main or len(names) == 1):
            return group
        return stack([pen.note(group_name(spread, name, pen.words), indent=int(pen.boxed)), group])

    tray, body = [drawn(name) for name in tops], [drawn(name) for name in main]
    # A row changes its length, and would push anything beside it about.
    steady = all(look_of(spread, name) != "row" for name in main)
    if steady and span(body + tray, AISLE) <= pen.width:
        return flow(body + tray, pen.width, AISLE)
    return stack([flow(tray, pen.width, AISLE if pen.boxed else 2), *body], gap=1)


def _group(pen: Pen, spread: Spread, table: Table, name: str, tidy: bool) -> Canvas:
    piles = [spread.piles[at] for at in spread.groups[name]]
    faces = [
        [None if card in table.down else card for card in table.piles[at]]
        for at in spread.groups[name]
    ]
    match look := look_of(spread, name):
        case "pyramid" | "layers":
            laid = zip(piles, faces, strict=True)
            shape = {pile.place: cards[-1] for pile, cards in laid if pile.place and cards}
            return (pyramid if look == "pyramid" else layers)(pen, piles, shape)
        case "column":
            columns = [_numbered(pen, n, _column(pen, cards)) for n, cards in enumerate(faces, 1)]
            return side_by_side(pen, columns)
        case "fan" if len(faces) == 1:
            return pen.fan(faces[0])
        case "fan":
            return _fans(pen, faces, max(pile.deal for pile in piles), tidy)
    shown = [cards for cards in faces if cards or look == "top"]
    return side_by_side(pen, [_top(pen, cards, counted=name == STOCK) for cards in shown], 0)


def side_by_side(pen: Pen, piles: list[Canvas], leading: int = 1) -> Canvas:
    """With a gap between them, unless only closing it keeps them in one band."""
    tight = span(piles, 0) <= pen.width < span(piles, 1)
    return flow(piles, pen.width, 0 if tight else 1, leading)


def _top(pen: Pen, cards: list[Face], counted: bool) -> Canvas:
    if not cards:
        return pen.space()
    return pen.card(cards[-1], len(cards) if counted or len(cards) > 1 else 0)


def _column(pen: Pen, cards: list[Face]) -> Canvas:
    if not cards:
        return pen.space()
    strips = [pen.edge(card) for card in cards[:-1]]
    if pen.depth and len(cards) > pen.depth:
        spared = len(cards) - pen.depth + 1
        strips[:spared] = [Canvas().write(0, 0, f"+{spared}".rjust(3), FAINT)]
    return stack([*strips, pen.card(cards[-1])])


def _fans(pen: Pen, faces: list[list[Face]], dealt: int, tidy: bool) -> Canvas:
    """In a grid, so that a fan keeps its place as it grows and shrinks."""
    room = min(dealt * SIGN + (BOX - SIGN if pen.boxed else 0), pen.width - 3)
    fans = []
    for n, cards in enumerate(faces, 1):
        if tidy and not cards:
            continue
        if pen.boxed:
            fan = stack([pen.note(str(n), indent=1), pen.fan(cards)])
            fans.append(Canvas(room).paste(0, 0, fan))
        else:
            fan = replace(pen, width=pen.width - 3).fan(cards)
            fans.append(Canvas(room + 3).write(0, 0, f"{n:>2}", FAINT).paste(3, 0, fan))
    return flow(fans, pen.width, gap=1 if pen.boxed else 2)


def _numbered(pen: Pen, number: int, pile: Canvas) -> Canvas:
    return stack([Canvas().write(0, 0, f"{number:>3}", FAINT), pile])
