"""A spreads file as people type it, respelt the way that the schema has it."""

from typing import Any

from divination.cards.card import BY_CODE, RANKS, SUITS
from divination.files.faults import Fault, KeyPath, Text
from divination.files.yaml_loader import duplicate
from divination.rules.inheritance import DROP, kebab_case

PROSE = ("name", "aliases", "good_for", "rules", "rulings")
CARD_KEYS = ("ranks", "suits", "among", "empty", "start", "collect", "bottom")
_CODES = {code.lower(): code for code in (*RANKS, *SUITS, *BY_CODE)} | {
    word + plural: code
    for code, words in {
        "A": "ace", "10": "t ten", "J": "jack", "Q": "queen", "K": "king",
        "C": "club ♣", "D": "diamond ♦", "H": "heart ♥", "S": "spade ♠",
    }.items()
    for word in words.split()
    for plural in ("", "s")
    if word + plural != "ts"
}  # fmt: skip


class Speller:
    """Folds letter case and settles empty values. Each key and value keeps its line."""

    def __init__(self, file: str) -> None:
        self.file = file
        self.faults: list[Fault] = []

    def respelt(self, data: Any, path: KeyPath = ()) -> Any:
        """`path` runs from the top of the file: spreads, an id, then that spread's keys."""
        if isinstance(data, dict):
            return self._mapping(data, path)
        if isinstance(data, list):
            return [self.respelt(item, (*path, n)) for n, item in enumerate(data)]
        if data is None:
            return DROP
        if len(path) > 2 and path[2] in PROSE:
            return Text(data.strip(), data.line)
        return Text(_word(data.strip(), path), data.line)

    def _mapping(self, data: dict[Text, Any], path: KeyPath) -> dict[Text, Any]:
        mapping: dict[Text, Any] = {}
        lines: dict[str, int] = {}
        for typed, value in data.items():
            key = Text(
                "good_for" if kebab_case(typed) == "good-for" else kebab_case(typed), typed.line
            )
            if key in lines:
                self.faults.append(Fault(self.file, key.line, duplicate(typed, lines[key])))
                continue
            lines[key] = key.line
            if value in (None, "") and (path == ("spreads",) or path[2:] == ("piles",)):
                mapping[key] = {}
            elif value != "":
                mapping[key] = self.respelt(value, (*path, key))
        return mapping


def _word(text: str, path: KeyPath) -> str:
    key = next((part for part in reversed(path) if isinstance(part, str)), "")
    if key in CARD_KEYS and path[2:3] != ("win",) and text.lower() in _CODES:
        return _CODES[text.lower()]
    if key == "suit" and text.lower() == "color":
        return "colour"
    # A number keeps its sign.
    return kebab_case(text) if text[:1].isalpha() else text
