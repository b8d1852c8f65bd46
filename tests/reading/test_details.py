"""The particular cases that a reading takes up from the question."""

import random
import re
from collections import Counter
from itertools import cycle

import pytest

import divination
from divination.language.words import Words
from divination.question.detail import Detail, shown_details
from divination.question.guess import VECTOR_FILE, label_prefix
from divination.question.patterns import Text
from divination.question.weights import weight_table
from tests.question.hearing import WORDS, asked_files, heard
from tests.reading.test_arguments import ANSWERS, PRINCIPAL, as_asked

DETAILS = """
details:
  abroad: {signs: [overseas], unless: [not overseas], note: It is a long way to go.}
  firm:
    names: {the bakery: "bakery, bakers"}
    "yes": The cards see you at {{ it }}.
    almost: You are close to a post at {{ it }}.
    not-yet: Nothing is settled at {{ it }}.
    "no": The cards doubt {{ it }}.
    hopeful: Keep an apron ready.
    doubtful: There are other ovens.
  night:
    signs: [night shifts]
    counsel: Sleep first.
    avoid: [failed.doubt]
    failed:
      haste: {with: steadiness, why: W., for: Steady., against: Hasty., close: So wait. Then ask.}
  fee: {signs: [upfront], warning: No real employer charges you., note: Keep your money.}
"""


@pytest.fixture
def folder(tmp_path):
    """A user's readings with these details, which go before ours."""
    (tmp_path / "en" / "outcomes").mkdir(parents=True)
    (tmp_path / "en" / "outcomes" / "get-job.yaml").write_text(DETAILS)
    return tmp_path


@pytest.fixture
def ask(folder):
    return lambda story, seed=1: divination.ask(
        f"{story}. Will I get the job?", seed=seed, readings=folder
    )


def test_a_detail_is_shown_unless_its_exception_covers_it():
    details = {
        "abroad": {"signs": ["overseas"], "unless": ["not overseas"]},
        "firm": {"names": {"the bakery": "bakers"}},
    }
    found = [
        list(shown_details(Text(question, WORDS["en"].get("topics")), details).values())
        for question in ("bakers overseas", "bakers, not overseas", "neither")
    ]
    firm = Detail("firm", "the bakery")
    assert found == [[Detail("abroad"), firm], [firm], []]


def test_a_note_follows_the_headline(ask):
    reading = ask("It is overseas")
    assert reading.text.startswith(f"{reading.headline} It is a long way to go.")


def test_a_detail_names_the_thing_and_its_note_agrees_with_the_answer(ask):
    readings = {each.answer: each for each in (ask("It is at the bakers", n) for n in range(30))}
    assert set(readings) == set(ANSWERS)
    for answer, reading in readings.items():
        assert "the bakery" in reading.headline
        assert (
            ("apron" in reading.text) == (answer in ("yes", "almost")) != ("ovens" in reading.text)
        )


def test_a_detail_prefers_its_own_argument_then_those_that_it_does_not_avoid(folder):
    words, seen = Words("en", folder), Counter()
    avoided = words.get("outcomes/get-job.failed.doubt.against")
    for told in PRINCIPAL:
        plain, text = (
            told.read(words, outcome="get-job", detail=each).text
            for each in (None, Detail("night"))
        )
        own = "Hasty." in text
        assert text.endswith("So wait. Then ask.") == own
        seen.update(own=own, counsel=text.endswith(". Sleep first."))
        seen.update(before=avoided in plain, after=avoided in text)
    assert seen["own"] > 10 and seen["own"] + seen["counsel"] > 0.9 * len(PRINCIPAL)
    assert seen["before"] > 10 and seen["after"] < seen["before"] / 4


def test_a_warning_is_the_same_for_every_game_and_no_card_speaks(ask):
    for seed in range(12):
        reading = ask("They want it upfront", seed)
        assert reading.text.startswith("No real employer charges you. Keep your money.")
        assert not reading.notable and len(reading.paragraphs) == 1


@pytest.mark.parametrize("option", [{"lang": "ru"}, {"subject": "money"}])
def test_a_warning_that_cannot_be_said_still_keeps_the_cards_from_a_side(folder, option):
    question = "They want it upfront. Will I get the job?"
    reading = divination.ask(question, seed=1, readings=folder, **option)
    assert [reading.headline] == WORDS[reading.lang].get("answers.undecided.unclear")


def test_a_users_headline_outranks_that_of_our_detail(tmp_path):
    details = WORDS["en"].get("outcomes/get-part.details")
    key = next(key for key, each in details.items() if "yes" in each)
    (tmp_path / "en" / "outcomes").mkdir(parents=True)
    own = "\n".join(f'"{answer}": Break a leg.' for answer in ANSWERS)
    (tmp_path / "en" / "outcomes" / "get-part.yaml").write_text(own)
    reading = PRINCIPAL[0].read(Words("en", tmp_path), outcome="get-part", detail=Detail(key, "it"))
    assert reading.headline == "Break a leg."


@pytest.mark.parametrize("lang", WORDS)
def test_every_detail_is_whole(lang):
    for file in asked_files(lang):
        for key, detail in WORDS[lang].get(f"{file}.details").items():
            assert not detail.keys() >= {"signs", "names"}, (file, key)
            # One that has no patterns can be found only by the models.
            taught = weight_table(lang, VECTOR_FILE).row(f"{label_prefix('detail')}{file}.{key}")
            assert taught or detail.keys() & {"signs", "names"}, (file, key)
            assert len(detail.keys() & ANSWERS) in (0, 4), (file, key)
            assert ("hopeful" in detail) == ("doubtful" in detail), (file, key)
            assert all(WORDS[lang].has(f"{file}.{each}") for each in detail.get("avoid", ()))
            assert "names" in detail or "{{ it" not in str(detail), (file, key)


@pytest.mark.parametrize("lang", WORDS)
def test_a_reading_with_a_detail_is_clean_and_keeps_to_the_length(lang):
    words, chance, told = WORDS[lang], random.Random(1), cycle(PRINCIPAL[::5])
    for file in chance.sample(asked_files(lang), 120):
        key, detail = chance.choice(list(words.get(f"{file}.details").items()))
        found = Detail(key, next(iter(detail.get("names", [""]))), "warning" in detail)
        short = {} if words.has(f"{file}.out") else {"subject": "outside"}
        text = next(told).read(words, detail=found, **as_asked(file), **short).text
        assert len(text.split()) <= 170, text
        assert not re.search(r"[{}<>_]|  | [.,:;]|\.\.|\. [a-zа-яё]", text), text


@pytest.mark.parametrize(
    ("question", "key"),
    [
        ("will i be single at christmas again", "single-by"),
        ("will she unblock me, she told me to stop texting after our argument", "told-to-stop"),
    ],
)
def test_the_models_find_a_detail_without_patterns_but_a_warning_goes_first(question, key):
    asked = heard(question)
    assert asked.detail.key == key
    assert ("signs" in WORDS["en"].get(asked.detail_key)) == asked.detail.warns
