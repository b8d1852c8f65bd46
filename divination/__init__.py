"""Put a question to a game of patience.

The names in `__all__` are the public API, described in docs/api.md. Every submodule is internal.
"""

from typing import TYPE_CHECKING

from divination.errors import BadInput, DivinationError
from divination.version import __version__

__all__ = [
    "BadInput",
    "DivinationError",
    "Reading",
    "Spread",
    "__version__",
    "ask",
    "card",
    "spreads",
]

if TYPE_CHECKING:
    from divination.api import Reading, Spread, ask, card, spreads
else:
    # Every command imports this package first, and most need little of what the API loads.
    def __getattr__(name):
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from divination import api

        return getattr(api, name)

    def __dir__():
        return sorted(__all__)
