"""Deck files as people save them: any of the usual encodings, any line ends."""

import codecs
import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import cast

from divination.errors import BadInput

MAX_BYTES = 1 << 20
_CHUNK = 1 << 16
_UTF16 = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)


def decode(data: bytes) -> str:
    """UTF-16 by its BOM, else UTF-8, else Windows-1251, which is almost never valid UTF-8."""
    if data.startswith(_UTF16):
        return _checked(data.decode("utf-16", "replace"))
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        return _checked(data.decode())
    except UnicodeDecodeError:
        return _checked(data.decode("cp1251", "replace"))


def read_deck_file(path: Path | str) -> str:
    """The text of a file that holds one deck. `-` is standard input."""
    with _opened(path) as file:
        data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise BadInput("The deck file is over the limit of 1 MB.")
    return decode(data)


def deck_lines(path: Path | str) -> Iterator[tuple[int, str]]:
    """Stream a file with a deck a line, as numbered lines, without blanks, comments or title."""
    lines = _filled_lines(path)
    if (first := next(lines, None)) is None:
        raise BadInput("The deck file holds no decks.")
    # Words with nothing under them are no title, and are handed on to be refused.
    second = next(lines, None) if _is_heading(first[1]) else None
    yield second or first
    yield from lines


def _is_heading(line: str) -> bool:
    from divination.cards.scanner import is_title, scan

    typed = scan(line)
    return is_title(typed, tiles=False) and is_title(typed, tiles=True)


def _filled_lines(path: Path | str) -> Iterator[tuple[int, str]]:
    with _opened(path) as file:
        for number, line in enumerate(_lines(file), 1):
            if line.partition("#")[0].strip(' \t\xa0,;"\ufeff\x1a'):
                yield number, line.strip()


def _lines(file: io.BufferedIOBase) -> Iterator[str]:
    chunk = file.read(2)
    wide = chunk in _UTF16
    # Latin-1 keeps the bytes as they are, so that each line can be decoded once it is whole.
    letters = codecs.getincrementaldecoder("utf-16" if wide else "latin-1")("replace")
    decoder = io.IncrementalNewlineDecoder(letters, translate=True)
    rest = ""
    while chunk or rest:
        text = rest + (decoder.decode(chunk) if chunk else "\n")
        *lines, rest = text.split("\n")
        for line in lines:
            yield _checked(line) if wide else decode(line.encode("latin-1"))
        if len(rest) > MAX_BYTES:
            raise BadInput("A line of the deck file is over the limit of 1 MB.")
        chunk = chunk and file.read1(_CHUNK)


def _checked(text: str) -> str:
    if "\0" in text:
        raise BadInput(
            "The deck file is not text in UTF-8, UTF-16 with a BOM, or Windows-1251. "
            "Save it as plain text in UTF-8."
        )
    return text


@contextmanager
def _opened(path: Path | str) -> Iterator[io.BufferedIOBase]:
    if str(path) == "-":
        if sys.stdin is None:
            raise BadInput("There is no standard input to read a deck from.")
        yield cast(io.BufferedIOBase, sys.stdin.buffer)
        return
    try:
        file = Path(path).open("rb")  # noqa: SIM115 (only a failure to open is bad input)
    except OSError as error:
        raise BadInput(f"Cannot read the deck file {str(path)!r}: {error.strerror}.") from error
    with file:
        yield file
