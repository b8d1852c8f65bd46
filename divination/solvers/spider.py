"""Spider: columns are sorted into whole runs, which leave; the stock deals onto every column.

Most legal moves here only break a run for nothing. They are left out, so this search can find a
win but proves nothing; where it runs dry, the general one takes over.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain

from divination.rules.schema import DrawRule, MoveRule, Relation, RemoveRule
from divination.rules.table import Step
from divination.solvers.base import SearchingPlayer, Solver, solver_of
from divination.solvers.engine import BLANK, TURNED, UNSEEN, Engine, Position
from divination.solvers.general.solver import GeneralSolver
from divination.solvers.search import Frontier, Verdict, mixed_search
from divination.solvers.traits import has_shapes, rules_of

LOOK_AHEAD = 500  # positions weighed before each new card is turned
EFFORT = 40_000  # positions in one game, after which the player looks a quarter as far
# What each of these adds to a column's disorder; and the cost of a move.
HIDDEN, LOOSE, STRAY, IN_USE, STEP_COST = 9.0, 2.0, 3.5, 4.0, 0.1
Play = tuple[Step, ...]


class SpiderSolver(Solver):
    budget = 50_000

    def __init__(self, engine: Engine) -> None:
        super().__init__(engine)
        [(self._build, build)] = rules_of(engine, MoveRule).items()
        [(self._finish, finish)] = rules_of(engine, RemoveRule).items()
        [self._draw] = rules_of(engine, DrawRule)
        assert isinstance(build.lift, Relation)
        self._columns, self._whole = engine.spread.groups[build.to], finish.count
        unknown = [frozenset[int]()] * (BLANK + 1 - len(engine.faces))
        self._fits, self._runs = (
            engine.fits(*build.fit) + unknown,
            engine.fits(build.lift) + unknown,
        )
        fits = list(enumerate(engine.fits(*build.fit)))
        self._takes = [[card for card, on in fits if top in on] for top in range(UNSEEN)]
        self._run = lru_cache(1 << 15)(self._run_on)
        self._disorder = lru_cache(1 << 15)(self._disorder_in)
        self.left = engine.left

    @classmethod
    def supports(cls, engine: Engine) -> bool:
        kinds = (MoveRule, RemoveRule, DrawRule)
        if len(engine.rules) != 3 or not all(rules_of(engine, kind) for kind in kinds):
            return False
        [build], [finish] = (
            rules_of(engine, MoveRule).values(),
            rules_of(engine, RemoveRule).values(),
        )
        [draw], spread = rules_of(engine, DrawRule).values(), engine.spread
        return (
            build.move == finish.remove == (build.to,) == (draw.to,)
            and (finish.forced, build.forced, draw.forced) == (True, False, False)
            and (finish.run, finish.match, finish.sum) == (build.lift, (), None)
            and (build.empty, draw.passes) == (("any",), 1)
            and set(spread.declared.win.empty) == set(spread.groups) == {"stock", build.to}
            and not (has_shapes(engine) or spread.declared.piles[build.to].holds)
            and len(spread.piles) <= 16 >= finish.count
        )

    def solve(self, position: Position, budget: int) -> Verdict:
        stock = self.engine.stock
        first = tuple(self.finishing(position))
        start = self.engine.after(position, first)
        way, line, spent = mixed_search(
            self, start, self.cost, lambda at: len(at[stock]), budget, STEP_COST
        )
        if way == "none":
            verdict = solver_of(GeneralSolver, self.engine).solve(position, budget - spent)
            return verdict._replace(spent=spent + verdict.spent)
        return Verdict(way, list(chain(first, *line)), spent)

    def key(self, position: Position) -> Position:
        return tuple(sorted(position))

    def successors(self, position: Position) -> Iterator[tuple[Play, Position]]:
        yield from self.builds(position)
        if draw := self.drawing(position):
            after = self.engine.after(position, draw)
            finishing = self.finishing(after)
            yield (*draw, *finishing), self.engine.after(after, finishing)

    def builds(self, position: Position) -> Iterator[tuple[Play, Position]]:
        """A whole run moves anywhere that it can; part of one only to make a longer run."""
        engine = self.engine
        tops = [(at, self._run(position[at])) for at in self._columns if position[at]]
        places: dict[int, list[tuple[int, int, int]]] = {}  # for each card, where it could go
        for at, run in tops:
            for card in self._takes[top := position[at][-1]]:
                places.setdefault(card, []).append((at, top, run))
        space = [at for at in self._columns if not position[at]][:1]
        for source, run in tops:
            column = position[source]
            steps = [(self._build, source, space[0], run)] if space and run < len(column) else []
            for count in range(1, run + 1):
                for at, top, there in places.get(card := column[-count], ()):
                    longer = top in self._runs[card] and there + count > run
                    if at != source and (count == run or longer):
                        steps.append((self._build, source, at, count))
            for step in steps:
                child = engine.play(position, step)
                if max(self._run(child[source]), self._run(child[step[2]])) < self._whole:
                    yield (step,), child
                else:
                    finishing = self.finishing(child)
                    yield (step, *finishing), engine.after(child, finishing)

    def finishing(self, position: Position) -> list[Step]:
        """The removals that are forced here."""
        for at in self._columns:
            if self._run(position[at]) >= self._whole:
                step = (self._finish, at)
                return [step, *self.finishing(self.engine.play(position, step))]
        return []

    def drawing(self, position: Position) -> list[Step]:
        """Fill the spaces as cheaply as may be, then draw. Nothing, if that cannot be done."""
        steps: list[Step] = []
        for space in self._columns if position[self.engine.stock] else ():
            if not position[space]:
                splits = [
                    (
                        self._disorder(cards[:-n])
                        + self._disorder(cards[-n:])
                        - self._disorder(cards),
                        at,
                        n,
                    )
                    for at in self._columns
                    if len(cards := position[at]) > 1
                    for n in {min(self._run(cards), len(cards) - 1)}
                    if self._run(cards[:-n]) < self._whole
                ]
                if not splits:
                    return []
                _, source, count = min(splits)
                steps.append((self._build, source, space, count))
                position = self.engine.play(position, steps[-1])
        return [*steps, (self._draw,)] if position[self.engine.stock] else []

    def cost(self, position: Position) -> float:
        columns = position[self._columns[0] : self._columns[-1] + 1]
        cost = sum(map(self._disorder, columns))
        # Too few cards to fill every column would bar the stock for good.
        stranded = position[self.engine.stock] and sum(map(len, columns)) < len(columns)
        return cost + 1_000 if stranded else cost

    def _run_on(self, column: bytes) -> int:
        """How many cards at the top could move together."""
        run = min(1, len(column))
        while run < len(column) and column[-run - 1] in self._runs[column[-run]]:
            run += 1
        return run

    def _disorder_in(self, column: bytes) -> float:
        disorder = IN_USE * bool(column) + len(column)
        for under, card in zip(bytes([BLANK]) + column, column, strict=False):
            if card >= UNSEEN:
                disorder += HIDDEN
            elif under not in self._runs[card]:
                disorder += LOOSE if under in self._fits[card] else STRAY
        return disorder


class SpiderPlayer(SearchingPlayer):
    """Starts on the tidiest line that turns up cards; else on any tidier one; else draws."""

    budget = 15_000  # once every card is known
    pace = 30_000

    def plan_with_unseen(self, view: Position, unseen: bytes) -> Sequence[Step]:
        game = solver_of(SpiderSolver, self.engine)
        if finishing := game.finishing(view):
            return finishing
        search = Frontier(game.builds, game.key, view)
        best = (True, game.cost(view), -1)
        limit = LOOK_AHEAD * (1 if view[self.engine.stock] else 4)
        while search and search.size < (limit if self.examined < EFFORT else limit // 4):
            for _, node in search.children(search.pop()[1]):
                cost = game.cost(node.state) + STEP_COST * node.depth
                best = min(best, (TURNED not in b"".join(node.state), cost, node.number))
                search.push(node, cost)
        self.examined += search.size
        steps = list(chain(*search.path(best[2])))
        return self.engine.until_turned(view, steps or game.drawing(view))

    def plan_to_end(self, view: Position) -> Sequence[Step]:
        return self.search(SpiderSolver, view, self.budget).steps
