"""A finished game: what was played, by whom, and what was possible with every card known."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from divination.cards.card import Deck
from divination.rules.table import Move, Table
from divination.solvers.search import Way

PlayedBy = Literal["auto", "hand", "both"]
# `stuck`: there was nothing more to be done. `stopped`: the person chose to end it.
Ending = Literal["out", "stuck", "stopped", "time"]


class Crossroads(NamedTuple):
    """The move proved to have lost a winnable deal, by its index, and a win from just before it."""

    at: int
    line: tuple[Move, ...]


@dataclass(frozen=True)
class Game:
    deck: Deck
    moves: tuple[Move, ...]
    tables: tuple[Table, ...] = field(repr=False)  # as dealt, then after each move
    left: int
    score: int | None  # where the spread keeps one
    by: PlayedBy
    ended: Ending
    undos: int
    hints: int
    peeked: bool  # an undo took back a card that had been turned
    way: Way
    solution: tuple[Move, ...] | None
    crossroads: Crossroads | None

    @property
    def came_out(self) -> bool:
        return self.left == 0

    @property
    def cut_short(self) -> bool:
        """Whether the person or the clock ended it while play could have gone on."""
        return self.ended in ("stopped", "time")
