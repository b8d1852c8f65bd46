"""Chains to order: searched for in two ways by turns, then played out by the referee."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from divination.cards.card import Deck, numbered
from divination.cards.shuffle import SplitMix64, checked_seed
from divination.errors import BadInput, DivinationError
from divination.rules.referee import IllegalMove, Referee
from divination.rules.spread import Spread
from divination.rules.table import deal
from divination.solvers.chains.exhaustive import Sweep
from divination.solvers.chains.hill_climb import climb
from divination.solvers.chains.request import Folding, Wish
from divination.solvers.engine import engine_for

SWEEP = 20_000  # positions in one turn of the sweep


class NoChain(BadInput):
    """It is proved that no order of the deck meets the wish."""


class OutOfBudget(DivinationError):
    """The search stopped with nothing proved."""


class Block(NamedTuple):
    """Cards up to one whose arrival causes folds, and how many it causes."""

    cards: Deck
    folds: int


@dataclass(frozen=True)
class Chain:
    deck: Deck
    blocks: tuple[Block, ...]


def chains(spread: Spread, wish: Wish, seed: int, budget: int) -> Iterator[Chain]:
    """Distinct chains, each within `budget` positions. They end only when no more exist."""
    folding, chance = Folding(spread, wish), SplitMix64(checked_seed(seed))
    if reason := _plainly_impossible(folding):
        raise NoChain(f"No such chain exists: {reason}.")
    known: set[bytes] = set()
    sweep, faces = Sweep(folding, chance, known), engine_for(spread).faces
    left = budget
    while left > 0:
        order, spent = climb(folding, chance, left)
        left -= spent
        if order is None or order in known:
            order, spent = sweep.attempt(min(left, SWEEP))
            left -= spent
        if order:
            known.add(order)
            left = budget
            yield _refereed(spread, wish, numbered(faces[code] for code in order))
        elif sweep.exhausted and known:
            return
        elif sweep.exhausted:
            raise NoChain("No such chain exists: every order that fits has been ruled out.")
    raise OutOfBudget(
        f"No {'further ' * bool(known)}chain was found within the budget of {budget:,} positions. "
        "One may still exist: raise --budget, pin fewer cards or ask for fewer folds."
    )


def _plainly_impossible(folding: Folding) -> str | None:
    last = folding.size - 1
    if folding.piles < min(folding.reach, folding.size):
        return f"the row never folds to fewer than {folding.reach} piles"
    if folding.piles == folding.reach <= last and not folding.may_fold(last, folding.pins[last]):
        return f"the last card must match the card {folding.reach} places back"
    if folding.folds > (most := max(0, folding.size - folding.reach)):
        return f"no card can cause more than {most} folds"
    if folding.target is not None and not folding.target_places():
        return (
            f"the target needs {folding.folds + folding.reach - 1} or more cards before it and "
            f"must match the card {folding.reach} places back, which the pattern does not allow"
        )
    return None


def _refereed(spread: Spread, wish: Wish, deck: Deck) -> Chain:
    """The blocks as the referee plays them. The search's own count is never shown."""
    referee, table = Referee(spread), deal(spread, deck)
    folds: list[int] = []  # for each card dealt
    while moves := referee.legal(table):
        table = referee.play(table, moves[0])
        if moves[0].verb == "fold":
            folds[-1] += 1
        else:
            folds.append(0)
    if referee.left(table) or (wish.target and folds[deck.index(wish.target)] < wish.folds):
        raise IllegalMove(f"The referee refused a chain in {spread.id}.")
    ends = [at + 1 for at, count in enumerate(folds) if count or at == len(deck) - 1]
    blocks = (Block(deck[a:b], folds[b - 1]) for a, b in zip([0, *ends], ends, strict=False))
    return Chain(deck, tuple(blocks))
