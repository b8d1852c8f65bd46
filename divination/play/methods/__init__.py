"""The methods of play. A spread gets the first that suits its rules."""

from functools import cache
from importlib import import_module

from divination.play.engine import Engine
from divination.play.method import Method

# By module and class, so that a reading loads no more of them than it has to try.
METHODS = (
    ("forced", "Forced"),
    ("pairs", "Pairs"),
    ("streaks", "Streaks"),
    ("talon", "Talon"),
    ("in_suit", "InSuit"),
    ("ranks", "Ranks"),
    ("alternate", "Alternate"),
    ("runs", "Runs"),
    ("general", "General"),
)


@cache
def method_for(engine: Engine) -> Method:
    kinds = (getattr(import_module(f"{__name__}.{module}"), name) for module, name in METHODS)
    method: Method = next(kind for kind in kinds if kind.suits(engine))(engine)
    return method
