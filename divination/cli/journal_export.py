"""`divination journal export`: one reading in any format, or all of them as Markdown."""

from dataclasses import dataclass
from pathlib import Path

from divination.cli.journal_read import labels, notice_words
from divination.cli.options import at_most_one, path_named
from divination.cli.streams import STANDARD, notice, print_utf8
from divination.cli.waiting import spinner
from divination.errors import BadInput, DivinationError
from divination.export import FORMATS, check_format, export, format_of, is_folder
from divination.files.atomic import check_target, write_atomically, write_errors
from divination.files.encoding import decode
from divination.files.faults import os_cause
from divination.journal.entry import Entry, Snapshot, read_id
from divination.journal.labels import afterwards
from divination.journal.pages import (
    INDEX,
    entry_page,
    file_name,
    index_page,
    index_row,
    own_options_of,
)
from divination.journal.rescue import Rescue, readable
from divination.journal.restore import restored
from divination.journal.store import spare_journal
from divination.journal.vault import Vault
from divination.language.words import Words
from divination.messages import tr


@dataclass(frozen=True)
class Export:
    output: str
    force: bool
    new: bool
    picture: bool
    lang: str | None

    def run(self, id: str | None) -> None:
        at_most_one({"--new": self.new or None, "--force": self.force or None})
        if id is None:
            self._all()
            return
        try:
            number = read_id(id)
        except BadInput as error:
            advice = tr("A file or a folder to write to goes after -o.")
            raise BadInput(f"{error} {advice}") from None
        with readable() as journal:
            entry, snapshot = journal.find(number)
        self._one(entry, snapshot)
        journal.report()

    def _one(self, entry: Entry, snapshot: Snapshot) -> None:
        own, words = labels(None, entry.lang), notice_words(self.lang, entry.lang)
        if self.output == STANDARD:
            if self.picture:
                message = tr("--picture is written beside the Markdown, so it needs -o FILE.md.")
                raise BadInput(message)
            print_utf8(entry_page(entry, snapshot, own))
            return
        path = path_named("-o", self.output)
        if is_folder(self.output):
            _make(path)
            path /= (self.new and Vault(path).page_of(entry)) or file_name(entry)
        if self.new and path.exists():
            notice(words.say("journal.exported_before", id=entry.id, path=str(path)))
            return
        for written in self._write(entry, snapshot, own, path):
            notice(words.say("journal.exported", id=entry.id, path=str(written)))

    def _all(self) -> None:
        if self.output == STANDARD:
            raise BadInput(tr("Give a reading's ID, or -o FOLDER to export them all."))
        folder = path_named("-o", self.output)
        if folder.is_file() or (not is_folder(self.output) and _named_as_a_file(folder)):
            message = tr(
                "'{path}' is not a folder. To export one reading to a file, give its ID.",
                path=folder,
            )
            raise BadInput(message)
        with readable() as journal:
            usual = journal.usual_language()
            if not self.new:
                self._check_names(journal, folder)
            words, said = labels(self.lang, usual), notice_words(self.lang, usual)
            with spinner(tr("Writing the pages")):
                rows, written = self._write_pages(journal, folder, words)
        if rows:
            # The index goes last, so that it never links to a page that is not there.
            self._write_index(folder / INDEX, rows, words)
            key = "journal.exported_new" if self.new else "journal.exported_all"
            notice(said.say(key, n=written, path=str(folder)))
        journal.report()
        if not rows:
            notice(said.say("journal.empty"))

    def _check_names(self, journal: Rescue, folder: Path) -> None:
        """Nothing is written if any of the names is taken."""
        names = [file_name(entry) for entry in journal.entries()]
        if self.picture:
            names += [name.removesuffix(".md") + ".svg" for name in names]
        for path in (folder / name for name in [*names, INDEX] if names):
            if path.is_file() and not self.force:
                message = tr(
                    "'{path}' already exists. Add --new to write only the missing pages, or "
                    "--force to replace them all, with anything that you added to them.",
                    path=path,
                )
                raise BadInput(message)
            with write_errors(path):
                spare_journal(path)
                check_target(path, replace=self.force)

    def _write_pages(self, journal: Rescue, folder: Path, words: Words) -> tuple[list[str], int]:
        """The rows of the index, and how many pages were written."""
        vault = Vault(folder) if self.new else None
        own: dict[str, Words] = {}
        rows, written = [], 0
        for entry in journal.entries():
            if not (name := vault and vault.page_of(entry)):
                if (snapshot := journal.snapshot(entry.id)) is None:
                    continue
                if entry.lang not in own:
                    own[entry.lang] = labels(None, entry.lang)
                _make(folder)
                name, written = file_name(entry), written + 1
                self._write(entry, snapshot, own[entry.lang], folder / name)
            rows.append(index_row(entry, name, words))
        return rows, written

    def _write(self, entry: Entry, snapshot: Snapshot, own: Words, path: Path) -> list[Path]:
        with write_errors(path):
            spare_journal(path)
        check_format(path, picture=self.picture)
        beside, is_markdown = path.with_suffix(".svg"), format_of(path) == "md"
        link = beside.name if self.picture else None
        to_draw = self.picture and not (self.new and beside.exists())
        if is_markdown and not to_draw:
            with write_errors(path):
                write_atomically(path, entry_page(entry, snapshot, own, link), replace=self.force)
            return [path]
        if (reading := restored(snapshot, own)) is None:
            message = tr(
                "This version cannot lay out reading {id} again, so it can be exported only as "
                "Markdown, without a picture.",
                id=entry.id,
            )
            raise DivinationError(message)
        return export(
            reading,
            own,
            path,
            force=self.force,
            picture=self.picture,
            options=own_options_of(snapshot),
            markdown=entry_page(entry, snapshot, own, link) if is_markdown else None,
            notes=list(afterwards(entry, own)),
        )

    def _write_index(self, path: Path, rows: list[str], words: Words) -> None:
        with write_errors(path):
            spare_journal(path)
            existing = decode(path.read_bytes()) if self.new and path.is_file() else ""
            text = index_page(rows, words, existing)
            if text != existing:
                write_atomically(path, text, replace=self.force or self.new)


def _named_as_a_file(path: Path) -> bool:
    format_of(path)  # refuses one that we do not write
    return path.suffix.lower() in (".md", *FORMATS)


def _make(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        message = tr(
            "Could not make the folder '{folder}': {cause}.", folder=folder, cause=os_cause(error)
        )
        raise DivinationError(message) from error
