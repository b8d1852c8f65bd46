"""The answer: an ending graded against the way this spread's deals usually end."""

from fractions import Fraction
from typing import Literal

from divination.game.record import Game
from divination.odds.statistics import Odds
from divination.reading.result import Answer

# The three kinds of `almost` must be told apart, since only `near` is a near miss.
Standing = Literal["out", "near", "better", "reach", "not-yet", "no"]
_FAILURES: tuple[Answer, ...] = ("almost", "not-yet", "no")


def place(left: int, odds: Odds, total: int) -> Fraction:
    """Where a failure stands among the measured ones, from 0 (nearest) to 1. Ties share a place.

    Where no deals were measured, it is the share of the `total` work that was left.
    """
    if not odds.deals:
        return Fraction(left, max(left, total))
    nearer, level, further = odds.failures(left)
    failed = nearer + level + further
    return Fraction(2 * nearer + level, 2 * failed) if failed else Fraction(1, 2)


def grade(left: int, odds: Odds, total: int, *, missed: bool = False) -> Answer:
    """`missed`: there was a way, and the play that was tried did not find it."""
    if not left:
        return "yes"
    where = place(left, odds, total)
    step = (where > Fraction(1, 5)) + (where > Fraction(3, 5))
    return _FAILURES[max(0, step - missed)]


def standing(game: Game, odds: Odds, total: int) -> Standing:
    """The answer, with the grounds for an `almost`."""
    answer = grade(game.left, odds, total, missed=game.way == "found" and not game.cut_short)
    if answer == "yes":
        return "out"
    if answer != "almost":
        return answer
    if grade(game.left, odds, total) != "almost":
        return "reach"
    return "near" if 6 * game.left <= total or not odds.deals else "better"


def answer_for(standing: Standing) -> Answer:
    if standing == "out":
        return "yes"
    return standing if standing == "not-yet" or standing == "no" else "almost"
