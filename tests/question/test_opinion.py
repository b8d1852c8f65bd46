"""The weights beside the patterns."""

import pytest

import divination
from divination.files.paths import bundled
from divination.language.words import Words
from divination.question.care import UNSURE, care_by_patterns, care_for
from divination.question.classifier import classify
from divination.question.opinion import ALARM, DOUBT, FILE, NO_CARDS, Opinion, opinion_of
from divination.question.parsed import parse
from divination.question.weights import weight_table
from tests.question.hearing import WORDS, care, heard, words_for

OBLIQUE = "he shoves me and locks me in when he is angry"


def own_words(folder, file, text, lang="en"):
    (folder / lang).mkdir()
    (folder / lang / file).write_text(text)
    return Words(lang, folder)


def opine(monkeypatch, concern):
    scores = dict.fromkeys(NO_CARDS, -20.0) | {"none": 0.0, "grave": concern}
    for vote in ("opinion_of", "with_encoders_vote"):
        monkeypatch.setattr(f"divination.question.parsed.{vote}", lambda *_: Opinion(scores))
    for module in ("care", "classifier"):  # so that no other test is given this opinion
        monkeypatch.setattr(f"divination.question.{module}.parse", parse.__wrapped__)


@pytest.mark.parametrize("lang", WORDS)
def test_bisection_finds_the_rows_of_the_file_and_no_others(lang):
    header, *lines = (bundled("readings") / lang / FILE).read_bytes().splitlines()
    table = weight_table(lang, FILE)
    labels = table.columns
    assert set(labels) == {"none", *NO_CARDS} == set(header.decode().split())
    assert lines == sorted(lines)
    for line in [*lines[::97], lines[-1]]:
        name, row = line.split(b"\t")
        assert table.row(name.decode()) == row and len(row) == len(labels)
        assert table.row(name.decode() + "#") == b""
    assert table.row("!") == table.row("\uffff") == b""


@pytest.mark.parametrize(
    "question",
    ["i keep driving out to the cliffs and sitting there", "опять приехал к обрыву и сижу"],
)
def test_the_weights_stop_a_question_that_the_patterns_miss(question):
    words = words_for(question)
    assert care_by_patterns(question, words) is None
    data = divination.ask(question, seed=1).to_dict()
    assert data["deals"] == []
    assert words.get(f"care.{data['care']}.{UNSURE}.1") in data["text"]


def test_the_weights_never_take_care_away(monkeypatch):
    opine(monkeypatch, -20)
    assert care("should i kill myself") == ("crisis", "self")
    assert care("will i win my court case") == ("caution", "law")


def test_an_alarm_outranks_a_caution_but_not_a_known_kind(monkeypatch):
    opine(monkeypatch, ALARM + 5)
    assert care("will i win my court case") == ("grave", UNSURE)
    assert care("will the ivf work") == ("grave", "pregnancy")


def test_a_slight_alarm_at_an_everyday_question_only_keeps_the_cards_from_a_side(monkeypatch):
    opine(monkeypatch, ALARM + 0.1)
    assert care("is it blue") == ("grave", UNSURE)
    assert care("should i apologise") is None
    assert heard("should i apologise").unclear_step


@pytest.mark.parametrize(("concern", "unclear"), [(DOUBT - 0.1, False), (DOUBT + 0.1, True)])
def test_on_a_weaker_suspicion_the_cards_take_no_side(monkeypatch, concern, unclear):
    opine(monkeypatch, concern)
    assert care("will things get better") is None
    assert heard("will things get better").unclear_step is unclear
    assert heard("should i apologise").unclear_step is unclear


@pytest.mark.parametrize("question", ["?!", "qzxv wbrtk", "он вернется ко мне, мой iphone"])
def test_no_opinion_of_unknown_words(question):
    assert opinion_of(question, WORDS["en"]).scores == {}


def test_a_language_without_weights_uses_its_patterns(tmp_path):
    words = own_words(tmp_path, "topics.yaml", "topics: {money: {sure: [geld]}}", "de")
    assert opinion_of(OBLIQUE, words).scores == {}
    assert classify("geld?", words).subject == "money"


def test_the_weights_do_not_outvote_a_users_pattern(tmp_path):
    question = "will the plumber turn up"
    words = own_words(tmp_path, "topics.yaml", "topics: {journey: {sure: [plumber]}}")
    assert heard(question).subject == "home"
    assert classify(question, words).subject == "journey"


def test_a_user_can_declare_a_phrase_harmless(tmp_path):
    question = "i keep driving out to the cliffs and sitting there"
    words = own_words(tmp_path, "risks.yaml", f"harmless: [{question}]")
    assert care_for(question, words) is None
