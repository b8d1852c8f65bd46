"""A finished reading: the plain value that every view and the journal are made from."""

import datetime
from dataclasses import dataclass
from typing import Literal, NamedTuple

from divination.cards.card import Card
from divination.game.record import Game
from divination.rules.spread import Spread

Answer = Literal["yes", "almost", "not-yet", "no"]
Role = Literal["opening", "key", "crossroads", "blocker", "last", "significator", "wish"]
Part = Literal[
    "care", "caution", "answer", "for", "against", "card", "group", "close",
    "course", "counsel",  # these two are found only in readings saved by the first release
]  # fmt: skip


class Notable(NamedTuple):
    """A card that the reading speaks of, and why."""

    card: Card
    role: Role
    name: str = ""  # in the reading's language, as is `meaning`
    meaning: str = ""


class Paragraph(NamedTuple):
    """Plain prose. `stress` is a stretch of it, such as a card's name, that views set in bold."""

    part: Part
    text: str
    stress: str = ""


@dataclass(frozen=True)
class Reading:
    """A question and its answer. One that gets no cards has no answer, no deals and no seed."""

    question: str
    date: datetime.date
    spread: Spread
    seed: int | None  # None with a supplied deck
    lang: str
    topic: str
    answer: Answer | None
    deals: tuple[Game, ...]  # each try; the last is the one read
    notable: tuple[Notable, ...]
    paragraphs: tuple[Paragraph, ...]
    tries: int = 1  # how many were allowed
    me: Card | None = None
    them: Card | None = None
    # These two are None in readings saved by the first release.
    subject: str | None = None
    form: str | None = None
    care: str | None = None
    options: tuple[str, ...] = ()  # of a choice, as typed
    chosen: int | None = None
    facts: str = ""  # the count, the odds and the solver's verdict, for under the layout
    notices: tuple[str, ...] = ()  # for standard error; they are not saved

    @property
    def headline(self) -> str:
        """The answer's first sentence."""
        answers = (each for each in self.paragraphs if each.part in ("answer", "care"))
        return next((each.stress or each.text for each in answers), "")

    @property
    def text(self) -> str:
        return "\n\n".join(paragraph.text for paragraph in self.paragraphs)
