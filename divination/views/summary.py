"""The two pictures of a finished game, as dealt and as it ended, decided once for every view.

Most are a `Scene`. Where the table alone would say little, they are the course of the game.
"""

from collections.abc import Iterable
from itertools import pairwise
from typing import Literal, NamedTuple

from divination.cards.card import Card, Deck
from divination.game.record import Game
from divination.rules.couple import couple_of
from divination.rules.schema import CallRule, CoverRule, DiscardRule, DrawRule, FoldRule, MoveRule
from divination.rules.spread import STOCK, Spread
from divination.views.scene import PileView, Scene, scene_of


class Arrivals(NamedTuple):
    """A row in the order of its dealing, in blocks that end on a card that shortened it."""

    blocks: list[tuple[Deck, int]]
    counts: Literal["folds", "discards"]  # what each block's number is of


class FirstPass(NamedTuple):
    """In a game of calling alone, the cards as they were first turned."""

    cards: Deck
    ranks: int  # the length of one count


class Rounds(NamedTuple):
    """In a game of covering alone, the tops as dealt and then what each round laid on each pile."""

    laid: list[list[Card | None]]


class Answers(NamedTuple):
    """In a game of calling alone, the cards that answered in each pass."""

    passes: list[Deck]


class Cleared(NamedTuple):
    """A game that came out, which leaves little on the table: where the cards went."""

    built: list[PileView]  # to be spread out, since the order of their cards tells the game
    departures: list[Deck]  # the cards that left together, in the order of their going
    stayed: Scene


class Couple(NamedTuple):
    """The two cards at the ends of a row, and those left between them."""

    first: Card
    between: Deck
    last: Card

    @property
    def label(self) -> str:
        """The key of its caption."""
        return "labels.between" if self.between else "labels.side_by_side"


Dealt = Scene | Arrivals | FirstPass
Ended = Scene | Rounds | Answers | Cleared | Couple


def as_dealt(spread: Spread, game: Game, marked: Iterable[Card] = ()) -> Dealt:
    if arrivals := _arrivals(spread, game):
        return arrivals
    if passes := _passes(spread, game):
        return FirstPass(passes[0][0], len(spread.ranks))
    return scene_of(spread, game.tables[0], marked)


def as_ended(spread: Spread, game: Game, marked: Iterable[Card] = ()) -> Ended | None:
    """None if no move was made."""
    if not game.moves:
        return None
    if rounds := _rounds(spread, game):
        return Rounds(rounds)
    if passes := _passes(spread, game):
        return Answers([answered for _, answered in passes])
    table = scene_of(spread, game.tables[-1], marked).without_empty_groups()
    if couple := _couple(table):
        return couple
    return _cleared(table, game) if game.came_out else table


def _cleared(table: Scene, game: Game) -> Cleared:
    # The order at home is known beforehand.
    targets = {rule.to for rule in table.spread.rules if isinstance(rule, MoveRule)} - {"home"}
    built = [group for group in table.groups if group.name in targets and group.look == "top"]
    return Cleared(
        [pile for group in built for pile in group.piles if pile.cards],
        [move.cards for move in game.moves if move.verb == "remove"],
        table._replace(groups=tuple(group for group in table.groups if group not in built)),
    )


def _couple(table: Scene) -> Couple | None:
    """Only if the row is all that is left, so not in a game that was stopped halfway."""
    if [group.look for group in table.groups] != ["row"]:
        return None
    row = [card for pile in table.piles for card in pile.cards if card]
    if len(row) < 2 or (row[0], row[-1]) != couple_of(table.spread):
        return None
    return Couple(row[0], tuple(row[1:-1]), row[-1])


def _arrivals(spread: Spread, game: Game) -> Arrivals | None:
    """For a game in which one row only grows and either folds or discards."""
    kinds = {type(rule) for rule in spread.rules} - {DrawRule}
    start = scene_of(spread, game.tables[0]).without_empty_groups()
    laid = [group for group in start.groups if group.name != STOCK]
    if kinds not in ({FoldRule}, {DiscardRule}) or not game.moves:
        return None
    if any(group.look != "row" for group in laid):
        return None
    first = tuple(card for group in laid for pile in group.piles for card in pile.cards if card)
    blocks: list[tuple[Deck, int]] = [(first, 0)]
    for move in game.moves:
        cards, count = blocks.pop()
        if move.verb in ("fold", "remove"):
            blocks.append((cards, count + (1 if move.verb == "fold" else len(move.cards))))
        else:
            blocks += [(cards, count), (move.cards, 0)] if count else [(cards + move.cards, 0)]
    return Arrivals(blocks, "folds" if FoldRule in kinds else "discards")


def _rounds(spread: Spread, game: Game) -> list[list[Card | None]]:
    groups = {rule.cover if isinstance(rule, CoverRule) else None for rule in spread.rules}
    if len(groups) > 1 or not (group := groups.pop()):
        return []
    tops = [
        [table.piles[at][-1] if table.piles[at] else None for at in spread.groups[group]]
        for table in game.tables
    ]
    if not game.tables[0].down.isdisjoint(tops[0]):
        return []
    return tops[:1] + [
        [new if new != old else None for old, new in zip(before, after, strict=True)]
        for before, after in pairwise(tops)
    ]


def _passes(spread: Spread, game: Game) -> list[tuple[Deck, Deck]]:
    """For each pass: the cards turned, and those that answered."""
    dealt = any(pile for at, pile in enumerate(game.tables[0].piles) if at != spread.stock)
    if dealt or not game.moves or not all(isinstance(rule, CallRule) for rule in spread.rules):
        return []
    found: list[tuple[Deck, Deck]] = [((), ())]
    for move in game.moves:
        if move.verb == "redeal":
            found.append(((), ()))
        else:
            turned, answered = found[-1]
            found[-1] = (turned + move.cards, answered + (move.cards if move.hit else ()))
    return found
