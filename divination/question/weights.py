"""The tables of the statistical models, which hear the wordings that no pattern foresaw.

`python -m benchmarks.training` writes each language's files. The first line names the columns.
Every other line is a feature, a tab, and its weights: one character for each column, or in a sparse
file three for each column that has a weight (two for its number). The lines are sorted, so a
question's few features are found by bisection and the rest are never read.
"""

from bisect import bisect_left
from collections.abc import Mapping
from functools import lru_cache
from mmap import ACCESS_READ, mmap
from operator import mul
from pathlib import Path

from divination.files.paths import bundled

ZERO = ord("O")  # the middle of the printable characters
BASE = 40  # of a column's two digits, which count up from ZERO


class WeightTable:
    """Its sums are in steps from one character to the next."""

    def __init__(self, path: Path) -> None:
        with path.open("rb") as file:
            self._lines = mmap(file.fileno(), 0, access=ACCESS_READ)
        self.columns = self._lines.readline().decode().split()
        self._places = range(self._lines.tell(), len(self._lines) - 1)

    def row(self, name: str) -> bytes:
        key = name.encode() + b"\t"
        line = self._line_at(self._place_of(key))
        return line[len(key) :] if line.startswith(key) else b""

    def sums(self, features: Mapping[str, float]) -> list[float]:
        """Each column's weighted sum, in a file with full rows."""
        rows = {name: row for name in features if (row := self.row(name))}
        values = [features[name] for name in rows]
        offset = ZERO * sum(values)
        return [
            sum(map(mul, column, values)) - offset for column in zip(*rows.values(), strict=True)
        ]

    def sparse_sums(self, features: Mapping[str, float]) -> list[float]:
        totals = [0.0] * len(self.columns)
        for name, value in features.items():
            row = self.row(name)
            for high, low, weight in zip(row[::3], row[1::3], row[2::3], strict=True):
                totals[(high - ZERO) * BASE + low - ZERO] += (weight - ZERO) * value
        return totals

    def products(self, prefix: str, vector: list[float]) -> dict[str, float]:
        """The product of a vector with each row whose name begins so, by the rest of the name."""
        first = prefix.encode()
        lines = self._lines[self._place_of(first) : self._place_of(first + b"\xff")].splitlines()
        offset = ZERO * sum(vector)
        return {
            name.decode(): sum(map(mul, row, vector)) - offset
            for name, row in (line.removeprefix(first).split(b"\t") for line in lines)
        }

    def _place_of(self, key: bytes) -> int:
        """Where the first line begins that does not sort before the key."""
        return self._places.start + bisect_left(self._places, key, key=self._line_at)

    def _line_at(self, place: int) -> bytes:
        lines = self._lines
        return lines[lines.rfind(b"\n", 0, place) + 1 : lines.find(b"\n", place)]


@lru_cache(8)
def weight_table(lang: str, file: str) -> WeightTable | None:
    path = bundled("readings") / lang / file
    return WeightTable(path) if path.is_file() else None
