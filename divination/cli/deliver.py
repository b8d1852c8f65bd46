"""Showing, exporting and saving a finished reading, whichever command made it."""

import os
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from divination.cli import options, streams
from divination.cli.streams import STANDARD
from divination.errors import BadInput
from divination.messages import tr

if TYPE_CHECKING:
    from divination.language.words import Words
    from divination.reading.result import Reading


@dataclass(frozen=True, kw_only=True)
class Output:
    """A command's output options. Making one refuses those that cannot work, so make it first."""

    export: str | None = None
    force: bool = False
    picture: bool = False
    as_json: bool = False
    plain: bool = False
    brief: bool = False
    watch: bool = False
    journal: bool = True
    spreads: Path | None = None
    readings: Path | None = None

    def __post_init__(self) -> None:
        to_stdout = self.export == STANDARD
        options.at_most_one({"--json": self.as_json or None, "-o -": to_stdout or None})
        if self.target:
            from divination.export import check_format

            check_format(self.target, picture=self.picture)
        elif self.picture:
            raise BadInput(tr("--picture goes beside a Markdown page, so it needs -o FILE.md."))

    @property
    def shows_layouts(self) -> bool:
        return not (self.as_json or self.plain or self.brief or self.export == STANDARD)

    @property
    def target(self) -> str | None:
        """The file or folder to export to. It is text, since a Path drops a folder's last slash."""
        if self.export is None or self.export == STANDARD:
            return None
        slash = os.sep if self.export.endswith(("/", os.sep)) else ""
        return f"{options.path_named('-o', self.export)}{slash}"


def deliver(reading: "Reading", output: Output, *, daily: bool = False) -> None:
    """Show a reading, then save and export it. One that got no cards leaves no trace.

    A `daily` one is saved only if it is the first of its day.
    """
    from divination.arguments import own_options
    from divination.cli.journal import keep
    from divination.files.parsed_cache import mend_cache
    from divination.language.words import load_words

    words = load_words(reading.lang, output.readings)
    own = own_options(output.spreads, output.readings)
    for notice in reading.notices:
        streams.notice(notice)
    if reading.answer is None:
        _show(reading, words, output)
        if output.target:
            streams.notice(tr("No cards were laid, so nothing was exported."))
        return
    # These run even if the showing fails, as it does on a closed pipe, and if the other fails.
    with ExitStack() as afterwards:
        if output.journal:  # or else nothing at all is written
            afterwards.callback(mend_cache)
        if output.target:
            afterwards.callback(export, reading, output)
        if output.journal:
            afterwards.callback(keep, reading, words, options=own, daily=daily)
        if output.export == STANDARD:
            from divination.views.markdown import page

            streams.print_utf8(page(reading, words, options=own))
        else:
            _show(reading, words, output)


def export(reading: "Reading", output: Output) -> None:
    from divination import export as files
    from divination.arguments import own_options
    from divination.files.atomic import write_errors
    from divination.journal.store import spare_journal
    from divination.language.words import load_words

    assert output.target
    with write_errors(path := Path(output.target)):
        spare_journal(path)
    written = files.export(
        reading,
        load_words(reading.lang, output.readings),
        output.target,
        force=output.force,
        picture=output.picture,
        options=own_options(output.spreads, output.readings),
    )
    for each in written:
        streams.notice(tr("Wrote {file}.", file=each))


def _show(reading: "Reading", words: "Words", output: Output) -> None:
    if output.as_json:
        from divination.views.json import reading_json

        streams.print_json(reading_json(reading))
        return
    from divination.views.safe import console

    if output.plain:
        from divination.views.plain import linear

        console().print(linear(reading, words, brief=output.brief).rstrip("\n"), soft_wrap=True)
        return
    from divination.views.terminal.reading import show

    if output.watch:
        from divination.views.terminal.watch import watch

        watch(reading, words, console())
    show(reading, words, console(), brief=output.brief)
