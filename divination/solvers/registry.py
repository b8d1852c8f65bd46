"""The methods of play. A spread gets the first that suits its rules."""

from functools import cache
from importlib import import_module

from divination.rules.table import Step
from divination.solvers.base import MAX_MOVES, Method
from divination.solvers.engine import Engine, Position
from divination.solvers.search import Verdict

# By module and class, so that a reading loads no more of them than it has to try.
METHODS = (
    ("forced", "Forced"),
    ("pairs.solver", "Pairs"),
    ("golf", "Streaks"),
    ("pyramid.solver", "Talon"),
    ("yukon", "InSuit"),
    ("same_rank.solver", "Ranks"),
    ("klondike.solver", "Alternate"),
    ("spider", "Runs"),
    ("general.solver", "General"),
)


@cache
def method_for(engine: Engine) -> Method:
    kinds = (getattr(import_module(f"{__package__}.{module}"), name) for module, name in METHODS)
    method: Method = next(kind for kind in kinds if kind.supports(engine))(engine)
    return method


def play_fairly(engine: Engine, position: Position) -> tuple[list[Step], int]:
    """The player's steps and what they leave. It is handed views, and nothing else."""
    player = method_for(engine).player()
    steps: list[Step] = []
    while engine.left(position) and (plan := player(engine.view(position))):
        for step in plan:
            if len(steps) == MAX_MOVES or not engine.left(position):
                return steps, engine.left(position)
            position = engine.play(position, step)
            steps.append(step)
    return steps, engine.left(position)


def decide(engine: Engine, position: Position, budget: int | None = None) -> Verdict:
    method = method_for(engine)
    return method.verdict(position, method.budget if budget is None else budget)


def solver_budget(engine: Engine) -> int:
    return method_for(engine).budget
