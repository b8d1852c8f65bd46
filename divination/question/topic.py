"""Weighing the cues for each topic and subject."""

from collections.abc import Mapping, Set

from divination.question.patterns import Section, Span, Text, words_in

TOPICS = ("general", "love", "work", "money", "journey")

Cue = tuple[float, Span]

_WEIGHTS = {"sure": 12.0, "strong": 6.0, "likely": 4.0, "faint": 2.0}
_CAUTION_VOTES = {"health": ("general", 9.0), "law": ("general", 9.0), "money": ("money", 5.0)}
_PREAMBLE = 0.55  # a strong word in the preamble beats a faint one in the question, and no more
_SUPPORT = 0.2  # further cues add little, so that many weak ones do not outvote a telling one


def topic_cues(text: Text, lexicon: Section) -> dict[str, list[Cue]]:
    hidden = words_in(text.find(lexicon.get("idioms")))
    found = {name: cues(text, lexicon.get("topics", {}).get(name, {}), hidden) for name in TOPICS}
    for name, (topic, weight) in _CAUTION_VOTES.items():
        signs = text.signs(lexicon.get("cautions", {}).get(name, {}))
        found[topic] += [(weight, span) for span in signs]
    return found


def cues(text: Text, tiers: Section, hidden: Set[int] = frozenset()) -> list[Cue]:
    return [
        (weight, span)
        for tier, weight in _WEIGHTS.items()
        for span in text.find(tiers.get(tier), hidden)
    ]


def weightiest(found: Mapping[str, list[Cue]], asked: Set[int]) -> str:
    """On a tie the first is kept, so the first name is the one for when nothing was heard."""
    return max(found, key=lambda name: _score(found[name], asked))


def _score(found: list[Cue], asked: Set[int]) -> tuple[float, int]:
    """A topic's weight, each word counted once; then, for a tie, how early its best cue comes."""
    ranked = sorted(
        (-weight * (1 if end - 1 in asked else _PREAMBLE), start, end)
        for weight, (start, end) in found
    )
    score = 0.0
    counted: set[int] = set()
    for negated, start, end in ranked:
        if counted.isdisjoint(range(start, end)):
            score -= negated * (_SUPPORT if counted else 1)
            counted.update(range(start, end))
    return score, -ranked[0][1] if ranked else 0
