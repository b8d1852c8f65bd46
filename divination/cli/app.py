"""The entry point, where every way of ending becomes one message and an exit status.

Nothing heavy is imported before `main` runs, so that Ctrl-C during start-up is caught too.
"""

import os
import sys
from collections.abc import Sequence

from divination.errors import BadInput, DivinationError

FAILED, BAD_INPUT, INTERRUPTED = 1, 2, 130


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command line, by default the process's own, and give its exit status."""
    try:
        from divination.cli.commands import run

        try:
            return run(sys.argv[1:] if argv is None else argv)
        finally:
            sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        _abandon_output()
        return FAILED
    except BadInput as error:
        return _fail(str(error), BAD_INPUT)
    except DivinationError as error:
        return _fail(str(error), FAILED)
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        return _fail(f"{where}{error.strerror or error}.", FAILED)
    except Exception as error:
        if os.environ.get("DIVINATION_DEBUG"):
            raise
        return _fail(f"A fault in divination itself: {error!r}", FAILED)


def _fail(message: str, status: int) -> int:
    from divination.cli.streams import notice

    notice(f"Error: {message}")
    return status


def _abandon_output() -> None:
    """Python flushes once more as it exits, and would complain if that failed too."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
