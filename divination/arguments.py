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
    """The options that a later command needs in order to find the same spreads and words."""
    given = {"--spreads": spreads, "--readings": readings}
    return [word for option, path in given.items() if path for word in (option, str(path))]
