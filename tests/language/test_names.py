"""A person's name in each case."""

import pytest

import divination
from divination.language.names import declined, with_liaisons
from divination.language.words import Words


@pytest.mark.parametrize(
    "forms",
    [
        "Олег Олега Олегу Олега Олегом Олеге",
        "Сергей Сергея Сергею Сергея Сергеем Сергее",
        "Юрий Юрия Юрию Юрия Юрием Юрии",
        "Павел Павла Павлу Павла Павлом Павле",
        "Даша Даши Даше Дашу Дашей Даше",
        "Ольга Ольги Ольге Ольгу Ольгой Ольге",
        "Мария Марии Марии Марию Марией Марии",
        "дочь дочери дочери дочь дочерью дочери",
        "Айгуль Айгуль Айгуль Айгуль Айгуль Айгуль",
    ],
)
def test_a_russian_name_is_declined(forms):
    assert list(declined(forms.split()[0], Words("ru")).values()) == forms.split()


def test_an_english_name_is_not():
    assert declined("Maria", Words()) == {"nom": "Maria"}


def test_a_preposition_suits_the_name_after_it():
    said = with_liaisons("О Олеге, с Стасом и с Сашей, но Олег", Words("ru"))
    assert said == "Об Олеге, со Стасом и с Сашей, но Олег"


@pytest.mark.parametrize(
    ("question", "name"),
    [("will me and denise patch things up", "Denise"), ("помиримся ли мы с олегом", "Олег")],
)
def test_the_reading_names_the_person(question, name):
    assert all(name in divination.ask(question, seed=seed).text for seed in range(8))
