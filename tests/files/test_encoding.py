"""Text in a code page is read rightly or refused, and never garbled."""

import pytest

from divination.files.encoding import NotText, decode

RUSSIAN = [
    "Будет ли дождь?",
    "стоит ли менять работу",
    "ЛЮБИТ ЛИ ОН МЕНЯ?",
    "Придёт ли ответ из Google в мае?",
    "да",
    "уже",
    "надо",
    "Он не позвонил.",
    "Вп 9к Тб Xч Kп",
    "всё сбылось",
]
WESTERN = [
    "Will José call?",
    "Est-ce qu'il va à Paris cet été ?",
    "Wird die Prüfung gut? Größe zählt.",
    "¿Vendrá mañana?",
    "A situação vai melhorar?",
    "Will Anna’s “plan” work – or not…",
    "Will I get £500?",
    "Will I get 500 €?",
    "Får jag jobbet i år?",
]
TEXTS = [(text, page) for text in RUSSIAN for page in ("cp866", "cp1251")]
TEXTS += [(text, "cp1252") for text in WESTERN] + [("Купить «Ладу» — или нет?", "cp1251")]


@pytest.mark.parametrize(("text", "page"), TEXTS)
def test_code_pages_are_told_apart(text, page):
    assert decode(text.encode(page)) == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_unicode(encoding):
    assert decode("Дождь ♥ é".encode(encoding)) == "Дождь ♥ é"


@pytest.mark.parametrize(
    "data",
    [
        "Будет ли дождь".encode()[:-1],
        "Будет ли дождь?".encode("koi8-r"),
        "明日は雨ですか".encode("shift-jis"),
        "Will it rain?".encode("utf-16-le"),
        "Will it rain?".encode("utf-16")[:-1],
        "Anna и Bob?".encode("cp1251"),
        bytes(range(256)),
    ],
)
def test_what_cannot_be_told_is_refused(data):
    with pytest.raises(NotText, match="UTF-8"):
        decode(data)


@pytest.mark.parametrize(("word", "page"), [("шаг", "cp1251"), ("Их", "cp866")])
def test_a_sign_before_a_russian_letter_is_taken_for_a_wrong_page(word, page):
    assert decode(f"name: {word}".encode(page)) == f"name: {word}"
