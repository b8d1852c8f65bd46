"""A question with its options, checked and understood before any card is dealt."""

from pathlib import Path
from typing import NamedTuple

from divination.cards.card import Card
from divination.errors import BadInput
from divination.language.detect import all_words, chosen_language, may_be_in, written_in
from divination.language.words import Words
from divination.messages import tr
from divination.question.care import LEVELS, Care, care_for
from divination.question.classifier import TOPIC_OF, Classification, classify
from divination.reading.subject_names import subject_named, topic_named
from divination.rules.couple import with_couple
from divination.rules.spread import Spread

MAX_QUESTION = 2_000
_FAR_FROM_HEALTH = ("job-search", "lost", "outside")


class Enquiry(NamedTuple):
    question: str
    spread: Spread
    words: Words
    asked: Classification
    care: Care | None = None
    me: Card | None = None
    them: Card | None = None
    notices: tuple[str, ...] = ()

    @property
    def gets_cards(self) -> bool:
        return self.care is None or self.care.level == "caution"


def enquire(
    question: str,
    spread: Spread,
    *,
    topic: str | None = None,
    subject: str | None = None,
    me: Card | None = None,
    them: Card | None = None,
    lang: str | None = None,
    readings: Path | None = None,
) -> Enquiry:
    question = _checked_question(question)
    people = {"--me": me, "--them": them}
    _check_people(people)
    lacking = {option: card for option, card in people.items() if card and card not in spread.cards}
    notices = [
        tr(
            "The deck of {spread} has no {card}, so {option} is passed over.",
            spread=spread.id,
            card=card,
            option=option,
        )
        for option, card in lacking.items()
    ]
    me, them = (None if option in lacking else card for option, card in people.items())
    spread = with_couple(spread, me, them)

    folders = all_words(readings)
    lang = chosen_language(question, lang, folders)
    # The question is heard in its own language, whichever the reading is to be in.
    asked_in = written_in(question, lang, folders)
    asked = classify(question, folders[asked_in])
    if asked_in != lang:
        # "Your husband" would not fit another language's sentence, and each lists its own details.
        asked = _without_detail(asked)._replace(name="")
    asked = _overridden(asked, topic, subject, readings)
    cares = (care_for(question, each) for each in folders.values() if may_be_in(question, each))
    care = min(filter(None, cares), key=lambda each: LEVELS.index(each.level), default=None)
    if care == Care("caution", "health") and _is_passing_mention(asked):
        care = None
    return Enquiry(question, spread, folders[lang], asked, care, me, them, tuple(notices))


def _is_passing_mention(asked: Classification) -> bool:
    """A job at the dentist's, or glasses left at the clinic, are no matter of health."""
    return asked.everyday and bool(asked.outcome) and asked.subject in _FAR_FROM_HEALTH


def _overridden(
    asked: Classification, topic: str | None, subject: str | None, readings: Path | None
) -> Classification:
    topic = None if topic is None else topic_named(topic, readings)
    if subject is not None:
        subject = subject_named(subject, readings)
        if topic not in (None, TOPIC_OF[subject]):
            raise BadInput(
                tr(
                    "The subject {subject} belongs to the topic {its}, not {topic}.",
                    subject=subject,
                    its=TOPIC_OF[subject],
                    topic=topic,
                )
            )
        return _in_subject(asked, subject)
    if topic is None or topic == asked.topic:
        return asked
    return _in_subject(asked, topic)


def _in_subject(asked: Classification, subject: str) -> Classification:
    """If the subject was misheard, so was whatever was understood within it."""
    if subject == asked.subject:
        return asked
    asked = _without_detail(asked)._replace(outcome=None, choice_kind=None, matter=None, name="")
    return asked._replace(topic=TOPIC_OF[subject], subject=subject, unrecognised=False)


def _without_detail(asked: Classification) -> Classification:
    """A case that would have had a warning still gets no verdict."""
    warned = asked.detail is not None and asked.detail.warns
    return asked._replace(detail=None, unclear_step=asked.unclear_step or warned)


def _checked_question(question: str) -> str:
    question = question.strip()
    if len(question) > MAX_QUESTION:
        raise BadInput(
            tr(
                "The question is too long: its length is {length:,}, and the limit is {limit:,}.",
                length=len(question),
                limit=MAX_QUESTION,
            )
        )
    if not any(each.isprintable() and not each.isspace() for each in question):
        raise BadInput(tr("The question is empty. Ask something, such as: Will the move go well?"))
    return question


def _check_people(people: dict[str, Card | None]) -> None:
    for option, card in people.items():
        if card and not card.is_court:
            raise BadInput(
                tr(
                    "{option} takes a jack, a queen or a king, such as QH, not {card}.",
                    option=option,
                    card=card,
                )
            )
    me, them = people.values()
    if me and me == them:
        raise BadInput(tr("--me and --them cannot both be {card}.", card=me))
