"""The answers, counted beside what really happened."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, get_args

from divination.journal.entry import Outcome
from divination.reading.result import Answer

COUNTED: dict[str, Outcome | None] = {
    "as_hoped": "yes",
    "partly": "partly",
    "not_as_hoped": "no",
    "unknown": None,
}


def tally(outcomes: Counter[tuple[str, Outcome | None]]) -> dict[str, Any]:
    """The counts for all readings, and under `answers` the same for each answer."""

    def counts(answers: Sequence[str]) -> dict[str, int]:
        counted = {
            name: sum(outcomes[answer, outcome] for answer in answers)
            for name, outcome in COUNTED.items()
        }
        return {"readings": sum(counted.values()), **counted}

    every = get_args(Answer)
    return {**counts(every), "answers": {answer: counts([answer]) for answer in every}}
