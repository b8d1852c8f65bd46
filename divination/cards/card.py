"""A playing card or a mahjong tile, and its canonical code."""

from collections.abc import Iterable
from typing import NamedTuple

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = ("C", "D", "H", "S")

# The codes of each suit of tiles, by rank.
TILE_SUITS = {
    "dot": tuple(f"DOT{n}" for n in range(1, 10)),
    "bamboo": tuple(f"BAM{n}" for n in range(1, 10)),
    "character": tuple(f"CHA{n}" for n in range(1, 10)),
    "wind": ("EAST", "SOUTH", "WEST", "NORTH"),
    "dragon": ("RED", "GREEN", "WHITE"),
    "flower": ("PLUM", "ORCHID", "CHRYSANTHEMUM", "BAMBOO"),
    "season": ("SPRING", "SUMMER", "AUTUMN", "WINTER"),
}


class Card(NamedTuple):
    """One card of a deal. `copy` tells twins apart where a deck has them; it is never shown."""

    rank: int  # ace 1 to king 13
    suit: str
    copy: int = 0

    def __str__(self) -> str:
        if self.is_tile:
            return TILE_SUITS[self.suit][self.rank - 1]
        return RANKS[self.rank - 1] + self.suit

    @property
    def is_tile(self) -> bool:
        return self.suit in TILE_SUITS

    @property
    def is_court(self) -> bool:
        return not self.is_tile and self.rank > 10

    @property
    def is_red(self) -> bool:
        return self.suit in ("D", "H")

    @property
    def face(self) -> "Card":
        """The card as anyone sees it, the same for twins."""
        return Card(self.rank, self.suit)


Deck = tuple[Card, ...]

CARDS: Deck = tuple(Card(rank, suit) for suit in SUITS for rank in range(1, 14))
TILES: Deck = tuple(
    Card(rank, suit) for suit, codes in TILE_SUITS.items() for rank in range(1, len(codes) + 1)
)
BY_CODE = {str(card): card for card in CARDS + TILES}


def numbered(cards: Iterable[Card]) -> Deck:
    """The same cards with twins numbered in order, so that each is unique."""
    met: dict[Card, int] = {}
    deck = []
    for card in cards:
        face = card.face
        met[face] = met.get(face, -1) + 1
        deck.append(Card(card.rank, card.suit, met[face]))
    return tuple(deck)


def from_codes(codes: Iterable[str]) -> Deck:
    """A deck from canonical codes that are known to be right."""
    return numbered(BY_CODE[code] for code in codes)


def mahjong_set() -> Deck:
    """The standard 144: one of each flower and season, and four of everything else."""
    singles = ("flower", "season")
    return numbered(tile for tile in TILES for _ in range(1 if tile.suit in singles else 4))
