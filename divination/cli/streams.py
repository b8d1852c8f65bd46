"""Standard input, output and error, whatever they are attached to and however they are encoded."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from divination.errors import BadInput

STANDARD = "-"  # in place of a question or a file


@contextmanager
def guarded() -> Iterator[None]:
    """Make the streams safe to use, and bring out any failure to write before the block ends."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # closed by the shell
            setattr(sys, name, os.fdopen(os.open(os.devnull, os.O_RDWR), mode))
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        yield
    finally:
        try:
            sys.stdout.flush()
        except OSError:
            # Python flushes once more as it exits, and would complain aloud.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            raise


def notice(message: str) -> None:
    """Tell the user something that is not a result. What it quotes cannot drive the terminal."""
    from divination.views.safe import spelled

    lines = [spelled(line, sys.stderr.encoding or "utf-8") for line in message.split("\n")]
    with suppress(OSError):
        print("\n".join(lines), file=sys.stderr)


def print_json(data: object) -> None:
    """One line of JSON, flushed: readable UTF-8 where that is safe, and ASCII escapes otherwise."""
    import json

    line = json.dumps(data, ensure_ascii=sys.stdout.encoding != "utf-8")
    if not line.isprintable():
        line = "".join(each if each.isprintable() else json.dumps(each)[1:-1] for each in line)
    sys.stdout.write(line + "\n")
    sys.stdout.flush()


def print_utf8(text: str) -> None:
    """Write a file's contents, which are UTF-8 whatever the locale."""
    sys.stdout.flush()
    sys.stdout.buffer.write(text.encode())
    sys.stdout.flush()


def share_input(wanted_by: dict[str, object]) -> None:
    """Refuse a command line on which more than one of these arguments means standard input."""
    takers = [name for name, value in wanted_by.items() if str(value) == STANDARD]
    if len(takers) > 1:
        raise BadInput(f"Standard input can be read only once, but {' and '.join(takers)} want it.")
