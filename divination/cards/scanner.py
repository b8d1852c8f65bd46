"""Cuts typed text into cards and the stretches that are not cards. Nothing else is dropped."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import groupby, islice
from typing import Literal, NamedTuple

from divination.cards import spelling
from divination.cards.card import RANKS, SUITS, TILES, Card
from divination.cards.spelling import Case, Form, Notation, is_cyrillic
from divination.errors import BadInput
from divination.messages import tr

# "usual" reads only what cannot be taken in two ways. The others read more spellings and set
# numbers aside, and differ in whether `2, Hearts, Queen` is the two or the queen.
Style = Literal["usual", "rank first", "suit first"]
STYLES: tuple[Style, ...] = ("rank first", "suit first")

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
_WIDE = r"""[ \t_,;|"'-]"""  # between a spreadsheet's cells
_ANY_RANK, _SUIT = _one_of([*_RANKS, "0"]), _one_of(_LETTERS | _SIGNS | _WORDS)
_APART = {
    "rank first": rf"{_ANY_RANK}(?:{_WIDE}++(?=[^\W\d]++{_ALONE}|\W{_ALONE}))?{_SUIT}",
    "suit first": rf"{_SUIT}(?:{_WIDE}++(?=\w++{_ALONE}))?{_ANY_RANK}",
}
# The Unicode playing cards: sixteen places to a suit, with a knight between jack and queen.
_GLYPHS = {
    chr(0x1F0A0 + 16 * row + rank + (rank > 11)): Card(rank, suit)
    for row, suit in enumerate("SHDC")
    for rank in range(1, 14)
}

_BETWEEN = r"""\s,;.|/'"`«»„“”‘’‚‹›\[\]<>(){}⟨⟩〈〉–—\-•\x1a"""
_NUMBER = re.compile(r"[x×+=]?\d+%?|no\d*")
_FOLD_COUNT = re.compile(r"\d+ (?:folds?|сверт\w+|сложени\w+)\b")
_LIST_NUMBER = re.compile(r"(?:\s*\d{1,4}[.)]\s)?")
# Colour codes from a terminal, Markdown's bold marks, and characters of no width.
_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]*m|\\*\\*|[\u00ad\u200b-\u200f\u2060\u20e3\ufe0e\ufe0f\ufeff]"
)


class Typed(NamedTuple):
    """A card as it was typed, or with no `card` a stretch that could not be read."""

    text: str
    line: int
    card: Card | None = None
    form: Form = "letters"
    down: bool = False  # in angle brackets
    aside: bool = False  # a number that only counts or numbers the cards


def plain_lines(text: str) -> list[str]:
    """The lines without their comments and invisible characters."""
    text = unicodedata.normalize("NFKC", _INVISIBLE.sub("", text))
    return [line.partition("#")[0] for line in text.splitlines()]


def scan(text: str, style: Style = "usual") -> list[Typed]:
    scanner, lines = _scanner(style), enumerate(plain_lines(text), 1)
    pieces = (piece for number, line in lines for piece in scanner.pieces(line, number))
    typed = list(islice(pieces, MAX_PIECES + 1))
    if len(typed) > MAX_PIECES:
        raise BadInput(
            tr("That is over the limit of {most:,} cards and words for one deck.", most=MAX_PIECES)
        )
    return typed if style == "usual" else _with_edge_numbers_aside(typed)


def scan_cards(text: str) -> list[Typed]:
    """A few cards, in the style that leaves the least unread. Nothing is set aside."""
    typed = scan(text)
    if all(each.card or each.text == ANY for each in typed):
        return typed
    scans = [typed, *(scan(text, style) for style in STYLES)]
    return min(scans, key=lambda pieces: sum(not each.card for each in pieces))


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
    if form == "letters_first":
        return Notation(form, russian, _case_of(lettered))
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


def _with_edge_numbers_aside(typed: list[Typed]) -> list[Typed]:
    """Numbers before a line's first card or after its last are an index or a value."""
    marked = []
    for _, pieces in groupby(typed, key=lambda each: each.line):
        line = list(pieces)
        cards = [at for at, each in enumerate(line) if each.card]
        for at, each in enumerate(line):
            at_edge = cards and not cards[0] <= at <= cards[-1]
            is_index = at_edge and _NUMBER.fullmatch(each.text.lower())
            marked.append(each._replace(aside=True) if is_index else each)
    return marked


class _Scanner:
    """The patterns of one style. Methods take a line in lower case and a place in it."""

    def __init__(self, style: Style) -> None:
        forms, between = dict(_FORMS), _BETWEEN
        self._loose = style != "usual"
        if style == "suit first":
            forms = {"suit_first": _APART[style], "tile": _FORMS["tile"]}
        elif style == "rank first":
            forms |= {"rank_first": _APART[style], "suit_first": _APART["suit first"]}
        if self._loose:
            forms["glyph"] = f"([{''.join(_GLYPHS)}])"
            between += ":"
        self._card = re.compile("|".join(f"(?P<{name}>{form})" for name, form in forms.items()))
        self._separators = re.compile(f"[{between}]*")
        self._break = re.compile(f"[{between}!?]")

    def pieces(self, line: str, number: int) -> Iterator[Typed]:
        line = line.replace("İ", "I")  # the one letter that grows in lower case
        low = line.lower().replace("ё", "е")
        end, down = _past(_LIST_NUMBER, low, 0), False
        while (at := _past(self._separators, low, end)) < len(low):
            if brackets := re.findall("[<>]", low[end:at]):
                down = brackets[-1] == "<"
            if low[at] == "!":
                end = self._past_fold_mark(low, at)
            elif found := self._card_at(low, at):
                end = found.end()
                yield Typed(line[at:end], number, *_named(found), down=down)
            elif self._loose and (found := _FOLD_COUNT.match(low, at)):
                end = found.end()
                yield Typed(line[at:end], number, aside=True)
            else:
                end = at + 1 if low[at] == ANY else self._past_unreadable(low, at)
                counts = _NUMBER.fullmatch(low, at, end) and low.startswith(tuple(":.)]}>"), end)
                yield Typed(line[at:end], number, aside=self._loose and bool(counts))

    def _card_at(self, low: str, at: int) -> re.Match[str] | None:
        """A card ends its word or is followed by another, so `Thursday` holds no ten of hearts."""
        if not (found := self._card.match(low, at)):
            return None
        end = found.end()
        joined = low[end - 1].isalnum() and low[end : end + 1].isalnum()
        return found if not joined or self._card.match(low, end) else None

    def _past_fold_mark(self, low: str, at: int) -> int:
        """`!26п` is two folds and a six, `!2Кк` two and a king: it keeps what no card needs."""
        at += 1
        while low[at : at + 1].isdigit() and not self._all_cards(low, at):
            at += 1
        return at

    def _all_cards(self, low: str, at: int) -> bool:
        """Whether there is nothing but cards from here to the next separator."""
        while found := self._card.match(low, at):
            at = found.end()
            if at == len(low) or self._break.match(low, at):
                return True
        return False

    def _past_unreadable(self, low: str, at: int) -> int:
        """To the next separator or, where cards run together, to where two in a row read again."""
        while (at := at + 1) < len(low) and not self._break.match(low, at):
            if (found := self._card_at(low, at)) and self._card.match(low, found.end()):
                break
        return at


_scanner = cache(_Scanner)


def _past(pattern: re.Pattern[str], low: str, at: int) -> int:
    found = pattern.match(low, at)
    return found.end() if found else at


def _named(found: re.Match[str]) -> tuple[Card | None, Form]:
    kind, (_, *parts) = found.lastgroup, filter(None, found.groups())
    if kind == "tile":
        return _TILES[parts[0]], "letters"
    if kind == "glyph":
        return _GLYPHS[parts[0]], "sign"
    rank, suit = reversed(parts) if kind in ("adjective", "sign_first", "suit_first") else parts
    form: Form = "words"
    if suit in _SIGNS:
        form = "sign" if parts[0] == rank else "sign_first"
    elif suit in _LETTERS:
        form = "letters_first" if kind == "suit_first" else "letters"
    if rank == "t" and is_cyrillic(suit):
        rank = "т"
    elif rank == "т" and suit.isascii():
        return None, form  # the ace by its alphabet, and the ten by its looks
    return Card(10 if rank == "0" else _RANKS[rank], _SUITS[suit]), form
