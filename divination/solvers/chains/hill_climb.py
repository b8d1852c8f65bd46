"""Finds a chain by swapping cards in a shuffled deck, keeping each swap that is no step back.

A run of folds starts at the right of the row and eats leftwards, so it can be lengthened a card at
a time. That reaches long runs that dealing forwards never meets, but it can prove nothing.
"""

from divination.cards.shuffle import SplitMix64
from divination.solvers.chains.request import Problem

IDLE_SWAPS = 20  # swaps without a gain before giving up, for each card that is free


def climb(problem: Problem, random: SplitMix64, budget: int) -> tuple[bytes | None, int]:
    """One attempt: a chain or None, and the positions that it took."""
    order = [pin or 0 for pin in problem.pins]
    places, cards = list(problem.open), random.shuffled(problem.free)
    if problem.target is not None:
        at = random.shuffled(problem.target_places())[0]
        if at in places:
            places.remove(at)
            cards.remove(problem.target)
            order[at] = problem.target
    for at, card in zip(places, cards, strict=True):
        order[at] = card

    best, spent, idle = _distance(problem, order), problem.size, 0
    while best and idle < IDLE_SWAPS * len(places) and spent < budget:
        a, b = (places[n] for n in divmod(random.below(len(places) ** 2), len(places)))
        order[a], order[b] = order[b], order[a]
        distance = _distance(problem, order)
        spent += problem.size
        idle = 0 if distance < best else idle + 1
        if distance <= best:
            best = distance
        else:
            order[a], order[b] = order[b], order[a]
    return None if best else bytes(order), spent


def _distance(problem: Problem, order: list[int]) -> int:
    """The folds that the target lacks and the piles too many: 0 for a chain."""
    row: list[int] = []
    lay, last = problem.lay, problem.size - 1
    folds = [lay(row, card, at == last) for at, card in enumerate(order)]
    lacking = 0
    if problem.target is not None:
        lacking = max(0, problem.folds - folds[order.index(problem.target)])
    return lacking + max(0, len(row) - problem.piles)
