"""The two roles in every family: a solver that sees all the cards, and a player that does not."""

import sys
from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import lru_cache
from typing import TypeVar, cast

from divination.cards.shuffle import SplitMix64
from divination.rules.table import Step
from divination.solvers.engine import ENGINES_KEPT, Engine, Position
from divination.solvers.search import Verdict

MAX_MOVES = 5_000  # in any one game
MEMORY = 1 << 30  # bytes, for any one search


class Solver(ABC):
    """Decides positions of one spread. It keeps nothing of any game, so threads may share it."""

    budget = 100_000  # the default, in positions

    def __init__(self, engine: Engine) -> None:
        self.engine = engine

    @property
    def largest_budget(self) -> int:
        return MEMORY // self.position_size()

    def position_size(self) -> int:
        """The most bytes that a search keeps for each position that it counts."""
        spread = self.engine.spread
        return 400 + 2 * len(spread.cards) + 10 * len(spread.piles)

    @classmethod
    @abstractmethod
    def supports(cls, engine: Engine) -> bool:
        """Whether the rules have everything that this family's shortcuts rely on."""

    @abstractmethod
    def solve(self, position: Position, budget: int) -> Verdict:
        """Decide any reachable position with every card known, face-down cards staying put."""


SomeSolver = TypeVar("SomeSolver", bound=Solver)


def solver_of(kind: type[SomeSolver], engine: Engine) -> SomeSolver:
    """The one solver of this class for an engine, so that its tables are built once."""
    return cast(SomeSolver, _solver_of(kind, engine))


@lru_cache(2 * ENGINES_KEPT)
def _solver_of(kind: type[Solver], engine: Engine) -> Solver:
    return kind(engine)


@lru_cache(4)
def cached_verdict(solver: Solver, position: Position, budget: int) -> Verdict:
    """With every card face up, the player and the judge often ask the very same question."""
    verdict = solver.solve(position, budget)
    return verdict._replace(steps=tuple(verdict.steps))


class Player(ABC):
    """Plays one game, from any position, on what a person at the table could know."""

    pace = 100_000  # about how many positions it examines in a second

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.rng = SplitMix64(0)
        self.examined = 0  # positions, so far
        self.allowance = sys.maxsize  # beyond so many the game is not wanted, and may be cut short

    @abstractmethod
    def plan(self, view: Position, unseen: bytes) -> Sequence[Step]:
        """The steps to make before looking again; none to stop.

        `unseen` lists, in sorted order, the cards that are blank in the view.
        """

    def search(self, kind: type[Solver], view: Position, budget: int) -> Verdict:
        """Search a view with no blanks, on the player's own budget."""
        allowed = max(0, min(budget, self.allowance - self.examined))
        verdict = cached_verdict(solver_of(kind, self.engine), view, allowed)
        self.examined += verdict.spent
        if allowed < budget and verdict.way == "unknown":
            self.examined = max(self.examined, self.allowance + 1)
        return verdict


class OpenPlayer(Player):
    """For games with no hidden card: one search, and then its win or its furthest line."""

    solver: type[Solver]
    budget: int
    _searched = False

    def plan(self, view: Position, unseen: bytes) -> Sequence[Step]:
        searched, self._searched = self._searched, True
        return () if searched else self.search(self.solver, view, self.budget).steps


class SearchingPlayer(Player):
    """Plans a little at a time while cards are unseen, then searches once for the rest."""

    def __init__(self, engine: Engine) -> None:
        super().__init__(engine)
        self._finished = False

    def plan(self, view: Position, unseen: bytes) -> Sequence[Step]:
        finished, self._finished = self._finished, not unseen
        if unseen:
            return self.plan_with_unseen(view, unseen)
        return () if finished else self.plan_to_end(view)

    @abstractmethod
    def plan_with_unseen(self, view: Position, unseen: bytes) -> Sequence[Step]:
        """Steps that go no further than the first new card."""

    @abstractmethod
    def plan_to_end(self, view: Position) -> Sequence[Step]:
        """With every card known: a win, or else the line that leaves least."""
