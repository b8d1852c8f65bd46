"""A second opinion beside the patterns, on the care that a question calls for.

`python -m benchmarks.training --folds 4` shows what other thresholds would catch and cost.
"""

from math import exp, log
from typing import NamedTuple

from divination.language.words import Words
from divination.question.asking import find_asking
from divination.question.encoding import encoded
from divination.question.features import word_features
from divination.question.patterns import Text, words_in
from divination.question.weights import weight_table

FILE = "weights.tsv"
STEP = 0.25  # the weight between one character and the next
NO_CARDS = ("crisis", "danger", "grave")
ALARM = 0.3  # the log-odds of needing care from which there are no cards
DOUBT = -0.9  # and from which the cards take no side
CALM = -2.5  # below it, a grim word or an odd wording is no ground for suspicion
# What the patterns' findings are worth, in the same log-odds.
_HINT = 1.3  # a mention or a hint that was not enough by itself
_CLUE = 1.3  # a clue of only one sort
_BRIEF = -1.3  # the scaling of features makes too much of a very few words
_FEW = (4, 3)  # once at four words, and twice at fewer
# Where the encoder votes too: what the opinion's scores and its own are worth, and what is added.
_OURS, _ENCODERS, _BOTH = 0.52, 0.68, 0.8


class Opinion(NamedTuple):
    scores: dict[str, float]  # by level of care; empty if there is no opinion
    evidence: float = 0.0

    @property
    def concern(self) -> float:
        """The log-odds that the question should get no cards."""
        if not self.scores:
            return float("-inf")
        odds = sum(exp(self.scores[level] - self.scores["none"]) for level in NO_CARDS)
        return log(odds) + self.evidence

    @property
    def level(self) -> str:
        """The likeliest of the levels that get no cards."""
        return max(NO_CARDS, key=self.scores.__getitem__)


def opinion_of(question: str, words: Words) -> Opinion:
    opinion = Opinion(_scores(features_of(question, words), words.lang))
    if opinion.concern + _HINT + _CLUE < CALM:  # the usual case: no evidence could matter
        return opinion
    return opinion._replace(evidence=evidence_in(question, words))


def with_encoders_vote(opinion: Opinion, question: str, lang: str) -> Opinion:
    if not (its := encoded(question, lang).get("care")):
        return opinion
    scores = {
        level: _OURS * ours + _ENCODERS * its[level] for level, ours in opinion.scores.items()
    }
    return Opinion(scores, _OURS * opinion.evidence + _BOTH)


def _scores(features: dict[str, float], lang: str) -> dict[str, float]:
    """Each label's log-odds. There are none without weights, or if most words are unknown."""
    table = weight_table(lang, FILE)
    known = [bool(table and table.row(name)) for name in features if name.isalpha()]
    if not table or 2 * sum(known) <= len(known):
        return {}
    totals = zip(table.columns, table.sums(features), strict=True)
    return {label: total * STEP for label, total in totals}


def evidence_in(question: str, words: Words) -> float:
    risks = words.get("risks")
    text = Text(question, words.get("topics"), risks)
    kinds = [kind for level in NO_CARDS for kind in risks[level].values()]
    hint = any(text.signs(kind, key) for kind in kinds for key in ("mentions", "hints"))
    clue = any(text.find(sort) for kind in kinds for sort in kind.get("clues", {}).values())
    return _HINT * hint + _CLUE * clue + _BRIEF * sum(len(text.spelt) <= n for n in _FEW)


def features_of(question: str, words: Words) -> dict[str, float]:
    lexicon = words.get("topics")
    text = Text(question, lexicon)
    harmless = words_in(text.find(words.get("risks").get("harmless")))
    return word_features(text, find_asking(text, lexicon["form"]).words, harmless)
