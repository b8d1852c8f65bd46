"""Klondike's player: it tries each way of turning up a card on a few imagined deals."""

from collections.abc import Sequence

from divination.rules.table import Step
from divination.solvers.base import SearchingPlayer, solver_of
from divination.solvers.engine import BLANK, Engine, Position
from divination.solvers.klondike.bitsets import PASS, BitsetPuzzle, Play
from divination.solvers.klondike.solver import KlondikeSolver
from divination.solvers.search import Frontier, best_first

LOOK_AHEAD = 2_000  # positions searched for ways to turn up a card
CHOICES = 4  # how many of those ways are compared
SAMPLES = 6  # imagined deals that each is tried on
ROLLOUT = 150  # positions searched in each


class KlondikePlayer(SearchingPlayer):
    budget = 250_000  # once every card is known

    def __init__(self, engine: Engine) -> None:
        super().__init__(engine)
        self._rules = solver_of(KlondikeSolver, engine).rules

    def plan_with_unseen(self, view: Position, unseen: bytes) -> Sequence[Step]:
        rules = self._rules
        stock_unseen = BLANK in view[self.engine.stock]
        if stock_unseen and not rules.passes:
            return [(rules.draw,)]  # looking costs nothing
        puzzle = BitsetPuzzle(rules, view)
        # With few passes, a card is worth playing from the stock before it is needed.
        if lines := (_from_talon(puzzle) if rules.passes else []) + self._uncovering_lines(puzzle):
            return puzzle.steps(self._best_on_samples(view, lines))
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
            for (card, _), node in search.children(parent):
                cost = spent + 1 + 3 * (node.state[5] // PASS - parent.state[5] // PASS)
                if puzzle.uncovers(parent.state, card):
                    found.append((cost - puzzle.depth[card] * 0.3, node.number))
                else:
                    search.push(node, cost)
        self.examined += search.size
        return [search.path(number) for _, number in sorted(found)[:CHOICES]]

    def _best_on_samples(self, view: Position, lines: list[list[Play]]) -> list[Play]:
        """The line that does best when the unseen cards are imagined a few different ways."""
        scores = [0.0] * len(lines)
        for _ in range(SAMPLES if len(lines) > 1 else 0):
            puzzle = BitsetPuzzle(self._rules, self.engine.imagine(view, self.rng))
            for n, line in enumerate(lines):
                scores[n] += self._rollout(puzzle, line)
        return lines[scores.index(max(scores))]

    def _rollout(self, puzzle: BitsetPuzzle, line: list[Play]) -> float:
        """How well a short search does after this line. Best is to leave no card face down."""
        state = puzzle.start
        for play in line:
            state = dict(puzzle.successors(state)).get(play, state)
        search, best = Frontier(puzzle.successors, puzzle.key, state), puzzle.cost(state)
        while search and search.size + 1 < ROLLOUT:
            for _, node in search.children(search.pop()[1]):
                self.examined += 1
                if not node.state[2]:
                    return 52  # more than any cost can fall
                best = min(best, cost := puzzle.cost(node.state))
                search.push(node, cost)
        return -best


def _from_talon(puzzle: BitsetPuzzle) -> list[list[Play]]:
    """The first few plays that the stock and waste offer."""
    plays = [
        (child[5], play)
        for play, child in puzzle.successors(puzzle.start)
        if play[0] & puzzle.start[4]
    ]
    return [[play] for _, play in sorted(plays)[:CHOICES]]
