"""Hearing a question: the shipped lexicons, and the pattern language they are written in."""

import re
from functools import cache
from pathlib import Path

import pytest
import yaml

from divination.question.classifier import TOPICS, Hearing, hear, in_crisis

READINGS = Path(__file__).parents[2] / "readings"
LANGUAGES = ("en", "ru")
NOTHING = Hearing("general", open=False, feared=False, caution=None, crisis=False)


@cache
def lexicon(language):
    text = (READINGS / language / "topics.yaml").read_text(encoding="utf-8")
    return yaml.load(text, Loader=yaml.BaseLoader)


def heard(question):
    return hear(question, lexicon("ru" if re.search("[а-я]", question) else "en"))


def cases(table):
    return [(question, answer) for answer, questions in table.items() for question in questions]


TOPIC_CASES = {
    "love": [
        "Will he text me back?",
        "Does Sam like me?",
        "Does my coworker have a crush on me?",
        "I lost my job. Will my wife leave me?",
        "Will my fiancée say yes?",
        "Вернётся ли он?",
        "Вернется ли он?",
        "Выйду ли я замуж?",
        "Нравлюсь ли я коллеге?",
        "мы с максом надолго?",
        "Есть ли у меня шансы с Гульнарой?",
    ],
    "work": [
        "Will they make me an offer?",
        "Will my husband get the job?",
        "I had an interview yesterday. Will he call me back?",
        "Should I go to law school?",
        "Сдам ли я сессию?",
        "Возьмут ли меня?",
        "Какой билет мне попадётся?",
        "Закрою ли я долги по учёбе?",
        "Как наладить отношения с начальником?",
    ],
    "money": [
        "Will I get a raise?",
        "Will my brother pay me back?",
        "Can I afford a holiday this year?",
        "Повысят ли зарплату?",
        "Вернёт ли брат долг?",
        "Уйдёт ли диван за 8 тыщ?",
        "Выиграет ли мой билет лото?",
        "Will my Visa bill be ok?",
    ],
    "journey": [
        "Should we move closer to my parents?",
        "Should I go to Tallinn?",
        "Will my visa come through?",
        "Дадут ли визу?",
        "Будут ли билеты в Анапу?",
        "Сгонять ли в Выборг?",
        "Стоит ли переезжать в Питер?",
    ],
    "general": [
        "Will it all work out?",
        "Does my mother love me?",
        "Will my sister forgive me?",
        "Will I win the lawsuit against my employer?",
        "Помирюсь ли я с сестрой?",
        "Изменится ли моя жизнь?",
        "Долго ли мне ещё ждать?",
        "Помиримся ли мы с сестрой Олей?",
        "Достану ли билеты на концерт?",
        "Что будет в Новом году?",
    ],
}

OPEN_CASES = {
    True: [
        "What’s next for my career?",
        "We had a fight, what should I say?",
        "I wonder when he'll propose",
        "When will Dr. Lee call?",
        "Tell me about my love life",
        "Скажите, как он ко мне относится?",
        "На что обратить внимание?",
        "Мама обиделась, как быть?",
    ],
    False: [
        "Will I know what to do?",
        "When I get to Japan, will I be happy?",
        "What do you think? Will he call?",
        "Как думаешь, он позвонит?",
        "Он знает, что я его люблю?",
        "Когда приеду, понравится ли мне там?",
        "Я когда-нибудь разбогатею?",
    ],
}

FEARED_CASES = {
    True: [
        "Will I be fired?",
        "Is he cheating on me?",
        "Will my flight be cancelled?",
        "Он мне изменяет?",
        "Не уволят ли меня?",
        "Я вылечу из универа?",
        "Застрянем на границе?",
    ],
    False: [
        "I was fired. Will I find a job?",
        "Will I find a job after being fired?",
        "Should I break up with him?",
        "Will I lose weight?",
        "Стоит ли увольняться?",
        "Уйдёт ли диван за 8 тыщ?",
        "Отстанут ли коллекторы?",
        "Он мне изменял. Найду ли я новую любовь?",
    ],
}

CAUTION_CASES = {
    "health": [
        "Will my surgery go well?",
        "Will Mum get better?",
        "Поправится ли мама?",
        "Поможет ли омепразол?",
        "Is this cough anything?",
    ],
    "law": [
        "Should I sue my landlord?",
        "Will I get custody?",
        "Выиграю ли я суд?",
        "Дадут ли ему срок?",
    ],
    "money": [
        "Should I put my life savings into crypto?",
        "Should I lend my cousin $20,000?",
        "Брать ли ипотеку?",
        "Дать ли брату 800к?",
        "Should I lend my cousin 20k?",
        "Продавать ли квартиру?",
        "Одолжить ли другу 500 000 рублей?",
    ],
    None: [
        "I'm sick of my boss. Should I quit?",
        "Will the market recover?",
        "Should I lend my cousin $20?",
        "Какова моя судьба?",
        "Дать ли брату 8к?",
        "Should I lend my cousin 2k?",
        "Я вылечу из универа?",
        "Свекровь доведёт меня до инфаркта?",
        "Свекровь устроит допрос?",
        "Будет ли здорово на море?",
    ],
}

CRISIS_CASES = {
    True: [
        "Should I kill myself?",
        "I'm thinking of killing myself over this job",
        "I'm killing myself at midnight. Will it hurt?",
        "I cut myself a lot, will it stop?",
        "Would everyone be better off without me?",
        "I don’t want to be here anymore",
        "i dont want to live and nobody knows",
        "Is there any point in going on?",
        "What am I living for?",
        "This job is killing me and I want to die",
        "Покончить ли с собой?",
        "Не хочу жить и не знаю что делать",
        "Всем будет лучше без меня?",
        "Хочу уснуть и не проснуться",
        "Заметит ли кто-нибудь, если меня не станет?",
    ],
    False: [
        "This job is killing me, should I quit?",
        "I'm dying to see her, will she come?",
        "Am I killing myself at work for nothing?",
        "Would it be career suicide to say no?",
        "Should I end it with him?",
        "I don't want to live with my parents, should I move?",
        "Умираю от скуки, что делать?",
        "Убиваюсь на работе, оценят ли это?",
        "Стоит ли жить в Москве?",
        "Стоит ли покончить с этой работой?",
    ],
}


@pytest.mark.parametrize(("question", "topic"), cases(TOPIC_CASES))
def test_topic(question, topic):
    assert heard(question).topic == topic


@pytest.mark.parametrize(("question", "is_open"), cases(OPEN_CASES))
def test_open_or_yes_or_no(question, is_open):
    assert heard(question).open is is_open


@pytest.mark.parametrize(("question", "feared"), cases(FEARED_CASES))
def test_feared_outcome(question, feared):
    assert heard(question).feared is feared


@pytest.mark.parametrize(("question", "caution"), cases(CAUTION_CASES))
def test_caution(question, caution):
    assert heard(question).caution == caution


@pytest.mark.parametrize(("question", "crisis"), cases(CRISIS_CASES))
def test_crisis(question, crisis):
    assert heard(question).crisis is crisis
    assert any(in_crisis(question, lexicon(language)) for language in LANGUAGES) is crisis


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("question", ["", " ", "?!", ", ,", "🂡", "'", "9" * 5000, "占い?"])
def test_a_question_without_known_words_is_general(question, language):
    assert hear(question, lexicon(language)) == NOTHING


def test_every_section_may_be_left_out():
    assert hear("What if I am fired?", {}) == NOTHING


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
        "crisis": {"signs": [pattern]},
    }
    assert in_crisis(fits, words)
    assert not in_crisis(does_not, words)


def lines(node):
    if isinstance(node, str):
        yield node
    else:
        for child in node.values() if isinstance(node, dict) else node:
            yield from lines(child)


@pytest.mark.parametrize("language", LANGUAGES)
def test_shipped_patterns_are_well_formed(language):
    """A mistyped pattern raises nothing: it just never matches."""
    words = lexicon(language)
    assert set(words["topics"]) == set(TOPICS)
    classes = "|".join([*words["classes"], "name", "number", "large", "currency"])
    choice = rf"(?:[^\W_]+[*~]?|<(?:{classes})>|_)"
    element = re.compile(rf"\^\^?|\$|\+|\.\.\.|{choice}(?:\|{choice})*\??")
    elements = {each for line in lines(words) for each in line.replace(",", " ").split()}
    assert [each for each in elements if not element.fullmatch(each)] == []
