"""What to draw of a table, decided once. Views get no face-down card, so none can show one."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from divination.cards.card import Card
from divination.game.record import Game
from divination.rules.referee import Referee
from divination.rules.schema import DiscardRule, DrawRule, MoveRule
from divination.rules.spread import STOCK, Place, Spread
from divination.rules.table import Move, Table, masked

Look = Literal["pyramid", "layers", "row", "column", "fan", "top"]
Face = Card | None  # None lies face down


class Spot(NamedTuple):
    """A pile, by its index in the spread, and a card of it, counted from 0 at the bottom.

    With no card it stands for the pile's top card, or for the place of an empty pile.
    """

    pile: int
    card: int | None = None


class PileView(NamedTuple):
    at: int  # its index in the spread
    id: str  # its name in the JSON
    cards: tuple[Face, ...]  # from the bottom
    free: bool  # whether its top card may be played
    place: Place | None
    dealt: int  # how many cards the deal gave it


class GroupView(NamedTuple):
    name: str
    look: Look
    piles: tuple[PileView, ...]
    fanned: int = 1  # how many cards show of a pile that is shown by its top

    @property
    def is_empty(self) -> bool:
        return not any(pile.cards for pile in self.piles)


class Scene(NamedTuple):
    """The table at one moment, as a person sees it."""

    spread: Spread
    groups: tuple[GroupView, ...]
    marked: frozenset[Card] = frozenset()

    @property
    def piles(self) -> list[PileView]:
        return [pile for group in self.groups for pile in group.piles]

    def without_empty_groups(self) -> "Scene":
        return self._replace(groups=tuple(group for group in self.groups if not group.is_empty))


class Frame(NamedTuple):
    """One move and the table on either side of it, with the move's cards marked."""

    number: int  # in the game, from 1
    move: Move
    before: Scene
    after: Scene
    turned: tuple[Card, ...]  # other cards that it turned face up

    @property
    def scene(self) -> Scene:
        """The side to show if only one is: cards that leave are marked while still there."""
        return self.before if self.move.verb == "remove" else self.after


def scene_of(spread: Spread, table: Table, marked: Iterable[Card] = ()) -> Scene:
    referee, seen = Referee(spread), masked(table)
    piles = [
        PileView(at, pile.name, seen[at], referee.is_free(table, at), pile.place, pile.deal)
        for at, pile in enumerate(spread.piles)
    ]
    groups = tuple(
        GroupView(
            name, look_of(spread, name), tuple(piles[at] for at in members), _fanned(spread, name)
        )
        for name, members in spread.groups.items()
    )
    return Scene(spread, groups, frozenset(marked) - table.down)


def frames(spread: Spread, table: Table, moves: Iterable[Move], first: int = 1) -> Iterator[Frame]:
    """A frame for each move of a legal line from this table. `first` numbers the first."""
    referee, before = Referee(spread), scene_of(spread, table)
    for number, move in enumerate(moves, first):
        following = referee.play(table, move)
        after, moved = scene_of(spread, following), frozenset(move.cards)
        yield Frame(
            number,
            move,
            before._replace(marked=moved - table.down),
            after._replace(marked=moved - following.down),
            turned_by(move, table, following),
        )
        table, before = following, after


def game_frames(spread: Spread, game: Game) -> Iterator[Frame]:
    return frames(spread, game.tables[0], game.moves)


def missed_frames(spread: Spread, game: Game) -> Iterator[Frame]:
    """The winning line from the move that lost the deal; nothing if none is proved."""
    if game.crossroads:
        at, line = game.crossroads
        yield from frames(spread, game.tables[at], line, at + 1)


def dealing(spread: Spread, game: Game) -> Iterator[Scene]:
    """The table after each card of the deal."""
    table = game.tables[0]
    stock = () if spread.stock is None else table.piles[spread.stock]
    order = [card for card in game.deck if card not in stock]
    for laid in range(1, len(order) + 1):
        to_come = set(order[laid:])
        piles = tuple(tuple(card for card in pile if card not in to_come) for pile in table.piles)
        yield scene_of(spread, table._replace(piles=piles))


def turned_by(move: Move, before: Table, after: Table) -> tuple[Card, ...]:
    """The cards that a move turned face up, other than its own."""
    shown = before.down - after.down - set(move.cards)
    return tuple(pile[-1] for pile in after.piles if pile and pile[-1] in shown)


def removed_from(spread: Spread, move: Move) -> tuple[int, ...]:
    """The piles from which a removal takes its cards."""
    rule, *where = move.step
    if isinstance(spread.rules[rule], DiscardRule):
        left, count = where
        return tuple(range(left + 1, left + 1 + count))
    return tuple(where)


def has_twins(spread: Spread) -> bool:
    """Whether a card's name may be too little to tell which card is meant."""
    return spread.declared.deck.tiles or spread.declared.deck.copies > 1


def _fanned(spread: Spread, name: str) -> int:
    """A waste shows as many cards as one draw turns, up to three."""
    counts = (rule.count for rule in spread.rules if isinstance(rule, DrawRule) and rule.to == name)
    return min(max(counts, default=1), 3) if len(spread.groups[name]) == 1 else 1


def look_of(spread: Spread, name: str) -> Look:
    """How a group of piles is shown: as declared, or else as its use suggests."""
    group = spread.declared.piles[name]
    if group.pyramid or group.layers:
        return "pyramid" if group.pyramid else "layers"
    if group.row or group.show:
        return "row" if group.row else group.show or "top"
    if name == STOCK or group.holds == 1:
        return "top"
    if len(spread.groups[name]) == 1:
        return "fan" if max(group.deal, default=0) > 1 else "top"
    grows = any(
        (isinstance(rule, MoveRule) and rule.to == name and name in rule.move)
        or (isinstance(rule, DrawRule) and rule.to == name)
        for rule in spread.rules
    )
    return "column" if grows or max(group.deal, default=0) > 1 else "top"
