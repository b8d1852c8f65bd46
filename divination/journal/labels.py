"""The words for an entry that the list, the screen and the pages share."""

import datetime
from collections.abc import Iterator

from divination.journal.entry import Entry
from divination.language.words import Words
from divination.views.safe import printable
from divination.views.text import long_date

TONES = {"yes": "green", "almost": "cyan", "not-yet": "magenta", "no": "red"}


def day(date: str, words: Words) -> str:
    return long_date(datetime.date.fromisoformat(date), words)


def answer_of(entry: Entry, words: Words) -> str:
    return words.say(f"labels.answers.{entry.answer}")


def outcome_of(entry: Entry, words: Words) -> str:
    return words.say(f"journal.outcomes.{entry.outcome}") if entry.outcome else ""


def one_line(text: str, most: int) -> str:
    line = printable(" ".join(text.split()))
    return line if len(line) <= most else line[: most - 3].rstrip() + "..."


def afterwards(entry: Entry, words: Words) -> Iterator[tuple[str, list[str]]]:
    """The day and the lines of each note; then the outcome, which has no day."""
    for note in entry.notes:
        yield day(note.date, words), [printable(line) for line in note.text.splitlines()]
    if entry.outcome:
        yield "", [words.say("journal.outcome", outcome=outcome_of(entry, words))]
