"""What the vectors and the encoder are trained to tell of each example, by head."""
# mypy: disable-error-code="import-not-found, import-untyped"

from typing import Any

import torch
from torch.nn import functional

from benchmarks.training.examples import Example
from divination.question.guess import NONE, OTHER
from divination.question.opinion import NO_CARDS

_UNLABELLED = -100
_SMOOTHING = 0.05


class Targets:
    def __init__(self, corpus: list[Example]) -> None:
        given = [_labels_of(each) for each in corpus]
        self.labels = {head: sorted({each[head] for each in given} - {""}) for head in given[0]}
        self.numbers = {}
        for head, labels in self.labels.items():
            numbers = {label: number for number, label in enumerate(labels)}
            self.numbers[head] = torch.tensor([numbers.get(e[head], _UNLABELLED) for e in given])
        files = (label.partition(".")[0] for label in self.labels["detail"])
        self._files = torch.tensor([self.labels["ask"].index(file) for file in files])

    def loss(self, head: str, vectors: Any, rows: Any, batch: Any) -> Any:
        """The mean over the labelled examples of a batch. `rows` has a vector for each label."""
        wanted, scores = self.numbers[head][batch], vectors @ rows.T
        smoothing = _SMOOTHING
        if head == "detail":  # it has only to be told from the others of its own file
            elsewhere = self._files != self.numbers["ask"][batch, None]
            scores, smoothing = scores.masked_fill(elsewhere, -1e4), 0
        total = functional.cross_entropy(scores, wanted, label_smoothing=smoothing, reduction="sum")
        return total / (wanted != _UNLABELLED).sum().clamp(min=1)


def _labels_of(example: Example) -> dict[str, str]:
    """Empty where none was given."""
    ask, care = example.ask, example.care
    return {
        "ask": ask if "/" in ask else "",
        "risk": ask and (NONE if ask == NONE else OTHER),
        "form": example.form,
        "subject": example.subjects[0] if example.subjects else "",
        "care": care and (care if care in NO_CARDS else NONE),
        "detail": example.detail and f"{ask}.{example.detail}",
    }
