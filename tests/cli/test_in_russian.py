"""The command line as a Russian user meets it."""

import re

import pytest

from divination import messages
from tests.cli.test_message_language import RUSSIAN, command_paths
from tests.command_line import QUICK, run


def test_no_help_page_has_an_english_placeholder_or_sentence():
    for path in command_paths():
        page = run(*path, "--help", "--lang", "ru").out
        assert set(re.findall(r"\b[A-Z]{2,}\b", page)) <= {"ID", "JSON", "SVG", "YAML"}, path
        assert not re.search(r"\b(the|an?|of|or|is)\b", page), path


@pytest.mark.parametrize(
    "argv",
    [
        ("ask", RUSSIAN, "--deck-file", "нет"),
        ("ask", RUSSIAN, "--deck-file", "."),
        ("ask", RUSSIAN, "--spreads", "нет"),
        ("ask", RUSSIAN, "--readings", "нет"),
        ("journal", "export", "-o", "файл/папка/"),
    ],
)
def test_the_systems_complaints_are_in_russian(argv, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "файл").touch()
    run("ask", RUSSIAN, *QUICK)
    result = run(*argv, "--lang", "ru")
    assert result.err.startswith("Ошибка:")
    assert not re.search("[A-Za-z]", result.err), result.err


def test_the_catalogue_is_read_only_when_a_message_is_wanted():
    messages._catalogue.cache_clear()
    assert run("ask", RUSSIAN, *QUICK, "--no-journal").status == 0
    assert messages._catalogue.cache_info().currsize == 0
    run("ask", RUSSIAN, "-s", "нет")
    assert messages._catalogue.cache_info().currsize == 1


def test_a_template_that_cannot_be_read_is_explained_in_russian(tmp_path):
    (tmp_path / "ru").mkdir()
    (tmp_path / "ru" / "labels.yaml").write_text('question: "{{ a "')
    result = run("check", tmp_path, "--lang", "ru")
    said = (result.out + result.err).partition("labels.question:")[2]
    assert "шаблон" in said
    assert not re.search("[A-Za-z]", said), said
