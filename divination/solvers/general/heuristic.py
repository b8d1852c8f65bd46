"""How far from a win a position looks. This only steers a search, so no verdict depends on it."""

from collections.abc import Callable
from functools import lru_cache, partial
from itertools import pairwise
from typing import NamedTuple

from divination.rules.schema import DrawRule, MoveRule
from divination.solvers.engine import UNSEEN, Engine, Position
from divination.solvers.traits import rules_of


class Weights(NamedTuple):
    card: float  # for each card still to be cleared
    hidden: float  # ... that lies face down
    loose: float  # ... that fits the card under it, but could not move with it
    stray: float  # ... that does not fit the card under it
    burying: float  # ... that lies over a card needed sooner
    pile: float  # for each pile in use, where an empty one is worth having
    waste: float  # for each card in a waste
    step_cost: float  # for each move made


ANY_SUIT = Weights(card=2, hidden=3, loose=1, stray=1, burying=2, pile=2.5, waste=1, step_cost=0.05)
IN_SUIT = Weights(card=1, hidden=3, loose=1, stray=3, burying=1, pile=3, waste=3, step_cost=0.05)


class Heuristic:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        fits = [fit for rule in rules_of(engine, MoveRule).values() for fit in rule.fit]
        self._in_suit = bool(fits) and all(fit.suit == "same" for fit in fits)
        self._suit = [face.suit for face in engine.faces]
        self.weights = IN_SUIT if self._in_suit else ANY_SUIT
        costs = {name: self._cost_in(name) for name in engine.spread.declared.win.empty}
        self._costs = [(at, costs[engine.spread.piles[at].group]) for at in engine.spread.to_clear]
        # Where the game is to leave few piles, each one in use counts.
        for piles in map(engine.spread.groups.__getitem__, engine.spread.declared.win.piles):
            self._costs += [(at, self._in_use) for at in piles]

    def __call__(self, position: Position) -> float:
        return sum([cost(position[at]) for at, cost in self._costs])

    def _in_use(self, pile: bytes) -> float:
        return self.weights.card if pile else 0

    def _cost_in(self, group: str) -> Callable[[bytes], float]:
        engine, weights = self._engine, self.weights
        if group == "stock":
            return lambda pile: weights.card * len(pile)
        drawn_onto = any(rule.to == group for rule in rules_of(engine, DrawRule).values())
        if drawn_onto and len(engine.spread.groups[group]) == 1:
            return lambda pile: (weights.card + weights.waste) * len(pile)
        builds = [rule for rule in rules_of(engine, MoveRule).values() if rule.to == group]
        return lru_cache(1 << 14)(partial(self._column, builds))

    def _column(self, builds: list[MoveRule], pile: bytes) -> float:
        engine, weights, suit = self._engine, self.weights, self._suit
        cost = weights.card * len(pile) + weights.hidden * sum(card >= UNSEEN for card in pile)
        if pile and any(rule.empty for rule in builds):
            cost += weights.pile
        known = [card % UNSEEN for card in pile if card % UNSEEN < len(engine.faces)]
        fits = engine.fits(*(relation for rule in builds for relation in rule.fit))
        lifts = [rule.lift for rule in builds if not isinstance(rule.lift, str)]
        runs = engine.fits(*lifts) if lifts else fits
        if known:
            cost += weights.stray
        for under, card in pairwise(known):
            if under not in runs[card]:
                cost += weights.loose if under in fits[card] else weights.stray
        for n, card in enumerate(known):
            under_it = (c for c in known[:n] if not self._in_suit or suit[c] == suit[card])
            cost += weights.burying * any(engine.order[c] < engine.order[card] for c in under_it)
        return cost
