"""Logistic regression over a question's features and the sum of its words' vectors.

Both are linear in the words, so the vectors fold into one weight for each stem and label, and
nothing but the weights is needed to hear a question. The languages share the vectors' weights.
"""
# mypy: disable-error-code="import-not-found, import-untyped"

from pathlib import Path
from typing import Any

import numpy as np
from scipy import sparse
from sklearn.decomposition import PCA
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from wordfreq import top_n_list

from benchmarks.training.examples import LANGUAGES, Example
from benchmarks.training.vectors import vectors
from divination.language.words import load_words
from divination.question.features import stem
from divination.question.opinion import features_of
from divination.question.patterns import Text
from divination.question.spelling import folded

COMMON = {"en": 14_000, "ru": 40_000}  # Russian has more forms to a word
_DIMENSIONS = 200
_STRENGTH = 12.0  # the inverse of the regularisation
_TRUST = 1.2  # how much the vectors count, against the features


class Design:
    """The examples as a matrix, with a column for each feature of each language."""

    def __init__(self, examples: list[Example], cache: Path, seed: int) -> None:
        stems = {key: row for lang in LANGUAGES for key, row in _stem_vectors(lang, cache).items()}
        rows = PCA(_DIMENSIONS, random_state=seed).fit_transform(np.array(list(stems.values())))
        rows /= np.linalg.norm(rows, axis=1, keepdims=True)
        found = [_features(each) for each in examples]
        columns = DictVectorizer().fit([*found, dict.fromkeys(stems, 1.0)])
        self.names: list[str] = columns.feature_names_
        self.counts = columns.transform(found)
        self.vectors = np.zeros((len(self.names), _DIMENSIONS))
        self.vectors[[columns.vocabulary_[key] for key in stems]] = rows

    def fit(self, rows: Any, labels: Any, shares: Any = None) -> dict[str, Any]:
        """Each label's weights. `shares` is how much each row counts for."""
        counts = self.counts[rows]
        seen = np.flatnonzero(counts.getnnz(axis=0))
        both = sparse.hstack([counts[:, seen], counts @ self.vectors * _TRUST]).tocsr()
        model = LogisticRegression(C=_STRENGTH, fit_intercept=False, max_iter=500)
        model.fit(both, labels, sample_weight=shares)
        weights = model.coef_[:, len(seen) :] @ self.vectors.T * _TRUST
        weights[:, seen] += model.coef_[:, : len(seen)]
        return dict(zip(model.classes_.tolist(), weights, strict=True))


def _features(example: Example) -> dict[str, float]:
    found = features_of(example.question, load_words(example.lang))
    return {f"{example.lang} {name}": value for name, value in found.items()}


def _stem_vectors(lang: str, cache: Path) -> dict[str, Any]:
    """The mean vector of each stem's commonest forms."""
    forms: dict[str, str] = {}
    for word in top_n_list(lang, COMMON[lang]):
        if word.isalpha() and word.isascii() == (lang == "en"):
            forms.setdefault(word if lang == "en" else word[:7], word)
    words = list(forms.values())
    text = Text("", load_words(lang).get("topics"))
    by_stem: dict[str, list[Any]] = {}
    for word, row in zip(words, vectors(words, cache / f"{lang}.npz"), strict=True):
        by_stem.setdefault(f"{lang} {stem(text, folded(word))}", []).append(row)
    return {key: np.mean(rows[:3], axis=0) for key, rows in by_stem.items()}
