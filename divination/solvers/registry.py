"""The families of games, and the way in to their solvers and players.

A spread belongs to the first family whose solver supports its rules.
"""

from functools import lru_cache
from importlib import import_module
from typing import Any, Literal, NamedTuple

from divination.rules.table import Step
from divination.solvers.autoplay import turns
from divination.solvers.base import Player, Solver, cached_verdict, solver_of
from divination.solvers.engine import ENGINES_KEPT, Engine, Position
from divination.solvers.search import Verdict


class Family(NamedTuple):
    """Classes by name, so that a reading imports no more of them than it has to try."""

    solver: str
    player: str


FAMILIES = (
    Family("forced.ForcedSolver", "forced.ForcedPlayer"),
    Family("pairs.solver.PairsSolver", "pairs.player.PairsPlayer"),
    Family("golf.GolfSolver", "golf.GolfPlayer"),
    Family("neighbours.NeighboursSolver", "neighbours.NeighboursPlayer"),
    Family("pyramid.solver.PyramidSolver", "pyramid.player.PyramidPlayer"),
    Family("yukon.YukonSolver", "yukon.YukonPlayer"),
    Family("same_rank.solver.SameRankSolver", "same_rank.player.SameRankPlayer"),
    Family("fan.FanSolver", "fan.FanPlayer"),
    Family("freecell.solver.FreeCellSolver", "freecell.solver.FreeCellPlayer"),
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
    budget = solver.budget if budget is None else min(budget, solver.largest_budget)
    try:
        return cached_verdict(solver, position, budget)
    except MemoryError:  # on a machine with less than the largest budget needs
        return Verdict("unknown", (), budget)


def largest_budget(engine: Engine) -> int:
    """No search goes beyond so many positions, whatever its budget, so that memory is bounded."""
    return solver_for(engine).largest_budget


def why_unknown(engine: Engine, budget: int | None = None) -> Literal["budget", "memory", "moves"]:
    """What a verdict of `unknown` ran out of. Only for `budget` would a larger one help."""
    if not engine.has_choices:
        return "moves"
    return "memory" if budget is not None and budget >= largest_budget(engine) else "budget"


def advise(engine: Engine, position: Position) -> list[Step]:
    """The fair player's plan as far as the next new card; none if it sees nothing to gain."""
    return next((steps for steps, _ in turns(new_player(engine), position)), [])


def play_fairly(engine: Engine, position: Position) -> tuple[list[Step], int]:
    """The fair player's game from any reachable position, and what it leaves."""
    return play_counted(engine, position)[:2]


def play_counted(
    engine: Engine, position: Position, limit: int | None = None
) -> tuple[list[Step], int, int]:
    """As `play_fairly`, with the work done: the same on any machine, about 100,000 a second.

    A game whose work passes `limit` may have been cut short. Any other is unchanged by it.
    """
    player, game, end = new_player(engine), [], position
    if limit is not None:
        player.allowance = (limit + 1) * player.pace // 100_000 + 1
    for steps, after in turns(player, position):
        game += steps
        end = after
    return game, engine.left(end), player.examined * 100_000 // player.pace + 3 * len(game)


def _imported(path: str) -> Any:
    module, _, name = path.rpartition(".")
    return getattr(import_module(f"{__package__}.{module}"), name)
