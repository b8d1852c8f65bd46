"""A question as the statistical models see it: named features, each with a value."""

from collections.abc import Set
from math import sqrt

from divination.question.patterns import Text

BIAS = "<bias>"
_STEM = 7
_PREFIX = 4
_STORY = 0.7  # what a word of the back-story counts for, against one that asks
_APART = 0.5  # and a pair with other words between
_NAME = "<first name>"


def stem(text: Text, word: str) -> str:
    return text.root(word)[:_STEM]


def word_features(text: Text, asked: Set[int], hidden: Set[int] = frozenset()) -> dict[str, float]:
    return _from_stems(_stems(text, hidden), asked)


def all_features(
    text: Text, asked: Set[int], names: Set[int], hidden: Set[int] = frozenset()
) -> dict[str, float]:
    """Also word classes, and pairs further apart in the words that ask. First names are all one."""
    stems = _stems(text, hidden) | dict.fromkeys(names - hidden, _NAME)
    scale = 1 / sqrt(len(stems) or 1)
    apart = {
        f"{stems[place]}~{stems[later]}": _APART * scale
        for place in sorted(stems.keys() & asked)
        for later in (place + 2, place + 3)
        if later in stems
    }
    return _from_stems(stems, asked) | apart | dict.fromkeys(sorted(text.classes(hidden)), scale)


def _stems(text: Text, hidden: Set[int]) -> dict[int, str]:
    return {place: stem(text, word) for place, word in text.spelt.items() if place not in hidden}


def _from_stems(stems: dict[int, str], asked: Set[int]) -> dict[str, float]:
    """Stems, their first letters and their pairs, scaled so that length alone says little."""
    found = {BIAS: 1.0}
    for place, each in stems.items():
        value = (1 if place in asked else _STORY) / sqrt(len(stems))
        names = [each, f"{each} {stems.get(place + 1, '$')}"]
        if len(each) >= _PREFIX and each != _NAME:
            names.append(each[:_PREFIX] + "*")
        for name in names:
            found[name] = max(value, found.get(name, 0))
    return found
