"""The entry point, where every way of ending becomes one message and an exit status.

Nothing heavy is imported before `main` runs, so that Ctrl-C during start-up is caught too.
"""

import os
import sys
from collections.abc import Sequence

from divination.cli import streams
from divination.cli.tuning import exit_quickly_after, tune_for_one_command
from divination.errors import BadInput, DivinationError
from divination.files.faults import os_cause
from divination.messages import message_language, set_message_language, tr

FAILED, BAD_INPUT, INTERRUPTED = 1, 2, 130


def program() -> int:
    """`main`, for a process that is to end with its status."""
    return exit_quickly_after(main)


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command line, by default the process's own, and give its exit status."""
    if argv is None:
        tune_for_one_command()
    before = message_language()
    try:
        return _status_of(list(sys.argv[1:] if argv is None else argv))
    finally:
        set_message_language(before)


def _status_of(argv: list[str]) -> int:
    try:
        with streams.guarded():
            from divination.cli.language import choose_message_language

            choose_message_language(argv)
            from divination.cli.commands import run

            return run(argv)
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # the reader has all that it wanted
        return 0
    except BadInput as error:
        return _fail(str(error), BAD_INPUT)
    except DivinationError as error:
        return _fail(str(error), FAILED)
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        return _fail(f"{where}{os_cause(error)}.", FAILED)
    except Exception as error:
        # Python 3.11 wraps a Ctrl-C that lands while a class is being made.
        if isinstance(error.__cause__, KeyboardInterrupt):
            return INTERRUPTED
        if os.environ.get("DIVINATION_DEBUG"):
            raise
        message = tr(
            "A fault in divination: {fault}. DIVINATION_DEBUG=1 shows where.", fault=repr(error)
        )
        return _fail(message, FAILED)


def _fail(message: str, status: int) -> int:
    streams.notice(tr("Error: {message}", message=message))
    return status
