"""Four Neighbours: the stock is turned once onto a waste, whose top card may go on a base.

Only the tops of the bases matter, and the waste is a stack: what happens above a card does not
depend on what lies under it. So the solver asks, once for each *moment* (the cards drawn, and the
tops), which later moments can be reached with every card drawn since then played. That is complete,
and never has to list the wastes, of which there are far too many.
"""

from collections.abc import Sequence
from functools import lru_cache

from divination.rules.schema import DrawRule, MoveRule
from divination.rules.table import Step
from divination.solvers.base import Player, Solver, solver_of
from divination.solvers.engine import SEEN, Engine, Position
from divination.solvers.general.solver import GeneralSolver
from divination.solvers.search import LimitReached, Verdict
from divination.solvers.traits import has_shapes, is_plain, rules_of, waste_rule

MOST_CARDS = 104  # the search recurses once for each
SAMPLES = 40  # imagined stocks on which the player tries each choice
CHOICES = 6  # how many of those that play most cards it tries
WIN = 12  # to the player, coming out is worth this many cards

Tops = bytes  # sorted; and cards that no rule can tell apart have one code, their *kind*
Moment = tuple[int, Tops]
Play = tuple[int, Tops] | None  # a kind is played, leaving these tops; or a draw


class NeighboursSolver(Solver):
    budget = 700_000

    def __init__(self, engine: Engine) -> None:
        super().__init__(engine)
        [(self.move, move)] = rules_of(engine, MoveRule).items()
        [(self.draw, draw)] = rules_of(engine, DrawRule).items()
        self.bases, [self.waste] = engine.spread.groups[move.to], engine.spread.groups[draw.to]
        self._fits = fits = engine.fits(*move.fit)
        roles = [(on, [card in other for other in fits]) for card, on in enumerate(fits)]
        kinds = bytes(roles.index(role) for role in roles).ljust(256, b"\0")
        self.kind = SEEN.translate(kinds)
        self.plays = lru_cache(1 << 15)(self._plays)

    @classmethod
    def supports(cls, engine: Engine) -> bool:
        moves, draws = rules_of(engine, MoveRule), rules_of(engine, DrawRule)
        if not is_plain(engine, MoveRule, DrawRule) or len(moves) != 1:
            return False
        if waste_rule(engine) is None or has_shapes(engine) or len(engine.pack) > MOST_CARDS:
            return False
        spread, [move], [draw] = engine.spread, moves.values(), draws.values()
        groups, bases = spread.declared.piles, [spread.piles[at] for at in spread.groups[move.to]]
        return (
            (move.move, move.lift, draw.count, draw.passes) == ((draw.to,), "one", 1, 1)
            and move.to != draw.to
            and set(spread.declared.win.empty) == {"stock", draw.to}
            and all(base.deal and not base.holds for base in bases)
            and not (groups[draw.to].hidden or any(group.collect for group in groups.values()))
        )

    def solve(self, position: Position, budget: int) -> Verdict:
        # The deals with most ways are the slowest to search whole, and the quickest to win.
        quick = solver_of(GeneralSolver, self.engine).solve(position, budget // 100)
        if quick.way != "unknown":
            return quick._replace(spent=5 * quick.spent)
        search = Clearances(self, position, budget, spent=5 * quick.spent)
        try:
            line = search.win()
        except LimitReached:
            return Verdict("unknown", (), budget)
        steps = self.steps(position, line or ())
        return Verdict("none" if line is None else "found", steps, search.spent)

    def tops(self, position: Position) -> Tops:
        return bytes(sorted(self.kind[position[at][-1]] for at in self.bases))

    def steps(self, position: Position, line: Sequence[Play]) -> list[Step]:
        engine, steps = self.engine, []
        for play in line:
            step: Step = (self.draw,)
            if play:
                moves = (each for each in engine.steps(position) if each != (self.draw,))
                step = next(s for s in moves if self.tops(engine.play(position, s)) == play[1])
            steps.append(step)
            position = engine.play(position, step)
        return steps

    def _plays(self, tops: Tops, kind: int) -> tuple[Tops, ...]:
        """The tops that playing a card of this kind can leave."""
        unders = [n for n, top in enumerate(tops) if top in self._fits[kind]]
        after = (bytes(sorted([*tops[:n], kind, *tops[n + 1 :]])) for n in unders)
        return tuple(dict.fromkeys(after))


class Clearances:
    """The search of one position."""

    def __init__(self, solver: NeighboursSolver, position: Position, limit: int, spent: int):
        self._plays, self._limit, self.spent = solver.plays, limit, spent
        self._stock = position[solver.engine.stock][::-1].translate(solver.kind)
        self._waste = position[solver.waste][::-1].translate(solver.kind)
        self._start = 0, solver.tops(position)
        self._known: dict[Moment, tuple[Moment, ...]] = {}

    def win(self) -> list[Play] | None:
        # Each moment reached, with those before and after each play of a card now in the waste.
        reached: dict[Moment, tuple[Moment, ...]] = {self._start: (self._start,)}
        for kind in self._waste:
            reached = {
                (drawn, after): (*marks, (drawn, tops), (drawn, after))
                for (drawn, tops), marks in self._from_any(reached).items()
                for after in self._plays(tops, kind)
            }
        for end, marks in self._from_any(reached).items():
            if end[0] == len(self._stock):
                line: list[Play] = []
                for n, kind in enumerate(self._waste):
                    line += [*self._line(*marks[2 * n : 2 * n + 2]), (kind, marks[2 * n + 2][1])]
                return line + self._line(marks[-1], end)
        return None

    def _from_any(
        self, reached: dict[Moment, tuple[Moment, ...]]
    ) -> dict[Moment, tuple[Moment, ...]]:
        ends: dict[Moment, tuple[Moment, ...]] = {}
        for moment in sorted(reached):
            if moment not in ends:
                ends.update(dict.fromkeys(self._ends(moment), reached[moment]))
        return ends

    def _ends(self, start: Moment) -> tuple[Moment, ...]:
        """The moments at which the waste can be just as it is at this one."""
        if known := self._known.get(start):
            return known
        ends = {start}
        for moment, _ in sorted(self._next_card_played(start)):
            if moment not in ends:  # if it is, so is all that follows from it
                ends.update(self._ends(moment))
        self.spent += 2 + len(ends) // 2
        if self.spent > self._limit:
            raise LimitReached
        # Sorted, since the order of a set of bytes changes from run to run.
        known = self._known[start] = tuple(sorted(ends))
        return known

    def _next_card_played(self, start: Moment) -> list[tuple[Moment, Tops]]:
        """The moments just after the next card has been played, and the tops it was played on."""
        drawn, tops = start
        if drawn == len(self._stock):
            return []
        kind, plays = self._stock[drawn], self._plays
        above = self._ends((drawn + 1, tops))
        self.spent += len(above) // 2
        return [((later, after), on) for later, on in above for after in plays(on, kind)]

    def _line(self, start: Moment, end: Moment) -> list[Play]:
        if start == end:
            return []
        moment, on = next(
            each for each in self._next_card_played(start) if end in self._known.get(each[0], ())
        )
        above = self._line((start[0] + 1, start[1]), (moment[0], on))
        return [None, *above, (self._stock[start[0]], moment[1]), *self._line(moment, end)]


class NeighboursPlayer(Player):
    """Before each draw, tries each way of playing from the waste on imagined stocks."""

    pace = 250_000

    def __init__(self, engine: Engine) -> None:
        super().__init__(engine)
        self._game = solver_of(NeighboursSolver, engine)
        self._greedy: dict[tuple[Tops, int, int], Tops] = {}
        self._reach = lru_cache(1 << 12)(self._count_playable)

    def plan(self, view: Position, unseen: bytes) -> Sequence[Step]:
        game, stock = self._game, view[self.engine.stock]
        lines = self._unwindings(game.tops(view), view[game.waste].translate(game.kind))
        best = sorted(lines, key=lambda end: (len(end[1]), -self._reach(end[0])))[:CHOICES]
        if stock and len(best) > 1:
            shown = stock[-1:] if len(stock) > len(unseen) else b""
            stocks = [shown + bytes(self.rng.shuffled(unseen)) for _ in range(SAMPLES)]
            stocks = [each.translate(game.kind) for each in stocks]
            best.sort(key=lambda end: sum(self._loss(end[0], end[1], each) for each in stocks))
            self.examined += len(best) * SAMPLES * len(stock)
        return game.steps(view, [*lines[best[0]], None] if stock else lines[best[0]])

    def _unwindings(self, tops: Tops, waste: bytes) -> dict[tuple[Tops, bytes], list[Play]]:
        """The tops and wastes that can be reached without a draw, and how."""
        lines: dict[tuple[Tops, bytes], list[Play]] = {(tops, waste): []}
        level = [tops]
        while waste and level:
            kind, rest = waste[-1], waste[:-1]
            steps = {after: on for on in level for after in self._game.plays(on, kind)}
            for after, on in steps.items():
                lines[after, rest] = [*lines[on, waste], (kind, after)]
            level, waste = list(steps)[:100], rest
        return lines

    def _count_playable(self, tops: Tops) -> int:
        """How many kinds of card could be played on these."""
        game = self._game
        return sum(bool(game.plays(tops, kind)) for kind in set(game.kind))

    def _loss(self, tops: Tops, waste: bytes, stock: bytes) -> int:
        """What always playing leaves, with extra for not coming out."""
        pile, known = list(waste), self._greedy
        for kind in stock:
            while True:
                under = pile[-1] if pile else -1
                if (after := known.get((tops, kind, under))) is None:
                    after = known[tops, kind, under] = self._best_play(tops, kind, under)
                if not after:
                    pile.append(kind)
                    break
                tops = after
                if not pile:
                    break
                kind = pile.pop()
        return len(pile) + WIN * bool(pile)

    def _best_play(self, tops: Tops, kind: int, under: int) -> Tops:
        """The play that lets the card under this one follow, and keeps most cards playable."""
        plays = self._game.plays

        def worth(after: Tops) -> int:
            return 3 * bool(under >= 0 and plays(after, under)) + self._reach(after)

        options = plays(tops, kind)
        return max(options, key=worth) if len(options) > 1 else options[0] if options else b""
