"""The public API: plain values over the internal ones, which stay free to change."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import Any

from divination.arguments import deck_reader, own_options
from divination.cards.notation import read_card
from divination.language.words import Words
from divination.reading import result as inner
from divination.reading.consult import consult
from divination.rules.catalogue import DEFAULT_SPREAD, load_catalogue
from divination.views.json import reading_json
from divination.views.markdown import page

AnyPath = str | PathLike[str]


@dataclass(frozen=True)
class Spread:
    """A game that `ask` can play."""

    id: str
    name: str
    good_for: str
    rules: str


@dataclass(frozen=True)
class Reading:
    """What `ask` returns. `answer` is None for a question that gets no cards."""

    question: str
    spread: str
    seed: int | None
    lang: str
    topic: str
    answer: inner.Answer | None
    text: str
    _whole: inner.Reading = field(repr=False, compare=False)
    _options: list[str] = field(repr=False, compare=False)
    _readings: Path | None = field(repr=False, compare=False)

    def to_dict(self) -> dict[str, Any]:
        """The object that `divination ask --json` prints, with every deal and move."""
        return reading_json(self._whole)

    def to_markdown(self) -> str:
        """The page that `divination ask -o` writes."""
        return page(self._whole, Words(self.lang, self._readings), options=self._options)


def ask(
    question: str,
    *,
    spread: str = DEFAULT_SPREAD,
    seed: int | None = None,
    deck: str | Sequence[str] | None = None,
    tries: int = 1,
    topic: str | None = None,
    me: str | None = None,
    lang: str | None = None,
    spreads: AnyPath | None = None,
    readings: AnyPath | None = None,
) -> Reading:
    """Play a patience for a question and read it, as `divination ask` does with these options.

    Nothing is printed or put in the journal. Raises BadInput for a wrong argument or file.
    """
    file, folder = _path(spreads), _path(readings)
    catalogue = load_catalogue(file)
    chosen = catalogue.find(spread)
    typed = deck if deck is None or isinstance(deck, str) else " ".join(deck)
    whole = consult(
        question,
        chosen,
        seed=seed,
        deck=None if typed is None else deck_reader(chosen, catalogue)(typed),
        tries=tries,
        topic=topic,
        me=None if me is None else read_card(me),
        lang=lang,
        readings=folder,
    )
    return Reading(
        question=whole.question,
        spread=chosen.id,
        seed=whole.seed,
        lang=whole.lang,
        topic=whole.topic,
        answer=whole.answer,
        text=whole.text,
        _whole=whole,
        _options=own_options(file, folder),
        _readings=folder and folder.resolve(),
    )


def spreads(file: AnyPath | None = None) -> list[Spread]:
    """Every spread, the principal six first, with the user's own and any in `file` last."""
    return [
        Spread(spread.id, spread.name, spread.declared.good_for, spread.declared.rules)
        for spread in load_catalogue(_path(file))
    ]


def _path(path: AnyPath | None) -> Path | None:
    return None if path is None else Path(path)
