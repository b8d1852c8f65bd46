"""No verdict is wrong: against brute force on small decks, and known verdicts on full ones."""

import random
from pathlib import Path

import pytest

from divination.cards.card import from_codes
from divination.game.auto import play
from divination.rules.catalogue import bundled_catalogue
from divination.rules.referee import Referee
from divination.solvers.engine import engine_for
from divination.solvers.registry import decide, solver_for
from divination.solvers.same_rank.solver import RankSearch
from tests.small_games import SMALL

DEALS = 40
KNOWN = [
    line.split("\t")
    for line in (Path(__file__).parents[1] / "data" / "verdicts.tsv").read_text().splitlines()
    if not line.startswith("#")
]


def brute_force(engine, start):
    """Every legal move, and no shortcut but the order of a group's unordered piles."""
    spans = [
        slice(piles[0], piles[-1] + 1)
        for name, piles in engine.spread.groups.items()
        if name in ("home", "cell")
    ]
    stack, seen = [start], set()
    while stack:
        position = stack.pop()
        if not engine.left(position):
            return "found"
        for step in engine.steps(position):
            child = list(engine.play(position, step))
            for span in spans:
                child[span] = sorted(child[span])
            if (child := tuple(child)) not in seen:
                seen.add(child)
                stack.append(child)
    return "none"


def wins(spread, deck, steps):
    referee = Referee(spread)
    return referee.left(referee.replay(deck, steps)[1][-1]) == 0


def compare_with_brute_force(spread, seeds):
    """From the deal on even seeds, and from some way into a random game on odd ones."""
    engine, ways = engine_for(spread), []
    for seed in seeds:
        deck, chance, before = spread.shuffle(seed), random.Random(seed), []
        position = engine.deal(deck)
        for _ in range(seed % 2 * chance.randrange(12)):
            if engine.left(position) and (steps := engine.steps(position)):
                before.append(chance.choice(steps))
                position = engine.play(position, before[-1])
        way, steps, _ = decide(engine, position)
        assert way == brute_force(engine, position), seed
        assert way == "none" or wins(spread, deck, [*before, *steps]), seed
        ways.append(way)
    return ways


@pytest.mark.parametrize("name", SMALL)
def test_each_solver_agrees_with_brute_force(name):
    solver, spread = SMALL[name]
    assert type(solver_for(engine_for(spread))).__name__ == solver
    assert set(compare_with_brute_force(spread, range(DEALS))) == {"found", "none"}


@pytest.mark.parametrize("name", SMALL)
def test_a_crossroads_parts_the_winnable_from_the_lost(name):
    spread = SMALL[name][1]
    engine = engine_for(spread)
    for seed in range(0, 30, 2):
        game = play(spread, spread.shuffle(seed))
        steps, at = [move.step for move in game.moves], game.crossroads and game.crossroads.at
        if at is None:
            # Not lost by any move: won, hopeless from the start, or given up while still alive.
            end = engine.after(engine.deal(game.deck), steps)
            assert game.way == "none" or brute_force(engine, end) == "found"
        else:
            before = engine.after(engine.deal(game.deck), steps[:at])
            assert brute_force(engine, before) == "found"
            assert brute_force(engine, engine.play(before, steps[at])) == "none"


@pytest.mark.parametrize("name", sorted({name for name, *_ in KNOWN}))
def test_no_verdict_contradicts_a_known_one(name):
    spread = bundled_catalogue().find(name)
    engine = engine_for(spread)
    deals = [(label, from_codes(deck.split())) for each, label, deck in KNOWN if each == name]
    decided = 0
    for label, deck in deals:
        way, steps, _ = decide(engine, engine.deal(deck), solver_for(engine).budget // 4)
        assert way in (label, "unknown")
        assert way != "found" or wins(spread, deck, steps)
        decided += way == label
    assert decided >= len(deals) / 2


def test_a_deal_that_needs_a_card_back_from_home_is_won():
    spread = bundled_catalogue().find("klondike")
    engine = engine_for(spread)
    deck = from_codes([deck for name, _, deck in KNOWN if name == "klondike"][-1].split())
    way, steps, _ = decide(engine, engine.deal(deck))
    moves, _ = Referee(spread).replay(deck, steps)
    assert way == "found"
    assert any(move.source and move.source.startswith("home") for move in moves)


@pytest.mark.parametrize("name", ["freecell", "klondike", "spider-one", "mahjong", "pyramid"])
def test_a_spent_budget_is_unknown_and_never_none(name):
    spread = bundled_catalogue().find(name)
    engine = engine_for(spread)
    deals = (engine.deal(spread.shuffle(seed)) for seed in range(20))
    winnable = next(deal for deal in deals if decide(engine, deal).way == "found")
    assert decide(engine, winnable, budget=3).way == "unknown"


@pytest.mark.parametrize("name", ["same rank", "same rank, deep"])
def test_ranks_are_said_to_deadlock_only_in_a_lost_deal(name):
    """Small deals are decided before this test is reached, so it is called by itself."""
    spread = SMALL[name][1]
    engine, ways = engine_for(spread), set()
    for seed in range(150):
        start, ranks = engine.deal(spread.shuffle(seed)), random.Random(seed).sample(range(5), 5)
        if RankSearch(engine, start)._has_deadlock(ranks, allowance=30, budget=10_000):
            ways.add(brute_force(engine, start))
    assert ways == {"none"}
