"""Picking cards up and putting them down, whether by keys or by the mouse."""

from divination.play.choices import STOCK_VERBS, Choices
from divination.play.refusals import Refusals, Refused
from divination.play.wording import Wording
from divination.rules.schema import MoveRule, RemoveRule
from divination.rules.table import Move
from divination.views.scene import Spot


class Selection:
    """The cards chosen in one position. A method that completes a move gives it, or else None.

    One that meets an illegal move drops the cards and raises Refused.
    """

    def __init__(self, choices: Choices, wording: Wording) -> None:
        self.choices, self.refusals = choices, Refusals(choices, wording)
        self.chosen: list[Spot] = []
        self._moves: list[Move] = []  # those that the chosen cards can still make
        self._hinted: list[Move] = []  # the one of them that a hint points to, if any

    def clear(self) -> None:
        self.chosen, self._moves, self._hinted = [], [], []

    @property
    def targets(self) -> list[Spot]:
        """Where the chosen card can go, or the cards that it can leave with: the best first."""
        moves = self._hinted or self.choices.ranked(self._moves)
        spots = (spot for move in moves for spot in self._ends(move))
        return list(dict.fromkeys(spots))

    @property
    def held(self) -> list[Spot]:
        """The chosen cards, and those that would go along."""
        return [
            Spot(pile, (card or 0) + n)
            for pile, card in self.chosen
            for n in range(len(self.choices.lifted(Spot(pile, card))))
        ]

    def pick(self, spot: Spot) -> Move | None:
        """Choose a card, or put the chosen ones here."""
        if spot in self.chosen:
            return self.obvious(spot)
        if self.chosen and spot.pile not in {each.pile for each in self.chosen}:
            return self._put(spot)
        return self._choose(spot, self.choices.of(spot))

    def pick_pile(self, pile: int) -> Move | None:
        """As `pick`, but whichever of the pile's cards suits the target is the one to move."""
        if self.chosen:
            same = pile == self.chosen[0].pile
            return self.pick(self.chosen[0] if same else self.choices.top(pile))
        moves = self.choices.ranked(self.choices.out_of(pile))
        taken = (spot for move in moves for spot in self.choices.taken(move) if spot.pile == pile)
        return self._choose(next(taken, self.choices.top(pile)), moves)

    def obvious(self, spot: Spot) -> Move | None:
        """A card's best move. One with several partners is chosen instead, to show them."""
        if spot in self.chosen:
            moves = self._hinted or self._moves
        else:
            moves = self.choices.of(spot) or self._run(spot)
        if not moves:
            self.clear()
            raise Refused(self._why_idle(spot))
        if move := self.choices.obvious(moves):
            return move
        return None if spot in self.chosen else self._choose(spot, moves)

    def suggest(self, move: Move) -> Spot:
        """Choose all but the last step of a move. Picking the spot that this gives completes it."""
        taken = list(self.choices.taken(move))
        if move.verb in STOCK_VERBS and not self.choices.card(taken[0]):
            self.clear()
            return taken[0]
        self.chosen = taken[:-1] if self.choices.needs_partner(move) else taken[:1]
        self._moves = [m for m in self.choices.legal if {*self.chosen} <= {*self.choices.taken(m)}]
        self._hinted = [move]
        return (self.targets or taken)[0]

    def _choose(self, spot: Spot, moves: list[Move]) -> Move | None:
        self.clear()
        # A move that needs no second pick is made at once, unless it is one draw among others.
        alone = [m for m in moves if m.verb != "move" and not self.choices.needs_partner(m)]
        best = self.choices.obvious(alone)
        if best and (best.verb not in STOCK_VERBS or len(moves) == 1):
            return best
        if not moves and (not self.choices.card(spot) or self.refusals.out_of_reach(spot)):
            raise Refused(self._why_idle(spot))
        self.chosen, self._moves = [spot], moves
        return None

    def _put(self, spot: Spot) -> Move | None:
        top = self.choices.top(spot.pile)
        # A card is put on a pile by pointing at any part of it, but a partner is one card.
        moves = [
            move
            for move in self._hinted + self.choices.ranked(self._moves)
            if (spot if self.choices.needs_partner(move) else top) in self._ends(move)
        ]
        if not moves:
            chosen = self.chosen
            self.clear()
            raise Refused(self._why_not(chosen, spot))
        if done := next((move for move in moves if len(self._ends(move)) == 1), None):
            return done
        self.chosen, self._moves, self._hinted = [*self.chosen, spot], moves, []
        return None

    def _ends(self, move: Move) -> list[Spot]:
        """What has still to be picked to complete a move."""
        if self.choices.needs_partner(move):
            return [spot for spot in self.choices.taken(move) if spot not in self.chosen]
        return list(filter(None, [self.choices.landing(move)]))

    def _run(self, spot: Spot) -> list[Move]:
        """The moves of the run that a column's last card ends."""
        if spot != self.choices.top(spot.pile):
            return []
        rules = self.choices.spread.rules
        return [
            move
            for move in self.choices.out_of(spot.pile)
            if isinstance(rule := rules[move.step[0]], MoveRule) and rule.lift != "any"
        ]

    def _why_idle(self, spot: Spot) -> str:
        if spot.pile == self.choices.spread.stock and not self.choices.card(spot):
            return self.refusals.stock(redeal=False)
        return self.refusals.lone(spot)

    def _why_not(self, chosen: list[Spot], spot: Spot) -> str:
        rules = self.choices.spread.rules
        moves = any(isinstance(rule, MoveRule) for rule in rules)
        pairs = any(isinstance(rule, RemoveRule) and not rule.run for rule in rules)
        if not moves or len(chosen) > 1 or (pairs and self.choices.card(spot)):
            return self.refusals.together([*chosen, spot])
        return self.refusals.move(chosen[0], spot.pile)
