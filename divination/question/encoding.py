"""The encoder's scores for a question, loading it on first use."""

from collections.abc import Mapping
from functools import lru_cache
from typing import TYPE_CHECKING

from divination.files.paths import bundled

if TYPE_CHECKING:
    from divination.question.encoder import Encoder

FILE = "encoder.npz"

Scores = Mapping[str, float]  # log-odds by label


@lru_cache(8)  # the guess, the detail and the care may all want them
def encoded(question: str, lang: str) -> Mapping[str, Scores]:
    """By head. There are none in a language without an encoder."""
    encoder = _encoder(lang)
    return encoder.scores(question) if encoder else {}


@lru_cache(4)
def _encoder(lang: str) -> "Encoder | None":
    path = bundled("readings") / lang / FILE
    if not path.is_file():
        return None
    from divination.question.encoder import Encoder

    return Encoder(path)
