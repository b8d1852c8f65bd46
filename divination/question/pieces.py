"""Splitting a question into the word pieces that the encoder has vectors for."""

import re
from collections.abc import Mapping

START = "▁"  # marks the piece that begins a word
FIRST, LAST = "<s>", "</s>"
_WORD = re.compile(r"[^\W_]+|[^\w\s]")
_LONGEST = 18  # letters in a piece
_MOST = 62  # pieces in a question; the end of a long one is what asks


def pieces_of(question: str, scores: Mapping[str, float]) -> list[str]:
    """`scores` has each known piece's log-probability. A word that they cannot spell is dropped."""
    words = _WORD.findall(question.lower().replace("ё", "е").replace("’", "'"))[-_MOST:]
    pieces = [piece for word in words for piece in _split(START + word[: 2 * _LONGEST], scores)]
    return [FIRST, *pieces[-_MOST:], LAST]


def _split(word: str, scores: Mapping[str, float]) -> list[str]:
    """The likeliest way, by the Viterbi algorithm."""
    best: dict[int, tuple[float, list[str]]] = {0: (0.0, [])}
    for end in range(1, len(word) + 1):
        ways = [
            (best[start][0] + scores[piece], [*best[start][1], piece])
            for start in range(max(0, end - _LONGEST), end)
            if start in best and (piece := word[start:end]) in scores
        ]
        if ways:
            best[end] = max(ways)
    return best[len(word)][1] if len(word) in best else []
