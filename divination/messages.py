"""Help, prompts, notices and errors in the user's language, from a gettext catalogue.

A message is a whole English sentence with named facts: `tr("There is no {name}.", name=name)`.
The words of a reading are not here; they are in readings/.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

LOCALES = Path(__file__).with_name("locale")
_language = ContextVar("language", default="en")


@contextmanager
def messages_in(lang: str) -> Iterator[None]:
    """Use this language within the block, on this thread alone."""
    token = _language.set(lang)
    try:
        yield
    finally:
        _language.reset(token)


def message_language() -> str:
    return _language.get()


def tr(message: str, /, **facts: object) -> str:
    text = _catalogue(_language.get()).gettext(message)
    return text.format(**facts) if facts else text


def trn(one: str, many: str, n: int, /, **facts: object) -> str:
    """The form that goes with a number, which the message has as `{n}`."""
    return _catalogue(_language.get()).ngettext(one, many, n).format(n=n, **facts)


def deferred(message: str) -> str:
    """Mark a message for the catalogue where it is defined; `tr` translates it where it is used."""
    return message


@cache
def _catalogue(lang: str) -> NullTranslations:
    path = LOCALES / f"{lang}.po"
    if lang == "en" or not path.is_file():
        return NullTranslations()
    import polib

    return GNUTranslations(BytesIO(polib.pofile(str(path)).to_binary()))
