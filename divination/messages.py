"""Help, prompts, notices and errors in the user's language, from a gettext catalogue.

A message is a whole English sentence with named facts: `tr("There is no {name}.", name=name)`.
The words of a reading are not here; they are in readings/.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path
from string import Formatter
from typing import Any

SOURCE_LANGUAGE = "en"
LOCALES = Path(__file__).with_name("locale")

_process_language = SOURCE_LANGUAGE
_block_language: ContextVar[str | None] = ContextVar("language", default=None)


def set_message_language(lang: str) -> None:
    """Use this language from now on, on every thread. For a program, not for a library call."""
    global _process_language
    _process_language = lang


@contextmanager
def messages_in(lang: str) -> Iterator[None]:
    """Use this language within the block, on this thread alone."""
    token = _block_language.set(lang)
    try:
        yield
    finally:
        _block_language.reset(token)


def message_language() -> str:
    return _block_language.get() or _process_language


def message_languages() -> list[str]:
    """The languages that messages can be in."""
    return [SOURCE_LANGUAGE, *sorted(path.stem for path in LOCALES.glob("*.po"))]


def tr(message: str, /, **facts: object) -> str:
    text = _catalogue(message_language()).gettext(message)
    return _Facts().vformat(text, (), facts) if facts else text


def trn(one: str, many: str, n: int, /, **facts: object) -> str:
    """The form that goes with a number, which the message has as `{n}`."""
    text = _catalogue(message_language()).ngettext(one, many, n)
    return _Facts().vformat(text, (), {"n": n, **facts})


def deferred(message: str) -> str:
    """Mark a message for the catalogue where it is defined; `tr` translates it where it is used."""
    return message


class _Facts(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        """In Russian `2,000` would be read as two, so `{n:,}` groups its digits with a space."""
        text = format(value, format_spec)
        spaced = "," in format_spec and message_language() == "ru"
        return text.replace(",", " ") if spaced else text


@lru_cache(maxsize=8)
def _catalogue(lang: str) -> NullTranslations:
    """Read when the first message is wanted, so that a run which prints none pays nothing."""
    if lang == SOURCE_LANGUAGE or lang not in message_languages():
        return NullTranslations()
    import polib

    return GNUTranslations(BytesIO(polib.pofile(str(LOCALES / f"{lang}.po")).to_binary()))
