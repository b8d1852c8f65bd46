"""A question with its options, checked and understood before any card is dealt."""

from dataclasses import dataclass, replace
from pathlib import Path

from divination.cards.card import RANKS, Card
from divination.errors import BadInput, one_of
from divination.language.detect import all_words, chosen_language, written_in
from divination.language.words import Words
from divination.question.classifier import TOPICS, Hearing, hear, in_crisis
from divination.rules.spread import Spread

MAX_QUESTION = 2_000


@dataclass(frozen=True)
class Enquiry:
    question: str
    spread: Spread
    words: Words
    heard: Hearing
    gets_cards: bool
    me: Card | None = None


def enquire(
    question: str,
    spread: Spread,
    *,
    topic: str | None = None,
    me: Card | None = None,
    lang: str | None = None,
    readings: Path | None = None,
) -> Enquiry:
    question = _checked_question(question)
    _check_me(spread, me)
    topic = None if topic is None else one_of("topic", topic, TOPICS)
    folders = all_words(readings)
    lang = chosen_language(question, lang, folders)
    # The question is heard in its own language, whichever the reading is to be in.
    heard = hear(question, folders[written_in(question, lang, folders)].get("topics"))
    heard = replace(heard, topic=topic or heard.topic)
    crisis = any(in_crisis(question, each.get("topics")) for each in folders.values())
    return Enquiry(question, spread, folders[lang], heard, not crisis, me)


def _checked_question(question: str) -> str:
    question = question.strip()
    if len(question) > MAX_QUESTION:
        raise BadInput(
            f"The question has {len(question):,} characters, and the limit is {MAX_QUESTION:,}."
        )
    if not any(each.isprintable() and not each.isspace() for each in question):
        raise BadInput("The question is empty. Ask something, such as: Will the move go well?")
    return question


def _check_me(spread: Spread, me: Card | None) -> None:
    if me is None:
        return
    if spread.declared.deck.tiles:
        raise BadInput(f"{spread.id} is played with tiles, so no card can stand for you (--me).")
    if me.is_tile or RANKS[me.rank - 1] not in ("K", "Q"):
        raise BadInput(f"Your own card (--me) must be a king or a queen, such as QH, not {me}.")
    if me.face not in spread.cards:
        raise BadInput(f"Your own card (--me), {me}, is not in the deck that {spread.id} uses.")
