"""The Russian catalogue of messages, held against the source."""

import ast

import polib
import pytest

from benchmarks.catalogue import (
    TEXTS,
    Message,
    calls,
    facts,
    faults,
    messages,
    untranslated,
    updated,
)
from divination.messages import LOCALES

RUSSIAN = polib.pofile(str(LOCALES / "ru.po"))


def test_messages_come_from_calls_and_from_help():
    found = messages()
    assert Message("Error: {message}") in found
    assert Message("not set") in found  # it is inside an f-string
    assert Message("Read the day: the same deal until midnight.") in found


def test_every_message_is_a_whole_literal_and_is_given_its_facts():
    wrong = []
    for file, function, call in calls():
        place, texts = f"{file}:{call.lineno}", call.args[: TEXTS[function]]
        given = {keyword.arg for keyword in call.keywords} | ({"n"} if len(texts) == 2 else set())
        for text in texts:
            if isinstance(text, ast.JoinedStr | ast.BinOp):
                wrong.append(f"{place} is pieced together")
            elif isinstance(text, ast.Constant) and function != "deferred" and given:
                wanted = {name.partition(".")[0] for name, _ in facts(text.value)}
                if None not in given and (missing := wanted - given):
                    wrong.append(f"{place} is not given {missing}")
    assert not wrong


def test_every_message_has_its_russian():
    assert untranslated(RUSSIAN) == []


def test_a_message_without_its_russian_is_noticed():
    catalogue = updated(LOCALES / "ru.po")
    for entry in catalogue:
        entry.msgstr, entry.msgstr_plural = "Да", dict.fromkeys(entry.msgstr_plural, "Да")
    assert untranslated(catalogue) == []
    plural = next(entry for entry in catalogue if entry.msgid_plural)
    plural.msgstr, plural.msgstr_plural[2] = "", ""
    catalogue.remove(catalogue.find("Playing"))
    assert set(untranslated(catalogue)) == {"Playing", plural.msgid}


def test_every_translation_has_the_facts_of_its_message():
    assert [fault for entry in RUSSIAN for fault in faults(entry)] == []


@pytest.mark.parametrize(
    "russian", ["Нет файла.", "Нет {файл}.", "Нет {file} в {dir}.", "Нет {file."]
)
def test_a_translation_with_other_facts_is_noticed(russian):
    assert list(faults(polib.POEntry(msgid="There is no {file}.", msgstr=russian)))
