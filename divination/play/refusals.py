"""Which rule bars a move that the referee does not offer."""

from collections.abc import Sequence
from itertools import pairwise

from divination.cards.card import RANKS, Card
from divination.errors import DivinationError
from divination.play.choices import Choices
from divination.play.wording import Wording
from divination.rules.schema import CallRule, CoverRule, DrawRule, MoveRule, RemoveRule
from divination.rules.spread import named
from divination.views.scene import Spot


class Refused(DivinationError):
    """What the person asked for cannot be done. The message says why, and the game goes on."""


class Refusals:
    """Each method is for something known to be illegal, and gives the reason."""

    def __init__(self, choices: Choices, wording: Wording) -> None:
        self.choices, self.wording = choices, wording
        self.spread, self.table = choices.spread, choices.table

    def lone(self, spot: Spot) -> str:
        """Why a card can do nothing by itself."""
        if reason := self.out_of_reach(spot):
            return reason
        card = self.wording.card(self._card(spot))
        if pairs := [move for move in self.choices.of(spot) if move.verb == "remove"]:
            others = {s: None for move in pairs for s in self.choices.taken(move) if s != spot}
            names = [self.wording.placed(self.choices, other, "ins") for other in others]
            return self._say(
                "needs_partner", card=card, partners=self.wording.either([*dict.fromkeys(names)])
            )
        if self._move_rules(spot):
            return self._say("nowhere", card=card)
        return self._say("no_partner", card=card)

    def out_of_reach(self, spot: Spot) -> str | None:
        """Why a card cannot even be picked up, if it cannot."""
        pile, cards = self.spread.piles[spot.pile], self.table.piles[spot.pile]
        if forced := self._forced():
            return forced
        if not cards:
            return self._say("empty", where=self.wording.pile(spot.pile, "in"))
        if not (card := self.choices.card(spot)):
            return self._say("face_down")
        name = self.wording.card(card)
        rules = self._move_rules(spot)
        if not rules and not self._remove_rules([spot]):
            if self.choices.of(spot):
                return None
            if self.spread.declared.piles[pile.group].row:
                return self._say("row", card=name)
            return self._say("stays", where=self.wording.pile(spot.pile, "from"))
        if over := [at for at in pile.above if self.table.piles[at]]:
            return self._covered(card, [self.choices.top(at) for at in over])
        if not self.choices.referee.is_free(self.table, spot.pile):
            return self._say("hemmed", card=name)
        if spot != self.choices.top(spot.pile):
            reasons = [self._not_lifted(spot, rule) for rule in rules]
            if all(reasons):
                runs = [r for r, rule in zip(reasons, rules, strict=True) if rule.lift != "one"]
                return runs[0] if runs else self._covered(card, [self.choices.top(spot.pile)])
        return None

    def move(self, spot: Spot, target: int) -> str:
        """Why a card, with what lies on it, may not go to a pile."""
        if reason := self.out_of_reach(spot):
            return reason
        if target == spot.pile:
            return self._say("there", where=self.wording.pile(target, "in"))
        rules = [r for r in self._move_rules(spot) if r.to == self.spread.piles[target].group]
        if not rules:
            source, where = self.wording.pile(spot.pile, "from"), self.wording.pile(target, "to")
            return self._say("no_route", source=source, target=where)
        lifting = [rule for rule in rules if not self._not_lifted(spot, rule)]
        if not lifting:
            return self._not_lifted(spot, rules[0]) or ""
        return self._not_landed(spot, target, lifting)

    def together(self, spots: Sequence[Spot]) -> str:
        """Why cards may not leave together, nor the first go onto the second."""
        if reason := next(filter(None, map(self.out_of_reach, spots[:1])), None):
            return reason
        rules = [rule for rule in self._remove_rules(spots) if not rule.run]
        if len(spots) == 2 and not rules and self._move_rules(spots[0]):
            onto = self.choices.top(spots[1].pile)
            if spots[1] != onto and spots[0].pile != onto.pile and self.choices.card(spots[1]):
                return self._covered(self._card(spots[1]), [onto])
            return self.move(spots[0], onto.pile)
        if reason := next(filter(None, map(self.out_of_reach, spots)), None):
            return reason
        if not rules:
            return self._say("no_removal")
        if under := next((spot for spot in spots if spot != self.choices.top(spot.pile)), None):
            return self._covered(self._card(under), [self.choices.top(under.pile)])
        rule = next((rule for rule in rules if rule.count == len(spots)), None)
        if rule is None:
            counts = [str(count) for count in sorted({rule.count for rule in rules})]
            return self._say("count", counts=self.wording.either(counts))
        cards = [self._card(spot) for spot in spots]
        total = sum(card.rank for card in cards)
        if rule.sum and total != rule.sum:
            return self._say("sum", cards=self.wording.cards(cards), total=total, wanted=rule.sum)
        relation = self.wording.relation(rule.match, "match")
        return self._say("match", cards=self.wording.cards(cards), relation=relation)

    def stock(self, redeal: bool) -> str:
        """Why the stock may not be drawn from, or be made anew."""
        rules = [r for r in self.spread.rules if isinstance(r, DrawRule | CallRule | CoverRule)]
        if self.spread.stock is None or not rules:
            return self._say("no_stock")
        rule = rules[0]
        if self.table.piles[self.spread.stock]:
            if redeal:
                return self._say("stock_remains")
            unfilled = isinstance(rule, DrawRule) and rule.needs
            return self._forced() or self._say("unfilled" if unfilled else "nothing_to_cover")
        if self.choices.stock_move:
            return self._say("redeal_first")
        if isinstance(rule, CoverRule) or not self.table.piles[self.spread.groups[rule.to][0]]:
            return self._forced() or self._say("stock_empty")
        if rule.passes == "unlimited":
            return self._forced() or self._say("stock_empty")
        return self._forced() or self._say("passes", n=rule.passes)

    def _not_lifted(self, spot: Spot, rule: MoveRule) -> str | None:
        cards = self.choices.lifted(spot)
        if len(cards) == 1 or rule.lift == "any":
            return None
        card = self.wording.card(cards[0])
        if rule.lift == "one":
            where = self.wording.pile(self.spread.groups[rule.to][0], "to")
            return self._say("one_at_a_time", card=card, target=where)
        if all(self.spread.relates(upper, lower, rule.lift) for lower, upper in pairwise(cards)):
            return None
        return self._say("no_run", card=card, relation=self.wording.relation([rule.lift], "fit"))

    def _not_landed(self, spot: Spot, target: int, rules: Sequence[MoveRule]) -> str:
        cards, pile = self.choices.lifted(spot), self.table.piles[target]
        holds, card = self.spread.piles[target].holds, self.wording.card(cards[0])
        where = self.wording.pile(target, "in")
        if holds is not None and len(pile) + len(cards) > holds:
            return self._say("full", where=where, n=holds)
        if not pile:
            openers = [name for rule in rules for name in rule.empty]
            assert not named(cards[0], openers)
            ranks = [self.wording.rank(RANKS.index(name) + 1) for name in dict.fromkeys(openers)]
            if not ranks:
                return self._say("stays_empty", where=where)
            return self._say("opener", where=where, ranks=self.wording.either(ranks))
        fits = [relation for rule in rules for relation in rule.fit]
        if not fits or not (under := self.choices.card(self.choices.top(target))):
            return self._say("no_building", where=where)
        relation = self.wording.relation(fits, "fit")
        return self._say("fit", card=card, under=self.wording.card(under), relation=relation)

    def _covered(self, card: Card, by: Sequence[Spot]) -> str:
        covers = self.wording.cards(filter(None, map(self.choices.card, by)))
        key = "covered_by" if covers["nom"] else "covered"
        return self._say(key, card=self.wording.card(card), cards=covers)

    def _forced(self) -> str | None:
        move = self.choices.forced
        return self._say("forced", move=self.wording.move(self.choices, move)) if move else None

    def _move_rules(self, spot: Spot) -> list[MoveRule]:
        group = self.spread.piles[spot.pile].group
        return [r for r in self.spread.rules if isinstance(r, MoveRule) and group in r.move]

    def _remove_rules(self, spots: Sequence[Spot]) -> list[RemoveRule]:
        groups = {self.spread.piles[spot.pile].group for spot in spots}
        return [r for r in self.spread.rules if isinstance(r, RemoveRule) and groups <= {*r.remove}]

    def _card(self, spot: Spot) -> Card:
        card = self.choices.card(spot)
        assert card, "out_of_reach has dealt with face-down cards"
        return card

    def _say(self, key: str, /, **facts: object) -> str:
        return self.wording.say(f"refused.{key}", **facts)
