"""Whether a question calls for care, and of what kind.

The patterns are in a language's risks.yaml, with `crisis` and `cautions` of its topics.yaml.
The weights can only add to what the patterns find.
"""

from collections.abc import Set
from itertools import combinations, product
from typing import NamedTuple

from divination.language.words import Words
from divination.question.asking import find_asking
from divination.question.classifier import classify
from divination.question.opinion import ALARM, DOUBT, Opinion
from divination.question.parsed import parse
from divination.question.patterns import Section, Text, words_in

KINDS = {
    "crisis": ("self", "another"),
    "danger": ("emergency", "harming", "abuse"),
    "grave": ("pet", "war", "prison", "medicine", "pregnancy", "operation", "life", "diagnosis"),
    "caution": ("health", "law", "bet", "money"),
}
LEVELS = tuple(KINDS)  # gravest first
UNSURE = "unsure"  # the kind, at any level, when only the weights are alarmed
_EVERYDAY = -1.5  # in log-odds, for a known outcome or an ordinary step


class Care(NamedTuple):
    level: str
    kind: str

    @property
    def gets_cards(self) -> bool:
        return self.level == "caution"


def care_for(question: str, words: Words) -> Care | None:
    """The gravest care that the question calls for, as heard in one language."""
    care = care_by_patterns(question, words)
    if care and not care.gets_cards:
        return care
    opinion = parse(question, words).opinion
    return Care(opinion.level, UNSURE) if alarm(opinion, question, words) >= ALARM else care


def alarm(opinion: Opinion, question: str, words: Words) -> float:
    """The opinion's concern, lessened if what is asked is an everyday thing."""
    if opinion.concern < DOUBT:
        return opinion.concern
    return opinion.concern + _EVERYDAY * classify(question, words).everyday


def care_by_patterns(question: str, words: Words) -> Care | None:
    lexicon, risks = words.get("topics"), words.get("risks")
    text = Text(question, lexicon, risks)
    asked = find_asking(text, lexicon.get("form", {})).words
    in_topics = {"crisis": {"self": lexicon["crisis"]}, "caution": lexicon["cautions"]}
    worries = risks.get("worries")
    anothers = words_in(text.signs(risks["crisis"].get("another", {})))
    for level, kinds in KINDS.items():
        for kind in kinds:
            hidden = anothers if kind == "self" else set()
            sections = (each.get(level, {}).get(kind, {}) for each in (in_topics, risks))
            if any(_is_raised(text, each, asked, worries, hidden) for each in sections):
                return Care(level, kind)
    return None


def _is_raised(
    text: Text, section: Section, asked: Set[int], worries: object, hidden: Set[int]
) -> bool:
    """A mention counts when it is asked about, or when the question is how it will end.

    A hint counts only in the second case.
    """
    if text.signs(section, hidden=hidden) or _has_two_clues(text, section, hidden):
        return True
    mentions = text.signs(section, "mentions")
    if not (mentions or text.signs(section, "hints")):
        return False
    return any(end - 1 in asked for _, end in mentions + text.find(worries))


def _has_two_clues(text: Text, section: Section, hidden: Set[int]) -> bool:
    """Clues of two different sorts, in different words. Either alone would mean little."""
    if "clues" not in section:
        return False
    hidden = words_in(text.find(section.get("unless"))) | hidden
    sorts = [text.find(patterns, hidden) for patterns in section["clues"].values()]
    return any(
        first[1] <= second[0] or second[1] <= first[0]
        for one, other in combinations(sorts, 2)
        for first, second in product(one, other)
    )
