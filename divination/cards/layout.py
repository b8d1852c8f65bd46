"""Turns a table copied a column or a row to a line back into the deck that deals it."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate, chain, pairwise
from typing import NamedTuple

from divination.cards.card import Card
from divination.cards.lines import Line
from divination.cards.shape import STOCK, By, Group, Shape
from divination.errors import BadInput
from divination.messages import deferred, tr

_ROLES = {
    STOCK: "stock|talon|прикуп|талон|запас",
    "home": "homes?|foundations?|founds?|дом|дома|базы?",
    "waste": "waste|discards?|сброс",
    "cell": "cells?|free ?cells?|fc|ячейк[аи]",
}
_DECK = "deck|колода"  # the stock, or only a name for the whole
_WHOLE = "|pile|stack|стопка"  # as the only heading, these mean the whole deck
_COLUMN = (  # or nothing at all before the colon
    "|columns?|cols?|piles?|tableau(?: piles?)?|cascades?|stacks?"
    "|столб(?:ец|цы)|стопк[аи]|колонк[аи]"
)
_ROW = "rows?|ряды?"
_NOTES = {
    "columns": deferred(
        "The cards were read as a layout, column by column, each from its deepest card to its "
        "free one. If they run across the rows, use --by rows."
    ),
    "rows": deferred(
        "The cards were read as a layout, row by row. If they run down the columns, use "
        "--by columns."
    ),
}


class _Typed(NamedTuple):
    card: Card
    down: bool


class _Board(NamedTuple):
    named: dict[Group, list[list[_Typed]]]  # the lines that a label gives to a group
    rest: list[list[_Typed]]
    says: By | None  # what the labels of the rest call them


def check_not_begun(lines: Sequence[Line], shape: Shape) -> None:
    """Refuse a board with cards in a pile that the deal leaves empty."""
    for line in lines if shape.main else ():
        group = _group_called(line.label, shape)
        if group and not group.size and not shape.set_out.issuperset(line.cards):
            raise BadInput(
                tr(
                    "That is a game already under way: '{label}' holds cards that the deal does "
                    "not put there. Type the layout as it was dealt, before any card was moved.",
                    label=line.label,
                )
            )


def dealing_order(
    lines: Sequence[Line], shape: Shape, by: By | None, *, as_lists: bool = False
) -> tuple[list[Card], str]:
    """The cards of a whole deck in dealing order, and a note on how they were read, if any.

    `as_lists` says that the lines were JSON lists, whose lengths are no accident of typing.
    """
    typed = [card for line in lines for card in line.cards]
    if not (main := shape.main):
        return typed, ""
    board = _board(lines, shape, main)
    sizes = [len(line) for line in board.rest]
    if as_lists and len(sizes) == len(main.columns) and not _is_wrapped(sizes):
        in_rows = sizes == [len(row) for row in main.rows]
        board = board if in_rows else board._replace(says="columns")
    way, order, note = _choose(board, shape, main, by)
    hand = _placed(board, order, way)
    marked = {at for at, each in hand.items() if each.down and at in main.places(way)}
    is_layout = bool(board.named or board.says or list(hand) != sorted(hand))
    has_marks = is_layout and shape.hidden and 0 < len(marked) < main.size
    if has_marks and marked != shape.hidden.intersection(main.places(way)):
        raise BadInput(
            tr(
                "That is a game already under way, or another spread's: the cards in angle "
                "brackets are not those that the deal leaves face down."
            )
        )
    cards = [hand[at].card for at in sorted(hand)]
    if cards == [card for card in typed if card not in shape.set_out]:
        return typed, note
    if any(group.name == STOCK for group in (*order, *board.named)):
        note += " " + tr("The stock was read from the first card to be drawn.")
    return [card for card in typed if card in shape.set_out] + cards, note


def _board(lines: Sequence[Line], shape: Shape, main: Group) -> _Board:
    named: dict[Group, list[list[_Typed]]] = {}
    rest: list[list[_Typed]] = []
    says: set[By] = set()
    filling: Group | None = None  # a label holds for the lines under it until its group is full
    for at, line in enumerate(lines):
        cards = [_Typed(each.card, each.down) for each in line.pieces if each.card]
        cards = [each for each in cards if each.card not in shape.set_out]
        group = _group_called(line.label, shape)
        heads_all = at == 0 and not cards and all(each.label is None for each in lines[1:])
        if group and heads_all and group.size not in accumulate(len(each.cards) for each in lines):
            continue
        if heads_all and _is_called(line.label, _WHOLE):
            continue
        if _is_called(line.label, _DECK) and shape.groups[-1].name == STOCK:
            # At the top, with only plain lines under it, it may name a deck in dealing order.
            sizes = [len(each.cards) for each in lines[at + 1 :] if each.cards]
            alone = len(cards) == shape.groups[-1].size and len(cards) not in sizes
            group = shape.groups[-1] if alone or len(rest) > 1 else None
        if line.label is not None:
            filling = None if group is main else group
            if _is_called(line.label, _COLUMN) and (cards or line.label):
                says.add("columns")
            elif _is_called(line.label, _ROW):
                says.add("rows")
        if cards and filling and sum(map(len, named.get(filling, []))) < filling.size:
            named.setdefault(filling, []).append(cards)
        elif cards:
            rest.append(cards)
    return _Board(named, rest, says.pop() if len(says) == 1 and len(rest) > 1 else None)


def _choose(board: _Board, shape: Shape, main: Group, by: By | None) -> tuple[By, list[Group], str]:
    """Which way the lines run, which groups the unnamed lines fill in turn, and the note."""
    if any(sum(map(len, lines)) != group.size for group, lines in board.named.items()):
        raise _not_as_dealt(board, main)
    groups = [group for group in shape.groups if group.size and group not in board.named]
    sizes = [len(line) for line in board.rest]
    dealt: By = "rows" if main.places("rows") == sorted(main.places("rows")) else "columns"
    other: By = "columns" if dealt == "rows" else "rows"
    fits = {way: order for way in (dealt, other) for order in _fitting(sizes, groups, main, way)}
    # Lines of one length may be a wrapped deck, unless they are just the columns.
    wrapped = _is_wrapped(sizes)
    runs_on = wrapped and (other == "rows" or len(sizes) > len(main.columns))

    if way := by or board.says:
        if way in fits:
            return way, fits[way], tr(_NOTES[way]) if main.is_grid or board.named else ""
        if by and (by == dealt or not main.is_grid or (wrapped and not fits)):
            return by, groups, tr(_NOTES[by]) if main.is_grid else ""
        if way == "columns" and main.is_grid:
            raise _not_as_dealt(board, main)
    if other in fits and dealt not in fits and not runs_on:
        return (
            other,
            fits[other],
            tr(_NOTES[other]) if main.is_grid or fits[other] != groups else "",
        )
    if dealt in fits and (board.named or fits[dealt] != groups):
        return dealt, fits[dealt], tr(_NOTES[dealt])
    is_board = (board.named and not wrapped) or (shape.hidden and _marked_as_piles(board.rest))
    if is_board and dealt not in fits and main.is_grid:
        raise _not_as_dealt(board, main)
    near = 0 <= len(sizes) - len(main.lines(other)) < len(groups)
    if board.named or (main.is_grid and (other in fits or near)):
        note = tr(
            "The cards were read in dealing order. If they are a layout typed the other way, use "
            "--by {way}.",
            way=other,
        )
        return dealt, groups, note
    return dealt, groups, ""


def _is_wrapped(sizes: list[int]) -> bool:
    """Whether the lines are of one length, but for a shorter last one."""
    return len(set(sizes[:-1])) < 2 and sizes[-1:] <= sizes[:1]


def _fitting(sizes: list[int], groups: list[Group], main: Group, by: By) -> Iterator[list[Group]]:
    """Each order of the groups in which lines of these lengths show them, the likeliest last."""
    breaks = {0, *accumulate(sizes)}
    others = [group for group in groups if group is not main]

    def shows(order: list[Group], a_line_each: bool) -> bool:
        edges = pairwise([0, *accumulate(group.size for group in order)])
        for group, (start, end) in zip(order, edges, strict=True):
            inside = {at - start for at in breaks if start <= at <= end}
            in_shape = inside == {0, *accumulate(map(len, group.lines(by)))}
            if group is main or group.is_grid:
                if not in_shape:
                    return False
            elif a_line_each and not in_shape and inside != {0, group.size}:
                return False
        return True

    if shows(groups, a_line_each=False):
        yield groups
    if len(main.lines(by)) > 1:
        if sizes[0] == sum(group.size for group in others) and shows([*others, main], False):
            yield [*others, main]
        for order in ([main, *others[::-1]], [*others[::-1], main], [*others, main], groups):
            if shows(order, a_line_each=True):
                yield order


def _placed(board: _Board, order: list[Group], by: By) -> dict[int, _Typed]:
    places = chain(*(group.places(by) for group in order))
    hand = dict(zip(places, chain(*board.rest), strict=True))
    for group, lines in board.named.items():
        hand.update(zip(group.places(by), chain(*lines), strict=True))
    return hand


def _marked_as_piles(lines: list[list[_Typed]]) -> bool:
    """Whether some lines go from cards in angle brackets to cards outside them, and none back."""
    turns = {(a.down, b.down) for line in lines for a, b in pairwise(line)}
    return len(lines) > 1 and (True, False) in turns and (False, True) not in turns


def _not_as_dealt(board: _Board, main: Group) -> BadInput:
    return BadInput(
        tr(
            "That is a game already under way, or another spread's: its lines hold {typed} cards, "
            "and this spread deals columns of {dealt}. Type the layout as it was dealt, before "
            "any card was moved.",
            typed=_sizes([*board.rest, *chain(*board.named.values())]),
            dealt=_sizes(main.columns),
        )
    )


def _sizes(lines: Sequence[Sequence[object]], most: int = 20) -> str:
    return ", ".join(str(len(line)) for line in lines[:most]) + ", ..." * (len(lines) > most)


def _is_called(label: str | None, names: str) -> bool:
    return label is not None and bool(re.fullmatch(rf"(?i)(?:{names})(?:(?<=\w)[ _]*\d+)?", label))


def _group_called(label: str | None, shape: Shape) -> Group | None:
    groups = {group.name: group for group in shape.groups}
    for name, group in groups.items():
        if _is_called(label, f"{re.escape(name)}s?"):
            return group
    for role, names in _ROLES.items():
        if _is_called(label, names):
            # What Golf builds on is a waste to some and a foundation to others.
            alike = {"home": "waste", "waste": "home"}.get(role, role)
            known = [group for name, group in groups.items() if _is_called(name, names)]
            return known[0] if known else groups.get(alike, Group(role, (), ()))
    return None
