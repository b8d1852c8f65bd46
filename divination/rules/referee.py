"""The rules applied with plain lists and no shortcuts. Every game shown has passed through here."""

from collections.abc import Iterable, Iterator
from itertools import combinations, pairwise

from divination.cards.card import Deck
from divination.cards.shuffle import SplitMix64
from divination.errors import DivinationError
from divination.messages import tr
from divination.rules.schema import (
    CallRule,
    CoverRule,
    DiscardRule,
    DrawRule,
    FoldRule,
    MoveRule,
    RemoveRule,
)
from divination.rules.spread import Spread, named
from divination.rules.table import REDEAL, Move, Step, Table, deal, turned_up


class IllegalMove(DivinationError):
    """A move that the rules do not allow."""


class Referee:
    def __init__(self, spread: Spread) -> None:
        self.spread = spread

    def left(self, table: Table) -> int:
        """How far the table is from coming out: 0 when it has."""
        cards = sum(len(table.piles[at]) for at in self.spread.to_clear)
        return cards + sum(
            max(0, sum(1 for at in self.spread.groups[group] if table.piles[at]) - most)
            for group, most in self.spread.declared.win.piles.items()
        )

    def is_free(self, table: Table, at: int) -> bool:
        """Whether a pile has a top card that may be played."""
        pile, cards = self.spread.piles[at], table.piles[at]

        def clear(piles: tuple[int, ...]) -> bool:
            return not any(table.piles[other] for other in piles)

        if not cards or cards[-1] in table.down:
            return False
        return clear(pile.above) and (clear(pile.left) or clear(pile.right))

    def legal(self, table: Table) -> list[Move]:
        """Every legal move; none once the patience has come out."""
        numbers = range(len(self.spread.rules))
        return [move for number in numbers for move in self._allowed(table, number)]

    def judge(self, table: Table, step: Step) -> Move:
        """The move that a step stands for, if it is legal."""
        for move in self._allowed(table, step[0]):
            if move.step == step:
                return move
        raise IllegalMove(
            tr("The referee refused a move in {spread}: {step}.", spread=self.spread.id, step=step)
        )

    def replay(self, deck: Deck, steps: Iterable[Step]) -> tuple[list[Move], list[Table]]:
        """Check a whole game. Gives its moves, and the table as dealt and after each move."""
        moves, tables = [], [deal(self.spread, deck)]
        for step in steps:
            moves.append(self.judge(tables[-1], step))
            tables.append(self.play(tables[-1], moves[-1]))
        return moves, tables

    def play(self, table: Table, move: Move) -> Table:
        """The table after a legal move."""
        number, *where = move.step
        rule, stock = self.spread.rules[number], self.spread.stock
        piles, down = list(table.piles), table.down - set(move.cards)

        def shift(source: int | None, target: int | None, count: int = 1) -> None:
            assert source is not None
            piles[source], cards = piles[source][:-count], piles[source][-count:]
            if target is not None:
                piles[target] += cards

        match rule:
            case DrawRule() | CallRule() if move.verb == "redeal":
                return self._redealt(table, rule)
            case MoveRule():
                shift(*where)
            case RemoveRule():
                for at in where:
                    shift(at, None, rule.count if rule.run else 1)
            case DrawRule():
                for at in self._drawn_onto(table, rule)[: len(move.cards)]:
                    shift(stock, at)
            case CoverRule():
                for at in self._to_cover(table, rule)[: len(move.cards)]:
                    shift(stock, at)
            case FoldRule():
                piles[where[0]] += piles.pop(where[0] + 1)
                piles.insert(self.spread.groups[rule.fold][-1], ())
            case DiscardRule():
                for _ in range(where[1]):
                    piles.pop(where[0] + 1)
                    piles.insert(self.spread.groups[rule.discard][-1], ())
            case CallRule():
                shift(stock, None if move.hit else self.spread.groups[rule.to][0])
                table = table._replace(calls=table.calls + 1, idle=0 if move.hit else table.idle)
        return turned_up(self.spread, table._replace(piles=tuple(piles), down=down))

    def _allowed(self, table: Table, number: int) -> Iterable[Move]:
        if not self.left(table):
            return []
        for first, rule in enumerate(self.spread.rules):
            if rule.forced and (move := next(self._offered(table, first), None)):
                return [move] if first == number else []
        return self._offered(table, number)

    def _offered(self, table: Table, number: int) -> Iterator[Move]:
        match rule := self.spread.rules[number]:
            case MoveRule():
                return self._moves(table, number, rule)
            case RemoveRule():
                return self._removals(table, number, rule)
            case FoldRule():
                return self._folds(table, number, rule)
            case DiscardRule():
                return self._discards(table, number, rule)
            case _:
                return self._from_stock(table, number, rule)

    def _moves(self, table: Table, number: int, rule: MoveRule) -> Iterator[Move]:
        piles = self.spread.piles
        for source in self.spread.among(rule.move):
            for cards in self._lifted(table, source, rule):
                for target in self.spread.groups[rule.to]:
                    if target != source and self._lands(cards, table, target, rule):
                        step = (number, source, target, len(cards))
                        yield Move("move", cards, step, piles[source].name, piles[target].name)

    def _lifted(self, table: Table, source: int, rule: MoveRule) -> Iterator[Deck]:
        if not self.is_free(table, source):
            return
        pile = table.piles[source]
        yield pile[-1:]
        for at in reversed(range(len(pile) - 1)):
            if rule.lift == "one" or pile[at] in table.down:
                return
            if rule.lift != "any" and not self.spread.relates(pile[at + 1], pile[at], rule.lift):
                return
            yield pile[at:]

    def _lands(self, cards: Deck, table: Table, target: int, rule: MoveRule) -> bool:
        pile, holds = table.piles[target], self.spread.piles[target].holds
        if holds is not None and len(pile) + len(cards) > holds:
            return False
        if not pile:
            return "any" in rule.empty or named(cards[0], rule.empty)
        return self.spread.relates(cards[0], pile[-1], *rule.fit)

    def _removals(self, table: Table, number: int, rule: RemoveRule) -> Iterator[Move]:
        relates = self.spread.relates
        free = [at for at in self.spread.among(rule.remove) if self.is_free(table, at)]
        for piles in combinations(free, 1 if rule.run else rule.count):
            depth = rule.count if rule.run else 1
            cards = tuple(card for at in piles for card in table.piles[at][-depth:])
            if len(cards) < rule.count or not table.down.isdisjoint(cards):
                continue
            if rule.run and not all(relates(b, a, rule.run) for a, b in pairwise(cards)):
                continue
            if rule.sum and sum(card.rank for card in cards) != rule.sum:
                continue
            if not rule.match or all(
                relates(a, b, *rule.match) or relates(b, a, *rule.match)
                for a, b in combinations(cards, 2)
            ):
                yield Move("remove", cards, (number, *piles))

    def _folds(self, table: Table, number: int, rule: FoldRule) -> Iterator[Move]:
        row = [at for at in self.spread.groups[rule.fold] if table.piles[at]]
        for left, right in zip(row, row[rule.gap + 1 :], strict=False):
            if self.spread.relates(table.piles[right][-1], table.piles[left][-1], *rule.match):
                cards = (table.piles[left + 1][-1], table.piles[left][-1])
                yield Move("fold", cards, (number, left))

    def _discards(self, table: Table, number: int, rule: DiscardRule) -> Iterator[Move]:
        row = [at for at in self.spread.groups[rule.discard] if table.piles[at]]
        dealt = self.spread.stock is None or not table.piles[self.spread.stock]
        for n, left in enumerate(row):
            for count, right in enumerate(row[n + 2 : n + 2 + rule.most], 1):
                meet = rule.ends and dealt and (left, right) == (row[0], row[-1])
                tops = table.piles[right][-1], table.piles[left][-1]
                if meet or self.spread.relates(*tops, *rule.match):
                    cards = tuple(card for pile in table.piles[left + 1 : right] for card in pile)
                    yield Move("remove", cards, (number, left, count))

    def _from_stock(
        self, table: Table, number: int, rule: DrawRule | CoverRule | CallRule
    ) -> Iterator[Move]:
        assert self.spread.stock is not None
        stock = table.piles[self.spread.stock][::-1]
        if isinstance(rule, CoverRule):
            if cards := stock[: len(self._to_cover(table, rule))]:
                yield Move("cover", cards, (number,))
        elif not stock:
            if self._may_redeal(table, rule):
                yield Move("redeal", (), (number, REDEAL))
        elif isinstance(rule, CallRule):
            called = self.spread.ranks[table.calls % len(self.spread.ranks)]
            yield Move("call", stock[:1], (number,), called=called)
        elif not rule.needs or all(table.piles[at] for at in self.spread.groups[rule.to]):
            yield Move("draw", stock[: len(self._drawn_onto(table, rule))], (number,))

    def _drawn_onto(self, table: Table, rule: DrawRule) -> list[int]:
        piles = self.spread.groups[rule.to]
        if self.spread.declared.piles[rule.to].row:
            return [at for at in piles if not table.piles[at]][: rule.count]
        return list(piles) * rule.count

    def _to_cover(self, table: Table, rule: CoverRule) -> list[int]:
        tops = {at: table.piles[at][-1] for at in self.spread.groups[rule.cover] if table.piles[at]}
        relates = self.spread.relates
        return [
            at
            for at, card in tops.items()
            if any(relates(card, top, *rule.match) for top in tops.values() if top != card)
        ]

    def _may_redeal(self, table: Table, rule: DrawRule | CallRule) -> bool:
        if isinstance(rule, CallRule) and rule.idle and table.idle >= rule.idle:
            return False
        more = rule.passes == "unlimited" or table.redeals + 1 < rule.passes
        return more and bool(table.piles[self.spread.groups[rule.to][0]])

    def _redealt(self, table: Table, rule: DrawRule | CallRule) -> Table:
        assert self.spread.stock is not None
        piles, waste = list(table.piles), self.spread.groups[rule.to][0]
        stock, piles[waste] = piles[waste][::-1], ()
        table = table._replace(redeals=table.redeals + 1, idle=table.idle + 1)
        if isinstance(rule, CallRule) and rule.restart:
            table = table._replace(calls=0)
        if isinstance(rule, CallRule) and rule.shuffle:
            stock = tuple(SplitMix64(table.salt + table.redeals).shuffled(stock))
        piles[self.spread.stock] = stock
        table = table._replace(piles=tuple(piles), down=table.down | set(stock))
        return turned_up(self.spread, table)
