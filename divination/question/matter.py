"""What and whom a question is about, and the outcome that it asks after."""

from divination.question.asking import Asking
from divination.question.patterns import Section, Text, words_in
from divination.question.topic import TOPIC_OF, belongs


def find_matter(text: Text, cues: Section, asking: Asking, subject: str) -> str | None:
    """The first listed in the words that ask, or in the back-story if they refer back to it."""
    hidden = words_in(text.find(cues["not_matters"]))
    story = text.outside(asking.words)
    if not text.find(cues["referring"], story):
        hidden |= story
    found = [
        (end - 1 not in asking.words, rank, name)
        for rank, (name, matter) in enumerate(cues["matters"].items())
        if belongs(subject, matter)
        for _, end in text.find(matter["signs"], hidden)
    ]
    return min(found)[-1] if found else None


def find_outcome(
    text: Text, cues: Section, asking: Asking, subject: str, anothers: bool
) -> str | None:
    """The first listed that the main question has, outside its conditions and reasons."""
    asked = set(asking.clause)
    for start, _ in text.signs(cues["asides"]):
        if start > asking.clause.start:
            asked -= set(range(start, text.clause_at(start).stop))
    hidden = text.outside(asked)
    for name, outcome in cues["outcomes"].items():
        fits = belongs(subject, outcome) and (not anothers or "anyone" in outcome)
        if fits and text.signs(outcome, hidden=hidden):
            return str(name)
    return None


def is_anothers(text: Text, whose: Section, asking: Asking, subject: str) -> bool:
    """Whether it is someone else's affair. In love, "he" and "she" are the asker's own affair."""
    hidden = text.outside(asking.clause)
    if subject in ("friends", "lost", "outside") or text.find(whose["own"], hidden):
        return False
    bond = TOPIC_OF[subject] == "love"
    return bool(
        text.find(whose["other"], hidden) or (not bond and text.find(whose["pronouns"], hidden))
    )
