"""A game in progress. The auto-player and a person both play through this, and so the referee."""

from collections.abc import Iterable

from divination.cards.card import Card, Deck
from divination.game.record import PlayedBy
from divination.rules.referee import Referee
from divination.rules.spread import Spread
from divination.rules.table import Move, Step, Table, deal, masked


class Session:
    def __init__(self, spread: Spread, deck: Deck, steps: Iterable[Step] = ()) -> None:
        """`steps` are moves that the auto-player has made already."""
        self.spread, self.deck = spread, deck
        self.referee = Referee(spread)
        self.moves: list[Move] = []
        self.tables: list[Table] = [deal(spread, deck)]
        self.by_hand: list[bool] = []  # for each move
        self.dealt_to_person = False  # says whose game it is until a move is made
        self.undos = self.hints = 0
        self.peeked = False
        for step in steps:
            self.apply(step)

    @property
    def table(self) -> Table:
        return self.tables[-1]

    @property
    def left(self) -> int:
        return self.referee.left(self.table)

    @property
    def by(self) -> PlayedBy:
        by_hand = self.by_hand or [self.dealt_to_person]
        if not any(by_hand):
            return "auto"
        return "hand" if all(by_hand) else "both"

    def legal(self) -> list[Move]:
        """Every legal move. A draw names the cards that it will turn, so do not show those."""
        return self.referee.legal(self.table)

    def view(self) -> tuple[tuple[Card | None, ...], ...]:
        """The piles as a person sees them."""
        return masked(self.table)

    def apply(self, step: Step, *, by_hand: bool = False) -> Move:
        """Make a move, or raise IllegalMove."""
        move = self.referee.judge(self.table, step)
        self.tables.append(self.referee.play(self.table, move))
        self.moves.append(move)
        self.by_hand.append(by_hand)
        return move

    def undo(self) -> Move | None:
        """Take back the last move, if there is one."""
        if not self.moves:
            return None
        after = self.tables.pop()
        turned = self.table.down - after.down
        self.peeked |= any(all(card in table.down for table in self.tables) for card in turned)
        self.undos += 1
        self.by_hand.pop()
        return self.moves.pop()
