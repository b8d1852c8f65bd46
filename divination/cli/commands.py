"""The commands on offer."""

from collections.abc import Sequence
from contextlib import suppress

import typer

from divination.errors import BadInput

app = typer.Typer()


@app.callback()
def divination() -> None:
    """Put a question to a game of patience."""


with suppress(ImportError):
    from divination.cli.check import check

    app.command()(check)
with suppress(ImportError):
    from divination.cli.chain import chain

    app.command()(chain)
with suppress(ImportError):
    from divination.cli import journal

    app.add_typer(journal.app, name="journal")


def run(argv: Sequence[str]) -> int:
    try:
        command = typer.main.get_command(app)
        return command.main(argv, "divination", standalone_mode=False) or 0
    except typer.TyperException as error:
        raise BadInput(error.format_message()) from None
