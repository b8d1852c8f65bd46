"""Checking one spread's keys against the schema, and saying what is wrong in plain words."""

from copy import deepcopy
from difflib import get_close_matches
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from divination.errors import did_you_mean
from divination.files.faults import Flaw, KeyPath, quoted
from divination.messages import deferred, tr
from divination.rules import schema
from divination.rules.checks.moves import flaws_in_parts, flaws_in_whole, flaws_in_win
from divination.rules.schema import Declaration, Model
from divination.rules.spread import Spread

_MODELS: dict[str | int, type[Model]] = {
    "deck": schema.DeckRule,
    "piles": schema.PileGroup,
    "win": schema.Win,
    "score": schema.Score,
}
# What completes "Expected {wanted}.", by the type of pydantic's error.
_WANTED = {
    "int_parsing": deferred("a whole number"),
    "int_type": deferred("a whole number"),
    "int_parsing_size": deferred("a smaller number"),
    "greater_than_equal": deferred("at least {ge}"),
    "less_than_equal": deferred("at most {le}"),
    "bool_parsing": deferred("true or false"),
    "bool_type": deferred("true or false"),
    "string_type": deferred("text"),
    "string_too_long": deferred("at most {max_length} characters"),
    "string_too_short": deferred("some text"),
    "too_short": deferred("at least {min_length} entry"),
    "too_long": deferred("at most {max_length} entries"),
    "tuple_type": deferred("a list"),
    "dict_type": deferred("a set of keys"),
    "model_type": deferred("a set of keys"),
}


def flaws_of(name: str, keys: dict[str, Any]) -> list[Flaw]:
    """Everything wrong with a spread. What the schema refuses is set aside to check the rest."""
    keys = deepcopy(keys)
    flaws = [
        _unknown_key_mended(path, keys)
        for path, details in _refusals(keys).items()
        if details[0]["type"] == "extra_forbidden"
    ]
    refusals = _refusals(keys)
    flaws += [Flaw(path, _cause(details)) for path, details in refusals.items()]
    spoilt = {path[:2] for path in refusals}
    sections = {path[0] for path in spoilt}
    if _refusals(rest := _without(keys, spoilt)):
        return flaws
    spread = Spread(name, Declaration.model_validate(rest))
    if sections & {"piles", "deck"}:
        spoilt.add(("piles",))  # the count of cards dealt
    flaws += [flaw for flaw in flaws_in_parts(spread) if flaw.path[:2] not in spoilt]
    if not sections & {"moves", "win"}:
        flaws += flaws_in_win(spread)
    return flaws or list(flaws_in_whole(spread))


def _unknown_key_mended(path: KeyPath, keys: dict[str, Any]) -> Flaw:
    """Read an unknown key as the one that was probably meant, so that no false flaws follow."""
    known, key = _known_beside(path, keys), str(path[-1])
    beside: Any = keys
    for part in path[:-1]:
        beside = beside[part]
    value = beside.pop(key)
    for meant in get_close_matches(key, known, n=1):
        if meant != "extends" and meant not in schema.VERBS:
            beside.setdefault(meant, value)
    return Flaw(path, unknown_key(key, known))


def _without(keys: dict[str, Any], spoilt: set[KeyPath]) -> dict[str, Any]:
    """A spoilt group or move leaves a harmless one, whose own flaws are not reported."""
    rest: dict[Any, Any] = deepcopy(keys)
    for section, *part in spoilt:
        if not part or not isinstance(rest[section], dict):
            rest.pop(section, None)
        elif section in ("piles", "moves"):
            rest[section][part[0]] = {} if section == "piles" else {"remove": "?"}
        else:
            rest[section].pop(part[0], None)
    return {"name": "?", "win": {}} | rest


def _refusals(keys: dict[str, Any]) -> dict[KeyPath, list[ErrorDetails]]:
    """By place: a value that may take several forms fails once for each of them."""
    places: dict[KeyPath, list[ErrorDetails]] = {}
    try:
        Declaration.model_validate(keys)
    except ValidationError as error:
        for detail in error.errors():
            places.setdefault(_path(detail, keys), []).append(detail)
    outer = {path[:depth] for path in places for depth in range(len(path))}
    return {path: details for path, details in places.items() if path not in outer}


def _path(detail: ErrorDetails, keys: Any) -> KeyPath:
    """Pydantic's location, less the labels that it adds for a choice of types."""
    parts = list(detail["loc"])
    if parts[:1] == ["moves"]:
        del parts[2:3]
    path: list[str | int] = []
    for part in parts:
        if part in (range(len(keys)) if isinstance(keys, list) else _keys_of(keys)):
            path.append(part)
            keys = keys[part]
    return (*path, parts[-1]) if detail["type"] == "missing" else tuple(path)


def _keys_of(data: object) -> dict[Any, Any]:
    return data if isinstance(data, dict) else {}


def _cause(details: list[ErrorDetails]) -> str:
    kind, value = details[0]["type"], details[0]["input"]
    if kind == "missing":
        return tr("This key is needed, and is missing.")
    if kind == "extra_forbidden":
        return tr("Unknown key.")
    if kind == "union_tag_not_found":
        hint = next(filter(None, (did_you_mean(key, schema.VERBS) for key in _keys_of(value))), "")
        return tr("A move needs one of the keys {keys}.", keys=", ".join(schema.VERBS)) + hint
    choices = [word for each in details for word in _choices(each)]
    forms = [f"'{word}'" for word in choices] + [
        tr(_WANTED[each["type"]], **each.get("ctx", {}))
        for each in details
        if each["type"] in _WANTED and (each is details[0] or each["type"] != "too_short")
    ]
    *most, last = dict.fromkeys(forms or [tr("something else")])
    wanted = tr("{some} or {last}", some=", ".join(most), last=last) if most else last
    if kind in ("too_short", "too_long"):
        return tr("Expected {wanted}.", wanted=wanted)
    hint = did_you_mean(value, choices) if isinstance(value, str) and value.isalpha() else ""
    if isinstance(value, str) and "," in value:
        hint = " " + tr("A list goes in [square brackets].")
    return tr("Expected {wanted}, not {given}.", wanted=wanted, given=quoted(value)) + hint


def _choices(detail: ErrorDetails) -> list[str]:
    """The words that would have done, which pydantic lists between quotes."""
    return detail["ctx"]["expected"].split("'")[1::2] if detail["type"] == "literal_error" else []


def unknown_key(key: str, known: list[str]) -> str:
    hint = did_you_mean(key, known) or " " + tr("The keys here are {keys}.", keys=", ".join(known))
    return tr("Unknown key {key}.", key=quoted(key)) + hint


def _known_beside(path: KeyPath, keys: dict[str, Any]) -> list[str]:
    if len(path) == 1:
        return [*Declaration.model_fields, "extends"]
    if path[0] == "moves":
        verb = schema.verb_of(keys["moves"][path[1]])
        model = schema.Relation if len(path) > 3 else schema.VERBS[str(verb)]
    else:
        model = schema.TileRow if len(path) > 3 else _MODELS[path[0]]
    return list(model.model_fields)
