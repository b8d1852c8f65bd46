"""Running the command line: in this process for speed, or in its own where that is the point."""

import io
import json
import os
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from divination.cli.app import main

ROOT = Path(__file__).parent.parent
QUESTION = "Will the new job work out?"
OMEN = ("-s", "four-pile-omen")  # quick, and without choices
QUICK = (*OMEN, "--seed", "7")

OWN_SPREADS = """\
version: 1
spreads:
  small-omen:
    extends: four-pile-omen
    name: "The [red]Small[/red] Omen"
    deck: {ranks: [K, A]}
"""


class Run(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)


class Stream(io.TextIOWrapper):
    def __init__(self, data=b"", encoding="utf-8", terminal=False):
        super().__init__(io.BytesIO(data), encoding=encoding, newline="")
        self.terminal = terminal

    def isatty(self):
        return self.terminal

    def written(self):
        self.flush()
        return self.buffer.getvalue().decode()


def run(*argv, stdin=b"", encoding="utf-8", terminal=False):
    out, err = Stream(encoding=encoding, terminal=terminal), Stream(terminal=terminal)
    with (
        patch("sys.stdin", Stream(stdin, terminal=terminal)),
        redirect_stdout(out),
        redirect_stderr(err),
    ):
        status = main([str(word) for word in argv])
    return Run(status, out.written(), err.written())


def refused(*argv, **streams):
    """The one message with which bad input is turned away."""
    status, out, err = run(*argv, **streams)
    assert (status, out, err.count("Error: ")) == (2, "", 1), err
    return err


def start(*argv, **popen):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    command = [sys.executable, "-m", "divination", *map(str, argv)]
    buffered = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    return subprocess.Popen(command, cwd=ROOT, env=buffered, **pipes | popen)
