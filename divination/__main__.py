"""`python -m divination`."""

import sys

from divination.cli.app import main

if __name__ == "__main__":
    sys.exit(main())
