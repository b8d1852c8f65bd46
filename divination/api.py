"""The public API: plain values over the internal ones, which stay free to change.

It reads no settings, prints nothing, and may be called from several threads at once.
"""

import os
import reprlib
from collections.abc import Iterable, Mapping, Sequence, Set
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, SupportsIndex

from divination.arguments import deck_reader, own_options
from divination.cards.notation import read_card
from divination.errors import BadInput
from divination.language.tags import is_mostly_cyrillic, language_named
from divination.language.words import Words, languages, load_words
from divination.messages import SOURCE_LANGUAGE, message_languages, messages_in, tr
from divination.reading import result as inner
from divination.reading.consult import consult
from divination.rules.catalogue import DEFAULT_SPREAD, load_catalogue
from divination.views.json import reading_json

AnyPath = str | os.PathLike[str]


@dataclass(frozen=True)
class Spread:
    """A game that `ask` can play."""

    id: str
    name: str
    good_for: str
    rules: str


@dataclass(frozen=True)
class Reading:
    """What `ask` returns. `answer` is None for a question that gets no cards.

    Each attribute but `notices` has the value of the JSON key of its name.
    """

    question: str
    spread: str
    seed: int | None
    lang: str
    topic: str
    answer: inner.Answer | None
    text: str
    subject: str | None
    form: str | None
    care: str | None
    headline: str
    chosen: int | None
    options: list[str] = field(hash=False)
    paragraphs: list[dict[str, str]] = field(hash=False, repr=False)
    notable: list[dict[str, str]] = field(hash=False, repr=False)
    notices: list[str] = field(hash=False, repr=False)  # what the command says on standard error
    _whole: inner.Reading = field(repr=False, compare=False)
    _own_options: list[str] = field(repr=False, compare=False)
    _readings: Path | None = field(repr=False, compare=False)

    def to_dict(self) -> dict[str, Any]:
        """The object that `divination ask --json` prints, with every deal and move."""
        return reading_json(self._whole)

    def to_markdown(self) -> str:
        """The page that `divination ask -o reading.md` writes."""
        from divination.views.markdown import page

        return page(self._whole, self._words(), options=self._own_options)

    def to_html(self) -> str:
        """The page that `divination ask -o reading.html` writes."""
        from divination.views.html import page

        return page(self._whole, self._words(), options=self._own_options)

    def to_svg(self) -> str:
        """The picture that `divination ask -o reading.svg` writes."""
        from divination.views.svg import picture

        return picture(self._whole, self._words())

    def _words(self) -> Words:
        return load_words(self.lang, self._readings)


_FROM_JSON = (
    *("question", "spread", "seed", "lang", "topic", "answer", "text", "subject", "form"),
    *("care", "headline", "chosen", "options", "paragraphs", "notable"),
)


def ask(
    question: str,
    *,
    spread: str = DEFAULT_SPREAD,
    seed: int | None = None,
    deck: str | Sequence[str] | None = None,
    by: str | None = None,
    tries: int = 1,
    topic: str | None = None,
    subject: str | None = None,
    me: str | None = None,
    them: str | None = None,
    lang: str | None = None,
    spreads: AnyPath | None = None,
    readings: AnyPath | None = None,
) -> Reading:
    """Play a patience for a question and read it, as `divination ask` does with these options.

    Nothing is printed or put in the journal. Raises BadInput for a wrong argument or file.
    """
    with _messages_for(question, lang):
        _check_texts(question=question, spread=spread)
        _check_optional_texts(by=by, topic=topic, subject=subject, me=me, them=them, lang=lang)
        seed, tries = None if seed is None else _number("seed", seed), _number("tries", tries)
        typed = _deck_text(deck)
        if by is not None and typed is None:
            raise BadInput(tr("--by says how your own cards are typed, and none were given."))
        file, folder = _path("spreads", spreads), _path("readings", readings)

        catalogue, notices = load_catalogue(file), list[str]()
        chosen = catalogue.find(spread)
        whole = consult(
            question,
            chosen,
            seed=seed,
            deck=None
            if typed is None
            else deck_reader(chosen, catalogue, by, notices.append)(typed),
            tries=tries,
            topic=topic,
            subject=subject,
            me=None if me is None else read_card(me),
            them=None if them is None else read_card(them),
            lang=_language(lang, folder),
            readings=folder,
        )
    as_json = reading_json(whole)
    return Reading(
        **{key: as_json[key] for key in _FROM_JSON},
        notices=[*notices, *whole.notices],
        _whole=whole,
        _own_options=own_options(file, folder),
        _readings=folder and folder.resolve(),
    )


def card(name: str, *, lang: str | None = None, readings: AnyPath | None = None) -> dict[str, Any]:
    """What a card or tile means: the object that `divination card --json` prints."""
    from divination.reading.card_meanings import card_json, find_card

    with _messages_for(name, lang):
        _check_texts(name=name)
        _check_optional_texts(lang=lang)
        folder = _path("readings", readings)
        return card_json(*find_card(name, _language(lang, folder), folder))


def spreads(file: AnyPath | None = None) -> list[Spread]:
    """Every spread, the principal six first, with the user's own and any in `file` last."""
    return [
        Spread(spread.id, spread.name, spread.declared.good_for, spread.declared.rules)
        for spread in load_catalogue(_path("file", file))
    ]


def _messages_for(text: object, lang: object) -> AbstractContextManager[None]:
    """Errors and notices follow `lang`, or else the text. Neither has been checked yet."""
    named = isinstance(lang, str) and language_named(lang, message_languages())
    russian = isinstance(text, str) and is_mostly_cyrillic(text)
    return messages_in(named or ("ru" if russian else SOURCE_LANGUAGE))


def _language(lang: str | None, folder: Path | None) -> str | None:
    return lang and (language_named(lang, languages(folder)) or lang)


def _check_texts(**arguments: object) -> None:
    for name, value in arguments.items():
        if not isinstance(value, str):
            raise BadInput(
                tr("`{name}` must be a string, not {type}.", name=name, type=type(value).__name__)
            )


def _check_optional_texts(**arguments: object) -> None:
    _check_texts(**{name: value for name, value in arguments.items() if value is not None})


def _number(name: str, value: object) -> int:
    if isinstance(value, bool) or not isinstance(value, SupportsIndex):
        raise BadInput(
            tr("`{name}` must be a whole number, not {type}.", name=name, type=type(value).__name__)
        )
    return value.__index__()


def _deck_text(deck: object) -> str | None:
    """A list goes on one line, which is always read as the dealing order."""
    if deck is None or isinstance(deck, str):
        return deck
    if isinstance(deck, Iterable) and not isinstance(deck, Set | Mapping):  # those have no order
        cards = list(deck)
        if all(isinstance(each, str) for each in cards):
            return " ".join(cards)
    raise BadInput(tr("`deck` must be a string, or a list of strings in dealing order."))


def _path(name: str, value: object) -> Path | None:
    if value is None:
        return None
    text = os.fspath(value) if isinstance(value, os.PathLike) else value
    if not isinstance(text, str) or "\0" in text:
        raise BadInput(
            tr("`{name}` must be a path, not {value}.", name=name, value=reprlib.repr(value))
        )
    return Path(text)
