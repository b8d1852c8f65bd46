"""A position of the FreeCell family, in a form that is quick to change by one move.

With one deck, a position is fixed by what each card lies on. Packed into an integer, that is its
canonical key: the order of columns and cells drops out, and a move changes one field. A whole run
may move in one play when there is room to carry it over card by card.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from divination.solvers.engine import Engine, Fits, Position

# What a card may lie on, besides another card. HOME and CELL are also the ends of a play.
HOME, CELL, FLOOR = 60, 61, 62

# The key, the cost, the columns, the cards in cells, and the cards not yet home, as bits.
State = tuple[int, float, tuple[bytes, ...], bytes, int]
Play = tuple[int, int]  # a card, with all that lie on it, goes onto this


class FreeCellRules(NamedTuple):
    engine: Engine
    columns: tuple[int, ...]
    cells: tuple[int, ...]
    fits: Fits
    openers: frozenset[int]
    # Given the cards not yet home: those that may go there, and those that safely may.
    homeward: Callable[[int], tuple[int, int]]


class Weights(NamedTuple):
    """What each thing adds to a position's cost. They only steer the search."""

    card: float  # a card on the table
    cell: float  # ... in a cell
    column: float  # ... at the bottom of a column
    low_base: float  # ... and for each rank that it is short of a king
    stray: float  # ... that does not fit the card under it
    burying: float  # ... that lies over a lower card
    both: float  # ... that does both
    own_suit: float  # ... that lies over a lower card of its own suit
    buried: float  # each lower card that it lies over
    gap: float  # each rank between it and the lowest card under it
    step_cost: float


class FreeCellPuzzle:
    def __init__(self, rules: FreeCellRules, weights: Weights) -> None:
        self._rules, self._weights = rules, weights
        self._spaces_carry = len(rules.openers) == len(rules.fits)
        self._columns = _ColumnFacts(rules, weights)

    def key(self, state: State) -> int:
        return state[0]

    def cost(self, state: State) -> float:
        return state[1]

    def left(self, state: State) -> int:
        return state[4].bit_count()

    def stage(self, state: State) -> tuple[int, int]:
        """The cards left, and the cells in use.

        A hard deal is won by filling the cells before any card goes home. That looks costly, so
        such states would never get a turn among all those with as many cards left.
        """
        return state[4].bit_count(), len(state[3])

    def start(self, position: Position) -> State:
        columns = tuple(position[at] for at in self._rules.columns)
        cells = b"".join(position[at] for at in self._rules.cells)
        places = [pair for c in columns for pair in zip(c, (FLOOR, *c), strict=False)]
        places += [(card, CELL) for card in cells]
        key = sum(under - HOME << 6 * card for card, under in places)
        cost = sum(self._columns[c][0] for c in columns) + self._weights.cell * len(cells)
        return key, cost, columns, cells, sum(1 << card for card, _ in places)

    def successors(self, state: State) -> Iterator[tuple[Play, State]]:
        key, cost, columns, cells, out = state
        rules, facts, in_cell = self._rules, self._columns, self._weights.cell
        due, safe = rules.homeward(out)
        tops = {column[-1]: at for at, column in enumerate(columns) if column}
        for card in (*tops, *cells):
            if safe >> card & 1:
                yield (card, HOME), self._sent_home(state, card)
                return
        fits, free_cells = rules.fits, len(rules.cells) - len(cells)
        spaces = len(columns) - len(tops)
        space = columns.index(b"") if spaces else -1
        carry = free_cells + 1 << spaces * self._spaces_carry

        for card, source in tops.items():
            column = columns[source]
            if due >> card & 1:
                yield (card, HOME), self._sent_home(state, card)
            before, run = facts[column]
            for count in range(1, min(run, carry) + 1):
                card = column[-count]
                targets = [(on, tops[on]) for on in fits[card] if on in tops]
                whole = count == 1 or (count == run and count <= carry >> self._spaces_carry)
                if spaces and whole and count < len(column) and card in rules.openers:
                    targets.append((FLOOR, space))
                if count == 1 and free_cells:
                    targets.append((CELL, -1))
                if not targets:
                    continue
                rest = column[:-count]
                under, lifted = rest[-1] if rest else FLOOR, cost - before + facts[rest][0]
                for on, target in targets:
                    if target == source:
                        continue
                    after = list(columns)
                    after[source] = rest
                    moved = key + (on - under << 6 * card)
                    if on == CELL:
                        child = moved, lifted + in_cell, tuple(after), cells + column[-1:], out
                    else:
                        after[target] = longer = columns[target] + column[-count:]
                        added = facts[longer][0] - facts[columns[target]][0]
                        child = moved, lifted + added, tuple(after), cells, out
                    yield (card, on), child

        for n, card in enumerate(cells):
            if due >> card & 1:
                yield (card, HOME), self._sent_home(state, card)
            targets = [(on, tops[on]) for on in fits[card] if on in tops]
            if spaces and card in rules.openers:
                targets.append((FLOOR, space))
            for on, target in targets:
                after = list(columns)
                after[target] = longer = columns[target] + cells[n : n + 1]
                added = facts[longer][0] - facts[columns[target]][0] - in_cell
                moved, others = key + (on - CELL << 6 * card), cells[:n] + cells[n + 1 :]
                yield (card, on), (moved, cost + added, tuple(after), others, out)

    def _sent_home(self, state: State, card: int) -> State:
        key, cost, columns, cells, out = state
        if card in cells:
            under, cost, cells = CELL, cost - self._weights.cell, cells.replace(bytes([card]), b"")
        else:
            at = next(at for at, column in enumerate(columns) if card in column)
            rest = columns[at][:-1]
            under = rest[-1] if rest else FLOOR
            cost += self._columns[rest][0] - self._columns[columns[at]][0]
            columns = (*columns[:at], rest, *columns[at + 1 :])
        return key + (HOME - under << 6 * card), cost, columns, cells, out ^ 1 << card


class _ColumnFacts(dict[bytes, tuple[float, int]]):
    """Each column's cost and the length of the run on top, worked out when first asked for."""

    def __init__(self, rules: FreeCellRules, weights: Weights) -> None:
        super().__init__({b"": (0, 0)})
        self._fits, self._order, self._weights = rules.fits, rules.engine.order, weights
        self._king = max(self._order)

    def __missing__(self, column: bytes) -> tuple[float, int]:
        rest, card, order, weights = column[:-1], column[-1], self._order, self._weights
        (cost, run), rank = self[rest], order[card]
        fitting = bool(rest) and rest[-1] in self._fits[card]
        cost += weights.card
        if not rest:
            cost += weights.column + weights.low_base * (self._king - rank)
        elif not fitting:
            cost += weights.stray
        if lower := [other for other in rest if order[other] < rank]:
            cost += weights.burying + weights.buried * len(lower) + weights.both * (not fitting)
            cost += weights.gap * (rank - min([order[other] for other in lower]))
            # A suit's codes run upwards without a break.
            cost += weights.own_suit * any(card - rank <= other < card for other in lower)
        facts = self[column] = cost, run + 1 if fitting else 1
        return facts
