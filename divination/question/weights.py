"""Linear models over a question's words, for the wordings that no pattern foresaw.

`python -m benchmarks.training` writes each language's files. The first line names the labels. Every
other line is a feature, a tab, and its weights: one character for each label, or in a sparse file
three for each label that has a weight (two for its number). The lines are sorted, so a question's
few features are found by bisection and the rest are never parsed.
"""

from bisect import bisect_left
from collections.abc import Set
from functools import lru_cache
from math import sqrt

from divination.files.paths import bundled
from divination.question.patterns import Text

FILE = "weights.tsv"
BIAS = "<bias>"
ZERO = ord("O")  # the middle of the printable characters
STEP = 0.25  # the weight between one character and the next
SPARSE_STEP = 0.05
BASE = 40  # of a label's two digits, which count up from ZERO
_STEM = 7
_PREFIX = 4
_STORY = 0.7  # what a word of the back-story counts for, against one that asks


def stem(text: Text, word: str) -> str:
    return text.root(word)[:_STEM]


def features(text: Text, asked: Set[int], hidden: Set[int] = frozenset()) -> dict[str, float]:
    """Stems, their first letters and their pairs, scaled so that length alone says little."""
    stems = {place: stem(text, word) for place, word in text.spelt.items() if place not in hidden}
    found = {BIAS: 1.0}
    for place, each in stems.items():
        value = (1 if place in asked else _STORY) / sqrt(len(stems))
        names = [each, f"{each} {stems.get(place + 1, '$')}"]
        if len(each) >= _PREFIX:
            names.append(each[:_PREFIX] + "*")
        for name in names:
            found[name] = max(value, found.get(name, 0))
    return found


def scores(found: dict[str, float], lang: str) -> dict[str, float]:
    """Each label's log-odds. There are none without weights, or if most words are unknown."""
    labels, table = _table(lang, FILE)
    rows = {name: _row(table, name) for name in found}
    known = [bool(row) for name, row in rows.items() if name.isalpha()]
    if 2 * sum(known) <= len(known):
        return {}
    totals = dict.fromkeys(labels, 0.0)
    for name, value in found.items():
        for label, weight in zip(labels, rows[name], strict=False):
            totals[label] += (weight - ZERO) * STEP * value
    return totals


def sparse_scores(found: dict[str, float], lang: str, file: str) -> dict[str, float]:
    labels, table = _table(lang, file)
    totals = dict.fromkeys(labels, 0.0)
    for name, value in found.items():
        row = [each - ZERO for each in _row(table, name)]
        for high, low, weight in zip(row[::3], row[1::3], row[2::3], strict=True):
            totals[labels[high * BASE + low]] += weight * SPARSE_STEP * value
    return totals


@lru_cache(8)
def _table(lang: str, file: str) -> tuple[list[str], bytes]:
    path = bundled("readings") / lang / file
    if not path.is_file():
        return [], b""
    labels, _, table = path.read_bytes().partition(b"\n")
    return labels.decode().split(), table


def _row(table: bytes, name: str) -> bytes:
    def line_at(place: int) -> bytes:
        return table[table.rfind(b"\n", 0, place) + 1 : table.find(b"\n", place)]

    key = name.encode() + b"\t"
    line = line_at(bisect_left(range(len(table) - 1), key, key=line_at))
    return line[len(key) :] if line.startswith(key) else b""
