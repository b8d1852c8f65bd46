"""What the command line and the Python API both make of their arguments."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from divination.cards.card import Deck
from divination.rules.catalogue import Catalogue
from divination.rules.spread import Spread


def deck_reader(spread: Spread, catalogue: Catalogue) -> Callable[[str], Deck]:
    """Reads typed decks for a spread, and points to a relative of it that a wrong one fits."""
    from divination.cards.notation import read_deck

    family = {spread.id, *spread.lineage}
    relatives = {
        other.id: other.cards
        for other in catalogue
        if other.id != spread.id and not family.isdisjoint((other.id, *other.lineage))
    }
    return partial(read_deck, cards=spread.cards, others=relatives)


def own_options(spreads: Path | None, readings: Path | None) -> list[str]:
    """The options with which a later command, run in any folder, finds the same spreads and words.

    Spreads that came down a pipe are gone, so a name stands in for the file that must replace it.
    """
    options = []
    if spreads:
        kept = str(spreads) != "-" and spreads.is_file()
        options += ["--spreads", str(spreads.resolve()) if kept else "YOUR-SPREADS.yaml"]
    if readings:
        options += ["--readings", str(readings.resolve())]
    return options
