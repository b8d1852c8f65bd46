"""Which language messages are in, and help and the parser's errors in each."""

import re
import threading

import pytest
import typer

from divination.cli.commands import root
from divination.language.tags import language_named
from divination.messages import messages_in, tr
from tests.cli.test_settings import write
from tests.command_line import QUESTION, QUICK, run

RUSSIAN = "Получится ли с новой работой?"
SLIP = ("--seed", "many")


def command_paths(command=None, path=()):
    command = command or root()
    yield path
    if hasattr(command, "list_commands"):
        ctx = typer.Context(command)
        for name in command.list_commands(ctx):
            yield from command_paths(command.get_command(ctx, name), (*path, name))


def language_of(result):
    assert result.status == 2
    return {"Error": "en", "Ошибка": "ru"}[re.search("(?m)^(Error|Ошибка):", result.err)[1]]


@pytest.mark.parametrize(
    ("flag", "setting", "question", "locale", "expected"),
    [
        (None, None, QUESTION, "C.UTF-8", "en"),
        (None, None, QUESTION, "de_DE.UTF-8", "en"),
        (None, None, QUESTION, "ru_RU.UTF-8", "ru"),
        (None, None, RUSSIAN, "en_US.UTF-8", "ru"),
        (None, "en_US", RUSSIAN, "ru_RU.UTF-8", "en"),
        (None, "ru-RU", QUESTION, "en_US.UTF-8", "ru"),
        ("en_US", "ru", RUSSIAN, "ru_RU.UTF-8", "en"),
        ("ru-RU", "en", QUESTION, "en_US.UTF-8", "ru"),
    ],
)
def test_the_order_of_precedence(monkeypatch, flag, setting, question, locale, expected):
    monkeypatch.setenv("LANG", locale)
    write(f"lang: {setting or ''}")
    given = ["--lang", flag] if flag else []
    assert language_of(run("ask", question, *SLIP, *given)) == expected
    assert language_of(run(*given, question, "-s", "nothing")) == expected
    assert (
        language_of(run("ask", "-", "-s", "nothing", *given, stdin=question.encode())) == expected
    )


@pytest.mark.parametrize(
    ("variables", "expected"),
    [
        ({"LC_ALL": "C", "LANG": "ru_RU.UTF-8", "LANGUAGE": "ru"}, "en"),
        ({"LC_MESSAGES": "ru_UA.UTF-8", "LANG": "en_GB.UTF-8"}, "ru"),
        ({"LANGUAGE": "uk:ru:en", "LANG": "uk_UA.UTF-8"}, "ru"),
    ],
)
def test_the_locales_variables(monkeypatch, variables, expected):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert language_of(run("solve", *SLIP)) == expected


def test_the_locale_never_changes_a_reading(monkeypatch):
    commands = [("ask", QUESTION, *QUICK), ("today", "-s", "omen"), ("card", "QH")]
    before = [run(*each).out for each in commands]
    monkeypatch.setenv("LC_ALL", "ru_RU.UTF-8")
    assert [run(*each).out for each in commands] == before


def test_a_russian_path_or_spread_is_not_a_russian_question():
    assert language_of(run("ask", "Why?", "-s", "медичи", "-o", "Иван/а.md", *SLIP)) == "en"
    assert language_of(run("check", "нет.yaml")) == "en"


def test_a_command_that_gives_no_reading_takes_a_language_for_its_messages():
    assert language_of(run("check", "missing.yaml", "--lang=ru")) == "ru"
    assert language_of(run("--lang", "ru", "solve")) == "ru"
    assert "no language 'rus'" in run("solve", "--seed", 1, "--lang", "rus").err


def test_a_fault_in_the_settings_is_told_in_their_language():
    write("lang: ru\njournal: flase\n")
    assert language_of(run("ask", QUESTION)) == "ru"


def test_other_threads_speak_the_commands_language(monkeypatch):
    said = []

    def speak(*_):
        thread = threading.Thread(target=lambda: said.append(tr("Playing")))
        thread.start()
        thread.join()
        raise KeyboardInterrupt

    monkeypatch.setattr("divination.rules.catalogue.load_catalogue", speak)
    run("ask", RUSSIAN)
    assert re.fullmatch("[А-яё ]+", *said)
    assert tr("Playing") == "Playing"


@pytest.mark.parametrize(
    "argv",
    [
        ("ask", "Why?", "--xyzzy"),
        ("ask", "Why?", "--sead", 1),
        ("ask", "Why?", "--seed"),
        ("ask", "Why?", "--json=1"),
        ("ask", "Why?", *SLIP),
        ("ask", "-5 outside?"),
        ("aks",),
        ("odds",),
        ("odds", "medici", "--deals", 0),
        ("chain", "--count", 1001),
        ("today", "x"),
        ("config", "xyzzy"),
    ],
)
def test_the_parsers_errors_have_no_english_left(argv):
    result = run("--lang", "ru", *argv)
    unquoted = re.sub(r"'.*?'|divination[a-z ]*--help|\bask\b", "", result.err)
    assert language_of(result) == "ru"
    assert not re.search("[A-Za-z]", unquoted), result.err


@pytest.mark.parametrize(("lang", "usage"), [("en", "Usage:"), ("ru", "Использование:")])
def test_every_help_page_fits_40_columns(monkeypatch, lang, usage):
    monkeypatch.setenv("COLUMNS", "40")
    for path in command_paths():
        status, out, _ = run(*path, "--help", "--lang", lang)
        assert (status, out.split()[0]) == (0, usage), path
        assert max(map(len, out.splitlines())) <= 40, path


def test_russian_help_in_an_encoding_without_cyrillic():
    assert run("-h", "--lang", "ru", encoding="ascii").out.startswith("Ispol'zovanie:")


def test_russian_groups_digits_with_a_space():
    with messages_in("ru"):
        assert tr("{a:,} {b}", a=2000, b="x,y") == "2 000 x,y"


@pytest.mark.parametrize(
    ("tag", "expected"),
    [("RU", "ru"), ("ru_RU.KOI8-R", "ru"), ("Русский", "ru"), ("pt_BR", "pt-br"), ("pt", None)],
)
def test_language_tags(tag, expected):
    assert language_named(tag, ["en", "ru", "pt-br"]) == expected
