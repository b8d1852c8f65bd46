"""A second account of a game, written apart from the reading's, to check the prose against."""

from collections import Counter
from itertools import takewhile

GOALS = ("home", "hole")


class Witness:
    """The facts of a game, taken from its tables as someone looking at them would."""

    def __init__(self, told):
        self.spread, self.game, self.lost_at = told.spread, told.game, told.lost_at
        self.moves, self.end = told.game.moves, told.game.tables[-1]
        self.verbs = Counter(move.verb for move in self.moves)
        self.places = {card: at for at, pile in enumerate(self.end.piles) for card in pile}
        self.folds = {
            move.cards[0]: len(list(takewhile(lambda m: m.verb == "fold", self.moves[n + 1 :])))
            for n, move in enumerate(self.moves)
            if move.verb == "draw"
        }
        self.freed = {c: n for c in told.game.deck if (n := self.going(c)) is not None}

    def going(self, card):
        """The number of the move that freed a card."""
        at = self.places.get(card)
        touched = [n for n, move in enumerate(self.moves, 1) if card in move.cards]
        if at is None or self.spread.piles[at].group == "home":
            return max(touched, default=0)
        if self.verbs["fold"]:
            return touched[0] if self.folds[card] else None
        if self.verbs["cover"] and at != self.spread.stock:
            hidden = (n for n, t in enumerate(self.game.tables) if card in t.piles[at][:-1])
            return next(hidden, None)
        played = touched and self.moves[touched[-1] - 1].verb == "move"
        return touched[-1] if played and at not in self.spread.to_clear else None

    def under(self, table, card):
        at = next(at for at, pile in enumerate(table.piles) if card in pile)
        below, todo = set(), [at]
        while todo:
            top = todo.pop()
            lower = {n for n, pile in enumerate(self.spread.piles) if top in pile.above} - below
            below |= lower
            todo += lower
        pile = table.piles[at]
        return [*pile[: pile.index(card)], *(c for n in below for c in table.piles[n])]

    def moment(self, number):
        """A move's number by the clock of its game."""
        if self.verbs["fold"] or self.verbs["call"]:
            return sum(move.verb in ("draw", "call") for move in self.moves[:number])
        return number

    def in_group(self, *groups):
        return [c for c, at in self.places.items() if self.spread.piles[at].group in groups]

    def tops(self):
        return [
            pile[-1]
            for pile, rules in zip(self.end.piles, self.spread.piles, strict=True)
            if pile and pile[-1] not in self.end.down and rules.group not in GOALS
            if not any(self.end.piles[above] for above in rules.above)
        ]

    def count_for(self, card, role):
        """The one count that the card's paragraph may give."""
        if role == "blocker" and self.verbs["cover"]:
            return sum(card in table.piles[self.places[card]] for table in self.game.tables) - 1
        if role == "blocker":
            return len(self.under(self.end, card))
        number = self.freed[card]
        if self.verbs["fold"]:
            return self.folds[card]
        if self.verbs["cover"]:
            return len(self.moves[number - 1].cards)
        if self.verbs["call"]:
            before = (m for m in reversed(self.moves[: number - 1]) if m.verb == "call")
            return len(list(takewhile(lambda move: not move.hit, before)))
        under = self.under(self.game.tables[number - 1], card)
        return sum(self.freed.get(other, 0) > number for other in under)
