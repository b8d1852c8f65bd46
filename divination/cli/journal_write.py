"""The journal commands that change it: note, outcome and delete."""

import datetime
import sys

from divination.cli.journal_read import notice_words
from divination.cli.streams import STANDARD
from divination.files.encoding import decode
from divination.journal.entry import (
    MAX_NOTE,
    Entry,
    Note,
    note_too_long,
    read_id,
    read_note,
    read_outcome,
)
from divination.journal.labels import one_line, outcome_of
from divination.journal.store import opened
from divination.language.words import Words
from divination.views.safe import console, spelled


def note(id: str, text: str, lang: str | None) -> None:
    number = read_id(id)
    text = read_note(_piped_note() if text == STANDARD else text)
    with opened("change") as journal:
        entry = journal.find(number)
        words = notice_words(lang, entry.lang)
        journal.note(entry, Note(datetime.date.today().isoformat(), text))
    _confirm("journal.noted", entry, words)


def outcome(id: str, result: str, lang: str | None) -> None:
    with opened("change") as journal:
        entry = journal.find(read_id(id))._replace(outcome=read_outcome(result))
        words = notice_words(lang, entry.lang)
        journal.record(entry, entry.outcome)
    _confirm("journal.recorded" if entry.outcome else "journal.cleared", entry, words)


def delete(id: str, lang: str | None) -> None:
    with opened("change") as journal:
        entry = journal.find(read_id(id))
        words = notice_words(lang, entry.lang)
        journal.delete(entry)
    _confirm("journal.deleted", entry, words)


def _piped_note() -> str:
    most = 8 * MAX_NOTE  # bytes: enough in any encoding
    data = sys.stdin.buffer.read(most + 1)
    if len(data) > most:
        raise note_too_long()
    return decode(data)


def _confirm(key: str, entry: Entry, words: Words) -> None:
    question, outcome = one_line(entry.question, 60), outcome_of(entry, words)
    said, screen = words.say(key, id=entry.id, question=question, outcome=outcome), console()
    screen.print(spelled(said, screen.encoding))
