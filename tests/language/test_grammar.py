import pytest

from divination.cards.card import CARDS, TILES
from divination.language.folder import our_file, our_files
from divination.language.grammar import Phraser
from divination.language.words import Words

WORDS = {lang: Words(lang) for lang in ("en", "ru")}


@pytest.mark.parametrize(
    ("lang", "number", "form", "phrase"),
    [
        ("en", 1, "cards", "one card"),
        ("en", 47, "moves", "forty-seven moves"),
        ("en", 3000, "word", "3,000"),
        ("ru", 1, "cards_acc", "одну карту"),
        ("ru", 2, "moves", "два хода"),
        ("ru", 11, "cards", "одиннадцать карт"),
        ("ru", 21, "cards_gen", "21 карты"),
        ("ru", 112, "moves", "112 ходов"),
    ],
)
def test_counts_agree_with_their_nouns(lang, number, form, phrase):
    assert Phraser(WORDS[lang], CARDS).count(number)[form] == phrase


def test_ordinals_and_tiles():
    phraser = Phraser(WORDS["en"], TILES)
    assert [phraser.nth(n) for n in (1, 20, 21, 33, 111)] == [
        "first",
        "twentieth",
        "21st",
        "33rd",
        "111th",
    ]
    assert phraser.count(2)["cards"] == "two tiles"


def test_one_file_is_found_as_the_list_of_them_all_has_it():
    for lang, files in our_files().items():
        assert {name: our_file(lang, name) for name in files} == files
    for lang, name in [("xx", "labels"), ("en", "Labels"), ("en", "../ru/labels"), ("en", "cards")]:
        assert our_file(lang, name) is None
