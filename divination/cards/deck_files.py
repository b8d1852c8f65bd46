"""Deck files as people save them: any of the usual encodings, any line ends."""

import codecs
import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import cast

from divination.errors import BadInput
from divination.files.encoding import decode
from divination.files.faults import os_cause
from divination.messages import tr

MAX_BYTES = 1 << 20
_CHUNK = 1 << 16
_UTF16 = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
_UTF32 = (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)


def read_deck_file(path: Path | str) -> str:
    """The text of a file that holds one deck. `-` is standard input."""
    with _opened(path) as file:
        data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise BadInput(tr("The deck file is over the limit of 1 MB."))
    return decode(data, guess=True)


def deck_lines(path: Path | str) -> Iterator[tuple[int, str]]:
    """Stream a file with a deck a line, as numbered lines, without blanks, comments or titles.

    Under a spreadsheet's header, the cells at either end of a line that hold no cards are left out.
    """
    from divination.cards.lines import MAX_TITLE_LINES, is_heading, without_other_cells

    headings: list[tuple[int, str]] = []
    lines = _filled_lines(path)
    for first in lines:
        if not is_heading(first[1]):
            for number, line in chain([first], lines):
                yield number, without_other_cells(line, headings[-1][1]) if headings else line
            return
        headings.append(first)
        if len(headings) > MAX_TITLE_LINES:
            break
    if not headings:
        raise BadInput(tr("The deck file holds no decks."))
    # Words with no deck under them are no title, and are handed on to be refused.
    yield headings[0]


def _filled_lines(path: Path | str) -> Iterator[tuple[int, str]]:
    with _opened(path) as file:
        for number, line in enumerate(_lines(file), 1):
            if line.partition("#")[0].strip(' \t\xa0,;"`\ufeff\x1a'):
                yield number, line.strip()


def _lines(file: io.BufferedIOBase) -> Iterator[str]:
    chunk = file.read(4)
    wide = "utf-32" if chunk in _UTF32 else "utf-16" if chunk[:2] in _UTF16 else None
    # Latin-1 keeps the bytes as they are, so that each line can be decoded once it is whole.
    letters = codecs.getincrementaldecoder(wide or "latin-1")("replace")
    decoder = io.IncrementalNewlineDecoder(letters, translate=True)
    rest = ""
    while chunk or rest:
        text = rest + (decoder.decode(chunk) if chunk else "\n")
        *lines, rest = text.split("\n")
        for line in lines:
            yield decode(line.encode("utf-8" if wide else "latin-1"), guess=True)
        if len(rest) > MAX_BYTES:
            raise BadInput(tr("A line of the deck file is over the limit of 1 MB."))
        chunk = chunk and file.read1(_CHUNK)


@contextmanager
def _opened(path: Path | str) -> Iterator[io.BufferedIOBase]:
    if str(path) == "-":
        if sys.stdin is None:
            raise BadInput(tr("There is no standard input to read a deck from."))
        yield cast(io.BufferedIOBase, sys.stdin.buffer)
        return
    try:
        file = Path(path).open("rb")  # noqa: SIM115 (only a failure to open is bad input)
    except OSError as error:
        facts = {"path": repr(str(path)), "cause": os_cause(error)}
        raise BadInput(tr("Cannot read the deck file {path}: {cause}.", **facts)) from error
    with file:
        yield file
