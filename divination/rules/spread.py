"""A declaration worked out: its cards, its piles one by one, and what blocks what."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from divination.cards.card import RANKS, Card, Deck, mahjong_set, numbered
from divination.cards.shuffle import SplitMix64, checked_seed
from divination.rules.schema import Declaration, PileGroup, Relation, Rule

STOCK = "stock"


class Place(NamedTuple):
    """A spot in a shape. `x` and `y` count half cards; a higher `z` lies on top."""

    x: int
    y: int
    z: int


class Pile(NamedTuple):
    name: str
    group: str
    deal: int = 0
    hidden: int = 0
    holds: int | None = None
    place: Place | None = None
    # Piles that must be empty for this one to be free: all above, and all on one side.
    above: tuple[int, ...] = ()
    left: tuple[int, ...] = ()
    right: tuple[int, ...] = ()


@dataclass(frozen=True, eq=False)
class Spread:
    """A game of patience. Piles are known by their index in `piles`."""

    id: str
    declared: Declaration
    lineage: tuple[str, ...] = ()  # the spreads that it extends, nearest first

    @property
    def name(self) -> str:
        return self.declared.name

    @cached_property
    def rules(self) -> tuple[Rule, ...]:
        return tuple(self.declared.moves.values())

    @cached_property
    def ranks(self) -> tuple[int, ...]:
        """The ranks in building order."""
        return tuple(RANKS.index(rank) + 1 for rank in self.declared.deck.ranks)

    @cached_property
    def cards(self) -> Deck:
        """The deck before it is shuffled. Seeds depend on this order."""
        deck = self.declared.deck
        one = mahjong_set() if deck.tiles else [Card(r, s) for s in deck.suits for r in self.ranks]
        return numbered(list(one) * deck.copies)

    @cached_property
    def piles(self) -> tuple[Pile, ...]:
        piles: list[Pile] = []
        for name, group in self.declared.piles.items():
            piles += _piles_of(name, group, first=len(piles), cards=len(self.cards))
        return tuple(piles)

    @cached_property
    def groups(self) -> dict[str, tuple[int, ...]]:
        return {
            name: tuple(at for at, pile in enumerate(self.piles) if pile.group == name)
            for name in self.declared.piles
        }

    @cached_property
    def stock(self) -> int | None:
        return self.groups[STOCK][0] if STOCK in self.groups else None

    @cached_property
    def to_clear(self) -> tuple[int, ...]:
        """The piles that are empty when the patience has come out."""
        return self.among(self.declared.win.empty)

    @cached_property
    def fingerprint(self) -> str:
        """Changes with the rules of play, and not with names, notes or looks."""
        from hashlib import sha256

        game = self.declared.model_dump(
            mode="json", include={"deck", "piles", "moves", "win"}, exclude_defaults=True
        )
        game["moves"] = list(game["moves"].values())
        for group in game["piles"].values():
            group.pop("show", None)
        return sha256(json.dumps(game).encode()).hexdigest()[:16]

    def among(self, groups: Iterable[str]) -> tuple[int, ...]:
        """The piles of these groups, each once, in table order."""
        return tuple(sorted({at for group in groups for at in self.groups[group]}))

    def shuffle(self, seed: int) -> Deck:
        return numbered(SplitMix64(checked_seed(seed)).shuffled(self.cards))

    def relates(self, card: Card, other: Card, *relations: Relation) -> bool:
        """Whether `card` stands to `other` in any one of these relations."""
        return any(
            suits_relate(card, other, relation) and self.ranks_relate(card, other, relation)
            for relation in relations
        )

    def ranks_relate(self, card: Card, other: Card, relation: Relation) -> bool:
        if relation.rank in ("any", "same"):
            return relation.rank == "any" or card.rank == other.rank
        rise = self.ranks.index(card.rank) - self.ranks.index(other.rank)
        steps = {"up": (1,), "down": (-1,), "adjacent": (1, -1)}[relation.rank]
        if relation.wrap:
            return any((rise - step) % len(self.ranks) == 0 for step in steps)
        return rise in steps


def suits_relate(card: Card, other: Card, relation: Relation) -> bool:
    if relation.among and not (card.suit in relation.among and other.suit in relation.among):
        return False
    match relation.suit:
        case "same":
            return card.suit == other.suit
        case "other":
            return card.suit != other.suit
        case "colour":
            return card.is_red == other.is_red
        case "alternate":
            return card.is_red != other.is_red
    return True


def named(card: Card, names: Iterable[str]) -> bool:
    """Whether a list of ranks and cards, such as [A, QH], takes in this card."""
    return any(name in (str(card), RANKS[card.rank - 1]) for name in names)


def places_of(group: PileGroup) -> list[Place]:
    """The places of a shaped group in dealing order; none for plain piles."""
    if rows := group.pyramid:
        return [Place(rows - 1 - y + 2 * n, y, y) for y in range(rows) for n in range(y + 1)]
    return [
        Place(row.x + 2 * n, row.y, z)
        for z, layer in enumerate(group.layers)
        for row in layer
        for n in range(row.count)
    ]


def _piles_of(name: str, group: PileGroup, first: int, cards: int) -> list[Pile]:
    if places := places_of(group):
        return _shaped(name, places, first, sides=bool(group.layers))
    count = cards if group.row else group.count or len(group.deal) or 1

    def each(amounts: tuple[int, ...]) -> tuple[int, ...]:
        return amounts if len(amounts) == count else (amounts or (0,))[:1] * count

    deals = each(group.deal)
    hidden = [max(n - 1, 0) for n in deals] if group.hidden == "covered" else each(group.hidden)
    piles = [Pile(f"{name}{n + 1}", name, deals[n], hidden[n], group.holds) for n in range(count)]
    return piles if count > 1 else [piles[0]._replace(name=name)]


def _shaped(name: str, places: list[Place], first: int, sides: bool) -> list[Pile]:
    piles = []
    for n, here in enumerate(places):
        level = [(at, p) for at, p in enumerate(places, first) if abs(p.y - here.y) < 2]
        beside = [(at, p.x - here.x) for at, p in level if sides and p.z == here.z]
        piles.append(
            Pile(
                name=f"{name}{n + 1}",
                group=name,
                deal=1,
                holds=1,
                place=here,
                above=tuple(at for at, p in level if p.z > here.z and abs(p.x - here.x) < 2),
                left=tuple(at for at, offset in beside if offset == -2),
                right=tuple(at for at, offset in beside if offset == 2),
            )
        )
    return piles
