"""A spread as a file declares it, with whatever it inherits filled in."""

import unicodedata
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from divination.rules.schema import Declaration, verb_of
from divination.rules.spread import Spread

DROP = "none"
NAMING = ("name", "aliases", "principal", "purpose")
# Our spreads that came after version 1 of the format. A user's file may have these as aliases.
LATER_IDS = ("wish", "royal-marriage", "handkerchief-36", "four-pile-omen-36")


@dataclass(frozen=True)
class ResolvedSpread:
    id: str
    keys: dict[str, Any]
    lineage: tuple[str, ...] = ()

    @cached_property
    def spread(self) -> Spread:
        return Spread(self.id, Declaration.model_validate(self.keys), self.lineage)

    @property
    def aliases(self) -> list[str]:
        aliases = self.keys.get("aliases", [])
        return [aliases] if isinstance(aliases, str) else list(aliases)


def kebab_case(name: str) -> str:
    """A name in lower case, with hyphens for its spaces and underscores."""
    words = unicodedata.normalize("NFKC", name).casefold().replace("_", " ").replace("-", " ")
    return "-".join(words.split())


def extended(name: str, keys: dict[str, Any], parent: ResolvedSpread | None) -> ResolvedSpread:
    """Lay a spread's own keys over those of the spread that it extends."""
    changes = {key: value for key, value in keys.items() if key != "extends"}
    base = {"name": name.replace("-", " ").title()}
    if parent:
        base |= {k: v for k, v in parent.keys.items() if k not in NAMING or parent.id == name}
    lineage = (parent.id, *parent.lineage) if parent else ()
    return ResolvedSpread(name, _merged(base, changes, depth=3), lineage)


def _merged(base: Any, changes: Any, depth: int) -> Any:
    """Key by key, down to the keys of one group or move. A move with a new verb starts afresh."""
    if not (depth and isinstance(changes, dict)):
        return changes
    if not isinstance(base, dict) or (depth == 1 and verb_of(changes) not in (None, verb_of(base))):
        base = {}
    merged = base | {key: _merged(base.get(key), new, depth - 1) for key, new in changes.items()}
    return {key: value for key, value in merged.items() if value != DROP}
