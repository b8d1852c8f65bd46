"""`python -m divination`."""

import sys

from divination.cli.app import program

if __name__ == "__main__":
    sys.exit(program())
