"""The search for chains, held against the referee and against brute force on small decks."""

import random
from itertools import islice, permutations

import pytest

from divination.cards.card import numbered
from divination.cards.notation import read_card
from divination.cards.typed import typed_pattern
from divination.errors import BadInput
from divination.rules.catalogue import load_catalogue
from divination.rules.referee import Referee
from divination.rules.schema import Declaration
from divination.rules.spread import Spread
from divination.rules.table import deal
from divination.solvers.chains.request import Request
from divination.solvers.chains.search import NoChain, OutOfBudget, chains

MEDICI = load_catalogue().find("medici")
BUDGET = 500_000


def request_for(pattern="", target=None, folds=1):
    return Request(typed_pattern(pattern, MEDICI.cards), target and read_card(target), folds)


def first(count, wanted, spread=MEDICI, seed=1):
    return list(islice(chains(spread, wanted, seed, BUDGET), count))


def meets(spread, wanted, deck):
    referee, table = Referee(spread), deal(spread, deck)
    folds = dict.fromkeys(deck, 0)
    while moves := referee.legal(table):
        if moves[0].verb == "draw":
            arrived = moves[0].cards[0]
        else:
            folds[arrived] += 1
        table = referee.play(table, moves[0])
    pinned = all(pin in (None, card.face) for pin, card in zip(wanted.pattern, deck, strict=False))
    return (
        pinned
        and not referee.left(table)
        and folds.get(wanted.target, wanted.folds) >= wanted.folds
    )


def small(deck, match, gap=1, piles=2, **draw):
    moves = {
        "fold": {"fold": "line", "gap": gap, "match": match, "forced": True},
        "draw": {"draw": "stock", "to": "line", **draw},
    }
    entry = {"name": "Small", "deck": deck, "piles": {"line": {"row": True}, "stock": {}}}
    win = {"empty": "stock", "piles": {"line": piles}}
    return Spread("small", Declaration.model_validate({**entry, "moves": moves, "win": win}))


ALIKE = [{"suit": "same"}, {"rank": "same"}]
NINE = {"ranks": ["J", "Q", "K"], "suits": ["C", "D", "H"]}
SMALL = {
    "plain": small(NINE, ALIKE),
    "twins": small({"ranks": ["Q", "K"], "suits": ["C", "D"], "copies": 2}, ALIKE),
    "neighbours": small(NINE, ALIKE, gap=0, piles=1),
    "wide": small(NINE, ALIKE, gap=2, piles=3),
    "one way, ends early": small(NINE, [{"rank": "up"}, {"suit": "same"}], piles=4),
}


@pytest.mark.parametrize("name", SMALL)
def test_exactly_the_chains_that_brute_force_finds(name):
    spread, chance, totals = SMALL[name], random.Random(name), []
    for seed in range(8):
        deck = [card.face for card in spread.shuffle(seed)]
        blanks = chance.sample(range(len(deck)), 4)
        pattern = [None if at in blanks else card for at, card in enumerate(deck)]
        wanted = Request(pattern, chance.choice([None, chance.choice(deck)]), chance.randint(1, 3))
        orders = {
            numbered(pin or next(free) for pin in pattern)
            for free in map(iter, permutations(deck[at] for at in blanks))
        }
        expected = sorted(order for order in orders if meets(spread, wanted, order))
        try:
            found = [chain.deck for chain in chains(spread, wanted, seed, BUDGET)]
        except NoChain:
            found = []
        assert sorted(found) == expected
        totals.append(len(found))
    assert min(totals) == 0 < max(totals)


@pytest.mark.parametrize(
    "wanted",
    [
        request_for("Вп 9к ? ? Дб 7ч", "Тч", 8),
        request_for("JS 9C ? ? QD ? ? ? ? ? ? AH", "AH", 8),
        request_for("?" * 33 + "7H 8C AH"),
        request_for("", "QS", 25),
    ],
)
def test_chains_meet_the_request(wanted):
    found = first(3, wanted)
    assert len(found) == 3
    for chain in found:
        assert sorted(chain.deck) == sorted(MEDICI.cards)
        assert meets(MEDICI, wanted, chain.deck)
        assert sum((block.cards for block in chain.blocks), ()) == chain.deck
        assert all(block.folds for block in chain.blocks)
        assert sum(block.folds for block in chain.blocks) == 34


def test_a_seed_fixes_the_chains_and_they_differ_throughout():
    wanted = request_for("JS 9C ? ? QD 7H", "AH", 8)
    found = first(10, wanted)
    assert first(2, wanted) == found[:2] != first(2, wanted, seed=2)
    for at in (2, 3, *range(6, 36)):
        assert len({chain.deck[at] for chain in found}) > 3


def test_a_whole_deck_is_its_own_only_chain():
    (chain,) = first(1, request_for())
    assert first(5, Request(chain.deck)) == [chain]


@pytest.mark.parametrize(
    ("wanted", "reason"),
    [
        (request_for("", "AH", 35), "more than 34 folds"),
        (request_for("?" * 20 + "6C ? AH", "AH"), "must match"),
        (request_for("?" * 33 + "6C ? AH"), "the last card"),
        (request_for("6C 7D 8H 9S 8C", "8C", 2), "ruled out"),
    ],
)
def test_what_cannot_be_met_is_proved(wanted, reason):
    with pytest.raises(NoChain, match=reason):
        first(1, wanted)


def test_a_spent_budget_proves_nothing():
    with pytest.raises(OutOfBudget, match="may still exist"):
        next(chains(MEDICI, request_for("", "AH", 30), 1, budget=100))


@pytest.mark.parametrize("spread", [load_catalogue().find("golf"), small(NINE, ALIKE, count=2)])
def test_other_games_have_no_chains(spread):
    with pytest.raises(BadInput, match="has no chains"):
        first(1, Request(), spread)
