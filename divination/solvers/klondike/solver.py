"""One deck, built down in alternate colours, with face-down cards and a stock to turn."""

from collections.abc import Sequence
from heapq import heappop, heappush

from divination.cards.shuffle import SplitMix64
from divination.rules.schema import DrawRule, MoveRule, Relation
from divination.rules.table import Step
from divination.solvers.base import Method, Player, once
from divination.solvers.engine import BLANK, Engine, Position
from divination.solvers.klondike.bitsets import (
    PASS,
    BitsetPuzzle,
    KlondikeRules,
    Play,
    State,
    card_bits,
)
from divination.solvers.search import Verdict, best_first, direct_then_staged, path_to
from divination.solvers.traits import has_shapes, home_rule, only, rules_of, waste_rule

LOOK_AHEAD = 2_000  # positions searched for ways to turn up a card
CHOICES = 4  # how many of those ways are compared
SAMPLES = 6  # imagined deals that each is tried on
ROLLOUT = 150  # positions searched in each


class Alternate(Method):
    budget = 1_000_000

    def __init__(self, engine: Engine) -> None:
        super().__init__(engine)
        rules = _rules(engine)
        assert rules
        self.rules = rules

    @classmethod
    def supports(cls, engine: Engine) -> bool:
        return _rules(engine) is not None

    def solve(self, position: Position, budget: int) -> Verdict:
        puzzle = BitsetPuzzle(self.rules, position)
        way, line, spent = direct_then_staged(puzzle, puzzle.start, puzzle.cost, _depth, budget)
        return Verdict(way, puzzle.steps(line), spent)

    def player(self) -> Player:
        rules, rng = self.rules, SplitMix64(0)

        def plan(view: Position) -> Sequence[Step]:
            if BLANK not in b"".join(view):
                return self.solve(view, self.budget // 4).steps
            stock_unseen = BLANK in view[self.engine.stock]
            if stock_unseen and not rules.passes:
                return [(rules.draw,)]  # looking costs nothing
            puzzle = BitsetPuzzle(rules, view)
            # With few passes, a card is worth playing from the stock before it is needed.
            if lines := (_from_talon(puzzle) if rules.passes else []) + _uncovering_lines(puzzle):
                return puzzle.steps(self._best_on_samples(view, lines, rng))
            if stock_unseen:
                return [(rules.draw,)]
            line = best_first(puzzle, puzzle.start, puzzle.left, LOOK_AHEAD).path
            turns = [
                n for n, (card, _) in enumerate(line, 1) if puzzle.uncovers(puzzle.start, card)
            ]
            return puzzle.steps(line[: turns[0]] if turns else line)

        return once(plan)

    def _best_on_samples(
        self, view: Position, lines: list[list[Play]], rng: SplitMix64
    ) -> list[Play]:
        """The line that does best when the unseen cards are imagined a few different ways."""
        scores = [0.0] * len(lines)
        for _ in range(SAMPLES if len(lines) > 1 else 0):
            puzzle = BitsetPuzzle(self.rules, self.engine.imagine(view, rng))
            for n, line in enumerate(lines):
                scores[n] += _rollout(puzzle, line)
        return lines[scores.index(max(scores))]


def _depth(state: State) -> int:
    return state[2].bit_count() * 64 + state[4].bit_count()


def _uncovering_lines(puzzle: BitsetPuzzle) -> list[list[Play]]:
    """The least committing lines that move a rooted card, those off deep columns first."""
    trail: list[tuple[int, Play]] = []
    frontier, seen = [(0.0, -1, puzzle.start)], {puzzle.start}
    found: list[tuple[float, int]] = []
    while frontier and len(trail) < LOOK_AHEAD and len(found) < CHOICES * 3:
        spent, parent, state = heappop(frontier)
        for play, child in puzzle.successors(state):
            if child not in seen:
                seen.add(child)
                trail.append((parent, play))
                cost = spent + 1 + 3 * (child[5] // PASS - state[5] // PASS)
                if puzzle.uncovers(state, play[0]):
                    found.append((cost - puzzle.depth[play[0]] * 0.3, len(trail) - 1))
                else:
                    heappush(frontier, (cost, len(trail) - 1, child))
    return [path_to(at, trail) for _, at in sorted(found)[:CHOICES]]


def _from_talon(puzzle: BitsetPuzzle) -> list[list[Play]]:
    """The first few plays that the stock and waste offer."""
    plays = [
        (child[5], play)
        for play, child in puzzle.successors(puzzle.start)
        if play[0] & puzzle.start[4]
    ]
    return [[play] for _, play in sorted(plays)[:CHOICES]]


def _rollout(puzzle: BitsetPuzzle, line: list[Play]) -> float:
    """How well a short search does after this line: the nearer to no card face down, the better."""
    state = puzzle.start
    for play in line:
        state = dict(puzzle.successors(state)).get(play, state)
    frontier, seen, best = [(0.0, 0, state)], {state}, puzzle.cost(state)
    while frontier and len(seen) < ROLLOUT:
        for _, child in puzzle.successors(heappop(frontier)[2]):
            if child not in seen:
                if not child[2]:
                    return 52  # more than any cost can fall
                seen.add(child)
                best = min(best, cost := puzzle.cost(child))
                heappush(frontier, (cost, -len(seen), child))
    return -best


def _rules(engine: Engine) -> KlondikeRules | None:
    going_home, draw = home_rule(engine), waste_rule(engine)
    if going_home is None or draw is None or has_shapes(engine):
        return None
    spread, builds = engine.spread, rules_of(engine, MoveRule)
    home, drawn = builds.pop(going_home).to, rules_of(engine, DrawRule)[draw]
    tables = set(spread.groups) - {"stock", drawn.to, home}
    deck = spread.declared.deck
    if len(tables) != 1 or len(deck.suits) != 4 or deck.copies != 1:
        return None
    [table], [waste] = tables, spread.groups[drawn.to]
    sources = {source for rule in builds.values() for source in rule.move}
    for rule in builds.values():
        runs = isinstance(rule.lift, Relation) and only((rule.lift,), "down", "alternate")
        if not (rule.to == table and only(rule.fit, "down", "alternate")):
            return None
        if rule.empty != deck.ranks[-1:] or not (
            runs and rule.move == (table,) if table in rule.move else rule.lift == "one"
        ):
            return None
    columns = [spread.piles[at] for at in spread.groups[table]]
    if (
        sources - {home} != {table, drawn.to}
        or any(pile.hidden != max(pile.deal - 1, 0) or pile.holds for pile in columns)
        or spread.piles[waste].deal
        or spread.declared.piles[home].collect
        or (home in sources and spread.declared.piles[home].start)
    ):
        return None
    passes = None if drawn.passes == "unlimited" else drawn.passes
    piles = spread.groups[table], spread.groups[home], waste
    return KlondikeRules(
        engine, *piles, draw, drawn.count, passes, home in sources, card_bits(engine)
    )
