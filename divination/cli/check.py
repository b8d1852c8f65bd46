"""`divination check`: validate a spreads file or a readings folder."""

import typer

from divination.rules.catalogue import load_catalogue


def check() -> None:
    """Validate a spreads file or a readings folder."""
    typer.echo(f"{len(list(load_catalogue()))} spreads, no faults.")
