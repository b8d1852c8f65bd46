"""The spreads on offer, found by id, name or alias."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path

from divination.errors import BadInput, did_you_mean
from divination.files.faults import quoted
from divination.files.parsed_cache import read_cached
from divination.files.paths import bundled, user_folder
from divination.files.yaml_loader import parse_document, read_source
from divination.messages import tr
from divination.rules.couple import couple_of, with_couple
from divination.rules.inheritance import LATER_IDS, ResolvedSpread, extended, kebab_case
from divination.rules.spread import Spread

DEFAULT_SPREAD = "handkerchief"
FILES_KEPT = 4


@dataclass(frozen=True, eq=False)
class Catalogue:
    """Spreads in the order declared. Each is worked out when it is first asked for."""

    entries: dict[str, ResolvedSpread]

    def __iter__(self) -> Iterator[Spread]:
        return (entry.spread for entry in self.entries.values())

    def find(self, name: str) -> Spread:
        """The spread with this id, alias or name, in any letter case."""
        by_id = None if name in LATER_IDS else self.entries.get(name)
        if entry := by_id or self._called.get(_loosely(name)):
            return entry.spread
        hint = did_you_mean(name, self.entries) or did_you_mean(_loosely(name), self._called)
        hint = hint or " " + tr("`divination spreads` lists them.")
        raise BadInput(tr("There is no spread {name}.", name=quoted(name)) + hint)

    @cached_property
    def _called(self) -> dict[str, ResolvedSpread]:
        """An id outranks an alias, and an alias a name."""
        entries = self.entries.values()
        ours = bundled_catalogue().entries
        later = [entry for entry in entries if entry.id in LATER_IDS and entry is ours[entry.id]]
        called: dict[str, ResolvedSpread] = {}
        # Our later spreads take no word that a user's spread has had all along.
        for tier in (later, [entry for entry in entries if entry not in later]):
            names = [(entry.keys["name"], entry) for entry in tier]
            names += [(alias, entry) for entry in tier for alias in entry.aliases]
            names += [(entry.id, entry) for entry in tier]
            called |= {_loosely(name): entry for name, entry in names}
        return called


def _loosely(name: str) -> str:
    return kebab_case(name).replace("ё", "е").removeprefix("the-")


@lru_cache(1)
def bundled_catalogue() -> Catalogue:
    entries: dict[str, ResolvedSpread] = {}
    for name, keys in read_cached(bundled("spreads.yaml"))["spreads"].items():
        entries[name] = extended(name, keys, entries.get(keys.get("extends")))
    return Catalogue(entries)


def is_bundled(spread: Spread) -> bool:
    """Whether this is one of our spreads, as we declare it but for who its couple are."""
    if not (entry := bundled_catalogue().entries.get(spread.id)):
        return False
    ours = entry.spread
    with suppress(BadInput):  # a couple that ours could not have
        ours = with_couple(ours, *couple_of(spread) or ())
    return ours.declared == spread.declared


def config_file() -> Path:
    return user_folder("config") / "spreads.yaml"


def load_catalogue(file: Path | None = None) -> Catalogue:
    """Our spreads, then those in the user's config folder, then those in `file`."""
    catalogue = bundled_catalogue()
    config = config_file()
    for path in filter(None, (config if config.exists() else None, file)):
        catalogue = _with_file(catalogue, *read_source(path))
    return catalogue


@lru_cache(FILES_KEPT)
def _with_file(earlier: Catalogue, name: str, content: bytes) -> Catalogue:
    """Cached by content, so that a file is checked once and an edit is seen at once."""
    from divination.rules.spreads_file import spreads_in

    own = spreads_in(parse_document(name, content), earlier.entries).spreads
    return Catalogue(earlier.entries | own)
