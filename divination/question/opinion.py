"""A second opinion beside the patterns, on a question's care and subject.

The thresholds were chosen by `python -m benchmarks.training --folds 4`.
"""

from math import exp, log
from typing import NamedTuple

from divination.language.words import Words
from divination.question.asking import find_asking
from divination.question.patterns import Text, words_in
from divination.question.weights import features, scores

NO_CARDS = ("crisis", "danger", "grave")
ALARM = 1.5  # the log-odds of needing care from which there are no cards
DOUBT = 0.3  # and from which the cards take no side


class Opinion(NamedTuple):
    scores: dict[str, float]  # by level of care and by subject; empty if there is no opinion

    @property
    def concern(self) -> float:
        """The log-odds that the question should get no cards."""
        if not self.scores:
            return float("-inf")
        return log(sum(exp(self.scores[level] - self.scores["none"]) for level in NO_CARDS))

    @property
    def level(self) -> str | None:
        return max(NO_CARDS, key=self.scores.__getitem__) if self.concern >= ALARM else None


def opinion_of(question: str, words: Words) -> Opinion:
    return Opinion(scores(features_of(question, words), words.lang))


def features_of(question: str, words: Words) -> dict[str, float]:
    lexicon = words.get("topics")
    text = Text(question, lexicon)
    harmless = words_in(text.find(words.get("risks").get("harmless")))
    return features(text, find_asking(text, lexicon["form"]).words, harmless)
