"""What a view needs to know of a game: how its piles lie, and the course that it took."""

from itertools import pairwise
from typing import Literal

from divination.cards.card import Card, Deck
from divination.game.record import Game
from divination.rules.schema import CallRule, CoverRule, DrawRule, FoldRule, MoveRule
from divination.rules.spread import STOCK, Spread

Look = Literal["pyramid", "layers", "row", "column", "fan", "top"]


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


def arrivals(spread: Spread, game: Game) -> list[tuple[Deck, int]]:
    """A row that only grows and folds, in blocks that each end on a card and the folds it caused.

    Empty for any other game.
    """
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


def rounds(spread: Spread, game: Game) -> list[list[Card | None]]:
    """In a game of covering alone, the tops as dealt and then what each round laid on each pile."""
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


def passes(spread: Spread, game: Game) -> list[tuple[Deck, Deck]]:
    """In a game of calling alone, each pass: the cards turned, and those that answered."""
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


def departures(game: Game) -> list[Deck]:
    """The cards that were taken away together, in the order of their going."""
    return [move.cards for move in game.moves if move.verb == "remove"]


def _from_stock_alone(spread: Spread, game: Game, *verbs: type) -> bool:
    dealt = any(pile for at, pile in enumerate(game.tables[0].piles) if at != spread.stock)
    return not dealt and all(isinstance(rule, verbs) for rule in spread.rules)
