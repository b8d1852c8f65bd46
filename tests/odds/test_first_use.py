"""A user's spread is measured within a fixed amount of work, and `odds` keeps what it measures."""

import pytest

from divination.odds import measure
from divination.odds.statistics import ENOUGH_DEALS, Odds
from divination.odds.stored import is_first_use, keep_odds, known_odds, odds_for
from divination.rules.catalogue import load_catalogue
from tests.command_line import QUESTION, run

OWN = (
    "spreads: {own: {extends: handkerchief, deck: {ranks: [A, K]}, piles: {table: {deal: [4, 4]}}}}"
)


@pytest.fixture
def own(home):
    home.mkdir()
    (home / "spreads.yaml").write_text(OWN)
    return load_catalogue().find("own")


@pytest.fixture
def deals_cost(monkeypatch):
    def deals_cost(work):
        played = []
        monkeypatch.setattr(measure, "play_counted", lambda *_: played.append(1) or ([], 2, work))
        return played

    return deals_cost


def test_a_quick_spread_is_measured_in_full_and_alike_every_time(own):
    assert is_first_use(own)
    odds = odds_for(own)
    assert odds.deals == 100 and odds.left == measure.measure_briefly(own).left
    assert known_odds(own).left == odds.left and not is_first_use(own)


def test_a_slower_spread_gets_as_many_deals_as_the_work_allows(own, deals_cost):
    deals_cost(measure.FIRST_USE_WORK // 70)
    assert ENOUGH_DEALS < odds_for(own).deals <= 70


def test_a_slow_spread_is_given_up_early_and_not_tried_again(own, deals_cost):
    played = deals_cost(measure.FIRST_USE_WORK // 4)
    assert odds_for(own).deals == odds_for(own).deals == 0
    assert len(played) == 1 and known_odds(own) is None and not is_first_use(own)


def test_a_cache_that_cannot_be_written_costs_one_measuring(own, home, deals_cost):
    (home / "odds").write_text("a file where the folder should be")
    played = deals_cost(1)
    assert odds_for(own) == odds_for(own) and len(played) == 100


def test_odds_measures_and_keeps_what_first_use_could_not(own, monkeypatch):
    monkeypatch.setattr(measure, "FIRST_USE_WORK", 1)
    assert run("ask", QUESTION, "-s", "own", "--json").json["answer"]
    assert "divination odds own" in run("spreads", "own").out
    assert run("spreads", "own", "--json").json[0]["odds"] is None
    assert "are kept" in run("odds", "own", "--deals", 60, "--jobs", 1).err
    assert odds_for(own).deals == 60


def test_fewer_deals_never_replace_more_and_shipped_odds_stay(own):
    assert [keep_odds(own, Odds({0: deals})) for deals in (9, 300, 200)] == [False, True, False]
    assert not keep_odds(load_catalogue().find("golf"), Odds({0: 10**6}))
