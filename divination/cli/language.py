"""The language of messages: --lang, then the setting, then a Cyrillic question, then the locale."""

import os
import sys
from collections.abc import Sequence
from contextlib import suppress

from divination.cli import settings
from divination.errors import DivinationError
from divination.language.tags import is_mostly_cyrillic, language_named
from divination.messages import SOURCE_LANGUAGE, message_languages, set_message_language


def choose_message_language(argv: Sequence[str], question: str = "") -> None:
    """Choose from a command line that is not yet parsed, and may be wrong. It cannot fail."""
    lang = _spoken(lang_option(argv)) or _spoken(_setting()) or _of_question(question)
    set_message_language(lang or _spoken(_locale()) or SOURCE_LANGUAGE)


def follow_question(question: str, lang: str | None) -> None:
    """For a question that was piped or prompted for. `lang` is the option or the setting."""
    if chosen := _spoken(lang) or _of_question(question):
        set_message_language(chosen)


def lang_option(argv: Sequence[str]) -> str | None:
    """The value of the last --lang."""
    value = None
    for word, following in zip(argv, [*argv[1:], ""], strict=False):
        if word == "--":
            break
        if word == "--lang":
            value = following
        elif word.startswith("--lang="):
            value = word.partition("=")[2]
    return value


def _spoken(tag: str | None) -> str | None:
    return language_named(tag, message_languages()) if tag else None


def _of_question(question: str) -> str | None:
    return "ru" if is_mostly_cyrillic(question) else None


def _setting() -> str | None:
    """A wrong entry is reported later, and in this language if its own entry is right."""
    with suppress(DivinationError, OSError, RuntimeError):  # the last: there is no home folder
        return str(settings.read().entries.get("lang"))
    return None


def _locale() -> str | None:
    """In gettext's order. Windows has no such variables, unless a Unix-like shell set them."""
    names = ("LC_ALL", "LC_MESSAGES", "LANG")
    locale = next(filter(None, map(os.environ.get, names)), None)
    if locale is None and sys.platform == "win32":
        import ctypes
        from locale import windows_locale

        locale = windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage())
    if locale in ("C", "POSIX"):  # which scripts set in order to get untranslated messages
        return None
    preferred = filter(_spoken, os.environ.get("LANGUAGE", "").split(":"))
    return next(preferred, locale)
