"""The methods of play. A spread gets the first that suits its rules."""

from functools import cache
from importlib import import_module

from divination.solvers.engine import Engine
from divination.solvers.method import Method

# By module and class, so that a reading loads no more of them than it has to try.
METHODS = (
    ("forced", "Forced"),
    ("pairs.method", "Pairs"),
    ("golf", "Streaks"),
    ("pyramid.method", "Talon"),
    ("yukon", "InSuit"),
    ("same_rank.method", "Ranks"),
    ("klondike.method", "Alternate"),
    ("spider", "Runs"),
    ("general.method", "General"),
)


@cache
def method_for(engine: Engine) -> Method:
    kinds = (getattr(import_module(f"{__package__}.{module}"), name) for module, name in METHODS)
    method: Method = next(kind for kind in kinds if kind.suits(engine))(engine)
    return method
