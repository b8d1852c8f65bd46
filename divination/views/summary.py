"""The two pictures of a finished game, as dealt and as it ended, decided once for every view.

Most are a `Scene`. Where the table alone would say little, they are the course of the game.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import pairwise

from divination.cards.card import Card, Deck
from divination.game.record import Game
from divination.rules.schema import CallRule, CoverRule, DrawRule, FoldRule, MoveRule
from divination.rules.spread import Spread
from divination.views.scene import PileView, Scene, scene_of


@dataclass(frozen=True)
class Arrivals:
    """A row that only grows and folds, in blocks that end on a card and the folds it caused."""

    blocks: list[tuple[Deck, int]]


@dataclass(frozen=True)
class FirstPass:
    """In a game of calling alone, the cards as they were first turned."""

    cards: Deck
    ranks: int  # the length of one count


@dataclass(frozen=True)
class Rounds:
    """In a game of covering alone, the tops as dealt and then what each round laid on each pile."""

    laid: list[list[Card | None]]


@dataclass(frozen=True)
class Answers:
    """In a game of calling alone, the cards that answered in each pass."""

    passes: list[Deck]


@dataclass(frozen=True)
class Cleared:
    """A game that came out, which leaves little on the table: where the cards went."""

    built: list[PileView]  # to be spread out, since the order of their cards tells the game
    departures: list[Deck]  # the cards that left together, in the order of their going
    stayed: Scene


Dealt = Scene | Arrivals | FirstPass
Ended = Scene | Rounds | Answers | Cleared


def as_dealt(spread: Spread, game: Game, marked: Iterable[Card] = ()) -> Dealt:
    if blocks := _arrivals(spread, game):
        return Arrivals(blocks)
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
    return _cleared(table, game) if game.came_out else table


def _cleared(table: Scene, game: Game) -> Cleared:
    # The order at home is known beforehand.
    targets = {rule.to for rule in table.spread.rules if isinstance(rule, MoveRule)} - {"home"}
    built = [group for group in table.groups if group.name in targets and group.look == "top"]
    return Cleared(
        [pile for group in built for pile in group.piles if pile.cards],
        [move.cards for move in game.moves if move.verb == "remove"],
        replace(table, groups=tuple(group for group in table.groups if group not in built)),
    )


def _arrivals(spread: Spread, game: Game) -> list[tuple[Deck, int]]:
    if not any(isinstance(rule, FoldRule) for rule in spread.rules) or not _from_stock_alone(
        spread, game, FoldRule, DrawRule
    ):
        return []
    blocks: list[tuple[Deck, int]] = []
    for move in game.moves:
        cards, folds = blocks.pop() if blocks else ((), 0)
        if move.verb == "fold":
            blocks.append((cards, folds + 1))
        else:
            blocks += [(cards, folds), (move.cards, 0)] if folds else [(cards + move.cards, 0)]
    return blocks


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
    if not _from_stock_alone(spread, game, CallRule):
        return []
    found: list[tuple[Deck, Deck]] = [((), ())]
    for move in game.moves:
        if move.verb == "redeal":
            found.append(((), ()))
        else:
            turned, answered = found[-1]
            found[-1] = (turned + move.cards, answered + (move.cards if move.hit else ()))
    return found


def _from_stock_alone(spread: Spread, game: Game, *verbs: type) -> bool:
    dealt = any(pile for at, pile in enumerate(game.tables[0].piles) if at != spread.stock)
    return not dealt and all(isinstance(rule, verbs) for rule in spread.rules)
