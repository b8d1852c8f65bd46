"""The models' guess at what a question asks, at its form and at its subject.

Two models vote on what is asked, since they make different mistakes. One is a support vector
machine, with a weight for each feature and label. The other sums a vector for each feature, and
sets the sum against a vector for each label; it also judges the form, the subject and the detail.
Where they leave a doubt, the encoder votes too.
"""

from collections.abc import Callable, Set
from math import exp, log
from typing import NamedTuple

from divination.language.words import Words
from divination.question.encoding import Scores, encoded
from divination.question.features import all_features
from divination.question.patterns import Text
from divination.question.person import name_places
from divination.question.weights import weight_table

SPARSE_FILE, VECTOR_FILE = "asks.tsv", "vectors.tsv"
SPARSE_STEP, FEATURE_STEP, LABEL_STEP = 0.05, 0.02, 0.025  # the weight between two characters
HEADS = ("ask", "risk", "form", "subject")
NONE, OTHER = "none", "other"  # `none` is a grave question, or a step that must get no advice
# What each model's score is worth in log-odds, fitted on questions that neither had seen.
_SPARSE, _VECTORS = 2.4, 0.85
_SPARSE_RISK, _VECTOR_RISK = 2.0, 0.5
_A_CHOICE = 0.9
_TRUST = (0.0, 0.0, 0.55)  # by the number of words: the models make too much of a bare "again?"
_SETTLED = 0.85  # the chance of the likeliest thing asked from which the encoder is not needed
_SAFE = -2.5  # and the risk below which it is not
# What the linear models' score and the encoder's are worth when both vote.
_VOTES = {"ask": (0.5, 0.72), "form": (0.55, 0.65), "subject": (0.65, 0.7), "risk": (0.72, 0.47)}


class Guess(NamedTuple):
    """Log-odds by label."""

    ask: Scores
    form: Scores
    subject: Scores
    risk: float  # that it is none of the things that the cards answer
    details: Callable[[str], Scores] = lambda _: {}  # of a file, if that is what is asked
    by_encoder: bool = False

    @property
    def is_settled(self) -> bool:
        return max(chances(self.ask).values(), default=1) >= _SETTLED and self.risk < _SAFE

    @property
    def is_choice(self) -> bool:
        """Whether the form and the thing asked, between them, point to a choice."""
        kinds = sum(p for label, p in chances(self.ask).items() if label.startswith("choices/"))
        return kinds + chances(self.form).get("choice", 0) > _A_CHOICE


NO_GUESS = Guess({}, {}, {}, float("-inf"))


def label_prefix(head: str) -> str:
    return f"= {head} "


def guess_features(
    text: Text, asked: Set[int], words: Words, hidden: Set[int] = frozenset()
) -> dict[str, float]:
    return all_features(text, asked, name_places(text, words.get("people")), hidden)


def guess(text: Text, asked: Set[int], words: Words, hidden: Set[int] = frozenset()) -> Guess:
    sparse, vectors = (weight_table(words.lang, file) for file in (SPARSE_FILE, VECTOR_FILE))
    length = sum(map(str.isalpha, text.spelt.values()))
    trust = _TRUST[length] if length < len(_TRUST) else 1.0
    if not (sparse and vectors and trust):
        return NO_GUESS
    found = guess_features(text, asked, words, hidden)
    features = {name: value * trust for name, value in found.items()}
    total = [each * FEATURE_STEP * LABEL_STEP for each in vectors.sums(features)]
    asks, risks, forms, subjects = (vectors.products(label_prefix(head), total) for head in HEADS)
    votes = dict(zip(sparse.columns, sparse.sparse_sums(features), strict=True))
    both = {label: _SPARSE * SPARSE_STEP * votes[label] + _VECTORS * asks[label] for label in asks}
    risk = _SPARSE_RISK * SPARSE_STEP * votes[NONE] + _VECTOR_RISK * (risks[NONE] - risks[OTHER])

    def details(file: str) -> Scores:
        return vectors.products(f"{label_prefix('detail')}{file}.", total)

    return Guess(both, forms, subjects, risk, details)


def with_encoder(guessed: Guess, question: str, lang: str) -> Guess:
    if not (guessed.ask and (heads := encoded(question, lang))):
        return guessed

    def voted(head: str, scores: Scores) -> Scores:
        ours, its = _VOTES[head]
        return {label: ours * score + its * heads[head][label] for label, score in scores.items()}

    risks = voted("risk", {NONE: guessed.risk, OTHER: 0})
    return guessed._replace(
        ask=voted("ask", guessed.ask),
        form=voted("form", guessed.form),
        subject=voted("subject", guessed.subject),
        risk=risks[NONE] - risks[OTHER],
        by_encoder=True,
    )


def chances(scores: Scores) -> dict[str, float]:
    """Log-odds as probabilities."""
    top = max(scores.values(), default=0)
    whole = top + log(sum(exp(score - top) for score in scores.values()) or 1)
    return {label: exp(score - whole) for label, score in scores.items()}
