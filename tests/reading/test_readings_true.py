"""Every card, count and move number in the prose, checked against the game by other means."""

import re
from collections import Counter
from dataclasses import replace
from itertools import pairwise

import pytest

from divination.cards.card import BY_CODE, CARDS, TILES
from divination.game.judge import recorded
from divination.game.session import Session
from divination.language.words import Words
from divination.odds.statistics import Odds
from divination.rules.catalogue import bundled_catalogue
from tests.told_games import Told, games
from tests.witness import Witness


class InDigits(Words):
    """Spells no number, so that whatever was counted can be told from the wording."""

    def get(self, key):
        if key == "grammar.numerals":
            return dict.fromkeys(super().get(key), ())
        return () if key == "grammar.ordinals" else super().get(key)


@pytest.fixture(scope="module", params=["en", "ru"])
def words(request):
    return InDigits(request.param)


@pytest.fixture(scope="module")
def readings(words):
    """Each game told from the cards' passages, and by an outcome's arguments."""
    return [
        (Witness(told), told.read(words, subject="love", outcome=outcome))
        for told in games()
        for outcome in (None, "love-ahead")
    ]


def numbers(text):
    """The counts and the ordinals in a text."""
    found = re.findall(r"(\d+)(st|nd|rd|th|-м)?", text)
    return [int(n) for n, nth in found if not nth], [int(n) for n, nth in found if nth]


def cards_named(text, words, deck):
    faces = TILES if deck[0].is_tile else CARDS
    cases = words.get("grammar.cases")
    return {c for c in faces if any(words.card(c, k).lower() in text.lower() for k in cases)}


def card_paragraphs(readings):
    for witness, reading in readings:
        told = (each for each in reading.paragraphs if each.part in ("for", "against"))
        for notable, paragraph in zip(reading.notable, told, strict=True):
            yield witness, notable.card, notable.role, paragraph


def test_each_role_goes_to_a_card_that_earned_it(readings):
    met = set()
    for seen, card, role, _ in card_paragraphs(readings):
        met.add(role)
        goings = [number for number in seen.freed.values() if number]
        if role == "opening":
            shifts = [n for n, move in enumerate(seen.moves, 1) if move.verb == "move"]
            first = min(goings + shifts)
            assert seen.freed.get(card) == first or card == seen.moves[first - 1].cards[0]
        elif role == "crossroads":
            assert seen.game.way == "found" and card == seen.moves[seen.lost_at].cards[0]
        elif role == "blocker":
            assert seen.game.left and card in seen.tops() and card not in seen.freed
            rivals = set(seen.tops()) & set(seen.in_group("table", "row")) - set(seen.freed)
            assert all(seen.count_for(c, role) <= seen.count_for(card, role) for c in rivals)
        elif role == "key" and seen.spread.declared.principal:
            start = seen.game.tables[0].piles
            dealt = {c for at in seen.spread.groups.get("table", ()) for c in start[at]}
            rivals = [c for c in seen.freed if seen.freed[c] and (c in dealt or not dealt)]
            best = max((seen.count_for(c, role) for c in rivals), default=1)
            assert seen.count_for(card, role) >= best
    assert met == {"opening", "key", "crossroads", "blocker", "last"}


def test_each_card_holds_the_office_that_its_fate_allows(words, readings):
    for seen, card, role, paragraph in card_paragraphs(readings):
        if paragraph.part == "for":
            assert card in seen.freed or (not seen.freed and card in seen.tops())
        elif seen.game.came_out:
            assert card in seen.freed
        else:
            assert role == "crossroads" or card not in seen.freed
        assert cards_named(paragraph.stress, words, seen.game.deck) == {card.face}


def test_without_an_argument_each_card_gives_its_own_passage(words, readings):
    for seen, card, _, paragraph in card_paragraphs(readings[::2]):
        entry = words.get(f"subjects/{'tiles' if card.is_tile else 'love'}.{card}")
        easing = paragraph.part == "against" and seen.game.came_out
        assert paragraph.text.endswith(
            entry["passing"] if easing else entry[paragraph.part]["text"]
        )


def test_the_numbers_in_a_card_paragraph(readings):
    checked = Counter()
    for seen, card, role, paragraph in card_paragraphs(readings):
        counts, ordinals = numbers(paragraph.text.split(". ")[0])
        for ordinal in ordinals:
            lost = role == "crossroads"
            assert ordinal == (seen.lost_at + 1 if lost else seen.moment(seen.freed[card]))
        for count in counts:
            assert role in ("key", "blocker") and count == seen.count_for(card, role)
        checked.update(counts=len(counts), ordinals=len(ordinals))
    assert min(checked.values()) > 20


def test_other_cards_named_left_with_it(words, readings):
    checked = 0
    for seen, card, _, paragraph in card_paragraphs(readings):
        others = cards_named(paragraph.text.split(". ")[0], words, seen.game.deck) - {card.face}
        company = {c for m in seen.moves if m.verb == "remove" and card in m.cards for c in m.cards}
        assert others <= {each.face for each in company}, paragraph.text
        checked += len(others)
    assert checked > 5


@pytest.mark.parametrize(
    ("last", "subject", "left", "told_of"),
    [
        ("10D 7S", "money", 60, True),
        ("10D 7S", "love", 60, False),  # a delay in money is no part of this subject
        ("10D 7S", "money", 0, False),  # nor of this answer
        ("10D 7H", "money", 60, False),
    ],
)
def test_a_named_pair_is_told_only_if_it_met_and_suits(words, last, subject, left, told_of):
    spread = bundled_catalogue().find("handkerchief")
    first, second = map(BY_CODE.get, last.split())
    rest = [card for card in CARDS if card not in (first, second)]
    deck = (first, *rest[:9], second, *rest[9:])  # the foot of the first column
    game = recorded(Session(spread, deck))
    odds = Odds({1: 40, left or 1: 60})
    reading = Told(spread, 0, game, None).read(words, odds, subject=subject)
    assert (words.get("lore.pairs.10D 7S") in reading.text) == told_of


def test_a_way_is_spoken_of_only_as_far_as_it_is_known_and_never_in_the_prose(words, readings):
    for seen, reading in readings:
        choices = not all(rule.forced for rule in seen.spread.rules)
        for way, line in words.get("chances.way").items():
            assert (line in reading.facts) == (
                choices and seen.game.left > 0 and seen.game.way == way
            )
            assert line not in reading.text


def test_the_ending_is_the_one_that_the_game_had(words, readings):
    def told_as(stage, text):
        images = [e for each in words.get("accounts.images").values() for e in each.get(stage, ())]
        said = (
            frame.replace("{{ image }}", image)
            for frame in words.get(f"accounts.endings.{stage}")
            for image in images or [""]
        )
        return text.lower() in map(str.lower, said)

    for seen, reading in readings:
        ending = reading.paragraphs[0].text.split(". ")[-1]
        assert told_as("out", ending) == seen.game.came_out, ending
        assert not told_as("near", ending) or 6 * seen.game.left <= len(seen.game.deck)
        assert not told_as("still", ending) or not seen.moves


def test_whether_two_cards_met_and_which_went_first():
    words, me, them, orders = Words(), BY_CODE["KH"], BY_CODE["KS"], set()
    for each in (each for each in games() if each.spread.id == "handkerchief"):
        seen, reading = Witness(each), each.read(words, me=me, them=them)
        [text] = [p.text for p in reading.paragraphs if p.part == "card"]
        mine, theirs = seen.freed.get(me, 99), seen.freed.get(them, 99)
        stacked = any(
            {me, them} == set(pair) for pile in each.game.tables[0].piles for pair in pairwise(pile)
        )
        assert ("met on the table" in text) == (stacked or mine == theirs != 99)
        order = "yours" if mine < theirs else "theirs" if theirs < mine else "together"
        orders.add(order := "neither" if mine == theirs == 99 else order)
        assert order in text.rpartition(", and ")[2]
        assert ("only" in text) == ((mine == 99) != (theirs == 99))
        assert [n.role for n in reading.notable if n.card in (me, them)] == ["significator"] * 2
    assert len(orders) == 4


@pytest.mark.parametrize("ended", ["stopped", "time"])
def test_a_game_cut_short_is_not_called_stuck_nor_raised_for_a_way_never_tried(words, ended):
    missed = told("golf", lambda game: game.left)
    odds = Odds({1: 100})  # every measured failure did better
    game = replace(missed.game, way="found", crossroads=None, left=30)
    assert missed._replace(game=game).read(words, odds).answer == "not-yet"
    reading = missed._replace(game=replace(game, ended=ended)).read(words, odds)
    assert reading.answer == "no"
    assert any(line in reading.text for line in words.get(f"accounts.endings.{ended}"))


def test_the_factual_line_counts_undos_and_owns_up_to_a_card_seen():
    won = told("handkerchief", lambda game: game.came_out)
    facts = [
        won._replace(game=replace(won.game, undos=undos, peeked=peeked)).read(Words()).facts
        for undos, peeked in ((0, False), (1, False), (3, True))
    ]
    assert "Undo" not in facts[0] and "Undo was used once." in facts[1]
    assert "three times, and took back a card that had been turned" in facts[2]


def told(name, fits):
    return next(each for each in games() if each.spread.id == name and fits(each.game))


def test_a_still_deal_is_read_by_the_cards_showing(words):
    still = told("four-pile-omen", lambda game: not game.moves)
    cards = {each.card for each in still.read(words).notable}
    assert len(cards) == 2 and cards <= set(still.game.deck[:4])


@pytest.mark.parametrize(
    ("wins", "deals", "figure"),
    [
        (0, 500, "none of 500 measured deals"),
        (3, 200, "three times in 200 measured deals"),
        (38, 5_000, "about one time in 100"),
        (760, 100_000, "about one time in 130"),
        (233, 1_000, "about one time in four"),
        (510, 1_000, "about five times in ten"),
        (970, 1_000, "nearly every time"),
        (200, 200, "200 times in 200 measured deals"),
    ],
)
def test_a_figure_is_as_exact_as_its_sample_allows(wins, deals, figure):
    won = told("handkerchief", lambda game: game.came_out)
    assert figure in won.read(Words(), Odds({0: wins, 10: deals - wins})).facts


def test_odds_that_were_not_measured_are_not_given():
    facts = told("golf", lambda game: game.left).read(Words(), Odds()).facts
    assert "not measured" in facts and "time" not in facts


def test_what_several_tries_do_to_the_odds():
    won = told("handkerchief", lambda game: game.came_out)
    facts = won.read(Words(), Odds({0: 100, 2: 900}), used=3, tries=9).facts
    assert "three tries of the nine" in facts
    assert re.search("one time in ten.*nine.*six times in ten", facts)  # 1 - 0.9^9
