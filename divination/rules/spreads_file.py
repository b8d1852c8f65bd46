"""A user's spreads file: read, resolved against the spreads before it, and checked in full."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from divination.errors import did_you_mean
from divination.files.faults import (
    Fault,
    FaultyFile,
    Flaw,
    KeyPath,
    Text,
    first_line,
    line_of,
    quoted,
)
from divination.files.yaml_loader import Document, version_fault
from divination.messages import tr
from divination.rules.checks.idle import idle_keys
from divination.rules.checks.keys import flaws_of, unknown_key
from divination.rules.checks.piles import bad_name
from divination.rules.inheritance import DROP, LATER_IDS, ResolvedSpread, extended, kebab_case
from divination.rules.normalise import Speller
from divination.rules.schema import FORMAT_VERSION

MAX_SPREADS = 100
DESCRIBING = ("good_for", "rules", "rulings")


class Checked(NamedTuple):
    spreads: dict[str, ResolvedSpread]
    notes: list[Fault]  # inherited keys that the changes have left without effect


def spreads_in(
    document: Document, earlier: Mapping[str, ResolvedSpread], *, strict: bool = False
) -> Checked:
    """Raises FaultyFile with everything that is wrong.

    With `strict`, a key that can have no effect is a fault too.
    """
    speller = Speller(document.name)
    data = speller.respelt(document.data or {})
    faults = document.faults + speller.faults

    def fault(line: int, cause: str) -> None:
        faults.append(Fault(document.name, line, cause))

    keys = data if isinstance(data, dict) else {}
    if cause := version_fault(keys.get("version"), FORMAT_VERSION):
        raise FaultyFile([Fault(document.name, line_of(keys, ["version"]), cause)])
    for key in keys.keys() - {"version", "spreads", "$schema"}:
        stray = isinstance(keys[key], dict) and keys[key].keys() & {"piles", "extends"}
        cause = unknown_key(key, ["version", "spreads"])
        fault(
            key.line,
            tr("The spread {name} must go under `spreads:`.", name=quoted(key)) if stray else cause,
        )
    declared = keys.get("spreads")
    if not (declared and isinstance(declared, dict)):
        if declared or not faults:
            line = line_of(keys, ["spreads"], first_line(data))
            fault(
                line, tr("There are no spreads. Write `spreads:`, and under it each spread's id.")
            )
    elif len(declared) > MAX_SPREADS:
        fault(
            line_of(keys, ["spreads"]),
            tr("The limit is {limit} spreads to a file.", limit=MAX_SPREADS),
        )
    else:
        resolver = _Resolver(declared, earlier)
        entries = {str(name): entry for name in declared if (entry := resolver.entry(name))}
        notes: list[Flaw] = []
        for name, entry in entries.items() if strict else ():
            for path, cause in idle_keys(entry.spread):
                written = _is_written(declared[name], path)
                (resolver.flaws if written else notes).append(Flaw((name, *path), cause))

        def located(flaw: Flaw) -> Fault:
            keys_there = ".".join(str(part) for part in flaw.path if isinstance(part, str))
            line = line_of(declared, flaw.path)
            return Fault(document.name, line, f"{keys_there[:120]}: {flaw.cause}")

        faults += map(located, resolver.flaws)
        if not faults:
            return Checked(entries, sorted(set(map(located, notes))))
    raise FaultyFile(faults)


def _is_written(keys: Any, path: KeyPath) -> bool:
    return not path or (
        isinstance(keys, dict) and path[0] in keys and _is_written(keys[path[0]], path[1:])
    )


class _Resolver:
    """Works out each spread after the one that it extends."""

    def __init__(self, declared: dict[str, Any], earlier: Mapping[str, ResolvedSpread]) -> None:
        self.declared = declared
        self.earlier = earlier
        self.flaws: list[Flaw] = []
        self.done: dict[str, ResolvedSpread | None] = {}

    def entry(self, name: str, waiting: tuple[str, ...] = ()) -> ResolvedSpread | None:
        """None if the spread is faulty, or extends one that is."""
        if name not in self.done:
            self.done[name] = self._resolve(name, (*waiting, name))
        return self.done[name]

    def _resolve(self, name: str, waiting: tuple[str, ...]) -> ResolvedSpread | None:
        keys = self.declared[name]
        if cause := bad_name(name):
            self.flaws.append(Flaw((name,), cause))
        if not isinstance(keys, dict):
            self.flaws.append(
                Flaw((name,), tr("Expected a set of keys, not {given}.", given=quoted(keys)))
            )
            return None
        parent = None
        if keys.get("extends", DROP) != DROP and not (parent := self._parent(name, waiting)):
            return None
        entry = extended(str(name), keys, _numbered_moves(keys, parent))
        flaws = [*_idle_drops(keys, parent), *flaws_of(name, entry.keys)]
        flaws = flaws or list(self._taken_aliases(entry))
        self.flaws += [Flaw((name, *path), cause) for path, cause in flaws]
        if flaws:
            return None
        return _truthful(entry, parent, keys) if parent else entry

    def _parent(self, name: str, waiting: tuple[str, ...]) -> ResolvedSpread | None:
        parent = self.declared[name]["extends"]
        if not isinstance(parent, str):
            cause = tr("Expected the id of one spread, not {given}.", given=quoted(parent))
        elif parent in self.earlier and (parent == name or parent not in self.declared):
            return self.earlier[parent]
        elif parent in waiting:
            circle = " extends ".join(  # the key, in any language
                (*waiting[waiting.index(parent) :], parent)
            )
            cause = tr("This is circular: {circle}.", circle=circle)
        elif parent in self.declared:
            return self.entry(parent, waiting)
        else:
            hint = did_you_mean(parent, [*self.earlier, *self.declared])
            cause = tr("There is no spread with the id {given}.", given=quoted(parent)) + hint
        self.flaws.append(Flaw((name, "extends"), cause))
        return None

    def _taken_aliases(self, entry: ResolvedSpread) -> Iterator[Flaw]:
        for alias in map(kebab_case, entry.aliases):
            taken = alias in self.declared or (alias in self.earlier and alias not in LATER_IDS)
            if taken and alias != entry.id:
                yield Flaw(
                    ("aliases",), tr("{alias} is the id of another spread.", alias=quoted(alias))
                )


def _numbered_moves(keys: dict[str, Any], parent: ResolvedSpread | None) -> ResolvedSpread | None:
    """Name a list of moves 1, 2, 3. Gives the parent without its own, which a list replaces."""
    if not isinstance(moves := keys.get("moves"), list):
        return parent
    keys["moves"] = {Text(str(n), first_line(move)): move for n, move in enumerate(moves, 1)}
    return parent and replace(parent, keys=parent.keys | {"moves": {}})


def _idle_drops(keys: dict[str, Any], parent: ResolvedSpread | None) -> Iterator[Flaw]:
    """`none` for a pile or move that is not inherited is a slip that would pass unnoticed."""
    for section in ("piles", "moves"):
        inherited = parent.keys[section] if parent else {}
        for name, value in keys[section].items() if isinstance(keys.get(section), dict) else ():
            if value == DROP and name not in inherited:
                cause = tr("Nothing of this name is inherited.") + did_you_mean(name, inherited)
                yield Flaw((section, name), cause)


def _truthful(entry: ResolvedSpread, parent: ResolvedSpread, own: dict[str, Any]) -> ResolvedSpread:
    """Once the rules have changed, the inherited words describe some other game."""
    new, old = entry.spread, parent.spread
    if (new.fingerprint, new.declared.score) == (old.fingerprint, old.declared.score):
        return entry
    keys = {key: value for key, value in entry.keys.items() if key in own or key not in DESCRIBING}
    return replace(entry, keys=keys)
