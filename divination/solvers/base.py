"""What every way of playing offers: a solver that sees all, and a player that does not."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import lru_cache

from divination.rules.table import Step
from divination.solvers.engine import BLANK, Engine, Position
from divination.solvers.search import Verdict

MAX_MOVES = 5_000  # in any one game

# Given a view, the steps to make before looking again; none to stop. It may keep a memory.
Player = Callable[[Position], Sequence[Step]]


class Method(ABC):
    """Search and strategy for the games whose rules have some property in common."""

    budget = 100_000  # the solver's default, in positions

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        # With every card face up, the player and the solver ask the same question.
        self.verdict = lru_cache(1)(self.solve)

    @classmethod
    @abstractmethod
    def supports(cls, engine: Engine) -> bool:
        """Whether the rules have everything that this method's shortcuts rely on."""

    @abstractmethod
    def solve(self, position: Position, budget: int) -> Verdict:
        """Decide any position of a game with every card known, face-down cards staying put."""

    @abstractmethod
    def player(self) -> Player:
        """A fresh player for one game."""


def once(player: Player) -> Player:
    """Stop after the first plan made with every card known: nothing more can be learnt."""
    done = False

    def plan(view: Position) -> Sequence[Step]:
        nonlocal done
        if done:
            return ()
        done = BLANK not in b"".join(view)
        return player(view)

    return plan
