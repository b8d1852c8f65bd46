"""Whom the answer may name."""

import pytest

from tests.question.hearing import heard


@pytest.mark.parametrize(
    ("question", "pronoun", "name"),
    [
        ("does jake like me", "he", "Jake"),
        ("does sam like me", "", "Sam"),
        ("is my boyfriend sam faithful", "he", "Sam"),
        ("Kelly left in May. Will she come back?", "she", "Kelly"),
        ("will tom leave sarah for me", "he", "Tom"),
        ("tom says jake is keen. does he like me?", "he", ""),
        ("my brother says he is no good. does he love me?", "he", ""),
        ("i am anna. does she like me?", "she", ""),
        ("does my ex miss me, she left last year", "she", "your ex"),
        ("does my ex wife want to try again", "she", "your ex"),
        ("is she over her ex", "she", ""),
        ("почему люди меня не любят", "", ""),
        ("will mark my essay go well", "", ""),
        ("нравлюсь ли я дане", "he", "Даня"),
        ("помиримся ли мы с андреем", "he", "Андрей"),
        ("любит ли меня саша", "", "Саша"),
        ("верен ли мне муж", "he", "муж"),
        ("есть ли надежда на роман", "", ""),
    ],
)
def test_the_person(question, pronoun, name):
    assert (heard(question).person, heard(question).name) == (pronoun, name)
