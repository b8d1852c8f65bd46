"""The answer: an ending graded against the way this spread's deals usually end."""

from fractions import Fraction
from typing import Literal

from divination.game.record import Game
from divination.odds.statistics import Odds
from divination.reading.result import Answer

# The three kinds of `almost` must be told apart, since only `near` is a near miss.
Standing = Literal["out", "near", "better", "reach", "not-yet", "no"]

_FAILURES: tuple[Answer, ...] = ("almost", "not-yet", "no")


def place(left: int, odds: Odds) -> Fraction:
    """Where a failure stands among the measured ones, from 0 (nearest) to 1. Ties share a place."""
    nearer, level, further = odds.failures(left)
    failed = nearer + level + further
    return Fraction(2 * nearer + level, 2 * failed) if failed else Fraction(1, 2)


def grade(left: int, way: str, odds: Odds) -> Answer:
    if not left:
        return "yes"
    where = place(left, odds)
    step = (where > Fraction(1, 5)) + (where > Fraction(3, 5))
    return _FAILURES[max(0, step - (way == "found"))]


def standing(game: Game, odds: Odds, cards: int) -> Standing:
    """The answer, with the grounds for an `almost`. `cards` is how many there were to clear."""
    answer = grade(game.left, game.way, odds)
    if answer == "yes":
        return "out"
    if answer != "almost":
        return answer
    if grade(game.left, "unknown", odds) != "almost":
        return "reach"
    return "near" if 6 * game.left <= cards else "better"
