"""Vectors for a language's common words, so that words the corpus lacks can be given weights."""
# mypy: disable-error-code="import-not-found, import-untyped"

from pathlib import Path
from typing import Any

import numpy as np

MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"


def vectors(words: list[str], cache: Path) -> Any:
    """A row for each word. Working them out takes minutes, so they are kept in `cache`."""
    known = {}
    if cache.exists():
        with np.load(cache) as kept:
            known = dict(zip(kept["words"].tolist(), kept["rows"], strict=True))
    if new := sorted(set(words) - known.keys()):
        from sentence_transformers import SentenceTransformer

        rows = SentenceTransformer(MODEL, device="cpu").encode(new, batch_size=256)
        known |= zip(new, rows, strict=True)
        cache.parent.mkdir(parents=True, exist_ok=True)
        np.savez(cache, words=list(known), rows=list(known.values()))
    return np.array([known[word] for word in words])
