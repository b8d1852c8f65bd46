"""Our measurements against figures from elsewhere, and the arithmetic on them."""

from collections import deque
from math import exp, lgamma, log, log1p

import pytest

from divination.odds.measure import measure
from divination.odds.statistics import Odds, wilson
from divination.odds.stored import shipped
from divination.rules.catalogue import bundled_catalogue

# The share of deals with a way, from other programs and from the literature: least and most.
REFERENCE = {
    "handkerchief": (0.227, 0.239),
    "russian": (0.057, 0.067),
    "pyramid": (0.65, 0.67),
    "three-of-a-kind": (0.28, 0.35),
    "medici": (0.0075, 0.0077),
    "four-pile-omen": (0.0855, 0.0865),
    "klondike": (0.905, 0.905),
    "klondike-three": (0.819, 0.819),
    "spider": (0.96, 1),
    "freecell": (0.99999, 0.99999),
    "golf": (0.45, 0.45),
    "mahjong": (0.97, 0.97),
    "roll-call": (0, 0),
    "four-aces": (1 / 3000, 1 / 3000),
    "pyramid-clear": (998 / 1500, 998 / 1500),
    "medici-52": (0.00095, 0.00105),
}


def at_most(count, deals, share):
    """The binomial chance of no more than `count` in `deals`."""
    if share in (0, 1):
        return float(count >= share * deals)
    return sum(
        exp(
            lgamma(deals + 1)
            - lgamma(n + 1)
            - lgamma(deals - n + 1)
            + n * log(share)
            + (deals - n) * log1p(-share)
        )
        for n in range(count + 1)
    )


def within_chance(least, most, found, unknown, deals):
    """Whether a share in that range gives so many ways, or so few, once in a thousand times."""
    so_many, so_few = 1 - at_most(found - 1, deals, most), at_most(found + unknown, deals, least)
    return min(so_many, so_few) > 0.001


def measured(name, deals, **options):
    return deque(measure(bundled_catalogue().find(name), deals, **options), maxlen=1)[0]


@pytest.mark.parametrize("name", REFERENCE)
def test_the_shipped_bounds_agree_with_the_reference(name):
    ways = shipped()[name]["ways"]
    assert within_chance(*REFERENCE[name], ways["found"], ways["unknown"], sum(ways.values()))


@pytest.mark.parametrize(("name", "deals"), [("medici", 4_000), ("four-pile-omen", 4_000)])
def test_fresh_deals_without_choices_agree_with_the_reference(name, deals):
    assert within_chance(*REFERENCE[name], measured(name, deals, seed=7).came_out, 0, deals)


def test_a_survey_is_the_same_on_any_number_of_cores():
    assert measured("russian", 12, jobs=1) == measured("russian", 12, jobs=3)


def test_the_interval_is_wilsons():
    assert wilson(10, 100) == pytest.approx((0.0552, 0.1744), abs=1e-4)
    assert wilson(0, 100) == (0, pytest.approx(0.0370, abs=1e-4))


def test_failures_are_placed_without_the_wins():
    assert Odds({0: 50, 2: 3, 4: 5, 9: 7}).failures(4) == (3, 5, 7)
