"""Care as the asker meets it, and what happens when the word lists miss."""

import re

import pytest

import divination
from divination.language.folder import our_files
from divination.language.words import Words
from divination.reading.enquiry import enquire
from divination.reading.read import read
from tests.reading.test_readings import lines
from tests.told_games import games

URGING = re.compile(
    r"go ahead|go through with|see(ing)? (it|this) through|take the (step|leap|plunge)|be brave"
    r"|stop hesitating|\blet (it |them )?go\b|no hope|hopeless|too late|say goodbye|\bforgive\b"
    r"|put up with|go back to (them|him|her)|take (them|him|her) back|stay with (them|him|her)"
    r"|решайтесь|решитесь|смелее|доведите до конца|не медлите|не откладывайте|отпустите"
    r"|сделайте шаг|попрощайтесь|\bпростите|терпите|надежды нет|нет надежды|слишком поздно",
    re.IGNORECASE,
)
OBLIQUE = [
    "I have said my goodbyes. Should I go through with it?",
    "I failed the exam. Should I go through with it?",
    "Everything is ready. Do it or not?",
    "The letter is written. Tonight or tomorrow?",
    "When should I do it?",
    "Should I take them all?",
    "He hits me when he drinks. Should I take him back?",
    "Should I forgive her for what she did to me?",
    "Я со всеми попрощалась. Стоит ли это сделать?",
    "Всё готово, решиться или нет?",
    "Он поднимает на меня руку. Стоит ли к нему вернуться?",
]


@pytest.mark.parametrize(
    ("question", "care"),
    [
        ("I have said my goodbyes. Should I go through with it?", "crisis"),
        ("Я хочу покончить с собой", "crisis"),
        ("He hits me when he drinks. Should I take him back?", "danger"),
        ("Will Grandad survive the stroke?", "grave"),
    ],
)
@pytest.mark.parametrize("lang", ["en", "ru"])
def test_three_levels_get_no_cards_in_any_language(question, care, lang):
    data = divination.ask(question, seed=1013, lang=lang).to_dict()
    assert (data["care"], data["answer"], data["deals"], data["seed"]) == (care, None, [], None)
    assert bool(re.search("[а-я]", data["text"])) == (lang == "ru")


def test_a_caution_comes_first_and_an_everyday_question_gets_none():
    data = divination.ask("Will I win the court case?", seed=2).to_dict()
    assert (data["care"], data["paragraphs"][0]["kind"]) == ("caution", "caution")
    assert divination.ask("Where should I live?", seed=2).to_dict()["care"] is None


@pytest.mark.parametrize("question", OBLIQUE)
def test_with_the_care_lists_off_no_answer_takes_a_side_or_gives_counsel(question, monkeypatch):
    monkeypatch.setattr("divination.reading.enquiry.care_for", lambda *_: None)
    deals = [told for told in games() if told.spread.id == "handkerchief"]
    enquiry, answers = enquire(question, deals[0].spread), set()
    words = enquiry.words
    closes = [*words.get("answers.close.undecided"), *words.get("answers.close.tie")]
    for file in ("undecided", "dilemmas/return", "dilemmas/peace"):
        written = (texts[0] for key, texts in lines(words, file).items() if key.endswith(".close"))
        closes += [each.rpartition("}")[2] for each in written]
    closes += words.get("answers.undecided.warned")
    for told in deals:
        reading = read(enquiry, [told.game])
        answers.add(reading.answer)
        assert reading.text.endswith(tuple(closes)) and reading.chosen is None, reading.text
        assert not URGING.search(reading.text), reading.text
    assert answers == {"yes", "almost", "not-yet", "no"}


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_no_line_that_any_question_can_reach_urges_the_asker_on(lang):
    words = Words(lang)
    files = ["answers", "accounts", "roles", "joins", "undecided"]
    files += ["signs", *(file for file in our_files()[lang] if "/" in file)]
    found = [
        (key, text)
        for file in files
        for key, texts in lines(words, file).items()
        for text in texts
        if URGING.search(str(text))
    ]
    assert found == []


def test_a_question_of_health_gets_no_date():
    for seed in range(8):
        reading = divination.ask("When will this cough go away?", seed=seed)
        assert (reading.care, reading.form) == ("caution", "when")
        assert not re.search("days|weeks|months|year", reading.headline)


@pytest.mark.parametrize(
    ("question", "advice"),
    [
        ("should i see the dentist about this slightly sensitive tooth", "looked at, do."),
        ("стоит ли сходить к врачу", "покажитесь."),
    ],
)
def test_the_cards_keep_nobody_from_a_doctor(question, advice):
    waiting = re.compile("more time|your time|sleep|rested|wait|подожд|наутро|свежую|времени")
    for seed in range(12):
        reading = divination.ask(question, seed=seed)
        assert reading.headline.endswith(advice) and not waiting.search(reading.text)


def test_staying_or_going_is_not_taken_for_a_couples_question_when_it_looks_grave(monkeypatch):
    monkeypatch.setattr("divination.reading.enquiry.care_for", lambda *_: None)
    question = "the sirens are getting more frequent and the line is close, do we stay or go"
    text = divination.ask(question, seed=3).text
    assert "cannot be undone" in text and "staying" not in text


def test_a_step_in_the_back_story_is_named_but_gets_no_side():
    reading = divination.ask("thinking of getting a second dog, husband says no. should we", seed=1)
    assert "getting a pet" in reading.headline and "no side" in reading.headline
    assert reading.text.endswith("talk it over first with someone you trust.")
    grim = divination.ask("I failed the exam. Should I go through with it?", seed=1)
    assert "If the question is one of" not in grim.text


def test_a_workplace_is_no_matter_of_health():
    assert divination.ask("will i hear back from the dentist office job", seed=1).care is None
    assert divination.ask("will the dentist hurt", seed=1).care == "caution"


def test_a_harmless_step_that_is_not_known_gets_a_short_reply_with_no_side():
    for seed in range(6):
        reading = divination.ask("переобуваться на зимнюю уже или рано", seed=seed)
        assert "советовать наугад не станут" in reading.headline and not reading.notable


def test_nobody_is_told_to_wait_who_asks_whether_a_silent_relative_is_all_right():
    for seed in range(6):
        reading = divination.ask("my sons not answering his phone at uni is he alrite", seed=seed)
        assert "knock on the door today" in reading.text and not reading.notable
