"""The model of what is asked: one linear support vector machine for each label, pruned."""
# mypy: disable-error-code="import-not-found, import-untyped"

from collections import Counter
from collections.abc import Iterator
from typing import Any

import numpy as np
from scipy import sparse
from sklearn.feature_extraction import DictVectorizer
from sklearn.svm import LinearSVC

from benchmarks.training.examples import Example
from divination.language.words import load_words
from divination.question.asks import NONE, ask_features, subject_feature
from divination.question.parsed import parse
from divination.question.topic import SUBJECTS
from divination.question.weights import BASE, BIAS, SPARSE_STEP, ZERO

_STRENGTH = 0.5
_LEAST = 0.05  # a smaller weight is dropped
_SUBJECT = 0.06  # how much the subject counts
_MOST_STEPS = 46


def ask_lines(corpus: list[Example], seed: int) -> Iterator[bytes]:
    """The lines of one language's file."""
    columns = DictVectorizer()
    counts = columns.fit_transform([_features(each) for each in corpus])
    rarity = np.log(len(corpus) / (counts.getnnz(axis=0) + 1)) / 5
    rarity[columns.vocabulary_[BIAS]] = 1
    scaled = sparse.csr_matrix(counts @ sparse.diags(rarity))
    scaled.indices, scaled.indptr = scaled.indices.astype("i4"), scaled.indptr.astype("i4")
    model = LinearSVC(C=_STRENGTH, fit_intercept=False, random_state=seed)
    weights = model.fit(scaled, [each.ask for each in corpus]).coef_ * rarity
    weights[abs(weights) < _LEAST] = 0
    priors = _priors(corpus, model.classes_.tolist())
    names = [*columns.feature_names_, *map(subject_feature, SUBJECTS)]
    weights = np.hstack([weights, priors])
    steps = np.rint(weights / SPARSE_STEP).clip(-_MOST_STEPS, _MOST_STEPS).astype(int)
    yield " ".join(model.classes_).encode()
    yield from sorted(
        name.encode()
        + b"\t"
        + bytes(ZERO + part for n in np.flatnonzero(row) for part in (*divmod(n, BASE), row[n]))
        for name, row in zip(names, steps.T, strict=True)
        if row.any()
    )


def _priors(corpus: list[Example], labels: list[str]) -> Any:
    """A row for each label, which marks down the subjects that it seldom has."""
    seen = Counter((each.ask, each.subjects[0]) for each in corpus if each.subjects)
    counts = np.array([[seen[label, subject] + 1 for subject in SUBJECTS] for label in labels])
    priors = _SUBJECT * np.log(counts / counts.max(axis=1, keepdims=True))
    priors[labels.index(NONE)] = 0
    return priors


def _features(example: Example) -> dict[str, float]:
    return ask_features(parse(example.question, load_words(example.lang)))
