"""Asking: the grading, tries, languages, care, and what is refused."""

from itertools import islice

import pytest

from divination.cards.card import BY_CODE, CARDS
from divination.errors import BadInput
from divination.game.auto import play
from divination.language.detect import language_of
from divination.language.words import Words
from divination.odds.measure import seeds_from
from divination.odds.statistics import Odds
from divination.reading.consult import consult
from divination.reading.enquiry import enquire
from divination.reading.grade import grade
from divination.rules.catalogue import load_catalogue

OMEN = load_catalogue().find("four-pile-omen")
EVEN = Odds({0: 7} | dict.fromkeys(range(1, 11), 1))  # ten failures, one at each distance


@pytest.mark.parametrize(
    ("left", "plain", "missed"),
    [
        (2, "almost", "almost"),
        (3, "not-yet", "almost"),
        (6, "not-yet", "almost"),
        (7, "no", "not-yet"),
        (50, "no", "not-yet"),
    ],
)
def test_failures_are_graded_by_fifths_and_a_missed_way_raises_one_step(left, plain, missed):
    assert grade(left, EVEN, 52) == plain
    assert grade(left, EVEN, 52, missed=True) == missed


@pytest.mark.parametrize(
    ("measured", "answer"),
    [
        ({5: 40, 9: 60}, "almost"),  # the middle of the ties is at exactly one fifth
        ({5: 41, 9: 59}, "not-yet"),
        ({1: 20, 5: 80}, "not-yet"),  # and here at exactly three fifths
        ({1: 21, 5: 79}, "no"),
        ({9: 100}, "almost"),  # nearer than any that was measured
        ({0: 100}, "not-yet"),  # no failure to compare with
    ],
)
def test_ties_share_their_middle_place(measured, answer):
    assert grade(5, Odds(measured), 52) == answer


def test_only_coming_out_is_a_yes():
    assert grade(0, EVEN, 52) == "yes"
    assert grade(1, Odds({50: 1_000}), 52, missed=True) == "almost"


def test_without_measured_odds_a_failure_is_graded_by_the_share_cleared():
    answers = [grade(left, Odds(), 50) for left in (10, 11, 30, 31)]
    assert answers == ["almost", "not-yet", "not-yet", "no"]


def test_the_same_deck_reads_the_same_however_it_was_given():
    seeded = consult("Will the new job work out?", OMEN, seed=4)
    supplied = consult("Will the new job work out?", OMEN, deck=OMEN.shuffle(4))
    assert (seeded.seed, supplied.seed, seeded.topic) == (4, None, "work")
    assert seeded.text == supplied.text


def test_a_fresh_seed_deals_the_same_again():
    first = consult("Will it work?", OMEN)
    assert first.seed < 2**53
    assert consult("Will it work?", OMEN, seed=first.seed).deals == first.deals


def test_tries_stop_at_the_first_success():
    reading = consult("Will it work?", OMEN, seed=1, tries=100)
    seeds = [1, *islice(seeds_from(1), len(reading.deals) - 1)]
    assert [game.deck for game in reading.deals] == [OMEN.shuffle(seed) for seed in seeds]
    assert [game.came_out for game in reading.deals] == [False] * (len(seeds) - 1) + [True]
    assert reading.answer == "yes" and len(seeds) > 1
    assert len(consult("Will it work?", OMEN, seed=1, tries=2).deals) == 2


def test_a_missed_way_names_its_crossroads():
    golf = load_catalogue().find("golf")
    readings = (consult("Will it work?", golf, seed=seed) for seed in range(200))
    reading = next(r for r in readings if "crossroads" in [each.role for each in r.notable])
    game = reading.deals[-1]
    card = next(each.card for each in reading.notable if each.role == "crossroads")
    assert card == game.moves[game.crossroads.at].cards[0]
    assert reading.answer in ("almost", "not-yet")


def test_the_odds_are_measured_before_any_play(monkeypatch):
    """Otherwise a progress bar would stand still while the deal was played and solved."""
    done = []
    monkeypatch.setattr(
        "divination.reading.consult.odds_for", lambda *_: done.append("odds") or EVEN
    )
    monkeypatch.setattr(
        "divination.reading.consult.play", lambda *deal: done.append("play") or play(*deal)
    )
    consult("Will it work?", OMEN, seed=1)
    assert done == ["odds", "play"]


@pytest.mark.parametrize(
    ("question", "lang"),
    [
        ("Will it work?", "en"),
        ("Любит ли он меня?", "ru"),
        ("Возьмут ли в Google DeepMind London?", "ru"),
        ("Will Маша ever write to me?", "en"),
        ("¿Qué pasará?", "en"),
        ("你好？", "en"),
    ],
)
def test_the_script_chooses_the_language(question, lang):
    assert language_of(question) == lang
    assert language_of(question, "RU") == "ru"


def test_a_question_is_heard_in_its_own_language_and_the_topic_can_be_set():
    assert consult("Does she love me?", OMEN, seed=2, lang="ru").topic == "love"
    assert consult("Любит ли он меня?", OMEN, seed=2, lang="en").topic == "love"
    assert consult("Does she love me?", OMEN, seed=2, topic="money").topic == "money"


@pytest.mark.parametrize(
    ("options", "heard"),
    [
        ({"topic": "Деньги"}, ("money", "money")),
        ({"subject": "учеба"}, ("work", "study")),
        ({"subject": "Job search", "topic": "work"}, ("work", "job-search")),
        ({"topic": "love"}, ("love", "parted")),
    ],
)
def test_a_topic_or_subject_may_be_named_in_any_language(options, heard):
    reading = consult("Will my ex come back?", OMEN, seed=2, **options)
    assert (reading.topic, reading.subject) == heard


@pytest.mark.parametrize("name", ["spider-one", "mahjong"])
def test_a_card_that_the_spread_lacks_is_passed_over_with_a_notice(name):
    enquiry = enquire("Will it work?", load_catalogue().find(name), me=BY_CODE["JH"])
    assert enquiry.me is None
    assert enquiry.notices == (f"The deck of {name} has no JH, so --me is passed over.",)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"question": " \u200b\n"}, "empty"),
        ({"question": "?" * 2_001}, "2,000"),
        ({"tries": 0}, "1 to 100"),
        ({"tries": 101}, "1 to 100"),
        ({"seed": -1}, "seed"),
        ({"deck": CARDS, "tries": 2}, "one try"),
        ({"deck": CARDS, "seed": 2}, "not both"),
        ({"deck": CARDS[1:] + CARDS[1:2]}, "52 cards"),
        ({"topic": "lvoe"}, "Did you mean 'love'"),
        ({"lang": "fr"}, "en, ru"),
        ({"me": BY_CODE["7H"]}, "a queen or a king"),
        ({"me": BY_CODE["QH"], "them": BY_CODE["QH"]}, "cannot both be QH"),
        ({"subject": "studdy"}, "Did you mean 'study'"),
        ({"subject": "study", "topic": "love"}, "belongs to the topic work"),
    ],
)
def test_bad_input_is_refused_with_its_cause(options, cause):
    options = {"question": "Will it work?"} | options
    spread = load_catalogue().find(options.pop("spread", OMEN.id))
    with pytest.raises(BadInput, match=cause):
        consult(spread=spread, **options)


ODD = """
version: 1
spreads:
  gather:
    deck: {ranks: [K]}
    piles: {table: {count: 4, deal: 1}}
    moves: {stack: {move: table, to: table, fit: {suit: colour}}}
    win: {piles: {table: 2}}
  aces-up:
    piles: {table: {count: 4, deal: 1}, stock: {}}
    moves:
      pair: {remove: table, match: {suit: same}, forced: true}
      draw: {draw: stock, to: table, forced: true}
    win: {empty: [table, stock]}
  by-rank:
    extends: four-pile-omen
    moves: {cover: {match: {rank: same}}}
  accordion:
    deck: {ranks: [J, Q, K]}
    piles: {row: {row: true}, stock: {}}
    moves:
      fold: {fold: row, gap: 0, match: {suit: same}, forced: true}
      draw: {draw: stock, to: row, forced: true}
    win: {empty: stock, piles: {row: 1}}
"""


@pytest.mark.parametrize("name", ["gather", "aces-up", "by-rank", "accordion"])
def test_an_odd_spread_of_ones_own_is_read_without_words_of_its_own(tmp_path, monkeypatch, name):
    (tmp_path / "odd.yaml").write_text(ODD)
    spread = load_catalogue(tmp_path / "odd.yaml").find(name)
    monkeypatch.setattr("divination.odds.stored.known_odds", lambda *_: EVEN)
    for seed, lang in enumerate(["en", "ru"]):
        reading = consult("Will it work?", spread, seed=seed, lang=lang)
        assert len(reading.text.split()) >= 50, reading.text
        assert reading.notable
        assert "all four suits" not in reading.text.lower()


@pytest.mark.parametrize("stage", ["stopped", "out"])
def test_a_redefined_spread_is_told_in_its_owners_words(tmp_path, monkeypatch, stage):
    (tmp_path / "mine.yaml").write_text(
        "version: 1\nspreads:\n  handkerchief:\n    extends: four-pile-omen\n"
    )
    (tmp_path / "words" / "en").mkdir(parents=True)
    (tmp_path / "words" / "en" / "accounts.yaml").write_text(
        f"spreads:\n  handkerchief:\n    {stage}: My own account.\n"
    )
    spread = load_catalogue(tmp_path / "mine.yaml").find("handkerchief")
    monkeypatch.setattr("divination.odds.stored.known_odds", lambda *_: EVEN)
    reading = consult("Will it work?", spread, seed=25, readings=tmp_path / "words")
    assert reading.deals[-1].moves and not reading.deals[-1].came_out
    assert ("My own account." in reading.text) == (stage == "stopped")
    images = Words().get("accounts.images.any-cover.failed")
    assert any(image in reading.text.lower() for image in images)
