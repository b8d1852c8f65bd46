"""Each form of question gets an answer of that form, and no card overrules it."""

from collections import Counter

import pytest

import divination
from divination.cards.card import BY_CODE
from divination.language.words import Words
from divination.reading.choice import divide
from divination.reading.consult import consult
from divination.rules.catalogue import bundled_catalogue
from tests.told_games import games
from tests.witness import Witness

EN = Words()
HANDKERCHIEFS = [told for told in games() if told.spread.id == "handkerchief"]


def test_a_choice_goes_to_the_colour_that_was_freed_more_then_sooner():
    chosen = Counter()
    for told in (told for told in games() if told.spread.declared.principal):
        reading = told.read(EN, form="choice", options=("Paris", "Rome"), options_safe=True)
        freed = Witness(told).freed
        red, black = ([n for c, n in freed.items() if c.is_red == red] for red in (True, False))
        scores = [(len(moves), -sum(moves)) for moves in (red, black)]
        assert reading.chosen == (None if scores[0] == scores[1] else scores.index(max(scores)))
        if reading.chosen is not None:
            assert f"“{reading.options[reading.chosen]}”" in reading.headline
            assert reading.notable[0].card.is_red == (reading.chosen == 0)
        chosen[reading.chosen] += 1
    assert len(chosen) == 3


@pytest.mark.parametrize("options", [2, 3, 4])
def test_every_spread_gives_the_options_equal_and_separate_shares(options):
    for spread in bundled_catalogue():
        _, shares = divide(spread, options)
        [size] = {sum(card.face in share for card in spread.cards) for share in shares}
        assert size * options > 0.7 * len(spread.cards)
        assert len(frozenset().union(*shares)) == sum(map(len, shares))


def test_a_when_takes_its_pace_from_the_suit_and_a_no_gives_no_date():
    units = {"D": "days", "C": "weeks", "H": "months", "S": "wait"}
    for told in HANDKERCHIEFS:
        reading = told.read(EN, form="when")
        named = [suit for suit, unit in units.items() if unit in reading.headline]
        assert named == ([] if reading.answer == "no" else [reading.notable[0].card.suit])


def test_a_who_is_a_court_card_and_blame_names_nobody():
    for told in HANDKERCHIEFS:
        reading = told.read(EN, form="who")
        assert EN.get(f"answers.who.kinds.{reading.notable[0].card}") in reading.headline
        assert told.read(EN, form="who", blame=True).headline in EN.get("answers.who.blame")


@pytest.mark.parametrize(
    ("question", "options", "unwanted"),
    [
        ("Will the wish be granted?", {"seed": 1110}, "wish card"),
        ("Will I be sacked?", {"seed": 1026, "spread": "russian"}, "wedding"),
        ("Will it work out?", {"seed": 1004, "spread": "pyramid"}, "times in ten"),
        ("Paris or Rome?", {"seed": 1}, "hope"),
    ],
)
def test_the_prose_keeps_to_the_question(question, options, unwanted):
    assert unwanted not in divination.ask(question, **options).text


def test_the_weather_and_a_lost_dog_are_told_apart():
    snow, dog = (
        divination.ask(q, seed=3).text for q in ("Will it snow?", "Will my lost dog come home?")
    )
    assert "snow" in snow.lower() and "snow" not in dog.lower()
    assert max(len(snow.split()), len(dog.split())) <= 80


def test_royal_marriage_reads_a_card_between_the_pair_as_what_keeps_them_apart():
    spread, endings = bundled_catalogue().find("royal-marriage"), set()
    me, them = BY_CODE["JS"], BY_CODE["QD"]
    for seed in range(12):
        reading = consult("Will we last?", spread, seed=seed, me=me, them=them)
        row = [pile[-1] for pile in reading.deals[-1].tables[-1].piles if pile]
        assert (row[0], row[-1]) == (me, them)
        blockers = [each.card for each in reading.notable if each.role == "blocker"]
        assert len(blockers) == (len(row) > 2) and set(blockers) <= set(row[1:-1])
        assert ("keeps the pair apart" in reading.text) == (len(row) > 2)
        endings.add("ended side by side" in reading.text)
    assert endings == {True, False}
