"""No verdict is wrong: against brute force on small decks, and known verdicts on full ones."""

import random
from itertools import pairwise
from pathlib import Path

import pytest

from divination.cards.card import from_codes
from divination.game.auto import play
from divination.rules.catalogue import bundled_catalogue
from divination.rules.referee import Referee
from divination.solvers.engine import engine_for
from divination.solvers.general.solver import GeneralSolver
from divination.solvers.klondike.bitsets import BitsetPuzzle
from divination.solvers.klondike.habit import Habit
from divination.solvers.klondike.relaxed import PrunedPuzzle
from divination.solvers.neighbours import Clearances
from divination.solvers.pairs.blocking import bits
from divination.solvers.pyramid.adjacent import adjacent_finder
from divination.solvers.pyramid.solver import PyramidSearch
from divination.solvers.registry import decide, play_fairly, solver_for
from tests.small_games import SMALL, carrying, optional, random_walk
from tests.solvers.generated_rules import check

DEALS = 40
HARD_FREECELL = (
    "9H JD AH KC 10S 3S 9D 2S 6C JS 8H 10C 4S QS 5D 8S 4H JC AC 9C 2C 5C 7S 8C AD 7C "
    "2D 8D 5H QC 6S 10D 5S 6H KS JH 3C QD 3H 2H 4D AS KH QH 6D 7H 10H 9S KD 4C 7D 3D"
)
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
def test_choosing_a_plan_for_each_rank_agrees_with_brute_force(name, monkeypatch):
    """Small deals are decided by the quick try, so it is left out, and restarts come at once."""
    monkeypatch.setattr("divination.solvers.same_rank.solver.QUICK_TRY", 0)
    monkeypatch.setattr("divination.solvers.same_rank.plans.FIRST_RESTART", 1)
    assert set(compare_with_brute_force(SMALL[name][1], range(100, 250))) == {"found", "none"}


def test_a_hard_three_of_a_kind_is_unknown_until_the_budget_allows_a_proof():
    engine = engine_for(spread := bundled_catalogue().find("three-of-a-kind"))
    deal = engine.deal(spread.shuffle(6201397889258424))
    assert [decide(engine, deal, n).way for n in (100, 1_000, 10_000)] == [*["unknown"] * 2, "none"]


@pytest.mark.parametrize("name", ["klondike", "klondike by threes", "klondike, no way back"])
def test_the_easier_klondike_is_lost_only_in_a_lost_deal(name):
    engine, ways = engine_for(spread := SMALL[name][1]), set()
    rules = solver_for(engine).rules
    for seed in range(120):
        puzzle = BitsetPuzzle(rules, start := engine.deal(spread.shuffle(seed)))
        pruned = PrunedPuzzle(rules, puzzle, allowance=10_000)
        if list(puzzle.successors(puzzle.start)) and not list(pruned.successors(puzzle.start)):
            ways.add(brute_force(engine, start))
    assert ways == {"none"}


def test_habit_alone_turns_up_every_card_in_a_good_share_of_deals():
    engine = engine_for(spread := bundled_catalogue().find("klondike-three"))
    rules = solver_for(engine).rules
    puzzles = [BitsetPuzzle(rules, engine.deal(spread.shuffle(seed))) for seed in range(200)]
    assert sum(not Habit(each).play_out(each, each.start)[2] for each in puzzles) >= 50


@pytest.mark.parametrize("name", ["pyramid", "pyramid-21"])
def test_adjacent_pairs_are_those_that_a_walk_through_the_talon_finds(name):
    engine, rng = engine_for(spread := bundled_catalogue().find(name)), random.Random(0)
    for seed in range(20):
        graph = PyramidSearch(solver_for(engine), engine.deal(spread.shuffle(seed))).graph
        adjacent, whole = adjacent_finder(graph), graph.all & ~graph.laid
        for talon in (0, whole, *(whole & rng.getrandbits(52) for _ in range(30))):
            walked = [b for a, b in pairwise(bits(talon)) if graph.mates[b] >> a & 1]
            assert list(bits(adjacent(talon))) == walked


@pytest.mark.parametrize("seed", [573, 618, 683, 1405])
def test_a_card_that_could_go_home_is_kept_to_carry_others(seed):
    spread = carrying(columns=3, deal=1)
    engine, deck = engine_for(spread), spread.shuffle(seed)
    assert wins(spread, deck, decide(engine, engine.deal(deck)).steps)


def test_a_freecell_deal_that_misleads_a_greedy_search_is_won():
    spread, deck = bundled_catalogue().find("freecell"), from_codes(HARD_FREECELL.split())
    engine = engine_for(spread)
    assert wins(spread, deck, decide(engine, engine.deal(deck), 43_000).steps)


@pytest.mark.parametrize("seed", [6143387940475319, 4242265907603034, 4522113614097646])
def test_a_freecell_deal_that_needs_its_cells_filled_early_is_won(seed):
    engine = engine_for(spread := bundled_catalogue().find("freecell"))
    deck = spread.shuffle(seed)
    assert wins(spread, deck, decide(engine, engine.deal(deck), 20_000).steps)


def test_spiders_fallback_counts_the_positions_already_spent():
    engine = engine_for(spread := SMALL["spider"][1])
    general = GeneralSolver(engine)
    deals = (engine.deal(spread.shuffle(seed)) for seed in range(40))
    lost = [deal for deal in deals if decide(engine, deal).way == "none"]
    assert lost
    assert all(decide(engine, deal).spent > general.solve(deal, 10_000).spent for deal in lost)


def test_with_optional_folds_the_player_stops_only_when_none_is_left():
    spread = optional("medici-52", None, "fold", "draw")
    engine = engine_for(spread)
    steps, left = play_fairly(engine, start := engine.deal(spread.shuffle(1)))
    assert left and not engine.steps(engine.after(start, steps))


def test_the_player_does_not_plan_through_a_shuffle():
    spread = optional("roll-call", None, "call")
    engine, deck = engine_for(spread), spread.shuffle(36)
    steps, left = play_fairly(engine, engine.deal(deck))
    assert left == play(bundled_catalogue().find("roll-call"), deck).left
    Referee(spread).replay(deck, steps)


@pytest.mark.parametrize("seed", range(30))
def test_generated_rules_agree_with_brute_force(seed):
    assert check(seed).total()


def test_the_search_of_neighbours_is_right_without_the_quick_try():
    engine, ways = engine_for(spread := SMALL["neighbours"][1]), set()
    solver = solver_for(engine)
    for seed in range(60):
        deck, rng = spread.shuffle(seed), random.Random(seed)
        before, position = random_walk(engine, engine.deal(deck), seed % 9, rng)
        line = Clearances(solver, position, limit=10_000, spent=0).win()
        ways.add(way := brute_force(engine, position))
        assert (line is None) == (way == "none")
        assert line is None or wins(spread, deck, [*before, *solver.steps(position, line)])
    assert ways == {"found", "none"}
