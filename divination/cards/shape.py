"""Where a spread deals its cards, which is all that the reader of layouts knows of it."""

from itertools import chain
from typing import Literal, NamedTuple

from divination.cards.card import Card

By = Literal["rows", "columns"]
Places = tuple[tuple[int, ...], ...]  # for each line of a layout, its cards' places in the deal

STOCK = "stock"


class Group(NamedTuple):
    """Piles of one name, and the cards that the deal gives them."""

    name: str
    columns: Places
    rows: Places

    @property
    def size(self) -> int:
        return sum(map(len, self.columns))

    @property
    def is_grid(self) -> bool:
        """Whether its rows and its columns give the cards in different orders."""
        return self.places("rows") != self.places("columns")

    def lines(self, by: By) -> Places:
        return self.rows if by == "rows" else self.columns

    def places(self, by: By) -> list[int]:
        return list(chain(*self.lines(by)))


class Shape(NamedTuple):
    """Where a spread deals its cards. Places do not count the cards that are set out first."""

    groups: tuple[Group, ...]  # in dealing order, the stock last
    hidden: frozenset[int] = frozenset()  # the places, outside the stock, that lie face down
    set_out: frozenset[Card] = frozenset()

    @property
    def main(self) -> Group | None:
        """The group that is dealt the most cards, if any is dealt to."""
        dealt = [group for group in self.groups if group.size and group.name != STOCK]
        return max(dealt, key=lambda group: group.size, default=None)
