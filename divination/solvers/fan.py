"""Fan and La Belle Lucie: open piles built down in suit, one card at a time, with no stock.

A card can lie only on its *parent*, the next higher of its suit. So going home is always safe; a
card moves on the table at most once; and the only harm in moving it is that its parent, once
covered, can no longer move. The search therefore takes one possible move and tries two things:
making it now, or barring it until the parent has moved. Likewise a king takes a space now, or is
barred until another king has taken one.
"""

from collections.abc import Iterator

from divination.rules.table import Step
from divination.solvers.base import OpenPlayer, Solver
from divination.solvers.engine import Engine, Position
from divination.solvers.search import Verdict, best_first
from divination.solvers.traits import all_open, home_step, lone_build, only

FURTHEST_BUDGET = 300  # positions spent on the furthest line, once no win is in sight
HOME = -1

# The piles; then, as bits, the cards that home is waiting for and those barred from moving.
State = tuple[tuple[bytes, ...], int, int]
Shift = tuple[int, int]  # a top card goes from one pile to another, or HOME


class FanSolver(Solver):
    budget = 8_000

    def __init__(self, engine: Engine) -> None:
        super().__init__(engine)
        rules = lone_build(engine)
        assert rules
        self._going_home, self._build, build = rules
        top = max(engine.order)
        # A suit's codes run upwards, so a card's parent is one code higher.
        self.kings = sum(1 << code for code, rank in enumerate(engine.order) if rank == top)
        self.fills_spaces = bool(build.empty)

    @classmethod
    def supports(cls, engine: Engine) -> bool:
        if not (rules := lone_build(engine)):
            return False
        build, spread = rules[2], engine.spread
        return (
            only(build.fit, "down", "same")
            and build.lift == "one"
            and build.empty in ((), spread.declared.deck.ranks[-1:])
            and not spread.declared.piles[build.to].holds
            and all_open(engine)
        )

    def solve(self, position: Position, budget: int) -> Verdict:
        engine, piles = self.engine, self.engine.spread.to_clear
        columns = tuple(position[at] for at in piles)
        cards = sum(1 << card for card in b"".join(columns))
        start = columns, cards & ~((cards & ~self.kings) << 1), 0
        puzzle = FanPuzzle(self, prunes=True)
        way, line, spent = best_first(puzzle, start, puzzle.left, budget)
        if way != "found":
            puzzle = FanPuzzle(self, prunes=False)
            line = best_first(puzzle, start, puzzle.left, FURTHEST_BUDGET).path
        steps: list[Step] = []
        for source, target in (shift for shifts in line for shift in shifts):
            if target == HOME:
                steps.append(home_step(engine, position, self._going_home, piles[source]))
            else:
                steps.append((self._build, piles[source], piles[target], 1))
            position = engine.play(position, steps[-1])
        return Verdict(way if engine.left(position) else "found", steps, spent)


class FanPlayer(OpenPlayer):
    solver = FanSolver
    budget = 8_000
    pace = 4_000


class FanPuzzle:
    def __init__(self, solver: FanSolver, prunes: bool) -> None:
        self._kings, self._fills_spaces, self._prunes = solver.kings, solver.fills_spaces, prunes

    def key(self, state: State) -> object:
        return frozenset(state[0]), state[2]

    def left(self, state: State) -> int:
        return sum(map(len, state[0]))

    def successors(self, state: State) -> Iterator[tuple[list[Shift], State]]:
        shifts, after = self._after_safe_moves(state)
        if shifts:
            yield shifts, after
        elif (moves := self._moves(state)) and (not self._prunes or self._relaxed_win(state)):
            columns, due, barred = state
            shift = max(moves, key=lambda move: columns[move[0]][-1] % self._ranks)
            yield [], (columns, due, barred | 1 << columns[shift[0]][-1])
            shifts, after = self._after_safe_moves(self._after(state, shift))
            yield [shift, *shifts], after

    @property
    def _ranks(self) -> int:
        return (self._kings & -self._kings).bit_length()

    def _moves(self, state: State) -> list[Shift]:
        columns, _, barred = state
        tops = {column[-1]: at for at, column in enumerate(columns) if column}
        moves = []
        for card, at in tops.items():
            if barred >> card & 1 or not self._may_move(columns[at]):
                continue
            if not self._kings >> card & 1:
                if card + 1 in tops:
                    moves.append((at, tops[card + 1]))
            elif b"" in columns:
                moves.append((at, columns.index(b"")))
        return moves

    def _may_move(self, column: bytes) -> bool:
        """Whether the top card could ever gain anything by a move on the table."""
        card = column[-1]
        if self._kings >> card & 1:
            return self._fills_spaces and len(column) > 1
        return column[-2] != card + 1 if len(column) > 1 else self._fills_spaces

    def _after(self, state: State, shift: Shift) -> State:
        (source, target), (piles, due, barred) = shift, state
        columns, card = list(piles), 1 << piles[source][-1]
        if target == HOME:
            due, barred = due ^ card | (card & ~self._kings) << 1, barred & ~card
        else:
            columns[target] += columns[source][-1:]
            barred &= ~(card >> 1 & ~self._kings | (self._kings if card & self._kings else 0))
        columns[source] = columns[source][:-1]
        return tuple(columns), due, barred

    def _after_safe_moves(self, state: State) -> tuple[list[Shift], State]:
        shifts = []
        while shift := self._safe_move(state):
            shifts.append(shift)
            state = self._after(state, shift)
        return shifts, state

    def _safe_move(self, state: State) -> Shift | None:
        columns, due, _ = state
        for at, column in enumerate(columns):
            if column and due >> column[-1] & 1:
                return at, HOME
        for source, target in self._moves(state):
            if columns[target] and not self._may_move(columns[target]):
                return source, target
        return None

    def _relaxed_win(self, state: State) -> bool:
        """Whether an easier game is won, in which a covered parent may still move."""
        columns, due, barred = state
        kings, rest = self._kings, [column for column in columns if column]
        space, exposed, moved, home = len(rest) < len(columns), 0, 0, 0
        changed = True
        while changed and rest:
            changed = False
            for n, column in enumerate(rest):
                card = 1 << column[-1]
                if not card & exposed:
                    exposed, changed = exposed | card, True
                    while going := due & exposed:
                        home, due = home | going, due ^ going | (going & ~kings) << 1
                if card & kings:
                    movable = space and (not card & barred or bool(moved & kings))
                else:
                    movable = bool(card << 1 & (moved if card & barred else exposed))
                if movable and self._may_move(column):
                    moved |= card
                if card & (home | moved):
                    rest[n], changed = column[:-1], True
            if b"" in rest:
                space, rest = True, [column for column in rest if column]
        return not rest
