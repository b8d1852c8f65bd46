"""Evening out how people type: accents, apostrophes, contractions and slips."""

import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

_ACCENTS = "[\u0300-\u036f\u00ad\u200b-\u200d\ufeff]"
_APOSTROPHES = "[\u2018\u2019\u02bc`\u00b4]"
_DOUBLED = re.compile(r"(.)\1+")
_SHORTEST = 5  # a shorter word is one slip away from too many real ones
_LONG = 8  # only from here up is a wrong, missing or extra letter forgiven


def bare(text: str) -> str:
    """Drop the accents and unify the apostrophes, since people type both unevenly."""
    if text.isascii():  # as nearly all of the English lexicon is
        return text.replace("`", "'")
    return re.sub(_ACCENTS, "", unicodedata.normalize("NFKD", re.sub(_APOSTROPHES, "'", text)))


def folded(text: str) -> str:
    return bare(text).casefold()


def entries(lines: Any) -> tuple[str, ...]:
    """The comma-separated entries of a list of lines, or of a single line."""
    return _split(lines if isinstance(lines, str) else ",".join(lines or ()))


@lru_cache(maxsize=4096)
def _split(joined: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, folded(joined).split(","))))


class Speller:
    """Reads a word by a language's `contractions` and `spellings`."""

    def __init__(self, lexicon: Mapping[str, Any]) -> None:
        short = lexicon.get("contractions", {})
        self._short = {folded(key): folded(full) for key, full in short.items()}
        self._known = entries(lexicon.get("spellings"))

    def spelt_out(self, word: str) -> list[str]:
        head, _, tail = word.partition("'")
        return (self._short.get(word) or head + " " + self._short.get("'" + tail, "")).split()

    def corrected(self, word: str) -> str:
        """The listed word that this is one slip away from, or else the word itself."""
        if len(word) < _SHORTEST - 1 or word in self._known:
            return word
        alike = (each for each in self._known if each[0] == word[0] and len(each) >= _SHORTEST)
        return next((each for each in alike if _is_slip(word, each)), word)


def _is_slip(typed: str, word: str) -> bool:
    if abs(len(typed) - len(word)) > 2:
        return False
    same = next(n for n in range(len(word) + 1) if typed[n : n + 1] != word[n : n + 1])
    rest, due = typed[same:], word[same:]
    swapped = rest[:2] == due[1::-1] and rest[2:] == due[2:]
    if swapped or _DOUBLED.sub(r"\1", typed) == _DOUBLED.sub(r"\1", word):
        return True
    # A different last letter is more often an ending than a slip.
    return len(word) >= _LONG and len(due) > 1 and (rest[1:] in (due, due[1:]) or rest == due[1:])
