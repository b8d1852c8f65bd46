"""Where the arrow keys take the cursor."""

from divination.play.choices import Choices
from divination.rules.schema import MoveRule
from divination.views.scene import Spot
from divination.views.terminal.canvas import Rect
from divination.views.terminal.table import Drawing

DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class Stops:
    """The places where the cursor may rest: free cards, cards that may carry others, and spaces."""

    def __init__(self, choices: Choices, drawing: Drawing) -> None:
        self.choices, self.cards = choices, drawing.cards
        spread = choices.spread
        rules = [rule for rule in spread.rules if isinstance(rule, MoveRule)]
        spaces = {*spread.among(rule.to for rule in rules if rule.empty), spread.stock}
        self._carrying = spread.among(g for rule in rules if rule.lift != "one" for g in rule.move)
        spaces |= {spot.pile for move in choices.legal if (spot := choices.landing(move))}
        self.piles = {
            at: rect
            for at, rect in drawing.piles.items()
            if at in spaces or choices.referee.is_free(choices.table, at)
        }

    def includes(self, spot: Spot) -> bool:
        carries = spot.pile in self._carrying and spot.card is not None and self.choices.card(spot)
        return spot.pile in self.piles and bool(carries or spot == self.choices.top(spot.pile))

    def in_order(self, spots: list[Spot]) -> list[Spot]:
        """As a page is read."""
        shown = {spot: self.piles[spot.pile] for spot in spots if spot.pile in self.piles}
        return sorted(shown, key=lambda spot: (shown[spot].y, shown[spot].x, spot.card or 0))

    def nearest(self, pile: int, rect: Rect | None) -> Spot | None:
        """The top of this pile, or of the one nearest to where it was."""
        if pile not in self.piles:
            if not self.piles:
                return None
            here = rect or Rect(0, 0, 0, 0)
            pile = min(self.piles, key=lambda at: sum(_gaps(here, self.piles[at])))
        return self.choices.top(pile)

    def moved(self, cursor: Spot, direction: str, by_card: bool) -> Spot:
        """Up and down go along a column `by_card` before they leave it. Left and right wrap."""
        dx, dy = DIRECTIONS[direction]
        if dy and by_card and cursor.card is not None and cursor.pile in self._carrying:
            along = Spot(cursor.pile, cursor.card + dy)
            if cursor.card + dy >= 0 and along in self.cards and self.choices.card(along):
                return along
        here = self.piles.get(cursor.pile) or self.cards.get(cursor)
        if here is None:
            return self.nearest(cursor.pile, None) or cursor
        ahead = {
            at: cost
            for at, there in self.piles.items()
            if (cost := _cost(here, there, dx, dy)) is not None
        }
        if ahead:
            return self.choices.top(min(ahead, key=ahead.__getitem__))
        order = [spot.pile for spot in self.in_order(list(map(self.choices.top, self.piles)))]
        if dy or cursor.pile not in order:
            return cursor
        return self.choices.top(order[(order.index(cursor.pile) + dx) % len(order)])


def _gaps(one: Rect, other: Rect) -> tuple[int, int]:
    """How far apart across and down, a line counting as two cells. 0 where they overlap."""
    across = max(one.x - other.right + 1, other.x - one.right + 1, 0)
    down = max(one.y - other.bottom + 1, other.y - one.bottom + 1, 0)
    return across, 2 * down


def _cost(here: Rect, there: Rect, dx: int, dy: int) -> tuple[int, int] | None:
    """How well a pile answers to a direction, the less the better; None if it lies another way."""
    across, down = _gaps(here, there)
    if (there.x - here.x) * dx > 0:
        return abs(there.x - here.x) + 8 * down, abs(there.y - here.y)
    if (there.y - here.y) * dy > 0 and (down or not across or here.height == there.height):
        return down + 2 * across, abs(there.x - here.x)
    return None
