"""An easier Klondike, small enough to search whole. What is lost there is lost in the real game.

In it the talon's cards, and those at home, may be laid on the table and taken off again at will.
So the order of the stock does not matter, sending a loose card home is never wrong, and the only
choice is which of the cards that still lie as dealt to lift next. Any other card is *loose*.
"""

from collections.abc import Iterator

from divination.solvers.klondike.bitsets import (
    EVEN,
    BitsetPuzzle,
    KlondikeRules,
    Play,
    State,
    each_card,
    next_in_suit,
    twins,
)

EARLY = 16  # the exact test is made until so many cards have been turned up or left the talon


class PrunedPuzzle:
    """The real game, less the states from which the easier one cannot be won."""

    def __init__(self, rules: KlondikeRules, puzzle: BitsetPuzzle, allowance: int) -> None:
        """After `allowance` states of the easier game, nothing more is pruned."""
        self._puzzle, self._columns = puzzle, len(rules.table)
        self.key, self.left = puzzle.key, puzzle.left
        self._cards = (1 << len(rules.bit)) - 1
        self._known: dict[tuple[int, int, int], bool] = {}
        self._at_best: dict[int, bool] = {}
        self._allowance = allowance
        self._early = _cards_to_bring_out(puzzle.start) - EARLY
        self.examined = 0  # states of the easier game

    def successors(self, state: State) -> Iterator[tuple[Play, State]]:
        up, rooted, down, home, _, _, _ = state
        if (alive := self._at_best.get(rooted | down)) is None:
            alive = self._at_best[rooted | down] = self._winnable_at_best(rooted, down)
        # The exact test costs more, so it is kept for where a dead end would waste most.
        early = _cards_to_bring_out(state) >= self._early
        if alive and early and self.examined < 0.8 * self._allowance:
            alive = self._winnable(rooted, down, home, up & ~rooted)
        return self._puzzle.successors(state) if alive else iter(())

    def _winnable_at_best(self, rooted: int, down: int) -> bool:
        """Tests the best case of all the states in which just these cards lie as dealt."""
        loose, (_, _, _, home, talon, _, _) = self._cards & ~(rooted | down), self._puzzle.start
        while going := next_in_suit(home) & ~home & loose:
            home |= going
        return self._winnable(rooted, down, home, loose & ~home & ~talon)

    def _winnable(self, rooted: int, down: int, home: int, lying: int) -> bool:
        """`lying` cards are on the table for good, until they can go home."""
        if not down or self.examined >= self._allowance:
            return True
        loose, spaces = self._cards & ~(rooted | down), self._columns - rooted.bit_count()
        covered = 0
        while going := (due := next_in_suit(home) & ~home) & loose & ~covered:
            for card in each_card(going & lying):
                may_bear = lying & twins(card) >> 4
                if may_bear and not self._have_places(lying ^ card, rooted, down | card, spaces):
                    going, covered = going ^ card, covered | card
            if going:
                home, lying, covered = home | going, lying & ~going, 0
        key = rooted | down, home, lying
        if (known := self._known.get(key)) is not None:
            return known
        self.examined += 1
        under, settled = self._puzzle.under, self._puzzle.settled
        for card in each_card(rooted):
            shown, others = under.get(card, 0), rooted ^ card
            if card & due and self._have_places(lying, others, down | card, spaces):
                after = home | card, lying | shown & settled
            elif self._have_places(lying | card, others, down, spaces):
                after = home, lying | card | shown & settled
            else:
                continue
            if known := self._winnable(others | shown & ~settled, down ^ shown, *after):
                break
        self._known[key] = known = bool(known)
        return known

    def _have_places(self, lying: int, rooted: int, absent: int, spaces: int) -> bool:
        """Whether all these cards can lie on something, if any but the absent may be fetched.

        Twins are counted together, in two masks: the pairs with at least one, and those with both.
        """
        one, both = (lying | lying >> 1) & EVEN, lying & lying >> 1 & EVEN
        none_rooted = ~(rooted | rooted >> 1) & EVEN
        not_both_rooted = ~(rooted & rooted >> 1) & EVEN
        one_absent, both_absent = (absent | absent >> 1) & EVEN, absent & absent >> 1 & EVEN
        while not (one << 4 & both_absent or both << 4 & one_absent):
            more_one = one | one << 4 & none_rooted | both << 4 & not_both_rooted
            more_both = both | both << 4 & none_rooted
            if more_one == one and more_both == both:
                return ((one | both << 1) & self._puzzle.kings).bit_count() <= spaces
            one, both = more_one, more_both
        return False


def _cards_to_bring_out(state: State) -> int:
    return (state[2] | state[4]).bit_count()
