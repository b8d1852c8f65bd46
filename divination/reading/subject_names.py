"""Topics and subjects as people type them: by id, or by their name in any language on offer."""

from collections.abc import Sequence
from pathlib import Path

from divination.errors import BadInput, did_you_mean
from divination.language.detect import all_words
from divination.messages import deferred, tr
from divination.question.classifier import SUBJECTS, TOPICS
from divination.rules.inheritance import kebab_case


def topic_named(typed: str, readings: Path | None = None) -> str:
    unknown = deferred("There is no topic {typed!r}. Choose from {choices}.")
    return _named(typed, TOPICS, readings, unknown)


def subject_named(typed: str, readings: Path | None = None) -> str:
    unknown = deferred("There is no subject {typed!r}. Choose from {choices}.")
    return _named(typed, SUBJECTS, readings, unknown)


def _named(typed: str, ids: Sequence[str], readings: Path | None, unknown: str) -> str:
    names = _names(typed, ids, readings)
    if _loosely(typed) not in names:
        message = tr(unknown, typed=typed, choices=", ".join(ids))
        raise BadInput(message + did_you_mean(typed, names))
    return names[_loosely(typed)]


def _names(typed: str, ids: Sequence[str], readings: Path | None) -> dict[str, str]:
    """Each id by every name that it has. The words are not loaded for an id."""
    names = {each: each for each in ids}
    for words in () if _loosely(typed) in names else all_words(readings).values():
        shown = words.get("labels.topics") | words.get("labels.subjects")
        for each in ids:
            for name in (shown.get(each, each), *words.get("subject-names").get(each, ())):
                names.setdefault(_loosely(name), each)
    return names


def _loosely(name: str) -> str:
    return kebab_case(name).replace("ё", "е")
