"""One deck built down in alternate colours, reduced to a few sets of cards.

A run can always be shifted between twins (the two cards of one rank and colour), so it does not
matter which twin it lies on. The table is then just the cards face up, and which of those are
*rooted*: still lying where they were dealt. Draws commute with every other move, so a card that
the stock can bring to the top of the waste is treated as being there. The *talon* is the stock and
the waste together.

A card's bit is 4 * rank + 2 * side + twin, where the side flips with both colour and rank. So the
cards that may lie on a card are always four bits below it.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from divination.rules.table import Step
from divination.solvers.engine import UNSEEN, Engine, Position
from divination.solvers.traits import turn

EVEN, LOW, HIGH = (int(digit * 13, 16) for digit in "53c")
PASS = 64  # a moment is the pass times this, plus the number of cards in the waste

# Face up, rooted, face down, home, and in the stock or waste; then the moment; and the
# twins, if any, that the next play has to build on or send home.
State = tuple[int, int, int, int, int, int, int]
Play = tuple[int, bool]  # a card's bit, and whether it goes home


class KlondikeRules(NamedTuple):
    """Where a Klondike game's piles are, and the ways in which its variants differ."""

    engine: Engine
    table: tuple[int, ...]
    homes: tuple[int, ...]
    waste: int
    draw: int  # the rule's number
    at_a_time: int
    passes: int | None
    comes_back: bool
    bit: list[int]  # by card code


def card_bits(engine: Engine) -> list[int]:
    return [
        1 << 4 * rank + 2 * (face.is_red ^ rank % 2) + (face.suit in "HS")
        for face, rank in zip(engine.faces, engine.order, strict=True)
    ]


def next_in_suit(cards: int) -> int:
    """The next higher card of each one's suit, and the lowest rank."""
    return (cards & LOW) << 6 | (cards & HIGH) << 2 | 15


def _before(cards: int) -> int:
    return (cards & LOW) >> 2 | (cards & HIGH) >> 6


def twins(card: int) -> int:
    return ((card | card >> 1) & EVEN) * 3


@lru_cache(1 << 12)
def safe_cards(home: int) -> int:
    """The next cards that nothing will need to lie on, even if cards may come back from home.

    That is rank r once the other colour is home to r - 2, and its own colour to r - 3.
    """
    padded = home << 12 | 0xFFF
    both = padded & padded >> 1 & EVEN
    across = (both & LOW) << 2 | (both & HIGH) >> 2
    return (across >> 4 & across) * 3 & next_in_suit(home) & ~home


class BitsetPuzzle:
    """The search from one position. Cards that are blank in it are in none of the sets."""

    def __init__(self, rules: KlondikeRules, position: Position) -> None:
        self._rules, self._position = rules, position
        bit = rules.bit + [0] * (UNSEEN - len(rules.bit))
        self._cards = len(rules.bit)
        self.kings = 15 << self._cards - 4
        self.under: dict[int, int] = {}
        self._bottom_cards = 0  # dealt to the very bottom of a column
        self.depth: dict[int, int] = {}
        up = rooted = down = 0
        for at in rules.table:
            column = [bit[card % UNSEEN] for card in position[at]]
            hidden = sum(card >= UNSEEN for card in position[at])
            self.under.update(zip(column[1 : hidden + 1], column, strict=False))
            self.depth.update((card, n) for n, card in enumerate(column))
            if column:
                self._bottom_cards |= column[0]
                rooted |= column[hidden]
            up, down = up | sum(column[hidden:]), down | sum(column[:hidden])
        self.settled = self._bottom_cards & self.kings  # a king there has nowhere better to be
        home = sum(bit[card] for at in rules.homes for card in position[at])
        waste, stock = position[rules.waste], position[rules.engine.stock]
        self.order = [bit[card % UNSEEN] for card in waste + stock[::-1]]
        self._passes = rules.passes
        if not all(self.order):
            self.order, self._passes = self.order[: len(waste)], 1
        # Drawn singly and without end, the talon offers all its cards whatever is taken from it.
        self._free_reserve = rules.at_a_time == 1 and not self._passes
        self._reach = cache(self._reachable)
        now = self._moment(position[-1][0], len(waste), len(self.order))
        self.start: State = (up, rooted & ~self.settled, down, home, sum(self.order), now, 0)

    def share_talon(self, other: "BitsetPuzzle") -> None:
        """Save working out again what draws can reach, if the other has the same talon."""
        if (self.order, self._passes) == (other.order, other._passes):
            self._reach = other._reach

    def key(self, state: State) -> State:
        return state

    def left(self, state: State) -> int:
        return self._cards - state[3].bit_count()

    def cost(self, state: State) -> float:
        """How far from a win a state looks."""
        _, rooted, down, home, talon, now, _ = state
        cost = 4 * (down | rooted).bit_count() + talon.bit_count() - home.bit_count()
        return cost + 0.4 * now if self._passes else cost

    def successors(self, state: State) -> Iterator[tuple[Play, State]]:
        up, rooted, down, home, talon, now, required = state
        lying = (up & ~rooted) << 4
        some, both = (up | up >> 1) & ~(lying | lying >> 1), up & up >> 1 & ~(lying & lying >> 1)
        bare = ((some | both) & EVEN) * 3
        placeable = bare >> 4
        if (rooted | up & self.kings).bit_count() < len(self._rules.table):
            placeable |= self.kings
        due, safe = next_in_suit(home) & ~home, safe_cards(home)

        if sure := up & bare & safe:
            card = sure & -sure
            yield (card, True), self._lifted(state, card, up ^ card, home | card)
            return
        reach, moments = self._reach(talon, now)
        if (sure := reach & safe) and self._free_reserve:
            card = sure & -sure
            yield (card, True), (up, rooted, down, home | card, talon ^ card, 0, 0)
            return
        returning = home & ~_before(home) & placeable if self._rules.comes_back else 0
        if required:
            placeable, due = required >> 4, due & required & ~talon
        # A card loses nothing by waiting in a free reserve until the very move that needs it on
        # the table; nor by waiting at home, except that several may have to come back together.
        # The two rules do not mix, so each game gets one.
        free = self._free_reserve
        for card in each_card(returning & placeable if free else returning):
            required = 0 if free else twins(card)
            yield (card, False), (up | card, rooted, down, home ^ card, talon, now, required)
        for card in each_card(reach & placeable):
            required = twins(card) if free else 0
            yield (
                (card, False),
                (up | card, rooted, down, home, talon ^ card, moments[card], required),
            )
        for card in each_card(reach & due):
            yield (card, True), (up, rooted, down, home | card, talon ^ card, moments[card], 0)
        for card in each_card(up & bare & due):
            yield (card, True), self._lifted(state, card, up ^ card, home | card)
        for card in each_card(rooted & placeable):
            yield (card, False), self._lifted(state, card, up, home)

    def uncovers(self, state: State, card: int) -> bool:
        return bool(card & state[1] & ~self._bottom_cards)

    def _lifted(self, state: State, card: int, up: int, home: int) -> State:
        _, rooted, down, _, talon, now, _ = state
        if card & rooted:
            shown = self.under.get(card, 0)
            up, rooted, down = up | shown, rooted ^ card | shown & ~self.settled, down ^ shown
        return up, rooted, down, home, talon, now, 0

    def _moment(self, redeals: int, turned: int, size: int) -> int:
        if self._passes:
            return redeals * PASS + turned
        # In step with a fresh pass, or at the end of one, is the same as starting one.
        return turned if turned % self._rules.at_a_time and turned < size else 0

    def _reachable(self, talon: int, now: int) -> tuple[int, dict[int, int]]:
        """The cards that draws can bring up, and the moment that taking each one leads to."""
        cards, stride = [card for card in self.order if card & talon], self._rules.at_a_time
        redeals, turned = divmod(now, PASS)
        rounds = [(redeals, turned)]
        if not self._passes or redeals + 1 < self._passes:
            rounds.append((redeals + 1, 0))
        moments: dict[int, int] = {}
        for redeals, turned in reversed(rounds):
            for size in (*range(turned, len(cards), stride), len(cards)):
                if size:
                    moments[cards[size - 1]] = self._moment(redeals, size - 1, len(cards) - 1)
        return sum(moments), moments

    def steps(self, line: list[Play]) -> list[Step]:
        """A line spelt out, with its draws and the shifts between twins."""
        rules, engine = self._rules, self._rules.engine
        position, steps = self._position, []

        def make(step: Step) -> None:
            nonlocal position
            position = engine.play(position, step)
            steps.append(step)

        def moving(code: int, targets: tuple[int, ...]) -> Step:
            moves = (step for step in engine.steps(position) if step[0] != rules.draw)
            return next(s for s in moves if position[s[1]][-s[3]] == code and s[2] in targets)

        for card, goes_home in line:
            code = rules.bit.index(card)
            talon = position[engine.stock] + position[rules.waste]
            if code in talon or code + UNSEEN in talon:
                while position[rules.waste][-1:] != bytes([code]):
                    make(turn(engine, position, rules.draw))
            for at in rules.table:
                if goes_home and code in position[at][:-1]:
                    make(moving(position[at][position[at].index(code) + 1], rules.table))
            make(moving(code, rules.homes if goes_home else rules.table))
        return steps


def each_card(cards: int) -> list[int]:
    each = []
    while cards:
        each.append(card := cards & -cards)
        cards ^= card
    return each
