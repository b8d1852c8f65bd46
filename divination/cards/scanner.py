"""Cuts typed text into cards and the stretches that are not cards. Nothing else is dropped."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from divination.cards import spelling
from divination.cards.card import RANKS, SUITS, TILES, Card
from divination.cards.spelling import Case, Form, Notation, is_cyrillic
from divination.errors import BadInput

ANY = "?"
MAX_PIECES = 5_000  # several times the largest deck

_CORNERS = spelling.ranks(" ".join(RANKS), spelling.RUSSIAN_CORNERS) | spelling.OTHER_CORNERS
_RANKS = _CORNERS | spelling.ranks(spelling.ENGLISH_RANKS, spelling.RUSSIAN_RANKS)
_LETTERS = spelling.suits(" ".join(SUITS), spelling.RUSSIAN_LETTERS)
_SIGNS = spelling.suits(spelling.SIGNS)
_WORDS = spelling.suits(spelling.ENGLISH_SUITS, spelling.RUSSIAN_SUITS)
_ADJECTIVES = spelling.suits(spelling.RUSSIAN_ADJECTIVES)
_SUITS = _LETTERS | _SIGNS | _WORDS | _ADJECTIVES
_TILES = {str(tile).lower(): tile for tile in TILES}


def _one_of(words: Iterable[str]) -> str:
    return f"({'|'.join(sorted(words, key=len, reverse=True))})"


_GAP = r"[ \t_-]"
_RANK, _CORNER, _SIGN = _one_of(_RANKS), _one_of(_CORNERS), _one_of(_SIGNS)
_ALONE = rf"(?![\w{''.join(_SIGNS)}])"  # else a stray rank would take the next card's first half
_FORMS: dict[str, str] = {
    "words": rf"{_RANK}{_GAP}*+(?:of{_GAP}*+)?{_one_of(_WORDS)}",
    "adjective": rf"{_one_of(_ADJECTIVES)}(?:ый|ая|ой){_GAP}*+{_RANK}",
    "tile": rf"{_one_of(_TILES)}(?: wind| dragon)?",
    "sign": rf"{_RANK}(?:{_GAP}++(?=.{_ALONE}))?{_SIGN}",
    "sign_first": rf"{_SIGN}(?:{_GAP}++(?=\w++{_ALONE}))?{_RANK}",
    "letters": rf"{_CORNER}(?:{_GAP}++(?=.{_ALONE}))?{_one_of(_LETTERS)}",
}
_SHORT: tuple[Form, ...] = ("letters", "sign", "sign_first")
_CARD = re.compile("|".join(f"(?P<{name}>{form})" for name, form in _FORMS.items()))

_BETWEEN = r"""\s,;.|/'"`«»„“”‘’‚‹›\[\]<>(){}⟨⟩〈〉–—\-•\x1a"""
_SEPARATORS = re.compile(f"[{_BETWEEN}]*")
_BREAK = re.compile(f"[{_BETWEEN}!?]")
_LIST_NUMBER = re.compile(r"(?:\s*\d{1,4}[.)]\s)?")
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\u20e3\ufe0e\ufe0f\ufeff]")


class Typed(NamedTuple):
    """A card as it was typed, or with no `card` a stretch that could not be read."""

    text: str
    line: int
    card: Card | None = None
    form: Form = "letters"


def scan(text: str) -> list[Typed]:
    text = unicodedata.normalize("NFKC", _INVISIBLE.sub("", text))
    lines = enumerate((line.partition("#")[0] for line in text.splitlines()), 1)
    pieces = (piece for number, line in lines for piece in _scan_line(line, number))
    typed = list(islice(pieces, MAX_PIECES + 1))
    if len(typed) > MAX_PIECES:
        raise BadInput(f"That is over the limit of {MAX_PIECES:,} cards and words for one deck.")
    return typed


def is_title(line: Sequence[Typed], tiles: bool) -> bool:
    """Whether a line is prose: `Deck as cut in winter` is, and a row with a slip in it is not."""
    cards = sum(1 for typed in line if typed.card and typed.card.is_tile == tiles)
    rest = " ".join(typed.text for typed in line if not typed.card or typed.card.is_tile != tiles)
    return cards <= len(re.findall(r"[^\W\d_]{3,}", rest))


def notation_of(typed: Iterable[Typed]) -> Notation:
    """The notation that most of these cards were typed in."""
    cards = [(each.text, each.card, each.form) for each in typed if each.card]
    cards = [(text, card, form) for text, card, form in cards if not card.is_tile]
    if not cards:
        return Notation()
    form = Counter(form for _, _, form in cards).most_common(1)[0][0]
    texts = [(text, card) for text, card, other in cards if other == form]
    lettered = [text for text, _ in texts if any(map(str.isalpha, text))]
    russian = any(map(is_cyrillic, lettered))
    if form == "letters":
        russian = 2 * sum(is_cyrillic(text[-1]) for text in lettered) >= len(lettered)
        texts = [(text, card) for text, card in texts if is_cyrillic(text[-1]) == russian]
    tens = [c for text, card in texts if card.rank == 10 for c in text.upper() if c in "XХT"]
    clubs = [text[-1].lower() for text, card in texts if card.suit == "C"]
    ten = tens[0] if tens and not (russian and tens[0] == "T") else "10"
    return Notation(form, russian, _case_of(lettered), ten, "т" if "т" in clubs else "к")


def _case_of(texts: list[str]) -> Case:
    if "".join(texts).isupper():
        return "upper"
    # `9к` alone does not show that `Вк` would be typed in lower case.
    initials = [text[0] for text in texts if not text[0].isdigit()]
    return "lower" if initials and "".join(texts).islower() else "title"


def _scan_line(line: str, number: int) -> Iterator[Typed]:
    line = line.replace("İ", "I")  # the one letter that grows in lower case
    low = line.lower().replace("ё", "е")
    at = _past(_LIST_NUMBER, low, 0)
    while (at := _past(_SEPARATORS, low, at)) < len(low):
        if low[at] == "!":
            at = _past_fold_mark(low, at)
        elif found := _card_at(low, at):
            yield Typed(line[at : found.end()], number, *_named(found))
            at = found.end()
        else:
            end = at + 1 if low[at] == ANY else _past_unreadable(low, at)
            yield Typed(line[at:end], number)
            at = end


def _past(pattern: re.Pattern[str], low: str, at: int) -> int:
    found = pattern.match(low, at)
    return found.end() if found else at


def _card_at(low: str, at: int) -> re.Match[str] | None:
    """A card ends its word or is followed by another, so `Thursday` holds no ten of hearts."""
    if not (found := _CARD.match(low, at)):
        return None
    end = found.end()
    joined = low[end - 1].isalnum() and low[end : end + 1].isalnum()
    return found if not joined or _CARD.match(low, end) else None


def _past_fold_mark(low: str, at: int) -> int:
    """`!26п` is two folds and a six, `!2Кк` two and a king: the mark keeps what no card needs."""
    at += 1
    while low[at : at + 1].isdigit() and not _all_cards(low, at):
        at += 1
    return at


def _all_cards(low: str, at: int) -> bool:
    """Whether there is nothing but cards from here to the next separator."""
    while found := _CARD.match(low, at):
        at = found.end()
        if at == len(low) or _BREAK.match(low, at):
            return True
    return False


def _past_unreadable(low: str, at: int) -> int:
    """To the next separator or, where cards run together, to where two in a row read again."""
    while (at := at + 1) < len(low) and not _BREAK.match(low, at):
        if (found := _card_at(low, at)) and _CARD.match(low, found.end()):
            break
    return at


def _named(found: re.Match[str]) -> tuple[Card | None, Form]:
    _, *parts = filter(None, found.groups())
    if found["tile"]:
        return _TILES[parts[0]], "letters"
    rank, suit = reversed(parts) if found["adjective"] or found["sign_first"] else parts
    form: Form = next((form for form in _SHORT if found[form]), "words")
    if rank == "t" and is_cyrillic(suit):
        rank = "т"
    elif rank == "т" and suit.isascii():
        return None, form  # the ace by its alphabet, and the ten by its looks
    return Card(_RANKS[rank], _SUITS[suit]), form
