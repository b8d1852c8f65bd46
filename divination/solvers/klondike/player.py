"""Klondike's player: it tries each way of turning up a card on a few imagined deals."""

from collections.abc import Sequence
from heapq import heappop, heappush

from divination.rules.table import Step
from divination.solvers.base import SearchingPlayer, solver_of
from divination.solvers.engine import BLANK, Engine, Position
from divination.solvers.klondike.bitsets import PASS, BitsetPuzzle, Play, safe_cards
from divination.solvers.klondike.solver import KlondikeSolver
from divination.solvers.search import Frontier, best_first

LOOK_AHEAD = 2_000  # positions searched for ways to turn up a card
CHOICES = 8  # how many of those ways are compared
ROUNDS = (4, 5, 8)  # imagined deals in each round of trials, after which the worse half drop out
ROLLOUT = 250  # positions searched in each trial
EFFORT = 130_000  # positions in one game, after which each choice gets only the first round
WON = 52  # the score of a trial that turns up every card: more than any other can be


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
            for _ in range(samples if len(scores) > 1 else 0):
                puzzle = BitsetPuzzle(self._rules, self.engine.imagine(view, self.rng))
                puzzle.share_talon(known)
                for n in scores:
                    scores[n] += self._rollout(puzzle, lines[n])
            ranked = sorted(scores, key=lambda n: (-scores[n], n))
            scores = {n: scores[n] for n in ranked[: max(2, len(ranked) // 2)]}
        return lines[next(iter(scores))]

    def _rollout(self, puzzle: BitsetPuzzle, line: list[Play]) -> float:
        """How well a short search does after this line. Most of the player's time goes here, so
        it has a loop of its own that keeps no paths."""
        successors, cost_of, state = puzzle.successors, puzzle.cost, puzzle.start
        for play in line:
            state = dict(successors(state)).get(play, state)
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


def _from_talon(puzzle: BitsetPuzzle) -> list[list[Play]]:
    """The first few plays that the stock and waste offer."""
    plays = [
        (child[5], play)
        for play, child in puzzle.successors(puzzle.start)
        if play[0] & puzzle.start[4]
    ]
    return [[play] for _, play in sorted(plays)[: CHOICES // 2]]
