"""A small BERT encoder, fine-tuned to hear questions, run with NumPy alone.

Importing NumPy costs more than all the other models together, so this module is imported only
for a question that leaves them in doubt. `python -m benchmarks.training --encoder` writes its
file, in which a matrix is whole numbers, with a `scale` and a `bias` for each row.
"""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from divination.question.pieces import pieces_of

Array = NDArray[np.float32]

_ATTENTION_HEADS = 12
_EPSILON = 1e-12


class Encoder:
    def __init__(self, path: Path) -> None:
        with np.load(path) as file:
            self._arrays = dict(file)
        pieces = self._names("pieces")
        self._rows = {piece: row for row, piece in enumerate(pieces)}
        self._chances = dict(zip(pieces, self._arrays["pieces.chances"].tolist(), strict=True))
        self._labels = {head: self._names(head) for head in self._names("heads")}
        self._depth = sum(name.endswith(".attention") for name in self._arrays)

    def scores(self, question: str) -> dict[str, dict[str, float]]:
        """Log-odds by head and label."""
        rows = [self._rows[piece] for piece in pieces_of(question, self._chances)]
        words = self._arrays["pieces"][rows] * self._arrays["pieces.scale"][rows, None]
        states = self._normalised("input", words + self._arrays["places"][: len(rows)])
        for layer in map(str, range(self._depth)):
            mixed = self._linear(f"{layer}.mix", self._attended(layer, states))
            states = self._normalised(f"{layer}.mix", states + mixed)
            wide = _gelu(self._linear(f"{layer}.up", states))
            states = self._normalised(f"{layer}.down", states + self._linear(f"{layer}.down", wide))
        total = states.sum(axis=0)
        total /= np.linalg.norm(total)
        return {
            head: dict(zip(labels, self._linear(head, total).tolist(), strict=True))
            for head, labels in self._labels.items()
        }

    def _attended(self, layer: str, states: Array) -> Array:
        parts = self._linear(f"{layer}.attention", states)
        parts = parts.reshape(len(states), 3, _ATTENTION_HEADS, -1)
        queries, keys, values = parts.transpose(1, 2, 0, 3)
        scores = queries @ keys.transpose(0, 2, 1) / keys.shape[-1] ** 0.5
        shares = np.exp(scores - scores.max(axis=-1, keepdims=True))
        attended: Array = shares / shares.sum(axis=-1, keepdims=True) @ values
        return attended.transpose(1, 0, 2).reshape(states.shape)

    def _linear(self, name: str, states: Array) -> Array:
        matrix, scale, bias = (self._arrays[name + part] for part in ("", ".scale", ".bias"))
        result: Array = states @ matrix.astype(np.float32).T * scale + bias
        return result

    def _normalised(self, name: str, states: Array) -> Array:
        gain, shift = self._arrays[f"{name}.norm"]
        centred = states - states.mean(axis=-1, keepdims=True)
        result: Array = centred / np.sqrt(centred.var(axis=-1, keepdims=True) + _EPSILON)
        result *= gain
        result += shift
        return result

    def _names(self, name: str) -> list[str]:
        return bytes(self._arrays[f"{name}.names"]).decode().split("\n")


def _gelu(values: Array) -> Array:
    """The usual approximation, since NumPy has no error function."""
    curve: Array = np.tanh(0.7978846 * values * (1 + 0.044715 * values * values))
    return (curve + 1) * values / 2
