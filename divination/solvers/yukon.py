"""Russian Solitaire: one deck built down in suit, where a face-up card moves with all on it.

Only one card can ever lie on another, and it goes home first. So going home is always safe, and
is done at once.
"""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import accumulate
from typing import NamedTuple

from divination.rules.table import Step
from divination.solvers.base import SearchingPlayer, Solver, solver_of
from divination.solvers.engine import BLANK, SEEN, TURNED, UNSEEN, Engine, Position
from divination.solvers.search import Frontier, Verdict, best_first
from divination.solvers.traits import lone_build, only

LOOK_AHEAD = 300  # positions searched for ways to turn up a card
CHOICES = 10  # how many of those ways are compared
NEARBY = 40  # positions searched to see which cards can still move
SAMPLES = 25  # imagined deals on which rival kings are tried
ROLLOUT = 80  # positions searched in each

Columns = tuple[bytes, ...]
State = tuple[Columns, int]  # the columns, and the cards that home is waiting for, as bits
Play = tuple[int, int, int]  # source, target and number of cards


class Trial(NamedTuple):
    """A candidate line, and what it would do."""

    line: list[Play]
    end: State
    moved: set[int]
    kings: frozenset[int]  # those that it puts into spaces
    movable: set[int]  # at its end


class YukonSolver(Solver):
    budget = 800_000

    def __init__(self, engine: Engine) -> None:
        super().__init__(engine)
        rules = lone_build(engine)
        assert rules
        self._going_home, self._build, _ = rules
        self._piles = engine.spread.to_clear
        order, top = engine.order, max(engine.order)
        self._kings = [code for code, rank in enumerate(order) if rank == top]
        # A suit's codes run upwards, so the card that may lie on another is one code lower.
        self.takes = {code: code - 1 for code, rank in enumerate(order) if rank}
        self._next = [(rank < top) << code + 1 | 1 << code for code, rank in enumerate(order)]

    @classmethod
    def supports(cls, engine: Engine) -> bool:
        if not (rules := lone_build(engine)):
            return False
        build, spread = rules[2], engine.spread
        return (
            only(build.fit, "down", "same")
            and (build.lift, build.empty) == ("any", spread.declared.deck.ranks[-1:])
            and not spread.declared.piles[build.to].holds
        )

    def solve(self, position: Position, budget: int) -> Verdict:
        way, line, spent = best_first(self, self.state_of(position), self.left, budget)
        return Verdict(way, self.steps(position, line), spent)

    def key(self, state: State) -> frozenset[bytes]:
        return frozenset(state[0])

    def left(self, state: State) -> int:
        return sum(map(len, state[0]))

    def successors(self, state: State) -> Iterator[tuple[Play, State]]:
        columns = state[0]
        takes = self.takes
        wanted = [(takes[c[-1]], at) for at, c in enumerate(columns) if c and c[-1] in takes]
        if b"" in columns:
            wanted += [(king, columns.index(b"")) for king in self._kings]
        for card, target in wanted:
            for source, column in enumerate(columns):
                if card in column:
                    at = column.index(card)
                    if source != target and (at or columns[target]):
                        play = source, target, len(column) - at
                        yield play, self.after(state, play)
                    break

    def after(self, state: State, play: Play) -> State:
        source, target, count = play
        columns = list(state[0])
        columns[target] += columns[source][-count:]
        columns[source] = rest = _turned_up(columns[source][:-count])
        if rest and state[1] >> rest[-1] & 1:
            return self._sent_home(columns, state[1])
        return tuple(columns), state[1]

    def _sent_home(self, columns: list[bytes], due: int) -> State:
        before = -1
        while due != before:
            before = due
            for n, column in enumerate(columns):
                while column and due >> column[-1] & 1:
                    due ^= self._next[column[-1]]
                    columns[n] = column = _turned_up(column[:-1])
        return tuple(columns), due

    def state_of(self, position: Position) -> State:
        due = sum(1 << code for code, rank in enumerate(self.engine.order) if not rank)
        for at in set(range(len(position) - 1)).difference(self._piles):
            for card in position[at]:
                due ^= self._next[card]
        return self._sent_home([position[at] for at in self._piles], due)

    def steps(self, position: Position, line: list[Play]) -> list[Step]:
        """A line spelt out with its moves home, as far as the first blank that it turns up."""
        engine, piles, plays = self.engine, self._piles, iter(line)
        steps: list[Step] = []
        while TURNED not in b"".join(position):
            step = next((s for s in engine.steps(position) if s[0] == self._going_home), None)
            if not step:
                if not (play := next(plays, None)):
                    break
                step = (self._build, piles[play[0]], piles[play[1]], play[2])
            steps.append(step)
            position = engine.play(position, step)
        return steps


class YukonPlayer(SearchingPlayer):
    """Compares the shortest lines that turn up a card."""

    budget = 100_000  # once every card is known

    def __init__(self, engine: Engine) -> None:
        super().__init__(engine)
        self._game = solver_of(YukonSolver, engine)

    def plan_with_unseen(self, view: Position, unseen: bytes) -> Sequence[Step]:
        if going_home := self._game.steps(view, []):
            return going_home
        if lines := self._uncovering_lines(self._game.state_of(view)):
            return self._game.steps(view, self._best_on_samples(view, lines))
        return self.plan_to_end(view)

    def plan_to_end(self, view: Position) -> Sequence[Step]:
        return self.search(YukonSolver, view, self.budget).steps

    def _uncovering_lines(self, start: State) -> list[list[Play]]:
        """The shortest lines that turn up a card."""
        search = Frontier(self._game.successors, self._game.key, start, oldest_first=True)
        found: list[list[Play]] = []
        while search and len(found) < CHOICES and search.size <= LOOK_AHEAD * (1 if found else 30):
            for _, node in search.children(search.pop()[1]):
                if TURNED in b"".join(node.state[0]):
                    found.append(search.path(node.number))
                else:
                    search.push(node)
        self.examined += search.generated
        return found[:CHOICES]

    def _best_on_samples(self, view: Position, lines: list[list[Play]]) -> list[Play]:
        """A line that spoils no other move; else the best-looking, sparing a space if it can."""
        start = self._game.state_of(view)
        movable = self._movable(start) if len(lines) > 1 else set()
        trials = []
        for line in lines:
            trials.append(trial := self._trial(start, line))
            if (movable - trial.moved - trial.movable).isdisjoint(b"".join(trial.end[0])):
                return line
        by_kings: dict[frozenset[int], list[Play]] = {}
        for trial in sorted(trials, key=self._score, reverse=True):
            by_kings.setdefault(trial.kings, trial.line)
        if sparing := by_kings.get(frozenset()):
            return sparing
        # Most winnable deals that are lost, are lost by giving a space to the wrong king.
        rivals = list(by_kings.values())
        count = SAMPLES if len(rivals) > 1 else 0
        deals = [self._game.state_of(self.engine.imagine(view, self.rng)) for _ in range(count)]
        return max(rivals, key=lambda line: sum(self._rollout(deal, line) for deal in deals))

    def _trial(self, start: State, line: list[Play]) -> Trial:
        *before, end = accumulate(line, self._game.after, initial=start)
        moves = [(c[a][-n], c[b]) for (c, _), (a, b, n) in zip(before, line, strict=True)]
        kings = frozenset(card for card, target in moves if not target)
        return Trial(line, end, {card for card, _ in moves}, kings, self._movable(end))

    def _score(self, trial: Trial) -> float:
        """The weights were fitted to which lines kept solved deals winnable."""
        columns, takes = trial.end[0], self._game.takes
        cards = b"".join(columns)
        # A card above the only one it can lie on cannot move until they are parted.
        trapped = sum(
            card in takes and takes[card] in column[n + 2 :]
            for column in columns
            for n, card in enumerate(column)
        )
        waiting = sum(takes[c[-1]] not in cards for c in columns if c and c[-1] in takes)
        gambled = len(trial.kings) * cards.count(BLANK)
        debits = len(trial.line) + 0.9 * trapped + 1.1 * waiting + 0.14 * gambled
        return 0.6 * len(trial.movable) - 0.17 * len(cards) - debits

    def _rollout(self, deal: State, line: list[Play]) -> float:
        """How near a short search gets, after this line, to having no card face down."""
        game, fewest = self._game, UNSEEN
        search = Frontier(game.successors, game.key, reduce(game.after, line, deal))
        while search and fewest and search.size < ROLLOUT:
            _, parent = search.pop()
            fewest = min(fewest, len(b"".join(parent.state[0]).translate(None, SEEN)))
            for _, node in search.children(parent):
                search.push(node)
        self.examined += search.generated
        return 0.75**fewest

    def _movable(self, start: State) -> set[int]:
        """The cards that could move within a few moves."""
        cards: set[int] = set()

        def noting_cards(state: State) -> Iterator[tuple[Play, State]]:
            for play, child in self._game.successors(state):
                cards.add(state[0][play[0]][-play[2]])
                yield play, child

        search = Frontier(noting_cards, self._game.key, start, oldest_first=True)
        while search and search.size < NEARBY:
            for _, node in search.children(search.pop()[1]):
                search.push(node)
        self.examined += search.generated
        return cards


def _turned_up(column: bytes) -> bytes:
    return column[:-1] + column[-1:].translate(SEEN) if column and column[-1] >= UNSEEN else column
