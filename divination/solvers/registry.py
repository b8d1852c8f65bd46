"""The families of games, and the way in to their solvers and players.

A spread belongs to the first family whose solver supports its rules.
"""

from functools import lru_cache
from importlib import import_module
from typing import Any, NamedTuple

from divination.rules.table import Step
from divination.solvers.base import MAX_MOVES, Player, Solver, cached_verdict, solver_of
from divination.solvers.engine import ENGINES_KEPT, UNSEEN, Engine, Position
from divination.solvers.search import Verdict


class Family(NamedTuple):
    """Classes by name, so that a reading imports no more of them than it has to try."""

    solver: str
    player: str


FAMILIES = (
    Family("forced.ForcedSolver", "forced.ForcedPlayer"),
    Family("pairs.solver.PairsSolver", "pairs.player.PairsPlayer"),
    Family("golf.GolfSolver", "golf.GolfPlayer"),
    Family("pyramid.solver.PyramidSolver", "pyramid.player.PyramidPlayer"),
    Family("yukon.YukonSolver", "yukon.YukonPlayer"),
    Family("same_rank.solver.SameRankSolver", "same_rank.player.SameRankPlayer"),
    Family("klondike.solver.KlondikeSolver", "klondike.player.KlondikePlayer"),
    Family("spider.SpiderSolver", "spider.SpiderPlayer"),
    Family("general.solver.GeneralSolver", "general.player.GeneralPlayer"),
)


@lru_cache(ENGINES_KEPT)
def family_of(engine: Engine) -> Family:
    return next(family for family in FAMILIES if _imported(family.solver).supports(engine))


def solver_for(engine: Engine) -> Solver:
    solver: Solver = solver_of(_imported(family_of(engine).solver), engine)
    return solver


def new_player(engine: Engine) -> Player:
    player: Player = _imported(family_of(engine).player)(engine)
    return player


def solver_budget(engine: Engine) -> int:
    return solver_for(engine).budget


def decide(engine: Engine, position: Position, budget: int | None = None) -> Verdict:
    """Whether there is a way from any reachable position, with every card known."""
    solver = solver_for(engine)
    return cached_verdict(solver, position, solver.budget if budget is None else budget)


def play_fairly(engine: Engine, position: Position) -> tuple[list[Step], int]:
    """The player's steps and what they leave. It is handed views, and nothing else."""
    player = new_player(engine)
    steps: list[Step] = []
    while engine.left(position) and (plan := player.plan(engine.view(position), unseen(position))):
        for step in plan:
            if len(steps) == MAX_MOVES or not engine.left(position):
                return steps, engine.left(position)
            position = engine.play(position, step)
            steps.append(step)
    return steps, engine.left(position)


def unseen(position: Position) -> bytes:
    return bytes(sorted(card - UNSEEN for card in b"".join(position[:-1]) if card >= UNSEEN))


def _imported(path: str) -> Any:
    module, _, name = path.rpartition(".")
    return getattr(import_module(f"{__package__}.{module}"), name)
