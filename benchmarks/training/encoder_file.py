"""Writing a fine-tuned encoder in the form that divination.question.encoder reads."""
# mypy: disable-error-code="import-not-found, import-untyped"

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import numpy as np

_PLACES = 64
# The largest whole number in a matrix. A byte would hold more, but fewer values compress better.
_LARGEST = 31


def write_encoder(
    path: Path,
    state: Mapping[str, Any],
    pieces: Mapping[str, float],
    heads: Mapping[str, tuple[list[str], Any]],
) -> None:
    """`state` is a BERT model's, and each head is its labels and their rows."""

    def joined(*names: str) -> tuple[Any, Any]:
        weight, bias = ([state[f"{name}.{part}"] for name in names] for part in ("weight", "bias"))
        return np.concatenate(weight), np.concatenate(bias)

    words, places, kinds = (
        np.array(state[f"embeddings.{name}_embeddings.weight"])
        for name in ("word", "position", "token_type")
    )
    arrays = {
        **_matrix("pieces", words),
        "pieces.names": _names(pieces),
        "pieces.chances": np.array(list(pieces.values())),
        "places": places[:_PLACES] + kinds[0],
        "input.norm": np.stack(joined("embeddings.LayerNorm")),
        "heads.names": _names(heads),
    }
    for layer in range(sum(name.endswith(".query.weight") for name in state)):
        within = f"encoder.layer.{layer}"
        attention = (f"{within}.attention.self.{part}" for part in ("query", "key", "value"))
        arrays |= _matrix(f"{layer}.attention", *joined(*attention))
        arrays |= _matrix(f"{layer}.up", *joined(f"{within}.intermediate.dense"))
        for ours, theirs in (("mix", "attention.output"), ("down", "output")):
            arrays |= _matrix(f"{layer}.{ours}", *joined(f"{within}.{theirs}.dense"))
            arrays[f"{layer}.{ours}.norm"] = np.stack(joined(f"{within}.{theirs}.LayerNorm"))
    for head, (labels, rows) in heads.items():
        arrays |= _matrix(head, np.array(rows), np.zeros(len(labels), np.float32))
        arrays[f"{head}.names"] = _names(labels)
    np.savez(path, allow_pickle=False, **arrays)


def _matrix(name: str, rows: Any, bias: Any = None) -> dict[str, Any]:
    scale = np.maximum(abs(rows).max(axis=1), 1e-9) / _LARGEST
    arrays = {name: np.rint(rows / scale[:, None]).astype(np.int8), f"{name}.scale": scale}
    return arrays if bias is None else {**arrays, f"{name}.bias": bias}


def _names(names: Iterable[str]) -> Any:
    return np.frombuffer("\n".join(names).encode(), np.uint8)
