"""The pattern language, and the shipped files that are written in it."""

import re

import pytest

from divination.question.patterns import Text
from tests.question.hearing import WORDS


@pytest.mark.parametrize(
    ("pattern", "fits", "does_not"),
    [
        ("cat", "A CAT", "cats"),
        ("cat*", "cattle", "scat"),
        ("cat~", "cats", "cattle"),
        ("<pet> naps", "dog naps", "cow naps"),
        ("red|big cat", "big cat", "old cat"),
        ("a big? cat", "a cat", "a red cat"),
        ("big? cat", "cat", "big"),
        ("a _ cat", "a red cat", "a cat"),
        ("a ... cat", "a b c d e cat", "a b c d e f cat"),
        ("a ... cat", "a, cat", "a. cat"),
        ("^ cat", "well, cat", "well cat"),
        ("^^ cat", "Well. Cat", "well, cat"),
        ("cat $", "cat and dog", "cat naps"),
        ("cat + dog", "dog sees cat", "Dog. Cat."),
        ("see <name>", "see Tom", "see tom"),
        ("<currency> <large>", "£1,000", "£999"),
        ("<large>", "2k", "2 kg"),
        ("will not", "won’t", "will"),
        ("*ing", "going", "ingot"),
        ("cat & dog", "Dog. Cat.", "Cow. Cat."),
        ("friend", "freind", "fiend"),
        ("friend", "friennd", "fried"),
        ("interview", "intervew", "intrvew"),
        ("ёж", "еж", "уж"),
        ("+, ..., ^, ?, |, cat +, cat", "cat", "dog"),
    ],
)
def test_pattern_language(pattern, fits, does_not):
    words = {
        "endings": ["s"],
        "conjunctions": ["and"],
        "large_sum": "1000",
        "thousands": ["k"],
        "contractions": {"won't": "will not"},
        "classes": {"pet": ["cat, dog"]},
        "spellings": ["friend, interview"],
    }
    assert Text(fits, words).find([pattern])
    assert not Text(does_not, words).find([pattern])


def lines(node):
    if isinstance(node, list) and all(isinstance(child, str) for child in node):
        yield from node
    elif not isinstance(node, str):
        for child in node.values() if isinstance(node, dict) else node:
            yield from lines(child)


@pytest.mark.parametrize("file", ["topics", "risks", "cues", "people", "improper"])
@pytest.mark.parametrize("lang", WORDS)
def test_shipped_patterns_are_well_formed(lang, file):
    """A mistyped pattern raises nothing: it just never matches."""
    words = WORDS[lang]
    named = [
        *words.get("topics.classes"),
        *words.get("risks.classes" if file == "risks" else "cues.classes"),
    ]
    classes = "|".join([*named, "name", "number", "large", "currency"])
    choice = rf"(?:[^\W_]+[*~]?|\*[^\W_]{{1,5}}|<(?:{classes})>|_)"
    element = re.compile(rf"\^\^?|\$|\+|&|\.\.\.|{choice}(?:\|{choice})*\??")
    patterns = {key: value for key, value in words.get(file).items() if key != "named"}
    elements = {each for line in lines(patterns) for each in line.replace(",", " ").split()}
    assert len(elements) > 100
    assert [each for each in elements if not element.fullmatch(each)] == []
