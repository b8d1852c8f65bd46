"""Holds typed cards against a spread's deck, and says in one message what is wrong with them."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby

from divination.cards.card import Card, Deck, numbered
from divination.cards.scanner import ANY, Typed, is_title, notation_of, scan
from divination.cards.spelling import Notation
from divination.errors import BadInput

EXAMPLES = "Type cards like QH, 10s, A♠, 'ace of spades', Дч or 'дама пик'."
MAX_TITLE_LINES = 3
MAX_LISTED = 20
MAX_QUOTED = 30
# Harmless between the cards of a whole deck, but in a pattern it may be meant as a blank.
_GAP = re.compile(r"\.{2,}|…|(?<!\S)[-–—.]+(?!\S)")


def typed_card(text: str) -> Card:
    match scan(text):
        case [Typed(card=Card() as card)]:
            return card
        case [_, _, *_] as several if all(typed.card for typed in several):
            raise BadInput(f"{_quoted(text)} is {len(several)} cards, and one is wanted.")
    raise BadInput(f"{_quoted(text)} is not a card. {EXAMPLES}")


def typed_deck(text: str, cards: Deck, others: Mapping[str, Deck]) -> Deck:
    titles, typed = _under_title(scan(text), tiles=cards[0].is_tile)
    deck = numbered(each.card for each in typed if each.card)
    if len(deck) == len(typed):
        if set(deck) == set(cards):
            return deck
        if fitting := [name for name, other in others.items() if set(deck) == set(other)]:
            raise BadInput(
                f"These {len(deck)} cards are the deck of {fitting[0]}, and this spread takes "
                f"{len(cards)}. Use --spread {fitting[0]}."
            )
    if not deck:
        found = _unreadable(typed) or "The deck is empty."
        raise BadInput(f"{found} This spread takes {len(cards)} cards. {EXAMPLES}")

    write = notation_of(typed).write
    count = f": this spread takes {len(cards)} cards, not {len(deck)}" * (len(deck) != len(cards))
    missing = _faces(cards) - _faces(deck)
    raise _complaint(
        f"The deck is wrong{count}.",
        _listed("Missing", [write(c) + f" (x{n})" * (n > 1) for c, n in missing.items()]),
        _surplus(typed, cards),
        _unreadable(typed),
        # What looked like a title may be the missing card, misspelt.
        _listed("Taken as a title", [_quoted(title) for title in titles if missing]),
    )


def typed_pattern(text: str, cards: Deck) -> tuple[Card | None, ...]:
    """The start of a deck, with None for each `?`."""
    typed = scan(text)
    pinned = [each for each in typed if each.text != ANY]
    faults = [_surplus(pinned, cards), _unreadable(pinned)]
    if len(typed) > len(cards):
        faults.append(f"It has {len(typed)} places, and the deck has {len(cards)} cards.")
    if gap := _GAP.search(text):
        faults.append(f"{_quoted(gap[0])} may or may not stand for cards: type ? for each.")
    if any(faults):
        raise _complaint("The pattern is wrong.", *faults)
    return tuple(each.card for each in typed)


def notation_in(text: str) -> Notation | None:
    """How the cards in a text are written, if it has any."""
    typed = [each for each in scan(text) if each.card]
    return notation_of(typed) if typed else None


def _under_title(typed: Iterable[Typed], tiles: bool) -> tuple[list[str], list[Typed]]:
    lines = [list(line) for _, line in groupby(typed, key=lambda each: each.line)]
    titles: list[str] = []
    while len(lines) > 1 and len(titles) < MAX_TITLE_LINES and is_title(lines[0], tiles):
        titles.append(" ".join(each.text for each in lines.pop(0)))
    return titles, [each for line in lines for each in line]


def _faces(cards: Iterable[Card]) -> Counter[Card]:
    return Counter(card.face for card in cards)


def _surplus(typed: Sequence[Typed], cards: Deck) -> str:
    """The cards typed too often and those that the deck lacks, each in its own spellings."""
    wanted = _faces(cards)
    spellings: dict[Card, list[str]] = {}
    for each in typed:
        if each.card:
            spellings.setdefault(each.card, []).append(" ".join(each.text.split()))
    doubled, foreign = [], []
    for card, texts in spellings.items():
        name = " = ".join(list(dict.fromkeys(texts))[:2])[: 2 * MAX_QUOTED]
        if not wanted[card]:
            foreign.append(name)
        elif len(texts) > wanted[card]:
            doubled.append(name + f" ({len(texts)} times, not {wanted[card]})" * (len(texts) > 2))
    return f"{_listed('Doubled', doubled)} {_listed('Not in this deck', foreign)}".strip()


def _unreadable(typed: Sequence[Typed]) -> str:
    several_lines = bool(typed) and typed[-1].line > 1
    stretches = [
        _quoted(" ".join(each.text for each in run)) + f" (line {line})" * several_lines
        for (line, unread), run in groupby(typed, key=lambda each: (each.line, not each.card))
        if unread
    ]
    return _listed("Unreadable", stretches, most=8)


def _listed(heading: str, things: Sequence[str], most: int = MAX_LISTED) -> str:
    more = f" and {len(things) - most} more" if len(things) > most else ""
    return f"{heading}: {', '.join(things[:most])}{more}." if things else ""


def _quoted(text: str) -> str:
    shown = "".join(letter if letter.isprintable() else "\ufffd" for letter in text[:MAX_QUOTED])
    return f"'{shown}{'...' * (len(text) > MAX_QUOTED)}'"


def _complaint(*sentences: str) -> BadInput:
    return BadInput(" ".join(filter(None, sentences)))
