"""The legal moves of one position, arranged by the cards that a person would reach for."""

from collections.abc import Iterable
from functools import cached_property

from divination.cards.card import Card, Deck
from divination.rules.referee import Referee
from divination.rules.schema import DrawRule, MoveRule
from divination.rules.spread import Spread
from divination.rules.table import Move, Table
from divination.views.scene import Spot

STOCK_VERBS = ("draw", "redeal", "cover", "call")


def homes_of(spread: Spread) -> frozenset[int]:
    """The piles that cards are built up on to win: not a waste, and not a cell."""
    targets = {rule.to for rule in spread.rules if isinstance(rule, MoveRule)}
    wastes = {rule.to for rule in spread.rules if isinstance(rule, DrawRule)}
    piles = spread.among(targets - wastes - {*spread.declared.win.empty})
    return frozenset(at for at in piles if spread.piles[at].holds != 1)


def has_choices(spread: Spread) -> bool:
    return not all(rule.forced for rule in spread.rules)


class Choices:
    """Nothing here depends on a face-down card, but a stock move's `cards` must not be shown."""

    def __init__(self, spread: Spread, table: Table) -> None:
        self.spread, self.table = spread, table
        self.referee = Referee(spread)
        self.legal = self.referee.legal(table)
        self._homes = homes_of(spread)

    @cached_property
    def _face_up(self) -> dict[Card, Spot]:
        return {
            card: Spot(at, height)
            for at, pile in enumerate(self.table.piles)
            for height, card in enumerate(pile)
            if card not in self.table.down
        }

    @cached_property
    def playable(self) -> list[Spot]:
        return list(dict.fromkeys(spot for move in self.legal for spot in self.taken(move)))

    @property
    def forced(self) -> Move | None:
        """The move that the rules demand, if they demand one."""
        return next((move for move in self.legal if self.spread.rules[move.step[0]].forced), None)

    @property
    def only(self) -> Move | None:
        """The next move, where there is nothing to choose."""
        moves = self.distinct(self.legal)
        return moves[0] if len(moves) == 1 else None

    @property
    def stock_move(self) -> Move | None:
        return next((move for move in self.legal if move.verb in STOCK_VERBS), None)

    def top(self, pile: int) -> Spot:
        cards = self.table.piles[pile]
        return Spot(pile, len(cards) - 1 if cards else None)

    def lifted(self, spot: Spot) -> Deck:
        """The card at a spot and all that lie on it."""
        return self.table.piles[spot.pile][-1 if spot.card is None else spot.card :]

    def card(self, spot: Spot) -> Card | None:
        """The card at a spot, if there is one and it lies face up."""
        cards = self.lifted(spot)
        return cards[0] if cards and cards[0] not in self.table.down else None

    def find(self, face: Card) -> list[Spot]:
        """Where a card, or any twin of it, lies face up."""
        return [spot for card, spot in self._face_up.items() if card.face == face]

    def taken(self, move: Move) -> tuple[Spot, ...]:
        """The spots that a hand takes hold of to make a move."""
        if move.verb in STOCK_VERBS:
            assert self.spread.stock is not None
            return (self.top(self.spread.stock),)
        held = move.cards[:1] if move.verb in ("move", "fold") else move.cards
        return tuple(self._face_up[card] for card in held)

    def landing(self, move: Move) -> Spot | None:
        """Where a move puts its cards, if that is one place on the table."""
        rule = self.spread.rules[move.step[0]]
        if move.verb == "move":
            return self.top(move.step[2])
        if move.verb == "fold":
            return self.top(move.step[1])
        if move.verb == "draw" and isinstance(rule, DrawRule):
            piles = self.spread.groups[rule.to]
            return self.top(piles[0]) if len(piles) == 1 else None
        return None

    def of(self, spot: Spot) -> list[Move]:
        """The moves that start by taking hold of this spot."""
        card = self.card(spot)
        likely = (move for move in self.legal if move.verb in STOCK_VERBS or card in move.cards)
        return [move for move in likely if spot in self.taken(move)]

    def out_of(self, pile: int) -> list[Move]:
        return [move for move in self.legal if any(s.pile == pile for s in self.taken(move))]

    def needs_partner(self, move: Move) -> bool:
        """Whether it removes cards from several piles, each of which has to be picked."""
        return move.verb == "remove" and len({spot.pile for spot in self.taken(move)}) > 1

    def distinct(self, moves: Iterable[Move]) -> list[Move]:
        """Without those that differ from an earlier one only in which of two like piles is used."""
        kinds: dict[object, Move] = {}
        for move in moves:
            kind: object = move.step
            if move.verb == "move":
                _, source, target, count = move.step
                pile = self.spread.piles[target]
                seen = [self.card(Spot(target, n)) for n in range(len(self.table.piles[target]))]
                if None not in seen and not pile.place:
                    kind = (source, count, pile.group, tuple(card and card.face for card in seen))
            kinds.setdefault(kind, move)
        return list(kinds.values())

    def obvious(self, moves: Iterable[Move]) -> Move | None:
        """The best of one card's moves. With several partners to choose from, none is obvious."""
        ranked = self.ranked(moves)
        pairs = [move for move in ranked if self.needs_partner(move)]
        if not ranked or (len(pairs) > 1 and ranked[0] in pairs):
            return None
        return ranked[0]

    def ranked(self, moves: Iterable[Move]) -> list[Move]:
        return sorted(moves, key=self._preference)

    def _preference(self, move: Move) -> tuple[int, ...]:
        """Off the table, home, onto a card (of its suit first), to a space, to a cell, a draw."""
        if move.verb != "move":
            return (6,) if move.verb in STOCK_VERBS else (0, len(move.cards))
        _, source, target, count = move.step
        piles, under = self.spread.piles, self.table.piles[target][-1:]
        if target in self._homes or under:
            other_suit = bool(under) and under[0].suit != move.cards[0].suit
            return (1 if target in self._homes else 2, other_suit, -count)
        if piles[source].group == piles[target].group and count == len(self.table.piles[source]):
            return (5,)  # from one space to another, which changes nothing
        return (4 if piles[target].holds == 1 else 3, -count)
