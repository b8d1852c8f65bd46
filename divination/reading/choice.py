"""Choosing between options by one deal: each takes a share of the deck, and the freest wins."""

from typing import Literal, NamedTuple

from divination.cards.card import Card
from divination.reading.card_history import CardHistory
from divination.rules.spread import Spread

Division = Literal["colours", "suits", "shares"]
Margin = Literal["clear", "narrow", "sooner", "level"]


class Choice(NamedTuple):
    division: Division
    shares: list[frozenset[Card]]  # each option's cards, by face
    freed: list[int]  # how many of each share were freed
    chosen: int | None
    margin: Margin


def choose(history: CardHistory, options: int) -> Choice:
    division, shares = divide(history.spread, options)
    goings = [
        [going.move for card, going in history.freed.items() if card.face in share]
        for share in shares
    ]
    scores = [(len(moves), -sum(moves)) for moves in goings]
    best, second, *_ = sorted(scores, reverse=True)
    lead = best[0] - second[0]
    margin: Margin = "level" if best == second else "sooner"
    if lead:
        margin = "clear" if lead >= 3 and 5 * lead >= best[0] else "narrow"
    chosen = None if margin == "level" else scores.index(best)
    return Choice(division, shares, [len(moves) for moves in goings], chosen, margin)


def divide(spread: Spread, options: int) -> tuple[Division, list[frozenset[Card]]]:
    """Equal shares: red and black, the four suits, or else the cards dealt round in order."""
    # Flowers and seasons are single tiles, so a share with one would be smaller.
    faces = [c for c in spread.cards if not c.copy and c.suit not in ("flower", "season")]
    suits = list(dict.fromkeys(card.suit for card in faces))
    red = frozenset(card for card in faces if card.is_red)
    if options == 2 and 2 * len(red) == len(faces):
        return "colours", [red, frozenset(faces) - red]
    if options == len(suits) == 4:
        return "suits", [frozenset(c for c in faces if c.suit == suit) for suit in "HDCS"]
    # Each suit starts one share further on, so that no share gets all the low cards.
    shares: list[list[Card]] = [[] for _ in range(options)]
    for card in faces:
        shares[(card.rank + suits.index(card.suit)) % options].append(card)
    size = min(map(len, shares))
    return "shares", [frozenset(share[:size]) for share in shares]
