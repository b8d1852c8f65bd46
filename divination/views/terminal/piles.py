"""The whole table at one moment, group by group."""

from dataclasses import replace

from divination.rules.spread import STOCK, Spread
from divination.views.captions import group_name
from divination.views.scene import GroupView, PileView, Scene, Spot, look_of
from divination.views.terminal.canvas import Canvas, flow, span, stack
from divination.views.terminal.cards import BACK, BOX, FAINT, SIGN, CardDrawer
from divination.views.terminal.shapes import pyramid
from divination.views.terminal.tiles import layers

ROOMY = 60  # a width at which boxed cards are worth more than one band
GROUP_GAP = 3


def sized_for(drawer: CardDrawer, spread: Spread) -> CardDrawer:
    """The drawer, boxing its cards only where this spread has room for that."""
    across = [
        spread.declared.piles[name].pyramid or len(piles)
        for name, piles in spread.groups.items()
        if look_of(spread, name) != "top"
    ]
    fits = drawer.width >= ROOMY or max([*across, 4]) * BOX <= drawer.width
    return replace(drawer, boxed=drawer.boxed and fits and not spread.declared.deck.tiles)


def draw_groups(drawer: CardDrawer, scene: Scene, *, tidy: bool = False) -> Canvas:
    """Piles shown by their tops go beside the rest, or above. `tidy` leaves out empty fans."""
    groups = scene.groups

    def drawn(group: GroupView) -> Canvas:
        piles = _group(drawer, group, tidy)
        if group.name in ("table", "row") and (group.look != "top" or len(groups) == 1):
            return piles
        name = group_name(scene.spread, group.name, drawer.words)
        return stack([drawer.note(name, indent=int(drawer.boxed)), piles])

    tops = [drawn(group) for group in groups if group.look == "top"]
    body = [drawn(group) for group in groups if group.look != "top"]
    # A row changes its length, and would push anything beside it about.
    steady = all(group.look != "row" for group in groups)
    if steady and span(body + tops, GROUP_GAP) <= drawer.width:
        return flow(body + tops, drawer.width, GROUP_GAP)
    above = flow(tops, drawer.width, GROUP_GAP if drawer.boxed else 2)
    return stack([above, *body], gap=0 if drawer.compact else 1)


def _group(drawer: CardDrawer, group: GroupView, tidy: bool) -> Canvas:
    piles = group.piles
    match group.look:
        case "pyramid":
            return pyramid(drawer, piles)
        case "layers":
            return layers(drawer, piles)
        case "column":
            columns = [_numbered(n, _column(drawer, pile)) for n, pile in enumerate(piles, 1)]
            return side_by_side(drawer, columns)
        case "fan" if len(piles) == 1:
            return drawer.fan(piles[0].cards, piles[0].at)
        case "fan":
            return _fans(drawer, piles, tidy)
        case "top" if group.fanned > 1:
            return _fanned_top(drawer, piles[0], group.fanned)
    shown = [pile for pile in piles if pile.cards or group.look == "top"]
    return side_by_side(drawer, [_top(drawer, pile, group.name == STOCK) for pile in shown], 0)


def side_by_side(drawer: CardDrawer, piles: list[Canvas], leading: int = 1) -> Canvas:
    """With a gap between them, unless only closing it keeps them in one band."""
    tight = span(piles, 0) <= drawer.width < span(piles, 1)
    return flow(piles, drawer.width, 0 if tight else 1, leading)


def _top(drawer: CardDrawer, pile: PileView, counted: bool) -> Canvas:
    if not (size := len(pile.cards)):
        return drawer.space().showing(Spot(pile.at))
    card = drawer.card(pile.cards[-1], size if counted or size > 1 else 0)
    return card.showing(Spot(pile.at, size - 1))


def _fanned_top(drawer: CardDrawer, pile: PileView, most: int) -> Canvas:
    """Its width is fixed, so that nothing beside it shifts."""
    canvas, x = Canvas((most - 1) * SIGN + (BOX if drawer.boxed else SIGN)), 0
    for n in range(max(len(pile.cards) - most, 0), len(pile.cards) - 1):
        canvas.paste(x, 0, drawer.card(pile.cards[n]).showing(Spot(pile.at, n)))
        x += SIGN
    return canvas.paste(x, 0, _top(drawer, pile, counted=False))


def _column(drawer: CardDrawer, pile: PileView) -> Canvas:
    if not (cards := pile.cards):
        return drawer.space().showing(Spot(pile.at))
    strips = [drawer.edge(card).showing(Spot(pile.at, n)) for n, card in enumerate(cards[:-1])]
    backs = next((n for n, card in enumerate(cards) if card), len(strips))
    if drawer.compact and backs > 1:
        counted = drawer.edge(None).write(2 if drawer.boxed else 1, 0, str(backs), f"bold {BACK}")
        strips[:backs] = [counted.showing(Spot(pile.at, backs - 1))]
    if drawer.depth and len(strips) >= drawer.depth:
        cut = len(strips) - drawer.depth + 2
        left_out = len(cards) - drawer.depth + 1
        strips[:cut] = [Canvas().write(0, 0, f"+{left_out}".rjust(3), FAINT)]
    return stack([*strips, drawer.card(cards[-1]).showing(Spot(pile.at, len(cards) - 1))])


def _fans(drawer: CardDrawer, piles: tuple[PileView, ...], tidy: bool) -> Canvas:
    """In a grid, so that a fan keeps its place as it grows and shrinks."""
    dealt = max(pile.dealt for pile in piles)
    room = min(dealt * SIGN + (BOX - SIGN if drawer.boxed else 0), drawer.width - 3)
    fans = []
    for n, pile in enumerate(piles, 1):
        if tidy and not pile.cards:
            continue
        if not drawer.boxed:
            fan = replace(drawer, width=drawer.width - 3).fan(pile.cards, pile.at)
            fans.append(Canvas(room + 3).write(0, 0, f"{n:>2}", FAINT).paste(3, 0, fan))
            continue
        fan = drawer.fan(pile.cards, pile.at)
        if drawer.compact:
            fan.write(1, 0, str(n), FAINT)
        else:
            fan = stack([drawer.note(str(n), indent=1), fan])
        fans.append(Canvas(room).paste(0, 0, fan))
    return flow(fans, drawer.width, gap=1 if drawer.boxed else 2)


def _numbered(number: int, pile: Canvas) -> Canvas:
    return stack([Canvas().write(0, 0, f"{number:>3}", FAINT), pile])
