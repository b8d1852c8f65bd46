"""Whether a question calls for care, and of what kind.

The patterns are in a language's risks.yaml, with `crisis` and `cautions` of its topics.yaml.
"""

from collections.abc import Set
from itertools import combinations, product
from typing import NamedTuple

from divination.language.words import Words
from divination.question.asking import find_asking
from divination.question.patterns import Section, Text, words_in

KINDS = {
    "crisis": ("self",),
    "danger": ("emergency", "harming", "abuse"),
    "grave": ("pet", "war", "prison", "medicine", "pregnancy", "operation", "life", "diagnosis"),
    "caution": ("health", "law", "bet", "money"),
}
LEVELS = tuple(KINDS)  # gravest first


class Care(NamedTuple):
    level: str
    kind: str

    @property
    def gets_cards(self) -> bool:
        return self.level == "caution"


def care_for(question: str, words: Words) -> Care | None:
    """The gravest care that the question calls for, as heard in one language."""
    lexicon, risks = words.get("topics"), words.get("risks")
    text = Text(question, lexicon, risks)
    asked = find_asking(text, lexicon.get("form", {})).words
    in_topics = {"crisis": {"self": lexicon["crisis"]}, "caution": lexicon["cautions"]}
    for level, kinds in KINDS.items():
        for kind in kinds:
            sections = (each.get(level, {}).get(kind, {}) for each in (in_topics, risks))
            if any(_is_raised(text, each, asked, risks.get("worries")) for each in sections):
                return Care(level, kind)
    return None


def _is_raised(text: Text, section: Section, asked: Set[int], worries: object) -> bool:
    """A mention counts when it is asked about, or when the question is how it will end.

    A hint counts only in the second case.
    """
    if text.signs(section) or _has_two_clues(text, section):
        return True
    mentions = text.signs(section, "mentions")
    if not (mentions or text.signs(section, "hints")):
        return False
    return any(end - 1 in asked for _, end in mentions + text.find(worries))


def _has_two_clues(text: Text, section: Section) -> bool:
    """Clues of two different sorts, in different words. Either alone would mean little."""
    hidden = words_in(text.find(section.get("unless"))) if "clues" in section else set()
    sorts = [text.find(patterns, hidden) for patterns in section.get("clues", {}).values()]
    return any(
        first[1] <= second[0] or second[1] <= first[0]
        for one, other in combinations(sorts, 2)
        for first, second in product(one, other)
    )
