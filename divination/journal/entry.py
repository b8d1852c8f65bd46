"""What the journal keeps of a reading, as plain data."""

import re
import unicodedata
from typing import Any, Literal, NamedTuple, TypedDict

from divination.errors import BadInput, did_you_mean

MAX_NOTE = 10_000
NOTE_TOO_LONG = f"The note is too long: the limit is {MAX_NOTE:,} characters."

Outcome = Literal["yes", "no"]  # did it go as hoped?

_SAYINGS: dict[Outcome | None, str] = {
    "yes": "yes, y, true, good, well, hoped, as hoped, да, д, сбылось, хорошо, вышло",
    "no": "no, n, false, bad, badly, not, not as hoped, нет, н, не сбылось, плохо, не вышло",
    None: "unknown, none, clear, неизвестно, не знаю",
}
OUTCOMES = {word: outcome for outcome, words in _SAYINGS.items() for word in words.split(", ")}


class Snapshot(TypedDict):
    """A reading as it was given. Nothing in it is ever rewritten."""

    date: str
    result: dict[str, Any]  # the object of `ask --json`
    spread_name: str
    paragraphs: list[dict[str, Any]]
    page: str  # the Markdown
    game: dict[str, Any]  # the rules and steps that lay the cards out again


class Note(NamedTuple):
    date: str
    text: str


class Entry(NamedTuple):
    """Enough of a reading to list it, find it and count it."""

    id: int
    date: str
    question: str
    spread: str
    spread_name: str
    lang: str
    topic: str
    answer: str
    text: str
    outcome: Outcome | None
    notes: tuple[Note, ...]

    def mentions(self, words: list[str]) -> bool:
        """Whether each of these folded words is somewhere in the question, reading or notes."""
        written = search_form("\n".join([self.question, self.text, *(n.text for n in self.notes)]))
        return all(word in written for word in words)


def search_form(text: str) -> str:
    """Text for comparing: letter case, ё, and how an accent or apostrophe was typed drop out."""
    text = unicodedata.normalize("NFKC", text).casefold()
    return text.replace("ё", "е").replace("’", "'")


def gist(question: str) -> str:
    """The same for questions that differ only in case, spacing and end punctuation."""
    return "".join(search_form(question).split()).rstrip("?!.,;:")


def storable(text: str) -> str:
    """SQLite holds UTF-8, which has no place for a lone surrogate."""
    return re.sub("[\ud800-\udfff]", "\ufffd", text)


def read_id(text: str) -> int | None:
    """A reading's number as typed, or None for the last reading."""
    word = search_form(text).strip()
    if word in ("last", "последнее", "последний", "последняя"):
        return None
    if number := re.fullmatch(r"#?([0-9]{1,18})", text.strip()):
        return int(number[1])
    raise BadInput(
        f"{_quoted(text)} is not a reading's ID. "
        "Give a number from `divination journal list`, or 'last'."
    )


def read_outcome(text: str) -> Outcome | None:
    said = " ".join(search_form(text).replace("-", " ").split()).rstrip(".!")
    if said not in OUTCOMES:
        raise BadInput(
            f"{_quoted(text)} is not an outcome. Did it go as you hoped? Say 'yes' or 'no', "
            f"or 'unknown' to take it back.{did_you_mean(said, ('yes', 'no', 'unknown'))}"
        )
    return OUTCOMES[said]


def read_note(text: str) -> str:
    text = text.replace("\r\n", "\n").strip()
    if not text:
        raise BadInput("The note is empty.")
    if len(text) > MAX_NOTE:
        raise BadInput(NOTE_TOO_LONG)
    return text


def _quoted(text: str) -> str:
    return repr(text if len(text) <= 30 else text[:30] + "...")
