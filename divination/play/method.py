"""What every way of playing offers: a solver that sees all, and a player that does not."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence

from divination.play.engine import Engine, Position
from divination.play.search import Verdict
from divination.rules.table import Step

# Given a view, the steps to make before looking again; none to stop. It may keep a memory.
Player = Callable[[Position], Sequence[Step]]


class Method(ABC):
    """Search and strategy for the games whose rules have some property in common."""

    budget = 100_000  # the solver's default, in positions

    def __init__(self, engine: Engine) -> None:
        self.engine = engine

    @classmethod
    @abstractmethod
    def suits(cls, engine: Engine) -> bool:
        """Whether the rules have everything that this method's shortcuts rely on."""

    @abstractmethod
    def solve(self, position: Position, budget: int) -> Verdict:
        """Decide any position of a game with every card known, face-down cards staying put."""

    @abstractmethod
    def player(self) -> Player:
        """A fresh player for one game."""
