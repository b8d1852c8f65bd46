"""Open piles on which a card may lie only on its own rank, and where empty piles stay empty.

Each rank is a small puzzle of its own (see one_rank.py). A step that is open now stays open, and is
no worse for being taken early. So the search picks a rank and either takes one of its steps or
bars them all, leaving the rank to wait for something new. No position is met twice.

That search shows at once that most lost deals are lost, and finds the furthest line in them. Any
deal that it does not soon decide goes to plans.py.
"""

from contextlib import suppress
from itertools import groupby

from divination.rules.table import Step
from divination.solvers.base import Solver
from divination.solvers.engine import Engine, Position
from divination.solvers.same_rank.one_rank import HOME, Arrangement, Line, Rank, Site
from divination.solvers.same_rank.plans import PlanSearch
from divination.solvers.search import LimitReached, Verdict, Way
from divination.solvers.traits import all_open, home_step, lone_build, only

QUICK_TRY = 150  # positions before the plans are worked out, which most deals do not need
FURTHEST_BUDGET = 1_000  # positions spent on the furthest line, once no win is in sight


class SameRankSolver(Solver):
    budget = 100_000

    def __init__(self, engine: Engine) -> None:
        super().__init__(engine)
        rules = lone_build(engine)
        assert rules
        self.going_home, self.build, _ = rules

    @classmethod
    def supports(cls, engine: Engine) -> bool:
        if not (rules := lone_build(engine)):
            return False
        build = rules[2]
        return (
            all_open(engine)
            and only(build.fit, "same", "any")
            and (build.empty, build.lift) == ((), "one")
        )

    def solve(self, position: Position, budget: int) -> Verdict:
        search = RankSearch(self.engine, position)
        if (way := search.find_win(budget)) != "found":
            search.improve(FURTHEST_BUDGET)
        return Verdict(
            "found" if search.won else way, self._steps(position, search.best), search.spent
        )

    def _steps(self, position: Position, line: Line) -> list[Step]:
        steps: list[Step] = []
        for rank, shifts in line:
            for source, target in shifts:
                pile = rank.sites[source].pile
                if target == HOME:
                    steps.append(home_step(self.engine, position, self.going_home, pile))
                else:
                    steps.append((self.build, pile, rank.sites[target].pile, 1))
                position = self.engine.play(position, steps[-1])
        return steps


class RankSearch:
    """All the ranks of one position. `best` is the line that has sent most cards home so far."""

    def __init__(self, engine: Engine, position: Position) -> None:
        self._states = _states(engine, position)
        self._cards = (1 << len(engine.faces)) - 1
        self._failures = [1.0] * len(self._states)  # how often each rank has been the dead end
        self._record, self._wanted, self._limit = -1, len(engine.faces), 0
        self.best: Line = []
        self.spent = 0

    @property
    def won(self) -> bool:
        return self._record == self._cards.bit_count()

    def find_win(self, budget: int) -> Way:
        self._limit = min(budget, QUICK_TRY)
        with suppress(LimitReached):
            return "found" if self._descend(list(self._states), []) else "none"
        if self.spent >= budget:
            return "unknown"
        plans = PlanSearch(self._states)
        try:
            line = plans.win(budget - self.spent)
        except LimitReached:
            return "unknown"
        finally:
            self.spent += plans.spent
        if line is None:
            return "none"
        self._record, self.best = self._cards.bit_count(), line
        return "found"

    def improve(self, budget: int) -> None:
        """With no win in sight, look for any line that does better than the best."""
        self._limit, self._wanted = self.spent + budget, self._record + 1
        with suppress(LimitReached):
            self._descend(list(self._states), [])

    def _descend(self, states: list[Arrangement], line: Line) -> bool:
        """Depth first, with the ranks that fail most often first."""
        facts, line = _take_harmless(states, line)
        if (home := (facts & self._cards).bit_count()) > self._record:
            self._record, self._wanted, self.best = home, max(self._wanted, home + 1), line
        if self.won:
            return True
        worst = self._worst()
        for n in worst:
            if not self._survives(states, n):
                self._failures[n] += 1
                return False
        if (n := next((n for n in worst if states[n].options(facts).ways), -1)) < 0:
            return False
        ways = states[n].options(facts).ways
        for state in [*ways, states[n].waiting(facts)]:
            longer = [*line, (state.rank, ways[state])] if state in ways else line
            if self._descend([*states[:n], state, *states[n + 1 :]], longer):
                return True
        self._failures[n] += 0.5
        return False

    def _worst(self) -> list[int]:
        return sorted(range(len(self._states)), key=lambda n: -self._failures[n])

    def _survives(self, states: list[Arrangement], exact: int) -> bool:
        """Whether enough cards get home when this rank plays by the rules, and each of the others
        is credited with all that it could bring about. If not, they cannot in the real game."""
        others = states[:exact] + states[exact + 1 :]
        stack = [(states[exact], 0)]
        seen: set[Arrangement] = set()
        while stack:
            self.spent += 1
            if self.spent > self._limit:
                raise LimitReached
            state, facts = stack.pop()
            if state.facts & ~facts or not facts:
                facts = _relaxed_facts(others, facts | state.facts)
            if (facts & self._cards).bit_count() >= self._wanted:
                return True
            ways = state.options(facts).ways
            stack += [(each, facts) for each in ways if each not in seen]
            seen.update(ways)
        return False


def _relaxed_facts(states: list[Arrangement], facts: int) -> int:
    """The facts that follow if each of these ranks could take all of its lines at once."""
    before = -1
    while facts != before:
        before = facts
        for state in states:
            facts |= state.reachable_by.get(facts & state.needs) or state.reachable(facts)
    return facts


def _take_harmless(states: list[Arrangement], line: Line) -> tuple[int, Line]:
    """Take every harmless step, in place. Gives the facts that then hold, and the longer line."""
    facts, length = sum(state.facts for state in states), -1
    line = list(line)
    while length < len(line):
        length = len(line)
        for n, state in enumerate(states):
            if (options := state.options(facts)).harmless:
                [(states[n], way)] = options.ways.items()
                line.append((state.rank, way))
                facts |= states[n].facts
    return facts, line


def _states(engine: Engine, position: Position) -> list[Arrangement]:
    faces, order = engine.faces, engine.order
    sites: dict[int, list[Site]] = {rank: [] for rank in sorted(order)}
    cards: dict[int, list[bytes]] = {rank: [] for rank in sites}
    fact = 1 << len(faces)
    for at in engine.spread.to_clear:
        under, cover = len(position[at]), 0
        for rank, run in groupby(reversed(position[at]), order.__getitem__):
            cards[rank].append(bytes(run)[::-1])
            under -= len(cards[rank][-1])
            room = (engine.spread.piles[at].holds or len(faces)) - under
            sites[rank].append(Site(at, room, cover, bare := fact if under else 0))
            cover, fact = bare, fact << 1
    bit = {(face.suit, order[code]): 1 << code for code, face in enumerate(faces)}
    after = {code: bit.get((face.suit, order[code] - 1), 0) for code, face in enumerate(faces)}
    return [
        Rank(sites[rank], {c: after[c] for c in after if order[c] == rank}).state(
            tuple(cards[rank])
        )
        for rank in sites
    ]
