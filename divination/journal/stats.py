"""The answers, counted beside what really happened."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, get_args

from divination.journal.entry import Entry
from divination.reading.result import Answer


def tally(entries: Sequence[Entry]) -> dict[str, Any]:
    """The counts for all readings, and under `answers` the same for each answer."""
    answers = {
        answer: _counts([entry for entry in entries if entry.answer == answer])
        for answer in get_args(Answer)
    }
    return {**_counts(entries), "answers": answers}


def _counts(entries: Sequence[Entry]) -> dict[str, int]:
    outcomes = Counter(entry.outcome for entry in entries)
    return {
        "readings": len(entries),
        "as_hoped": outcomes["yes"],
        "not_as_hoped": outcomes["no"],
        "unknown": outcomes[None],
    }
