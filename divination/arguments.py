"""What the command line and the Python API both make of their arguments."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import groupby
from operator import itemgetter
from pathlib import Path

from divination.cards.card import Deck
from divination.cards.shape import By, Group, Places, Shape
from divination.errors import BadInput
from divination.messages import tr
from divination.rules.catalogue import Catalogue
from divination.rules.spread import STOCK, Spread, named


def deck_reader(
    spread: Spread,
    catalogue: Catalogue,
    by: str | None = None,
    note: Callable[[str], None] | None = None,
) -> Callable[[str], Deck]:
    """Reads typed decks and layouts for a spread. `note` is told how a layout was read."""
    from divination.cards.notation import read_deck

    def others() -> dict[str, Deck]:
        family = {spread.id, *spread.lineage}
        ranked = sorted(catalogue, key=lambda other: family.isdisjoint((other.id, *other.lineage)))
        return {other.id: other.cards for other in ranked}

    shape = shape_of(spread)
    return partial(
        read_deck, cards=spread.cards, shape=shape, by=_way(by), note=note, others=others
    )


def shape_of(spread: Spread) -> Shape:
    """Where the cards go in `rules.table.deal`."""
    declared = spread.declared.piles
    first = [name for group in declared.values() for name in (*group.start, *group.bottom)]
    set_out = [card for card in spread.cards if named(card, first)]
    groups, hidden, dealt = [], set(), 0
    for name, group in declared.items():
        piles = [spread.piles[at] for at in spread.groups[name] if spread.piles[at].deal]
        turns = [(row, at) for at, pile in enumerate(piles) for row in range(pile.deal)]
        place = {
            t: n for n, t in enumerate(sorted(turns) if group.order == "rows" else turns, dealt)
        }
        dealt += len(turns)
        hidden |= {place[row, at] for row, at in turns if row < piles[at].hidden}
        columns = _gathered((at, place[row, at]) for row, at in turns)
        rows = _gathered((row, place[row, at]) for row, at in sorted(turns))
        if spots := [pile.place[1:] for pile in piles if pile.place]:
            columns = rows = _gathered(zip(spots, place.values(), strict=True))
        if name != STOCK:
            groups.append(Group(name, columns, rows))
    if rest := tuple(range(dealt, len(spread.cards) - len(set_out))):
        groups.append(Group(STOCK, (rest,), (rest,)))
    return Shape(tuple(groups), frozenset(hidden), frozenset(card.face for card in set_out))


def _gathered(places: Iterable[tuple[object, int]]) -> Places:
    """A line for each run of places with one key."""
    return tuple(tuple(at for _, at in run) for _, run in groupby(places, key=itemgetter(0)))


def _way(by: str | None) -> By | None:
    match by.strip().lower() if isinstance(by, str) else by:
        case None:
            return None
        case "rows" | "row":
            return "rows"
        case "columns" | "column":
            return "columns"
    raise BadInput(tr("A layout is read by rows or by columns, not by {given}.", given=repr(by)))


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
