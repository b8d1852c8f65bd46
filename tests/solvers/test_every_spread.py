"""What holds for all of our spreads, on seeded deals."""

import random

import pytest

from benchmarks.odds_table import deals_for, entries, sample_of_play
from divination.odds.statistics import Odds
from divination.odds.stored import shipped
from divination.rules.catalogue import bundled_catalogue
from divination.rules.referee import Referee
from divination.rules.table import deal
from divination.solvers.engine import BLANK, UNSEEN, engine_for
from divination.solvers.registry import play_fairly
from tests.playthroughs import FOLDER, steps_in, transcript

SPREADS = list(bundled_catalogue())
every_spread = pytest.mark.parametrize("spread", SPREADS, ids=lambda spread: spread.id)


def test_there_are_28_with_the_principal_six_first():
    assert [spread.declared.principal for spread in SPREADS] == [True] * 6 + [False] * 22


@every_spread
def test_cards_are_conserved_and_engine_and_referee_agree(spread):
    engine, referee = engine_for(spread), Referee(spread)
    for seed in range(3):
        deck, chance, gone = spread.shuffle(seed), random.Random(seed), []
        table, position, seen = deal(spread, deck), engine.deal(deck), set()
        for _ in range(120):
            lying = [card for pile in table.piles for card in pile]
            assert sorted(lying + gone) == sorted(spread.cards)
            seen |= set(lying) - table.down
            assert position[:-1] == tuple(
                bytes(engine.code[card.face] + UNSEEN * (card not in seen) for card in pile)
                for pile in table.piles
            )
            assert engine.left(position) == referee.left(table)
            if not referee.left(table):
                break
            legal = referee.legal(table)
            assert sorted(engine.steps(position)) == sorted(move.step for move in legal)
            if not legal:
                break
            move = chance.choice(legal)
            table, position = referee.play(table, move), engine.play(position, move.step)
            gone += move.cards if move.verb == "remove" or move.hit else ()
            if move.verb == "redeal" and getattr(spread.rules[move.step[0]], "shuffle", False):
                seen -= table.down


def with_unseen_shuffled(spread, deck, steps, chance):
    _, tables = Referee(spread).replay(deck, steps)
    unseen = set.intersection(*(set(table.down) for table in tables))
    others = [card for card in deck if card in unseen]
    chance.shuffle(others)
    return tuple(others.pop() if card in unseen else card for card in deck)


@pytest.mark.parametrize(
    "name", ["russian", "four-pile-omen", "klondike", "klondike-three", "spider", "mahjong"]
)
def test_shuffling_the_cards_never_seen_does_not_change_the_game(name):
    spread = bundled_catalogue().find(name)
    engine = engine_for(spread)
    for seed in range(20):
        deck = spread.shuffle(seed)
        game = play_fairly(engine, engine.deal(deck))
        other = with_unseen_shuffled(spread, deck, game[0], random.Random(seed))
        if other != deck:
            assert play_fairly(engine, engine.deal(other)) == game
            return
    pytest.fail("every card was seen in every game")


@every_spread
def test_the_players_view_is_the_same_whatever_the_unseen_cards_are(spread):
    engine, deck = engine_for(spread), spread.shuffle(2)
    view = engine.view(engine.deal(deck))
    other = with_unseen_shuffled(spread, deck, [], random.Random(0))
    assert engine.view(engine.deal(other)) == view
    assert b"".join(view).count(BLANK) == len(deal(spread, deck).down)


@every_spread
def test_the_recorded_playthrough_still_holds(spread):
    recorded = (FOLDER / f"{spread.id}.txt").read_text()
    assert transcript(spread, steps_in(recorded)) == recorded


@every_spread
def test_the_shipped_odds_are_for_these_rules_and_this_player(spread):
    """If not, run `python -m benchmarks.odds_table ID`."""
    for name, each in entries(spread).items():
        entry = shipped()[name]
        assert (entry["rules"], entry["play"]) == (each.fingerprint, sample_of_play(each))
        assert Odds.from_json(entry).deals == sum(entry["ways"].values()) == deals_for(spread)
