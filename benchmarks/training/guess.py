"""The two models of divination.question.guess, for one language."""
# mypy: disable-error-code="import-not-found, import-untyped, no-untyped-call"

from typing import Any

import numpy as np
import torch
from scipy import sparse
from sklearn.feature_extraction import DictVectorizer
from sklearn.svm import LinearSVC
from torch.nn import functional

from benchmarks.training.examples import Example
from benchmarks.training.tables import in_steps, sparse_row, write_table
from benchmarks.training.targets import Targets
from divination.language.words import load_words
from divination.question import guess
from divination.question.asking import find_asking
from divination.question.features import BIAS
from divination.question.patterns import Text

_STRENGTH = 0.5  # the inverse of the support vector machine's regularisation
_LEAST = 0.05  # a smaller weight of it is dropped
_DIMENSIONS, _EPOCHS, _BATCH = 80, 12, 256
_USES_FOR_WEIGHTS, _USES_FOR_VECTOR = 2, 3  # a rarer feature is dropped
_FEATURE_RATE, _LABEL_RATE = 0.006, 0.004
_FEATURE_DROPOUT, _SUM_DROPOUT = 0.35, 0.2
_SHARES = {"ask": 1.0, "risk": 1.0, "form": 0.6, "subject": 0.4, "detail": 0.8}  # of the loss


def write_guess(lang: str, corpus: list[Example], seed: int) -> None:
    columns = DictVectorizer(dtype=np.float32)
    counts = columns.fit_transform([features(each) for each in corpus])
    counts.indices, counts.indptr = counts.indices.astype("i4"), counts.indptr.astype("i4")
    names = np.array(columns.feature_names_, dtype=object)
    for write, fewest in ((_write_sparse, _USES_FOR_WEIGHTS), (_write_vectors, _USES_FOR_VECTOR)):
        used = counts.getnnz(axis=0) >= fewest
        write(lang, corpus, counts[:, used], names[used], seed)


def features(example: Example) -> dict[str, float]:
    words = load_words(example.lang)
    text = Text(example.question, words.get("topics"), words.get("cues"))
    return guess.guess_features(text, find_asking(text, words.get("topics.form")).words, words)


def _write_sparse(lang: str, corpus: list[Example], counts: Any, names: Any, seed: int) -> None:
    rarity = np.where(names == BIAS, 1, np.log(len(corpus) / (counts.getnnz(axis=0) + 1)) / 5)
    model = LinearSVC(C=_STRENGTH, fit_intercept=False, tol=0.01, random_state=seed)
    rows, asks = sparse.csr_matrix(counts.multiply(rarity)), np.array([e.ask for e in corpus])
    # `none` is fitted apart: as one label among the rest, its size would draw every odd wording.
    risk = model.fit(rows, asks == guess.NONE).coef_
    answered = ~np.isin(asks, (guess.NONE, guess.OTHER))
    weights = np.vstack([model.fit(rows[answered], asks[answered]).coef_, risk]) * rarity
    steps = in_steps(weights * (abs(weights) >= _LEAST), guess.SPARSE_STEP)
    lines = dict(zip(names, map(sparse_row, steps.T), strict=True))
    write_table(lang, guess.SPARSE_FILE, [*model.classes_, guess.NONE], lines)


def _write_vectors(lang: str, corpus: list[Example], counts: Any, names: Any, seed: int) -> None:
    targets = Targets(corpus)
    vectors, heads = _fit(counts, targets, seed)
    rows = dict(zip(names, in_steps(vectors, guess.FEATURE_STEP), strict=True))
    for head, weights in heads.items():
        steps = in_steps(weights, guess.LABEL_STEP)
        for label, row in zip(targets.labels[head], steps, strict=True):
            rows[guess.label_prefix(head) + label] = row
    write_table(lang, guess.VECTOR_FILE, map(str, range(_DIMENSIONS)), rows)


def _fit(counts: Any, targets: Targets, seed: int) -> tuple[Any, dict[str, Any]]:
    """A vector for each feature, and for each label of each head."""
    torch.manual_seed(seed)
    bag = torch.nn.EmbeddingBag(counts.shape[1], _DIMENSIONS, mode="sum", sparse=True)
    torch.nn.init.normal_(bag.weight, std=0.02)
    heads = {
        head: torch.nn.Linear(_DIMENSIONS, len(targets.labels[head]), bias=False).weight
        for head in _SHARES
    }
    optimisers = (
        torch.optim.SparseAdam(bag.parameters(), _FEATURE_RATE),
        torch.optim.AdamW(heads.values(), _LABEL_RATE, weight_decay=0.05),
    )
    batches = [b for _ in range(_EPOCHS) for b in torch.randperm(counts.shape[0]).split(_BATCH)]
    schedules = [torch.optim.lr_scheduler.LinearLR(o, 1, 0.02, len(batches)) for o in optimisers]
    for batch in batches:
        part = counts[batch.numpy()]
        values = functional.dropout(torch.tensor(part.data), _FEATURE_DROPOUT)
        sums = bag(torch.tensor(part.indices), torch.tensor(part.indptr[:-1]), values)
        sums = functional.dropout(sums, _SUM_DROPOUT)
        losses = [
            share * targets.loss(head, sums, heads[head], batch) for head, share in _SHARES.items()
        ]
        torch.stack(losses).sum().backward()
        for optimiser, schedule in zip(optimisers, schedules, strict=True):
            optimiser.step()
            optimiser.zero_grad()
            schedule.step()
    return bag.weight.detach().numpy(), {
        name: each.detach().numpy() for name, each in heads.items()
    }
