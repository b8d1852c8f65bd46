"""The fair player's next move, with a reason that is true of it. No unseen card has a part."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from divination.cards.card import Card
from divination.play.choices import STOCK_VERBS, Choices, homes_of
from divination.play.outlook import unseen
from divination.play.wording import Wording
from divination.rules.schema import DrawRule, MoveRule, Relation
from divination.rules.spread import Spread
from divination.rules.table import Move, Step
from divination.solvers.engine import Position, engine_for
from divination.solvers.registry import advise
from divination.views.scene import Spot, look_of

Reason = tuple[str, dict[str, object]]  # a key under `play.reasons`, and its facts


class Adviser:
    """Keeps to one plan while the person follows it, since two fresh plans may undo each other."""

    def __init__(self, spread: Spread) -> None:
        self.engine = engine_for(spread)
        self._plans: dict[Position, Sequence[Step]] = {}

    def plan(self, position: Position) -> Sequence[Step]:
        """This can take a second or two. No steps means that the player sees nothing to gain."""
        view = self.engine.view(position)
        if (known := self._plans.get(view)) is not None:
            return known
        plan = advise(self.engine, position)
        plans: dict[Position, Sequence[Step]] = {view: plan}
        for made, step in enumerate(plan[:-1], 1):
            position = self.engine.play(position, step)
            plans[self.engine.view(position)] = plan[made:]
        self._plans = plans
        return plan


class Hint(NamedTuple):
    move: Move
    reason: Reason
    advice: str | None  # the piece of Klondike's old advice that it follows

    def told(self, choices: Choices, wording: Wording) -> str:
        key, facts = self.reason
        said = [wording.move(choices, self.move), wording.say(f"reasons.{key}", **facts)]
        return " ".join(said + ([wording.say(f"advice.{self.advice}")] if self.advice else []))


def explained(
    plan: Sequence[Step], choices: Choices, view: Position, past: Sequence[Move], wording: Wording
) -> Hint:
    """The first step of a plan, made after the moves in `past`."""
    facts = _Facts(plan, choices, view, wording)
    advice = next(facts.advice(past), None) if is_klondike(choices.spread) else None
    return Hint(facts.move, next(facts.reasons()), advice)


def is_klondike(spread: Spread) -> bool:
    """Columns with face-down cards, built in alternate colours, and a stock turned to a waste."""
    moves = [rule for rule in spread.rules if isinstance(rule, MoveRule)]
    return (
        any(pile.hidden for pile in spread.piles)
        and any(fit.suit == "alternate" for rule in moves for fit in rule.fit)
        and any(isinstance(r, DrawRule) and len(spread.groups[r.to]) == 1 for r in spread.rules)
    )


class _Facts:
    def __init__(
        self, plan: Sequence[Step], choices: Choices, view: Position, wording: Wording
    ) -> None:
        self.plan, self.choices, self.view, self.wording = plan, choices, view, wording
        self.spread, self.table = choices.spread, choices.table
        self.engine = engine_for(self.spread)
        self.move = choices.referee.judge(self.table, plan[0])
        self.after = choices.referee.play(self.table, self.move)
        self.homes = homes_of(self.spread)
        self.shows_new = unseen(self.engine.play(view, plan[0])) < unseen(view)
        stock = () if self.spread.stock is None else self.table.piles[self.spread.stock]
        self.turned = len(self.table.down - self.after.down - {*stock})

    def reasons(self) -> Iterator[Reason]:
        """What is true of the move, the most telling first."""
        if self.choices.forced:
            yield "forced", {}
        if self.move.verb in STOCK_VERBS:
            yield from self._of_stock()
        else:
            if not self.choices.referee.left(self.after):
                yield "wins", {}
            yield from self._of_move() if self.move.verb == "move" else self._of_removal()
            gain = self.engine.left(self.view) - self.choices.referee.left(self.after)
            if gain > 0 and self.move.verb != "fold":
                yield "fewer", {"n": gain}
        if len(self.plan) > 1 and self.plan[1] not in self.engine.steps(self.view):
            yield "prepares", {}
        yield "chosen", {}

    def _of_stock(self) -> Iterator[Reason]:
        if self.choices.only:
            yield "only", {}
        if not self.shows_new and (wanted := self._wanted_from_stock()):
            yield "towards", {"card": self.wording.card(wanted)}
        if self.move.verb == "redeal":
            yield "redeal", {}
        yield "new" if self.shows_new else "onward", {}

    def _wanted_from_stock(self) -> Card | None:
        """The card, seen on an earlier pass, that the plan draws on to and then plays."""
        table, view, referee = self.table, self.view, self.choices.referee
        for step in self.plan:
            move = referee.judge(table, step)
            if move.verb not in STOCK_VERBS:
                drawn = self.table.down - table.down
                return next((card for card in move.cards if card in drawn), None)
            table, view = referee.play(table, move), self.engine.play(view, step)
            if unseen(view) < unseen(self.view):
                break
        return None

    def _of_move(self) -> Iterator[Reason]:
        number, source, target, _ = self.move.step
        card, under = self.move.cards[0], self.choices.card(self.choices.top(target))
        if self.turned and (column := self._column_turned()):
            yield column, {}
        if target in self.homes and self.spread.piles[source].group != self._group(target):
            yield "ace_home" if card.rank == 1 else "home", {}
        if self.turned:
            yield "turns", {"n": self.turned}
        forced = None if self.shows_new else Choices(self.spread, self.after).forced
        if forced and getattr(self.spread.rules[forced.step[0]], "run", None):
            yield "completes", {}
        fills_another = self._is_column(target) and not under
        if self._is_column(source) and not self.after.piles[source] and not fills_another:
            yield "empties", {}
        rule = self.spread.rules[number]
        assert isinstance(rule, MoveRule)
        lifts_by_suit = isinstance(rule.lift, Relation) and rule.lift.suit == "same"
        if lifts_by_suit and under and under.suit == card.suit:
            yield "in_suit", {}
        if self._is_waste(source):
            yield "from_waste", {}
        yield from self._frees()

    def _of_removal(self) -> Iterator[Reason]:
        if self.turned:
            yield "turns", {"n": self.turned}
        yield from self._frees()

    def _frees(self) -> Iterator[Reason]:
        free = self.choices.referee.is_free
        freed = [
            pile[-1]
            for at, pile in enumerate(self.after.piles)
            if free(self.after, at)
            and pile[-1]
            not in (*self.move.cards, *self.table.piles[at][-1:] * free(self.table, at))
            and pile[-1] not in self.table.down
            and at not in self.homes
        ]
        if freed and self.move.verb != "fold":
            yield "frees", {"cards": self.wording.cards(freed)}

    def _column_turned(self) -> str | None:
        """Whether the move turns a card in the longest column, or the one with most face down."""
        source = self.move.step[1]
        if not self._is_column(source):
            return None
        others = [at for at in self.spread.groups[self._group(source)] if at != source]
        if all(len(self.table.piles[at]) < len(self.table.piles[source]) for at in others):
            return "longest"
        return "deepest" if all(self._down(at) < self._down(source) for at in others) else None

    def advice(self, past: Sequence[Move]) -> Iterator[str]:
        if self.move.verb == "move":
            _, source, target, _ = self.move.step
            if self.turned and self._column_turned() == "longest":
                yield "longest"
            heights = [len(self.table.piles[at]) for at in self.homes]
            if target in self.homes and len(self.table.piles[target]) == min(heights) < max(
                heights
            ):
                yield "evenly"
            if self._is_column(source) and self.choices.stock_move:
                yield "table_first"
        if self.move.verb in STOCK_VERBS and self._leaves_third(past):
            yield "packet"
        if self.move.verb == "draw" and not self.table.redeals:
            yield "look_through"

    def _leaves_third(self, past: Sequence[Move]) -> bool:
        """Whether two of the last three cards turned have been taken, and the third could be."""
        packet = next((move for move in reversed(past) if move.verb in STOCK_VERBS), None)
        if packet is None or len(packet.cards) != 3:
            return False
        waste = next(at for at in range(len(self.table.piles)) if self._is_waste(at))
        top: Spot = self.choices.top(waste)
        return self.choices.card(top) == packet.cards[0] and bool(self.choices.of(top))

    def _down(self, at: int) -> int:
        return len(self.table.down.intersection(self.table.piles[at]))

    def _group(self, at: int) -> str:
        return self.spread.piles[at].group

    def _is_column(self, at: int) -> bool:
        return look_of(self.spread, self._group(at)) == "column" and at not in self.homes

    def _is_waste(self, at: int) -> bool:
        draws = (rule for rule in self.spread.rules if isinstance(rule, DrawRule))
        return any(self.spread.groups[rule.to] == (at,) for rule in draws)
