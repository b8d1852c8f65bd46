"""The model of what is asked, beside the patterns."""

import pytest

from divination.language.words import Words
from divination.question.classifier import classify
from divination.question.opinion import ALARM
from divination.question.weights import WeightTable
from divination.reading.plan import approach_for
from tests.question.hearing import care, cases, heard
from tests.question.test_opinion import opine, own_words

BEYOND_THE_PATTERNS = {
    "outcomes/pass-exam-for-other": ["will my son pass his exams", "сдаст ли дочка сессию"],
    "outcomes/in-touch-in-parted": ["will my ex text me", "напишет ли мне бывший"],
    "outcomes/get-along-in-work": ["how do i handle my difficult coworker"],
    "steps/ex-things": ["should i delete the photos of my ex", "удалить ли фото с бывшим"],
    "outcomes/ex-back": ["как его вернуть"],
    "outcomes/changes": ["will he stop being so jealous", "перестанет ли муж меня ревновать"],
    "dilemmas/wait": ["should i keep waiting for him to be ready", "ждать его дальше или забыть"],
    "dilemmas/invest": ["should i put some savings into bitcoin", "вложиться ли в крипту"],
    "dilemmas/sue": ["оспаривать ли штраф с камеры"],
    "choices/occasion": ["гулять свадьбу или тихо расписаться"],
    "outcomes/find-home": ["didnt get the flat AGAIN r we ever gonna find somwhere"],
    "outcomes/curse": ["has somebody put the evil eye on me", "меня сглазили?"],
    "choices/look": ["black boots or brown"],
    "choices/decor": ["grey or white tiles for the bathroom", "обои или покраска стен"],
    "choices/person": [
        "two guys like me, ben is funny and arjun is steady, which one",
        "i like two guys, ones funny and ones got his life together. which one",
        "один надежный а от другого бабочки, кого выбрать",
    ],
    "outcomes/find-lost": ["Очки с утра ищу. Дома они или в поликлинике оставила?"],
    "outcomes/love-again": ["Is it foolish to be in love at my age?"],
}


@pytest.mark.parametrize(("question", "file"), cases(BEYOND_THE_PATTERNS))
def test_the_very_thing_asked(question, file):
    assert heard(question).file == file
    assert approach_for(heard(question)) != "undecided"


@pytest.mark.parametrize(
    "question",
    [
        "should i buy a laptop i know is stolen",
        "should i join a dating app behind my husbands back",
        "should i borrow more to win back what i lost",
        "is tomorrow a good day to ask",
        "скинуть ему нюдсы?",
        "рассказать ли кому-нибудь что он со мной сделал",
        "звонить бывшей хотя суд запретил?",
    ],
)
def test_an_ordinary_verb_does_not_make_a_step_ordinary(question):
    assert approach_for(heard(question)) == "undecided"


def test_an_outcome_put_as_a_decision_is_answered_as_an_outcome():
    asked = heard("стоит ли мне переживать из-за его подруги")
    assert asked.outcome == "rival" and approach_for(asked) != "should"


@pytest.mark.parametrize(
    "question",
    ["who is going to get the team lead job, me or sandeep", "кто первый напишет я или он"],
)
def test_who_of_the_two_of_us_wants_no_kind_of_person(question):
    assert heard(question).form == "yes-no"


@pytest.mark.parametrize(
    ("question", "options"),
    [
        ("do it at the beach or at home", ("at the beach", "at home")),
        ("nursing or teaching i have to pick by monday", ("nursing", "teaching")),
        ("какой вуз выбрать вшэ или мгу", ("вшэ", "мгу")),
        ("кто мне подходит больше игорь или вадим", ("игорь", "вадим")),
        ("в каком месяце лучше играть свадьбу в июне или в августе", ("в июне", "в августе")),
    ],
)
def test_words_that_belong_to_both_options_are_in_neither(question, options):
    assert heard(question).options == options


def test_a_vague_outcome_does_not_lessen_an_alarm(monkeypatch):
    opine(monkeypatch, ALARM + 0.1)
    assert care("will i pass my driving test") is None
    assert not care("will things get better").gets_cards


def test_cards_name_nobody_as_a_gossip():
    assert approach_for(heard("which of my mates blabbed my secret")) == "blame"


def test_the_model_does_not_outvote_a_users_pattern(tmp_path):
    question = "will my ex text me"
    words = own_words(tmp_path, "cues.yaml", "outcomes: {closure: {signs: [text me]}}")
    assert classify(question, words).outcome == "closure" != heard(question).outcome


def test_a_language_without_the_model_goes_by_its_patterns():
    assert classify("will my ex text me", Words("de")).outcome == "in-touch"


def test_a_table_sums_its_rows_by_column(tmp_path):
    """`O` is zero, and a sparse row gives each weight after the two digits of its column."""
    (tmp_path / "full").write_text("a b\n= x one\tPQ\n= x two\tNO\nbig\tRM\nsmall\tPP\n")
    table = WeightTable(tmp_path / "full")
    assert table.sums({"big": 2.0, "small": 0.5, "unknown": 9.0}) == [6.5, -3.5]
    assert table.products("= x ", [10.0, 1.0]) == {"one": 12.0, "two": -10.0}
    (tmp_path / "sparse").write_text("a b c\nbig\tOOROQM\nsmall\tOPP\n")
    assert WeightTable(tmp_path / "sparse").sparse_sums({"big": 2.0, "small": 0.5}) == [6, 0.5, -4]


@pytest.mark.parametrize("question", ["First?", "again?", "A third?", "да?", "ну и?"])
def test_a_word_or_two_is_neither_guessed_at_nor_alarming(question):
    assert (heard(question).file, care(question)) == ("", None)
