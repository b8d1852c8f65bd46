"""Standard input, output and error."""

import sys


def notice(message: str) -> None:
    print(message, file=sys.stderr)
