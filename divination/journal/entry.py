"""What the journal keeps of a reading, as plain data."""

import datetime
import re
import unicodedata
from contextlib import suppress
from typing import Any, Literal, NamedTuple, NotRequired, TypedDict

from divination.errors import BadInput, did_you_mean
from divination.messages import tr

MAX_NOTE = 10_000

Outcome = Literal["yes", "partly", "no"]  # did it go as hoped?

_SAYINGS: dict[Outcome | None, str] = {
    "yes": "yes, y, true, good, well, hoped, as hoped, да, д, сбылось, хорошо, вышло",
    "partly": "partly, p, partially, in part, half, mixed, отчасти, частично, наполовину",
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
    page: NotRequired[str]  # the Markdown: kept in format 1, and since then for a user's own words
    own_options: NotRequired[list[str]]  # for the command that deals it again
    reading: NotRequired[dict[str, Any]]  # the fields of Reading that format 1 did not have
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
    subject: str | None  # None in readings saved in format 1
    outcome: Outcome | None
    notes: tuple[Note, ...]

    def summary(self) -> dict[str, Any]:
        """The object that `journal list --json` prints."""
        return {
            "id": self.id,
            "date": self.date,
            "question": self.question,
            "spread": self.spread,
            "lang": self.lang,
            "topic": self.topic,
            "subject": self.subject,
            "answer": self.answer,
            "notes": [note.text for note in self.notes],
            "note_dates": [note.date for note in self.notes],
            "outcome": self.outcome,
        }

    def mentions(self, words: tuple[str, ...]) -> bool:
        """Whether each of these folded words is somewhere in the question, reading or notes."""
        written = search_form("\n".join([self.question, self.text, *(n.text for n in self.notes)]))
        return all(word in written for word in words)


class Filter(NamedTuple):
    """Which readings to list. The default is all of them."""

    pending: bool = False  # only those with no outcome
    topic: str | None = None
    since: str | None = None  # YYYY-MM-DD, that day included
    words: tuple[str, ...] = ()  # from `read_words`


def read_words(text: str) -> tuple[str, ...]:
    if not (words := search_form(storable(text)).split()):
        raise BadInput(tr("Give a word to search for."))
    return tuple(words)


def search_form(text: str) -> str:
    """Text for comparing: letter case, ё, and how an accent or apostrophe was typed drop out."""
    text = unicodedata.normalize("NFKC", text).casefold()
    return text.replace("ё", "е").replace("’", "'")


def comparable(question: str) -> str:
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
    message = tr(
        "{given} is not a reading's ID. Give a number from `divination journal list`, or 'last'.",
        given=_quoted(text),
    )
    raise BadInput(message)


def read_date(text: str) -> str:
    """The first day of a typed day, month or year, as YYYY-MM-DD."""
    said = search_form(text).strip()
    days_ago = {"today": 0, "сегодня": 0, "yesterday": 1, "вчера": 1}
    if said in days_ago:
        return (datetime.date.today() - datetime.timedelta(days_ago[said])).isoformat()
    said = re.sub(r"^(\d\d?)\.(\d\d?)\.(\d{4})$", r"\3-\2-\1", said)
    if found := re.fullmatch(r"(\d{4})(?:[-/](\d\d?)(?:[-/](\d\d?))?)?", said):
        with suppress(ValueError):
            return datetime.date(*map(int, found.groups("1"))).isoformat()
    message = tr(
        "{given} is not a date. Give --since a day as 2026-03-01, a month as 2026-03, or a year.",
        given=_quoted(text),
    )
    raise BadInput(message)


def read_outcome(text: str) -> Outcome | None:
    said = " ".join(search_form(text).replace("-", " ").split()).rstrip(".!")
    if said not in OUTCOMES:
        message = tr(
            "{given} is not an outcome. Did it go as you hoped? Say 'yes', 'partly' or 'no', "
            "or 'unknown' to take it back.",
            given=_quoted(text),
        )
        raise BadInput(message + did_you_mean(said, ("yes", "partly", "no", "unknown")))
    return OUTCOMES[said]


def read_note(text: str) -> str:
    text = text.replace("\r\n", "\n").strip()
    if not text:
        raise BadInput(tr("The note is empty."))
    if len(text) > MAX_NOTE:
        raise note_too_long()
    return text


def note_too_long() -> BadInput:
    return BadInput(tr("The note is too long: the limit is {n:,} characters.", n=MAX_NOTE))


def _quoted(text: str) -> str:
    return repr(text if len(text) <= 30 else text[:30] + "...")
