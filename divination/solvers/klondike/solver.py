"""Klondike's solver: best-first search over the sets of cards in bitsets.py."""

from divination.rules.schema import DrawRule, MoveRule, Relation
from divination.solvers.base import Solver
from divination.solvers.engine import Engine, Position
from divination.solvers.klondike.bitsets import (
    BitsetPuzzle,
    KlondikeRules,
    State,
    card_bits,
)
from divination.solvers.klondike.relaxed import PrunedPuzzle
from divination.solvers.search import Verdict, mixed_search
from divination.solvers.traits import has_shapes, home_rule, only, rules_of, waste_rule


class KlondikeSolver(Solver):
    budget = 260_000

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
        # A state of the easier game takes as long as three of the real one.
        pruned = PrunedPuzzle(self.rules, puzzle, allowance=budget // 12)
        share = budget - budget // 4
        way, line, spent = mixed_search(pruned, puzzle.start, puzzle.cost, _talon_size, share)
        return Verdict(way, puzzle.steps(line), spent + 3 * pruned.examined)


def _talon_size(state: State) -> int:
    return state[4].bit_count()


def _rules(engine: Engine) -> KlondikeRules | None:
    """The rules in the form that the bitsets need, if they are of this family."""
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
