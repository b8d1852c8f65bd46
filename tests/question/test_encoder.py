"""The encoder, which votes where the linear models leave a doubt."""

import subprocess
import sys

import pytest

from divination.question.encoding import encoded
from divination.question.guess import chances
from divination.question.parsed import parse
from divination.question.pieces import FIRST, LAST, pieces_of
from tests.question.hearing import WORDS, words_for

CHANCES = {"▁un": -1, "▁unb": -1, "block": -1, "lock": -3, "▁me": -1, "▁?": -1, "▁еж": -1}


def test_a_word_is_split_in_the_likeliest_way_or_dropped():
    pieces = pieces_of("Unblock 🙂 ME, Ёж?", CHANCES)
    assert pieces == [FIRST, "▁un", "block", "▁me", "▁еж", "▁?", LAST]


def test_the_end_of_a_long_question_is_kept():
    pieces = pieces_of("unblock " * 200 + "me?", CHANCES)
    assert len(pieces) == 64 and pieces[-3:] == ["▁me", "▁?", LAST]


@pytest.mark.parametrize(
    ("question", "file"),
    [
        ("is the examiner going to give me my licence on tuesday", "outcomes/driving-test"),
        ("отдаст ли мне коля те пять тысяч", "outcomes/repaid"),
    ],
)
def test_it_hears_a_question_by_itself(question, file):
    odds = chances(encoded(question, words_for(question).lang)["ask"])
    assert odds[file] > 0.5


@pytest.mark.parametrize("lang", WORDS)
@pytest.mark.parametrize("question", ["", "🙂", "字" * 2000, "a " * 1000])
def test_any_text_has_scores(lang, question):
    assert sum(chances(encoded(question, lang)["ask"]).values()) == pytest.approx(1)


@pytest.mark.parametrize("question", ["will i get the job", "возьмут ли меня на работу"])
def test_it_was_trained_on_the_same_labels_as_the_linear_models(question):
    words = words_for(question)
    guess, heads = parse(question, words).guess, encoded(question, words.lang)
    for head in ("ask", "form", "subject"):
        assert getattr(guess, head).keys() == heads[head].keys()


def test_a_language_without_one_has_no_scores():
    assert encoded("wird er anrufen", "de") == {}


@pytest.mark.parametrize(
    ("question", "loaded"),
    [("Will I pass my driving test?", False), ("will the thing with the ferrets blow over", True)],
)
def test_it_is_loaded_only_for_a_doubt(question, loaded):
    code = "import sys, divination; divination.ask(sys.argv[1]); print('numpy' in sys.modules)"
    run = subprocess.run([sys.executable, "-c", code, question], capture_output=True, text=True)
    assert run.stdout.strip() == str(loaded), run.stderr
