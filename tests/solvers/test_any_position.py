"""The player takes over from any position that a person can reach, and sees no hidden card."""

import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from divination.rules.catalogue import bundled_catalogue
from divination.rules.referee import Referee
from divination.solvers import base
from divination.solvers.engine import engine_for
from divination.solvers.registry import advise, decide, largest_budget, play_fairly, why_unknown
from tests.small_games import SMALL, random_walk, twin


@pytest.mark.parametrize("spread", list(bundled_catalogue()), ids=lambda spread: spread.id)
def test_advice_after_a_random_walk_is_legal_and_the_same_for_a_twin(spread):
    engine, deck, rng = engine_for(spread), spread.shuffle(5), random.Random(5)
    for length in (7, 30):
        before, position = random_walk(engine, engine.deal(deck), length, rng)
        advice = advise(engine, position)
        Referee(spread).replay(deck, [*before, *advice])
        if (other := twin(position, rng)) != position:
            assert advise(engine, other) == advice


@pytest.mark.parametrize("name", SMALL)
def test_a_game_can_be_finished_from_anywhere(name):
    spread = SMALL[name][1]
    engine, referee = engine_for(spread), Referee(spread)
    for seed in range(12):
        deck, rng = spread.shuffle(seed), random.Random(seed)
        before, position = random_walk(engine, engine.deal(deck), rng.randrange(30), rng)
        steps, left = play_fairly(engine, position)
        assert referee.left(referee.replay(deck, [*before, *steps])[1][-1]) == left
        advice = advise(engine, position)
        assert steps[: len(advice)] == advice


def test_threads_that_share_an_engine_play_the_same_games():
    engines = [engine_for(spread) for _, spread in SMALL.values()]
    deals = [(each, each.deal(each.spread.shuffle(n))) for each in engines for n in range(2)]

    def outcome(deal):
        return play_fairly(*deal), decide(*deal)

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(outcome, deals)) == list(map(outcome, deals))


def test_a_huge_budget_stops_at_the_bound_on_memory(monkeypatch):
    monkeypatch.setattr(base, "MEMORY", 1 << 20)
    spread = bundled_catalogue().find("forty-thieves")
    engine = engine_for(spread)
    verdict = decide(engine, engine.deal(spread.shuffle(1)), 10**15)
    assert (verdict.way, verdict.spent) == ("unknown", largest_budget(engine))
    assert (why_unknown(engine, 10**15), why_unknown(engine, 10)) == ("memory", "budget")
