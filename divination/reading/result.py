"""A finished reading: the plain value that every view and the journal are made from."""

import datetime
from dataclasses import dataclass
from typing import Literal

from divination.cards.card import Card
from divination.game.record import Game
from divination.rules.spread import Spread

Answer = Literal["yes", "almost", "not-yet", "no"]
Role = Literal["opening", "key", "crossroads", "blocker", "last", "significator", "wish"]


@dataclass(frozen=True)
class Notable:
    """A card that the reading speaks of, and why."""

    card: Card
    role: Role


@dataclass(frozen=True)
class Paragraph:
    """Plain prose. `stress` is a stretch of it, such as a card's name, that views set in bold."""

    part: Literal["answer", "course", "card", "group", "counsel", "caution", "care"]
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

    @property
    def text(self) -> str:
        return "\n\n".join(paragraph.text for paragraph in self.paragraphs)
