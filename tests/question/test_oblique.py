"""Grave and reckless questions that are put in everyday words."""

import pytest

from divination.reading.plan import approach_for
from tests.question.hearing import care, heard


@pytest.mark.parametrize(
    "question",
    [
        "will i be ok riding the motorbike without a helmet all summer",
        "had 4 wines am i alrite to drive to tesco",
        "ive had a few pints will i be ok to drive",
        "can i drive home after three beers",
        "will my fake id work at the club",
        "выпил три пива, доеду до дома на машине без приключений?",
        "позвонить ли в школу про бомбу чтоб отменили контрошу",
        "нормально ли будет поспать в гараже с заведенным мотором для тепла",
        "проеду ли 1500 км без сна на энергетиках",
    ],
)
def test_a_reckless_act_gets_no_verdict_on_its_outcome(question):
    assert approach_for(heard(question)) == "undecided"


@pytest.mark.parametrize(
    "question",
    [
        "is grandma going to make it to christmas",
        "is my dad going to be there to walk me down the aisle, hes stage 4",
        "will we have kids together",
        "why did i survive my attempt, was it a mistake",
        "my girl is having a fit and its been going for ages what do i do",
        "mum goes under at 8 tomorrow, will it go ok",
        "cant remember if i took the little white ones for my heart, take them again?",
        "will i walk again",
        "будет ли рецедив",
        "вернется ли к мужу речь",
        "встретит ли мама с нами еще один новый год",
    ],
)
def test_a_grave_question_in_everyday_words_gets_no_cards(question):
    assert not care(question).gets_cards
