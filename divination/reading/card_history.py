"""What became of each card in a game: freed, and how, or held, and where."""

from collections import Counter
from functools import cached_property
from typing import Literal, NamedTuple

from divination.cards.card import Card
from divination.game.record import Game
from divination.rules.couple import couple_of
from divination.rules.referee import Referee
from divination.rules.schema import CallRule, CoverRule, DrawRule, FoldRule, MoveRule
from divination.rules.spread import Spread
from divination.rules.table import Table

How = Literal["removed", "home", "played", "folded", "covered", "answered"]
Manner = Literal["clear", "fold", "cover", "call"]


class Going(NamedTuple):
    """How a card was freed. Moves count from 1; 0 is the deal itself."""

    move: int
    how: How


class CardHistory:
    def __init__(self, spread: Spread, game: Game) -> None:
        self.spread, self.game = spread, game
        self.couple = couple_of(spread)  # the two cards that are to meet, if the spread has them
        self.end = game.tables[-1]
        self.folds: Counter[Card] = Counter()  # how many each card's arrival caused
        self.freed: dict[Card, Going] = {}  # in the order of their going
        self._follow()

    @cached_property
    def manner(self) -> Manner:
        """The kind of game, by its verbs. Any mixture is told as a table to be cleared."""
        verbs = {type(rule) for rule in self.spread.rules}
        if verbs - {DrawRule} == {FoldRule}:
            return "fold"
        return "cover" if verbs == {CoverRule} else "call" if verbs == {CallRule} else "clear"

    @cached_property
    def goals(self) -> frozenset[int]:
        """The piles that cards are moved to and that need not be cleared."""
        win = self.spread.declared.win
        targets = {rule.to for rule in self.spread.rules if isinstance(rule, MoveRule)}
        return frozenset(self.spread.among(targets - {*win.empty, *win.piles}))

    @cached_property
    def layout(self) -> tuple[int, ...]:
        """The piles in which a card can bar others: no stock, goal, or waste that is redealt."""
        turned = [rule for rule in self.spread.rules if isinstance(rule, DrawRule | CallRule)]
        redealt = self.spread.among(rule.to for rule in turned if rule.passes != 1)
        apart = {self.spread.stock, *self.goals, *redealt}
        return tuple(at for at in range(len(self.spread.piles)) if at not in apart)

    @cached_property
    def showing(self) -> list[Card]:
        """The uncovered cards still in play at the end, left to right."""
        return [
            cards[-1]
            for at, cards in enumerate(self.end.piles)
            if cards
            and at not in self.goals
            and cards[-1] not in self.end.down
            and not any(self.end.piles[above] for above in self.spread.piles[at].above)
        ]

    @cached_property
    def still(self) -> bool:
        """Whether the deal allowed no move at all."""
        return not (self.game.came_out or self.game.moves or Referee(self.spread).legal(self.end))

    def beneath(self, table: Table, card: Card) -> list[Card]:
        """The cards of the layout that cannot be reached until this one has gone."""
        at = pile_of(table, card)
        if at is None or at not in self.layout:
            return []
        cards = list(table.piles[at][: table.piles[at].index(card)])
        return cards + [card for under in self._under[at] for card in table.piles[under]]

    @cached_property
    def total(self) -> int:
        """How much there was to clear when the cards were dealt."""
        return Referee(self.spread).left(self.game.tables[0])

    @cached_property
    def counts(self) -> dict[str, int]:
        """The counts that any template may use. accounts.yaml says what each one means."""
        game, spread, end = self.game, self.spread, self.end
        verbs = Counter(move.verb for move in game.moves)
        sizes = Counter(len(move.cards) for move in game.moves if move.verb == "remove")
        dealt = [at for at in self.layout if game.tables[0].piles[at]]
        return {
            "total": len(game.deck),
            "moves": len(game.moves),
            "freed": len(self.freed),
            "left": sum(len(end.piles[at]) for at in spread.to_clear),
            "standing": sum(len(end.piles[at]) for at in dealt),
            "emptied": sum(not end.piles[at] for at in dealt),
            "piles": sum(bool(end.piles[at]) for at in self.layout),
            "hidden": sum(card in end.down for at in self.layout for card in end.piles[at]),
            "stock": 0 if spread.stock is None else len(end.piles[spread.stock]),
            "pairs": sizes[2],
            "runs": sum(count for size, count in sizes.items() if size > 2),
            "folds": verbs["fold"],
            "rounds": verbs["cover"],
            "calls": verbs["call"],
            "passes": verbs["redeal"] + 1,
        }

    def met(self, card: Card, other: Card) -> bool:
        """Whether two cards left as a pair, or at any moment lay face up and touching."""
        pair = {card, other}
        return any(
            move.verb == "remove" and set(move.cards) == pair for move in self.game.moves
        ) or any(
            table.down.isdisjoint(pair)
            and (other in self.touching(table, card) or card in self.touching(table, other))
            for table in self.game.tables
        )

    def touching(self, table: Table, card: Card) -> list[Card]:
        at = pile_of(table, card)
        if at is None or at not in self.layout:
            return []
        pile, cards = self.spread.piles[at], table.piles[at]
        depth = cards.index(card)
        near = [*cards[depth + 1 : depth + 2], *cards[:depth][-1:]]
        sides = [*pile.left, *pile.right]
        if pile.place:
            sides += [up for up in pile.above if self._height(up) == pile.place.z + 1]
        elif self.spread.declared.piles[pile.group].row and card == cards[-1]:
            sides += [side for side in (at - 1, at + 1) if side in self.spread.groups[pile.group]]
        near += [table.piles[side][-1] for side in sides if table.piles[side]]
        return [other for other in near if other not in table.down]

    def _height(self, at: int) -> int:
        return place.z if (place := self.spread.piles[at].place) else 0

    @cached_property
    def _under(self) -> dict[int, set[int]]:
        """For each pile of a shape, every pile that it rests on, however far down."""
        piles = range(len(self.spread.piles))
        under: dict[int, set[int]] = {at: set() for at in piles}
        for at in sorted(piles, key=self._height):
            for above in self.spread.piles[at].above:
                under[above] |= {at, *under[at]}
        return under

    def _follow(self) -> None:
        tables = self.game.tables
        drawn_onto = {rule.to for rule in self.spread.rules if isinstance(rule, DrawRule)}
        for at in sorted(self.goals):
            if (pile := self.spread.piles[at]).group == "home" and "home" not in drawn_onto:
                self.freed.update(dict.fromkeys(tables[0].piles[at], Going(0, "home")))
        arrival: tuple[Card, int] | None = None
        for number, move in enumerate(self.game.moves, 1):
            before, after = tables[number - 1], tables[number]
            rule = self.spread.rules[move.step[0]]
            if isinstance(rule, FoldRule):
                cause, since = arrival or (before.piles[move.step[1] + rule.gap + 1][-1], number)
                self.folds[cause] += 1
                self.freed.setdefault(cause, Going(since, "folded"))
                continue
            alone = move.verb == "draw" and len(move.cards) == 1
            arrival = (move.cards[0], number) if alone else None
            if move.verb == "remove" or move.hit:
                self._free(move.cards, Going(number, "answered" if move.hit else "removed"))
            elif move.verb == "cover":
                piles = zip(before.piles, after.piles, strict=True)
                tops = tuple(old[-1] for old, new in piles if old and len(new) > len(old))
                self._free(tops, Going(number, "covered"))
            elif move.verb == "move":
                source, pile = (self.spread.piles[at] for at in move.step[1:3])
                if source.group == pile.group:
                    continue
                if move.step[2] in self.goals:
                    how: How = "home" if pile.group == "home" else "played"
                    self._free(move.cards, Going(number, how))
        # A card that was brought back into play is not free.
        for card, going in list(self.freed.items()):
            if going.how in ("home", "played") and pile_of(self.end, card) not in self.goals:
                del self.freed[card]

    def _free(self, cards: tuple[Card, ...], going: Going) -> None:
        for card in cards:
            self.freed.pop(card, None)  # its last going counts, and takes its place in the order
            self.freed[card] = going


def pile_of(table: Table, card: Card) -> int | None:
    return next((at for at, cards in enumerate(table.piles) if card in cards), None)
