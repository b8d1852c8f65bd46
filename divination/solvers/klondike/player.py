"""Klondike's player: it tries each way of turning up a card on a few imagined deals."""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush

from divination.rules.table import Step
from divination.solvers.base import SearchingPlayer, solver_of
from divination.solvers.engine import BLANK, Engine, Position
from divination.solvers.klondike.bitsets import PASS, BitsetPuzzle, Play, State, safe_cards
from divination.solvers.klondike.habit import Habit
from divination.solvers.klondike.solver import KlondikeSolver
from divination.solvers.search import Frontier, best_first

LOOK_AHEAD = 2_000  # positions searched for ways to turn up a card
CHOICES = 8  # how many of those ways are compared
ROUNDS = (4, 5, 8)  # imagined deals in each round of trials, after which the worse half drop out
ROLLOUT = 250  # positions searched in each trial
EFFORT = 130_000  # positions in one game, after which each choice gets only the first round
WON = 52  # the score of a trial that turns up every card: more than any other can be

# Where the talon is drawn several at a time and without end, the trials are played by habit.
HABIT_LOOK_AHEAD = 1_000
HABIT_ROUNDS = (8, 10, 16)
HABIT_EFFORT = 200_000  # positions in one game, after which habit alone decides
HEAD_START = 200  # for the line that habit would play, as a few lucky trials prove little
GAP = 70  # a line drops out once it trails by this, times the root of the number of trials


class KlondikePlayer(SearchingPlayer):
    pace = 150_000
    budget = 40_000  # once every card is known

    def __init__(self, engine: Engine) -> None:
        super().__init__(engine)
        self._rules = solver_of(KlondikeSolver, engine).rules

    def plan_with_unseen(self, view: Position, unseen: bytes) -> Sequence[Step]:
        rules = self._rules
        stock_unseen = BLANK in view[self.engine.stock]
        puzzle = BitsetPuzzle(rules, view)
        safe = puzzle.start[0] & safe_cards(puzzle.start[3])
        for (card, goes_home), _ in puzzle.successors(puzzle.start) if safe else ():
            if goes_home and card & safe:
                return puzzle.steps([(card, True)])
        if stock_unseen and not rules.passes:
            return [(rules.draw,)]  # looking costs nothing
        if not rules.passes and rules.at_a_time > 1 and (line := self._by_habit(view, puzzle)):
            return puzzle.steps(line)
        # With few passes, a card is worth playing from the stock before it is needed.
        if lines := (_from_talon(puzzle) if rules.passes else []) + self._uncovering_lines(puzzle):
            return puzzle.steps(self._best_on_samples(view, puzzle, lines))
        if stock_unseen:
            return [(rules.draw,)]
        line = best_first(puzzle, puzzle.start, puzzle.left, LOOK_AHEAD).path
        turns = [n for n, (card, _) in enumerate(line, 1) if puzzle.uncovers(puzzle.start, card)]
        return puzzle.steps(line[: turns[0]] if turns else line)

    def plan_to_end(self, view: Position) -> Sequence[Step]:
        return self.search(KlondikeSolver, view, self.budget).steps

    def _uncovering_lines(self, puzzle: BitsetPuzzle) -> list[list[Play]]:
        """The least committing lines that move a rooted card, those off deep columns first."""
        search = Frontier(puzzle.successors, puzzle.key, puzzle.start, oldest_first=True)
        found: list[tuple[float, int]] = []
        while search and search.size < LOOK_AHEAD and len(found) < CHOICES * 3:
            spent, parent = search.pop()
            going_home = 0  # these plays come first, and such a card is not moved aside instead
            for (card, goes_home), node in search.children(parent):
                cost = spent + 1 + 3 * (node.state[5] // PASS - parent.state[5] // PASS)
                if not puzzle.uncovers(parent.state, card):
                    search.push(node, cost)
                elif not card & going_home:
                    found.append((cost - puzzle.depth[card] * 0.3, node.number))
                going_home |= card * goes_home
        self.examined += search.size
        return [search.path(number) for _, number in sorted(found)[:CHOICES]]

    def _best_on_samples(
        self, view: Position, known: BitsetPuzzle, lines: list[list[Play]]
    ) -> list[Play]:
        """The line that does best when the unseen cards are imagined in different ways."""
        scores = dict.fromkeys(range(len(lines)), 0.0)
        for samples in ROUNDS if self.examined < EFFORT else ROUNDS[:1]:
            for puzzle in self._imagined(view, known, samples if len(scores) > 1 else 0):
                for n in scores:
                    scores[n] += self._rollout(puzzle, lines[n])
            scores = _better_half(scores)
        return lines[next(iter(scores))]

    def _by_habit(self, view: Position, known: BitsetPuzzle) -> list[Play]:
        """The line that habit would play, unless another does clearly better on imagined deals."""
        habit = Habit(known)
        lines = [usual := habit.line()]
        if usual and self.examined < HABIT_EFFORT:
            lines += [line for line in self._needed_lines(known) if line != usual]
        scores, trials = dict.fromkeys(range(len(lines)), 0.0) | {0: HEAD_START}, 0
        for samples in HABIT_ROUNDS:
            if len(scores) == 1 or self.examined + habit.examined > HABIT_EFFORT:
                break
            for puzzle in self._imagined(view, known, samples):
                for n in scores:
                    end = habit.play_out(puzzle, _after(puzzle, lines[n]))
                    scores[n] += -puzzle.cost(end) if end[2] else WON
            trials += samples
            least = max(scores.values()) - GAP * trials**0.5
            scores = {n: score for n, score in _better_half(scores).items() if score >= least}
        self.examined += habit.examined
        return lines[next(iter(scores))]

    def _needed_lines(self, puzzle: BitsetPuzzle) -> list[list[Play]]:
        """As `_uncovering_lines`, less those that could have moved the same card sooner."""
        queue: list[tuple[State, list[Play]]] = [(puzzle.start, [])]
        sooner: dict[State, set[Play]] = {puzzle.start: set()}
        found: list[list[Play]] = []
        for state, line in queue:
            if len(queue) >= HABIT_LOOK_AHEAD or len(found) >= CHOICES * 3:
                break
            children = dict(puzzle.successors(state))
            turning = [play for play in children if puzzle.uncovers(state, play[0])]
            found += [[*line, play] for play in turning if play not in sooner[state]]
            offered = sooner[state].union(turning, [(card, False) for card, _ in turning])
            for play, child in children.items():
                if play not in turning:
                    if child not in sooner:
                        queue.append((child, [*line, play]))
                    sooner[child] = offered | sooner.get(child, offered)
        self.examined += len(queue)
        return sorted(found, key=lambda line: len(line) - puzzle.depth[line[-1][0]] * 0.3)[:CHOICES]

    def _imagined(self, view: Position, known: BitsetPuzzle, count: int) -> Iterator[BitsetPuzzle]:
        for _ in range(count):
            puzzle = BitsetPuzzle(self._rules, self.engine.imagine(view, self.rng))
            puzzle.share_talon(known)
            yield puzzle

    def _rollout(self, puzzle: BitsetPuzzle, line: list[Play]) -> float:
        """How well a short search does after this line. Most of the player's time goes here, so
        it has a loop of its own that keeps no paths."""
        successors, cost_of, state = puzzle.successors, puzzle.cost, _after(puzzle, line)
        heap, seen, best = [(0.0, 0, state)], {state}, cost_of(state)
        while heap and len(seen) < ROLLOUT and best > -WON:
            for _, child in successors(heappop(heap)[2]):
                if child not in seen:
                    seen.add(child)
                    cost = cost_of(child) if child[2] else -WON
                    best = min(best, cost)
                    heappush(heap, (cost, -len(seen), child))
        self.examined += len(seen)
        return -best


def _after(puzzle: BitsetPuzzle, line: list[Play]) -> State:
    state = puzzle.start
    for play in line:
        state = dict(puzzle.successors(state)).get(play, state)
    return state


def _better_half(scores: dict[int, float]) -> dict[int, float]:
    """Best first, and never fewer than two."""
    ranked = sorted(scores, key=lambda n: (-scores[n], n))
    return {n: scores[n] for n in ranked[: max(2, len(ranked) // 2)]}


def _from_talon(puzzle: BitsetPuzzle) -> list[list[Play]]:
    """The first few plays that the stock and waste offer."""
    plays = [
        (child[5], play)
        for play, child in puzzle.successors(puzzle.start)
        if play[0] & puzzle.start[4]
    ]
    return [[play] for _, play in sorted(plays)[: CHOICES // 2]]
