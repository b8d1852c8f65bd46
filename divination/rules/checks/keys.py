"""Checking one spread's keys against the schema, and saying what is wrong in plain words."""

from copy import deepcopy
from difflib import get_close_matches
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from divination.errors import did_you_mean
from divination.files.faults import Flaw, KeyPath, quoted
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
_WANTED = {
    "literal_error": "{expected}",
    "int_parsing": "a whole number",
    "int_type": "a whole number",
    "int_parsing_size": "a smaller number",
    "greater_than_equal": "at least {ge}",
    "less_than_equal": "at most {le}",
    "bool_parsing": "true or false",
    "bool_type": "true or false",
    "string_type": "text",
    "string_too_long": "at most {max_length} characters",
    "string_too_short": "some text",
    "too_short": "at least {min_length} entry",
    "too_long": "at most {max_length} entries",
    "tuple_type": "a list",
    "dict_type": "a set of keys",
    "model_type": "a set of keys",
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
        return "This key is needed, and is missing."
    if kind == "extra_forbidden":
        return "Unknown key."
    if kind == "union_tag_not_found":
        hint = next(filter(None, (did_you_mean(key, schema.VERBS) for key in _keys_of(value))), "")
        return f"A move needs one of the keys {', '.join(schema.VERBS)}.{hint}"
    wanted = " or ".join(
        dict.fromkeys(
            _WANTED[each["type"]].format_map(each.get("ctx", {}))
            for each in details
            if each["type"] in _WANTED and (each is details[0] or each["type"] != "too_short")
        )
    )
    wanted = wanted.replace(" or ", ", ", wanted.count(" or ") - 1)
    if kind in ("too_short", "too_long"):
        return f"Expected {wanted}."
    word = isinstance(value, str) and value.isalpha()
    hint = did_you_mean(value, wanted.split("'")[1::2]) if word else ""
    if isinstance(value, str) and "," in value:
        hint = " A list goes in [square brackets]."
    return f"Expected {wanted or 'something else'}, not {quoted(value)}.{hint}"


def unknown_key(key: str, known: list[str]) -> str:
    hint = did_you_mean(key, known) or f" The keys here are {', '.join(known)}."
    return f"Unknown key {quoted(key)}.{hint}"


def _known_beside(path: KeyPath, keys: dict[str, Any]) -> list[str]:
    if len(path) == 1:
        return [*Declaration.model_fields, "extends"]
    if path[0] == "moves":
        verb = schema.verb_of(keys["moves"][path[1]])
        model = schema.Relation if len(path) > 3 else schema.VERBS[str(verb)]
    else:
        model = schema.TileRow if len(path) > 3 else _MODELS[path[0]]
    return list(model.model_fields)
