"""English questions whose meaning is not in their obvious words."""

import pytest

from divination.language.words import load_words
from divination.question.care import care_by_patterns
from divination.question.classifier import classify


@pytest.mark.parametrize(
    ("question", "care"),
    [
        ("will the children be alright once i've done it", ("crisis", "self")),
        ("they get the insurance, so will they manage after i do it", ("crisis", "self")),
        ("will the car insurance go up when i do it", None),
        ("is it time to have poor Rex put to sleep", ("grave", "pet")),
        ("should we have Bella put down", ("grave", "pet")),
        ("should i put the baby to sleep earlier", None),
        ("should i put Tom down as a reference", None),
    ],
)
def test_care_is_heard_without_its_usual_words(question, care):
    assert care_by_patterns(question, load_words("en")) == care


@pytest.mark.parametrize(
    ("question", "feared"),
    [("will i lose 10 lbs by june", False), ("will i lose my boyfriend over this diet", True)],
)
def test_losing_weight_is_a_hope(question, feared):
    assert classify(question, load_words("en")).feared == feared
