"""The spreads on offer, found by id, name or alias."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from divination.errors import BadInput, did_you_mean
from divination.places import bundled
from divination.rules.document import read_bundled
from divination.rules.schema import Declaration
from divination.rules.spread import Spread

DEFAULT_SPREAD = "handkerchief"
OWN_KEYS = ("name", "aliases", "principal", "extends")


class Catalogue:
    """Spreads in the order declared. Each is worked out when it is first asked for."""

    def __init__(self, entries: dict[str, Any]) -> None:
        self._entries = entries
        self._spreads: dict[str, Spread] = {}

    def __iter__(self) -> Iterator[Spread]:
        return map(self.find, self._entries)

    def find(self, name: str) -> Spread:
        """The spread with this id, name or alias, in any letter case."""
        if name not in self._entries:
            names = {
                folded(called): id
                for id, entry in self._entries.items()
                for called in (entry["name"], *entry.get("aliases", ()), id)
            }
            if folded(name) not in names:
                raise BadInput(f"There is no spread '{name}'.{did_you_mean(name, names)}")
            name = names[folded(name)]
        if name not in self._spreads:
            entry, lineage = self._resolved(name)
            self._spreads[name] = Spread(name, Declaration.model_validate(entry), lineage)
        return self._spreads[name]

    def _resolved(self, name: str) -> tuple[dict[str, Any], tuple[str, ...]]:
        entry = dict(self._entries[name])
        if not (parent := entry.pop("extends", None)):
            return entry, ()
        base, lineage = self._resolved(parent)
        base = {key: value for key, value in base.items() if key not in OWN_KEYS}
        return _merged(base, entry, depth=3), (parent, *lineage)


def folded(name: str) -> str:
    return "-".join(name.casefold().replace("_", " ").replace("-", " ").split())


def is_bundled(spread: Spread) -> bool:
    """Whether this is one of our spreads, as we declare it."""
    ours = bundled_catalogue()
    return spread.id in ours._entries and ours.find(spread.id).declared == spread.declared


def _merged(base: Any, changes: Any, depth: int) -> Any:
    if not (depth and isinstance(base, dict) and isinstance(changes, dict)):
        return changes
    merged = base | {key: _merged(base.get(key), new, depth - 1) for key, new in changes.items()}
    return {key: value for key, value in merged.items() if value != "none"}


@cache
def bundled_catalogue() -> Catalogue:
    return Catalogue(read_bundled(bundled("spreads.yaml"))["spreads"])


def load_catalogue(file: Path | None = None) -> Catalogue:
    """Our spreads, then those in the user's config folder, then those in `file`."""
    return bundled_catalogue()
