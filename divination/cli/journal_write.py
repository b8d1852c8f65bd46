"""The journal commands that change it or write files: note, outcome, delete and export."""

import datetime
import os
import sys
from pathlib import Path

from divination.cards.notation import decode
from divination.cli.journal_read import labels
from divination.cli.options import path_named
from divination.cli.streams import STANDARD, notice, print_utf8
from divination.errors import BadInput, DivinationError
from divination.export import write_errors
from divination.files.atomic import check_target, write_atomically
from divination.journal.entry import (
    MAX_NOTE,
    NOTE_TOO_LONG,
    Entry,
    Note,
    read_id,
    read_note,
    read_outcome,
)
from divination.journal.pages import INDEX, entry_page, file_name, index_page
from divination.journal.screen import one_line, outcome_of
from divination.journal.store import opened, spare_journal
from divination.language.words import Words
from divination.views.safe import console, spelled


def note(id: str, text: str, lang: str | None) -> None:
    number = read_id(id)
    text = read_note(_piped_note() if text == STANDARD else text)
    with opened("change") as journal:
        entry = journal.find(number)
        words = labels(lang, entry.lang)
        journal.note(entry, Note(datetime.date.today().isoformat(), text))
    _confirm("journal.noted", entry, words)


def outcome(id: str, result: str, lang: str | None) -> None:
    with opened("change") as journal:
        entry = journal.find(read_id(id))._replace(outcome=read_outcome(result))
        words = labels(lang, entry.lang)
        journal.record(entry, entry.outcome)
    _confirm("journal.recorded" if entry.outcome else "journal.cleared", entry, words)


def delete(id: str, lang: str | None) -> None:
    with opened("change") as journal:
        entry = journal.find(read_id(id))
        words = labels(lang, entry.lang)
        journal.delete(entry)
    _confirm("journal.deleted", entry, words)


def export_one(id: str, output: str, force: bool, lang: str | None) -> None:
    try:
        number = read_id(id)
    except BadInput as error:
        raise BadInput(f"{error} A file or a folder to write to goes after -o.") from None
    with opened() as journal:
        entry = journal.find(number)
        text = entry_page(entry, journal.snapshot(entry), labels(None, entry.lang))
    words = labels(lang, entry.lang)
    if output == STANDARD:
        print_utf8(text)
        return
    path = path_named("-o", output)
    if path.is_dir() or output.endswith(("/", os.sep)):
        _make(path)
        path /= file_name(entry)
    _write({path: text}, force)
    notice(words.say("journal.exported", id=entry.id, path=str(path)))


def export_all(output: str, force: bool, lang: str | None) -> None:
    if output == STANDARD:
        raise BadInput("Give a reading's ID, or -o FOLDER to export them all.")
    folder = path_named("-o", output)
    if folder.is_file() or (folder.suffix.lower() == ".md" and not folder.is_dir()):
        raise BadInput(f"'{folder}' is not a folder. To export one reading to a file, give its ID.")
    with opened() as journal:
        entries, words = journal.entries(), labels(lang, journal.usual_language())
        own = {code: labels(None, code) for code in {entry.lang for entry in entries}}
        pages = {
            folder / file_name(entry): entry_page(entry, journal.snapshot(entry), own[entry.lang])
            for entry in entries
        }
    if not entries:
        notice(words.say("journal.empty"))
        return
    _make(folder)
    # The index goes last, so that it never links to a page that is not there.
    _write(pages | {folder / INDEX: index_page(entries, words)}, force)
    notice(words.say("journal.exported_all", n=len(entries), path=str(folder)))


def _piped_note() -> str:
    most = 8 * MAX_NOTE  # bytes: enough in any encoding
    data = sys.stdin.buffer.read(most + 1)
    if len(data) > most:
        raise BadInput(NOTE_TOO_LONG)
    return decode(data)


def _make(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise DivinationError(f"Could not make the folder '{folder}': {error.strerror}.") from error


def _write(pages: dict[Path, str], force: bool) -> None:
    """Nothing is written if any of the names is taken."""
    for path in pages:
        with write_errors(path):
            spare_journal(path)
            check_target(path, replace=force)
    for path, text in pages.items():
        with write_errors(path):
            write_atomically(path, text, replace=force)


def _confirm(key: str, entry: Entry, words: Words) -> None:
    question, outcome = one_line(entry.question, 60), outcome_of(entry, words)
    said, screen = words.say(key, id=entry.id, question=question, outcome=outcome), console()
    screen.print(spelled(said, screen.encoding))
