"""Reads a typed card, deck or pattern, and checks it against a spread's cards."""

import re
from collections import Counter
from collections.abc import Callable, Mapping

from divination.cards import faults
from divination.cards.card import Card, Deck, numbered
from divination.cards.layout import check_not_begun, dealing_order
from divination.cards.lines import Line, from_json, interpretations, under_title
from divination.cards.scanner import ANY, Typed, notation_of, scan_cards
from divination.cards.shape import By, Shape
from divination.cards.spelling import Notation
from divination.errors import BadInput
from divination.messages import tr, trn

# Harmless between the cards of a whole deck, but in a pattern it may be meant as a blank.
_GAP = re.compile(r"\.{2,}|…|(?<!\S)[-–—.]+(?!\S)")
# What parts the piles of a layout that is typed on one line.
_PILE_ENDS = (r"[|/]", r";", r"(?<=[\])])[\s,]*(?=[\[(])", r"(?=\s:)", r",")


def typed_card(text: str) -> Card:
    match scan_cards(text):
        case [Typed(card=Card() as card)]:
            return card
        case [_, _, *_] as several if all(typed.card for typed in several):
            raise BadInput(
                trn(
                    "{text} is {n} card, and one is wanted.",
                    "{text} is {n} cards, and one is wanted.",
                    len(several),
                    text=faults.quoted(text),
                )
            )
    raise faults.joined(tr("{text} is not a card.", text=faults.quoted(text)), tr(faults.EXAMPLES))


def typed_deck(
    text: str,
    cards: Deck,
    shape: Shape | None,
    by: By | None,
    others: Callable[[], Mapping[str, Deck]],
) -> tuple[Deck, str]:
    """The deck in dealing order, and a note on how a layout was read, if one is due."""
    titles, lines = _nearest(text, cards)
    if shape:
        check_not_begun(lines, shape)
    if _distance(lines, cards) != (0, 0):
        typed = [each for line in lines for each in line.pieces]
        raise faults.wrong_deck(typed, titles, cards, others)
    if not shape:
        return numbered(card for line in lines for card in line.cards), ""
    if len(lines) == 1 and shape.main:
        lines = _in_piles(text, cards, len(shape.main.columns)) or lines
    deck, note = dealing_order(lines, shape, by, as_lists=from_json(text) is not None)
    return numbered(deck), note


def typed_pattern(text: str, cards: Deck) -> tuple[Card | None, ...]:
    """The start of a deck, with None for each `?`."""
    typed = scan_cards(text)
    pinned = [each for each in typed if each.text != ANY]
    found = [faults.surplus(pinned, cards), faults.unreadable(pinned)]
    if len(typed) > len(cards):
        found.append(
            trn(
                "It has {n} place, and the deck has only {cards}.",
                "It has {n} places, and the deck has only {cards}.",
                len(typed),
                cards=len(cards),
            )
        )
    if gap := _GAP.search(text):
        dots = faults.quoted(gap[0])
        found.append(tr("{text} may or may not stand for cards: type ? for each.", text=dots))
    if any(found):
        raise faults.joined(tr("The pattern is wrong."), *found)
    return tuple(each.card for each in typed)


def notation_in(text: str) -> Notation | None:
    """How the cards in a text are written, if it has any."""
    typed = [each for each in scan_cards(text) if each.card]
    return notation_of(typed) if typed else None


def _nearest(text: str, cards: Deck) -> tuple[list[str], list[Line]]:
    """The first interpretation that gives the deck, or else the one that comes nearest."""
    tried = []
    for each in interpretations(text):
        tried.append(under_title(each, tiles=cards[0].is_tile))
        # A heading such as `Columns:` passes for a title, yet says how to read the rest.
        has_heading = len(tried) == 1 and any(":" in title for title in tried[0][0])
        if _distance(tried[-1][1], cards) == (0, 0) and not has_heading:
            return tried[-1]
    return min(tried, key=lambda each: _distance(each[1], cards))


def _distance(lines: list[Line], cards: Deck) -> tuple[int, int]:
    """The cards that are missing, then the pieces that are not wanted."""
    typed = Counter(card for line in lines for card in line.cards)
    missing = (faults.faces(cards) - typed).total()
    return missing, sum(len(line.pieces) for line in lines) - (len(cards) - missing)


def _in_piles(text: str, cards: Deck, piles: int) -> list[Line] | None:
    """One line cut at a mark that parts it into about as many runs as there are piles."""
    for mark in _PILE_ENDS:
        parts = [part for part in re.split(mark, text) if part.strip()]
        if 1 < piles <= len(parts) <= min(piles + 3, len(cards) // 2):
            _, lines = _nearest("\n".join(parts), cards)
            if _distance(lines, cards) == (0, 0):
                return lines
    return None
