"""How a spread's deals end: the measured counts, and what can be said from them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from math import sqrt
from typing import Any

ENOUGH_DEALS = 50  # the fewest that an answer is graded on

# Told the deals done and the deals wanted.
Progress = Callable[[int, int], None]


@dataclass(frozen=True)
class Odds:
    """`left` counts deals by what the fair player left; `ways` counts them by verdict."""

    left: Mapping[int, int] = field(default_factory=dict)
    ways: Mapping[str, int] = field(default_factory=dict)

    @property
    def deals(self) -> int:
        return sum(self.left.values())

    @property
    def came_out(self) -> int:
        return self.left.get(0, 0)

    @property
    def share(self) -> float:
        return self.came_out / self.deals if self.deals else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for the share, which stays honest at 0 and 1."""
        return wilson(self.came_out, self.deals)

    def failures(self, left: int) -> tuple[int, int, int]:
        """How many failed deals ended nearer than `left`, level with it, and further off."""
        nearer = sum(count for other, count in self.left.items() if 0 < other < left)
        further = sum(count for other, count in self.left.items() if other > left)
        return nearer, self.left.get(left, 0), further

    def to_json(self) -> dict[str, Any]:
        return {
            "deals": self.deals,
            "came_out": self.came_out,
            "interval": list(self.interval),
            "ways": {way: self.ways.get(way, 0) for way in ("found", "none", "unknown")},
            "left": {str(left): self.left[left] for left in sorted(self.left)},
        }

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Odds":
        left = {int(left): int(count) for left, count in data["left"].items()}
        return cls(left, {way: int(count) for way, count in data["ways"].items()})


def wilson(count: int, total: int) -> tuple[float, float]:
    if not total:
        return 0.0, 1.0
    z = 1.959964
    middle = count + z * z / 2
    reach = z * sqrt(count * (total - count) / total + z * z / 4)
    low, high = (middle - reach) / (total + z * z), (middle + reach) / (total + z * z)
    return (low if count else 0.0), (high if count < total else 1.0)
