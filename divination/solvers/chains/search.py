"""Finds chains by hill climbing and exhaustive search in turn, and has the referee replay each."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from divination.cards.card import Deck, numbered
from divination.cards.shuffle import SplitMix64, checked_seed
from divination.errors import BadInput, DivinationError
from divination.messages import tr, trn
from divination.rules.referee import IllegalMove, Referee
from divination.rules.spread import Spread
from divination.rules.table import deal
from divination.solvers.chains.exhaustive import ExhaustiveSearch
from divination.solvers.chains.hill_climb import climb
from divination.solvers.chains.request import Problem, Request
from divination.solvers.engine import engine_for

EXHAUSTIVE_TURN = 20_000  # positions in one turn of the exhaustive search


class NoChain(BadInput):
    """It is proved that no order of the deck meets the request."""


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


def chains(spread: Spread, request: Request, seed: int, budget: int) -> Iterator[Chain]:
    """Distinct chains, each within `budget` positions. They end only when no more exist."""
    problem, random = Problem(spread, request), SplitMix64(checked_seed(seed))
    if reason := _plainly_impossible(problem):
        raise NoChain(reason)
    known: set[bytes] = set()
    exhaustive, faces = ExhaustiveSearch(problem, random, known), engine_for(spread).faces
    left = budget
    while left > 0:
        order, spent = climb(problem, random, left)
        left -= spent
        if order is None or order in known:
            order, spent = exhaustive.attempt(min(left, EXHAUSTIVE_TURN))
            left -= spent
        if order:
            known.add(order)
            left = budget
            yield _replayed(spread, request, numbered(faces[code] for code in order))
        elif exhaustive.exhausted and known:
            return
        elif exhaustive.exhausted:
            raise NoChain(tr("No such chain exists: every order that fits has been ruled out."))
    raise OutOfBudget(_out_of_budget(budget, found_any=bool(known)))


def _out_of_budget(budget: int, found_any: bool) -> str:
    advice = tr("One may still exist: raise --budget, pin fewer cards or ask for fewer folds.")
    if found_any:
        result = trn(
            "No further chain was found within the budget of {n:,} position.",
            "No further chain was found within the budget of {n:,} positions.",
            budget,
        )
    else:
        result = trn(
            "No chain was found within the budget of {n:,} position.",
            "No chain was found within the budget of {n:,} positions.",
            budget,
        )
    return f"{result} {advice}"


def _plainly_impossible(problem: Problem) -> str | None:
    """Why no chain can meet the request, where that shows without a search."""
    last, span = problem.size - 1, problem.span
    if problem.piles < min(span, problem.size):
        return trn(
            "No such chain exists: the row never folds to fewer than {n} pile.",
            "No such chain exists: the row never folds to fewer than {n} piles.",
            span,
        )
    if problem.piles == span <= last and not problem.may_fold(last, problem.pins[last]):
        return trn(
            "No such chain exists: the last card must match the card {n} place back.",
            "No such chain exists: the last card must match the card {n} places back.",
            span,
        )
    if problem.folds > (most := max(0, problem.size - span)):
        return trn(
            "No such chain exists: no card can cause more than {n} fold.",
            "No such chain exists: no card can cause more than {n} folds.",
            most,
        )
    if problem.target is not None and not problem.target_places():
        return trn(
            "No such chain exists: the target needs {before} or more cards before it and must "
            "match the card {n} place back, which the pattern does not allow.",
            "No such chain exists: the target needs {before} or more cards before it and must "
            "match the card {n} places back, which the pattern does not allow.",
            span,
            before=problem.folds + span - 1,
        )
    return None


def _replayed(spread: Spread, request: Request, deck: Deck) -> Chain:
    """The blocks as the referee plays them. The search's own count is never shown."""
    referee, table = Referee(spread), deal(spread, deck)
    folds: list[int] = []  # for each card dealt
    while moves := referee.legal(table):
        table = referee.play(table, moves[0])
        if moves[0].verb == "fold":
            folds[-1] += 1
        else:
            folds.append(0)
    if referee.left(table) or (
        request.target and folds[deck.index(request.target)] < request.folds
    ):
        raise IllegalMove(f"The referee refused a chain in {spread.id}.")
    ends = [at + 1 for at, count in enumerate(folds) if count or at == len(deck) - 1]
    blocks = (Block(deck[a:b], folds[b - 1]) for a, b in zip([0, *ends], ends, strict=False))
    return Chain(deck, tuple(blocks))
