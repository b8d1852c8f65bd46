"""Standard input, output and error, whatever they are attached to and however they are encoded."""

import errno
import io
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, TextIO

from divination.errors import BadInput
from divination.messages import tr

STANDARD = "-"  # in place of a question or a file
NARROWEST = 20


@contextmanager
def guarded() -> Iterator[None]:
    """Make the streams safe to use, and bring out any failure to write before the block ends."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # closed by the shell
            setattr(sys, name, os.fdopen(os.open(os.devnull, os.O_RDWR), mode))
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    if isinstance(sys.stdin, io.TextIOWrapper) and sys.stdin.isatty():
        with suppress(io.UnsupportedOperation):  # a caller has read from it already
            sys.stdin.reconfigure(errors="replace")  # a backspace can leave half a letter
    _drop_impossible_sizes()
    with _einval_as_broken_pipe():
        try:
            yield
        finally:
            try:
                sys.stdout.flush()
            except OSError:
                # Python flushes once more as it exits, and would complain aloud.
                with suppress(io.UnsupportedOperation):
                    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
                raise


def _drop_impossible_sizes() -> None:
    """Shells with no window set COLUMNS=0 to mean "unknown", and Rich takes it at its word."""
    for name, least in (("COLUMNS", NARROWEST), ("LINES", 1)):
        size = os.environ.get(name, "")
        if not (size.isdecimal() and len(size) < 6 and int(size)):
            os.environ.pop(name, None)
        elif int(size) < least:
            os.environ[name] = str(least)


@contextmanager
def _einval_as_broken_pipe() -> Iterator[None]:
    """Windows reports a closed pipe as EINVAL. From any other file, that is still a failure."""

    def translating(method: Callable[..., Any]) -> Callable[..., Any]:
        def call(*arguments: Any) -> Any:
            try:
                return method(*arguments)
            except OSError as error:
                if error.errno != errno.EINVAL:
                    raise
                raise BrokenPipeError(errno.EPIPE, os.strerror(errno.EPIPE)) from error

        return call

    streams = [] if sys.stdout.isatty() else [sys.stdout, getattr(sys.stdout, "buffer", None)]
    methods = [(s, name, getattr(s, name)) for s in streams if s for name in ("write", "flush")]
    for stream, name, method in methods:
        setattr(stream, name, translating(method))
    try:
        yield
    finally:
        for stream, name, method in methods:
            setattr(stream, name, method)


def is_interactive() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def prompt(text: str) -> str:
    """A line typed at the terminal, with line editing. Raises EOFError at the end of input."""
    with suppress(ImportError):
        import readline  # noqa: F401 (importing it gives `input` line editing)
    try:
        return input(spelled_lines(text) + " ")
    except KeyboardInterrupt:
        print()  # so that the shell's prompt starts on a line of its own
        raise


def print_text(text: str) -> None:
    """A result in plain lines, spelt in what standard output can show."""
    print(spelled_lines(text))


def notice(message: str) -> None:
    """Tell the user something that is not a result. What it quotes cannot drive the terminal."""
    with suppress(OSError):
        sys.stdout.flush()  # on a shared terminal, what was written first must show first
    with suppress(OSError):
        print(spelled_lines(message, sys.stderr), file=sys.stderr)


def spelled_lines(text: str, stream: TextIO | None = None) -> str:
    """Text as a stream, by default standard output, can show it."""
    from divination.views.safe import spelled

    encoding = (stream or sys.stdout).encoding or "utf-8"
    return "\n".join(spelled(line, encoding) for line in text.split("\n"))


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
    takers = [f"`{name} -`" for name, value in wanted_by.items() if str(value) == STANDARD]
    if len(takers) > 1:
        message = tr(
            "Standard input can be read only once, but {one} and {other} want it.",
            one=takers[0],
            other=takers[1],
        )
        raise BadInput(message)
